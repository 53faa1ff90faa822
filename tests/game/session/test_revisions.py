"""Rules can grow, and old saves and lessons keep theirs."""

import json

import msgspec
import pytest

import game
from game import catalog
from game.ai.entry import Game
from game.core.moves import END, End
from game.core.options import Option
from game.core.pending import Decision
from game.core.world import Component
from game.session.exercises import Lesson
from game.urbes.rules import Urbes

# What a save without options meant in the first release. A new option joins this with what the game did before it.
RELEASED = {
    "urbes": {
        "equal_turns": False,
        "rough": 0,
        "target": 200,
        "year_limit": 50,
        "charters": False,
        "county_fair": False,
        "rotation": False,
    },
    "uz": {"rules": "printed", "six_cards": False, "prayer": False, "even_deal": False, "short_week": False},
    "tuc": {"rounds": 100, "start_tech": 2, "start_troops": 0, "native_toll": True}
    | dict.fromkeys(("envoys", "heartland", "levy", "relics"), False),
    "civ": {"map": "world", "rounds": 40, "last_era": 4, "min_income": 10}
    | dict.fromkeys(("underdogs", "shared_knowledge", "rising_floor", "finale"), False),
    "exnovo": {
        "size": "pick",
        "age": "pick",
        "founding": "roll",
        "correction_dice": 0,
        "open_ended": False,
        "fixed_events": "",
        "extra_events": 0,
        "start_seat": 0,
    },
}


class Settings(Component, frozen=True):
    turns: int
    revision: int


class Waiting(Decision, frozen=True):
    def mover(self, world):
        return 0

    def moves(self, world):
        return (END,)

    def play(self, world, move):
        if not world.pending:
            world.finish((0,) if world.the(Settings).revision == 1 else (1,))


class Grown(Urbes):
    """Once it had one turn, which the first seat won. Now it has an option for more, and the second seat wins."""

    name, revision, moves = "grown", 2, (End,)
    options = (Option("turns", 3, "Turns", "How many.", range(1, 9), if_absent=1),)

    def start(self, world, seats, options, setup, revision):
        world.set(Settings(options["turns"], revision))
        world.push(*[Waiting()] * options["turns"])


@pytest.fixture
def grown(monkeypatch):
    monkeypatch.setattr(catalog, "GAMES", (Game(Grown(), None),))


def test_an_old_save_keeps_its_rules_and_a_new_game_gets_the_new(grown, tmp_path):
    old = {"format": 1, "game": "grown", "revision": 1, "seats": 2, "options": {}, "seed": 1, "moves": ["end"]}
    (tmp_path / "old").write_text(json.dumps(old))
    assert game.load(tmp_path / "old").winners == (0,)
    new = game.new("grown")
    for _ in range(3):
        new.apply("end")
    assert new.winners == (1,)


def test_an_old_lesson_keeps_its_rules(grown):
    written = {"name": "old", "title": "Old", "seats": ["human", "easy"], "opening": ["end"], "steps": []}
    assert msgspec.convert(written, Lesson).begin("grown").winners == (0,)


@pytest.mark.parametrize("name", game.names())
def test_a_save_without_options_means_what_it_did_when_released(name, tmp_path):
    game.new(name, seed=1).save(path := tmp_path / "save")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"options": {}}))
    assert game.load(path).config.options == RELEASED[name]
