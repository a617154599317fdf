// Runs the start: begins the downloads, shows their progress, and ends every failure in a message.
(() => {
  const RELEASE = null; // the build puts this release's files here
  const SOUND_THE_LINE_AFTER = 3; // seconds with no byte
  const GIVE_UP_AFTER = 11;
  // Set until the game is playable, so it also tells of a start that froze or was killed.
  const UNFINISHED = `gaps-starting:${location.pathname}`;

  if (failure.hopeless) return;
  if (!RELEASE) return failure.show("file");

  const root = document.documentElement;
  const loadingPhase = look.returning ? "returning" : "first";
  const mending = allowedStores.some((store) => store.getItem(UNFINISHED));
  const kept = allowedStores.length > 0 && Boolean(navigator.serviceWorker?.controller);
  const total = [RELEASE.wasm, ...RELEASE.archives].reduce((sum, path) => sum + RELEASE.files[path].size, 0);
  const failed = () => fail("download");
  const downloads = startDownloads({ ...RELEASE, mending, kept, heard, failed });
  let arrived = 0;
  let silentSeconds = 0;
  let sounded = false;
  let fault = "";

  const playing = () => root.dataset.phase === "playing";

  // Silence is not final: the message goes if the line comes back, or the game starts after all.
  function report() {
    if (playing()) return;
    const stuck = silentSeconds >= GIVE_UP_AFTER;
    const cause = fault || (stuck ? (downloads.unfinished() ? "download" : "crash") : "");
    if (!cause) root.dataset.phase = loadingPhase;
    failure.show(cause);
  }

  // A bad download often brings a crash with it, and is the better explanation.
  function fail(cause) {
    if (fault !== "download") fault = cause;
    report();
  }

  function heard(bytes) {
    if (playing()) return;
    arrived += bytes;
    document.getElementById("progress")?.setAttribute("value", arrived / total);
    const wasStuck = silentSeconds >= GIVE_UP_AFTER;
    silentSeconds = 0;
    if (wasStuck) report();
  }

  // Ticks are counted, not the clock read, so a busy or sleeping device is not taken for silence.
  function tick() {
    if (playing()) return;
    setTimeout(tick, 1000);
    root.toggleAttribute("data-slow", true);
    if (document.hidden) return;
    silentSeconds++;
    if (silentSeconds === SOUND_THE_LINE_AFTER && !sounded) {
      sounded = true;
      downloads.soundTheLine();
    }
    if (silentSeconds === GIVE_UP_AFTER) report();
  }

  function markUnfinished() {
    for (const store of allowedStores) {
      try {
        store.setItem(UNFINISHED, "yes");
      } catch {
        // One is full. The other will do.
      }
    }
  }

  // What takes longest, and needs little of the page's own thread. js/python.js takes it from here.
  function getHeadStart() {
    const { response, end } = downloads.need(RELEASE.wasm);
    const wasm = WebAssembly.compileStreaming(response);
    wasm.catch(() => fail("crash"));
    // On a slow line the game's archive comes while Python starts, and takes nothing from the wasm.
    const [library, game] = RELEASE.archives;
    const begin = () => [downloads.need(library).response, end.then(() => downloads.need(game).response)];
    let begun;
    return { wasm, snapshot: keptSnapshot(RELEASE.app, mending), archives: () => (begun ??= begin()) };
  }

  let modules;
  const beginModules = () => (modules ??= downloads.beginModules());

  async function loadTheRest() {
    const likely = [RELEASE.words[root.lang], !look.returning && RELEASE.firstDeals];
    likely.filter(Boolean).forEach(downloads.expect);
    headStart.snapshot.found.then((found) => found || headStart.archives());
    const load = (path) => import(new URL(path, location.href));
    if (!kept) setTimeout(() => new Intl.ListFormat()); // slow the first time, and the page is idle now
    await beginModules().then(() => Promise.all([RELEASE.pyscript, RELEASE.python].map(load))).catch(failed);
  }

  function finish() {
    failure.show("");
    downloads.stopListening();
    for (const store of allowedStores) store.removeItem(UNFINISHED);
  }

  async function prepareNextStart() {
    const archives = RELEASE.archives.map((path) => new URL(path, location.href).href);
    await headStart.snapshot.prepare({ wasm: await headStart.wasm, archives });
  }

  // The rest is heavy work, so it waits for the cards to be painted. The service worker's copies
  // are lighter, and wait only until the frame is handed over. A hidden page never paints.
  const painted = () =>
    new Promise((resolve) => {
      if (kept) requestAnimationFrame(() => setTimeout(resolve));
      else new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
      setTimeout(resolve, 100);
    });

  report();
  markUnfinished();
  window.download = downloads.download;
  window.headStart = getHeadStart();
  if (kept && !mending) beginModules(); // they compile on another thread while the cards are drawn
  setTimeout(tick, 1000);
  addEventListener("DOMContentLoaded", () => painted().then(loadTheRest));
  new MutationObserver(() => playing() && finish()).observe(root, { attributeFilter: ["data-phase"] });
  addEventListener("error", () => fail("crash"));
  addEventListener("unhandledrejection", () => fail("crash"));
  addEventListener("gaps:failed", (event) => fail(event.detail));
  // Without a snapshot the next start is only slower, so a browser may refuse it its worker.
  addEventListener("gaps:settled", () => prepareNextStart().catch(() => {}));
})();
