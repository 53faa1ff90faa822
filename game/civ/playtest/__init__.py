"""What `paperworlds playtest` measures in Civilization."""

from collections.abc import Hashable, Iterable, Mapping

from game.ai.playtest import Measure, Playtest
from game.ai.strategy import Strategy
from game.civ.components import MapGraph
from game.civ.events import Aimed, Duel, Eliminated, Founded, Settled
from game.civ.facts.units import MODERN
from game.civ.moves import Buy, Launch
from game.civ.playtest.plans import HOUSE_PLANS, PLANS
from game.core.events import Event
from game.core.match import Match
from game.core.moves import Move

OPENING_VILLAGES = 4


class CivPlaytest(Playtest):
    def simple_plans(self, match: Match) -> Mapping[str, Strategy]:
        added = [plans for option, plans in HOUSE_PLANS.items() if match.config.options[option]]
        return {name: plan for plans in (PLANS, *added) for name, plan in plans.items()}

    def set_up(self, match: Match, seat: int) -> Iterable[str]:
        """The site, on the one map that every game shares."""
        names, is_fixed = match.world.the(MapGraph).atlas.names, match.config.options["map"] == "world"
        return [names[e.space] for e in _events(match) if isinstance(e, Settled) and e.seat == seat and is_fixed]

    def opening(self, match: Match, seat: int) -> Hashable:
        """The site and the first Villages."""
        places = [e.space for e in _events(match) if isinstance(e, Settled | Founded) and e.seat == seat]
        return frozenset(places[: 1 + OPENING_VILLAGES])

    def kind_of(self, move: Move) -> str:
        return f"buy {move.unit}" if isinstance(move, Buy | Launch) else move.verb

    def measures(self, match: Match) -> Mapping[str, Measure]:
        events = _events(match)
        attacks = [event.attack for event in events if isinstance(event, Duel)]
        shots = [event.piece for event in events if isinstance(event, Aimed)]
        return {
            "Modern units attack": any(pick.piece.era == MODERN for pick in attacks),
            "aircraft attack": any(pick.air for pick in attacks),
            "Battleships attack or fire": any(piece.is_battleship for piece in [*shots, *(p.piece for p in attacks)]),
            "a seat is knocked out": any(isinstance(event, Eliminated) for event in events),
            "duels": len(attacks),
            "duels begun by Modern units": sum(pick.piece.era == MODERN for pick in attacks),
        }


def _events(match: Match) -> list[Event]:
    return [event for record in match.records() for event in record.events]
