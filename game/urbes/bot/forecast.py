"""The AI's model of a town's future: a build order, carried out as early as each item can be paid for.

It leaves out the dice and the other towns, which makes it some twenty times faster than playing the moves.
A test holds it against the real rules.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from msgspec import Struct

from game.core.world import Entity, World
from game.urbes.bot.siting import site_plan
from game.urbes.components import Marks, Stock, TownMap
from game.urbes.facts.buildings import FACTORY, HOUSE, KINDS, PRICES, USED_UP, effects
from game.urbes.facts.grid import BIT, around, nearest

BuildOrder = tuple[int, ...]
"""Items: a kind builds it, RAZE plus a kind razes one of that kind, and WAIT ends the year.

An item may be pinned to a cell, by adding the cell times PIN. It goes elsewhere only if it must.
"""
RAZE = len(KINDS)
WAIT = 2 * len(KINDS)
PIN = 16
_AROUND = {cell: around(cell) for cell in BIT.values()}


class TownState(Struct, frozen=True):
    """A town in its build phase."""

    town_map: TownMap
    stock: Stock
    marks: Marks

    @classmethod
    def of(cls, world: World, town: Entity) -> "TownState":
        return cls(world.get(town, TownMap), world.get(town, Stock), world.the(Marks))


class ForecastYear(NamedTuple):
    people: int
    """After feeding."""
    houses: int
    limits: tuple[int, int, int]
    """The people before feeding, the room and the food, of which `people` is the least."""
    done: list[tuple[int, int]]
    """The items carried out, each with its cell."""


def years(town: TownState, order: BuildOrder, last: int = 0) -> Iterator[ForecastYear]:
    """This year, which is 1, and all that follow. Nothing is built in the `last`.

    An item that can never be carried out is passed over.
    """
    plots, fields = list(town.town_map.plots), town.town_map.fields
    counts = [cells.bit_count() for cells in plots]
    people, food, materials = town.stock.people, town.stock.food, town.stock.materials
    fresh, rubble = town.marks.fresh, town.marks.rubble
    position, site, near_houses = 0, site_plan(town.town_map).site, around(plots[HOUSE])
    for year in count(1):
        done = []
        for pinned in order[position:] if year != last else ():
            item, cell = pinned % PIN, pinned // PIN
            if item == WAIT:
                position += 1
                done.append((WAIT, 0))
                break
            if item >= RAZE:
                if counts[item - RAZE] > (1 if item - RAZE == HOUSE else 0):
                    cell = cell & plots[item - RAZE] or nearest(plots[item - RAZE], plots[HOUSE])
                    plots[item - RAZE] ^= cell
                    counts[item - RAZE] -= 1
                    fields, rubble = fields | cell, rubble | cell
                    done.append((item, cell))
                    near_houses = around(plots[HOUSE])
            else:
                food_price, price, uses_up = PRICES[item]
                if fields and (uses_up is None or counts[uses_up] >= USED_UP):
                    if materials < price or food < food_price or not (sites := fields & ~rubble):
                        break
                    if uses_up is not None and (plots[uses_up] & ~fresh).bit_count() < USED_UP:
                        break
                    cell = cell & sites or site(item, near_houses, fields, sites)
                    food, materials = food - food_price, materials - price
                    plots[item] |= cell
                    counts[item] += 1
                    fields, fresh = fields ^ cell, fresh | cell
                    done.append((item, cell))
                    if item == HOUSE:
                        near_houses |= _AROUND[cell]
                    elif uses_up is not None:
                        gone = nearest(plots[uses_up] & ~fresh, plots[HOUSE], USED_UP)
                        plots[uses_up] ^= gone
                        counts[uses_up] -= USED_UP
                        fields, rubble = fields | gone, rubble | gone
            position += 1
        each, births, room = effects(counts)
        people = min(limits := (people, room, food))
        yield ForecastYear(people, counts[HOUSE], limits, done)
        food += (fields & near_houses).bit_count() * each - people
        materials += counts[FACTORY] * each
        people = min(people + births, room)
        fresh = rubble = 0
