"""Writes assets/urbes/book.txt, the build orders from which the hard AI of Urbes starts its search.

It begins with the normal AI's plain order alone. For each of some sheets and targets it searches on from all that it
has found so far, and keeps the best order. Each pass can only help, and the same options give the same book.

Run: python build/urbes_book.py (a few minutes)
"""

import argparse
from collections.abc import Iterable
from random import Random

import game
from game.core.assets import ASSETS
from game.urbes.bot.annealing import Goal, improve
from game.urbes.bot.book import PLAIN_ORDER, with_unpinned
from game.urbes.bot.build_orders import read_order, remainder, unpinned, written
from game.urbes.bot.forecast import TownState
from game.urbes.bot.weights import Weights

LANDS = [
    *((0, target) for target in (30, 100, 200, 350, 500)),
    *((rough, 200) for rough in (2, 4, 4, 6, 6, *[8] * 8, 10, 12, 12)),
    *((8, target) for target in (100, 150, 350, 500)),
]
"""Cells of rough land, and the target."""


def best_order(rough: int, target: int, seed: int, known: Iterable[str], budget: int, rng: Random) -> str:
    match = game.new("urbes", seats=1, seed=seed, options={"rough": rough})
    founder = game.bot("hard", seed=seed)
    while match.view(0)["phase"] != "build":
        match.roll() if match.to_move == game.CHANCE else match.apply(founder.choose(match))
    town = TownState.of(match.world, 0)
    starts = [remainder(order, town.town_map) for order in (*with_unpinned(map(read_order, known)), PLAIN_ORDER)]
    best = improve(town, starts, Goal(target, 50), rng, Weights(budget))
    print(f"rough {rough}, target {target}: {best.people} people in year {best.years}", flush=True)
    return "hf" + written(unpinned(best.order) if rough else best.order)


def book(passes: int, budget: int) -> list[str]:
    found, rng = dict[int, str](), Random(0)
    for _ in range(passes):
        for seed, (rough, target) in enumerate(LANDS):
            found[seed] = best_order(rough, target, seed, found.values(), budget, rng)
    return list(dict.fromkeys(found.values()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--passes", type=int, default=3)
    parser.add_argument("--budget", type=int, default=20_000, help="orders to try on each sheet in each pass")
    asked = parser.parse_args()
    (ASSETS / "urbes" / "book.txt").write_text("\n".join(book(asked.passes, asked.budget)) + "\n", "utf-8")
