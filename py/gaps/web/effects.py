"""Sounds, and the celebration that leads up to the win dialog."""

from collections.abc import Callable
from time import monotonic
from typing import Any

from gaps.engine.board import run_lengths
from gaps.engine.notation import SUIT_LETTERS
from gaps.engine.position import Position
from gaps.web.dom import Event, Timer, by_id, is_still, listen
from gaps.web.markup import fill, joined
from gaps.web.page import Page
from js import AudioContext, document

TUNES = {  # in hertz
    "move": (330,),
    "reshuffle": (262, 330, 262, 330),
    "lock": (523, 659),
    "row": (523, 659, 784),
    "win": (523, 659, 784, 1047, 784, 1047),
}
NOTE_SECONDS = 0.09
CELEBRATION = 1500  # ms
UNSKIPPABLE_SECONDS = 0.3  # or the winning click itself would skip it
CONFETTI = 60


class Effects:
    def __init__(self, page: Page, show_win: Callable[[], None]) -> None:
        self._page, self._show_win = page, show_win
        self._audio: Any = None
        self._cheering_since: float | None = None
        self._cheer_over, self._quiet = Timer(self._finish), Timer(self._rest_audio)
        listen(document, "click", self._skip)
        listen(document, "keyup", self._skip)
        page.on_draw.append(self._drawn)
        page.on_play.append(self._played)

    def _drawn(self) -> None:
        self._stop()
        if not self._page.game.started and self._page.game.won:  # a deal can itself win
            self._cheer_over.start(0)

    def _played(self, before: Position) -> None:
        game = self._page.game
        if self._page.is_on("sounds"):
            self._sound(TUNES[self._occasion(before)])
        if game.won and not self._page.stage:
            self._celebrate()

    def _occasion(self, before: Position) -> str:
        game = self._page.game
        old, new = (run_lengths(game.variant, at.board) for at in (before, game.position))
        if game.won:
            return "win"
        if game.position.reshuffles_left != before.reshuffles_left:
            return "reshuffle"
        if new.count(game.variant.full_run) > old.count(game.variant.full_run):
            return "row"
        return "lock" if sum(new) > sum(old) else "move"

    def _sound(self, notes: tuple[int, ...]) -> None:
        audio = self._audio = self._audio or AudioContext.new()
        audio.resume()
        for beat, pitch in enumerate(notes):
            start = audio.currentTime + beat * NOTE_SECONDS
            tone, volume = audio.createOscillator(), audio.createGain()
            tone.type, tone.frequency.value = "triangle", pitch
            volume.gain.setValueAtTime(0.15, start)
            volume.gain.exponentialRampToValueAtTime(0.001, start + 2.5 * NOTE_SECONDS)
            tone.connect(volume).connect(audio.destination)
            tone.start(start)
            tone.stop(start + 2.5 * NOTE_SECONDS)
        self._quiet.start(5000)

    def _rest_audio(self) -> None:
        self._audio.suspend()  # a running context keeps the CPU awake

    def _celebrate(self) -> None:
        self._cheering_since = monotonic()
        self._cheer_over.start(0 if is_still() else CELEBRATION)
        if not is_still():
            self._page.board.effect("cheering", True)
            by_id("confetti").innerHTML = joined(
                fill(
                    "cards.confetto",
                    suit=SUIT_LETTERS[n % 4],
                    across=n * 37 % 100,
                    wait=n * 53 % 80,
                )
                for n in range(CONFETTI)
            )

    def _skip(self, _: Event) -> None:
        if self._cheering_since and monotonic() - self._cheering_since > UNSKIPPABLE_SECONDS:
            self._stop()
            self._cheer_over.start(0)

    def _finish(self) -> None:
        self._cheering_since = None
        if self._page.game.won and not self._page.stage and not self._page.dialog.is_open:
            self._show_win()

    def _stop(self) -> None:
        if self._cheering_since or self._page.board.has_effect("cheering"):
            self._cheering_since = None
            self._cheer_over.stop()
            self._page.board.effect("cheering", False)
            by_id("confetti").innerHTML = ""
