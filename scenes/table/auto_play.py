"""Everything that happens without a click: dice, draws, the AI's moves and standing orders, at a pace to follow."""

from collections.abc import Callable, Sequence
from typing import Protocol

from game.ai.strategy import Choice
from game.core.events import CHANCE, Rolled
from game.core.match import Match
from game.core.moves import Move
from game.core.pending import Dice
from game.core.rules import Notes
from game.core.text import msg
from game.session.ai_request import AiRequest
from game.session.player_view import PlayerView
from game.session.session import Session
from scenes.kit.stack import Stack
from scenes.kit.tween import Effects
from scenes.table.board import Board
from scenes.table.dice_tray import DiceTray
from scenes.table.knockout import only_ai_is_left
from scenes.table.navigator import Navigator

PAUSES = {"slow": 1.5, "normal": 0.75, "fast": 0.25, "instant": 0.0}
MOST_STEPS = 12
"""In one frame, so that the window stays alive at instant speed."""


class LiveTable(Protocol):
    """What it needs of the table."""

    stack: Stack
    navigator: Navigator
    session: Session
    view: PlayerView
    board: Board
    tray: DiceTray
    effects: Effects

    @property
    def is_hurried(self) -> bool: ...

    @property
    def is_on_top(self) -> bool: ...

    def commit(self, moves: Sequence[Move], notes: Notes | None = None) -> None: ...

    def refresh(self) -> None: ...

    def finish(self) -> None: ...


class AutoPlay:
    def __init__(self, table: LiveTable) -> None:
        self.table = table
        self.delegated_until: Callable[[PlayerView], bool] | None = None
        self.is_skipping = False
        """Whether the rest of a game in which no person is left goes by at once."""
        self._request: AiRequest | None = None
        self._falling: tuple[int, list[Move]] | None = None
        self._rest_until = 0.0

    @property
    def _speed(self) -> str:
        return "instant" if self.is_skipping else self.table.stack.settings.ai_speed

    @property
    def is_falling(self) -> bool:
        return self._falling is not None

    @property
    def wants_real_dice(self) -> bool:
        """People throw their own dice and those that are nobody's. The AI's are still thrown for it."""
        session = self.table.session
        dice = session.match.decision
        if not (isinstance(dice, Dice) and self.table.stack.settings.real_dice and session.people) or self._falling:
            return False
        if only_ai_is_left(session):
            return False
        return not self.delegated_until and dice.throwers(session.match.world)[len(dice.faces)] in (
            CHANCE,
            *session.people,
        )

    def rest(self, share: float) -> None:
        self._rest_until = self.table.stack.now + share * PAUSES[self._speed]

    def stop(self) -> None:
        if self._request:
            self._request.drop()
        self._request = None

    def update(self) -> None:
        for _ in range(MOST_STEPS):
            if not self.table.is_on_top or self.is_paused() or not self._step():
                break

    def is_paused(self) -> bool:
        return False

    def _step(self) -> bool:
        """Returns whether it changed anything."""
        table, session = self.table, self.table.session
        mover, now = session.match.to_move, table.stack.now
        if self._falling:
            return self._land()
        if self.delegated_until and (mover is None or (session.person_to_move and self.delegated_until(table.view))):
            self.delegated_until = None
            table.refresh()
        is_ai = mover not in (None, CHANCE) and (not session.person_to_move or self.delegated_until)
        choice = self.ai_choice() if is_ai else None
        if table.effects.blocks(now):
            return False
        if session.person_to_move and not is_ai:
            return self._follow_order()
        if now < self._rest_until:
            return False
        if mover is None:
            table.finish()
        elif mover == CHANCE and not self.wants_real_dice:
            self.roll()
            return True
        elif choice:
            table.commit([choice.move], choice.notes)
            self.rest(table.board.pace(choice.move))
            return True
        return False

    def standing_order(self) -> Move | None:
        return self.table.board.standing_order()

    def _follow_order(self) -> bool:
        move = self.standing_order()
        if move is None or move not in self.table.session.match.legal():
            return False
        if self.table.stack.now < self._rest_until:
            return False
        self.table.commit([move])
        return True

    def ai_choice(self) -> Choice | None:
        """None while it thinks."""
        table, session = self.table, self.table.session
        assert session.match.to_move is not None
        player = session.players[session.match.to_move]
        if self._request is None or self._request.position != session.position:
            self.stop()
            level = "hard" if player.is_human else player.kind
            self._request = AiRequest(table.navigator.worker, session, level)
            table.navigator.worker.poll(0.015 if self.is_skipping else 0.004 if table.is_hurried else 0)
        choice = self._request.choice()
        if self._request.is_fallback:
            table.stack.say(
                msg("The AI of {name} gave no answer, so a legal move was played for it.", name=player.name)
            )
        return choice

    def next_chance(self, match: Match) -> Move:
        """Plays it on that match."""
        return match.roll()

    def roll(self) -> None:
        """Dice are looked up on a clone, and count only once they have landed."""
        table = self.table
        ahead, moves = table.session.match.clone(), []
        dice = ahead.decision
        for _ in range(len(dice.throwers(ahead.world)) - len(dice.faces) if isinstance(dice, Dice) else 1):
            moves.append(self.next_chance(ahead))
        self._falling = table.session.position, moves
        rolled = next((event for event in ahead.world.events if isinstance(event, Rolled)), None)
        if rolled and table.stack.motion and self._speed != "instant":
            table.tray.throw(rolled, ahead.ply)
        elif rolled and not self.is_skipping:
            table.stack.sound("knock")

    def _land(self) -> bool:
        if self.table.tray.is_rolling or self._falling is None:
            return False
        (position, moves), self._falling = self._falling, None
        if position == self.table.session.position:
            self.table.commit(moves)
            self.rest(self.table.board.pace(moves[-1]))
        return True
