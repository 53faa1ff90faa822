"""Set positions for tests of Urbes."""

import game
from game.urbes.components import Stock, TownMap
from game.urbes.facts.buildings import KINDS
from game.urbes.facts.grid import BIT
from game.urbes.systems.construction import set_map

CALM = "die 1, die 2"
"""A roll that does nothing, since founded towns have the numbers 6, 8, 9 and 10."""
_NUMBERS = ("die 3, die 3", "die 4, die 4", "die 4, die 5", "die 5, die 5")


def play(match, moves):
    for move in moves.split(","):
        match.apply(move)
    return match


def founded(seats=1, under="", fairs="", **options):
    """Each town has a house on b2 and a factory on h4, and the first is in the build phase of year 1.

    `under` names the two charters, and `fairs` the first two contests.
    """
    match = game.new("urbes", seats, 1, options | {"charters": bool(under), "county_fair": bool(fairs)})
    for move in [*(f"charter {name}" for name in under.split()), *(f"fair {name}" for name in fairs.split())]:
        match.apply(move)
    for seat in range(seats):
        play(match, f"build house b2, build factory h4, {_NUMBERS[seat]}")
    return match


def pass_until(match, year, town=None):
    """Nobody builds, the dice are calm and each new fair is the first left, until that year or turn."""
    while not (match.view(None)["year"] == year and town in (None, match.view(None)["turn"])):
        phase = match.view(None)["phase"]
        play(match, {"build": "end", "roll": CALM}.get(phase) or str(match.legal()[0]))
    return match


def arrange(match, seat=0, people=None, food=None, materials=None, **buildings):
    """Sets stocks, and adds buildings given as kind="a1 a2"."""
    world = match.world
    town_map, stock = world.get(seat, TownMap), world.get(seat, Stock)
    for kind, cells in buildings.items():
        for cell in cells.split():
            town_map = town_map.with_building(KINDS.index(kind), BIT[cell])
    set_map(world, seat, town_map)
    given = zip((people, food, materials), (stock.people, stock.food, stock.materials), strict=True)
    world.put(seat, Stock(*(old if new is None else new for new, old in given)))
    match._settle()
    return match


def stocks(match, seat=0):
    town = match.view(None)["towns"][seat]
    return town["people"], town["food"], town["materials"]


def legal(match):
    return [str(move) for move in match.legal()]
