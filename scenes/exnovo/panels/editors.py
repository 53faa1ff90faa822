"""Cards for telling the story: an element's name and look, the city's own, a kind, and a turn's story."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.plain_text import NAME_LENGTH, clean_name
from game.core.text import msg
from game.exnovo.components import WHAT
from game.exnovo.facts.captions import ELEMENT_NAMES, KIND_NAMES, SIDE_NAMES, STYLE_NAMES
from game.exnovo.facts.kinds import FACTION_COLOURS, KINDS, LINES
from game.exnovo.story.city import City, Element, Entry, Faction
from game.exnovo.story.notes import CITY_NAME, STORY_LENGTH, clean_story, subject
from scenes.exnovo.art.icons import arms_icon, element_icon
from scenes.exnovo.panels.swatches import swatches
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.dialog import BUTTON_HEIGHT, Modal, confirm
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, around, columns, cut_bottom, cut_left, cut_top, inset
from scenes.kit.stack import Stack
from scenes.kit.text_field import TextField
from scenes.kit.theme import BODY, HAND, LABEL, MINT, PLACE, SMALL, TEAL
from scenes.kit.widgets import Action, button, choices, setting_row, switch
from scenes.table.board import BoardHost

WIDTH, ACROSS, CELL = 900, 10, 72
NUDGE = 0.1
TEXT = BODY.sized(18)
_WHAT_KIND = {
    "terrain": msg("What kind of terrain?"),
    "landmark": msg("What kind of landmark?"),
    "resource": msg("What kind of resource?"),
    "district": msg("What kind of district?"),
}
_COLOUR_NAMES = (
    msg("Purple"),
    msg("Dark teal"),
    msg("Brown"),
    msg("Red"),
    msg("Blue"),
    msg("Green"),
    msg("Orange"),
    msg("Black"),
    msg("Magenta"),
    msg("Teal"),
    msg("Olive"),
    msg("Slate"),
)
_COLOURS = dict(zip(FACTION_COLOURS, _COLOUR_NAMES, strict=True))


def grid_height(kinds: Sequence[str]) -> float:
    return -(-len(kinds) // ACROSS) * CELL


def paint_kinds(
    ui: Canvas,
    box: Box,
    what: str,
    kinds: Sequence[str],
    chosen: str,
    picture: Callable[[str], Drawing],
    pick: Callable[[str], object],
) -> None:
    for index, kind in enumerate(kinds):
        cell = columns(Box(box.x, box.y + index // ACROSS * CELL, box.w, CELL - 3), ACROSS, 2)[index % ACROSS]
        control = Control(
            f"kind:{kind}",
            cell,
            partial(pick, kind),
            group="kinds",
            label=KIND_NAMES[what][kind],
            role="choice",
            value=msg("Selected") if kind == chosen else "",
        )
        if ui.add(control) or kind == chosen:
            ui.rect(cell, MINT, 8, edge=TEAL if kind == chosen else "", weight=2)
        ui.art(picture(kind), around((cell.centerx, cell.y + 26), 56, 44))
        ui.text(control.label, (cell.centerx, cell.bottom - 11), SMALL, "centre", cell.w)


class KindPicker(Modal):
    def __init__(
        self, stack: Stack, what: str, chosen: str, style: str, then: Callable[[str], object], *, lines: bool
    ) -> None:
        super().__init__(stack)
        self._what, self._chosen, self._style, self._then = what, chosen, style, then
        self._kinds = [kind for kind in KINDS[what] if lines or kind not in LINES]

    def first_focus(self) -> str | None:
        return f"kind:{self._chosen}"

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, _WHAT_KIND[self._what], WIDTH, grid_height(self._kinds) + BUTTON_HEIGHT + 10)
        paint_kinds(
            ui,
            body,
            self._what,
            self._kinds,
            self._chosen,
            lambda kind: element_icon(self._what, kind, self._style),
            self._pick,
        )
        self.footer(ui, body, [Action("no", msg("Cancel"), self.close, "Esc")])

    def _pick(self, kind: str) -> None:
        self.close()
        self._then(kind)


class Editor(Modal):
    """However it is left, what was changed is written, and only that, so that the rest keeps its default."""

    def __init__(self, host: BoardHost) -> None:
        super().__init__(host.stack)
        self._host = host
        self._changes: dict[str, object] = {}
        self._has_typed = False

    def field(self, name: str, key: str, text: str, *, is_long: bool = False) -> TextField:
        def change(typed: str) -> None:
            self._changes[key], self._has_typed = (clean_story if is_long else clean_name)(typed) or None, True

        return TextField(
            self.stack,
            name,
            text,
            label=msg("Story") if is_long else msg("Name"),
            most=STORY_LENGTH if is_long else NAME_LENGTH,
            multiline=is_long,
            appends=is_long and key in self._host.view.wording_context.notes,
            history=key,
            changed=change,
            entered=self.close,
        )

    def leave(self) -> None:
        self.store_text()

    def store_text(self) -> None:
        if self._changes:
            self._host.annotate(self._changes)
            self._changes, self._has_typed = {}, False

    def _ask_to_discard(self) -> None:
        if self._has_typed:
            text = msg("What you have typed since you opened this card will not be kept.")
            confirm(
                self.stack, msg("Discard your changes?"), text, msg("Discard them"), self._discard, msg("Keep them")
            )
        else:
            self._discard()

    def _discard(self) -> None:
        self._changes = {}
        self.close()

    def paint_footer(self, ui: Canvas, body: Box, *others: Action) -> None:
        refusal = "" if self._changes else msg("Nothing has been changed.")
        discard = Action("discard", msg("Discard changes"), self._ask_to_discard, refusal=refusal)
        self.footer(ui, body, [*others, discard, self.done_button()])


class ElementEditor(Editor):
    def __init__(self, host: BoardHost, element: Element, style: str, redraw: Callable[[], object]) -> None:
        super().__init__(host)
        self._element, self._style, self._redraw, self._what = element, style, redraw, WHAT[element.key[0]]
        self._about = subject(element.key, element.version)
        self._name = self.field("name", f"name:{self._about}", element.name)
        self._note = self.field("note", f"note:{self._about}", element.note, is_long=True)
        self._kind, self._colour = element.kind, element.colour if isinstance(element, Faction) else ""
        self._label = element.label or (0.0, 0.0)
        self._kinds = [kind for kind in KINDS[self._what] if (kind in LINES) == (element.kind in LINES)]
        self.input_state.focused = "name"

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, ELEMENT_NAMES[self._what], WIDTH, 200 + grid_height(self._kinds) + BUTTON_HEIGHT)
        top, rest = cut_top(body, 46, 8)
        name, extra = cut_left(top, 440, 20)
        self._name.paint(ui, name, HAND, msg("Its usual name"))
        if self._colour:
            swatches(ui, "colour", inset(extra, 0, 5), _COLOURS, self._colour, self._set_colour)
        else:
            self._paint_nudges(ui, extra)
        note, rest = cut_top(rest, 122, 12)
        self._note.paint(ui, note, TEXT, msg("Anything worth knowing about it. It goes into the gazetteer."))
        paint_kinds(ui, rest, self._what, self._kinds, self._kind, self._picture, self._set_kind)
        redraw = Action(
            "redraw", msg("Redraw its shape") if self._element.has_shape else msg("Move it"), self._save_and_redraw
        )
        self.paint_footer(ui, body, *([redraw] if self._element.regions else []))

    def _paint_nudges(self, ui: Canvas, row: Box) -> None:
        words, *cells = columns(row, (1.4, 1, 1, 1, 1, 1), 4)
        ui.text(msg("Move label"), words.midleft, LABEL, width=words.w)
        ways = {"west": (-1, 0), "north": (0, -1), "south": (0, 1), "east": (1, 0), "reset": (0, 0)}
        for (way, step), cell in zip(ways.items(), cells, strict=True):
            button(
                ui,
                inset(cell, 0, 3),
                Action(f"nudge:{way}", SIDE_NAMES.get(way, msg("Reset")), partial(self._nudge, *step)),
                "nudges",
            )

    def _nudge(self, dx: int, dy: int) -> None:
        x, y = self._label = (self._label[0] + NUDGE * dx, self._label[1] + NUDGE * dy) if dx or dy else (0, 0)
        self._host.annotate({f"label:{self._element.key}": [round(x, 3), round(y, 3)] if dx or dy else None})
        self.stack.say(msg("The label has moved.") if dx or dy else msg("The label is back in its usual place."))

    def _picture(self, kind: str) -> Drawing:
        return arms_icon(kind, self._colour) if self._colour else element_icon(self._what, kind, self._style)

    def _set_kind(self, kind: str) -> None:
        self._kind = self._changes[f"kind:{self._about}"] = kind

    def _set_colour(self, colour: str) -> None:
        self._colour = self._changes[f"colour:{self._element.key}"] = colour

    def _save_and_redraw(self) -> None:
        self.close()
        self._redraw()


class CityEditor(Editor):
    def __init__(self, host: BoardHost, city: City) -> None:
        super().__init__(host)
        self._city, self._name = city, self.field("name", CITY_NAME, city.name)
        self.input_state.focused = "name"

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, msg("The city"), 720, 190 + BUTTON_HEIGHT)
        name, rest = cut_top(body, 50, 14)
        self._name.paint(ui, name, HAND.sized(32), msg("Its usual name"))
        style, rest = cut_top(rest, 56, 4)
        place = setting_row(ui, style, msg("Style"), msg("Roofs, colours and default names."), 420)
        chosen = self._changes.get("style", self._city.style)
        choices(ui, "style", place, STYLE_NAMES, chosen, partial(self._set, "style"), title=msg("Style"))
        place = setting_row(
            ui, cut_top(rest, 56)[0], msg("Sign the map"), msg("Puts the players' names under its title."), 190
        )
        is_signed = bool(self._changes.get("signed", self._city.signed))
        switch(ui, "signed", place, is_signed, partial(self._set, "signed"), title=msg("Sign the map"))
        self.paint_footer(ui, body)

    def _set(self, key: str, value: object) -> None:
        self._changes[key] = value


class StoryEditor(Editor):
    def __init__(self, host: BoardHost, entry: Entry) -> None:
        super().__init__(host)
        self._entry, self._story = entry, self.field("text", f"story:{entry.key}", entry.story, is_long=True)
        self.input_state.focused = "text"

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, self._entry.title, 760, 380)
        question, rest = cut_top(cut_bottom(body, BUTTON_HEIGHT, 14)[1], 48, 4)
        ui.paragraph(self._entry.question, question, PLACE.sized(18))
        self._story.paint(ui, rest, TEXT, msg("Left empty, it gets its usual story back."))
        length = msg(
            "{used:,} of {most:,} characters. Ctrl+Z takes back a slip.", used=len(self._story.text), most=STORY_LENGTH
        )
        ui.text(length, (body.x, body.bottom - BUTTON_HEIGHT / 2), SMALL)
        self.paint_footer(ui, body)
