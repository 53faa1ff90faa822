"""The declaration of Ex Novo."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from game.core.errors import BadValue, quoted
from game.core.options import Option, Options, Preset, Value
from game.core.rules import Notes, Rules, ViewData, WordingContext
from game.core.stage import Stage
from game.core.text import Text, cmsg, msg, nmsg
from game.core.world import World
from game.exnovo import wording
from game.exnovo.components import (
    DEVELOPMENT,
    DISCUSSION,
    FOUNDING,
    Caches,
    Chronicle,
    Deeds,
    GameSettings,
    Land,
    Pools,
    Scale,
    Serials,
    SpareDice,
    Turn,
    Usable,
)
from game.exnovo.facts.captions import SIZE_NAMES
from game.exnovo.facts.scale import (
    AGES,
    LARGEST,
    MOST_ADDITIONS,
    MOST_EVENTS,
    MOST_MOVES,
    MOST_TERRAIN,
    POWER_TOKENS,
    SIZES,
)
from game.exnovo.moves import MOVES
from game.exnovo.story.city_builder import stock_notes
from game.exnovo.story.name_index import NAMING
from game.exnovo.story.notes import check_notes
from game.exnovo.story.stock import PRESENT
from game.exnovo.systems.development import AFTER_FOUNDING, events_planned
from game.exnovo.systems.districts import population_of
from game.exnovo.systems.earlier_city import inherit
from game.exnovo.systems.founding import FoundingTurn, scaling
from game.exnovo.systems.land import DrawingLines
from game.exnovo.view import view

_WAYS = ("pick", "roll")
_WAY_NAMES: Mapping[Value, Text] = {"pick": cmsg("option", "Pick"), "roll": cmsg("option", "Roll")}
_CITY = -1
"""The key of the whole city in `standing`."""


class ExNovo(Rules):
    name = "exnovo"
    title = msg("Ex Novo")
    seats = range(1, 5)
    moves = MOVES
    most_moves = MOST_MOVES
    competitive = False
    measure = msg("People")
    first_notes: ClassVar[Notes] = {"naming": NAMING}
    options = (
        Option(
            "size",
            "pick",
            msg("Size"),
            msg("How large the city will be in the end."),
            range(1, 7),
            _WAYS,
            captions={**_WAY_NAMES, **{number: SIZE_NAMES[number] for number in SIZES}},
        ),
        Option(
            "age",
            "pick",
            msg("Age"),
            msg("How long a history it gets."),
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
            msg("Founding"),
            msg("Roll it, pick each entry, or lay a city out."),
            words=("roll", "pick", "layout"),
            captions={**_WAY_NAMES, "layout": msg("Layout")},
        ),
        Option(
            "correction_dice",
            0,
            msg("Correction dice"),
            msg("Each lets a seat replace one die that it rolled."),
            range(11),
        ),
        Option(
            "open_ended", False, msg("Open ended"), msg("Play events until you are content. Size and age stay on Pick.")
        ),
        Option(
            "fixed_events",
            "",
            msg("Fixed events"),
            msg("1:111,4:654 gives event 1 the roll 111, and event 4 the roll 654. The rules list them."),
        ),
        Option("extra_events", 0, msg("Events after the end"), msg("More history for the finished city."), range(101)),
        Option(
            "start_seat",
            0,
            msg("Who begins"),
            msg("This seat opens every phase."),
            range(4),
            captions={0: msg("First"), 1: msg("Second"), 2: msg("Third"), 3: msg("Fourth")},
        ),
    )
    presets = (
        Preset("town", msg("A town"), msg("A few districts and ten events."), {"size": 2, "age": 3}),
        Preset("printed", msg("As printed"), msg("Agree on size and age at the table.")),
        Preset("village", msg("Quick village"), msg("A small place with four events."), {"size": 1, "age": 1}),
        Preset("capital", msg("Old capital"), msg("A large city with twenty events."), {"size": 5, "age": 5}),
        Preset("surprise", msg("Surprise"), msg("The dice choose size and age."), {"size": "roll", "age": "roll"}),
        Preset(
            "campaign",
            msg("For my campaign"),
            msg("Pick the founding, and correct five dice."),
            {"founding": "pick", "correction_dice": 5},
        ),
    )
    describe_event = staticmethod(wording.describe_event)
    describe_move = staticmethod(wording.describe_move)
    describe_stage = staticmethod(wording.describe_stage)
    describe_result = staticmethod(wording.describe_result)

    def start(self, world: World, seats: int, options: Options, setup: Any, revision: int) -> None:
        settings = _settings(seats, options, revision)
        for component in (settings, Scale(), Land(), Usable(), Serials(), Deeds(), Chronicle(), Caches()):
            world.set(component)
        world.set(Turn(settings.start_seat, DISCUSSION))
        world.set(Pools(LARGEST.citizens, POWER_TOKENS))
        world.set(SpareDice((settings.correction_dice,) * seats))
        if setup is not None:
            if settings.founding != "layout":
                raise BadValue(msg("an earlier city needs the option founding to be 'layout'"))
            inherit(world, setup)
        world.push(FoundingTurn(), *AFTER_FOUNDING)
        if setup is None:
            world.push(DrawingLines())
        if not settings.open_ended:
            world.push(scaling(world, "size", settings.size), scaling(world, "age", settings.age))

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

    def notes_to_save(self, context: WordingContext) -> Notes:
        """The present day is kept once it has been seen: from the end on, or since the gazetteer was first opened."""
        is_seen = context.world.winners is not None or PRESENT in context.notes
        return {**context.notes, **stock_notes(context, with_today=is_seen)}

    def stage(self, world: World) -> Stage:
        turn, planned = world.the(Turn), events_planned(world) if world.the(Turn).phase == DEVELOPMENT else 0
        if world.winners is not None:
            return Stage("finished")
        if turn.phase != DEVELOPMENT:
            return Stage({DISCUSSION: "discussion", FOUNDING: "founding"}.get(turn.phase, "topping"))
        is_counted = not world.the(GameSettings).open_ended and turn.event <= planned
        return Stage("event", turn.event, planned if is_counted else 0)

    def standing(self, world: World) -> Mapping[int, float]:
        return {_CITY: population_of(world)}


def _settings(seats: int, options: Options, revision: int) -> GameSettings:
    start_seat, open_ended = int(options["start_seat"]), bool(options["open_ended"])
    if start_seat >= seats:
        raise BadValue(
            msg(
                "option start_seat must be one of the seats, from 0 to {last}, not {seat}",
                last=seats - 1,
                seat=start_seat,
            )
        )
    if open_ended and (options["size"], options["age"]) != ("pick", "pick"):
        raise BadValue(msg("an open-ended game has no size or age, so both options must stay 'pick'"))
    return GameSettings(
        revision=revision,
        seats=seats,
        start_seat=start_seat,
        size=options["size"],
        age=options["age"],
        founding=str(options["founding"]),
        correction_dice=int(options["correction_dice"]),
        open_ended=open_ended,
        extra_events=int(options["extra_events"]),
        fixed_events=_fixed_events(str(options["fixed_events"])),
    )


def _fixed_events(text: str) -> tuple[tuple[int, int], ...]:
    """X29."""
    fixed: dict[int, int] = {}
    for pair in text.split(",") if text.strip() else ():
        parts = re.fullmatch(r"\s*([0-9]{1,3})\s*:\s*([1-6]{3})\s*", pair)
        if not parts or not 1 <= int(parts[1]) <= MOST_EVENTS:
            raise BadValue(
                msg(
                    "option fixed_events takes pairs such as 4:654, of a slot from 1 to {most} and three dice, "
                    "not {value}",
                    most=MOST_EVENTS,
                    value=quoted(pair),
                )
            )
        if int(parts[1]) in fixed:
            raise BadValue(msg("option fixed_events names slot {slot} twice", slot=int(parts[1])))
        fixed[int(parts[1])] = int(parts[2])
    return tuple(fixed.items())
