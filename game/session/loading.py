"""From a file to a match, by replaying its moves."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from game import catalog
from game.core.contest import Contest
from game.core.errors import BadSave, BadValue, IllegalMove, cause, quoted
from game.core.match import Match, MatchConfig, check_table, scenery_seed_of
from game.core.options import resolve_stored
from game.core.plain_text import clean_name
from game.core.players import HUMAN, LEVELS, Player
from game.core.rules import Rules
from game.core.savefile import SaveFile, read_save
from game.core.text import msg


def load_match(path: Path) -> Match:
    try:
        return replay(read_save(path))
    except ValueError as error:
        raise BadSave(msg("cannot open {file}: {reason}", file=path.name or str(path), reason=cause(error))) from error


def replay(save: SaveFile) -> Match:
    """Raises ValueError with the cause."""
    rules = catalog.find(save.game).rules
    if save.revision > rules.revision:
        raise BadValue(
            msg(
                "it has the newer revision {revision} of {game}; update Paperworlds to open it",
                revision=save.revision,
                game=rules.title,
            )
        )
    if save.revision < 1:
        raise BadValue(msg("{game} has no revision {revision}", game=rules.title, revision=save.revision))
    check_table(rules, save.seats, save.seed)
    rules.check_length(save.moves)
    rules.check_notes(save.annotations)
    options, players = resolve_stored(rules.options, save.options), _players(save, rules)
    notes, scenery_seed = save.annotations, scenery_seed_of(save.seed)
    match = Match(
        MatchConfig(rules, save.revision, save.seats, options, save.seed, save.setup, players, notes, scenery_seed)
    )
    match.config = replace(match.config, contest=_contest(save))
    with _no_collection():
        for number, move in enumerate(save.moves, 1):
            try:
                match.apply(move)
            except IllegalMove as error:
                raise BadValue(msg("move {number}: {reason}", number=number, reason=error.text)) from error
    return match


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
        raise BadValue(msg("it lists {players} players for {seats} seats", players=len(save.players), seats=save.seats))
    players = save.players or [Player(name, HUMAN) for name in defaults]
    return tuple(map(_checked, players, defaults))


def _checked(player: Player, default_name: str) -> Player:
    if player.kind.lower() not in (HUMAN, *LEVELS):
        raise BadValue(
            msg("a player's kind is {kind}, which is neither human nor a level of the AI", kind=quoted(player.kind))
        )
    team = tuple(filter(None, map(clean_name, player.team)))
    return replace(player, name=clean_name(player.name) or default_name, kind=player.kind.lower(), team=team)


def _contest(save: SaveFile) -> Contest:
    contest = save.contest or Contest()
    if not contest.fits(save.seats):
        raise BadValue(msg("its series or resignations do not fit its seats"))
    return replace(contest, resigned=tuple(replace(r, player=_checked(r.player, "?")) for r in contest.resigned))
