"""Painting only what has changed.

Scenes paint all of themselves every time, which keeps them simple. Their blits are collected here instead of being
done, compared with those of the last frame, and carried out only where the two differ.
"""

import math
from collections.abc import Hashable
from itertools import zip_longest
from time import perf_counter
from typing import NamedTuple, TypeVar

from pygame import SRCALPHA, FRect, Rect, Surface

from scenes.kit.controls import Control

Patch = TypeVar("Patch", Rect, FRect)
Area = tuple[int, int, int, int]
Stroke = tuple[Surface | str, tuple[int, int], Area, Hashable]
"""A picture or a colour, its corner, the part of the screen that it may touch, and the picture's version."""

PATCH_COST = 8000
"""Setting out to repaint a patch takes about as long as repainting so many pixels."""
MOST_FRAMES_BEHIND = 5
"""However slow the machine, no part of the picture is late by more."""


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


class Still(NamedTuple):
    """All that a part of a scene added to a frame, so that the next frame can have it again."""

    key: object
    strokes: list[Stroke]
    written: list[Written]
    controls: dict[str, Control]
    places: dict[str, FRect]
    kept_clear: list[FRect]


class Screen:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.strokes: list[Stroke] | None = None
        """This frame's so far, or None while painting goes straight to the surface."""
        self._shown: list[Stroke] | None = None
        self.stills: dict[str, Still] = {}
        self.last_stills: dict[str, Still] = {}
        self.is_behind = False
        """Whether a part of this frame is the last frame's, for lack of time."""
        self._deadline, self._frames_behind = math.inf, 0

    def begin(self, deadline: float = math.inf) -> None:
        """The deadline is a reading of `perf_counter`."""
        self.strokes, self.stills, self.last_stills = [], {}, self.stills
        self._deadline = deadline if self._frames_behind < MOST_FRAMES_BEHIND else math.inf
        self.is_behind = False

    def put_off(self) -> bool:
        """Whether a part that can wait must do so."""
        self.is_behind = perf_counter() > self._deadline
        return self.is_behind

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
        self.strokes, self._shown, self.stills = None, None, {}
        return self.surface

    def finish(self) -> None:
        strokes, shown, whole = self.strokes, self._shown, self.surface.get_rect()
        self.strokes, self._shown = None, strokes
        self._frames_behind = self._frames_behind + 1 if self.is_behind else 0
        if strokes is None or strokes == shown:
            return
        patches = [whole] if shown is None else _patches({stroke[2] for stroke in _changed(shown, strokes)})
        self._repaint(strokes, patches if sum(map(_cost, patches)) < _cost(whole) else [whole])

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
