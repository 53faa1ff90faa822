"""What can happen in a war. Everything is public."""

from game.core.events import Event
from game.tuc.facts.house import Relic


class Named(Event, frozen=True):
    """The packet has been read. `risen` are the native planets that gained tech."""

    round: int
    die: int
    planets: int
    risen: int


class SiteRolled(Event, frozen=True):
    """H4: the d20 has picked the third planet with a relic, unless it must be rolled `again`."""

    planet: int
    again: bool


class RelicPlaced(Event, frozen=True):
    relic: Relic
    planet: int


class SeatEvent(Event, frozen=True):
    seat: int


class Settled(SeatEvent, frozen=True):
    planet: int
    tech: int


class Placed(SeatEvent, frozen=True):
    planet: int


class Reinforced(SeatEvent, frozen=True):
    """The last new troop is down. `planets` has an entry for each."""

    planets: tuple[int, ...]


class Researched(SeatEvent, frozen=True):
    planet: int
    total: int
    """0 if the Library spared it the roll."""
    tech: int
    succeeded: bool


class Travelled(SeatEvent, frozen=True):
    source: int
    target: int
    troops: int
    character: bool


class Declared(SeatEvent, frozen=True):
    source: int
    target: int


class Clashed(SeatEvent, frozen=True):
    """Both sides have rolled. `seat` attacks, and `lost` is the loser's loss, a character included."""

    defender: int
    source: int
    target: int
    attack: int
    defence: int
    lost: int
    toll_due: bool


class TollPaid(SeatEvent, frozen=True):
    """The winner of `clash` has rolled its loss die."""

    planet: int
    lost: int
    clash: Clashed


class Defeated(SeatEvent, frozen=True):
    planet: int


class Relocated(SeatEvent, frozen=True):
    planet: int


class Conquered(SeatEvent, frozen=True):
    loser: int
    source: int
    target: int
    troops: int
    character: bool


class Joined(SeatEvent, frozen=True):
    """H1: the natives of those planets have joined the seat after its research on `source`."""

    source: int
    planets: int


class RelicTaken(SeatEvent, frozen=True):
    relic: Relic
    planet: int


class CutOff(SeatEvent, frozen=True):
    """H2: after a conquest, these planets of the loser count no longer."""

    loser: int
    planets: int


class Eliminated(SeatEvent, frozen=True):
    pass
