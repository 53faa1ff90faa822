"""A set position with a goal, the same dice at every try, no hints, and up to three stars."""

from collections.abc import Callable, Sequence

from game.core.match import Match
from game.core.text import Text, msg
from game.session.exercises import Position, Result
from game.session.player_view import PlayerView
from game.session.puzzle_records import seat_current_person
from game.session.session import Session
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.icons import icon
from scenes.kit.widgets import Action
from scenes.table.action_bar import paint_actions, paint_prompt
from scenes.table.auto_play import AutoPlay
from scenes.table.board import Prompt
from scenes.table.game_ui import GameUi
from scenes.table.navigator import Navigator
from scenes.table.person_editor import read_records
from scenes.table.table import Table
from scenes.table.try_result import TryResult, Verdict

NO_HELP = msg("This is yours to solve, without the AI.")
NOT_COUNTED = msg("A seat changed hands, so this try does not count.")
LAST_MOVE_SECONDS = 1.2
"""For which it is seen before the result covers it."""


class ScoredPlay(AutoPlay):
    table: "ScoredTable"

    @property
    def wants_real_dice(self) -> bool:
        return False

    def is_paused(self) -> bool:
        return self.table.verdict is not None


class ScoredTable(Table):
    def __init__(self, navigator: Navigator, game_ui: GameUi, position: Position) -> None:
        match, records = position.begin(game_ui.rules.name), read_records(navigator.stack)
        seat_current_person(records, match, position.seat)
        self.person = records.current
        """The try is theirs, whoever another running copy makes the current person meanwhile."""
        self.verdict: Verdict | None = None
        self._position, self._counts = position, True
        self._result_due: float | None = None
        super().__init__(navigator, game_ui, Session(match))
        self.session.undo_floor = match.ply
        self.auto_play = ScoredPlay(self)

    def result(self, match: Match) -> Result | None:
        """None while the try is open."""
        raise NotImplementedError

    def keep(self, result: Result) -> Verdict:
        """Puts it in the records."""
        raise NotImplementedError

    def fresh(self) -> "ScoredTable":
        raise NotImplementedError

    def extra_actions(self) -> Sequence[Action]:
        """For a try that is over."""
        return ()

    def refresh(self, played_from: int | None = None) -> None:
        self._counts &= tuple(player.kind for player in self.session.players) == self._position.seats
        if self.verdict is None and (result := self.result(self.session.match)) is not None:
            self.verdict = self.keep(result) if self._counts else Verdict(0, NOT_COUNTED, "")
            self.session.undo_floor = self.session.match.ply
            self._result_due = self.stack.now + (LAST_MOVE_SECONDS if self.stack.motion else 0)
        super().refresh(played_from)
        if self.verdict and self.view.can_move:
            self.display(self.session.match, PlayerView(self.session.match, self.view.viewer, can_move=False))

    def update(self) -> None:
        super().update()
        now = self.stack.now
        if self.verdict and self._result_due is not None and now >= self._result_due and not self.effects.blocks(now):
            self.stack.sound("victory" if self.verdict.stars else "loss")
            self._show_result()

    def _show_result(self) -> None:
        assert self.verdict
        self._result_due = None
        self.stack.push(TryResult(self.stack, self.verdict, [*self.extra_actions(), *self.ways_out()]))

    def delegate(self, until: Callable[[PlayerView], bool]) -> None:
        self.stack.refuse(NO_HELP)

    def finish(self) -> None:
        """The game's own result is not what counts here."""

    def bar_buttons(self) -> list[Action]:
        buttons = super().bar_buttons()
        next(action for action in buttons if action.name == "hint").refusal = NO_HELP
        return buttons

    def ways_out(self) -> list[Action]:
        stars = self.verdict.stars if self.verdict else None
        return [
            Action(
                "challenge:restart", msg("Try again"), lambda: self.stack.replace(self, self.fresh()), main=stars == 0
            ),
            Action("challenge:leave", msg("Leave"), self.close, main=bool(stars)),
        ]

    def heading(self, title: Text) -> Text:
        return self.verdict.title if self.verdict else title

    def paint_below(self, ui: Canvas, box: Box) -> None:
        if self.verdict is None:
            super().paint_below(ui, box)
        else:
            result = Action("result", msg("Result"), self._show_result, icon=icon("trophy"))
            paint_actions(ui, paint_prompt(ui, box, Prompt(self.verdict.lead)), [result, *self.extra_actions()])
