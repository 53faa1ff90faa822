"""What the person at the screen is doing: the tool in hand, the sheet in view, and what a click on a cell plays."""

from functools import partial

from game.core.geometry import Point
from game.core.moves import END, Move
from game.core.text import Text, joined, msg
from game.urbes.components import TownMap, Turn
from game.urbes.facts.buildings import KINDS, Chart
from game.urbes.facts.grid import BIT, CELLS
from game.urbes.facts.nouns import people
from game.urbes.moves import Build, Consume, Raze
from game.urbes.queries.preview import avoidable_loss, preview
from game.urbes.queries.turn import movers_feeding
from game.urbes.wording import place_name
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.dialog import confirm
from scenes.kit.geometry import inset
from scenes.kit.keys import key_label
from scenes.kit.pad.wording import BUILDING
from scenes.kit.theme import REFUSAL, TEAL
from scenes.table.board import BoardHost
from scenes.table.targets import mark_corners
from scenes.urbes import tooltips
from scenes.urbes.panels.move_preview import paint_preview
from scenes.urbes.panels.sheet import Grid

ERASE = "erase"
TOOLS = ("house", "school", "church", "office", "factory", "university", "basilica")
_NEEDS_OWN_FIELD = {
    "university": msg("The university needs a free field of its own. The schools go once it stands."),
    "basilica": msg("The basilica needs a free field of its own. The churches go once it stands."),
}
_NOTHING_LEFT = msg("With one house and nothing that you can pay for, the year ends by itself.")


class BuildInput:
    def __init__(self, host: BoardHost) -> None:
        self.host = host
        self.tool: str | None = None
        self.shown = 0
        """The town whose sheet lies on the table."""
        self.is_visiting = False
        self.usable: set[str] = set()
        """The tools for which there is a legal move."""
        self._turn: Turn | None = None
        self._legal: frozenset[Move] = frozenset()

    @property
    def mover(self) -> int:
        return self.host.view.world.the(Turn).town

    @property
    def chart(self) -> Chart:
        return self.host.view.world.get(self.mover, TownMap).chart

    @property
    def scenery_seed(self) -> int:
        """It seeds the crops, the roofs and the road of the sheet in view."""
        return self.host.view.wording_context.scenery_seed + self.shown

    @property
    def _home(self) -> int:
        """Whose sheet lies out when nobody is visiting: the mover's, and in the end the winner's."""
        return (self.host.view.world.winners or (self.mover,))[0]

    def sync(self) -> None:
        view, turn = self.host.view, self.host.view.world.the(Turn)
        self._legal = frozenset(view.legal)
        self.usable = {move.kind if isinstance(move, Build) else ERASE for move in self._legal if move != END}
        if turn != self._turn:
            self._turn, self.tool = turn, None if self.tool == ERASE else self.tool
        if view.can_move or not self.is_visiting:
            self.visit(self._home)
        if view.can_move and view.step != "consume" and self.tool not in self.usable:
            self.tool = next((kind for kind in TOOLS if kind in self.usable), None)

    def pick(self, tool: str) -> None:
        self.tool = tool
        self.host.stack.sound("tap")

    def _step_tool(self, turn: float, _: Point) -> None:
        """Among the buildings that can be paid for. The eraser is left out, so that a slip cannot pick it."""
        if kinds := [kind for kind in TOOLS if kind in self.usable]:
            index = kinds.index(self.tool) + (1 if turn > 0 else -1) if self.tool in kinds else 0
            self.pick(kinds[index % len(kinds)])

    def visit(self, town: int) -> None:
        self.shown, self.is_visiting = town, town != self._home

    def go_home(self) -> bool:
        """Returns whether another sheet was in view."""
        was_visiting = self.is_visiting
        self.visit(self._home)
        return was_visiting

    def mark_sites(self, ui: Canvas, grid: Grid) -> None:
        for cell in CELLS:
            if (move := self._move_on(cell)) in self._legal:
                mark_corners(ui, inset(grid.cells[cell], 3), TEAL if isinstance(move, Build) else REFUSAL, 16)

    def offer(self, ui: Canvas, grid: Grid, waiting: Text) -> None:
        """Adds the cells, and previews the move on the one that is pointed at."""
        view, refuse = self.host.view, partial(self._refuse, waiting)
        for cell, box in grid.cells.items():
            move, tip = self._move_on(cell), partial(tooltips.about_cell, view.world, self.shown, cell)
            press = partial(self._play, move) if move else refuse
            control = Control(
                place_name(self.shown, cell), box, press, tip=tip, group="sheet", label=cell, role="place"
            )
            control.is_target = move in self._legal
            if move and view.step != "consume":
                control.wheel, control.wheel_label = self._step_tool, BUILDING
            control.value = partial(tooltips.cell_title, view.world, self.shown, cell)
            if ui.add(control) and move and move in self._legal:
                effect = preview(view.match, move)
                control.tip_beside = paint_preview(ui, grid, move, cell, effect, self.scenery_seed)
                control.tip = tooltips.about_move(view.wording_context, move, effect)

    def _move_on(self, cell: str) -> Move | None:
        """What a click on that cell asks for. The rules may still refuse it."""
        if not self.host.view.can_move or self.is_visiting:
            return None
        if self.host.view.step == "consume":
            return Consume(cell)
        return Raze(cell) if self.tool == ERASE else Build(self.tool, cell) if self.tool else None

    def _play(self, move: Move) -> None:
        """It is natural to aim a greater building at one of the four that it replaces."""
        if isinstance(move, Build):
            lesser = self.chart.prices[KINDS.index(move.kind)].uses_up
            if lesser is not None and self.host.view.world.get(self.mover, TownMap).kind_at(BIT[move.cell]) == lesser:
                self.host.stack.refuse(_NEEDS_OWN_FIELD[move.kind])
                return
        play = partial(self.host.play, move)
        if move in self._legal and (effect := preview(self.host.view.match, move)).ends_year:
            text = joined([_NOTHING_LEFT, tooltips.losses(effect.feeding)])
            confirm(self.host.stack, msg("Erase it and end the year?"), text, msg("Erase it"), play)
        else:
            play()

    def _refuse(self, waiting: Text) -> None:
        if self.is_visiting:
            name = self.host.view.players[self.shown].name
            self.host.stack.refuse(
                msg("This is the sheet of {town}. {key} goes back.", town=name, key=key_label("Esc"))
            )
        else:
            self.host.stack.refuse(waiting or msg("Nothing more can be paid for. Press Done to end the year."))

    def end_year(self) -> None:
        world, end = self.host.view.world, partial(self.host.play, END)
        if not (losses := tooltips.losses(movers_feeding(world))):
            end()
            return
        if saved := avoidable_loss(world, self.host.game_log.events):
            advice = msg("Undoing this year's work would save {people}.", people=people(saved))
        else:
            advice = msg("Nothing built now can feed them, but more farms and schools bring food from next year on.")
        confirm(self.host.stack, msg("End the year with a loss?"), joined([losses, advice]), msg("End the year"), end)
