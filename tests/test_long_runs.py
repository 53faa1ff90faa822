"""A little of each long run. That of random input is among the tests of every board."""

import pytest

import game
from tests import soak
from tests.fuzz import fuzz


def test_damaged_moves_and_files_are_taken_or_clearly_refused():
    tally = fuzz(100)
    assert min(tally["moves played"], tally["moves refused"], tally["saves opened"], tally["saves refused"]) > 0


@pytest.mark.parametrize("name", game.names())
def test_ais_finish_a_game_without_a_fallback_move(name, tmp_path):
    match, levels = soak.table_for(name, 0)
    soak.play(match, ["easy"] * len(levels), tmp_path)
    assert match.winners is not None
