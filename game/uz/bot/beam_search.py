"""The farmers' planner: a beam search over whole turns, from now until the second dish or the end of the week."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from operator import itemgetter
from random import Random
from typing import Any, NamedTuple

from game.uz.bot.planning_model import PlanningModel, Route, TurnSlot, routes
from game.uz.bot.token_sets import BITS, EVERY_LANE, EVERY_TOKEN, LANES, WIDTH, Chore, needs
from game.uz.bot.weights import Weights
from game.uz.facts.goods import DISHES_TO_WIN
from game.uz.facts.land import Land, is_central
from game.uz.queries.progress import TURNS
from game.uz.systems.conditions import blocked

STEP_COST = 0.01
OVERTIME = 1.3
"""Turns for each action that the week leaves undone."""
LAST_ACTIONS = 3
DETOUR = 0.5
"""The actions that a fire in the way or a pile of goods is counted as."""

# Worth, the fields of a WorkState, the risk run so far, the node before and the fields of a PlannedTurn.
# Plain tuples, because one search makes thousands.
_Node = tuple[float, tuple[Any, ...], float, Any, tuple[Any, ...]]
Spots = tuple[str, ...]


class PlannedTurn(NamedTuple):
    """A planned turn."""

    slot: TurnSlot
    route: Route
    stop: int
    """Where along the route the chore is done."""
    chore: Chore | None
    paid: int
    gained: int
    poured: int
    """The water token that puts out a fire."""


class WeekPlan(NamedTuple):
    turns: list[PlannedTurn]
    finish: float
    """The turn, counted from 1 to 24, in which the second dish is cooked. Beyond 24 it is an estimate."""


class Beam(NamedTuple):
    weights: Weights
    width: int
    caution: float = 0
    """The weight of the risk of ending a turn in harm's way."""
    noise: float = 0.03
    """The most that chance adds to the worth of a plan."""


def search(model: PlanningModel, beam: Beam, rng: Random) -> WeekPlan:
    return _complete(model, model.slots, beam, rng, (0, model.start, 0, None, ()))


def glance(model: PlanningModel, beam: Beam, rng: Random) -> float:
    """The finish by a search of the first day alone, where any disaster is felt, and a count of the rest.

    The last few actions are searched too, since for them it matters who stands where.
    """
    today = sum(slot.day == model.slots[0].day for slot in model.slots)
    node = _advance(model, model.slots[:today], beam, rng, (0, model.start, 0, None, ()))[0]
    _, _, stock, cooked, fires, piles = node[1]
    rest = needs(model.recipes, cooked, stock, beam.weights)
    if rest.actions <= LAST_ACTIONS:
        return _complete(model, model.slots[today:], beam, rng, node).finish
    return counted_finish(
        model.slots[today:], rest.actions + DETOUR * (len(rest.tiles.intersection(fires)) + len(piles))
    )


def counted_finish(slots: Sequence[TurnSlot], actions: float) -> float:
    """The finish if every turn that has an action does one of those."""
    working = [slot.number for slot in slots if slot.action]
    if actions > len(working):
        return TURNS + OVERTIME * (actions - len(working))
    return working[math.ceil(actions) - 1] - (math.ceil(actions) - actions)


def alternatives(
    model: PlanningModel, today: Beam, later: Beam, danger: Callable[[Spots], float], rng: Random
) -> Iterator[WeekPlan]:
    """Plans that end today with other places or goods, the most promising first. `danger` costs the places."""
    slots = [slot for slot in model.slots if slot.day == model.slots[0].day]
    nodes = _advance(model, slots[:-1], today, rng, (0, model.start, 0, None, ()))
    if _is_done(nodes[0]):
        yield _complete(model, (), later, rng, nodes[0])
        return
    day_ends = [child for node in nodes for child in _turns(model, slots[-1], today, rng, node)]
    day_ends.sort(key=lambda node: danger(node[1][0]) - node[0] - node[2])
    for node in _varied(day_ends, 2):
        yield _complete(model, model.slots[len(slots) :], later, rng, node)


def earliest(model: PlanningModel, weights: Weights) -> float:
    """The finish if every action told, which no plan can beat."""
    return counted_finish(model.slots, needs(model.recipes, model.start.cooked, model.start.stock, weights).actions)


def _complete(model: PlanningModel, slots: Sequence[TurnSlot], beam: Beam, rng: Random, start: _Node) -> WeekPlan:
    best = _advance(model, slots, beam, rng, start)[0]
    _, _, stock, cooked, _, _ = best[1]
    turns = _planned_turns(best)
    if _is_done(best):
        return WeekPlan(turns, turns[-1].slot.number)
    return WeekPlan(turns, TURNS + OVERTIME * needs(model.recipes, cooked, stock, beam.weights).actions)


def _advance(model: PlanningModel, slots: Sequence[TurnSlot], beam: Beam, rng: Random, start: _Node) -> list[_Node]:
    """The beam after those turns, or after the second dish. The best comes first."""
    nodes, alike = [start], 1 + int(beam.weights.sameness * beam.width)
    for slot in slots:
        if _is_done(nodes[0]):
            break
        children = [child for node in nodes for child in _turns(model, slot, beam, rng, node)]
        children.sort(key=itemgetter(0), reverse=True)
        nodes = [node for _, node in zip(range(beam.width), _varied(children, alike), strict=False)]
    return nodes


def _varied(nodes: list[_Node], alike: int) -> Iterator[_Node]:
    """At most so many with the same goods in play, and those in different places."""
    seen: dict[int, list[Spots]] = {}
    for node in nodes:
        spots, _, stock, _, _, _ = node[1]
        if len(others := seen.setdefault(stock, [])) < alike and spots not in others:
            others.append(spots)
            yield node


def _is_done(node: _Node) -> bool:
    return len(node[1][3]) == DISHES_TO_WIN


def _planned_turns(node: _Node) -> list[PlannedTurn]:
    return [*_planned_turns(node[3]), PlannedTurn(*node[4])] if node[3] else []


@lru_cache(maxsize=1 << 12)
def _position_value(land: Land, spots: Spots, weights: Weights) -> float:
    """What it is worth to stand there."""
    central = sum(is_central(land, tile) for tile in spots)
    return weights.centre * central - weights.crowd * sum(one == other for one, other in combinations(spots, 2))


def _turns(model: PlanningModel, slot: TurnSlot, beam: Beam, rng: Random, node: _Node) -> list[_Node]:
    """Every route, each with no chore or with one at any of its stops."""
    spots, reach, stock, cooked, fires, piles = node[1]
    recipes, weights, index, lane = model.recipes, beam.weights, slot.farmer - 1, LANES[slot.farmer]
    now, barred = needs(recipes, cooked, stock, weights), blocked(slot.closed, slot.banned, fires)
    chores, mine, noise, random = now.chores, reach >> WIDTH * index & EVERY_TOKEN, beam.noise, rng.random
    met: dict[str, tuple[int, int, int]] = {}  # by tile: whom to leave tokens with, tokens to use, tokens to keep
    for other in slot.partners:
        lanes, usable, free = met.get(spots[other - 1], (0, 0, 0))
        theirs = reach >> WIDTH * (other - 1) & EVERY_TOKEN
        met[spots[other - 1]] = lanes | LANES[other], usable | theirs, free if other in slot.guarded else free | theirs
    children: list[_Node] = []
    for route in routes(model.land, spots[index], slot.steps):
        usable = kept = mine
        after, left, stops = reach, piles, []
        for stop, tile in enumerate(route):
            if left and slot.partners and (found := dict(left).get(tile)):
                usable, kept, left = usable | found, kept | found, tuple(pile for pile in left if pile[0] != tile)
            lanes = 0
            if tile in met:
                lanes, theirs, free = met[tile]
                if stop or slot.may_take:
                    usable, kept = usable | theirs, kept | free
                after |= kept * lanes
            stops.append((stop, tile, usable, kept, lanes))
        after |= kept * lane
        deeds: list[tuple[Any, ...]] = [(after, stock, cooked, now, 0, None, 0, 0)]
        onward = lane
        for stop, tile, in_hand, own, lanes in reversed(stops) if slot.action else ():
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
                    spread = after & ~(paid * EVERY_LANE) | gained * onward
                    deeds.append((spread, goods, done, needs(recipes, done, goods, weights), stop, chore, paid, gained))
        end = route[-1]
        moved = (*spots[:index], end, *spots[slot.farmer :])
        risk = node[2] + beam.caution * slot.risks.get(end, 0)
        base = _position_value(model.land, moved, weights) - risk - STEP_COST * len(route)
        burning = tuple(tile for tile in fires if tile != end) if end in fires and end in spots[:index] else fires
        for spread, goods, done, rest, stop, chore, paid, gained in deeds:
            worth = base + weights.spread * spread.bit_count() + noise * random()
            cost = rest.work + weights.fire * len(rest.tiles.intersection(burning)) if burning else rest.work
            planned = slot, route, stop, chore, paid, gained, 0
            children.append((worth - cost, (moved, spread, goods, done, burning, left), risk, node, planned))
            if end in burning and (water := (usable & ~paid | gained) & BITS["water"]):
                water = water & (kept | gained) or water
                water &= -water
                others, rest = (
                    tuple(tile for tile in burning if tile != end),
                    needs(recipes, done, goods ^ water, weights),
                )
                cost = rest.work + weights.fire * len(rest.tiles.intersection(others))
                state = moved, spread & ~(water * EVERY_LANE), goods ^ water, done, others, left
                children.append((worth - cost, state, risk, node, (*planned[:-1], water)))
    return children
