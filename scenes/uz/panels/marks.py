"""What is laid over the farm to show targets and previews: outlines, labels, a walk and a disaster."""

import math
from collections.abc import Sequence

from pygame import SRCALPHA, Rect, Surface

from game.core.geometry import between
from game.core.text import Text, capitalized, cmsg, msg
from game.core.world import World
from game.uz.components import Farmer
from game.uz.facts.goods import SOURCES
from game.uz.facts.land import flooded
from game.uz.facts.names import GOOD_NAMES
from game.uz.moves import Disaster
from game.uz.queries.powers import preview_disaster, targets
from game.uz.queries.prayer import threat_of
from scenes.kit.cache import cached
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen
from scenes.kit.geometry import Box, cut_bottom, inset, square
from scenes.kit.theme import REFUSAL, TEAL, WHITE
from scenes.kit.widgets import Spans, pill
from scenes.table.targets import mark_corners
from scenes.uz.art.card_icons import card_icon, skull
from scenes.uz.panels.farm_geometry import FarmGeometry

FLOOD_BLUE, FOOTSTEP = "#1f63b0", 21


def tag(ui: Canvas, picture: Box, row: int, parts: Text | Spans, fill: str = TEAL, ink: str = "#ffffff") -> None:
    """A label down the right edge of a picture. The first row is level with the ribbon."""
    pill(ui, parts, (picture.right - 6, picture.y + 22 + 29 * row + (4 if row else 0)), fill, ink, "right")


def outline(ui: Canvas, cell: Box, colour: str = TEAL) -> None:
    """The target that is aimed at. Only its rim is put, so that what it frames need not be repainted."""
    area, rim = ui.pixels(inset(cell, -2)), ui.px(15)
    frame = _frame(area.size, colour, ui.scale)
    sides = [(x, rim, rim, area.h - 2 * rim) for x in (0, area.w - rim)]
    for part in [(0, 0, area.w, rim), (0, area.h - rim, area.w, rim), *sides]:
        ui.put(frame, area, Rect(part).move(area.topleft))


@cached
def _frame(size: tuple[int, int], colour: str, scale: float) -> Surface:
    ui = Canvas(Surface(size, SRCALPHA), scale)
    ui.rect(ui.box, radius=14, edge=colour + "70", weight=9)
    ui.rect(inset(ui.box, 2), radius=12, edge=colour, weight=4)
    return ui.surface


def paint_trail(ui: Canvas, geometry: FarmGeometry, farmer: int, way: Sequence[str]) -> None:
    """Dots from the first tile to the last, bent towards any between. They leave the tiles' words clear."""
    stands, words = [geometry.pawn(tile, farmer) for tile in way], [box for tile in way for box in geometry.words(tile)]
    points = [box.center for box in stands]
    for end, inner in ((0, 1), (-1, -2)):
        points[end] = between(points[end], points[inner], stands[0].w * 0.7 / math.dist(points[end], points[inner]))
    start, tip = points[0], points[-1]
    bend = points[1] if len(points) > 2 else between(start, tip, 0.5)
    if abs(start[1] - tip[1]) < 1:  # along a row it arches over the other farmers
        bend = (start[0] + tip[0]) / 2, start[1] - min(abs(tip[0] - start[0]) * 0.45, stands[0].h * 1.7)
    dots = round((math.dist(start, bend) + math.dist(bend, tip) + 2 * math.dist(start, tip)) / 3 / FOOTSTEP)
    for share in (dot / dots for dot in range(dots)):
        at = between(between(start, bend, share), between(bend, tip, share), share)
        if square(at, 11).collidelist(words) < 0:
            ui.rect(square(at, 11), TEAL, 5.5, edge=WHITE, weight=2)
    ui.art(_ARROWHEAD, square(tip, 30), angle=math.degrees(math.atan2(bend[1] - tip[1], tip[0] - bend[0])))


def _arrowhead() -> Drawing:
    pen = Pen()
    pen.path("M27 15L7 4L12 15L7 26Z", TEAL, WHITE, 2.4)
    return pen.drawing(30, 30)


_ARROWHEAD = _arrowhead()


def paint_outcome(ui: Canvas, geometry: FarmGeometry, world: World, move: Disaster) -> None:
    card, outcome = move.verb, preview_disaster(world, move)
    effect = outcome.effect
    for tile in effect.tiles:
        picture = geometry.picture(tile)
        ui.rect(picture, "#2a123c58", 7, to="#2a123c10")
        ui.art(
            card_icon(card), square((picture.centerx - picture.w / 5, picture.y + picture.h * 0.42), picture.h * 0.36)
        )
        outline(ui, geometry.tile(tile), REFUSAL)
        fates = [
            cmsg("what a card does to a tile", "Closes") if tile in effect.closed else "",
            cmsg("what a card does to a tile", "Burns") if tile in effect.burning else "",
            *(capitalized(GOOD_NAMES[good].negative) for good in effect.banned if SOURCES[good].tile == tile),
            cmsg("what a card does to a tile", "Deadly") if tile in effect.deadly else "",
        ]
        for row, fate in enumerate(filter(None, fates), 1):
            tag(ui, picture, row, fate, REFUSAL)
    for numbers, sign in (
        (outcome.sick, card_icon("disease")),
        (outcome.killed, skull()),
        (outcome.spared, card_icon("blessing")),
    ):
        for number in numbers:
            box = ui.places[f"farmer:{number}"]
            ui.art(sign, square(box.center, box.w * 0.7))


def paint_threat(ui: Canvas, geometry: FarmGeometry, world: World, card: str) -> None:
    """What the face-down card would do if it were that one. Nobody knows where God has aimed it."""
    ways, threat = targets(world, card), threat_of(world, card)
    if not threat.is_aimed:
        paint_outcome(ui, geometry, world, next(iter(ways)))
        return
    for tile in dict.fromkeys(tile for tiles in ways.values() for tile in tiles):
        effect = next(preview_disaster(world, move).effect for move, tiles in ways.items() if tile in tiles)
        mark_corners(ui, geometry.tile(tile), REFUSAL)
        if any(world.get(number, Farmer).at == tile for number in threat.endangered):
            fate = msg("May be deadly")
        else:
            fate = msg("May burn") if tile in effect.burning else msg("May close")
        tag(ui, geometry.picture(tile), 1, [card_icon(card), fate], REFUSAL)
    for number in threat.endangered:
        box = ui.places[f"farmer:{number}"]
        ui.art(skull(), square(box.center, box.w * 0.7))


def paint_flood_marks(ui: Canvas, geometry: FarmGeometry) -> None:
    for tile in flooded(geometry.land):
        picture = geometry.picture(tile)
        ui.rect(cut_bottom(picture, picture.h * 0.4)[0].move(0, -4), "#3d8ccb20", to="#2a70b3c0")
        tag(ui, picture, 1, [card_icon("flood"), msg("A flood reaches here")], FLOOD_BLUE)
