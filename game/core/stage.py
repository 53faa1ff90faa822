"""How far a game has come, as data that saves and records can keep in any language."""

import re
from typing import Annotated

from msgspec import Meta, Struct

Number = Annotated[int, Meta(ge=0, le=10**9)]


class Stage(Struct, frozen=True, omit_defaults=True):
    kind: Annotated[str, Meta(max_length=40)]
    """An id of the game's own, such as `year` or `founding`."""
    number: Number = 0
    last: Number = 0
    """The highest number that the game allows, if players should be told it."""


def released_stage(words: str) -> Stage | None:
    """Release 0.1.0 stored a stage in English, such as `Day 5 of 6`."""
    found = re.fullmatch(r"(\w{1,20}) (\d{1,9})(?: of (\d{1,9}))?", words)
    return Stage(found[1].lower(), int(found[2]), int(found[3] or 0)) if found else None
