"""Each reader, given a mangled sample, returns a value that round-trips or a clear refusal."""

import json
import os

from hypothesis import given, settings
from hypothesis import strategies as st

from gaps.app import actions
from gaps.app.games.address import address_of, read_address
from gaps.engine.deals import seeded_deal, typed_deal
from gaps.engine.errors import InputError
from gaps.engine.rules import HouseRules
from gaps.store import links
from gaps.store.pasted_links import fragments_in
from gaps.text.faults import explain
from gaps.text.language import english
from tests.headless import Phone
from tests.records import read_export
from tests.support import ADDICTION, DATA, MINI

fuzz = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", "150")))

TYPED = typed_deal(ADDICTION, seeded_deal(ADDICTION, 5).board, 2)
EXPORTS = [json.loads((DATA / f"export-v{n}.json").read_bytes()) for n in (1, 2, 3)]
STORES = [json.loads((DATA / f"storage-v{n}.json").read_bytes()) for n in (1, 2, 3)]
for export in EXPORTS:
    del (
        export["players"][0]["results"][:-6],
        export["players"][0]["games"][:-6],
        export["friends"][3:],
    )
LINKS = [link for export in EXPORTS for link in export["friends"]]
PANELS = [actions.ShowStatistics("all"), actions.ShowDaily(), actions.ShowNewGame()]
PANELS += [
    actions.ShowPuzzles(),
    *(actions.ShowLeaderboard(tab, "mini") for tab in ("best", "week")),
]

scraps = st.text(max_size=4) | st.text("0123456789AJQKTCDHS -.,;/\t\n&=%♥@*", max_size=4)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 9) | st.floats() | scraps,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(scraps, inner, max_size=2),
    max_leaves=3,
)


@st.composite
def mangled(draw, text):
    for _ in range(draw(st.integers(0, 3))):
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
    return draw(mangled(value) | values if isinstance(value, str) else values | st.just(value))


def takes_some_and_refuses_some(strategy, check):
    """So a reader that refuses everything fails, and so does one that refuses nothing."""
    taken = set()

    @fuzz
    @given(strategy)
    def attempt(sample):
        try:
            check(sample)
        except InputError as error:
            assert 10 < len(english(explain(error))) < 400
            taken.add(False)
        else:
            taken.add(True)

    attempt()
    assert taken == {True, False}


def use_everything(tab):
    assert all(tab.do(action).dialog for action in PANELS)
    tab.do(actions.Export(spreadsheet=True), actions.Close(), actions.Hint())
    return tab.export()


def test_addresses():
    def check(query):
        request = read_address(query)
        if query == address_of(TYPED) or query == "?variant=mini&deal=g12":
            plain = HouseRules()
            assert request in [
                (ADDICTION, plain, None, TYPED),
                (MINI, plain, (MINI, "g", 12), None),
            ]
        elif request and request.typed:
            assert read_address(address_of(request.typed)) == request

    takes_some_and_refuses_some(
        mangled(address_of(TYPED)) | mangled("?variant=mini&deal=g12"), check
    )


def test_links_whose_checksum_was_mended():
    def check(body):
        link = f"{links.MARKER}{body}.{links.checksum(body)}"
        shared = links.read_fragment(link)
        assert links.read_fragment(links.fragment_of(shared)) == shared
        assert Phone().open().do(actions.OpenLink(link)).said

    bodies = [link.removeprefix(links.MARKER).rpartition(".")[0] for link in LINKS]
    takes_some_and_refuses_some(st.sampled_from(bodies).flatmap(mangled), check)


@fuzz
@given(st.lists(scraps | st.sampled_from(LINKS).flatmap(mangled)), st.sampled_from(LINKS))
def test_a_whole_link_is_found_in_any_chat(chatter, link):
    assert link in fragments_in(" ".join([*chatter, link, *chatter]))


@fuzz
@given(st.sampled_from(STORES), st.data())
def test_one_damaged_value_never_takes_another_player_s_records_with_it(stored, data):
    key = data.draw(st.sampled_from(sorted(stored)))
    damage = mangled(stored[key])
    if stored[key][0] in "[{":
        damage |= with_one_part_replaced(json.loads(stored[key])).map(json.dumps)
    tab = Phone(stored | {key: data.draw(damage)}).open()
    whole = Phone(stored).device.players.everyone()
    found = {copy.id: copy.rows for copy in read_export(use_everything(tab)).players}
    assert all(set(found[p.id]) >= set(p.log.rows()) for p in whole if f":{p.id}:" not in key)


def test_imports():
    def check(record):
        data = json.dumps(record).encode()
        read_export(data)
        tab = Phone().open().import_file(data)
        if not tab.problem:
            assert "here already" in tab.import_file(use_everything(tab)).dialog

    takes_some_and_refuses_some(st.sampled_from(EXPORTS).flatmap(with_one_part_replaced), check)
