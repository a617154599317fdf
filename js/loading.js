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
  const stores = [localStorage, sessionStorage];
  const mending = stores.some((store) => store.getItem(UNFINISHED));
  const kept = Boolean(navigator.serviceWorker?.controller);
  const total = RELEASE.needed.reduce((sum, path) => sum + RELEASE.files[path].size, 0);
  let downloads;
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

  // Asked for at each use: a module that failed once may have arrived since, for PyScript.
  const load = (path) => import(new URL(path, location.href));

  async function begin() {
    for (const store of stores) {
      try {
        store.setItem(UNFINISHED, "yes");
      } catch {
        // One is full. The other will do.
      }
    }
    root.toggleAttribute("data-mending", mending);
    const failed = () => fail("download");
    const likely = [RELEASE.words[root.lang], !look.returning && RELEASE.firstDeals].filter(Boolean);
    downloads = startDownloads({ ...RELEASE, likely, mending, kept, heard, failed });
    setTimeout(tick, 1000);
    await downloads.modulesBegun.then(() => Promise.all([RELEASE.pyscript, RELEASE.python].map(load))).catch(failed);
  }

  function finish() {
    failure.show("");
    downloads.stopListening();
    root.removeAttribute("data-mending");
    for (const store of stores) store.removeItem(UNFINISHED);
  }

  // Downloads are heavy work, so they wait for the cards to be painted. The service worker's copies
  // are lighter, and wait only until the frame is handed over. A hidden page never paints.
  const painted = () =>
    new Promise((resolve) => {
      if (kept) requestAnimationFrame(() => setTimeout(resolve));
      else new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
      setTimeout(resolve, 100);
    });

  report();
  addEventListener("DOMContentLoaded", () => painted().then(begin));
  new MutationObserver(() => playing() && finish()).observe(root, { attributeFilter: ["data-phase"] });
  addEventListener("error", () => fail("crash"));
  addEventListener("unhandledrejection", () => fail("crash"));
  addEventListener("gaps:failed", (event) => fail(event.detail));
  // Without a snapshot the next start is only slower, so a browser may refuse it its worker.
  addEventListener("gaps:settled", () => load(RELEASE.python).then((python) => python.prepareNextStart()).catch(() => {}));
})();
