// Has worker.js keep the game for offline play. A new release takes over only once this page has all its
// files, so that no visit mixes two releases.
"use strict";
meridian.player.then(async () => {
  // Without one, as over plain HTTP or in a private window, the game merely needs the network.
  const registration = await (async () => navigator.serviceWorker.register("worker.js"))().catch(() => null);
  if (!registration) return;
  // What was fetched before the worker ran is asked for again through it, so that it is kept too.
  navigator.serviceWorker.addEventListener("controllerchange", () => meridian.fetched().forEach((name) => fetch(name).catch(() => {})));
  const takeOver = () => {
    if (!registration.waiting || !navigator.serviceWorker.controller) return;
    registration.waiting.postMessage("take over");
    meridian.notify(meridian.words("page-new-release"));
  };
  const watch = () => registration.installing?.addEventListener("statechange", takeOver);
  registration.addEventListener("updatefound", watch);
  watch();
  takeOver();
  registration.update().catch(() => {});
});
