// Puts the text that index.html marks with double brackets into the language of <html lang>.
// It is ES5, so that a browser too old for the game is told so in its own language.
(function () {
  var WORDS = null; // the build puts each language's list here
  var root = document.documentElement;
  if (!WORDS) return;

  // A mark lists places, such as "aria-label:3" for an attribute and ":4" for the text.
  function translate(element) {
    element.getAttribute("data-words").split(" ").forEach(function (place) {
      var attribute = place.split(":")[0];
      var number = place.split(":")[1];
      var text = (WORDS[root.lang] || [])[number] || WORDS.en[number];
      if (attribute) element.setAttribute(attribute, text);
      else if (element.textContent !== text) element.textContent = text;
    });
  }

  function translateAll() {
    Array.prototype.forEach.call(document.querySelectorAll("[data-words]"), translate);
  }

  // Observers run before a paint, so the English is never seen.
  var parsing = new MutationObserver(translateAll);
  parsing.observe(root, { childList: true, characterData: true, subtree: true });
  addEventListener("DOMContentLoaded", function () {
    parsing.disconnect();
    translateAll();
  });
  new MutationObserver(translateAll).observe(root, { attributes: true, attributeFilter: ["lang"] });
})();
