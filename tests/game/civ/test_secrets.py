"""C5: two games that differ only in a secret look the same to a seat that does not know it."""

from collections import Counter
from random import Random

import pytest

import game
from game.civ.components import Battle, Marker
from game.civ.systems.secrets import unseen_markers
from game.core.events import ONLOOKER
from game.core.players import LEVELS
from game.session.player_view import witnessed
from tests.game.civ.positions import (
    A,
    B,
    Position,
    legal,
    play,
)


def known(match, viewer):
    rules, imagined = match.config.rules, match.imagine(viewer, Random(1))
    seen = witnessed(match.records(), viewer)
    log = [rules.describe_event(event, imagined.wording_context()) for event in seen]
    return match.view(viewer), seen, log, imagined.view(None), game.catalog.find("civ").strategy.prospects(imagined)


def with_resource(kind):
    """Seat 0 has found it, and seat 1 is to move."""
    match = play(game.new("civ", seats=2, seed=3), "first 0")
    while match.decision.phase == "site":
        match.apply(match.legal()[0])
    play(match, "draw plain, draw plain")
    return play(match, f"{next(m for m in legal(match) if 'settler' in m)}, end, draw {kind}, keep")


def with_pick(unit):
    position = Position().put(A, 0, "horseman ballista").put(B, 1, "horseman swordsman ballista")
    return position.move(f"move {A} horseman {B}, move {A} ballista {B}, end, pick {unit}.busy")


TWINS = pytest.mark.parametrize(
    ("make", "secrets"), [(with_resource, ("wine", "vibranium")), (with_pick, ("horseman", "ballista"))]
)


@TWINS
def test_only_the_seat_that_knows_can_tell_the_games_apart(make, secrets):
    one, other = map(make, secrets)
    assert one.view(0) != other.view(0)
    assert one.view(None) != other.view(None)
    assert known(one, 1) == known(other, 1)
    assert known(one, ONLOOKER) == known(other, ONLOOKER)


@TWINS
@pytest.mark.parametrize("level", LEVELS)
def test_the_ai_plays_its_whole_turn_alike(make, secrets, level):
    def turn(match):
        bot, choices = game.bot(level, seed=2), []
        while match.to_move == 1:
            choices.append(bot.think(match))
            match.apply(choices[-1].move)
        return choices

    one, other = (turn(make(secret)) for secret in secrets)
    assert one == other != []


def test_a_secret_survives_saving_and_loading(tmp_path):
    for kind in ("wine", "oil"):
        with_resource(kind).save(tmp_path / kind)
    assert known(game.load(tmp_path / "wine"), 1) == known(game.load(tmp_path / "oil"), 1)


def test_imagined_secrets_vary_and_keep_the_count_of_markers():
    match, kinds = with_resource("wine"), Counter()
    for seed in range(200):
        world = match.imagine(1, Random(seed)).world
        assert unseen_markers(world, 1) == unseen_markers(match.world, 1)
        kinds.update(marker.kind for marker in world.all(Marker).values() if marker.known_to)
    assert len(kinds) == 8
    picks = {with_pick("horseman").imagine(1, Random(seed)).world.the(Battle).pick.piece.model for seed in range(9)}
    assert picks == {"horseman", "ballista"}
