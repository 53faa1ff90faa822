"""A move is checked against a part of the listing, which must agree with the whole."""

from random import Random

import pytest

import game
from game.civ.moves import Buy, Embark, Go, Grow, Land, Reveal
from game.core.pending import LazyDecision
from tests.game.civ.positions import NEAR, A, B, Position


@pytest.mark.parametrize("seed", range(2))
def test_the_parts_agree_with_the_whole_however_seldom_it_is_listed(seed):
    match, rng, earlier = game.new("civ", seats=3, seed=seed, options={"rounds": 22}), Random(seed), []
    quiet = match.clone()
    while match.to_move is not None:
        legal, decision = match.legal(), match.decision
        if isinstance(decision, LazyDecision):
            earlier += rng.choices(legal, k=2)
            for move in earlier[-2:] + rng.choices(earlier[-40:], k=4):
                assert (move in decision.moves_like(match.world, move)) == (move in legal)
        if rng.random() < 0.1:
            assert quiet.legal() == legal
        move = rng.choice(legal)
        match.apply(move)
        quiet.apply(move)


@pytest.mark.parametrize("space", [-1, 99, "A", None, 0.5])
def test_a_move_from_no_space_is_refused(space):
    def position():
        return Position().empire(0, gold=50).town(A, 0, 2).put(A, 0, "horseman settler")

    moving, buying = position().move(f"move {A} settler {B}"), position().purchase(f"buy settler {A}")
    marches = Go(space, "horseman", B), Land(space, "galley", "settler", A), Embark(space, "horseman", NEAR, "galley")
    for match in (moving, buying):
        for move in (*marches, Reveal(space), Buy("settler", space), Grow(space)):
            with pytest.raises(game.IllegalMove):
                match.clone().apply(move)
