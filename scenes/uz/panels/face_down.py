"""Z28: God's face-down card as it lies beside the farm, and the show in which it is turned."""

import math

import pygame

from game.core.text import msg, nmsg
from game.session.player_view import PlayerView
from game.uz.components import GOD, Powers
from game.uz.facts.names import CARD_NAMES, the_card
from scenes.kit.cache import cached
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, around, columns, cut_bottom, cut_left, cut_top, inset, square
from scenes.kit.theme import BODY, CREAM, GAIN, GOLD, HEADING, LOSS, TITLE
from scenes.uz.art.card_icons import candle
from scenes.uz.art.tokens import badge
from scenes.uz.panels.powers import PRAYER, paint_back, paint_power

SECONDS = 2.6
TURN_START, TURN_END = 0.22, 0.42
"""The shares of the show between which the card turns."""


def paint_dark_panel(ui: Canvas, box: Box, radius: float) -> None:
    ui.rect(box, "#332b23", radius, to="#211b16", edge="#b98f45", weight=1.5)


def paint_face_down(ui: Canvas, box: Box, view: PlayerView) -> None:
    """Only God, and everybody after the game, is told which card it is."""
    card, title = view.data["face_down"].split()[0], msg("Face down")
    if card in CARD_NAMES:
        words = msg("It is {card}.", card=the_card(card))
    else:
        count = len(view.world.get(GOD, Powers).disasters)
        words = nmsg("It is God's {n} ready disaster.", "It is one of God's {n} ready disasters.", count)
    ui.add(Control("face_down", box, tip=Tip(title, [PRAYER]), label=title, role="piece", value=words))
    ui.underlay(box, 8)
    paint_dark_panel(ui, box, 8)
    room = inset(box, 11)
    left, right = cut_left(room, min(room.h * 0.7, room.w * 0.44), 10)
    paint_back(ui, around(left.center, left.w, left.w / 0.7))
    heading, rest = cut_top(inset(right, 0, (room.h - 108) / 2), 26)
    ui.text(title, heading.midleft, HEADING.coloured(GOLD), width=heading.w)
    ui.paragraph(words, rest, BODY.sized(16).coloured(CREAM))


def paint_reveal(ui: Canvas, area: Box, named: str, card: str, progress: float) -> None:
    board = around(area.center, 480, 330)
    ui.cover(board)
    ui.shadow(board, 14, 10)
    paint_dark_panel(ui, board, 14)
    verdict, cards = cut_bottom(inset(board, 24, 14), 52, 8)
    prayer, between, laid = columns(cards, (5, 2, 5))
    turn = min(1, max(0, (progress - TURN_START) / (TURN_END - TURN_START)))
    for part, title, face, width in (
        (prayer, msg("Prayed against"), named, 1.0),
        (laid, msg("God laid"), card if turn > 0.5 else "", abs(math.cos(math.pi * turn))),
    ):
        heading, place = cut_top(part, 32)
        ui.text(title, heading.center, HEADING.coloured(CREAM), "centre", part.w + 30)
        picture = _face(face, ui.pixels(around(place.center, place.h * 0.72, place.h)).size, ui.scale)
        if width < 1:
            picture = pygame.transform.smoothscale(picture, (1 + int(picture.width * width), picture.height))
        ui.blit(picture, place.center)
    sign = square((between.centerx, between.centery + 16), 58)
    if turn < 1:
        ui.art(candle(), sign)
        return
    ui.art(badge("done" if named == card else "barred"), inset(sign, 4))
    words, colour = (msg("The prayer is answered"), GAIN) if named == card else (msg("The prayer is in vain"), LOSS)
    ui.text(words, verdict.center, TITLE.coloured(colour), "centre", verdict.w)


@cached
def _face(card: str, size: tuple[int, int], scale: float) -> pygame.Surface:
    ui = Canvas(pygame.Surface(size, pygame.SRCALPHA), scale)
    if card:
        paint_power(ui, ui.box, card)
    else:
        paint_back(ui, ui.box)
    return ui.surface
