"""The Urbes board: pick a building below, then a field on the sheet."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from game.core.events import Event
from game.core.moves import END, Move
from game.core.text import Text, msg
from game.urbes.components import Marks, Sheet
from game.urbes.facts.buildings import KINDS
from game.urbes.moves import Build, Rough
from game.urbes.wording import spot
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, cut_top
from scenes.kit.widgets import Action
from scenes.table.board import Board, BoardHost, Prompt
from scenes.table.seat_cards import SeatCard
from scenes.urbes.animations import flourish
from scenes.urbes.art.architecture import VARIANTS, building
from scenes.urbes.input.builder import TOOLS, Builder
from scenes.urbes.input.buttons import buttons
from scenes.urbes.input.prompts import prompt
from scenes.urbes.panels import cards, sheet
from scenes.urbes.panels.sites import paint_ghost
from scenes.urbes.panels.whiteboard import paint_header


class UrbesBoard(Board):
    phases: ClassVar[Mapping[str, Text]] = {
        "produce": msg("Produce"),
        "build": msg("Build"),
        "feed": msg("Feed"),
        "roll": msg("Roll"),
    }

    def __init__(self, host: BoardHost) -> None:
        super().__init__(host)
        self.builder = Builder(host)
        self._cards: list[SeatCard] = []
        self._cards_for: object = None

    @property
    def shown(self) -> int:
        return self.builder.shown

    def sync(self) -> None:
        self.builder.sync()

    def react(self, events: Sequence[Event]) -> None:
        flourish(self.host, events)

    def pace(self, move: Move) -> float:
        return 0.25 if isinstance(move, Rough) else 0.4 if move == END else 1.0 if isinstance(move, Build) else 0.8

    def show(self, places: Sequence[str]) -> None:
        for owner, _, part in (place.partition(":") for place in places):
            if owner == "tool" and (part in self.builder.usable or not self.view.can_move):
                self.builder.tool = part
            elif owner == "card" or owner.isdecimal():
                self.builder.visit(int(part if owner == "card" else owner))

    def cancel(self) -> bool:
        return self.builder.go_home()

    def first_focus(self) -> str | None:
        return spot(self.shown, "d2")

    def topic(self) -> str:
        step = self.view.step
        if step in ("build", "consume"):
            return "greater" if step == "consume" or self.builder.tool in TOOLS[-2:] else "build"
        return {"roll": "roll", "over": "end"}.get(step, "founding")

    def phase(self) -> str | None:
        return {"build": "build", "consume": "build", "roll": "roll"}.get(self.view.step)

    def prompt(self) -> Prompt:
        return prompt(self.builder)

    def actions(self) -> Sequence[Action]:
        return buttons(self.builder, str(self.refusal_of(END)))

    def cards(self) -> Sequence[SeatCard]:
        if self._cards_for != (self.view, self.shown):  # each card runs a year ahead on a fork
            self._cards_for = self.view, self.shown
            self._cards = cards.town_cards(self.view, self.shown, self.builder.visit)
        return self._cards

    def tray_caption(self) -> tuple[str, str]:
        return cards.tray_caption(self.view, self.host.game_log.events)

    def paint(self, ui: Canvas, area: Box) -> None:
        view, world, builder, town = self.view, self.view.world, self.builder, self.shown
        header, paper = cut_top(area, 73 if area.h > 600 else 66, 11)
        if self.host.stack.motion:
            ui.preload(("urbes", paper.size), partial(_rehearse, paper))
        grid, rubble = sheet.Grid(paper), world.the(Marks).rubble if town == builder.mover else 0
        drawn = world.get(town, Sheet), rubble, builder.look
        sheet.paint_sheet(ui, grid, *drawn)
        builder.mark_sites(ui, grid)
        builder.offer(ui, grid, str(self.waiting()))
        paint_header(ui, header, world, town, view.players[town].name)


def _rehearse(paper: Box, ui: Canvas) -> None:
    """A drawing's first use is slow, and would make an animation stutter."""
    grid = sheet.Grid(paper)
    sheet.preload(ui, grid)
    for kind in KINDS:
        for variant in range(VARIANTS):
            paint_ghost(ui, grid.cells["d2"], building(kind, variant, grounded=False))
