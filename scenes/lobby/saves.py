"""The list of saved games: open, replay, rename and delete."""

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game import catalog
from game.core.errors import BadSave, cause
from game.core.savefile import SaveFile
from game.core.words import clean_name, listed, printable
from game.sitting import library
from game.sitting.library import Entry
from game.sitting.sitting import Sitting
from scenes.catalog import edition_of
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import BUTTON_HEIGHT, Card, TextDialog, confirm
from scenes.kit.geometry import Box, columns, cut_bottom, cut_right, inset
from scenes.kit.scroll import Scroll
from scenes.kit.stack import Stack
from scenes.kit.theme import BODY, CARD, EDGE, LABEL, MUTED, SMALL
from scenes.kit.widgets import Action, button
from scenes.table.replay import Replay

if TYPE_CHECKING:
    from scenes.lobby.lobby import Lobby

ROW = 68


def describe(header: SaveFile | None) -> str:
    """`Urbes · Year 8`."""
    if header is None or header.game not in catalog.names():
        return "A damaged or unknown game"
    stage = "Finished" if header.over else clean_name(header.stage)
    return " · ".join(filter(None, (catalog.find(header.game).rules.title, stage)))


class SavedGames(Card):
    def __init__(self, lobby: "Lobby") -> None:
        super().__init__(lobby.stack)
        self._lobby = lobby
        self._scroll = Scroll("saves")
        self._entries = library.entries()
        self._words: dict[Entry, tuple[str, str]] = {}

    def first_focus(self) -> str | None:
        return "open:0"

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, "Saved games", 960, 540)
        room = cut_bottom(body, BUTTON_HEIGHT, 12)[1]
        if not self._entries:
            empty = "Nothing here yet. Every game that you begin is saved as you play."
            ui.text(empty, room.center, BODY.sized(20).coloured(MUTED), "centre")
        with self._scroll.region(ui, room, ROW * len(self._entries)) as content:
            for index, entry in enumerate(self._entries):
                row = Box(content.x, content.y + index * ROW, content.w, ROW - 6)
                if row.colliderect(inset(room, 0, -2 * ROW)):
                    self._paint_entry(ui, row, index, entry)
        self.footer(ui, body, [self.done_button("Close")])

    def _paint_entry(self, ui: Canvas, row: Box, index: int, entry: Entry) -> None:
        ui.rect(row, CARD, 9, edge=EDGE)
        if entry not in self._words:
            self._words[entry] = _words_for(entry)
        title, about = self._words[entry]
        buttons, words = cut_right(inset(row, 12, 10), 380, 10)
        ui.text(title, (words.x, words.y + 9), LABEL, width=words.w)
        ui.text(about, (words.x, words.y + 32), SMALL, width=words.w)
        actions = [
            Action(f"open:{index}", "Open", partial(self._lobby.open, entry.open), main=True),
            Action(f"replay:{index}", "Replay", partial(self._replay, entry)),
            Action(f"rename:{index}", "Name it" if entry.is_autosave else "Rename", partial(self._ask_name, entry)),
            Action(f"delete:{index}", "Delete", partial(self._ask_delete, entry, title)),
        ]
        for action, box in zip(actions, columns(buttons, len(actions), 6), strict=True):
            button(ui, box, action)

    def _replay(self, entry: Entry) -> None:
        try:
            match = entry.open().match
        except BadSave as error:
            self._lobby.refuse_file(error)
        else:
            edition = edition_of(match.terms.rules.name)
            self.stack.push(Replay(self._lobby, edition, match, Sitting(match).public_viewer))

    def _ask_name(self, entry: Entry) -> None:
        def rename(name: str) -> None:
            self._attempt("renamed", partial(entry.rename, name))

        self.stack.push(
            TextDialog(self.stack, "Name this game", "" if entry.is_autosave else entry.path.stem, "Name it", rename)
        )

    def _ask_delete(self, entry: Entry, title: str) -> None:
        delete = partial(self._attempt, "deleted", entry.delete)
        confirm(self.stack, "Delete this game?", f"“{title}” will be gone for good.", "Delete it", delete, "Keep it")

    def _attempt(self, done: str, change: Callable[[], object]) -> None:
        _try(self.stack, done, change)
        self._entries = library.entries()


def _try(stack: Stack, done: str, change: Callable[[], object]) -> None:
    try:
        change()
    except (OSError, BadSave) as error:
        stack.refuse(f"It could not be {done}: {cause(error) if isinstance(error, OSError) else error}.")


def _words_for(entry: Entry) -> tuple[str, str]:
    header = entry.header()
    names = [clean_name(player.name) for player in header.players] if header else []
    who = listed(names) if len(" ".join(names)) < 40 else f"{len(names)} players"
    when = time.strftime("%d %b %Y, %H:%M", time.localtime(entry.changed))
    if entry.is_autosave:
        return describe(header), " · ".join(filter(None, ("Autosaved " + when, who)))
    return printable(entry.path.stem), " · ".join((describe(header), when))
