"""The score. Rules shows the same formula."""

PER_LOCKED_CARD = 10
FOR_WINNING = 500
SPEED_POOL, SPEED_SOFTENER = 1_000_000, 300
MOVES_POOL, MOVES_SOFTENER = 300_000, 100


def score_parts(won: bool, locked: int, seconds: int, moves: int) -> tuple[int, int, int, int]:
    """For cards locked, for winning, for speed and for few moves."""
    if not won:
        return PER_LOCKED_CARD * locked, 0, 0, 0
    return (
        PER_LOCKED_CARD * locked,
        FOR_WINNING,
        SPEED_POOL // (seconds + SPEED_SOFTENER),
        MOVES_POOL // (moves + MOVES_SOFTENER),
    )
