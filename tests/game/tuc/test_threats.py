"""What can be attacked next turn, against the turns that the real rules allow."""

import pytest

import game
from game.lab.playout import steps
from game.tuc.components import Planet, Round, Turn, realm
from game.tuc.facts.chart import IDS, NUMBER, members
from game.tuc.moves import Attack, Place, Research
from game.tuc.queries.threats import reach_from, threats_to
from game.tuc.systems.turn import Placing, begin_turn


def attacks_of(match, seat):
    """The most troops for each source and target, with the new troops on each planet in turn."""
    found = {}
    for planet in members(realm(match.world, seat)):
        ahead = match.clone()
        begin_turn(ahead.world, seat)
        ahead._settle()
        while isinstance(ahead.decision, Placing):
            ahead.apply(Place(IDS[planet]))
        for move in ahead.legal() if ahead.to_move == seat else ():
            if isinstance(move, Attack):
                front = NUMBER[move.source], NUMBER[move.target]
                found[front] = max(move.troops, found.get(front, 0))
        if research := next((move for move in ahead.legal() if isinstance(move, Research)), None):
            ahead.apply(research)
            while ahead.decision and ahead.decision.phase == "research":
                ahead.apply("die 6")
            assert ahead.to_move != seat or not any(isinstance(move, Attack) for move in ahead.legal())
    return found


@pytest.mark.parametrize("preset", ["quick", "house"])
def test_a_threat_is_exactly_what_the_rules_allow(preset):
    match, checked = game.new("tuc", 3, 1, game.presets("tuc")[preset] | {"rounds": 12}), 0
    for _ in steps(match, ["normal"] * 3):
        world = match.world
        if match.to_move == 1 and 0 < world.the(Round).number < 12 and match.ply % 3 == 0:
            allowed = {front: troops for rival in (0, 2) for front, troops in attacks_of(match, rival).items()}
            marked = {(t.source, t.target): t.troops for threats in threats_to(world, 1).values() for t in threats}
            assert marked == {f: troops for f, troops in allowed.items() if world.get(f[1], Planet).owner == 1}
            for source in members(realm(world, 0)):
                assert reach_from(world, source) == sorted(target for base, target in allowed if base == source)
            checked += len(marked)
        elif match.to_move == 1 == world.the(Turn).seat and world.the(Round).number == 12:
            assert {t.rival for threats in threats_to(world, 1).values() for t in threats} <= {2}
    assert checked > 5
