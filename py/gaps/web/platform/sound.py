"""A few short tunes."""

from typing import Any

from gaps.app.ports import Tune
from gaps.web.dom import Timer
from js import window

TUNES = {  # in hertz
    "move": (330,),
    "reshuffle": (262, 330, 262, 330),
    "lock": (523, 659),
    "row": (523, 659, 784),
    "win": (523, 659, 784, 1047, 784, 1047),
}
NOTE_SECONDS = 0.09
REST_AFTER = 5000  # ms; a running context keeps the CPU awake


class Sound:
    def __init__(self) -> None:
        self._audio: Any = None
        self._rest = Timer(lambda: self._audio.suspend())

    def play(self, tune: Tune) -> None:
        if not getattr(window, "AudioContext", None):  # Lockdown Mode and some privacy settings
            return
        audio = self._audio = self._audio or window.AudioContext.new()
        audio.resume()
        for beat, pitch in enumerate(TUNES[tune]):
            start = audio.currentTime + beat * NOTE_SECONDS
            tone, volume = audio.createOscillator(), audio.createGain()
            tone.type, tone.frequency.value = "triangle", pitch
            volume.gain.setValueAtTime(0.15, start)
            volume.gain.exponentialRampToValueAtTime(0.001, start + 2.5 * NOTE_SECONDS)
            tone.connect(volume).connect(audio.destination)
            tone.start(start)
            tone.stop(start + 2.5 * NOTE_SECONDS)
        self._rest.start(REST_AFTER)
