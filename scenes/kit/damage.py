"""Painting only what has changed.

Scenes paint all of themselves every time, which keeps them simple. Their blits are collected here instead of being
done, compared with those of the last frame, and carried out only where the two differ.
"""

from collections import Counter
from collections.abc import Hashable
from typing import TypeVar

from pygame import SRCALPHA, FRect, Rect, Surface

Patch = TypeVar("Patch", Rect, FRect)
Area = tuple[int, int, int, int]
Stroke = tuple[Surface | str, Area, Area, Hashable]
"""A picture or a colour, where it lies, the part of the screen that it may touch, and the picture's version."""

MOST_PATCHES = 16


def merged(areas: list[Patch]) -> list[Patch]:
    """Rectangles that cover the same ground, of which no two overlap."""
    patches: list[Patch] = []
    for area in areas:
        while (index := area.collidelist(patches)) >= 0:
            area = area.union(patches.pop(index))
        patches.append(area)
    return patches


def carry_out(stroke: Stroke, surface: Surface, within: Rect) -> None:
    source, (x, y, _, _), reach, _ = stroke
    part = within.clip(reach)
    if isinstance(source, str):
        surface.fill(source, part)
    else:
        surface.blit(source, part, part.move(-x, -y))


class Screen:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.strokes: list[Stroke] | None = None
        """This frame's so far, or None while painting goes straight to the surface."""
        self._shown: list[Stroke] | None = None

    def begin(self) -> None:
        self.strokes = []

    def expose(self) -> Surface:
        """For drawing or reading pixels directly. This frame and the next are then painted whole."""
        if self.strokes is not None:
            self._repaint(self.strokes, [self.surface.get_rect()])
        self.strokes = self._shown = None
        return self.surface

    def finish(self) -> None:
        strokes, shown, whole = self.strokes, self._shown, self.surface.get_rect()
        self.strokes, self._shown = None, strokes
        if strokes is None or strokes == shown:
            return
        changed = () if shown is None else Counter(strokes).items() ^ Counter(shown).items()
        patches = merged([Rect(stroke[2]) for stroke, _ in changed])
        self._repaint(strokes, patches if 0 < len(patches) <= MOST_PATCHES else [whole])

    def _repaint(self, strokes: list[Stroke], patches: list[Rect]) -> None:
        clip, reaches = self.surface.get_clip(), [stroke[2] for stroke in strokes]
        self.surface.set_clip(None)
        for patch in patches:
            touching = [strokes[index] for index in patch.collidelistall(reaches)]
            floor = max((n for n, stroke in enumerate(touching) if _hides(stroke, patch)), default=0)
            for stroke in touching[floor:]:
                carry_out(stroke, self.surface, patch)
        self.surface.set_clip(clip)


def _hides(stroke: Stroke, patch: Rect) -> bool:
    source = stroke[0]
    return Rect(stroke[2]).contains(patch) and (isinstance(source, str) or not source.get_flags() & SRCALPHA)
