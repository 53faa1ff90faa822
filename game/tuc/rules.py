"""The declaration of Total Universal Conquest."""

from collections.abc import Mapping
from typing import Any

from game.core.moves import Die, End
from game.core.options import Option, Options, Preset
from game.core.rules import Rules, ViewData
from game.core.stage import Stage
from game.core.text import msg
from game.core.world import World
from game.tuc import wording
from game.tuc.components import NATIVES, Characters, GameSettings, Planet, Realms, Round
from game.tuc.facts.chart import NATIVE_TECH
from game.tuc.moves import Again, Attack, Home, Place, Relocate, Research, Travel
from game.tuc.systems.homes import begin_home_pick
from game.tuc.view import view


class TucRules(Rules):
    name = "tuc"
    title = "Total Universal Conquest"
    seats = range(2, 5)
    moves = (Home, Place, Research, Attack, Again, Travel, Relocate, End, Die)
    measure = "Planets"
    options = (
        Option("rounds", 100, "Last round", "After it, the most planets win.", range(1, 1001), step=5),
        Option(
            "start_tech",
            2,
            "Home tech",
            "Ships need 4. A roll gives 0 to 5.",
            range(11),
            ("roll",),
            captions={"roll": msg("Roll")},
        ),
        Option("start_troops", 0, "Home troops", "The printed game starts with none.", range(21)),
        Option("native_toll", True, "Native toll", "Your first two wins against natives cost a loss die."),
    )
    presets = (
        Preset(
            "Quick start",
            "25 rounds, with ships and 3 troops from the first turn.",
            {"rounds": 25, "start_tech": 5, "start_troops": 3},
        ),
        Preset("Short game", "25 rounds as printed: you must research before you can fly.", {"rounds": 25}),
        Preset("Full conquest", "Fight until one empire is left, for up to 100 rounds."),
    )
    describe_event = staticmethod(wording.describe_event)
    describe_move = staticmethod(wording.describe_move)
    describe_stage = staticmethod(wording.describe_stage)
    describe_result = staticmethod(wording.describe_result)

    def start(self, world: World, seats: int, options: Options, setup: Any, revision: int) -> None:
        if setup is not None:
            raise ValueError("this game has a fixed chart and takes no setup")
        for tech in NATIVE_TECH:
            world.spawn(Planet(NATIVES, tech, 0))
        start_tech = None if options["start_tech"] == "roll" else int(options["start_tech"])
        troops, toll = int(options["start_troops"]), bool(options["native_toll"])
        world.set(GameSettings(revision, seats, int(options["rounds"]), start_tech, troops, toll))
        world.set(Realms((0,) * seats))
        world.set(Characters((None,) * seats))
        world.set(Round())
        begin_home_pick(world, 0)

    def view(self, world: World, seat: int | None) -> ViewData:
        return view(world)

    def stage(self, world: World) -> Stage:
        number = world.the(Round).number
        return Stage("round", number, world.the(GameSettings).rounds) if number else Stage("homes")

    def standing(self, world: World) -> Mapping[int, float]:
        return {seat: planets.bit_count() for seat, planets in enumerate(world.the(Realms).planets)}
