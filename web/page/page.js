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
    // A browser that keeps nothing refuses even to give its storage.
    attempt(work) {
      try {
        return work();
      } catch {
        return undefined;
      }
    },
    print: (line) => console.log(line),
    stop(key, cause) {
      if (hasStopped) return;
      hasStopped = true;
      cover.hidden = false;
      document.exitPointerLock?.();
      document.getElementById("progress").remove();
      const status = document.getElementById("status");
      delete status.dataset.words;
      status.textContent = page.words(key, { cause });
    },
    fail(cause) {
      console.error(cause);
      page.stop("page-stopped", cause);
    },
  };
  return page;
})();
