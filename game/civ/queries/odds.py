"""The odds of a duel, of a whole battle and of a bombardment."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from math import comb, prod
from random import Random
from typing import NamedTuple

from game.civ.components import Battle, DuelPick, MapGraph, Strength
from game.civ.facts.units import FLEET, Piece
from game.civ.systems.battle import strikers, victims
from game.civ.systems.duel import air_cover, fighters, strength
from game.civ.systems.forces import add, occupant, pieces_at, remove, remove_all
from game.core.world import World

_EXACT_WORK = 6000
_TRIALS = 400

Side = tuple[int, ...]
"""How many of each model of fighter a side has, and last its aircraft."""
_Pick = tuple[int, bool]


class Chances(NamedTuple):
    """For the attacker. A tie kills both."""

    win: float
    tie: float
    loss: float


class DuelOdds(NamedTuple):
    attack: Strength
    defence: Strength
    chances: Chances


class BattleOdds(NamedTuple):
    """The chance that the attacker has a fighter left at the end. The two bounds differ where picks matter."""

    low: float
    """If the defender always guesses the attacker's pick."""
    high: float
    """If the attacker always guesses the defender's."""
    is_exact: bool = True
    """A large battle is estimated from trials."""

    @property
    def of_defence(self) -> "BattleOdds":
        """The chance that the attack fails."""
        return BattleOdds(1 - self.high, 1 - self.low, self.is_exact)


@cache
def _totals(dice: int) -> Counter[int]:
    if not dice:
        return Counter([0])
    ways = Counter[int]()
    for (total, lots), face in product(_totals(dice - 1).items(), range(1, 7)):
        ways[total + face] += lots
    return ways


@cache
def chances(dice: int, against: int, lead: int) -> Chances:
    """C33, for so many dice against so many, with bonuses that are `lead` higher."""
    ways = [0, 0, 0]
    for (mine, some), (theirs, others) in product(_totals(dice).items(), _totals(against).items()):
        ways[0 if mine + lead > theirs else 1 if mine + lead == theirs else 2] += some * others
    return Chances(*(lots / sum(ways) for lots in ways))


def duel_odds(world: World, space: int, attack: DuelPick, defence: DuelPick) -> DuelOdds:
    mine, theirs = strength(world, space, attack, defence), strength(world, space, defence, attack)
    return DuelOdds(mine, theirs, chances(mine.dice, theirs.dice, mine.bonus - theirs.bonus))


def sixes(dice: int) -> list[float]:
    """The chance of each number of hits, from none on, for bombardment and first strike."""
    return [comb(dice, hits) * 5 ** (dice - hits) / 6**dice for hits in range(dice + 1)]


def attack_odds(world: World, space: int, pieces: Sequence[Piece]) -> BattleOdds | None:
    """If these pieces joined their seat's others in that space. None if that would be no attack.

    Fleets that are sent against a region stand for their cargo. In a zone the rivals are fought one after another,
    and each battle is reckoned at full strength.
    """
    seat, fork = pieces[0].seat, world.fork()
    if space < world.the(MapGraph).regions:
        add(fork, space, *(unit for piece in pieces for unit in (piece.cargo if piece.kind == FLEET else [piece])))
        rivals = {occupant(world, space, seat)}
    else:
        add(fork, space, *pieces)
        rivals = {piece.seat for piece in pieces_at(world, space) if piece.kind == FLEET and piece.seat != seat}
    battles = [Battle(space, seat, rival) for rival in rivals if rival is not None]
    if not battles or not fighters(fork, battles[0], seat):
        return None
    low, high, is_exact = zip(*(battle_odds(fork, battle, before_strike=True) for battle in battles), strict=True)
    return BattleOdds(prod(low), prod(high), all(is_exact))


def battle_odds(world: World, battle: Battle, *, before_strike: bool = False) -> BattleOdds:
    """For the pieces now in the battle's space. A first strike is taken to kill the strongest victims."""
    outcomes = list(_after_strike(world, battle)) if before_strike else [(1.0, world)]
    model = _Model(world, battle)
    low = high = 0.0
    for chance, after in outcomes:
        sides = model.sides(after)
        low += chance * model.value(sides, outguessed=True, share=chance)
        high += chance * model.value(sides, outguessed=False, share=chance)
    return BattleOdds(min(low, high), max(low, high), model.is_exact)


def _after_strike(world: World, battle: Battle) -> Iterator[tuple[float, World]]:
    seat = max((battle.attacker, battle.defender), key=lambda side: strikers(world, battle, side))
    fork = world.fork()
    remove_all(fork, battle.space, lambda piece: piece.is_land_unit and not piece.is_army)
    for chance in sixes(strikers(world, battle, seat)):
        yield chance, fork.fork()
        if exposed := victims(fork, battle, seat):
            remove(fork, battle.space, max(exposed, key=lambda piece: piece.era))


class _Model:
    """A battle as counts of each model of fighter, with the odds of every pairing."""

    def __init__(self, world: World, battle: Battle) -> None:
        self.battle, self.seats = battle, (battle.attacker, battle.defender)
        self.models = [
            sorted({Piece(seat, piece.kind, piece.era) for piece in fighters(world, battle, seat)})
            for seat in self.seats
        ]
        ours, theirs = self.sides(world)
        self.table = {
            (a, d): duel_odds(world, battle.space, self._pick_of(0, a), self._pick_of(1, d)).chances
            for a, d in product(_picks(ours), _picks(theirs))
        }
        self.is_exact = prod(number + 1 for number in ours + theirs) * len(self.table) <= _EXACT_WORK
        self._solved: dict[tuple[Side, Side, bool], float] = {}
        self._pairings: dict[tuple[tuple[bool, ...], bool], tuple[_Pick, _Pick]] = {}

    def _pick_of(self, side: int, pick: _Pick) -> DuelPick:
        return DuelPick(self.models[side][pick[0]], pick[1])

    def sides(self, world: World) -> tuple[Side, Side]:
        def side(seat: int, models: list[Piece]) -> Side:
            present = Counter((piece.kind, piece.era) for piece in fighters(world, self.battle, seat))
            return (*(present[m.kind, m.era] for m in models), len(air_cover(world, self.battle, seat)))

        return side(self.seats[0], self.models[0]), side(self.seats[1], self.models[1])

    def value(self, sides: tuple[Side, Side], *, outguessed: bool, share: float) -> float:
        if self.is_exact:
            return self._solve(*sides, outguessed)
        rng, trials = Random(0), max(1, round(_TRIALS * share))
        return sum(self._trial(*sides, outguessed, rng) for _ in range(trials)) / trials

    def _solve(self, ours: Side, theirs: Side, outguessed: bool) -> float:
        if not any(ours[:-1]) or not any(theirs[:-1]):
            return float(any(ours[:-1]))

        def worth(a: _Pick, d: _Pick) -> float:
            win, tie, loss = self.table[a, d]
            we_lose, they_lose = _less(ours, a), _less(theirs, d)
            ends = ((win, ours, they_lose), (tie, we_lose, they_lose), (loss, we_lose, theirs))
            return sum(chance * self._solve(left, right, outguessed) for chance, left, right in ends)

        key = ours, theirs, outguessed
        if key not in self._solved:
            self._solved[key] = _pairing(ours, theirs, worth, outguessed)[0]
        return self._solved[key]

    def _trial(self, ours: Side, theirs: Side, outguessed: bool, rng: Random) -> bool:
        """One battle in which each pick looks no further than its own duel."""
        while any(ours[:-1]) and any(theirs[:-1]):
            key = tuple(map(bool, ours + theirs)), outguessed
            if key not in self._pairings:
                self._pairings[key] = _pairing(ours, theirs, lambda a, d: self.table[a, d].win, outguessed)[1:]
            a, d = self._pairings[key]
            (win, tie, _), luck = self.table[a, d], rng.random()
            ours, theirs = ours if luck < win else _less(ours, a), _less(theirs, d) if luck < win + tie else theirs
        return any(ours[:-1])


def _picks(side: Side) -> list[_Pick]:
    support = (False, True) if side[-1] else (False,)
    return [(model, air) for model, left in enumerate(side[:-1]) if left for air in support]


def _less(side: Side, pick: _Pick) -> Side:
    model, air = pick
    return (*side[:model], side[model] - 1, *side[model + 1 : -1], side[-1] - 1 if air else side[-1])


def _pairing(
    ours: Side, theirs: Side, worth: Callable[[_Pick, _Pick], float], outguessed: bool
) -> tuple[float, _Pick, _Pick]:
    """The best play when one side answers the other's pick."""
    if outguessed:
        return max(min((worth(a, d), a, d) for d in _picks(theirs)) for a in _picks(ours))
    return min(max((worth(a, d), a, d) for a in _picks(ours)) for d in _picks(theirs))
