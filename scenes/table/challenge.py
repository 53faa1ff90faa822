"""A challenge: a set position with a goal, the same dice at every try, and no hints."""

from collections.abc import Callable

from msgspec.structs import replace

from game.core.text import msg
from game.session.exercises import Challenge
from game.session.player_view import PlayerView
from game.session.records import record
from game.session.session import Session
from scenes.kit.widgets import Action
from scenes.table.auto_play import AutoPlay
from scenes.table.coach import CoachCard
from scenes.table.game_ui import GameUi
from scenes.table.navigator import Navigator
from scenes.table.table import Table

NO_HELP = msg("A challenge is yours to solve, without the AI.")


class ChallengePlay(AutoPlay):
    table: "ChallengeTable"

    @property
    def wants_real_dice(self) -> bool:
        return False

    def is_paused(self) -> bool:
        return self.table.outcome is not None


class ChallengeTable(Table):
    def __init__(self, navigator: Navigator, game_ui: GameUi, challenge: Challenge) -> None:
        self.challenge = challenge
        self.outcome: bool | None = None
        super().__init__(navigator, game_ui, Session(challenge.begin(game_ui.rules.name)))
        self.session.undo_floor = self.session.match.ply
        self.auto_play = ChallengePlay(self)
        self._players = self.session.players

    def refresh(self, played_from: int | None = None) -> None:
        super().refresh(played_from)
        if self.outcome is None and (outcome := self.challenge.outcome(self.session.match)) is not None:
            self.outcome, name = outcome, self.challenge.name
            self.stack.sound("victory" if outcome else "loss")
            if outcome and [p.kind for p in self.session.players] == [p.kind for p in self._players]:
                game = self.game_ui.rules.name
                self.stack.say(record(game, lambda old: replace(old, challenges=(*{*old.challenges, name},))))

    def delegate(self, until: Callable[[PlayerView], bool]) -> None:
        self.stack.refuse(NO_HELP)

    def finish(self) -> None:
        """The coach's card tells the result."""

    def bar_buttons(self) -> list[Action]:
        buttons = super().bar_buttons()
        next(action for action in buttons if action.name == "hint").refusal = NO_HELP
        return buttons

    def coach(self) -> CoachCard:
        def again() -> None:
            self.stack.replace(self, ChallengeTable(self.navigator, self.game_ui, self.challenge))

        verdict = {None: self.challenge.title, True: msg("Solved!"), False: msg("Not this time")}[self.outcome]
        row = [
            Action("challenge:restart", msg("Try again"), again, main=self.outcome is False),
            Action("challenge:leave", msg("Leave"), self.close, main=self.outcome is True),
        ]
        return CoachCard(verdict, self.challenge.goal, row)
