"""The list of saved games: open, replay, rename and delete."""

from functools import partial

from game import catalog
from game.core.dates import date_and_time
from game.core.errors import BadSave, cause
from game.core.plain_text import clean_name, printable
from game.core.savefile import SaveFile
from game.core.text import Text, joined, listed, msg, nmsg
from game.session import saved_games
from game.session.saved_games import SavedGame
from game.session.session import Session
from scenes.catalog import game_ui_of
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import BUTTON_HEIGHT, Modal, TextDialog, confirm
from scenes.kit.geometry import Box, columns, cut_bottom, cut_right, inset
from scenes.kit.scroll import Scroll
from scenes.kit.theme import BODY, CARD, EDGE, LABEL, MUTED, SMALL
from scenes.kit.widgets import Action, button
from scenes.table.navigator import Navigator
from scenes.table.replay import Replay

ROW = 68


def describe(header: SaveFile | None) -> Text:
    """`Urbes · Year 8`."""
    if header is None or header.game not in catalog.names():
        return msg("A damaged or unknown game")
    rules = catalog.find(header.game).rules
    stage = rules.describe_stage(header.progress) if header.progress else clean_name(header.stage)
    return joined([rules.title, msg("Finished") if header.over else stage], " · ")


class SavedGames(Modal):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.stack)
        self._navigator = navigator
        self._scroll = Scroll("saves", msg("Saved games"))
        self._entries = saved_games.entries()
        self._words: dict[SavedGame, tuple[Text, Text]] = {}

    def first_focus(self) -> str | None:
        return "open:0"

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, msg("Saved games"), 960, 540)
        room = cut_bottom(body, BUTTON_HEIGHT, 12)[1]
        if not self._entries:
            empty = msg("Nothing here yet. Every game that you begin is saved as you play.")
            ui.text(empty, room.center, BODY.sized(20).coloured(MUTED), "centre")
        with self._scroll.region(ui, room, ROW * len(self._entries)) as content:
            for index, entry in enumerate(self._entries):
                row = Box(content.x, content.y + index * ROW, content.w, ROW - 6)
                if row.colliderect(inset(room, 0, -2 * ROW)):
                    self._paint_entry(ui, row, index, entry)
        self.footer(ui, body, [self.done_button(msg("Close"))])

    def _paint_entry(self, ui: Canvas, row: Box, index: int, entry: SavedGame) -> None:
        ui.rect(row, CARD, 9, edge=EDGE)
        if entry not in self._words:
            self._words[entry] = _words_for(entry)
        title, about = self._words[entry]
        buttons, words = cut_right(inset(row, 12, 10), 380, 10)
        ui.text(title, (words.x, words.y + 9), LABEL, width=words.w)
        ui.text(about, (words.x, words.y + 32), SMALL, width=words.w)
        actions = [
            Action(f"open:{index}", msg("Open"), partial(self._navigator.open, entry.open), main=True),
            Action(f"replay:{index}", msg("Replay"), partial(self._replay, entry)),
            Action(
                f"rename:{index}",
                msg("Name it") if entry.is_autosave else msg("Rename"),
                partial(self._ask_name, entry),
            ),
            Action(f"delete:{index}", msg("Delete"), partial(self._ask_delete, entry, title)),
        ]
        for action, box in zip(actions, columns(buttons, len(actions), 6), strict=True):
            action.spoken = joined([action.label, title], ": ")
            button(ui, box, action)

    def _replay(self, entry: SavedGame) -> None:
        try:
            match = entry.open().match
        except BadSave as error:
            self._navigator.refuse_file(error)
        else:
            game_ui = game_ui_of(match.config.rules.name)
            self.stack.push(Replay(self._navigator, game_ui, match, Session(match).public_viewer))

    def _ask_name(self, entry: SavedGame) -> None:
        name = "" if entry.is_autosave else entry.path.stem
        self.stack.push(
            TextDialog(self.stack, msg("Name this game"), name, msg("Name it"), partial(self._rename, entry))
        )

    def _rename(self, entry: SavedGame, name: str) -> None:
        try:
            entry.rename(name)
        except (OSError, BadSave) as error:
            self.stack.refuse(msg("It could not be renamed: {reason}.", reason=cause(error)))
        self._entries = saved_games.entries()

    def _ask_delete(self, entry: SavedGame, title: Text) -> None:
        warning, delete = msg("“{title}” will be gone for good.", title=title), partial(self._delete, entry)
        confirm(self.stack, msg("Delete this game?"), warning, msg("Delete it"), delete, msg("Keep it"))

    def _delete(self, entry: SavedGame) -> None:
        try:
            entry.delete()
        except OSError as error:
            self.stack.refuse(msg("It could not be deleted: {reason}.", reason=cause(error)))
        self._entries = saved_games.entries()


def _words_for(entry: SavedGame) -> tuple[Text, Text]:
    header, when = entry.header(), date_and_time(entry.changed)
    names = [clean_name(player.name) for player in header.players] if header else []
    who = listed(names) if len(" ".join(names)) < 40 else nmsg("{n} player", "{n} players", len(names))
    if entry.is_autosave:
        return describe(header), joined([msg("Autosaved {when}", when=when), who], " · ")
    return printable(entry.path.stem), joined([describe(header), when], " · ")
