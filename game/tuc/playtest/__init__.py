"""What `paperworlds playtest` measures in Total Universal Conquest."""

from collections.abc import Hashable, Iterable, Mapping

from game.ai.playtest import Measure, Playtest, Ratio
from game.ai.strategy import Strategy
from game.core.events import Event
from game.core.match import Match
from game.tuc import events
from game.tuc.components import NATIVES, Realms, Relics
from game.tuc.facts.chart import TOP_TECH
from game.tuc.moves import Home
from game.tuc.playtest.plans import PLANS


class TucPlaytest(Playtest):
    def simple_plans(self, match: Match) -> Mapping[str, Strategy]:
        return PLANS

    def set_up(self, match: Match, seat: int) -> Iterable[str]:
        """The relics that it was the first to take."""
        takings = [event for event in _events(match) if isinstance(event, events.RelicTaken)]
        firsts = {event.relic: event.seat for event in reversed(takings)}
        return [f"first to the {relic.name.title()}" for relic, taker in firsts.items() if taker == seat]

    def opening(self, match: Match, seat: int) -> Hashable:
        """Its homes, and whether each of its first three turns was an attack."""
        homes = [record.move for record in match.records() if record.seat == seat and isinstance(record.move, Home)]
        return frozenset(homes), tuple([attacks for mover, attacks in _turns(match) if mover == seat][:3])

    def measures(self, match: Match) -> Mapping[str, Measure]:
        turns, happened = _turns(match), _events(match)
        measures: dict[str, Measure] = {
            "turns with an attack": Ratio(sum(attacks for _, attacks in turns), len(turns)),
            "planets owned at the end": sum(match.world.the(Realms).planets).bit_count(),
            "games with a battle between seats": False,
            "games in which research reaches tech 10": any(
                isinstance(event, events.Researched) and event.tech == TOP_TECH for event in happened
            ),
        }
        number = 0
        for event in happened:
            if isinstance(event, events.Named):
                number = event.round
            elif isinstance(event, events.Clashed) and event.defender != NATIVES:
                measures |= {"games with a battle between seats": True, "round of their first battle": number}
                break
        if match.world.the(Relics).places:
            measures["relics taken from a rival"] = sum(
                isinstance(event, events.Conquered)
                and event.loser != NATIVES
                and event.target in match.world.the(Relics).places
                for event in happened
            )
        return measures


def _events(match: Match) -> list[Event]:
    return [event for record in match.records() for event in record.events]


def _turns(match: Match) -> list[tuple[int, bool]]:
    """Whose each was, and whether it had an attack."""
    turns = []
    for event in _events(match):
        if isinstance(event, events.Reinforced):
            turns.append((event.seat, False))
        elif isinstance(event, events.Declared):
            turns[-1] = event.seat, True
    return turns
