"""The declaration of In the Land of Uz."""

import re
from collections.abc import Mapping
from typing import Any

from game.core.errors import quoted
from game.core.options import Option, Options, Preset
from game.core.rules import Notes, Rules, ViewData
from game.core.stage import Stage
from game.core.text import msg
from game.core.words import printable
from game.core.world import World
from game.uz import wording
from game.uz.components import DAYS, FARMERS, GOD, Day, Farmer, Fires, Kitchen, Piles, Powers, Stock, Week
from game.uz.facts.land import Land
from game.uz.moves import KINDS
from game.uz.queries.progress import TURNS, turns_gone, work_done
from game.uz.systems.days import Dawn
from game.uz.systems.laying import HAND, LAYERS, Dealing, Laying
from game.uz.view import view

LONGEST_AIM = 80


class Uz(Rules):
    name = "uz"
    title = "In the Land of Uz"
    seats = range(2, 6)
    moves = KINDS
    measure = "Week gone (God) and work done (farmers), in %"
    has_score = False
    seat_names = ("God", *wording.FARMER_NAMES)
    options = (
        Option(
            "rules",
            "printed",
            "Rule set",
            "Balanced gives the farmers a head start and a quiet first day, and God one use of each card.",
            words=("printed", "balanced"),
            captions={"printed": msg("Printed"), "balanced": msg("Balanced")},
        ),
    )
    presets = (
        Preset("Fair week", "Either side can win. The deal decides who has the edge.", {"rules": "balanced"}),
        Preset("As printed", "Strongly favours God, who with care almost never loses."),
    )
    describe_event = staticmethod(wording.describe_event)
    describe_move = staticmethod(wording.describe_move)
    describe_stage = staticmethod(wording.describe_stage)
    describe_result = staticmethod(wording.describe_result)

    def start(self, world: World, seats: int, options: Options, setup: Any, revision: int) -> None:
        if setup is not None:
            raise ValueError("In the Land of Uz has no stored setup")
        world.spawn(Powers())
        for _ in FARMERS:
            world.spawn(Farmer())
        world.set(Week(seats, options["rules"] == "balanced"))
        for component in (Land(), Day(), Kitchen(), Fires(), Piles(), Stock()):
            world.set(component)
        world.push(*map(Laying, LAYERS), *[Dealing()] * HAND, Dawn())

    def view(self, world: World, seat: int | None) -> ViewData:
        return view(world)

    def check_notes(self, notes: Notes) -> None:
        for key, aim in notes.items():
            is_text = isinstance(aim, str) and len(aim) <= LONGEST_AIM and aim == printable(aim)
            if re.fullmatch(r"aim:\d:\d", key) and not is_text:
                raise ValueError(f"annotation {quoted(key)} must be one line of at most {LONGEST_AIM} characters")

    def side(self, seat: int) -> int:
        return min(seat, 1)

    def stage(self, world: World) -> Stage:
        day = world.the(Day).number
        return Stage("day", day, DAYS) if day else Stage("setup")

    def standing(self, world: World) -> Mapping[int, float]:
        team = dict.fromkeys(world.the(Week).team, 100 * work_done(world))
        return {GOD: 100 * turns_gone(world) / TURNS, **team}
