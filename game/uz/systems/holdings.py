"""How goods change hands: with the supply, between farmers, and by way of the ground."""

from game.core.world import World
from game.uz.components import FARMERS, Farmer, Piles, Stock
from game.uz.events import PickedUp
from game.uz.facts.goods import TOKENS, Goods, changed


def in_supply(world: World, good: str) -> int:
    """Z19."""
    return TOKENS - world.the(Stock).goods.count(good)


def living_on(world: World, tile: str) -> list[int]:
    farmers = world.all(Farmer)
    return [number for number in FARMERS if farmers[number].at == tile and farmers[number].is_living]


def carry(world: World, number: int, gained: Goods = (), lost: Goods = ()) -> None:
    farmer = world.get(number, Farmer)
    world.put(number, Farmer(farmer.at, farmer.state, changed(farmer.goods, gained, lost)))


def exchange(world: World, number: int, gained: Goods = (), paid: Goods = ()) -> None:
    """Z19: tokens come from the supply, and go back to it at once."""
    carry(world, number, gained, paid)
    world.set(Stock(changed(world.the(Stock).goods, gained, paid)))


def drop(world: World, tile: str, goods: Goods) -> None:
    """Z14."""
    if goods:
        piles = dict(world.the(Piles).on)
        piles[tile] = changed(piles.get(tile, ()), goods)
        world.set(Piles(tuple(sorted(piles.items()))))


def pick_up(world: World) -> None:
    """Z15: each pile goes whole to the lowest-numbered living farmer on its tile."""
    for tile, goods in world.the(Piles).on:
        if finders := living_on(world, tile):
            carry(world, finders[0], goods)
            world.set(Piles(tuple(pile for pile in world.the(Piles).on if pile[0] != tile)))
            world.emit(PickedUp(finders[0], tile, goods))
