// Keeps one whole release for offline play.
//
// Each folder is named by its content and has a cache of its own, so releases share what is
// unchanged and can never mix. The page itself is cached last: until then the old one is served.
const RELEASE = null; // the build puts this release's files here

const SCOPE = self.registration.scope;
const PREFIX = `gaps:${new URL(SCOPE).pathname}:`;
const PARALLEL_DOWNLOADS = 6;

async function fill(name, files, firstTry) {
  const cache = await caches.open(PREFIX + name);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(files).filter((path) => !held.has(SCOPE + path));
  async function keep(path, mode) {
    const response = await fetch(SCOPE + path, { cache: mode, integrity: files[path] });
    // Some hosts redirect index.html, and a browser will not navigate to a redirected response.
    await cache.put(SCOPE + path, response.redirected ? new Response(response.body, response) : response);
  }
  async function download() {
    for (let path; (path = missing.pop()) !== undefined; )
      // The HTTP cache may spare a second download, and the integrity check keeps it honest.
      await keep(path, firstTry).catch(() => keep(path, "reload"));
  }
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, download));
}

async function install() {
  for (const [name, files] of Object.entries(RELEASE.folders)) await fill(name, files, "force-cache");
  await fill(RELEASE.name, RELEASE.page, "reload");
  // Open pages keep the files that they started with, so there is nothing to wait for.
  await self.skipWaiting();
}

async function dropOldReleases(event) {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const othersOpen = pages.some((page) => page.url.startsWith(SCOPE) && page.id !== event.source.id);
  if (othersOpen || self.registration.installing || self.registration.waiting) return;
  const wanted = [RELEASE.name, ...Object.keys(RELEASE.folders)].map((name) => PREFIX + name);
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && !wanted.includes(name)) await caches.delete(name);
}

async function respond(request) {
  const path = new URL(request.url).pathname.slice(new URL(SCOPE).pathname.length) || "index.html";
  const cacheName = PREFIX + (path.includes("/") ? path.split("/")[0] : RELEASE.name);
  return (await caches.match(SCOPE + path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE))
    event.respondWith(respond(event.request));
});

// A page says which release it is, and learns which one is kept.
self.addEventListener("message", (event) => {
  const tell = () => event.source.postMessage(RELEASE.name);
  // Another site of the same owner may have emptied our caches.
  if (event.data === RELEASE.name)
    event.waitUntil(install().then(tell).then(() => dropOldReleases(event)).catch(() => {}));
  else tell();
});
