// Keeps one whole release of the site for playing offline.
//
// A new release installs beside the old one and waits, since this worker never calls
// `skipWaiting`. The browser lets it take over once every tab of the old one has closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills in these two. Each file is its path, "#" and the hash of its bytes.
const RELEASE = "%RELEASE%";
const FILES = "%FILES%".split(" ").map((file) => file.split("#"));

// Caches belong to the whole origin, which other copies of Nightcap may share. An export that was
// told its public address goes by that, since a host may give each upload a folder of its own.
const ROOT = worker.registration.scope;
const HOME = decodeURIComponent(worker.location.search.slice(1)) || ROOT;
const CACHE = `nightcap ${HOME} ${RELEASE}`;
const INDEX = `${ROOT}index.html`;

/**
 * Fails unless the very bytes of this release arrive: some hosts answer a missing file with their
 * index.html and "200 OK". The browser may have cached such an answer, hence the second try.
 * @param {string} path
 * @param {string} integrity
 */
function download(path, integrity) {
  return fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
}

// Any failure discards this worker, so a half-published release never takes over.
async function install() {
  const index = await fetch(INDEX, { cache: "no-cache" });
  const page = await index.text();
  if (!page.includes(RELEASE)) throw new Error("index.html belongs to another release");

  const cache = await caches.open(CACHE);
  // One at a time, which leaves most of a slow line to the game that the player is opening.
  for (const [path, integrity] of FILES) await cache.put(path, await download(path, integrity));
  // A copy, because some hosts redirect index.html and a redirected answer can't open a page.
  await cache.put(INDEX, new Response(page, { headers: index.headers }));
  if (!(await caches.has(CACHE))) throw new Error("another release cleared the cache meanwhile");
}

/**
 * Whether a cache holds an older release of this copy, or a copy that its host has taken down.
 * @param {string} name
 */
async function isStale(name) {
  const [owner, home] = name.split(" ");
  if (owner !== "nightcap" || name === CACHE) return false;
  if (home === HOME || home === ROOT) return true;
  if (!home.startsWith(`${worker.location.origin}/`)) return false;
  const probe = await fetch(new URL("index.html", home), {
    method: "HEAD",
    cache: "no-store",
  }).catch(() => undefined);
  return probe?.status === 404 || probe?.status === 410;
}

async function activate() {
  for (const name of await caches.keys()) if (await isStale(name)) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const kept = await caches.match(address === ROOT ? INDEX : address, {
    cacheName: CACHE,
    ignoreVary: true,
  });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
