// The interpreter that PyScript is given: Pyodide, with our archive on its path.
// After a first visit it wakes from a snapshot of its own memory.
import { loadPyodide as load } from "../python/pyodide.mjs";

const SITE = new URL("..", import.meta.url);
const FOLDER = new URL(".", import.meta.url);
const SNAPSHOT = new URL("snapshot", FOLDER);
const MAKER = "snapshot maker";
const PAGE = 65536; // bytes
const CACHE_PATIENCE = 2000; // ms

// The service worker's cache for this folder, so the snapshot goes when its release does.
const cacheName = `gaps:${SITE.pathname}:${FOLDER.pathname.slice(SITE.pathname.length, -1)}`;
const findSnapshot = async () => caches.match(SNAPSHOT, { cacheName });
const forgetSnapshot = async () => (await caches.open(cacheName)).delete(SNAPSHOT);

// It is a zip that is gzipped as a whole, which is a fifth smaller than file by file.
async function archive() {
  const { body } = await fetch(new URL("gaps.pack", FOLDER));
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// Pyodide would run Python on stacks of its own, which the game has no use for. The heap profiler
// that Chromium runs on some of its launches reads past their end, and the tab crashes.
delete WebAssembly.Suspending;

// Pyodide only logs a wasm file that does not compile, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...parts) => {
  const instance = instantiate(...parts);
  instance.catch((error) => reportError(error));
  return instance;
};

const interpreter = (options) => load({ indexURL: new URL("../python/", FOLDER).href, ...options });

async function boot(options) {
  const [pyodide, zip] = await Promise.all([interpreter(options), archive()]);
  pyodide.FS.writeFile("/gaps.zip", new Uint8Array(zip), { canOwn: true });
  pyodide.runPython("import sys; sys.path.insert(0, '/gaps.zip')");
  return pyodide;
}

// After a start that did not finish, the snapshot is a suspect that cannot be checked.
function trustedSnapshot() {
  const suspect = self.document?.documentElement.hasAttribute("data-mending");
  const found = suspect ? forgetSnapshot().then(() => undefined) : findSnapshot();
  const tooLate = new Promise((resolve) => setTimeout(resolve, CACHE_PATIENCE));
  return Promise.race([found.catch(() => undefined), tooLate]);
}

// Much of the memory is zeros, which would be slow to read back. What is kept is its size, the
// count of its other pages, where each of those starts, and then their bytes.
function packed(memory) {
  const page = (start) => memory.subarray(start, start + PAGE);
  const all = Array.from({ length: Math.ceil(memory.length / PAGE) }, (_, number) => number * PAGE);
  const starts = all.filter((start) => page(start).some(Boolean));
  return new Blob([new Uint32Array([memory.length, starts.length, ...starts]), ...starts.map(page)]);
}

// It throws if the buffer is cut short.
function unpacked(buffer) {
  const [size, count] = new Uint32Array(buffer, 0, 2);
  const memory = new Uint8Array(size);
  new Uint32Array(buffer, 8, count).forEach((start, place) => {
    memory.set(new Uint8Array(buffer, 8 + 4 * count + place * PAGE, Math.min(PAGE, size - start)), start);
  });
  return memory;
}

async function wake() {
  const snapshot = await trustedSnapshot();
  if (!snapshot) return boot();
  try {
    // Pyodide keeps its options for good, so they must not hold the bytes themselves.
    const memory = { then: (done, fail) => snapshot.arrayBuffer().then(unpacked).then(done, fail) };
    const pyodide = await interpreter({ _loadSnapshot: memory });
    pyodide.pyimport("gaps.web.preload").connect();
    return pyodide;
  } catch {
    await forgetSnapshot();
    return boot();
  }
}

async function makeSnapshot() {
  const pyodide = await boot({ _makeSnapshot: true });
  pyodide.runPython("import gaps.web.preload; gaps.web.preload.import_all()");
  await (await caches.open(cacheName)).put(SNAPSHOT, new Response(packed(pyodide.makeMemorySnapshot())));
}

// Started now, not when PyScript asks, so that the two get ready side by side.
// Without a snapshot the game is only slower to start, so a failure to make one is let go.
const ready = self.name === MAKER ? makeSnapshot().catch(() => {}).finally(close) : wake();

export const loadPyodide = () => ready;

export async function prepareNextStart() {
  // Not by `match`: a response that is left unread keeps its room after it is deleted.
  const kept = await (await caches.open(cacheName)).keys(SNAPSHOT);
  if (!kept.length) new Worker(import.meta.url, { type: "module", name: MAKER });
}
