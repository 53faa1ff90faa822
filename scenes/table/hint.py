"""The hint: the hard AI's move, shown on the board with its reason."""

from typing import TYPE_CHECKING

from game.ai.strategy import Choice
from game.core.events import Line
from game.sitting.thinking import Thought
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Fact, Tip
from scenes.kit.geometry import Box, square
from scenes.kit.icons import icon
from scenes.kit.theme import GOLD
from scenes.kit.tooltip import paint_tip
from scenes.kit.widgets import Action
from scenes.table.frame import paint_spotlight

if TYPE_CHECKING:
    from scenes.table.table import Table


class Hint:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._thought: Thought | None = None
        self._advice: tuple[Choice, Line] | None = None

    @property
    def is_showing(self) -> bool:
        return self._advice is not None and self._is_current()

    @property
    def places(self) -> tuple[str, ...]:
        return self._advice[1].places if self._advice else ()

    def _is_current(self) -> bool:
        table = self._table
        return self._thought is not None and self._thought.position == table.sitting.position and table.seen.can_move

    def action(self) -> Action:
        label = "Play it" if self.is_showing else "Thinking" if self._is_current() else "Hint"
        tip = None if self.is_showing else Tip("Hint (?)", ["See what the hard AI would do, and why."])
        refusal = self._table.board.waiting()
        return Action("hint", label, self._press, "?", icon("hint", GOLD), refusal=refusal, tip=tip, other_keys=("/",))

    def _press(self) -> None:
        table = self._table
        if self._advice and self.is_showing:
            table.board.play_hint(self._advice[0].move, self._advice[0].notes)
        elif not self._is_current():
            table.stack.end_gesture()  # or a double click would play it unseen
            self.drop()
            if table.sitting.mover_knows_more:  # the advice might give their secret away
                table.look()
            self._thought = Thought(table.house.worker, table.sitting.match, "hard", table.sitting.position)

    def drop(self) -> None:
        if self._thought:
            self._thought.drop()
        self._thought = self._advice = None

    def update(self) -> None:
        table = self._table
        if not self._is_current():
            self.drop()
        elif table.asked_to_look:
            return
        elif self._thought and self._advice is None and (choice := self._thought.choice()):
            if self._thought.is_fallback:
                self.drop()
                table.stack.refuse("The AI gave no answer, so there is no hint. The log in the data folder says why.")
                return
            self._advice = choice, table.edition.rules.describe(choice.move, table.seen.voice)
            table.board.show(self._advice[1].places)
            table.stack.invalidate()

    def paint(self, ui: Canvas) -> None:
        if self._advice and self.is_showing:
            choice, line = self._advice
            again = Fact("Press again to play it", GOLD, icon("hint", GOLD))
            paint_advice(ui, line, Tip(line.text, [choice.reason, again]), ui.places["hint"])


def paint_advice(ui: Canvas, line: Line, tip: Tip, otherwise: Box) -> None:
    """Lights up the line's places, with the card beside them all."""
    boxes = [ui.places[place] for place in line.places if place in ui.places]
    for box in boxes:
        paint_spotlight(ui, box)
    ui.kept_clear.append(ui.places["prompt"])
    near = [box for box in boxes if box.colliderect(square(boxes[0].center, 420))]
    ui.kept_clear.append(paint_tip(ui, tip, near[0].unionall(near) if near else otherwise))
