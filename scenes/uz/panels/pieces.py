"""The farmers on the farm, with what they carry and what they have dropped."""

from collections.abc import Callable, Collection
from functools import partial

from game.core.text import Text, cmsg, joined, msg, sentence
from game.core.world import World
from game.session.player_view import PlayerView
from game.uz.components import GOD, Day, Farmer, GameSettings, Piles
from game.uz.facts.aims import AimWords
from game.uz.facts.names import GOOD_NAMES, listed_goods, the_tile
from game.uz.queries.farmers import active_farmer, condition
from game.uz.wording import farmer_name, noted_aim
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, around, square
from scenes.kit.theme import CREAM, SEAT_TINTS, TAG
from scenes.table.seat_cards import who
from scenes.uz.art.pawns import halo, pawn
from scenes.uz.art.tokens import token
from scenes.uz.panels.farm_geometry import FarmGeometry
from scenes.uz.panels.goods_order import GoodsOrder

_STATES = {
    "sick": msg("Sick: this day's turn is lost. The curse stays, and disease kills the cursed."),
    "cursed": msg("Cursed: another strike of disease would kill."),
    "dead": msg("Dead. Tomorrow a ghost rises here."),
    "ghost": msg("A ghost has one step a turn and carries nothing, but can help to put out a fire."),
}


def aim_of(view: PlayerView, number: int) -> AimWords | None:
    """What a computer farmer has said that it is doing today, once its turn has begun."""
    if view.to_move == GOD or 0 < active_farmer(view.world) < number:
        return None
    return noted_aim(view.wording_context, view.world.the(Day).number, number)


def about_farmer(view: PlayerView, number: int) -> Tip:
    player = view.players[view.world.the(GameSettings).seat_of(number)]
    if player.is_human:
        played = msg("Farmer {number}, played by {player}.", number=number, player=player.name)
    else:
        # Translators: {level} is a name such as "Hard AI".
        played = msg("Farmer {number}, played by the {level}.", number=number, level=who(player))
    aim = aim_of(view, number)
    rows = [played, _carried(view.world, number), msg("Today: {activity}.", activity=aim.activity) if aim else ""]
    return Tip(farmer_name(view.wording_context, number), rows, _STATES.get(condition(view.world, number), ""))


def _carried(world: World, number: int) -> Text:
    goods = world.get(number, Farmer).goods
    return msg("Carries {goods}.", goods=listed_goods(goods)) if goods else msg("Carries nothing.")


def _in_words(world: World, number: int) -> Text:
    where = sentence(msg("At {tile}", tile=the_tile(world.get(number, Farmer).at)))
    return joined([where, _carried(world, number), _STATES.get(condition(world, number), "")])


def _add_piece(ui: Canvas, name: str, box: Box, group: str, label: Text, value: Text | Callable[[], Text]) -> None:
    ui.add(
        Control(
            name, box, group=group, focusable=False, contains=lambda _: False, label=label, role="piece", value=value
        )
    )


def paint_farmers(
    ui: Canvas, geometry: FarmGeometry, view: PlayerView, world: World, hidden: Collection[int], order: GoodsOrder
) -> None:
    """Adds `farmer:N`, and `good:N:GOOD` for each good carried. Both let clicks through until an input uses them."""
    active = active_farmer(view.world)
    for tile, goods in world.the(Piles).on:
        _paint_pile(ui, geometry.picture(tile), tile, goods)
    for number, farmer in world.all(Farmer).items():
        if not farmer.at:
            continue
        box, kinds = geometry.pawn(farmer.at, number), order.of(number, farmer.goods)
        owner = farmer_name(view.wording_context, number)
        _add_piece(ui, f"farmer:{number}", box, "farmers", owner, partial(_in_words, world, number))
        if number == active and number not in hidden:
            ui.art(halo(), around((box.centerx, box.bottom - box.h * 0.13), box.w * 1.3, box.h))
        if number not in hidden:
            paint_pawn(ui, box, world, number)
        for name, place in zip(kinds, geometry.tokens(farmer.at, number, len(kinds)), strict=True):
            if name not in farmer.goods:
                continue
            count = farmer.goods.count(name)
            value = msg("{farmer} carries {count}", farmer=owner, count=count)
            _add_piece(ui, f"good:{number}:{name}", place, "goods", GOOD_NAMES[name].label, value)
            if number not in hidden:
                paint_tokens(ui, place, name, count, number)


def paint_pawn(ui: Canvas, box: Box, world: World, number: int, opacity: float = 1) -> None:
    ui.art(pawn(number, world.get(number, Farmer).state, is_sick=number in world.the(Day).sick), box, opacity)


def paint_tokens(ui: Canvas, box: Box, name: str, count: int, owner: int) -> None:
    for under in reversed(range(count)):
        ui.art(token(name, rim=SEAT_TINTS[owner]), box.move(under * 5, under * -4))
    if count > 1:
        ui.layer("two", square((box.right - 3, box.bottom - 5), 16), _paint_two)


def _paint_two(ui: Canvas) -> None:
    ui.rect(ui.box, "#2a211e", 8, edge=CREAM)
    ui.text("2", (ui.box.centerx, ui.box.centery - 1), TAG.coloured(CREAM), "centre")


def _paint_pile(ui: Canvas, picture: Box, tile: str, goods: tuple[str, ...]) -> None:
    step = min(24, (picture.w / 2 - 40) / max(1, len(goods) - 1))
    sack = Box(picture.x + 7, picture.y + 52, max(70, 38 + step * (len(goods) - 1)), 53)
    ui.rect(sack, "#4a3220d8", 9, edge="#e6d49c")
    ui.text(cmsg("goods on the ground", "Dropped"), (sack.centerx, sack.y + 11), TAG.coloured(CREAM), "centre")
    ui.places[f"pile:{tile}"] = sack
    for index, name in enumerate(goods):
        ui.art(token(name), square((sack.centerx + step * (index - (len(goods) - 1) / 2), sack.y + 35), 28))
