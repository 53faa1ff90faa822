"""Who is likely to win: each empire's planets, forces, tech and next attack, weighed by the turns that are left."""

import math
from heapq import nlargest
from typing import NamedTuple

from game.ai.chances import Features, fitted_chances
from game.core.world import World
from game.tuc.bot.clock import Clock, read_clock
from game.tuc.bot.forecast import quick_odds, tech_edge
from game.tuc.bot.house_chance import house_rows
from game.tuc.bot.position import Position
from game.tuc.components import NATIVES, GameSettings, Round, Turn, realm
from game.tuc.facts.chart import NUMBER, TOP_TECH, members, reach
from game.tuc.facts.combat import CHARACTER_BONUS, NATIVE_WINS
from game.tuc.systems.empires import income

PRINTED_WIDTH, HOUSE_WIDTH = 23, 63
"""The numbers in a row."""
ARMIES = 2
"""So many of an empire's largest are tried as attackers."""


class Threats(NamedTuple):
    """The chance of an empire's best attack, on each kind of target."""

    anywhere: float = 0
    on_capital: float = 0
    """A rival's planet with the most tech."""
    on_last_planet: float = 0


def winning_chances(world: World) -> list[float]:
    seats = world.the(GameSettings).seats
    if world.winners is not None:
        return [1 / len(world.winners) if seat in world.winners else 0.0 for seat in range(seats)]
    return fitted_chances("tuc", features(world), seats)


def features(world: World) -> Features:
    if not world.the(Round).number:
        return {}
    clock = read_clock(world)
    is_house, is_duel = world.the(GameSettings).is_house, len(clock.turns) == 2
    rows = house_rows(world, clock) if is_house else _printed_rows(world, clock)
    # Each kind of game has weights of its own: printed or house rules, between two empires or more.
    widths, kind = [PRINTED_WIDTH, PRINTED_WIDTH, HOUSE_WIDTH, HOUSE_WIDTH], 2 * is_house + (not is_duel)
    before, after = [0.0] * sum(widths[:kind]), [0.0] * sum(widths[kind + 1 :])
    return {seat: [*before, *row, *after] for seat, row in rows.items()}


def _printed_rows(world: World, clock: Clock) -> dict[int, list[float]]:
    position = Position.of(world)
    empires = {seat: members(realm(world, seat)) for seat in clock.turns}
    capitals = {max(own, key=lambda p: (position.techs[p], position.troops[p])) for own in empires.values()}
    turns, most = sum(clock.turns.values()), max(map(len, empires.values()))
    rounds = turns / len(empires)
    ahead = rounds / (rounds + 5)

    def row(seat: int) -> list[float]:
        own, is_next = empires[seat], seat == clock.next_seat
        recruits = clock.recruits if is_next and clock.recruits is not None else income(world, realm(world, seat))
        threats = _threats(world, position, seat, recruits, capitals) if clock.turns[seat] else Threats()
        top = max(position.techs[planet] for planet in own)
        tech = min(TOP_TECH, top + (clock.research if is_next else 0))
        force = recruits + sum(position.troops[planet] for planet in own)
        in_range = recruits + sum(position.troops[planet] for planet in own if position.techs[planet] == top)
        jump = 0.7 ** (TOP_TECH - tech)
        holdings = [
            math.log(len(own)),
            math.log(3 + force),
            tech / 5,
            jump,
            jump * math.log(1 + in_range),
            threats.anywhere,
            threats.on_capital,
            *((1, threats.on_capital, threats.on_last_planet) if is_next else (0, 0, 0)),
        ]
        count = [len(own) / math.sqrt(1 + turns), len(own) / (1 + turns), threats.anywhere / (1 + turns)]
        return [*count, *(weight * held for weight in (ahead**2, 2 * ahead * (1 - ahead)) for held in holdings)]

    # A turn takes one planet at most, and the leader can lose one in every turn.
    return {seat: row(seat) for seat, own in empires.items() if len(own) + clock.turns[seat] >= most - turns}


def _threats(world: World, position: Position, seat: int, recruits: int, capitals: set[int]) -> Threats:
    (owners, techs, troops, characters), own, turn = position, realm(world, seat), world.the(Turn)
    targets, native_wins, leader = ~own, NATIVE_WINS, characters[seat]
    if seat == turn.seat and turn.attack and not recruits:
        targets, native_wins = 1 << NUMBER[turn.attack.target], NATIVE_WINS - turn.native_wins
        leader = None if turn.spent else leader
    ports = [planet for planet in members(own) if reach(planet, techs[planet]) & targets]
    toll, anywhere, on_capital, on_last_planet = world.the(GameSettings).native_toll, 0.0, 0.0, 0.0
    for source in nlargest(ARMIES, ports, key=lambda p: troops[p] + techs[p] + (3 if p == leader else 0)):
        attackers, bonus = int(troops[source]) + recruits, 0
        if source == leader:
            attackers, bonus = attackers + 1, CHARACTER_BONUS
        for target in members(reach(source, techs[source]) & targets):
            edge, defenders = tech_edge(techs[source], target, techs[target]) + bonus, int(troops[target])
            if owners[target] == NATIVES:
                anywhere = max(anywhere, quick_odds(edge, toll, attackers, native_wins)[0])
                continue
            if target in characters:
                edge, defenders = edge - CHARACTER_BONUS, defenders + 1
            chance = quick_odds(edge, None, attackers, defenders)[0]
            anywhere = max(anywhere, chance)
            if target in capitals:
                on_capital = max(on_capital, chance)
                if realm(world, owners[target]) == 1 << target:
                    on_last_planet = max(on_last_planet, chance)
    return Threats(anywhere, on_capital, on_last_planet)
