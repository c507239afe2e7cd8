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

  const page = {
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
