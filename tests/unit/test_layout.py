"""The shape of the code."""

import re
from collections import Counter

from gaps.cli.site.sources import PACKAGE, ROOT
from gaps.web.input.buttons import BUTTONS


def test_no_two_modules_share_a_name():
    names = Counter(path.name for path in PACKAGE.rglob("*.py") if path.name != "__init__.py")
    assert [name for name, count in names.items() if count > 1] == []


def test_every_named_button_has_its_action_and_every_action_its_button():
    files = [ROOT / "index.html", *PACKAGE.rglob("*.html")]
    page = "".join(file.read_text("utf-8") for file in files)
    assert set(re.findall('data-button="([^"]*)"', page)) == set(BUTTONS)
