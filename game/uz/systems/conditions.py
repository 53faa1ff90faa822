"""Z17 and Z22: what closures, bans and fires put out of use."""

from functools import cache

from game.core.world import World
from game.uz.components import Day, Farmer, Fires
from game.uz.facts.goods import SOURCES, Goods


def is_usable(tile: str, closed: tuple[str, ...], fires: tuple[str, ...]) -> bool:
    return tile not in closed and tile not in fires and not (tile == "farmhouse" and "windmill" in fires)


@cache
def blocked(closed: tuple[str, ...], banned: Goods, fires: tuple[str, ...]) -> tuple[str, ...]:
    """The goods that cannot be got whatever the supply, and `cook` if there is no cooking."""
    goods = [good for good, (tile, _) in SOURCES.items() if good in banned or not is_usable(tile, closed, fires)]
    return tuple(sorted(goods if is_usable("farmhouse", closed, fires) else [*goods, "cook"]))


def blocked_now(world: World) -> tuple[str, ...]:
    day = world.the(Day)
    return blocked(day.closed, day.banned, world.the(Fires).tiles)


def fire_helper(world: World, number: int) -> int:
    """The first lower-numbered farmer on that farmer's tile, or 0."""
    farmers = world.all(Farmer)
    return next((other for other in range(1, number) if farmers[other].at == farmers[number].at), 0)
