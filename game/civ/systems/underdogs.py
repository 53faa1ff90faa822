"""C59, a house rule: whoever trails fights harder."""

from game.civ.components import Empire, GameSettings, Standings
from game.civ.facts.numbers import UNDERDOG_GAP
from game.civ.systems.victory import score
from game.core.world import World


def note_standings(world: World) -> None:
    """At the start of a round, so that no battle changes the odds of the next."""
    if world.the(GameSettings).underdogs:
        world.set(Standings(tuple(score(world, seat).total for seat in world.all(Empire))))


def underdog_bonus(world: World, seat: int, rival: int) -> int:
    """What the seat adds in every duel with that rival this round."""
    points = world.the(Standings).points
    return bonus_for(points[seat], points[rival]) if points else 0


def bonus_for(own_points: int, rival_points: int) -> int:
    return max(0, rival_points - own_points) // UNDERDOG_GAP
