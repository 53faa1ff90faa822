"""How long the game has to run."""

from game.civ.components import Empire, Finale, GameSettings, Turn
from game.civ.facts.numbers import FINALE_ROUNDS, TECHS_AN_ERA
from game.civ.queries.outlook import critical_chance
from game.civ.systems.income import income
from game.civ.systems.techs import coming_era, tech_price
from game.civ.systems.victory import is_last_round, latest_end, survivors
from game.core.world import World


def earnings(world: World, seat: int) -> float:
    """The seat's average income, once all its settlements work."""
    plain = income(world, seat, "", with_new=True)
    era = world.get(seat, Empire).era
    doubling = sum(critical_chance(kind, era) for kind, _ in plain.held)
    return max(plain.least, sum(plain.parts) + doubling * plain.sizes)


def cost_of_history(world: World, seat: int) -> int:
    """The gold for all the techs that the seat needs to end the game, or to begin its finale."""
    empire, settings = world.get(seat, Empire), world.the(GameSettings)
    last = settings.last_era - 1 if settings.finale else settings.last_era
    missing = sum(TECHS_AN_ERA - empire.techs[era - 1] for era in range(coming_era(world, seat), last + 1))
    return missing * tech_price(world, seat) + 5 * missing * (missing - 1) // 2


def rounds_left(world: World) -> float:
    """About how many more rounds there will be after this one."""
    if is_last_round(world):
        return 0
    settings, most = world.the(GameSettings), latest_end(world) - world.the(Turn).round
    if world.the(Finale).last_round:
        return most

    def needs(seat: int) -> float:
        empire = world.get(seat, Empire)
        saving = (cost_of_history(world, seat) - empire.gold) / (0.55 * earnings(world, seat) + 14)
        if settings.finale:
            return max(settings.last_era - empire.era - 1, saving, 0) + FINALE_ROUNDS
        return max(1, settings.last_era - empire.era, saving)

    return min(most, *map(needs, survivors(world)))
