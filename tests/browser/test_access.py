"""The system's preferences, and axe-core."""

import pytest
from playwright.sync_api import expect

from gaps.app.settings import CHOICES
from gaps.cli.site.sources import node_modules
from tests.browser.screens import RECORDS, every_screen
from tests.support import TWO_STARTS

STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
EVERYTHING, CONTRAST = {"runOnly": STANDARDS}, {"runOnly": ["color-contrast"]}
# axe reads our colours, not the ones that the browser forces in their place.
ALL_BUT_CONTRAST = EVERYTHING | {"rules": {"color-contrast": {"enabled": False}}}
# The felt's shading is taken away, as axe will not judge words that lie on a gradient.
FLAT = "body, .prize { background-image: none !important }"
BRIGHTNESS = """async png => {
  const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const {data} = pen.getImageData(20, 20, image.width - 40, image.height - 40);
  const greys = Uint8Array.from({length: data.length / 4}, (_, n) =>
    0.3 * data[4 * n] + 0.6 * data[4 * n + 1] + 0.1 * data[4 * n + 2]).sort();
  return {darkest: greys[0], usual: greys[greys.length >> 1], lightest: greys.at(-1)};
}"""
# A button that has scrolled partly under a pinned row is no small target.
UNPINNED = ".pinned, #entered { position: static !important }"
NAMED_VALUES = "all => all.map(one => [one.name ?? one.parentElement.name, one.value])"
# A theme that colours a screen just as an earlier one did is passed over. axe measures every
# element of the page at each run, so the cards' drawings, which are hidden from it, are taken out.
AUDIT = """async optionsByTheme => {
  const front = document.querySelector("dialog[open], #more:not([hidden])") ?? document.documentElement;
  const layer = document.getElementById("cards"), cards = [...layer.children];
  const colourings = new Set(), faults = [];
  layer.replaceChildren();
  for (const [theme, options] of Object.entries(optionsByTheme)) {
    document.documentElement.dataset.table = theme;
    const styles = [front, ...front.querySelectorAll(":not(svg *)")].map(element => getComputedStyle(element));
    const colouring = styles.map(style => style.color + style.backgroundColor).join();
    if (colourings.has(colouring)) continue;
    colourings.add(colouring);
    const {violations} = await axe.run(front, {...options, resultTypes: ["violations"]});
    for (const {id, nodes} of violations)
      faults.push(...nodes.map(node => `${theme}, ${id}: ${node.html.slice(0, 120)}`));
  }
  layer.replaceChildren(...cards);
  return faults;
}"""


@pytest.mark.parametrize("preferred", ["dark", "light"])
def test_a_forced_dark_mode_leaves_cards_pale_with_dark_ink_and_gaps_marked(device, preferred):
    table = device(color_scheme=preferred).open(TWO_STARTS)
    table.set(table="green", design="large")
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})

    def brightness(cell):
        return table.page.evaluate(BRIGHTNESS, list(table.cell(cell).screenshot()))

    for card in ("3C", "3D"):
        seen = brightness(card)
        assert seen["usual"] > 220 and seen["darkest"] < 100, card
    assert brightness(0)["lightest"] > 170


def test_the_defaults_follow_the_system(table):
    root = table.open(TWO_STARTS).page.locator("html")
    table.page.emulate_media(reduced_motion="no-preference")
    expect(root).to_have_attribute("data-speed", "normal")
    table.page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    expect(root).to_have_attribute("data-table", "dark")
    table.click("6S")
    assert table.page.evaluate("document.getAnimations().length") == 0
    table.page.emulate_media(contrast="more")
    expect(root).to_have_attribute("data-table", "contrast")


def test_settings_offers_exactly_the_choices_that_can_be_stored(table):
    table.open().press("Settings")
    offered = {}
    for name, value in table.dialog.locator("option, [type=radio]").evaluate_all(NAMED_VALUES):
        offered.setdefault(name, []).append(value)
    assert offered.keys() == {name for name, values in CHOICES.items() if "on" not in values} - {
        "variant",
        "difficulty",
        "spares",
    }
    assert offered == {name: list(CHOICES[name]) for name in offered}
    switches = table.dialog.locator("[type=checkbox]").evaluate_all(NAMED_VALUES)
    assert switches and all("on" in CHOICES[name] for name, _ in switches)


def test_axe_finds_nothing_on_any_screen_in_any_theme(device):
    table = device(stored=RECORDS).open()
    page = table.page
    page.evaluate((node_modules() / "axe-core/axe.min.js").read_text("utf-8"))
    page.add_style_tag(content=FLAT + UNPINNED)
    rules = dict.fromkeys(CHOICES["table"][1:], CONTRAST) | {"green": EVERYTHING}
    faults = []
    for screen in every_screen(table):
        faults += [(screen, fault) for fault in page.evaluate(AUDIT, rules)]
        page.set_viewport_size({"width": 390, "height": 844})
        page.emulate_media(forced_colors="active")
        found = page.evaluate(AUDIT, {"green": ALL_BUT_CONTRAST})
        faults += [(screen, "a phone in forced colours", fault) for fault in found]
        page.emulate_media(forced_colors="none")
        page.set_viewport_size({"width": 1440, "height": 900})
    assert faults == []
