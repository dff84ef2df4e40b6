// Keeps one whole version of the app, so that it starts with no network. It never sees a game.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// tools/make-app fills these in. A browser takes any change in this file for an update.
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

const PAGE = "index.html";
const { scope } = worker.registration;
// Other sites on the same host share the caches.
const CACHE_PREFIX = `zedcade ${scope} `;
const CACHE = CACHE_PREFIX + VERSION;

/** The query gets past any cache on the way. While a site is being uploaded, its page may still be
 * the old one; then this fails, and the browser tries again later.
 * @param {string} name */
async function download(name) {
  const response = await fetch(`${name}?${VERSION}`, { cache: "reload" });
  const body = await response.blob();
  const isOurs = name !== PAGE || new RegExp(`"${VERSION}".*</html>`, "s").test(await body.text());
  if (!response.ok || !isOurs) throw new Error(`${name} is not that of version ${VERSION}`);
  // A new one, since a browser refuses to start from a response that was redirected.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function keepVersion() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((name, i) => cache.put(name, responses[i])));
  await worker.skipWaiting();
}

async function takeOver() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const tab of await worker.clients.matchAll()) tab.postMessage(VERSION);
}

/** @param {string} name @param {Request} request */
async function answer(name, request) {
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address === scope ? PAGE : FILES.find((each) => address === scope + each);
  if (name) event.respondWith(answer(name, event.request));
});
