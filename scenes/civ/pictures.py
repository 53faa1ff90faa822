"""The picture on the box, and those of the rules pages."""

from collections.abc import Sequence

from game.civ.facts.markers import EVENTS, RESOURCES
from game.civ.facts.units import (
    AIRCRAFT,
    ARMIES,
    ARTILLERY,
    CAVALRY,
    ERAS,
    FLEET,
    INFANTRY,
    MODERN,
    SETTLER,
    SIZES,
    Piece,
)
from game.civ.facts.wonders import WONDERS
from scenes.civ.art.land import WASHES, feature
from scenes.civ.art.monuments import monument
from scenes.civ.art.ornaments import compass
from scenes.civ.art.ships import ship
from scenes.civ.art.tokens import FLASK, GOLD_COIN, STAR, marker, sign
from scenes.civ.art.towns import settlement
from scenes.civ.art.units import picture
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
    return [(picture(piece), piece.name) for piece in (Piece(seat, kind, era) for era in ERAS)]


def _unit(kind: int, era: int, caption: str, seat: int = 0) -> Figure:
    return picture(Piece(seat, kind, era)), caption


def _paint_key(ui: Canvas, box: Box) -> None:
    """The map's own painters, so that the key cannot drift from it."""
    knights, wagon = (Piece(0, CAVALRY, 2),) * 3, (Piece(0, SETTLER, 0),)
    captions = (
        "a City: its owner, name and size",
        "a new Village",
        "3 Knights, with a pip for each die",
        "it glows while it can move",
    )
    cells = [cut_bottom(cell, 44) for cell in columns(box, len(captions), 12)]
    for (label, _), caption in zip(cells, captions, strict=True):
        ui.paragraph(caption, label, BODY, "centre")
    city, village, stack, ready = (room for _, room in cells)
    for room, text, size in ((city, "Gaul 3", 3), (village, "Rus 1", 1)):
        ui.art(settlement(size, 0), square((room.centerx, room.centery - 14), 70))
        paint_plate(ui, around((room.centerx, room.centery + 30), ui.measure(text, TAG) + 27, 20), text, 0, size == 1)
    paint_stack(ui, around(stack.center, 84, 56), PieceStack(0, "armies", knights))
    paint_stack(ui, square(ready.center, 56), PieceStack(0, "settler", wagon), READY)


PICTURES: dict[str, Painter] = {
    "round": gallery(
        _unit(SETTLER, 0, "1. Move"),
        ARROW,
        (GOLD_COIN, "2. Money"),
        ARROW,
        (settlement(2, 0), "3. Purchase"),
        ARROW,
        (FLASK, "4. End"),
    ),
    "key": _paint_key,
    "wares": gallery(
        _unit(SETTLER, 0, "a Settler"),
        ARROW,
        (settlement(1, 0), "founds a Village"),
        ARROW,
        (settlement(2, 0), "which grows"),
        ARROW,
        _unit(INFANTRY, 1, "and places units"),
    ),
    "start": gallery(
        (settlement(2, 0), "a Town"),
        _unit(SETTLER, 0, "2 Settlers"),
        _unit(INFANTRY, 1, "2 Swordsmen"),
        (GOLD_COIN, "20 gold"),
    ),
    "settlements": gallery(*((settlement(size, 1), f"{name}: {size}") for size, name in SIZES.items())),
    "cavalry": gallery(*_units(CAVALRY, 0)),
    "infantry": gallery(*_units(INFANTRY, 1)),
    "artillery": gallery(*_units(ARTILLERY, 3)),
    "fleets": gallery(*_units(FLEET, 1)),
    "crossing": gallery(
        _unit(SETTLER, 0, "board: 1 point"), ARROW, (ship(2, 0), "sail"), ARROW, (settlement(1, 0), "land: 1 point")
    ),
    "triangle": gallery(
        *(
            item
            for kind, name in zip(ARMIES, ("cavalry beats", "infantry beats", "artillery beats"), strict=True)
            for item in (_unit(kind, 2, name), ARROW)
        ),
        _unit(CAVALRY, 2, "cavalry"),
    ),
    "guns": gallery(
        _unit(ARTILLERY, 3, "one die a gun"),
        (sign("blast"), "a 6 hits"),
        (settlement(3, 1), "City"),
        ARROW,
        (settlement(2, 1), "Town"),
    ),
    "aircraft": gallery(_unit(AIRCRAFT, MODERN, "flies 3 spaces"), ARROW, (ship(MODERN, 0), "a deck holds 2")),
    "resources": gallery(*((marker(kind), kind) for kind in RESOURCES)),
    "terrain": gallery(*((marker(kind), kind) for kind in WASHES)),
    "events": gallery(*((marker(kind), kind) for kind in EVENTS)),
    "wonders": gallery(*((monument(number), WONDERS[number].name) for number in (1, 2, 4, 6, 8, 10))),
    "score": gallery(
        (settlement(3, 0), "1 for each size"),
        (FLASK, "2 a tech"),
        (monument(1), "3 a wonder"),
        ARROW,
        (STAR, "most points win"),
    ),
}
