"""The Python interface of Paperworlds. docs/python.md describes it; nothing deeper in this package is published."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from secrets import randbits

from game import catalog
from game.ai.bot import Bot
from game.core.errors import BadSave, IllegalMove
from game.core.events import CHANCE
from game.core.match import Match
from game.session.loading import load_match

__all__ = ["CHANCE", "BadSave", "Bot", "IllegalMove", "Match", "bot", "load", "names", "new", "presets"]


def names() -> tuple[str, ...]:
    """The games that can be played."""
    return catalog.names()


def new(name: str, seats: int = 2, seed: int | None = None, options: Mapping[str, object] | None = None) -> Match:
    """A new match, with a random seed unless one is given. A bad name, seat count or option raises ValueError."""
    rules = catalog.find(name).rules
    return Match.new(rules, seats, randbits(48) if seed is None else seed, {} if options is None else options)


def presets(name: str) -> dict[str, dict[str, bool | int | str]]:
    """The options of each of a game's presets, by id and in the lobby's order. A bad name raises ValueError."""
    return {preset.id: dict(preset.options) for preset in catalog.find(name).rules.presets}


def load(path: str | PathLike[str]) -> Match:
    """A saved match. A file that cannot be opened raises BadSave."""
    return load_match(Path(path))


def bot(level: str, seed: int = 0) -> Bot:
    """A computer player for any game: "random", "easy", "normal", "hard" or "master", or else ValueError."""
    return catalog.make_bot(level.strip().lower() if isinstance(level, str) else level, seed)
