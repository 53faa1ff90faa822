"""Who is likely to win under house rules: the score, and what may still change it, weighed by the turns left."""

import math
from heapq import nlargest

from game.core.world import World
from game.tuc.bot.clock import Clock
from game.tuc.bot.forecast import quick_odds, tech_edge
from game.tuc.bot.position import Position
from game.tuc.components import NATIVES, GameSettings, Realms, Relics, Turn, realm
from game.tuc.facts.chart import NEIGHBOURS, NUMBER, PLANETS, TOP_TECH, TRAVEL_TECH, members, reach
from game.tuc.facts.combat import CHARACTER_BONUS, NATIVE_WINS
from game.tuc.facts.house import Relic, persuaded
from game.tuc.systems.empires import income, score, scores
from game.tuc.systems.planets import unclaimed


def house_rows(world: World, clock: Clock) -> dict[int, list[float]]:
    """For each seat that can still win."""
    position, counts, turns = Position.of(world), scores(world), sum(clock.turns.values())
    rounds = turns / len(clock.turns)
    ahead = rounds / (rounds + 4)
    times = ((1 - ahead) ** 2, 2 * ahead * (1 - ahead), ahead**2)
    hinterlands = _hinterlands(world, clock)

    def row(seat: int) -> list[float]:
        own, is_next = realm(world, seat), seat == clock.next_seat
        recruits = clock.recruits if is_next and clock.recruits is not None else income(world, own)
        (best, second), kills = _swings(world, position, seat, recruits) if clock.turns[seat] else ((0.0, 0.0), 0.0)
        envoys = _envoys(world, position, own) if clock.turns[seat] and (clock.research or not is_next) else 0
        planets, techs, troops = members(own), position.techs, position.troops
        front = [p for p in planets if NEIGHBOURS[p] & sum(world.the(Realms).planets) & ~own]
        top = max(techs[p] for p in planets)
        holdings = [
            counts[seat],
            len(planets),
            (recruits + sum(troops[p] for p in planets)) / 5,
            sum(troops[p] for p in front) / 5,
            math.sqrt(max(troops[p] for p in planets)),
            sum(techs[p] - TRAVEL_TECH for p in front) / 2,
            top,
            3 * 0.6 ** (TOP_TECH - top),
            position.characters[seat] in front,
            income(world, own) - len(planets) / 2,
            world.the(Relics).holds(own, Relic.LIBRARY),
            hinterlands[seat],
            *((1, best, second, kills, envoys, 0, 0, 0) if is_next else (0, 0, 0, 0, 0, best, second, envoys)),
        ]
        last = [counts[seat], best if is_next else 0, 0 if is_next else best]
        return [*(each / (1 + turns) for each in last), *(time * held for time in times for held in holdings)]

    return {seat: row(seat) for seat in clock.turns if turns or counts[seat] == max(counts)}


def _swings(world: World, position: Position, seat: int, recruits: int) -> tuple[list[float], float]:
    """What its attacks on the two best targets would do to the scores, and the best one's balance of losses."""
    (owners, techs, troops, characters), realms, turn = position, world.the(Realms).planets, world.the(Turn)
    own, toll = realms[seat], world.the(GameSettings).native_toll
    targets, native_wins, leader = ~own, NATIVE_WINS, characters[seat]
    if seat == turn.seat and turn.attack and not recruits:
        targets, native_wins = 1 << NUMBER[turn.attack.target] & ~own, NATIVE_WINS - turn.native_wins
        leader = None if turn.spent else leader
    odds: dict[int, tuple[float, float]] = {}
    for source in members(own):
        attackers, bonus = int(troops[source]) + recruits, 0
        if source == leader:
            attackers, bonus = attackers + 1, CHARACTER_BONUS
        for target in members(reach(source, techs[source]) & targets) if attackers else ():
            edge, guards = tech_edge(techs[source], target, techs[target]) + bonus, target in characters
            if owners[target] == NATIVES:
                chance, fallen, slain = quick_odds(edge, toll, attackers, native_wins)
            else:
                edge -= CHARACTER_BONUS if guards else 0
                chance, fallen, slain = quick_odds(edge, None, attackers, int(troops[target]) + guards)
            odds[target] = max(odds.get(target, (0, 0)), (chance, (slain - fallen) / 5))
    swings, now, rivals = [(0.0, 0.0)] * 2, score(world, own), sum(map(bool, realms)) - 1
    for target, (chance, kills) in odds.items():
        swing = float(score(world, own | 1 << target) - now)
        if owners[target] != NATIVES:
            held = realms[owners[target]]
            swing += (score(world, held) - score(world, held ^ 1 << target)) / rivals
        swings.append((chance * swing, kills))
    (best, kills), (second, _) = nlargest(2, swings)
    return [best, second], kills


def _envoys(world: World, position: Position, own: int) -> float:
    """The most natives that one research can win over. Those who wait for a success count half."""
    if not (natives := world.the(GameSettings).envoys and unclaimed(world)):
        return 0
    techs = position.techs
    return max(
        sum(persuaded(planet, tech, natives, techs).bit_count() for tech in (techs[planet], techs[planet] + 1)) / 2
        for planet in members(own)
    )


def _hinterlands(world: World, clock: Clock) -> dict[int, float]:
    """By seat: the natives that it is the nearest to, the near and the backward counting most."""
    techs, worth = Position.of(world).techs, dict.fromkeys(clock.turns, 0.0)
    free, edges, share = unclaimed(world), {seat: realm(world, seat) for seat in clock.turns}, 1.0
    while any(edges.values()):
        edges = {seat: sum(1 << p for p in members(free) if NEIGHBOURS[p] & edge) for seat, edge in edges.items()}
        for planet in PLANETS:
            takers = [seat for seat, edge in edges.items() if edge >> planet & 1]
            for seat in takers:
                worth[seat] += share / len(takers) * (1 if techs[planet] < TRAVEL_TECH else 0.4)
                free &= ~(1 << planet)
        share *= 0.7
    return worth
