"""The first screen: every game as a box on a shelf."""

from functools import partial

from game.core.text import Text, msg
from game.core.version import VERSION
from game.session import daily, saved_games
from game.session.records import Records
from scenes.catalog import GAME_UIS
from scenes.kit.cache import SURFACES
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import Box, around, columns, cut_bottom, cut_left, cut_top, inset, rows
from scenes.kit.icons import icon
from scenes.kit.pane import Pane
from scenes.kit.scene import Scene
from scenes.kit.theme import BODY, CREAM, FADED, GOLD, HAND, HEADING, SMALL, TAG, TEAL
from scenes.kit.widgets import Action, spans
from scenes.lobby.boxes import BOX_SHAPE, paint_box, paint_cover
from scenes.lobby.daily_menu import daily_summary
from scenes.lobby.lessons_menu import summary
from scenes.lobby.records_screen import RecordsScreen
from scenes.lobby.rules_reader import open_credits
from scenes.lobby.save_summary import describe
from scenes.lobby.setup import Setup
from scenes.table.action_bar import GAP, WIDEST, paint_actions
from scenes.table.game_ui import GameUi
from scenes.table.layout import BAR_HEIGHT
from scenes.table.navigator import Navigator
from scenes.table.person_editor import read_records
from scenes.table.person_picker import current_person_action
from scenes.table.top_bar import paint_tabletop, paint_topbar

TILE = 136


class Shelf(Scene):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.stack)
        self._navigator = navigator
        self._latest: Text | None = None
        self._records = Records()
        self._summaries: dict[str, Text] = {}
        self._setups: dict[str, Setup] = {}
        """One that was left with names typed into it opens again as it was."""
        self._pane, self._buttons_height = Pane("games", msg("The games"), dark=True), 0.0
        self._is_read = False
        self._lids = 0
        """How many boxes have their picture. They come one to a frame, so that the window opens without waiting."""

    def resume(self) -> None:
        self._is_read = False

    def back(self) -> None:
        """Esc must not end the program by accident."""

    def first_focus(self) -> str | None:
        return f"game:{GAME_UIS[0].rules.name}"

    def paint(self, ui: Canvas) -> None:
        if not self._is_read:
            entry = next(saved_games.unfinished(), None)
            self._latest, self._is_read = describe(entry.header()) if entry else None, True
            self._records = read_records(self.stack)
            self._summaries = {e.rules.name: summary(e, self._records.of(e.rules.name)) for e in GAME_UIS}
        with SURFACES.lasting():  # the boxes are slow to paint, and every game ends here
            self._paint_shelf(ui)
        if self._lids < len(GAME_UIS):
            self._lids += 1
            self.stack.redraw()

    def _paint_shelf(self, ui: Canvas) -> None:
        paint_tabletop(ui)
        if ui.is_compact:
            self._paint_list(ui, inset(cut_top(ui.box, BAR_HEIGHT)[1], 8, 6))
        else:
            self._paint_boxes(ui)
        self._paint_bar(ui)

    def _paint_list(self, ui: Canvas, page: Box) -> None:
        """For large text: each cover lies beside its words."""
        buttons, room = cut_bottom(page, self._buttons_height, 6)
        across = 2 if room.w < 1100 else 3
        down = -(-len(GAME_UIS) // across)
        with self._pane.region(ui, room, (0, down * TILE)) as content:
            tiles = (tile for row in rows(content, down) for tile in columns(inset(row, 3), across, 10))
            for number, (game_ui, tile) in enumerate(zip(GAME_UIS, tiles, strict=False), 1):
                stand, label = cut_left(tile, 86, 4)
                self._paint_game(ui, game_ui, stand, label, number)
        paint_actions(ui, buttons, self._actions())
        ui.needs_repainting |= ui.places["buttons"].h != self._buttons_height
        self._buttons_height = ui.places["buttons"].h

    def _paint_boxes(self, ui: Canvas) -> None:
        page = inset(cut_top(ui.box, BAR_HEIGHT)[1], 36, 14)
        width = min(330, (page.w - 28 * (len(GAME_UIS) - 1)) / len(GAME_UIS), (page.h - 365) / BOX_SHAPE)
        stand = around(page.center, page.w, min(page.h, width * BOX_SHAPE + 400))
        greeting, rest = cut_top(stand, (stand.h - width * BOX_SHAPE) * 0.24)
        ui.text(msg("What shall we play?"), greeting.move(0, -6).center, HAND.sized(52).coloured(CREAM), "centre")
        row, below = cut_top(rest, width * BOX_SHAPE)
        _paint_plank(ui, Box(12, row.bottom - 8, ui.box.w - 24, 30))
        row = around(row.center, len(GAME_UIS) * (width + 28) - 28, row.h)
        buttons, cards = cut_bottom(below, 66, 18)
        for number, (game_ui, box) in enumerate(zip(GAME_UIS, columns(row, len(GAME_UIS), 28), strict=True), 1):
            self._paint_game(ui, game_ui, box, Box(box.x, cards.y + 36, box.w, min(cards.h - 36, 150)), number)
        actions = self._actions()
        width = (WIDEST + GAP) * len(actions) - GAP + (46 if self._latest else 0)
        paint_actions(ui, around(buttons.center, width, buttons.h), actions)
        ui.text(
            msg("Version {version}", version=VERSION),
            (ui.box.right - 14, BAR_HEIGHT + 16),
            SMALL.coloured(FADED),
            "right",
        )

    def _paint_bar(self, ui: Canvas) -> None:
        paint_topbar(
            ui,
            "Paperworlds",
            "" if ui.is_compact else msg("Paper games for one screen"),
            [
                current_person_action(self.stack, self._records),
                Action("settings", msg("Settings"), self._navigator.open_settings, "O", icon("sliders", GOLD)),
                Action("credits", msg("Credits"), lambda: open_credits(self.stack), icon=icon("book", GOLD)),
                Action("quit", msg("Quit"), self._navigator.quit, icon=icon("close", GOLD), other_keys=("Ctrl+Q",)),
            ],
        )

    def _paint_game(self, ui: Canvas, game_ui: GameUi, box: Box, label: Box, number: int) -> None:
        rules, choose = game_ui.rules, partial(self._choose, game_ui)
        lit = ui.add(
            Control(
                f"game:{rules.name}",
                box.union(label),
                choose,
                (str(number),),
                group="games",
                label=rules.title,
                value=self._summaries[rules.name],
            )
        )
        if ui.is_compact:
            paint_cover(ui, box, game_ui, is_lit=lit)
        else:
            paint_box(ui, box.move(0, -8 if lit else 0), game_ui, is_lit=lit, is_blank=number > self._lids)
        ui.sheet(label, "#efe7d2", number)
        played, rest = cut_bottom(inset(label, 12, 8), 20)
        ui.text(self._summaries[rules.name], played.center, SMALL.coloured(TEAL), "centre", played.w)
        if ui.is_compact:
            title, rest = cut_top(rest, 22)
            ui.text(rules.title, title.center, HEADING, "centre", title.w)
        facts, blurb = cut_bottom(rest, 24, 2)
        ui.paragraph(game_ui.blurb, blurb, BODY.sized(18), "centre", middle=True)
        players = f"1–{rules.seats[-1]}   "
        spans(ui, [icon("person"), players, icon("clock"), game_ui.playing_time], facts.center, TAG.sized(16), "centre")

    def _choose(self, game_ui: GameUi) -> None:
        self.stack.sound("page")
        name = game_ui.rules.name
        if not (name in self._setups and self._setups[name].has_unsaved_text):
            self._setups[name] = Setup(self._navigator, game_ui)
        self._setups[name].resume()
        self.stack.push(self._setups[name])

    def _open_records(self) -> None:
        self.stack.push(RecordsScreen(self._navigator))

    def _actions(self) -> list[Action]:
        saves = Action(
            "saves", msg("Saved games"), self._navigator.open_saves, "L", icon("folder"), msg("Load, replay or tidy up")
        )
        puzzles = Action(
            "daily",
            msg("Daily puzzles"),
            lambda: self._navigator.open_daily(daily.today()),
            "D",
            icon("trophy"),
            daily_summary(self._records),
        )
        actions = [puzzles, saves]
        records = Action(
            "records", msg("Records"), self._open_records, "R", icon("graph"), msg("People, ratings, bests")
        )
        actions.append(records)
        if self._latest:
            actions.insert(
                0,
                Action(
                    "continue",
                    msg("Continue"),
                    partial(self._navigator.open, saved_games.resume),
                    "C",
                    icon("play"),
                    self._latest,
                    main=True,
                ),
            )
        return actions


def _paint_plank(ui: Canvas, box: Box) -> None:
    ui.shadow(box, 4, 9, "#0c0502d0", 9)
    top, front = cut_top(box, 11)
    ui.rect(top, "#7d5229", to="#b07f47", grain=True)
    ui.rect(front, "#93622f", 3, to="#5f3b1b", edge="#3a2310", grain=True)
