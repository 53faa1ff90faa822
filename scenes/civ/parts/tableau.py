"""All that lies on the map in one position, as cut-outs from the back to the front."""

from collections.abc import Iterator

from game.civ.components import Marker, Settlement
from game.civ.facts.units import SETTLER
from game.sitting.seen import Seen
from scenes.civ.art import tokens
from scenes.civ.art.land import EXPLORED, WASHES, feature
from scenes.civ.art.towns import settlement
from scenes.civ.parts import pieces
from scenes.civ.parts.collage import Cutout, cutout
from scenes.civ.parts.geography import Geography, bounds_of
from scenes.civ.parts.marks import OPEN, Arrow, Marks
from scenes.civ.parts.placement import Placement
from scenes.civ.parts.seachart import Lens, ink, lay_stitches, lay_wash
from scenes.civ.parts.stacks import Stack
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point, inset, square
from scenes.kit.ink import Drawing
from scenes.kit.theme import Style

TINTS = ("#d95a4a", "#3f86e0", "#f0a81c", "#27a862", "#a565d9", "#6f7a90")
"""The seats' colours, made brighter so that they stay clear on yellow paper."""


class Tableau:
    def __init__(self, land: Geography, lens: Lens, placed: Placement, seen: Seen, marks: Marks) -> None:
        self._land, self._lens, self._placed, self._marks = land, lens, placed, marks
        self._origin = -lens.left * placed.scale, -lens.top * placed.scale
        self._towns, self._markers = seen.world.all(Settlement), seen.world.all(Marker)
        self._kinds = {region: marker.seen_by(seen.viewer) for region, marker in sorted(self._markers.items())}

    def cutouts(self) -> list[Cutout]:
        return [*self._ground(), *self._writing(), *self._buildings(), *self._counters()]

    def _at(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self._placed.scale, self._origin[1] + point[1] * self._placed.scale

    def _over(self, box: Box) -> Box:
        return Box(self._at(box.topleft), (box.w * self._placed.scale, box.h * self._placed.scale))

    def _ground(self) -> Iterator[Cutout]:
        land, lens, placed = self._land, self._lens, self._placed
        for region in sorted(self._kinds.keys() | self._towns.keys()):
            town = self._towns.get(region)
            tint = (TINTS[town.seat], 0.4, 0.85) if town else (WASHES.get(self._kinds[region], EXPLORED), 0.38, 0.6)
            yield cutout(self._over(land.bounds[region]), _wash, land, region, tint, lens)
        side = 17 * placed.size * (placed.scale / 0.5 / placed.size) ** 0.7
        for region, kind in self._kinds.items():
            if kind in WASHES:
                yield cutout(self._over(land.bounds[region]), _terrain, land, region, kind, side, lens)
        lit = [(self._over(land.bounds[space]), space, colour) for space, colour in self._marks.targets]
        for box, space, colour in lit:
            yield cutout(box, _wash, land, space, ("#fffdf4" if colour == OPEN else colour, 0.22, 0.55), lens)
        yield cutout(self._over(lens.part), _ink, land, lens)
        for box, space, colour in lit:
            yield cutout(box, _stitches, land, space, colour, lens)

    def _writing(self) -> Iterator[Cutout]:
        for name in self._placed.names:
            yield cutout(name.box.move(self._origin), _name, name.text, name.style)
        for arrow in self._marks.arrows:
            leg = self._land.leg(arrow.start, arrow.end)
            yield cutout(inset(self._over(bounds_of(leg)), -10), _arrow, tuple(map(self._at, leg)), arrow)

    def _buildings(self) -> Iterator[Cutout]:
        placed, origin, towns = self._placed, self._origin, self._towns
        for region, box in placed.towns.items():
            yield cutout(box.move(origin), _art, settlement(towns[region].size, towns[region].seat))
        for region, box in placed.markers.items():
            yield cutout(box.move(origin), _art, tokens.marker(self._kinds[region]))
            if self._markers[region].known_to and self._kinds[region] != "hidden":
                yield cutout(square(inset(box.move(origin), 2).topleft, box.w * 0.6), _art, tokens.marker("hidden"))
        for region, name in placed.plates.items():
            yield cutout(name.box.move(origin), pieces.paint_plate, name.text, towns[region].seat, towns[region].new)

    def _counters(self) -> Iterator[Cutout]:
        placed, marks = self._placed, self._marks
        for stack, box in placed.counters:
            models = {(stack.space, piece.seat, piece.name) for piece in stack.pieces}
            glow = pieces.CHOSEN if models & marks.chosen else pieces.READY if models & marks.ready else ""
            yield cutout(inset(box.move(self._origin), -6), _stack, stack, glow, models <= marks.spent)
            if stack.pieces[0].kind != SETTLER and (stack.space, stack.seat) in marks.held:
                corner = inset(box.move(self._origin), 3).bottomright
                yield cutout(square(corner, 17 * placed.size), _art, tokens.sign("hold"))
        for space, drawing in marks.signs:
            x, y = self._at(self._land.anchors[space])
            yield cutout(square((x + 11 * placed.size, y - 5 * placed.size), 21 * placed.size), _art, drawing)


def _art(ui: Canvas, box: Box, drawing: Drawing) -> None:
    ui.art(drawing, box)


def _stack(ui: Canvas, box: Box, stack: Stack, glow: str, is_spent: bool) -> None:
    pieces.paint_stack(ui, inset(box, 6), stack, glow, is_spent=is_spent)


def _name(ui: Canvas, box: Box, text: str, style: Style) -> None:
    ui.text(text, box.center, style, "centre", halo="#efe6c8")


def _arrow(ui: Canvas, box: Box, leg: tuple[Point, ...], arrow: Arrow) -> None:
    pieces.paint_arrow(ui, leg, arrow.colour, dashed=arrow.dashed)


def _wash(ui: Canvas, box: Box, land: Geography, space: int, tint: tuple[str, float, float], lens: Lens) -> None:
    lay_wash(ui.surface, land, space, *tint, lens)


def _stitches(ui: Canvas, box: Box, land: Geography, space: int, colour: str, lens: Lens) -> None:
    lay_stitches(ui.surface, land, space, colour, lens)


def _ink(ui: Canvas, box: Box, land: Geography, lens: Lens) -> None:
    ui.surface.blit(ink(land, lens))


def _terrain(ui: Canvas, box: Box, land: Geography, region: int, kind: str, side: float, lens: Lens) -> None:
    for index, point in enumerate(land.scatter(region)):
        x, y = lens.pixel(point)
        ui.art(feature(kind, index % 4), square((x / ui.scale, y / ui.scale - side / 4), side + index % 3 * 2), 0.9)
