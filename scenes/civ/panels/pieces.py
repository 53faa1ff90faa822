"""Paints what stands on the map."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from pygame import Vector2

from game.civ.facts.units import FLEET, KINDS
from game.core.geometry import Point, between
from game.core.text import Text
from scenes.civ.art.troops import counter
from scenes.civ.art.units import picture
from scenes.civ.panels.stacks import PieceStack
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen, smooth, straight
from scenes.kit.geometry import Box, around, box_around, inset, square
from scenes.kit.icons import emblem
from scenes.kit.seat_styles import seat_cache
from scenes.kit.theme import CARD, HONEY, INK, SEAT_COLOURS, TAG, WHITE, darker

READY, CHOSEN = "#3ff0e0", "#ffe14d"


def paint_plate(ui: Canvas, box: Box, text: Text, seat: int, is_new: bool) -> None:
    """A new settlement has a plate of gold."""
    ui.rect(box, HONEY if is_new else CARD, box.h / 2, edge=darker(SEAT_COLOURS[seat], 0.35))
    ui.art(emblem(seat), square((box.x + box.h / 2, box.centery), box.h))
    ui.text(text, (box.x + box.h + 1, box.centery), TAG)


def paint_stack(ui: Canvas, box: Box, stack: PieceStack, glow: str = "", *, is_spent: bool = False) -> None:
    first, number, opacity = stack.pieces[0], len(stack.pieces), 0.6 if is_spent else 1
    if glow:
        ui.shadow(inset(box, 2 if first.kind == FLEET else -4), 10, 4, glow, 0)
        _paint_ring(ui, inset(box, 3 if first.kind == FLEET else -2).move(0.4, -0.4))
    if first.kind == FLEET:
        ui.art(picture(first), box, opacity)
        if number > 1:
            paint_badge(ui, (box.right - 6, box.y + box.h * 0.3), str(number), darker(SEAT_COLOURS[stack.seat]))
        if stack.cargo:
            hold = around((box.x + box.w * 0.2, box.bottom - box.h * 0.2), box.h * 0.5, box.h * 0.5)
            ui.art(picture(stack.cargo[0]), hold)
            if len(stack.cargo) > 1:
                paint_badge(ui, (hold.right + 6, hold.centery + 2), str(len(stack.cargo)), INK)
        return
    if any(piece.model != first.model for piece in stack.pieces):
        ui.art(counter("", 0, first.seat, wide=True), box.move(box.h / 9, -box.h / 8), opacity)
    ui.art(counter(KINDS[first.kind], first.era, first.seat, wide=number > 1), box, opacity)
    if number > 1:
        style = TAG.sized(max(15, round(box.h * 0.58))).coloured(INK if stack.seat == 2 else WHITE)
        ui.text(str(number), (box.right - box.h * 0.38, box.centery), style, "centre")


def _paint_ring(ui: Canvas, box: Box) -> None:
    """A glow is only colour, so it has this too."""
    radius = box.h / 4
    ui.rect(inset(box, -1.2), radius=radius + 1, edge="#0b3a40", weight=1.5)
    ui.rect(box, radius=radius, edge=WHITE, weight=2.6)


def paint_badge(ui: Canvas, centre: Point, text: str, fill: str) -> None:
    ui.rect(around(centre, max(18, ui.measure(text, TAG) + 9), 18), fill, 9, edge="#fffaf0")
    ui.text(text, centre, TAG.coloured(WHITE), "centre")


def paint_rounds(ui: Canvas, centre: Point, rounds: int) -> None:
    """How many rounds from now a journey gets there."""
    ui.cover(around(centre, 36, 18))
    paint_badge(ui, centre, f"+{rounds}", INK)


def paint_tether(ui: Canvas, start: Point, end: Point, seat: int) -> None:
    """A line from a counter to a pin in the space where it belongs."""
    dx, dy = round(end[0] - start[0]), round(end[1] - start[1])
    ui.art(_tether(dx, dy, seat), around(between(start, end, 0.5), abs(dx) + 14, abs(dy) + 14))


@seat_cache
def _tether(dx: int, dy: int, seat: int) -> Drawing:
    pen, x, y = Pen(), 7 + max(0, -dx), 7 + max(0, -dy)
    for ink, extra in (("#fffaf0", 2.4), (darker(SEAT_COLOURS[seat], 0.25), 0)):
        pen.path(straight([(x, y), (x + dx, y + dy)]), ink=ink, weight=2.2 + extra)
        pen.path(f"M{x + dx - 2.5} {y + dy}a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0Z", ink, ink, 2 + extra)
    return pen.drawing(abs(dx) + 14, abs(dy) + 14)


def paint_arrow(ui: Canvas, points: Sequence[Point], colour: str, *, dashed: bool = False) -> None:
    box = inset(box_around(points), -22)
    local = tuple((round(x - box.x), round(y - box.y)) for x, y in points)
    if all(a != b for a, b in pairwise(local)) and box.colliderect(ui.box):
        ui.art(_arrow(local, round(box.w), round(box.h), colour, dashed), box)


@lru_cache(maxsize=128)
def _arrow(points: tuple[Point, ...], width: int, height: int, colour: str, dashed: bool) -> Drawing:
    start, *bends, end = map(Vector2, points)
    bend = bends[0] if bends else start.lerp(end, 0.5) + (end - start).rotate(-90).normalize() * 9
    start, tip = start.move_towards(bend, 11), end.move_towards(bend, 11)
    heading = (end - bend).normalize()
    neck = tip - heading * 13
    head = [tip, neck + heading.rotate(90) * 8, neck - heading.rotate(90) * 8]
    pen, shaft = Pen(), smooth([(point.x, point.y) for point in (start, bend, neck)])
    for ink, extra in (("#fffaf0", 3.4), (colour, 0)):
        pen.path(shaft, ink=ink, weight=(3.4 if dashed else 5) + extra, dash="4 8" if dashed else "")
        pen.path(straight([(point.x, point.y) for point in head]) + "Z", ink, ink, 0.5 + extra)
    return pen.drawing(width, height)
