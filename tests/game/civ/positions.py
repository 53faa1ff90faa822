"""Positions made to order, on a small map.

A - B - C - D - F - G        regions in a chain
NEAR touches A, B and E      E - H is an island
FAR touches C, D, F and G    NEAR - FAR - OCEAN - BEYOND are the zones
BEYOND touches ISLE, and the three homes that keep seats in the game
"""

import pytest
from msgspec.structs import replace

import game
from game.civ.components import Empire, MapGraph, Marker, Settlement, Supply, Turn
from game.civ.facts.units import MODELS, Piece, label
from game.civ.maps import Atlas
from game.civ.systems.forces import add, pieces_at
from game.civ.systems.rounds import Money, NewRound, PurchaseTurn, RoundEnd

A, B, C, D, F, G, E, H, ISLE, *HOMES, NEAR, FAR, OCEAN, BEYOND = range(16)
_COASTS = {NEAR: (A, B, E), FAR: (C, D, F, G), BEYOND: (ISLE, *HOMES)}
_BORDERS = [(A, B), (B, C), (C, D), (D, F), (F, G), (E, H), (NEAR, FAR), (FAR, OCEAN), (OCEAN, BEYOND)]
_BORDERS += [(zone, region) for zone, coast in _COASTS.items() for region in coast]
_NAMES = (*"ABCDFGEH", "Isle", "Home 0", "Home 1", "Home 2", "Near", "Far", "Ocean", "Beyond")
_NEIGHBOURS = tuple(tuple(a + b - space for a, b in _BORDERS if space in (a, b)) for space in range(16))
ATLAS = Atlas(NEAR, 4, _NEIGHBOURS, _NAMES, tuple(HOMES), frozenset({OCEAN}))

COASTAL, OCEANIC = (1, 0, 0, 0), (2, 0, 0, 0)


def piece(seat, text):
    name, *cargo = text.split("+")
    return Piece(seat, *MODELS[name], cargo=tuple(sorted(piece(seat, unit) for unit in cargo)))


class Position:
    """Every region is explored and plain, and nobody has gold."""

    def __init__(self, seats=2, homes=True, **options):
        self.match = game.new("civ", seats=seats, seed=1, options=options)
        self.world = self.match.world
        self.world.set(MapGraph.of(ATLAS))
        for region in range(ATLAS.regions):
            self.world.put(region, Marker("plain"))
        for seat in range(seats):
            self.empire(seat, gold=0)
            if homes:
                self.town(HOMES[seat], seat, 1)

    def empire(self, seat, **changes):
        self.world.put(seat, replace(self.world.get(seat, Empire), **changes))
        return self

    def town(self, region, seat, size, marker="plain", new=False):
        self.world.put(region, Settlement(seat, size, new, 0 if new else size))
        return self.marker(region, marker)

    def marker(self, region, kind, known_to=()):
        self.world.put(region, Marker(kind, known_to))
        return self

    def unexplored(self, *regions):
        for region in regions:
            self.world.drop(region, Marker)
        return self

    def supply(self, *techs):
        self.world.set(Supply(techs))
        return self

    def put(self, space, seat, labels):
        add(self.world, space, *(piece(seat, text) for text in labels.split()))
        return self

    def move(self, moves=""):
        """Round 1 begins with seat 0."""
        return self._begin(moves, NewRound(1, 0))

    def money(self, moves=""):
        return self._begin(moves, Money(), *self._purchases())

    def purchase(self, moves=""):
        return self._begin(moves, *self._purchases())

    def _purchases(self):
        return *map(PurchaseTurn, self.world.all(Empire)), RoundEnd()

    def _begin(self, moves, *pending):
        self.world.set(Turn(1, 0, "move", 0))
        self.world.pending = pending
        self.match._settle()
        return play(self.match, moves)


def play(match, moves):
    """`dice 3 4` stands for `die 3, die 4`."""
    for move in filter(None, map(str.strip, moves.split(","))):
        for single in [f"die {face}" for face in move.split()[1:]] if move.startswith("dice") else [move]:
            match.apply(single)
    return match


def until(match, phase):
    """Everybody ends every stage, and every die shows 1, until that phase."""
    while match.decision.phase != phase:
        match.apply("die 1" if match.to_move == game.CHANCE else "end")
    return match


def legal(match, verb=""):
    return [text for text in map(str, match.legal()) if text.startswith(verb)]


def refused(match, move, reason):
    before = match.view(None), match.history
    with pytest.raises(game.IllegalMove, match=reason):
        match.apply(move)
    assert (match.view(None), match.history) == before


def at(match, space):
    return " ".join(label(piece).replace(".busy", "") for piece in pieces_at(match.world, space))


def town(match, region):
    return match.world.find(region, Settlement)


def empire(match, seat=0):
    return match.world.get(seat, Empire)


def events(match, kind):
    return [event for record in match.records() for event in record.events if isinstance(event, kind)]
