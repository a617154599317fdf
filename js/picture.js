// Puts back a picture that Python drew, so that the cards are in the first paint.
// gaps/web/picture.py draws it, and says where it may be shown.
(() => {
  const FIRST = null; // the build puts a newcomer's picture here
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
      const isInDate = !picture.until || Date.now() < Date.parse(picture.until);
      const isCurrent = isInDate && holds(localStorage, picture.local) && holds(sessionStorage, picture.tab);
      if (!(isHere && isCurrent && Object.entries(picture.values).every(isOurs))) return null;
      wearLook(picture.look);
      return picture.language === root.lang ? picture.values : null;
    } catch {
      return null; // there is none, or it is damaged
    }
  }

  function newcomers() {
    const isEmpty = (storage) => !Object.keys(storage).some((key) => key.startsWith(FIRST.prefix));
    if (!(isAsked(FIRST) && allowedStores.every(isEmpty))) return null;
    return { ...FIRST.values, ...FIRST.translated[root.lang] };
  }

  function put(place, value) {
    const [id, name] = place.split(" ");
    const element = document.getElementById(id);
    if (!name.startsWith("@")) element[name] = value;
    else if (value) element.setAttribute(name.slice(1), value);
    else element.removeAttribute(name.slice(1));
  }

  // A press is ringed at once, and the latest tap is made again when Python has come.
  function mindEarlyTaps() {
    const cells = () => [...board.querySelectorAll("[data-card]")];
    const cards = () => cells().map((cell) => cell.dataset.card).join();
    const placeOf = (element) => cells().findIndex((cell) => cell.contains(element));
    const pictured = cards();
    let [pressed, tapped, arrival] = [-1, -1, Infinity];
    // By when it happened: a busy start holds events back.
    const isEarly = (event) => event.timeStamp < arrival;

    function show() {
      cells().forEach((cell, place) => cell.toggleAttribute("data-early", place === (pressed < 0 ? tapped : pressed)));
      root.toggleAttribute("data-tapped", tapped >= 0);
    }

    function play() {
      if (pressed >= 0 || tapped < 0) return;
      const cell = cells()[tapped];
      tapped = -1;
      show();
      if (cards() === pictured) cell.click();
    }

    // After a frame, by when the events that were held back have come.
    function playIfReady() {
      if (arrival < Infinity) requestAnimationFrame(() => setTimeout(play));
    }

    function press(event) {
      if (!isEarly(event) || event.button) return;
      event.stopImmediatePropagation();
      pressed = placeOf(event.target);
      show();
    }

    // A press that began early is ours to its end, as Python did not see it begin.
    function release(event) {
      if (pressed < 0) return;
      if (event.type === "pointerup" && placeOf(document.elementFromPoint(event.x, event.y)) === pressed) tapped = pressed;
      pressed = -1;
      show();
      playIfReady();
    }

    // A screen reader's click comes with no press.
    function click(event) {
      if (!isEarly(event)) return;
      event.stopImmediatePropagation();
      if (placeOf(event.target) >= 0) tapped = placeOf(event.target);
      show();
      playIfReady();
    }

    board.addEventListener("pointerdown", press);
    board.addEventListener("click", click);
    addEventListener("pointerup", release);
    addEventListener("pointercancel", release);
    new MutationObserver((_, observer) => {
      if (root.dataset.phase !== "playing") return;
      observer.disconnect();
      arrival = performance.now();
      playIfReady();
    }).observe(root, { attributeFilter: ["data-phase"] });
  }

  const [local, tab] = allowedStores;
  const values = stored(tab) ?? stored(local) ?? newcomers();
  for (const [place, value] of Object.entries(values ?? {})) put(place, value);
  window.pictured = JSON.stringify(values ?? {});
  root.dataset.picture = values ? "shown" : "none";
  look.fitCards();
  if (values) mindEarlyTaps();
})();
