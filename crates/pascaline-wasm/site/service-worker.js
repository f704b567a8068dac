// Keeps one whole version of the site, and serves it with or without a network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));

/** `cargo xtask site` fills this in. @type {{version: string, files: string[]}} */
const RELEASE = { version: "", files: [] };

/** Other sites may share this origin, and its caches. */
const PREFIX = `pascaline ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;

async function store() {
  // Only the page has the same address in every version, so only it can be stale on the way.
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(RELEASE.version))
    throw new Error("the page is of another version");
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files);
  await cache.put("./", page);
}

/** The version before this one is kept, for the tabs that still show it. */
async function dropOldVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.slice(worker.registration.scope.length).replace(/[?#].*/, "");
  const isPage = path === "" || path === "index.html";
  const stored = isPage
    ? caches.match("./", { cacheName: CACHE, ignoreVary: true })
    : caches.match(request, { ignoreVary: true });
  return (await stored.catch(() => undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
