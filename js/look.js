// Dresses the page in the player's settings before its first paint, long before Python runs.
const look = (() => {
  const KEYS = null; // the build puts the store's keys here
  const LANGUAGES = null; // and the codes of the languages
  const root = document.documentElement;
  const [dark, contrast, still, upright] = [
    "(prefers-color-scheme: dark)",
    "(prefers-contrast: more)",
    "(prefers-reduced-motion: reduce)",
    "(max-aspect-ratio: 5/6) and (max-width: 700px)", // a tablet has room for rows
  ].map((query) => matchMedia(query));
  let chosen = {};

  // The first of the browser's languages that we have in any form: de-AT gets de, and pt gets pt-BR.
  function browsersLanguage() {
    const base = (tag) => tag.split("-")[0].toLowerCase();
    return navigator.languages.map((tag) => LANGUAGES?.find((code) => base(code) === base(tag))).find(Boolean) ?? "en";
  }

  function apply() {
    const usual = { table: "system", speed: "system", layout: "auto", letters: "local", movable: "on", width: "13" };
    const worn = { ...usual, ...chosen };
    if (worn.table === "system")
      worn.table = contrast.matches ? "contrast" : dark.matches ? "dark" : "green";
    if (worn.speed === "system") worn.speed = still.matches ? "none" : "normal";
    if (worn.layout === "auto") worn.layout = upright.matches ? "columns" : "rows";
    for (const [name, value] of Object.entries(worn)) root.setAttribute(`data-${name}`, value);
    root.style.setProperty("--width", worn.width);
  }

  function speak() {
    const code = LANGUAGES?.includes(chosen.language) ? chosen.language : browsersLanguage();
    if (root.lang !== code) root.lang = code;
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
  };
  return { returning };
})();
