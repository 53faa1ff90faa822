"""The buttons in the map's corner, and all that the map shows besides the decision in play."""

from collections.abc import Sequence
from functools import partial

from game.civ.components import Empire
from game.civ.queries.wonder_sites import wonder_sites
from game.core.text import Text, msg
from game.session.digest import Digest
from scenes.civ.art.tokens import marker
from scenes.civ.input.chronicle_page import ChroniclePage
from scenes.civ.input.empire_page import EmpirePage
from scenes.civ.panels.dangers import Dangers
from scenes.civ.panels.map_modes import KeyRow, Mode, coloured, key_rows, paint_key
from scenes.civ.panels.map_view import MapView
from scenes.civ.panels.marks import Marks
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.geometry import rows
from scenes.kit.icons import icon
from scenes.kit.keys import with_key
from scenes.kit.theme import GOLD
from scenes.kit.widgets import Action, bar_button
from scenes.table.board import BoardHost
from scenes.table.targets import DANGER


class MapTools:
    def __init__(self, host: BoardHost, map_view: MapView) -> None:
        self._host, self._map_view = host, map_view
        self.mode: Mode | None = None
        self.dangers = Dangers(host.view, 0)
        self.wonder_sites: dict[int, int] = {}
        self._digest: Digest | None = None
        self._built: object = None
        self._key: Sequence[KeyRow] = ()

    def sync(self, seat: int, digest: Digest | None) -> None:
        """For that seat. `digest` is given while a person's turn is in play."""
        view = self._host.view
        self.dangers, self._digest = Dangers(view, seat), digest
        if (built := [empire.wonders for empire in view.world.all(Empire).values()]) != self._built:
            self._built, self.wonder_sites = built, wonder_sites(self._host.game_log.events, view.world)

    def wonders_in(self, region: int) -> list[int]:
        return [number for number, site in self.wonder_sites.items() if site == region]

    def added_to(self, marks: Marks) -> Marks:
        marks = marks._replace(wonders=tuple(self.wonder_sites.items()))
        if self._digest:
            marks = marks._replace(trails=tuple(self._digest.trails), alerts=tuple(self.dangers.signs.items()))
        if self.mode is None:
            return marks
        self._key = key_rows(self.mode, self._host.view, self.dangers)
        return coloured(marks, self.mode, self._host.view, self.dangers)

    def paint(self, ui: Canvas) -> None:
        box = self._map_view.tools
        if self.mode:
            paint_key(ui, self._map_view, self.mode, self._key)
        ui.cover(box)
        for action, place in zip(actions := self._actions(), rows(box, len(actions), 4), strict=True):
            bar_button(ui, place, action)
            ui.controls[action.name].group = "tools"

    def _actions(self) -> list[Action]:
        resources = Action("view:resources", "", partial(self._switch, "resources"), icon=marker("gems"))
        danger = Action("view:danger", "", partial(self._switch, "danger"), icon=DANGER)
        resources.selected, danger.selected = self.mode == "resources", self.mode == "danger"
        lists = Action("empire", "", self._open_lists, icon=icon("list", GOLD))
        history = Action("history", "", self.open_chronicle, icon=icon("book", GOLD))
        return [
            _named(resources, msg("Resource view"), "Q", msg("Colours the map by resource, without the pieces.")),
            _named(danger, msg("Danger view"), "K", msg("Colours your land by what rivals' pieces can reach.")),
            _named(lists, msg("Your empire"), "E", msg("Lists your settlements and your armies.")),
            _named(history, msg("Chronicle"), "C", msg("The history of this world so far.")),
        ]

    def _switch(self, mode: Mode) -> None:
        self.mode = None if self.mode == mode else mode
        self._host.stack.sound("page")

    def _open_lists(self) -> None:
        self._host.stack.push(EmpirePage(self._host, self.dangers, self.wonder_sites))

    def open_chronicle(self) -> None:
        self._host.stack.push(ChroniclePage(self._host, can_point=not self._host.stack.top.is_overlay))


def _named(action: Action, label: Text, key: str, explanation: Text) -> Action:
    action.spoken, action.other_keys, action.tip = label, (key,), Tip(with_key(label, key), [explanation])
    return action
