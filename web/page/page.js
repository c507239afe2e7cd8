// What the game asks of the page. The other half of each function is in src/client/platform/browser.rs.
"use strict";
const meridian = (() => {
  const canvas = document.getElementById("game");
  const cover = document.getElementById("cover");
  const [FREE, HELD, REFUSED] = [0, 1, 2];
  // One byte more than the largest file that the game takes, so that it can refuse a larger one.
  const MOST_READ = 16 * 1024 * 1024 + 1;
  const stored = (name) => `meridian/${name}`;
  const files = [];
  const notices = [];
  let wake = () => {};
  const arrive = (queue, item) => {
    queue.push(item);
    wake();
  };
  let wantsLock = false;
  let isRefused = false;
  let hasStopped = false;

  // Past two device pixels to a point, a frame costs more and looks no sharper.
  const density = Object.getOwnPropertyDescriptor(window, "devicePixelRatio").get;
  const MOST_DENSITY = 2;
  Object.defineProperty(window, "devicePixelRatio", { get: () => Math.min(density.call(window), MOST_DENSITY) });
  // Without this the window library measures the canvas in true device pixels, whatever the ratio says.
  if (density.call(window) > MOST_DENSITY) delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

  // A browser keeps sound suspended until a gesture, and the audio library never asks again.
  const contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      contexts.push(this);
    }
  };
  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(gesture, () => contexts.forEach((context) => context.resume()), true);
  }

  // The game's keys must not scroll, move the focus or open help. Reloading, full screen, the
  // developer tools and the browser's own shortcuts still work.
  canvas.addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !["z", "y", "a"].includes(event.key.toLowerCase());
    if (!isShortcut && !["F5", "F11", "F12"].includes(event.key)) event.preventDefault();
  });
  for (const name of ["contextmenu", "wheel", "mousedown", "touchstart"]) {
    canvas.addEventListener(name, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("webglcontextlost", () => page.fail("the graphics context was lost"));

  const receive = async (file) => {
    try {
      if (file) arrive(files, [file.name, await file.slice(0, MOST_READ).arrayBuffer()]);
    } catch (error) {
      arrive(notices, `Cannot read ${file.name}: ${error.message}`);
    }
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer.files[0]);
  });

  document.addEventListener("pointerlockerror", () => (isRefused = true));
  document.addEventListener("pointerlockchange", () => wantsLock || document.exitPointerLock());
  // A hidden tab gets no frames, so the game learns of it when it is shown again.
  let wasHidden = false;
  document.addEventListener("visibilitychange", () => (wasHidden ||= document.hidden));

  const page = {
    query: () => location.search,
    ready() {
      cover.hidden = !hasStopped;
      canvas.focus();
    },
    was_hidden() {
      const was = wasHidden;
      wasHidden = false;
      return was;
    },
    read(name) {
      try {
        return localStorage.getItem(stored(name));
      } catch {
        return null;
      }
    },
    write(name, text) {
      try {
        localStorage.setItem(stored(name), text);
      } catch (error) {
        return error.name === "QuotaExceededError" ? "the browser's storage is full" : "the browser forbids storage";
      }
    },
    // Only what was read is ever removed, so storage is known to be allowed.
    remove: (name) => page.read(name) === null || localStorage.removeItem(stored(name)),
    pick(extension) {
      const input = Object.assign(document.createElement("input"), { type: "file", accept: `.${extension}` });
      input.onchange = () => receive(input.files[0]);
      input.click();
    },
    on_arrival: (callback) => (wake = callback),
    take_file: () => files.shift(),
    take_notice: () => notices.shift(),
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    async copy_link(query) {
      const link = new URL(query, location.href).href;
      try {
        await navigator.clipboard.writeText(link);
        arrive(notices, "The link is copied.");
      } catch {
        prompt("Copy this link:", link);
      }
    },
    async set_lock(wanted) {
      [wantsLock, isRefused] = [wanted, false];
      try {
        await (wanted ? canvas.requestPointerLock() : document.exitPointerLock?.());
      } catch {
        isRefused = true;
      }
    },
    lock: () => (document.pointerLockElement === canvas ? HELD : isRefused ? REFUSED : FREE),
    async set_fullscreen(wanted) {
      const change = async () => {
        if (wanted !== Boolean(document.fullscreenElement)) {
          await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
        }
      };
      // A remembered setting has to wait for the first gesture.
      if (!navigator.userActivation.isActive) await new Promise((resume) => addEventListener("pointerup", resume, { once: true }));
      await change().catch(() => arrive(notices, "The browser would not go full screen."));
    },
    print: (line) => console.log(line),
    stop(message) {
      if (hasStopped) return;
      [hasStopped, cover.hidden] = [true, false];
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
