// Dresses the page in the player's settings before its first paint, long before Python runs.
const look = (() => {
  const KEYS = null; // the build puts the store's keys here
  const LANGUAGES = null; // and the codes of the languages
  const LEAST_CLASSIC_WIDTH = { standing: 72, lying: 125 }; // px; a smaller card reads better in Large print
  const root = document.documentElement;
  const [dark, contrast, still, upright] = [
    "(prefers-color-scheme: dark)",
    "(prefers-contrast: more)",
    "(prefers-reduced-motion: reduce)",
    "(max-aspect-ratio: 5/6)",
  ].map((query) => matchMedia(query));
  let chosen = {};

  // The first of the browser's languages that we have in any form: de-AT gets de, and pt gets pt-BR.
  function browsersLanguage() {
    const base = (tag) => tag.split("-")[0].toLowerCase();
    return navigator.languages.map((tag) => LANGUAGES?.find((code) => base(code) === base(tag))).find(Boolean) ?? "en";
  }

  function apply() {
    const usual = { table: "system", speed: "system", layout: "auto", design: "auto", letters: "local", movable: "on", wants: "on", width: "13", rows: "4" };
    const worn = { ...usual, ...chosen };
    if (worn.table === "system")
      worn.table = contrast.matches ? "contrast" : dark.matches ? "dark" : "green";
    if (worn.speed === "system") worn.speed = still.matches ? "none" : "normal";
    if (worn.layout === "auto") worn.layout = upright.matches ? "columns" : "rows";
    for (const [name, value] of Object.entries(worn)) root.setAttribute(`data-${name}`, value);
    root.style.setProperty("--width", worn.width);
    root.style.setProperty("--rows", worn.rows);
  }

  function speak() {
    const code = LANGUAGES?.includes(chosen.language) ? chosen.language : browsersLanguage();
    if (root.lang !== code) root.lang = code;
  }

  // Classic or Large print. An observer runs before the paint, so the wrong one is never seen.
  function chooseDesign() {
    const [cards, cell] = [document.getElementById("cards"), document.querySelector("#board [data-card]")];
    if (!cell) return;
    const { width, height } = cell.getBoundingClientRect();
    const { design, layout } = root.dataset;
    const { standing, lying } = LEAST_CLASSIC_WIDTH;
    const isRoomy = layout === "columns" ? lying <= width && 2 * height <= width : standing <= width && width < height;
    cards.classList.toggle("classic", design === "classic" || (design === "auto" && isRoomy));
    cards.toggleAttribute("data-fitted", true);
  }

  // Watching the cell anew brings a report at the next frame, even if its size is the same.
  const sizes = new ResizeObserver(chooseDesign);
  function watchCell() {
    const cell = document.querySelector("#board [data-card]");
    sizes.disconnect();
    if (cell) sizes.observe(cell);
  }

  function fitCards() {
    new MutationObserver(watchCell).observe(document.getElementById("board"), { childList: true });
    watchCell();
  }

  let returning = false;
  try {
    const stored = localStorage.getItem(KEYS?.look);
    returning = stored !== null;
    chosen = JSON.parse(stored) ?? {};
    apply();
  } catch {
    // Site data is blocked, which the loading screen reports, or the copy is damaged.
    chosen = {};
    apply();
  }
  speak();
  for (const query of [dark, contrast, still, upright]) query.addEventListener("change", apply);

  window.wearLook = (json) => {
    chosen = JSON.parse(json);
    apply();
    speak();
    watchCell();
  };
  return { returning, fitCards };
})();
