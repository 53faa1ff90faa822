"""The names of places on the board, and noun phrases that many sentences use."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.civ.components import MapGraph
from game.civ.facts.names import UNITS
from game.civ.facts.units import Piece
from game.civ.queries.peoples import people_of
from game.core.rules import WordingContext
from game.core.text import Text, listed, nmsg
from game.core.world import World


def spot(space: int) -> str:
    return f"space:{space}"


def space_in(place: str) -> int:
    return int(place.split(":")[1])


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


def space_names(world: World, spaces: Sequence[int], most: int = 3) -> Text:
    """`Gaul, Rus and 4 more places`."""
    names = [world.the(MapGraph).atlas.name(space) for space in spaces]
    if len(names) > most:
        names[most - 1 :] = [nmsg("{n} more place", "{n} more places", len(names) - most + 1)]
    return listed(names)


def the_people(context: WordingContext, seat: int) -> Text:
    """`the Gauls`, or the player's name until the seat has a start site."""
    people = people_of(context.world, seat)
    return people.the if people else context.names[seat]
