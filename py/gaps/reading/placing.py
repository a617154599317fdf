"""Finds a board's rows among lines of words, and where its unwritten gaps must be."""

from itertools import pairwise

from gaps.engine.cards import GAP, rank_of
from gaps.engine.errors import Fault, InputError, excerpt
from gaps.engine.rules import Variant
from gaps.reading.scanning import TextLine
from gaps.reading.spelling import Word

type RowOfWords = list[Word]

BLANK = Word("", GAP, 0, 0)
ROW_LIKE = 3  # cards in a line
LONGEST_LABEL = 3  # words


def rows_in(variant: Variant, lines: list[TextLine]) -> list[RowOfWords]:
    """As many as the game has, each of its width."""
    rows = _without_prose(variant, [line for line in lines if _may_be_a_row(variant, line)])
    if len(rows) != variant.rows:
        whole = [line for line in rows if 2 * len(line.cards) > len(variant.deck)]
        return _run_on(variant, whole if len(whole) == 1 else _list_among(lines))
    rows = _without_margins(variant, _without_labels(variant, _without_frame(rows)))
    return (
        _by_cells(variant, rows)
        or _by_columns(variant, rows)
        or _behind_an_empty_column(variant, rows)
        or [_row_alone(variant, rows, index) for index in range(variant.rows)]
    )


def _may_be_a_row(variant: Variant, line: TextLine) -> bool:
    """A short row may hold all of the gaps."""
    return len(line.cards) >= min(ROW_LIKE, variant.width - variant.rows)


def _without_prose(variant: Variant, lines: list[TextLine]) -> list[TextLine]:
    """Leaves out titles and notes that name some cards."""
    strays = [len(line.strays) / len(line.places) for line in lines]
    first, last = 0, len(lines) - 1
    while last - first >= variant.rows and (strays[first] or strays[last]):
        if strays[first] >= strays[last]:
            first += 1
        else:
            last -= 1
    return lines[first : last + 1]


def _list_among(lines: list[TextLine]) -> list[TextLine]:
    """From the first line of cards or a single gap to the last, without rules and headings."""
    lines = [line for line in lines if line.cards or len(line.words) == 1]
    plain = [index for index, line in enumerate(lines) if not line.strays]
    return lines[plain[0] : plain[-1] + 1] if plain else []


def _run_on(variant: Variant, lines: list[TextLine]) -> list[RowOfWords]:
    """A board on one line, or with each row over several."""
    width, size = variant.width, variant.rows * variant.width
    places = [word for line in lines for word in line.words]
    if len(lines) == 1 and len(places) < size:
        places = lines[0].places
    row_like = sum(_may_be_a_row(variant, line) for line in lines)
    in_rows = len(lines) > 1 and 2 * row_like > len(lines)
    if len(places) == size and _lines_keep_to_rows(lines, width):
        return [places[start : start + width] for start in range(0, size, width)]
    if in_rows or not lines:
        count = sum(bool(line.cards) for line in lines)
        raise InputError(Fault.WRONG_ROWS, count=count, game=variant, rows=variant.rows)
    raise InputError(
        Fault.WRONG_SIZE, count=len(places), game=variant, rows=variant.rows, width=width
    )


def _lines_keep_to_rows(lines: list[TextLine], width: int) -> bool:
    """A line that crosses the end of a row may as well be a column."""
    column = 0
    for line in lines[:-1]:
        column += len(line.words)
        if column > width and column % width:
            return False
        column %= width
    return True


def _without_frame(rows: list[TextLine]) -> list[TextLine]:
    """The bars at the ends of a table's rows have no cells outside them."""
    if all(row.wall == "|" and not (row.places[0].text or row.places[-1].text) for row in rows):
        return [row.part(1, -1) for row in rows]
    return rows


def _without_labels(variant: Variant, rows: list[TextLine]) -> list[TextLine]:
    """Leaves out what stands at the same end of every row and cannot be part of the board."""
    spare = sum(len(row.words) for row in rows) - variant.rows * variant.width
    for end in (0, -1):
        for _ in range(LONGEST_LABEL):
            column = [row.words[end] for row in rows]
            # A first label of A, or of 0, looks like a gap.
            are_labels = sum(word.card is None for word in column) >= variant.rows - 1
            are_bullets = spare >= variant.rows and len({word.text for word in column}) == 1
            if any(word.card for word in column) or not (are_labels or are_bullets):
                break
            spare -= variant.rows
            rows = [_cut(row, word, end) for row, word in zip(rows, column, strict=True)]
    return rows


def _cut(row: TextLine, label: Word, end: int) -> TextLine:
    index = row.places.index(label)
    return row.part(0, index) if end else row.part(index + 1, None)


def _without_margins(variant: Variant, rows: list[TextLine]) -> list[TextLine]:
    """A spreadsheet adds empty cells at the same end of every row."""
    filled = [[index for index, place in enumerate(row.places) if place.text] for row in rows]
    before = min(min(indexes[0] for indexes in filled), max(map(max, filled)) + 1 - variant.width)
    rows = [row.part(max(0, before), None) for row in rows]
    empty = min(row.places[::-1].index(row.words[-1]) for row in rows)
    after = min(empty, max(len(row.places) for row in rows) - variant.width)
    return [row.part(0, -after) for row in rows] if after > 0 else rows


def _by_cells(variant: Variant, lines: list[TextLine]) -> list[RowOfWords] | None:
    """Each gap is written or is an empty cell."""
    width = variant.width
    if any(place.text for line in lines for place in line.places[width:]):
        return None
    rows = [line.places[:width] for line in lines]
    # Tabs get trimmed from the ends of lines. The first row may have lost one at its start.
    if all(line.wall == "\t" for line in lines) and _gaps_are_blank(variant, rows):
        rows[1:] = [row + [BLANK] * (width - len(row)) for row in rows[1:]]
    return rows if all(len(row) == width for row in rows) else None


def _by_columns(variant: Variant, lines: list[TextLine]) -> list[RowOfWords] | None:
    """The words stand under one another, and a gap is a column that a row leaves empty."""
    if any(line.wall or len(line.places) > variant.width for line in lines):
        return None
    columns = _columns([word for line in lines for word in line.words])
    if len(columns) != variant.width:
        return None
    rows = [[_word_in(line, column) for column in columns] for line in lines]
    if [[word for word in row if word.text] for row in rows] != [line.words for line in lines]:
        return None
    # Where columns waver, a row with no margin may have lost a gap along with it.
    if not all(map(_is_straight, columns)) and any(
        row[0].text and row[0].start == 0 and not row[-1].text for row in rows
    ):
        return None
    return rows if all(row[-1].text for row in rows) or _gaps_are_blank(variant, rows) else None


def _behind_an_empty_column(variant: Variant, lines: list[TextLine]) -> list[RowOfWords] | None:
    """Such a game's first column holds only Aces, so any other card has a gap before it."""
    is_all_cards = all(len(line.cards) == len(line.words) == variant.full_run for line in lines)
    if variant.opening != "empty column" or not is_all_cards:
        return None
    has_a_starter = any(line.cards[0].card in variant.starters for line in lines)
    return None if has_a_starter else [[BLANK, *line.cards] for line in lines]


def _columns(words: list[Word]) -> list[list[Word]]:
    columns: list[list[Word]] = []
    reach = 0
    for word in sorted(words, key=lambda word: word.start):
        if word.start >= reach:
            columns.append([])
        columns[-1].append(word)
        reach = max(reach, word.end)
    return columns


def _word_in(line: TextLine, column: list[Word]) -> Word:
    return next((word for word in line.places if word in column), BLANK)


def _is_straight(column: list[Word]) -> bool:
    return len({word.start for word in column}) == 1 or len({word.end for word in column}) == 1


def _gaps_are_blank(variant: Variant, rows: list[RowOfWords]) -> bool:
    """Only a board that shows its gaps as blanks can show one by ending a row early."""
    shown = any(after.text and not place.text for row in rows for place, after in pairwise(row))
    words = (word for row in rows for word in row if word.text)
    return shown and all(rank_of(word.card or GAP) >= variant.lowest for word in words)


def _row_alone(variant: Variant, lines: list[TextLine], index: int) -> RowOfWords:
    """With ragged margins, a row may still show its own gaps, or line up with the others."""
    line, width = lines[index], variant.width
    for row in (line.words, line.places if line.wall else _with_holes(line.words)):
        if len(row) == width:
            return row
    # The first line is the one that loses its margin in a paste.
    if index and (rest := _by_columns(variant, lines[1:])):
        return rest[index - 1]
    raise _misfit(variant, lines, index)


def _misfit(variant: Variant, lines: list[TextLine], index: int) -> InputError:
    """A stray word in any row is the likelier cause, as it hides a frame or a margin."""
    for row, line in enumerate(lines, 1):
        for column, word in enumerate(line.places, 1):
            if word.card is None:
                return InputError(Fault.NOT_A_CARD, text=excerpt(word.text), row=row, column=column)
    count = len(lines[index].places)
    fault = Fault.ROW_TOO_SHORT if count < variant.width else Fault.ROW_TOO_LONG
    return InputError(fault, row=index + 1, count=count, game=variant, width=variant.width)


def _with_holes(words: RowOfWords) -> RowOfWords:
    """Adds a gap for each card that the space between two words has room for."""
    spaces = [after.start - word.end for word, after in pairwise(words)]
    usual = sorted(spaces)[(len(spaces) - 1) // 2]
    lengths = [len(word.text) for word in words]
    if max(lengths) - min(lengths) > 2:  # padding could pass for a gap
        return words
    step = usual + sorted(lengths)[len(lengths) // 2]
    row = words[:1]
    for space, word in zip(spaces, words[1:], strict=True):
        row += [BLANK] * round((space - usual) / step) + [word]
    return row
