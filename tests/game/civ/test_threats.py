"""What can be attacked next turn, against a search of every way in which the real rules let that turn be played."""

from random import Random

import pytest

from game.civ.components import Empire, Forces, Turn
from game.civ.moves import Bombard, Reveal
from game.civ.queries.threats import is_unguarded, reach_of, recruiters, threats_to
from game.civ.systems.bombardment import Aiming
from game.civ.systems.forces import occupant
from game.civ.systems.movement import BeginMovement, Moving
from game.civ.systems.sea import encounters, meeting
from game.core.moves import END
from tests.game.civ.positions import BEYOND, COASTAL, FAR, ISLE, NEAR, OCEAN, OCEANIC, A, B, C, D, Position

ARMIES = ("horseman", "horseman", "swordsman", "ballista", "settler", "cannon")
FLEETS = ("galley", "galley+horseman", "caravel", "caravel+settler", "caravel+knight+knight", "battleship+tank")


def random_position(rng):
    """Seat 0 is to move. Seat 1 has few pieces, so that all its turns can be tried."""
    position, regions, zones = Position(3), rng.sample(range(ISLE + 1), ISLE + 1), (NEAR, FAR, OCEAN, BEYOND)
    for seat in range(3):
        position.empire(seat, techs=rng.choice([COASTAL, OCEANIC]))
    position.empire(1, wonders=rng.choice([(), (3,), (3,)]))
    for region in regions[:2]:
        position.put(region, 1, rng.choice(ARMIES))
    position.put(
        rng.choice(zones[:2] if position.world.get(1, Empire).techs == COASTAL else zones), 1, rng.choice(FLEETS)
    )
    for region in regions[2:7]:
        seat = rng.choice([0, 0, 0, 2])
        position.town(region, seat, rng.randint(1, 2)) if rng.random() < 0.7 else position.put(region, seat, "settler")
    for seat in (0, 2):
        position.put(rng.choice(zones), seat, "galley")
    position.move()
    return position.match


def turn_of_seat_1(match, stage):
    ahead = match.clone()
    ahead.world.set(Turn(1, 0, "move", 1))
    ahead.world.pending = (stage, Aiming(0), BeginMovement(0))
    ahead._settle()
    return ahead


def attacked(world):
    """The spaces where seat 1 would fight or overrun seat 0, if its movement ended now."""
    found = {battle.space for battle in encounters(world, 1) if battle.defender == 0 and meeting(world, battle)}
    for space, forces in world.all(Forces).items():
        own = [piece for piece in forces.pieces if piece.seat == 1]
        regions = [unit.landing for fleet in own for unit in fleet.cargo if unit.is_army and unit.landing >= 0]
        regions += [space] if any(piece.is_army for piece in own) else []
        found |= {region for region in regions if occupant(world, region, 1) == 0}
    return found


def searched(match):
    aiming, start = turn_of_seat_1(match, Aiming(1)), turn_of_seat_1(match, BeginMovement(1))
    shots = [move.target for move in aiming.legal() if isinstance(move, Bombard) and aiming.to_move == 1]
    found, seen, queue = attacked(start.world), set(), [start]
    for here in queue:
        for move in here.legal() if isinstance(here.decision, Moving) and here.to_move == 1 else ():
            if move != END and not isinstance(move, Reveal):
                (there := here.clone()).play(move)
                if (key := frozenset(there.world.all(Forces).items())) not in seen:
                    seen.add(key)
                    found |= attacked(there.world)
                    queue.append(there)
    return found, {target for target in shots if occupant(match.world, target, 1) == 0}


def test_a_threat_is_exactly_what_the_rules_allow():
    ways = set()
    for seed in range(120):
        match = random_position(Random(seed))
        own = [reach for reaches in threats_to(match.world, 0).values() for reach in reaches if reach.piece.seat == 1]
        marked = {r.target for r in own if r.way != "shot"}, {r.target for r in own if r.way == "shot"}
        assert marked == searched(match), seed
        ways |= {(reach.way, reach.source >= NEAR) for reach in own}
    assert len(ways) == 6  # marches, sailing, and shots and landings both from land and from the sea


@pytest.mark.parametrize(("rounds", "threatened"), [(1, []), (2, [B])])
def test_a_rival_with_no_turn_left_threatens_nothing(rounds, threatened):
    match = Position(rounds=rounds).put(A, 0, "swordsman").town(B, 1, 1).put(D, 1, "settler").move("end")
    assert match.to_move == 1
    assert list(threats_to(match.world, 1)) == threatened
    assert bool(reach_of(match.world, 0)) == bool(threatened)


def test_a_region_is_unguarded_without_an_army_and_a_neighbour_may_still_raise_one():
    position = Position().town(B, 0, 1).town(C, 1, 2).put(A, 1, "swordsman").empire(0, gold=5).empire(1, gold=5)
    world = position.purchase().world
    assert is_unguarded(world, 0, B, threats_to(world, 0)[B])
    assert recruiters(world, 0, B) == [1]
    position.put(B, 0, "ballista").empire(1, gold=4)
    assert not is_unguarded(world, 0, B, threats_to(world, 0)[B])
    assert recruiters(world, 0, B) == []
