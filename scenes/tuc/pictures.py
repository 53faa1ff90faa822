"""The picture on the box, and those of the rules pages."""

from collections.abc import Callable

from game.core.geometry import Point
from game.core.text import Text, msg
from game.tuc.components import NATIVES, Planet
from game.tuc.facts.chart import LINES, NUMBER, PLACES, PLANETS, TOP_TECH, TRAVEL_TECH
from game.tuc.facts.combat import LEAST_TOLL, MOST_TOLL
from game.tuc.facts.house import Relic
from game.tuc.facts.names import RELIC_NAMES
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Pen
from scenes.kit.geometry import Box, columns, inset, square
from scenes.kit.theme import CREAM, HAND, INK, SEAT_COLOURS, TEAL, WHITE, lighter
from scenes.table.dice_shapes import die_drawing, showing
from scenes.table.dice_tray import BLUE, IVORY
from scenes.table.game_ui import Painter
from scenes.tuc.art.globes import paint_globe
from scenes.tuc.art.relics import RELIC_ART
from scenes.tuc.art.sky import LANE, draw_lane, paint_space
from scenes.tuc.art.tokens import ALARM, BLAST, FLASK, RAYS, aura, character, rocket, seat_glow
from scenes.tuc.panels.star_chart import (
    paint_course,
    paint_name,
    paint_pieces,
    paint_planet,
    paint_signs,
    paint_willing,
)

_CAPTION = HAND.sized(23).coloured(CREAM)
RADIUS = 32


def paint_cover(ui: Canvas, box: Box) -> None:
    def paint(on: Canvas) -> None:
        width, height = on.box.size

        def at(x: float, y: float) -> Point:
            return x * width, y * height

        paint_space(on, 8)
        worlds = (("vega", 0.17, 0.42, 0.085), ("antares", 0.82, 0.43, 0.11), ("castor", 0.5, 0.33, 0.04))
        pen = Pen()
        for start, end in (
            (at(0.17, 0.42), at(0.5, 0.33)),
            (at(0.5, 0.33), at(0.82, 0.43)),
            (at(0.17, 0.42), at(0.3, 1)),
        ):
            draw_lane(pen, start, end)
        on.art(pen.drawing(width, height), on.box)
        for name, x, y, size in (*worlds, ("earth", 0.3, 1.06, 0.48)):
            glow = seat_glow(0 if name == "antares" else 1)
            on.art(aura(glow, strength=0.7), square(at(x, y), 3 * size * width))
            paint_globe(on, NUMBER[name], at(x, y), size * width)
        on.art(BLAST, square(at(0.75, 0.48), 0.12 * width))
        for x, y, size in ((0.6, 0.61, 0.27), (0.82, 0.68, 0.16), (0.44, 0.5, 0.13)):
            on.art(rocket(), square(at(x, y), size * width))
        on.art(character(0), square(at(0.27, 0.62), 0.36 * width))

    ui.layer("tuc:cover", box, paint, opaque=True)


def _in_space(paint: Callable[[Canvas, Box], object]) -> Painter:
    def painter(ui: Canvas, box: Box) -> None:
        ui.layer("tuc:space", box, paint_space, opaque=True)
        ui.rect(box, edge=LANE, weight=2)
        paint(ui, box)

    return painter


def _row(ui: Canvas, box: Box, *captions: Text) -> list[Point]:
    """Writes the captions, and returns the middle of the room above each."""
    parts = columns(inset(box, 8), len(captions))
    for caption, part in zip(captions, parts, strict=True):
        ui.text(caption, (part.centerx, box.bottom - 19), _CAPTION, "centre", part.w)
    return [(part.centerx, box.centery - 26) for part in parts]


def _planet(ui: Canvas, name: str, held: Planet, at: Point, *, leader: bool = False, wins: int | None = None) -> None:
    paint_planet(ui, NUMBER[name], held, at, RADIUS)
    paint_pieces(ui, NUMBER[name], held, at, RADIUS, has_character=leader, wins=wins)
    paint_name(ui, NUMBER[name], held.tech, at, RADIUS)


def _die(ui: Canvas, face: int, at: Point, seat: int | None = None) -> None:
    colours = (IVORY, INK) if seat is None else (lighter(SEAT_COLOURS[seat], 0.1), WHITE)
    ui.art(die_drawing(6, showing(6, face, 0.1 * face), *colours), square(at, 84))


def _chart(ui: Canvas, box: Box) -> None:
    spots = [(box.x + box.w * x, box.y + 6 + (box.h - 12) * y) for x, y in PLACES]
    for one, other in LINES:
        ui.line([spots[one], spots[other]], LANE, 1.3)
    for planet in PLANETS:
        paint_globe(ui, planet, spots[planet], 13)


def _pieces(ui: Canvas, box: Box) -> None:
    home, wild, baku = _row(ui, box, msg("a character and 3 troops"), msg("nobody's yet"), msg("a fortress"))
    _planet(ui, "earth", Planet(0, 5, 3), home, leader=True)
    _planet(ui, "procyon", Planet(NATIVES, 1, 0), wild)
    _planet(ui, "baku", Planet(NATIVES, 0, 0), baku)


def _packet(ui: Canvas, box: Box) -> None:
    die, wild, owned = _row(
        ui, box, msg("the d20 names planets"), msg("natives gain 1 tech"), msg("an owner gains a die")
    )
    ui.art(die_drawing(20, showing(20, 15, 0), BLUE, WHITE), square((die[0], die[1] + 10), 130))
    for name, held, at in (("polaris", Planet(NATIVES, 3, 0), wild), ("pollux", Planet(1, 5, 2), owned)):
        ui.art(RAYS, square(at, RADIUS * 3.9))
        paint_planet(ui, NUMBER[name], held, at, RADIUS)
        paint_pieces(ui, NUMBER[name], held, at, RADIUS)
        paint_name(ui, NUMBER[name], held.tech, at, RADIUS, is_named=True)


def _tech(ui: Canvas, box: Box) -> None:
    grounded = msg("0 to {most}: grounded", most=TRAVEL_TECH - 1)
    near = msg("{least} to {most}: one line", least=TRAVEL_TECH, most=TOP_TECH - 1)
    spots = _row(ui, box, grounded, near, msg("{tech}: anywhere", tech=TOP_TECH))
    for name, tech, at in zip(("deneb", "vega", "rigel"), (TRAVEL_TECH - 1, TRAVEL_TECH, TOP_TECH), spots, strict=True):
        _planet(ui, name, Planet(3, tech, 2), at)


def _travel(ui: Canvas, box: Box) -> None:
    start, end = _row(ui, box, msg("only this planet's tech counts"), msg("these will be stuck"))
    paint_course(ui, start, end, TEAL, RADIUS + 40, RADIUS + 24)
    _planet(ui, "capella", Planet(1, 4, 5), start)
    _planet(ui, "castor", Planet(1, 2, 0), end)


def _battle(ui: Canvas, box: Box) -> None:
    base, attack, defence, defended = _row(
        ui, box, msg("character, 1 more tech"), "3 + 3 = 6", "4 + 0 = 4", msg("loses {number}", number=2)
    )
    _planet(ui, "antares", Planet(0, 6, 7), base, leader=True)
    _die(ui, 3, attack, 0)
    _die(ui, 4, defence, 1)
    _planet(ui, "castor", Planet(1, 5, 4), defended)


def _toll(ui: Canvas, box: Box) -> None:
    first = msg("the winner loses {number}", number=LEAST_TOLL)
    others = [msg("loses {number}", number=lost) for lost in range(LEAST_TOLL + 1, MOST_TOLL + 1)]
    for pair, (x, y) in enumerate(_row(ui, box, first, *others)):
        _die(ui, 2 * pair + 1, (x - 32, y + 12))
        _die(ui, 2 * pair + 2, (x + 32, y + 12))


def _natives(ui: Canvas, box: Box) -> None:
    base, defended = _row(ui, box, msg("each win has cost troops"), msg("one more win takes it"))
    paint_course(ui, base, defended, ALARM, RADIUS + 40, RADIUS + 24)
    _planet(ui, "earth", Planet(0, 6, 3), base)
    _planet(ui, "zaxborn", Planet(NATIVES, 3, 0), defended, wins=2)


def _characters(ui: Canvas, box: Box) -> None:
    guard, lone, fallen = _row(
        ui, box, msg("it counts as a troop"), msg("it can fight alone"), msg("if it falls, it comes back")
    )
    _planet(ui, "earth", Planet(0, 5, 2), guard, leader=True)
    _planet(ui, "sirius", Planet(1, 4, 0), lone, leader=True)
    ui.art(character(2), square((fallen[0], fallen[1] + 8), 96))


def _turn(ui: Canvas, box: Box) -> None:
    home, laboratory, battle, fleet = _row(
        ui, box, msg("1. reinforce"), msg("2. research"), msg("or attack"), msg("3. move")
    )
    _planet(ui, "earth", Planet(0, 5, 4), home)
    for drawing, (x, y) in ((FLASK, laboratory), (BLAST, battle), (rocket(), fleet)):
        ui.art(drawing, square((x, y + 10), 92))


def _victory(ui: Canvas, box: Box) -> None:
    spots = _row(ui, box, "", msg("three planets win"), "", msg("against one"))
    for name, seat, at in zip(("earth", "sirius", "vega", "rigel"), (0, 0, 0, 1), spots, strict=True):
        _planet(ui, name, Planet(seat, 5, 2), at)


def _envoys(ui: Canvas, box: Box) -> None:
    less, base, same = _row(ui, box, msg("less tech: it joins"), msg("research here"), msg("joins on a success"))
    for name, tech, at in (("altair", 2, less), ("deneb", 5, same)):
        paint_course(ui, base, at, TEAL, RADIUS + 40, RADIUS + 36)
        paint_planet(ui, NUMBER[name], Planet(NATIVES, tech, 0), at, RADIUS)
        paint_willing(ui, NUMBER[name], at, RADIUS, is_sure=at == less)
        paint_name(ui, NUMBER[name], tech, at, RADIUS)
    _planet(ui, "vega", Planet(0, 5, 3), base)


def _heartland(ui: Canvas, box: Box) -> None:
    spots = _row(ui, box, msg("counts"), msg("counts"), msg("a rival's"), msg("cut off"))
    ui.line(spots, LANE, 2)
    ui.line(spots[:2], seat_glow(0), 5)
    for name, seat, at in zip(("earth", "sirius", "polaris", "capella"), (0, 0, 1, 0), spots, strict=True):
        _planet(ui, name, Planet(seat, 4, 2), at)
    paint_signs(ui, NUMBER["capella"], spots[-1], RADIUS, None, is_cut_off=True)


def _relics(ui: Canvas, box: Box) -> None:
    for relic, (x, y) in zip(Relic, _row(ui, box, *RELIC_NAMES.values()), strict=True):
        ui.art(RAYS, square((x, y + 10), 130))
        ui.art(RELIC_ART[relic], square((x, y + 10), 88))


_HOUSE_SCENES = (_envoys, _heartland, _relics)
_SCENES = (_chart, _turn, _victory, _characters, _pieces, _packet, _tech, _travel, _battle, _toll, _natives)
PICTURES: dict[str, Painter] = {
    paint.__name__.removeprefix("_"): _in_space(paint) for paint in (*_SCENES, *_HOUSE_SCENES)
}
