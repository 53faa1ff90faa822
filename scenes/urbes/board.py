"""The Urbes board: pick a building below, then a field on the sheet."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from game.core.events import Event
from game.core.moves import END, Move
from game.core.text import Text, cmsg
from game.urbes.components import GameSettings, Marks, TownMap
from game.urbes.facts.buildings import KINDS
from game.urbes.moves import Build, Rough
from game.urbes.wording import place_name
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, cut_left, cut_top
from scenes.kit.widgets import Action
from scenes.table.board import Board, BoardHost, Prompt
from scenes.table.seat_cards import SeatCard
from scenes.table.trails import paint_trails
from scenes.urbes import tooltips
from scenes.urbes.animations import animate_events
from scenes.urbes.art.buildings import VARIANTS, building
from scenes.urbes.input.build_input import TOOLS, BuildInput
from scenes.urbes.input.buttons import buttons
from scenes.urbes.input.prompts import prompt
from scenes.urbes.panels import cards, house_cards, sheet
from scenes.urbes.panels.move_preview import paint_ghost
from scenes.urbes.panels.whiteboard import paint_header


class UrbesBoard(Board):
    phases: ClassVar[Mapping[str, Text]] = {
        "produce": cmsg("step of a year", "Produce"),
        "build": cmsg("step of a year", "Build"),
        "feed": cmsg("step of a year", "Feed"),
        "roll": cmsg("step of a year", "Roll"),
    }

    def __init__(self, host: BoardHost) -> None:
        super().__init__(host)
        self.build_input = BuildInput(host)

    @property
    def shown(self) -> int:
        return self.build_input.shown

    def sync(self) -> None:
        self.build_input.sync()

    def react(self, events: Sequence[Event]) -> None:
        animate_events(self.host, events)

    def pace(self, move: Move) -> float:
        return 0.25 if isinstance(move, Rough) else 0.4 if move == END else 1.0 if isinstance(move, Build) else 0.8

    def show(self, places: Sequence[str]) -> None:
        for owner, _, part in (place.partition(":") for place in places):
            if owner == "tool" and (part in self.build_input.usable or not self.view.can_move):
                self.build_input.tool = part
            elif owner == "card" or owner.isdecimal():
                self.build_input.visit(int(part if owner == "card" else owner))

    def cancel(self) -> bool:
        return self.build_input.go_home()

    def first_focus(self) -> str | None:
        return place_name(self.shown, "d2")

    def topic(self) -> str:
        step = self.view.step
        if step in ("build", "consume"):
            return "greater" if step == "consume" or self.build_input.tool in TOOLS[-2:] else "build"
        return {"roll": "roll", "over": "end", "charter": "charters", "fair": "fair"}.get(step, "founding")

    def phase(self) -> str | None:
        return {"build": "build", "consume": "build", "roll": "roll"}.get(self.view.step)

    def prompt(self) -> Prompt:
        return prompt(self.build_input)

    def actions(self) -> Sequence[Action]:
        return buttons(self.build_input, self.refusal_of(END))

    def cards(self) -> Sequence[SeatCard]:
        return cards.town_cards(self.view, self.shown, self.build_input.visit)

    def own_pieces(self, seat: int) -> Sequence[Text]:
        return tooltips.about_town(self.view.world, seat)

    def tray_caption(self) -> tuple[Text, Text]:
        return cards.tray_caption(self.view, self.host.game_log.events)

    def paint(self, ui: Canvas, area: Box) -> None:
        view, world, build_input, town = self.view, self.view.world, self.build_input, self.shown
        header, paper = cut_top(area, 73 if area.h > 600 else 66, 11)
        if house_cards.has_house_cards(world.the(GameSettings)):
            column, paper = cut_left(paper, house_cards.WIDTH, 11)
            house_cards.paint_house_cards(ui, column, view.wording_context, town)
        if self.host.stack.motion:
            ui.preload(("urbes", paper.size), partial(_preload, paper))
        grid, rubble = sheet.Grid(paper), world.the(Marks).rubble if town == build_input.mover else 0
        with ui.unspoken():
            sheet.paint_sheet(ui, grid, world.get(town, TownMap), rubble, build_input.scenery_seed)
        build_input.mark_sites(ui, grid)
        build_input.offer(ui, grid, self.waiting())
        if digest := self.turn_digest:
            paint_trails(ui, digest.trails, 0)
        paint_header(ui, header, world, town, view.players[town].name)


def _preload(paper: Box, ui: Canvas) -> None:
    """A drawing's first use is slow, and would make an animation stutter."""
    grid = sheet.Grid(paper)
    sheet.preload(ui, grid)
    for kind in KINDS:
        for variant in range(VARIANTS):
            paint_ghost(ui, grid.cells["d2"], building(kind, variant, grounded=False))
