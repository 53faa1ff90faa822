"""A picture made of many cut-outs, of which a move changes few. Only what changed is painted again."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from scenes.kit.canvas import Canvas
from scenes.kit.damage import Screen, Written, merged

Cutout = tuple[Callable[..., object], *tuple[Hashable, ...]]
"""A painter, and the arguments that it gets after the canvas. It lays only sprites and text."""
Blit = tuple[Surface, tuple[int, int]]


class Pasted(NamedTuple):
    reach: Rect
    blits: list[Blit]
    written: list[Written]


class Collage:
    def __init__(self, ground: Surface, scale: float) -> None:
        self._ground, self._surface = ground, ground.copy()
        self._screen = Screen(self._surface)
        self._canvas = Canvas(self._screen, scale)
        self._pasted: dict[Cutout, Pasted] = {}

    @property
    def written(self) -> list[Written]:
        return [line for pasted in self._pasted.values() for line in pasted.written]

    def show(self, cutouts: Sequence[Cutout]) -> Surface:
        """The ground with these on it, in order."""
        gone, self._pasted, damage = self._pasted, {}, []
        for cutout in cutouts:
            if (pasted := gone.pop(cutout, None)) is None:
                pasted = self._trace(cutout)
                damage.append(pasted.reach)
            self._pasted[cutout] = pasted
        damage += [pasted.reach for pasted in gone.values()]
        layers = list(self._pasted.values())
        reaches = [pasted.reach for pasted in layers]
        for patch in merged(damage):
            self._surface.set_clip(patch)
            self._surface.blit(self._ground)
            for index in patch.collidelistall(reaches):
                self._surface.fblits(layers[index].blits)
        self._surface.set_clip(None)
        return self._surface

    def _trace(self, cutout: Cutout) -> Pasted:
        """Notes the blits of its painter, which are not carried out."""
        self._screen.begin()
        self._canvas.written = []
        cutout[0](self._canvas, *cutout[1:])
        strokes = self._screen.strokes or []
        reaches = [Rect(reach) for _, _, reach, _ in strokes] or [Rect()]
        blits = [(source, corner) for source, corner, _, _ in strokes if isinstance(source, Surface)]
        return Pasted(reaches[0].unionall(reaches), blits, self._canvas.written)
