"""Positions made to order on the fixed world, whose spaces go by name."""

from game.civ.components import MapGraph, Marker, Turn
from game.civ.maps import make_setup, read_atlas
from game.civ.systems.forces import pieces_at
from game.core.players import Player
from tests.driver import Driver
from tests.game.civ.positions import Position

ATLAS = read_atlas(make_setup("world", 2, 0))
AT = {name: space for space, name in enumerate(ATLAS.names)}


def space(name):
    return f"space:{AT[name]}"


def stack(name, arm, seat=0):
    return f"stack:{AT[name]}:{seat}:{arm}"


class Earth(Position):
    """Seat 0 has a Town in Gaul and seat 1 a Village in Amur. Both are people, unless told."""

    def __init__(self, kinds="human,human", **options):
        kinds = kinds.split(",")
        super().__init__(len(kinds), homes=False, **options)
        self.match.seat([Player(name, kind) for name, kind in zip(("Ada", "Bruno", "Cleo"), kinds, strict=False)])
        self.world.set(MapGraph.of(ATLAS))
        for region in range(ATLAS.regions):
            self.world.put(region, Marker("plain"))
        self.town("Gaul", 0, 2).town("Amur", 1, 1).put("Amur", 1, "swordsman")

    def town(self, region, *args, **kwargs):
        return super().town(AT.get(region, region), *args, **kwargs)

    def marker(self, region, *args):
        return super().marker(AT.get(region, region), *args)

    def put(self, where, seat, labels):
        return super().put(AT[where], seat, labels)


def seated(match, **settings):
    return Driver(**settings).start(match)


def standing(driver, name):
    """The units in that space, with cargo after a plus."""
    pieces = pieces_at(driver.match.world, AT[name])
    return " ".join("+".join(unit.model for unit in (piece, *piece.cargo)) for piece in pieces)


def next_round(driver):
    """Everybody presses Done, and agrees to any question, until seat 0 is moving in a later round."""
    first = driver.match.world.the(Turn).round
    while (turn := driver.match.world.the(Turn)).round == first or turn.seat != 0:
        driver.click("yes" if driver.top == "Dialog" else "end").settle()
    return driver
