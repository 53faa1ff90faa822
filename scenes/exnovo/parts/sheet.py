"""The map on the table: where everything is on the screen, and the marks that lie over it."""

from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec.structs import replace
from pygame import Rect, Surface

from game.exnovo.atlas.chart import chart
from game.exnovo.facts.kinds import LINES
from game.exnovo.facts.plane import Points, contains
from game.exnovo.facts.regions import Region
from game.exnovo.story.city import City, Element
from scenes.exnovo.art.overlays import draw_line, ruled, tinted
from scenes.exnovo.parts.painter import Order, Painter
from scenes.exnovo.parts.press import Name
from scenes.kit.camera import Camera
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point, inset, square
from scenes.kit.stack import Stack
from scenes.kit.theme import TEAL


def drawn_part(city: City) -> City:
    """Without what the map does not show, so that moving a token or writing a story paints nothing anew."""
    return replace(
        city,
        resources=tuple(replace(resource, power=0) for resource in city.resources),
        factions=tuple(replace(faction, power=0, rivals=()) for faction in city.factions),
        loose_power=0,
        chronicle=(),
        threads=(),
    )


def box_around(points: Sequence[Point]) -> Box:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class Sheet:
    def __init__(self, stack: Stack, city: City) -> None:
        self.camera = Camera(stack, 1, 1)
        self.city = self.coming = drawn_part(city)
        """`city` is the map on the screen, and `coming` the one that is to take its place."""
        self.names: dict[str, Name] = {}
        self._stack, self._painter = stack, Painter()
        self._rings: dict[str, list[Points]] = {}
        self._boxes: dict[str, Box] = {}
        """On the screen, for as long as the map and the view stay as they are."""
        self._view = (Box(), Box())

    def show(self, city: City, *, gradually: bool = False) -> None:
        """Gradually, the old map stays while the new one is painted over the next frames."""
        if (drawn := drawn_part(city)) != self.coming:
            self.coming = drawn
            if not (gradually and self._stack.motion and self._view[0] and drawn.bounds == self.city.bounds):
                self._turn_to(drawn)

    def _turn_to(self, city: City) -> None:
        self.city, self._rings = city, {}
        self._painter.give_up()

    @property
    def board(self) -> Box:
        return box_around((self.city.bounds[:2], self.city.bounds[2:]))

    def paint(self, ui: Canvas, window: Box) -> None:
        camera = self.camera
        camera.board = self.board
        ui.underlay(window)
        camera.mount(ui, window)
        ui.places["map"] = window
        if self.coming is not self.city:
            self._catch_up(ui.pixels(window).size)
        camera.paint_layer(ui, self.city, self._draw)
        if self._view != (view := (window, camera.visible)):
            self._view, self._boxes = view, {}

    def _catch_up(self, size: tuple[int, int]) -> None:
        if self._stack.top.is_overlay:  # what lies under a dialog is painted only once
            self._turn_to(self.coming)
        elif city := self._painter.work_on(Order(self.coming, self.camera.visible, size)):
            self._turn_to(city)
        self._stack.redraw()

    def _draw(self, part: Box, size: tuple[int, int]) -> Surface:
        surface, names = self._painter.deliver(Order(self.city, part, size))
        self.names, self._boxes = {name.key: name for name in names}, {}
        return surface

    def on_screen(self, points: Iterable[Point]) -> list[Point]:
        (left, top), scale = self.camera.to_screen((0, 0)), self.camera.scale
        return [(left + x * scale, top + y * scale) for x, y in points]

    def _box(self, name: str, points: Iterable[Point]) -> Box:
        if name not in self._boxes:
            self._boxes[name] = box_around(self.on_screen(points))
        return self._boxes[name]

    def label_box(self, key: str) -> Box | None:
        name = self.names.get(key)
        return self._box(f"label:{key}", (name.box.topleft, name.box.bottomright)) if name else None

    def region_box(self, region: Region) -> Box:
        return self._box(region.key, region.outline)

    def area_box(self, key: str) -> Box:
        return self._box(f"area:{key}", chain.from_iterable(self.rings(key) or [(self.anchor(key),)]))

    def rings(self, key: str) -> list[Points]:
        if key not in self._rings:
            self._rings[key] = chart(self.city).outlines(key) if self.city.find(key) else []
        return self._rings[key]

    def covers(self, key: str, point: Point) -> bool:
        return sum(contains(ring, self.camera.to_board(point)) for ring in self.rings(key)) % 2 == 1

    def anchor(self, key: str) -> Point:
        """On the map."""
        return chart(self.city).spot(key) or self.board.center

    def box_of(self, element: Element) -> Box:
        """What stands for it on the screen: its picture, or else its name."""
        key = element.key
        if key not in self._boxes:
            least = square(self.camera.to_screen(self.anchor(key)), 34)
            if key[0] in "ls" and element.kind not in LINES and not element.shape:
                self._boxes[key] = self.area_box(key).clip(inset(least, -self.camera.scale * 0.14)).union(least)
            else:
                self._boxes[key] = self.label_box(key) or least
        return self._boxes[key]

    def trace(self, ui: Canvas, points: Sequence[Point], colour: str = TEAL, weight: float = 2.5) -> None:
        """A line through points of the map that the pointer is still drawing. It costs a whole repainting."""
        draw_line(ui.surface, [(x * ui.scale, y * ui.scale) for x, y in self.on_screen(points)], colour, ui.px(weight))

    def rule(self, ui: Canvas, points: Sequence[Point], colour: str = TEAL, weight: float = 2.5) -> None:
        """A line that stays as it is."""
        area, pixels = self._in_pixels(ui, points, weight)
        ui.put(ruled(pixels, area.size, colour, ui.px(weight)), area)

    def wash(self, ui: Canvas, ring: Points, colour: str = TEAL, opacity: float = 0.22, weight: float = 2.5) -> None:
        """Tints an outline of the map, and draws its edge."""
        area, pixels = self._in_pixels(ui, ring, 3)
        ui.put(tinted(pixels, area.size, colour, opacity, ui.px(weight)), area)

    def _in_pixels(self, ui: Canvas, points: Sequence[Point], margin: float) -> tuple[Rect, Points]:
        """The part of the window that they take up, and where they are in it."""
        corners = self.on_screen(points)
        area = ui.pixels(inset(box_around(corners), -margin).clip(self.camera.window))
        return area, tuple((round(x * ui.scale - area.x), round(y * ui.scale - area.y)) for x, y in corners)

    def light(self, ui: Canvas, key: str, colour: str = TEAL) -> None:
        rings = self.rings(key)
        for ring in rings:
            self.wash(ui, ring, colour, 0.22 * (len(rings) == 1))
