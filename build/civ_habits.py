"""Counts the bad habits of Civilization's AI over some games on the world map.

python build/civ_habits.py --level hard --seats 4 --seed 101 --games 20
"""

import argparse
from collections import Counter, defaultdict
from statistics import fmean

import game
from game.civ.components import Battle, Empire, Forces, MapGraph, Marker, Settlement, Turn
from game.civ.events import Bombarded, LandBattle, Moved, RoundBegan, SeaBattle, Settled
from game.civ.facts.markers import largest_size
from game.civ.facts.units import SETTLER
from game.civ.queries.odds import battle_odds
from game.civ.systems.forces import with_cargo
from game.core.events import Event
from game.core.world import GAME, World
from game.lab.playout import play_out

POOR_ODDS = 0.35


class Habits:
    """Of one game, which it watches event by event."""

    def __init__(self) -> None:
        self.sites: set[int] = set()
        self._steps: set[tuple[int, int, str, int, int]] = set()
        self._shelled = Counter[tuple[int, int]]()
        self._waiting = Counter[tuple[int, int]]()
        self._attacked: dict[tuple[int, int], set[int]] = defaultdict(set)
        self._longest_wait = self._largest_stack = self._poor_attacks = self._sea_battles = 0

    def watch(self, event: Event, world: World, round_: int) -> None:
        match event:
            case Settled():
                self.sites.add(event.space)
            case Moved():
                load = "+".join(piece.model for piece in with_cargo([event.piece]))  # a ferry comes back empty
                self._steps.add((round_, event.seat, load, event.space, event.to))
            case Bombarded():
                self._shelled[event.seat, event.space] += 1
            case SeaBattle():
                self._sea_battles += 1
            case LandBattle():
                self._attacked[round_, event.seat].add(event.defender)
                if battle := world.find(GAME, Battle):
                    odds = battle_odds(world, battle)
                    self._poor_attacks += (odds.low + odds.high) / 2 < POOR_ODDS
            case RoundBegan():
                stacks = {space: forces.pieces for space, forces in world.all(Forces).items()}
                camps = {(p.seat, space) for space, pieces in stacks.items() for p in pieces if p.kind == SETTLER}
                self._waiting = Counter({camp: self._waiting[camp] + 1 for camp in camps})
                self._longest_wait = max([self._longest_wait, *self._waiting.values()])
                armies = [sum(piece.is_army for piece in pieces) for pieces in stacks.values()]
                self._largest_stack = max([self._largest_stack, *armies])

    def counts(self, world: World) -> dict[str, int]:
        barren = {region for region, marker in world.all(Marker).items() if not largest_size(marker.kind)}
        return {
            "steps there, back and there again in three rounds": sum(
                {(round_ + 1, seat, model, to, start), (round_ + 2, seat, model, start, to)} <= self._steps
                for round_, seat, model, start, to in self._steps
            ),
            "most rounds in which a seat shelled one settlement": max(self._shelled.values(), default=0),
            "most rounds in a row with a Settler in one region": self._longest_wait,
            "most armies in one region": self._largest_stack,
            "regions left unsettled, deserts aside": world.the(MapGraph).regions
            - len(barren | world.all(Settlement).keys()),
            f"attacks at odds below {POOR_ODDS:.0%}": self._poor_attacks,
            "turns with battles against three seats": sum(len(seats) > 2 for seats in self._attacked.values()),
            "sea battles": self._sea_battles,
            "latest era": max(empire.era for empire in world.all(Empire).values()),
            "rounds": world.the(Turn).round,
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--level", default="hard", choices=["easy", "normal", "hard", "master"])
    parser.add_argument("--seats", type=int, default=4, choices=range(2, 7))
    parser.add_argument("--seed", type=int, default=101, help="that of the first game")
    parser.add_argument("--games", type=int, default=20)
    asked = parser.parse_args()
    counts, sites = defaultdict(list), set()
    for seed in range(asked.seed, asked.seed + asked.games):
        played = play_out(game.new("civ", asked.seats, seed), [asked.level] * asked.seats)
        replay, habits = played.rewound(0), Habits()
        for record in played.records():
            round_ = replay.world.the(Turn).round
            replay.apply(record.move)
            for event in record.events:
                habits.watch(event, replay.world, round_)
        sites.add(frozenset(habits.sites))
        for title, count in habits.counts(replay.world).items():
            counts[title].append(count)
    for title, found in counts.items():
        print(f"{title}: mean {fmean(found):.1f}, most {max(found)}")
    print(f"different sets of start sites: {len(sites)}")


if __name__ == "__main__":
    main()
