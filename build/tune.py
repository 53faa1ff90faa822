"""Tunes a game's hard AI by self-play, and tries it against its earlier self and against simple plans.

python build/tune.py tuc --pairs 2000          prints better weights, and their score against the shipped ones
python build/tune.py tuc --against d1a75b3     tries the hard AI against that of an earlier commit
python build/tune.py tuc --plans               tries it against simple plans, such as an all-out rush
"""

import argparse
from importlib import import_module
from random import Random

from tuning.arena import Contestant, hard, trial
from tuning.earlier import hard_ai_of
from tuning.spsa import Regimen, tune


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=["urbes", "uz", "tuc", "civ"])
    parser.add_argument("--pairs", type=int, default=0, help="pairs of games to tune on")
    parser.add_argument("--against", metavar="COMMIT", help="a commit whose hard AI to play")
    parser.add_argument("--plans", action="store_true", help="play the simple plans")
    parser.add_argument("--trials", type=int, default=100, help="pairs of games for each score")
    parser.add_argument("--table", type=int, help="try only at that one of the game's tables, from 0")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    if not (asked.pairs or asked.against or asked.plans):
        parser.error("give --pairs, --against or --plans")
    regimen: Regimen = import_module(f"tuning.{asked.game}").REGIMEN
    if asked.table not in (None, *range(len(regimen.tables))):
        parser.error(f"the tables are 0 to {len(regimen.tables) - 1}")
    weights = tune(regimen, asked.pairs, Random(asked.seed))
    best = hard(regimen.strategy(weights))

    def report(title: str, rival: Contestant) -> None:
        for table in regimen.tables if asked.table is None else [regimen.tables[asked.table]]:
            score = trial(best, rival, table, range(asked.seed, asked.seed + asked.trials))
            print(f"against {title}: {score}", flush=True)

    if asked.pairs:
        print(*(f"{name} = {value}" for name, value in weights.items()), sep="\n", flush=True)
        report("the shipped weights", hard(regimen.strategy(regimen.shifted({}))))
    if asked.against:
        try:
            with hard_ai_of(asked.against) as rival:
                report(f"the hard AI of {asked.against}", rival)
        except ValueError as error:
            parser.error(str(error))
    for title, rival in regimen.simple_plans.items() if asked.plans else ():
        report(title, rival)


if __name__ == "__main__":
    main()
