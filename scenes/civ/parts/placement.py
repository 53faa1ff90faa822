"""Where each settlement, marker, counter and name lies, so that they keep out of each other's way.

Boxes are in layout units from the corner of the whole chart, so panning moves nothing.
"""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from math import cos, hypot, sin, tau
from typing import NamedTuple

from game.civ.components import Forces, Marker, Settlement
from game.civ.facts.units import FLEET
from game.civ.maps.chart import HEIGHT, WIDTH
from game.core.world import World
from scenes.civ.parts.geography import Geography
from scenes.civ.parts.stacks import Stack, gather
from scenes.kit.geometry import Box, Point, around, inset, square
from scenes.kit.theme import PLACE, TAG, Style

Ruler = Callable[[str, Style], float]

ROOMY = 135
"""With anchors this far apart, each model of unit gets a counter of its own."""
PLATE_HEIGHT = 20
REGION_NAME, ZONE_NAME = PLACE.sized(15).coloured("#4a3820"), PLACE.sized(15).coloured("#1f5560")


class Name(NamedTuple):
    text: str
    box: Box
    style: Style


class Placement:
    def __init__(self, land: Geography, scale: float, measure: Ruler) -> None:
        self._land, self.scale, self._measure = land, scale, measure
        self.size = min(max(land.spacing * scale / 78, 0.8), 1.05) * min(max(land.spacing * scale / 90, 1) ** 0.6, 1.6)
        """How large pieces are, where 1 is usual."""
        self.towns: dict[int, Box] = {}
        self.markers: dict[int, Box] = {}
        self.plates: dict[int, Name] = {}
        self.counters: list[tuple[Stack, Box]] = []
        self.names: list[Name] = []
        self.clusters: dict[int, Box] = {}
        """For each space with pieces, the box round them all and its name."""
        self._taken: list[Box] = []
        self._owners: list[int] = []
        self._built: object = None
        self._fixed = 0
        """How many of the taken boxes are settlements, markers and plates."""

    def arrange(self, world: World) -> None:
        """Counters stay where they are until their space changes, or something is built."""
        land, markers = self._land, world.all(Marker)
        towns = dict(sorted(world.all(Settlement).items(), key=lambda item: land.anchors[item[0]][::-1]))
        built = [(r, town.size) for r, town in towns.items()], sorted(r for r in markers if markers[r].kind != "plain")
        if built != self._built:
            self._built, self._taken, self._owners = built, [], []
            self.towns, self.markers, self.plates, self.counters = {}, {}, {}, []
            self._place_towns(towns)
            self._place_markers(built[1])
            self._place_plates(towns)
            self._fixed = len(self._taken)
        del self._taken[self._fixed :], self._owners[self._fixed :]
        by_model, before = land.spacing * self.scale >= ROOMY, {_shape(stack): box for stack, box in self.counters}
        stacks = [gather(space, here.pieces, by_model=by_model) for space, here in sorted(world.all(Forces).items())]
        had = Counter(stack.space for stack, _ in self.counters)
        kept = [
            s
            for here in stacks
            if had[here[0].space] == len(here) and all(_shape(s) in before for s in here)
            for s in here
        ]
        self.counters, self.names = [(s, self._take(s.space, before[_shape(s)])) for s in kept], []
        settled = {stack.space for stack in kept}
        for stack in (stack for here in stacks for stack in here if stack.space not in settled):
            self._place_counter(stack)
        self._place_names()

    def centre(self, space: int) -> Point:
        x, y = self._land.anchors[space]
        return x * self.scale, y * self.scale

    def space_at(self, point: Point) -> int | None:
        """The space whose piece is at that point."""
        hits = square(point, 0.1).collidelistall(self._taken)
        return self._owners[hits[-1]] if hits else None

    def covering(self, space: int) -> list[Box]:
        """The pieces and names that may lie over that space's border."""
        whole = Box([side * self.scale for side in self._land.bounds[space]])
        return inset(whole, -2).collideobjectsall([*self._taken, *(name.box for name in self.names)])

    def _take(self, space: int, box: Box) -> Box:
        self._taken.append(box)
        self._owners.append(space)
        return box

    def _overlap(self, box: Box) -> float:
        return sum([(part := box.clip(other)).w * part.h for other in box.collideobjectsall(self._taken)])

    def _place_towns(self, towns: dict[int, Settlement]) -> None:
        for region, town in towns.items():
            (x, y), side = self.centre(region), 48 * self.size
            self.towns[region] = Box(x - side / 2, y + 6 - side, side, side)
            width, height = side * (0.4 + 0.14 * town.size), side * (0.3 + 0.15 * town.size)
            self._take(region, Box(x - width / 2, y + 6 - height, width, height))

    def _place_markers(self, regions: list[int]) -> None:
        for region in regions:
            x, y = self.centre(region)
            at = (x - 26 * self.size, y - 7 * self.size) if region in self.towns else (x, y - 11 * self.size)
            self.markers[region] = self._take(region, square(at, 23 * self.size))

    def _place_plates(self, towns: dict[int, Settlement]) -> None:
        """A plate that has no room for the name keeps the owner's emblem and the size."""
        for region, town in towns.items():
            x, y = self.centre(region)
            for text in (f"{self._land.atlas.names[region]} {town.size}", str(town.size)):
                plate = around((x, y + 5 + PLATE_HEIGHT / 2), self._measure(text, TAG) + 27, PLATE_HEIGHT)
                shifts = (0, 7, -7, 14, -14) if self._overlap(plate) else (0,)
                box = min((plate.move(shift, 0) for shift in shifts), key=self._overlap)
                if self._overlap(inset(box, 2)) < 60:
                    break
            self.plates[region] = Name(text, self._take(region, box), TAG)

    def _place_counter(self, stack: Stack) -> None:
        height = (48 if stack.pieces[0].kind == FLEET else 30) * self.size
        width = height * (1.07 if stack.pieces[0].kind == FLEET else 1.5 if len(stack.pieces) > 1 else 1)
        best, least = Box(), float("inf")
        for spot, cost in _berths(self._land, stack.space, self.scale, self.size):
            if cost >= least:
                break
            box = around(spot, width, height)
            cost += self._overlap(inset(box, 1)) / self.size**2 / 5
            if cost < least:
                best, least = box, cost
        self.counters.append((stack, self._take(stack.space, best)))

    def _place_names(self) -> None:
        """A name with no room is left for a closer look."""
        land, pieces = self._land, len(self._taken)
        spots = [(space, self.centre(space)) for space in range(len(land.anchors)) if space not in self.towns]
        spots += [(zone, (x * self.scale, y * self.scale)) for zone, (x, y) in land.far_sides.items()]
        for space, (x, y) in spots:
            style = REGION_NAME if land.is_land(space) else ZONE_NAME
            style = style.sized(max(15, round(15.5 * self.size)) + 2 * (space in land.atlas.oceanic))
            text = land.atlas.names[space]
            plain = around((x, y), self._measure(text, style) + 2, style.size * 0.9).clamp(_sheet(self.scale))
            for down in (0, 11, 22, -20, 31):
                if (box := plain.move(0, down * self.size)).collidelist(self._taken) < 0:
                    self.names.append(Name(text, self._take(space, box), style))
                    break
        self.clusters = {}
        for index, (space, box) in enumerate(zip(self._owners, self._taken, strict=True)):
            if index < pieces or (space in self.clusters and space not in land.far_sides):
                self.clusters[space] = box.union(self.clusters.get(space, box))
        del self._taken[pieces:], self._owners[pieces:]


def _shape(stack: Stack) -> tuple[str, bool]:
    return stack.place, len(stack.pieces) > 1


def _sheet(scale: float) -> Box:
    return inset(Box(0, 0, WIDTH * scale, HEIGHT * scale), 4)


@lru_cache(maxsize=256)
def _berths(land: Geography, space: int, scale: float, size: float) -> list[tuple[Point, float]]:
    """Spots for a space's counters, best first: near its anchor, above its name, and inside its borders.

    A counter that overhangs the sea is still read rightly. One on another region is not.
    """
    x, y = (value * scale for value in land.anchors[space])
    is_land, sheet, spots = land.is_land(space), inset(_sheet(scale), 18 * size), []
    span = square(land.anchors[space], 190 * size / scale)
    nearby = [region for region in range(land.atlas.regions) if span.colliderect(land.bounds[region])]
    for reach, count in ((0, 1), (17, 6), (28, 12), (37, 14), (47, 14), (62, 12), (80, 12)):
        for step in range(count):
            dx, dy = reach * cos(tau * step / count), reach * sin(tau * step / count) * 0.85
            spot = x + dx * size, y + (dy - (12 if is_land else 0)) * size
            point = spot[0] / scale, spot[1] / scale
            is_inside = land.holds(space, point)
            is_abroad = not is_inside and any(land.holds(region, point) for region in nearby)
            cost = (
                hypot(dx, dy)
                + 0.15 * dy
                - 0.2 * dx
                + (18 if is_land else 45) * (not is_inside)
                + 30 * is_abroad
                + 500 * (not sheet.collidepoint(spot))
            )
            spots.append((spot, cost))
    return sorted(spots, key=lambda pair: pair[1])
