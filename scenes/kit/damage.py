"""Painting only what has changed.

Scenes paint all of themselves every time, which keeps them simple. Their blits are collected here instead of being
done, compared with those of the last frame, and carried out only where the two differ.
"""

from collections.abc import Hashable
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from pygame import SRCALPHA, FRect, Rect, Surface

Area = tuple[int, int, int, int]
DrawCall = tuple[Surface | str, tuple[int, int], Area, Hashable]
"""A picture or a colour, its corner, the part of the screen that it may touch, and the picture's version."""
Drawn = TypeVar("Drawn", bound=Hashable)

PATCH_COST = 8000
"""Setting out to repaint a patch takes about as long as repainting so many pixels."""


def _execute(call: DrawCall, surface: Surface, within: Rect) -> None:
    source, (x, y), reach, _ = call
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


class DamageTracker:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.calls: list[DrawCall] | None = None
        """This frame's so far, or None while painting goes straight to the surface."""
        self._shown: list[DrawCall] | None = None

    def begin(self) -> None:
        self.calls = []

    def draw(self, source: Surface | str, area: Rect, part: Rect, version: Hashable) -> None:
        if reach := part.clip(self.surface.get_clip()):
            call = source, area.topleft, (reach.x, reach.y, reach.w, reach.h), version
            if self.calls is None:
                _execute(call, self.surface, reach)
            else:
                self.calls.append(call)

    def expose(self) -> Surface:
        """For drawing or reading pixels directly. This frame and the next are then painted whole."""
        if self.calls is not None:
            self._repaint(self.calls, [self.surface.get_rect()])
        self.calls = self._shown = None
        return self.surface

    def finish(self) -> list[Rect]:
        """Carries out what differs from the last frame. Returns where that is."""
        calls, shown, whole = self.calls, self._shown, self.surface.get_rect()
        self.calls, self._shown = None, calls
        if calls is None:
            return [whole]
        if calls == shown:
            return []
        patches = [whole] if shown is None else _patches({call[2] for call in changed(shown, calls)})
        if sum(map(_cost, patches)) >= _cost(whole):
            patches = [whole]
        self._repaint(calls, patches)
        return patches

    def _repaint(self, calls: list[DrawCall], patches: list[Rect]) -> None:
        clip, reaches = self.surface.get_clip(), [call[2] for call in calls]
        self.surface.set_clip(None)
        for patch in patches:
            touching = [calls[index] for index in patch.collidelistall(reaches)]
            floor = next((n for n in range(len(touching) - 1, 0, -1) if _hides(touching[n], patch)), 0)
            for call in touching[floor:]:
                _execute(call, self.surface, patch)
        self.surface.set_clip(clip)


def changed(old: list[Drawn], new: list[Drawn]) -> list[Drawn]:
    """Of two lists of things to draw, those that came or went, and those that now lie in another order."""
    both = set(old).intersection(new)
    kept_old, kept_new = [call for call in old if call in both], [call for call in new if call in both]
    differing = [call for call in old + new if call not in both]
    if kept_old != kept_new:
        moved = (pair for pair in zip_longest(kept_old, kept_new) if pair[0] != pair[1])
        differing += [call for pair in moved for call in pair if call]
    return differing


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


def _hides(call: DrawCall, patch: Rect) -> bool:
    source = call[0]
    return (isinstance(source, str) or not source.get_flags() & SRCALPHA) and Rect(call[2]).contains(patch)
