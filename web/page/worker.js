// Serves one whole release from a cache. The build fills in the two values below, so this file changes
// with any other, and the browser then installs it anew.
"use strict";
const RELEASE = "RELEASE_HASH";
const FILES = "RELEASE_FILES".split(" ");
// Other sites may share the origin, and so its caches.
const PREFIX = `${registration.scope} `;

addEventListener("install", (event) => {
  const fresh = ["./", ...FILES].map((name) => new Request(name, { cache: "no-cache" }));
  event.waitUntil(caches.open(PREFIX + RELEASE).then((cache) => cache.addAll(fresh)));
});

addEventListener("message", () => skipWaiting());

addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))).then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: PREFIX + RELEASE, ignoreSearch: true, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetchAndKeep(event.request)));
});

// A language or a font is kept once it has been needed.
async function fetchAndKeep(request) {
  if (!request.url.startsWith(`${registration.scope}locales/`)) return fetch(request);
  const response = await fetch(request, { cache: "no-cache" });
  const copy = response.clone();
  if (response.ok) caches.open(PREFIX + RELEASE).then((cache) => cache.put(request, copy));
  return response;
}
