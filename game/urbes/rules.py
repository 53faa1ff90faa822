"""The declaration of Urbes."""

from collections.abc import Mapping
from typing import Any

from game.core.moves import Die, End
from game.core.options import HOUSE, Option, Options, Preset
from game.core.rules import Rules, ViewData
from game.core.stage import Stage
from game.core.text import msg
from game.core.world import World
from game.urbes import wording
from game.urbes.components import Census, Fairs, GameSettings, Marks, Output, Ribbons, Stock, TownMap, Turn
from game.urbes.digest import UrbesReporter
from game.urbes.events import Produced
from game.urbes.facts.charters import DRAWN
from game.urbes.facts.fairs import FACE_UP, RIBBON
from game.urbes.facts.goal import PRINTED_TARGET
from game.urbes.moves import Build, Charter, Consume, Fair, Raze, Rough
from game.urbes.systems.fair import FairDraw
from game.urbes.systems.founding import CharterDraw, RoughDraw, found
from game.urbes.view import view


class Urbes(Rules):
    name = "urbes"
    title = msg("Urbes")
    seats = range(1, 17)
    moves = (Build, Raze, Consume, End, Die, Rough, Charter, Fair)
    measure = msg("People")
    team_size = 4
    routine_events = (Produced,)
    options = (
        Option("equal_turns", False, msg("Equal turns"), msg("Every town finishes the year before a winner is named.")),
        Option("rough", 0, msg("Rough land"), msg("Cells of lake and crag, the same on every sheet."), range(13)),
        Option(
            "target",
            PRINTED_TARGET,
            msg("People to win"),
            msg("Alive at the close of a town's own turn."),
            range(20, 501),
            step=10,
        ),
        Option("year_limit", 50, msg("Last year"), msg("After it, the largest town wins."), range(1, 201)),
        Option(
            "charters",
            False,
            msg("Charters"),
            msg("Two cards change what buildings cost or do."),
            is_house_rule=True,
        ),
        Option(
            "county_fair",
            False,
            msg("County fair"),
            msg("Yearly contests for ribbons, each worth {worth} people.", worth=RIBBON),
            is_house_rule=True,
        ),
        Option(
            "rotation",
            False,
            msg("Rotating start"),
            msg("Each year the next town goes first."),
            is_house_rule=True,
        ),
    )
    presets = (
        Preset("fair", msg("Fair race"), msg("Every town gets the same number of turns."), {"equal_turns": True}),
        Preset(
            "printed",
            msg("As printed"),
            msg("The first to {target} wins at once, which favours the first seat.", target=PRINTED_TARGET),
        ),
        Preset(
            "rough",
            msg("Rough land"),
            msg("Eight lakes and crags make each game a new puzzle."),
            {"equal_turns": True, "rough": 8},
        ),
        Preset(
            HOUSE,
            msg("House edition"),
            msg("New charters every game, and fairs at which you must outdo your rivals."),
            {"equal_turns": True, "charters": True, "county_fair": True, "rotation": True},
        ),
    )
    seat_names = (
        *("Millbrook", "Port Plenty", "Dunroamin", "Fernhollow", "Ashby", "Larkfield", "Thistledown", "Oxbow"),
        *("Copperhill", "Wrenford", "Saltmarsh", "Highgarth", "Elderglen", "Quarrington", "Beeswick", "Yarrow"),
    )
    reporter = UrbesReporter()
    describe_event = staticmethod(wording.describe_event)
    describe_move = staticmethod(wording.describe_move)
    describe_stage = staticmethod(wording.describe_stage)
    describe_result = staticmethod(wording.describe_result)

    def start(self, world: World, seats: int, options: Options, setup: Any, revision: int) -> None:
        for _ in range(seats):
            world.spawn(Stock(), Census(), Ribbons(), TownMap(), Output.of(TownMap()))
        settings = GameSettings(
            towns=seats,
            target=int(options["target"]),
            year_limit=int(options["year_limit"]),
            equal_turns=bool(options["equal_turns"]),
            rough=int(options["rough"]),
            revision=revision,
            has_charters=bool(options["charters"]),
            has_fair=bool(options["county_fair"]),
            rotates=bool(options["rotation"]),
        )
        world.set(settings)
        world.set(Marks())
        world.set(Fairs())
        found(world, 0)
        if settings.has_fair:
            world.push(*[FairDraw()] * FACE_UP)
        if settings.has_charters:
            world.push(*[CharterDraw()] * DRAWN)
        world.push(*[RoughDraw()] * settings.rough)

    def view(self, world: World, seat: int | None) -> ViewData:
        return view(world)

    def stage(self, world: World) -> Stage:
        year = world.the(Turn).year
        return Stage("year", year) if year else Stage("founding")

    def standing(self, world: World) -> Mapping[int, float]:
        return {town: census.people for town, census in world.all(Census).items()}
