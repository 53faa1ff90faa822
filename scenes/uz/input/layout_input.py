"""Laying the land: pick up a location card, turn it, and put it down on two free cells."""

from collections.abc import Sequence
from functools import partial

from game.core.geometry import Point
from game.core.text import Text, joined, listed, msg
from game.uz.facts.land import CARDS, CELLS, Land
from game.uz.facts.names import TILE_NAMES, the_tiles
from game.uz.moves import Place
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import Box, around, rows
from scenes.kit.icons import icon
from scenes.kit.pad.device import ButtonName, by_device
from scenes.kit.theme import FADED
from scenes.kit.widgets import Action
from scenes.table.board import BoardHost, Prompt
from scenes.table.targets import mark_corners
from scenes.uz import tooltips
from scenes.uz.art.tokens import badge
from scenes.uz.input.phase_input import PhaseInput
from scenes.uz.panels import marks, tiles
from scenes.uz.panels.farm_geometry import FarmGeometry

_HEADINGS = ((1, 0), (0, 1), (-1, 0), (0, -1))
"""From a card's first tile to its second, turning clockwise."""


def _heading(move: Place) -> int:
    return _HEADINGS.index((ord(move.other_cell[0]) - ord(move.cell[0]), int(move.other_cell[1]) - int(move.cell[1])))


def _card_label(card: tuple[str, str]) -> Text:
    return listed(TILE_NAMES[tile].label for tile in card)


class LayoutInput(PhaseInput):
    def __init__(self, host: BoardHost) -> None:
        super().__init__(host)
        self._picked = ""
        self._heading = 1
        self._has_turned = False
        """Whether the card shows on the farm even while no cell is pointed at, so that a turn can be seen."""

    @property
    def card(self) -> tuple[str, str]:
        unused = self.world.the(Land).unused
        return next((card for card in unused if card[0] == self._picked), (unused or CARDS)[0])

    def pick(self, tile: str) -> None:
        self._picked = tile

    def _turn(self) -> None:
        """To the next heading in which the card fits anywhere."""
        fitting = {_heading(move) for move in self.view.legal if isinstance(move, Place)}
        now = self._nearest(fitting)
        self._heading = min(fitting, key=lambda heading: (heading - now - 1) % 4)
        self._has_turned = True
        self.host.stack.sound("page")

    def _nearest(self, headings: set[int]) -> int:
        return min(headings, key=lambda heading: (heading - self._heading) % 4, default=self._heading)

    def _move_on(self, cell: str) -> Place | None:
        """The card keeps its heading if it can cover that cell so, and otherwise turns until it fits."""
        moves = [
            m for m in self.view.legal if isinstance(m, Place) and m.tile == self.card[0] and cell in m.tiles_by_cell
        ]
        heading = self._nearest({_heading(move) for move in moves})
        return min((m for m in moves if _heading(m) == heading), key=lambda m: m.cell != cell, default=None)

    def _lay(self, target: str | None, _: Point | None = None) -> None:
        if move := self._move_on((target or "").removeprefix("cell:")):
            self.host.play(move)

    def prompt(self) -> Prompt:
        seat = self.view.to_move
        if seat is None or seat < 0:
            return Prompt(
                msg("God is dealt three cards."), msg("The other three are turned over, and become the recipes.")
            )
        name = self.view.players[seat].name
        if not self.view.can_move:
            return Prompt(
                msg("{player} is laying a location card.", player=name), msg("The three cards make the farm."), seat
            )
        advice = (
            msg("Short walks and dry fields help you.") if seat else msg("Long walks and wet fields hurt the farmers.")
        )
        lead = msg("{player}, choose a free cell to lay {tiles}.", player=name, tiles=the_tiles(self.card))
        return Prompt(lead, advice, seat)

    def actions(self, waiting: Text) -> Sequence[Action]:
        unused, actions = self.world.the(Land).unused, []
        for key, card in enumerate(CARDS, 1):
            action = Action(f"pick:{card[0]}", _card_label(card), partial(self.pick, card[0]))
            action.key, action.selected = str(key), card == self.card and not waiting
            action.refusal = msg("This card is already laid.") if card not in unused else waiting
            if card not in unused:
                action.icon = badge("done")
            elif not waiting:
                action.detail = msg("In your hand") if action.selected else msg("Lay this one instead")
            actions.append(action)
        turn = Action(
            "turn",
            msg("Turn the card"),
            self._turn,
            "R",
            icon("redo"),
            "" if waiting else by_device(msg("Or right-click"), pad=joined([ButtonName("LT"), ButtonName("RT")], ", ")),
            waiting,
        )
        return [*actions, turn]

    def paint_stack(self, ui: Canvas, area: Box) -> None:
        """The cards that are still to be laid."""
        for card, box in zip(CARDS, rows(area, 3, 10), strict=True):
            ui.places[f"land:{card[0]}"] = box
            if card not in self.world.the(Land).unused:
                ui.dashed(box, FADED, 8)
                continue
            control = Control(
                f"land:{card[0]}",
                box,
                group="land",
                tip=tooltips.about_land(card),
                label=_card_label(card),
                role="piece",
            )
            control.value = msg("In your hand") if self.view.can_move and card == self.card else ""
            if self.view.can_move:
                control.press, control.grab = partial(self.pick, card[0]), partial(self._grab, card[0])
                control.drop, control.second = self._lay, self._turn
            ui.add(control)
            tiles.paint_miniature(ui, box, card)
            if self.view.can_move and card == self.card:
                marks.outline(ui, box, "#19b5bd")

    def _grab(self, tile: str, _: Point) -> None:
        self.pick(tile)

    def offer(self, ui: Canvas, geometry: FarmGeometry) -> None:
        fitting = (m for m in self.view.legal if isinstance(m, Place) and _heading(m) == self._heading)
        shown = next((m for m in fitting if m.tile == self.card[0] and self._has_turned), None)
        for cell in geometry.land.free:
            control, move = ui.controls[f"cell:{cell}"], self._move_on(cell)
            control.press, control.second = partial(self._lay, cell), self._turn
            control.wheel, control.wheel_label = lambda _turn, _at: self._turn(), msg("Turn the card")
            if move:
                control.is_target = True
                mark_corners(ui, geometry.cells[cell], "#19b5bd")
            if move and ui.input_state.target == control.name:
                shown = move
                control.tip = tooltips.about_laying(geometry.land.covered(move.tiles_by_cell), self.card)
                control.tip_beside = geometry.cells[move.cell].union(geometry.cells[move.other_cell])
        if shown:
            geometry = FarmGeometry(geometry.area, geometry.land.covered(shown.tiles_by_cell))
            both = geometry.cells[shown.cell].union(geometry.cells[shown.other_cell])
            ui.cover(both)
            tiles.paint_card(ui, geometry, self.world, self.card)
            marks.outline(ui, both)
        elif (ui.input_state.dragged or "").startswith("land:"):
            tiles.paint_miniature(ui, around(ui.input_state.pointer, 220, 130), self.card)
        marks.paint_flood_marks(ui, geometry)

    def first_focus(self) -> str:
        return f"cell:{(self.world.the(Land).free or CELLS)[0]}"

    def cancel(self) -> bool:
        had_turned, self._has_turned = self._has_turned, False
        return had_turned
