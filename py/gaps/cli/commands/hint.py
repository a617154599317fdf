"""`gaps hint`."""

import json
import re

from gaps.cli.commands.printing import aligned
from gaps.cli.deal_files import numbered
from gaps.coach.goals import goals_along
from gaps.coach.plans import advise
from gaps.engine.catalogue import Entry, read_deal_id
from gaps.engine.notation import SUIT_LETTERS, SUIT_SYMBOLS, line_words, read_line
from gaps.engine.position import Turn, positions_along
from gaps.engine.variants import variant_named
from gaps.solver.slices import last_of
from gaps.text.coaching import advice_words, goal_words
from gaps.text.language import english

# The emoji selector is dropped, and a reshuffle needs no space around it.
AS_WRITTEN = str.maketrans(
    dict(zip(SUIT_SYMBOLS, SUIT_LETTERS, strict=True))
    | {"T": "10", ",": " ", ";": " ", "*": " * ", "\ufe0f": ""}
)


def read_game(variant_name: str, deal_text: str, played_text: str) -> tuple[Entry, list[Turn]]:
    variant = variant_named(variant_name)
    wanted = read_deal_id(variant, deal_text)
    entry = numbered(variant, wanted.number, wanted.source)
    words = re.sub(r"\s*@\s*", "@", played_text).upper().translate(AS_WRITTEN)
    return entry, read_line(entry.deal, words)


def hint(variant_name: str, deal_text: str, played_text: str, as_json: bool) -> str:
    entry, played = read_game(variant_name, deal_text, played_text)
    deal, variant = entry.deal, entry.deal.variant
    position = positions_along(deal, played)[-1]
    advice = last_of(advise(deal, position, entry.solution()))
    goals = goals_along(deal, positions_along(deal, advice.line, position), advice)
    words = iter(line_words(deal, advice.line, position))
    said = [([next(words) for _ in goal.moves], english(goal_words(goal))) for goal in goals]
    if as_json:
        shown = [{"moves": moves, "text": text} for moves, text in said]
        return json.dumps({"wins": advice.wins, "proved_lost": advice.proved_lost, "goals": shown})
    lines = [f"{text}\n    {' '.join(moves)}" for moves, text in said]
    return "\n".join([aligned(variant, position.board), "", english(advice_words(advice)), *lines])
