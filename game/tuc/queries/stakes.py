"""What a voyage puts at stake, besides the troops that it may lose."""

from game.core.world import World
from game.tuc.components import NATIVES, Characters, Planet, Realms
from game.tuc.facts.chart import TRAVEL_TECH, reach
from game.tuc.queries.turn import is_last_round


def wins_the_war(world: World, seat: int, target: int) -> bool:
    """T24: whether the target is the last planet of the seat's last rival."""
    realms = world.the(Realms).planets
    return sum(realms) - realms[seat] == 1 << target


def strands(world: World, seat: int, target: int) -> bool:
    """Whether a force that arrives there cannot leave in a later turn, while there still is one."""
    is_last_turn = is_last_round(world) or wins_the_war(world, seat, target)
    return world.get(target, Planet).tech < TRAVEL_TECH and not is_last_turn


def leaves_empty(world: World, source: int, troops: int, character: bool) -> bool:
    """Whether nobody stays on the source once that force has gone."""
    character_stays = source in world.the(Characters).places and not character
    return not character_stays and troops >= world.get(source, Planet).troops


def is_exposed(world: World, source: int, target: int) -> bool:
    """Whether a rival reaches the source. The target is no threat, since a force goes there only once it is its own."""
    seat = world.get(source, Planet).owner
    return any(
        held.owner not in (seat, NATIVES) and planet != target and reach(planet, held.tech) >> source & 1
        for planet, held in world.all(Planet).items()
    )
