"""The chart with its pieces: where each planet lies, and all that is drawn on and around it."""

import math
from collections.abc import Mapping
from functools import lru_cache, partial

from game.core.geometry import Point, between
from game.core.text import msg
from game.core.world import World
from game.tuc.components import NATIVES, Characters, Planet, Relics, Round, Turn
from game.tuc.facts.chart import BAKU, LINES, NAMES, PLACES, TOP_TECH, TRAVEL_TECH
from game.tuc.facts.combat import BAKU_BONUS, NATIVE_WINS
from game.tuc.facts.house import Relic
from game.tuc.facts.names import tech_level
from game.tuc.queries.house import cut_off
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen, straight
from scenes.kit.geometry import Box, around, inset, square
from scenes.kit.icons import emblem, icon, sparkle
from scenes.kit.theme import CREAM, HAND, HEADING, INK, MUTED, PLACE, TAG, sheer
from scenes.tuc.art.globes import paint_globe
from scenes.tuc.art.relics import BROKEN_LINK, PENNANT, RELIC_ART
from scenes.tuc.art.sky import paint_chart
from scenes.tuc.art.tokens import RAYS, SHIELD, SIGNAL, STARLIGHT, aura, character, chevron, halo, seat_glow, tech_ring

_LEFT, _RIGHT = min(x for x, _ in PLACES), max(x for x, _ in PLACES)
_TOP, _BOTTOM = min(y for _, y in PLACES), max(y for _, y in PLACES)
FEW = 4
"""The first pages of the packet name most of the chart. More planets than this shine less, lest they hide the war."""


class StarChart:
    def __init__(self, area: Box) -> None:
        self.area = area
        self.radius = radius = max(31, min(area.w / 30, area.h / 16.6))
        span = Box(area.x + radius + 52, area.y + radius + 29, area.w - 2 * radius - 122, area.h - 2 * radius - 76)
        self.centres = [
            (span.x + span.w * (x - _LEFT) / (_RIGHT - _LEFT), span.y + span.h * (y - _TOP) / (_BOTTOM - _TOP))
            for x, y in PLACES
        ]

    def box(self, planet: int) -> Box:
        return square(self.centres[planet], 2 * self.radius + 8)

    def surroundings(self, planet: int) -> Box:
        """With its name and its pieces."""
        return self.box(planet).inflate(60, 30).move(12, 10)

    def paint_ground(self, ui: Canvas, world: World) -> None:
        """The chart and its planets. Lines within a heartland shine in its colour, and the named planets in gold."""
        planets, named, parted = world.all(Planet), world.the(Round).named, cut_off(world)
        ui.layer("tuc:chart", self.area, _paint_sky, opaque=True)
        for one, other in LINES:
            if planets[one].owner == planets[other].owner != NATIVES and not parted >> one & 1:
                ui.art(*_shining_lane(self.centres[one], self.centres[other], seat_glow(planets[one].owner)))
        for planet, held in planets.items():
            if named >> planet & 1:
                ui.art(RAYS, square(self.centres[planet], self.radius * (3.9 if named.bit_count() <= FEW else 2.9)))
            paint_planet(ui, planet, held, self.centres[planet], self.radius)

    def paint_pieces(self, ui: Canvas, world: World, contested: int | None, willing: Mapping[int, bool]) -> None:
        """`willing` are the natives whom envoys could win over, each with whether that is sure."""
        named, characters, parted = world.the(Round).named, world.the(Characters).places, cut_off(world)
        for planet, held in world.all(Planet).items():
            centre = self.centres[planet]
            wins = world.the(Turn).native_wins if planet == contested else None
            if planet in willing and wins is None:
                paint_willing(ui, planet, centre, self.radius, is_sure=willing[planet])
            else:
                paint_pieces(ui, planet, held, centre, self.radius, has_character=planet in characters, wins=wins)
            paint_signs(
                ui, planet, centre, self.radius, world.the(Relics).on(planet), is_cut_off=bool(parted >> planet & 1)
            )
            paint_name(ui, planet, held.tech, centre, self.radius, is_named=bool(named >> planet & 1))

    def mark(self, ui: Canvas, planet: int, colour: str = SIGNAL, *, dashed: bool = False) -> None:
        ui.art(halo(colour, dashed=dashed), square(self.centres[planet], self.radius * 2.62))

    def paint_course(self, ui: Canvas, source: int, target: int | Point, colour: str) -> None:
        """To a planet, or to the pointer."""
        end, short = (self.centres[target], self.radius + 18) if isinstance(target, int) else (target, 0)
        paint_course(ui, self.centres[source], end, colour, self.radius + 8, short)


def _paint_sky(ui: Canvas) -> None:
    centres = StarChart(ui.box).centres
    paint_chart(ui, [(centres[one], centres[other]) for one, other in LINES])


def paint_planet(ui: Canvas, planet: int, held: Planet, centre: Point, radius: float) -> None:
    body = partial(_paint_body, planet=planet, owner=held.owner, tech=held.tech, radius=radius)
    ui.layer(("tuc:planet", planet, held.owner, held.tech), square(centre, radius * 3.4), body)


def paint_pieces(
    ui: Canvas,
    planet: int,
    held: Planet,
    centre: Point,
    radius: float,
    *,
    has_character: bool = False,
    wins: int | None = None,
) -> None:
    """`wins` are those against its natives, if they are being fought."""
    x, y = centre
    badge = x + radius * 0.92, y - radius * 0.78
    if held.owner != NATIVES:
        plate = Box(badge[0] - 16, badge[1] - 16, 48 + 14 * len(str(held.troops)), 32)
        ui.layer(("tuc:troops", held.owner, held.troops), plate, partial(_paint_troops, held=held), read=True)
    elif wins is None:
        ui.text(msg("natives"), (badge[0] + 5, badge[1] - 5), PLACE.coloured("#aebfe8").sized(15), halo="#0b1230")
    else:
        _paint_wins(ui, wins, badge)
    _paint_shield(ui, planet, centre, radius)
    if has_character:
        ui.art(character(held.owner), around((x - radius * 1.12, y - radius * 0.62), radius * 0.9, radius * 1.35))


def paint_willing(ui: Canvas, planet: int, centre: Point, radius: float, *, is_sure: bool) -> None:
    """In place of the pieces of natives whom envoys could win over."""
    x, y = centre[0] + radius * 0.92, centre[1] - radius * 0.78
    ui.art(PENNANT, square((x + 4, y - 6), 30), grey=not is_sure)
    words, colour = (msg("willing"), SIGNAL) if is_sure else (msg("unsure"), "#aebfe8")
    ui.text(words, (x + 1, y + 17), PLACE.coloured(colour).sized(15), halo="#0b1230")
    _paint_shield(ui, planet, centre, radius)


def paint_signs(
    ui: Canvas, planet: int, centre: Point, radius: float, relic: Relic | None, *, is_cut_off: bool = False
) -> None:
    x, y = centre
    if relic is not None:
        ui.art(RELIC_ART[relic], square((x + radius * 1.2, y + radius * 0.34), radius * 1.25))
    if is_cut_off:
        ui.art(BROKEN_LINK, square((x - radius * 1.1 - (32 if planet == BAKU else 0), y + radius * 0.5), 30))


def _paint_shield(ui: Canvas, planet: int, centre: Point, radius: float) -> None:
    if planet == BAKU:
        shield = around((centre[0] - radius * 1.2, centre[1] + radius * 0.42), 30, 35)
        ui.art(SHIELD, shield)
        ui.text(f"+{BAKU_BONUS}", (shield.centerx, shield.centery - 1), TAG, "centre")


def _paint_body(ui: Canvas, planet: int, owner: int, tech: int, radius: float) -> None:
    centre = ui.box.center
    if owner != NATIVES:
        ui.art(aura(seat_glow(owner)), ui.box)
    ui.art(tech_ring(tech), square(centre, radius * 2.4))
    if owner != NATIVES:
        ui.rect(square(centre, radius * 2.06), radius=radius * 1.03, edge=sheer(seat_glow(owner), 0.8), weight=1.5)
    paint_globe(ui, planet, centre, radius * 0.73)


def _paint_troops(ui: Canvas, held: Planet) -> None:
    at, style = (16, 16), HAND.sized(26).coloured(INK if held.troops else MUTED)
    plate = Box(at[0], at[1] - 13, ui.measure(str(held.troops), style) + 26, 26)
    ui.rect(plate.move(0, 2), "#05081a90", 13)
    ui.rect(plate, "#fffaf0" if held.troops else "#d9d2c2", 13, to="#eadfc6" if held.troops else "#bdb5a3")
    ui.art(emblem(held.owner), square(at, 29))
    ui.text(str(held.troops), (plate.x + 16, at[1] - 1), style)


def _paint_wins(ui: Canvas, wins: int, at: Point) -> None:
    plate = Box(at[0] - 8, at[1] - 13, 8 + 20 * NATIVE_WINS, 26)
    ui.rect(plate, "#fffaf0", 13, to="#eadfc6")
    for index in range(NATIVE_WINS):
        mark = square((plate.x + 14 + 20 * index, at[1]), 17)
        ui.rect(mark, "#2c6e2f" if index < wins else "", 8.5, edge="#635448", weight=1.3)
        if index < wins:
            ui.art(icon("check", "#ffffff"), inset(mark, 2))


def paint_name(ui: Canvas, planet: int, tech: int, centre: Point, radius: float, *, is_named: bool = False) -> None:
    size, room = 18 if radius > 36 else 16, around((centre[0], centre[1] + radius + 17), 210, 26)
    paint = partial(_paint_name, planet=planet, tech=tech, size=size, is_named=is_named)
    ui.layer(("tuc:name", planet, tech, size, is_named), room, paint, read=True)


def _paint_name(ui: Canvas, planet: int, tech: int, size: float, is_named: bool) -> None:
    name, level = HEADING.sized(size), tech_level(tech)
    sparkle_room = 15 if is_named else 0
    width = ui.measure(NAMES[planet], name) + ui.measure(level, TAG) + 26 + sparkle_room
    plate = around(ui.box.center, width, 24)
    if is_named:
        ui.rect(plate, "#4a3814f0", 12, to="#20180cf0", edge=STARLIGHT, weight=1.6)
        ui.art(sparkle("#ffe9a8"), square((plate.x + 14, plate.centery), 21))
    else:
        ui.rect(plate, "#080e26e0", 12, edge="#7d7658b0")
    left = plate.x + 10 + sparkle_room
    words = ui.text(NAMES[planet], (left, plate.centery), name.coloured(CREAM))
    colour = SIGNAL if tech == TOP_TECH else STARLIGHT if tech >= TRAVEL_TECH else "#d3a184"
    ui.text(level, (words.right + 6, plate.centery), TAG.coloured(colour))


def paint_course(ui: Canvas, start: Point, end: Point, colour: str, after: float, short: float) -> None:
    """A trail of arrowheads that leaves some room at each end."""
    length = math.dist(start, end)
    angle, along = math.degrees(math.atan2(start[1] - end[1], end[0] - start[0])), length - short
    size = 32
    while along > after:
        ui.art(chevron(colour), square(between(start, end, along / length), size), angle=angle)
        along, size = along - size * 0.5 - 8, 17


@lru_cache(maxsize=64)
def _shining_lane(start: Point, end: Point, colour: str) -> tuple[Drawing, Box]:
    box = around(between(start, end, 0.5), abs(start[0] - end[0]) + 16, abs(start[1] - end[1]) + 16)
    pen, path = Pen(), straight([(x - box.x, y - box.y) for x, y in (start, end)])
    for weight, opacity in ((14, 0.12), (9, 0.18), (5, 0.35)):
        pen.path(path, ink=colour, weight=weight, opacity=opacity)
    pen.path(path, ink="#ffe9b0", weight=1.6)
    return pen.drawing(box.w, box.h), box
