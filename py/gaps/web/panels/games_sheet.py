"""More games: the family in its groups, each game with a picture that its own rules draw."""

from collections.abc import Iterable
from dataclasses import replace

from gaps.app import actions
from gaps.app.board.cell_views import CellView
from gaps.app.games.family import group_of, share_won
from gaps.app.panels.contents import GamesPanel
from gaps.engine.board import Board, Cell, gap_cells, locked_cells
from gaps.engine.cards import GAP, SUITS, make_card
from gaps.engine.deals import reshuffled, seeded_deal
from gaps.engine.rules import Variant
from gaps.text import game_words
from gaps.text.phrases import Listing, passage
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined
from gaps.web.panels.sheet import Sheet
from gaps.web.view.faces import scrap

HTML = fragments_beside(__name__)
PICTURED_SEED = 3
PICTURED_RUNS = (3, 1, 4, 2)
PITCH, TALL_PITCH = 5, 7  # of the cells in a plan


def games(pen: Pen, panel: GamesPanel) -> Sheet:
    frame = pen.fill(HTML["panel"], change=replace(panel.asked, search=""))
    groups = []
    for group, name in game_words.GROUPS.items():
        members = [variant for variant in panel.found if group_of(variant) == group]
        if members:
            listed = joined(_game(pen, variant, panel.asked) for variant in members)
            groups.append(pen.fill(HTML["group"], name=name, games=listed))
    return Sheet(
        pen.fill(HTML["title"]), frame, {"groups": joined(groups) or pen.fill(HTML["none"])}
    )


def _game(pen: Pen, variant: Variant, asked: actions.ShowGames) -> Markup:
    names, share = variant.other_names, share_won(variant)
    also = game_words.ALSO_CALLED(names=Listing(names, "or")) if names else None
    hardness = None if share is None else game_words.hardness(share)
    return pen.fill(
        HTML["game"],
        choose=actions.ShowNewGame(variant.id, asked.level, "", asked.spares, asked.twos),
        current=flag('aria-current="true"', variant.id == asked.variant),
        picture=_plan(pen, variant) if variant.fits == "next" else _what_fits(pen, variant),
        name=variant.name,
        hardness=pen.fill(HTML["hardness"], words=hardness) if hardness else "",
        summary=passage(game_words.SUMMARIES.get(variant.id), also),
    )


def _what_fits(pen: Pen, variant: Variant) -> Markup:
    """A gap between two cards."""
    left, right = make_card(variant.ranks[3], SUITS[2]), make_card(variant.ranks[-3], SUITS[3])
    wants = (*variant.fit_behind[left], *variant.fit_before[right])
    gap = CellView(GAP, "open", wants=wants)
    return scrap(pen, [CellView(left, "idle"), gap, CellView(right, "idle")])


def _plan(pen: Pen, variant: Variant) -> Markup:
    """The whole board from afar."""
    board = _telling_board(variant)
    locked, gaps = locked_cells(variant, board), gap_cells(board)
    return pen.fill(
        HTML["plan"],
        width=variant.width * PITCH + 1,
        height=variant.rows * TALL_PITCH + 1,
        loose=_outlines(variant, set(range(len(board))) - locked - set(gaps)),
        locked=_outlines(variant, locked),
        gaps=_outlines(variant, gaps),
    )


def _telling_board(variant: Variant) -> Board:
    """The opening if that is what differs, or else a reshuffle with some runs begun."""
    deal = seeded_deal(variant, PICTURED_SEED)
    if variant.opening != "shuffled" or not variant.reshuffles:
        return deal.board
    begun = bytearray()
    for row in range(variant.rows):
        cards = variant.deck[row * variant.full_run : (row + 1) * variant.full_run]
        length = PICTURED_RUNS[row % len(PICTURED_RUNS)]
        begun += bytes([*cards[:length], GAP, *cards[length:]])
    return reshuffled(deal, bytes(begun), variant.reshuffles)


def _outlines(variant: Variant, cells: Iterable[Cell]) -> str:
    places = (divmod(cell, variant.width) for cell in sorted(cells))
    return "".join(f"M{column * PITCH} {row * TALL_PITCH}h4v6h-4z" for row, column in places)
