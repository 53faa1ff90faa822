"""Every position of a match, each within a few moves' reach."""

from game.core.events import CHANCE
from game.core.match import Match

SPACING = 32


class Timeline:
    def __init__(self, match: Match) -> None:
        self.records = match.records()
        self.turn_starts = [0]
        """The indexes at which another seat takes over or a new stage begins, then the end."""
        replayed, rules = match.restarted(), match.config.rules
        self._kept = [replayed.clone()]
        turn = None
        for index, record in enumerate(self.records):
            if record.seat != CHANCE:
                last, turn = turn, (record.seat, rules.stage(replayed.world))
                if last not in (None, turn):
                    self.turn_starts.append(index)
            replayed.play(record.move)
            if replayed.ply % SPACING == 0:
                self._kept.append(replayed.clone())
        self.turn_starts.append(len(self.records))

    def __len__(self) -> int:
        return len(self.records)

    def at(self, index: int) -> Match:
        """A new match, after so many moves."""
        match = self._kept[index // SPACING].clone()
        for record in self.records[match.ply : index]:
            match.play(record.move)
        return match
