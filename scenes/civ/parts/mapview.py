"""The map on the table: a camera, one baked picture of the position, and a control for each space."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

import pygame
from pygame import Surface

from game.civ.components import Globe
from game.civ.maps.chart import HEIGHT, WIDTH
from game.civ.wording import spot
from scenes.civ.parts import pieces
from scenes.civ.parts.collage import Collage
from scenes.civ.parts.geography import bounds_of, geography_of
from scenes.civ.parts.marks import Arrow, Marks
from scenes.civ.parts.placement import ROOMY, Placement
from scenes.civ.parts.seachart import Lens, ground
from scenes.civ.parts.stacks import Stack
from scenes.civ.parts.tableau import Tableau
from scenes.kit.camera import Camera
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, Point, around, inset, square
from scenes.table.board import Host

RIM = 12
FRAME_MARGIN = 70


class MapView:
    def __init__(self, host: Host) -> None:
        self.land = geography_of(host.seen.world.the(Globe).atlas)
        self.camera = Camera(host.stack, WIDTH, HEIGHT)
        self._host = host
        self._placed: Placement | None = None
        self._collage: tuple[object, Collage] | None = None
        self._controls: tuple[object, list[Control]] = None, []
        self._clear: dict[object, Box] = {}
        self._wanted: Sequence[int] = ()
        self._spaces: dict[str, int] = {}
        self._hit: tuple[object, int | None] = None, None

    @property
    def window(self) -> Box:
        return self.camera.window

    def centre(self, space: int) -> Point:
        return self.camera.to_screen(self.land.anchors[space])

    def reveal(self, space: int) -> None:
        self.camera.reveal(self.land.anchors[space])

    def show(self, spaces: Sequence[int]) -> None:
        """Brings them all into sight. A table that opens on them, as a lesson does, starts with a close look."""
        self._wanted = spaces

    def _frame(self, window: Box) -> None:
        camera, room = self.camera, inset(window, FRAME_MARGIN)
        camera.window, anchors = window, [self.land.anchors[space] for space in self._wanted]
        if self._placed is None:
            camera.zoom *= 0.95 * ROOMY / self.land.spacing / camera.scale
        elif all(inset(window, 40).collidepoint(camera.to_screen(anchor)) for anchor in anchors):
            return
        whole = bounds_of(anchors)
        excess = max(1, whole.w * camera.scale / room.w, whole.h * camera.scale / room.h)
        camera.zoom, camera.centre = max(1, camera.zoom / excess), whole.center

    def space_of(self, control: str | None) -> int | None:
        return self._spaces.get(control or "")

    def space_at(self, point: Point) -> int | None:
        """A piece belongs to its space even where it overhangs another."""
        origin = self.camera.to_screen((0, 0))
        if self._placed and self._hit[0] != (key := (point, origin)):
            owner = self._placed.space_at((point[0] - origin[0], point[1] - origin[1]))
            self._hit = key, self.land.space_at(self.camera.to_board(point)) if owner is None else owner
        return self._hit[1]

    def _is_in(self, space: int, point: Point) -> bool:
        return self.space_at(point) == space

    def paint(self, ui: Canvas, area: Box, marks: Marks) -> None:
        _paint_rim(ui, area)
        if self._wanted:
            self._frame(inset(area, RIM))
            self._wanted = ()
        self.camera.mount(ui, inset(area, RIM))
        self.camera.paint_layer(ui, (self._host.seen, marks), partial(self._bake, ui, marks))

    def _bake(self, ui: Canvas, marks: Marks, part: Box, size: tuple[int, int]) -> Surface:
        seen, lens, scale = self._host.seen, Lens.of(part, size), self.camera.scale
        if self._placed is None or self._placed.scale != scale:
            self._placed = Placement(self.land, scale, ui.measure)
        if self._collage is None or self._collage[0] != (lens, ui.scale):
            self._collage = (lens, ui.scale), Collage(ground(self.land, lens), ui.scale)
        self._placed.arrange(seen.world)
        self._hit = None, None
        return self._collage[1].show(Tableau(self.land, lens, self._placed, seen, marks).cutouts())

    def add_spaces(self, ui: Canvas, press: Callable[[int], object], tip: Callable[[int], Tip | None]) -> None:
        """`space:N` is the heart of a space, for the keyboard and for hints, and `area:N` all of it."""
        key = self.camera.scale, self.camera.to_screen((0, 0)), self._placed, press, tip
        if self._controls[0] != key:
            self._controls = (
                key,
                [c for space in range(len(self.land.anchors)) for c in self._handles(space, press, tip)],
            )
        with ui.clipped(self.window):
            for control in self._controls[1]:
                ui.add(control)
        if self._placed and self._placed.scale == self.camera.scale:  # a spotlight goes round the pieces, not over them
            origin = self.camera.to_screen((0, 0))
            for space, cluster in self._placed.clusters.items():
                ui.places[spot(space)] = cluster.move(origin)

    def _handles(self, space: int, press: Callable[[int], object], tip: Callable[[int], Tip | None]) -> list[Control]:
        size, scale, whole = self._placed.size if self._placed else 1, self.camera.scale, self.land.bounds[space]
        heart = around(self.centre(space), 66 * size, 56 * size).move(0, -4)
        box, beside = (
            Box(self.camera.to_screen(whole.topleft), (whole.w * scale, whole.h * scale)),
            inset(heart, -30 * size).clamp(self.window),
        )
        act, about, holds = partial(press, space), partial(tip, space), partial(self._is_in, space)
        area = Control(f"area:{space}", box.union(beside), act, tip=about, focusable=False, contains=holds)
        own = Control(
            spot(space), heart, act, tip=about, group="map", contains=holds, reveal=partial(self.reveal, space)
        )
        area.tip_beside = own.tip_beside = beside
        self._spaces[area.name] = self._spaces[own.name] = space
        return [area, own]

    def counters(self) -> list[tuple[Stack, Box]]:
        """Where they are on the screen. During a zoom there are none."""
        if self._placed is None or self._placed.scale != self.camera.scale:
            return []
        origin = self.camera.to_screen((0, 0))
        return [(stack, box.move(origin)) for stack, box in self._placed.counters]

    def add_counter(self, ui: Canvas, stack: Stack, control: Control) -> None:
        self._spaces[control.name] = stack.space
        control.tip_beside = ui.controls[spot(stack.space)].tip_beside
        with ui.clipped(self.window):
            ui.add(control)

    def outline(self, ui: Canvas, space: int, colour: str) -> None:
        """It passes behind pieces and names."""
        scale, (left, top) = self.camera.scale, self.camera.to_screen((0, 0))
        cover = self._placed.covering(space) if self._placed and self._placed.scale == scale else []
        with ui.clipped(self.window):
            for ring in self.land.outlines[space]:
                for run in _clear_runs([(x * scale, y * scale) for x, y in ring], cover):
                    points = [((left + x) * ui.scale, (top + y) * ui.scale) for x, y in run]
                    for dx, dy in ((0, 0), (0.8, 0), (0, 0.8)):
                        pygame.draw.aalines(ui.surface, colour, False, [(x + dx, y + dy) for x, y in points])

    def paint_arrow(self, ui: Canvas, arrow: Arrow) -> None:
        with ui.clipped(self.window):
            leg = [self.camera.to_screen(point) for point in self.land.leg(arrow.start, arrow.end)]
            pieces.paint_arrow(ui, leg, arrow.colour, dashed=arrow.dashed)

    def clear_spot(self, width: float, height: float, keep_clear: Sequence[int] = ()) -> Box:
        """The place along the rim where a card hides least."""
        key = width, height, tuple(keep_clear), self.camera.scale, self.camera.to_screen((0, 0))
        if key not in self._clear:
            self._clear = {key: self._clearest(width, height, keep_clear)}
        return self._clear[key]

    def _clearest(self, width: float, height: float, keep_clear: Sequence[int]) -> Box:
        room = inset(self.window, 8)
        xs = [room.x + (room.w - width - 42) * step / 8 for step in range(9)]
        boxes = [Box(x, y, width, height) for y in (room.bottom - height, room.y) for x in xs]
        hearts = [square(self.centre(space), 56) for space in range(len(self.land.anchors))]

        def hidden(box: Box) -> float:
            covered = box.collidelistall(hearts)
            return sum(30 if space in keep_clear else 1 if self.land.is_land(space) else 0.6 for space in covered)

        return min(boxes, key=hidden)


def _clear_runs(line: Sequence[Point], cover: Sequence[Box]) -> list[list[Point]]:
    runs = groupby(line, lambda point: Box(point, (1, 1)).collidelist(cover) < 0)
    return [run for is_clear, points in runs if is_clear and len(run := list(points)) > 1]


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
