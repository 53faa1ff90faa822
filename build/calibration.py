"""Checks the chances of winning that the review shows against the results of mixed games.

    python build/calibration.py urbes --games 200

Each game draws its preset, its number of seats and each seat's level. A few of its positions are rated as the review's
graph shows them, once for each side. The interval is that of the gap, and allows for the positions that share a game.
"""

import argparse
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import game
from game import catalog
from game.core.match import Match
from game.lab.playout import play_out, seat_bots
from game.lab.progress import ProgressBar
from game.lab.review.chance_line import rate, rate_run, steadied
from game.session.timeline import Timeline

LEVELS = ("easy", "easy", "normal", "normal", "hard")
SEATS = (2, 2, 2, 3, 4)
BANDS = ((0.1, 0.3), (0.3, 0.7), (0.7, 0.9), (0.3, 0.5), (0.5, 0.7))
"""With two sides the middle band is right by symmetry, so its halves are given too."""


class Rating(NamedTuple):
    chance: float
    won: float
    """1 or 0, or a part of the win where sides tie."""


def mixed_game(name: str, seed: int, levels: Sequence[str] = LEVELS, kept: Path | None = None) -> Match:
    """Played to its end, or read from the folder `kept` if it has been played before."""
    path = kept / f"{name}-mixed-{seed}.paperworlds" if kept else None
    if path and path.exists():
        return game.load(path)
    rng, rules = Random(seed), catalog.find(name).rules
    seats = rng.choice([count for count in SEATS if count in rules.seats])
    match = game.new(name, seats, seed, rng.choice([rules.presets[0], *rules.presets]).options)
    players = rng.choices(levels, k=seats)
    seat_bots(match, players)
    play_out(match, players)
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        match.save(path)
    return match


def ratings(match: Match, positions: int) -> Iterator[Rating]:
    """Of positions drawn evenly from the game, never its last."""
    rules, timeline, rng = match.config.rules, Timeline(match), Random(match.config.seed)
    strategy, runs = catalog.find(rules.name).strategy, timeline.runs()
    sides = {rules.side(seat): seat for seat in range(match.config.seats)}
    winners = {rules.side(seat) for seat in match.winners or ()}
    for part in range(positions):
        index = int((part + rng.random()) / positions * (len(timeline) - 1))
        run, mover = next(run for run in runs if index in run), timeline.records[index].seat
        if mover == game.CHANCE or index == run[-1]:
            chances = rate(strategy, timeline.at(index + 1))
        else:
            before = rate(strategy, timeline.at(run.start))
            chances = steadied(before, rate_run(strategy, timeline, run), mover)[index - run.start]
        for side, seat in sides.items():
            yield Rating(chances[seat], 1 / len(winners) if side in winners else 0)


def band_row(games: Sequence[Sequence[Rating]], low: float, high: float) -> str:
    by_game = [inside for each in games if (inside := [rating for rating in each if low <= rating.chance < high])]
    band, label = [rating for each in by_game for rating in each], f"{low:.0%} to {high:.0%}"
    if not band:
        return f"{label:<12}{0:>10}"
    rated, won = fmean(rating.chance for rating in band), fmean(rating.won for rating in band)
    residuals = [sum(rating.won - rating.chance - (won - rated) for rating in each) for each in by_game]
    reach = 1.96 * math.hypot(*residuals) / len(band)
    return f"{label:<12}{len(band):>10}{len(by_game):>7}{rated:>8.1%}{won:>8.1%}{won - rated:>+8.1%} ± {reach:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=[entry.rules.name for entry in catalog.GAMES if entry.rules.competitive])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--positions", type=int, default=8, help="rated in each game")
    parser.add_argument("--levels", default=",".join(LEVELS), help="drawn from for each seat, so one may be repeated")
    parser.add_argument("--keep", type=Path, help="a folder for the games, so that a second run need not play them")
    asked = parser.parse_args()
    seeds, levels = range(asked.seed, asked.seed + asked.games), asked.levels.split(",")
    matches = (mixed_game(asked.game, seed, levels, asked.keep) for seed in seeds)
    games = [list(ratings(match, asked.positions)) for match in ProgressBar(asked.games).follow(matches)]
    print(f"{'band':<12}{'positions':>10}{'games':>7}{'rated':>8}{'won':>8}{'gap':>8}   95%")
    for low, high in BANDS:
        print(band_row(games, low, high))


if __name__ == "__main__":
    main()
