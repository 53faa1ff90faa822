"""The last picture of Civilization: the map, with one empire and its wonders in the fore."""

from pygame import Rect

from game.civ.components import Empire, MapGraph, Settlement
from game.civ.facts.wonders import WONDERS
from game.civ.maps.chart import HEIGHT, WIDTH
from game.civ.queries.summary import summarize
from game.core.match import Match
from game.core.world import World
from scenes.civ.art import tokens
from scenes.civ.art.monuments import monument
from scenes.civ.art.ornaments import SEPIA
from scenes.civ.art.towns import settlement
from scenes.civ.panels.base_map import MARGIN, Viewport, ground, ink, lay_wash
from scenes.civ.panels.geography import geography_of
from scenes.civ.panels.pieces import town_picture
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, around, box_around, columns, cut_bottom, cut_right, inset, rows, square
from scenes.kit.theme import SEAT_TINTS, SMALL
from scenes.table.ending import Ending

SURROUNDINGS, LEAST_WIDTH = 260, 1500
"""Of the chart, around an empire and in all."""
GALLERY, MOST_NAMED = 128, 6


def paint_empire(ui: Canvas, match: Match, seat: int) -> None:
    wonders, box = match.world.get(seat, Empire).wonders, ui.box
    if wonders:
        gallery, box = cut_right(box, GALLERY)
        _paint_wonders(ui, gallery, wonders)
    ui.layer(object(), box, lambda on: _paint_map(on, match.world, seat), opaque=True)


def _paint_map(ui: Canvas, world: World, seat: int) -> None:
    land, towns = geography_of(world.the(MapGraph).atlas), world.all(Settlement)
    part = _part_around([land.anchors[region] for region, town in towns.items() if town.seat == seat], ui.box)
    viewport, scale = Viewport.of(part, ui.surface.size, ui.scale), ui.box.w / part.w
    ui.put(ground(land, viewport), Rect())
    for region, town in towns.items():
        lay_wash(
            ui, land, region, SEAT_TINTS[town.seat], *((0.6, 0.95) if town.seat == seat else (0.25, 0.55)), viewport
        )
    ui.put(ink(land, viewport), Rect())
    for region, town in sorted(towns.items(), key=lambda pair: (pair[1].seat == seat, land.anchors[pair[0]][1])):
        (x, y), side = land.anchors[region], (22 + 60 * scale) * (1 if town.seat == seat else 0.62)
        ui.art(
            town_picture(world, town.seat, town.size),
            square(((x - part.x) * scale, (y - part.y) * scale - side / 4), side),
        )


def _part_around(spots: list[tuple[int, int]], box: Box) -> Box:
    """Of the chart, in the shape of the box. It is wider than the chart only if the empire needs that."""
    chart = Box(0, 0, WIDTH, HEIGHT)
    wanted = inset(box_around(spots), -SURROUNDINGS, -SURROUNDINGS * 0.6).clip(chart) if spots else chart
    width = max(LEAST_WIDTH, wanted.w, wanted.h * box.w / box.h)
    return around(wanted.center, width, width * box.h / box.w).clamp(chart)


def _paint_wonders(ui: Canvas, box: Box, wonders: tuple[int, ...]) -> None:
    ui.rect(box, MARGIN, edge=SEPIA, grain=True)
    is_named, room = len(wonders) <= MOST_NAMED, inset(box, 4, 8)
    room = around(room.center, room.w, min(room.h, 110 * len(wonders)))
    places = (
        rows(room, len(wonders))
        if is_named
        else [p for row in rows(room, -(-len(wonders) // 2)) for p in columns(row, 2)]
    )
    for number, place in zip(wonders, places, strict=False):
        label, picture = cut_bottom(inset(place, 0, 2), 16 if is_named else 0)
        ui.art(monument(number), picture)
        if is_named:
            ui.text(WONDERS[number].name, label.center, SMALL.coloured(SEPIA), "centre", label.w)


def sign(subject: str, seat: int) -> Drawing:
    kind, _, number = subject.partition(":")
    if number:
        return settlement(int(number), seat) if kind == "size" else monument(int(number))
    return tokens.sign("blast" if kind == "fallen" else kind)


ENDING = Ending(summarize, paint_empire, sign)
