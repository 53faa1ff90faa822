"""Every position of a match, each within a few moves' reach."""

from itertools import groupby

from game.core.events import CHANCE
from game.core.match import Match

SPACING = 32


class Timeline:
    def __init__(self, match: Match) -> None:
        self.records = match.records()
        self.turn_starts = [0]
        """The indexes at which another seat takes over or a new stage begins, then the end."""
        replayed, rules = match.restarted(), match.config.rules
        self.stages = [rules.stage(replayed.world)]
        """After each number of moves."""
        self.battles = [
            index + 1
            for index, record in enumerate(self.records)
            if any(isinstance(event, rules.battle_events) for event in record.events)
        ]
        """The numbers of moves after which one has just begun."""
        self.guesses = {index for index, record in enumerate(self.records) if isinstance(record.move, rules.guesses)}
        """The indexes of the moves that guess a secret."""
        self._kept = [replayed.clone()]
        turn = None
        for index, record in enumerate(self.records):
            if record.seat != CHANCE:
                last, turn = turn, (record.seat, self.stages[index])
                if last not in (None, turn):
                    self.turn_starts.append(index)
            replayed.play(record.move)
            self.stages.append(rules.stage(replayed.world))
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

    def runs(self) -> list[range]:
        """The history, cut into runs of luck and runs of one seat's moves within a stage. A guess stands alone."""

        def mover(index: int) -> object:
            seat = self.records[index].seat
            return seat if seat == CHANCE else (seat, self.stages[index], index in self.guesses)

        groups = (list(indexes) for _, indexes in groupby(range(len(self)), mover))
        return [range(group[0], group[-1] + 1) for group in groups]
