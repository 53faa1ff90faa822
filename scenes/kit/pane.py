"""A window on something that large text has made bigger than its room. It scrolls both ways."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial

from pygame import Vector2

from game.core.geometry import Point
from game.core.text import Text, msg
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import Box, inset, square
from scenes.kit.keys import DIRECTIONS
from scenes.kit.scroll import BAR, STEP, paint_scroll_bar

MARGIN, CONTEXT = 8, 40
"""Around what is brought into sight, and around a place on a board."""
DRAG_SPEED = 400
"""Units a second, while something is dragged past an edge."""
_SCROLLS = {"Left": msg("Scroll left"), "Right": msg("Scroll right"), "Up": msg("Scroll up")}
_SCROLLS |= {"Down": msg("Scroll down"), "PageUp": msg("Back a page"), "PageDown": msg("On a page")}


class Pane:
    """The content is painted where it lies on the screen, so controls and places need no translating.

    Where the content fits, the pane does nothing at all.
    """

    def __init__(self, name: str, label: Text, *, dark: bool = False) -> None:
        self.name, self._label, self._is_dark = name, label, dark
        self.offset = Vector2()
        """It may be set beyond the ends, and is brought back at the next painting."""
        self.view, self.content = Box(), Box()
        self.sights: dict[Hashable, Box] = {}
        """Those of this painting, as `Canvas.sights` describes them."""
        self._seen: set[Hashable] = set()
        self._wanted = ""
        self._inner_pan: Callable[[Point], object] | None = None
        self._painted_at = 0.0

    @property
    def most(self) -> Vector2:
        return Vector2(self.content.size) - self.view.size

    @property
    def scrolls(self) -> bool:
        return any(self.most)

    @contextmanager
    def region(self, ui: Canvas, box: Box, least: Point) -> Iterator[Box]:
        """`place`, `inside` and `finish` in one."""
        content = self.place(ui, box, least)
        with self.inside(ui):
            yield content
        self.finish(ui)

    def place(self, ui: Canvas, box: Box, least: Point) -> Box:
        """Returns the box of the whole content, which has at least that size. It paints the bars."""
        view = self.view = box.copy()
        for _ in range(2):  # either bar may make the other necessary
            view.size = box.w - BAR * (least[1] > view.h + 1), box.h - BAR * (least[0] > view.w + 1)
        self.content.size = [need if need > room + 1 else room for need, room in zip(least, view.size, strict=True)]
        self.offset = self._clamped(self.offset)
        self.content.topleft = view.topleft - round(self.offset * ui.scale) / ui.scale
        self._inner_pan, self.sights = None, {}
        if self.scrolls:
            ui.add(
                Control(
                    self.name, view, focusable=False, pan=self._pan, wheel=self._turn, label=self._label, role="area"
                )
            )
            for key, way in (("PageUp", -1), ("PageDown", 1)):
                self._add_key(ui, key, _SCROLLS[key], partial(self._move, (0, way * (view.h - 40))))
            tracks = Box(view.x, view.bottom + 2, view.w, BAR - 2), Box(view.right + 2, view.y, BAR - 2, view.h)
            for axis in (axis for axis in (0, 1) if self.most[axis]):
                put, whole = partial(self._put, axis), self.content.size[axis]
                bar = f"{self.name}:{'xy'[axis]}"
                paint_scroll_bar(ui, bar, self._label, tracks[axis], whole, self.offset[axis], put, dark=self._is_dark)
        return self.content.copy()

    def rest(self) -> None:
        """In place of `place`, for a painting that has no use for the pane."""
        self.view, self.content = Box(), Box()

    def _put(self, axis: int, offset: float) -> None:
        self.offset[axis] = offset

    @contextmanager
    def inside(self, ui: Canvas) -> Iterator[None]:
        """For painting the content, or a part of it."""
        if not self.scrolls:
            yield
            return
        before, earlier = set(ui.places), {id(line): line for line in ui.written}
        others, ui.sights = ui.sights, self.sights
        with ui.clipped(self.view):
            yield
        ui.sights = others
        seen = (line if id(line) in earlier else line._replace(box=line.box.clip(self.view)) for line in ui.written)
        ui.written = [line for line in seen if line.box or line.cut]
        for name in ui.places.keys() - before:
            ui.panes[name] = self
            if name in ui.controls:
                self._adopt(ui.controls[name])

    def _adopt(self, control: Control) -> None:
        control.reveal = partial(self.reveal, control.name, control.reveal)
        if control.pan:
            self._inner_pan, control.pan = control.pan, self._pan
        if (wheel := control.wheel) and control.role != "area":
            control.step = lambda turn: wheel(turn, control.box.center)
        if control.wheel:  # a list or a map keeps the wheel, but no value is turned by passing under it
            control.wheel = partial(self._turn_inner, control.wheel) if control.role == "area" else None

    def finish(self, ui: Canvas) -> None:
        """Brings the focus, the caret and what has just appeared into sight."""
        if not self.scrolls:
            return
        for key, (dx, dy) in DIRECTIONS.items():
            self._add_key(ui, f"Shift+{key}", _SCROLLS[key], partial(self._pan, (-2 * STEP * dx, -2 * STEP * dy)))
        for bar in (f"{self.name}:x", f"{self.name}:y"):  # Tab comes to them last
            if bar in ui.controls:
                ui.controls[bar] = ui.controls.pop(bar)
        before, sights = self.offset.copy(), self._sights(ui)
        if self._holds(ui, ui.input_state.dragged):
            self._follow_drag(ui)
        else:
            for box in (box for key, box in reversed(sights.items()) if key not in self._seen):
                self._show(box)
        if self._holds(ui, self._wanted):
            self._show(ui.controls[self._wanted].box)
        self._seen, self._wanted, self._painted_at = set(sights), "", ui.now
        ui.needs_repainting |= self.offset != before

    def forget_sights(self) -> None:
        """They are all brought into sight again."""
        self._seen = set()

    def keep_in_sight(self, key: Hashable, box: Box) -> None:
        """With as much of its surroundings as the view has room for."""
        spare = (Vector2(self.view.size) - box.size) / 2
        self.sights[key] = inset(box, *(-min(CONTEXT, side - MARGIN) for side in spare))

    def _holds(self, ui: Canvas, name: str | None) -> bool:
        return name in ui.controls and ui.panes.get(name or "") is self

    def _sights(self, ui: Canvas) -> dict[Hashable, Box]:
        """The most important first."""
        sights: dict[Hashable, Box] = {}
        if (focused := ui.input_state.focused) and self._holds(ui, focused):
            if ui.caret:
                caret = Box([side / ui.scale for side in ui.caret])
                corner = ui.controls[focused].box.topleft
                sights[focused, *round((Vector2(caret.topleft) - corner) / 3)] = inset(caret, -30, 0)
            if ui.caret or ui.input_state.by_keyboard:
                sights[focused, self.view.size] = ui.controls[focused].box
        return sights | self.sights

    def _follow_drag(self, ui: Canvas) -> None:
        pointer = square(ui.input_state.pointer, 2 * MARGIN)
        if beyond := Vector2(pointer.topleft) - pointer.clamp(self.view).topleft:
            self._move(beyond.normalize() * DRAG_SPEED * min(ui.now - self._painted_at, 0.05))
            ui.is_moving = True

    def _show(self, box: Box) -> None:
        """By the shortest way. Of a box larger than the view, the start is shown."""
        wanted = inset(box, -MARGIN).move(-self.content.x, -self.content.y)
        for axis, room in enumerate(self.view.size):
            self.offset[axis] = min(max(self.offset[axis], wanted.bottomright[axis] - room), wanted.topleft[axis])
        self.offset = self._clamped(self.offset)

    def reveal(self, name: str, inner: Callable[[], object] | None = None) -> None:
        """The control may be about to move within the content, so it is shown once it has been painted again."""
        self._wanted = name
        if inner:
            inner()

    def _clamped(self, offset: Vector2) -> Vector2:
        return Vector2([min(max(along, 0), most) for along, most in zip(offset, self.most, strict=True)])

    def _move(self, by: Point | Vector2) -> Vector2:
        """Returns how far it could not go."""
        wanted = self.offset + by
        self.offset = self._clamped(wanted)
        return wanted - self.offset

    def _pan(self, by: Point) -> None:
        """A zoomed map inside takes what is left at the ends."""
        if (left := self._move(-Vector2(by))) and self._inner_pan:
            self._inner_pan((-left.x, -left.y))

    def _turn(self, turn: float, _: Point) -> None:
        self._move((0, -STEP * turn) if self.most.y else (-STEP * turn, 0))

    def _turn_inner(self, inner: Callable[[float, Point], object], turn: float, at: Point) -> None:
        if inner(turn, at) is False:
            self._turn(turn, at)

    def _add_key(self, ui: Canvas, key: str, label: Text, press: Callable[[], object]) -> None:
        ui.add(Control(f"{self.name}:{key}", Box(), press, (key,), focusable=False, label=label, role="shortcut"))
