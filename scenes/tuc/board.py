"""The board of Total Universal Conquest: click a planet, or drag from one to another."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from game.core.events import Event
from game.core.moves import END, Die, Move
from game.core.text import Text, msg
from game.tuc.components import Characters, Turn
from game.tuc.facts.chart import IDS
from game.tuc.moves import AGAIN, Place, Research
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, cut_bottom
from scenes.kit.widgets import Action
from scenes.table.board import Board, BoardHost, Prompt
from scenes.table.idle_dice import paint_idle_dice
from scenes.table.seat_cards import SeatCard, paint_cards
from scenes.tuc.animations import flourish
from scenes.tuc.input.buttons import buttons
from scenes.tuc.input.helm import ATTACK, MOVE, RESEARCH, Helm
from scenes.tuc.input.navigator import Navigator
from scenes.tuc.input.prompts import prompt
from scenes.tuc.panels import cards, papers
from scenes.tuc.panels.starchart import StarChart

_PHASES = {"packet": "packet", "place": "reinforce", "move": "move"}
_TOPICS = {"home": "homes", "tech": "homes", "packet": "packet", "place": "turn", "research": "research"}
_TOPICS |= {"battle": "battles", "relocate": "characters", "move": "travel", "over": "end"}


class ConquestBoard(Board):
    phases: ClassVar[Mapping[str, Text]] = {
        "packet": msg("Packet"),
        "reinforce": msg("Reinforce"),
        "act": msg("Act"),
        "move": msg("Move"),
    }

    def __init__(self, host: BoardHost) -> None:
        super().__init__(host)
        self.helm = Helm(host)
        self._navigator = Navigator(self.helm)
        self._cards: list[SeatCard] = []

    def sync(self) -> None:
        self.helm.sync()
        self._cards = cards.seat_cards(self.view, self.helm.mover)

    def react(self, events: Sequence[Event]) -> None:
        flourish(self.host, events)

    def standing_order(self) -> Move | None:
        return AGAIN if self.helm.is_fighting else None

    def is_one_of_many(self, move: Move) -> bool:
        return isinstance(move, Place)

    def pace(self, move: Move) -> float:
        if isinstance(move, Die):
            return 0.5 if self.view.step in ("battle", "action") and self.view.world.the(Turn).attack else 1
        return 0.1 if move == AGAIN else 0.3 if isinstance(move, Place | Research) or move == END else 0.9

    def show(self, places: Sequence[str]) -> None:
        for tool in (ATTACK, RESEARCH, MOVE):
            if f"tool:{tool}" in places and self.helm.offers(tool):
                self.helm.choose_tool(tool)

    def cancel(self) -> bool:
        return self.helm.cancel()

    def first_focus(self) -> str | None:
        base = self.view.world.the(Characters).places[self.helm.mover]
        return IDS[self.helm.draft.target if self.helm.draft else base or 0]

    def topic(self) -> str:
        return _TOPICS.get(self.view.step) or {ATTACK: "attacks", RESEARCH: "research", MOVE: "travel"}[self.helm.tool]

    def phase(self) -> str | None:
        return None if self.view.step in ("home", "tech", "over") else _PHASES.get(self.view.step, "act")

    def prompt(self) -> Prompt:
        return prompt(self.view, self.helm)

    def cards(self) -> Sequence[SeatCard]:
        return self._cards

    def tray_caption(self) -> tuple[str, str]:
        return cards.tray_caption(self.host.game_log.events)

    def paint_tray(self, ui: Canvas, area: Box) -> None:
        paint_idle_dice(ui, area, 20, 20)

    def paint_side(self, ui: Canvas, area: Box) -> float:
        """The log keeps some of a tall column, because a battle takes several lines."""
        room = cut_bottom(area, papers.HEIGHT + min(110, max(0, area.h - 490)), 10)[1]
        box = Box(area.x, paint_cards(ui, room, self.cards(), self.view) + 10, area.w, papers.HEIGHT)
        papers.paint_papers(ui, box, self.host.stack, self.view)
        return box.bottom

    def paint(self, ui: Canvas, area: Box) -> None:
        chart, world = StarChart(area), self.view.world
        chart.paint_ground(ui, world)
        self._navigator.offer(ui, chart, str(self.waiting()))

    def actions(self) -> Sequence[Action]:
        return buttons(self.helm, str(self.refusal_of(END)))
