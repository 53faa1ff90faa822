"""Improves assets/urbes/book.txt, the build orders from which the hard AI of Urbes starts its search.

For each of some sheets and targets it searches on from the book, and keeps the best order. So every run can only help
on those sheets, and a larger budget helps more.

Run: python -m uv run python build/urbes_book.py [--budget 30000]
"""

import argparse
from random import Random

import game
from game.core.assets import ASSETS
from game.urbes.bot.annealing import Goal, improve
from game.urbes.bot.book import BOOK, PLAIN_ORDER
from game.urbes.bot.build_orders import remainder, unpinned, written
from game.urbes.bot.forecast import TownState
from game.urbes.bot.weights import Weights

LANDS = [
    *((0, target) for target in (30, 100, 200, 350, 500)),
    *((rough, 200) for rough in (2, 4, 4, 6, 6, *[8] * 8, 10, 12, 12)),
    *((8, target) for target in (100, 150, 350, 500)),
]
"""Cells of rough land, and the target."""


def best_order(rough: int, target: int, seed: int, budget: int) -> str:
    match = game.new("urbes", seats=1, seed=seed, options={"rough": rough})
    founder = game.bot("hard", seed=seed)
    while match.view(0)["phase"] != "build":
        match.roll() if match.to_move == game.CHANCE else match.apply(founder.choose(match))
    town = TownState.of(match.world, 0)
    starts = [remainder(order, town.town_map) for order in (*BOOK, PLAIN_ORDER)]
    best = improve(town, starts, Goal(target, 50), Random(seed), Weights(budget))
    print(f"rough {rough}, target {target}: {best.people} people in year {best.years}", flush=True)
    return "hf" + written(unpinned(best.order) if rough else best.order)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--budget", type=int, default=30_000, help="orders to try on each sheet")
    budget = parser.parse_args().budget
    orders = dict.fromkeys(best_order(rough, target, seed, budget) for seed, (rough, target) in enumerate(LANDS))
    (ASSETS / "urbes" / "book.txt").write_text("\n".join(orders) + "\n", "utf-8")
