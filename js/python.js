// The interpreter that PyScript is given: Pyodide, with our archives on its path.
// After a first visit it wakes from a snapshot of its own memory.
import { loadPyodide as load } from "../python/pyodide.mjs";
import createPyodideModule from "../python/pyodide.asm.mjs";

const LOCK = null; // the build puts Pyodide's lock file here, with no packages
const NOTHING = "data:,"; // an address for each file that we bring ourselves
const PAGE = 65536; // bytes

// Pyodide would run Python on stacks of its own, which the game has no use for. The heap profiler
// that Chromium runs on some of its launches reads past their end, and the tab crashes.
delete WebAssembly.Suspending;

// `wasm` has been compiling since the page's first bytes. Pyodide has no setting that takes it.
async function interpreter(wasm, options) {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (_, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const made = wasm.then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }));
    made.catch((error) => reportError(error)); // Pyodide only logs it, and then waits for ever
    return made;
  };
  return load({ createPyodideModule, lockFileContents: LOCK, indexURL: NOTHING, stdLibURL: NOTHING, ...options });
}

async function unzipped(download) {
  const { body } = await download;
  return new Uint8Array(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

// Python starts on the library alone, while the game is still on its way.
async function boot(wasm, downloads, options) {
  const [library, game] = downloads.map(unzipped);
  const fsInit = async (files) => files.writeFile("/library.zip", await library, { canOwn: true });
  const pyodide = await interpreter(wasm, { fsInit, env: { PYTHONPATH: "/library.zip" }, ...options });
  pyodide.FS.writeFile("/gaps.zip", await game, { canOwn: true });
  pyodide.runPython("import sys; sys.path.insert(0, '/gaps.zip')");
  return pyodide;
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

async function wake({ wasm, snapshot, archives }) {
  if (!(await snapshot.found)) return boot(wasm, archives());
  try {
    // Pyodide keeps its options for good, so they must not hold the bytes themselves.
    const memory = { then: (done, fail) => snapshot.take().then(unpacked).then(done, fail) };
    const pyodide = await interpreter(wasm, { _loadSnapshot: memory });
    pyodide.pyimport("gaps.web.preload").connect();
    return pyodide;
  } catch {
    await snapshot.forget();
    return boot(wasm, archives());
  }
}

export async function makeSnapshot(wasm, archives) {
  const pyodide = await boot(wasm, archives.map((address) => fetch(address)), { _makeSnapshot: true });
  pyodide.runPython("import gaps.web.preload; gaps.web.preload.import_all()");
  return packed(pyodide.makeMemorySnapshot());
}

// Started now, not when PyScript asks, so that the two get ready side by side.
const ready = self.headStart && wake(self.headStart);

export const loadPyodide = () => ready;
