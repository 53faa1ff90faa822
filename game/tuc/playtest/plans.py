"""Simple plans, which the hard AI should beat."""

from random import Random

from game.core.match import Match
from game.tuc.bot.attack_value import ActionPlan
from game.tuc.bot.hard_planner import HardPlanner
from game.tuc.bot.position import Position
from game.tuc.bot.strategy import Planner, TucStrategy
from game.tuc.components import NATIVES, GameSettings, Round, realm
from game.tuc.facts.chart import BAKU, NUMBER, TOP_TECH, distances, members
from game.tuc.moves import Research
from game.tuc.systems.planets import unclaimed


class FixedStyle(HardPlanner):
    """Takes the best of the actions that suit its style. All else, and a turn in which none does, is the hard AI's."""

    def suits(self, action: ActionPlan, position: Position) -> bool:
        return True

    def best_action(self, recruits: int) -> ActionPlan:
        position = Position.of(self._world)
        return max(self.actions(recruits), key=lambda action: (self.suits(action, position), action.worth))

    def _top_tech(self, position: Position) -> int:
        return max(position.techs[planet] for planet in members(realm(self._world, self.seat)))


class PureResearch(FixedStyle):
    """Does nothing but raise its best planet, until that can jump."""

    def suits(self, action: ActionPlan, position: Position) -> bool:
        top = self._top_tech(position)
        return (
            top < TOP_TECH and isinstance(action.move, Research) and position.techs[NUMBER[action.move.planet]] == top
        )


class Turtle(FixedStyle):
    """Hoards its troops for a sure blow at a rival, or for the last rounds."""

    def suits(self, action: ActionPlan, position: Position) -> bool:
        is_sure = (
            bool(action.waves) and action.chance > 0.8 and position.owners[action.waves[0].front.target] != NATIVES
        )
        return not action.waves or is_sure or _rounds_left(self._match) < 4


class Growth(FixedStyle):
    """Takes a planet whenever it is likely to get one."""

    def suits(self, action: ActionPlan, position: Position) -> bool:
        return action.chance > 0.7


class LateGrab(Growth):
    """Grows like that in the last eight rounds alone."""

    def suits(self, action: ActionPlan, position: Position) -> bool:
        return _rounds_left(self._match) < 8 and super().suits(action, position)


class NextDoor(FixedStyle):
    """Settles beside a rival if one has picked already."""

    def best_home(self) -> int:
        taken = [
            home for home, owner in enumerate(Position.of(self._world).owners) if owner not in (NATIVES, self.seat)
        ]
        beside = [
            p for p in members(unclaimed(self._world)) if p != BAKU and any(distances(home)[p] == 1 for home in taken)
        ]
        return self._rng.choice(beside) if beside else super().best_home()


class Rush(NextDoor):
    """Fights its way towards the nearest rival character, whenever the odds are at least even."""

    def suits(self, action: ActionPlan, position: Position) -> bool:
        rivals = [home for seat, home in enumerate(position.characters) if home is not None and seat != self.seat]

        def away(planet: int) -> int:
            return min(distances(planet)[rival] for rival in rivals)

        return action.chance >= 0.5 and away(action.waves[0].front.target) < away(action.waves[0].front.source)


class FixedStyleStrategy(TucStrategy):
    def __init__(self, style: type[FixedStyle]) -> None:
        super().__init__()
        self._style = style

    def planner(self, match: Match, seat: int, level: str, rng: Random) -> Planner:
        return self._style(match, seat, self.hard_weights(match), rng)


def _rounds_left(match: Match) -> int:
    return match.world.the(GameSettings).rounds - match.world.the(Round).number


PLANS = {
    "rush": FixedStyleStrategy(Rush),
    "next-door": FixedStyleStrategy(NextDoor),
    "research": FixedStyleStrategy(PureResearch),
    "growth": FixedStyleStrategy(Growth),
    "turtle": FixedStyleStrategy(Turtle),
    "late-grab": FixedStyleStrategy(LateGrab),
}
