"""The map on the table: a camera, one baked picture of the position, and a control for each space."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Surface

from game.civ.components import Globe, Marker, Settlement
from game.civ.maps.chart import HEIGHT, WIDTH
from game.civ.units import SETTLER
from game.civ.wording import spot
from game.sitting.seen import Seen
from scenes.civ import pieces
from scenes.civ.art import tokens
from scenes.civ.art.land import EXPLORED, WASHES, feature
from scenes.civ.art.towns import settlement
from scenes.civ.geography import geography_of
from scenes.civ.placement import Placement
from scenes.civ.seachart import Lens, ground, ink, lay_stitches, lay_wash
from scenes.civ.stacks import Stack
from scenes.kit.camera import Camera
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, Point, around, inset, square
from scenes.kit.ink import Drawing
from scenes.table.board import Host

RIM = 12
TINTS = ("#d95a4a", "#3f86e0", "#f0a81c", "#27a862", "#a565d9", "#6f7a90")
"""The seats' colours, made brighter so that they stay clear on yellow paper."""
OPEN, HOSTILE = "#0890a8", "#e02c0c"


class Arrow(NamedTuple):
    start: int
    end: int
    colour: str
    dashed: bool = False


class Marks(NamedTuple):
    """What a stage of the turn adds to the picture."""

    targets: tuple[tuple[int, str], ...] = ()
    """Spaces to light up, each with its colour."""
    ready: frozenset[tuple[int, int, str]] = frozenset()
    """The space, seat and model of what can still act. `chosen` and `spent` are alike."""
    chosen: frozenset[tuple[int, int, str]] = frozenset()
    spent: frozenset[tuple[int, int, str]] = frozenset()
    held: frozenset[tuple[int, int]] = frozenset()
    arrows: tuple[Arrow, ...] = ()
    signs: tuple[tuple[int, Drawing], ...] = ()


class MapView:
    def __init__(self, host: Host) -> None:
        self.land = geography_of(host.seen.world.the(Globe).atlas)
        self.camera = Camera(host.stack, WIDTH, HEIGHT)
        self._host = host
        self._placed: tuple[object, Placement] | None = None
        self._spaces: dict[str, int] = {}
        self._hit: tuple[object, int | None] = None, None

    @property
    def window(self) -> Box:
        return self.camera.window

    def centre(self, space: int) -> Point:
        return self.camera.to_screen(self.land.anchors[space])

    def reveal(self, space: int) -> None:
        self.camera.reveal(self.land.anchors[space])

    def space_of(self, control: str | None) -> int | None:
        return self._spaces.get(control or "")

    def space_at(self, point: Point) -> int | None:
        """A piece belongs to its space even where it overhangs another."""
        origin = self.camera.to_screen((0, 0))
        if self._placed and self._hit[0] != (key := (point, origin, self._placed[1])):
            owner = self._placed[1].space_at((point[0] - origin[0], point[1] - origin[1]))
            self._hit = key, self.land.space_at(self.camera.to_board(point)) if owner is None else owner
        return self._hit[1]

    def _is_in(self, space: int, point: Point) -> bool:
        return self.space_at(point) == space

    def _placement(self, ui: Canvas) -> Placement:
        seen, scale = self._host.seen, self.camera.scale
        if self._placed is None or self._placed[0] != seen or self._placed[1].scale != scale:
            self._placed = seen, Placement(self.land, scale, seen.world, ui.measure)
        return self._placed[1]

    def paint(self, ui: Canvas, area: Box, marks: Marks) -> None:
        _paint_rim(ui, area)
        self.camera.mount(ui, inset(area, RIM))
        self.camera.paint_layer(ui, (self._host.seen, marks), partial(self._bake, ui, marks))

    def _bake(self, ui: Canvas, marks: Marks, part: Box, size: tuple[int, int]) -> Surface:
        seen, land, lens = self._host.seen, self.land, Lens.of(part, size)
        surface, scale = ground(land, lens).copy(), self.camera.scale
        on, placed = Canvas(surface, ui.scale), self._placement(ui)
        origin = -part.x * scale, -part.y * scale
        _paint_territory(on, self, seen, lens, placed.size)
        for space, colour in marks.targets:
            lay_wash(surface, land, space, "#fffdf4" if colour == OPEN else colour, 0.22, 0.55, lens)
        surface.blit(ink(land, lens))
        for space, colour in marks.targets:
            lay_stitches(surface, land, space, colour, lens)
        for name in placed.names:
            on.text(name.text, name.box.move(origin).center, name.style, "centre", halo="#efe6c8")
        for arrow in marks.arrows:
            leg = [(x * scale + origin[0], y * scale + origin[1]) for x, y in land.leg(arrow.start, arrow.end)]
            pieces.paint_arrow(on, leg, arrow.colour, dashed=arrow.dashed)
        _paint_pieces(on, seen, placed, marks, origin)
        return surface

    def add_spaces(self, ui: Canvas, press: Callable[[int], object], tip: Callable[[int], Tip | None]) -> None:
        """`space:N` is the heart of a space, for the keyboard and for hints, and `area:N` all of it."""
        scale, origin = self.camera.scale, self.camera.to_screen((0, 0))
        size = self._placed[1].size if self._placed else 1
        with ui.clipped(self.window):
            for space, (x, y) in enumerate(self.land.anchors):
                whole = self.land.bounds[space]
                heart = around((origin[0] + x * scale, origin[1] + y * scale - 2), 66 * size, 56 * size)
                box = Box(origin[0] + whole.x * scale, origin[1] + whole.y * scale, whole.w * scale, whole.h * scale)
                act, about, holds = partial(press, space), partial(tip, space), partial(self._is_in, space)
                beside = inset(heart, -30 * size)
                area = Control(f"area:{space}", box.union(beside), act, tip=about, focusable=False, contains=holds)
                own = Control(spot(space), heart, act, tip=about, group="map", contains=holds)
                own.reveal = partial(self.reveal, space)
                for control in (area, own):
                    control.tip_beside = beside
                    self._spaces[control.name] = space
                    ui.add(control)

    def counters(self) -> list[tuple[Stack, Box]]:
        """Where they are on the screen. During a zoom there are none."""
        if self._placed is None or self._placed[1].scale != self.camera.scale:
            return []
        origin = self.camera.to_screen((0, 0))
        return [(stack, box.move(origin)) for stack, box in self._placed[1].counters]

    def add_counter(self, ui: Canvas, stack: Stack, control: Control) -> None:
        self._spaces[control.name] = stack.space
        control.tip_beside = ui.controls[spot(stack.space)].tip_beside
        with ui.clipped(self.window):
            ui.add(control)

    def outline(self, ui: Canvas, space: int, colour: str) -> None:
        scale, (left, top) = self.camera.scale * ui.scale, self.camera.to_screen((0, 0))
        left, top = left * ui.scale, top * ui.scale
        with ui.clipped(self.window):
            for ring in self.land.outlines[space]:
                points = [(left + x * scale, top + y * scale) for x, y in ring]
                for dx, dy in ((0, 0), (0.8, 0), (0, 0.8)):
                    pygame.draw.aalines(ui.surface, colour, False, [(x + dx, y + dy) for x, y in points])

    def paint_arrow(self, ui: Canvas, arrow: Arrow) -> None:
        with ui.clipped(self.window):
            leg = [self.camera.to_screen(point) for point in self.land.leg(arrow.start, arrow.end)]
            pieces.paint_arrow(ui, leg, arrow.colour, dashed=arrow.dashed)

    def clear_spot(self, width: float, height: float, keep_clear: Sequence[int] = ()) -> Box:
        """The place along the rim where a card hides least."""
        room = inset(self.window, 8)
        xs = [room.x + (room.w - width - 42) * step / 8 for step in range(9)]
        boxes = [Box(x, y, width, height) for y in (room.bottom - height, room.y) for x in xs]
        hearts = [square(self.centre(space), 56) for space in range(len(self.land.anchors))]

        def hidden(box: Box) -> float:
            covered = box.collidelistall(hearts)
            return sum(30 if space in keep_clear else 1 if self.land.is_land(space) else 0.6 for space in covered)

        return min(boxes, key=hidden)


def _paint_rim(ui: Canvas, area: Box) -> None:
    def paint(on: Canvas) -> None:
        band = inset(on.box, RIM - 7)
        on.rect(on.box, "#eadfc2", 3, grain=True)
        on.rect(band, "#513f27")
        for x in range(int(band.x) + 8, int(band.right) - 30, 44):
            on.rect(Box(x, band.y + 1, 22, band.h - 2), "#f6ecd0")
        for y in range(int(band.y) + 8, int(band.bottom) - 30, 44):
            on.rect(Box(band.x + 1, y, band.w - 2, 22), "#f6ecd0")
        on.rect(inset(on.box, RIM - 1), "#513f27")

    for side in (Box(area.topleft, (area.w, RIM + 1)), Box(area.x, area.bottom - RIM - 1, area.w, RIM + 1),
                 Box(area.topleft, (RIM + 1, area.h)), Box(area.right - RIM - 1, area.y, RIM + 1, area.h)):  # fmt: skip
        with ui.clipped(side):
            ui.layer("map rim", area, paint, opaque=True)


def _paint_territory(ui: Canvas, view: MapView, seen: Seen, lens: Lens, size: float) -> None:
    land, towns = view.land, seen.world.all(Settlement)
    terrain = {region: marker.seen_by(seen.viewer) for region, marker in seen.world.all(Marker).items()}
    for region in range(land.atlas.regions):
        if region in towns:
            lay_wash(ui.surface, land, region, TINTS[towns[region].seat], 0.4, 0.85, lens)
        elif region in terrain:
            lay_wash(ui.surface, land, region, WASHES.get(terrain[region], EXPLORED), 0.38, 0.6, lens)
    side = 17 * size * (view.camera.scale / 0.5 / size) ** 0.7
    for region, kind in sorted(terrain.items()):
        for index, point in enumerate(land.scatter(region) if kind in WASHES else ()):
            x, y = lens.pixel(point)
            ui.art(feature(kind, index % 4), square((x / ui.scale, y / ui.scale - side / 4), side + index % 3 * 2), 0.9)


def _paint_pieces(ui: Canvas, seen: Seen, placed: Placement, marks: Marks, origin: Point) -> None:
    towns = seen.world.all(Settlement)
    for region, box in placed.towns.items():
        ui.art(settlement(towns[region].size, towns[region].seat), box.move(origin))
    for region, box in placed.markers.items():
        marker = seen.world.get(region, Marker)
        kind = marker.seen_by(seen.viewer)
        ui.art(tokens.marker(kind), box.move(origin))
        if marker.known_to and kind != "hidden":
            ui.art(tokens.marker("hidden"), square(box.move(origin).inflate(-4, -4).topleft, box.w * 0.6))
    for region, name in placed.plates.items():
        pieces.paint_plate(ui, name.box.move(origin), name, towns[region])
    for stack, box in placed.counters:
        models = {(stack.space, piece.seat, piece.name) for piece in stack.pieces}
        glow = pieces.CHOSEN if models & marks.chosen else pieces.READY if models & marks.ready else ""
        pieces.paint_stack(ui, box.move(origin), stack, glow, is_spent=models <= marks.spent)
        if stack.pieces[0].kind != SETTLER and (stack.space, stack.seat) in marks.held:
            pieces.paint_hold(ui, box.move(origin))
    for space, drawing in marks.signs:
        x, y = placed.centre(space)
        ui.art(drawing, square((origin[0] + x + 11 * placed.size, origin[1] + y - 5 * placed.size), 21 * placed.size))
