"""Real dice: people throw on their own table and enter what fell."""

from functools import cache, partial
from typing import TYPE_CHECKING

from game.core.moves import Die
from game.core.pending import Dice
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import Box, columns, cut_right, square
from scenes.kit.ink import Drawing, Pen
from scenes.kit.theme import INK, MUTED, WHITE
from scenes.kit.widgets import Action, button, button_face
from scenes.table.actionbar import paint_prompt
from scenes.table.board import Prompt
from scenes.table.polyhedra import PIPS

if TYPE_CHECKING:
    from scenes.table.table import Table


class RealDice:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._typed = 0
        """A 1 or a 2 that may still become 10 to 20."""

    def paint(self, ui: Canvas, box: Box) -> None:
        seen, dice = self._table.seen, self._table.seen.match.decision
        assert isinstance(dice, Dice)
        throwers, done = dice.throwers(seen.world), len(dice.faces)
        name = f"{seen.players[throwers[done]].name}, roll" if throwers[done] >= 0 else "Roll"
        which = f"die {done + 1} of {len(throwers)}" if len(throwers) > 1 else f"a d{dice.sides}"
        so_far = f"So far: {', '.join(map(str, dice.faces))}." if done else ""
        help_ = f"Typed {self._typed}: add a digit, or press Enter." if self._typed else f"Click or type it. {so_far}"
        row = paint_prompt(ui, box, Prompt(f"{name} {which} and enter what fell.", help_, throwers[done]))
        last, faces = cut_right(row, 170, 8)
        for face, part in enumerate(columns(faces, dice.sides, 4), 1):
            action = Action(f"die:{face}", str(face), partial(self._enter, face), selected=face == self._typed)
            if dice.sides == 6:
                ui.art(_face(face), square(button_face(ui, part, action, "faces").center, 48))
            else:
                button(ui, part, action, "faces")
        for digit in range(10):
            ui.add(
                Control(f"digit:{digit}", Box(), partial(self._type, digit, dice.sides), (str(digit),), focusable=False)
            )
        if self._typed:
            button(
                ui, last, Action("roll", f"Enter {self._typed}", partial(self._enter, self._typed), "Enter", main=True)
            )
        else:
            button(ui, last, Action("roll", "Roll for me", self._roll, "R"))

    def _roll(self) -> None:
        self._table.dealer.roll()
        self._table.stack.end_gesture()

    def _type(self, digit: int, sides: int) -> None:
        number, self._typed = self._typed * 10 + digit, 0
        if not 1 <= number <= sides:
            self._table.stack.refuse(f"This die shows 1 to {sides}, not {number}.")
        elif number * 10 <= sides:
            self._typed = number
        else:
            self._enter(number)

    def _enter(self, face: int) -> None:
        self._typed = 0
        self._table.stack.sound("knock")
        self._table.commit([Die(face)])
        self._table.stack.end_gesture()
        self._table.dealer.rest(1)


@cache
def _face(face: int) -> Drawing:
    pen = Pen(weight=2.5)
    pen.path("M20 4H80Q96 4 96 20V80Q96 96 80 96H20Q4 96 4 80V20Q4 4 20 4Z", WHITE, MUTED)
    for pip in map(int, PIPS[face]):
        pen.dot((26 + pip % 3 * 24, 26 + pip // 3 * 24), 8.5, INK)
    return pen.drawing()
