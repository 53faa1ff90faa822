"""The 20 planets, each with a face of its own: a painted skin, cut round and lit from the upper left."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.geometry import Point
from game.tuc.facts.chart import IDS
from scenes.kit import textures
from scenes.kit.cache import cached
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen, rasterise, ring, smooth
from scenes.kit.theme import darker, lighter

Feature = Callable[[Pen], object]
RING_REACH = 1.5
"""How far beyond the globe its rings may reach."""


def _blob(pen: Pen, centre: Point, rx: float, ry: float, fill: str, ink: str = "", opacity: float = 1) -> None:
    shore = [(x * (reach := pen.rng.uniform(0.5, 1.3)), y * reach) for x, y in ring((0, 0), rx, ry, 13)]
    pen.path(smooth([(centre[0] + x, centre[1] + y) for x, y in shore], closed=True), fill, ink, 1.6, opacity)


def _spread(pen: Pen, count: int) -> list[Point]:
    """Over the disc, without clumps."""
    turn = pen.rng.uniform(0, 360)
    spots = (pygame.Vector2(44 * ((n + 0.5) / count) ** 0.5, 0).rotate(turn + 137.5 * n) for n in range(count))
    return [(50 + spot.x, 50 + spot.y) for spot in spots]


def bands(*colours: str, tilt: float = -16) -> Feature:
    def draw(pen: Pen) -> None:
        with pen.moved(50, 50, angle=tilt):
            y, index = -62.0, 0
            while y < 60:
                wave = [(x, y + 9 - x * x / 330 + pen.rng.uniform(-2, 2)) for x in range(-70, 71, 14)]
                pen.path(smooth(wave) + "V80H-70Z", colours[index % len(colours)], "", opacity=0.9)
                y, index = y + pen.rng.uniform(4, 13), index + 1

    return draw


def lands(colour: str, shore: str, count: int = 5, size: float = 19) -> Feature:
    def draw(pen: Pen) -> None:
        for spot in _spread(pen, count):
            _blob(pen, spot, size * pen.rng.uniform(0.7, 1.2), size * pen.rng.uniform(0.6, 1), pen.lit(colour), shore)
            _blob(pen, spot, size * 0.35, size * 0.25, darker(colour, 0.25), opacity=0.6)

    return draw


def craters(colour: str, count: int = 9) -> Feature:
    def draw(pen: Pen) -> None:
        for x, y in _spread(pen, count):
            size = pen.rng.uniform(3.5, 10)
            pen.dot((x + 1, y + 1.3), size + 0.8, lighter(colour, 0.4))
            pen.dot((x, y), size, darker(colour, 0.42))
            pen.dot((x + size * 0.16, y + size * 0.2), size * 0.74, darker(colour, 0.2))

    return draw


def cracks(colour: str, glow: str) -> Feature:
    def draw(pen: Pen) -> None:
        spots = _spread(pen, 15)
        for index, start in enumerate(spots):
            for end in spots[index + 3 : index + 6 : 2]:
                bend = [(start[axis] + end[axis]) / 2 + pen.rng.uniform(-6, 6) for axis in (0, 1)]
                pen.line([start, (bend[0], bend[1]), end], glow, 5, 0.4)
                pen.line([start, (bend[0], bend[1]), end], colour, 1.6)

    return draw


def clouds(colour: str = "#ffffff", count: int = 7) -> Feature:
    def draw(pen: Pen) -> None:
        for x, y in _spread(pen, count):
            length = pen.rng.uniform(8, 17)
            pen.path(f"M{x - length:.1f} {y:.1f}q{length:.1f} -5 {2 * length:.1f} -4", "none", colour, 3.6, 0.62)

    return draw


def storm(colour: str, eye: str, at: Point = (60, 62)) -> Feature:
    def draw(pen: Pen) -> None:
        with pen.moved(*at, angle=-16):
            pen.oval((0, 0), 16, 10, colour, eye, 2)
            pen.path("M-9 1a9 5 0 1 1 10 4a5 3 0 1 1 2 -6", ink=eye, weight=1.8)

    return draw


def caps(colour: str = "#f4fbff") -> Feature:
    def draw(pen: Pen) -> None:
        for pole in ((42, 3), (60, 99)):
            _blob(pen, pole, 30, 14, colour)

    return draw


def lights(colour: str) -> Feature:
    def draw(pen: Pen) -> None:
        for spot in _spread(pen, 46):
            pen.dot(spot, pen.rng.uniform(0.8, 2), colour)

    return draw


class Look(NamedTuple):
    ground: str
    features: tuple[Feature, ...]
    rings: str = ""


LOOKS = {
    "earth": Look("#2f7fd6", (lands("#5fb04a", "#cfe39a"), caps(), clouds())),
    "sirius": Look("#cfe0fb", (bands("#f4f8ff", "#9fbdf0", "#dbe8ff", "#7fa2e4"),)),
    "procyon": Look("#d9b36c", (craters("#d9b36c", 11),)),
    "zaxborn": Look("#62b23c", (bands("#9be060", "#3f8c2e", "#6fc444", tilt=20), storm("#d7f56a", "#2c6a25"))),
    "altair": Look("#e79aa2", (lands("#f6c9c4", "#c9707f", 4), craters("#e79aa2", 5))),
    "vega": Look("#3aa6de", (bands("#7fd4f4", "#2b86c8", "#b9ecfb", "#3aa6de"),), "#d6f3ff"),
    "deneb": Look("#a79fc2", (craters("#a79fc2", 15),)),
    "arcturus": Look("#ea8a2c", (bands("#fbc070", "#d06a1c", "#f39c3a", "#a84e18"), storm("#c7401e", "#ffe0a8"))),
    "polaris": Look("#dff1f6", (cracks("#5fa9cc", "#a9dcef"), caps("#ffffff"))),
    "baku": Look("#159c8c", (lands("#b5e26a", "#f5f0b0", 7, 14), clouds("#fff6d6", 4)), "#ffe69a"),
    "antares": Look("#a8261c", (lands("#5a1612", "#7d1d16", 6), cracks("#ffd76a", "#ff6a1e"))),
    "canopus": Look("#e8d49a", (bands("#f7ebc0", "#cdb273", "#e8d49a", "#b89858", tilt=-24),), "#f3dfae"),
    "capella": Look("#f3c22e", (bands("#ffe98a", "#e0a11a", "#f8cf45", tilt=8), storm("#fff4c2", "#c98410", (40, 58)))),
    "pollux": Look("#b8683a", (lands("#8a4527", "#d08d58", 4), craters("#b8683a", 5), caps("#f7e6d6"))),
    "castor": Look("#9372dc", (bands("#c9b2f7", "#7452c2", "#a888ea", tilt=-30), clouds("#f1e6ff", 5))),
    "leonis": Look("#2a74b8", (lands("#e9d39a", "#7fd6dd", 11, 8), clouds(count=3))),
    "aldebaran": Look("#e8894a", (lands("#fbd3a0", "#c7622c", 6, 17), clouds("#a8481e", 5))),
    "betelgeuse": Look("#df4a3c", (bands("#ff8d74", "#b92f2a", "#ea5a48", tilt=12), clouds("#ffd0b8", 4))),
    "spica": Look("#4fc2a4", (lands("#2b8f7c", "#a6f0d8", 3, 22), craters("#4fc2a4", 6))),
    "rigel": Look("#3a4fc4", (lands("#26307e", "#7f9bff", 5, 21), lights("#ffe9a0"))),
}

_LIGHT = Drawing(
    '<defs><radialGradient id="l" gradientUnits="userSpaceOnUse" cx="34" cy="30" r="76">'
    '<stop offset="0%" stop-color="#ffffff" stop-opacity=".42"/>'
    '<stop offset="32%" stop-color="#ffffff" stop-opacity="0"/>'
    '<stop offset="52%" stop-color="#060a24" stop-opacity=".08"/>'
    '<stop offset="100%" stop-color="#060a24" stop-opacity=".82"/></radialGradient></defs>'
    '<rect width="100" height="100" fill="url(#l)"/>'
    '<path d="M4 62A47.5 47.5 0 0 1 66 5" fill="none" stroke="#ffffff" stroke-width="3" opacity=".35"/>'
)


def _rings(colour: str, *, near: bool) -> Drawing:
    pen = Pen()
    with pen.moved(75, 75, angle=-20):
        for reach, weight, opacity in ((70, 4, 0.75), (62, 7, 0.9)):
            arc = f"M{-reach} 0A{reach} {reach * 0.27:.1f} 0 0 {int(not near)} {reach} 0"
            pen.path(arc, ink=colour if near else darker(colour, 0.3), weight=weight, opacity=opacity)
    return pen.drawing(150, 150)


@cached
def globe(planet: int, diameter: int) -> Surface:
    """RING_REACH times as large as the globe in its middle."""
    look, pen, size = LOOKS[IDS[planet]], Pen(IDS[planet], wobble=1.5), (diameter, diameter)
    pen.path("M0 0H100V100H0Z", look.ground, "")
    for feature in look.features:
        feature(pen)
    ball = rasterise(pen.drawing(), size)
    ball.blit(rasterise(_LIGHT, size))
    margin = round(diameter * (RING_REACH - 1) / 2)
    whole = Surface((diameter + 2 * margin, diameter + 2 * margin), pygame.SRCALPHA)
    if look.rings:
        whole.blit(rasterise(_rings(look.rings, near=False), whole.size))
    whole.blit(textures.round_corners(ball, diameter // 2), (margin, margin))
    if look.rings:
        whole.blit(rasterise(_rings(look.rings, near=True), whole.size))
    return whole


def paint_globe(ui: Canvas, planet: int, centre: Point, radius: float) -> None:
    ui.blit(globe(planet, 2 * ui.px(radius)), centre)
