"""The table at which each game was last set up."""

from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar

from msgspec import Struct, field
from msgspec.structs import replace

from game.core.errors import BadValue
from game.core.options import Option, Value
from game.core.plain_text import clean_name
from game.core.players import HUMAN, LEVELS, Player
from game.core.rules import Rules
from game.core.text import Text
from game.session.records import Records
from game.session.roster import renamed
from game.session.stored import StoredFile


class LastTable(Struct, frozen=True):
    players: tuple[Player, ...] = ()
    options: dict[str, Value] = {}
    """With the game's looks."""

    def seats(self, rules: Rules, records: Records) -> list[Player]:
        """With today's names, and without those who were removed. Empty if the game cannot seat them."""
        if len(self.players) not in rules.seats or any(p.kind not in (HUMAN, *LEVELS) for p in self.players):
            return []
        players = []
        for player in (renamed(records, rules, each) for each in self.players):
            members = zip(player.people, player.names, strict=False)
            gone = {name for key, name in members if key and key not in records.people}
            name = "" if player.name in gone and not rules.team_size else clean_name(player.name)
            players.append(Player(name, player.kind, tuple(clean_name(n) for n in player.team if n not in gone)))
        return players

    def values(self, declared: Sequence[Option]) -> dict[str, Value]:
        """Those that are still allowed."""
        values = {}
        for option in declared:
            with suppress(KeyError, BadValue):
                values[option.name] = option.checked(self.options[option.name])
        return values


class LastTables(StoredFile, frozen=True, kw_only=True):
    file_name: ClassVar[str] = "tables.json"

    latest: str = ""
    """The game that was set up last."""
    games: dict[str, LastTable] = field(default_factory=dict)


def remember_table(game: str, table: LastTable) -> Text:
    """Returns a notice, if any."""
    return LastTables.update(lambda old: replace(old, latest=game, games=old.games | {game: table}))[1]
