"""New Game, and the family of games behind it."""

from contextlib import suppress

from gaps.app.actions import ShowGames, ShowNewGame
from gaps.app.data.seat import Seat
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.family import games_called
from gaps.app.games.levels import Choice, with_game_left
from gaps.app.games.next_deal import usual_game
from gaps.app.panels.contents import GamesPanel, NewGamePanel
from gaps.app.records.for_me import results_weighed
from gaps.app.settings import FOR_ME
from gaps.engine.errors import InputError
from gaps.engine.rules import Variant
from gaps.engine.variants import VARIANTS
from gaps.reading.deal_names import read_deal_id
from gaps.solver.slices import finished
from gaps.text import deal_words, level_words
from gaps.text.phrases import Phrase, passage


def new_game_panel(asked: ShowNewGame, seat: Seat, current: CurrentGame) -> NewGamePanel:
    variant = VARIANTS.get(asked.variant, usual_game(current.game, seat.settings))
    entered = Choice(asked.level, asked.spares, asked.twos)
    choice = (entered if asked.level else Choice.of(seat.settings)).for_game(variant)
    return NewGamePanel(
        ShowNewGame(variant.id, choice.level, asked.number, choice.spares, choice.twos),
        variant,
        _about_number(variant, asked.number) or _about_level(choice, variant, seat, current),
        variant.has_loose_starters,
        current.others(seat.player.games.listing()),
    )


def games_panel(asked: ShowGames) -> GamesPanel:
    return GamesPanel(asked, games_called(asked.search))


def _about_number(variant: Variant, typed: str) -> Phrase | None:
    with suppress(InputError):  # it may be half typed; Deal says what is wrong with it
        return level_words.OWN_DIFFICULTY(deal=deal_words.deal_name(read_deal_id(variant, typed)))
    return None


def _about_level(choice: Choice, variant: Variant, seat: Seat, current: CurrentGame) -> Phrase:
    if choice.level == FOR_ME:
        results = finished(results_weighed(variant, seat.player.log))
        step = choice.step(variant, with_game_left(results, current.game))
        return passage(level_words.FOLLOWS_YOU, level_words.now_on(*step))
    if choice.level == "gentle":
        return deal_words.ARRANGED
    is_classic = not (int(choice.spares or 0) or choice.twos)
    return level_words.CLASSIC if is_classic else level_words.SHUFFLED
