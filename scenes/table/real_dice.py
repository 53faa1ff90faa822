"""Real dice: people throw on their own table and enter what fell."""

from collections.abc import Callable
from functools import cache, partial

from game.core.moves import Die
from game.core.pending import Dice
from game.core.text import Text, joined, msg
from game.session.player_view import PlayerView
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.drawing import Drawing, Pen
from scenes.kit.geometry import Box, columns, cut_right, square
from scenes.kit.pad.device import by_device
from scenes.kit.stack import Stack
from scenes.kit.theme import INK, MUTED, WHITE
from scenes.kit.widgets import Action, button, button_face
from scenes.table.action_bar import paint_prompt
from scenes.table.board import Prompt
from scenes.table.dice_shapes import PIPS


class RealDice:
    def __init__(self, stack: Stack, enter: Callable[[Die], object], roll: Callable[[], object]) -> None:
        self._stack, self._entered, self._roll_for_me = stack, enter, roll
        self._typed = 0
        """A 1 or a 2 that may still become 10 to 20."""

    def paint(self, ui: Canvas, box: Box, view: PlayerView) -> None:
        dice = view.match.decision
        assert isinstance(dice, Dice)
        throwers, done = dice.throwers(view.world), len(dice.faces)
        row = paint_prompt(ui, box, Prompt(_request(view, dice), self._help(dice), throwers[done]))
        last, faces = cut_right(row, 170, 8)
        lines = [faces] if faces.w / dice.sides >= 36 else [faces, faces.move(0, faces.h + 4)]
        ui.places["buttons"] = row.union(lines[-1])
        cells = (cell for line in lines for cell in columns(line, dice.sides // len(lines), 4))
        for face, part in enumerate(cells, 1):
            action = Action(f"die:{face}", str(face), partial(self._enter, face), selected=face == self._typed)
            if dice.sides == 6:
                ui.art(_face(face), square(button_face(ui, part, action, "faces").center, min(48, part.h - 6)))
            else:
                button(ui, part, action, "faces")
        for digit in range(10):
            ui.add(
                Control(
                    f"digit:{digit}",
                    Box(),
                    partial(self._type, digit, dice.sides),
                    (str(digit),),
                    focusable=False,
                    label=str(digit),
                    role="shortcut",
                )
            )
        if self._typed:
            button(
                ui,
                last,
                Action(
                    "roll",
                    msg("Enter {number}", number=self._typed),
                    partial(self._enter, self._typed),
                    "Enter",
                    main=True,
                ),
            )
        else:
            button(ui, last, Action("roll", msg("Roll for me"), self._roll, "R"))

    def _help(self, dice: Dice) -> Text:
        if self._typed:
            return by_device(msg("Typed {number}: add a digit, or press Enter.", number=self._typed))
        so_far = msg("So far: {faces}.", faces=joined(map(str, dice.faces), ", ")) if dice.faces else ""
        return joined([by_device(msg("Click or type it.")), so_far])

    def _roll(self) -> None:
        self._roll_for_me()
        self._stack.end_gesture()

    def _type(self, digit: int, sides: int) -> None:
        number, self._typed = self._typed * 10 + digit, 0
        if not 1 <= number <= sides:
            self._stack.refuse(msg("This die shows 1 to {sides}, not {number}.", sides=sides, number=number))
        elif number * 10 <= sides:
            self._typed = number
        else:
            self._enter(number)

    def _enter(self, face: int) -> None:
        self._typed = 0
        self._stack.sound("knock")
        self._entered(Die(face))
        self._stack.end_gesture()


def _request(view: PlayerView, dice: Dice) -> Text:
    throwers, number = dice.throwers(view.world), len(dice.faces) + 1
    if throwers[number - 1] < 0:
        if len(throwers) > 1:
            return msg("Roll die {number} of {count} and enter what fell.", number=number, count=len(throwers))
        return msg("Roll a d{sides} and enter what fell.", sides=dice.sides)
    name = view.players[throwers[number - 1]].called
    if len(throwers) > 1:
        return msg(
            "{player}, roll die {number} of {count} and enter what fell.",
            player=name,
            number=number,
            count=len(throwers),
        )
    return msg("{player}, roll a d{sides} and enter what fell.", player=name, sides=dice.sides)


@cache
def _face(face: int) -> Drawing:
    pen = Pen(weight=2.5)
    pen.path("M20 4H80Q96 4 96 20V80Q96 96 80 96H20Q4 96 4 80V20Q4 4 20 4Z", WHITE, MUTED)
    for pip in map(int, PIPS[face]):
        pen.dot((26 + pip % 3 * 24, 26 + pip // 3 * 24), 8.5, INK)
    return pen.drawing()
