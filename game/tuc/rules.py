"""The declaration of Total Universal Conquest."""

from collections.abc import Mapping
from typing import Any

from game.core.errors import BadValue
from game.core.moves import Die, End
from game.core.options import Option, Options, Preset
from game.core.rules import Rules, ViewData
from game.core.stage import Stage
from game.core.text import msg
from game.core.world import World
from game.tuc import wording
from game.tuc.components import NATIVES, Characters, GameSettings, Planet, Realms, Round
from game.tuc.events import Declared
from game.tuc.facts.chart import NATIVE_TECH, TOP_TECH, TRAVEL_TECH
from game.tuc.facts.names import troop_count
from game.tuc.moves import Again, Attack, Home, Place, Relocate, Research, Travel
from game.tuc.systems.homes import ROLLED_TECHS, begin_home_pick
from game.tuc.view import view

_SHORT_ROUNDS, _FULL_ROUNDS, _QUICK_TROOPS = 25, 100, 3


class TucRules(Rules):
    name = "tuc"
    title = msg("Total Universal Conquest")
    seats = range(2, 5)
    moves = (Home, Place, Research, Attack, Again, Travel, Relocate, End, Die)
    measure = msg("Planets")
    battle_events = (Declared,)
    options = (
        Option(
            "rounds", _FULL_ROUNDS, msg("Last round"), msg("After it, the most planets win."), range(1, 1001), step=5
        ),
        Option(
            "start_tech",
            2,
            msg("Home tech"),
            msg(
                "Ships need {tech}. A roll gives {least} to {most}.",
                tech=TRAVEL_TECH,
                least=ROLLED_TECHS[0],
                most=ROLLED_TECHS[-1],
            ),
            range(TOP_TECH + 1),
            ("roll",),
            captions={"roll": msg("Roll")},
        ),
        Option("start_troops", 0, msg("Home troops"), msg("The printed game starts with none."), range(21)),
        Option("native_toll", True, msg("Native toll"), msg("Your first two wins against natives cost a loss die.")),
    )
    presets = (
        Preset(
            "quick",
            msg("Quick start"),
            msg(
                "{rounds} rounds, with ships and {troops} from the first turn.",
                rounds=_SHORT_ROUNDS,
                troops=troop_count(_QUICK_TROOPS),
            ),
            {"rounds": _SHORT_ROUNDS, "start_tech": 5, "start_troops": _QUICK_TROOPS},
        ),
        Preset(
            "short",
            msg("Short game"),
            msg("{rounds} rounds as printed: you must research before you can fly.", rounds=_SHORT_ROUNDS),
            {"rounds": _SHORT_ROUNDS},
        ),
        Preset(
            "printed",
            msg("Full conquest"),
            msg("Fight until one empire is left, for up to {rounds} rounds.", rounds=_FULL_ROUNDS),
        ),
    )
    describe_event = staticmethod(wording.describe_event)
    describe_move = staticmethod(wording.describe_move)
    describe_stage = staticmethod(wording.describe_stage)
    describe_result = staticmethod(wording.describe_result)

    def start(self, world: World, seats: int, options: Options, setup: Any, revision: int) -> None:
        if setup is not None:
            raise BadValue(msg("this game has a fixed chart and takes no setup"))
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
