"""The declaration of In the Land of Uz."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from msgspec import ValidationError, convert

from game.core.errors import BadValue, quoted
from game.core.options import Option, Options, Preset
from game.core.plain_text import printable
from game.core.rules import Notes, Rules, ViewData
from game.core.stage import Stage
from game.core.text import msg
from game.core.world import World
from game.uz import wording
from game.uz.components import FARMERS, GOD, Day, Farmer, Fires, GameSettings, Kitchen, Piles, Powers, Stock
from game.uz.events import Began, Dawned, Passed, Walked
from game.uz.facts.aims import Aim
from game.uz.facts.deals import HAND_SIZE
from game.uz.facts.land import Land
from game.uz.facts.week import DAYS
from game.uz.moves import KINDS
from game.uz.queries.progress import TURNS, turns_gone, work_done
from game.uz.systems.days import Dawn
from game.uz.systems.laying import LAYERS, Dealing, Laying
from game.uz.view import view

LONGEST_AIM = 80


class Uz(Rules):
    name = "uz"
    title = msg("In the Land of Uz")
    seats = range(2, 6)
    moves = KINDS
    measure = msg("Week gone (God) and work done (farmers), in %")
    has_score = False
    routine_events = (Began, Dawned, Passed, Walked)
    seat_names = ("God", *wording.FARMER_NAMES)
    sides: ClassVar = {"god": msg("As God"), "farmers": msg("As the farmers")}
    options = (
        Option(
            "rules",
            "printed",
            msg("Rule set"),
            msg("Balanced gives the farmers a head start and a quiet first day, and God one use of each card."),
            words=("printed", "balanced"),
            captions={"printed": msg("Printed"), "balanced": msg("Balanced")},
        ),
    )
    presets = (
        Preset(
            "fair",
            msg("Fair week"),
            msg("Either side can win. The deal decides who has the edge."),
            {"rules": "balanced"},
        ),
        Preset("printed", msg("As printed"), msg("Strongly favours God, who with care almost never loses.")),
    )
    describe_event = staticmethod(wording.describe_event)
    describe_move = staticmethod(wording.describe_move)
    describe_stage = staticmethod(wording.describe_stage)
    describe_result = staticmethod(wording.describe_result)

    def start(self, world: World, seats: int, options: Options, setup: Any, revision: int) -> None:
        if setup is not None:
            raise BadValue(msg("In the Land of Uz has no stored setup"))
        world.spawn(Powers())
        for _ in FARMERS:
            world.spawn(Farmer())
        world.set(GameSettings(seats, options["rules"] == "balanced", revision))
        for component in (Land(), Day(), Kitchen(), Fires(), Piles(), Stock()):
            world.set(component)
        world.push(*map(Laying, LAYERS), *[Dealing()] * HAND_SIZE, Dawn())

    def view(self, world: World, seat: int | None) -> ViewData:
        return view(world)

    def check_notes(self, notes: Notes) -> None:
        for key, note in notes.items():
            if re.fullmatch(r"aim:\d:\d", key):
                _check_aim(key, note)

    def side(self, seat: int) -> int:
        return min(seat, 1)

    def stage(self, world: World) -> Stage:
        day = world.the(Day).number
        return Stage("day", day, DAYS) if day else Stage("setup")

    def standing(self, world: World) -> Mapping[int, float]:
        team = dict.fromkeys(world.the(GameSettings).team, 100 * work_done(world))
        return {GOD: 100 * turns_gone(world) / TURNS, **team}


def _check_aim(key: str, note: object) -> None:
    if isinstance(note, dict):
        if not _is_aim(note):
            raise BadValue(msg("annotation {key} is not an aim that a farmer can have", key=quoted(key)))
    elif not (isinstance(note, str) and len(note) <= LONGEST_AIM and note == printable(note)):
        raise BadValue(
            msg("annotation {key} must be one line of at most {most} characters", key=quoted(key), most=LONGEST_AIM)
        )


def _is_aim(note: object) -> bool:
    try:
        return convert(note, Aim).is_valid
    except ValidationError:
        return False
