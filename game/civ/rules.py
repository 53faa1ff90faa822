"""The declaration of Civilization: Rob's Rules."""

from collections.abc import Mapping
from random import Random
from typing import Any

from game.civ import moves as mv
from game.civ import wording
from game.civ.components import Bag, Empire, IncomeReport, MapGraph, Settings, Supply, Turn
from game.civ.facts.markers import COUNTS
from game.civ.facts.units import ERAS
from game.civ.maps import make_setup, read_atlas
from game.civ.systems.secrets import redraw_secrets
from game.civ.systems.setup import FirstDraw
from game.civ.systems.victory import score
from game.civ.view import view
from game.core.moves import Die, End
from game.core.options import Option, Options, Preset
from game.core.rules import Rules, ViewData
from game.core.stage import Stage
from game.core.text import msg
from game.core.world import World


class Civilization(Rules):
    name = "civ"
    title = "Civilization: Rob's Rules"
    seats = range(2, 7)
    moves = (
        *(mv.Site, mv.Bombard, mv.Go, mv.Embark, mv.Land, mv.Attack, mv.Pass, mv.Strike, mv.Pick),
        *(mv.Reveal, mv.Keep, mv.Enlist, mv.Buy, mv.Launch, mv.Found, mv.Grow, mv.Upgrade, mv.Research, mv.Wonder),
        *(End, Die, mv.Draw, mv.First),
    )
    measure = "Score"
    options = (
        Option(
            "map",
            "world",
            "Map",
            "The Earth, or a new world made for this many seats.",
            words=("world", "generated"),
            captions={"world": msg("World"), "generated": msg("Generated")},
        ),
        Option("rounds", 40, "Last round", "The game is scored after it, if it has not ended.", range(1, 101)),
        Option(
            "last_era",
            4,
            "Last era",
            "The game ends once somebody has 3 techs of this era.",
            range(1, 5),
            captions=dict(ERAS.items()),
        ),
        Option("min_income", 10, "Minimum income", "Everybody earns at least this much gold a round.", range(21)),
    )
    presets = (
        Preset("Full history", "From two Settlers to Tanks, on the map of the Earth."),
        Preset(
            "Short game",
            "A new world, two eras and at most twelve rounds.",
            {"map": "generated", "last_era": 2, "rounds": 12},
        ),
        Preset("New world", "All four eras on a map that nobody has seen.", {"map": "generated"}),
        Preset("As printed", "No minimum income, so the first rounds are lean.", {"min_income": 0}),
    )
    describe_event = staticmethod(wording.describe_event)
    describe_move = staticmethod(wording.describe_move)
    describe_stage = staticmethod(wording.describe_stage)
    describe_result = staticmethod(wording.describe_result)

    def make_setup(self, seats: int, options: Options, seed: int) -> Any:
        return make_setup(str(options["map"]), seats, seed)

    def start(self, world: World, seats: int, options: Options, setup: Any, revision: int) -> None:
        atlas = read_atlas(setup)
        if len(atlas.sites) < seats:
            raise ValueError(f"the map has {len(atlas.sites)} start sites for {seats} seats")
        if atlas.regions > sum(COUNTS.values()):
            raise ValueError(f"the map has {atlas.regions} regions, which is more than there are markers")
        for _ in range(seats):
            world.spawn(Empire())
        settings = Settings(seats, int(options["rounds"]), int(options["last_era"]), int(options["min_income"]))
        for component in (settings, MapGraph.of(atlas), Turn(), Bag(), Supply(), IncomeReport()):
            world.set(component)
        world.push(FirstDraw())

    def view(self, world: World, seat: int | None) -> ViewData:
        return view(world, seat)

    def redraw_secrets(self, world: World, seat: int, rng: Random) -> None:
        redraw_secrets(world, seat, rng)

    def stage(self, world: World) -> Stage:
        number = world.the(Turn).round
        return Stage("round", number) if number else Stage("setup")

    def standing(self, world: World) -> Mapping[int, float]:
        return {seat: score(world, seat).total for seat in world.all(Empire)}
