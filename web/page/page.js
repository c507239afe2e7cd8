// What the game asks of the page: here its messages, and in the scripts beside this one its devices and
// files. The other half of each function is in src/client/platform/browser/.
"use strict";
const canvas = document.getElementById("game");
const meridian = (() => {
  const cover = document.getElementById("cover");
  const notices = [];
  let hasStopped = false;
  let onStart;

  addEventListener("gamepadconnected", () => page.wake());

  // A long link may differ from the last one only after its "#", and a browser would not load the page again for that.
  addEventListener("hashchange", () => location.reload());

  function writeAddress(query) {
    try {
      const address = new URL(location.href.split(/[?#]/)[0] + query);
      if (address.href !== location.href) history.replaceState(history.state, "", address.href);
    } catch {
      // A browser refuses in a sandboxed frame, or if it is asked too often. The old address then stays.
    }
  }

  const page = {
    query: () => location.search + location.hash,
    // It takes some 10 ms, so it waits until the frame has been drawn.
    set_query: (query) => setTimeout(writeAddress, 0, query),
    started: new Promise((resolve) => (onStart = resolve)),
    show_first_picture() {
      cover.hidden = !hasStopped;
      canvas.focus();
      onStart();
    },
    // Wakes a game that has stopped drawing.
    wake() {},
    on_arrival: (callback) => (page.wake = callback),
    notify(notice) {
      notices.push(notice);
      page.wake();
    },
    take_notice: () => notices.shift(),
    print: (line) => console.log(line),
    stop(message) {
      if (hasStopped) return;
      hasStopped = true;
      cover.hidden = false;
      document.exitPointerLock?.();
      document.getElementById("progress").remove();
      document.getElementById("status").textContent = message;
    },
    fail(cause) {
      console.error(cause);
      page.stop(`Meridian has stopped (${cause}). Reload to go on from your last save.`);
    },
  };
  return page;
})();
