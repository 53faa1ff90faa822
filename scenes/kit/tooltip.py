"""The dark card beside a control: its preview, its odds, or why it is disabled."""

import math
from collections.abc import Sequence
from functools import cache, partial

from game.core.geometry import Point
from game.core.text import Text
from scenes.kit.canvas import Align, Canvas
from scenes.kit.controls import Control, Fact, Share, Tip
from scenes.kit.drawing import Drawing, Pen
from scenes.kit.geometry import Box, around, columns, inset, square
from scenes.kit.theme import CREAM, FADED, GOLD, HEADING, LABEL, LOSS, NIGHT, SMALL, TAG

_TITLE, _FACT, _TEXT = HEADING.coloured(CREAM), LABEL.sized(17), SMALL.coloured(CREAM).sized(16)
_ASIDE = SMALL.coloured(FADED)
PADDING, FACT_HEIGHT, BAR_HEIGHT = 14, 27, 44
NARROW, BROAD, WIDE = 270, 375, 480
STEP = 15  # cards of the same size share their pictures


def paint_for(ui: Canvas, control: Control) -> None:
    tip = control.tip() if callable(control.tip) else control.tip
    if control.refusal:
        tip = (tip or Tip())._replace(warning=control.refusal)
    if tip is not None:
        paint_tip(ui, tip, _in_sight(control.tip_beside or control.box, control.clip if ui.is_compact else None))


def _in_sight(box: Box, clip: Box | None) -> Box:
    return box.clip(clip) or box if clip else box


def paint_tip(ui: Canvas, tip: Tip, beside: Box) -> Box:
    width = math.ceil(_width(ui, tip) / STEP) * STEP
    parts, widest, highest = [tip], ui.box.w - 12 - 2 * PADDING, ui.box.h - 6 - 2 * PADDING

    def height_of(parts: Sequence[Tip]) -> float:
        return max(_write(None, ui, part, Box(0, 0, width, 0)) for part in parts)

    if ui.is_compact and height_of(parts) > highest / 2 and any(isinstance(row, Text) for row in tip.rows):
        width = max(width, BROAD)
    if height_of(parts) > highest and tip.rows:  # it takes two columns
        width = min(width, int(widest - PADDING) // 2)
        splits = ([Tip(tip.title, tip.rows[:n]), Tip("", tip.rows[n:], tip.warning)] for n in range(len(tip.rows)))
        parts = min(splits, key=height_of)
    size = (width + PADDING) * len(parts) + PADDING, height_of(parts) + 2 * PADDING - 6
    box, pointer = _place(ui, beside, *size)
    ui.cover(box)
    ui.underlay(box)
    ui.rect(box, "#332b23", 10, to="#211b16", edge="#b98f45", weight=1.3)
    if pointer:
        ui.art(_pointer(pointer[0]), square(pointer[1], 24))
    for part, column in zip(parts, columns(inset(box, PADDING, PADDING - 3), len(parts), PADDING), strict=True):
        _write(ui, ui, part, column)
    return box


def _width(ui: Canvas, tip: Tip) -> float:
    needs = [ui.measure(tip.title, _TITLE), min(NARROW, ui.measure(tip.warning, _TEXT))]
    for row in tip.rows:
        if isinstance(row, Text):
            needs.append(min(NARROW, ui.measure(row, _TEXT)))
        elif isinstance(row, Fact):
            aside = ui.measure(row.aside, _ASIDE) + 18 if row.aside else 0
            needs.append((30 if row.icon else 0) + ui.measure(row.text, _FACT) + aside)
        else:
            needs.append(max(NARROW, len(row) * max(ui.measure(share.label, TAG) + 8 for share in row)))
    return min(WIDE, max(needs) + 2)


def _write(ui: Canvas | None, ruler: Canvas, tip: Tip, box: Box) -> float:
    """Returns the height. Without `ui` it only measures."""
    y = box.y
    styled = [(tip.title, _TITLE), *((row, _TEXT) for row in tip.rows), (tip.warning, _TEXT.coloured(LOSS))]
    for row, style in styled:
        if isinstance(row, Text):
            height = ruler.text_height(row, style, box.w) + 4 if row else 0
            if ui and row:
                ui.paragraph(row, Box(box.x, y + 2, box.w, height), style)
        elif isinstance(row, Fact):
            height = FACT_HEIGHT
            if ui:
                _fact(ui, row, Box(box.x, y, box.w, height))
        else:
            height = BAR_HEIGHT
            if ui:
                odds_bar(ui, row, Box(box.x, y + 5, box.w, height - 6))
        y += height
    return y - box.y


def _fact(ui: Canvas, fact: Fact, box: Box) -> None:
    if fact.icon:
        ui.art(fact.icon, square((box.x + 12, box.centery), 24))
    left = box.x + (30 if fact.icon else 0)
    aside = ui.text(fact.aside, box.midright, _ASIDE, "right")
    ui.text(fact.text, (left, box.centery), _FACT.coloured(fact.colour), width=aside.x - left)


def odds_bar(ui: Canvas, shares: Sequence[Share], box: Box) -> None:
    """A bar split by chance, with the labels beneath."""
    likely = [share for share in shares if share.chance > 0]
    parts = columns(Box(box.x, box.y, box.w, 14), [max(share.chance, 0.015) for share in likely], 2)
    for share, part in zip(likely, parts, strict=True):
        ui.rect(part, share.colour, 3)
    for index, share in enumerate(shares):
        along = index / max(1, len(shares) - 1)
        align: Align = "left" if along == 0 else "right" if along == 1 else "centre"
        ui.text(share.label, (box.x + box.w * along, box.y + 27), TAG.coloured(share.colour), align)


def _place(ui: Canvas, target: Box, width: float, height: float) -> tuple[Box, tuple[int, Point] | None]:
    """The card, and the angle and place of its pointer.

    It takes the side that hides least of what is kept clear, and covers the target only if no side has room.
    """
    screen = ui.box
    avoided = [box for box in ui.kept_clear if not box.colliderect(inset(target, 2))]
    across, down, inside = (target.w + width) / 2 + 14, (target.h + height) / 2 + 14, inset(screen, 6)
    for band in (box for box in avoided if box.w > 0.9 * screen.w and box.top - 12 > height):  # large text's prompt
        inside.h = band.top - 12
    sides = [(0, across, 0.0), (180, -across, 0.0), (270, 0.0, -down), (90, 0.0, down)]
    if target.h < 80 and (target.top < 60 or target.bottom > screen.h - 80 or target.w > 2.5 * target.h):
        sides = sides[2:] + sides[:2]
    centre = target.center
    boxes = {angle: around((centre[0] + dx, centre[1] + dy), width, height).clamp(inside) for angle, dx, dy in sides}
    free = [angle for angle, box in boxes.items() if not box.colliderect(inset(target, -8))]
    if not free and ui.is_compact:
        return min(boxes.values(), key=partial(_share_covered, target)), None
    if not free:
        return around(centre, width, height).clamp(inside), None
    angle = min(free, key=lambda side: sum(_share_covered(other, boxes[side]) for other in avoided))
    box = boxes[angle]
    x = min(max(target.centerx, box.left + 20), box.right - 20)
    y = min(max(target.centery, box.top + 18), box.bottom - 18)
    return box, (angle, {0: (box.left, y), 180: (box.right, y), 270: (x, box.bottom), 90: (x, box.top)}[angle])


def _share_covered(box: Box, cover: Box) -> float:
    hidden = box.clip(cover)
    return hidden.w * hidden.h / max(1, box.w * box.h)


@cache
def _pointer(angle: int) -> Drawing:
    pen = Pen()
    with pen.moved(12, 12, angle=angle):
        pen.path("M2 -8H.6L-10 0L.6 8H2Z", NIGHT, "")
        pen.path("M.6 -8L-10 0L.6 8", ink=GOLD, weight=1.1, opacity=0.8)
    return pen.drawing(24, 24)
