"""The game's name and the counters."""

from gaps.app.view import Heading, View
from gaps.text.phrases import Duration
from gaps.text.play_words import SPARES_LEFT
from gaps.web.markup import Pen
from gaps.web.view.canvas import Canvas


class HeadingView:
    def __init__(self, canvas: Canvas) -> None:
        self._title, self._subtitle = canvas.slot("game-name"), canvas.slot("deal-name")
        self._player, self._saving = canvas.slot("player-name"), canvas.slot("not-saving", "hidden")
        self._time, self._moves = canvas.slot("time"), canvas.slot("moves")
        self._locked, self._cards = canvas.slot("locked"), canvas.slot("card-count")
        self._reshuffles, self._spares = canvas.slot("reshuffles"), canvas.slot("spares")
        self._sound_on = canvas.attribute("sound", "aria-pressed")
        self._drawn: Heading | None = None

    def draw(self, view: View, pen: Pen, anew: bool) -> None:
        heading, drawn, self._drawn = view.heading, self._drawn, view.heading
        names = heading.title, heading.subtitle, heading.player
        if anew or not drawn or names != (drawn.title, drawn.subtitle, drawn.player):
            self._title.set(pen.say(heading.title))
            self._subtitle.set(pen.say(heading.subtitle))
            self._player.set(heading.player)
        self._saving.set(not heading.not_saving)
        if not drawn or heading.seconds != drawn.seconds:
            self._time.set(pen.say(Duration(heading.seconds)))
        self._moves.set(str(heading.moves))
        self._locked.set(str(heading.locked))
        self._cards.set(str(heading.cards))
        self._reshuffles.set(str(heading.reshuffles))
        if anew or not drawn or heading.spares != drawn.spares:
            self._spares.set(pen.say(SPARES_LEFT(count=heading.spares)) if heading.spares else "")
        self._sound_on.set("true" if view.look["sounds"] == "on" else "false")
