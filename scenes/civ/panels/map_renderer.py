"""All that lies on one view of the map, painted from the back to the front."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from itertools import chain

from pygame import Rect

from game.civ.components import Marker, Settlement
from game.civ.facts.units import SETTLER
from game.civ.wording.phrases import space_in
from game.core.geometry import Point
from game.core.reporter import Trail
from game.core.text import Text
from game.session.player_view import PlayerView
from scenes.civ.art import tokens
from scenes.civ.art.land import EXPLORED, WASHES, feature
from scenes.civ.art.monuments import monument
from scenes.civ.panels import pieces
from scenes.civ.panels.base_map import Viewport, ground, ink, lay_stitches, lay_wash
from scenes.civ.panels.geography import Geography
from scenes.civ.panels.marks import OPEN, Arrow, Marks
from scenes.civ.panels.placement import Name, Placement, Rank, sign_box
from scenes.civ.panels.stacks import PieceStack
from scenes.kit.canvas import Canvas
from scenes.kit.damage import DamageTracker, DrawCall, Written
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, inset, square
from scenes.kit.theme import SEAT_COLOURS, SEAT_TINTS
from scenes.table.trails import paint_darts

MapItem = tuple[Callable[..., object], *tuple[Hashable, ...]]
"""A painter, and the arguments that it gets after the canvas."""
Area = tuple[float, ...]
"""A box of the placement, in a form that can be hashed."""


class MapRenderer:
    def __init__(self, land: Geography, viewport: Viewport, placed: Placement) -> None:
        self.viewport, self._placed = viewport, placed
        self._painter, self.surface = MapPainter(land, viewport, placed), ground(land, viewport).copy()
        self.written: list[Written] = []
        """From the picture's corner. A line that runs off the edge counts as cut."""
        self._tracker = DamageTracker(self.surface)
        self._recordings: dict[MapItem, tuple[list[DrawCall], list[Written]]] = {}
        """A move changes few items, and painting them all afresh would take too long."""
        self._shown: tuple[PlayerView, Marks] | None = None
        self._version = 0
        self._changes: deque[tuple[int, list[Rect]]] = deque(maxlen=2)  # a frame is painted at most twice

    def show(self, view: PlayerView, marks: Marks) -> None:
        if self._shown == (view, marks):
            return
        self._placed.arrange(view.world, dict(marks.wonders))
        kinds = {region: marker.seen_by(view.viewer) for region, marker in sorted(view.world.all(Marker).items())}
        if marks.shows_resources:
            above = chain(self._counters(marks), self._resources(view, kinds), self._plates(view))
        else:
            above = chain(self._buildings(view, kinds, marks), self._plates(view), self._counters(marks))
        items = chain(self._ground(view, kinds, marks), above, self._signs(marks))
        self._recordings = {item: self._recordings.get(item) or self._record(item) for item in items}
        self.written = [line for _, lines in self._recordings.values() for line in lines]
        self._tracker.calls = [call for calls, _ in self._recordings.values() for call in calls]
        patches = self._tracker.finish()
        self._version += 1
        if self._shown:
            self._changes.append((self._version, patches))
        self._shown = view, marks

    def _record(self, item: MapItem) -> tuple[list[DrawCall], list[Written]]:
        self._tracker.begin()
        ui = Canvas(self._tracker, self.viewport.scale)
        item[0](ui, *item[1:])
        lines = [Written(text, box, cut or not ui.box.contains(box)) for text, box, cut in ui.written]
        return self._tracker.calls or [], lines

    def paint_changes(self, ui: Canvas, area: Rect) -> None:
        """Lays the latest changes over the whole picture, so that the screen repaints only those."""
        for version, patches in self._changes:
            for patch in patches:
                ui.put(self.surface, area, patch.move(area.topleft), version)

    def _ground(self, view: PlayerView, kinds: dict[int, str], marks: Marks) -> Iterator[MapItem]:
        painter, towns = self._painter, view.world.all(Settlement)
        yield (painter.paper,)
        yield from ((painter.wash, space, colour, 0.55, 0.9) for space, colour in marks.washes or ())
        for region in sorted(kinds.keys() | towns.keys()) if marks.washes is None else ():
            if town := towns.get(region):
                yield painter.wash, region, SEAT_TINTS[town.seat], 0.4, 0.85
            else:
                yield painter.wash, region, WASHES.get(kinds[region], EXPLORED), 0.38, 0.6
        yield from ((painter.terrain, region, kind) for region, kind in kinds.items() if kind in WASHES)
        for space, colour in marks.targets:
            yield painter.wash, space, "#fffdf4" if colour == OPEN else colour, 0.22, 0.55
        yield (painter.ink,)
        yield from ((painter.stitches, space, colour) for space, colour in marks.targets)
        yield from ((painter.name, name) for _, name in sorted(self._placed.names.items()))
        yield from ((painter.trail, trail) for trail in marks.trails)
        yield from ((painter.arrow, arrow) for arrow in marks.arrows)

    def _buildings(self, view: PlayerView, kinds: dict[int, str], marks: Marks) -> Iterator[MapItem]:
        painter, boxes, world = self._painter, self._placed.boxes, view.world
        for region, town in sorted(world.all(Settlement).items()):
            yield painter.town, region, pieces.town_picture(world, town.seat, town.size)
        for number, region in marks.wonders:
            box = boxes[Rank.WONDER, region, number]
            if (spot := self._placed.tether(region, box)) and (town_there := world.find(region, Settlement)):
                yield painter.tether, box.center, spot, town_there.seat
            yield painter.picture, tuple(box), monument(number)
        for region, kind in kinds.items():
            if kind != "plain":
                is_face_down = bool(world.get(region, Marker).known_to)
                yield painter.marker, tuple(boxes[Rank.MARKER, region, 0]), kind, is_face_down

    def _resources(self, view: PlayerView, kinds: dict[int, str]) -> Iterator[MapItem]:
        for region, kind in kinds.items():
            if kind != "plain":
                (x, y), side = self._placed.centre(region), (26 if kind in WASHES else 40) * self._placed.size
                box, is_face_down = square((x, y + 3 - side / 2), side), bool(view.world.get(region, Marker).known_to)
                yield self._painter.marker, tuple(box), kind, is_face_down

    def _plates(self, view: PlayerView) -> Iterator[MapItem]:
        painter, placed, towns = self._painter, self._placed, sorted(view.world.all(Settlement).items())
        for region, town in towns:
            if spot := placed.plate_tether(region):
                yield painter.tether, placed.boxes[Rank.PLATE, region, 0].center, spot, town.seat
        for region, town in towns:
            yield painter.plate, tuple(placed.boxes[Rank.PLATE, region, 0]), placed.plates[region], town.seat, town.new

    def _counters(self, marks: Marks) -> Iterator[MapItem]:
        """Among the resources, only those that can act are left."""
        active = {space for space, _, _ in marks.chosen | marks.ready}
        marked = active | {space for space, _, _ in marks.spent}
        counters = [pair for pair in self._placed.counters if not marks.shows_resources or pair[0].space in active]
        for stack, room in counters:
            if spot := self._placed.tether(stack.space, room):
                yield self._painter.tether, room.center, spot, stack.seat
        for stack, room in counters:
            box, glow, is_spent = self._placed.face(stack, room), "", False
            if stack.space in marked:
                models = {(stack.space, piece.seat, piece.model) for piece in stack.pieces}
                glow = pieces.CHOSEN if models & marks.chosen else pieces.READY if models & marks.ready else ""
                is_spent = models <= marks.spent
            yield self._painter.stack, tuple(box), stack, glow, is_spent, (stack.space, stack.seat) in marks.held

    def _signs(self, marks: Marks) -> Iterator[MapItem]:
        placed = self._placed
        yield from ((self._painter.sign, space, drawing) for space, drawing in marks.signs)
        for space, drawing in marks.alerts:
            if plate := placed.boxes.get((Rank.PLATE, space, 0)):
                at = plate.right + 5, plate.y + 5
            else:
                at = next(placed.face(stack, room) for stack, room in placed.counters if stack.space == space).topright
            yield self._painter.picture, tuple(square(at, 25 * placed.size)), drawing


class MapPainter:
    """The painters of the map's items."""

    def __init__(self, land: Geography, viewport: Viewport, placed: Placement) -> None:
        self._land, self._viewport, self._scale, self._size = land, viewport, placed.scale, placed.size
        self._origin = -viewport.left * placed.scale, -viewport.top * placed.scale

    def _at(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self._scale, self._origin[1] + point[1] * self._scale

    def paper(self, ui: Canvas) -> None:
        ui.put(ground(self._land, self._viewport), Rect())

    def wash(self, ui: Canvas, space: int, colour: str, middle: float, rim: float) -> None:
        lay_wash(ui, self._land, space, colour, middle, rim, self._viewport)

    def terrain(self, ui: Canvas, region: int, kind: str) -> None:
        side = 17 * self._size * (self._scale / 0.5 / self._size) ** 0.7
        for index, point in enumerate(self._land.scatter(region)):
            x, y = self._at(point)
            ui.art(feature(kind, index % 4), square((x, y - side / 4), side + index % 3 * 2), 0.9)

    def ink(self, ui: Canvas) -> None:
        ui.put(ink(self._land, self._viewport), Rect())

    def stitches(self, ui: Canvas, space: int, colour: str) -> None:
        lay_stitches(ui, self._land, space, colour, self._viewport)

    def name(self, ui: Canvas, name: Name) -> None:
        x, y = name.centre
        ui.text(name.text, (self._origin[0] + x, self._origin[1] + y), name.style, "centre", halo="#efe6c8")

    def arrow(self, ui: Canvas, arrow: Arrow) -> None:
        leg = [self._at(point) for point in self._land.leg(arrow.start, arrow.end)]
        pieces.paint_arrow(ui, leg, arrow.colour, dashed=arrow.dashed)

    def trail(self, ui: Canvas, trail: Trail) -> None:
        leg = self._land.leg(space_in(trail.start), space_in(trail.end))
        paint_darts(ui, [self._at(point) for point in leg], SEAT_COLOURS[trail.emblem], 8, 20 * self._size)

    def town(self, ui: Canvas, region: int, drawing: Drawing) -> None:
        (x, y), side = self._at(self._land.anchors[region]), 48 * self._size
        ui.art(drawing, Box(x - side / 2, y + 6 - side, side, side))

    def picture(self, ui: Canvas, area: Area, drawing: Drawing) -> None:
        ui.art(drawing, Box(area).move(self._origin))

    def marker(self, ui: Canvas, area: Area, kind: str, is_face_down: bool) -> None:
        box = Box(area).move(self._origin)
        ui.art(tokens.marker(kind), box)
        if is_face_down and kind != "hidden":
            ui.art(tokens.marker("hidden"), square(inset(box, 2).topleft, box.w * 0.6))

    def plate(self, ui: Canvas, area: Area, text: Text, seat: int, is_new: bool) -> None:
        pieces.paint_plate(ui, Box(area).move(self._origin), text, seat, is_new)

    def tether(self, ui: Canvas, start: Point, end: Point, seat: int) -> None:
        left, top = self._origin
        pieces.paint_tether(ui, (left + start[0], top + start[1]), (left + end[0], top + end[1]), seat)

    def stack(self, ui: Canvas, area: Area, stack: PieceStack, glow: str, is_spent: bool, is_held: bool) -> None:
        box = Box(area).move(self._origin)
        pieces.paint_stack(ui, box, stack, glow, is_spent=is_spent)
        if is_held and stack.pieces[0].kind != SETTLER:
            ui.art(tokens.sign("hold"), square(inset(box, 3).bottomright, 17 * self._size))

    def sign(self, ui: Canvas, space: int, drawing: Drawing) -> None:
        ui.art(drawing, sign_box(self._at(self._land.anchors[space]), self._size))
