"""The AI's model of a town's future: a build order, carried out as early as each item can be paid for.

It leaves out the dice and the other towns, which makes it some twenty times faster than playing the moves.
A test holds it against the real rules.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from game.core.world import Entity, World
from game.urbes.bot.siting import best_site
from game.urbes.components import Marks, Sheet, Stock
from game.urbes.facts.buildings import FACTORY, HOUSE, KINDS, PRICES, USED_UP, effects
from game.urbes.facts.grid import around, nearest

Order = tuple[int, ...]
"""Kinds to build. RAZE plus a kind razes one of that kind, and WAIT ends the year."""
RAZE = len(KINDS)
WAIT = 2 * len(KINDS)


class Town(Struct, frozen=True):
    """A town in its build phase."""

    sheet: Sheet
    stock: Stock
    marks: Marks

    @classmethod
    def of(cls, world: World, town: Entity) -> "Town":
        return cls(world.get(town, Sheet), world.get(town, Stock), world.the(Marks))


class Year(NamedTuple):
    people: int
    """After feeding."""
    houses: int
    done: list[tuple[int, int]]
    """The items carried out, each with its cell."""


def years(town: Town, order: Order) -> Iterator[Year]:
    """This year and each that follows, without end. An item that can never be carried out is passed over."""
    plots, fields = list(town.sheet.plots), town.sheet.fields
    counts = [cells.bit_count() for cells in plots]
    people, food, materials = town.stock.people, town.stock.food, town.stock.materials
    fresh, rubble = town.marks.fresh, town.marks.rubble
    position = 0
    while True:
        done = []
        for item in order[position:]:
            if item == WAIT:
                position += 1
                done.append((WAIT, 0))
                break
            if item >= RAZE:
                if counts[item - RAZE] > (item - RAZE == HOUSE):
                    cell = nearest(plots[item - RAZE], plots[HOUSE])
                    plots[item - RAZE] ^= cell
                    counts[item - RAZE] -= 1
                    fields, rubble = fields | cell, rubble | cell
                    done.append((item, cell))
            else:
                food_price, price, uses_up = PRICES[item]
                if fields and (uses_up is None or counts[uses_up] >= USED_UP):
                    if materials < price or food < food_price or not fields & ~rubble:
                        break
                    if uses_up is not None and (plots[uses_up] & ~fresh).bit_count() < USED_UP:
                        break
                    cell = best_site(item == HOUSE, plots[HOUSE], fields, fields & ~rubble)
                    food, materials = food - food_price, materials - price
                    plots[item] |= cell
                    counts[item] += 1
                    fields, fresh = fields ^ cell, fresh | cell
                    done.append((item, cell))
                    if uses_up is not None:
                        gone = nearest(plots[uses_up] & ~fresh, plots[HOUSE], USED_UP)
                        plots[uses_up] ^= gone
                        counts[uses_up] -= USED_UP
                        fields, rubble = fields | gone, rubble | gone
            position += 1
        each, births, room = effects(counts)
        people = min(people, room, food)
        yield Year(people, counts[HOUSE], done)
        food += (fields & around(plots[HOUSE])).bit_count() * each - people
        materials += counts[FACTORY] * each
        people = min(people + births, room)
        fresh = rubble = 0
