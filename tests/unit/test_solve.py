"""`gaps solve` and `gaps deal` in the wider family, and under the house rules."""

import json

import pytest

from gaps.cli.commands.deal import deal
from gaps.cli.main import main
from gaps.engine.board import is_won
from gaps.engine.deals import seeded_deal, typed_deal
from gaps.engine.notation import board_text, parse_board, read_line
from gaps.engine.position import positions_along
from gaps.engine.variants import VARIANTS
from tests.support import MINI


@pytest.fixture
def solve(tmp_path, monkeypatch, capsys):
    def answer(board, *options):
        (path := tmp_path / "board.txt").write_text(board)
        monkeypatch.setattr("sys.argv", ["gaps", "solve", str(path), "--json", *options])
        assert main() == 0
        return json.loads(capsys.readouterr().out)

    return answer


def wins(variant, board, words):
    typed = typed_deal(variant, parse_board(variant, board), 0)
    return is_won(variant, positions_along(typed, read_line(typed, " ".join(words)))[-1].board)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_deal_s_last_pass_is_won_as_printed_and_by_solve(variant, solve):
    last = json.loads(deal(variant.id, "1", as_json=True))["passes"][-1]
    assert wins(variant, last["board"], last["moves"])
    answer = solve(last["board"], "--variant", variant.id, "--spare", "5")
    assert answer["verdict"] == "win" and wins(variant, last["board"], answer["moves"])


def test_movable_twos_are_an_option(solve):
    board = board_text(MINI, seeded_deal(MINI, 6).board)
    assert solve(board, "--variant", "mini")["verdict"] == "impossible"
    assert solve(board, "--variant", "mini", "--movable-twos")["verdict"] == "win"
