"""Each chapter's idea, as a corner of a board."""

from gaps.engine.notation import CARDS_BY_NAME
from gaps.web.markup import Markup, Pen
from gaps.web.panels.small_board import small_board

MARKS = {"=": "locked", "!": "movable", "x": "blocked"}  # by the sign before a card or a gap

PICTURES = {
    "chain": "=2H =3H !9C JD / 8C -- 6S !4H",
    "two": "-- 3S 4S 5S / 9D !2S JC !2H",
    "king": "7D !KS x-- 4C / 9H QS -- 6D",
    "wait": "=2D =3D -- 9S / JC !4D -- !5D",
    "alone": "=2C 8H -- JS / 5D -- QC 7S",
    "order": "6H -- 10C -- / JC !7H -- !8H",
    "row-done": "=JS =QS =KS x-- / 8D -- 5C !9D",
    "kings": "!KH x-- !KC x-- / QC -- QH --",
    "backwards": "=2S =3S JH 4S / 10H !6C 5C --",
    "empty-row": "!9C 4D JH 6S / 8C -- 2D QS",
    "narrow": "KD x-- x-- 5S / 7C -- 3H --",
    "crossroads": "4H -- 9S -- / JD -- 6C --",
    "detours": "=2C =3C 8D !5C / JH 4C -- 7S",
    "empty-rows": "-- 7D !2C 9H / -- JS 4H !2D",
    "long": "=2H 10S -- 6C / QD 4S 8H --",
    "expert": "KC x-- !7H JD / 9S KD x-- 5C",
    "summit": "=10H =JH =QH =KH / =10S =JS =QS =KS",
}


def chapter_picture(pen: Pen, chapter_id: str) -> Markup:
    rows = [row.split() for row in PICTURES[chapter_id].split("/")]
    cards = [[CARDS_BY_NAME[word.lstrip("".join(MARKS))] for word in row] for row in rows]
    marks = {
        (row, column): MARKS.get(word[0], "")
        for row, words in enumerate(rows)
        for column, word in enumerate(words)
    }
    return small_board(pen, cards, len(rows[0]), marks)
