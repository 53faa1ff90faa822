"""The state of Civilization. A table is keyed by seat or by space, as each component says."""

from typing import Literal, NamedTuple

from msgspec import Struct

from game.civ.facts.markers import COUNTS
from game.civ.facts.numbers import OCEANIC_TECHS, START_GOLD
from game.civ.facts.units import Piece
from game.civ.maps import Atlas
from game.core.world import Component


class GameSettings(Component, frozen=True):
    """The options, and the revision of the rules that this game is played by."""

    seats: int
    rounds: int
    last_era: int
    min_income: int
    revision: int
    underdogs: bool
    shared_knowledge: bool
    rising_floor: bool
    finale: bool


class Finale(Component, frozen=True):
    """C62."""

    last_round: int = 0
    """0 until it has begun."""


class Standings(Component, frozen=True):
    """C59: the scores at the start of this round, by seat. Empty without that rule."""

    points: tuple[int, ...] = ()


class MapGraph(Component, frozen=True, cache_hash=True):
    """C6: the map, with each space's neighbours sorted into regions and zones."""

    atlas: Atlas
    regions: int
    land: tuple[tuple[int, ...], ...]
    sea: tuple[tuple[int, ...], ...]
    spaces: range

    @classmethod
    def of(cls, atlas: Atlas) -> "MapGraph":
        land = tuple(tuple(sorted(n for n in near if n < atlas.regions)) for near in atlas.neighbours)
        sea = tuple(tuple(sorted(n for n in near if n >= atlas.regions)) for near in atlas.neighbours)
        return cls(atlas, atlas.regions, land, sea, range(len(land)))


class Turn(Component, frozen=True):
    round: int = 0
    """0 during set-up."""
    start: int = 0
    """The start player."""
    step: str = "setup"
    """Or move, money, purchase or end."""
    seat: int = 0
    """Whose turn of that step it is. In a battle another seat may be deciding."""


class Bag(Component, frozen=True):
    """C12: what is left of each of MARKERS. It is secret."""

    counts: tuple[int, ...] = tuple(COUNTS.values())


class Supply(Component, frozen=True):
    """C13: the techs left, for eras 1 to 4."""

    techs: tuple[int, ...] = (15, 10, 10, 18)


class Empire(Component, frozen=True):
    """By seat."""

    gold: int = START_GOLD
    era: int = 1
    techs: tuple[int, ...] = (0, 0, 0, 0)
    """For eras 1 to 4."""
    wonders: tuple[int, ...] = ()
    """By their numbers, 1 to 12."""
    alive: bool = True

    @property
    def tech_count(self) -> int:
        return sum(self.techs)

    @property
    def is_oceanic(self) -> bool:
        """C21: the class of all its fleets."""
        return sum(self.techs) >= OCEANIC_TECHS


class Capital(Component, frozen=True):
    """By seat: its start site. No rule reads it, but its people and its history take their names from it."""

    region: int


class Settlement(Component, frozen=True):
    """By region."""

    seat: int
    size: int
    new: bool = True
    """C4."""
    slots: int = 0
    """C48: the units that it may still place this round."""
    grown: bool = False
    """C50: it has had this round's upgrade."""


class Marker(Component, frozen=True):
    """By region, once it has been explored: a resource or a terrain. A spent event leaves `plain`."""

    kind: str
    known_to: tuple[int, ...] = ()
    """C36: the seats that know a face-down resource. Empty for whatever lies face up."""

    def seen_by(self, viewer: int | None) -> str:
        """Its kind, or "hidden" for a viewer who may not know it."""
        return "hidden" if self.known_to and viewer is not None and viewer not in self.known_to else self.kind


class Forces(Component, frozen=True, cache_hash=True):
    """By space, for those that hold any: the pieces of all seats, sorted. Cargo is inside its fleet."""

    pieces: tuple[Piece, ...]


class DuelPick(Struct, frozen=True):
    """C30: a side's pick for a duel."""

    piece: Piece
    air: bool = False


class Bonus(NamedTuple):
    source: Literal["techs", "kind", "settlement", "wonder", "underdog"]
    subject: int
    """The era of the techs, the kind that has the edge, the settlement's size, the wonder's number or the rival."""
    amount: int


class Strength(NamedTuple):
    """C31: what one side of a duel adds up."""

    dice: int
    bonuses: tuple[Bonus, ...]

    @property
    def bonus(self) -> int:
        return sum(bonus.amount for bonus in self.bonuses)


class Battle(Component, frozen=True):
    """The battle in play, if there is one."""

    space: int
    attacker: int
    defender: int
    pick: DuelPick | None = None
    """The attacker's secret pick, while the defender chooses."""


class Income(Struct, frozen=True):
    """C44: a seat's income and its working."""

    seat: int
    critical: str
    sizes: int
    """With 1 more for each settlement on fertile land."""
    doubled: bool
    techs: int
    held: tuple[tuple[str, int], ...]
    """Each resource held, and how often."""
    monopolies: int
    least: int

    @property
    def parts(self) -> tuple[int, int, int]:
        return 2 * self.sizes if self.doubled else self.sizes, self.techs * len(self.held), self.monopolies

    @property
    def total(self) -> int:
        return max(sum(self.parts), self.least)

    @property
    def is_minimum(self) -> bool:
        return sum(self.parts) < self.least


class IncomeReport(Component, frozen=True):
    """The last Money step. Its round is 0 before the first."""

    round: int = 0
    roll: int = 0
    incomes: tuple[Income, ...] = ()
