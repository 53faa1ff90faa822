"""What scenes paint on. They measure in layout units, and the canvas draws sharply at the real size."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

import pygame
from pygame import Rect, Surface

from game.core.geometry import Point
from game.core.text import Text
from scenes.kit import fonts, textures
from scenes.kit.cache import SURFACES, cached
from scenes.kit.controls import Control, InputState
from scenes.kit.damage import DamageTracker, Written
from scenes.kit.drawing import Drawing, Pen, dashes, ring, sprite, straight
from scenes.kit.geometry import Box, fitted, inset, is_compact
from scenes.kit.language import translate
from scenes.kit.legibility import LEGIBILITY, strong_edge, strong_ground, strong_halo, strong_ink
from scenes.kit.pad.device import pad_in_use
from scenes.kit.reading.announcements import Announcement, Order
from scenes.kit.reading.static_text import text_stop
from scenes.kit.theme import PAPER, TextStyle
from scenes.kit.typesetting import measured, set_line, set_paragraph, wrapped

if TYPE_CHECKING:
    from scenes.kit.pane import Pane

Align = Literal["left", "centre", "right"]
_ALIGNED = {"left": 0.0, "centre": 0.5, "right": 1.0}
SHADE = "#140a04a0"
LEAST_CARD = 60
THIN = 16
"""A thinner rectangle is a bar or a rule, on which nothing is written."""


class Layer(Surface):
    written: list[Written]


class Canvas:
    def __init__(
        self, target: Surface | DamageTracker, scale: float, input_state: InputState | None = None, now: float = 0
    ) -> None:
        self._tracker = target if isinstance(target, DamageTracker) else DamageTracker(target)
        surface = self._tracker.surface
        self.scale = scale
        self.box = Box(0, 0, surface.width / scale, surface.height / scale)
        self.input_state = input_state or InputState()
        self.now = now
        self.controls: dict[str, Control] = {}
        self.places: dict[str, Box] = {}
        """Where each control is, and any other spot that a scene names."""
        self.written: list[Written] = []
        self.kept_clear: list[Box] = []
        """What a tooltip should not cover."""
        self.has_tips = True
        self.has_legend = False
        """Whether a gamepad's legend lies under the box."""
        self.caret: Rect | None = None
        """In pixels, if a text field with the focus has been painted."""
        self.has_reader = False
        """Whether text is also offered as controls, and announcements are collected."""
        self.announcements: list[Announcement] = []
        self.panes: dict[str, Pane] = {}
        """For each place that lies in a pane that scrolls, that pane."""
        self.sights: dict[Hashable, Box] = {}
        """What the pane being painted brings into sight when its key first appears. The earliest matters most."""
        self.needs_repainting = False
        """Whether this painting has shown that something must scroll or grow."""
        self.is_moving = False
        """Whether the next frame will differ even without input."""
        self._clip: Box | None = None

    @property
    def is_compact(self) -> bool:
        return is_compact(self.box)

    @property
    def visible(self) -> Box:
        """Where painting now shows."""
        return self.box if self._clip is None else self._clip

    @property
    def surface(self) -> Surface:
        """The pixels themselves. Outside a layer this costs a whole repainting, so prefer `put`."""
        return self._tracker.expose()

    def put(self, source: Surface | str, area: Rect, part: Rect | None = None, version: Hashable = None) -> None:
        """A picture or a flat colour, in pixels, or only where it meets `part`.

        A picture that has been drawn on since it was last put needs a new `version`.
        """
        if not isinstance(source, str):
            area = Rect(area.topleft, source.size)
        self._tracker.draw(source, area, area if part is None else area.clip(part), version)

    def _lay(self, source: Surface, left: int, top: int) -> None:
        area = Rect((left, top), source.size)
        self._tracker.draw(source, area, area, None)

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def pixels(self, box: Box) -> Rect:
        """Its size does not depend on its position, so a moving thing keeps its cached surface."""
        scale, (x, y, w, h) = self.scale, box
        return Rect(round(x * scale), round(y * scale), max(1, round(w * scale)), max(1, round(h * scale)))

    def add(self, control: Control) -> bool:
        """Offers the control, above those added before. Returns whether the player's attention is on it."""
        control.clip = self._clip
        self.controls[control.name] = control
        self.places[control.name] = control.box
        return self.input_state.target == control.name

    def announce(self, order: Order, *texts: Text, occasion: Hashable = None) -> None:
        """A screen reader says each when it first appears, and again when the occasion changes."""
        if self.has_reader:
            self.announcements += [Announcement(order, text, occasion) for text in texts if text]

    def caption(self, text: Text, box: Box) -> None:
        """Words for a screen reader alone. All that is written is offered to it in this way."""
        if self.has_reader and (words := translate(text).strip()):
            self.add(text_stop(words, box))

    def view_of(self, place: str) -> Box:
        """The part of the screen in which it can show."""
        return self.panes[place].view if place in self.panes else self.box

    @contextmanager
    def unspoken(self) -> Iterator[None]:
        """For lettering that controls or a caption say better."""
        had_reader, self.has_reader = self.has_reader, False
        yield
        self.has_reader = had_reader

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        outer, outer_pixels = self._clip, self._tracker.surface.get_clip()
        self._clip = box if outer is None else box.clip(outer)
        self._tracker.surface.set_clip(self.pixels(box).clip(outer_pixels))
        yield
        self._clip = outer
        self._tracker.surface.set_clip(outer_pixels)

    def cover(self, box: Box) -> None:
        """Something opaque is about to lie there, so the text beneath no longer counts as written.

        A card that opens on a board that scrolls is brought into sight.
        """
        hidden = box.clip(self.visible)
        self.written = [line for line in self.written if not line.box.colliderect(hidden)]
        if min(box.size) >= LEAST_CARD:
            self.sights["card", round(box.w), round(box.h)] = box

    def blit(self, surface: Surface, centre: Point) -> None:
        scale, (width, height) = self.scale, surface.size
        self._lay(surface, round(centre[0] * scale - width / 2), round(centre[1] * scale - height / 2))

    def layer(
        self, key: Hashable, box: Box, paint: Callable[["Canvas"], object], *, opaque: bool = False, read: bool = False
    ) -> None:
        """Paints once for each key and size, on a canvas whose origin is the box's corner, and then reuses that.

        With `read`, its text counts as written on this canvas, and follows the device in use.
        """
        area = self.pixels(box)
        layer = SURFACES.find(key := (key, area.size, self.scale, read and pad_in_use()))
        if layer is None:
            layer = Layer(area.size, 0 if opaque else pygame.SRCALPHA, 32)
            paint(inner := Canvas(layer, self.scale))
            layer.written = inner.written
            SURFACES.keep(key, layer)
        self._tracker.draw(layer, area, area, None)
        if read and isinstance(layer, Layer):
            self.written += [Written(text, place.move(box.topleft), cut) for text, place, cut in layer.written]
            for text, place, _ in layer.written if self.has_reader else ():
                self.caption(text, place.move(box.topleft))

    def preload(self, key: Hashable, paint: Callable[["Canvas"], object]) -> None:
        """Paints once and out of sight, so that the pictures of a coming animation are ready."""
        self.layer(key, Box(), paint)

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
        if LEGIBILITY.high_contrast and len(fill) == 7:
            fill, to, grain = strong_ground(fill) if min(box.size) > THIN else fill, "", False
            edge, weight = edge and strong_edge(edge, fill), max(weight, 1.6)
        if not (radius or to or edge or grain) and len(fill) == 7:
            self.put(fill, area)
            return
        plate = textures.plate(area.size, round(radius * self.scale), fill, to, edge, self.px(weight), grain)
        self._tracker.draw(plate, area, area, None)

    def dashed(self, box: Box, colour: str, radius: float, weight: float = 1.2) -> None:
        drawing = _dashed(round(box.w), round(box.h), radius, colour, weight)
        self.put(sprite(drawing, self.pixels(box).size), self.pixels(box))

    def shadow(self, box: Box, radius: float = 10, blur: float = 6, colour: str = SHADE, drop: float = 3) -> None:
        """With a light colour and no drop, it is a glow."""
        soft = textures.shadow(self.pixels(box).size, self.px(radius), self.px(blur), colour)
        self.blit(soft, (box.centerx, box.centery + drop))

    def underlay(self, box: Box, radius: float = 10) -> None:
        """The usual shadow, for something opaque: only the rim that will show is painted."""
        area, blur = self.pixels(box), self.px(6)
        place, depth = area.inflate(4 * blur, 4 * blur).move(0, self.px(3)), 3 * blur + self.px(radius) // 2
        if 2 * depth >= min(place.size):
            self.put(textures.shadow(area.size, self.px(radius), blur, SHADE), place)
            return
        model = textures.shadow((2 * self.px(radius) + 4 * blur,) * 2, self.px(radius), blur, SHADE)
        for source, whole, part in textures.rim(model, place, depth):
            self._tracker.draw(source, whole, part, None)

    def sheet(self, box: Box, colour: str = PAPER, seed: int = 1) -> None:
        """A piece of paper lying on the table."""
        self.underlay(inset(box, 1), 2)
        if LEGIBILITY.high_contrast:
            self.rect(box, colour)
        else:
            self.put(textures.torn_sheet(self.pixels(box).size, colour, seed), self.pixels(box))

    def line(self, points: Sequence[Point], colour: str, weight: float = 2, dash: Point | None = None) -> None:
        """Kept as a sprite of its bounding box, so it suits lines that seldom change."""
        xs, ys = [x for x, _ in points], [y for _, y in points]
        box = inset(Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), -weight)
        pen = Pen()
        way = [(x - box.x, y - box.y) for x, y in points]
        pen.path(dashes(way, *dash) if dash else straight(way), ink=colour, weight=weight)
        self.art(pen.drawing(box.w, box.h), box)

    def measure(self, text: Text, style: TextStyle) -> float:
        return measured(translate(text), style, self.scale)

    def text(
        self, text: Text, at: Point, style: TextStyle, align: Align = "left", width: float | None = None, halo: str = ""
    ) -> Box:
        """One line, whose middle is at that height, made to fit the width."""
        box = self._line(text := translate(text), at, style, align, width, halo)
        self.caption(text, box)
        return box

    def _line(self, text: str, at: Point, style: TextStyle, align: Align, width: float | None, halo: str) -> Box:
        family, size, colour = style
        if LEGIBILITY.high_contrast:
            colour = strong_ink(colour)
            if halo or family in ("hand", "italic"):  # these are often written on a picture
                halo = strong_halo(colour)
        shown, size, pixel_size, squeeze, extent = set_line(text, family, size, width, self.scale)
        box = Box(at[0] - extent * _ALIGNED[align], at[1] - size * 0.4, extent, size * 0.8)
        if shown and (self._clip is None or self._clip.colliderect(box)):
            left = round(box.x * self.scale) - round(pixel_size * fonts.MARGIN * squeeze)
            top = round(at[1] * self.scale + pixel_size * 0.29) - round(pixel_size * fonts.ASCENT)
            image = fonts.line(shown, family, pixel_size, colour, halo)
            self._lay(_cramped(image, squeeze) if squeeze < 1 else image, left, top)
            self.written.append(Written(text, box.clip(self._clip) if self._clip else box, shown != text))
        return box

    def wrap(self, text: Text, style: TextStyle, width: float) -> tuple[str, ...]:
        return wrapped(translate(text), style.family, style.size, round(width), self.scale)

    def text_height(self, text: Text, style: TextStyle, width: float) -> float:
        return len(self.wrap(text, style, width)) * style.leading

    def paragraph(
        self, text: Text, box: Box, style: TextStyle, align: Align = "left", *, middle: bool = False
    ) -> float:
        """Wrapped text that shrinks to fit the box. Returns the bottom of what it wrote."""
        text = translate(text)
        style, lines, breaks_a_word = set_paragraph(text, style, round(box.w), box.h, self.scale)
        leading, x = style.leading, box.x + box.w * _ALIGNED[align]
        y = box.centery - len(lines) * leading / 2 if middle else box.y
        self.caption(text, Box(box.x, y, box.w, len(lines) * leading))
        for line in lines:
            self._line(line, (x, y + leading / 2), style, align, box.w + 1, "")
            y += leading
        if breaks_a_word:
            self.written.append(Written(text, Box(box.topleft, (0, 0)), True))
        return y


@cached
def _cramped(image: Surface, squeeze: float) -> Surface:
    return pygame.transform.smoothscale_by(image, (squeeze, 1))


@lru_cache(maxsize=256)
def _dashed(width: int, height: int, radius: float, colour: str, weight: float) -> Drawing:
    rim, corners = inset(Box(0, 0, width, height), weight + radius), []
    for quarter, centre in enumerate((rim.topright, rim.bottomright, rim.bottomleft, rim.topleft)):
        arc = ring(centre, radius, radius, 16)
        corners += [arc[(4 * quarter + step) % 16] for step in range(5)]
    pen = Pen()
    pen.path(dashes([*corners, corners[0]], 3 * weight, 3 * weight), ink=colour, weight=weight)
    return pen.drawing(width, height)
