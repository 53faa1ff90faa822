"""Who is likely to win: what each seat has, weighed by how much of the game is left to use it."""

import math
from collections import Counter

from game.ai.chances import Features, fitted_chances
from game.civ.bot.horizon import earnings, rounds_left
from game.civ.components import Empire, Forces, GameSettings, MapGraph, Settlement, Turn
from game.civ.facts.units import AIRCRAFT, SETTLER
from game.civ.systems.forces import with_cargo
from game.civ.systems.victory import score, survivors
from game.core.world import World


def winning_chances(world: World) -> list[float]:
    seats = world.the(GameSettings).seats
    if world.winners is not None:
        return [1 / len(world.winners) if seat in world.winners else 0.0 for seat in range(seats)]
    return fitted_chances("civ", features(world), seats)


def features(world: World) -> Features:
    if not world.the(Turn).round:
        return {}
    left, towns, land = rounds_left(world), world.all(Settlement), world.the(MapGraph).land
    ahead, alive = left / (left + 4), survivors(world)
    arms, settlers = Counter[int](), Counter[int]()
    for unit in with_cargo([piece for forces in world.all(Forces).values() for piece in forces.pieces]):
        if unit.kind == SETTLER:
            settlers[unit.seat] += 1
        else:
            arms[unit.seat] += 40 if unit.kind == AIRCRAFT else 5 * unit.era

    def row(seat: int) -> list[float]:
        empire, points, income = world.get(seat, Empire), score(world, seat).total, earnings(world, seat)
        own = [region for region, town in towns.items() if town.seat == seat]
        room = len({near for region in own for near in land[region]} - towns.keys())
        means = 3.2 * income + 0.55 * empire.gold + 0.65 * (arms[seat] + 8 * settlers[seat])
        promise = math.log(40 + points + 0.05 * empire.gold + ahead * means) / (0.012 + 0.2 * ahead)
        holdings = [
            math.log(10 + points),
            math.log(8 + income),
            math.log(1 + empire.gold / (30 + income)),
            math.log(25 + arms[seat]),
            math.log(1 + min(settlers[seat], 4) / (2 + len(own))),
            math.log(1 + len(own)),
            math.log(2 + room),
            empire.tech_count / 3,
        ]
        early, middle = ahead**2, 2 * ahead * (1 - ahead)
        in_a_crowd = promise if len(alive) > 2 else 0.0
        usual = [promise, in_a_crowd, *(weight * held for weight in (early, middle) for held in holdings)]
        lead = [promise, *(ahead * held for held in holdings[:2]), ahead * holdings[3], ahead * holdings[5]]
        return [*usual, *(value if world.the(GameSettings).underdogs else 0 for value in lead)]

    return {seat: row(seat) for seat in alive}
