"""Where the AI puts a building: houses where they open the most farms, all else where it will cost the fewest."""

from functools import lru_cache
from heapq import nlargest
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from game.urbes.components import Sheet
from game.urbes.facts.buildings import CHURCH, HOUSE, SCHOOL
from game.urbes.facts.grid import EVERY_CELL, around, bits

HARVESTS = (10, 3, 12, 7)
"""About how much a farm yields in all while a town has one house, two, three and four. Later ones open few farms."""
LAYOUTS_KEPT = 12


class Layout(NamedTuple):
    """The sites of the first houses, and the dry land that they leave for the other buildings."""

    land: int
    houses: tuple[int, ...]
    reserved: int
    lasting: tuple[int, ...]
    """Sets of cells, those that stay dry the longest first."""
    passing: tuple[int, ...]
    """For schools and churches, which will be used up about when the last of these houses makes farms of them."""

    def site(self, kind: int, watered: int, fields: int, sites: int) -> int:
        if kind == HOUSE:
            for cell in self.houses if sites & self.reserved else ():
                if cell & sites:
                    return cell
            dry = self.land & ~watered
            return _house_site(dry, dry & fields, near) if dry and (near := sites & around(dry)) else sites & -sites
        free = sites & ~self.reserved or sites
        if dry := free & ~watered:
            for cells in self.passing if kind in (SCHOOL, CHURCH) else self.lasting:
                if best := dry & cells:
                    return best & -best
        return free & -free


@lru_cache(maxsize=1 << 10)
def layout_of(sheet: Sheet) -> Layout:
    """A beam search over the houses that are still to come. Built-on land counts too, as it may be cleared."""
    standing, fields, land = sheet.plots[HOUSE], sheet.fields, EVERY_CELL & ~sheet.rough
    plans: list[tuple[float, tuple[int, ...]]] = [(0, ())]
    for harvest in HARVESTS[sheet.count(HOUSE) :][: fields.bit_count()]:
        longer = []
        for worth, houses in plans:
            for cell in bits(fields & ~sum(houses)):
                watered = around(standing | sum(houses) | cell)
                farms = (watered & land).bit_count() + (watered & fields).bit_count() / 4
                longer.append((worth + harvest * farms, (*houses, cell)))
        plans = nlargest(LAYOUTS_KEPT, longer)
    houses = plans[0][1]
    lasting = tuple(~around(cells) for cells in accumulate(houses, or_, initial=standing))[::-1]
    return Layout(land, houses, sum(houses), lasting, (~lasting[0] & lasting[1], *lasting) if houses else lasting)


def best_site(sheet: Sheet, kind: int) -> int:
    return layout_of(sheet).site(kind, around(sheet.plots[HOUSE]), sheet.fields, sheet.fields)


@lru_cache(maxsize=1 << 12)
def _house_site(dry: int, dry_fields: int, sites: int) -> int:
    return max(bits(sites), key=lambda cell: (around(cell) & dry).bit_count() + (around(cell) & dry_fields).bit_count())
