"""The hard AI of an earlier commit as a contestant. It runs in a process of its own, from that commit's files."""

import io
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from zipfile import ZipFile

from game.ai.strategy import Choice
from game.core.match import Match
from game.core.moves import parse
from game.core.options import house_rules
from game.lab.playout import Contestant

HERE = Path(__file__).resolve().parent


class Stranger:
    """One seat's player at the far end of the pipe, which keeps its own copy of the match."""

    def __init__(self, process: "subprocess.Popen[str]", save: Path, seed: int) -> None:
        self._process, self._save, self._seed = process, save, seed
        self._told: int | None = None

    def think(self, match: Match) -> Choice:
        if self._told is None:
            _save_without_idle_house_rules(match, self._save)
        news = [] if self._told is None else [str(record.move) for record in match.records(self._told)]
        self._told = match.ply
        assert self._process.stdin and self._process.stdout
        print(self._save.name, self._seed, *news, sep="\t", file=self._process.stdin, flush=True)
        return Choice(parse(self._process.stdout.readline(), match.config.rules.moves), "")


def _save_without_idle_house_rules(match: Match, path: Path) -> None:
    """A commit from before a house rule refuses a save that names it, even as switched off."""
    match.save(path)
    save, declared = json.loads(path.read_bytes()), match.config.rules.options
    for option in declared:
        if option.is_house_rule and option not in house_rules(declared, match.config.options):
            del save["options"][option.name]
    path.write_text(json.dumps(save), encoding="utf-8")


@contextmanager
def hard_ai_of(commit: str) -> Iterator[Contestant]:
    """Raises ValueError if git does not know the commit."""
    packing = ["git", "archive", "--format=zip", commit, "game", "assets"]
    archive = subprocess.run(packing, cwd=HERE.parents[1], capture_output=True)
    if archive.returncode:
        raise ValueError(f"git cannot read the commit {commit}: {archive.stderr.decode().strip()}")
    with tempfile.TemporaryDirectory() as folder:
        ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
        command = [sys.executable, "-c", (HERE / "stand_in.py").read_text(encoding="utf-8")]
        with subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
            numbers = count()
            yield lambda seed: Stranger(process, Path(folder, f"{next(numbers)}.paperworlds"), seed)
