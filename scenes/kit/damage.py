"""Painting only what has changed.

Scenes paint all of themselves every time, which keeps them simple. Their blits are collected here instead of being
done, compared with those of the last frame, and carried out only where the two differ.
"""

from collections.abc import Hashable
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from pygame import SRCALPHA, FRect, Rect, Surface

Patch = TypeVar("Patch", Rect, FRect)
Area = tuple[int, int, int, int]
Stroke = tuple[Surface | str, tuple[int, int], Area, Hashable]
"""A picture or a colour, its corner, the part of the screen that it may touch, and the picture's version."""

PATCH_COST = 8000
"""Setting out to repaint a patch takes about as long as repainting so many pixels."""


def merged(areas: list[Patch]) -> list[Patch]:
    """Rectangles that cover the same ground, of which no two overlap."""
    patches: list[Patch] = []
    for area in areas:
        while (index := area.collidelist(patches)) >= 0:
            area = area.union(patches.pop(index))
        patches.append(area)
    return patches


def _carry_out(stroke: Stroke, surface: Surface, within: Rect) -> None:
    source, (x, y), reach, _ = stroke
    part = within.clip(reach)
    if isinstance(source, str):
        surface.fill(source, part)
    else:
        surface.blit(source, part, part.move(-x, -y))


class Written(NamedTuple):
    """A line of text as it was drawn, so that tests can read the screen."""

    text: str
    box: FRect
    cut: bool


class Screen:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.strokes: list[Stroke] | None = None
        """This frame's so far, or None while painting goes straight to the surface."""
        self._shown: list[Stroke] | None = None

    def begin(self) -> None:
        self.strokes = []

    def draw(self, source: Surface | str, area: Rect, part: Rect, version: Hashable) -> None:
        if reach := part.clip(self.surface.get_clip()):
            stroke = source, area.topleft, (reach.x, reach.y, reach.w, reach.h), version
            if self.strokes is None:
                _carry_out(stroke, self.surface, reach)
            else:
                self.strokes.append(stroke)

    def expose(self) -> Surface:
        """For drawing or reading pixels directly. This frame and the next are then painted whole."""
        if self.strokes is not None:
            self._repaint(self.strokes, [self.surface.get_rect()])
        self.strokes = self._shown = None
        return self.surface

    def finish(self) -> list[Rect]:
        """Carries out what differs from the last frame. Returns where that is."""
        strokes, shown, whole = self.strokes, self._shown, self.surface.get_rect()
        self.strokes, self._shown = None, strokes
        if strokes is None:
            return [whole]
        if strokes == shown:
            return []
        patches = [whole] if shown is None else _patches({stroke[2] for stroke in _changed(shown, strokes)})
        if sum(map(_cost, patches)) >= _cost(whole):
            patches = [whole]
        self._repaint(strokes, patches)
        return patches

    def _repaint(self, strokes: list[Stroke], patches: list[Rect]) -> None:
        clip, reaches = self.surface.get_clip(), [stroke[2] for stroke in strokes]
        self.surface.set_clip(None)
        for patch in patches:
            touching = [strokes[index] for index in patch.collidelistall(reaches)]
            floor = next((n for n in range(len(touching) - 1, 0, -1) if _hides(touching[n], patch)), 0)
            for stroke in touching[floor:]:
                _carry_out(stroke, self.surface, patch)
        self.surface.set_clip(clip)


def _changed(old: list[Stroke], new: list[Stroke]) -> list[Stroke]:
    """Those that came or went, and those that now lie in another order."""
    both = set(old).intersection(new)
    kept_old, kept_new = [stroke for stroke in old if stroke in both], [stroke for stroke in new if stroke in both]
    changed = [stroke for stroke in old + new if stroke not in both]
    if kept_old != kept_new:
        moved = (pair for pair in zip_longest(kept_old, kept_new) if pair[0] != pair[1])
        changed += [stroke for pair in moved for stroke in pair if stroke]
    return changed


def _patches(areas: set[Area]) -> list[Rect]:
    """Neighbours are joined where that is cheaper. Overlaps do no harm, as each patch is painted from the ground up."""
    patches: list[Rect] = []
    for area in sorted(map(Rect, areas), key=_cost, reverse=True):
        for index in area.inflate(60, 60).collidelistall(patches):
            if _cost(union := area.union(patches[index])) <= _cost(area) + _cost(patches[index]):
                patches[index] = union
                break
        else:
            patches.append(area)
    return patches


def _cost(patch: Rect) -> int:
    return patch.w * patch.h + PATCH_COST


def _hides(stroke: Stroke, patch: Rect) -> bool:
    source = stroke[0]
    return (isinstance(source, str) or not source.get_flags() & SRCALPHA) and Rect(stroke[2]).contains(patch)
