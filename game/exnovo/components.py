"""The state of a game of Ex Novo. Elements go by their keys, such as `d2`, from which their entities follow."""

from functools import cached_property, lru_cache
from typing import Any

from msgspec import Struct

from game.core.world import Component, Entity
from game.exnovo.events import Deed

WHAT = {"t": "terrain", "l": "landmark", "s": "resource", "d": "district", "f": "faction"}
"""By the first letter of a key."""
LETTER = {what: letter for letter, what in WHAT.items()}
LOOSE = "loose"
"""Stands in for a key where power lies in the city without a resource (X16)."""

DISCUSSION, FOUNDING, DEVELOPMENT, TOPPING = PHASES = ("discussion", "founding", "development", "topping")


@lru_cache(maxsize=4096)
def entity(key: str) -> Entity:
    return int(key[1:]) * len(WHAT) + list(WHAT).index(key[0])


class Piece(Component, frozen=True, kw_only=True):
    key: str
    regions: tuple[str, ...] = ()
    version: int = 0
    """How often it has been transformed."""


class Terrain(Piece, frozen=True, kw_only=True):
    pass


class Landmark(Piece, frozen=True, kw_only=True):
    owner: str = ""
    origin: str = ""
    """For a remnant, the key of what was removed."""


class Resource(Piece, frozen=True, kw_only=True):
    power: int = 0
    related: str = ""


class District(Piece, frozen=True, kw_only=True):
    density: int = 1
    inside: str = ""
    layer: str = ""


class Faction(Piece, frozen=True, kw_only=True):
    power: int = 0
    external: bool = False


TABLES: dict[str, type[Piece]] = {"t": Terrain, "l": Landmark, "s": Resource, "d": District, "f": Faction}


class GameSettings(Component, frozen=True):
    """The options and the revision, read once at the start."""

    revision: int
    seats: int
    start_seat: int
    size: int | str
    """`pick`, `roll` or an entry. So is `age`."""
    age: int | str
    founding: str
    correction_dice: int
    open_ended: bool
    extra_events: int
    fixed_events: tuple[tuple[int, int], ...]


class Scale(Component, frozen=True):
    """X5. Each is 0 until it is chosen, and throughout an open-ended game."""

    size: int = 0
    age: int = 0


class Caches(Component, frozen=True, dict=True):
    """Room for what `story` has worked out about this city. Forks share it, a pickle drops it and no rule reads it."""

    @cached_property
    def by_key(self) -> dict[object, Any]:
        return {}


class Land(Component, frozen=True):
    cuts: tuple[tuple[int, int], ...] = ()
    strips: tuple[str, ...] = ()
    void: tuple[str, ...] = ()


class Usable(Component, frozen=True):
    """The regions that are not void, once the lines are drawn."""

    regions: tuple[str, ...] = ()
    rim: tuple[str, ...] = ()


class Pools(Component, frozen=True):
    growth: int
    power: int
    loose: int = 0


class Serials(Component, frozen=True):
    """How many elements of each sort there have been, in the order of WHAT."""

    counts: tuple[int, ...] = (0,) * len(WHAT)


class SpareDice(Component, frozen=True):
    """X32: each seat's correction dice."""

    left: tuple[int, ...]


class Turn(Component, frozen=True):
    seat: int
    phase: str
    event: int = 0
    """Its slot on the timeline, from 1, or 0 outside development."""
    it: str = ""
    """The faction last added, transformed or chosen to gain in this event."""
    may_grow: bool = True


class Deeds(Component, frozen=True):
    """What this turn has done so far."""

    deeds: tuple[Deed, ...] = ()


class Snapshot(Struct, frozen=True):
    """All that is on the table at one moment."""

    land: Land
    terrain: tuple[Terrain, ...] = ()
    landmarks: tuple[Landmark, ...] = ()
    resources: tuple[Resource, ...] = ()
    districts: tuple[District, ...] = ()
    factions: tuple[Faction, ...] = ()
    loose: int = 0

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return (*self.terrain, *self.landmarks, *self.resources, *self.districts, *self.factions)


class Page(Struct, frozen=True):
    """A turn, and the city after it."""

    turn: Turn
    deeds: tuple[Deed, ...]
    after: Snapshot


class Chronicle(Component, frozen=True):
    """The timeline: every closed turn."""

    pages: tuple[Page, ...] = ()
    events: int = 0
    """How many have begun."""
