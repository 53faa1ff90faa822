"""The card that asks which files to make of a city."""

import os
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.errors import UsageError, cause
from game.core.files import file_stem
from game.core.match import Match
from game.core.text import Text, cmsg, msg, nmsg
from game.exnovo.atlas.city_map import MapCache
from game.exnovo.atlas.print_options import USUAL, PrintOptions
from game.exnovo.atlas.steps import Steps, advanced
from game.exnovo.story.city import City
from game.exnovo.story.city_builder import city_of
from game.session.home import home, log
from game.session.worker import Job, Worker
from scenes.exnovo.panels.export import FORMATS, city_for, contents, past_for, write_file
from scenes.exnovo.panels.map_renderer import render_for_print
from scenes.exnovo.panels.png import check_width
from scenes.exnovo.panels.render_scheduler import FOREGROUND
from scenes.kit.canvas import Canvas
from scenes.kit.desktop import open_folder
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import Box, cut_bottom, cut_left, cut_top, fitted
from scenes.kit.icons import icon
from scenes.kit.stack import Stack
from scenes.kit.text_field import TextField, last_typed
from scenes.kit.theme import BODY, LABEL, PLACE, REFUSAL, SMALL, SUCCESS, TextStyle
from scenes.kit.widgets import Action, choices, stepper

_BUSY = msg("The last export is still being made.")
_CHOICES: dict[str, tuple[Text, dict[object, Text]]] = {
    "reader": (msg("Made for"), {"gm": msg("The game master"), "players": msg("Players: no secrets")}),
    "style": (msg("Colours"), {"colour": msg("In colour"), "ink": msg("In ink")}),
    "names": (msg("Names"), {True: msg("On the map"), False: msg("Left off")}),
    "grid": (msg("Grid"), {False: msg("No grid"), True: msg("Squares")}),
    "units": (msg("Scale"), {"metric": msg("Metres"), "imperial": msg("Miles and feet")}),
    "width": (msg("Pixels wide"), {width: msg("{pixels:,}", pixels=width) for width in (1400, 2100, 3500, 7000)}),
    "paper": (msg("Paper"), {"a4": msg("A4"), "letter": cmsg("paper", "Letter"), "a3": msg("A3")}),
}
_ONLY_FOR = {"width": "png", "paper": "pdf"}
_MOST_SECONDS = 120


class _Due(NamedTuple):
    folder: Path
    stem: str
    ending: str
    job: Job[bytes]


class _Preview:
    """Painted a slice a frame. The last picture stays up meanwhile."""

    def __init__(self) -> None:
        self._wanted: object = None
        self._size, self._maps = (0, 0), MapCache()
        self._steps: Steps[Surface] | None = None
        self.picture: Surface | None = None

    def want(self, city: City, size: tuple[int, int], options: PrintOptions) -> None:
        options = options._replace(width=max(1400, size[0]), paper="")  # large, since lettering is ragged at this size
        if (city, size, options) != self._wanted:
            self._size, self._wanted = size, (city, size, options)
            self._steps = render_for_print(city, options, tile=FOREGROUND.tile, maps=self._maps)

    def work(self) -> bool:
        """Returns whether there is a new picture."""
        large = advanced(self._steps, FOREGROUND.seconds) if self._steps else None
        if large:
            self.picture, self._steps = pygame.transform.smoothscale(large, self._size), None
        return large is not None


class ExportDialog(Modal):
    """It opens on the city as it was after `event`, or else as it is. It never replaces a file.

    The worker makes the files, and is closed with the card.
    """

    def __init__(self, stack: Stack, match: Match, worker: Worker, event: int | None = None) -> None:
        super().__init__(stack)
        self._worker = worker
        self._match, self._events = match, city_of(match).events
        self._event, self._city = event, city_of(match, event)
        self._chosen: dict[str, object] = {"format": "png", "style": "colour", "names": True, "grid": False}
        self._chosen |= {"reader": "gm", "units": "metric", "width": USUAL.width, "paper": USUAL.paper}
        self._usual = home() / "exports"
        folder = last_typed(stack, "export", str(self._usual))
        self._folder = TextField(
            stack, "folder", folder, label=msg("Folder"), most=1000, is_path=True, history="export", entered=self._ask
        )
        self._due: list[_Due] = []
        self._preview = _Preview()
        self._written: list[Path] = []
        self._news: tuple[TextStyle, Text] = BODY, ""

    def first_focus(self) -> str | None:
        return "export"

    def paint(self, ui: Canvas) -> None:
        width = self.narrowed(ui, 1200)
        if width < 1100:  # the preview goes beneath
            body = self.frame(ui, msg("Export the city"), width, 900, 900)
            preview, rest = cut_bottom(cut_bottom(body, BUTTON_HEIGHT)[1], 300, 10)
        else:
            body = self.frame(ui, msg("Export the city"), width, 660)
            preview, rest = cut_left(cut_bottom(body, BUTTON_HEIGHT, 18)[1], body.w - 664, 24)
        self._paint_preview(ui, preview)
        formats = {ending: name for ending, (name, _) in FORMATS.items()} | {"all": msg("All")}
        row, rest = cut_top(rest, 40, 8)
        choices(ui, "format", row, formats, self._chosen["format"], self._setter("format"), title=msg("Format"))
        row, rest = cut_top(rest, 44, 10)
        ui.paragraph(FORMATS.get(str(self._chosen["format"]), ("", msg("All seven at once.")))[1], row, SMALL.sized(16))
        kind, rows = self._chosen["format"], {}
        shown = {name: row for name, row in _CHOICES.items() if kind in ("all", _ONLY_FOR.get(name, kind))}
        titles = {name: title for name, (title, _) in shown.items()} | {"event": msg("As of"), "folder": msg("Folder")}
        for name, title in titles.items():
            row, rest = cut_top(rest, 36, 6)
            words, rows[name] = cut_left(row, 110)
            ui.text(title, words.midleft, LABEL)
        for name, (title, labels) in shown.items():
            choices(ui, name, rows[name], labels, self._chosen[name], self._setter(name), title=title)
        stepper(
            ui,
            "event",
            rows["event"],
            self._moment(),
            self._step,
            (self._event == 0, self._event is None),
            title=titles["event"],
        )
        self._folder.paint(ui, rows["folder"])
        ui.paragraph(self._news[1], rest, self._news[0])
        actions = [
            Action("open", msg("Open the folder"), self._open, "O", icon("folder")),
            Action("done", msg("Stop") if self._due else msg("Close"), self.close, "Esc"),
            Action("export", msg("Export"), self._ask, "Enter", main=True, refusal=_BUSY if self._due else ""),
        ]
        self.footer(ui, body, actions)

    def update(self) -> None:
        if self._preview.work():
            self.stack.redraw()
        self._worker.poll()
        try:
            while self._due and self._due[0].job.done:
                self._write(self._due.pop(0))
                self._report()
        except UsageError as mistake:
            self._give_up(mistake)

    def leave(self) -> None:
        self._worker.close()

    def _give_up(self, mistake: UsageError) -> None:
        while self._due:
            self._worker.cancel(self._due.pop().job, interrupt=True)
        self._tell(msg("Not exported: {reason}.", reason=mistake.text), REFUSAL)

    def _paint_preview(self, ui: Canvas, box: Box) -> None:
        west, north, east, south = self._city.bounds
        map_panel, preview = fitted(east - west, south - north, box), self._preview
        size = ui.pixels(map_panel).size
        preview.want(self._city, size, self._options())
        ui.shadow(map_panel, 2)
        if preview.picture and preview.picture.size == size:
            ui.blit(preview.picture, map_panel.center)
        else:
            ui.rect(map_panel, "#e8ddb1")
            ui.text(msg("Drawing the map…"), map_panel.center, PLACE.sized(20), "centre")

    def _options(self) -> PrintOptions:
        chosen = self._chosen
        return PrintOptions(
            ink=chosen["style"] == "ink",
            labels=bool(chosen["names"]),
            grid=bool(chosen["grid"]),
            imperial=chosen["units"] == "imperial",
            width=int(str(chosen["width"])),
            paper=str(chosen["paper"]),
        )

    def _setter(self, name: str) -> Callable[[object], None]:
        return partial(self._choose, name)

    def _choose(self, name: str, value: object) -> None:
        self._chosen[name] = value
        if name == "reader":
            self._city = city_for(self._match, self._event, self._is_for_players)

    @property
    def _is_for_players(self) -> bool:
        return self._chosen["reader"] == "players"

    def _moment(self) -> Text:
        if self._event is None:
            return msg("Today")
        if self._event == 0:
            return msg("The founding")
        if self._city.year:
            return msg("Event {event}, year {year:,}", event=self._event, year=self._city.year)
        return msg("Event {event}", event=self._event)

    def _step(self, way: int) -> None:
        event = max(0, (self._events + 1 if self._event is None else self._event) + way)
        self._event = event if event <= self._events else None
        self._city = city_for(self._match, self._event, self._is_for_players)

    def _ask(self) -> None:
        if self._due:
            return
        chosen, options = str(self._chosen["format"]), self._options()
        try:
            folder = self._destination()
            if chosen in ("png", "all"):
                check_width(self._city, options.width)
        except UsageError as mistake:
            self._give_up(mistake)
            return
        for ending in [chosen] if chosen in FORMATS else FORMATS:
            marks = [] if self._event is None else [f"event {self._event}"]
            if self._is_for_players:
                marks.append("for players")
            has_map = ending not in ("md", "json")
            if has_map and options.ink:
                marks.append("ink")
            if has_map and not options.labels:
                marks.append("no names")
            if has_map and options.grid:
                marks.append("grid")
            past = past_for(self._match, self._event, self._is_for_players) if ending == "html" else ()
            job = self._worker.submit(contents, self._city, ending, options, past, seconds=_MOST_SECONDS)
            self._due.append(_Due(folder, ", ".join([file_stem(self._city.name), *marks]), ending, job))
        self._written = []
        self._report()

    def _report(self) -> None:
        if self._due:
            self._tell(msg("Making the {format}…", format=FORMATS[self._due[0].ending][0]), BODY.colour)
            return
        first, *others = self._written
        file, folder = first.name, str(first.parent)
        if others:
            news = nmsg(
                "Exported “{file}” and {n} more to {folder}",
                "Exported “{file}” and {n} more to {folder}",
                len(others),
                file=file,
                folder=folder,
            )
        else:
            news = msg("Exported “{file}” to {folder}", file=file, folder=folder)
        self._tell(news, SUCCESS)

    def _tell(self, news: Text, colour: str) -> None:
        self._news = BODY.coloured(colour), news
        self.stack.redraw()

    def _destination(self) -> Path:
        """Only the usual folder is made if it is missing, since any other may be a slip of the finger."""
        typed = self._folder.text.strip()
        folder = home() / os.path.expanduser(typed) if typed else self._usual  # noqa: PTH111
        try:
            if folder == self._usual:
                folder.mkdir(parents=True, exist_ok=True)
            elif not folder.is_dir():
                raise UsageError(msg("there is no folder {folder}", folder=str(folder)))
        except OSError as error:
            raise UsageError(msg("cannot use {folder}: {reason}", folder=str(folder), reason=cause(error))) from error
        return folder

    def _write(self, due: _Due) -> None:
        if due.job.result is None:
            log.error("An export failed: %s", due.job.error)
            raise UsageError(msg("the {format} could not be made, and the log says why", format=FORMATS[due.ending][0]))
        stems = (due.stem if n == 1 else f"{due.stem} ({n})" for n in count(1))
        paths = (due.folder / f"{stem}.{due.ending}" for stem in stems)
        out = next(path for path in paths if not os.path.lexists(path))
        write_file(out, due.job.result)
        self._written.append(out)

    def _open(self) -> None:
        try:
            open_folder(self.stack, self._destination())
        except UsageError as mistake:
            self._tell(msg("Not opened: {reason}.", reason=mistake.text), REFUSAL)
