"""Moves are frozen values, and their notation follows from their fields."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, ClassVar, Self

from msgspec import Struct
from msgspec.structs import astuple, fields

from game.core.errors import IllegalMove, quoted
from game.core.text import either, msg


class Move(Struct, frozen=True):
    """Written as its verb and then its fields: `Build("house", "b2")` is `build house b2`.

    A field is a lower-case word, a number, or a flag that appears under its own name when true. An empty word is
    left out, so it may only come last. The verb is the class's name in lower case unless the class sets `verb`.
    A move with another form overrides `words` and `read`.
    """

    verb: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if "verb" not in cls.__dict__:
            cls.verb = cls.__name__.lower()

    def __str__(self) -> str:
        return notation(self)

    def words(self) -> list[str]:
        """The notation after the verb."""
        pairs = zip(self.__struct_fields__, astuple(self), strict=True)
        return [name if value is True else str(value) for name, value in pairs if value is not False and value != ""]

    @classmethod
    def read(cls, words: Sequence[str]) -> Self:
        """The inverse of `words`. It may raise ValueError or TypeError."""
        return cls(*(kind(word) for kind, word in zip(_field_types(cls), words, strict=False)))


class Die(Move, frozen=True):
    face: int


class End(Move, frozen=True):
    pass


END = End()


@lru_cache(maxsize=1 << 14)
def notation(move: Move) -> str:
    return " ".join([move.verb, *move.words()])


@cache
def _field_types(kind: type[Move]) -> tuple[Any, ...]:
    return tuple(field.type if field.type in (int, bool) else str for field in fields(kind))


@lru_cache(maxsize=1 << 14)
def parse(text: str, kinds: tuple[type[Move], ...]) -> Move:
    """The move that the text names, in any letter case and spacing. It may still be illegal."""
    words = text.lower().split()
    candidates = [kind for kind in kinds if words and kind.verb == words[0]]
    if not candidates:
        verbs = either(dict.fromkeys(kind.verb for kind in kinds))
        raise IllegalMove(
            msg("{move} is not a move of this game, whose moves start with {verbs}", move=quoted(text), verbs=verbs)
        )
    for kind in candidates:
        try:
            move = kind.read(words[1:])
        except (ValueError, TypeError):
            continue
        if move.words() == words[1:]:
            return move
    forms = (" ".join([kind.verb, *map(str.upper, kind.__struct_fields__)]) for kind in candidates)
    raise IllegalMove(msg("{move} does not have the form {forms}", move=quoted(text), forms=either(forms)))
