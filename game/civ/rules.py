"""The declaration of Civilization: Rob's Rules."""

from collections.abc import Mapping
from random import Random
from typing import Any

from game.civ import moves as mv
from game.civ.components import Bag, Empire, Finale, GameSettings, IncomeReport, MapGraph, Standings, Supply, Turn
from game.civ.digest import CivReporter
from game.civ.events import BattleBegan, RoundBegan
from game.civ.facts.markers import COUNTS
from game.civ.facts.names import ERAS
from game.civ.facts.numbers import FINALE_ROUNDS, TECHS_AN_ERA, UNDERDOG_GAP
from game.civ.maps import make_setup, read_atlas
from game.civ.systems.secrets import redraw_secrets
from game.civ.systems.setup import FirstDraw
from game.civ.systems.victory import score
from game.civ.view import view
from game.civ.wording import advice, log, result
from game.core.errors import BadValue
from game.core.moves import Die, End
from game.core.options import HOUSE, Option, Options, Preset
from game.core.rules import Rules, ViewData
from game.core.stage import Stage
from game.core.text import msg
from game.core.world import World


class Civilization(Rules):
    name = "civ"
    title = msg("Civilization: Rob's Rules")
    seats = range(2, 7)
    moves = (
        *(mv.Site, mv.Bombard, mv.Go, mv.Embark, mv.Land, mv.Attack, mv.Pass, mv.Strike, mv.Pick),
        *(mv.Reveal, mv.Keep, mv.Enlist, mv.Buy, mv.Launch, mv.Found, mv.Grow, mv.Upgrade, mv.Research, mv.Wonder),
        *(End, Die, mv.Draw, mv.First),
    )
    draws_who_starts = True
    measure = msg("Score")
    battle_events = (BattleBegan,)
    routine_events = (RoundBegan,)
    options = (
        Option(
            "map",
            "world",
            msg("Map"),
            msg("The Earth, or a new world made for this many seats."),
            words=("world", "generated"),
            captions={"world": msg("World"), "generated": msg("Generated")},
        ),
        Option(
            "rounds",
            40,
            msg("Last round"),
            msg("The game is scored after it, if it has not ended."),
            range(1, 101),
            step=5,
        ),
        Option(
            "last_era",
            4,
            msg("Last era"),
            msg("The game ends once somebody has {techs} techs of this era.", techs=TECHS_AN_ERA),
            range(1, 5),
            captions={era: names.name for era, names in ERAS.items()},
        ),
        Option(
            "min_income", 10, msg("Minimum income"), msg("Everybody earns at least this much gold a round."), range(21)
        ),
        Option(
            "underdogs",
            False,
            msg("Underdogs"),
            msg(
                "In every duel you add 1 for each {gap} points by which you trailed that rival when the round began.",
                gap=UNDERDOG_GAP,
            ),
            is_house_rule=True,
        ),
        Option(
            "shared_knowledge",
            False,
            msg("Knowledge spreads"),
            msg("A tech costs you half while a rival has more techs than you."),
            is_house_rule=True,
        ),
        Option(
            "rising_floor",
            False,
            msg("Rising floor"),
            msg("The minimum income is multiplied by the number of your era."),
            is_house_rule=True,
        ),
        Option(
            "finale",
            False,
            msg("Finale"),
            msg(
                "The last era lasts {rounds} rounds from when the first seat enters it, and no tech ends the game.",
                rounds=FINALE_ROUNDS,
            ),
            is_house_rule=True,
        ),
    )
    presets = (
        Preset("full", msg("Full history"), msg("From two Settlers to Tanks, on the map of the Earth.")),
        Preset(
            HOUSE,
            msg("House edition"),
            msg("Our rules keep everybody in the race, up to a Modern war."),
            {"underdogs": True, "shared_knowledge": True, "rising_floor": True, "finale": True},
        ),
        Preset(
            "short",
            msg("Short game"),
            msg("A new world, two eras and at most twelve rounds."),
            {"map": "generated", "last_era": 2, "rounds": 12},
        ),
        Preset(
            "new-world", msg("New world"), msg("All four eras on a map that nobody has seen."), {"map": "generated"}
        ),
        Preset(
            "printed", msg("As printed"), msg("No minimum income, so the first rounds are lean."), {"min_income": 0}
        ),
    )
    reporter = CivReporter()
    describe_event = staticmethod(log.describe_event)
    describe_move = staticmethod(advice.describe_move)
    describe_stage = staticmethod(result.describe_stage)
    describe_result = staticmethod(result.describe_result)

    def make_setup(self, seats: int, options: Options, seed: int) -> Any:
        return make_setup(str(options["map"]), seats, seed)

    def start(self, world: World, seats: int, options: Options, setup: Any, revision: int) -> None:
        atlas = read_atlas(setup)
        if len(atlas.sites) < seats:
            raise BadValue(
                msg("the map has {sites} start sites for {seats} seats", sites=len(atlas.sites), seats=seats)
            )
        if atlas.regions > sum(COUNTS.values()):
            raise BadValue(
                msg("the map has {regions} regions, which is more than there are markers", regions=atlas.regions)
            )
        for _ in range(seats):
            world.spawn(Empire())
        settings = GameSettings(
            seats=seats,
            rounds=int(options["rounds"]),
            last_era=int(options["last_era"]),
            min_income=int(options["min_income"]),
            revision=revision,
            finale=bool(options["finale"]),
            shared_knowledge=bool(options["shared_knowledge"]),
            rising_floor=bool(options["rising_floor"]),
            underdogs=bool(options["underdogs"]),
        )
        for component in (settings, MapGraph.of(atlas), Turn(), Bag(), Supply(), IncomeReport(), Finale(), Standings()):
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
