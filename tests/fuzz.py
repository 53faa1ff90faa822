"""Seeded damage to moves, saves, settings and records. The only outcomes allowed are success and a clear refusal.

A long run: python -m uv run python -m tests.fuzz 20000 [SEED]
"""

import json
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import game
from game.session.home import home
from game.session.records import Records
from game.session.settings import Settings
from game.session.timeline import Timeline
from scenes.tools.offscreen import lay_table, offscreen

KEPT = Path(__file__).parent / "saves" / "format-1"
WORDS = [
    "",
    "0",
    "-1",
    "00",
    "1.5",
    "1e9",
    "9" * 5000,
    "٣",
    "²",
    "nan",
    "İ",
    "ß",
    "\x00",
    "\ud800",
    "\n",
    "*",
    "a:b",
    ",",
]
VALUES = [None, True, -1, 0, 1, 2, 7, 10**30, 0.5, 1e308, "", "x", "W" * 3000, [], [[]], [0, 0], [[0, 0]], {}, {"": {}}]


def is_clear(error):
    return len(str(error).splitlines()) == 1 and 10 < len(str(error)) < 600


def fuzz_moves(save, tries, rng):
    match = game.load(save)
    timeline, history, tally = Timeline(match), match.history, Counter()
    vocabulary = [word for move in history for word in move.split()]
    for _ in range(tries):
        index = rng.randrange(len(timeline))
        match, words = (
            timeline.at(index),
            history[index if rng.random() < 0.7 else rng.randrange(len(timeline))].split(),
        )
        for _ in range(rng.randint(1, 2)):
            at = rng.randrange(len(words) + 1)
            words[at : at + rng.randint(0, 1)] = rng.choices(rng.choice([vocabulary, WORDS]), k=rng.randint(0, 1))
        before = match.clone()
        try:
            match.apply(" ".join(words))
            assert match.history[-1] in map(str, before.legal()), words
            tally["moves played"] += 1
        except game.IllegalMove as error:
            assert is_clear(error), error
            assert (match.ply, match.view(None)) == (index, before.view(None))
            tally["moves refused"] += 1
    return tally


def damaged(original, rng):
    """The bytes are cut or flipped, or one value of the JSON is dropped or replaced."""
    if rng.random() < 0.2:
        at = rng.randrange(len(original))
        return original[:at] + rng.randbytes(rng.randint(0, 2)) + original[at + rng.choice([1, 9, len(original)]) :]
    holder = data = json.loads(original)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list) and rng.random() < 0.85):
            break
        holder = holder[key]
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(rng.choice([VALUES, VALUES, WORDS]))
    return json.dumps(data).encode()


def fuzz_save(save, tries, rng, shown=0.1):
    """A share of those that open are also laid on the table."""
    original, path, tally = save.read_bytes(), home() / save.name, Counter()
    program = offscreen((1280, 720))
    for _ in range(tries):
        path.write_bytes(damaged(original, rng))
        try:
            match = game.load(path)
        except game.BadSave as error:
            assert is_clear(error), error
            tally["saves refused"] += 1
            continue
        assert json.dumps(match.view(None))
        tally["saves opened"] += 1
        if rng.random() < shown:
            lay_table(program, match)
            program.stack.paint()
    return tally


def fuzz_stored(kind, name, tries, rng):
    original, path, tally = (KEPT / name).read_bytes(), home() / name, Counter()
    for _ in range(tries):
        path.write_bytes(content := damaged(original, rng))
        notice = kind.load()[1]
        set_aside = list(home().glob(f"{path.stem}.broken-*"))
        assert [file.read_bytes() for file in set_aside] == [content] * bool(notice)
        for file in set_aside:
            file.unlink()
        tally[f"{path.stem} {'set aside' if notice else 'opened'}"] += 1
    return tally


def fuzz(tries, seed=1):
    """So many moves for each kept save, and a tenth as many copies of each kept file."""
    rng, tally = Random(seed), Counter()
    home().mkdir(exist_ok=True)
    for save in sorted(KEPT.glob("*.paperworlds")):
        tally += fuzz_moves(save, tries, rng) + fuzz_save(save, tries // 10, rng)
    for kind, name in ((Settings, "settings.json"), (Records, "records.json")):
        tally += fuzz_stored(kind, name, tries // 10, rng)
    return tally


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PAPERWORLDS_HOME"] = folder
        print("No fault.", ", ".join(f"{kind} {n:,}" for kind, n in sorted(fuzz(*map(int, sys.argv[1:])).items())))
