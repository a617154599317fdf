"""New Game: the level, the game, house rules, a number if wanted, and the games set aside."""

from gaps.app import actions
from gaps.app.panels.contents import NewGamePanel
from gaps.app.settings import CHOICES, FOR_ME
from gaps.engine.cards import ACE
from gaps.store.attempts import SavedGame
from gaps.text import deal_words, game_words, level_words, record_words
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined
from gaps.web.panels.sheet import Sheet

HTML = fragments_beside(__name__)
GAMES_IN_VIEW = 2  # of those set aside, so that the dialog stays short


def new_game(pen: Pen, panel: NewGamePanel) -> Sheet:
    asked, variant = panel.asked, panel.variant
    levels = {FOR_ME: level_words.FOR_ME, **deal_words.LEVELS}
    frame = pen.fill(
        HTML["panel"],
        deal=actions.DealChosen(),
        change=actions.ShowNewGame(),
        daily=actions.ShowDaily(),
        puzzles=actions.ShowPuzzles(),
        levels=joined(
            pen.fill(HTML["level"], value=level, name=name)
            for level, name in levels.items()
            if level != "gentle" or variant.has_gentle
        ),
        spares=pen.options({count: count or level_words.AUTOMATIC for count in CHOICES["spares"]}),
        twos=pen.fill(HTML["aces" if variant.lowest == ACE else "twos"]),
        others=_others(pen, panel) if panel.others else "",
    )
    game = pen.fill(
        HTML["game"],
        name=variant.name,
        summary=game_words.SUMMARIES.get(variant.id, ""),
        more=actions.ShowGames(variant.id, asked.level, asked.spares, asked.twos),
    )
    return Sheet(
        pen.rich(deal_words.NEW_GAME_TITLE),
        frame,
        {
            "about-level": pen.rich(panel.about_level),
            "chosen-game": game,
            "house-summary": pen.fill(HTML["house-on" if asked.twos else "house-off"]),
        },
        values={
            "variant": variant.id,
            "level": asked.level,
            "spares": asked.spares,
            "twos": flag("on", asked.twos),
        },
        shown={"house-rule": panel.has_loose_starters},
    )


def _others(pen: Pen, panel: NewGamePanel) -> Markup:
    games = [_other(pen, saved) for saved in panel.others]
    older = joined(games[GAMES_IN_VIEW:])
    return pen.fill(
        HTML["others"],
        games=joined(games[:GAMES_IN_VIEW]),
        older=pen.fill(HTML["older"], games=older) if older else "",
    )


def _other(pen: Pen, saved: SavedGame) -> Markup:
    loss = HTML["left" if saved.stage == "playing" else "lost"]
    return pen.fill(
        HTML["other"],
        deal=deal_words.full_name(saved.deal.id, saved.daily),
        moves=record_words.MOVES(count=saved.moves),
        loss="" if saved.undecided or saved.watched else pen.fill(loss),
        back=actions.GoBack(saved.id),
    )
