"""Where the AI puts a building: houses where they open the most farms, all else where it costs the fewest."""

from functools import lru_cache

from game.urbes.facts.grid import around, bits


@lru_cache(maxsize=1 << 15)
def best_site(is_house: bool, houses: int, fields: int, sites: int) -> int:
    watered = around(houses)
    if is_house:
        # Between equals, stay close to the farms there are, which leaves the open land in one piece.
        return max(bits(sites), key=lambda c: (_farms(watered | around(c), fields & ~c), _farms(around(c), watered)))
    # Between equals, take the cell that a later house is least likely to turn into a farm.
    return min(bits(sites), key=lambda cell: (bool(cell & watered), _farms(around(cell), fields & ~watered)))


def _farms(near: int, fields: int) -> int:
    return (near & fields).bit_count()
