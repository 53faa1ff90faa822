"""The farmers on the farm, with what they carry and what they have dropped."""

from collections.abc import Collection

from game.core.world import World
from game.session.player_view import PlayerView
from game.uz.components import FARMERS, GOD, Day, Farmer, Piles, Week
from game.uz.systems.farm_turn import FarmTurn
from game.uz.wording import aim_key, basket, farmer_name
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, around, square
from scenes.kit.theme import CREAM, TAG
from scenes.table.seat_cards import who
from scenes.uz.art.pawns import PAINT, halo, pawn
from scenes.uz.art.tokens import token
from scenes.uz.panels.farm_geometry import FarmGeometry
from scenes.uz.panels.goods_order import GoodsOrder

_STATES = {
    "sick": "Sick: this day's turn is lost. The curse stays, and disease kills the cursed.",
    "cursed": "Cursed: another strike of disease would kill.",
    "dead": "Dead. Tomorrow a ghost rises here.",
    "ghost": "A ghost has one step a turn and carries nothing, but can help to put out a fire.",
}


def condition(world: World, number: int) -> str:
    return "sick" if number in world.the(Day).sick else world.get(number, Farmer).state


def aim_of(view: PlayerView, number: int) -> str:
    """What a computer farmer has said that it is doing today, once its turn has begun."""
    world, turn = view.world, view.match.decision
    is_due = not isinstance(turn, FarmTurn) or number <= turn.farmer
    aim: str = view.wording_context.notes.get(aim_key(world.the(Day).number, number), "")
    return aim if is_due and view.to_move != GOD else ""


def about_farmer(view: PlayerView, number: int) -> Tip:
    farmer, player = view.world.get(number, Farmer), view.players[view.world.the(Week).seat_of(number)]
    aim = aim_of(view, number)
    rows = [
        f"Farmer {number}, played by {player.name if player.is_human else 'the ' + str(who(player))}.",
        f"Carries {basket(farmer.goods) or 'nothing'}.",
        f"Today: {aim}." if aim else "",
    ]
    return Tip(farmer_name(view.wording_context, number), rows, _STATES.get(condition(view.world, number), ""))


def next_farmer(world: World, after: int) -> int:
    """The next to work today, or 0."""
    return next((n for n in FARMERS if n > after and condition(world, n) not in ("sick", "dead")), 0)


def paint_farmers(
    ui: Canvas, geometry: FarmGeometry, world: World, active: int, hidden: Collection[int], order: GoodsOrder
) -> None:
    """Adds `farmer:N`, and `good:N:GOOD` for each good carried. Both let clicks through until an input uses them."""
    for tile, goods in world.the(Piles).on:
        _paint_pile(ui, geometry.picture(tile), tile, goods)
    for number, farmer in world.all(Farmer).items():
        if not farmer.at:
            continue
        box, kinds = geometry.pawn(farmer.at, number), order.of(number, farmer.goods)
        ui.add(Control(f"farmer:{number}", box, group="farmers", focusable=False, contains=lambda _: False))
        if number == active and number not in hidden:
            ui.art(halo(), around((box.centerx, box.bottom - box.h * 0.13), box.w * 1.3, box.h))
        if number not in hidden:
            paint_pawn(ui, box, world, number)
        for name, place in zip(kinds, geometry.tokens(farmer.at, number, len(kinds)), strict=True):
            if name not in farmer.goods:
                continue
            ui.add(Control(f"good:{number}:{name}", place, group="goods", focusable=False, contains=lambda _: False))
            if number not in hidden:
                paint_tokens(ui, place, name, farmer.goods.count(name), number)


def paint_pawn(ui: Canvas, box: Box, world: World, number: int, opacity: float = 1) -> None:
    ui.art(pawn(number, world.get(number, Farmer).state, is_sick=number in world.the(Day).sick), box, opacity)


def paint_tokens(ui: Canvas, box: Box, name: str, count: int, owner: int) -> None:
    for under in reversed(range(count)):
        ui.art(token(name, rim=PAINT[owner]), box.move(under * 5, under * -4))
    if count > 1:
        ui.layer("two", square((box.right - 3, box.bottom - 5), 16), _paint_two)


def _paint_two(ui: Canvas) -> None:
    ui.rect(ui.box, "#2a211e", 8, edge=CREAM)
    ui.text("2", (ui.box.centerx, ui.box.centery - 1), TAG.coloured(CREAM), "centre")


def _paint_pile(ui: Canvas, picture: Box, tile: str, goods: tuple[str, ...]) -> None:
    step = min(24, (picture.w / 2 - 40) / max(1, len(goods) - 1))
    sack = Box(picture.x + 7, picture.y + 52, max(70, 38 + step * (len(goods) - 1)), 53)
    ui.rect(sack, "#4a3220d8", 9, edge="#e6d49c")
    ui.text("Dropped", (sack.centerx, sack.y + 11), TAG.coloured(CREAM), "centre")
    ui.places[f"pile:{tile}"] = sack
    for index, name in enumerate(goods):
        ui.art(token(name), square((sack.centerx + step * (index - (len(goods) - 1) / 2), sack.y + 35), 28))
