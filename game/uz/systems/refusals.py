"""Why a farmer may not do something. These functions only word what the list of legal moves has decided."""

from game.core.moves import Move
from game.core.text import Text, listed, msg
from game.core.world import World
from game.uz.components import FARMERS, Day, Farmer, Fires, Kitchen
from game.uz.facts.goods import RECIPES, SOURCES
from game.uz.facts.land import TILES
from game.uz.facts.names import GOOD_NAMES, TILE_NAMES, the_card
from game.uz.moves import Cook, Douse, Get, Give, Take, Walk
from game.uz.systems.conditions import fire_helper, is_usable
from game.uz.systems.holdings import in_supply


def farm_refusal(world: World, move: Move, number: int, steps: int, action: bool) -> Text:
    farmer = world.get(number, Farmer)
    if isinstance(move, Walk):
        return _walk(farmer, move.tile, steps)
    if not isinstance(move, Get | Cook | Give | Take | Douse):
        return msg("it is the turn of farmer {number}", number=number)
    if not farmer.is_living:
        return msg("a ghost carries nothing, and can only help to put out a fire")
    if isinstance(move, Give | Take):
        return _trade(world, number, move)
    if isinstance(move, Douse):
        return _douse(world, number)
    if not action:
        return msg("this turn's one action has been used")
    return _get(world, farmer, move.good) if isinstance(move, Get) else _cook(world, farmer, move.recipe)


def out_of_use(world: World, tile: str) -> Text:
    """Why a tile is not usable, or nothing."""
    day, fires = world.the(Day), world.the(Fires).tiles
    if is_usable(tile, day.closed, fires):
        return ""
    if tile in day.closed:
        return msg("{card} has closed {tile} for today", card=the_card(day.card), tile=_name(tile))
    if tile in fires:
        return msg("{tile} is on fire", tile=_name(tile))
    return msg("nobody can cook while the windmill burns")


def _name(tile: str) -> Text:
    return TILE_NAMES[tile].common


def _walk(farmer: Farmer, tile: str, steps: int) -> Text:
    if tile not in TILES:
        return msg("the tiles are {ids}", ids=listed(TILES))
    if tile == farmer.at:
        return msg("this farmer is already at {tile}", tile=_name(tile))
    if steps:
        return msg("{tile} does not border {other_tile}", tile=_name(tile), other_tile=_name(farmer.at))
    return msg("no step is left this turn")


def _get(world: World, farmer: Farmer, good: str) -> Text:
    if good not in SOURCES:
        return msg("the goods are {ids}", ids=listed(SOURCES))
    (tile, price), name = SOURCES[good], GOOD_NAMES[good]
    if farmer.at != tile:
        return msg("{good} comes from {tile}", good=name.bare, tile=_name(tile))
    if reason := out_of_use(world, tile):
        return reason
    if good in (day := world.the(Day)).banned:
        return msg("{card} leaves {no_good} today", card=the_card(day.card), no_good=name.negative)
    if not in_supply(world, good):
        return msg("both {good} tokens are already in play", good=name.bare)
    return msg("{good} costs one {price}, and this farmer has none", good=name.bare, price=GOOD_NAMES[price].bare)


def _cook(world: World, farmer: Farmer, recipe: str) -> Text:
    kitchen = world.the(Kitchen)
    if recipe not in kitchen.recipes:
        return msg("this week's recipes are {ids}", ids=listed(kitchen.recipes))
    if recipe in kitchen.cooked:
        return msg("that dish is already cooked, and only different dishes count")
    if farmer.at != "farmhouse":
        return msg("dishes are cooked in the farmhouse")
    missing = (GOOD_NAMES[good].bare for good in RECIPES[recipe] if good not in farmer.goods)
    return out_of_use(world, "farmhouse") or msg("the cook still needs {goods}", goods=listed(missing))


def _trade(world: World, number: int, move: Give | Take) -> Text:
    if move.farmer not in FARMERS or move.farmer == number:
        return msg("a trade is with one of the other three farmers")
    if move.good not in SOURCES:
        return msg("the goods are {ids}", ids=listed(SOURCES))
    farmer, other = world.get(number, Farmer), world.get(move.farmer, Farmer)
    if not other.is_living:
        return msg("the dead carry nothing")
    if other.at != farmer.at:
        return msg("farmers trade only on one tile, and that one is at {tile}", tile=_name(other.at))
    if isinstance(move, Give) and move.good not in farmer.goods:
        return msg("this farmer has {no_good}", no_good=GOOD_NAMES[move.good].negative)
    if isinstance(move, Take) and move.good not in other.goods:
        return msg("that farmer has {no_good}", no_good=GOOD_NAMES[move.good].negative)
    return msg("after giving, a farmer must step or act before taking anything")


def _douse(world: World, number: int) -> Text:
    tile = world.get(number, Farmer).at
    if tile not in world.the(Fires).tiles:
        return msg("{tile} is not on fire", tile=_name(tile))
    if fire_helper(world, number):
        return msg("no water is needed: end the turn here, and the two farmers put the fire out")
    return msg("a farmer alone needs a water to put out a fire")
