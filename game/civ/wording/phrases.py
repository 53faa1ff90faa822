"""The names of places on the board, and noun phrases that many sentences use."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.civ.facts.names import UNITS
from game.civ.facts.units import Piece
from game.core.text import Text, listed, nmsg


def spot(space: int) -> str:
    return f"space:{space}"


def card(seat: int) -> str:
    return f"card:{seat}"


def roster(pieces: Iterable[Piece]) -> Text:
    """`2 Knights and a Settler`."""
    models = Counter(piece.model for piece in pieces)
    return listed(UNITS[model].a if number == 1 else UNITS[model].counted(number) for model, number in models.items())


def short_roster(pieces: Sequence[Piece], most_models: int) -> Text:
    if len({piece.model for piece in pieces}) <= most_models:
        return roster(pieces)
    return nmsg("{n} piece", "{n} pieces", len(pieces))


def points(number: int) -> Text:
    return nmsg("{n} point", "{n} points", number)
