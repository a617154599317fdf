from functools import partial, reduce
from hashlib import sha256

import pytest

from gaps.cli.deal_files import catalogue_lines, numbered
from gaps.cli.training.generate import extend
from gaps.cli.training.grading import grade, weak_wins
from gaps.engine.board import is_won
from gaps.engine.catalogue import difficulty_of, read_entry
from gaps.engine.deals import DealId
from gaps.engine.notation import board_text
from gaps.engine.position import RESHUFFLE, after, opening, positions_along
from gaps.engine.variants import VARIANTS
from tests.support import MINI

each_game = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)

# A released number never changes its deal or its par, so these never change.
DIGESTS = {
    "addiction": "ce1c9b6ca2e9d2325dd8513c408719e6c41458e99e0b1beac60c86104b835d0e",
    "gaps": "9505cb0bafda0b94f4f0259d88aebffc2edac49eda56c7f450ed1c0b16085b33",
    "montana": "0bff9506bbe1f1efce51fe2f8ac7172234ae11b110d02213a0ff16d7731b51c0",
    "spaces": "d5cc840c3a25ed925b3f7a431a6b18eda07eb80ee6f2bd38a5a69f53180b3fb8",
    "blue-moon": "b5b86b2b1cdbe50f4a811fa1c8d6a2774d57b0653b3777ab5af2c00e56d521bc",
    "mini": "53522404b0f8a8c7d9b9ab61ab3f88afa074f6e5b6c9b589c3858b03461d704a",
}

# The board as dealt, and after the first reshuffle of the winning line.
BOARDS = {
    ("addiction", 1): (
        """
        2C 8D 4D 9D 10C -- 6C 2D 2H KS KH KC 3H
        4H 4C 5H 8S 8H 5D -- 3S 9H -- JS 10S 10H
        7C 8C 3D 7H JH 7D 9C -- 4S 6D 6H JC 5C
        2S QS 7S 5S 6S KD QH JD 9S QC 3C QD 10D
        """,
        """
        2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC --
        2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD QH JS
        2H 3H 4H 5H 6H 7H 8H 9H 10H JH QS 8S --
        2S 3S 4S 5S 7S -- KD -- 6S KH KS 10S 9S
        """,
    ),
    ("blue-moon", 2): (
        """
        AH KC 3D 6S 3C -- KD 8C JC QS 6H 2H 10D 4C
        AS 5H -- JD 8H 5S 7C 9D 2C 3S 2D 2S KS 4S
        AD QH QC KH 8S 10H 7H 6C JS 10C -- 9H 5D --
        AC 3H 6D 5C 4D 7S 9S 8D QD 10S 9C 7D 4H JH
        """,
        """
        AH 2H 3H 4H 5H 6H -- JS 7C 7H 10C JC 8D 9S
        AS 2S 3S -- 4S QD QC 10D KS 6S 9D 7S 8H 9C
        AD 2D 3D 4D 5D 6D -- KC 6C QH 5S KH 10H 10S
        AC 2C 3C 4C -- KD 8S 7D 8C 5C JD JH QS 9H
        """,
    ),
    ("mini", 3): (
        """
        7D 5S 7S 3H 2S 3C 4H
        2C 5H -- -- 4D 4S 6H
        6C 3D 4C 7H 6S 3S --
        -- 7C 2D 5C 5D 2H 6D
        """,
        """
        2S -- 4S -- 7S 5S 3S
        2C 3C 4C 5C 6C 7C --
        2D 3D 4D 5D 6D 7D --
        2H 3H 4H 5H 6H 7H 6S
        """,
    ),
}


@each_game
def test_every_numbered_deal_is_won_by_its_line(variant):
    lines = catalogue_lines(variant)
    assert len(lines) == len({line.split()[0] for line in lines}) == variant.deals
    for number, text in enumerate(lines, 1):
        entry = read_entry(DealId(variant, "", number), text)
        # Unpacking takes each action from the engine's legal ones.
        end = reduce(partial(after, entry.deal), entry.solution(), opening(entry.deal))
        assert is_won(variant, end.board), f"deal {number}"


@each_game
def test_the_catalogue_is_as_released(variant):
    text = "".join(f"{line}\n" for line in catalogue_lines(variant))
    assert sha256(text.encode()).hexdigest() == DIGESTS[variant.id]


@pytest.mark.parametrize(("name", "number"), BOARDS)
def test_a_number_gives_the_same_deal_and_reshuffle_as_ever(name, number):
    entry = numbered(VARIANTS[name], number)
    line = entry.solution()
    positions = positions_along(entry.deal, line[: line.index(RESHUFFLE) + 1])
    boards = [board_text(position.board).split() for position in (positions[0], positions[-1])]
    assert boards == [text.split() for text in BOARDS[name, number]]


@each_game
def test_a_sample_of_deals_have_the_grades_that_their_numbers_say(variant):
    for number in range(1, variant.deals, variant.deals // 20 * 3 + 1):
        assert grade(variant, weak_wins(numbered(variant, number).deal)) == difficulty_of(number)


def test_the_generator_goes_on_where_it_stopped(tmp_path):
    at_once, in_two = tmp_path / "at-once.txt", tmp_path / "in-two.txt"
    extend(MINI, at_once, 7)
    extend(MINI, in_two, 2)
    extend(MINI, in_two, 7)
    assert in_two.read_text() == at_once.read_text()
    assert len(in_two.read_text().splitlines()) == 7
