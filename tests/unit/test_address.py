import pytest

from gaps.app.games.address import address_of, read_address
from gaps.engine.deals import seeded_deal, typed_deal
from gaps.engine.variants import VARIANTS
from tests.support import ADDICTION, MINI, refused

TYPED = typed_deal(ADDICTION, seeded_deal(ADDICTION, 5).board, 1)


def test_an_address_names_a_board_a_deal_or_nothing():
    assert read_address(address_of(TYPED)).typed == TYPED
    assert read_address("?variant=Blue+Moon&deal=7").ours == (VARIANTS["blue-moon"], "", 7)
    assert read_address("?variant=mini&deal=G12").ours == (MINI, "g", 12)
    assert read_address("?deal=p12").ours == (ADDICTION, "p", 12)
    assert read_address("?fbclid=abc") is None


@pytest.mark.parametrize(
    "tail", [".", ")", ").", "!", "%3E", "&amp;", "&utm_source=x", "?utm=x", "%22"]
)
@pytest.mark.parametrize("ampersand", ["&", "&amp;", "&amp%3B", "&amp;amp;"])
def test_a_link_from_a_chat_or_a_mail_opens_the_same_deal(ampersand, tail):
    assert read_address(f"?variant=mini{ampersand}deal=12{tail}").ours == (MINI, "", 12)
    assert read_address(f"?deal=12{ampersand}variant=mini{tail}").ours == (MINI, "", 12)
    assert read_address(address_of(TYPED).replace("&", ampersand) + tail).typed == TYPED


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("?variant=poker", "no game called “poker”"),
        ("?deal=1&deal=2", "twice"),
        ("?deal=1&board=x", "both"),
        ("?deal=1.5", "numbered 1 to 10,000"),
        ("?variant=mini&deal=g501", "numbered 1 to 500"),
        ("?variant=mini&deal=p1", "Only Addiction has puzzles"),
        ("?variant=montana&reshuffles=3&board=x", "0 to 2 reshuffles"),
        ("?board=" + "x" * 40_000, "too long"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_address_names_its_fault(query, message):
    with refused(message):
        read_address(query)
