"""Where each settlement, marker, counter and name lies, so that they keep out of each other's way.

Boxes are in layout units from the corner of the whole chart, so panning moves nothing. A thing stays where it is
until something that ranks before it needs the room, so no counter moves because another comes or goes.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import partial
from itertools import count
from math import cos, dist, hypot, sin, tau
from typing import NamedTuple

from game.civ.components import Forces, Marker, Settlement
from game.civ.maps.chart import HEIGHT, WIDTH
from game.core.geometry import Point
from game.core.text import Text, joined
from game.core.world import World
from scenes.civ.panels.geography import Geography
from scenes.civ.panels.stacks import PieceStack, gather
from scenes.kit.geometry import Box, around, inset, square
from scenes.kit.theme import PLACE, TAG, TextStyle

Measure = Callable[[Text, TextStyle], float]

ROOMY = 135
"""With anchors this far apart, each model of unit gets a counter of its own."""
PLATE_HEIGHT, WONDER_SIDE = 20, 32
REGION_NAME, ZONE_NAME = PLACE.sized(15).coloured("#4a3820"), PLACE.sized(15).coloured("#1f5560")


class Rank(IntEnum):
    BUTTONS = 0
    TOWN = 1
    MARKER = 2
    PLATE = 3
    COUNTER = 4
    WONDER = 5
    REGION = 6
    ZONE = 7
    """The last two are names."""


Key = tuple[Rank, int, int]
"""What it is, its space, and which of them it is there."""

_ON_OTHER_LAND, _ON_OTHER_WATER = 170, 110
"""How bad it is for a counter to stand outside its space: worse than to hide a part of its own settlement."""
_COVERING = (4, 0.6, 3, 6, 6, 0.8, 0.3, 0.1)
"""By rank, how bad it is for a counter to cover it."""
_RINGS = [
    (reach * cos(tau * step / steps), reach * sin(tau * step / steps) * 0.85)
    for reach, steps in ((0, 1), (9, 6), (18, 10), (28, 14), (37, 16), (47, 18), (62, 16), (80, 12))
    for step in range(steps)
]
_CALLOUTS = [
    (reach * cos(tau * step / 16) * 1.5, reach * sin(tau * step / 16))
    for reach in (20, 34, 48, 64, 82)
    for step in range(16)
]
_CROWDED = 60
_NAME_SHIFTS = sorted(
    ((dx, dy) for dx in (0, 14, -14, 30, -30, 55, -55) for dy in (0, 11, 22, -11, -22, 33, -36, 46, -50)),
    key=lambda shift: hypot(*shift) - 0.3 * shift[1],
)


class Name(NamedTuple):
    text: Text
    centre: Point
    style: TextStyle


class Placement:
    def __init__(self, land: Geography, scale: float, measure: Measure, buttons: Sequence[Box]) -> None:
        self._land, self.scale, self._measure = land, scale, measure
        self.size = min(max(land.spacing * scale / 78, 0.8), 1.05) * min(max(land.spacing * scale / 90, 1) ** 0.6, 1.6)
        """How large pieces are, where 1 is usual."""
        self.boxes: dict[Key, Box] = {(Rank.BUTTONS, -1, index): box for index, box in enumerate(buttons)}
        self.plates: dict[int, Text] = {}
        self.names: dict[Key, Name] = {}
        self.counters: list[tuple[PieceStack, Box]] = []
        """Each with the room that it has, which does not shrink with the stack."""
        self.clusters: dict[int, Box] = {}
        """For each space with pieces, the box round them all and its name."""
        self._sheet = inset(Box(0, 0, WIDTH * scale, HEIGHT * scale), 4)
        self._has_moved = True
        self._sizes: dict[int, int] = {}
        self._forces: dict[int, Forces] = {}
        self._wonders: set[Key] = set()
        self._stacks: dict[int, dict[int, PieceStack]] = {}
        """By space, and by the number in their keys."""
        self._spots: dict[int, list[tuple[Point, float]]] = {}
        self._displaced: dict[Key, Box] = {}
        """The names that lack their best place, each with the ground where it looked for one."""
        self._waiting = {self._name_of(space) for space in range(len(land.anchors))}
        self._waiting |= {(Rank.ZONE, zone, 1) for zone in land.far_sides}
        self._settle()

    def arrange(self, world: World, wonders: Mapping[int, int]) -> None:
        """`wonders` gives the region of each."""
        self._build(world)
        built = {(Rank.WONDER, region, number) for number, region in wonders.items()}
        for key in self._wonders - built:
            self._lift(key)
        self._waiting = (self._waiting - (self._wonders - built)) | (built - self._wonders)
        self._wonders = built
        forces = dict(world.all(Forces))
        for space in forces.keys() | self._forces.keys():
            if forces.get(space) != self._forces.get(space):
                self._restack(space, forces.get(space))
        self._forces = forces
        self._settle()
        self.counters = [
            (stack, self.boxes[Rank.COUNTER, space, index])
            for space, stacks in sorted(self._stacks.items())
            for index, stack in sorted(stacks.items())
        ]
        if self._has_moved:
            self._cluster()

    def _cluster(self) -> None:
        self._has_moved, clusters = False, self.clusters
        clusters.clear()
        for (rank, space, _), box in self.boxes.items():
            if Rank.BUTTONS < rank < Rank.REGION:
                clusters[space] = box.union(clusters.get(space, box))
        for key in self.names:
            if key[1] in clusters and key[1] not in self._land.far_sides:
                clusters[key[1]].union_ip(self.boxes[key])

    def centre(self, space: int) -> Point:
        x, y = self._land.anchors[space]
        return x * self.scale, y * self.scale

    def space_at(self, point: Point) -> int | None:
        """The space whose piece is at that point."""
        hits = [key for key, _ in self.under(square(point, 0.1)) if Rank.BUTTONS < key[0] < Rank.REGION]
        return max(hits)[1] if hits else None

    def under(self, box: Box) -> list[tuple[Key, Box]]:
        return box.collidedictall(self.boxes, True)

    def _name_of(self, space: int) -> Key:
        return Rank.REGION if self._land.is_land(space) else Rank.ZONE, space, 0

    def _put(self, key: Key, box: Box) -> None:
        self._clear(box, key[0])
        self.boxes[key], self._has_moved = box, True

    def _clear(self, box: Box, rank: Rank) -> None:
        """Whatever lies there, can move and ranks lower must look for another place."""
        for other, _ in self.under(box):
            if other[0] > max(rank, Rank.MARKER):
                self._lift(other)
                self._waiting.add(other)

    def _lift(self, key: Key) -> None:
        self.names.pop(key, None)
        self._has_moved = True
        if (box := self.boxes.pop(key, None)) and key[0] < Rank.REGION:
            self._waiting.update(name for name, _ in box.collidedictall(self._displaced, True))

    def _build(self, world: World) -> None:
        sizes = {region: town.size for region, town in world.all(Settlement).items()}
        marked = {region for region, marker in world.all(Marker).items() if marker.kind != "plain"}
        changed = {region for region, _ in sizes.items() ^ self._sizes.items()}
        changed |= marked ^ {space for rank, space, _ in self.boxes if rank is Rank.MARKER}
        self._sizes = sizes
        for region in sorted(changed):
            for rank in (Rank.TOWN, Rank.MARKER, Rank.PLATE, Rank.REGION):
                self._lift((rank, region, 0))
            self.plates.pop(region, None)
            (x, y), side, size = self.centre(region), 48 * self.size, sizes.get(region)
            if size:
                width, height = side * (0.4 + 0.14 * size), side * (0.3 + 0.15 * size)
                self._put((Rank.TOWN, region, 0), Box(x - width / 2, y + 6 - height, width, height))
                self._clear(self._plate(region, str(size)), Rank.TOWN)
            if region in marked:
                at = (x - 26 * self.size, y - 7 * self.size) if size else (x, y - 11 * self.size)
                self._put((Rank.MARKER, region, 0), square(at, 23 * self.size))
            self._waiting.add((Rank.PLATE if size else Rank.REGION, region, 0))

    def _restack(self, space: int, forces: Forces | None) -> None:
        before = self._stacks.get(space, {})
        stacks = gather(space, forces.pieces if forces else (), by_model=self._land.spacing * self.scale >= ROOMY)
        numbers = {stack.place: index for index, stack in before.items()}
        unused = (index for index in count() if index not in before)
        now = self._stacks[space] = {numbers[s.place] if s.place in numbers else next(unused): s for s in stacks}
        for index in before.keys() - now.keys():
            self._lift((Rank.COUNTER, space, index))
            self._waiting.discard((Rank.COUNTER, space, index))
        for index, stack in now.items():
            room = self.boxes.get(key := (Rank.COUNTER, space, index))
            if room is None or room.w < self._extent(stack)[0] - 1:
                self._waiting.add(key)
        if before.keys() != now.keys():
            self._lift(self._name_of(space))
            self._waiting.add(self._name_of(space))

    def _settle(self) -> None:
        while self._waiting:
            rank, space, index = key = min(self._waiting)
            self._waiting.remove(key)
            if rank is Rank.PLATE:
                self._place_plate(space)
            elif rank is Rank.COUNTER:
                extent = self._extent(self._stacks[space][index])
                self._put(key, self._room_for(space, extent, self.boxes.pop(key, None)))
            elif rank is Rank.WONDER:
                self._put(key, self._room_for(space, (WONDER_SIDE * self.size,) * 2, None))
            else:
                self._place_name(key)

    def _place_plate(self, region: int) -> None:
        """One with no room under its settlement moves out on a line. Failing that, it keeps only emblem and size."""
        if region not in self._sizes:
            return
        size, owed = self._sizes[region], [key[1] for key in self._waiting if key[0] is Rank.PLATE]
        stubs = [self._plate(other, "4") for other in owed]

        def crowding(box: Box) -> float:
            core = inset(box, 2)
            taken = [(key[0], other) for key, other in self.under(core) if key[0] <= Rank.PLATE]
            taken += [(Rank.PLATE, stub) for stub in core.collideobjectsall(stubs)]
            return sum(_area(core.clip(other)) + (100 if rank is Rank.PLATE else 0) for rank, other in taken)

        def under_town(plate: Box) -> Box:
            reach = plate.w / 2 - 12
            shifts = [(reach * step / 3, dy) for dy in (0, 5) for step in (0, 1, -1, 2, -2, 3, -3)]
            return min((plate.move(s).clamp(self._sheet) for s in shifts), key=crowding) if crowding(plate) else plate

        def cost(box: Box) -> float:
            """Water is best, since counters need the land."""
            under = self._ground(box.center)
            is_foreign = under != region and self._land.is_land(under)
            return dist(box.center, self.centre(region)) + 35 * is_foreign + crowding(box) / 2

        text = joined([self._land.atlas.name(region), str(size)])
        if crowding(box := under_town(plate := self._plate(region, text))) >= _CROWDED:
            callouts = (plate.move(dx * self.size, dy * self.size - 12).clamp(self._sheet) for dx, dy in _CALLOUTS)
            if free := [callout for callout in callouts if crowding(callout) < _CROWDED]:
                box = min(free, key=cost)
            else:
                text, box = str(size), under_town(self._plate(region, str(size)))
        self.plates[region] = text
        self._put((Rank.PLATE, region, 0), box)

    def _plate(self, region: int, text: Text) -> Box:
        x, y = self.centre(region)
        return around((x, y + 5 + PLATE_HEIGHT / 2), self._measure(text, TAG) + 27, PLATE_HEIGHT).clamp(self._sheet)

    def face(self, stack: PieceStack, room: Box) -> Box:
        """Where its counter is drawn."""
        return around(room.center, *self._extent(stack))

    def tether(self, space: int, room: Box) -> Point | None:
        """For a counter or a wonder that does not plainly stand in its space: a spot that is plainly there."""
        town = self.boxes.get((Rank.TOWN, space, 0))
        is_plain = self._share_on(space, room.center, 7 * self.size) > 0.7 or (town and town.colliderect(room))
        if self._ground(room.center) == space and is_plain:
            return None
        spots = sorted((spot for spot, _ in self._spots[space]), key=partial(dist, room.center))
        clear = (spot for spot in spots if not inset(room, -5).collidepoint(spot) and not self._is_hidden(spot))
        return next((spot for spot in clear if self._share_on(space, spot, 4) == 1), self.centre(space))

    def _is_hidden(self, spot: Point) -> bool:
        return any(key[0] in (Rank.PLATE, Rank.COUNTER) for key, _ in self.under(square(spot, 4)))

    def plate_tether(self, region: int) -> Point | None:
        """For a plate that does not lie right under its settlement."""
        plate, (x, y) = self.boxes[Rank.PLATE, region, 0], self.centre(region)
        return None if plate.left < x < plate.right and -2 < plate.top - y < 12 else (x, y)

    def _extent(self, stack: PieceStack) -> Point:
        width, height = stack.extent
        return width * self.size, height * self.size

    def _room_for(self, space: int, extent: Point, outgrown: Box | None) -> Box:
        """A counter that has grown still covers its old place, unless that would hide much."""
        width, height = extent
        if space not in self._spots:
            self._spots[space] = sorted(self._spots_of(space), key=lambda place: place[1])
        places = self._spots[space]
        if outgrown:
            spots = [(outgrown.centerx + side * (width - outgrown.w) / 2, outgrown.centery) for side in (0, 1, -1)]
            places = [*((spot, -100.0) for spot in spots), *places]
        best, least = Box(), float("inf")
        sign = sign_box(self.centre(space), self.size) if space in self._sizes else Box()
        for spot, cost in places:
            if cost >= least:
                break
            core = around(spot, width - 2, height - 2)
            covered = sum([_area(core.clip(box)) * _COVERING[key[0]] for key, box in self.under(core)])
            covered += _area(core.clip(sign)) * _COVERING[Rank.MARKER]
            if (cost := cost + covered / self.size**2 / 5) < least:
                best, least = core, cost
        return inset(best, -1)

    def _spots_of(self, space: int) -> Iterator[tuple[Point, float]]:
        """Spots for a space's counters, with their costs: best inside its borders, near its anchor, above its name."""
        land, (x, y), sheet = self._land, self.centre(space), inset(self._sheet, 18 * self.size)
        is_land = land.is_land(space)
        for dx, dy in _RINGS:
            spot = x + dx * self.size, y + (dy - (12 if is_land else 0)) * self.size
            under, cost = self._ground(spot), hypot(dx, dy) + 0.15 * dy - 0.2 * dx
            cost += 40 * (1 - self._share_on(space, spot, 10 * self.size))
            if under != space:
                cost += _ON_OTHER_LAND if land.is_land(under) else _ON_OTHER_WATER
            yield spot, cost if sheet.collidepoint(spot) else cost + 500

    def _share_on(self, space: int, spot: Point, reach: float) -> float:
        """How much of the ground round that spot is the space's own."""
        x, y = spot
        return sum(self._ground((x + dx, y + dy)) == space for dx in (-reach, reach) for dy in (-reach, reach)) / 4

    def _ground(self, spot: Point) -> int:
        space = self._land.space_at((spot[0] / self.scale, spot[1] / self.scale))
        return -1 if space is None else space

    def _place_name(self, key: Key) -> None:
        """A name with no room is left for a closer look."""
        land, (rank, space, is_far) = self._land, key
        self._displaced.pop(key, None)
        self._lift(key)
        if space in self._sizes:
            return
        style = REGION_NAME if rank is Rank.REGION else ZONE_NAME
        style = style.sized(max(15, round(15.5 * self.size)) + (2 if space in land.atlas.oceanic else 0))
        text, (x, y) = land.atlas.name(space), land.far_sides[space] if is_far else land.anchors[space]
        plain = around((x * self.scale, y * self.scale), self._measure(text, style) + 4, style.size * 0.9)
        ground = inset(plain, -60 * self.size)
        taken = [box for other, box in self.under(inset(ground, -plain.w / 2, 0)) if other[0] <= rank]
        for dx, dy in _NAME_SHIFTS:
            box = plain.move(dx * self.size, dy * self.size).clamp(self._sheet)
            if box.collidelist(taken) < 0 and self._is_read_rightly(space, box.center, hypot(dx, dy)):
                self._put(key, box)
                self.names[key] = Name(text, box.center, style)
                break
        if dx or dy:
            self._displaced[key] = ground

    def _is_read_rightly(self, space: int, spot: Point, shift: float) -> bool:
        """A name lies on its own space, or close by. Only a small region's may lie on the water."""
        under = self._ground(spot)
        return under == space or shift < 12 or (shift < 37 and self._land.is_land(space) > self._land.is_land(under))


def sign_box(anchor: Point, size: float) -> Box:
    """Where a space shows a coin or a battle."""
    return square((anchor[0] + 11 * size, anchor[1] - 5 * size), 21 * size)


def _area(box: Box) -> float:
    return box.w * box.h
