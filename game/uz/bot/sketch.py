"""A position as the farmers' planner sees it: bit sets, and a list of the turns that are left.

Trades are free, so the planner does not choose them. It tracks which tokens each farmer *could* be holding, given who
has met whom, and `handovers` later works out the trades that a plan needs. That removes most of the branching.
"""

from collections.abc import Collection
from functools import cache, lru_cache
from typing import NamedTuple

from game.core.world import World
from game.uz.components import DAYS, FARMERS, GOD, Day, Farmer, Fires, Kitchen, Piles, Powers, Week
from game.uz.facts.goods import RECIPES, SOURCES, TOKENS, Goods, chain
from game.uz.facts.land import TILES, Land, beside
from game.uz.queries.progress import menus
from game.uz.systems.disasters import aims, reach_of
from game.uz.systems.farming import GHOST_STEPS, STEPS, FarmTurn

WIDTH = TOKENS * len(SOURCES)
EVERY_TOKEN = (1 << WIDTH) - 1
BITS = {good: 3 << TOKENS * index for index, good in enumerate(SOURCES)}
"""The two tokens of each good."""
LANES = {number: 1 << WIDTH * index for index, number in enumerate(FARMERS)}
"""Multiplies a set of tokens into that farmer's part of `Prospect.reach`."""
EVERY_LANE = sum(LANES.values())
Route = tuple[str, ...]


class Chore(NamedTuple):
    name: str
    """A good or a recipe."""
    prices: tuple[int, ...]
    gain: int
    """The tokens of the good, or 0 for a dish."""


class Slot(NamedTuple):
    """A turn that is still to come."""

    day: int
    farmer: int
    steps: int
    action: bool
    may_take: bool
    partners: tuple[int, ...]
    """The other living farmers, if this one is living."""
    guarded: tuple[int, ...]
    """Those from whom it takes only what it uses in the same turn."""
    closed: tuple[str, ...]
    banned: Goods
    risks: dict[str, float]
    """What it may cost to end on each tile."""

    @property
    def number(self) -> int:
        """From 1 to 24."""
        return (self.day - 1) * len(FARMERS) + self.farmer


class Outing(NamedTuple):
    """A planned turn."""

    slot: Slot
    route: Route
    stop: int
    """Where along the route the chore is done."""
    chore: Chore | None
    paid: int
    gained: int
    poured: int
    """The water token that puts out a fire."""


class Prospect(NamedTuple):
    """The state of the work, after some planned turns."""

    spots: tuple[str, ...]
    reach: int
    stock: int
    cooked: tuple[str, ...]
    fires: tuple[str, ...]
    piles: tuple[tuple[str, int], ...]


class Sketch(NamedTuple):
    land: Land
    recipes: tuple[str, ...]
    slots: list[Slot]
    start: Prospect
    holders: dict[int, int]
    """The farmer who really has each token."""


class Needs(NamedTuple):
    actions: int
    work: float
    """The actions, weighted so that the planner starts the long chains first."""
    chores: dict[str, tuple[Chore, ...]]
    """Those that are of use, by tile."""


@cache
def routes(land: Land, tile: str, steps: int) -> tuple[Route, ...]:
    onward = (routes(land, following, steps - 1) for following in beside(land, tile) if steps)
    return ((tile,), *((tile, *rest) for ways in onward for rest in ways))


def goods_of(tokens: int) -> Goods:
    return tuple(sorted(good for good, bits in BITS.items() for _ in range((tokens & bits).bit_count())))


@cache
def _chore(name: str) -> Chore:
    if name in RECIPES:
        return Chore(name, tuple(BITS[good] for good in RECIPES[name]), 0)
    price = SOURCES[name].price
    return Chore(name, (BITS[price],) if price else (), BITS[name])


_WEIGHTS = {good: 1 + 0.08 * (len(chain(good)) - 1) - 0.2 * (good == "honey") for good in SOURCES}


@lru_cache(maxsize=1 << 13)
def needs(recipes: tuple[str, ...], cooked: tuple[str, ...], stock: int) -> Needs:
    """A menu that costs one action more stays open, because it may suit the land or the weather better."""
    choices = menus(Kitchen(recipes, cooked), goods_of(stock))
    best = choices[0]
    close = [menu for menu in choices if menu.actions <= best.actions + 1]
    chores: dict[str, tuple[Chore, ...]] = dict.fromkeys(TILES, ())
    for good, bits in BITS.items():
        if bits & ~stock and any(menu.errands[good] for menu in close):
            chores[SOURCES[good].tile] += (_chore(good),)
    dishes = (_chore(dish) for dish in recipes if any(dish in menu.dishes for menu in close))
    chores["farmhouse"] = tuple(dish for dish in dishes if all(stock & price for price in dish.prices))
    work = sum(_WEIGHTS[good] * times for good, times in best.errands.items()) + 1.3 * len(best.dishes)
    return Needs(best.actions, work, chores)


def sketch(world: World, people: Collection[int] = ()) -> Sketch:
    """From a farmer's turn. `people` are the seats whose goods the others must not carry off."""
    farmers, stock, holders = world.all(Farmer), 0, {}

    def tokens(goods: Goods, holder: int = 0) -> int:
        nonlocal stock
        before = stock
        for good in goods:
            free = BITS[good] & ~stock
            stock |= free & -free
            holders[free & -free] = holder
        return stock ^ before

    reach = sum(tokens(farmer.goods, number) * LANES[number] for number, farmer in farmers.items())
    piles = tuple((tile, tokens(goods)) for tile, goods in world.the(Piles).on)
    kitchen, spots = world.the(Kitchen), tuple(farmer.at for farmer in farmers.values())
    start = Prospect(spots, reach, stock, kitchen.cooked, world.the(Fires).tiles, piles)
    return Sketch(world.the(Land), kitchen.recipes, _slots(world, people), start, holders)


def _slots(world: World, people: Collection[int]) -> list[Slot]:
    """No more disasters are assumed. The risk of one is a cost on the tiles that it could reach."""
    turn, today, week, farmers = world.pending[0], world.the(Day), world.the(Week), world.all(Farmer)
    assert isinstance(turn, FarmTurn)
    living = [number for number, farmer in farmers.items() if farmer.is_living]
    slots = []
    for number, farmer in farmers.items():
        partners = tuple(other for other in living if other != number and farmer.is_living)
        strangers = (other for other in partners if week.seat_of(other) != week.seat_of(number))
        guarded = tuple(other for other in strangers if week.seat_of(other) in people)
        steps = STEPS if farmer.is_living else GHOST_STEPS
        later = Slot(0, number, steps, farmer.is_living, True, partners, guarded, (), (), {})
        slots += [later._replace(day=day) for day in range(today.number + 1, DAYS + 1)]
        if number >= turn.farmer and number not in today.sick and farmer.state != "dead":
            slot = Slot(today.number, *later[1:7], today.closed, today.banned, _risks(world, farmer))
            if number == turn.farmer:
                slot = slot._replace(steps=turn.steps, action=turn.action, may_take=turn.may_take)
            slots.append(slot)
    return sorted(slots, key=lambda slot: slot.number)


def _risks(world: World, farmer: Farmer) -> dict[str, float]:
    land, days_left, risks = world.the(Land), DAYS - world.the(Day).number, dict[str, float]()
    for card in world.get(GOD, Powers).ready if farmer.is_living else ():
        for reach in (reach_of(land, move) for move in aims(land, card)):
            for tile in (*reach.deadly, *reach.infected):
                lost = days_left / 2 if reach.kills(Farmer(tile, farmer.state)) else min(days_left, 1) / 2
                risks[tile] = max(risks.get(tile, 0), lost)
    return risks
