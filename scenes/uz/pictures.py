"""The picture on the box, and those of the rules pages."""

from collections.abc import Sequence

from game.core.text import Text, cmsg, msg
from game.uz.facts.deals import PAIRS
from game.uz.facts.goods import BACKS, chain
from game.uz.facts.land import CARDS
from game.uz.facts.names import GOOD_NAMES
from scenes.kit import scenery
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen
from scenes.kit.geometry import Box, around, columns, cut_bottom, inset, square
from scenes.kit.icons import icon
from scenes.kit.theme import BODY, MUTED
from scenes.table.game_ui import Painter
from scenes.table.pictures import gallery
from scenes.uz.art import buildings, livestock
from scenes.uz.art.card_icons import candle, card_icon
from scenes.uz.art.dishes import dish
from scenes.uz.art.landscape import landscape, paint_landscape
from scenes.uz.art.pawns import pawn
from scenes.uz.art.tokens import badge, token
from scenes.uz.panels.powers import paint_back, paint_power
from scenes.uz.panels.recipes import RecipeFace, paint_recipe
from scenes.uz.panels.tiles import paint_miniature

_ARROW = icon("arrow", MUTED), ""


def paint_cover(ui: Canvas, box: Box) -> None:
    pen = Pen(5, 0.4, 0.3)
    pen.path("M0 0H100V76H0Z", pen.fade("#231f47", "#f7bf6a"), "")
    for foot in (-14, 20, 54, 88):
        pen.path(f"M46 28H54L{foot + 20} 76H{foot}Z", "#fff3b0", "", opacity=0.17)
    for x, y, size in ((6, 32, 15), (94, 30, 17), (28, 28, 16), (72, 27, 16), (50, 24, 15)):
        pen.puff((x, y), size, size * 0.45, pen.fade("#6a6494", "#38345e"), "#1c1a38")
    pen.path("M22 35L13 51H19L13 68L29 47H23L29 35Z", pen.fade("#fff7c4", "#f7b21c"), "#7a5212")
    pen.path("M0 68Q25 58 52 68T100 64V120H0Z", pen.fade("#86a870", "#6f9450"), "")
    pen.stamp(card_icon("tornado"), (84, 53), 32)
    pen.path("M0 80Q40 68 100 78V120H0Z", pen.fade("#a9d070", "#5f9a3c"), "")
    pen.path("M48 86Q36 102 30 120H74Q58 102 55 86Z", "#e6cf98", "#b59a5e")
    scenery.tree(pen, (88, 90), 27, fruit="#e2402c")
    scenery.pine(pen, (8, 88), 22)
    with pen.moved(2, 33, 0.85):
        buildings.farmhouse(pen)
    livestock.fence(pen, (-2, 98), (30, 96), 6)
    livestock.fence(pen, (72, 97), (102, 99), 6)
    for number, x, y in ((1, 16, 106), (4, 85, 106), (2, 39, 104), (3, 62, 104)):
        pen.stamp(pawn(number), (x, y), 21)
    side = max(box.w, box.h / 1.2)
    ui.art(pen.drawing(100, 120), around(box.center, side, side * 1.2))


def _idea(ui: Canvas, box: Box) -> None:
    gallery(
        (pawn(1), cmsg("what the farmers do", "walk")),
        (token("wheat"), cmsg("what the farmers do", "gather")),
        (card_icon("tornado"), cmsg("what the farmers do", "survive")),
        (dish("pie"), cmsg("what the farmers do", "cook")),
    )(ui, box)


def _land(ui: Canvas, box: Box) -> None:
    for card, part in zip(CARDS, columns(inset(box, 14, 18), 3, 14), strict=True):
        paint_miniature(ui, part, card)


def _backs(ui: Canvas, box: Box) -> None:
    front, arrow, back = columns(around(box.center, 460, 150), (120, 80, 240))
    paint_power(ui, front, "drought")
    ui.art(_ARROW[0], square(arrow.center, 40))
    paint_recipe(ui, back, RecipeFace(BACKS["drought"], frozenset(("apple", "milk"))))


def _powers(ui: Canvas, box: Box) -> None:
    for card, part in zip(BACKS, columns(inset(box, 0, 14), 6, 10), strict=True):
        paint_power(ui, part, card)


def _chain(ui: Canvas, box: Box) -> None:
    links = [item for link in chain("egg") for item in ((token(link), GOOD_NAMES[link].bare), _ARROW)]
    gallery(*links, (dish("eggnog"), msg("a dish")))(ui, inset(box, 40, 10))


def _fates(ui: Canvas, box: Box) -> None:
    gallery(
        (pawn(1), cmsg("state of a farmer", "well")),
        (pawn(1, "cursed", is_sick=True), cmsg("state of a farmer", "sick")),
        (pawn(1, "cursed"), cmsg("state of a farmer", "cursed")),
        (pawn(1, "dead"), cmsg("state of a farmer", "dead")),
        (pawn(1, "ghost"), cmsg("state of a farmer", "ghost")),
    )(ui, box)


def _fire(ui: Canvas, box: Box) -> None:
    barn, mill, *ways = columns(box, 4, 12)
    for tile, part in (("barn", barn), ("windmill", mill)):
        paint_landscape(ui, inset(part, 0, 8), landscape(tile, is_burning=True))
    for pair, caption, part in zip(
        (pawn(2), token("water")), (msg("two farmers"), msg("or a water")), ways, strict=True
    ):
        _paint_group(ui, inset(part, 8, 20), (pawn(1), pair), caption)


def _victory(ui: Canvas, box: Box) -> None:
    ways = {
        msg("two dishes"): (dish("pie"), dish("soup")),
        msg("or three deaths"): tuple(pawn(number, "dead") for number in (1, 2, 3)),
    }
    for (caption, drawings), part in zip(ways.items(), columns(inset(box, 30, 12), 2, 60), strict=True):
        _paint_group(ui, part, drawings, caption, 6)


def _prayer(ui: Canvas, box: Box) -> None:
    steps = columns(around(box.center, min(box.w, 620), 160), 4, 12)
    captions = msg("God lays a card"), msg("a farmer names one"), msg("right: no harm"), msg("wrong: it strikes")
    for step, caption in zip(steps, captions, strict=True):
        ui.text(caption, cut_bottom(step, 30)[0].center, BODY, "centre")
    laid, prayed, right, wrong = (around(cut_bottom(step, 34)[1].center, 88, 124) for step in steps)
    paint_back(ui, laid)
    ui.art(pawn(1), inset(prayed, 0, 12).move(-22, 10))
    ui.art(candle(), square(prayed.move(38, 30).center, 56))
    ui.art(card_icon("tornado"), square(prayed.move(38, -32).center, 52))
    for place, card, sign in ((right, "tornado", "done"), (wrong, "disease", "barred")):
        paint_power(ui, place, card, is_spent=sign == "done")
        ui.art(badge(sign), square(place.move(-4, 8).topright, 32))


def _menu(ui: Canvas, box: Box) -> None:
    captions = msg("one quick dish"), msg("one middling dish"), msg("one slow dish")
    for pair, caption, part in zip(PAIRS, captions, columns(inset(box, 10, 20), 3, 36), strict=True):
        _paint_group(ui, part, [dish(BACKS[card]) for card in pair], caption, 4)


def _paint_group(ui: Canvas, box: Box, drawings: Sequence[Drawing], caption: Text, gap: float = 0) -> None:
    label, picture = cut_bottom(box, 30)
    for drawing, place in zip(drawings, columns(picture, len(drawings), gap), strict=True):
        ui.art(drawing, inset(place, 0, gap))
    ui.text(caption, label.center, BODY, "centre")


_SCENES = (_idea, _victory, _land, _backs, _powers, _chain, _fates, _fire, _prayer, _menu)
PICTURES: dict[str, Painter] = {paint.__name__.removeprefix("_"): paint for paint in _SCENES}
