"""A challenge: a set position with a goal, the same dice at every try, and no hints."""

from collections.abc import Callable

from msgspec.structs import replace

from game.core.text import msg
from game.session.exercises import Challenge
from game.session.player_view import Seen
from game.session.records import record
from game.session.session import Sitting
from scenes.kit.widgets import Action
from scenes.table.auto_play import Dealer
from scenes.table.coach import Coach
from scenes.table.game_ui import Edition
from scenes.table.navigator import House
from scenes.table.table import Table

NO_HELP = msg("A challenge is yours to solve, without the AI.")


class ChallengeDealer(Dealer):
    table: "ChallengeTable"

    @property
    def wants_real_dice(self) -> bool:
        return False

    def is_paused(self) -> bool:
        return self.table.outcome is not None


class ChallengeTable(Table):
    def __init__(self, house: House, edition: Edition, challenge: Challenge) -> None:
        self.challenge = challenge
        self.outcome: bool | None = None
        super().__init__(house, edition, Sitting(challenge.begin(edition.rules.name)))
        self.sitting.undo_floor = self.sitting.match.ply
        self.dealer = ChallengeDealer(self)
        self._players = self.sitting.players

    def refresh(self, played_from: int | None = None) -> None:
        super().refresh(played_from)
        if self.outcome is None and (outcome := self.challenge.outcome(self.sitting.match)) is not None:
            self.outcome, name = outcome, self.challenge.name
            self.stack.sound("victory" if outcome else "loss")
            if outcome and [p.kind for p in self.sitting.players] == [p.kind for p in self._players]:
                game = self.edition.rules.name
                self.stack.say(record(game, lambda old: replace(old, challenges=(*{*old.challenges, name},))))

    def delegate(self, until: Callable[[Seen], bool]) -> None:
        self.stack.refuse(NO_HELP)

    def finish(self) -> None:
        """The coach's card tells the result."""

    def bar_buttons(self) -> list[Action]:
        buttons = super().bar_buttons()
        next(action for action in buttons if action.name == "hint").refusal = NO_HELP
        return buttons

    def coach(self) -> Coach:
        def again() -> None:
            self.stack.replace(self, ChallengeTable(self.house, self.edition, self.challenge))

        verdict = {None: self.challenge.title, True: msg("Solved!"), False: msg("Not this time")}[self.outcome]
        row = [
            Action("challenge:restart", msg("Try again"), again, main=self.outcome is False),
            Action("challenge:leave", msg("Leave"), self.close, main=self.outcome is True),
        ]
        return Coach(verdict, self.challenge.goal, row)
