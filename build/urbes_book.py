"""Finds the build orders from which the hard AI of Urbes starts its search, and writes assets/urbes/book.txt.

Run: python -m uv run python build/urbes_book.py (a few minutes)
"""

from itertools import count
from random import Random

import game
from game.core.assets import ASSETS
from game.urbes.bot.book import PLAIN_ORDER
from game.urbes.bot.forecast import Town
from game.urbes.bot.orders import LETTERS, Goal, best_of, most_people, remainder

LANDS = [(0, 200), (0, 200), (0, 200), (0, 100), (0, 350), (0, 500), (4, 200), *[(8, 200)] * 4, (12, 200), (8, 100)]
RESTARTS, BUDGET = 3, 12_000


def best_order(rough: int, target: int, seed: int) -> str:
    match = game.new("urbes", seats=1, seed=seed, options={"rough": rough})
    founder = game.bot("normal", seed=seed)
    while match.view(0)["phase"] != "build":
        match.roll() if match.to_move == game.CHANCE else match.apply(founder.choose(match))
    town, goal, rng = Town.of(match.world, 0), Goal(target, 50), Random(seed)
    starts = [remainder(PLAIN_ORDER, town.sheet)]
    for horizon in count(7 if target < 200 else 9):
        # Each year is searched afresh: an order made for a later one fills the sheet too early to be bent back.
        best = best_of(town, [most_people(town, starts, horizon, rng, BUDGET) for _ in range(RESTARTS)], goal)
        if best.years <= horizon:
            break
    print(f"rough {rough}, target {target}: {best.people} people in year {best.years}", flush=True)
    return "hf" + "".join(LETTERS[item] for item in best.order)


if __name__ == "__main__":
    orders = dict.fromkeys(best_order(rough, target, seed) for seed, (rough, target) in enumerate(LANDS))
    (ASSETS / "urbes" / "book.txt").write_text("\n".join(orders) + "\n", "utf-8")
