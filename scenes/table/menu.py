"""The menu of a game in play. The game rests while it is open."""

import os
import time
from functools import partial
from typing import TYPE_CHECKING

from game.core.errors import cause
from game.core.events import Rolled
from game.sitting.home import home
from game.sitting.library import named_path
from scenes.kit.canvas import Canvas
from scenes.kit.desktop import open_folder
from scenes.kit.dialog import Card, TextDialog, confirm
from scenes.kit.geometry import cut_bottom, rows
from scenes.kit.theme import REFUSAL, SMALL
from scenes.kit.widgets import Action, button
from scenes.table.luck import LuckPage
from scenes.table.replay import Replay
from scenes.table.seating import ChangeSeats
from scenes.table.unsaved import save_elsewhere

if TYPE_CHECKING:
    from scenes.table.table import Table


class Menu(Card):
    steps_aside = True

    def __init__(self, table: "Table") -> None:
        super().__init__(table.stack)
        self._table = table

    def paint(self, ui: Canvas) -> None:
        table, house, push = self._table, self._table.house, self.stack.push
        has_dice = any(isinstance(event, Rolled) for event in table.journal.events)
        actions = [
            Action("resume", "Back to the game", self.close, "Esc", main=True),
            Action("save", "Save under a name", self._ask_name, "S"),
            Action("elsewhere", "Save elsewhere", partial(save_elsewhere, self.stack, table.sitting, self.close), "E"),
            Action("saves", "Load, rename or delete", house.open_saves, "L"),
            Action("seats", "Change players", lambda: push(ChangeSeats(table)), "P"),
            Action("replay", "Replay so far", self._replay, "R"),
            *[Action("luck", "Dice so far", lambda: push(LuckPage(table)), "D")] * has_dice,
            Action("settings", "Settings", house.open_settings, "O"),
            Action("folder", "Open the data folder", lambda: open_folder(self.stack, home()), "F"),
            Action("shelf", "Back to the shelf", house.go_home, "B"),
            Action("quit", "Quit", house.quit, "Q"),
        ]
        note, body = cut_bottom(self.frame(ui, "Menu", 340, 52 * len(actions) + 24), 22, 6)
        for action, box in zip(actions, rows(body, len(actions), 7), strict=True):
            button(ui, box, action)
        if table.sitting.is_autosaved:
            ui.text("Every move is saved as you play.", note.center, SMALL.sized(16), "centre")
        elif table.sitting.save_failure:
            ui.text("This game is not saved.", note.center, SMALL.sized(16).coloured(REFUSAL), "centre")

    def _replay(self) -> None:
        table = self._table
        self.stack.replace(self, Replay(table.house, table.edition, table.sitting.match, table.sitting.public_viewer))

    def _ask_name(self) -> None:
        name = f"{self._table.edition.rules.title} {time.strftime('%Y-%m-%d')}"[-40:]
        self.stack.push(TextDialog(self.stack, "Save the game as", name, "Save", self._check))

    def _check(self, name: str) -> None:
        path = named_path(name)
        if os.path.lexists(path):
            question = f"There is already a save called “{path.stem}”."
            confirm(self.stack, "Replace that save?", question, "Replace it", partial(self._save, name))
        else:
            self._save(name)

    def _save(self, name: str) -> None:
        path = named_path(name)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._table.sitting.save_to(path)
        except OSError as error:
            self.stack.refuse(f"The game could not be saved: {cause(error)}.")
        else:
            self.stack.say(f"Saved as “{path.stem}”.")
            self.close()
