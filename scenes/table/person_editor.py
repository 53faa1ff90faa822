"""A person's name, colour and emblem: for a newcomer, or to change or remove somebody."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.core.errors import BadValue
from game.core.players import STYLES
from game.core.text import Text, cmsg, joined, msg, nmsg, sentence
from game.session import roster
from game.session.records import Records
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Modal, confirm
from scenes.kit.geometry import Box, columns, cut_left, cut_top, square
from scenes.kit.icons import EMBLEM_NAMES, badge
from scenes.kit.seat_styles import Style
from scenes.kit.stack import Stack
from scenes.kit.text_field import TextField, last_typed
from scenes.kit.theme import HAND, LABEL, SMALL
from scenes.kit.widgets import Action, button_face

COLOUR_NAMES = (
    *(msg("Red"), msg("Blue"), cmsg("colour", "Gold"), msg("Green")),
    *(msg("Purple"), msg("Grey"), msg("Pink"), cmsg("colour", "Olive")),
    *(cmsg("colour", "Orange"), msg("Sea blue"), msg("Brown"), msg("Indigo")),
    *(msg("Wine red"), msg("Grass green"), msg("Khaki"), msg("Black")),
)


def read_records(stack: Stack) -> Records:
    records, notice = Records.load()
    stack.say(notice)
    return records


def change_records(stack: Stack, change: Callable[[Records], Records]) -> bool:
    """Says why not, if the change is refused."""
    try:
        stack.say(Records.update(change)[1])
    except BadValue as error:
        stack.refuse(sentence(error.text))
        return False
    return True


class PersonEditor(Modal):
    """Without a key it adds somebody. `saved` is given the name."""

    def __init__(
        self, stack: Stack, records: Records, key: str = "", saved: Callable[[str], object] | None = None
    ) -> None:
        super().__init__(stack)
        self._id, self._saved = key, saved
        self._person = records.people[key] if key else roster.newcomer(records, "")
        self._style = Style(self._person.colour, self._person.emblem)
        history = f"person {key}: {self._person.name}"
        name = last_typed(stack, history, self._person.name)
        self._name = TextField(stack, "name", name, label=msg("Name"), history=history, entered=self._save)
        self._history = history
        self.input_state.focused = "name"

    @property
    def has_unsaved_text(self) -> bool:
        return self._name.text != self._person.name

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, msg("Change a person") if self._id else msg("A new person"), self.narrowed(ui, 880), 340)
        top, rest = cut_top(body, 64, 10)
        sign, name = cut_left(top, 64, 14)
        ui.art(badge(self._style), sign)
        self._name.paint(ui, name.inflate(0, -12), HAND.sized(30), msg("Name"))
        rest = self._paint_choices(ui, rest, "colour", msg("Colour"), COLOUR_NAMES)
        rest = self._paint_choices(ui, rest, "emblem", msg("Emblem"), EMBLEM_NAMES)
        note = msg("New games use them. If two people at a table want the same, the earlier seat gets it.")
        ui.text(note, (rest.x, rest.y + 6), SMALL, width=rest.w)
        remove = [Action("remove", msg("Remove this person"), self._ask_remove)] if self._id else []
        save = Action("yes", msg("Save") if self._id else cmsg("button", "Add"), self._save, main=True)
        self.footer(ui, body, [*remove, Action("no", msg("Cancel"), self.close, "Esc"), save])

    def _paint_choices(self, ui: Canvas, box: Box, part: str, title: Text, names: tuple[Text, ...]) -> Box:
        """Returns the room below."""
        heading, rest = cut_top(box, 28)
        row, rest = cut_top(rest, 54, 10)
        ui.text(title, heading.midleft, LABEL)
        for number, cell in enumerate(columns(row, STYLES, 4)):
            style = self._style._replace(**{part: number})
            action = Action(f"{part}:{number}", "", partial(setattr, self, "_style", style), role="choice")
            action.selected, action.spoken = style == self._style, joined([title, names[number]], ": ")
            ui.art(badge(style), square(button_face(ui, cell, action, part).center, min(38, cell.w - 4)))
        return rest

    def _save(self) -> None:
        name, (colour, emblem) = self._name.text, self._style

        def change(records: Records) -> Records:
            if self._id:
                return roster.edited(records, self._id, name, colour, emblem)
            return roster.added(records, replace(self._person, name=name, colour=colour, emblem=emblem))

        if change_records(self.stack, change):
            self.stack.edits.pop(self._history, None)
            self.close()
            if self._saved:
                self._saved(name)

    def _ask_remove(self) -> None:
        played = sum(kept.total.played for kept in self._person.games.values())
        lost = nmsg(
            "Their record of {n} game, their lessons and their puzzles will be gone for good.",
            "Their record of {n} games, their lessons and their puzzles will be gone for good.",
            played,
        )
        text = joined([lost, msg("Saved games stay, with this person as a guest.")])
        title = msg("Remove {name}?", name=self._person.name)
        confirm(self.stack, title, text, msg("Remove"), self._remove, msg("Keep"))

    def _remove(self) -> None:
        change_records(self.stack, partial(roster.removed, key=self._id))
        self.close()
