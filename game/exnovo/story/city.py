"""A city as it stands, with its annotations and their defaults merged in. The map and every export come from this.

Lengths are in units of the sheet. Keys are those of the notation: regions `r1`, terrain `t1`, landmarks `l1`, resources
`s1`, districts `d1` and factions `f1`. Each tuple of elements is in the order of their making.
"""

from msgspec import Struct

from game.core.geometry import Bounds, Point, Points
from game.exnovo.facts.kinds import LINES
from game.exnovo.facts.regions import Region
from game.exnovo.facts.scale import RADII, metres_in_unit


class Element(Struct, frozen=True, kw_only=True):
    key: str
    name: str
    kind: str
    """One of the lists in `kinds`. A faction's kind is its symbol."""
    regions: tuple[str, ...] = ()
    """In the order in which they were picked."""
    shape: Points = ()
    """As drawn, if it was: a line for the kinds in `kinds.LINES`, and otherwise an outline. It may pass the rim."""
    spot: Point | None = None
    """Where it was put, if it was. A spot on water is meant to be there."""
    label: Point | None = None
    """How far a player has moved its label from where the map would put it."""
    entry: int = 0
    """The index of the entry of the history in which it arose."""
    version: int = 0
    """How often it has been transformed."""
    note: str = ""
    """What the players wrote about it, for the game master alone."""
    about: str = ""
    """What a visitor finds there now."""
    recalls: str = ""
    """The key of the entry that the last paragraph of `about` comes of."""
    secret: bool = False
    added: bool = False
    """Whether a game master put it there, outside the rules."""

    @property
    def has_shape(self) -> bool:
        """Whether it is drawn as a line or an outline, and does not stand on a spot, as any district does."""
        return isinstance(self, Terrain) or self.kind in LINES or (bool(self.shape) and self.key[0] != "d")


class Terrain(Element, frozen=True, kw_only=True):
    geography: bool = False
    """Whether it is the lie of the land, from the first founding roll."""


class Landmark(Element, frozen=True, kw_only=True):
    owner: str = ""
    """The key of its faction or resource."""
    remnant: str = ""
    """For what a removal left: `terrain`, `landmark`, `resource` or `district`."""
    was: str = ""
    """For a remnant, the kind that the lost element had. It keeps that element's regions, shape and spot."""
    origin: str = ""
    """For a remnant, the lost element's key."""


class Resource(Element, frozen=True, kw_only=True):
    power: int = 0
    related: str = ""


class District(Element, frozen=True, kw_only=True):
    density: int = 1
    people: int = 0
    inside: str = ""
    """The key of the district that it lies within, which may be gone."""
    layer: str = ""
    """`above` or `below` the city, or neither."""
    spread: float = 0
    """That of an earlier age, if it was built then, so that it keeps its ground."""


class Faction(Element, frozen=True, kw_only=True):
    """It has no regions of its own: its landmarks name it as their owner."""

    colour: str = "#5b3578"
    power: int = 0
    external: bool = False
    rivals: tuple[str, ...] = ()
    """The factions that it has taken power from or lost power to, the bitterest first."""
    leader: str = ""
    """The key of a pin."""
    goal: str = ""
    means: str = ""
    truth: str = ""
    """Its secret."""


class Pin(Element, frozen=True, kw_only=True):
    """Its kind is `inn`, `shop`, `person`, `pin` or `label`. It has a spot only if a game master gave it one."""

    at: str = ""
    """The key of the district, place or inn where it is found."""
    role: str = ""
    """A trade, a title or a sort of house."""
    faction: str = ""
    """The key of the faction that this person leads."""
    goal: str = ""
    truth: str = ""


class Hook(Struct, frozen=True, kw_only=True):
    """An adventure hook, or a rumour, which has no name."""

    key: str
    name: str = ""
    about: str
    truth: str = ""
    """What lies behind it."""
    recalls: str = ""
    """The key of the entry that it comes of."""


class Stroke(Struct, frozen=True):
    points: Points
    colour: str = "#2a211e"
    width: float = 0.015


class Entry(Struct, frozen=True, kw_only=True):
    """One turn of the chronicle."""

    key: str
    """`c1`, `c2` and so on, and `e1` onwards in earlier ages."""
    phase: str
    """`founding`, `development` or `topping`."""
    event: int = 0
    """Its number on the timeline, from 1. Entries outside development have 0."""
    year: int | None = None
    """None in an open-ended game."""
    seat: int = 0
    rolls: tuple[int, ...] = ()
    theme: str = ""
    title: str
    question: str = ""
    story: str
    touched: tuple[str, ...] = ()
    """The keys of the elements that it added, changed or removed."""
    population: int = 0
    """After it."""
    secret: bool = False


class City(Struct, frozen=True, kw_only=True, cache_hash=True):
    name: str
    style: str
    seed: int
    """For scenery. It is the same throughout a game."""
    bounds: Bounds
    regions: tuple[Region, ...]
    geography: str = ""
    """`coast`, `valley` and so on, once it is known."""
    size: str = ""
    """`village` to `metropolis`, once it is known."""
    spread: float = 1
    population: int = 0
    year: int | None = None
    events: int = 0
    """How many events have begun."""
    terrain: tuple[Terrain, ...] = ()
    districts: tuple[District, ...] = ()
    landmarks: tuple[Landmark, ...] = ()
    resources: tuple[Resource, ...] = ()
    factions: tuple[Faction, ...] = ()
    loose_power: int = 0
    sketch: tuple[Stroke, ...] = ()
    chronicle: tuple[Entry, ...] = ()
    earlier: tuple[Entry, ...] = ()
    """The chronicle of the ages before this one."""
    threads: tuple[str, ...] = ()
    """The text of each hook."""
    about: str = ""
    government: str = ""
    setting: str = ""
    """With `tone` and `limits`, what the players agreed in the discussion."""
    tone: str = ""
    limits: str = ""
    note: str = ""
    pins: tuple[Pin, ...] = ()
    hooks: tuple[Hook, ...] = ()
    rumours: tuple[Hook, ...] = ()
    secret_names: tuple[tuple[str, str], ...] = ()
    """The key and each name of every secret element, also of one that is gone or has changed."""
    is_for_players: bool = False
    authors: tuple[str, ...] = ()
    """By seat."""
    signed: bool = False
    """Whether the authors' names go on the map."""

    @property
    def elements(self) -> tuple[Element, ...]:
        return (*self.terrain, *self.districts, *self.landmarks, *self.resources, *self.factions)

    @property
    def history(self) -> tuple[Entry, ...]:
        return (*self.earlier, *self.chronicle)

    def find(self, key: str) -> Element | None:
        kinds: dict[str, tuple[Element, ...]]
        kinds = {"t": self.terrain, "d": self.districts, "l": self.landmarks, "s": self.resources, "f": self.factions}
        for element in kinds.get(key[:1], self.pins):
            if element.key == key:
                return element
        return None

    @property
    def metres(self) -> float:
        """On the ground, in a unit of the sheet."""
        return metres_in_unit(self.size, self.spread, [district.density for district in self.districts])

    def reach(self, density: int, spread: float = 0) -> float:
        """How far a district is drawn from its spot."""
        return RADII[density - 1] * (spread or self.spread)

    def region(self, key: str) -> Region:
        return self.regions[int(key[1:]) - 1]
