"""The AI's model of a town's future: a build order, carried out as early as each item can be paid for.

It leaves out the dice and the other towns, which makes it many times faster than playing the moves.
A test holds it against the real rules.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct

from game.core.world import Entity, World
from game.urbes.bot.siting import site_plan
from game.urbes.components import Marks, Stock, TownMap
from game.urbes.facts.buildings import FACTORY, HOUSE, KINDS, Chart
from game.urbes.facts.fairs import entry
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


class YearStart(Struct, frozen=True, gc=False):
    """The same, laid out for speed."""

    plots: list[int]
    counts: list[int]
    fields: int
    near_houses: int
    people: int
    room: int
    food: int
    materials: int
    fresh: int = 0
    rubble: int = 0


class ForecastYear(Struct, frozen=True, gc=False):
    people: int
    """After feeding."""
    farms: int
    food: int
    done: list[int]
    """The items carried out, each pinned to its cell."""
    taken: int
    """How many items of the order it has dealt with, counting those that it passed over."""
    after: YearStart

    def entry(self, contest: str) -> int:
        return entry(contest, self.after.counts, self.farms, self.food)


class Forecast:
    def __init__(self, town: TownState) -> None:
        town_map, stock, marks = town.town_map, town.stock, town.marks
        self._chart, self._decoded, self._site = town_map.chart, _decoded(town_map.chart), site_plan(town_map).site
        sheet = list(town_map.plots), town_map.counts, town_map.fields, around(town_map.plots[HOUSE])
        room = self._chart.effects(town_map.counts)[-1]
        self.start = YearStart(*sheet, stock.people, room, stock.food, stock.materials, marks.fresh, marks.rubble)

    def years(self, order: BuildOrder) -> Iterator[ForecastYear]:
        """This year and all that follow."""
        start = self.start
        while True:
            year = self.year(start, order)
            yield year
            start, order = year.after, order[year.taken :]

    def year(self, start: YearStart, items: Sequence[int]) -> ForecastYear:
        """An item that can never be carried out is passed over. The search spends nearly all its time here."""
        plots, counts, near_houses = start.plots[:], start.counts[:], start.near_houses
        food, materials, rubble, sites = start.food, start.materials, start.rubble, start.fields & ~start.rubble
        chart, decoded, done, passed_over = self._chart, self._decoded, [], 0
        for pinned in items:
            item, cell, food_price, price, used_up, lesser = decoded[pinned]
            if price:
                if not (sites or rubble) or (used_up and counts[lesser] < used_up):
                    passed_over += 1
                    continue
                if materials < price or food < food_price or not sites:
                    break
                if used_up and (older := plots[lesser] & start.plots[lesser] & ~start.fresh).bit_count() < used_up:
                    break
                if cell & sites:
                    done.append(pinned)
                else:
                    cell = self._site(item, near_houses, (sites | rubble) & ~chart.smoke(plots[FACTORY]), sites)
                    done.append(item + PIN * cell)
                food -= food_price
                materials -= price
                plots[item] += cell
                counts[item] += 1
                sites -= cell
                if item == HOUSE:
                    near_houses |= _AROUND[cell]
                elif used_up:
                    gone = nearest(older, near_houses, used_up)
                    plots[lesser] -= gone
                    counts[lesser] -= used_up
                    rubble += gone
            elif item == WAIT:
                done.append(WAIT)
                break
            elif counts[kind := item - RAZE] > (1 if kind == HOUSE else 0):
                cell = cell & plots[kind] or nearest(plots[kind], near_houses)
                plots[kind] -= cell
                counts[kind] -= 1
                rubble += cell
                done.append(item + PIN * cell)
                if kind == HOUSE:
                    near_houses = around(plots[HOUSE])
            else:
                passed_over += 1
        fields = sites | rubble
        each, made, births, room = chart.effects(counts)
        people = min(start.people, room, food)
        food -= people
        farms = (fields & near_houses & ~chart.smoke(plots[FACTORY])).bit_count()
        grown = min(people + births, room)
        after = YearStart(plots, counts, fields, near_houses, grown, room, food + farms * each, materials + made)
        return ForecastYear(people, farms, food, done, len(done) + passed_over, after)


@cache
def _decoded(chart: Chart) -> dict[int, tuple[int, ...]]:
    """For each item, pinned or not: the bare item, its cell, food and materials, and how many of what it uses up."""
    costs = [(food, materials, used_up, uses_up or 0) for food, materials, uses_up, used_up in chart.prices]
    costs += [(0, 0, 0, 0)] * (WAIT + 1 - RAZE)
    return {item + PIN * cell: (item, cell, *cost) for item, cost in enumerate(costs) for cell in (0, *BIT.values())}
