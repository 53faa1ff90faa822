"""What can happen in Urbes. Everything is public."""

from game.core.events import Event


class Roughened(Event, frozen=True):
    cell: str


class Chartered(Event, frozen=True):
    charter: str


class FairAnnounced(Event, frozen=True):
    year: int
    contest: str


class FairHeld(Event, frozen=True):
    contest: str
    entries: tuple[int, ...]
    """By town."""
    winner: int | None


class TownEvent(Event, frozen=True):
    town: int


class Numbered(TownEvent, frozen=True):
    number: int


class Produced(TownEvent, frozen=True):
    year: int
    born: int
    food: int
    materials: int


class Built(TownEvent, frozen=True):
    kind: str
    cell: str


class Razed(TownEvent, frozen=True):
    kind: str
    cell: str


class Consumed(TownEvent, frozen=True):
    kind: str
    cells: tuple[str, ...]


class Fed(TownEvent, frozen=True):
    fed: int
    starved: int
    homeless: int


class Newcomers(Event, frozen=True):
    """A 7. `towns` are those that had room."""

    towns: tuple[int, ...]


class Plague(TownEvent, frozen=True):
    dead: int
