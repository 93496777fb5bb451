// A debug build registers no worker. This one only replaces and retires the worker that a release
// left at the same address, which would otherwise hide the debug build for good.

const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", (event) =>
  event.waitUntil(retiring.registration.unregister()),
);
