"""A picture made of many cut-outs, of which a move changes few. Only what changed is painted again."""

from collections.abc import Callable, Hashable, Sequence

from pygame import Surface

from scenes.kit.canvas import Canvas
from scenes.kit.damage import merged
from scenes.kit.geometry import Box, inset

Area = tuple[float, float, float, float]
Cutout = tuple[Area, Callable[..., object], tuple[Hashable, ...]]
"""Where it lies, and the painter that is called with a canvas, that box and the arguments."""

MARGIN = 14
"""How far a cut-out may paint beyond its box."""
MOST_PATCHES = 12


def cutout(box: Box, paint: Callable[..., object], *arguments: Hashable) -> Cutout:
    return (box.x, box.y, box.w, box.h), paint, arguments


class Collage:
    def __init__(self, ground: Surface, scale: float) -> None:
        self._ground, self._canvas = ground, Canvas(ground.copy(), scale)
        self._pasted: set[Cutout] = set()

    def show(self, cutouts: Sequence[Cutout]) -> Surface:
        """The ground with these on it, in order."""
        ui, wanted = self._canvas, set(cutouts)
        patches = merged([inset(Box(area), -MARGIN) for area, _, _ in wanted ^ self._pasted])
        self._pasted, reaches = wanted, [inset(Box(area), -MARGIN) for area, _, _ in cutouts]
        for patch in patches if len(patches) <= MOST_PATCHES else [ui.box]:
            ui.surface.set_clip(ui.pixels(patch))
            ui.surface.blit(self._ground)
            for index in inset(patch, -2).collidelistall(reaches):
                area, paint, arguments = cutouts[index]
                paint(ui, Box(area), *arguments)
        ui.surface.set_clip(None)
        ui.written.clear()
        return ui.surface
