"""Solve any board. Tapped cards are typed into the same text that a paste would fill."""

from gaps.app.address import address_of
from gaps.engine.deals import typed_deal
from gaps.engine.notation import CARD_NAMES, card_words
from gaps.engine.reader import LONGEST_BOARD_TEXT, read_board
from gaps.engine.variants import ROWS, VARIANTS, Variant
from gaps.web import dealing
from gaps.web.dom import Element
from gaps.web.faces import index
from gaps.web.markup import fill, joined, options
from gaps.web.page import Page
from gaps.web.panels.parts import GAME_NAMES
from js import history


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
    words = page.dialog.value("board")[:LONGEST_BOARD_TEXT].upper().split()
    for button in page.dialog.find(".palette").children:
        button.ariaDisabled = "true" if button.value in words else "false"
    row, column = divmod(len(words), _variant(page).width)
    place = f"Next: row {row + 1}, place {column + 1}" if row < ROWS else "All four rows are in"
    page.dialog.find("#next-place").textContent = place


def add(page: Page, button: Element) -> None:
    if button.ariaDisabled != "true":
        _write(page, [*page.dialog.value("board").split(), button.value])


def take_back(page: Page, _: Element) -> None:
    _write(page, page.dialog.value("board").split()[:-1])


def play(page: Page, _: Element) -> None:
    variant = _variant(page)
    board = read_board(variant, page.dialog.value("board"))
    deal = typed_deal(variant, board, int(page.dialog.value("reshuffles")))
    dealing.visit(page, deal)
    history.replaceState(None, "", address_of(deal))


def _variant(page: Page) -> Variant:
    return VARIANTS[page.dialog.value("variant")]


def _write(page: Page, words: list[str]) -> None:
    width = _variant(page).width
    rows = (" ".join(words[start : start + width]) for start in range(0, len(words), width))
    page.dialog.find("textarea").value = "\n".join(rows)
    typed(page, None)
