"""The one thing worth knowing about a result. Each function gives None if it has no news."""

from gaps.app.records.statistics import Bests, bests_of, class_of_win, counted_results, summarise
from gaps.engine.chapters import chapter_of
from gaps.engine.deals import PUZZLE
from gaps.store.attempts import Result
from gaps.text import result_words
from gaps.text.phrases import Percent, Phrase
from gaps.text.puzzles import CHAPTER_IDEAS

FEWEST_TO_RANK = 3
GOOD_SKILL = 60
RARE_WIN, HARDLY_EVER = 1 / 3, 1 / 30  # the careful player's chances


def earlier_games(result: Result, results: list[Result]) -> list[Result]:
    same_game = [each for each in results if each.variant == result.variant]
    return [each for each in counted_results(same_game) if each.id != result.id]


def earlier_bests(win: Result, earlier: list[Result]) -> Bests | None:
    kind = class_of_win(win)
    return bests_of([other for other in earlier if other.won and class_of_win(other) == kind])


def record_broken(result: Result, earlier: list[Result]) -> Phrase | None:
    if result.series == PUZZLE:
        return None
    return _best_win(result, earlier) if result.won else _best_loss(result, earlier)


def beside_careful_player(result: Result, chance: float) -> Phrase | None:
    if chance < HARDLY_EVER:
        return result_words.CAREFUL_NEVER_WINS
    if chance <= RARE_WIN:
        return result_words.CAREFUL_WINS(count=round(1 / chance))
    return result_words.GAMES_SKILL(skill=result.skill) if result.skill >= GOOD_SKILL else None


def last_resort(result: Result, earlier: list[Result], reshuffles_left: int) -> Phrase | None:
    if result.won:
        streak = 0 if result.series == PUZZLE else summarise([*earlier, result]).streak
        if streak > 1:
            return result_words.WINS_IN_A_ROW(count=streak)
        if reshuffles_left:
            return result_words.RESHUFFLES_UNUSED(count=reshuffles_left)
        return _any_win(result)
    losses = [] if result.series == PUZZLE else [other.locked for other in earlier if not other.won]
    worse = sum(locked < result.locked for locked in losses)
    if len(losses) >= FEWEST_TO_RANK and 2 * worse >= len(losses):
        return result_words.BETTER_THAN(share=Percent(worse / len(losses)))
    return result_words.CAN_BE_WON


def _any_win(win: Result) -> Phrase | None:
    if win.skill >= 0:
        return result_words.GAMES_SKILL(skill=win.skill)
    if win.series != PUZZLE:
        return result_words.WINS_IN_A_ROW(count=1)
    chapter = chapter_of(win.number)
    return CHAPTER_IDEAS[chapter.id] if chapter else None


def _best_win(win: Result, earlier: list[Result]) -> Phrase | None:
    level, used_a_spare = class_of_win(win)
    if not any(other.won and class_of_win(other)[0] == level for other in earlier):
        return result_words.FIRST_WINS[level]
    bests = earlier_bests(win, earlier)
    if bests is None:
        return None if used_a_spare else result_words.FIRST_WITHOUT_SPARES
    if win.seconds < bests.seconds.best:
        return result_words.BEST_TIME
    if win.moves < bests.moves.best:
        return result_words.FEWEST_MOVES
    return result_words.BEST_SCORE if win.score > bests.score.best else None


def _best_loss(loss: Result, earlier: list[Result]) -> Phrase | None:
    losses = [other.locked for other in earlier if not other.won]
    return result_words.CLOSEST_LOSS if losses and loss.locked > max(losses) else None
