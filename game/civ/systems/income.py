"""C43 to C45: the Money step."""

from collections import Counter
from typing import ClassVar

from msgspec.structs import replace

from game.civ.components import Empire, GameSettings, Income, IncomeReport, Marker, Settlement, Turn
from game.civ.events import Earned
from game.civ.facts.markers import RESOURCES
from game.civ.facts.numbers import MONOPOLY
from game.civ.systems.techs import coming_era
from game.core.pending import Dice
from game.core.world import World

BANDS = (range(2, 4), range(4, 6), range(6, 9), range(9, 11), range(11, 13))
CRITICAL = {
    1: ("wine", "horses", "iron", "gems", "spices"),
    2: ("wine", "gems", "spices", "iron", "horses"),
    3: ("oil", "gems", "coal", "iron", "horses"),
    4: ("coal", "vibranium", "oil", "oil", "iron"),
}
"""By era, for each of BANDS."""


def critical_resource(era: int, roll: int) -> str:
    return next(resource for band, resource in zip(BANDS, CRITICAL[era], strict=True) if roll in band)


def least_income(world: World, era: int) -> int:
    """C45 and C61."""
    settings = world.the(GameSettings)
    return settings.min_income * era if settings.rising_floor else settings.min_income


def income(world: World, seat: int, critical: str, *, with_new: bool = False) -> Income:
    """What the seat earns if that resource is critical. `with_new` looks ahead to the next round."""
    markers, sizes, held = world.all(Marker), 0, Counter[str]()
    for region, town in world.all(Settlement).items():
        if town.seat == seat and (with_new or not town.new):
            kind = markers[region].kind if region in markers else "plain"
            sizes += town.size + 1 if kind == "fertile" else town.size
            if kind in RESOURCES:
                held[kind] += 1
    monopolies = sum(MONOPOLY.get(copies, 0) for copies in held.values())
    empire = world.get(seat, Empire)
    techs, least = empire.tech_count, least_income(world, coming_era(world, seat) if with_new else empire.era)
    return Income(seat, critical, sizes, critical in held, techs, tuple(sorted(held.items())), monopolies, least)


def credit(world: World, seat: int, gold: int) -> None:
    empire = world.get(seat, Empire)
    world.put(seat, replace(empire, gold=empire.gold + gold))


class MoneyRoll(Dice, frozen=True):
    phase: ClassVar[str] = "money"
    order: tuple[int, ...]

    def throwers(self, world: World) -> tuple[int, ...]:
        return self.order[0], self.order[0]

    def landed(self, world: World, faces: tuple[int, ...]) -> None:
        roll = sum(faces)
        incomes = [income(world, seat, critical_resource(world.get(seat, Empire).era, roll)) for seat in self.order]
        for earned in incomes:
            credit(world, earned.seat, earned.total)
            world.emit(Earned(earned.seat, earned))
        world.set(IncomeReport(world.the(Turn).round, roll, tuple(incomes)))
