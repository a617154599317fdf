"""`gaps review`."""

import json
from typing import Any

from gaps.cli.commands.played_game import PlayedGame
from gaps.coach import mistakes
from gaps.coach.skill import skill_of
from gaps.engine.notation import line_words
from gaps.engine.position import Line, positions_along
from gaps.solver.slices import finished, last_of
from gaps.text.coaching import habit_words, mistake_words, pass_words, reach_words, review_words
from gaps.text.language import english

Facts = dict[str, Any]


def review(game: PlayedGame, as_json: bool) -> str:
    facts = _facts(game)
    return json.dumps(facts) if as_json else "\n".join(_lines(facts))


def _facts(game: PlayedGame) -> Facts:
    deal, played, known_win = game
    positions = positions_along(deal, played)
    found = last_of(mistakes.review(deal, played, known_win))

    def words(line: Line, at: int) -> list[str]:
        return line_words(deal, line, positions[at])

    passes = [
        {
            "start": report.start,
            "end": report.end,
            "locked": report.locked,
            "chance": round(report.chance, 3),
            "luck": round(report.luck, 3),
            "play": round(report.play, 3),
            "text": english(pass_words(report)),
            "reach": report.reach
            and {
                "locked": report.reach.locked,
                "moves": words(report.reach.moves, report.start),
                "text": english(reach_words(report, report.reach)),
            },
        }
        for report in found.passes
    ]
    listed = [
        {
            "at": mistake.at,
            "better": words(mistake.better, mistake.at),
            "gain": round(mistake.gain, 3),
            "text": english(mistake_words(mistake)),
            "habit": mistake.habit,
            "advice": english(habit_words(mistake)),
        }
        for mistake in found.mistakes
    ]
    losing, back = found.losing, found.last_win
    return {
        "text": english(review_words(found)),
        "skill": finished(skill_of(deal, played)),
        "chances": [round(chance, 3) for chance in found.chances],
        "passes": passes,
        "mistakes": listed,
        "losing": losing and {"at": losing.at, "proved": losing.proved},
        "last_win": back and {"at": back.at, "moves": words(back.line, back.at)},
    }


def _lines(facts: Facts) -> list[str]:
    lines = [facts["text"]]
    if facts["skill"] is not None:
        lines += [f"Skill: {facts['skill']}. The simulated careful player scores about 50."]
    if back := facts["last_win"]:
        lines += [f"The last point with a win that was found is before move {back['at'] + 1}."]
    for number, report in enumerate(facts["passes"], 1):
        chance = f"chance {report['chance']:.0%} to {report['chance'] + report['play']:z.0%}"
        lines += [f"\nPass {number}: {report['locked']} locked, {chance}. {report['text']}"]
        if reach := report["reach"]:
            lines += [reach["text"], f"    {' '.join(reach['moves'])}"]
    for mistake in facts["mistakes"]:
        lines += [
            f"\nMove {mistake['at'] + 1}: {mistake['text']} {mistake['advice']}",
            f"    {' '.join(mistake['better'])} ({100 * mistake['gain']:+.0f} points)",
        ]
    return lines
