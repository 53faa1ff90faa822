"""A map's shapes, measured once for drawing and for hit tests. All is in the chart's own units."""

from collections import defaultdict
from functools import cached_property, lru_cache
from itertools import repeat
from math import dist
from random import Random

import pygame
from pygame import Surface

from game.civ.maps import Atlas
from game.civ.maps.chart import EDGE, HEIGHT, WIDTH, Spot
from game.core.geometry import Point, signed_area
from scenes.kit.geometry import Box, box_around

GRAIN = 2
"""Hit tests are exact to this many units."""
NONE = 255
STRIP = 200


class Geography:
    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self.anchors = atlas.chart.anchors
        self.outlines = atlas.chart.outlines()
        self.bounds = {space: box_around([p for ring in rings for p in ring]) for space, rings in self.outlines.items()}
        self.coasts: list[list[Spot]] = []
        self.frontiers: list[list[Spot]] = []
        self.sea_lines: list[list[Spot]] = []
        self.shelf_lines: list[list[Spot]] = []
        """Between coastal and oceanic water."""
        self.borders: dict[int, list[list[Spot]]] = defaultdict(list)
        self._shared: dict[frozenset[int], list[Spot]] = defaultdict(list)
        for border in atlas.chart.borders:
            points, sides = border.points, (border.inner, border.outer)
            self._shared[frozenset(sides)] += points
            if border.outer != EDGE:
                for lines in (self._lines_between(*sides), *(self.borders[side] for side in sides)):
                    lines.append(points)
        self._strips: dict[int, list[tuple[Box, list[Spot]]]] = {}
        self._scatter: dict[int, list[Point]] = {}

    def is_land(self, space: int) -> bool:
        return 0 <= space < self.atlas.regions

    def _lines_between(self, inner: int, outer: int) -> list[list[Spot]]:
        if self.is_land(inner) or self.is_land(outer):
            return self.frontiers if self.is_land(inner) == self.is_land(outer) else self.coasts
        return self.sea_lines if (inner in self.atlas.oceanic) == (outer in self.atlas.oceanic) else self.shelf_lines

    def space_at(self, point: Point) -> int | None:
        x, y = int(point[0] // GRAIN), int(point[1] // GRAIN)
        space = self._owners[y * (WIDTH // GRAIN) + x] if 0 <= x < WIDTH // GRAIN and 0 <= y < HEIGHT // GRAIN else NONE
        return None if space == NONE else space

    @cached_property
    def _owners(self) -> bytes:
        """The space at each point, row by row. Large rings come first, so that holes and islands lie on them."""
        surface = Surface((WIDTH // GRAIN, HEIGHT // GRAIN), depth=8)
        surface.fill(NONE)
        rings = [(signed_area(ring), space, ring) for space, rings in self.outlines.items() for ring in rings]
        for area, space, ring in sorted(rings, key=lambda item: (-abs(item[0]), item[0])):
            if len(ring) > 2:
                owner = space if area > 0 and space >= 0 else NONE
                pygame.draw.polygon(surface, owner, [(x // GRAIN, y // GRAIN) for x, y in ring])
        return pygame.image.tobytes(surface, "P")

    def strips(self, space: int) -> list[tuple[Box, list[Spot]]]:
        """Its borders in short lines, each with its bounds. The edge of the sheet is no border."""
        if space not in self._strips:
            lines: list[list[Spot]] = []
            for first, *rest in self.borders[space]:
                lines.append([first])
                for point in rest:
                    if len(lines[-1]) > 1 and dist(lines[-1][0], point) > STRIP:
                        lines.append([lines[-1][-1]])
                    lines[-1].append(point)
            self._strips[space] = [(box_around(line), line) for line in lines]
        return self._strips[space]

    @cached_property
    def spacing(self) -> float:
        """How far a typical region's anchor is from the nearest other."""
        land = self.anchors[: self.atlas.regions]
        gaps = sorted(min((dist(a, b) for b in land if b != a), default=WIDTH) for a in land)
        return gaps[len(gaps) // 2]

    def scatter(self, region: int) -> list[Point]:
        """Spots for trees and peaks, from the back to the front."""
        if region not in self._scatter:
            rng, box, step = Random(region), self.bounds[region], 34
            spots = [
                (x + y // step % 2 * step / 2 + rng.uniform(-7, 7), y + rng.uniform(-7, 7))
                for y in range(int(box.top), int(box.bottom), step)
                for x in range(int(box.left), int(box.right), step)
            ]
            reach = ((-13, 6), (13, 6), (0, -14))
            self._scatter[region] = [
                p for p in spots if all(self.space_at((p[0] + x, p[1] + y)) == region for x, y in reach)
            ]
        return self._scatter[region]

    @cached_property
    def open_water(self) -> list[tuple[Point, float]]:
        """Three spots for ornaments, each with its distance from land, pieces and the edge."""
        taken: list[Point] = [*(point for line in self.coasts for point in line[::8]), *self.anchors]
        room: dict[Point, float] = {
            (x, y): min(x, y, WIDTH - x, HEIGHT - y, *map(dist, repeat((x, y)), taken))
            for x in range(120, WIDTH - 100, 70)
            for y in range(120, HEIGHT - 100, 70)
            if self.space_at((x, y)) in self.atlas.oceanic
        }
        spots: list[tuple[Point, float]] = []
        for spot in sorted(room, key=room.__getitem__, reverse=True):
            is_apart = len(spots) < 3 and all(dist(spot, other) > 520 for other, _ in spots)
            if is_apart and room[spot] > 80:
                spots.append((spot, room[spot]))
        return spots

    @cached_property
    def far_sides(self) -> dict[int, Point]:
        """For a zone that wraps round the world, a spot on the other side of the sheet."""
        parts = ((zone, box_around(ring)) for zone in self.atlas.oceanic for ring in self.outlines[zone])
        far = ((zone, box) for zone, box in parts if abs(box.centerx - self.anchors[zone][0]) > 0.75 * WIDTH)
        return {zone: (box.right - 90, box.y + box.h / 4) for zone, box in far if box.h > HEIGHT / 4}

    def leg(self, start: int, end: int) -> list[Point]:
        """The line of one step. It bends through the shared border where a straight one would cross other spaces."""
        a, b = self.anchors[start], self.anchors[end]
        shared = self._shared[frozenset((start, end))]
        gate = min(shared, key=lambda point: dist(a, point) + dist(point, b), default=a)
        a, b = (end if abs(end[0] - gate[0]) < WIDTH / 2 else _nearer_edge(gate) for end in (a, b))
        return [a, gate, b] if dist(a, gate) + dist(gate, b) > 1.06 * dist(a, b) else [a, b]


def _nearer_edge(point: Spot) -> Spot:
    """Where a step leaves the sheet, for a zone that wraps round the world."""
    return (20 if point[0] < WIDTH / 2 else WIDTH - 20), point[1]


@lru_cache(maxsize=2)
def geography_of(atlas: Atlas) -> Geography:
    return Geography(atlas)
