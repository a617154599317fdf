"""Solve any board. Tapped cards are typed into the same text that a paste would fill."""

from gaps.app.address import address_of
from gaps.engine.deals import typed_deal
from gaps.engine.notation import CARD_NAMES, CARDS_BY_NAME, card_words
from gaps.engine.reader import cards_in, read_board
from gaps.engine.variants import ROWS, VARIANTS, Variant
from gaps.web import dealing
from gaps.web.dom import Element
from gaps.web.faces import index
from gaps.web.markup import fill, joined, options
from gaps.web.page import Page
from gaps.web.panels.parts import GAME_NAMES
from js import history

SEPARATORS = " \t\n,;/"


def show(page: Page, source: Element) -> None:
    games = options(GAME_NAMES, page.session.game.variant.id)
    page.dialog.show("Solve any board", fill("any_board.panel", games=games))
    change_game(page, source)


def change_game(page: Page, source: Element) -> None:
    variant = _variant(page)
    counts = {str(count): str(count) for count in range(variant.reshuffles + 1)}
    page.dialog.update("reshuffles-left", options(counts, str(variant.reshuffles)))
    cards = joined(
        fill("any_board.card", name=name, suit=name[-1], label=card_words(card), index=index(card))
        for card in variant.deck
        for name in [CARD_NAMES[card]]
    )
    page.dialog.update("palette", fill("any_board.palette", ranks=variant.full_run, cards=cards))
    typed(page, source)


def typed(page: Page, _: Element) -> None:
    cards = cards_in(page.dialog.value("board"))
    for button in page.dialog.find(".palette").children:
        button.ariaDisabled = "true" if CARDS_BY_NAME[button.value] in cards else "false"
    row, column = divmod(len(cards), _variant(page).width)
    place = f"Next: row {row + 1}, place {column + 1}" if row < ROWS else "All four rows are in"
    latest = " ".join(CARD_NAMES[card] for card in cards[-3:])
    page.dialog.find("#next-place").textContent = f"{latest} · {place}" if cards else place


def add(page: Page, button: Element) -> None:
    if button.ariaDisabled != "true":
        text = page.dialog.value("board").rstrip()
        row_is_full = len(cards_in(text)) % _variant(page).width == 0
        _write(page, text + ("" if not text else "\n" if row_is_full else " ") + button.value)


def take_back(page: Page, _: Element) -> None:
    text = page.dialog.value("board").rstrip(SEPARATORS)
    _write(page, text[: max(0, *map(text.rfind, SEPARATORS))])


def play(page: Page, _: Element) -> None:
    variant = _variant(page)
    board = read_board(variant, page.dialog.value("board"))
    deal = typed_deal(variant, board, int(page.dialog.value("reshuffles")))
    dealing.visit(page, deal)
    history.replaceState(None, "", address_of(deal))


def _variant(page: Page) -> Variant:
    return VARIANTS[page.dialog.value("variant")]


def _write(page: Page, text: str) -> None:
    page.dialog.find("textarea").value = text
    typed(page, None)
