"""The AI of both sides where God plays face down (Z28), from the deal on."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from game.ai.strategy import Plan
from game.core.match import Match
from game.uz.bot.beam_search import Beam
from game.uz.bot.bluffing import mixed_card, mixed_prayer, rough_card, rough_prayer
from game.uz.bot.duel import Foresight, best_duel, searched_duel, searched_finish, struck
from game.uz.bot.evaluation import after
from game.uz.bot.farmers import DayPlan
from game.uz.bot.guessing import solve
from game.uz.bot.hedging import Breadth, hedged_days
from game.uz.bot.outlook import outlook_of
from game.uz.bot.weights import PLAIN, Weights
from game.uz.components import GOD
from game.uz.systems.farm_turn import FarmTurn
from game.uz.systems.prayer import Praying

ERRORS = {"easy": 10.0, "normal": 0.4}
"""By how much of the chance to win these levels may misjudge a card."""
ROUGH = Foresight([Beam(PLAIN, 1)])
BREADTH = Breadth()
MASTERS_BREADTH = Breadth(week=12, today=48, later=3, days=16, cautions=(0.0, 0.4, 1.0))
SCREENED, FINALISTS = 40, 5
"""Of master's days, so many are tested against a search of every card, and so many go on to the look-ahead."""


class PrayerStrategy:
    """`people` are the seats whose goods the computer's farmers leave alone."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._quick = Foresight([Beam(weights, 1), Beam(weights, 3)])
        self._deep = Foresight([Beam(weights, 1), Beam(weights, 4)], is_whole_week=True)
        self._planned = self._deep._replace(breadth=BREADTH)

    def guess(self, match: Match, level: str, rng: Random) -> Plan:
        """God's card or the farmers' prayer, at any level, master included."""
        is_god = match.to_move == GOD
        foresight = {"hard": self._quick, "master": self._planned}.get(level, ROUGH)
        duel = (best_duel if is_god else searched_duel)(match, foresight, rng)
        if level in ERRORS:
            error = ERRORS[level]
            return rough_card(match, duel, error, rng) if is_god else [rough_prayer(match, duel, error, rng)]
        glance = searched_duel(after(match, duel.blessing), self._quick, rng) if level == "master" else None
        return mixed_card(match, duel, rng, glance) if is_god else [mixed_prayer(match, duel, rng, glance)]

    def day(self, match: Match, rng: Random, people: Sequence[int] = ()) -> DayPlan:
        return next(hedged_days(match, self._weights, BREADTH, rng, people))

    def days(self, match: Match, rng: Random, people: Sequence[int]) -> list[DayPlan]:
        """Hard's, and then the best of many more."""
        first = self.day(match, rng, people)
        if first.end_of_day.to_move != GOD:
            return [first]
        found = islice(hedged_days(match, self._weights, MASTERS_BREADTH, rng, people), SCREENED)
        distinct = {day.end_of_day.world.changes_since(match.world): day for day in found}
        ranked = sorted(distinct.values(), key=lambda day: -self._chance(day.end_of_day, self._quick, rng))
        return [first, *ranked[:FINALISTS]]

    def judge(self, match: Match, seat: int, rng: Random) -> tuple[Match, float]:
        """The position that is judged, which is the end of a day that has begun, and the farmers' chance in it."""
        if isinstance(match.decision, FarmTurn):
            match = self.day(match, rng).end_of_day
        if not (isinstance(match.decision, Praying) and seat == GOD):
            return match, self._chance(match, self._deep, rng)
        # God knows the card. Every card of the mix comes out alike, and one outside it worse for God.
        move, (stakes, strikes, _) = match.decision.move, searched_duel(match, self._deep, rng)
        if move == strikes.get(move.verb):
            harm = stakes.harms[move.verb]
        else:
            finish = searched_finish(struck(match, move), self._deep, rng)
            harm = stakes.calm - outlook_of(match.world).after(move.verb).chance(finish)
        return match, stakes.calm - harm * (1 - solve(stakes.harms).names.get(move.verb, 0))

    def judge_prayer(self, match: Match, named: str, rng: Random) -> float:
        """The farmers' chance against God's solved mix, in which every card that is worth naming comes out alike."""
        stakes = searched_duel(match, self._deep, rng).stakes
        plays = solve(stakes.threats).plays
        return stakes.calm - sum(share * stakes.harms[card] for card, share in plays.items() if card != named)

    def _chance(self, match: Match, foresight: Foresight, rng: Random) -> float:
        if match.winners is not None:
            return -1 if GOD in match.winners else 2
        if isinstance(match.decision, FarmTurn):
            return outlook_of(match.world).chance(searched_finish(match, foresight, rng))
        return (best_duel if match.to_move == GOD else searched_duel)(match, foresight, rng).stakes.chance
