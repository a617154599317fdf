"""The heading, the counters and the buttons, and what to say about the state of play."""

from gaps.app.game import Game
from gaps.app.phrases import counted
from gaps.engine.board import locked_count
from gaps.engine.position import RESHUFFLE
from gaps.web.dom import Slot
from gaps.web.messages import Message, Offer

NEW_GAME = Offer("New Game", "controls.new_game")
GAME_OVER_OFFERS = (
    NEW_GAME,
    Offer("Undo", "controls.undo"),
    Offer("Restart", "controls.restart"),
    Offer("Review", "stages.review.show"),
)


class Status:
    def __init__(self) -> None:
        self.game_name, self.deal_name = Slot("game-name"), Slot("deal-name")
        self.player_name = Slot("player-name")
        self._moves, self._reshuffles = Slot("moves"), Slot("reshuffles")
        self._nudge = Slot("reshuffle", "className")
        self._disabled = [
            Slot(name, "ariaDisabled") for name in ("undo", "redo", "reshuffle", "hint")
        ]

    def draw(self, game: Game) -> None:
        actions = game.actions
        self._moves.set(str(game.moves))
        self._reshuffles.set(str(game.position.reshuffles_left))
        self._nudge.set("gap-after nudge" if actions == [RESHUFFLE] else "gap-after")
        usable = (game.can_undo, game.can_redo, RESHUFFLE in actions, not game.won)
        for disabled, can in zip(self._disabled, usable, strict=True):
            disabled.set("false" if can else "true")


def state_of_play(game: Game) -> Message | None:
    actions = game.actions
    if actions == [RESHUFFLE]:
        left = counted(game.position.reshuffles_left, "reshuffle")
        return Message(f"No moves left. Reshuffle to go on: you have {left}.")
    if actions:
        return None
    if game.won:
        return Message("You won!", (NEW_GAME, Offer("See the result", "panels.win.show")))
    locked = f"{locked_count(game.variant, game.position.board)} of {len(game.variant.deck)}"
    offers = GAME_OVER_OFFERS if game.can_undo else (NEW_GAME,)
    return Message(f"Game over: no moves left. {locked} locked.", offers)
