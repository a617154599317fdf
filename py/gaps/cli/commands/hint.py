"""`gaps hint`."""

import json

from gaps.cli.commands.played_game import PlayedGame
from gaps.cli.commands.printing import aligned
from gaps.coach.goals import goals_along
from gaps.coach.plans import advise
from gaps.engine.notation import line_words
from gaps.engine.position import positions_along
from gaps.solver.slices import last_of
from gaps.text.coaching import advice_words, goal_words
from gaps.text.language import english


def hint(game: PlayedGame, as_json: bool) -> str:
    deal, position = game.deal, positions_along(game.deal, game.played)[-1]
    advice = last_of(advise(deal, position, game.known_win))
    goals = goals_along(deal, positions_along(deal, advice.line, position), advice)
    words = iter(line_words(deal, advice.line, position))
    said = [([next(words) for _ in goal.moves], english(goal_words(goal))) for goal in goals]
    if as_json:
        shown = [{"moves": moves, "text": text} for moves, text in said]
        return json.dumps({"wins": advice.wins, "proved_lost": advice.proved_lost, "goals": shown})
    lines = [f"{text}\n    {' '.join(moves)}" for moves, text in said]
    board = aligned(deal.variant, position.board)
    return "\n".join([board, "", english(advice_words(advice)), *lines])
