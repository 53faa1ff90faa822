"""The felt tray in which the dice fall, with a caption that says what they mean."""

from functools import partial

from pygame import Surface

from game.core.events import Rolled
from game.core.text import Text
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import rasterise
from scenes.kit.geometry import Box, inset, square
from scenes.kit.stack import Stack
from scenes.kit.theme import BODY, CREAM, FELT, HEADING, INK, RIM, SEAT_COLOURS, WHITE, darker, lighter
from scenes.table.dice_physics import FRAMES_A_SECOND, Throw, plan_throw
from scenes.table.dice_shapes import die_drawing

FLOOR = (138, 88)
"""The part of the felt that the dice may use."""
NARROW = 290
"""A tray of this width has smaller dice, so that its caption has room for a long word."""
IVORY, BLUE = "#f6f0df", "#3c4c9e"
FRESH_SECONDS = 2
FEW_DICE = 2
"""More than these still move in every frame, but turn in every other one, since drawing a die is slow."""


class DiceTray:
    def __init__(self, stack: Stack) -> None:
        self.rolled: Rolled | None = None
        self.fresh_until = 0.0
        """When the last roll stops being news."""
        self._stack = stack
        self._throw: Throw | None = None
        self._thrown_at = -1e9
        self._heard = self._paintings = 0
        self._tumbling: dict[int, Surface] = {}

    @property
    def is_rolling(self) -> bool:
        return self._throw is not None and self._stack.now < self._thrown_at + self._throw.seconds

    def lay(self, rolled: Rolled | None, *, is_new: bool = False) -> None:
        """Shows these dice at rest."""
        if is_new and rolled not in (None, self.rolled):
            self.fresh_until = self._stack.now + FRESH_SECONDS
        if rolled != self.rolled:
            self.rolled, self._throw = rolled, None
        self.skip()

    def throw(self, rolled: Rolled, seed: int) -> None:
        self.rolled, self._throw = rolled, plan_throw(rolled.sides, rolled.faces, FLOOR, seed)
        self._thrown_at, self._heard, self._tumbling = self._stack.now, 0, {}
        self.fresh_until = self._thrown_at + self._throw.seconds + FRESH_SECONDS
        self._stack.redraw()

    def skip(self) -> None:
        self._thrown_at = -1e9

    def paint(self, ui: Canvas, box: Box, caption: tuple[Text, Text]) -> Box:
        """Returns the part of the felt that is kept for dice."""
        width, height = (side * (1 if box.w > NARROW else 0.86) for side in FLOOR)
        floor = Box(box.x + 13, box.centery - height / 2, width, height)
        self._paint(ui, box, floor, caption)
        return floor

    def _paint(self, ui: Canvas, box: Box, floor: Box, caption: tuple[Text, Text]) -> None:
        ui.underlay(box)
        ui.layer("tray", box, _paint_empty)
        ui.places["tray"] = box
        if self.rolled:
            self._paint_dice(ui, floor, self.rolled)
        if not self.is_rolling:
            margin = 22 if box.w <= NARROW else 27
            words = Box(floor.right + 2, box.y + 14, box.right - floor.right - margin, box.h - 28)
            title, text = HEADING.coloured(CREAM).sized(18), BODY.coloured("#d5e6cf").sized(16)
            heights = (
                min(46, ui.text_height(caption[0], title.sized(15), words.w) + 4),
                ui.text_height(caption[1], text, words.w),
            )
            top = max(words.y, words.centery - sum(heights) / 2)
            ui.paragraph(caption[0], Box(words.x, top, words.w, heights[0]), title, "right")
            ui.paragraph(
                caption[1], Box(words.x, top + heights[0], words.w, words.bottom - top - heights[0] + 4), text, "right"
            )

    def _paint_dice(self, ui: Canvas, floor: Box, rolled: Rolled) -> None:
        throw = self._throw = self._throw or plan_throw(rolled.sides, rolled.faces, FLOOR, sum(rolled.faces))
        frame = int((ui.now - self._thrown_at) * FRAMES_A_SECOND) if self.is_rolling else len(throw.frames) - 1
        moments = throw.frames[min(max(frame, 0), len(throw.frames) - 1)]
        zoom = floor.w / FLOOR[0]
        side = throw.side * zoom
        boxes = [square((floor.x + x * zoom, floor.y + y * zoom), 2 * side) for (x, y), _ in moments]
        for box in boxes:
            ui.shadow(inset(box, side * 0.52), side / 3, 4, "#06180fa0", 4)
        for index, (moment, box) in enumerate(zip(moments, boxes, strict=True)):
            drawing = partial(die_drawing, rolled.sides, moment.pose, *_colours(rolled, index))
            if not self.is_rolling:
                ui.art(drawing(), box)
                continue
            if index not in self._tumbling or len(boxes) <= FEW_DICE or (index + self._paintings) % 2:
                self._tumbling[index] = rasterise(drawing(), ui.pixels(box).size)
            ui.blit(self._tumbling[index], box.center)
        if not self.is_rolling:
            return
        self._paintings += 1
        if any(self._heard + 3 < knock <= frame for knock in throw.knocks):
            self._heard = frame
            self._stack.sound("knock")
        self._stack.redraw()


def _colours(rolled: Rolled, index: int) -> tuple[str, str]:
    """Dice take their seats' colours only where two sides throw together."""
    seat = rolled.throwers[index]
    if len(set(rolled.throwers)) > 1 and seat >= 0:
        return lighter(SEAT_COLOURS[seat], 0.1), WHITE
    return (IVORY, INK) if rolled.sides == 6 else (BLUE, WHITE)


def _paint_empty(ui: Canvas) -> None:
    ui.rect(ui.box, lighter(RIM, 0.12), 14, to=darker(RIM, 0.25), edge=darker(RIM, 0.55), grain=True)
    felt = inset(ui.box, 9)
    ui.rect(felt, darker(FELT, 0.1), 8, to=lighter(FELT, 0.03), edge="#2b1a0c", weight=1.5, grain=True)
    for depth in range(1, 6):
        ui.rect(inset(felt, depth), radius=8, edge="#04140c28", weight=7 - depth)
