// `gaps serve` gives this as /sw.js. It takes the place of a service worker that the game once
// put at the root, where it would answer for whatever else is served on that port.
const GAME = null; // `gaps serve` puts the game's path here

async function retire() {
  await self.registration.unregister();
  for (const name of await caches.keys()) if (name.startsWith("gaps:/:")) await caches.delete(name);
  for (const page of await self.clients.matchAll()) {
    const { pathname, search, hash } = new URL(page.url);
    if (!pathname.startsWith(GAME)) page.navigate(GAME + search + hash);
  }
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(retire()));
