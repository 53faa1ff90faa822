"""The board of Total Universal Conquest: click a planet, or drag from one to another."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from game.core.events import Event
from game.core.moves import END, Die, Move
from game.core.text import Text, cmsg, msg
from game.tuc.components import Characters, Turn
from game.tuc.facts.chart import IDS
from game.tuc.moves import AGAIN, Place, Research
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, cut_bottom
from scenes.kit.widgets import Action
from scenes.table.board import Board, BoardHost, Prompt
from scenes.table.idle_dice import paint_idle_dice
from scenes.table.seat_cards import SeatCard, paint_cards
from scenes.tuc.animations import animate_events
from scenes.tuc.input.buttons import buttons
from scenes.tuc.input.chart_input import ChartInput
from scenes.tuc.input.order_input import ATTACK, MOVE, RESEARCH, OrderInput
from scenes.tuc.input.prompts import prompt
from scenes.tuc.panels import cards, page_buttons
from scenes.tuc.panels.star_chart import StarChart
from scenes.tuc.panels.threat_marks import ThreatMarks
from scenes.tuc.tooltips import about_realm

_PHASES = {"packet": "packet", "place": "reinforce", "move": "move"}
_TOPICS = {"home": "homes", "tech": "homes", "packet": "packet", "place": "turn", "research": "research"}
_TOPICS |= {
    "battle": "battles",
    "relocate": "characters",
    "move": "travel",
    "over": "end",
    "site": "house",
    "relics": "house",
}


class TucBoard(Board):
    phases: ClassVar[Mapping[str, Text]] = {
        "packet": msg("Packet"),
        "reinforce": msg("Reinforce"),
        "act": cmsg("step of a turn", "Act"),
        "move": cmsg("step of a turn", "Move"),
    }

    def __init__(self, host: BoardHost) -> None:
        super().__init__(host)
        self.orders = OrderInput(host)
        self._chart_input = ChartInput(self.orders)
        self._cards: list[SeatCard] = []

    def sync(self) -> None:
        self.orders.sync()
        self._chart_input.threat_marks = ThreatMarks(self.view, self.host.digest)
        self._cards = cards.seat_cards(self.view, self.orders.mover)

    def react(self, events: Sequence[Event]) -> None:
        animate_events(self.host, events)

    def standing_order(self) -> Move | None:
        return AGAIN if self.orders.is_fighting else None

    def is_one_of_many(self, move: Move) -> bool:
        return isinstance(move, Place)

    def pace(self, move: Move) -> float:
        if isinstance(move, Die):
            return 0.5 if self.view.step in ("battle", "action") and self.view.world.the(Turn).attack else 1
        return 0.1 if move == AGAIN else 0.3 if isinstance(move, Place | Research) or move == END else 0.9

    def show(self, places: Sequence[str]) -> None:
        for tool in (ATTACK, RESEARCH, MOVE):
            if f"tool:{tool}" in places and self.orders.offers(tool):
                self.orders.choose_tool(tool)

    def cancel(self) -> bool:
        return self.orders.cancel()

    def first_focus(self) -> str | None:
        base = self.view.world.the(Characters).places[self.orders.mover]
        return IDS[self.orders.draft.target if self.orders.draft else base or 0]

    def topic(self) -> str:
        if self.orders.tool == RESEARCH and self.orders.envoys:
            return "house"
        return (
            _TOPICS.get(self.view.step) or {ATTACK: "attacks", RESEARCH: "research", MOVE: "travel"}[self.orders.tool]
        )

    def phase(self) -> str | None:
        return (
            None if self.view.step in ("site", "relics", "home", "tech", "over") else _PHASES.get(self.view.step, "act")
        )

    def prompt(self) -> Prompt:
        return prompt(self.view, self.orders)

    def cards(self) -> Sequence[SeatCard]:
        return self._cards

    def own_pieces(self, seat: int) -> Sequence[Text]:
        return about_realm(self.view.world, seat)

    def tray_caption(self) -> tuple[Text, Text]:
        return cards.tray_caption(self.host.game_log.events)

    def paint_tray(self, ui: Canvas, area: Box) -> None:
        paint_idle_dice(ui, area, 20, 20)

    def side_height(self) -> float:
        return min(len(self.view.players) * 94, 310) + page_buttons.HEIGHT + 10

    def paint_side(self, ui: Canvas, area: Box) -> float:
        room = cut_bottom(area, page_buttons.HEIGHT, 10)[1]
        box = Box(area.x, paint_cards(ui, room, self.cards(), self.view) + 10, area.w, page_buttons.HEIGHT)
        page_buttons.paint_page_buttons(ui, box, self.host.stack, self.view)
        return box.bottom

    def paint(self, ui: Canvas, area: Box) -> None:
        chart, world = StarChart(area), self.view.world
        chart.paint_ground(ui, world)
        self._chart_input.paint(ui, chart, self.waiting())

    def actions(self) -> Sequence[Action]:
        return buttons(self.orders, self.refusal_of(END))
