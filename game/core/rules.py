"""What a game declares in order to run on the engine."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from itertools import chain, count
from random import Random
from typing import Any, ClassVar

from msgspec import Struct

from game.core.errors import BadValue
from game.core.events import Event, Line
from game.core.moves import Move
from game.core.options import Option, Options, Preset
from game.core.plain_text import name_key
from game.core.reporter import Reporter
from game.core.stage import Stage
from game.core.text import Text, msg
from game.core.world import World

HEADLINE_LENGTH = 48
"""The most characters that the winners' names may take in a result's headline."""
ViewData = dict[str, Any]
Notes = Mapping[str, Any]
"""Annotations: JSON data under keys that the notation's stable names make up. No rule reads them."""


class WordingContext(Struct, frozen=True):
    """What wording may draw on besides the event itself."""

    names: Sequence[str]
    """By seat."""
    world: World
    """The position now, not when the event happened: for facts that never change, such as a map's names."""
    notes: Notes
    scenery_seed: int
    """A seed for default annotations and scenery."""
    people: Sequence[Sequence[str]] = ()
    """By seat, the names of the people in it. None for an AI, or for a town whose players gave none."""


class Rules(ABC):
    """A game. It keeps no state: all of that lives in the world."""

    name: ClassVar[str]
    title: ClassVar[Text]
    revision: ClassVar[int] = 1
    """Raised by a rule change that would alter an old move list. `start` is told which reading to use."""
    seats: ClassVar[range]
    options: ClassVar[tuple[Option, ...]]
    presets: ClassVar[tuple[Preset, ...]]
    """The first is the lobby's default."""
    moves: ClassVar[tuple[type[Move], ...]]
    seat_names: ClassVar[tuple[str, ...]] = ("Ada", "Bruno", "Cleo", "Dev", "Esme", "Felix")
    team_size: ClassVar[int] = 0
    """If a seat has a name of its own, as a town has: how many people may share it."""
    draws_who_starts: ClassVar[bool] = False
    """Whether its first move is that draw. Otherwise the order of the seats decides."""
    sides: ClassVar[Mapping[str, Text]] = {}
    """If the sides differ: an id and a name for each, in the order of `side`."""
    most_moves: ClassVar[int] = 300_000
    competitive: ClassVar[bool] = True
    measure: ClassVar[Text]
    """What `standing` counts, as the title of a graph."""
    has_score: ClassVar[bool] = True
    """Whether a final `standing` means anything by itself, as a result or a record."""
    battle_events: ClassVar[tuple[type[Event], ...]] = ()
    """Those that begin a battle, for the marks on the replay's slider."""
    routine_events: ClassVar[tuple[type[Event], ...]] = ()
    """Those that never explain why a game turned, so that the review leaves their lines out."""
    guesses: ClassVar[tuple[type[Move], ...]] = ()
    """The kinds of move that guess a rival's secret. The review counts how they turn out as luck."""
    first_notes: ClassVar[Notes] = {}
    """The annotations with which a new game begins."""
    reporter: ClassVar[Reporter] = Reporter()
    """It tells a seat what happened to it. The default only repeats the others' lines of the log."""

    def make_setup(self, seats: int, options: Options, seed: int) -> Any:
        """JSON data that a save must keep, such as a generated map. It is made once and never again."""
        return None

    @abstractmethod
    def start(self, world: World, seats: int, options: Options, setup: Any, revision: int) -> None:
        """Fills an empty world, and keeps the options and the revision in one component, for the systems to read.

        Raises BadValue for options that clash, or a setup that is not valid.
        """

    @abstractmethod
    def view(self, world: World, seat: int | None) -> ViewData:
        """Plain JSON data that the seat or ONLOOKER may know. For None, everything."""

    def redraw_secrets(self, world: World, seat: int, rng: Random) -> None:  # noqa: B027
        """Draws afresh all that the seat or ONLOOKER cannot know, in a way that the true secrets do not affect."""

    def check_length(self, moves: Sequence[object]) -> None:
        """Raises BadValue for a save's moves if there are so many that opening it would be slow."""
        if len(moves) > self.most_moves:
            raise BadValue(msg("it has more than the limit of {most:,} moves", most=self.most_moves))

    def check_notes(self, notes: Notes) -> None:  # noqa: B027
        """Raises BadValue for annotations, from a file, that this game could not show."""

    def notes_to_save(self, context: WordingContext) -> Notes:
        """The annotations, with any defaults that a later version must not change."""
        return context.notes

    def side(self, seat: int) -> int:
        """Seats with the same side win or lose as one."""
        return seat

    def default_names(self, seats: int) -> tuple[str, ...]:
        return self.seat_names[:seats]

    def free_name(self, seat: int, taken: Collection[str]) -> str:
        """The seat's default name or, if that is taken, another of its side."""
        keys, own = {name_key(name) for name in taken}, self.seat_names[seat]
        fellows = [
            n for other, n in enumerate(self.seat_names) if not self.sides or self.side(other) == self.side(seat)
        ]
        return next(n for n in chain([own], fellows, (f"{own} {n}" for n in count(2))) if name_key(n) not in keys)

    @abstractmethod
    def describe_event(self, event: Event, context: WordingContext) -> Line | None:
        """The event as a line of the log, if it deserves one."""

    @abstractmethod
    def describe_move(self, move: Move, context: WordingContext) -> Line:
        """A seat's legal move as advice without a full stop: `Build a house on c2`."""

    @abstractmethod
    def stage(self, world: World) -> Stage:
        """How far the game has come."""

    @abstractmethod
    def describe_stage(self, stage: Stage) -> Text:
        """`Year 8`. The stage may come from a file, so any value must get some answer."""

    @abstractmethod
    def standing(self, world: World) -> Mapping[int, float]:
        """The public `measure` of each seat that has one, for the graph of a game."""

    @abstractmethod
    def describe_result(self, context: WordingContext) -> tuple[Text, Text]:
        """For a finished game: a headline that says who won, and a sentence that says why."""
