"""`gaps review`."""

import json

from gaps.cli.commands.hint import read_game
from gaps.coach import mistakes
from gaps.engine.notation import line_text, line_words
from gaps.engine.position import positions_along
from gaps.solver.slices import last_of
from gaps.text.coaching import mistake_words, pass_words, review_words
from gaps.text.language import english


def review(variant_name: str, deal_text: str, played_text: str, as_json: bool) -> str:
    entry, played = read_game(variant_name, deal_text, played_text)
    deal, positions = entry.deal, positions_along(entry.deal, played)
    found = last_of(mistakes.review(entry.deal, played))
    if as_json:
        passes = [
            {
                "start": report.start,
                "end": report.end,
                "locked": report.locked,
                "luck": round(report.luck, 3),
                "play": round(report.play, 3),
                "text": english(pass_words(report)),
            }
            for report in found.passes
        ]
        listed = [
            {
                "at": mistake.at,
                "better": line_words(deal, mistake.better, positions[mistake.at]),
                "gain": round(mistake.gain, 3),
                "text": english(mistake_words(mistake)),
            }
            for mistake in found.mistakes
        ]
        chances = [round(chance, 3) for chance in found.chances]
        text = english(review_words(found))
        return json.dumps({"text": text, "chances": chances, "passes": passes, "mistakes": listed})
    lines = [english(review_words(found)), ""]
    for number, report in enumerate(found.passes, 1):
        chance = f"chance {report.chance:.0%} to {report.chance + report.play:z.0%}"
        lines += [f"Pass {number}: {report.locked} locked, {chance}. {english(pass_words(report))}"]
    for mistake in found.mistakes:
        better = line_text(deal, mistake.better, positions[mistake.at])
        lines += [
            f"\nMove {mistake.at + 1}: {english(mistake_words(mistake))}",
            f"    {better} ({100 * mistake.gain:+.0f} points)",
        ]
    return "\n".join(lines)
