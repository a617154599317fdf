"""One record is all that a new game needs."""

import subprocess
import sys

import pytest

from gaps.cli.site.sources import ROOT

SCRIPT = """
import pathlib, sys
from gaps.engine.rules import Variant
from gaps.engine.variants import VARIANTS
VARIANTS["made-up"] = Variant("made-up", "Made Up", {rules}, deals=3)
from tests.made_up_game import play
play(pathlib.Path(sys.argv[1]))
"""


@pytest.mark.parametrize(
    "rules",
    [
        "(3, 5, 7, 9, 11), 4, gaps='row ends', fits='either side', decks=2",
        "(1, 2, 3, 4, 5, 6, 7, 8), 1, only_when_stuck=True, opening='empty column'",
    ],
    ids=["general search", "tuned search"],
)
def test_a_made_up_game_is_dealt_played_hinted_reviewed_saved_and_shared(rules, tmp_path):
    command = [sys.executable, "-c", SCRIPT.format(rules=rules), tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
