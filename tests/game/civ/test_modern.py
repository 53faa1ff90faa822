"""Rich seats with every kind of unit, which ordinary random play never affords."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

import game
from game.civ.bot.strategy import CivStrategy
from game.civ.components import Empire, Forces, MapGraph, Settlement
from game.civ.facts.units import FLEET
from game.civ.queries import outlook
from game.civ.queries.routes import MoveOrder, find_route
from game.civ.systems.forces import deployed, own_pieces


def positions(seed, rounds=7):
    """A game in which random moves and the AI's alternate at random."""
    match, rng = game.new("civ", seats=4, seed=seed, options={"map": "generated", "rounds": rounds}), Random(seed)
    for seat, techs in enumerate([(3, 3, 3, 0), (3, 3, 3, 0), (1, 0, 0, 0), (3, 0, 0, 0)]):
        match.world.put(seat, Empire(1500, (4, 4, 3, 2)[seat], techs, ((12,), (3,), (9,), (6,))[seat]))
    level = ("hard", "normal", "easy")[seed % 3]
    while match.to_move is not None:
        yield match, rng
        if match.to_move == game.CHANCE:
            match.roll()
        else:
            fighters = [move for move in match.legal() if getattr(move, "unit", "") == "fighter" and rng.random() < 0.3]
            move = rng.choice(fighters or match.legal())
            if rng.random() < 0.1:  # a bot would replay its turn from the start of the game, without these riches
                move = CivStrategy().plan(match.imagine(match.to_move, rng), level, rng)[0].move
            match.apply("end" if str(move) == "research" else move)


@pytest.mark.parametrize("seed", range(3))
def test_the_board_stays_lawful_and_routes_stay_legal(seed):
    phases = Counter()
    for match, rng in positions(seed):
        world, seat = match.world, match.to_move
        phases[match.decision.phase] += 1
        if match.decision.phase in ("move", "return"):
            movable = [
                (s, p) for s, p in deployed(world, seat) if match.decision.phase == "move" or p.model == "fighter"
            ]
            for space, piece in rng.sample(movable, min(1, len(movable))):
                stack = own_pieces(world, space, seat) if match.decision.phase == "move" else [piece]
                goal, trial = rng.choice(world.the(MapGraph).spaces), match.clone()
                for move in find_route(world, MoveOrder(space, tuple(stack), goal)).moves:
                    trial.apply(move)
        if match.decision.phase == "money":
            assert not any(outlook.aircraft_losses(world, other) for other in range(4))
            for space, forces in world.all(Forces).items():
                assert all(piece.room >= 0 and not piece.is_unloading for piece in forces.pieces)
                if space < world.the(MapGraph).regions:
                    owners = {piece.seat for piece in forces.pieces}
                    assert owners == {getattr(world.find(space, Settlement), "seat", forces.pieces[0].seat)}
                    assert all(piece.kind != FLEET for piece in forces.pieces)
    assert phases["return"] and phases["duel"]


def test_a_legal_move_with_one_field_changed_is_legal_or_gets_a_reason():
    for match, rng in positions(3, rounds=4):
        move = rng.choice(match.legal())
        for field in move.__struct_fields__:
            value = getattr(move, field)
            others = (
                [-1, 999, rng.randrange(59)]
                if type(value) is int
                else [not value]
                if type(value) is bool
                else ["", "x+y", "settler", "fighter", "battleship"]
            )
            for bent in (replace(move, **{field: other}) for other in others):
                assert bent in match.legal() or " " in str(match.why_not(bent))
