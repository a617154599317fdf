"""A board, or a part of one, drawn small in a dialog."""

from collections.abc import Mapping, Sequence

from gaps.engine.cards import GAP, Card, suit_of
from gaps.engine.notation import SUIT_LETTERS
from gaps.web.markup import Markup, Pen, fragments_beside, joined
from gaps.web.view.faces import index

HTML = fragments_beside(__name__)


def small_board(
    pen: Pen, rows: Sequence[Sequence[Card]], width: int, marks: Mapping[tuple[int, int], str]
) -> Markup:
    """A row may stop short. `marks` holds class names, by row and column."""
    cells = joined(
        _cell(pen, cards[column] if column < len(cards) else None, marks.get((row, column), ""))
        for row, cards in enumerate(rows)
        for column in range(width)
    )
    return pen.fill(HTML["board"], columns=width, rows=len(rows), cells=cells)


def _cell(pen: Pen, card: Card | None, mark: str) -> Markup:
    if not card:
        return pen.fill(HTML["gap" if card == GAP else "unknown"], mark=mark)
    suit = SUIT_LETTERS[suit_of(card)]
    return pen.fill(HTML["card"], suit=suit, mark=mark, index=index(pen, card))
