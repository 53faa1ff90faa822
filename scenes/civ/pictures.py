"""The picture on the box, and those of the rules pages."""

from collections.abc import Sequence

from game.civ.facts.markers import EVENTS, RESOURCES
from game.civ.facts.names import ERAS, KIND_NAMES, MARKER_NAMES, SIZES, UNITS
from game.civ.facts.numbers import (
    BOARDING_POINTS,
    DECK,
    FINALE_ROUNDS,
    SIZE_POINTS,
    START_GOLD,
    START_SETTLERS,
    START_SWORDSMEN,
    TECH_POINTS,
    UNDERDOG_GAP,
    WONDER_POINTS,
)
from game.civ.facts.units import (
    AIRCRAFT,
    ARMIES,
    ARTILLERY,
    CAVALRY,
    FLEET,
    HIT,
    INFANTRY,
    MODERN,
    SETTLER,
    Piece,
    movement_points,
)
from game.civ.facts.wonders import WONDERS
from game.core.text import Text, joined, msg, nmsg
from scenes.civ.art.land import WASHES, feature
from scenes.civ.art.monuments import monument
from scenes.civ.art.ornaments import compass
from scenes.civ.art.ships import ship
from scenes.civ.art.tokens import FLASK, GOLD_COIN, STAR, marker, sign
from scenes.civ.art.towns import settlement
from scenes.civ.art.units import picture
from scenes.civ.panels.phrases import gold
from scenes.civ.panels.pieces import READY, paint_plate, paint_stack
from scenes.civ.panels.stacks import PieceStack
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Pen
from scenes.kit.geometry import Box, around, columns, cut_bottom, square
from scenes.kit.icons import icon
from scenes.kit.theme import BODY, MUTED, TAG
from scenes.table.game_ui import Painter
from scenes.table.pictures import Figure, gallery

ARROW: Figure = icon("arrow", MUTED), ""


def paint_cover(ui: Canvas, box: Box) -> None:
    pen = Pen(3, 0.5)
    pen.path("M0 0H100V80H0Z", pen.fade("#f6dfa4", "#f0b873"), "")
    for ray in range(12):
        with pen.moved(50, 66, angle=ray * 30 + 8):
            pen.path("M0 0L-12 -100H12Z", "#fff3cf", "", opacity=0.35)
    pen.dot((50, 60), 22, "#fff3cf")
    for x, y, width in ((6, 60, 36), (94, 60, 36), (26, 63, 26), (76, 63, 26)):
        pen.stamp(feature("mountains", x), (x, y), width)
    pen.path("M0 70Q50 62 100 70V120H0Z", pen.fade("#c3cf84", "#8fae62"), "#5d7a2e")
    for wonder, x, y, width in ((10, 74, 55, 34), (9, 90, 68, 24), (2, 27, 54, 34), (1, 12, 69, 27)):
        pen.stamp(monument(wonder), (x, y), width)
    pen.stamp(settlement(4, 0), (50, 63), 48)
    pen.path("M0 90Q20 84 42 91T100 87V120H0Z", pen.fade("#a9d0c6", "#4f8f9a"), "#513f27", 1.2)
    pen.stamp(compass(), (50, 106), 22)
    pen.stamp(ship(2, 1), (19, 98), 36)
    pen.stamp(ship(4, 3), (82, 99), 34)
    side = max(box.w, box.h / 1.2)
    ui.art(pen.drawing(100, 120), around(box.center, side, side * 1.2))


def _units(kind: int, seat: int) -> Sequence[Figure]:
    return [(picture(piece), piece.names.name) for piece in (Piece(seat, kind, era) for era in ERAS)]


def _unit(kind: int, era: int, caption: Text, seat: int = 0) -> Figure:
    return picture(Piece(seat, kind, era)), caption


def _paint_key(ui: Canvas, box: Box) -> None:
    """The map's own painters, so that the key cannot drift from it."""
    knights, wagon = (Piece(0, CAVALRY, 2),) * 3, (Piece(0, SETTLER, 0),)
    captions = (
        msg("a City: its owner, name and size"),
        msg("a new Village"),
        msg("3 Knights, with a pip for each die"),
        msg("it glows while it can move"),
    )
    cells = [cut_bottom(cell, 44) for cell in columns(box, len(captions), 12)]
    for (label, _), caption in zip(cells, captions, strict=True):
        ui.paragraph(caption, label, BODY, "centre")
    city, village, stack, ready = (room for _, room in cells)
    for room, name, size in ((city, msg("Gaul"), 3), (village, msg("Rus"), 1)):
        text = joined([name, str(size)])
        ui.art(settlement(size, 0), square((room.centerx, room.centery - 14), 70))
        paint_plate(ui, around((room.centerx, room.centery + 30), ui.measure(text, TAG) + 27, 20), text, 0, size == 1)
    paint_stack(ui, around(stack.center, 84, 56), PieceStack(0, "armies", knights))
    paint_stack(ui, square(ready.center, 56), PieceStack(0, "settler", wagon), READY)


PICTURES: dict[str, Painter] = {
    "round": gallery(
        _unit(SETTLER, 0, msg("1. Move")),
        ARROW,
        (GOLD_COIN, msg("2. Money")),
        ARROW,
        (settlement(2, 0), msg("3. Purchase")),
        ARROW,
        (FLASK, msg("4. End")),
    ),
    "key": _paint_key,
    "wares": gallery(
        _unit(SETTLER, 0, UNITS["settler"].a),
        ARROW,
        (settlement(1, 0), msg("founds a Village")),
        ARROW,
        (settlement(2, 0), msg("which grows")),
        ARROW,
        _unit(INFANTRY, 1, msg("and places units")),
    ),
    "start": gallery(
        (settlement(2, 0), SIZES[2].a),
        _unit(SETTLER, 0, UNITS["settler"].counted(START_SETTLERS)),
        _unit(INFANTRY, 1, UNITS["swordsman"].counted(START_SWORDSMEN)),
        (GOLD_COIN, gold(START_GOLD)),
    ),
    "settlements": gallery(
        *((settlement(size, 1), joined([names.name, str(size)], ": ")) for size, names in SIZES.items())
    ),
    "cavalry": gallery(*_units(CAVALRY, 0)),
    "infantry": gallery(*_units(INFANTRY, 1)),
    "artillery": gallery(*_units(ARTILLERY, 3)),
    "fleets": gallery(*_units(FLEET, 1)),
    "crossing": gallery(
        _unit(SETTLER, 0, nmsg("board: {n} point", "board: {n} points", BOARDING_POINTS)),
        ARROW,
        (ship(2, 0), msg("sail")),
        ARROW,
        (settlement(1, 0), nmsg("land: {n} point", "land: {n} points", BOARDING_POINTS)),
    ),
    "triangle": gallery(
        *(
            item
            for kind, name in zip(
                ARMIES, (msg("cavalry beats"), msg("infantry beats"), msg("artillery beats")), strict=True
            )
            for item in (_unit(kind, 2, name), ARROW)
        ),
        _unit(CAVALRY, 2, KIND_NAMES["cavalry"]),
    ),
    "guns": gallery(
        _unit(ARTILLERY, 3, msg("one die a gun")),
        (sign("blast"), msg("a {hit} hits", hit=HIT)),
        (settlement(3, 1), SIZES[3].name),
        ARROW,
        (settlement(2, 1), SIZES[2].name),
    ),
    "aircraft": gallery(
        _unit(
            AIRCRAFT,
            MODERN,
            msg("flies {steps} spaces", steps=movement_points(Piece(0, AIRCRAFT, MODERN), swift=False)),
        ),
        ARROW,
        (ship(MODERN, 0), msg("a deck holds {aircraft}", aircraft=DECK)),
    ),
    "resources": gallery(*((marker(kind), MARKER_NAMES[kind]) for kind in RESOURCES)),
    "terrain": gallery(*((marker(kind), MARKER_NAMES[kind]) for kind in WASHES)),
    "events": gallery(*((marker(kind), MARKER_NAMES[kind]) for kind in EVENTS)),
    "wonders": gallery(*((monument(number), WONDERS[number].name) for number in (1, 2, 4, 6, 8, 10))),
    "underdogs": gallery(
        (STAR, msg("{points} points behind", points=2 * UNDERDOG_GAP)),
        ARROW,
        _unit(INFANTRY, 2, msg("+{bonus} in every duel", bonus=2)),
        (sign("battle"), ""),
        _unit(INFANTRY, 2, msg("the leader"), seat=1),
    ),
    "knowledge": gallery((FLASK, msg("a rival has more techs")), ARROW, (GOLD_COIN, msg("your next costs half"))),
    "finale": gallery(
        _unit(CAVALRY, MODERN, msg("somebody turns Modern")),
        ARROW,
        _unit(AIRCRAFT, MODERN, nmsg("{n} round", "{n} rounds", FINALE_ROUNDS)),
        ARROW,
        (STAR, msg("most points win")),
    ),
    "score": gallery(
        (settlement(3, 0), msg("{points} for each size", points=SIZE_POINTS)),
        (FLASK, msg("{points} a tech", points=TECH_POINTS)),
        (monument(1), msg("{points} a wonder", points=WONDER_POINTS)),
        ARROW,
        (STAR, msg("most points win")),
    ),
}
