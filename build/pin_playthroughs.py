"""Pins a release's rules: a seeded game for every preset and seat count, with a digest of each step's legal moves.

    python build/pin_playthroughs.py CHECKOUT FOLDER

CHECKOUT holds the release, whose code plays the games. tests/game/test_playthroughs.py replays what FOLDER gets.
A table that an earlier release has pinned, in a folder beside FOLDER, is left out.
"""

import json
import lzma
import sys
import tempfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any

RANDOM_SHARE = 0.1
"""The easy AI makes the other moves. Alone it would never try some kinds of move."""


def digest(match: Any) -> str:
    """Of who moves, the legal moves in their order, and their odds."""
    odds = [f"{chance:.9f}" for chance in match.odds().values()]
    return f"{zlib.crc32(' '.join([str(match.to_move), *map(str, match.legal()), *odds]).encode()) & 0xFFFFFF:06x}"


def playthrough(game: Any, name: str, seats: int, seed: int, options: Mapping[str, object]) -> dict[str, Any]:
    match, rng, bot = game.new(name, seats, seed, options), Random(seed), game.bot("easy", seed)
    digests = []
    while match.to_move is not None:
        digests.append(digest(match))
        if match.to_move == game.CHANCE:
            match.roll()
        else:
            match.apply(rng.choice(match.legal()) if rng.random() < RANDOM_SHARE else bot.choose(match))
    with tempfile.TemporaryDirectory() as folder:
        match.save(path := Path(folder) / "save")
        save = json.loads(path.read_bytes())
    return {"save": save, "digests": " ".join(digests), "winners": match.winners, "view": match.view(None)}


def earlier_saves(folder: Path, name: str) -> list[dict[str, Any]]:
    paths = [path for path in folder.parent.glob(f"*/{name}.json.xz") if path.parent != folder]
    return [each["save"] for path in paths for each in json.loads(lzma.decompress(path.read_bytes())).values()]


def main(checkout: str, folder: str) -> None:
    sys.path.insert(0, str(Path(checkout).resolve()))
    import game
    from game import catalog

    Path(folder).mkdir(parents=True, exist_ok=True)
    for name in game.names():
        rules, earlier = catalog.find(name).rules, earlier_saves(Path(folder), name)
        tables = [
            (preset, seats)
            for preset in rules.presets
            for seats in rules.seats
            if not any(save["seats"] == seats and preset.options.items() <= save["options"].items() for save in earlier)
        ]
        if not tables:
            continue
        pinned = {
            f"{preset.name}, {seats}": playthrough(game, name, seats, seed, preset.options)
            for seed, (preset, seats) in enumerate(tables, 1)
        }
        (Path(folder) / f"{name}.json.xz").write_bytes(lzma.compress(json.dumps(pinned).encode()))
        print(name, len(pinned), "games,", sum(len(each["save"]["moves"]) for each in pinned.values()), "moves")


if __name__ == "__main__":
    main(*sys.argv[1:])
