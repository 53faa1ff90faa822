"""Teaches the hard AI of Total Universal Conquest by self-play, and writes assets/tuc/networks.json.

python build/tuc_networks.py --games 5000              goes on from the shipped weights (an hour or two)
python build/tuc_networks.py --games 100000 --afresh   starts from noise, as a change to the features needs

Try the result with `build/tune.py tuc --against HEAD` before keeping it.
"""

import argparse
import json
from collections import deque
from collections.abc import Iterator, Sequence
from operator import mul
from pathlib import Path
from random import Random
from typing import NamedTuple

from tuning.arena import hard
from tuning.tuc import STYLES, TABLES, FixedStyleStrategy

import game
from game.core.match import Match
from game.tuc.bot.empire_features import Clock
from game.tuc.bot.features import Row
from game.tuc.bot.network import NETWORKS_FILE, Network, NetworkEvaluator, Networks, Unit, shipped_networks
from game.tuc.bot.position import Position
from game.tuc.bot.strategy import TucStrategy, clock_of
from game.tuc.components import GameSettings, Round, Turn, realm
from game.tuc.facts.chart import members
from game.tuc.systems.turn import Acting

UNITS = 32
TD_LAMBDA = 0.8
"""TD(λ)'s λ: how much a turn learns from the turns after the next."""
DISCOUNT = 0.003
"""Each turn pulls the chances this far towards even, so that a winner prefers to win soon."""
RATE, REPLAYS, MEMORY = 0.002, 4, 20_000


class Example(NamedTuple):
    """For each empire of one position."""

    rows: Sequence[Row]
    chances: Sequence[float]


def new_war(rng: Random) -> Match:
    """Mostly at the usual tables. Odd options and random homes show it the rest of the game."""
    table = rng.choice(TABLES)
    seats, options = rng.choice((table.seats, table.seats, 3)), dict(table.options)
    if rng.random() < 1 / 8:
        options = {"start_tech": rng.randrange(11), "start_troops": rng.randrange(21), "rounds": rng.randrange(3, 41)}
        options["native_toll"] = rng.random() < 0.5
    match = game.new("tuc", seats, rng.getrandbits(32), options)
    for _ in range(seats if rng.random() < 1 / 3 else 0):
        match.play(rng.choice(match.legal()))
    return match


def turns(match: Match, networks: Networks, rng: Random) -> Iterator[dict[int, Row]]:
    """Plays the war, and yields the position before each turn. Some seats play simple plans, as people do."""
    plans = [hard(FixedStyleStrategy(style, networks)) for style in STYLES.values()]
    kinds = [hard(TucStrategy(networks=networks))] * 24 + plans + [lambda seed: game.bot("normal", seed)] * 2
    players = [rng.choice(kinds)(rng.getrandbits(32)) for _ in range(match.config.seats)]
    world, latest = match.world, (0, 0)
    while (mover := match.to_move) is not None:
        if mover == game.CHANCE:
            match.roll()
            continue
        now, seat = world.the(Round), world.the(Turn).seat
        if now.number and latest != (latest := (now.number, seat)):
            position = Position.of(world)
            if isinstance(match.decision, Acting):  # a lone planet has got its troop already
                yield NetworkEvaluator(networks, world.the(GameSettings), clock_of(world)).rows(position)
                position = position.with_more(members(realm(world, seat))[0], -1)
            yield NetworkEvaluator(
                networks, world.the(GameSettings), Clock(now.number, seat, now.named if seat else None)
            ).rows(position)
        match.apply(players[mover].choose(match))


def examples(match: Match, networks: Networks, rng: Random) -> Iterator[Example]:
    """From the result backwards, each position should have foreseen what came after it."""
    positions = list(turns(match, networks, rng))
    winners = match.winners or ()
    after = {seat: 1 / len(winners) for seat in winners}
    for rows in reversed(positions):
        due = [(1 - DISCOUNT) * after.get(seat, 0) + DISCOUNT / len(rows) for seat in rows]
        yield Example(list(rows.values()), due)
        guesses = networks.judging(len(rows)).chances(rows.values())
        after = {s: TD_LAMBDA * d + (1 - TD_LAMBDA) * guess for s, d, guess in zip(rows, due, guesses, strict=True)}


def trained(network: Network, example: Example) -> Network:
    """One step down the gradient of the cross-entropy."""
    errors = [guess - due for guess, due in zip(network.chances(example.rows), example.chances, strict=True)]
    units: list[Unit] = []
    for out, weights in network.units:
        new_out, new_weights = out, weights
        for row, error in zip(example.rows, errors, strict=True):
            if (level := sum(map(mul, weights, row))) > 0:
                new_out, step = new_out - RATE * error * level, RATE * error * out
                new_weights = tuple([weight - step * value for weight, value in zip(new_weights, row, strict=True)])
        units.append((new_out, new_weights))
    return Network(units)


def noise(rng: Random) -> Network:
    match = game.new("tuc", 2, 0)
    for home in ("earth", "rigel"):
        match.apply(f"home {home}")
    blank = Networks(Network([]), Network([]))
    row = NetworkEvaluator(blank, match.world.the(GameSettings), Clock(1, 0)).rows(Position.of(match.world))[0]
    return Network([(0.15 * (-1) ** unit, tuple(rng.uniform(-0.15, 0.15) for _ in row)) for unit in range(UNITS)])


def train(networks: Networks, games: int, rng: Random) -> Networks:
    memory: deque[Example] = deque(maxlen=MEMORY)
    for _ in range(games):
        memory += (fresh := list(examples(new_war(rng), networks, rng)))
        for example in rng.choices(memory, k=REPLAYS * len(fresh)):
            chosen = networks.judging(len(example.rows))
            networks = Networks(*(trained(network, example) if network is chosen else network for network in networks))
    return networks


def write(networks: Networks, path: Path) -> None:
    """A line for each unit."""

    def lines(network: Network) -> str:
        rounded = ([round(out, 4), [round(weight, 4) for weight in weights]] for out, weights in network.units)
        return ",\n".join(json.dumps(unit, separators=(",", ":")) for unit in rounded)

    path.write_text(f'{{"duel": [\n{lines(networks.duel)}\n], "melee": [\n{lines(networks.melee)}\n]}}\n', "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--afresh", action="store_true")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=NETWORKS_FILE)
    asked = parser.parse_args()
    luck = Random(asked.seed)
    first = Networks(noise(luck), noise(luck)) if asked.afresh else shipped_networks()
    write(train(first, asked.games, luck), asked.out)
