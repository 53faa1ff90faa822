"""What a set of planets brings its owner: new troops, and a count at the end."""

from game.core.world import World
from game.tuc.components import GameSettings, Realms, Relics
from game.tuc.facts.house import FORGE_TROOPS, LEVY, Relic, count, heartland


def basic_income(planets: int) -> int:
    """T9: the new troops for so many planets."""
    return planets // 2 or 1


def income(world: World, own: int) -> int:
    """T9, with H3's levy and H4's Forge."""
    levy = LEVY if world.the(GameSettings).levy else 0
    return basic_income(own.bit_count()) + levy + (FORGE_TROOPS if world.the(Relics).holds(own, Relic.FORGE) else 0)


def counted(world: World, own: int) -> int:
    """T25: all of them count. H2: or only the heartland."""
    return heartland(own, world.the(Relics).throne) if world.the(GameSettings).heartland else own


def score(world: World, own: int) -> int:
    return count(counted(world, own), world.the(Relics).throne)


def scores(world: World) -> list[int]:
    return [score(world, own) for own in world.the(Realms).planets]
