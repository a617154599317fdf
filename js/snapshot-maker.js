// The worker that makes a snapshot of Python, with the game imported, for js/snapshot.js to keep.
// Without one the game is only slower to start, so a failure is let go.
async function make({ wasm, archives, maxTouchPoints }) {
  // An iPad says that it is a Mac. Pyodide tells them apart by this, which a worker lacks, and
  // keeps iOS off a feature that crashes it. So it must be here before Pyodide is imported.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  const { makeSnapshot } = await import("./python.js");
  postMessage(await makeSnapshot(Promise.resolve(wasm), archives));
}

onmessage = ({ data }) => make(data).catch(() => {}).finally(close);
