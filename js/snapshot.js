// The snapshot from which Python wakes. It is in the service worker's cache for the game's folder,
// so it goes when its release does. If it is `suspect` it is deleted, as it cannot be checked.
function keptSnapshot(folder, suspect) {
  const CACHE_PATIENCE = 2000; // ms
  const site = new URL(".", location.href);
  const address = new URL(`${folder}/snapshot`, site);
  const cacheName = `gaps:${site.pathname}:${folder}`;
  let bytes;

  const forget = async () => void (await (await caches.open(cacheName)).delete(address));

  async function find() {
    const response = await (suspect ? forget() : caches.match(address, { cacheName }));
    bytes = response?.arrayBuffer();
    bytes?.catch(() => {}); // whoever takes them meets the same error
    return Boolean(response);
  }

  function take() {
    const taken = bytes;
    bytes = undefined;
    return taken;
  }

  async function prepare(makings) {
    const cache = await caches.open(cacheName);
    // Not by `match`: a response that is left unread keeps its room after it is deleted.
    if ((await cache.keys(address)).length) return;
    const maker = new Worker(`${folder}/snapshot-maker.js`, { type: "module" });
    maker.postMessage({ ...makings, maxTouchPoints: navigator.maxTouchPoints });
    const { data } = await new Promise((resolve) => (maker.onmessage = resolve));
    await cache.put(address, new Response(data));
  }

  const tooLate = new Promise((resolve) => setTimeout(resolve, CACHE_PATIENCE));
  return { found: Promise.race([find().catch(() => false), tooLate]), take, forget, prepare };
}
