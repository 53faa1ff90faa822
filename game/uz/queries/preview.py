"""For the board: the moves behind a gesture, and what would come of them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.moves import END, Move
from game.core.text import Text, nmsg
from game.core.world import World
from game.uz.components import Farmer, Kitchen, Piles, Stock
from game.uz.facts.goods import RECIPES, SOURCES, Goods, errands
from game.uz.facts.land import Land, beside
from game.uz.facts.names import TILE_NAMES
from game.uz.moves import DOUSE, Cook, Get, Give, Take, Walk
from game.uz.queries.chances import quickest_dishes
from game.uz.queries.farmers import has_fire_helper, stands_in_fire
from game.uz.systems.farm_turn import FarmTurn
from game.uz.systems.holdings import living_on


class Gesture(NamedTuple):
    """Some moves of one farmer's turn."""

    moves: tuple[Move, ...]
    world: World
    """After them, but before any automatic step."""
    refusal: Text = ""

    def then(self, *moves: Move) -> "Gesture":
        gesture = self
        for move in moves:
            if gesture.refusal:
                break
            world, turn = gesture.world.fork(), _turn_of(gesture.world)
            if move not in turn.moves(world):
                return gesture._replace(refusal=turn.why_not(world, move))
            world.pending = world.pending[1:]
            turn.play(world, move)
            gesture = Gesture((*gesture.moves, move), world)
        return gesture


def _turn_of(world: World) -> FarmTurn:
    turn = world.pending[0]
    assert isinstance(turn, FarmTurn)
    return turn


def doing(world: World, *moves: Move) -> Gesture:
    return Gesture((), world).then(*moves)


def walking(world: World, goal: str) -> Gesture:
    return _ways(world, goal)[0]


def _ways(world: World, goal: str) -> list[Gesture]:
    """Of two ways, the one past dropped goods comes first."""
    land, turn = world.the(Land), _turn_of(world)
    start = world.get(turn.farmer, Farmer).at
    distance = land.steps(start, goal)
    if distance > max(turn.steps, 1) and turn.steps:
        refusal = nmsg(
            "{tile} is {n} step away, and this farmer has {steps}",
            "{tile} is {n} steps away, and this farmer has {steps}",
            distance,
            tile=TILE_NAMES[goal].common,
            steps=turn.steps,
        )
        return [Gesture((), world, refusal)]
    if distance != 2:
        return [doing(world, Walk(goal)) if distance else doing(world)]
    piles = dict(world.the(Piles).on)
    between = [tile for tile in beside(land, start) if tile in beside(land, goal)]
    return [doing(world, Walk(tile), Walk(goal)) for tile in sorted(between, key=lambda tile: tile not in piles)]


def trading(world: World, good: str, giver: int, taker: int) -> Gesture:
    """Between two others, the good passes through the hands of the farmer whose turn it is."""
    me = _turn_of(world).farmer
    takes = [Take(good, giver)] if giver != me else []
    gives = [Give(good, taker)] if taker != me else []
    return doing(world, *takes, *gives)


def cooking(world: World, recipe: str) -> Gesture:
    if walking(world, "farmhouse").refusal:
        return doing(world, Cook(recipe))
    return _errand(world, "farmhouse", RECIPES[recipe], Cook(recipe))


def dish_gestures(world: World) -> dict[str, Gesture]:
    """For each recipe that is not yet cooked."""
    kitchen = world.the(Kitchen)
    return {recipe: cooking(world, recipe) for recipe in kitchen.recipes if recipe not in kitchen.cooked}


def dousing(world: World) -> Gesture:
    """Z22: with a helper, ending the turn is enough."""
    return doing(world, END if stands_in_fire(world) and has_fire_helper(world) else DOUSE)


def fetching(world: World, good: str) -> Gesture:
    tile, price = SOURCES[good]
    return _errand(world, tile, (price,) if price else (), Get(good))


def _errand(world: World, tile: str, price: Goods, action: Move) -> Gesture:
    """By the first way to the tile on which the price can be gathered."""
    tries = [_gathering(world, walk, price).then(action) for walk in _ways(world, tile)]
    return min(tries, key=lambda gesture: bool(gesture.refusal))


def _gathering(world: World, walk: Gesture, goods: Goods) -> Gesture:
    """The walk, on which the farmer takes each missing good from the last farmer on the way who has it."""
    turn, farmers = _turn_of(world), walk.world.all(Farmer)
    me = world.get(turn.farmer, Farmer)
    if walk.refusal or not turn.action:
        return walk
    stops = [me.at, *(move.tile for move in walk.moves if isinstance(move, Walk))]
    holders = {good: other for tile in stops for other in living_on(world, tile) for good in farmers[other].goods}
    takes = [Take(good, holders[good]) for good in goods if good in holders and good not in farmers[turn.farmer].goods]
    moves: list[Move] = []
    for tile in stops:
        if tile != me.at:
            moves.append(Walk(tile))
        moves += [take for take in takes if farmers[take.farmer].at == tile]
    return doing(world, *moves)


class Consequences(NamedTuple):
    is_last_stop: bool
    """Whether the gesture fixes where the farmer spends the night."""
    gives_up_dishes: bool
    """Whether it ends the turn with two dishes out of reach, although an action could have kept them in reach."""


def consequences(world: World, gesture: Gesture) -> Consequences:
    after = gesture.world
    following = after.pending[0] if after.pending else None
    if isinstance(following, FarmTurn):
        ended = gesture.then(END).world if list(following.moves(after)) == [END] else None
        is_last_stop = bool(_turn_of(world).steps and not following.steps) or ended is not None
    else:
        ended = after if following else None
        is_last_stop = ended is not None
    return Consequences(
        is_last_stop, ended is not None and quickest_dishes(ended) is None and _has_saving_action(world)
    )


def _has_saving_action(world: World) -> bool:
    gestures = [*dish_gestures(world).values(), *(fetching(world, good) for good in SOURCES)]
    return any(not gesture.refusal and quickest_dishes(gesture.world) for gesture in gestures)


def carried(world: World) -> set[str]:
    return {good for farmer in world.all(Farmer).values() for good in farmer.goods}


def wanted_for(world: World, good: str) -> Sequence[str]:
    """The uncooked recipes that one more of that good would bring nearer."""
    kitchen, stock = world.the(Kitchen), world.the(Stock).goods
    return [recipe for recipe in kitchen.recipes if recipe not in kitchen.cooked and errands([recipe], stock)[good]]
