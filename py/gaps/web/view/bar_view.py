"""The bar: the game's own, or that of another mode, such as Review."""

from gaps.app.view import GameBar, PlaybackBar, PracticeBar, View
from gaps.web.markup import Pen
from gaps.web.view.bar_markup import playback_bar, practice_bar
from gaps.web.view.canvas import Canvas


class BarView:
    def __init__(self, canvas: Canvas) -> None:
        self._own_hidden, self._mode_hidden = (
            canvas.slot("controls", "hidden"),
            canvas.slot("mode-bar", "hidden"),
        )
        self._mode_bar = canvas.slot("mode-bar", "innerHTML")
        self._in_other_mode = canvas.attribute("root", "data-other-mode")
        self._playing = canvas.attribute("mode-bar", "data-playing")
        self._daily_waits = canvas.attribute("controls", "data-daily-waits")
        self._stuck, self._hinted = (
            canvas.attribute("reshuffle", "data-stuck"),
            canvas.attribute("reshuffle", "data-hint"),
        )
        names = ("undo", "redo", "hint", "reshuffle")
        self._disabled = [canvas.attribute(name, "aria-disabled") for name in names]
        self._find = canvas.find
        self._drawn: object = None

    def draw(self, view: View, pen: Pen, anew: bool) -> None:
        bar, drawn, self._drawn = view.bar, self._drawn, view.bar
        is_own = isinstance(bar, GameBar)
        self._own_hidden.set(not is_own)
        self._mode_hidden.set(is_own)
        self._in_other_mode.set(not is_own)
        self._hinted.set("reshuffle" if view.marks.reshuffle else "")
        if isinstance(bar, GameBar):
            self._draw_own(bar)
        elif anew or bar != drawn:
            self._draw_mode_bar(bar, pen)
            if type(bar) is not type(drawn):
                self._mode_bar.element.querySelector("[data-first]").focus()

    def _draw_own(self, bar: GameBar) -> None:
        usable = bar.can_undo, bar.can_redo, bar.can_hint, bar.can_reshuffle
        for disabled, can in zip(self._disabled, usable, strict=True):
            disabled.set(not can)
        self._stuck.set(bar.stuck)
        self._daily_waits.set(bar.daily_waits)
        self._mode_bar.set("")

    def _draw_mode_bar(self, bar: PlaybackBar | PracticeBar, pen: Pen) -> None:
        if isinstance(bar, PracticeBar):
            self._mode_bar.set(practice_bar(pen, bar))
            return
        self._mode_bar.set(playback_bar(pen, bar))
        self._playing.set(bar.playing)
        self._find("seek").value, self._find("pace").value = bar.cursor, bar.pace
