"""Resigning and restarting, neither of which is a move of the rules."""

from collections.abc import Collection
from secrets import randbits

from msgspec.structs import replace

from game.core.contest import Contest, new_game_id
from game.core.match import Match
from game.core.players import LEVELS
from game.core.series import contestants
from game.core.text import Text, listed, msg, nmsg


def can_concede(match: Match, seat: int) -> bool:
    """Whether the game may end when that seat resigns: no other person is left with a game to play."""
    rules, players = match.config.rules, match.config.players
    people = {rules.side(other) for other, player in enumerate(players) if player.is_human and other != seat}
    return not people or (len(set(map(rules.side, range(len(players))))) == 2 and rules.side(seat) not in people)


def successor_level(match: Match) -> str:
    """The strongest at the table, or else normal."""
    kinds = {player.kind for player in match.config.players}
    return next((level for level in reversed(LEVELS) if level in kinds), "normal")


def describe_concession(match: Match) -> tuple[Text, Text]:
    """A headline and the reason, as `Rules.describe_result` gives them for a game that was played out."""
    rules, players = match.config.rules, contestants(match)
    loser = match.config.contest.resigned[-1].player.called
    winners = [name for seat in match.credited_winners or () for name in players[seat].names]
    headline = nmsg("{players} wins", "{players} win", len(winners), players=listed(winners))
    why = msg("{player} resigned ({stage}).", player=loser, stage=rules.describe_stage(rules.stage(match.world)))
    return headline if winners else msg("The game is over"), why


def restarted(match: Match, looks: Collection[str]) -> Match:
    """A new game in this one's place, with its seats, options and map.

    The dice are new, but for a second leg, which must keep its deal. Of the annotations it keeps those `looks`, or
    all of them if it builds on an earlier game's creation.
    """
    config, old = match.config, match.config.contest
    builds_on = not config.rules.competitive and config.setup is not None
    notes = {key: value for key, value in config.notes.items() if builds_on or key in looks}
    contest = Contest(
        new_game_id(), earlier_games=old.earlier_games, earlier_wins=old.earlier_wins, first_leg=old.first_leg
    )
    seed = config.seed if old.first_leg else randbits(48)
    return Match(replace(config, seed=seed, notes=notes, players=tuple(contestants(match)), contest=contest))
