"""The deal as a show: God keeps three cards, and the other three turn over into recipes."""

import math

import pygame

from game.core.text import msg
from game.uz.components import GameSettings
from game.uz.facts.goods import BACKS
from game.uz.wording import describe_deal
from scenes.kit.cache import cached
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, around, columns, cut_bottom, cut_top, inset, rows
from scenes.kit.keys import key_label
from scenes.kit.pad.device import by_device
from scenes.kit.theme import BODY, CREAM, FADED, GOLD, HEADING, SMALL, TITLE
from scenes.uz.panels.face_down import paint_dark_panel
from scenes.uz.panels.powers import paint_power
from scenes.uz.panels.recipes import RecipeFace, paint_recipe

SECONDS = 6.0


def paint_deal(ui: Canvas, area: Box, powers: tuple[str, ...], progress: float, settings: GameSettings) -> None:
    board = around(area.center, 720, 510)
    ui.cover(board)
    ui.shadow(board, 14, 10)
    paint_dark_panel(ui, board, 14)
    words, cards = cut_bottom(inset(board, 24, 14), 92, 8)
    others = [card for card in BACKS if card not in powers]
    if settings.six_cards:
        hands = {msg("God holds all six cards"): list(BACKS), msg("The backs of three are the recipes"): others}
    else:
        hands = {msg("God's cards"): list(powers), msg("The other three turn over into recipes"): others}
    for (title, hand), row in zip(hands.items(), rows(cards, 2, 6), strict=True):
        heading, row = cut_top(row, 32)
        ui.text(title, heading.midleft, HEADING.coloured(CREAM))
        for index, (card, box) in enumerate(zip(hand, columns(row, len(hand), 42 / len(hand)), strict=True)):
            turn = 0 if hand is not others else min(1, max(0, (progress - 0.1 - 0.08 * index) / 0.1))
            face = _face(card, ui.pixels(box).size, ui.scale, is_recipe=turn > 0.5)
            if 0 < turn < 1:
                face = pygame.transform.smoothscale(
                    face, (1 + int(face.width * abs(math.cos(math.pi * turn))), face.height)
                )
            ui.blit(face, box.center)
    ui.text(
        by_device(msg("Click to go on"), pad=msg("Press {key} to go on", key=key_label("Space"))),
        (cards.right, cards.y + 16),
        SMALL.coloured(FADED),
        "right",
    )
    if progress > 0.36:
        favours, why = describe_deal(settings, powers)
        ui.text(favours, (words.centerx, words.y + 24), TITLE.coloured(GOLD), "centre")
        ui.paragraph(why, cut_top(words, 46)[1], BODY.coloured(CREAM), "centre")


@cached
def _face(card: str, size: tuple[int, int], scale: float, *, is_recipe: bool) -> pygame.Surface:
    ui = Canvas(pygame.Surface(size, pygame.SRCALPHA), scale)
    if is_recipe:
        paint_recipe(ui, ui.box, RecipeFace(BACKS[card]))
    else:
        paint_power(ui, ui.box, card)
    return ui.surface
