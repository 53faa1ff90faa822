"""The column beside the map: the card, and the tools for telling the story, which work at any time."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.geometry import Point
from game.core.text import Text, cmsg, joined, msg
from game.exnovo.story.city import City
from scenes.exnovo.art.icons import element_icon
from scenes.exnovo.art.tokens import PENCIL, TAG
from scenes.exnovo.input.drawing_input import DrawingInput
from scenes.exnovo.input.sketch_input import SketchInput
from scenes.exnovo.panels.chronicle import ChronicleDialog
from scenes.exnovo.panels.editors import CityEditor, ElementEditor, StoryEditor
from scenes.exnovo.panels.event_card import CardContent, closing_content, content_of, paint_card, paint_note
from scenes.exnovo.panels.export_card import ExportDialog
from scenes.exnovo.panels.map_panel import MapPanel
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, columns, cut_top, rows
from scenes.kit.icons import icon
from scenes.kit.keys import with_key
from scenes.kit.widgets import Action, button
from scenes.table.board import BoardHost, Prompt

_NAMING = joined(
    [
        msg("Click anything on the map, or a faction, to rename it, describe it, change its look or redraw it."),
        msg("Drag a label to move it."),
    ],
    "\n\n",
)
_LINES = msg("Faint lines cut the sheet into regions. Some events strike a whole region, but any lines will do.")
_BY_KEYBOARD = msg("Or use the arrows: Space sets a corner, and Enter ends the line.")
_AGREE = msg("Where and when is this city, and how dark may its story get?")


class StoryInput:
    def __init__(self, host: BoardHost, map_panel: MapPanel, visit: Callable[[int], object]) -> None:
        self._host, self._map_panel, self._visit = host, map_panel, visit
        self._drawing_input = DrawingInput(map_panel, self.deselect)
        self._sketch_input = SketchInput(host, map_panel, self._drawing_input)
        self._city = map_panel.city
        self._event: int | None = None
        self.tool = ""
        """`name`, `sketch`, `redraw` or none."""
        self._redrawn = ""

    def show(self, city: City, event: int | None) -> None:
        self._city, self._event = city, event
        if self.tool == "redraw" and not city.find(self._redrawn):
            self.tool = ""

    def deselect(self) -> bool:
        """Returns whether a tool was selected."""
        had_one, self.tool = bool(self.tool), ""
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
            return Prompt(msg("Click anything to name it."))
        element = self._city.find(self._redrawn) if self.tool == "redraw" else None
        if element and not element.has_shape:
            return Prompt(
                msg("Click its new place on the map."), msg("Or move the pencil with the arrows, and press Space.")
            )
        return Prompt(msg("Draw its new shape on the map.") if element else msg("Draw on the map."), _BY_KEYBOARD)

    def edit(self, key: str) -> None:
        def redraw() -> None:
            self.tool, self._redrawn = "redraw", key
            self._start_drawing(self._map_panel.anchor(key))

        if element := self._city.find(key):
            self._host.stack.push(ElementEditor(self._host, element, self._city.style, redraw))

    def edit_city(self) -> None:
        self._host.stack.push(CityEditor(self._host, self._city))

    def write(self) -> None:
        self._host.stack.push(StoryEditor(self._host, self._city.chronicle[-1]))

    def export(self) -> None:
        host = self._host
        host.stack.push(ExportDialog(host.stack, host.view.match, host.spare_worker(), self._event))

    def _read(self) -> None:
        self._host.stack.push(ChronicleDialog(self._host, self._visit))

    def paint(
        self, ui: Canvas, card: Box, branches: Sequence[Action], suggested: Drawing | None, *, is_told: bool
    ) -> None:
        city = self._city
        if self.tool == "sketch":
            self._sketch_input.paint_tools(
                ui, paint_note(ui, card, cmsg("tool", "Sketch"), msg("Draw what you like. It goes into every export."))
            )
        elif self.tool == "name":
            room = paint_note(ui, card, msg("Names"), _NAMING)
            button(ui, cut_top(room, 40)[0], Action("christen", msg("The city itself"), self.edit_city, "M"))
        elif self.tool:
            paint_note(
                ui,
                card,
                msg("Redraw"),
                joined([self.prompt().lead, msg("This changes the picture only, and no rule.")], "\n\n"),
            )
        elif self._host.view.to_move is None and self._event is None:
            paint_card(ui, card, closing_content(city), (), None)
        elif city.chronicle:
            content = content_of(city.chronicle[-1], city, suggested, is_told=is_told)
            paint_card(ui, card, content, branches, self.write if self._host.is_live else None)
        else:
            hills = element_icon("terrain", "hills", city.style)
            content = CardContent(msg("Before you begin"), msg("A blank sheet"), hills, _LINES, _AGREE)
            paint_card(ui, card, content, (), None)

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
            tool("name", cmsg("tool", "Name"), "N", TAG, rename, msg("Rename, describe or redraw anything.")),
            tool("sketch", cmsg("tool", "Sketch"), "S", PENCIL, sketch, msg("Draw freely, with pen and eraser.")),
            tool(
                "chronicle",
                msg("Chronicle"),
                "C",
                icon("book"),
                self._read,
                msg("Read the whole history, and rewrite any of it."),
            ),
            tool("export", msg("Export"), "F", icon("folder"), self.export, msg("The map or a gazetteer, as a file.")),
        ]
        if not self._host.is_live:
            for editing in tools[:2]:
                editing.refusal = msg("This is a replay, so nothing can be changed.")
        return tools

    def paint_on_map(self, ui: Canvas) -> None:
        if self.tool == "sketch":
            self._sketch_input.paint_pad(ui)
        elif self.tool == "redraw" and (element := self._city.find(self._redrawn)):
            self._sketch_input.paint_redrawing(ui, element, self.deselect)
