// Keeps one whole release for offline play. The build puts js/soundness.js before this.
//
// Each folder is named by its content and has a cache of its own, so releases share what is
// unchanged and can never mix. The page itself is cached last: until then the old one is served.
const RELEASE = null; // the build puts this release's files here

const SCOPE = self.registration.scope;
const PREFIX = `gaps:${new URL(SCOPE).pathname}:`;
const PARALLEL_DOWNLOADS = 6;

const cacheOf = (path) => PREFIX + (path.includes("/") ? path.split("/")[0] : RELEASE.name);
const hashOf = (path) => RELEASE.page[path] ?? RELEASE.folders[path.split("/")[0]]?.[path];
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

// Hosts add lines to HTML, so the page is known by its release's name and its end.
async function isOurs(path, response) {
  if (path !== "index.html") return isSound(path, response, hashOf(path));
  const text = await response.clone().text();
  return response.ok && text.includes(RELEASE.name) && text.includes("</html>");
}

// js/python.js keeps one in each app folder's cache. It only saves time, so it goes first.
async function dropSnapshots() {
  for (const name of await ourCaches())
    await (await caches.open(name)).delete(`${SCOPE}${name.slice(PREFIX.length)}/snapshot`);
}

async function withRoom(store) {
  try {
    return await store();
  } catch {
    await dropSnapshots();
    return store();
  }
}

async function keep(path, response) {
  if (!(await isOurs(path, response))) throw new Error(`${path} is not this release's`);
  // Some hosts redirect index.html, and a browser will not navigate to a redirected response.
  const plain = response.redirected ? new Response(response.body, response) : response;
  await withRoom(async () => (await caches.open(cacheOf(path))).put(SCOPE + path, plain.clone()));
}

async function fill(name, files, firstTry) {
  const cache = await withRoom(() => caches.open(PREFIX + name));
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(files).filter((path) => !held.has(SCOPE + path));
  const take = async (path, mode) => keep(path, await fetch(SCOPE + path, { cache: mode }));
  async function download() {
    for (let path; (path = missing.pop()) !== undefined; )
      // The HTTP cache may spare a second download, or may hold a bad copy.
      await take(path, firstTry).catch(() => take(path, "reload"));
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
  for (const name of await ourCaches()) if (!wanted.includes(name)) await caches.delete(name);
}

// Python's own files are too big to check at every start, and an older release's hashes are gone.
// Those are trusted until the page asks for a reload.
async function isFit(path, held, doubted) {
  if (!hashOf(path)) return !doubted;
  return (path.startsWith("python-") && !doubted) || isOurs(path, held);
}

async function respond(event) {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(new URL(SCOPE).pathname.length) || "index.html";
  const cacheName = cacheOf(path);
  const held = await caches.match(SCOPE + path, { cacheName, ignoreVary: true }).catch(() => undefined);
  if (held && (await isFit(path, held, request.cache === "reload").catch(() => false))) return held;

  if (held) await (await caches.open(cacheName)).delete(SCOPE + path, { ignoreVary: true });
  const response = await fetch(request);
  if (hashOf(path)) event.waitUntil(keep(path, response.clone()).catch(() => {}));
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) event.respondWith(respond(event));
});

// A page says which release it is, and learns which one is kept.
self.addEventListener("message", (event) => {
  const tell = () => event.source.postMessage(RELEASE.name);
  // Another site of the same owner may have emptied our caches.
  if (event.data === RELEASE.name)
    event.waitUntil(install().then(tell).then(() => dropOldReleases(event)).catch(() => {}));
  else tell();
});
