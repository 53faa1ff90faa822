"""Short, quiet sounds, made by code. Without an audio device all is silent."""

import math
from array import array
from collections.abc import Generator, Sequence
from random import Random
from typing import NamedTuple

import pygame

RATE, SLICE = 22_050, 4000
VOLUMES = {"off": 0.0, "quiet": 0.3, "normal": 0.7}


class Tone(NamedTuple):
    start: float
    seconds: float
    pitch: float
    loudness: float = 0.4
    glide: float = 1
    """The pitch at the end, as a multiple of the first."""
    hiss: float = 0
    """The share of noise, which the pitch muffles."""
    attack: float = 0.004


def _notes(pitches: Sequence[float], gap: float, seconds: float) -> list[Tone]:
    return [Tone(index * gap, seconds, pitch, 0.25) for index, pitch in enumerate(pitches)]


RECIPES: dict[str, Sequence[Tone]] = {
    "tap": [Tone(0, 0.05, 660, 0.2, 0.8, 0.3)],
    "place": [Tone(0, 0.09, 230, 0.6, 0.6, 0.3), Tone(0, 0.03, 1400, 0.2, hiss=0.9)],
    "step": [Tone(0, 0.06, 320, 0.4, 0.7, 0.4)],
    "erase": [Tone(start, 0.09, 2200, 0.25, hiss=1, attack=0.03) for start in (0, 0.1)],
    "page": [Tone(0, 0.16, 2600, 0.18, 0.6, 1, 0.06)],
    "refuse": [Tone(0, 0.09, 392, 0.3, 0.9), Tone(0.1, 0.14, 330, 0.3, 0.9)],
    "knock": [Tone(0, 0.04, 1100, 0.35, 0.7, 0.6)],
    "turn": _notes((587, 784), 0.09, 0.3),
    "gain": _notes((659, 880, 1047), 0.06, 0.2),
    "coin": _notes((1319, 1760), 0.06, 0.18),
    "loss": _notes((311, 233), 0.14, 0.35),
    "clash": [Tone(0, 0.2, 1900, 0.3, 0.8, 0.6), Tone(0, 0.14, 140, 0.5, 0.6)],
    "boom": [Tone(0, 0.5, 160, 0.9, 0.4, 0.85)],
    "thunder": [Tone(0, 0.12, 2400, 0.5, 0.3, 1), Tone(0.05, 0.9, 180, 1, 0.4, 1, 0.05)],
    "wind": [Tone(0, 1.0, 350, 0.7, 2.2, 0.95, 0.35)],
    "water": [Tone(0, 0.8, 900, 0.5, 0.5, 1, 0.2), *(Tone(0.15 * n, 0.07, 500 + 90 * n, 0.12, 1.8) for n in range(4))],
    "scorch": [Tone(0, 1.0, 3200, 0.2, 1.3, 1, 0.3), Tone(0, 1.0, 196, 0.18, 0.94, attack=0.3)],
    "sickness": [Tone(0.2 * n, 0.55, pitch, 0.22, 0.9, 0.15, 0.08) for n, pitch in enumerate((247, 233, 175))],
    "chime": _notes((784, 988, 1175, 1568), 0.1, 0.5),
    "victory": [*_notes((523, 659, 784), 0.12, 0.35), Tone(0.36, 0.8, 1047, 0.25), Tone(0.36, 0.8, 659, 0.15)],
}


def synthesise(tones: Sequence[Tone]) -> Generator[float, None, bytes]:
    """16-bit mono samples at RATE. Every few milliseconds it yields its progress with a tone."""
    rng = Random(0)
    wave = [0.0] * (int(RATE * max(tone.start + tone.seconds for tone in tones)) + 1)
    for tone in tones:
        first, length, phase, rumble = int(tone.start * RATE), int(tone.seconds * RATE), 0.0, 0.0
        for index in range(length):
            share = index / length
            step = math.tau * tone.pitch * (1 + (tone.glide - 1) * share) / RATE
            phase += step
            rumble += min(1, step) * (rng.random() * 4 - 2 - rumble)
            envelope = min(1, index / (tone.attack * RATE)) * (1 - share) ** 3
            wave[first + index] += tone.loudness * envelope * (math.sin(phase) * (1 - tone.hiss) + rumble * tone.hiss)
            if index % SLICE == SLICE - 1:
                yield share
    return array("h", (int(16_000 * max(-1, min(1, sample))) for sample in wave)).tobytes()


class Sounds:
    def __init__(self) -> None:
        self._made: dict[str, pygame.mixer.Sound] = {}
        self._making = {name: synthesise(tones) for name, tones in RECIPES.items()}
        self._has_device: bool | None = None

    def play(self, name: str, volume: str) -> None:
        if name not in RECIPES:
            raise KeyError(name)
        if VOLUMES[volume] and self.open():
            while name in self._making:
                self._work_on(name)
            self._made[name].set_volume(VOLUMES[volume])
            self._made[name].play()

    def preload(self, volume: str) -> None:
        """For idle moments: makes a little more of the sounds, so that no move has to wait for its own."""
        if self._making and VOLUMES[volume] and self.open():
            self._work_on(next(iter(self._making)))

    def _work_on(self, name: str) -> None:
        try:
            next(self._making[name])
        except StopIteration as done:
            self._made[name] = pygame.mixer.Sound(buffer=done.value)
            del self._making[name]

    def open(self) -> bool:
        """Whether there is a device. It is opened late, because that can be slow."""
        if self._has_device is None:
            try:
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
                self._has_device = True
            except pygame.error:
                self._has_device = False
        return self._has_device
