"""What can happen in Civilization. Only `Prospected` holds a secret."""

from typing import ClassVar

from msgspec.structs import replace

from game.civ.components import DuelPick, Income
from game.civ.facts.units import Piece
from game.core.events import Event


class SeatEvent(Event, frozen=True):
    seat: int


class SpaceEvent(SeatEvent, frozen=True):
    space: int


class DrawnFirst(SeatEvent, frozen=True):
    pass


class Settled(SpaceEvent, frozen=True):
    """The seat took that start site."""


class RoundBegan(SeatEvent, frozen=True):
    """`seat` is the start player."""

    round: int
    last_round: int


class Aimed(SpaceEvent, frozen=True):
    piece: Piece
    target: int


class Bombarded(SpaceEvent, frozen=True):
    """`space` is the target, which lost `damage` and now has `size`."""

    guns: tuple[int, ...]
    """The space of each shot."""
    damage: int
    size: int
    owner: int


class Moved(SpaceEvent, frozen=True):
    """`piece` is as it was before the step, as in the next two."""

    piece: Piece
    to: int


class Boarded(SpaceEvent, frozen=True):
    piece: Piece
    zone: int


class LandingDeclared(SpaceEvent, frozen=True):
    piece: Piece
    region: int


class Marched(SeatEvent, frozen=True):
    """Sums up a stage b: the pieces that moved, and the spaces where they now are."""

    pieces: tuple[Piece, ...]
    spaces: tuple[int, ...]


class Landed(SpaceEvent, frozen=True):
    """`space` is the zone."""

    pieces: tuple[Piece, ...]
    region: int
    is_assault: bool


class BattleBegan(SpaceEvent, frozen=True):
    defender: int


class SeaBattle(BattleBegan, frozen=True):
    pass


class LandBattle(BattleBegan, frozen=True):
    pass


class Struck(SpaceEvent, frozen=True):
    victim: Piece


class Faced(Event, frozen=True):
    """Both picks are shown."""

    reveals: ClassVar[bool] = True
    space: int
    attack: DuelPick
    defence: DuelPick


class AirSupport(SpaceEvent, frozen=True):
    piece: Piece


class Duel(Event, frozen=True):
    """The side with the lower total has died, or both on a tie."""

    space: int
    attack: DuelPick
    defence: DuelPick
    attack_total: int
    defence_total: int


class BattleEnded(SpaceEvent, frozen=True):
    defender: int
    winner: int | None
    """The seat that has a fighter left."""


class Overrun(SpaceEvent, frozen=True):
    """Settlers and aircraft that had no army to guard them."""

    victims: tuple[Piece, ...]


class Captured(SpaceEvent, frozen=True):
    loser: int
    size: int


class Eliminated(SeatEvent, frozen=True):
    pass


class Ditched(SpaceEvent, frozen=True):
    aircraft: int


class Explored(SpaceEvent, frozen=True):
    """An event or a terrain was drawn. On a start site it may be `discarded`."""

    marker: str
    discarded: bool = False


class Prospected(SpaceEvent, frozen=True):
    """The seat has learned a face-down resource. For others `resource` is "hidden"."""

    reveals: ClassVar[bool] = True
    resource: str

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, resource="hidden")


class Revealed(SpaceEvent, frozen=True):
    reveals: ClassVar[bool] = True
    resource: str


class Taught(SpaceEvent, frozen=True):
    """A free tech of that era, or none if it is 0."""

    era: int


class Enriched(SpaceEvent, frozen=True):
    gold: int


class Eaten(SpaceEvent, frozen=True):
    pass


class Joined(SpaceEvent, frozen=True):
    """A minor civilization gave a Village and this army."""

    piece: Piece


class Plague(SpaceEvent, frozen=True):
    regions: tuple[int, ...]
    dead: tuple[Piece, ...]
    shrunk: tuple[int, ...]
    owners: tuple[int, ...]
    """Of the settlements that shrank."""


class Earned(SeatEvent, frozen=True):
    income: Income


class Bought(SpaceEvent, frozen=True):
    piece: Piece


class Founded(SpaceEvent, frozen=True):
    pass


class Grown(SpaceEvent, frozen=True):
    size: int


class Upgraded(SpaceEvent, frozen=True):
    old: Piece
    new: Piece


class Researched(SeatEvent, frozen=True):
    era: int
    owned: int
    """Of that era."""


class WonderBuilt(SeatEvent, frozen=True):
    number: int


class Advanced(SeatEvent, frozen=True):
    era: int


class FinaleBegan(SeatEvent, frozen=True):
    """C62: `seat` has entered the last era."""

    last_round: int
