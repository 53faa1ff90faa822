"""Writes the build orders from which the hard AI of Urbes starts its search.

For assets/urbes/book.txt it begins with the normal AI's plain order alone. For each of some sheets and targets it
searches on from all that it has found so far, and keeps the best order. For charter_book.txt it begins with that book,
and finds for each pair of charters the order that reaches the target soonest, and the best for the year before, since
ribbons may make that enough. Each pass can only help, and the same options give the same book.

Run: python build/urbes_book.py printed, or python build/urbes_book.py charters (a few minutes each)
"""

import argparse
from collections.abc import Iterable
from itertools import combinations
from random import Random

import game
from game.core.match import Match
from game.urbes.bot.annealing import estimate, improve, most_people
from game.urbes.bot.book import BOOK_FILE, CHARTER_BOOK_FILE, PLAIN_ORDER, with_unpinned
from game.urbes.bot.build_orders import read_order, remainder, unpinned, written
from game.urbes.bot.forecast import BuildOrder, Forecast, TownState
from game.urbes.bot.goal import Goal
from game.urbes.bot.weights import Weights
from game.urbes.facts.charters import CHARTERS, DRAWN
from game.urbes.facts.goal import PRINTED_TARGET

HEAT = 4
"""Higher than in play, as a charter may call for a quite different order."""
LANDS = [
    *((0, target) for target in (30, 100, 200, 350, 500)),
    *((rough, 200) for rough in (2, 4, 4, 6, 6, *[8] * 8, 10, 12, 12)),
    *((8, target) for target in (100, 150, 350, 500)),
]
"""Cells of rough land, and the target."""


def first_year(match: Match, known: Iterable[str]) -> tuple[Forecast, list[BuildOrder]]:
    """Of the town that the hard AI founds, with the known orders as they go on from there."""
    founder = game.bot("hard")
    while match.view(0)["phase"] != "build":
        match.roll() if match.to_move == game.CHANCE else match.apply(founder.choose(match))
    town = TownState.of(match.world, 0)
    orders = (*with_unpinned(map(read_order, known)), PLAIN_ORDER)
    return Forecast(town), [remainder(order, town.town_map) for order in orders]


def best_order(rough: int, target: int, seed: int, known: Iterable[str], budget: int, rng: Random) -> str:
    forecast, starts = first_year(game.new("urbes", seats=1, seed=seed, options={"rough": rough}), known)
    best = improve(forecast, starts, Goal(target, 50), rng, Weights(budget))
    print(f"rough {rough}, target {target}: {best.census} people in year {best.years}", flush=True)
    return "hf" + written(unpinned(best.order) if rough else best.order)


def book(passes: int, budget: int) -> list[str]:
    found, rng = dict[int, str](), Random(0)
    for _ in range(passes):
        for seed, (rough, target) in enumerate(LANDS):
            found[seed] = best_order(rough, target, seed, found.values(), budget, rng)
    return list(dict.fromkeys(found.values()))


def charter_orders(charters: tuple[str, ...], known: Iterable[str], budget: int, rng: Random) -> list[str]:
    match = game.new("urbes", seats=1, seed=0, options={"charters": True})
    for charter in charters:
        match.apply(f"charter {charter}")
    (forecast, starts), goal = first_year(match, known), Goal(PRINTED_TARGET, 50)
    best = improve(forecast, starts, goal, rng, Weights(budget, HEAT))
    earlier = goal._replace(years_left=best.years - 1)
    hasty = most_people(forecast, [best.order, *starts], earlier, rng, Weights(budget // 3, HEAT))
    before = estimate(forecast, hasty, earlier).census
    print(f"{' and '.join(charters)}: {best.census} people in year {best.years}, or {before} a year sooner", flush=True)
    return ["hf" + written(order) for order in (best.order, hasty)]


def charter_book(passes: int, budget: int) -> list[str]:
    printed, found, rng = BOOK_FILE.read_text("utf-8").split(), dict[tuple[str, ...], list[str]](), Random(0)
    for _ in range(passes):
        for charters in combinations(sorted(CHARTERS), DRAWN):
            related = [order for others, orders in found.items() if set(others) & set(charters) for order in orders]
            found[charters] = charter_orders(charters, [*related, *printed], budget, rng)
    return [" ".join([*charters, order]) for charters, orders in found.items() for order in orders]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("book", choices=("printed", "charters"))
    parser.add_argument("--passes", type=int, default=3)
    parser.add_argument("--budget", type=int, help="orders to try on each sheet in each pass")
    asked = parser.parse_args()
    path, search, budget = (
        (BOOK_FILE, book, 20_000) if asked.book == "printed" else (CHARTER_BOOK_FILE, charter_book, 9000)
    )
    path.write_text("\n".join(search(asked.passes, asked.budget or budget)) + "\n", "utf-8")
