"""Paints what stands on the map."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from pygame import Vector2

from game.civ.components import Empire
from game.civ.facts.units import FLEET
from game.core.geometry import Point, between
from game.core.text import Text
from game.core.world import World
from scenes.civ.art.towns import settlement
from scenes.civ.art.troops import EDGES, FIGURE, counter_of, ink_of
from scenes.civ.art.units import picture
from scenes.civ.panels.stacks import MOST_FIGURES, PieceStack, tally
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen, smooth, straight
from scenes.kit.geometry import Box, around, box_around, inset, square
from scenes.kit.icons import emblem
from scenes.kit.seat_styles import seat_cache
from scenes.kit.theme import CARD, HONEY, INK, SEAT_COLOURS, TAG, WHITE, darker

READY, CHOSEN = "#3ff0e0", "#ffe14d"


def town_picture(world: World, seat: int, size: int) -> Drawing:
    """In the manner of its owner's era."""
    return settlement(size, seat, world.get(seat, Empire).era)


def paint_plate(ui: Canvas, box: Box, text: Text, seat: int, is_new: bool) -> None:
    """A new settlement has a plate of gold."""
    ui.rect(box, HONEY if is_new else CARD, box.h / 2, edge=darker(SEAT_COLOURS[seat], 0.35))
    ui.art(emblem(seat), square((box.x + box.h / 2, box.centery), box.h))
    ui.text(text, (box.x + box.h + 1, box.centery), TAG)


def paint_stack(ui: Canvas, box: Box, stack: PieceStack, glow: str = "", *, is_spent: bool = False) -> None:
    first, opacity = stack.pieces[0], 0.6 if is_spent else 1
    if glow:
        ui.shadow(inset(box, 2 if first.kind == FLEET else -4), 10, 4, glow, 0)
        _paint_ring(ui, inset(box, 3 if first.kind == FLEET else -2).move(0.4, -0.4))
    if first.kind == FLEET:
        _paint_fleets(ui, box, stack, opacity)
        return
    figures, unit, left = stack.figures, box.h / 40, EDGES - 7.5
    ui.art(counter_of(tuple(figures), stack.seat), box, opacity)
    style = TAG.sized(max(15, round(box.h * 0.58))).coloured(ink_of(stack.seat))
    for figure, number in figures.items():
        if figure.digits:
            ui.text(str(number), (box.x + (left + (FIGURE + figure.width) / 2) * unit, box.centery), style, "centre")
        left += figure.width


def _paint_fleets(ui: Canvas, box: Box, stack: PieceStack, opacity: float) -> None:
    """Older ships lie behind the newest, and the cargo stands in front."""
    ships, side = tally(stack.pieces), box.h * 51 / 48
    for index, (ship, _) in reversed(list(enumerate(ships))):
        ui.art(picture(ship), Box(box.x + index * box.h * 15 / 48, box.y, side, box.h), opacity)
    if len(stack.pieces) > 1:
        colour = darker(SEAT_COLOURS[stack.seat])
        paint_badge(ui, (box.right - 6, box.y + box.h * 0.3), str(len(stack.pieces)), colour)
    cargo, hold = tally(stack.cargo, MOST_FIGURES), square((box.x + side * 0.2, box.bottom - box.h * 0.2), box.h * 0.5)
    for index, (unit, _) in enumerate(cargo):
        ui.art(picture(unit), hold.move(index * hold.w * 0.8, 0))
    if len(stack.cargo) > len(cargo):
        at = hold.right + (len(cargo) - 1) * hold.w * 0.8 + 6, hold.centery + 2
        paint_badge(ui, at, str(len(stack.cargo)), INK)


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
    """A line from a counter or a plate to a pin in the space where it belongs."""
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
