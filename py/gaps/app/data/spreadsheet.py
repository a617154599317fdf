"""The history as CSV. It is data, so it is the same in every language."""

import csv
import io
import re
from datetime import date

from gaps.engine.catalogue import level_of
from gaps.engine.variants import VARIANTS
from gaps.store.players import Player

HEADINGS = (
    "Player,Date,Game,Deal,Difficulty,Daily deal of,Result,Score,Cards locked,Seconds,Moves,"
    "Undos,Hints,Reshuffles used,First attempt,Solution watched,In the records,"
    "Extra reshuffles,Spare reshuffles dealt,Spare reshuffles used,2s may change rows,"
    "A 2 changed rows,Solution seen before,Unaided,Skill"
)


def history_csv(players: list[Player], has_decimal_comma: bool) -> str:
    """A spreadsheet parts columns at semicolons wherever decimals have a comma."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=";" if has_decimal_comma else ",")
    writer.writerow(HEADINGS.split(","))
    for player in players:
        name = _as_text(player.name or "Guest")
        writer.writerows(
            (
                name,
                date.fromordinal(r.day),
                VARIANTS[r.variant].name,
                "" if r.is_typed else r.deal_id.text,
                "" if r.is_typed else level_of(r.series, r.number),
                date.fromordinal(r.daily) if r.daily else "",
                "won" if r.won else "finished" if r.finished else "lost",
                r.score,
                r.locked,
                r.seconds,
                r.moves,
                r.undos,
                r.hints,
                r.reshuffles,
                _yes_or_no(not r.repeat),
                _yes_or_no(r.watched),
                _yes_or_no(r.counts),
                r.extras,
                r.spares,
                r.spares_used,
                _yes_or_no(r.starters_move),
                _yes_or_no(r.changed_rows),
                _yes_or_no(r.seen),
                _yes_or_no(r.unaided),
                r.skill if r.skill >= 0 else "",
            )
            for r in player.log.results()
        )
    # Without the byte-order mark, Excel garbles names outside ASCII.
    return "\ufeff" + out.getvalue()


def _yes_or_no(whether: int) -> str:
    return "yes" if whether else "no"


def _as_text(name: str) -> str:
    """A spreadsheet would run a formula, also one after the separator of another region."""
    return re.sub(r"""(^|[,;])(?=[ "]*[=+@-])""", r"\1'", name)
