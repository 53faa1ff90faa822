"""A match with its players at one screen: who may see what, undo and redo, and a save after every change."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from game.ai.turn import TurnSoFar, turn_so_far
from game.core.contest import Resignation
from game.core.events import CHANCE, ONLOOKER
from game.core.match import Match
from game.core.moves import Move
from game.core.players import Player
from game.core.rules import Notes
from game.core.text import Text, msg
from game.session.autosave import Autosaver, finish_writing
from game.session.player_view import PlayerView

BARELY_MOVES, BARELY_PLIES = 4, 400


class Session:
    def __init__(self, match: Match, autosaver: Autosaver | None = None) -> None:
        self.match = match
        self.autosaver = autosaver
        self.position = 0
        """Rises with every move, undo and change of seat, so that a late answer from the AI is known as stale."""
        self.undo_floor = 0
        """Undo leaves this many moves alone."""
        self._history = match.history
        self._before: list[Match] = []
        self._after: list[Match] = []
        self._last_mover = match.records(match.ply - 1)[0].seat if match.ply else CHANCE
        self._revealed_to: int | None = None
        self._turn: TurnSoFar | None = None
        self._save_failed = self._is_saved_by_hand = False
        self._first_notes = match.config.notes if autosaver and autosaver.folder is None else {}

    @property
    def players(self) -> tuple[Player, ...]:
        return self.match.config.players

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.is_human]

    @property
    def person_to_move(self) -> bool:
        return self.match.to_move in self.people

    @property
    def public_viewer(self) -> int | None:
        """A lone person sees as their seat, and several see only what is public. After the end, all is shown."""
        if self.match.to_move is None:
            return None
        return self.people[0] if len(self.people) == 1 else ONLOOKER

    @property
    def viewer(self) -> int | None:
        return self.public_viewer if self._revealed_to is None else self._revealed_to

    @property
    def is_autosaved(self) -> bool:
        return self.autosaver is not None and not self.autosaver.failure

    @property
    def save_failure(self) -> Text:
        """Why the game is not on disk as it stands. Empty if it is, and for a lesson, which is never saved."""
        return self.autosaver.failure if self.autosaver and not self._is_saved_by_hand else ""

    @property
    def needs_hand_over(self) -> bool:
        decision = self.match.decision
        if decision is None or not self.person_to_move or self.viewer == self.match.to_move:
            return False
        return any(seat in self.people for seat in decision.kept_from(self.match.world))

    @property
    def mover_knows_more(self) -> bool:
        """Whether the person to move knows something that the screen does not show."""
        return self.person_to_move and self.match.view(self.match.to_move) != self.match.view(self.viewer)

    def hand_over(self, *, reveal: bool = True) -> None:
        """The person to move now has the screen to themselves, until somebody else moves or they cover it again."""
        self._revealed_to = self.match.to_move if reveal and self.person_to_move else None

    def view(self) -> PlayerView:
        return PlayerView(self.match, self.viewer, can_move=self.person_to_move and not self.needs_hand_over)

    def turn(self) -> TurnSoFar:
        self._turn = turn_so_far(self.match, self._turn)
        return self._turn

    def play(self, moves: Sequence[Move | str], notes: Notes | None = None) -> None:
        """One gesture, which one undo takes back. If a move is illegal, none is played."""
        after = self.match.clone()
        for move in moves:
            after.apply(move)
        if notes:
            after.annotate(notes)
        self._advance(after)

    def _advance(self, after: Match) -> None:
        records = after.records(self.match.ply)
        movers = {record.seat for record in records}
        if movers != {self._last_mover} or CHANCE in movers:
            self._before.clear()
        if len(movers) == 1 and not any(event.reveals for record in records for event in record.events):
            self._before.append(self.match)
        else:
            self._before.clear()
        self._last_mover = records[-1].seat if records else self._last_mover
        self._after.clear()
        self._move_to(after)

    def why_no_undo(self) -> Text:
        """Empty if undo is possible."""
        if self.match.ply <= self.undo_floor:
            return msg("There is no move to take back.")
        if self.match.to_move is None:
            return msg("The game is over.")
        last = self.match.records(self.match.ply - 1)[0]
        if last.seat == CHANCE:
            return msg("Undo stops at a roll or a draw, so that nobody gets a second try at luck.")
        if last.seat != self._last_mover or last.seat not in self.people:
            return msg(
                "Undo stops at another player's move, and the last was made by {name}.",
                name=self.players[last.seat].called,
            )
        if any(event.reveals for event in last.events):
            return msg("Undo stops here, because the last move revealed something.")
        return ""

    def why_no_redo(self) -> Text:
        return "" if self._after else msg("There is no undone move to play again.")

    def undo(self) -> None:
        if not self.why_no_undo():
            self._after.append(self.match)
            self._restore(self._before.pop() if self._before else self.match.rewound(self.match.ply - 1))

    def redo(self) -> None:
        if self._after:
            self._before.append(self.match)
            self._restore(self._after.pop())

    def _restore(self, match: Match) -> None:
        match.config = self.match.config  # annotations and seats are not undone
        self._move_to(match)

    def _move_to(self, match: Match) -> None:
        shared = min(self.match.ply, match.ply)
        self._history[shared:] = [str(record.move) for record in match.records(shared)]
        self.match = match
        if match.to_move not in (self._revealed_to, CHANCE):
            self._revealed_to = None
        if not match.latest_own_moves():  # noted now, so that the AI need not replay the game to find it
            self._turn = turn_so_far(match)
        self.position += 1
        self.autosave()

    def reseat(self, seat: int, player: Player) -> None:
        if player.kind != self.players[seat].kind:
            self.match.amend(is_rated=False)
        self._seat(seat, player)

    def resign(self, seat: int, successor: Player | None) -> None:
        """Without a successor, the game ends."""
        resigned = (*self.match.config.contest.resigned, Resignation(seat, self.players[seat]))
        self.match.amend(resigned=resigned, is_conceded=successor is None)
        self._seat(seat, successor or self.players[seat])

    def _seat(self, seat: int, player: Player) -> None:
        self.match.seat([player if other == seat else kept for other, kept in enumerate(self.players)])
        self._revealed_to = None
        self.position += 1
        self.autosave()

    def annotate(self, changes: Notes) -> None:
        self.match.annotate(changes)
        self.autosave()

    def save_to(self, path: Path) -> None:
        """Raises OSError."""
        self.match.save(path)
        self._is_saved_by_hand = True

    def ensure_saved(self) -> bool:
        """Waits for the disk, and tries once more if that has failed. Returns whether the game can be left."""
        finish_writing()
        if self.save_failure:
            self.autosave()
            finish_writing()
        return not self.save_failure

    def autosave(self) -> None:
        self._is_saved_by_hand = False
        if self.autosaver is not None:
            self.autosaver.write(replace(self.match.save_file(self._history), barely_begun=self._is_barely_begun()))

    def _is_barely_begun(self) -> bool:
        """Nobody has made more than a few moves or written a word, and no series hangs on it."""
        config = self.match.config
        if self.match.ply > BARELY_PLIES or self.match.credited_winners is not None:
            return False
        if config.notes != self._first_notes or config.contest.earlier_games or config.contest.resigned:
            return False
        movers = [record.seat for record in self.match.records()]
        return all(movers.count(seat) <= BARELY_MOVES for seat in self.people or range(config.seats))

    def news(self) -> Text:
        """Tells once that autosaves have begun to fail, and once that they work again."""
        failure = self.autosaver.failure if self.autosaver else ""
        if bool(failure) == self._save_failed:
            return ""
        self._save_failed = bool(failure)
        return (
            msg("The game could not be autosaved: {reason}. You can play on.", reason=failure)
            if failure
            else msg("Autosave works again.")
        )

    def close(self) -> None:
        if self.autosaver is not None:
            self.autosaver.close()
