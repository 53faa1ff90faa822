"""Simple plans, which the hard AI should beat.

A plan is for one side, and leaves the other side and the laying of the land to the hard AI.
"""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.ai.strategy import Choice
from game.core.match import Match
from game.uz.bot.beam_search import Beam
from game.uz.bot.evaluation import GodPlan, best_reply, god_plans
from game.uz.bot.farmers import plain_day
from game.uz.bot.strategy import UzStrategy
from game.uz.bot.weights import TUNED, USUAL_DELAYS
from game.uz.components import GOD, Day, Farmer, GameSettings, Powers
from game.uz.facts.deals import CLOSERS
from game.uz.facts.week import DAYS
from game.uz.moves import PASS, Bless, Disaster, Pray, card_of
from game.uz.systems.disasters import foresee
from game.uz.systems.farm_turn import FarmTurn
from game.uz.systems.god_turn import GodTurn
from game.uz.systems.prayer import Praying

BEAMS = (Beam(TUNED, 1), Beam(TUNED, 4))


class SimpleGod(UzStrategy):
    """Has one idea of when to strike, and of the turns that suit it takes the most harmful."""

    def suited(self, match: Match, plans: list[GodPlan]) -> list[GodPlan]:
        """`plans` begins with passing."""
        raise NotImplementedError

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        if not isinstance(match.decision, GodTurn):
            return super().plan(match, level, rng)
        plans = god_plans(match)
        return [Choice(move, "") for move in _most_harmful(match, self.suited(match, plans) or plans, rng)[1]]


def _most_harmful(match: Match, plans: list[GodPlan], rng: Random) -> tuple[float, GodPlan]:
    """With the margin that it leaves. No thought is given to a prayer."""
    openly = match.clone()
    openly.world.set(replace(match.world.the(GameSettings), prayer=False))
    return best_reply(openly, plans, BEAMS, rng)


class PatientGod(UzStrategy):
    """Passes until day 5, and then plays as the hard AI does."""

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        if isinstance(match.decision, GodTurn) and match.world.the(Day).number < DAYS - 1:
            return [Choice(PASS, "")]
        return super().plan(match, level, rng)


class EagerGod(SimpleGod):
    def suited(self, match: Match, plans: list[GodPlan]) -> list[GodPlan]:
        return plans[1:]


class HoardingGod(SimpleGod):
    """Waits until it has a card for each day that is left, or must shut the farmhouse to go on."""

    def suited(self, match: Match, plans: list[GodPlan]) -> list[GodPlan]:
        cards = [card for card in match.world.get(GOD, Powers).ready if card != "blessing"]
        if len(cards) > DAYS - match.world.the(Day).number:
            return plans[1:]
        is_urgent = _most_harmful(match, plans[:1], Random(0))[0] > DAYS * 4
        return [plan for plan in plans if card_of(plan[-1]) in CLOSERS] if is_urgent else plans[:1]


class RobbingGod(SimpleGod):
    """Strikes the farmer with the most goods whenever a card can, and otherwise plays well."""

    def suited(self, match: Match, plans: list[GodPlan]) -> list[GodPlan]:
        farmers = match.world.all(Farmer)
        most = max(len(farmer.goods) for farmer in farmers.values())

        def hits(plan: GodPlan) -> bool:
            if not isinstance(plan[-1], Disaster):
                return False
            outcome = foresee(match.world, plan[-1], plan[0].farmer if isinstance(plan[0], Bless) else 0)
            return any(len(farmers[number].goods) == most for number in (*outcome.killed, *outcome.sick))

        return list(filter(hits, plans))


class RushingFarmers(UzStrategy):
    """Farmers who take the quickest way to the dishes, whatever God holds."""

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        if isinstance(match.decision, FarmTurn):
            return plain_day(match, Beam(TUNED, 12), rng).choices
        return super().plan(match, level, rng)


class FearfulFarmers(UzStrategy):
    """Farmers who work as the hard AI does, and pray against the tornado whenever it is ready, or else the disease."""

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        if isinstance(match.decision, Praying):
            return [Choice(Pray(max(match.world.get(GOD, Powers).disasters, key=USUAL_DELAYS.__getitem__)), "")]
        return super().plan(match, level, rng)


PRAYER_PLANS = {"fearful-farmers": FearfulFarmers()}
PLANS = {
    "patient-god": PatientGod(),
    "eager-god": EagerGod(),
    "hoarding-god": HoardingGod(),
    "robbing-god": RobbingGod(),
    "rushing-farmers": RushingFarmers(),
}
