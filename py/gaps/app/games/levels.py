"""What a player has chosen in New Game, and the level and house rules that it comes to."""

from typing import NamedTuple

from gaps.app.games.game import Game
from gaps.app.records.for_me import Step, step_for, step_of, trials_in
from gaps.app.settings import FOR_ME, Settings
from gaps.engine.deals import GENTLE, NUMBERED
from gaps.engine.rules import MOST_SPARES, HouseRules, Variant
from gaps.store.attempts import Result
from gaps.text import level_words
from gaps.text.phrases import Phrase


class Choice(NamedTuple):
    level: str = FOR_ME
    spares: str = ""  # or else the level decides
    twos: bool = False  # may change rows

    @classmethod
    def of(cls, settings: Settings) -> Choice:
        return cls(settings["difficulty"], settings["spares"], settings["twos"] == "on")

    @property
    def house_settings(self) -> Settings:
        return {"spares": self.spares, "twos": "on" if self.twos else "off"}

    def for_game(self, variant: Variant) -> Choice:
        is_missing = self.level == "gentle" and not variant.has_gentle
        return self._replace(level=FOR_ME) if is_missing else self

    def step(self, variant: Variant, results: list[Result]) -> Step:
        """Of the next new game."""
        level = self.for_game(variant).level
        step = step_for(variant, trials_in(results)) if level == FOR_ME else Step(level)
        return step._replace(spares=int(self.spares)) if self.spares else step

    def spares_in_company(self, variant: Variant, results: list[Result]) -> int:
        """For a true shuffle that others play too: the daily deal, or a friend's."""
        if self.spares:
            return int(self.spares)
        step = step_for(variant, trials_in(results))
        return MOST_SPARES if step.is_gentle else step.spares

    def house(self, variant: Variant, spares: int) -> HouseRules:
        return HouseRules(spares, self.twos and variant.has_loose_starters)


def with_game_left(results: list[Result], game: Game) -> list[Result]:
    """As they will stand once New Game has made a loss of the game in progress."""
    is_undecided = game.started and game.stage == "playing" and not game.left
    return [*results, game.result(0, 0, 0)] if is_undecided else results


def news_of(
    step: Step, variant: Variant, results: list[Result], leaving: Game | None
) -> Phrase | None:
    """If it differs from the last game that was dealt to the player alone."""
    passed_over = leaving.result(0, 0, 0) if leaving and not leaving.started else None
    if passed_over and _is_own(passed_over, variant) and step_of(passed_over) == step:
        return None
    own = (result for result in reversed(results) if _is_own(result, variant))
    last = next(map(step_of, own), step)
    return None if last == step else level_words.moved_to(*step, step.height > last.height)


def _is_own(result: Result, variant: Variant) -> bool:
    is_at_a_level = result.variant == variant.id and result.series in (GENTLE, NUMBERED)
    return is_at_a_level and not (result.daily or result.repeat)
