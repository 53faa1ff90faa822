"""The menu of a game in play. The game rests while it is open."""

import os
import time
from collections.abc import Callable
from functools import partial

from game.core.errors import cause
from game.core.events import Rolled
from game.core.text import msg
from game.session.home import home
from game.session.resigning import restarted
from game.session.saved_games import named_path
from game.session.session import Session
from scenes.kit.canvas import Canvas
from scenes.kit.desktop import open_folder
from scenes.kit.dialog import Modal, TextDialog, confirm
from scenes.kit.geometry import Box, columns, cut_bottom, cut_top
from scenes.kit.language import translate
from scenes.kit.theme import HEADING, REFUSAL, SMALL
from scenes.kit.widgets import Action, button, button_width
from scenes.table.board_scene import BoardScene
from scenes.table.dice_stats import DiceStats
from scenes.table.replay import Replay
from scenes.table.resign import ResignQuestion
from scenes.table.seating import ChangeSeats
from scenes.table.unsaved import save_elsewhere

ROW, COMPACT_ROW = 52, 41


class Menu(Modal):
    steps_aside = True

    def __init__(self, table: BoardScene, session: Session, reseated: Callable[[], object]) -> None:
        super().__init__(table.stack)
        self._table, self._session, self._reseated = table, session, reseated

    def paint(self, ui: Canvas) -> None:
        table, navigator, push = self._table, self._table.navigator, self.stack.push
        has_dice = any(isinstance(event, Rolled) for event in table.game_log.events)
        game = [
            Action("seats", msg("Change players"), self._change_seats, "P"),
            Action("replay", msg("Replay so far"), self._replay, "R"),
            *([Action("luck", msg("Dice so far"), lambda: push(DiceStats(table)), "D")] if has_dice else []),
            *self._endings(),
            Action("new", msg("New game"), partial(navigator.set_up, table.game_ui, (), ""), "N"),
        ]
        elsewhere = partial(save_elsewhere, self.stack, self._session, self.close)
        files = [
            Action("save", msg("Save under a name"), self._ask_name, "S"),
            Action("elsewhere", msg("Save elsewhere"), elsewhere, "E"),
            Action("saves", msg("Load, rename or delete"), navigator.open_saves, "L"),
            Action("folder", msg("Open the data folder"), lambda: open_folder(self.stack, home()), "F"),
        ]
        program = [
            Action("settings", msg("Settings"), navigator.open_settings, "O"),
            Action("shelf", msg("Back to the shelf"), navigator.go_home, "B"),
            Action("quit", msg("Quit"), navigator.quit, "Q"),
        ]
        step = COMPACT_ROW if ui.is_compact else ROW
        height = step * (max(len(game), len(files)) + 1) + (58 if ui.is_compact else 72)
        note, body = cut_bottom(self.frame(ui, msg("Menu"), self.narrowed(ui, 840), height), 22, 6)
        resume, body = cut_top(body, step - 4, 4 if ui.is_compact else 12)
        button(ui, resume, Action("resume", msg("Back to the game"), self.close, "Esc", main=True))
        groups = (msg("This game"), game), (msg("Saves"), files), ("Paperworlds", program)
        for (title, actions), column in zip(groups, columns(body, len(groups), 14), strict=True):
            ui.text(title, (column.x + 2, column.y + 14), HEADING, width=column.w)
            for index, action in enumerate(actions):
                action.shows_key = not ui.is_compact or button_width(ui, action) <= column.w
                button(ui, Box(column.x, column.y + 32 + index * step, column.w, step - 7), action)
        if self._session.is_autosaved:
            ui.text(msg("Every move is saved as you play."), note.center, SMALL.sized(16), "centre")
        elif self._session.save_failure:
            ui.text(msg("This game is not saved."), note.center, SMALL.sized(16).coloured(REFUSAL), "centre")

    def _endings(self) -> list[Action]:
        """None for a lesson or a challenge, which has its own."""
        session = self._session
        if session.autosaver is None:
            return []
        is_over = session.match.to_move is None
        over = msg("The game is over.") if is_over else ""
        restart = Action("restart", msg("Restart"), self._ask_restart, "T", refusal=over)
        resign = Action("resign", msg("Resign"), self._ask_resign, "G")
        resign.refusal = over or ("" if session.people else msg("No person is playing."))
        return [resign, restart] if self._table.game_ui.rules.competitive else [restart]

    def _ask_resign(self) -> None:
        def reseated() -> None:
            self.close()
            self._reseated()

        self.stack.push(ResignQuestion(self._table, self._session, reseated))

    def _ask_restart(self) -> None:
        def restart() -> None:
            looks = [look.name for look in self._table.game_ui.looks]
            self._table.navigator.start(restarted(self._session.match, looks))

        text = msg("The same seats and rules, from the start. Unless it has barely begun, this game stays saved.")
        confirm(self.stack, msg("Start again?"), text, msg("Restart"), restart)

    def _change_seats(self) -> None:
        self.stack.push(ChangeSeats(self.stack, self._table.game_ui, self._session, self._reseated))

    def _replay(self) -> None:
        table = self._table
        self.stack.replace(
            self, Replay(table.navigator, table.game_ui, self._session.match, self._session.public_viewer)
        )

    def _ask_name(self) -> None:
        name = f"{translate(self._table.game_ui.rules.title)} {time.strftime('%Y-%m-%d')}"[-40:]
        self.stack.push(TextDialog(self.stack, msg("Save the game as"), name, msg("Save"), self._check))

    def _check(self, name: str) -> None:
        path = named_path(name)
        if os.path.lexists(path):
            question = msg("There is already a save called “{name}”.", name=path.stem)
            confirm(self.stack, msg("Replace that save?"), question, msg("Replace it"), partial(self._save, name))
        else:
            self._save(name)

    def _save(self, name: str) -> None:
        path = named_path(name)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._session.save_to(path)
        except OSError as error:
            self.stack.refuse(msg("The game could not be saved: {reason}.", reason=cause(error)))
        else:
            self.stack.say(msg("Saved as “{name}”.", name=path.stem))
            self.close()
