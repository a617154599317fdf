"""The history as CSV. It is data, so it is the same in every language."""

import csv
import io
from datetime import date

from gaps.app.records.score import score_of
from gaps.engine.catalogue import level_of
from gaps.engine.variants import VARIANTS
from gaps.store.players import Player

HEADINGS = (
    "Player,Date,Game,Deal,Difficulty,Daily deal of,Result,Score,Cards locked,Seconds,Moves,"
    "Undos,Hints,Reshuffles used,First attempt,Solution watched,In the records,"
    "Extra reshuffles"
)


def history_csv(players: list[Player]) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(HEADINGS.split(","))
    for player in players:
        name = _as_text(player.name or "Guest")
        writer.writerows(
            (
                name,
                date.fromordinal(r.day),
                VARIANTS[r.variant].name,
                f"{r.series}{r.number}" if r.number else "",
                level_of(r.series, r.number) if r.number else "",
                date.fromordinal(r.daily) if r.daily else "",
                "won" if r.won else "finished" if r.finished else "lost",
                score_of(r),
                r.locked,
                r.seconds,
                r.moves,
                r.undos,
                r.hints,
                r.reshuffles,
                "no" if r.repeat else "yes",
                "yes" if r.watched else "no",
                "yes" if r.counts else "no",
                r.extras,
            )
            for r in player.log.results()
        )
    # Without the byte-order mark, Excel garbles names outside ASCII.
    return "\ufeff" + out.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet would run a formula, also one after a semicolon that it takes for a comma."""
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(tuple("=+-@")) else part
        for part in name.split(";")
    )
