// The loading screen: starts every download at once, shows their progress, and explains a failure.
(() => {
  const RELEASE = null; // the build puts this release's files here
  const root = document.documentElement;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  root.dataset.phase = look.returning ? "returning" : "first";

  async function fail(cause) {
    if (root.dataset.phase === "playing" || root.dataset.phase === "failed") return;
    root.dataset.phase = "failed";
    await parsed;
    document.querySelector(`[data-cause=${cause}]`).hidden = false;
    document.getElementById("trouble").hidden = false;
    document.getElementById("reload").onclick = () => location.reload();
  }

  function siteDataBlocked() {
    try {
      return !(localStorage && sessionStorage && indexedDB);
    } catch {
      return true;
    }
  }

  if (location.protocol === "file:" || !RELEASE) return fail("file");
  if (typeof WebAssembly !== "object") return fail("wasm");
  if (siteDataBlocked()) return fail("storage");

  const total = Object.values(RELEASE.sizes).reduce((sum, size) => sum + size);
  let arrived = 0;

  async function count(response) {
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      arrived += part.value.length;
      document.getElementById("progress")?.setAttribute("value", arrived / total);
    }
  }

  // Python would ask for these one after another. They are handed over when it does.
  function downloadAll() {
    const early = new Map();
    const realFetch = window.fetch;
    const firstDeals = look.returning ? [] : [RELEASE.firstDeals];
    for (const path of [...Object.keys(RELEASE.sizes), ...firstDeals]) {
      const download = realFetch(path).then((response) => {
        if (!response.ok) throw new Error(`${path}: ${response.status}`);
        if (!navigator.serviceWorker?.controller) count(response.clone()).catch(() => fail("download"));
        return response;
      });
      download.catch(() => fail("download"));
      early.set(new URL(path, location.href).href, download);
    }
    window.fetch = (resource, options) => {
      const url = new URL(resource.url ?? resource, location.href).href;
      const download = early.get(url);
      early.delete(url);
      return download ?? realFetch(resource, options);
    };
    for (const href of RELEASE.modules) {
      const onerror = () => fail("download");
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href, onerror }));
    }
  }

  // Nothing heavy starts until the table is painted. A hidden page never paints.
  const painted = () =>
    new Promise((resolve) => {
      new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
      setTimeout(resolve, 100);
    });
  // Asked for at each use: a module that failed once may have arrived since, for PyScript.
  const load = (path) => import(new URL(path, location.href));
  const begun = parsed.then(painted).then(() => {
    downloadAll();
    for (const path of [RELEASE.pyscript, RELEASE.python]) load(path).catch(() => fail("download"));
  });
  const python = () => begun.then(() => load(RELEASE.python));

  function crashed() {
    if (root.dataset.phase !== "playing") python().then((module) => module.forgetSnapshot()).catch(() => {});
    fail("crash");
  }
  addEventListener("error", crashed);
  addEventListener("unhandledrejection", crashed);
  addEventListener("gaps:failed", (event) => (event.detail === "crash" ? crashed() : fail(event.detail)));
  addEventListener("gaps:settled", () => python().then((module) => module.prepareNextStart()));
})();
