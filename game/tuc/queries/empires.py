"""What a seat holds, and what it would start with."""

from typing import NamedTuple

from game.core.world import World
from game.tuc.components import GameSettings, Planet, realm
from game.tuc.facts.chart import members
from game.tuc.systems.empires import income
from game.tuc.systems.homes import ROLLED_TECHS, home_tech


class Holdings(NamedTuple):
    planets: tuple[int, ...]
    troops: int
    top_tech: int
    income: int


def holdings(world: World, seat: int) -> Holdings:
    planets = members(realm(world, seat))
    held = [world.get(planet, Planet) for planet in planets]
    top_tech = max((planet.tech for planet in held), default=0)
    return Holdings(planets, sum(planet.troops for planet in held), top_tech, income(world, realm(world, seat)))


def starting_techs(world: World, planet: int) -> range:
    """T5: the levels that a home there may get. There are several if a die decides."""
    tech = home_tech(world.the(GameSettings), planet)
    return ROLLED_TECHS if tech is None else range(tech, tech + 1)
