"""What `paperworlds playtest` measures in Urbes."""

from collections.abc import Hashable, Mapping

from game.ai.playtest import Measure, Playtest, Ratio
from game.ai.strategy import Strategy
from game.core.match import Match
from game.core.moves import Move
from game.urbes.components import Census, GameSettings, Ribbons
from game.urbes.events import Built, FairHeld, Produced
from game.urbes.moves import Build
from game.urbes.playtest.plans import FAIR_PLANS, PLANS

OPENING_YEARS = 6


class UrbesPlaytest(Playtest):
    def simple_plans(self, match: Match) -> Mapping[str, Strategy]:
        return PLANS | FAIR_PLANS if match.world.the(GameSettings).has_fair else PLANS

    def opening(self, match: Match, seat: int) -> Hashable:
        """What the town built in each of the first years, wherever and in whichever order within the year."""
        year, built = 0, []
        for event in (event for record in match.records() for event in record.events):
            if isinstance(event, Produced):
                year = event.year
            elif isinstance(event, Built) and event.town == seat and 0 < year <= OPENING_YEARS:
                built.append((year, event.kind))
        return tuple(sorted(built))

    def kind_of(self, move: Move) -> str:
        """The free factory is counted with those that are paid for."""
        return f"build {move.kind}" if isinstance(move, Build) else move.verb

    def measures(self, match: Match) -> Mapping[str, Measure]:
        world = match.world
        if not world.the(GameSettings).has_fair:
            return {}
        fairs = [event for record in match.records() for event in record.events if isinstance(event, FairHeld)]
        people = {town: census.people - world.get(town, Ribbons).worth for town, census in world.all(Census).items()}
        return {
            "fairs that give a ribbon": Ratio(sum(fair.winner is not None for fair in fairs), len(fairs)),
            "ribbons beat a larger town": any(people[town] < max(people.values()) for town in match.winners or ()),
        }
