// Puts back a picture that Python drew, so that the cards are in the first paint.
// gaps/web/picture.py draws it, and says where it may be shown.
(() => {
  const FIRST = null; // the build puts a newcomer's picture here
  const MOMENT = 1000; // ms for which a tap waits for Python
  // Other sites share this storage. The page's policy stops scripts, but not these.
  const FOREIGN = /<script|<meta|py-/i;

  if (failure.hopeless || !FIRST) return;
  const root = document.documentElement;
  const board = document.getElementById("board");
  const [release] = document.querySelector("meta[name=release]").content.split(" ");

  const isAsked = (picture) => new RegExp(`^(?:${picture.query})$`, "i").test(location.search);
  const holds = (storage, texts) => Object.entries(texts).every(([key, text]) => storage.getItem(key) === text);
  const isOurs = ([place, value]) => place in FIRST.values && !(place.endsWith("HTML") && FOREIGN.test(value));

  function stored(storage) {
    try {
      const picture = JSON.parse(storage.getItem(FIRST.key));
      const isHere = picture.release === release && picture.path === location.pathname && isAsked(picture);
      const isCurrent = holds(localStorage, picture.local) && holds(sessionStorage, picture.tab);
      if (!(isHere && isCurrent && Object.entries(picture.values).every(isOurs))) return null;
      wearLook(picture.look);
      return picture.language === root.lang ? picture.values : null;
    } catch {
      return null; // there is none, or it is damaged
    }
  }

  function newcomers() {
    const isEmpty = (storage) => !Object.keys(storage).some((key) => key.startsWith(FIRST.prefix));
    if (!(isAsked(FIRST) && isEmpty(localStorage) && isEmpty(sessionStorage))) return null;
    return { ...FIRST.values, ...FIRST.translated[root.lang] };
  }

  function put(place, value) {
    const [id, name] = place.split(" ");
    const element = document.getElementById(id);
    if (!name.startsWith("@")) element[name] = value;
    else if (value) element.setAttribute(name.slice(1), value);
    else element.removeAttribute(name.slice(1));
  }

  // A press is ringed at once. Its tap is made again for Python, unless that would be a surprise.
  function mindEarlyTaps() {
    const playing = () => root.dataset.phase === "playing";
    let [pressed, tap, arrival] = [null, null, Infinity];

    function ring(cell) {
      pressed?.removeAttribute("data-pressed");
      pressed = cell;
      pressed?.setAttribute("data-pressed", "");
    }

    function play() {
      // Python keeps the picture's cells only if it would have drawn the very same.
      if (tap?.cell.isConnected && arrival - tap.time < MOMENT) tap.cell.click();
      tap = null;
    }

    board.addEventListener("pointerdown", (event) => {
      if (!playing()) return ring(event.target.closest("[data-card]"));
      ring(null);
      // A busy start holds events back.
      if (arrival - event.timeStamp >= MOMENT) event.stopImmediatePropagation();
    });
    board.addEventListener("click", (event) => {
      if (!pressed?.contains(event.target)) return;
      tap = { cell: pressed, time: event.timeStamp };
      if (!playing()) return;
      ring(null);
      play();
    });
    new MutationObserver((_, observer) => {
      if (!playing()) return;
      observer.disconnect();
      arrival = performance.now();
      if (tap?.cell === pressed) ring(null);
      play();
    }).observe(root, { attributeFilter: ["data-phase"] });
  }

  const values = stored(sessionStorage) ?? stored(localStorage) ?? newcomers();
  for (const [place, value] of Object.entries(values ?? {})) put(place, value);
  window.pictured = JSON.stringify(values ?? {});
  root.dataset.picture = values ? "shown" : "none";
  look.fitCards();
  if (values) mindEarlyTaps();
})();
