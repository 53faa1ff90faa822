"""The whole history on one card, to read and to rewrite."""

from collections.abc import Callable
from functools import partial

from game.core.text import Text, msg
from game.exnovo.story.city import Entry
from game.exnovo.story.city_builder import full_city
from scenes.exnovo.art.tokens import THEME_COLOURS
from scenes.exnovo.panels.editors import TEXT, WIDTH, StoryEditor
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import Box, cut_bottom, cut_top, inset
from scenes.kit.icons import icon
from scenes.kit.scroll import BAR, Scroll
from scenes.kit.theme import HEADING, LABEL, MINT, MUTED, PLACE
from scenes.kit.widgets import Action, button
from scenes.table.board import BoardHost


class ChronicleDialog(Modal):
    def __init__(self, host: BoardHost, visit: Callable[[int], object]) -> None:
        super().__init__(host.stack)
        self._host, self._visit, self._scroll = host, visit, Scroll("chronicle", msg("Chronicle"))
        self.resume()

    def resume(self) -> None:
        self._city = full_city(self._host.view.wording_context)

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, msg("The chronicle of {city}", city=self._city.name), WIDTH, 760)
        page, entries = cut_bottom(body, BUTTON_HEIGHT, 12)[1], self._city.chronicle
        heights = [40 + ui.text_height(entry.story, TEXT, page.w - BAR - 168) for entry in entries]
        if not entries:
            ui.text(msg("Nothing has happened yet."), page.center, PLACE.sized(20), "centre")
        with self._scroll.region(ui, page, sum(heights)) as content:
            for entry, height in zip(entries, heights, strict=True):
                row, content = cut_top(content, height)
                self._paint_entry(ui, row, entry, is_in_sight=row.colliderect(page))
        self.footer(ui, body, [self.done_button()])

    def _paint_entry(self, ui: Canvas, row: Box, entry: Entry, *, is_in_sight: bool) -> None:
        write = partial(self._write, entry)
        control = Control(
            f"entry:{entry.key}",
            inset(row, 0, 2),
            write,
            group="entries",
            label=entry.title,
            role="item",
            value=entry.story,
        )
        if ui.add(control) and is_in_sight:
            ui.rect(inset(row, 0, 2), MINT, 8)
        if not is_in_sight:
            return
        when: Text = ""
        if entry.year and (entry.event or entry is self._city.chronicle[0]):
            when = msg("Year {year:,}", year=entry.year)
        elif entry.event:
            when = msg("Event {event}", event=entry.event)
        ui.text(when, (row.x + 8, row.y + 19), LABEL.coloured(MUTED))
        ui.text(entry.title, (row.x + 112, row.y + 19), HEADING.coloured(THEME_COLOURS[entry.theme]), width=row.w - 170)
        ui.paragraph(entry.story, Box(row.x + 112, row.y + 32, row.w - 168, row.h - 38), TEXT)
        if entry.event:
            show = Action(f"show:{entry.event}", "", partial(self._show, entry.event), icon=icon("eye"))
            show.tip = Tip(msg("See the city as it was then"))
            button(ui, Box(row.right - 46, row.y + 8, 40, 36), show, "entries")

    def _write(self, entry: Entry) -> None:
        self.stack.push(StoryEditor(self._host, entry))

    def _show(self, event: int) -> None:
        self.close()
        self._visit(event)
