"""A picture made of many cut-outs, of which a move changes few. Only what changed is painted again."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from pygame import Rect, Surface

from scenes.kit.canvas import Canvas
from scenes.kit.damage import DamageTracker, Written, merged
from scenes.kit.geometry import Point

MapItem = tuple[Callable[..., object], *tuple[Hashable, ...]]
"""A painter, and the arguments that it gets after the canvas. It lays only sprites and text."""
Blit = tuple[Surface, tuple[int, int]]


class Pasted(NamedTuple):
    reach: Rect
    blits: list[Blit]
    written: list[Written]


class Collage:
    def __init__(self, ground: Surface, scale: float, corner: Point) -> None:
        """`corner` is where it will lie on the screen."""
        self.surface = ground.copy()
        self._ground, self._corner, self._tracker = ground, corner, DamageTracker(self.surface)
        self._canvas = Canvas(self._tracker, scale)
        self._pasted: dict[MapItem, Pasted] = {}

    @property
    def written(self) -> list[Written]:
        """A line that runs off the edge counts as cut."""
        return [line for pasted in self._pasted.values() for line in pasted.written]

    def show(self, cutouts: Iterable[MapItem]) -> list[Rect]:
        """Leaves the ground with these on it, in order. Returns where it has changed."""
        gone, self._pasted, damage = self._pasted, {}, []
        for cutout in cutouts:
            if (pasted := gone.pop(cutout, None)) is None:
                pasted = self._trace(cutout)
                damage.append(pasted.reach)
            self._pasted[cutout] = pasted
        layers, patches = list(self._pasted.values()), merged(damage + [pasted.reach for pasted in gone.values()])
        reaches = [pasted.reach for pasted in layers]
        for patch in patches:
            self.surface.set_clip(patch)
            self.surface.blit(self._ground)
            for index in patch.collidelistall(reaches):
                self.surface.fblits(layers[index].blits)
        self.surface.set_clip(None)
        return patches

    def _trace(self, cutout: MapItem) -> Pasted:
        """Notes the blits of its painter, which are not carried out."""
        self._tracker.begin()
        self._canvas.written = []
        cutout[0](self._canvas, *cutout[1:])
        calls = self._tracker.calls or []
        reaches = [Rect(reach) for _, _, reach, _ in calls] or [Rect()]
        blits = [(source, corner) for source, corner, _, _ in calls if isinstance(source, Surface)]
        written = [
            Written(text, box.move(self._corner), is_cut or not self._canvas.box.contains(box))
            for text, box, is_cut in self._canvas.written
        ]
        return Pasted(reaches[0].unionall(reaches), blits, written)
