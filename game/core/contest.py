"""How a match counts: in the records, and in a series. No rule reads it."""

from secrets import token_hex
from typing import Annotated

from msgspec import Meta, Struct

from game.core.players import Player
from game.core.stage import Number


class Resignation(Struct, frozen=True):
    seat: Number
    player: Player
    """As they sat there."""


class Contest(Struct, frozen=True, omit_defaults=True):
    id: Annotated[str, Meta(max_length=40)] = ""
    """Its copies and branches share it, so it counts once."""
    is_practice: bool = False
    """It goes on from a game that had ended, and never counts."""
    is_rated: bool = True
    """False once a seat has changed hands."""
    resigned: tuple[Resignation, ...] = ()
    is_conceded: bool = False
    """A resignation has ended it, though the rules would go on."""
    earlier_games: Number = 0
    """Of its series."""
    earlier_wins: tuple[Number, ...] = ()
    """By seat."""
    first_leg: tuple[tuple[Number, Number], ...] = ()
    """In the second leg of a swapped deal: the two seats that swapped, each with its player's points so far."""

    def fits(self, seats: int) -> bool:
        named = [each.seat for each in self.resigned] + [seat for seat, _ in self.first_leg]
        is_whole = len(self.earlier_wins) in (0, seats) and len(self.first_leg) in (0, 2)
        return is_whole and all(seat < seats for seat in named) and bool(self.resigned or not self.is_conceded)


def new_game_id() -> str:
    return token_hex(6)
