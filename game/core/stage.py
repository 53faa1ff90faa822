"""How far a game has come, as data that saves and records can keep in any language."""

from typing import Annotated

from msgspec import Meta, Struct

Number = Annotated[int, Meta(ge=0, le=10**9)]


class Stage(Struct, frozen=True, omit_defaults=True):
    kind: Annotated[str, Meta(max_length=40)]
    """An id of the game's own, such as `year` or `founding`."""
    number: Number = 0
    last: Number = 0
    """The highest number that the game allows, if players should be told it."""
