"""A game's box: the lid with its picture and title, and a strip of its side."""

from functools import partial

from scenes.kit import textures
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, inset
from scenes.kit.language import translate
from scenes.kit.theme import CREAM, GOLD, TITLE, darker, lighter
from scenes.table.game_ui import GameUi

BOX_SHAPE = 1.2
"""Height for each unit of width."""


def paint_box(ui: Canvas, box: Box, game_ui: GameUi, *, is_lit: bool = False, is_blank: bool = False) -> None:
    ui.shadow(box, 6, 10, "#ffcf5cd0" if is_lit else "#0c0502c8", 0 if is_lit else 4)
    if is_blank:
        ui.rect(box, game_ui.colour, 4)
        return
    ui.layer(("box", game_ui.rules.name), box, partial(_paint_lid, game_ui))


def paint_cover(ui: Canvas, box: Box, game_ui: GameUi, *, is_lit: bool) -> None:
    """The lid's picture alone, where its title would be too small to read."""
    ui.layer(("cover", game_ui.rules.name), box, lambda on: game_ui.cover(on, on.box))
    ui.rect(box, edge=GOLD if is_lit else CREAM, weight=4 if is_lit else 1.5)


def _paint_lid(game_ui: GameUi, ui: Canvas) -> None:
    lid = Box(10, 0, ui.box.w - 10, ui.box.h)
    ui.rect(ui.box, darker(game_ui.colour, 0.3), to=darker(game_ui.colour, 0.55), grain=True)
    ui.rect(lid, lighter(game_ui.colour, 0.1), to=game_ui.colour, grain=True)
    picture = inset(lid, 8)
    ui.layer(("cover", game_ui.rules.name), picture, lambda on: game_ui.cover(on, on.box))
    ui.rect(picture, edge=CREAM, weight=1.5)
    band = Box(lid.x, 0, lid.w, lid.h * 0.215)
    ui.shadow(inset(band, 3, 0), 2, 3)
    ui.rect(band, lighter(game_ui.colour, 0.1), to=darker(game_ui.colour, 0.2), grain=True)
    for y in (band.y + 5, band.bottom - 4):
        ui.rect(Box(band.x, y, band.w, 1), GOLD)
    title = TITLE.sized(round(lid.w / 7.5)).coloured(CREAM)
    ui.paragraph(translate(game_ui.rules.title).replace(": ", ":\n"), inset(band, 12, 6), title, "centre", middle=True)
    ui.rect(Box(lid.x, 0, 2, lid.h), "#ffffff40")
    textures.round_corners(ui.surface, ui.px(4))
