"""The moves of Ex Novo. `die` and `end` come from the engine. `clean` removes without leaving a remnant (X13)."""

from typing import ClassVar

from game.core.moves import Die, End, Move


class Pick(Move, frozen=True):
    """An entry of a table: the size, the age, or a founding entry that is not rolled."""

    entry: int


class Cut(Move, frozen=True):
    verb: ClassVar[str] = "line"
    start: int
    end: int


class Add(Move, frozen=True):
    what: str
    place: str
    """A region or, for a district within a district, that district."""
    layer: str = ""


class Extend(Move, frozen=True):
    region: str


class Link(Move, frozen=True):
    """Names the owner of a new landmark, or the resource to which a new one is related."""

    key: str


class Transform(Move, frozen=True):
    key: str


class Remove(Move, frozen=True):
    key: str
    clean: bool = False


class Grow(Move, frozen=True):
    key: str


class Thin(Move, frozen=True):
    key: str


class Borrow(Move, frozen=True):
    """Names the district that gives a citizen when the growth pool is empty."""

    key: str
    clean: bool = False


class Relocate(Move, frozen=True):
    key: str
    clean: bool = False


class Split(Move, frozen=True):
    key: str


class Merge(Move, frozen=True):
    key: str
    other: str
    """The one that is taken over."""


class Gain(Move, frozen=True):
    key: str


class Lose(Move, frozen=True):
    key: str
    clean: bool = False


class Take(Move, frozen=True):
    """One power token from a resource, a faction or `loose`."""

    key: str


class Give(Move, frozen=True):
    key: str


class Expand(Move, frozen=True):
    side: str


class Void(Move, frozen=True):
    region: str


class Swap(Move, frozen=True):
    """Puts the correction die in place of the first, second or third die."""

    die: int


class Correct(Move, frozen=True):
    pass


class Keep(Move, frozen=True):
    pass


class Done(Move, frozen=True):
    pass


class Skip(Move, frozen=True):
    pass


class Finish(Move, frozen=True):
    """Ends the turn, and with it an open-ended development."""


CORRECT, KEEP, DONE, SKIP, FINISH = Correct(), Keep(), Done(), Skip(), Finish()

MOVES = (
    *(Pick, Cut, Add, Extend, Link, Transform, Remove, Grow, Thin, Borrow, Relocate, Split, Merge, Gain, Lose),
    *(Take, Give, Expand, Void, Swap, Correct, Keep, Done, Skip, Finish, End, Die),
)

Targeted = Link | Transform | Remove | Grow | Thin | Borrow | Relocate | Split | Merge | Gain | Lose | Take | Give
"""The moves whose `key` names an element."""
