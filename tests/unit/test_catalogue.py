from functools import partial, reduce
from hashlib import sha256
from random import Random

import pytest

from gaps.cli.deal_files import catalogue_lines, entries, numbered
from gaps.cli.training.generate import extend
from gaps.cli.training.grading import grade, weak_wins
from gaps.coach.people import careful
from gaps.engine.board import is_won, locked_count
from gaps.engine.catalogue import difficulty_of, file_stem, series_length
from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE
from gaps.engine.notation import board_text
from gaps.engine.position import RESHUFFLE, after, opening, positions_along
from gaps.engine.variants import DEFAULT_VARIANT, VARIANTS
from tests.support import FIRST_SIX, MINI

each_game = pytest.mark.parametrize("variant", FIRST_SIX.values(), ids=FIRST_SIX)
FILES = {
    file_stem(variant, series): (variant, series)
    for series in (NUMBERED, GENTLE, PUZZLE)
    for variant in VARIANTS.values()
    if series_length(variant, series)
}
each_file = pytest.mark.parametrize(("variant", "series"), FILES.values(), ids=FILES)

# A released number never changes its deal or its par, so these never change.
DIGESTS = {
    "addiction": "ce1c9b6ca2e9d2325dd8513c408719e6c41458e99e0b1beac60c86104b835d0e",
    "gaps": "9505cb0bafda0b94f4f0259d88aebffc2edac49eda56c7f450ed1c0b16085b33",
    "montana": "0bff9506bbe1f1efce51fe2f8ac7172234ae11b110d02213a0ff16d7731b51c0",
    "spaces": "d5cc840c3a25ed925b3f7a431a6b18eda07eb80ee6f2bd38a5a69f53180b3fb8",
    "blue-moon": "b5b86b2b1cdbe50f4a811fa1c8d6a2774d57b0653b3777ab5af2c00e56d521bc",
    "mini": "53522404b0f8a8c7d9b9ab61ab3f88afa074f6e5b6c9b589c3858b03461d704a",
    "addiction-gentle": "8d4511ecc8609ef4f90e82ea0b28bb71f22fdf2948086fd5332173af5a022956",
    "addiction-puzzles": "77b2f2d5f20bb7ea5d5478d0c162c6a5ff0317451103afa61d533af681eed737",
    "blue-moon-gentle": "489b9a8922460e78fe773d4b80a4b3890b32c6b9c142c8a85870fe4b864d2aa5",
    "gaps-gentle": "f35ed1063dd69dc9425a36f81f1b875e61dbcd36fe54641fe92ce8b2490567a8",
    "mini-gentle": "f37a481cf82c0d9ebeff0dfc7aa553d4fea6b7b4e98d559aef895d95b99316f2",
    "montana-gentle": "77257e849a672118465ed11dccffbcffd50805df9c8add821232691e462a4f3e",
    "spaces-gentle": "ea60508adc2e17ea360293386d40185f0ebade8cae837f5e519b9747661c9f95",
    "red-moon": "898defcd7ffdf217f06e835c76a39f91ee045a4769e06e01dd4133d4f9c85e25",
    "station": "9a7daa7bdd8911cdfb4e228d640d37dd99978f5d89d8f7f9b68997bdab0cb2aa",
    "paganini": "e958ca3cdb232778c293d4d0588daa8a98969cb2f4b670e8761f27adbcb114c3",
    "house-of-commons": "642e36c97583f84c511df8529078958311d29c5d1419d884c9f81e5faf9f9fa6",
    "pretzel": "585f7432f8c782fe36ae63482e0a1e2fbbed3316551c4953708e59b6a1d820f4",
    "free-parking": "8165df38469ea2cfc6445d32f0569f4d800d71f7c708a4a5f4caae001cf9de39",
    "galary": "50e276a9657c11c2a1e7e28ce0509dbd8ad75eee7a21ec090e6e83a313a7934a",
    "jungle": "c28d25afa36b7c5300439f7afd759ddbebf8f7aeb20ee3b77b441220266629b3",
    "spaces-and-aces": "b037e24949e0894c8e2bdfd61384fa12504ebd93e94c93c72aa109fe391bcfc0",
    "double-montana": "c7fb87b787eb08aa9dc9a686ff957e3a3f923c698e279939b30ac62e157a5dec",
    "double-blue-moon": "ae576263193811c56c2e3fcb2cc47260b07a0434a081a8b02499270f2a71a67d",
    "double-red-moon": "50fd3d88860fed093b9cd278d6dc8922f626ecca9931c286e6db43481c3e676a",
    "paganini-ii": "a9e5de751f2126ff0b3b171ceed848389db06f662324b32d139ef036cef22115",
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


@each_file
def test_every_deal_is_won_by_its_line_in_par(variant, series):
    all_entries = entries(variant, series)
    assert len(all_entries) == series_length(variant, series)
    assert len({entry.deal.seed for entry in all_entries}) == len(all_entries)
    for entry in all_entries:
        # Unpacking takes each action from the engine's legal ones.
        line = entry.solution()
        end = reduce(partial(after, entry.deal), line, opening(entry.deal))
        assert is_won(variant, end.board) and not end.extras, entry.deal.id.text
        assert entry.stated_par == (len(line) if series else 0), entry.deal.id.text


@each_file
def test_the_catalogue_is_as_released(variant, series):
    text = "".join(f"{line}\n" for line in catalogue_lines(variant, series))
    assert sha256(text.encode()).hexdigest() == DIGESTS[file_stem(variant, series)]


@pytest.mark.parametrize(("name", "number"), BOARDS)
def test_a_number_gives_the_same_deal_and_reshuffle_as_ever(name, number):
    entry = numbered(VARIANTS[name], number)
    line = entry.solution()
    positions = positions_along(entry.deal, line[: line.index(RESHUFFLE) + 1])
    boards = [
        board_text(entry.deal.variant, position.board).split()
        for position in (positions[0], positions[-1])
    ]
    assert boards == [text.split() for text in BOARDS[name, number]]


@each_game
def test_a_sample_of_deals_have_the_grades_that_their_numbers_say(variant):
    for number in range(1, variant.deals, variant.deals // 20 * 3 + 1):
        assert grade(variant, weak_wins(numbered(variant, number).deal)) == difficulty_of(number)


@pytest.mark.parametrize(
    ("variant", "series"), [(MINI, NUMBERED), (MINI, GENTLE), (DEFAULT_VARIANT, PUZZLE)]
)
def test_the_generator_goes_on_where_it_stopped(tmp_path, variant, series):
    at_once, in_two = tmp_path / "at-once.txt", tmp_path / "in-two.txt"
    extend(variant, series, at_once, 4)
    extend(variant, series, in_two, 2)
    extend(variant, series, in_two, 4)
    assert in_two.read_text() == at_once.read_text()
    assert len(set(in_two.read_text().splitlines())) == 4


@pytest.mark.parametrize("name", [name for name in VARIANTS if name not in FIRST_SIX])
def test_the_careful_player_gets_furthest_on_easy_deals_and_least_far_on_hard_ones(name):
    variant, rng = VARIANTS[name], Random(1)
    ends = [careful(variant, entry.deal.board, rng) for entry in entries(variant)[:240]]
    easy, medium, hard = (sum(locked_count(variant, end) for end in ends[n::3]) for n in range(3))
    assert easy > medium > hard


@pytest.mark.parametrize("name", ["paganini", "pretzel", "jungle"])
def test_heats_give_the_deals_of_the_catalogue(tmp_path, name):
    extend(VARIANTS[name], NUMBERED, path := tmp_path / "deals.txt", 4)
    assert path.read_text().splitlines() == catalogue_lines(VARIANTS[name])[:4]
