"""Every sentence is in every catalogue, with its slots, and no text goes round them."""

import random
import re
from gettext import GNUTranslations, NullTranslations
from html.parser import HTMLParser
from io import BytesIO
from string import Formatter
from typing import get_args

import pytest

from gaps.app import actions
from gaps.app.panels.contents import Panel
from gaps.app.view import PlaybackBar, PracticeBar
from gaps.cli.site import catalogues
from gaps.cli.site.sources import PACKAGE, ROOT
from gaps.engine.notation import RANK_NAMES
from gaps.engine.variants import VARIANTS
from gaps.text.language import CARD_LETTERS, LANGUAGES, Language, PlainFormats
from gaps.text.phrases import CardSign, Phrase
from gaps.text.record_words import MOVES
from gaps.web.input.buttons import BUTTONS
from gaps.web.markup import TO_TRANSLATE, Pen
from gaps.web.panels.sheets import sheet_of
from gaps.web.view import bar_markup
from gaps.web.view.board_markup import BoardMarkup
from gaps.web.view.review_view import review_frame, review_parts
from tests.headless import Phone
from tests.support import DATA
from tests.wandering import Wanderer

SOURCE = {(message.id, message.context) for message in catalogues.extracted() if message.id}
READ_ALOUD = ("aria-label", "placeholder", "title", "alt")
# The games' names, the keys' caps, and what the tests' players are called.
GAME_NAMES = [name for game in VARIANTS.values() for name in (game.name, *game.other_names)]
NEVER_TRANSLATED = set(re.findall("[A-Za-z]+", " ".join(GAME_NAMES)))
NEVER_TRANSLATED |= {"Solitaire", "Tab", "Home", "End", "Enter", "Esc", "Ann", "Bo", "Cy", "Zo"}

each_language = pytest.mark.parametrize("code", catalogues.LANGUAGES)


def slots(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def language_of(code, **options):
    data = catalogues.compiled()[f"{code}.mo"]
    return Language(code, GNUTranslations(BytesIO(data)), **options)


@each_language
def test_a_catalogue_has_every_sentence_with_the_right_slots_and_forms(code):
    catalogue = catalogues.read_catalogue(code)
    messages = [message for message in catalogue if message.id]
    assert {(message.id, message.context) for message in messages} == SOURCE, "run `make words`"
    for message in messages:
        english = message.id[-1] if message.pluralizable else message.id
        forms = message.string if message.pluralizable else [message.string]
        assert len(forms) == (catalogue.num_plurals if message.pluralizable else 1), english
        assert all(forms) and not message.fuzzy, english
        assert all(slots(form) == slots(english) for form in forms), english


@each_language
def test_each_letter_on_a_card_has_its_drawing(code):
    drawn = re.findall('id="rank-([^"]*)"', (ROOT / "img/symbols.svg").read_text("utf-8"))
    ranks = language_of(code).ranks[1:]
    assert len(set(ranks)) == 13 and set(ranks) <= set(drawn)


def test_court_cards_have_local_letters_unless_the_player_would_rather_not():
    queen = CardSign(0x2C)
    assert [language_of(code).say(queen) for code in ("de", "fr", "ru")] == ["D♥", "D♥", "Д♥"]
    assert language_of("de", local_letters=False).ranks == RANK_NAMES


def test_plurals_take_the_language_s_own_forms():
    say = language_of("ru").say
    assert [say(MOVES(count=n)) for n in (1, 3, 11, 21)] == [
        "1 ход",
        "3 хода",
        "11 ходов",
        "21 ход",
    ]


class Reader(HTMLParser):
    """All that a player sees or hears of some markup."""

    def __init__(self, markup):
        super().__init__()
        self.text, self._is_kept = [], False
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self._is_kept = found.get("translate") == "no" or tag in ("title", "textarea")
        if not self._is_kept:
            self.text += [found[name] for name in READ_ALOUD if name in found]

    def handle_data(self, data):
        if not self._is_kept:
            self.text.append(data)


def english_in(markup):
    words = re.findall("[A-Za-z]{2,}", " ".join(Reader(markup).text))
    return set(words) - NEVER_TRANSLATED


@pytest.mark.parametrize(
    "path", [ROOT / "index.html", *PACKAGE.glob("web/**/*.html")], ids=lambda p: p.name
)
def test_no_word_in_a_fragment_goes_round_the_catalogue(path):
    markup = re.sub("<noscript>.*</noscript>", "", path.read_text("utf-8"), flags=re.S)
    assert english_in(re.sub(r"\{\w+\}", "", TO_TRANSLATE.sub("", markup))) == set()


class Pseudo(NullTranslations):
    """A language with no Latin letter, which has only the sentences that the catalogues have."""

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, one, other, count):
        return self.pgettext(None, (one, other))

    def pgettext(self, context, message):
        english = message if isinstance(message, str) else message[1]
        if (message, context) not in SOURCE or english == CARD_LETTERS.english:
            return english
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "ж", english)


class PseudoFormats(PlainFormats):
    def listing(self, items, kind):
        return ", ".join(items)


PSEUDO = Pen(Language("xx", Pseudo(), PseudoFormats()))


def drawn(view):
    message = view.message
    said = [*view.heading[:2], view.aside, view.problem, view.spoken and view.spoken.text]
    said += [message.heading, message.text, *(o.label for o in message.offers)] if message else []
    markup = [
        *map(PSEUDO.rich, said),
        BoardMarkup(PSEUDO).cells(view.cells, len(view.cells) // view.rows, 0),
    ]
    if isinstance(view.bar, PlaybackBar):
        markup.append(bar_markup.playback_bar(PSEUDO, view.bar))
    if isinstance(view.bar, PracticeBar):
        markup.append(bar_markup.practice_bar(PSEUDO, view.bar))
    if view.graph:
        markup += [review_frame(PSEUDO), *review_parts(PSEUDO, view.graph).values()]
    if view.panel is not None:
        sheet = sheet_of(PSEUDO, view.panel)
        markup += [sheet.markup(PSEUDO), *sheet.parts.values()]
    return " ".join(markup)


def test_a_sentence_that_is_not_in_the_catalogue_is_noticed():
    assert english_in(PSEUDO.rich(Phrase("Glued {on}")(on=MOVES(count=2)))) == {"Glued"}


def test_in_a_pseudo_language_no_english_is_left_on_any_screen():
    rng, panels = random.Random(1), set()

    def look(tab):
        assert english_in(drawn(tab.view)) == set()
        panels.add(type(tab.view.panel))
        return tab

    friend = Phone().open("?variant=mini&deal=5").win_by_hints().wait()
    message = look(friend).share("Cy")
    tab = look(Phone().open("?variant=mini").do(actions.Reshuffle()))
    look(tab.do(actions.ShowPaste(), actions.AddLinks(message + " #win=2.x")))
    [cy] = tab.phone.device.friends.everyone()
    look(tab.do(actions.ShowFriend(cy.id)))
    look(tab.do(actions.ShowGames()))
    look(tab.do(actions.ResetRecords()))
    look(tab.do(actions.ShowData()))
    look(tab.import_file((DATA / "export-v1.json").read_bytes()))
    look(friend.do(actions.Share(friend.view.game_id)))
    for action in BUTTONS.values():
        look(tab.do(actions.Close(), action))
    wanderer = Wanderer(rng, [message])
    for _ in range(600):
        wanderer.step(tab)
        look(tab)
    assert set(get_args(Panel)) - panels == set()


def test_every_language_that_is_offered_has_a_catalogue():
    assert {f"{code}.mo" for code in LANGUAGES} - {"en.mo"} == set(catalogues.compiled())
