"""For the board: the moves behind a gesture, and what would come of them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.moves import Move
from game.core.world import World
from game.uz.components import DAYS, DEATHS_TO_WIN, GOD, Day, Farmer, Kitchen, Piles, Powers, Stock
from game.uz.facts.goods import RECIPES, errands
from game.uz.facts.land import Land, beside
from game.uz.moves import Cook, Give, Take, Walk
from game.uz.systems.disasters import aims, deaths, reach_of
from game.uz.systems.farming import FarmTurn
from game.uz.systems.holdings import living_on


class Gesture(NamedTuple):
    """Some moves of one farmer's turn."""

    moves: tuple[Move, ...]
    world: World
    """After them, but before any automatic step."""
    refusal: str = ""

    def then(self, *moves: Move) -> "Gesture":
        gesture = self
        for move in moves:
            if gesture.refusal:
                break
            world, turn = gesture.world.fork(), turn_of(gesture.world)
            if move not in turn.moves(world):
                return gesture._replace(refusal=turn.why_not(world, move))
            world.pending = world.pending[1:]
            turn.play(world, move)
            gesture = Gesture((*gesture.moves, move), world)
        return gesture


def turn_of(world: World) -> FarmTurn:
    turn = world.pending[0]
    assert isinstance(turn, FarmTurn)
    return turn


def doing(world: World, *moves: Move) -> Gesture:
    return Gesture((), world).then(*moves)


def walking(world: World, goal: str) -> Gesture:
    """Of two ways, it takes the one past dropped goods."""
    land, turn = world.the(Land), turn_of(world)
    start = world.get(turn.farmer, Farmer).at
    distance = land.steps(start, goal)
    if distance > max(turn.steps, 1) and turn.steps:
        return Gesture((), world, f"the {goal} is {distance} steps away, and this farmer has {turn.steps}")
    if distance != 2:
        return doing(world, *[Walk(goal)] * bool(distance))
    piles = dict(world.the(Piles).on)
    between = max((tile for tile in beside(land, start) if tile in beside(land, goal)), key=piles.__contains__)
    return doing(world, Walk(between), Walk(goal))


def trading(world: World, good: str, giver: int, taker: int) -> Gesture:
    """Between two others, the good passes through the hands of the farmer whose turn it is."""
    me = turn_of(world).farmer
    return doing(world, *[Take(good, giver)] * (giver != me), *[Give(good, taker)] * (taker != me))


def cooking(world: World, recipe: str) -> Gesture:
    """The cook takes what is missing from the farmers present: those in the farmhouse, or else those at the start."""
    me, walk = turn_of(world).farmer, walking(world, "farmhouse")
    if walk.refusal or not world.get(me, Farmer).is_living:
        return doing(world, Cook(recipe))
    farmers = walk.world.all(Farmer)

    def takes(tile: str, goods: list[str]) -> list[Take]:
        holders = {good: other for other in living_on(world, tile) for good in farmers[other].goods}
        return [Take(good, holders[good]) for good in goods if good in holders]

    missing = [good for good in RECIPES[recipe] if good not in farmers[me].goods]
    at_home = takes("farmhouse", missing)
    at_start = takes(world.get(me, Farmer).at, [good for good in missing if all(t.good != good for t in at_home)])
    return doing(world, *at_start, *walk.moves, *at_home, Cook(recipe))


def perils(world: World, number: int, tile: str) -> list[str]:
    """God's cards that could kill that farmer on that tile tomorrow."""
    land, farmer = world.the(Land), Farmer(tile, world.get(number, Farmer).state)
    ready = world.get(GOD, Powers).ready if world.the(Day).number < DAYS else ()
    return [card for card in ready if any(reach_of(land, move).kills(farmer) for move in aims(land, card))]


def is_last_life(world: World) -> bool:
    """Whether one more death would win the game for the farmers."""
    return deaths(world) == DEATHS_TO_WIN - 1


def carried(world: World) -> set[str]:
    return {good for farmer in world.all(Farmer).values() for good in farmer.goods}


def wanted_for(world: World, good: str) -> Sequence[str]:
    """The uncooked recipes that one more of that good would bring nearer."""
    kitchen, stock = world.the(Kitchen), world.the(Stock).goods
    return [recipe for recipe in kitchen.recipes if recipe not in kitchen.cooked and errands([recipe], stock)[good]]
