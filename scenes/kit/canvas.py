"""What scenes paint on. They measure in layout units, and the canvas draws sharply at the real size."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from scenes.kit import fonts, materials
from scenes.kit.cache import SURFACES, cached
from scenes.kit.controls import Attention, Control
from scenes.kit.damage import Screen, carry_out
from scenes.kit.geometry import Box, Point, fitted, inset
from scenes.kit.ink import Drawing, Pen, sprite, straight
from scenes.kit.theme import PAPER, SMALLEST, Style

Align = Literal["left", "centre", "right"]
_ALIGNED = {"left": 0.0, "centre": 0.5, "right": 1.0}
MOST_CRAMPED = 0.62
SHADE = "#140a04a0"


class Written(NamedTuple):
    """A line of text as it was drawn, so that tests can read the screen."""

    text: str
    box: Box
    cut: bool


class Layer(Surface):
    written: list[Written]


class Canvas:
    def __init__(
        self, target: Surface | Screen, scale: float, attention: Attention | None = None, now: float = 0
    ) -> None:
        self._screen = target if isinstance(target, Screen) else Screen(target)
        surface = self._screen.surface
        self.scale = scale
        self.box = Box(0, 0, surface.width / scale, surface.height / scale)
        self.attention = attention or Attention()
        self.now = now
        self.controls: dict[str, Control] = {}
        self.places: dict[str, Box] = {}
        """Where each control is, and any other spot that a scene names."""
        self.written: list[Written] = []
        self.kept_clear: list[Box] = []
        """What a tooltip should not cover."""
        self._clip: Box | None = None

    @property
    def surface(self) -> Surface:
        """The pixels themselves. Outside a layer this costs a whole repainting, so prefer `put`."""
        return self._screen.expose()

    def put(self, source: Surface | str, area: Rect, part: Rect | None = None, version: Hashable = None) -> None:
        """A picture or a flat colour, in pixels, or only where it meets `part`.

        A picture that has been drawn on since it was last put needs a new `version`.
        """
        screen = self._screen
        if not isinstance(source, str):
            area = Rect(area.topleft, source.size)
        reach = (area if part is None else area.clip(part)).clip(screen.surface.get_clip())
        if reach:
            stroke = source, (area.x, area.y, area.w, area.h), (reach.x, reach.y, reach.w, reach.h), version
            if screen.strokes is None:
                carry_out(stroke, screen.surface, reach)
            else:
                screen.strokes.append(stroke)

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def pixels(self, box: Box) -> Rect:
        """Its size does not depend on its position, so a moving thing keeps its cached surface."""
        return Rect(round(box.x * self.scale), round(box.y * self.scale), self.px(box.w), self.px(box.h))

    def add(self, control: Control) -> bool:
        """Offers the control, above those added before. Returns whether the player's attention is on it."""
        control.clip = self._clip
        self.controls[control.name] = control
        self.places[control.name] = control.box
        return self.attention.target == control.name

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        outer, outer_pixels = self._clip, self._screen.surface.get_clip()
        self._clip = box.clip(outer) if outer else box
        self._screen.surface.set_clip(self.pixels(box).clip(outer_pixels))
        yield
        self._clip = outer
        self._screen.surface.set_clip(outer_pixels)

    def cover(self, box: Box) -> None:
        """Something opaque is about to lie there, so the text beneath no longer counts as written."""
        self.written = [line for line in self.written if not line.box.colliderect(box)]

    def blit(self, surface: Surface, centre: Point) -> None:
        x, y = centre[0] * self.scale - surface.width / 2, centre[1] * self.scale - surface.height / 2
        self.put(surface, Rect(round(x), round(y), 0, 0))

    def layer(
        self, key: Hashable, box: Box, paint: Callable[["Canvas"], object], *, opaque: bool = False, read: bool = False
    ) -> None:
        """Paints once for each key and size, on a canvas whose origin is the box's corner, and then reuses that.

        With `read`, its text counts as written on this canvas.
        """
        area = self.pixels(box)

        def make() -> Surface:
            surface = Layer(area.size, 0 if opaque else pygame.SRCALPHA, 32)
            paint(inner := Canvas(surface, self.scale))
            surface.written = inner.written
            return surface

        layer = SURFACES.get((key, area.size, self.scale), make)
        self.put(layer, area)
        if read and isinstance(layer, Layer):
            self.written += [Written(text, place.move(box.topleft), cut) for text, place, cut in layer.written]

    def art(self, drawing: Drawing, box: Box, opacity: float = 1, *, grey: bool = False, angle: float = 0) -> None:
        """As large as fits, in the middle of the box."""
        size = self.pixels(fitted(drawing.width, drawing.height, box)).size
        self.blit(sprite(drawing, size, round(opacity, 1), grey, round(angle)), box.center)

    def rect(
        self,
        box: Box,
        fill: str = "",
        radius: float = 0,
        *,
        to: str = "",
        edge: str = "",
        weight: float = 1,
        grain: bool = False,
    ) -> None:
        """Shaded downwards from `fill` if `to` is given. Colours may carry alpha."""
        area = self.pixels(box)
        if not (radius or to or edge or grain) and len(fill) == 7:
            self.put(fill, area)
            return
        corner = round(radius * self.scale)
        self.put(materials.plate(area.size, corner, fill, to, edge, self.px(weight), grain), area)

    def dashed(self, box: Box, colour: str, radius: float, weight: float = 1.2) -> None:
        drawing = _dashed(round(box.w), round(box.h), radius, colour, weight)
        self.put(sprite(drawing, self.pixels(box).size), self.pixels(box))

    def shadow(self, box: Box, radius: float = 10, blur: float = 6, colour: str = SHADE, drop: float = 3) -> None:
        """With a light colour and no drop, it is a glow."""
        soft = materials.shadow(self.pixels(box).size, self.px(radius), self.px(blur), colour)
        self.blit(soft, (box.centerx, box.centery + drop))

    def underlay(self, box: Box, radius: float = 10) -> None:
        """The usual shadow, for something opaque: only the rim that will show is painted."""
        area, blur = self.pixels(box), self.px(6)
        soft = materials.shadow(area.size, self.px(radius), blur, SHADE)
        corner, (width, height) = (area.x - 2 * blur, area.y - 2 * blur + self.px(3)), soft.size
        rim = min(3 * blur + self.px(radius) // 2, width // 2, height // 2)
        sides = [(x, rim, rim, height - 2 * rim) for x in (0, width - rim)]
        for part in [(0, 0, width, rim), (0, height - rim, width, rim), *sides]:
            self.put(soft, Rect(corner, soft.size), Rect(part).move(corner))

    def sheet(self, box: Box, colour: str = PAPER, seed: int = 1) -> None:
        """A piece of paper lying on the table."""
        self.underlay(inset(box, 1), 2)
        self.put(materials.torn_sheet(self.pixels(box).size, colour, seed), self.pixels(box))

    def line(self, points: Sequence[Point], colour: str, weight: float = 2, dash: str = "") -> None:
        """Kept as a sprite of its bounding box, so it suits lines that seldom change."""
        xs, ys = [x for x, _ in points], [y for _, y in points]
        box = inset(Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), -weight)
        pen = Pen()
        pen.path(straight([(x - box.x, y - box.y) for x, y in points]), ink=colour, weight=weight, dash=dash)
        self.art(pen.drawing(box.w, box.h), box)

    def measure(self, text: str, style: Style) -> float:
        return _measured(text, style, self.scale)

    def text(
        self, text: str, at: Point, style: Style, align: Align = "left", width: float | None = None, halo: str = ""
    ) -> Box:
        """One line, whose middle is at that height.

        To fit a width it shrinks. Handwriting is then cramped, as a hand would, and the last resort is a cut.
        """
        shown, is_hand = text, style.family == "hand"
        if width is not None and self.measure(text, style) > width:
            least = min(style.size, SMALLEST + 3 * is_hand)
            style = style.sized(max(least, math.ceil(style.size * width / max(1, self.measure(text, style)))))
            while style.size > least and self.measure(text, style) > width:
                style = style.sized(max(least, style.size - 1))
            shown = _shortened(text, style, width / (MOST_CRAMPED if is_hand else 1), self.scale)
        size, natural = self.px(style.size), self.measure(shown, style)
        squeeze = min(1, max(MOST_CRAMPED, width / natural)) if width is not None and is_hand and natural else 1
        extent = natural * squeeze
        box = Box(at[0] - extent * _ALIGNED[align], at[1] - style.size * 0.4, extent, style.size * 0.8)
        left = round(box.x * self.scale) - round(size * fonts.MARGIN * squeeze)
        top = round(at[1] * self.scale + size * 0.29) - round(size * fonts.ASCENT)
        if shown and (self._clip is None or self._clip.colliderect(box)):
            image = fonts.line(shown, style.family, size, style.colour, halo)
            self.put(_cramped(image, squeeze) if squeeze < 1 else image, Rect(left, top, 0, 0))
            self.written.append(Written(text, box, shown != text))
        return box

    def wrap(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return _wrapped(text, style, round(width), self.scale)

    def text_height(self, text: str, style: Style, width: float) -> float:
        return len(self.wrap(text, style, width)) * style.leading

    def paragraph(self, text: str, box: Box, style: Style, align: Align = "left", *, middle: bool = False) -> float:
        """Wrapped text that shrinks to fit the box. Returns the bottom of what it wrote."""
        while style.size > SMALLEST and self.text_height(text, style, box.w) > box.h + 2:
            style = style.sized(max(SMALLEST, style.size - 1))
        lines, most = self.wrap(text, style, box.w), max(1, int((box.h + 2) / style.leading))
        if len(lines) > most:
            lines = (*lines[: most - 1], " ".join(lines[most - 1 :]))
        y = box.centery - len(lines) * style.leading / 2 if middle else box.y
        for line in lines:
            self.text(line, (box.x + box.w * _ALIGNED[align], y + style.leading / 2), style, align, box.w + 1)
            y += style.leading
        return y


@cached
def _cramped(image: Surface, squeeze: float) -> Surface:
    return pygame.transform.smoothscale_by(image, (squeeze, 1))


@lru_cache(maxsize=8192)
def _measured(text: str, style: Style, scale: float) -> float:
    return fonts.line_width(text, style.family, max(1, round(style.size * scale))) / scale


def _fits(text: str, style: Style, width: float, scale: float) -> bool:
    return _measured(text, style, scale) <= width


@lru_cache(maxsize=1024)
def _shortened(text: str, style: Style, width: float, scale: float) -> str:
    if not text or _fits(text, style, width, scale):
        return text
    text = text[: max(0, int(width))]
    while text and not _fits(text + "…", style, width, scale):
        text = text[:-1].rstrip()
    return text + "…"


@lru_cache(maxsize=4096)
def _wrapped(text: str, style: Style, width: int, scale: float) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and _fits(f"{line} {word}", style, width, scale):
                line += f" {word}"
                continue
            lines += [line] if line else []
            line = word
            while len(line) > 1 and not _fits(line, style, width, scale):  # no spaces, as in Japanese
                cut = next(n for n in range(1, len(line)) if not _fits(line[: n + 1], style, width, scale))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=256)
def _dashed(width: int, height: int, radius: float, colour: str, weight: float) -> Drawing:
    place = f'x="{weight}" y="{weight}" width="{width - 2 * weight}" height="{height - 2 * weight}" rx="{radius}"'
    stroke = f'stroke="{colour}" stroke-width="{weight}" stroke-dasharray="{weight * 3} {weight * 3}"'
    return Drawing(f'<rect {place} fill="none" {stroke}/>', width, height)
