"""What can happen in Ex Novo. Deeds also stay in the world, because the chronicle is part of what is made."""

from msgspec import Struct

from game.core.events import Event


class Deed(Struct, frozen=True):
    pass


class Cued(Deed, frozen=True):
    """The deeds that follow belong to this entry of the lore: `324`, `feature 7`, `growth`."""

    cue: str


class Added(Deed, frozen=True):
    key: str
    role: str = ""
    """Why it arose: `route`, `scars`, `seat` (of a faction), `works` (of a resource), `remnant`, `makeshift`,
    `inside`, `above`, `below`, `moved`, `split`, `external` or `inherited`."""
    other: str = ""
    """The element that the role refers to."""


class Transformed(Deed, frozen=True):
    key: str
    version: int


class Renamed(Transformed, frozen=True):
    pass


class Removed(Deed, frozen=True):
    key: str
    incidental: bool = False
    """Whether it only followed from something else, as a landmark follows its faction."""


class Grew(Deed, frozen=True):
    key: str


class Thinned(Deed, frozen=True):
    key: str
    incidental: bool = False


class Gained(Deed, frozen=True):
    key: str
    sources: tuple[str, ...]
    """One for each token."""


class Lost(Deed, frozen=True):
    key: str
    heirs: tuple[str, ...]


class Merged(Deed, frozen=True):
    key: str
    other: str


class Expanded(Deed, frozen=True):
    side: str


class Voided(Deed, frozen=True):
    region: str


class Did(Event, frozen=True):
    seat: int
    deed: Deed


class Scaled(Event, frozen=True):
    seat: int
    table: str
    entry: int


class Drew(Event, frozen=True):
    seat: int
    lines: int
    """So far."""


class Corrected(Event, frozen=True):
    seat: int
    faces: tuple[int, ...]
