"""Tunes a game's hard AI by self-play, and tries it against its earlier self.

python build/tune.py tuc --pairs 2000          prints better weights, and their score against the shipped ones
python build/tune.py tuc --against d1a75b3     tries the hard AI against that of an earlier commit
"""

import argparse
from random import Random

from tuning.earlier import hard_ai_of
from tuning.regimens import REGIMENS
from tuning.spsa import tune

from game.lab.arena import hard, play_pair
from game.lab.intervals import paired_share
from game.lab.playout import Contestant


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=list(REGIMENS))
    parser.add_argument("--pairs", type=int, default=0, help="pairs of games to tune on")
    parser.add_argument("--against", metavar="COMMIT", help="a commit whose hard AI to play")
    parser.add_argument("--trials", type=int, default=100, help="pairs of games for each score")
    parser.add_argument("--table", type=int, help="tune and try only at that one of the game's tables, from 0")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    if not (asked.pairs or asked.against):
        parser.error("give --pairs or --against")
    regimen = REGIMENS[asked.game]
    if asked.table not in (None, *range(len(regimen.tables))):
        parser.error(f"the tables are 0 to {len(regimen.tables) - 1}")
    if asked.table is not None:
        regimen = regimen._replace(tables=dict([list(regimen.tables.items())[asked.table]]))
    weights = tune(regimen, asked.pairs, Random(asked.seed))
    best = hard(regimen.strategy(weights))

    def report(title: str, rival: Contestant) -> None:
        for name, table in regimen.tables.items():
            seeds = range(asked.seed, asked.seed + asked.trials)
            score = paired_share([play_pair(best, rival, table, seed) for seed in seeds])
            interval = f"{score.low:.1%} to {score.high:.1%}"
            print(f"against {title}: {score.value:.1%} ({interval}) over {score.sample} games, {name}", flush=True)

    if asked.pairs:
        print(*(f"{name} = {value}" for name, value in weights.items()), sep="\n", flush=True)
        report("the shipped weights", hard(regimen.strategy(regimen.shifted({}))))
    if asked.against:
        try:
            with hard_ai_of(asked.against) as rival:
                report(f"the hard AI of {asked.against}", rival)
        except ValueError as error:
            parser.error(str(error))


if __name__ == "__main__":
    main()
