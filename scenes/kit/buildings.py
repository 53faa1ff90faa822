"""Buildings in three-quarter view: a lit front, a darker side and an overhanging roof."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.core.geometry import Point, between
from scenes.kit.drawing import OUTLINE, Pen, xy
from scenes.kit.theme import darker, lighter

GLASS = "#a9d3e6"


@dataclass(frozen=True)
class Block:
    """A box on the ground. Along its front is x, into the picture y, and up z; `origin` is its front left foot."""

    pen: Pen
    origin: Point
    width: float
    depth: float
    height: float

    def at(self, x: float, y: float, z: float) -> Point:
        return self.origin[0] + x * 0.97 + y * 0.62, self.origin[1] + x * 0.16 - y * 0.36 - z

    def part(self, x: float, y: float, z: float, width: float, depth: float, height: float) -> "Block":
        """Another block, placed in this one's measures."""
        return Block(self.pen, self.at(x, y, z), width, depth, height)

    def face(self, corners: Sequence[tuple[float, float, float]], fill: str, weight: float = 1) -> None:
        self.pen.shape([self.at(*corner) for corner in corners], fill, weight=weight)

    def shadow(self) -> None:
        w, d = self.width, self.depth
        outline = [self.at(-2, -2.5, 0), self.at(w + 5, -2.5, 0), self.at(w + 7, d, 0), self.at(-2, d, 0)]
        self.pen.shape(outline, "#2f3a1c", "", opacity=0.22)

    def walls(self, colour: str, *, top: str = "") -> None:
        w, d, h = self.width, self.depth, self.height
        self.face([(w, 0, 0), (w, d, 0), (w, d, h), (w, 0, h)], self.pen.lit(darker(colour, 0.2)))
        self.face([(0, 0, 0), (w, 0, 0), (w, 0, h), (0, 0, h)], self.pen.lit(colour))
        if top:
            self.face([(0, 0, h), (w, 0, h), (w, d, h), (0, d, h)], self.pen.lit(top))

    def roof(self, colour: str, wall: str, rise: float, eaves: float = 2.5) -> None:
        """The ridge runs along the front, and the gable shows at the side."""
        w, d, h, e = self.width, self.depth, self.height, eaves
        self.face([(w, 0, h), (w, d, h), (w, d / 2, h + rise)], self.pen.lit(darker(wall, 0.17)))
        ridge = self.at(-e, d / 2, h + rise), self.at(w + e, d / 2, h + rise)
        self.pen.line([ridge[1], self.at(w + e, d + e, h - 1)], weight=2.6)
        self.pen.line([ridge[1], self.at(w + e, d + e, h - 1)], darker(colour, 0.15), 1.3)
        self.tiles(ridge, (self.at(-e, -e, h - 1.5), self.at(w + e, -e, h - 1.5)), colour)

    def gable(self, colour: str, wall: str, rise: float, eaves: float = 2) -> None:
        """The ridge runs into the picture, and the gable faces front."""
        w, d, h, e = self.width, self.depth, self.height, eaves
        self.face([(w / 2, -e, h + rise), (w / 2, d, h + rise), (-e, d, h - 1), (-e, -e, h - 1)], lighter(colour, 0.1))
        self.face([(0, 0, h), (w, 0, h), (w / 2, 0, h + rise)], self.pen.lit(wall), 0.6)
        verge = [self.at(-e, -e, h - 1), self.at(w / 2, -e, h + rise)]
        self.pen.line(verge, weight=2.6)
        self.pen.line(verge, colour, 1.3)
        self.tiles(
            (verge[1], self.at(w / 2, d, h + rise)), (self.at(w + e, -e, h - 1), self.at(w + e, d, h - 1)), colour
        )

    def spire(self, colour: str, rise: float, eaves: float = 1.5) -> Point:
        """A pyramid. Returns its tip."""
        w, d, h, e = self.width, self.depth, self.height, eaves
        tip = w / 2, d / 2, h + rise
        self.face([(w + e, -e, h), (w + e, d + e, h), tip], self.pen.lit(darker(colour, 0.22)))
        self.face([(-e, -e, h), (w + e, -e, h), tip], self.pen.lit(colour))
        return self.at(*tip)

    def dome(self, colour: str, radius: float) -> Point:
        """Returns its top."""
        x, y = self.at(self.width / 2, self.depth / 2, self.height)
        r, top = radius, y - radius * 1.25
        curve = f"M{x - r} {y}C{x - r} {y - r} {x - r / 2.5} {top} {x} {top}"
        curve += f"C{x + r / 2.5} {top} {x + r} {y - r} {x + r} {y}"
        self.pen.path(
            f"{curve}Q{x} {y + r / 2} {x - r} {y}Z", self.pen.fade(lighter(colour, 0.3), darker(colour), across=True)
        )
        for rib in (-0.6, -0.2, 0.2, 0.6):
            rise = f"M{x + r * rib} {y + r * (0.25 - rib * rib / 4)}Q{x + r * rib} {y - r * 0.8} {x} {top}"
            self.pen.path(rise, weight=0.5, opacity=0.45)
        return x, top

    def tiles(self, ridge: tuple[Point, Point], eave: tuple[Point, Point], colour: str) -> None:
        self.pen.shape([*ridge, *eave[::-1]], self.pen.lit(colour))
        courses, across = 4, max(2, round(math.dist(*ridge) / 6))

        def on_roof(along: float, down: float) -> Point:
            return between(between(*ridge, along), between(*eave, along), down)

        for course in range(courses):
            top, bottom = course / courses, (course + 1) / courses
            if course:
                self.pen.line([on_roof(0, top), on_roof(1, top)], weight=0.5, opacity=0.4)
            joints = ((joint + 0.3 + course % 2 / 2) / across for joint in range(across))
            self.pen.path(
                "".join(f"M{xy(on_roof(j, top))}L{xy(on_roof(j, bottom))}" for j in joints), weight=0.45, opacity=0.3
            )

    def opening(
        self,
        along: float,
        z: float,
        width: float,
        height: float,
        fill: str = GLASS,
        *,
        side: bool = False,
        style: str = "panes",
    ) -> None:
        """A window or door centred `along` the front or the side. Styles: panes, arch, plain."""

        def on_wall(across: float, up: float) -> Point:
            offset = along + across * width / 2
            return self.at(self.width, offset, z + up * height) if side else self.at(offset, 0, z + up * height)

        if style == "arch":
            top = f"C{xy(on_wall(1, 1.15))} {xy(on_wall(-1, 1.15))} {xy(on_wall(-1, 0.6))}"
            self.pen.path(f"M{xy(on_wall(-1, 0))}L{xy(on_wall(1, 0))}L{xy(on_wall(1, 0.6))}{top}Z", fill, weight=0.7)
            return
        self.pen.shape([on_wall(-1, 0), on_wall(1, 0), on_wall(1, 1), on_wall(-1, 1)], fill, weight=0.7)
        if style == "panes":
            bars = f"M{xy(on_wall(0, 0))}L{xy(on_wall(0, 1))}M{xy(on_wall(-1, 0.5))}L{xy(on_wall(1, 0.5))}"
            self.pen.path(bars, ink=OUTLINE, weight=0.5)
