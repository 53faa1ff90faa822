"""Tunes the hard AI of Total Universal Conquest by self-play, and tries simple plans against it.

    python build/tuc_tune.py --pairs 2000    # prints a Temper for game/tuc/temper.py, and its score
    python build/tuc_tune.py --pairs 0       # only tries the simple plans against the shipped one

The method is SPSA: nudge every weight at random, let the two opposite nudges play, and step towards the winner.
"""

import argparse
import math
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.ai.bot import Bot
from game.ai.strategy import Choice, Strategy
from game.core.events import CHANCE
from game.core.match import Match
from game.tuc.bot import Admiral
from game.tuc.chart import BAKU, IDS, NUMBER, TOP_TECH, TRAVEL_TECH, distances
from game.tuc.components import Characters, Planet
from game.tuc.moves import AGAIN, Attack, Home, Place, Research
from game.tuc.rules import Conquest
from game.tuc.temper import TEMPERS, Temper

RULES = Conquest()
QUICK, SHORT, FULL = (preset.options for preset in RULES.presets)
TABLES = ((2, QUICK), (2, SHORT), (2, QUICK), (4, QUICK), (2, FULL), (2, QUICK))
AMOUNTS = ("troop", "dusk", "patience", "character", "tech", "port", "jump", "survival", "promise", "fear")
SHARES = ("stranded", "march", "climb")
NUDGE, STEP = 0.35, 0.02
GROWTH = Temper(troop=0.05, jump=0)


class SimplePlan(Admiral):
    """Has one idea for its character's planet, and leaves all else to the hard AI."""

    def idea(self, match: Match, base: int) -> Sequence[object]:
        """Moves to play if they are legal, the favourite first."""
        raise NotImplementedError

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        base, legal = match.world.the(Characters).places[match.to_move or 0], match.legal()
        wanted = [move for move in (() if base is None else self.idea(match, base)) if move in legal]
        return [Choice(legal[legal.index(wanted[0])], "")] if wanted else super().plan(match, level, rng)[:1]


class PureResearch(SimplePlan):
    def idea(self, match: Match, base: int) -> Sequence[object]:
        techs = [planet.tech for planet in match.world.all(Planet).values() if planet.owner == match.to_move]
        return () if TOP_TECH in techs else (Place(IDS[base]), Research(IDS[base]))


class Rush(SimplePlan):
    """Settles next door if it can, and throws everything at the rival's character."""

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        rival = match.world.the(Characters).places[1 - (match.to_move or 0)]
        homes = [move for move in match.legal()[:20] if isinstance(move, Home) and move.planet != IDS[BAKU]]
        if homes and rival is not None:
            return [Choice(min(homes, key=lambda home: distances(rival)[NUMBER[home.planet]]), "")]
        return super().plan(match, level, rng)

    def idea(self, match: Match, base: int) -> Sequence[object]:
        held, rival = match.world.get(base, Planet), match.world.the(Characters).places[1 - (match.to_move or 0)]
        if rival is None or held.tech < TRAVEL_TECH:
            return Place(IDS[base]), Research(IDS[base])
        away = distances(rival)
        onward = [planet for planet, far in enumerate(away) if far < away[base] and (held.troops > 4 or not far)]
        return Place(IDS[base]), AGAIN, *(Attack(IDS[base], IDS[planet], held.troops, True) for planet in onward)


def tempered(temper: Temper) -> Strategy:
    return Admiral({"hard": temper})


def pair_score(one: Strategy, other: Strategy, seed: int, tables: Sequence[tuple[int, object]] = TABLES) -> float:
    """The share of two games that `one` wins. They have the same dice, with the seats swapped."""
    seats, options = tables[seed % len(tables)]
    assert isinstance(options, dict)
    score = 0.0
    for first in range(2):
        match = Match.new(RULES, seats, seed, options)
        bots = [_bot(one if seat % 2 == first else other, seed * 4 + seat) for seat in range(seats)]
        while (mover := match.to_move) is not None:
            if mover == CHANCE:
                match.roll()
            else:
                match.apply(bots[mover].choose(match))
        winners = match.winners or ()
        score += sum(seat % 2 == first for seat in winners) / len(winners) / 2
    return score


def _bot(strategy: Strategy, seed: int) -> Bot:
    return Bot("hard", seed, lambda _: strategy)


def shifted(temper: Temper, shifts: Sequence[float]) -> Temper:
    """Amounts move by factors and shares by odds, so neither leaves its range."""
    values = {}
    for name, shift in zip((*AMOUNTS, *SHARES), shifts, strict=True):
        old = getattr(temper, name)
        grown = old * math.exp(shift)
        values[name] = round(grown if name in AMOUNTS else grown / (grown + 1 - old), 3)
    return replace(temper, **values)


def tune(start: Temper, pairs: int, rng: Random) -> Temper:
    shifts = [0.0] * (len(AMOUNTS) + len(SHARES))
    for done in range(pairs):
        signs = [rng.choice((-1, 1)) for _ in shifts]
        up, down = (
            tempered(shifted(start, [shift + way * NUDGE * sign for shift, sign in zip(shifts, signs, strict=True)]))
            for way in (1, -1)
        )
        lead = 2 * pair_score(up, down, rng.getrandbits(32)) - 1
        step = STEP * (1.5 - done / pairs) * lead
        shifts = [shift + step * sign for shift, sign in zip(shifts, signs, strict=True)]
    return shifted(start, shifts)


def report(title: str, one: Strategy, other: Strategy, pairs: int) -> None:
    scores = [pair_score(one, other, seed, TABLES[:1]) for seed in range(pairs)]
    mean = sum(scores) / pairs
    margin = 1.96 * math.sqrt(sum((score - mean) ** 2 for score in scores)) / pairs
    print(f"{title}: {mean:.1%} ± {margin:.1%} over {2 * pairs} games of Quick start", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--pairs", type=int, default=2000, help="pairs of games to tune on")
    parser.add_argument("--trials", type=int, default=150, help="pairs of games for each score")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    best = tune(TEMPERS["hard"], asked.pairs, Random(asked.seed))
    if asked.pairs:
        print(best)
        report("against the shipped hard AI", tempered(best), Admiral(), asked.trials)
    report("against an all-out rush", tempered(best), Rush(), asked.trials)
    report("against pure research", tempered(best), PureResearch(), asked.trials)
    report("against pure growth", tempered(best), tempered(GROWTH), asked.trials)


if __name__ == "__main__":
    main()
