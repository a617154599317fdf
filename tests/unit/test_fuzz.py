"""Each reader, given a mangled sample, returns a value that round-trips or a clear error."""

import json
import os
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from gaps.app import share
from gaps.app.address import address_of, read_address
from gaps.app.backup import export_text, merge, read_backup
from gaps.app.leaderboard import standings
from gaps.app.spreadsheet import history_csv
from gaps.app.statistics import summarise, winning_times
from gaps.cli.deal_files import numbered
from gaps.engine.deals import seeded_deal, typed_deal
from gaps.engine.errors import InputError
from gaps.engine.notation import board_text
from gaps.engine.reader import read_board
from gaps.engine.variants import VARIANTS
from tests.support import ADDICTION, DATA, MemoryStorage, new_tab

fuzz = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", "150")))

BOARD = seeded_deal(ADDICTION, 5).board
EXPORT = json.loads((DATA / "export-v1.json").read_bytes())
del EXPORT["players"][0]["results"][3:]
STORED = json.loads((DATA / "storage-v1.json").read_bytes())

scraps = st.text(max_size=4) | st.text("0123456789AJQKTCDHS -.,;/\t\n&=%♥@*", max_size=4)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 9) | st.floats() | scraps,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(scraps, inner, max_size=2),
    max_leaves=3,
)


@st.composite
def mangled(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(scraps) + text[start + draw(st.integers(0, 4)) :]
    return text


@st.composite
def with_one_part_replaced(draw, value):
    if isinstance(value, dict | list) and value and draw(st.integers(0, 9)):
        key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        value = value.copy()
        value[key] = draw(with_one_part_replaced(value[key]))
        return value
    return draw(mangled(value) | values if isinstance(value, str) else values)


def use_everything(storage):
    session = new_tab(storage)
    session.resume()
    players = session.players.everyone()
    for player in players:
        summarise(player.ledger.results())
        winning_times(player.ledger.results())
    standings(players, share.friends_wins(session.vault), "mini", 0)
    history_csv(players)
    return export_text(session.vault, session.players).encode()


@fuzz
@given(mangled(board_text(BOARD)) | st.text(), st.sampled_from([ADDICTION, *VARIANTS.values()]))
def test_boards(text, variant):
    try:
        board = read_board(variant, text)
    except InputError as error:
        assert len(str(error)) < 400
    else:
        assert sorted(board) == [0] * 4 + variant.deck
        assert read_board(variant, board_text(board)) == board


@fuzz
@given(mangled(address_of(typed_deal(ADDICTION, BOARD, 2))) | mangled("?variant=mini&deal=12"))
def test_addresses(query):
    with suppress(InputError):
        request = read_address(query)
        if request and request.typed:
            assert read_address(address_of(request.typed)) == request
        elif request:
            assert 0 <= request.number <= request.variant.deals


@fuzz
@given(mangled(EXPORT["friends"][0].removeprefix(share.MARKER).rpartition(".")[0]))
def test_links_whose_checksum_was_mended(body):
    with suppress(InputError):
        win = share.read_fragment(f"{share.MARKER}{body}.{share._check(body)}")
        assert share.read_fragment(share.fragment_of(win)) == win
        share.verify(win, numbered(VARIANTS[win.result.variant], win.result.number).deal)


@fuzz
@given(st.data())
def test_saves(data):
    key = data.draw(st.sampled_from(sorted(STORED)))
    damage = mangled(STORED[key])
    if STORED[key][0] in "[{":
        damage |= with_one_part_replaced(json.loads(STORED[key])).map(json.dumps)
    storage = MemoryStorage(STORED | {key: data.draw(damage)})
    assert len(read_backup(use_everything(storage)).players) == 2


@fuzz
@given(with_one_part_replaced(EXPORT))
def test_imports(record):
    storage = MemoryStorage()
    session = new_tab(storage)
    try:
        backup = read_backup(json.dumps(record).encode())
    except InputError:
        return
    merge(session.vault, session.players, backup)
    assert not any(merge(session.vault, session.players, backup))
    assert not any(merge(session.vault, session.players, read_backup(use_everything(storage))))
