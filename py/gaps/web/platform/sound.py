"""The sound of cards, made from noise, with chimes that climb through a chain. And a buzz."""

import random
from array import array
from typing import Any

from pyodide.ffi import to_js

from gaps.app.ports import Tune
from gaps.web.dom import Timer
from js import navigator, window

PENTATONIC = (0, 2, 4, 7, 9)  # semitones; any of these sound well one after another
LOWEST_CHIME = 262  # Hz. Three octaves up is still within what older ears hear well.
CHIMES = {"lock": (0,), "row": (5, 7, 8, 10), "win": (0, 2, 3, 5, 7, 8, 10, 8, 10)}  # scale steps
BUZZES = {"lock": [12], "row": [20, 60, 35], "win": [30, 60, 30, 60, 90]}  # ms on, off, on
CHIME_APART, CHIME_RINGS = 0.11, 0.55  # seconds
RIFFLE_CARDS, RIFFLE_APART = 18, 0.024
NOISE_SAMPLES = 4096
REST_AFTER = 5000  # ms; a running context keeps the CPU awake


class Sound:
    def __init__(self) -> None:
        self._audio: Any = None
        self._noise: Any = None
        self._rest = Timer(lambda: self._audio.suspend())

    def play(self, tune: Tune) -> None:
        if tune.kind in BUZZES and hasattr(navigator, "vibrate"):
            navigator.vibrate(to_js(BUZZES[tune.kind]))
        if not getattr(window, "AudioContext", None):  # Lockdown Mode and some privacy settings
            return
        self._wake()
        now = self._audio.currentTime
        if tune.kind == "reshuffle":
            for card in range(RIFFLE_CARDS):
                self._snap(now + card * RIFFLE_APART, 1500 + card * 70, 0.3)
        else:
            self._snap(now, 800 if tune.kind == "undo" else 5 * _pitch(tune.climb / 2), 0.7)
        for beat, step in enumerate(CHIMES.get(tune.kind, ())):
            self._chime(now + beat * CHIME_APART, _pitch(step + tune.climb))
        self._rest.start(REST_AFTER)

    def _wake(self) -> None:
        if self._audio is None:
            self._audio = window.AudioContext.new()
            self._noise = self._audio.createBuffer(1, NOISE_SAMPLES, self._audio.sampleRate)
            samples = array("f", (random.uniform(-1, 1) for _ in range(NOISE_SAMPLES)))
            self._noise.getChannelData(0).assign(samples)
        self._audio.resume()

    def _snap(self, start: float, hertz: float, loudness: float) -> None:
        """A card laid on the table: a short burst of noise around one pitch."""
        source, band = self._audio.createBufferSource(), self._audio.createBiquadFilter()
        source.buffer = self._noise
        band.type, band.frequency.value, band.Q.value = "bandpass", hertz, 1.4
        self._fade(source.connect(band), start, loudness, 0.08)
        source.start(start)

    def _chime(self, start: float, hertz: float) -> None:
        tone = self._audio.createOscillator()
        tone.type, tone.frequency.value = "triangle", hertz
        self._fade(tone, start, 0.14, CHIME_RINGS)
        tone.start(start)
        tone.stop(start + CHIME_RINGS)

    def _fade(self, node: Any, start: float, loudness: float, seconds: float) -> None:
        volume = self._audio.createGain()
        volume.gain.setValueAtTime(loudness, start)
        volume.gain.exponentialRampToValueAtTime(0.001, start + seconds)
        node.connect(volume).connect(self._audio.destination)


def _pitch(step: float) -> float:
    octave, degree = divmod(int(step), len(PENTATONIC))
    return LOWEST_CHIME * 2 ** (octave + PENTATONIC[degree] / 12)
