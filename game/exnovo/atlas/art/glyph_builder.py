"""Drawing a glyph, and the parts from which buildings are put together. Light comes from the left."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

from game.core.geometry import Point, between, bounds_of, polar
from game.exnovo.atlas.geometry import circle
from game.exnovo.atlas.palette import Palette
from game.exnovo.atlas.shapes import INK, Glyph, Mark, Paint, lit, path_through, shaded

DARK, WOOD, GOLD, RED, CLOTH = "#3d2f2c", "#8a5a35", "#e2b13c", "#bb3f2e", "#f8f1dd"
GLASS = "#7fd0dc"
_PAIR = re.compile(r"(-?[\d.]+) (-?[\d.]+)")


class GlyphBuilder:
    def __init__(self, palette: Palette, seed: int = 0, weight: float = 1.3) -> None:
        self.palette, self.rng, self._weight = palette, Random(seed), weight
        self._marks: list[Mark] = []
        self._points: list[Point] = []
        self._origin, self._scale = (0.0, 0.0), 1.0

    def glyph(self, halo: float = 0) -> Glyph:
        """A halo is a pale outline, which lifts it from the roofs around it."""
        solid = "".join(path for paint, path in self._marks if paint.fill and paint.opacity == 1)
        marks = (Mark(Paint(ink=CLOTH, weight=halo), solid), *self._marks) if halo else tuple(self._marks)
        return Glyph(marks, bounds_of(self._points).grown(max(mark.paint.weight for mark in marks) / 2 + 1))

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1) -> Iterator[None]:
        before = self._origin, self._scale
        self._origin, self._scale = self._placed(x, y), self._scale * scale
        yield
        self._origin, self._scale = before

    def path(self, data: str, fill: str = "", ink: str = INK, weight: float = 1, opacity: float = 1) -> None:
        """Absolute M, L, Q and Z, with a space inside each pair of numbers."""

        def place(pair: re.Match[str]) -> str:
            x, y = self._placed(float(pair[1]), float(pair[2]))
            self._points.append((x, y))
            return f"{x:.1f} {y:.1f}"

        paint = Paint(fill, ink, round(weight * self._weight * self._scale**0.6, 2), opacity)
        self._marks.append(Mark(paint, _PAIR.sub(place, data)))

    def shape(self, points: Sequence[Point], fill: str, ink: str = INK, weight: float = 1, opacity: float = 1) -> None:
        self.path(path_through(points) + "Z", fill, ink, weight, opacity)

    def line(self, *points: Point, ink: str = INK, weight: float = 1, opacity: float = 1) -> None:
        self.path(path_through(points), "", ink, weight, opacity)

    def rect(self, x: float, y: float, w: float, h: float, fill: str, ink: str = INK) -> None:
        """From its bottom left corner."""
        self.shape([(x, y), (x, y - h), (x + w, y - h), (x + w, y)], fill, ink)

    def oval(self, x: float, y: float, rx: float, ry: float, fill: str, ink: str = INK, opacity: float = 1) -> None:
        ring = circle((x, y), rx * 1.06, 8, ry / rx)
        mids = [between(ring[n - 1], ring[n], 0.5) for n in range(8)]
        self.path(_curves(ring, [*mids[1:], mids[0]]), fill, ink, 1, opacity)

    def puff(self, x: float, y: float, radius: float, fill: str, ink: str = INK, lobes: int = 8) -> None:
        """A scalloped round: a crown of leaves, or smoke."""
        angles = [math.tau * (n + self.rng.uniform(-0.2, 0.2)) / lobes for n in range(lobes)]
        bulges = [polar((x, y), radius * self.rng.uniform(1.15, 1.4), a - math.pi / lobes) for a in angles]
        self.path(_curves(bulges, [polar((x, y), radius * 0.85, a) for a in angles]), fill, ink)

    def shadow(self, x: float = 4, y: float = -2, rx: float = 48, ry: float = 11) -> None:
        self.oval(x, y, rx, ry, "#4a3a1e", "", 0.2)

    def walls(self, x: float, y: float, w: float, d: float, h: float, colour: str = "") -> None:
        """A box from its front left foot, `d` deep."""
        colour, (dx, dy) = colour or self.palette.stone, _back(d)
        side = [(x + w, y), (x + w, y - h), (x + w + dx, y - h + dy), (x + w + dx, y + dy)]
        self.shape(side, shaded(colour, 0.27))
        self.shape([(x, y - h), (x + dx, y - h + dy), (x + w + dx, y - h + dy), (x + w, y - h)], lit(colour, 0.3))
        self.rect(x, y, w, h, colour)

    def house(self, x: float, y: float, w: float, d: float, h: float, roof: str = "", wall: str = "") -> None:
        """Its long side faces us, with rows of windows."""
        roof, wall, (dx, dy) = roof or self.palette.roofs[0], wall or self.palette.plaster, _back(d)
        self.walls(x, y, w, d, h, wall)
        top, rise = y - h, d * 0.55
        if self.palette.flat:
            rim = [(x + 4, top - 1.5), (x + dx + 1, top + dy + 1.5), (x + w + dx - 4, top + dy + 1.5)]
            self.shape([*rim, (x + w - 1, top - 1.5)], roof, weight=0.5)
        else:
            ridge = (x + w + dx / 2, top + dy / 2 - rise)
            self.shape([(x + w, top), ridge, (x + w + dx, top + dy)], shaded(wall, 0.27))
            self.shape([(x - 2, top + 1), (ridge[0] - w - 1, ridge[1]), ridge, (x + w + 1, top + 1)], roof)
            for share in (0.35, 0.68):
                end = between((x + w, top), ridge, share)
                self.line((end[0] - w, end[1]), end, weight=0.45, opacity=0.45)
        for floor in range(max(1, int(h // 12))):
            self.windows(x, y - 5 - 11 * floor, w, max(1, int(w // 9)))

    def gabled(self, x: float, y: float, w: float, d: float, h: float, roof: str = "", wall: str = "") -> None:
        """Its gable faces us."""
        roof, wall, (dx, dy) = roof or self.palette.roofs[0], wall or self.palette.plaster, _back(d)
        self.walls(x, y, w, d, h, wall)
        top, peak = y - h, (x + w / 2, y - h - w * (0.16 if self.palette.flat else 0.42))
        behind = (peak[0] + dx, peak[1] + dy)
        self.shape([(x - 1, top), peak, behind, (x + dx - 1, top + dy)], lit(roof, 0.15))
        self.shape([peak, behind, (x + w + dx + 2, top + dy + 1), (x + w + 2, top + 1)], shaded(roof, 0.12))
        self.shape([(x, top), peak, (x + w, top)], wall)

    def tower(self, x: float, y: float, r: float, h: float, cap: str = "cone", roof: str = "", wall: str = "") -> None:
        """Round, under a `cone`, a `dome`, `battlements` or nothing."""
        wall, roof, top, sag = wall or self.palette.stone, roof or self.fine_roof, y - h, r * 0.5
        body = f"M{x - r} {top}L{x - r} {y}Q{x} {y + sag} {x + r} {y}L{x + r} {top}Z"
        self.path(body, wall, "")
        self.shape(
            [(x + r * 0.3, top), (x + r, top), (x + r, y), (x + r * 0.3, y + sag * 0.45)], shaded(wall, 0.25), ""
        )
        self.path(body)
        for floor in range(int(h // 17)):
            self.arch(x - r * 0.2, top + 11 + 15 * floor, 2.8, 6)
        if cap == "battlements":
            self.battlements(x - r - 2, top + 2, 2 * r + 4, wall)
        elif cap == "dome" or (cap and self.palette.flat):
            self.dome(x, top, r + 1, roof)
        elif cap:
            tip, wide = top - r * 2.3, r + 2.5
            self.path(f"M{x - wide} {top}L{x} {tip}L{x + wide} {top}Q{x} {top + sag} {x - wide} {top}Z", roof)
            self.shape([(x, tip), (x + wide, top), (x + r * 0.3, top + sag * 0.45)], DARK, "", opacity=0.25)

    def dome(self, x: float, y: float, r: float, colour: str) -> None:
        top, right = y - r * 1.15, f"Q{x + r * 1.05} {y - r * 1.05} {x + r} {y}"
        self.line((x, top), (x, top - r * 0.45))
        left = f"M{x - r} {y}Q{x - r * 1.05} {y - r * 1.05} {x} {top}"
        self.path(f"{left}{right}Q{x} {y + r * 0.35} {x - r} {y}Z", colour)
        self.path(f"M{x} {top}{right}L{x + r * 0.35} {y + r * 0.15}Q{x + r * 0.5} {y - r} {x} {top}Z", DARK, "", 1, 0.2)
        self.path(f"M{x - r * 0.62} {y - r * 0.3}Q{x - r * 0.6} {y - r * 0.75} {x - r * 0.2} {y - r * 0.9}", "", CLOTH)

    def battlements(self, x: float, y: float, w: float, colour: str = "") -> None:
        teeth = max(2, round(w / 8))
        tooth, points = w / (2 * teeth - 1), [(x, y)]
        for n in range(2 * teeth - 1):
            points += [(x + (n + end) * tooth, y - (4 if n % 2 else 8)) for end in (0, 1)]
        self.shape([*points, (x + w, y)], colour or self.palette.stone)

    def arch(self, x: float, y: float, w: float, h: float, fill: str = DARK) -> None:
        left, right, spring, top = x - w / 2, x + w / 2, y - h + w / 2, y - h
        self.path(
            f"M{left} {y}L{left} {spring}Q{left} {top} {x} {top}Q{right} {top} {right} {spring}L{right} {y}Z", fill, ""
        )

    def windows(self, x: float, y: float, w: float, count: int) -> None:
        for n in range(count):
            self.arch(x + w * (n + 0.5) / count, y, 3, 5.2)

    def portico(self, x: float, y: float, w: float, d: float, h: float, roof: str = "") -> None:
        self.walls(x - 3, y + 3, w + 6, d, 3)
        self.gabled(x, y, w, d, h, roof)
        self.rect(x + 2, y, w - 4, h - 2, shaded(self.palette.plaster, 0.6), "")
        gaps = max(3, int(w // 9))
        for n in range(gaps + 1):
            self.rect(x + (w - 4) * n / gaps, y, 4, h - 1, self.palette.plaster)

    def flag(self, x: float, y: float, colour: str = RED) -> None:
        self.line((x, y), (x, y - 15))
        self.path(f"M{x} {y - 15}Q{x + 6} {y - 16} {x + 13} {y - 11}Q{x + 6} {y - 10} {x} {y - 8}Z", colour, weight=0.7)

    def tent(self, x: float, y: float, r: float, colour: str) -> None:
        tip = (x, y - r * 1.35)
        self.shape([(x - r, y), tip, (x + r, y), (x, y + r * 0.25)], CLOTH)
        self.shape([(x + r * 0.4, y + r * 0.15), tip, (x + r, y)], colour, weight=0.6)
        self.shape([(x - r * 0.55, y + r * 0.12), tip, (x - r, y)], colour, weight=0.6)
        self.shape([(x - r * 0.25, y + r * 0.2), (x - r * 0.05, y - r * 0.5), (x + r * 0.15, y + r * 0.2)], DARK, "")

    def smoke(self, x: float, y: float, size: float = 4, colour: str = "#e9e4da") -> None:
        for n in range(3):
            self.puff(x + n * n * size * 0.6, y - n * size * 1.5, size * (0.8 + 0.3 * n), colour, "#8d8378", 6)

    def bush(self, x: float, y: float, r: float = 7) -> None:
        leaves = self.rng.choice(self.palette.leaves)
        self.puff(x, y - r * 0.7, r, leaves, shaded(leaves, 0.6), 7)
        self.puff(x - r * 0.25, y - r, r * 0.45, lit(leaves, 0.25), "", 5)

    @property
    def fine_roof(self) -> str:
        if self.palette.style == "future":
            return GLASS
        return self.palette.roofs[3 if self.palette.flat else 1]

    def _placed(self, x: float, y: float) -> Point:
        return self._origin[0] + x * self._scale, self._origin[1] + y * self._scale


def _back(depth: float) -> Point:
    return depth * 0.6, -depth * 0.42


def _curves(controls: Sequence[Point], ends: Sequence[Point]) -> str:
    arcs = (f"Q{c[0]:.1f} {c[1]:.1f} {g[0]:.1f} {g[1]:.1f}" for c, g in zip(controls, ends, strict=True))
    return f"{path_through(ends[-1:])}{''.join(arcs)}Z"
