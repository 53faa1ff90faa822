"""From a file to a match, by replaying its moves."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game import catalog
from game.core.errors import BadSave, IllegalMove, quoted
from game.core.match import Match, Terms, check_table, flavour_of
from game.core.options import resolve
from game.core.players import HUMAN, LEVELS, Player
from game.core.rules import Rules
from game.core.savefile import SaveFile, read_save
from game.core.words import clean_name, printable

MOST_MOVES = 300_000
MOST_CITY_MOVES, MOST_ADDITIONS, MOST_TERRAIN = 10_000, 1_000, 260
"""In Ex Novo, where a city may be laid out without end, and each move takes longer for all that has been added."""


def load_match(path: Path) -> Match:
    try:
        return replay(read_save(path))
    except ValueError as error:
        raise BadSave(printable(f"cannot open {path.name or path}: {error}")) from error


def replay(save: SaveFile) -> Match:
    """Raises ValueError with the cause."""
    rules = catalog.find(save.game).rules
    if save.revision > rules.revision:
        raise ValueError(f"it has the newer revision {save.revision} of {rules.title}; update Paperworlds to open it")
    if save.revision < 1:
        raise ValueError(f"{rules.title} has no revision {save.revision}")
    check_table(rules, save.seats, save.seed)
    _check_length(save)
    rules.check_notes(save.annotations)
    options, players = resolve(rules.options, save.options), _players(save, rules)
    notes, flavour = save.annotations, flavour_of(save.seed)
    match = Match(Terms(rules, save.revision, save.seats, options, save.seed, save.setup, players, notes, flavour))
    with _no_collection():
        for number, move in enumerate(save.moves, 1):
            try:
                match.apply(move)
            except IllegalMove as error:
                raise ValueError(f"move {number}: {error}") from error
    return match


def _check_length(save: SaveFile) -> None:
    is_city = save.game == "exnovo"
    if len(save.moves) > (most := MOST_CITY_MOVES if is_city else MOST_MOVES):
        raise ValueError(f"it has more than the limit of {most:,} moves")
    if is_city:
        beginnings = [str(move).lower().split(maxsplit=2)[:2] for move in save.moves]
        if sum(words[:1] == ["add"] for words in beginnings) > MOST_ADDITIONS:
            raise ValueError(f"it adds more than the limit of {MOST_ADDITIONS:,} elements")
        if beginnings.count(["add", "terrain"]) > MOST_TERRAIN:
            raise ValueError(f"it adds more than the limit of {MOST_TERRAIN} pieces of terrain")


@contextmanager
def _no_collection() -> Iterator[None]:
    """A replay makes no garbage cycles, and the collector would walk its growing history again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _players(save: SaveFile, rules: Rules) -> tuple[Player, ...]:
    defaults = rules.default_names(save.seats)
    if save.players and len(save.players) != save.seats:
        raise ValueError(f"it lists {len(save.players)} players for {save.seats} seats")
    players = []
    for default, player in zip(defaults, save.players or [Player(name, HUMAN) for name in defaults], strict=True):
        if player.kind.lower() not in (HUMAN, *LEVELS):
            raise ValueError(f"a player's kind is {quoted(player.kind)}, which is neither human nor a level of the AI")
        team = tuple(filter(None, map(clean_name, player.team)))
        players.append(Player(clean_name(player.name) or default, player.kind.lower(), team))
    return tuple(players)
