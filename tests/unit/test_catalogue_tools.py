"""From sentences in the source to .po files, and from those to what the page is sent."""

from gettext import GNUTranslations
from io import BytesIO

import pytest

from gaps.cli.site import catalogues
from gaps.cli.site.marked_text import with_marks
from gaps.cli.site.substitution import BuildError

SOURCE = """
# Translators: a button.
DEAL = phrase_in("verb", "Deal")
MOVES = plural("{count} move", "{count} moves")
WON = phrase(
    "You won "
    "{game}."
)

def phrase(english): ...
def plural(one, other): ...
"""
TWO_FORMS = """
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n > 1);"

msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "jogada"
msgstr[1] "jogadas"
"""


@pytest.fixture
def source(tmp_path, monkeypatch):
    (tmp_path / "web/panels").mkdir(parents=True)
    (tmp_path / "words.py").write_text(SOURCE)
    (tmp_path / "index.html").write_text('<!-- [[No]] --><p title="[[Cards]]">[[Win &amp; go]]</p>')
    (tmp_path / "web/panels/rules.html").write_text("<p>[[Cards]]</p>")
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path / "locales")
    return tmp_path


def update(source):
    catalogues.update(catalogues.extracted(source, source))
    return {path.stem: path.read_text("utf-8") for path in (source / "locales").iterdir()}


def test_every_kind_of_sentence_is_extracted(source):
    found = {message.id: message for message in catalogues.extracted(source, source) if message.id}
    moves = ("{count} move", "{count} moves")
    assert list(found) == ["Deal", moves, "You won {game}.", "Cards", "Win &amp; go"]
    assert (found["Deal"].context, found["Deal"].auto_comments) == ("verb", ["a button."])
    assert [file for file, _ in found["Cards"].locations] == ["index.html", "web/panels/rules.html"]


def test_the_real_source_has_sentences_from_python_and_from_the_page():
    english = {message.id for message in catalogues.extracted()}
    assert {"Only Addiction has puzzles.", "The game cannot start"} <= english


def test_an_update_keeps_translations_drops_the_obsolete_and_guesses_nothing(source):
    first = update(source)
    assert set(first) == set(catalogues.LANGUAGES)
    assert "nplurals=3" in first["ru"]
    assert "Language: pt_BR" in first["pt-BR"]
    assert "#: words.py\n" in first["de"]
    assert "Date" not in first["de"]
    assert update(source) == first

    polish = first["pl"]
    for english, text in [("Win &amp; go", "Wygraj &amp; idź"), ("You won {game}.", "Stare")]:
        polish = polish.replace(f'"{english}"\nmsgstr ""', f'"{english}"\nmsgstr "{text}"')
    for form, text in enumerate(["ruch", "ruchy", "ruchów"]):
        polish = polish.replace(f'msgstr[{form}] ""', f'msgstr[{form}] "{text}"')
    (source / "locales/pl.po").write_text(polish, "utf-8")
    assert update(source)["pl"] == polish
    (source / "words.py").write_text(SOURCE.replace("You won", "You have won"))
    polish = update(source)["pl"]
    assert "Stare" not in polish
    assert "fuzzy" not in polish

    words = GNUTranslations(BytesIO(catalogues.compiled()["pl.mo"]))
    assert words.ngettext("{count} move", "{count} moves", 25) == "ruchów"
    table = catalogues.translations(["Cards", "Win &amp; go"])
    assert (table["en"], table["pl"]) == (["Cards", "Win & go"], ["", "Wygraj & idź"])


def test_a_file_keeps_its_own_rule_for_plurals(source):
    """Babel's has a form for millions, which would take the place of the second."""
    (source / "locales").mkdir()
    (source / "locales/pt-BR.po").write_text(TWO_FORMS)
    assert "nplurals=2; plural=(n > 1);" in update(source)["pt-BR"]
    words = GNUTranslations(BytesIO(catalogues.compiled()["pt-BR.mo"]))
    said = [words.ngettext("{count} move", "{count} moves", count) for count in (0, 1, 2)]
    assert said == ["jogada", "jogada", "jogadas"]


def test_marks_become_english_with_their_places():
    page, sentences = with_marks(
        '<title>[[Game]]</title><nav aria-label="[[Game]]" title="[[A > B]]"><svg/>[[Undo]]</nav>'
    )
    assert sentences == ["Game", "A > B", "Undo"]
    assert page == (
        '<title data-words=":0">Game</title>'
        '<nav data-words="aria-label:0 title:1" aria-label="Game" title="A > B">'
        '<svg/><span data-words=":2">Undo</span></nav>'
    )


@pytest.mark.parametrize("html", ["[[A <b>tag</b>]]", "<p>[[Open</p>", '<p title="a [[part]]">'])
def test_a_mark_that_cannot_be_translated_fails_the_build(html):
    with pytest.raises(BuildError):
        with_marks(html)
