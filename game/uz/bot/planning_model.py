"""A position as the farmers' planner sees it: sets of tokens, and a list of the turns that are left.

Trades are free, so the planner does not choose them. It tracks which tokens each farmer *could* be holding, given who
has met whom, and `trades` later works out the trades that a plan needs. That removes most of the branching.
"""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from game.core.world import World
from game.uz.bot.token_sets import BITS, LANES
from game.uz.components import FARMERS, GOD, Day, Farmer, Fires, GameSettings, Kitchen, Piles, Powers
from game.uz.facts.goods import Goods
from game.uz.facts.land import Land, beside
from game.uz.facts.week import DAYS, GHOST_STEPS, STEPS
from game.uz.systems.disasters import disasters_of, effect_of
from game.uz.systems.farm_turn import FarmTurn

Route = tuple[str, ...]


class TurnSlot(NamedTuple):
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


class WorkState(NamedTuple):
    """The state of the work, after some planned turns."""

    spots: tuple[str, ...]
    reach: int
    stock: int
    cooked: tuple[str, ...]
    fires: tuple[str, ...]
    piles: tuple[tuple[str, int], ...]


class PlanningModel(NamedTuple):
    land: Land
    recipes: tuple[str, ...]
    slots: list[TurnSlot]
    start: WorkState
    holders: dict[int, int]
    """The farmer who really has each token."""


@cache
def routes(land: Land, tile: str, steps: int) -> tuple[Route, ...]:
    onward = (routes(land, following, steps - 1) for following in beside(land, tile) if steps)
    return ((tile,), *((tile, *rest) for ways in onward for rest in ways))


def model_of(world: World, people: Collection[int] = ()) -> PlanningModel:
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
    start = WorkState(spots, reach, stock, kitchen.cooked, world.the(Fires).tiles, piles)
    return PlanningModel(world.the(Land), kitchen.recipes, _slots(world, people), start, holders)


def _slots(world: World, people: Collection[int]) -> list[TurnSlot]:
    """No more disasters are assumed. The risk of one is a cost on the tiles that it could reach."""
    turn, today, settings, farmers = world.pending[0], world.the(Day), world.the(GameSettings), world.all(Farmer)
    assert isinstance(turn, FarmTurn)
    living = [number for number, farmer in farmers.items() if farmer.is_living]
    slots = []
    for number, farmer in farmers.items():
        partners = tuple(other for other in living if other != number and farmer.is_living)
        strangers = (other for other in partners if settings.seat_of(other) != settings.seat_of(number))
        guarded = tuple(other for other in strangers if settings.seat_of(other) in people)
        steps = STEPS if farmer.is_living else GHOST_STEPS
        later = TurnSlot(0, number, steps, farmer.is_living, True, partners, guarded, (), (), {})
        slots += [TurnSlot(day, *later[1:]) for day in range(today.number + 1, DAYS + 1)]
        if number >= turn.farmer and number not in today.sick and farmer.state != "dead":
            risks = _risks(world, farmer)
            slot = TurnSlot(
                today.number, number, steps, later.action, True, partners, guarded, today.closed, today.banned, risks
            )
            if number == turn.farmer:
                slot = slot._replace(steps=turn.steps, action=turn.action, may_take=turn.may_take)
            slots.append(slot)
    return sorted(slots, key=lambda slot: slot.number)


def _risks(world: World, farmer: Farmer) -> dict[str, float]:
    land, days_left, risks = world.the(Land), DAYS - world.the(Day).number, dict[str, float]()
    for card in world.get(GOD, Powers).ready if farmer.is_living else ():
        for effect in (effect_of(land, move) for move in disasters_of(land, card)):
            for tile in (*effect.deadly, *effect.infected):
                lost = days_left / 2 if effect.kills(Farmer(tile, farmer.state)) else min(days_left, 1) / 2
                risks[tile] = max(risks.get(tile, 0), lost)
    return risks
