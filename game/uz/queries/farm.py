"""The state of each tile and of each good."""

from typing import Literal, NamedTuple

from game.core.text import Text
from game.core.world import World
from game.uz.components import Day, Farmer, Fires, Piles
from game.uz.facts.goods import SOURCES
from game.uz.systems.conditions import blocked, blocked_now, is_usable
from game.uz.systems.holdings import in_supply
from game.uz.systems.refusals import out_of_use


class TileStatus(NamedTuple):
    weather: str
    """Today's card, if it has closed the tile or banned one of its goods."""
    is_closed: bool
    is_burning: bool
    is_usable: bool
    refusal: Text
    """Why it is not usable, as a clause."""


class TokenCount(NamedTuple):
    in_supply: int
    carried: int
    dropped: int


def tile_status(world: World, tile: str) -> TileStatus:
    day, fires = world.the(Day), world.the(Fires).tiles
    is_closed = tile in day.closed
    weather = day.card if is_closed or any(SOURCES[good].tile == tile for good in day.banned) else ""
    return TileStatus(weather, is_closed, tile in fires, is_usable(tile, day.closed, fires), out_of_use(world, tile))


def token_count(world: World, good: str) -> TokenCount:
    held = sum(farmer.goods.count(good) for farmer in world.all(Farmer).values())
    return TokenCount(in_supply(world, good), held, sum(goods.count(good) for _, goods in world.the(Piles).on))


def obstacle(world: World, name: str) -> Literal["card", "fire", ""]:
    """What withholds a good, or `cook`, whatever the supply."""
    day = world.the(Day)
    if name in blocked(day.closed, day.banned, ()):
        return "card"
    return "fire" if name in blocked_now(world) else ""
