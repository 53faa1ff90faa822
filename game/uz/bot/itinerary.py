"""The farmers' planner: a beam search over whole turns, from now until the second dish or the end of the week."""

from functools import partial
from operator import itemgetter
from random import Random
from typing import Any, NamedTuple

from game.ai.search import beam
from game.uz.bot.sketch import BITS, EVERY_LANE, EVERY_TOKEN, LANES, WIDTH, Outing, Sketch, Slot, needs, routes
from game.uz.facts.goods import DISHES_TO_WIN
from game.uz.queries.progress import TURNS
from game.uz.systems.conditions import blocked

FIRE_COST, STEP_COST = 0.6, 0.01
SPREAD_WORTH = 0.04
"""Of each token that one more farmer could be holding."""
OVERTIME = 1.3
"""Turns for each action that the week leaves undone."""

# Worth, the fields of a Prospect, the risk run so far, the node before and the fields of an Outing.
# Plain tuples, because one search makes tens of thousands.
_Node = tuple[float, tuple[Any, ...], float, Any, tuple[Any, ...]]


class Itinerary(NamedTuple):
    outings: list[Outing]
    finish: float
    """The turn, counted from 1 to 24, in which the second dish is cooked. Beyond 24 it is an estimate."""


class Temper(NamedTuple):
    width: int
    caution: float = 0
    """The weight of the risk of ending a turn in harm's way."""
    whim: float = 0.03
    """The most that chance adds to the worth of a plan."""


def search(sketch: Sketch, temper: Temper, rng: Random) -> Itinerary:
    nodes: list[_Node] = [(0, sketch.start, 0, None, ())]
    for slot in sketch.slots:
        extend = partial(_turns, sketch, slot, temper, rng)
        nodes = beam(nodes, extend, itemgetter(0), itemgetter(1), width=temper.width, depth=1)
        if len(nodes[0][1][3]) == DISHES_TO_WIN:
            return Itinerary(_outings(nodes[0]), slot.number)
    _, _, stock, cooked, _, _ = nodes[0][1]
    return Itinerary(_outings(nodes[0]), TURNS + OVERTIME * needs(sketch.recipes, cooked, stock).actions)


def _outings(node: _Node) -> list[Outing]:
    return [*_outings(node[3]), Outing(*node[4])] if node[3] else []


def _turns(sketch: Sketch, slot: Slot, temper: Temper, rng: Random, node: _Node) -> list[_Node]:
    """Every route, each with no chore or with one at any of its stops."""
    spots, reach, stock, cooked, fires, piles = node[1]
    recipes, index, lane = sketch.recipes, slot.farmer - 1, LANES[slot.farmer]
    _, work, chores = needs(recipes, cooked, stock)
    barred = blocked(slot.closed, slot.banned, fires)
    met: dict[str, tuple[int, int, int]] = {}  # by tile: whom to leave tokens with, tokens to use, tokens to keep
    for other in slot.partners:
        lanes, usable, free = met.get(spots[other - 1], (0, 0, 0))
        theirs = reach >> WIDTH * (other - 1) & EVERY_TOKEN
        met[spots[other - 1]] = lanes | LANES[other], usable | theirs, free if other in slot.guarded else free | theirs
    children: list[_Node] = []
    for route in routes(sketch.land, spots[index], slot.steps):
        usable = kept = reach >> WIDTH * index & EVERY_TOKEN
        after, left, stops = reach, piles, []
        for stop, tile in enumerate(route):
            if left and slot.partners and (found := dict(left).get(tile)):
                usable, kept, left = usable | found, kept | found, tuple(pile for pile in left if pile[0] != tile)
            lanes, theirs, free = met.get(tile, (0, 0, 0))
            if stop or slot.may_take:
                usable, kept = usable | theirs, kept | free
            after |= kept * lanes
            stops.append((tile, usable, kept, lanes))
        after |= kept * lane
        deeds: list[tuple[Any, ...]] = [(after, stock, cooked, work, 0, None, 0, 0)]
        onward = lane
        for stop in range(len(route) - 1, -1, -1) if slot.action else ():
            tile, in_hand, own, lanes = stops[stop]
            onward |= lanes
            for chore in chores[tile]:
                paid = 0
                for price in chore.prices:
                    if not (tokens := own & price or in_hand & price):
                        break
                    paid |= tokens & -tokens
                else:
                    if barred and (chore.name if chore.gain else "cook") in barred:
                        continue
                    spare = chore.gain & ~stock
                    gained = spare & -spare
                    goods, done = stock ^ paid | gained, cooked if gained else tuple(sorted((*cooked, chore.name)))
                    rest = needs(recipes, done, goods).work if len(done) < DISHES_TO_WIN else -TURNS
                    spread = after & ~(paid * EVERY_LANE) | gained * onward
                    deeds.append((spread, goods, done, rest, stop, chore, paid, gained))
        end = route[-1]
        moved, risk = (*spots[:index], end, *spots[slot.farmer :]), node[2] + temper.caution * slot.risks.get(end, 0)
        burning = tuple(tile for tile in fires if tile != end) if end in fires and end in spots[:index] else fires
        for spread, goods, done, rest, stop, chore, paid, gained in deeds:
            worth = (
                SPREAD_WORTH * spread.bit_count() - rest - risk - STEP_COST * len(route) + temper.whim * rng.random()
            )
            outing = slot, route, stop, chore, paid, gained
            state = moved, spread, goods, done, burning, left
            children.append((worth - FIRE_COST * len(burning), state, risk, node, (*outing, 0)))
            if end in burning and (water := (usable & ~paid | gained) & BITS["water"]):
                water = water & (kept | gained) or water
                water &= -water
                rest_of = tuple(tile for tile in burning if tile != end)
                worth += rest - needs(recipes, done, goods ^ water).work - FIRE_COST * len(rest_of)
                state = moved, spread & ~(water * EVERY_LANE), goods ^ water, done, rest_of, left
                children.append((worth, state, risk, node, (*outing, water)))
    return children
