"""The last picture of Uz: market day, with the dishes that were cooked and the farmers as the week left them."""

from game.core.match import Match
from game.core.summary import events_of
from game.core.text import msg
from game.uz.components import FARMERS, GOD, Farmer, Kitchen
from game.uz.events import Struck
from game.uz.facts.goods import BACKS, RECIPES
from game.uz.facts.names import DISH_NAMES
from game.uz.queries.summary import summarize
from game.uz.wording import farmer_name
from scenes.kit import scenery, textures
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen
from scenes.kit.geometry import Box, around, columns, square
from scenes.kit.icons import icon
from scenes.kit.theme import HAND, MUTED, SMALL
from scenes.table.ending import Ending
from scenes.uz.art import buildings
from scenes.uz.art.card_icons import card_icon
from scenes.uz.art.dishes import dish
from scenes.uz.art.pawns import pawn
from scenes.uz.art.tokens import token

HEIGHT, STALL = 100, 96
"""Of the drawing, and the stall's width in it."""


def paint_market(ui: Canvas, match: Match, seat: int) -> None:
    box, kitchen, unit = ui.box, match.world.the(Kitchen), ui.box.h / HEIGHT
    ui.art(_market(box.w / unit, is_stormy=GOD in (match.credited_winners or ())), box)
    textures.grained(ui.surface)
    cards = dict.fromkeys(event.card for event in events_of(match) if isinstance(event, Struck))
    for number, card in enumerate(cards):
        away = STALL / 2 + 13 + 15 * (number // 2)
        ui.art(card_icon(card), square((box.centerx + (1 if number % 2 else -1) * away * unit, 13 * unit), 15 * unit))
    counter = around((box.centerx, 66 * unit), (STALL - 6) * unit, 46 * unit)
    for recipe, place in zip(kitchen.recipes, columns(counter, 3), strict=False):
        _paint_dish(ui, place, recipe, is_cooked=recipe in kitchen.cooked)
    room = (box.w - STALL * unit) / 4
    for number, x in zip(FARMERS, (0.5 * room, 1.5 * room, box.w - 1.5 * room, box.w - 0.5 * room), strict=True):
        foot = (86 if number in (1, 4) else 92) * unit
        figure = around((x, foot - 14 * unit), min(room, 24 * unit), 28 * unit)
        ui.art(pawn(number, match.world.get(number, Farmer).state), figure)
        name = farmer_name(match.wording_context(), number)
        if ui.measure(name, HAND.sized(18)) <= room:  # the ranking has room for a longer one
            ui.text(name, (x, foot + 12), HAND.sized(24), "centre", room, halo="#e9f2cf")


def _paint_dish(ui: Canvas, place: Box, recipe: str, *, is_cooked: bool) -> None:
    picture = Box(place.x + 4, place.y, place.w - 8, place.h * 0.56)
    ui.art(dish(recipe), picture, 1 if is_cooked else 0.3, grey=not is_cooked)
    label = around((place.centerx, place.y + place.h * 0.8), place.w - 8, 46)
    ui.rect(label, "#fffaf0" if is_cooked else "#ddd3ba", 4, edge="#7a4a25")
    name = HAND.sized(24) if is_cooked else HAND.sized(24).coloured(MUTED)
    ui.text(DISH_NAMES[recipe].label, (label.centerx, label.y + 14), name, "centre", label.w - 6)
    state = msg("for sale") if is_cooked else msg("not cooked")
    ui.text(state, (label.centerx, label.bottom - 11), SMALL, "centre", label.w - 6)


def _market(width: float, *, is_stormy: bool) -> Drawing:
    pen, middle = Pen(5, 0.4, 0.3), width / 2
    sky, clouds = (
        (("#231f47", "#e39a5c"), ("#6a6494", "#38345e"))
        if is_stormy
        else (("#7fb7e0", "#fbeec4"), ("#ffffff", "#e4eef5"))
    )
    pen.path(f"M0 0H{width}V62H0Z", pen.fade(*sky), "")
    for share in (0.03, 0.17, 0.36, 0.64, 0.83, 0.97):
        pen.puff((width * share, pen.rng.uniform(2, 8)), 19, 7, pen.fade(*clouds), "")
    pen.path(f"M0 52Q{width / 4} 42 {middle} 52T{width} 48V{HEIGHT}H0Z", pen.fade("#86b878", "#6f9450"), "")
    for paint, x in ((buildings.farmhouse, middle - STALL / 2 - 50), (buildings.windmill, middle + STALL / 2 - 2)):
        with pen.moved(x, 21, 0.55):
            paint(pen)
    pen.path(f"M0 64Q{middle} 52 {width} 62V{HEIGHT}H0Z", pen.fade("#a9d070", "#6fa944"), "")
    scenery.tree(pen, (width - 5, 60), 22, fruit="#e2402c")
    with pen.moved(middle - STALL / 2, 0):
        _stall(pen)
    return pen.drawing(width, HEIGHT)


def _stall(pen: Pen) -> None:
    pen.oval((STALL / 2, 94), STALL * 0.56, 4, "#1c2a14", "", opacity=0.25)
    pen.box(3, 28, STALL - 6, 42, pen.fade("#b08a5a", "#f3e2ba"))
    for x in (1, STALL - 4):
        pen.box(x, 24, 3, 70, pen.lit(buildings.TIMBER))
    pen.box(-1, 66, STALL + 2, 5, pen.lit("#c79552"))
    pen.box(1, 71, STALL - 2, 22, pen.fade("#a8743c", "#80552a"))
    stripes, low, high = 10, (STALL + 8) / 10, (STALL - 10) / 10
    for n in range(stripes):
        left, top = -4 + n * low, 5 + n * high
        outline = f"M{top} 13h{high}L{left + low} 30a{low / 2} 4 0 0 1 {-low} 0Z"
        pen.path(outline, pen.lit(buildings.RED if n % 2 else buildings.PLASTER))


def sign(subject: str, farmer: int) -> Drawing:
    if subject in RECIPES:
        return dish(subject)
    if subject in BACKS:
        return card_icon(subject)
    if subject == "farmer":
        return pawn(farmer)
    signs = {"got": token("wheat"), "cooked": dish("pie"), "lost": pawn(1, "dead"), "fire": token("water")}
    return {**signs, "left": icon("clock")}.get(subject, pawn(1))


ENDING = Ending(summarize, paint_market, sign)
