"""The look-ahead, on a game in which the greedy move is a trap."""

from random import Random

import pytest

from game.ai.bot import Bot
from game.ai.lookahead import look_ahead, play_out
from game.ai.strategy import Choice, Strategy
from game.core.match import Match
from game.core.moves import Die, Move
from game.core.pending import Decision, Dice
from game.core.stage import Stage
from game.core.world import Component
from game.urbes.rules import Urbes


class Door(Move, frozen=True):
    number: int


class Secret(Component, frozen=True):
    door: int
    """Behind it, a die of any face wins."""


class Choosing(Decision, frozen=True):
    def mover(self, world):
        return 0

    def moves(self, world):
        return (Door(1), Door(2), Door(3))

    def play(self, world, move):
        world.push(Throw(6 if move.number == world.the(Secret).door else {1: 1, 2: 4, 3: 1}[move.number]))


class Throw(Dice, frozen=True):
    phase = "throw"
    winning_faces: int

    def throwers(self, world):
        return (0,)

    def landed(self, world, faces):
        world.finish((0,) if faces[0] <= self.winning_faces else (1,))


class Doors(Urbes):
    moves = (Door, Die)

    def start(self, world, seats, options, setup, revision):
        world.set(Secret(0))
        world.push(Choosing())

    def view(self, world, seat):
        return {}

    def stage(self, world):
        return Stage("only")

    def redraw_secrets(self, world, seat, rng):
        world.set(Secret(rng.choice([0] * 9 + [3])))


class FirstDoor(Strategy):
    def __init__(self, doors=(1, 2, 3)):
        self.doors = doors

    def plan(self, match, level, rng):
        return [Choice(Door(self.doors[0]), "It is the nearest.")]

    def candidates(self, match, rng):
        return [[Choice(Door(door), "It might be.")] for door in self.doors]

    def prospects(self, match):
        return [float(seat in match.winners) for seat in range(2)]


def doors(secret=0):
    match = Match.new(Doors(), 2, 1, {})
    match.world.set(Secret(secret))
    return match


@pytest.mark.parametrize("secret", [0, 3])
def test_master_finds_the_better_gamble_and_cannot_see_the_secret(secret):
    def choices(level):
        return [Bot(level, seed, lambda _: FirstDoor()).choose(doors(secret)) for seed in range(20)]

    assert set(choices("hard")) == {Door(1)}
    assert choices("master").count(Door(2)) >= 17


def test_the_first_plan_stands_when_another_is_no_better():
    class Even(FirstDoor):
        def judge(self, match, seat, rng):
            return 0.5

    assert {look_ahead(Even(), doors(), Random(seed))[0].move for seed in range(10)} == {Door(1)}


def test_all_plans_meet_the_same_dice():
    for seed in range(30):
        narrow, wide = (play_out(FirstDoor(), doors(), 0, [Door(door)], seed).chance for door in (1, 2))
        assert narrow <= wide
