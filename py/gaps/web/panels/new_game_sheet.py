"""New Game: the difficulty, the game, a number if wanted, and the games set aside."""

from gaps.app import actions
from gaps.app.panels.contents import NewGamePanel
from gaps.store.attempts import SavedGame
from gaps.text import deal_words, record_words
from gaps.web.markup import Markup, Pen, fragments_beside, joined
from gaps.web.panels.sheet import GAME_NAMES, Sheet

HTML = fragments_beside(__name__)
GAMES_IN_VIEW = 2  # of those set aside, so that the dialog stays short


def new_game(pen: Pen, panel: NewGamePanel) -> Sheet:
    frame = pen.fill(
        HTML["panel"],
        deal=actions.DealChosen(),
        change=actions.ShowNewGame(),
        daily=actions.ShowDaily(),
        puzzles=actions.ShowPuzzles(),
        games=pen.options(GAME_NAMES),
        levels=joined(
            pen.fill(HTML["level"], value=level, name=name)
            for level, name in deal_words.LEVELS.items()
        ),
        others=_others(pen, panel) if panel.others else "",
    )
    about_level = pen.fill(HTML["gentle" if panel.level == "gentle" else "shuffled"])
    if panel.numbered:
        about_level = pen.fill(HTML["numbered"], deal=deal_words.deal_name(panel.numbered))
    return Sheet(
        pen.rich(deal_words.NEW_GAME_TITLE),
        frame,
        {
            "about-level": about_level,
            "about-game": pen.rich(deal_words.SUMMARIES[panel.variant.id]),
        },
        values={"variant": panel.variant.id, "level": panel.level},
        shown={"levels": panel.numbered is None},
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
        loss="" if saved.undecided else pen.fill(loss),
        back=actions.GoBack(saved.id),
    )
