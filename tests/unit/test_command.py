import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gaps.cli.deal_files import numbered
from gaps.cli.site.sources import ROOT
from gaps.engine.board import is_won
from gaps.engine.deals import typed_deal
from gaps.engine.notation import board_text, line_text, read_line
from gaps.engine.position import positions_along
from gaps.reading.reader import read_board
from tests.support import ADDICTION, FIRST_SIX, MINI, ONE_PASS_CASES, losing_line

WINNABLE = ONE_PASS_CASES[0][0]


def gaps(*arguments, text=""):
    command = [Path(sys.executable).with_name("gaps"), *arguments]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8")


def wins(variant, board, moves):
    deal = typed_deal(variant, board, 0)
    return is_won(variant, positions_along(deal, read_line(deal, " ".join(moves)))[-1].board)


@pytest.mark.parametrize("variant", FIRST_SIX.values(), ids=FIRST_SIX)
def test_deal_prints_passes_that_end_in_a_win(variant):
    answer = json.loads(gaps("deal", variant.id, "7", "--json").stdout)
    assert (answer["variant"], answer["deal"], answer["difficulty"]) == (variant.id, 7, "easy")
    last = answer["passes"][-1]
    assert wins(variant, read_board(variant, last["board"]), last["moves"])
    assert gaps("deal", variant.id, "7").stdout.startswith(f"{variant.name} deal 7: easy, par ")


def test_solve_reads_a_file_or_standard_input(tmp_path):
    (tmp_path / "board.txt").write_text(
        board_text(ADDICTION, WINNABLE), "utf-8-sig", newline="\r\n"
    )
    answer = json.loads(gaps("solve", tmp_path / "board.txt", "--json").stdout)
    assert answer["verdict"] == "win"
    assert wins(ADDICTION, WINNABLE, answer["moves"])
    lost = gaps(
        "solve", "--reshuffles-left", "0", text=board_text(ADDICTION, ONE_PASS_CASES[1][0])
    ).stdout
    assert "This pass cannot be won." in lost


@pytest.mark.parametrize(
    ("arguments", "text", "message"),
    [
        (["deal", "poker", "1"], "", "no game called"),
        (["deal", "mini", "2001"], "", "numbered 1 to 2,000"),
        (["solve"], "7H", "4 rows"),
        (["solve"], "7H " * 10_000, "over 10 KB"),
        (["solve", "no-such-file"], "", "no-such-file"),
        (["solve", "--reshuffles-left", "9"], "", "0 to 3"),
        (["serve", "--port", "99999"], "", "0 to 65535"),
        (["build", "--out", str(ROOT)], "", "not a build"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_bad_input_exits_with_2_and_a_message(arguments, text, message):
    done = gaps(*arguments, text=text)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("command", ["hint", "review"])
def test_a_windows_pipe_gets_the_same_words_with_letters_for_suits(command):
    deal = numbered(MINI, 3).deal
    played = line_text(deal, losing_line(deal)) if command == "review" else ""

    def output(encoding):
        words = [Path(sys.executable).with_name("gaps"), command, "mini", "3", "--played", played]
        environment = os.environ | {"PYTHONIOENCODING": encoding}
        return subprocess.check_output(words, env=environment, encoding=encoding)

    whole = output("utf-8")
    assert set(whole) & set("♣♦♥♠")
    assert output("cp1252") == whole.translate(str.maketrans("♣♦♥♠", "CDHS"))
