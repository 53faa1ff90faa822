"""The card that asks which files to make of a city."""

import os
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

import pygame

from game.core.errors import Mistake, cause
from game.core.files import file_stem
from game.core.match import Match
from game.exnovo.story.survey import city_of
from game.sitting.home import home
from scenes.exnovo.parts.export import FORMATS, export_file
from scenes.exnovo.parts.press import print_city
from scenes.kit.cache import SURFACES
from scenes.kit.canvas import Canvas
from scenes.kit.desktop import open_folder
from scenes.kit.dialog import BUTTON_HEIGHT, Card
from scenes.kit.geometry import Box, cut_bottom, cut_left, cut_top, fitted
from scenes.kit.icons import icon
from scenes.kit.stack import Stack
from scenes.kit.textfield import TextField
from scenes.kit.theme import BODY, LABEL, REFUSAL, SMALL, SUCCESS
from scenes.kit.widgets import Action, choices, stepper


class ExportDialog(Card):
    """It opens on the city as it was after `event`, or else as it is. It never replaces a file."""

    def __init__(self, stack: Stack, match: Match, event: int | None = None) -> None:
        super().__init__(stack)
        self._match, self._events = match, city_of(match).events
        self._event, self._city = event, city_of(match, event)
        self._chosen: dict[str, object] = {"format": "png", "style": "colour", "names": True}
        self._usual = home() / "exports"
        self._folder = TextField(stack, "folder", str(self._usual), most=1000, entered=self._ask)
        self._due: list[str] = []
        self._written: list[Path] = []
        self._news = BODY, ""
        self._has_shown_news = False

    def first_focus(self) -> str | None:
        return "export"

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, "Export the city", 1090, 500)
        preview, rest = cut_left(cut_bottom(body, BUTTON_HEIGHT, 18)[1], body.w - 524, 24)
        self._paint_preview(ui, preview)
        formats = {ending: name for ending, (name, _) in FORMATS.items()} | {"all": "All"}
        row, rest = cut_top(rest, 40, 8)
        choices(ui, "format", row, formats, self._chosen["format"], self._setter("format"))
        row, rest = cut_top(rest, 44, 10)
        ui.paragraph(FORMATS.get(str(self._chosen["format"]), ("", "All five at once."))[1], row, SMALL.sized(16))
        rows = {}
        for label in ("Colours", "Names", "As of", "Folder"):
            row, rest = cut_top(rest, 40, 12)
            words, rows[label] = cut_left(row, 90)
            ui.text(label, words.midleft, LABEL)
        styles = {"colour": "In colour", "ink": "In ink"}
        choices(ui, "style", rows["Colours"], styles, self._chosen["style"], self._setter("style"))
        names = {True: "On the map", False: "Left off"}
        choices(ui, "names", rows["Names"], names, self._chosen["names"], self._setter("names"))
        stepper(ui, "event", rows["As of"], self._moment(), self._step, (self._event == 0, self._event is None))
        self._folder.paint(ui, rows["Folder"])
        ui.paragraph(self._news[1], rest, self._news[0])
        self._has_shown_news = True
        actions = [
            Action("open", "Open the folder", self._open, "O", icon("folder")),
            Action("done", "Close", self.close, "Esc"),
            Action("export", "Export", self._ask, "Enter", main=True),
        ]
        self.footer(ui, body, actions)

    def update(self) -> None:
        """One file at a time, and only once the card has said that it is at work."""
        if not (self._due and self._has_shown_news):
            return
        try:
            self._write(self._due.pop(0))
        except Mistake as mistake:
            self._due.clear()
            self._tell(f"Not exported: {mistake}.", REFUSAL)
        else:
            self._report()

    def _paint_preview(self, ui: Canvas, box: Box) -> None:
        west, north, east, south = self._city.bounds
        sheet, ink, names = (
            fitted(east - west, south - north, box),
            self._chosen["style"] == "ink",
            self._chosen["names"],
        )

        def draw() -> pygame.Surface:
            """Drawn large, since lettering is ragged at this size."""
            large = print_city(self._city, max(1400, ui.px(sheet.w)), ink=ink, labels=bool(names))
            return pygame.transform.smoothscale(large, ui.pixels(sheet).size)

        ui.shadow(sheet, 2)
        ui.blit(SURFACES.get(("export", self._city, ui.px(sheet.w), ink, names), draw), sheet.center)

    def _setter(self, name: str) -> Callable[[object], None]:
        return partial(self._chosen.__setitem__, name)

    def _moment(self) -> str:
        if self._event is None:
            return "Today"
        year = f", year {self._city.year:,}" if self._city.year else ""
        return f"Event {self._event}{year}" if self._event else "The founding"

    def _step(self, way: int) -> None:
        event = max(0, (self._events + 1 if self._event is None else self._event) + way)
        self._event = event if event <= self._events else None
        self._city = city_of(self._match, self._event)

    def _ask(self) -> None:
        chosen = str(self._chosen["format"])
        self._due, self._written = [chosen] if chosen in FORMATS else list(FORMATS), []
        self._report()

    def _report(self) -> None:
        if self._due:
            self._tell(f"Making the {FORMATS[self._due[0]][0]}…", BODY.colour)
        else:
            others = f" and {len(self._written) - 1} more" if len(self._written) > 1 else ""
            self._tell(f"Exported “{self._written[0].name}”{others} to {self._written[0].parent}", SUCCESS)

    def _tell(self, news: str, colour: str) -> None:
        self._news, self._has_shown_news = (BODY.coloured(colour), news), False
        self.stack.redraw()

    def _destination(self) -> Path:
        """Only the usual folder is made if it is missing, since any other may be a slip of the finger."""
        typed = self._folder.text.strip()
        folder = home() / os.path.expanduser(typed) if typed else self._usual  # noqa: PTH111
        try:
            if folder == self._usual:
                folder.mkdir(parents=True, exist_ok=True)
            elif not folder.is_dir():
                raise Mistake(f"there is no folder {folder}")
        except OSError as error:
            raise Mistake(f"cannot use {folder}: {cause(error)}") from error
        return folder

    def _write(self, ending: str) -> None:
        folder, style, names = self._destination(), str(self._chosen["style"]), bool(self._chosen["names"])
        marks = [f"event {self._event}"] * (self._event is not None)
        marks += ["ink"] * (style == "ink") + ["no names"] * (not names) if ending not in ("md", "json") else []
        stem = ", ".join([file_stem(self._city.name), *marks])
        paths = (folder / f"{stem}{f' ({n})' * (n > 1)}.{ending}" for n in count(1))
        out = next(path for path in paths if not os.path.lexists(path))
        export_file(self._match, out, event=self._event, style=style, labels=names)
        self._written.append(out)

    def _open(self) -> None:
        try:
            open_folder(self.stack, self._destination())
        except Mistake as mistake:
            self._tell(f"Not opened: {mistake}.", REFUSAL)
