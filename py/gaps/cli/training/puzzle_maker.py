"""Makes puzzles: honest reshuffles of chosen runs, kept if they are as hard as their place asks."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from gaps.cli.training.arranging import (
    arranged_deal,
    drawn,
    drawn_seed,
    games_won,
    is_on_target,
    one_pass_win,
    won_board,
)
from gaps.cli.training.ideas import IDEAS, kings_gaps, locking_moves
from gaps.coach.people import careful, hasty
from gaps.engine.board import Board, Move, gap_cells, legal_moves, moved, run_lengths
from gaps.engine.catalogue import LADDER, entry_text
from gaps.engine.chapters import chapter_of, weekday_grade
from gaps.engine.deals import PUZZLE, Deal, DealId
from gaps.engine.shuffle import shuffled
from gaps.engine.variants import DEFAULT_VARIANT as GAME

# A puzzle's height runs from 0 at the foot of the ladder to 1 at its top.
WEEKDAY_HEIGHTS = (0.12, 0.25, 0.38, 0.51, 0.64, 0.77, 0.90)
CAREFUL_GAMES = 32
HASTY_GAMES = 16
HASTY_SHARE = 0.7  # of the careful player's target, at most, once the teaching is over
TRIAL_GAMES = 2  # far cheaper than the blind player, so they go first where a win is likely
TRIAL_FROM_TARGET = 0.2


class Recipe(NamedTuple):
    loose: int
    shortest_run: int
    target: float  # the careful player's share of wins
    pars: range


def recipe_for(number: int) -> Recipe:
    is_daily = number > LADDER[PUZZLE]
    height = WEEKDAY_HEIGHTS[weekday_grade(number)] if is_daily else number / LADDER[PUZZLE]
    loose = 12 + int(24 * height)
    moves_per_card = 1.05 + 0.4 * height
    return Recipe(
        loose,
        shortest_run=max(0, 7 - int(16 * height)),
        target=0.85 * (1 - height) * (1 - 0.7 * height),
        pars=range(int(moves_per_card * loose), int((moves_per_card + 0.45) * loose) + 1),
    )


def _empty_rows(board: Board) -> int:
    return run_lengths(GAME, board).count(0)


def _open_gaps(board: Board) -> set[int]:
    return {move.gap for move in legal_moves(GAME, board)}


# What a chapter's name, or its idea, promises of the opening.
SHAPES: dict[str, Callable[[Board], bool]] = {
    "chain": lambda board: not locking_moves(board) and not kings_gaps(board),
    "king": lambda board: len(kings_gaps(board)) == 1,
    "wait": lambda board: len(locking_moves(board)) == 1,
    "row-done": lambda board: run_lengths(GAME, board).count(GAME.full_run) == 1,
    "kings": lambda board: len(kings_gaps(board)) == 2,
    "backwards": lambda board: not locking_moves(board),
    "empty-row": lambda board: _empty_rows(board) == 1 and all(board[:: GAME.width]),
    "narrow": lambda board: len(legal_moves(GAME, board)) == 2,
    "crossroads": lambda board: len(_open_gaps(board)) == GAME.rows,
    "detours": lambda board: not locking_moves(board),
    "empty-rows": lambda board: _empty_rows(board) == 2,
}


def puzzle_entry(wanted: DealId) -> str:
    rng, recipe = Random(wanted.text), recipe_for(wanted.number)
    chapter = found.id if (found := chapter_of(wanted.number)) else ""
    while True:
        board = _scrambled(recipe, rng)
        if chapter == "two":
            board = _beheaded(board, rng)
        if chapter in SHAPES and not SHAPES[chapter](board):
            continue
        deal = arranged_deal(wanted, board, 0)
        if recipe.target > TRIAL_FROM_TARGET and not games_won(careful, deal, TRIAL_GAMES, rng):
            continue
        line = one_pass_win(deal)
        if (
            line
            and len(line) in recipe.pars
            and _suits_its_place(deal, chapter, recipe.target, rng)
        ):
            return entry_text(deal, line)


def _suits_its_place(deal: Deal, chapter: str, target: float, rng: Random) -> bool:
    if not is_on_target(deal, target, CAREFUL_GAMES, rng):
        return False
    if chapter in IDEAS:
        return teaches(chapter, deal.board)
    return games_won(hasty, deal, HASTY_GAMES, rng) <= HASTY_SHARE * target * HASTY_GAMES


def teaches(chapter: str, board: Board) -> bool:
    """It needs the chapter's idea, and none that is taught later."""
    later = list(IDEAS)[list(IDEAS).index(chapter) + 1 :]
    return IDEAS[chapter](board) and not any(IDEAS[idea](board) for idea in later)


def _scrambled(recipe: Recipe, rng: Random) -> Board:
    """Runs of random lengths, with the loose cards and the gaps shuffled after them."""
    possible = range(recipe.shortest_run, GAME.full_run + 1)
    while True:
        lengths = [drawn(possible, rng) for _ in range(GAME.rows - 1)]
        lengths.append(len(GAME.deck) - recipe.loose - sum(lengths))
        if lengths[-1] not in possible:
            continue
        cells = bytearray(won_board(GAME, rng))
        free = [c for c in range(len(cells)) if c % GAME.width >= lengths[c // GAME.width]]
        pile = shuffled([cells[cell] for cell in free], drawn_seed(rng))
        for cell, card in zip(free, pile, strict=True):
            cells[cell] = card
        if run_lengths(GAME, bytes(cells)) == lengths:
            return bytes(cells)


def _beheaded(board: Board, rng: Random) -> Board:
    """Takes back the 2s of the two shortest runs. What is left of each shows which 2 it wants."""
    lengths = run_lengths(GAME, board)
    for row in sorted(range(GAME.rows), key=lengths.__getitem__)[:2]:
        gaps = [gap for gap in gap_cells(board) if gap % GAME.width]
        board = moved(board, Move(row * GAME.width, drawn(gaps, rng), board[row * GAME.width]))
    return board
