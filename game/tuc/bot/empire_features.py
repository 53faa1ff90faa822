"""The half of the network's input that follows from owners, tech and the clock. A search varies troops far more."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.tuc.bot.forecast import tech_edge
from game.tuc.components import GameSettings
from game.tuc.facts.chart import EVERYWHERE, NEIGHBOURS, PACKET, TOP_TECH, TRAVEL_TECH, members, page_of, reach
from game.tuc.facts.research import dice_with, research_chance
from game.tuc.systems.turn import income

DISTANCE_DECAY = 0.7
"""The share of a troop that counts for each move between it and where it is wanted."""


class Clock(NamedTuple):
    """Whose turn comes next or is under way. That seat may be out or past the last, and then a later one moves."""

    round: int
    seat: int
    named: int | None = None
    """None until the packet has been read."""
    recruits: int | None = None
    """The troops still to place, if the turn has begun."""


class Empire(NamedTuple):
    seat: int
    planets: int
    size: int
    top_tech: int
    turns_left: int
    recruits: int
    """The troops that it will place before it next attacks."""
    ports: int
    """The planets that ships can leave."""
    jumpers: int
    reach: int
    posts: Sequence[tuple[int, int, float, float]]
    """Each planet, its tech, and how near it is to the top tech and to a rival, from 0 to 1."""
    fronts: Sequence[tuple[int, int | None, Sequence[tuple[int, int]]]]
    """Each port, its best edge against natives, and each rival planet in its reach with the edge against it."""
    features: tuple[float, ...]


def squash(amount: float, half: float) -> float:
    """Between -1 and 1, so that the network meets nothing new in the greatest armies."""
    return amount / (abs(amount) + half)


def realms_of(owners: Sequence[int], seats: int) -> list[int]:
    realms = [0] * (seats + 1)  # the natives' is last
    for planet, owner in enumerate(owners):
        realms[owner] |= 1 << planet
    return realms[:-1]


def describe_empires(settings: GameSettings, clock: Clock, realms: Sequence[int], techs: Sequence[int]) -> list[Empire]:
    """The seats that have planets, or none if the war is over."""
    living = [seat for seat, planets in enumerate(realms) if planets]
    if clock.seat > living[-1]:
        clock = Clock(clock.round + 1, 0)
    if len(living) == 1 or clock.round > settings.rounds:
        return []
    queue = sorted(living, key=lambda seat: seat < clock.seat)
    return [_empire(settings, clock, queue, seat, realms, techs) for seat in living]


def _empire(
    settings: GameSettings, clock: Clock, queue: list[int], seat: int, realms: Sequence[int], techs: Sequence[int]
) -> Empire:
    own, has_moved = realms[seat], seat < clock.seat
    rivals, natives, planets = sum(realms) ^ own, EVERYWHERE ^ sum(realms), members(own)
    size, next_round = len(planets), clock.round + has_moved
    recruits = clock.recruits if seat == clock.seat and clock.recruits is not None else income(size)
    turns = settings.rounds - next_round + 1
    second, top = sorted([0, *[techs[planet] for planet in planets]])[-2:]

    reaches = {planet: reach(planet, techs[planet]) for planet in planets if techs[planet] >= TRAVEL_TECH}
    once = twice = thrice = 0
    fronts = []
    for port, within in reaches.items():
        once, twice, thrice, tech = once | within, twice | once & within, thrice | twice & within, techs[port]
        if within & ~own:
            soft = max([tech_edge(tech, to, techs[to]) for to in members(within & natives)], default=None)
            fronts.append((port, soft, [(to, tech_edge(tech, to, techs[to])) for to in members(within & rivals)]))
    capitals = sum([1 << planet for planet in planets if techs[planet] == top])
    homeward, outward = _nearness(reaches, capitals, DISTANCE_DECAY), _nearness(reaches, rivals, 1)
    posts = [(p, techs[p], 1 if techs[p] == top else homeward.get(p, 0), outward.get(p, 0)) for p in planets]

    research, pace = _research_ahead(page_of(next_round), own)
    if not has_moved and clock.named is not None:
        research = research_chance(dice_with(own & clock.named))
    near, their_near = _around(own), _around(rivals)
    best_native = max([techs[planet] for planet in members(once & natives)], default=0)
    time = 1, turns == 0, 1 / (1 + turns), squash(turns, 10), max(0, 7 - clock.round) / 6
    table = len(queue) == 2, len(queue) == 4, seat == queue[0], seat == queue[-1], settings.native_toll
    land = recruits / income(size), size / 10, income(size) / 5, size == 1, size == 2
    science = top / 5 - 1, min(top, TRAVEL_TECH) / 2 - 1, top >= TOP_TECH - 2, top >= TOP_TECH - 1, top == TOP_TECH
    depth = second / 5, second == TOP_TECH, squash(len(reaches), 3), 2 * research - 1, 2 * pace - 1
    room = (
        natives.bit_count() / 10,
        squash((once & natives).bit_count(), 3),
        max(0, best_native - top + 2) / 3,
        bool(twice & natives),
        bool(thrice & natives),
        (near & natives & ~their_near).bit_count() / 4,
        (_around(near) & natives & ~_around(their_near)).bit_count() / 6,
        squash((once & rivals).bit_count(), 2),
    )
    features = tuple(map(float, (*time, *table, *land, *science, *depth, *room)))
    ports, jumpers = sum([1 << port for port in reaches]), capitals if top == TOP_TECH else 0
    return Empire(seat, own, size, top, turns, recruits, ports, jumpers, once, posts, fronts, features)


def _nearness(reaches: dict[int, int], goal: int, share: float) -> dict[int, float]:
    """`share` for each port that reaches the goal, and less for each further move."""
    found: dict[int, float] = {}
    while step := [port for port, within in reaches.items() if within & goal and port not in found]:
        found |= dict.fromkeys(step, share)
        goal, share = sum([1 << port for port in step]), share * DISTANCE_DECAY
    return found


@lru_cache(maxsize=1 << 10)
def _around(planets: int) -> int:
    """With their neighbours."""
    for planet in members(planets):
        planets |= NEIGHBOURS[planet]
    return planets


@lru_cache(maxsize=1 << 10)
def _research_ahead(page: int, own: int) -> tuple[float, float]:
    """The chance that research succeeds on that page of the packet, and on average over the four after it."""
    first, *later = (_research_on((page + ahead) % len(PACKET), own) for ahead in range(5))
    return first, sum(later) / len(later)


@lru_cache(maxsize=1 << 11)
def _research_on(page: int, own: int) -> float:
    return sum([research_chance(dice_with(own & named)) for named in PACKET[page]]) / len(PACKET[page])
