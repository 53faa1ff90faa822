"""The column beside the map: the card, and the tools for telling the story, which work at any time."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.errors import BadValue
from game.core.geometry import Point
from game.core.plain_text import printable
from game.core.rules import Notes
from game.core.text import Text, cmsg, joined, msg, sentence
from game.exnovo.facts.captions import ELEMENT_NAMES, PIN_NAMES
from game.exnovo.facts.kinds import KINDS
from game.exnovo.queries.edits import addition, new_key, revised
from game.exnovo.story.additions import marked
from game.exnovo.story.city import City, Element, Pin, Terrain
from game.exnovo.story.city_builder import city_of, city_today
from game.exnovo.story.today import DISCUSSION_FIELDS
from scenes.exnovo.art.icons import element_icon
from scenes.exnovo.art.tokens import PENCIL, TAG
from scenes.exnovo.input.drawing_input import DrawingInput
from scenes.exnovo.input.pin_input import PinInput
from scenes.exnovo.input.sketch_input import SketchInput
from scenes.exnovo.panels.editors import CityEditor, DiscussionEditor, ElementEditor, HookEditor, PinEditor, StoryEditor
from scenes.exnovo.panels.event_card import CardContent, closing_content, content_of, paint_card, paint_note
from scenes.exnovo.panels.export_card import ExportDialog
from scenes.exnovo.panels.gazetteer import GazetteerDialog, GazetteerLinks
from scenes.exnovo.panels.kind_picker import KindPicker
from scenes.exnovo.panels.map_panel import MapPanel
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, columns, cut_top, rows
from scenes.kit.icons import icon
from scenes.kit.keys import key_label, with_key
from scenes.kit.pad.device import by_device
from scenes.kit.widgets import Action, button
from scenes.table.board import BoardHost, Prompt

_EDITING = joined(
    [
        msg("Choose anything to rewrite, move, hide or remove it."),
        by_device(msg("Drag a name or a pin.")),
        msg("Or add:"),
    ]
)
_LINES = msg("Faint lines cut the sheet into regions. Some events strike a whole region, but any lines will do.")
_NEW_AGE = msg("The map and the chronicle go on. At a larger size the same sheet covers more ground.")
_BY_KEYBOARD = by_device(
    msg("Or use the arrows: Space sets a corner, and Enter ends the line."),
    pad=msg(
        "Steer the pencil: {corner} sets a corner, and {end} ends the line.",
        corner=key_label("Space"),
        end=key_label("Enter"),
    ),
)
_AGREE = msg("Where and when is this city, and how dark may its story get?")
_ADDED = {
    "landmark": "l",
    "district": "d",
    "terrain": "t",
    "inn": "i",
    "shop": "m",
    "person": "p",
    "pin": "x",
    "label": "x",
}
"""What a game master can put on the map, with the first letter of its key."""


class StoryInput:
    def __init__(self, host: BoardHost, map_panel: MapPanel, visit: Callable[[int | None], object]) -> None:
        self._host, self._map_panel, self._visit = host, map_panel, visit
        self._drawing_input = DrawingInput(map_panel, self.deselect)
        self._sketch_input = SketchInput(host, map_panel, self._drawing_input)
        self._pin_input = PinInput(host, map_panel, self.edit)
        self._city = map_panel.city
        self._event: int | None = None
        self.tool = ""
        """`name`, `sketch`, `redraw` or none."""
        self._redrawn: Element | None = None
        """What is being moved, or is to be added if the city lacks it."""
        self._is_adding = self._has_own_pins = False
        self._located = ""

    def show(self, city: City, event: int | None) -> None:
        self._city, self._event = city, event
        self._has_own_pins = any(key[0] in "impx" for key in marked(self._host.view.wording_context.notes, "added"))
        if self.tool == "redraw" and self._redrawn and not (self._is_adding or self.today.find(self._redrawn.key)):
            self.tool = ""

    @property
    def today(self) -> City:
        return city_today(self._host.view.wording_context)

    def deselect(self) -> bool:
        """Returns whether a tool was selected."""
        had_one, self.tool, self._located = bool(self.tool or self._located), "", ""
        return had_one

    def _toggle(self, tool: str) -> None:
        self.tool = "" if self.tool == tool else tool
        if self.tool == "sketch":
            self._start_drawing(self._map_panel.camera.centre)

    def _start_drawing(self, at: Point) -> None:
        self._drawing_input.start_at(at)
        self._host.stack.top.input_state.focused = "pad"

    def prompt(self) -> Prompt:
        """While a tool is selected."""
        if self.tool == "name":
            return Prompt(msg("Choose anything to edit it."))
        element = self._redrawn if self.tool == "redraw" else None
        if element and element.key[0] == "d":
            return Prompt(msg("Choose its place, or draw its outline."), _BY_KEYBOARD)
        if element and not element.has_shape:
            lead = msg("Choose its place on the map.") if self._is_adding else msg("Choose its new place on the map.")
            return Prompt(lead, msg("You can steer the pencil there, and press {key}.", key=key_label("Space")))
        if element:
            return Prompt(
                msg("Draw its shape on the map.") if self._is_adding else msg("Draw its new shape on the map."),
                _BY_KEYBOARD,
            )
        return Prompt(msg("Draw on the map."), _BY_KEYBOARD)

    def edit(self, key: str) -> None:
        """Opens the card for an element, a pin, a hook, a rumour, an entry, `city` or `discussion`."""
        host, today = self._host, self.today
        subject = (today if self._event is None else city_of(host.view.match, self._event)).find(
            key
        ) or self._city.find(key)
        hook = next((hook for hook in (*today.hooks, *today.rumours) if hook.key == key), None)
        entry = next((entry for entry in today.history if entry.key == key), None)
        if key in ("city", "discussion"):
            host.stack.push((CityEditor if key == "city" else DiscussionEditor)(host, today))
        elif isinstance(subject, Pin):
            host.stack.push(PinEditor(host, subject, partial(self._redraw, subject)))
        elif subject:
            host.stack.push(ElementEditor(host, subject, today.style, partial(self._redraw, subject)))
        elif hook:
            host.stack.push(HookEditor(host, hook))
        elif entry:
            host.stack.push(StoryEditor(host, today, entry))

    def _redraw(self, element: Element, *, is_adding: bool = False) -> None:
        if isinstance(top := self._host.stack.top, GazetteerDialog):
            top.close()
        self.tool, self._redrawn, self._is_adding = "redraw", element, is_adding
        self._start_drawing(self._map_panel.camera.centre if is_adding else self._spot_of(element.key))

    def _spot_of(self, key: str) -> Point:
        return self._pin_input.spots(self.today.pins).get(key) or self._map_panel.anchor(key)

    def _place(self, element: Element, where: Notes) -> None:
        context = self._host.view.wording_context
        self.tool = "name" if self._is_adding else ""
        self._host.annotate(
            addition(context, element.key, element.kind, where) if self._is_adding else revised(context, where)
        )
        if self._is_adding:
            self.edit(element.key)

    def _new_key(self, letter: str) -> str:
        try:
            return new_key(self._host.view.wording_context.notes, letter)
        except BadValue as error:
            self._host.stack.refuse(sentence(error.text))
            return ""

    def _add_to_map(self, sort: str) -> None:
        def place(kind: str) -> None:
            self._visit(None)
            self._redraw((Terrain if sort == "terrain" else Element)(key=key, name="", kind=kind), is_adding=True)

        if not (key := self._new_key(_ADDED[sort])):
            return
        if sort in PIN_NAMES:
            place(sort)
        else:
            self._host.stack.push(
                KindPicker(self._host.stack, sort, KINDS[sort][0], self._city.style, place, lines=True)
            )

    def _add_to_gazetteer(self, letter: str) -> None:
        if not self.today.districts:
            self._host.stack.refuse(msg("Nobody lives here yet."))
        elif key := self._new_key(letter):
            self._host.annotate(addition(self._host.view.wording_context, key))
            self.edit(key)

    def _locate(self, key: str) -> None:
        self._located = key
        self._map_panel.camera.reveal(self._spot_of(key))

    def edit_city(self) -> None:
        self.edit("city")

    def write(self) -> None:
        self.edit(self._city.chronicle[-1].key)

    def export(self) -> None:
        host = self._host
        host.stack.push(ExportDialog(host.stack, host.view.match, host.spare_worker(), self._event))

    def read(self) -> None:
        self._visit(None)
        links = GazetteerLinks(
            lambda: self._map_panel.coming_map, self.edit, self._add_to_gazetteer, self._locate, self._visit
        )
        tab = "glance" if self._host.view.to_move is None else "chronicle" if self._city.history else "events"
        self._host.stack.push(GazetteerDialog(self._host, links, tab))

    def paint(
        self, ui: Canvas, card: Box, branches: Sequence[Action], suggested: Drawing | None, *, is_told: bool
    ) -> None:
        city = self._city
        if self.tool == "sketch":
            self._sketch_input.paint_tools(
                ui, paint_note(ui, card, cmsg("tool", "Sketch"), msg("Draw what you like. It goes into every export."))
            )
        elif self.tool == "name":
            self._paint_edit_card(ui, card)
        elif self.tool:
            paint_note(
                ui,
                card,
                cmsg("tool", "Add") if self._is_adding else msg("Redraw"),
                joined([self.prompt().lead, msg("This changes the picture only, and no rule.")], "\n\n"),
            )
        elif self._host.view.to_move is None and self._event is None:
            paint_card(ui, card, closing_content(self.today), (), None)
        elif city.chronicle:
            content = content_of(city.chronicle[-1], city, suggested, is_told=is_told)
            paint_card(ui, card, content, branches, self.write if self._host.is_live else None)
        else:
            hills = element_icon("terrain", "hills", city.style)
            notes = self._host.view.wording_context.notes
            answers = " ".join(notes.get(f"{field}:city", "") for field in DISCUSSION_FIELDS)
            agreed = " ".join(printable(answers).split()) or msg("Note here what you agree.")
            title, lead = (msg("A new age"), _NEW_AGE) if city.earlier else (msg("A blank sheet"), _LINES)
            content = CardContent(msg("Before you begin"), title, hills, lead, _AGREE, agreed)
            paint_card(ui, card, content, (), partial(self.edit, "discussion") if self._host.is_live else None)

    def _paint_edit_card(self, ui: Canvas, card: Box) -> None:
        room = paint_note(ui, card, cmsg("tool", "Edit"), _EDITING)
        *lines, last = rows(cut_top(room, min(room.h, 5 * 44))[0], 5, 4)
        for sort, cell in zip(_ADDED, (cell for line in lines for cell in columns(line, 2, 4)), strict=True):
            label = PIN_NAMES.get(sort) or ELEMENT_NAMES[sort]
            add = Action(f"add:{sort}", label, partial(self._add_to_map, sort), spoken=msg("Add: {thing}", thing=label))
            add.refusal = "" if self._city.geography or self._city.elements else msg("The map has not been begun.")
            button(ui, cell, add, "additions")
        button(ui, last, Action("christen", msg("The city itself"), self.edit_city, "M"))

    def paint_tools(self, ui: Canvas, tools: Box) -> None:
        cells = [cell for row in rows(tools, 2, 4) for cell in columns(row, 2, 4)]
        for action, cell in zip(self._tools(), cells, strict=True):
            button(ui, cell, action, "story_tools")

    def _tools(self) -> list[Action]:
        def tool(
            name: str, label: Text, key: str, picture: Drawing, press: Callable[[], object], about: Text
        ) -> Action:
            tip = Tip(with_key(label, key), [about])
            return Action(
                f"story_tool:{name}", label, press, icon=picture, tip=tip, selected=self.tool == name, other_keys=(key,)
            )

        rename, sketch = partial(self._toggle, "name"), partial(self._toggle, "sketch")
        tools = [
            tool("name", cmsg("tool", "Edit"), "N", TAG, rename, msg("Rename, rewrite, move, add or remove anything.")),
            tool("sketch", cmsg("tool", "Sketch"), "S", PENCIL, sketch, msg("Draw freely, with pen and eraser.")),
            tool(
                "chronicle",
                msg("Gazetteer"),
                "C",
                icon("book"),
                self.read,
                msg("Read and rewrite the places, people, hooks and chronicle, or browse the events."),
            ),
            tool("export", msg("Export"), "F", icon("folder"), self.export, msg("The map or a gazetteer, as a file.")),
        ]
        if not self._host.is_live:
            for editing in tools[:2]:
                editing.refusal = msg("This is a replay, so nothing can be changed.")
        return tools

    def paint_pins(self, ui: Canvas, *, can_point: bool) -> None:
        """Until the end, the stock ones are shown only to somebody who is looking for them."""
        is_editing = self.tool in ("name", "redraw")
        shows_all = self._host.view.to_move is None or is_editing or self._located
        if self._event is None and (shows_all or self._has_own_pins):
            pins = self.today.pins if shows_all else tuple(pin for pin in self.today.pins if pin.added)
            self._pin_input.paint(ui, pins, is_editing=self.tool == "name", can_point=can_point, lit=self._located)
        if self._located:
            self._map_panel.highlight(ui, self._located)

    def paint_on_map(self, ui: Canvas) -> None:
        if self.tool == "sketch":
            self._sketch_input.paint_pad(ui)
        elif self.tool == "redraw" and (element := self._redrawn):
            self._sketch_input.paint_redrawing(ui, element, partial(self._place, element))
