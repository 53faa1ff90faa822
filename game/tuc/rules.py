"""The declaration of Total Universal Conquest."""

from collections.abc import Mapping
from typing import Any

from game.core.errors import BadValue
from game.core.moves import Die, End
from game.core.options import HOUSE, Option, Options, Preset
from game.core.rules import Rules, ViewData
from game.core.stage import Stage
from game.core.text import msg
from game.core.world import World
from game.tuc import wording
from game.tuc.components import NATIVES, Characters, GameSettings, Planet, Realms, Relics, Round
from game.tuc.digest import TucReporter
from game.tuc.events import Declared
from game.tuc.facts.chart import NATIVE_TECH, TOP_TECH, TRAVEL_TECH
from game.tuc.facts.house import LEVY
from game.tuc.facts.names import troop_count
from game.tuc.moves import Again, Attack, Home, Place, Relocate, Research, Travel
from game.tuc.systems.empires import scores
from game.tuc.systems.homes import ROLLED_TECHS, begin_home_pick
from game.tuc.systems.relics import begin_relics
from game.tuc.view import view

_SHORT_ROUNDS, _FULL_ROUNDS, _QUICK_TROOPS = 25, 100, 3
_HOUSE_ROUNDS = 10
_HOUSE_RULES = tuple(
    Option(name, False, label, explanation, is_house_rule=True)
    for name, label, explanation in (
        ("envoys", msg("Envoys"), msg("Research wins over the natives next door who have less tech.")),
        ("heartland", msg("Heartland"), msg("Only your largest linked group of planets counts at the end.")),
        ("levy", msg("Levy"), msg("Everyone gets {troops} more each turn.", troops=troop_count(LEVY))),
        ("relics", msg("Relics"), msg("Three planets hold a prize: a Throne, a Forge and a Library.")),
    )
)
_QUICK = {"rounds": _SHORT_ROUNDS, "start_tech": 5, "start_troops": _QUICK_TROOPS}


class TucRules(Rules):
    name = "tuc"
    title = msg("Total Universal Conquest")
    seats = range(2, 5)
    moves = (Home, Place, Research, Attack, Again, Travel, Relocate, End, Die)
    measure = msg("Score in planets")
    battle_events = (Declared,)
    options = (
        Option(
            "rounds", _FULL_ROUNDS, msg("Last round"), msg("After it, the best empire wins."), range(1, 1001), step=5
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
        *_HOUSE_RULES,
    )
    presets = (
        Preset(
            HOUSE,
            msg("House edition"),
            msg("Our rules: a land rush, and then a war of fronts. {rounds} rounds.", rounds=_HOUSE_ROUNDS),
            {**_QUICK, "rounds": _HOUSE_ROUNDS, **{rule.name: True for rule in _HOUSE_RULES}},
        ),
        Preset(
            "quick",
            msg("Quick start"),
            msg(
                "A race for tech: {rounds} rounds, with ships and {troops} from the start.",
                rounds=_SHORT_ROUNDS,
                troops=troop_count(_QUICK_TROOPS),
            ),
            _QUICK,
        ),
        Preset(
            "short",
            msg("Short game"),
            msg("The printed short game of {rounds} rounds. You must research to fly.", rounds=_SHORT_ROUNDS),
            {"rounds": _SHORT_ROUNDS},
        ),
        Preset(
            "printed",
            msg("As printed"),
            msg(
                "The designer's full game, until one empire is left. We stop it at round {rounds}.", rounds=_FULL_ROUNDS
            ),
        ),
    )
    reporter = TucReporter()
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
        house_rules = {rule.name: bool(options[rule.name]) for rule in _HOUSE_RULES}
        world.set(GameSettings(revision, seats, int(options["rounds"]), start_tech, troops, toll, **house_rules))
        world.set(Realms((0,) * seats))
        world.set(Characters((None,) * seats))
        world.set(Round())
        world.set(Relics())
        if options["relics"]:
            begin_relics(world)
        else:
            begin_home_pick(world, 0)

    def view(self, world: World, seat: int | None) -> ViewData:
        return view(world)

    def stage(self, world: World) -> Stage:
        number = world.the(Round).number
        return Stage("round", number, world.the(GameSettings).rounds) if number else Stage("homes")

    def standing(self, world: World) -> Mapping[int, float]:
        return dict(enumerate(scores(world)))
