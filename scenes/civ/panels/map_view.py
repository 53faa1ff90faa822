"""The map on the table: a camera, one baked picture of the position, and a control for each space."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import astuple
from functools import partial

from pygame import Rect, Surface

from game.civ.components import MapGraph
from game.civ.maps.chart import HEIGHT, WIDTH
from game.civ.wording.phrases import spot
from game.core.geometry import Point
from game.core.text import Text
from scenes.civ.art.rim import RIM, paint_rim
from scenes.civ.panels import pieces
from scenes.civ.panels.base_map import Viewport
from scenes.civ.panels.geography import geography_of
from scenes.civ.panels.map_renderer import MapRenderer
from scenes.civ.panels.marks import Arrow, Marks
from scenes.civ.panels.outline import outline
from scenes.civ.panels.placement import ROOMY, Placement, Rank
from scenes.civ.panels.stacks import PieceStack
from scenes.kit.camera import Camera
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.damage import Written
from scenes.kit.geometry import Box, around, box_around, inset, square
from scenes.kit.language import language_in_use
from scenes.kit.legibility import LEGIBILITY
from scenes.kit.widgets import panel
from scenes.table.board import BoardHost

FRAME_MARGIN = 70


class MapView:
    def __init__(self, host: BoardHost) -> None:
        self.land = geography_of(host.view.world.the(MapGraph).atlas)
        self.camera = Camera(host.stack, WIDTH, HEIGHT)
        self._host = host
        self._placed: Placement | None = None
        self._placed_for: object = None
        self._renderer: MapRenderer | None = None
        self._outline: tuple[object, list[tuple[Surface, Rect]]] = None, []
        self._clear: tuple[object, Box] = None, Box()
        self._in_view = Box()
        self._wanted: Sequence[int] = ()
        self._spaces: dict[str, int] = {}

    @property
    def window(self) -> Box:
        return self.camera.window

    @property
    def _origin(self) -> Point:
        return self.camera.to_screen((0, 0))

    @property
    def _sharp(self) -> Placement | None:
        """During a zoom the picture is only stretched, and nothing lies where it was placed."""
        return self._placed if self._placed and self._placed.scale == self.camera.scale else None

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
        whole = box_around(anchors)
        excess = max(1, whole.w * camera.scale / room.w, whole.h * camera.scale / room.h)
        camera.zoom, camera.centre = max(1, camera.zoom / excess), whole.center

    def space_of(self, control: str | None) -> int | None:
        return self._spaces.get(control or "")

    def space_at(self, point: Point) -> int | None:
        """A piece belongs to its space even where it overhangs another."""
        placed, (left, top) = self._sharp, self._origin
        owner = placed.space_at((point[0] - left, point[1] - top)) if placed else None
        return self.land.space_at(self.camera.to_board(point)) if owner is None else owner

    def _is_in(self, space: int, point: Point) -> bool:
        return self.space_at(point) == space

    def paint(self, ui: Canvas, area: Box, marks: Marks) -> None:
        paint_rim(ui, area)
        self._in_view = ui.visible
        if self._wanted:
            self._frame(inset(area, RIM))
            self._wanted = ()
        self.camera.mount(ui, inset(area, RIM))
        self.camera.paint_layer(ui, _lettering(ui), partial(self._bake, ui, marks))
        assert self._renderer
        self._renderer.show(self._host.view, marks)
        if self._is_settled(ui):
            self._renderer.paint_changes(ui, ui.pixels(self.window))

    def _is_settled(self, ui: Canvas) -> bool:
        """Whether the picture is of this very view, and not one that a gesture is shifting or stretching."""
        viewport = Viewport.of(self.camera.visible, ui.pixels(self.window).size, ui.scale)
        return self._renderer is not None and self._renderer.viewport == viewport

    def paint_buttons(self, ui: Canvas) -> None:
        ui.cover(self._buttons)
        self.camera.paint_buttons(ui, self._buttons.bottomright)

    @property
    def _buttons(self) -> Box:
        return Box(self.window.right - 40, self.window.bottom - 116, 34, 110)

    @property
    def tools(self) -> Box:
        """The room for four more buttons, in the other corner."""
        return Box(self.window.x + 6, self.window.bottom - 154, 34, 148)

    def _bake(self, ui: Canvas, marks: Marks, part: Box, size: tuple[int, int]) -> Surface:
        viewport, (left, top), placed = Viewport.of(part, size, ui.scale), self._origin, self._sharp
        if placed is None or self._placed_for != (size, _lettering(ui)):
            buttons = [box.move(-left, -top) for box in (self._buttons, self.tools) if self.camera.zoom == 1]
            placed = self._placed = Placement(self.land, self.camera.scale, ui.measure, buttons)
            self._placed_for = size, _lettering(ui)
        self._renderer = MapRenderer(self.land, viewport, placed)
        self._renderer.show(self._host.view, marks)
        return self._renderer.surface

    def add_spaces(
        self,
        ui: Canvas,
        press: Callable[[int], object],
        tip: Callable[[int], Tip | None],
        contents: Callable[[int], Text],
    ) -> None:
        """`space:N` is the heart of a space, for the keyboard and for hints, and `area:N` all of it."""
        with ui.clipped(self.window):
            for space in range(len(self.land.anchors)):
                self._add_space(ui, space, partial(press, space), partial(tip, space), partial(contents, space))
        if placed := self._sharp:  # a spotlight goes round the pieces, not over them
            origin = self._origin
            ui.places.update({spot(space): cluster.move(origin) for space, cluster in placed.clusters.items()})
        ui.written += self._labels(ui)

    def _labels(self, ui: Canvas) -> list[Written]:
        """On a closer look, it is no fault that some run off the window."""
        lines = self._renderer.written if self._renderer and self._is_settled(ui) else []
        lines = [line._replace(box=line.box.move(self.window.topleft)) for line in lines]
        return lines if self.camera.zoom == 1 else [line for line in lines if not line.cut]

    def _add_space(
        self,
        ui: Canvas,
        space: int,
        press: Callable[[], object],
        tip: Callable[[], Tip | None],
        value: Callable[[], Text],
    ) -> None:
        size, scale, whole = self._placed.size if self._placed else 1, self.camera.scale, self.land.bounds[space]
        heart = around(self.centre(space), 66 * size, 56 * size).move(0, -4)
        beside = inset(heart, -30 * size).clamp(self.window)
        box = Box(self.camera.to_screen(whole.topleft), (whole.w * scale, whole.h * scale)).union(beside)
        name, holds = self.land.atlas.name(space), partial(self._is_in, space)
        area = Control(f"area:{space}", box, press, focusable=False, label=name, role="area")
        own = Control(
            spot(space), heart, press, group="map", reveal=partial(self.reveal, space), label=name, role="place"
        )
        for control in (area, own):
            control.tip, control.tip_beside, control.contains, control.value = tip, beside, holds, value
            self._spaces[control.name] = space
            ui.add(control)

    def counters(self) -> list[tuple[PieceStack, Box]]:
        """Where they are on the screen. During a zoom there are none."""
        placed, origin = self._sharp, self._origin
        return [(stack, box.move(origin)) for stack, box in placed.counters] if placed else []

    def add_counter(self, ui: Canvas, stack: PieceStack, control: Control) -> None:
        self._spaces[control.name] = stack.space
        control.tip_beside = ui.controls[spot(stack.space)].tip_beside
        with ui.clipped(self.window):
            ui.add(control)

    def outline(self, ui: Canvas, space: int, colour: str) -> None:
        if (placed := self._sharp) is None:
            return
        covers = placed.under(Box([side * placed.scale for side in self.land.bounds[space]]))
        if self._outline[0] != (key := (space, colour, placed, covers)):
            self._outline = key, list(outline(self.land, placed, space, colour, ui.scale))
        corner = [round(side * ui.scale) for side in self._origin]
        with ui.clipped(self.window):
            for strip, area in self._outline[1]:
                ui.put(strip, area.move(corner))

    def paint_arrow(self, ui: Canvas, arrow: Arrow) -> None:
        with ui.clipped(self.window):
            leg = [self.camera.to_screen(point) for point in self.land.leg(arrow.start, arrow.end)]
            pieces.paint_arrow(ui, leg, arrow.colour, dashed=arrow.dashed)

    def clear_spot(self, width: float, height: float, keep_clear: Sequence[int] = ()) -> Box:
        """The place along the rim where a card hides least. If the table scrolls, it is the rim of the view."""
        key = width, height, tuple(keep_clear), self.camera.scale, self.camera.centre, self.window.size
        if self._clear[0] != key:
            self._clear = key, self._clearest(width, height, keep_clear).move(-self.window.x, -self.window.y)
        return self._clear[1].move(self.window.topleft)

    def hides_nothing(self, box: Box) -> bool:
        """Whether a card there would hide no piece and no region's name."""
        placed, (left, top) = self._sharp, self._origin
        return placed is not None and all(key[0] is Rank.ZONE for key, _ in placed.under(box.move(-left, -top)))

    def _clearest(self, width: float, height: float, keep_clear: Sequence[int]) -> Box:
        room = self._in_view.clip(self.window)
        if keep_clear and not any(room.collidepoint(self.centre(space)) for space in keep_clear):
            room = self._in_view.move_to(center=self.centre(keep_clear[0]))
        room = around(room.center, max(room.w, width + 100), max(room.h, height + 16)).clamp(self.window)
        room = inset(room.clip(self.window), 8)
        xs = [room.x + 42 + (room.w - width - 84) * step / 8 for step in range(9)]
        boxes = [Box(x, y, width, height) for y in (room.bottom - height, room.y) for x in xs]
        hearts = [square(self.centre(space), 56) for space in range(len(self.land.anchors))]

        def hidden(box: Box) -> float:
            covered = box.collidelistall(hearts)
            return sum(30 if space in keep_clear else 1 if self.land.is_land(space) else 0.6 for space in covered)

        return min(boxes, key=hidden)


def _lettering(ui: Canvas) -> Hashable:
    """All that the names on the map depend on."""
    return ui.scale, language_in_use(), astuple(LEGIBILITY)


def lay_card(ui: Canvas, name: str, box: Box, label: Text) -> None:
    """A blank card on the map, which takes the clicks that fall on it."""
    ui.add(Control(name, box, focusable=False, label=label, role="area"))
    ui.cover(box)
    panel(ui, box)
