"""The AI of both sides. The farmers plan the rest of the week, and God judges each card by the farmers' best answer."""

from collections.abc import Sequence
from random import Random

from game.ai.chances import Features
from game.ai.strategy import Budget, Choice, Plan, Strategy
from game.core.match import Match
from game.core.moves import Move
from game.core.text import Text
from game.uz.bot.beam_search import Beam
from game.uz.bot.farmers import SAFE, Effort, best_day, plain_day
from game.uz.bot.god import TOO_LATE, best_plan, close_plans, explained, rough_plan
from game.uz.bot.layout import choose_place
from game.uz.bot.prayer_strategy import PrayerStrategy
from game.uz.bot.verdict import verdict
from game.uz.bot.weights import PLAIN, TUNED, Weights
from game.uz.bot.win_chance import farmers_chance, features, shown_chance
from game.uz.components import GOD, Day, GameSettings
from game.uz.facts.land import Land
from game.uz.moves import Pray
from game.uz.queries.chances import quickest_dishes
from game.uz.systems.farm_turn import FarmTurn
from game.uz.systems.god_turn import GodTurn
from game.uz.systems.laying import Laying
from game.uz.systems.prayer import Praying

FARMER_BEAMS = {"easy": Beam(PLAIN, 1, 0, 1.6), "normal": Beam(PLAIN, 3, 0.15, 0.35)}
GOD_NOISE = {"easy": 200.0, "normal": 4.0}
"""The most turns by which God misjudges a card."""
EFFORT = Effort()
FURTHER_EFFORTS = Effort(), Effort(week=480, today=40, days=10)
"""Of master's other searches for the farmers' day."""


class UzStrategy(Strategy):
    reviewed_decisions = 40
    review_samples = 3

    def __init__(self, weights: Weights = TUNED, effort: Effort = EFFORT) -> None:
        """Both are the hard AI's."""
        self._weights, self._effort = weights, effort
        self._prayer = PrayerStrategy(weights)

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        if isinstance(match.decision, Laying):
            return [choose_place(match.world.the(Land), level, rng, for_god=match.to_move == GOD)]
        if _is_guess(match):
            return self._prayer.guess(match, level, rng)
        if match.to_move == GOD:
            if level != "hard":
                return explained(match, rough_plan(match, Beam(PLAIN, 3), GOD_NOISE[level], rng))
            return explained(match, best_plan(match, self._god_beams(), rng))
        if level != "hard":
            return _unless_too_late(match, plain_day(match, FARMER_BEAMS[level], rng, _people(match)).choices)
        if _has_prayer(match):
            return _unless_too_late(match, self._prayer.day(match, rng, _people(match)).choices)
        return _unless_too_late(match, best_day(match, self._weights, self._effort, rng, _people(match)).choices)

    def _god_beams(self) -> list[Beam]:
        return [Beam(self._weights, width) for width in self._effort.god_widths]

    def candidates(self, match: Match, rng: Random) -> Sequence[Plan]:
        """For God, the cards that are nearly as harmful as the best. For the farmers, days that may be safer.

        A face-down card or a prayer is drawn from a mix. To pick the best of several would make it predictable.
        """
        if _is_guess(match):
            return [self._prayer.guess(match, "master", rng)]
        if isinstance(match.decision, Laying) or quickest_dishes(match.world) is None:
            return super().candidates(match, rng)
        if _has_prayer(match):
            return [day.choices for day in self._prayer.days(match, rng, _people(match))]
        if match.to_move == GOD:
            return [explained(match, plan) for plan in close_plans(match, self._god_beams(), rng)]
        first = best_day(match, self._weights, self._effort, rng, _people(match))
        efforts = FURTHER_EFFORTS if first.margin < SAFE else ()
        others = (best_day(match, self._weights, effort, rng, _people(match)) for effort in efforts)
        return [first.choices, *(day.choices for day in others if day.margin >= first.margin)]

    def budget(self, match: Match) -> Budget:
        return Budget(samples=2, caution=0, least_gain=0) if _has_prayer(match) else Budget(samples=4)

    def prospects(self, match: Match) -> Sequence[float]:
        chance = farmers_chance(match)
        return [1 - chance, *[chance] * (match.config.seats - 1)]

    def features(self, match: Match) -> Features:
        return features(match)

    def verdict(self, match: Match) -> Text:
        return verdict(match)

    def is_horizon(self, start: Match, now: Match) -> bool:
        return True

    def judge(self, match: Match, seat: int, rng: Random) -> float:
        """The chance once today's work is done and God has replied."""
        if not match.world.the(Day).number:
            return self.prospects(match)[seat]
        if _has_prayer(match):
            chance = shown_chance(*self._prayer.judge(match, seat, rng))
        else:
            is_working = isinstance(match.decision, FarmTurn)
            chance = farmers_chance(plain_day(match, Beam(TUNED, 3, 0.2), rng).end_of_day if is_working else match, rng)
        return 1 - chance if seat == GOD else chance

    def judge_guess(self, match: Match, move: Move, rng: Random) -> float:
        assert isinstance(move, Pray)
        return shown_chance(match, self._prayer.judge_prayer(match, move.card, rng))


def _has_prayer(match: Match) -> bool:
    return match.world.the(GameSettings).prayer


def _is_guess(match: Match) -> bool:
    return _has_prayer(match) and isinstance(match.decision, GodTurn | Praying)


def _people(match: Match) -> list[int]:
    return [seat for seat, player in enumerate(match.config.players) if player.is_human]


def _unless_too_late(match: Match, choices: Plan) -> Plan:
    if quickest_dishes(match.world) is None:
        return [Choice(choice.move, TOO_LATE, choice.notes) for choice in choices]
    return choices
