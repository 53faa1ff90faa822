"""How long the game has to run, and who is likely to win it."""

import math

from game.ai.search import shares
from game.civ.components import Empire, Forces, Settings, Turn
from game.civ.facts.numbers import TECHS_AN_ERA
from game.civ.facts.units import AIRCRAFT
from game.civ.queries.outlook import critical_chance
from game.civ.systems.forces import with_cargo
from game.civ.systems.income import income
from game.civ.systems.techs import coming_era, tech_price
from game.civ.systems.victory import is_last_round, score, survivors
from game.core.world import World


def earnings(world: World, seat: int) -> float:
    """The seat's average income, once all its settlements work."""
    plain = income(world, seat, "", with_new=True)
    era = world.get(seat, Empire).era
    doubling = sum(critical_chance(kind, era) for kind, _ in plain.held)
    return max(plain.least, sum(plain.parts) + doubling * plain.sizes)


def cost_of_history(world: World, seat: int) -> int:
    """The gold for all the techs that the seat needs to end the game."""
    empire, last = world.get(seat, Empire), world.the(Settings).last_era
    missing = sum(TECHS_AN_ERA - empire.techs[era - 1] for era in range(coming_era(world, seat), last + 1))
    return missing * tech_price(empire) + 5 * missing * (missing - 1) // 2


def rounds_left(world: World) -> float:
    """About how many more rounds there will be after this one."""
    if is_last_round(world):
        return 0
    settings = world.the(Settings)

    def needs(seat: int) -> float:
        empire = world.get(seat, Empire)
        saving = (cost_of_history(world, seat) - empire.gold) / (0.55 * earnings(world, seat) + 14)
        return max(1, settings.last_era - empire.era, saving)

    return min(settings.rounds - world.the(Turn).round, *map(needs, survivors(world)))


def assets(world: World, seat: int) -> tuple[float, float, float, float]:
    """A seat's points, income, gold, and the gold that its pieces are worth."""
    pieces = [piece for forces in world.all(Forces).values() for piece in forces.pieces if piece.seat == seat]
    army = sum(40 if unit.kind == AIRCRAFT else 5 * unit.era or 8 for unit in with_cargo(pieces))
    return score(world, seat).total, earnings(world, seat), world.get(seat, Empire).gold, army


def winning_chances(world: World) -> list[float]:
    """The weights were fitted to the results of games between AIs."""
    seats = range(world.the(Settings).seats)
    if world.winners is not None:
        return [1 / len(world.winners) if seat in world.winners else 0.0 for seat in seats]
    if not world.the(Turn).round:
        return [1 / len(seats)] * len(seats)
    left, alive = rounds_left(world), survivors(world)
    ahead = left / (left + 4)

    def promise(seat: int) -> float:
        points, earned, gold, army = assets(world, seat)
        return math.log(40 + points + 0.05 * gold + ahead * (3.2 * earned + 0.55 * gold + 0.65 * army))

    chances = dict(zip(alive, shares(list(map(promise, alive)), 0.012 + 0.2 * ahead), strict=True))
    return [chances.get(seat, 0.0) for seat in seats]
