// The pixel ratio, the frame rate, the full screen, and whether the tab can be seen.
"use strict";
{
  // Past two device pixels to a point, a frame costs more and looks no sharper. The window library learns
  // the ratio in three ways, which must all agree, at whatever zoom, or clicks would miss.
  const MOST_DENSITY = 2;
  const density = Object.getOwnPropertyDescriptor(window, "devicePixelRatio").get.bind(window);
  const match = matchMedia.bind(window);
  Object.defineProperty(window, "devicePixelRatio", { get: () => Math.min(density(), MOST_DENSITY) });
  delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  window.matchMedia = (query) =>
    match(query.includes("dppx") && density() >= MOST_DENSITY ? `(-webkit-min-device-pixel-ratio: ${MOST_DENSITY})` : query);

  let wantsFullscreen = false;
  let hasLeftFullscreen = false;
  let wasHidden = false;
  const leaveFullscreen = () => {
    hasLeftFullscreen = wantsFullscreen;
    wantsFullscreen = false;
    meridian.wake();
  };
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) leaveFullscreen();
  });
  // A hidden tab gets no frames, so the game learns of it when it is shown again.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) wasHidden = true;
  });

  // A phone that is saving power shows half as many frames. That is measured now, while the game is downloading.
  const MEASURED_FRAMES = 8;
  const frameTimes = [];
  const measure = (time) => frameTimes.push(time) <= MEASURED_FRAMES && requestAnimationFrame(measure);
  requestAnimationFrame(measure);

  Object.assign(meridian, {
    screen_interval: () => Math.min(1000 / 30, ...frameTimes.slice(1).map((time, frame) => time - frameTimes[frame])) / 1000,
    is_touch_screen: () => match("(pointer: coarse)").matches,
    was_hidden() {
      const was = wasHidden;
      wasHidden = false;
      return was;
    },
    take_left_fullscreen() {
      const has = hasLeftFullscreen;
      hasLeftFullscreen = false;
      return has;
    },
    async set_fullscreen(wanted) {
      wantsFullscreen = wanted;
      // A remembered setting has to wait for the first gesture.
      if (wanted && !navigator.userActivation?.isActive) {
        await new Promise((resume) => addEventListener("pointerup", resume, { once: true }));
      }
      if (wantsFullscreen === Boolean(document.fullscreenElement)) return;
      try {
        await (wantsFullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen());
      } catch {
        leaveFullscreen();
        meridian.notify(meridian.words("page-no-fullscreen"));
      }
    },
  });
}
