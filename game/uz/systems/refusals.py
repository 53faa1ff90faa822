"""Why a farmer may not do something. These functions only word what the list of legal moves has decided."""

from game.core.moves import Move
from game.core.words import listed
from game.core.world import World
from game.uz.components import FARMERS, Day, Farmer, Fires, Kitchen
from game.uz.facts.goods import RECIPES, SOURCES
from game.uz.facts.land import TILES
from game.uz.moves import Cook, Douse, Get, Give, Take, Walk
from game.uz.systems.conditions import fire_helper, is_usable
from game.uz.systems.holdings import in_supply


def farm_refusal(world: World, move: Move, number: int, steps: int, action: bool) -> str:
    farmer = world.get(number, Farmer)
    if isinstance(move, Walk):
        return _walk(farmer, move.tile, steps)
    if not isinstance(move, Get | Cook | Give | Take | Douse):
        return f"it is the turn of farmer {number}"
    if not farmer.is_living:
        return "a ghost carries nothing, and can only help to put out a fire"
    if isinstance(move, Give | Take):
        return _trade(world, number, move)
    if isinstance(move, Douse):
        return _douse(world, number)
    if not action:
        return "this turn's one action has been used"
    return _get(world, farmer, move.good) if isinstance(move, Get) else _cook(world, farmer, move.recipe)


def out_of_use(world: World, tile: str) -> str:
    """Why a tile is not usable, or nothing."""
    day, fires = world.the(Day), world.the(Fires).tiles
    if is_usable(tile, day.closed, fires):
        return ""
    if tile in day.closed:
        return f"the {day.card} has closed the {tile} for today"
    return f"the {tile} is on fire" if tile in fires else "nobody can cook while the windmill burns"


def _walk(farmer: Farmer, tile: str, steps: int) -> str:
    if tile not in TILES:
        return f"the tiles are {listed(TILES)}"
    if tile == farmer.at:
        return f"this farmer is already at the {tile}"
    return f"the {tile} does not border the {farmer.at}" if steps else "no step is left this turn"


def _get(world: World, farmer: Farmer, good: str) -> str:
    if good not in SOURCES:
        return f"the goods are {listed(SOURCES)}"
    tile, price = SOURCES[good]
    if farmer.at != tile:
        return f"{good} comes from the {tile}"
    if reason := out_of_use(world, tile):
        return reason
    if good in (day := world.the(Day)).banned:
        return f"the {day.card} leaves no {good} today"
    if not in_supply(world, good):
        return f"both {good} tokens are already in play"
    return f"{good} costs one {price}, and this farmer has none"


def _cook(world: World, farmer: Farmer, recipe: str) -> str:
    kitchen = world.the(Kitchen)
    if recipe not in kitchen.recipes:
        return f"this week's recipes are {listed(kitchen.recipes)}"
    if recipe in kitchen.cooked:
        return "that dish is already cooked, and only different dishes count"
    if farmer.at != "farmhouse":
        return "dishes are cooked in the farmhouse"
    missing = (good for good in RECIPES[recipe] if good not in farmer.goods)
    return out_of_use(world, "farmhouse") or f"the cook still needs {listed(missing)}"


def _trade(world: World, number: int, move: Give | Take) -> str:
    if move.farmer not in FARMERS or move.farmer == number:
        return "a trade is with one of the other three farmers"
    if move.good not in SOURCES:
        return f"the goods are {listed(SOURCES)}"
    farmer, other = world.get(number, Farmer), world.get(move.farmer, Farmer)
    if not other.is_living:
        return "the dead carry nothing"
    if other.at != farmer.at:
        return f"farmers trade only on one tile, and that one is at the {other.at}"
    if move.good not in (farmer if isinstance(move, Give) else other).goods:
        return f"{'this' if isinstance(move, Give) else 'that'} farmer has no {move.good}"
    return "after giving, a farmer must step or act before taking anything"


def _douse(world: World, number: int) -> str:
    tile = world.get(number, Farmer).at
    if tile not in world.the(Fires).tiles:
        return f"the {tile} is not on fire"
    if fire_helper(world, number):
        return "no water is needed: end the turn here, and the two farmers put the fire out"
    return "a farmer alone needs a water to put out a fire"
