"""The map on the table: where everything is on the screen, and the marks that lie over it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from math import inf
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from game.core.geometry import Point, Points, encloses
from game.exnovo.atlas.city_map import CityMap
from game.exnovo.atlas.geometry import KM
from game.exnovo.atlas.labels import Label, frame_of
from game.exnovo.atlas.steps import finished
from game.exnovo.facts.regions import Region
from game.exnovo.story.city import City, Element
from scenes.exnovo.art.overlays import draw_line, line_image, tint_image
from scenes.exnovo.panels.map_labels import on_screen, paint_names
from scenes.exnovo.panels.map_renderer import OFF_MAP_COLOUR, RenderedMap, RenderRequest
from scenes.exnovo.panels.render_scheduler import BACKGROUND, FOREGROUND, RenderBudget, RenderScheduler
from scenes.kit.camera import SETTLE_SECONDS, Camera
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, box_around, inset, square
from scenes.kit.stack import Stack
from scenes.kit.theme import TEAL

_UNDRAWN: dict[str, object] = {
    "loose_power": 0,
    "year": None,
    "events": 0,
    **dict.fromkeys(("chronicle", "earlier", "threads", "hooks", "rumours", "secret_names"), ()),
    **dict.fromkeys(("about", "government", "note", "setting", "tone", "limits"), ""),
}


def drawn_part(city: City) -> City:
    """Without what the map does not show, so that a token, a story or a passing year paints nothing anew."""

    def bare(elements: Iterable[Any], **fields: object) -> tuple[Any, ...]:
        return tuple([replace(element, about="", note="", recalls="", secret=False, **fields) for element in elements])

    return replace(
        city,
        terrain=bare(city.terrain),
        districts=bare(city.districts),
        landmarks=bare(city.landmarks),
        resources=bare(city.resources, power=0),
        factions=bare(city.factions, power=0, rivals=(), leader="", goal="", means="", truth=""),
        pins=bare(city.pins, name="", role="", goal="", truth=""),
        **_UNDRAWN,
    )


class MapPanel:
    def __init__(self, stack: Stack, city: City) -> None:
        self.camera = Camera(stack, 1, 1)
        self.city = self.coming = drawn_part(city)
        """`city` is the map on the screen, and `coming` the one that is to take its place."""
        self.names: dict[str, Label] = {}
        self._stack, self._scheduler, self._budget = stack, RenderScheduler(), BACKGROUND
        self._shown: RenderedMap | None = None
        self._rings: dict[str, list[Points]] = {}
        self._boxes: dict[str, Box] = {}
        self._viewport, self._moved_at = (Box(), Box()), -inf
        self._worked_at, self._rests, self._has_news = -inf, False, False
        self._preview: Surface | None = None
        self._tint_image = lru_cache(6)(tint_image)
        """Only the last few are kept: they are large, and the pointer seldom comes back to one."""

    def show(self, city: City, budget: RenderBudget | None = None) -> None:
        """With a budget, the old map stays while the new one is painted over the next frames."""
        self._has_news = True
        if (drawn := drawn_part(city)) != self.coming:
            self.coming, self._budget = drawn, budget or BACKGROUND
            if not (budget and self._shown and drawn.bounds == self.city.bounds):
                self.city, self._shown, self._rings = drawn, None, {}

    def release(self) -> None:
        """Frees its pictures, and all that was worked out for the city."""
        self._scheduler, self._shown, self._preview = RenderScheduler(), None, None
        self._tint_image.cache_clear()

    @property
    def board(self) -> Box:
        return box_around((self.city.bounds[:2], self.city.bounds[2:]))

    @property
    def city_map(self) -> CityMap:
        return self._shown.city_map if self._shown else finished(self._scheduler.maps.steps(self.city))

    @property
    def coming_map(self) -> CityMap:
        return self.city_map if self.city == self.coming else finished(self._scheduler.maps.steps(self.coming))

    def paint(self, ui: Canvas, window: Box) -> None:
        camera, area = self.camera, ui.pixels(window)
        camera.board = self.board
        ui.underlay(window)
        camera.mount(ui, window)
        ui.places["map"] = window
        if self._viewport != (viewport := (window, camera.visible)):
            self._viewport, self._moved_at = viewport, ui.now
            self._forget_places()
        shown = self._catch_up(RenderRequest(self.coming, camera.visible, area.size, ui.scale), ui.now)
        if shown.request.part != camera.visible and self._preview is None:
            self._preview = _stretched(filter(None, (self._scheduler.overview, shown)), camera.visible, area.size)
        ui.put(self._preview or shown.surface, area)

    def _catch_up(self, request: RenderRequest, now: float) -> RenderedMap:
        shown = self._shown
        if shown and shown.request == request:
            self._scheduler.cancel()
            return shown
        # What lies under a dialog is painted only once.
        if shown is None or shown.request[2:] != request[2:] or self._stack.top.is_overlay:
            return self._switch_to(self._scheduler.render_now(request))
        has_moved = shown.request.part != request.part
        if has_moved and now < self._moved_at + SETTLE_SECONDS and self.camera.zoom > 1:
            self._stack.redraw(SETTLE_SECONDS / 2)
            return shown
        self._stack.redraw()
        if now == self._worked_at:  # a frame may be painted twice
            return shown
        self._worked_at, self._rests, self._has_news = now, self._has_news and not self._rests, False
        if self._rests:
            return shown
        ready = self._scheduler.work_on(request, FOREGROUND if has_moved else self._budget)
        return self._switch_to(ready) if ready else shown

    def _switch_to(self, shown: RenderedMap) -> RenderedMap:
        self._shown, self.city, self._rings = shown, shown.request.city, {}
        self.names = {label.key: label for label in shown.words.labels if label.key}
        self._forget_places()
        return shown

    def _forget_places(self) -> None:
        self._boxes, self._preview = {}, None

    def paint_names(self, ui: Canvas, covered: Box) -> None:
        if shown := self._shown:
            paint_names(ui, shown, self.camera, covered)

    def on_screen(self, points: Iterable[Point]) -> list[Point]:
        (left, top), scale = self.camera.to_screen((0, 0)), self.camera.scale
        return [(left + x * scale, top + y * scale) for x, y in points]

    def _box(self, name: str, points: Iterable[Point]) -> Box:
        if name not in self._boxes:
            self._boxes[name] = box_around(self.on_screen(points))
        return self._boxes[name]

    def label_box(self, key: str) -> Box | None:
        if (name := f"label:{key}") not in self._boxes and key in self.names:
            self._boxes[name] = on_screen(self.names[key].box, self.camera)
        return self._boxes.get(name)

    @property
    def lettering(self) -> tuple[Label, ...]:
        """All the words on the map, also those of gates and the scale, which have no key."""
        return self._shown.words.labels if self._shown else ()

    def region_box(self, region: Region) -> Box:
        return self._box(region.key, region.outline)

    def area_box(self, key: str) -> Box:
        return self._box(f"area:{key}", chain.from_iterable(self.rings(key) or [(self.anchor(key),)]))

    def rings(self, key: str) -> list[Points]:
        if key not in self._rings:
            self._rings[key] = self.city_map.outlines(key) if self.city.find(key) else []
        return self._rings[key]

    def covers(self, key: str, point: Point) -> bool:
        return encloses(self.rings(key), self.camera.to_board(point))

    def anchor(self, key: str) -> Point:
        """On the map."""
        return self.city_map.spot(key) or self.board.center

    def box_of(self, element: Element) -> Box:
        """What stands for it on the screen: its picture, or else its name."""
        key = element.key
        if key not in self._boxes:
            least = square(self.camera.to_screen(self.anchor(key)), 34)
            if picture := self.city_map.pictures.get(key):
                self._boxes[key] = on_screen(frame_of(picture, KM / self.camera.scale), self.camera)
            else:
                self._boxes[key] = (self.label_box(key) if element.has_shape or key[0] == "d" else None) or least
        return self._boxes[key]

    def trace(self, ui: Canvas, points: Sequence[Point], colour: str = TEAL, weight: float = 2.5) -> None:
        """A line through points of the map that the pointer is still drawing. It costs a whole repainting."""
        draw_line(ui.surface, [(x * ui.scale, y * ui.scale) for x, y in self.on_screen(points)], colour, ui.px(weight))

    def line(self, ui: Canvas, points: Sequence[Point], colour: str = TEAL, weight: float = 2.5) -> None:
        """A line that stays as it is."""
        area, pixels = self._in_pixels(ui, points, weight)
        ui.put(line_image(pixels, area.size, colour, ui.px(weight)), area)

    def tint(self, ui: Canvas, ring: Points, colour: str = TEAL, opacity: float = 0.22, weight: float = 2.5) -> None:
        """Tints an outline of the map, and draws its edge."""
        area, pixels = self._in_pixels(ui, ring, 3)
        ui.put(self._tint_image(pixels, area.size, colour, opacity, ui.px(weight)), area)

    def _in_pixels(self, ui: Canvas, points: Sequence[Point], margin: float) -> tuple[Rect, Points]:
        """The part of the window that they take up, and where they are in it."""
        corners = self.on_screen(points)
        area = ui.pixels(inset(box_around(corners), -margin).clip(self.camera.window))
        return area, tuple((round(x * ui.scale - area.x), round(y * ui.scale - area.y)) for x, y in corners)

    def highlight(self, ui: Canvas, key: str, colour: str = TEAL) -> None:
        if key in self.city_map.pictures and (element := self.city.find(key)):
            ui.rect(self.box_of(element), f"{colour}38", 13, edge=colour, weight=2.5)
            return
        rings = self.rings(key)
        for ring in rings:
            self.tint(ui, ring, colour, 0.22 if len(rings) == 1 else 0)


def _stretched(maps: Iterable[RenderedMap], visible: Box, size: tuple[int, int]) -> Surface:
    """What they have of that part of the map, to show until it is painted sharply."""

    def pixels(part: Box, whole: Box, width: int) -> Rect:
        return Rect([round(length * width / whole.w) for length in part.move(-whole.x, -whole.y)])

    preview = Surface(size, depth=32)
    preview.fill(OFF_MAP_COLOUR)
    for request, _, surface, _ in maps:
        shared = request.part.clip(visible)
        if source := pixels(shared, request.part, surface.width).clip(surface.get_rect()):
            target = pixels(shared, visible, size[0])
            preview.blit(pygame.transform.scale(surface.subsurface(source), target.size), target)
    return preview
