"""Choosing somebody from the roster."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.core.text import Text, cmsg, msg
from game.session.records import Person, Records
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import Box, columns, cut_bottom, cut_right, square
from scenes.kit.icons import badge, icon
from scenes.kit.scroll import Scroll
from scenes.kit.seat_styles import Style
from scenes.kit.stack import Stack
from scenes.kit.theme import HAND
from scenes.kit.widgets import Action, button, button_face
from scenes.table.person_editor import PersonEditor, change_records, read_records

ROW = 62


def paint_person(ui: Canvas, box: Box, person: Person, press: Callable[[], object], name: str, *, chosen: bool) -> None:
    face = button_face(ui, box, Action(name, person.name, press, selected=chosen, role="choice"), "people")
    ui.art(badge(Style(person.colour, person.emblem)), square((face.x + 28, face.centery), 38))
    ui.paragraph(person.name, Box(face.x + 54, face.y + 3, face.w - 62, face.h - 6), HAND.sized(26), middle=True)


class PersonPicker(Modal):
    """`pick` is given the name. `others` are further answers, which must close it themselves."""

    steps_aside = True

    def __init__(
        self, stack: Stack, title: Text, chosen: str, pick: Callable[[str], object], others: Sequence[Action] = ()
    ) -> None:
        super().__init__(stack)
        self._title, self._pick, self._others = title, pick, others
        self._scroll = Scroll("people", cmsg("who play here", "People"))
        self._records = read_records(stack)
        self._chosen = self._records.id_of(chosen)

    def resume(self) -> None:
        self._records = read_records(self.stack)

    def first_focus(self) -> str | None:
        return "person:0"

    def paint(self, ui: Canvas) -> None:
        people = self._records.people
        across = 2 if self.narrowed(ui, 780) == 780 else 1
        height = -(-len(people) // across) * ROW
        body = self.frame(ui, self._title, self.narrowed(ui, 780), min(height, 7.5 * ROW) + BUTTON_HEIGHT + 16, 200)
        with self._scroll.region(ui, cut_bottom(body, BUTTON_HEIGHT, 12)[1], height) as content:
            for index, (key, person) in enumerate(people.items()):
                row = Box(content.x, content.y + index // across * ROW, content.w, ROW - 8)
                edit, tile = cut_right(columns(row, across, 16)[index % across], 46, 4)
                paint_person(
                    ui, tile, person, partial(self._choose, person.name), f"person:{index}", chosen=key == self._chosen
                )
                tip = Tip(msg("Change or remove {name}", name=person.name))
                button(
                    ui,
                    edit,
                    Action(f"edit:{index}", "", partial(self._edit, key), icon=icon("pencil"), tip=tip),
                    "people",
                )
        new = Action("new", msg("New person"), self._edit, "N", icon("plus"))
        self.footer(ui, body, [new, *self._others, Action("done", msg("Close"), self.close, "Esc")])

    def _edit(self, key: str = "") -> None:
        self.stack.push(PersonEditor(self.stack, self._records, key, None if key else self._choose))

    def _choose(self, name: str) -> None:
        self.close()
        self._pick(name)


def current_person_action(stack: Stack, records: Records) -> Action:
    """Names the current person, and asks for another."""
    person = records.people[records.current]

    def pick(name: str) -> None:
        change_records(stack, lambda old: replace(old, current=old.id_of(name) or old.current))
        stack.top.resume()

    def ask() -> None:
        stack.push(PersonPicker(stack, msg("Who is playing?"), person.name, pick))

    about = msg("This person's results are shown. Lessons, challenges and puzzles count for them.")
    sign = badge(Style(person.colour, person.emblem))
    return Action("person", person.name, ask, icon=sign, tip=Tip(msg("Who is playing?"), [about]))
