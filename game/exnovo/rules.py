"""The declaration of Ex Novo."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from game.core.errors import BadValue, quoted
from game.core.options import Option, Options, Preset, Value
from game.core.rules import Notes, Rules, ViewData
from game.core.stage import Stage
from game.core.text import Text, msg, nmsg
from game.core.world import World
from game.exnovo import wording
from game.exnovo.components import (
    DEVELOPMENT,
    DISCUSSION,
    FOUNDING,
    Chronicle,
    Deeds,
    District,
    Land,
    Plan,
    Pools,
    Serials,
    SpareDice,
    Turn,
    Usable,
)
from game.exnovo.facts.scale import (
    AGES,
    LARGEST,
    MOST_ADDITIONS,
    MOST_EVENTS,
    MOST_MOVES,
    MOST_TERRAIN,
    POWER_TOKENS,
    SIZES,
    population,
)
from game.exnovo.moves import MOVES
from game.exnovo.story.notes import check_notes
from game.exnovo.systems.development import AFTER_FOUNDING, events_planned
from game.exnovo.systems.earlier_city import inherit
from game.exnovo.systems.founding import FoundingTurn, scaling
from game.exnovo.systems.land import DrawingLines
from game.exnovo.view import view

_WAYS = ("pick", "roll")
_WAY_NAMES: Mapping[Value, Text] = {"pick": msg("Pick"), "roll": msg("Roll")}
CITY = -1
"""The key of the whole city in `standing`."""


class ExNovo(Rules):
    name = "exnovo"
    title = "Ex Novo"
    seats = range(1, 5)
    moves = MOVES
    most_moves = MOST_MOVES
    competitive = False
    measure = "People"
    options = (
        Option(
            "size",
            "pick",
            "Size",
            "How large the city will be in the end.",
            range(1, 7),
            _WAYS,
            captions={**_WAY_NAMES, **{number: size.name.capitalize() for number, size in SIZES.items()}},
        ),
        Option(
            "age",
            "pick",
            "Age",
            "How long a history it gets.",
            range(1, 7),
            _WAYS,
            captions={
                **_WAY_NAMES,
                **{number: nmsg("{n} event", "{n} events", age.events) for number, age in AGES.items()},
            },
        ),
        Option(
            "founding",
            "roll",
            "Founding",
            "Roll it, pick each entry, or lay a city out.",
            words=("roll", "pick", "layout"),
            captions={**_WAY_NAMES, "layout": msg("Layout")},
        ),
        Option("correction_dice", 0, "Correction dice", "Each lets a seat replace one die that it rolled.", range(11)),
        Option("open_ended", False, "Open ended", "Play events until you are content. Size and age stay on Pick."),
        Option("fixed_events", "", "Fixed events", "1:111,4:654 gives event 1 the roll 111, and event 4 the roll 654."),
        Option("extra_events", 0, "Events after the end", "More history for the finished city.", range(101)),
        Option(
            "start_seat",
            0,
            "Who begins",
            "This seat opens every phase.",
            range(4),
            captions={0: msg("First"), 1: msg("Second"), 2: msg("Third"), 3: msg("Fourth")},
        ),
    )
    presets = (
        Preset("A town", "A few districts and ten events.", {"size": 2, "age": 3}),
        Preset("As printed", "Agree on size and age at the table."),
        Preset("Quick village", "A small place with four events.", {"size": 1, "age": 1}),
        Preset("Old capital", "A large city with twenty events.", {"size": 5, "age": 5}),
        Preset("Surprise", "The dice choose size and age.", {"size": "roll", "age": "roll"}),
        Preset(
            "For my campaign", "Pick the founding, and correct five dice.", {"founding": "pick", "correction_dice": 5}
        ),
    )
    describe_event = staticmethod(wording.describe_event)
    describe_move = staticmethod(wording.describe_move)
    describe_stage = staticmethod(wording.describe_stage)
    describe_result = staticmethod(wording.describe_result)

    def start(self, world: World, seats: int, options: Options, setup: Any, revision: int) -> None:
        plan = _plan(seats, options)
        for component in (plan, Land(), Usable(), Serials(), Deeds(), Chronicle(), Turn(plan.start_seat, DISCUSSION)):
            world.set(component)
        world.set(Pools(LARGEST.citizens, POWER_TOKENS))
        world.set(SpareDice((int(options["correction_dice"]),) * seats))
        if setup is not None:
            if plan.founding != "layout":
                raise ValueError("an earlier city needs the option founding to be 'layout'")
            inherit(world, setup)
        scale = [] if plan.open_ended else [scaling(world, table, options[table]) for table in ("size", "age")]
        world.push(*scale, *[DrawingLines()] * (setup is None), FoundingTurn(), *AFTER_FOUNDING)

    def view(self, world: World, seat: int | None) -> ViewData:
        return view(world)

    def check_length(self, moves: Sequence[object]) -> None:
        """A city may be laid out without end, and each move takes longer for all that has been added."""
        super().check_length(moves)
        beginnings = [str(move).lower().split(maxsplit=2)[:2] for move in moves]
        if sum(words[:1] == ["add"] for words in beginnings) > MOST_ADDITIONS:
            raise BadValue(msg("it adds more than the limit of {most:,} elements", most=MOST_ADDITIONS))
        if beginnings.count(["add", "terrain"]) > MOST_TERRAIN:
            raise BadValue(msg("it adds more than the limit of {most} pieces of terrain", most=MOST_TERRAIN))

    def check_notes(self, notes: Notes) -> None:
        check_notes(notes)

    def stage(self, world: World) -> Stage:
        turn, planned = world.the(Turn), events_planned(world) if world.the(Turn).phase == DEVELOPMENT else 0
        if world.winners is not None:
            return Stage("finished")
        if turn.phase != DEVELOPMENT:
            return Stage({DISCUSSION: "discussion", FOUNDING: "founding"}.get(turn.phase, "topping"))
        is_counted = not world.the(Plan).open_ended and turn.event <= planned
        return Stage("event", turn.event, planned if is_counted else 0)

    def standing(self, world: World) -> Mapping[int, float]:
        return {CITY: population(world.the(Plan).size, [d.density for d in world.all(District).values()])}


def _plan(seats: int, options: Options) -> Plan:
    start_seat, open_ended = int(options["start_seat"]), bool(options["open_ended"])
    if start_seat >= seats:
        raise ValueError(f"option start_seat must be one of the seats, from 0 to {seats - 1}, not {start_seat}")
    if open_ended and (options["size"], options["age"]) != ("pick", "pick"):
        raise ValueError("an open-ended game has no size or age, so both options must stay 'pick'")
    fixed = _fixed_events(str(options["fixed_events"]))
    return Plan(seats, start_seat, str(options["founding"]), open_ended, int(options["extra_events"]), fixed)


def _fixed_events(text: str) -> tuple[tuple[int, int], ...]:
    """X29."""
    fixed: dict[int, int] = {}
    for pair in text.split(",") if text.strip() else ():
        parts = re.fullmatch(r"\s*([0-9]{1,3})\s*:\s*([1-6]{3})\s*", pair)
        if not parts or not 1 <= int(parts[1]) <= MOST_EVENTS:
            raise ValueError(
                f"option fixed_events takes pairs such as 4:654, of a slot from 1 to {MOST_EVENTS} and three dice, "
                f"not {quoted(pair)}"
            )
        if int(parts[1]) in fixed:
            raise ValueError(f"option fixed_events names slot {int(parts[1])} twice")
        fixed[int(parts[1])] = int(parts[2])
    return tuple(fixed.items())
