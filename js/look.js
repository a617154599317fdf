// Dresses the page in the player's settings before its first paint, long before Python runs.
const look = (() => {
  const KEY = "gaps:v1:look";
  const root = document.documentElement;
  const [dark, contrast, still, upright] = [
    "(prefers-color-scheme: dark)",
    "(prefers-contrast: more)",
    "(prefers-reduced-motion: reduce)",
    "(max-aspect-ratio: 5/6)",
  ].map((query) => matchMedia(query));
  let chosen = {};

  function apply() {
    const worn = { table: "system", speed: "system", layout: "auto", width: "13", ...chosen };
    if (worn.table === "system")
      worn.table = contrast.matches ? "contrast" : dark.matches ? "dark" : "green";
    if (worn.speed === "system") worn.speed = still.matches ? "none" : "normal";
    if (worn.layout === "auto") worn.layout = upright.matches ? "columns" : "rows";
    for (const [name, value] of Object.entries(worn)) root.setAttribute(`data-${name}`, value);
    root.style.setProperty("--width", worn.width);
  }

  let returning = false;
  try {
    const stored = localStorage.getItem(KEY);
    returning = stored !== null;
    chosen = JSON.parse(stored) ?? {};
    apply();
  } catch {
    // Site data is blocked, which the loading screen reports, or the copy is damaged.
    chosen = {};
    apply();
  }
  for (const query of [dark, contrast, still, upright]) query.addEventListener("change", apply);

  window.wearLook = (json) => {
    chosen = JSON.parse(json);
    apply();
  };
  return { returning };
})();
