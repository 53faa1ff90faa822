"""Games that a release played, pinned by build/pin_playthroughs.py. If one fails, a released rule has changed."""

import json
import lzma
import runpy
from pathlib import Path

import pytest

import game
from tests.released import holds_all_of

ROOT = Path(__file__).resolve().parents[2]
PINNED = sorted((ROOT / "tests" / "playthroughs").glob("*/*.json.xz"))
digest = runpy.run_path(str(ROOT / "build" / "pin_playthroughs.py"))["digest"]


def test_every_game_is_pinned():
    assert {path.name.removesuffix(".json.xz") for path in PINNED} == set(game.names())


@pytest.mark.parametrize("path", PINNED, ids=lambda path: f"{path.parent.name}-{path.name.split('.')[0]}")
def test_each_step_has_the_released_moves_odds_and_dice(path, tmp_path):
    for table, pinned in json.loads(lzma.decompress(path.read_bytes())).items():
        (start := tmp_path / "start").write_text(json.dumps(pinned["save"] | {"moves": []}))
        match = game.load(start)
        for move, expected in zip(pinned["save"]["moves"], pinned["digests"].split(), strict=True):
            assert digest(match) == expected, f"{table}: the moves differ at step {match.ply}"
            if match.to_move == game.CHANCE:
                assert str(match.roll()) == move, f"{table}: the dice differ at step {match.ply}"
            else:
                match.apply(move)
        assert list(match.winners) == pinned["winners"], table
        assert holds_all_of(json.loads(json.dumps(match.view(None))), pinned["view"]), table
