"""Fits the weights by which a game rates each seat's chance of winning, and writes assets/GAME/chances.json.

    python build/fit_chances.py civ --games 300
    python build/fit_chances.py uz --games 300 --mixed
    python build/fit_chances.py urbes --games 200 --mixed
    python build/fit_chances.py tuc --games 1200 --preset house --ridge 5

The games are played between AIs and kept in .work/chances, so that trying other features costs only a replay. After a
change to the AI, delete that folder. Check the result with build/calibration.py.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from random import Random

import numpy as np
from calibration import mixed_game
from numpy.typing import NDArray

import game
from game import catalog
from game.ai.chances import weights_file
from game.core.match import Match
from game.core.options import find_preset
from game.lab.playout import play_out
from game.lab.progress import ProgressBar

KEPT = Path(__file__).resolve().parent.parent / ".work" / "chances"
FIRST_SEED = 500_000
TRUST = 0.9
"""A position's target is this much the next one's target, and for the rest its rating. That evens out late luck."""
RIDGE = 0.3
Array = NDArray[np.float64]


def played(name: str, number: int, preset: str | None = None) -> Match:
    """Small tables and level ones are the most usual, and tell most about what wins."""
    path = KEPT / (f"{name}-{preset}-{number}.paperworlds" if preset else f"{name}-{number}.paperworlds")
    rng, rules = Random(number), catalog.find(name).rules
    if path.exists():
        return game.load(path)
    seats = min(rules.seats[-1], rng.choice([2, 2, 2, 2, 3, 4, 4]))
    chosen = find_preset(rules.presets, preset) if preset else rng.choice([rules.presets[0], *rules.presets])
    match = game.new(name, seats, FIRST_SEED + number, chosen.options)
    levels = rng.choice([["hard"], ["hard"], ["hard", "normal"], ["hard", "normal", "easy"]])
    play_out(match, rng.choices(levels, k=seats))
    KEPT.mkdir(parents=True, exist_ok=True)
    match.save(path)
    return match


def positions(match: Match) -> Iterator[tuple[Array, list[int]]]:
    """About two of each stage: the features by seat, and the seats that have them."""
    rules, replayed, rng = match.config.rules, match.restarted(), Random(match.config.seed)
    strategy, last = catalog.find(rules.name).strategy, None
    for record in match.records():
        turn = record.seat, rules.stage(replayed.world)
        if record.seat != game.CHANCE and turn != last:
            last = turn
            if rng.random() < 1 / match.config.seats and (features := strategy.features(replayed)):
                yield np.array(list(features.values())), list(features)
        replayed.play(record.move)


def fit(matches: list[Match], ridge: float = RIDGE) -> Array:
    """A conditional logit, by Newton's method. Its targets are refined by temporal differences as it goes."""
    games = [list(positions(match)) for match in matches]
    count, most = sum(map(len, games)), max(match.config.seats for match in matches)
    width = next(rows.shape[1] for each in games for rows, _ in each)
    features, absent = np.zeros((count, most, width)), np.full((count, most), -np.inf)
    outcomes, is_last, index = np.zeros((count, most)), np.zeros(count, bool), 0
    for match, each in zip(matches, games, strict=True):
        for number, (rows, seats) in enumerate(each, 1):
            winners = [seat for seat in match.winners or () if seat in seats]  # one seat may stand for its side
            features[index, seats], absent[index, seats] = rows, 0
            outcomes[index, winners], is_last[index] = 1 / max(1, len(winners)), number == len(each)
            index += 1
    weights, targets = np.zeros(width), outcomes.copy()
    for step in range(40):
        strengths = features @ weights + absent
        chances = np.exp(strengths - strengths.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        for index in reversed(range(count - 1)) if step >= 10 else ():
            if not is_last[index]:
                targets[index] = TRUST * targets[index + 1] + (1 - TRUST) * chances[index + 1]
        centred = features - np.einsum("ns,nsf->nf", chances, features)[:, None]
        slope = np.einsum("ns,nsf->f", targets, centred) - ridge * weights
        curve = np.einsum("ns,nsf,nsg->fg", chances, centred, centred, optimize=True) + ridge * np.eye(width)
        weights += np.linalg.solve(curve, slope) * (0.5 if step < 5 else 1)
    print(f"{count:,} positions, log loss {-np.sum(outcomes * np.log(chances + 1e-12)) / count:.4f}")
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=game.names())
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--mixed", action="store_true", help="mix the levels as build/calibration.py does")
    parser.add_argument("--preset", help="play only that one, and keep the weights of the features that it lacks")
    parser.add_argument("--ridge", type=float, default=RIDGE, help="how strongly the weights are pulled towards 0")
    asked = parser.parse_args()
    games = (
        mixed_game(asked.game, FIRST_SEED + number, kept=KEPT)
        if asked.mixed
        else played(asked.game, number, asked.preset)
        for number in range(asked.games)
    )
    matches = list(ProgressBar(asked.games).follow(games))
    weights = [round(float(weight), 4) for weight in fit(matches, asked.ridge)]
    if asked.preset:
        old = json.loads(weights_file(asked.game).read_text())
        weights = [new or kept for new, kept in zip_longest(weights, old, fillvalue=0.0)]
    weights_file(asked.game).write_text(json.dumps(weights) + "\n")


if __name__ == "__main__":
    main()
