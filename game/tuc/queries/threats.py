"""What each seat could attack in its next turn. It is asked of the rules, on a fork in which that turn has come."""

from typing import NamedTuple

from game.core.world import World
from game.tuc.components import NATIVES, Planet, Realms, Round, Turn, realm
from game.tuc.facts.chart import members
from game.tuc.moves import Attack
from game.tuc.queries.empires import holdings
from game.tuc.queries.turn import is_last_round
from game.tuc.systems.planets import add_troops
from game.tuc.systems.turn import Acting


class Threat(NamedTuple):
    rival: int
    source: int
    target: int
    troops: int
    """On the source, if all the rival's new troops go there."""


def moves_again(world: World, seat: int) -> bool:
    """Whether it has a turn after the one in play."""
    has_had_turn = bool(world.the(Round).die) and seat <= world.the(Turn).seat
    return world.winners is None and bool(realm(world, seat)) and not (is_last_round(world) and has_had_turn)


def possible_attacks(world: World, seat: int) -> list[Threat]:
    """Any of its planets may get the new troops, so an empty one can attack too."""
    if not moves_again(world, seat):
        return []
    ahead, held = world.fork(), holdings(world, seat)
    ahead.set(Turn(seat))
    for planet in held.planets:
        add_troops(ahead, planet, held.income)
    routes = Acting(seat).moves(ahead).of(Attack).values()
    return [Threat(seat, route.source, target, route.troops) for route in routes for target in members(route.targets)]


def reach_from(world: World, planet: int) -> list[int]:
    """The planets that its owner could attack from it."""
    owner = world.get(planet, Planet).owner
    return [] if owner == NATIVES else [t.target for t in possible_attacks(world, owner) if t.source == planet]


def threats_to(world: World, seat: int) -> dict[int, list[Threat]]:
    """By the seat's planet, the largest force first."""
    own, found = realm(world, seat), dict[int, list[Threat]]()
    rivals = (rival for rival in range(len(world.the(Realms).planets)) if rival != seat)
    for threat in sorted((t for rival in rivals for t in possible_attacks(world, rival)), key=lambda t: -t.troops):
        if own >> threat.target & 1:
            found.setdefault(threat.target, []).append(threat)
    return found
