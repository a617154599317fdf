// The sheet that says why the game cannot start, and the checks on the browser itself.
// It is ES5, so that it runs in a browser too old for every other script.
var failure = (function () {
  var cause = "";

  function draw() {
    var sheet = document.getElementById("trouble");
    if (!sheet) return;
    sheet.hidden = !cause;
    Array.prototype.forEach.call(sheet.querySelectorAll("[data-cause]"), function (paragraph) {
      paragraph.hidden = paragraph.getAttribute("data-cause") !== cause;
    });
    document.getElementById("reload").onclick = function () {
      stop(); // stalled downloads may hold every connection that the browser allows
      location.reload();
    };
  }

  // An empty cause takes the sheet away.
  function show(newCause) {
    cause = newCause;
    if (cause) document.documentElement.setAttribute("data-phase", "failed");
    draw();
  }

  // Each test is the newest feature that one engine needs. docs/hosting.md has the versions.
  function isRecent() {
    try {
      new RegExp("(?<=Safari) 16.4");
      return CSS.supports("color", "color-mix(in srgb, red, blue)") && CSS.supports("selector(:has(a))");
    } catch (error) {
      return false;
    }
  }

  function obstacle() {
    if (location.protocol === "file:") return "file";
    if (!isRecent()) return "old";
    return typeof WebAssembly === "object" ? "" : "wasm";
  }

  addEventListener("DOMContentLoaded", draw);
  show(obstacle());
  return { show: show, hopeless: Boolean(cause) };
})();
