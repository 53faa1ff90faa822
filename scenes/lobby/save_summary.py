"""What the list of saved games says of each, from its header alone."""

from dataclasses import dataclass

from msgspec.structs import replace

from game import catalog
from game.core.dates import date_and_time
from game.core.plain_text import clean_name, name_key, printable
from game.core.players import STYLES, Player
from game.core.savefile import SaveFile
from game.core.stage import released_stage
from game.core.text import Text, joined, listed, msg, nmsg
from game.session.records import Records
from game.session.roster import renamed
from game.session.saved_games import SavedGame
from scenes.kit.language import translate


def describe(header: SaveFile | None) -> Text:
    """`Urbes · Year 8`."""
    if header is None or header.game not in catalog.names():
        return msg("A damaged or unknown game")
    rules = catalog.find(header.game).rules
    progress = header.progress or released_stage(header.stage)
    stage = rules.describe_stage(progress) if progress else clean_name(header.stage)
    return joined([rules.title, msg("Finished") if header.over else stage], " · ")


@dataclass
class SaveSummary:
    title: Text
    when: Text
    game: str = ""
    """Empty if it is damaged or unknown."""
    players: tuple[Player, ...] = ()
    is_over: bool = False
    winners: tuple[int, ...] | None = None
    """None also for a released save, until it has been replayed."""

    @classmethod
    def of(cls, entry: SavedGame, records: Records) -> "SaveSummary":
        header, when = entry.header(), date_and_time(entry.changed)
        if entry.is_autosave:
            summary = cls(describe(header), msg("Autosaved {when}", when=when))
        else:
            summary = cls(printable(entry.path.stem), joined([describe(header), when], " · "))
        if header and header.game in catalog.names():
            rules = catalog.find(header.game).rules
            cleaned = (
                replace(p, name=clean_name(p.name), team=tuple(map(clean_name, p.team[:4])))
                for p in header.players[:STYLES]
            )
            summary.players = tuple(renamed(records, rules, player) for player in cleaned)
            summary.game, summary.is_over, summary.winners = header.game, header.over, header.winners
        return summary

    @property
    def winner(self) -> Text:
        seats = [seat for seat in self.winners or () if 0 <= seat < len(self.players)]
        names = [name for seat in seats for name in self.players[seat].names]
        if len("".join(names)) > 44:
            return nmsg("{n} winner", "{n} winners", len(names))
        return nmsg("{players} won", "{players} won", len(names), players=listed(names)) if names else ""

    def mentions(self, words: str) -> bool:
        names = [name for player in self.players for name in (player.name, *player.team)]
        known = " ".join(map(name_key, [*names, *f"{translate(self.title)} {translate(self.when)}".split()]))
        return all(name_key(word) in known for word in words.split())
