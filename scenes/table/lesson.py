"""A lesson: the real table and the real rules, with every move and die taken from a script."""

from collections.abc import Sequence
from dataclasses import replace as changed

from msgspec.structs import replace

from game.ai.strategy import Choice
from game.core.match import Match
from game.core.moves import Move, parse
from game.core.rules import Notes
from game.core.text import Text, msg
from game.session.exercises import Lesson, LessonStep, lessons
from game.session.records import record
from game.session.session import Session
from scenes.kit.controls import Tip
from scenes.kit.icons import icon
from scenes.kit.widgets import Action
from scenes.table.auto_play import AutoPlay
from scenes.table.coach import CoachCard
from scenes.table.game_ui import GameUi
from scenes.table.navigator import Navigator
from scenes.table.table import Table


class ScriptedPlay(AutoPlay):
    table: "LessonTable"

    @property
    def wants_real_dice(self) -> bool:
        return False

    def next_chance(self, match: Match) -> Move:
        match.apply(move := self.table.script[match.ply - self.table.first_ply])
        return move

    def ai_choice(self) -> Choice | None:
        return Choice(self.table.upcoming[0], "")

    def standing_order(self) -> Move | None:
        order = super().standing_order()
        return order if [order] == self.table.upcoming[:1] else None

    def is_paused(self) -> bool:
        return not self.table.step.moves


class LessonTable(Table):
    def __init__(self, navigator: Navigator, game_ui: GameUi, lesson: Lesson) -> None:
        match = lesson.begin(game_ui.rules.name)
        self.lesson, self.index, self.first_ply = lesson, 0, match.ply
        self.script = [parse(move, game_ui.rules.moves) for move in lesson.script]
        super().__init__(navigator, game_ui, Session(match))
        self.auto_play = ScriptedPlay(self)
        self._turn_to(0)

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.index]

    @property
    def upcoming(self) -> list[Move]:
        return self.script[self.session.match.ply - self.first_ply :]

    @property
    def is_done(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    def commit(self, moves: Sequence[Move], notes: Notes | None = None) -> None:
        if list(moves) != self.upcoming[: len(moves)]:
            self.board.cancel()
            self.stack.refuse(self._nudge())
            return
        super().commit(moves, notes)
        self._turn_to(self.index)

    def _nudge(self) -> Text:
        if self.is_done:
            return msg("The lesson is over. Choose “Play on” to make moves of your own.")
        if not self.step.moves:
            return msg("Read the card at the right, and press Next.")
        return msg(
            "For this lesson: {move}.",
            move=self.game_ui.rules.describe_move(self.upcoming[0], self.view.wording_context).text,
        )

    def _turn_to(self, index: int) -> None:
        was_done, self.index = self.is_done, self.lesson.step_after(index, self.session.match.ply - self.first_ply)
        self.board.show(self.step.at)
        if self.is_done and not was_done:
            name = self.lesson.name
            self.stack.sound("chime")
            self.stack.say(record(self.game_ui.rules.name, lambda old: replace(old, lessons=(*{*old.lessons, name},))))

    def delegate(self, until: object) -> None:
        self.stack.refuse(self._nudge())

    def finish(self) -> None:
        """The last step has the last word."""

    def _read_on(self) -> None:
        self._turn_to(self.index + 1)
        self.stack.end_gesture()

    def _show_me(self) -> None:
        """The person's moves as far as the next die, other player or step."""
        step = self.index
        while self.index == step and self.view.can_move and self.step.moves:
            self.play(self.upcoming[0])

    def _restart(self, lesson: Lesson) -> None:
        self.stack.replace(self, LessonTable(self.navigator, self.game_ui, lesson))

    def bar_buttons(self) -> list[Action]:
        buttons = [action for action in super().bar_buttons() if action.name not in ("redo", "hint")]
        buttons[0].refusal = msg("A lesson has no undo, but you can restart it.")
        return buttons

    def actions(self) -> Sequence[Action]:
        """While there is only reading to do, Enter and the gold belong to the card."""
        actions = super().actions()
        return (
            actions if self.step.moves else [changed(a, key="", main=False) if a.key == "Enter" else a for a in actions]
        )

    def _buttons(self) -> list[Action]:
        over = msg("This game is over.") if self.view.to_move is None else ""
        onward = Action("lesson:on", msg("Play on"), lambda: self.navigator.start(self.session.match), refusal=over)
        if not self.is_done:
            onward.tip = Tip(msg("Play on"), [msg("Leave the script, and go on from here as a real game.")])
            if self.step.moves:
                show = Action("lesson:show", msg("Show me"), self._show_me, "?")
                return [onward, changed(show, refusal=self.board.waiting())]
            return [
                onward,
                Action("lesson:next", msg("Next"), self._read_on, "Enter", main=True),
            ]
        all_lessons = lessons(self.game_ui.rules.name)
        if following := all_lessons[all_lessons.index(self.lesson) + 1 :]:
            others = [onward, Action("lesson:next", msg("Next lesson"), lambda: self._restart(following[0]))]
        else:
            others = [Action("lesson:finish", msg("Finish"), self.close), onward][:: -1 if over else 1]
        return [others[0], changed(others[1], main=True, other_keys=("Enter",))]

    def coach(self) -> CoachCard:
        tools = [
            Action(
                "lesson:restart",
                "",
                lambda: self._restart(self.lesson),
                icon=icon("undo"),
                tip=Tip(msg("Restart the lesson")),
            ),
            Action("lesson:leave", "", self.close, icon=icon("close"), tip=Tip(msg("Skip the lesson"))),
        ]
        title = msg("Step {number} of {count}", number=self.index + 1, count=len(self.lesson.steps))
        return CoachCard(title, self.step.say, self._buttons(), tools, self.step.at)
