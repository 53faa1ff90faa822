"""Where the AI puts a building: houses where they open the most farms, all else where it will cost the fewest."""

from functools import lru_cache
from heapq import nlargest
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from game.urbes.bot.weights import HARVESTS, SITE_PLANS_KEPT
from game.urbes.components import TownMap
from game.urbes.facts.buildings import CHURCH, FACTORY, HOUSE, SCHOOL
from game.urbes.facts.grid import EVERY_CELL, around, bits


class SitePlan(NamedTuple):
    """The sites of the first houses, and the idle land that they leave for the other buildings."""

    land: int
    houses: tuple[int, ...]
    reserved: int
    lasting: tuple[int, ...]
    """Sets of cells, those that stay idle the longest first."""
    passing: tuple[int, ...]
    """For schools and churches, which will be used up about when the last of these houses makes farms of them."""
    has_smoke: bool

    def site(self, kind: int, near_houses: int, fields: int, sites: int) -> int:
        """`fields` are those on which something can grow, so none that lies in smoke."""
        if kind == HOUSE:
            for cell in self.houses if sites & self.reserved else ():
                if cell & sites:
                    return cell
            idle = self.land & ~near_houses
            return _house_site(idle, idle & fields, near) if idle and (near := sites & around(idle)) else sites & -sites
        free = sites & ~self.reserved or sites
        if self.has_smoke:
            if kind == FACTORY:
                return _least_smoke(fields & near_houses, fields & ~self.lasting[0], free)
            if barren := free & ~fields:
                return barren & -barren
        if idle := free & ~near_houses:
            for cells in self.passing if kind in (SCHOOL, CHURCH) else self.lasting:
                if best := idle & cells:
                    return best & -best
        return free & -free


@lru_cache(maxsize=1 << 10)
def site_plan(town_map: TownMap) -> SitePlan:
    """A beam search over the houses that are still to come. Built-on land counts too, as it may be cleared."""
    standing, fields, land = town_map.plots[HOUSE], town_map.fields, EVERY_CELL & ~town_map.rough
    plans: list[tuple[float, tuple[int, ...]]] = [(0, ())]
    for harvest in HARVESTS[town_map.count(HOUSE) :][: fields.bit_count()]:
        longer = []
        for worth, houses in plans:
            for cell in bits(fields & ~sum(houses)):
                near_houses = around(standing | sum(houses) | cell)
                farms = (near_houses & land).bit_count() + (near_houses & fields).bit_count() / 4
                longer.append((worth + harvest * farms, (*houses, cell)))
        plans = nlargest(SITE_PLANS_KEPT, longer)
    houses = plans[0][1]
    lasting = tuple(~around(cells) for cells in accumulate(houses, or_, initial=standing))[::-1]
    passing = (~lasting[0] & lasting[1], *lasting) if houses else lasting
    return SitePlan(land, houses, sum(houses), lasting, passing, town_map.chart.has_smoke)


def best_site(town_map: TownMap, kind: int) -> int:
    fields = town_map.fields
    return site_plan(town_map).site(kind, around(town_map.plots[HOUSE]), fields & ~town_map.smoke, fields)


@lru_cache(maxsize=1 << 12)
def _least_smoke(farms: int, planned_farms: int, sites: int) -> int:
    return min(
        bits(sites), key=lambda cell: ((around(cell) & farms).bit_count(), (around(cell) & planned_farms).bit_count())
    )


@lru_cache(maxsize=1 << 12)
def _house_site(idle: int, idle_fields: int, sites: int) -> int:
    return max(
        bits(sites), key=lambda cell: (around(cell) & idle).bit_count() + (around(cell) & idle_fields).bit_count()
    )
