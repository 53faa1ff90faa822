"""The AI of both sides. The farmers plan the rest of the week, and God judges each card by the farmers' best answer."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.strategy import Choice, Strategy
from game.core.match import Match
from game.core.moves import Move
from game.core.words import count
from game.uz.bot.handovers import scripts
from game.uz.bot.itinerary import Temper, search
from game.uz.bot.outlook import CERTAIN, after, chance_of, farmers_chance, god_plans, searched_margin
from game.uz.bot.sketch import sketch
from game.uz.bot.surveying import choose_place
from game.uz.components import DAYS, GOD, Day, Powers, Week
from game.uz.facts.deals import CLOSERS
from game.uz.facts.land import Land
from game.uz.moves import Bless, Disaster
from game.uz.systems.disasters import foresee
from game.uz.systems.farming import FarmTurn
from game.uz.systems.heaven import GodTurn
from game.uz.systems.laying import Laying
from game.uz.wording import aim_key, the

TEMPERS = {
    "easy": (Temper(1, 0, 1.6),),
    "normal": (Temper(3, 0.15, 0.35),),
    "hard": (Temper(24, 0.15), Temper(16, 0.5), Temper(12, 1.2), Temper(12, 0), Temper(8, 0.3, 0.1)),
}
"""One search each. Where there are several, God's best reply decides between their plans for today."""
GLANCE, LOOK = Temper(3), Temper(8, 0.2)
GOD_WHIMS = {"easy": 200.0, "normal": 4.0, "hard": 0.0}
"""The most turns by which God misjudges a card."""
SHORTLIST = 3


class Workday(NamedTuple):
    choices: list[Choice]
    dusk: Match


class Steward(Strategy):
    reviewed_decisions = 100
    review_samples = 4

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        if isinstance(match.decision, Laying):
            return [choose_place(match.world.the(Land), level, rng, for_god=match.to_move == GOD)]
        return _smite(match, level, rng) if match.to_move == GOD else _farm(match, level, rng)

    def prospects(self, match: Match) -> Sequence[float]:
        chance = farmers_chance(match)
        return [1 - chance, *[chance] * (match.terms.seats - 1)]

    def judge(self, match: Match, seat: int, rng: Random) -> float:
        if not match.world.the(Day).number:
            return self.prospects(match)[seat]
        chance = chance_of(_margin_tomorrow(match, rng))
        return 1 - chance if seat == GOD else chance


def _farm(match: Match, level: str, rng: Random) -> list[Choice]:
    people = [seat for seat, player in enumerate(match.terms.players) if player.is_human]
    days = []
    for temper in TEMPERS[level]:
        days.append(day := _workday(match, temper, rng, people))
        if day.dusk.winners and GOD not in day.dusk.winners:
            return day.choices
    return days[0].choices if len(days) == 1 else max(days, key=lambda d: searched_margin(d.dusk, GLANCE, rng)).choices


def _workday(match: Match, temper: Temper, rng: Random, people: Sequence[int] = ()) -> Workday:
    """The whole team's moves for the rest of today, each tried on the real rules."""
    drawn, dusk, choices = sketch(match.world, people), match.clone(), []
    for day, farmer, aim, moves in scripts(drawn, search(drawn, temper, rng).outings):
        is_person = match.world.the(Week).seat_of(farmer) in people
        for index, choice in enumerate(moves):
            turn = dusk.decision
            if isinstance(turn, FarmTurn) and turn.farmer == farmer and dusk.world.the(Day).number == day:
                dusk.apply(choice.move)
                choices.append(choice if index or is_person else replace(choice, notes={aim_key(day, farmer): aim}))
    return Workday(choices, dusk)


def _smite(match: Match, level: str, rng: Random) -> list[Choice]:
    look, whim = LOOK if level == "hard" else GLANCE, GOD_WHIMS[level]
    margins = {plan: searched_margin(after(match, plan), look, rng) + whim * rng.random() for plan in god_plans(match)}
    ranked = sorted(margins, key=margins.__getitem__)
    if level == "hard":
        shortlist = [plan for plan in ranked[:SHORTLIST] if margins[plan] < CERTAIN / 2] or ranked[:1]
        if len(shortlist) > 1:
            ranked = sorted(shortlist, key=lambda plan: margins[plan] / 2 + _margin_tomorrow(after(match, plan), rng))
    return [Choice(move, _reason(match, move, ranked[0])) for move in ranked[0]]


def _margin_tomorrow(match: Match, rng: Random) -> float:
    dusk = _workday(match, LOOK, rng).dusk if isinstance(match.decision, FarmTurn) else match
    return searched_margin(dusk, GLANCE, rng)


def _reason(match: Match, move: Move, plan: tuple[Move, ...]) -> str:
    world, turn = match.world, match.decision
    assert isinstance(turn, GodTurn)
    if isinstance(move, Bless):
        return f"With this farmer safe, the {plan[-1].verb} does not bring a third death."
    if not isinstance(move, Disaster):
        kept = [card for card in world.get(GOD, Powers).ready if card in CLOSERS and world.the(Day).number < DAYS]
        return f"The {kept[0]} is better kept, to shut the farmhouse." if kept else "No card would do more harm today."
    blow = foresee(world, move, plan[0].farmer if isinstance(plan[0], Bless) else turn.blessed)
    if blow.killed:
        return f"It kills {count(len(blow.killed), 'farmer')}, and the team needs every pair of hands."
    if "farmhouse" in blow.reach.closed:
        return "With the farmhouse shut, nothing can be cooked today."
    if blow.reach.banned:
        return f"A day without {blow.reach.banned[0]} holds up the farmers' work."
    return f"It puts {the(blow.reach.tiles)} out of use, which holds up the farmers' work."
