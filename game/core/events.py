"""Events say what a move caused. The log, animations, sounds and statistics all read them."""

from typing import ClassVar

from msgspec import Struct

from game.core.text import Text

CHANCE = -1
"""Who moves when a die or a draw is due."""

ONLOOKER = -2
"""A viewer with no seat, who knows only what is public."""


class Event(Struct, frozen=True):
    reveals: ClassVar[bool] = False
    """Whether somebody learned a secret here, so that undo must stop."""

    @property
    def may_hide(self) -> bool:
        return type(self).seen_by is not Event.seen_by

    def seen_by(self, seat: int) -> "Event | None":
        """The event as that seat or an onlooker may know it: whole, with its secret left out, or not at all."""
        return self


class Rolled(Event, frozen=True):
    """A throw has landed. `throwers` holds the seat behind each die, or CHANCE for nobody's."""

    throwers: tuple[int, ...]
    faces: tuple[int, ...]
    sides: int


class Line(Struct, frozen=True):
    """An event or a move in words. `places` names the spots on the board that it concerns."""

    text: Text
    seat: int | None = None
    places: tuple[str, ...] = ()
    emblem: int | None = None
    """In place of the seat's own, where one seat plays several pieces."""
