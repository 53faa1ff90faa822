"""The declaration of In the Land of Uz."""

import re
from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

from msgspec import ValidationError, convert

from game.core.errors import BadValue, quoted
from game.core.options import HOUSE, Option, Options, Preset
from game.core.plain_text import printable
from game.core.rules import Notes, Rules, ViewData
from game.core.stage import Stage
from game.core.text import cmsg, msg
from game.core.world import World
from game.uz import wording
from game.uz.components import FARMERS, GOD, Day, Farmer, Fires, GameSettings, Kitchen, Piles, Powers, Prayers, Stock
from game.uz.digest import UzReporter
from game.uz.events import Began, Dawned, LaidFaceDown, Passed, Walked
from game.uz.facts.aims import Aim
from game.uz.facts.goods import BACKS
from game.uz.facts.land import Land
from game.uz.facts.week import DAYS
from game.uz.moves import KINDS, Pray
from game.uz.queries.progress import TURNS, turns_gone, work_done
from game.uz.systems.days import Dawn
from game.uz.systems.laying import LAYERS, Dealing, Laying
from game.uz.systems.prayer import redraw_face_down
from game.uz.view import view

LONGEST_AIM = 80


class Uz(Rules):
    name = "uz"
    title = msg("In the Land of Uz")
    seats = range(2, 6)
    moves = KINDS
    measure = msg("Week gone (God) and work done (farmers), in %")
    has_score = False
    routine_events = (Began, Dawned, LaidFaceDown, Passed, Walked)
    guesses = (Pray,)
    seat_names = (str(cmsg("default name", "God")), *wording.FARMER_NAMES)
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
        Option(
            "six_cards",
            False,
            msg("Six cards"),
            msg("God holds all six cards, and the deal only picks the recipes."),
            is_house_rule=True,
        ),
        Option(
            "prayer",
            False,
            msg("Prayer"),
            msg("God lays each disaster face down, and it does nothing if the farmers name it."),
            is_house_rule=True,
        ),
        Option(
            "even_deal",
            False,
            msg("Even deal"),
            msg("The recipes are always one quick, one middling and one slow dish."),
            is_house_rule=True,
        ),
        Option(
            "short_week",
            False,
            msg("Short week"),
            msg("Play begins on day 2, with a water, two wheat and a honey already fetched."),
            is_house_rule=True,
        ),
    )
    presets = (
        Preset(
            HOUSE,
            msg("House edition"),
            msg("A duel of nerves: God plays face down, and the farmers guess the card."),
            {"six_cards": True, "prayer": True, "even_deal": True, "short_week": True},
        ),
        Preset(
            "fair",
            msg("Fair week"),
            msg("Either side can win. The deal decides who has the edge."),
            {"rules": "balanced"},
        ),
        Preset("printed", msg("As printed"), msg("Strongly favours God, who with care almost never loses.")),
    )
    reporter = UzReporter()
    describe_event = staticmethod(wording.describe_event)
    describe_move = staticmethod(wording.describe_move)
    describe_stage = staticmethod(wording.describe_stage)
    describe_result = staticmethod(wording.describe_result)

    def start(self, world: World, seats: int, options: Options, setup: Any, revision: int) -> None:
        if setup is not None:
            raise BadValue(msg("In the Land of Uz has no stored setup"))
        world.spawn(Powers(tuple(BACKS) if options["six_cards"] else ()))  # Z27
        for _ in FARMERS:
            world.spawn(Farmer())
        house_rules = (bool(options[name]) for name in ("six_cards", "prayer", "even_deal", "short_week"))
        world.set(GameSettings(seats, options["rules"] == "balanced", revision, *house_rules))
        for component in (Land(), Day(), Kitchen(), Fires(), Piles(), Stock(), Prayers()):
            world.set(component)
        world.push(*map(Laying, LAYERS), Dealing(), Dawn())

    def view(self, world: World, seat: int | None) -> ViewData:
        return view(world, seat)

    def redraw_secrets(self, world: World, seat: int, rng: Random) -> None:
        if seat != GOD:
            redraw_face_down(world, rng)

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
