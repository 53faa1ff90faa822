"""Zoom and pan for a large board."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial

import pygame
from pygame import Surface

from game.core.geometry import Point
from game.core.text import msg
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, InputState, Tip
from scenes.kit.geometry import Box, around, inset, square
from scenes.kit.icons import icon
from scenes.kit.keys import DIRECTIONS, key_label
from scenes.kit.pad.device import by_device
from scenes.kit.pad.wording import ZOOM
from scenes.kit.stack import Stack
from scenes.kit.theme import GOLD
from scenes.kit.widgets import Action, bar_button

SETTLE_SECONDS = 0.18
_PANS = {"Left": msg("Pan left"), "Right": msg("Pan right"), "Up": msg("Pan up"), "Down": msg("Pan down")}


class Camera:
    """Looks at a board of some size in its own units. At zoom 1 the whole board just fits."""

    def __init__(self, stack: Stack, width: float, height: float, most_zoom: float = 4) -> None:
        self.board = Box(0, 0, width, height)
        self.zoom = 1.0
        self.centre: Point = self.board.center
        self.window = Box(0, 0, width, height)
        self._stack, self._most_zoom = stack, most_zoom
        self._moved_at = -1.0
        self._draws = self._reveals = 0
        self._revealed: Point | None = None
        self._layer: tuple[Hashable, Box, Surface] | None = None

    @property
    def scale(self) -> float:
        """Layout units for each board unit."""
        return self.zoom * min(self.window.w / self.board.w, self.window.h / self.board.h)

    @property
    def visible(self) -> Box:
        """The part of the board in the window, in board units."""
        return around(self.centre, self.window.w / self.scale, self.window.h / self.scale)

    def to_screen(self, point: Point) -> Point:
        scale, (x, y) = self.scale, self.window.center
        return x + (point[0] - self.centre[0]) * scale, y + (point[1] - self.centre[1]) * scale

    def to_board(self, point: Point) -> Point:
        scale, (x, y) = self.scale, self.window.center
        return self.centre[0] + (point[0] - x) / scale, self.centre[1] + (point[1] - y) / scale

    def mount(self, ui: Canvas, window: Box) -> None:
        """Call it before adding the board's own controls: the wheel zooms, and a free drag or Shift+arrow pans."""
        self.window = window
        self._look_at(self.centre)
        if self._revealed:
            ui.sights["camera", self._reveals] = square(self.to_screen(self._revealed), 130)
        board = Control("camera", window, focusable=False, pan=self.pan, label=msg("The board"), role="area")
        board.wheel = lambda turn, at: self.zoom_by(1.2**turn, at)
        board.wheel_label = ZOOM
        ui.add(board)
        zoom = partial(self._step_zoom, ui.places, ui.input_state)
        ui.add(Control("camera:zoom", Box(), zoom, focusable=False, label=ZOOM, role="shortcut"))
        for key, (dx, dy) in DIRECTIONS.items():
            step = partial(self.pan, (-dx * 120, -dy * 120))
            ui.add(
                Control(
                    f"camera:{key}", Box(), step, (f"Shift+{key}",), focusable=False, label=_PANS[key], role="shortcut"
                )
            )

    def paint_buttons(self, ui: Canvas, bottom_right: Point) -> None:
        buttons = [
            ("plus", msg("Zoom in"), 1.5, ("PageUp", "Ctrl+=")),
            ("minus", msg("Zoom out"), 1 / 1.5, ("PageDown", "Ctrl+-")),
            ("fit", msg("The whole board"), 0, ("Home", "Ctrl+0")),
        ]
        for index, (sign, label, factor, keys) in enumerate(buttons):
            box = Box(bottom_right[0] - 34, bottom_right[1] - 38 * (3 - index) + 4, 34, 34)
            tip = Tip(
                label,
                [
                    by_device(
                        msg(
                            "{key}. The wheel zooms too; drag, or use Shift and the arrows, to pan.",
                            key=key_label(keys[0]),
                        ),
                        pad=msg("The triggers zoom too, and the right stick pans."),
                    )
                ],
            )
            press = partial(self.zoom_by, factor, self.window.center)
            bar_button(ui, box, Action(f"zoom:{sign}", "", press, icon=icon(sign, GOLD), tip=tip, other_keys=keys))

    def paint_layer(self, ui: Canvas, key: Hashable, draw: Callable[[Box, tuple[int, int]], Surface]) -> None:
        """Shows what `draw(part of the board, size in pixels)` makes, and asks again only for a new key or view.

        During a zoom or a pan the last picture is stretched or shifted, and drawn sharply once the gesture rests.
        """
        area, visible, moving = ui.pixels(self.window), self.visible, ui.now < self._moved_at + SETTLE_SECONDS
        if self._layer is None or self._layer[0] != (key, area.size) or (self._layer[1] != visible and not moving):
            self._layer = (key, area.size), visible, draw(visible, area.size)
            self._draws += 1
        _, drawn, surface = self._layer
        if drawn == visible:
            ui.put(surface, area, version=self._draws)
            return
        self._stack.redraw(SETTLE_SECONDS)
        red, green, blue, _ = pygame.transform.average_color(surface, (0, 0, surface.width, 4))
        ui.put(f"#{red:02x}{green:02x}{blue:02x}", area)
        shared, density = drawn.clip(visible), surface.width / drawn.w
        source = pygame.Rect([round(v * density) for v in shared.move(-drawn.x, -drawn.y)]).clip(surface.get_rect())
        target = ui.pixels(Box(self.to_screen(shared.topleft), (shared.w * self.scale, shared.h * self.scale)))
        if source.w and source.h:
            part = surface.subsurface(source)
            ui.put(part if drawn.size == visible.size else pygame.transform.scale(part, target.size), target, area)

    def zoom_by(self, factor: float, about: Point) -> None:
        """The point under `about` stays where it is."""
        before = self.to_board(about)
        self.zoom = min(max(self.zoom * factor, 1), self._most_zoom)
        after = self.to_board(about)
        self._move((self.centre[0] + before[0] - after[0], self.centre[1] + before[1] - after[1]))

    def _step_zoom(self, places: Mapping[str, Box], input_state: InputState) -> None:
        """Closer to the focus, and from the closest back to the whole board."""
        focus = places.get(input_state.focused or "", self.window).center
        about = focus if self.window.collidepoint(focus) else self.window.center
        self.zoom_by(2 if self.zoom < self._most_zoom else 0, about)

    def pan(self, by: Point) -> None:
        self._move((self.centre[0] - by[0] / self.scale, self.centre[1] - by[1] / self.scale))

    def reveal(self, point: Point) -> None:
        """Pans to a point of the board if it is out of sight. So does a pane that the window lies in."""
        self._revealed, self._reveals = point, self._reveals + 1
        if not inset(self.window, 40).collidepoint(self.to_screen(point)):
            self._look_at(point)

    def _move(self, centre: Point) -> None:
        self._moved_at = self._stack.now
        self._look_at(centre)

    def _look_at(self, centre: Point) -> None:
        view = Box(0, 0, self.window.w / self.scale, self.window.h / self.scale)
        reach_x, reach_y = max(0, (self.board.w - view.w) / 2), max(0, (self.board.h - view.h) / 2)
        x, y = self.board.center
        self.centre = min(max(centre[0], x - reach_x), x + reach_x), min(max(centre[1], y - reach_y), y + reach_y)
