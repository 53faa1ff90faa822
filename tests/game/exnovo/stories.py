"""Finished cities with their words, made once for all the tests that read them."""

from functools import cache

import game
from game.exnovo.facts.kinds import STYLES
from game.exnovo.queries.edits import revised
from game.lab.playout import play_out


@cache
def _finished(seed):
    match = game.new("exnovo", 2, seed, {"size": 1 + seed % 4, "age": 1 + seed % 3})
    match.annotate({"style": STYLES[seed // 2 % 4]})
    return play_out(match, ["easy", "easy"])


def finished(seed=2):
    """Seed 2 is a small southern city with ten events."""
    return _finished(seed).clone()


def edited(match, changes):
    """As the window does it."""
    match.annotate(revised(match.wording_context(), changes))
    return match


def reloaded(match, folder):
    match.save(folder / "city.paperworlds")
    return game.load(folder / "city.paperworlds")
