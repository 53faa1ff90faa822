"""The Civilization board: one map, and a stage for each kind of decision."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from game.civ.components import Battle, Limits, Turn
from game.civ.events import BattleEnded, Earned, Founded
from game.civ.facts.units import ERAS
from game.civ.moves import Buy, Draw, Embark, Go, Land, Launch, Pick, Research, Upgrade
from game.civ.queries.outlook import is_one_tech_from_the_end
from game.civ.systems.exploration import Enlisting, Revealing
from game.civ.systems.forces import settlements_of
from game.civ.systems.victory import is_last_round
from game.core.events import Event
from game.core.moves import END, Move
from game.core.rules import Notes
from game.core.text import Text, msg
from game.core.world import GAME, World
from scenes.civ.animations import Flourish
from scenes.civ.input.desk import Desk
from scenes.civ.input.fighting import Battling, Duelling, Meeting, Striking
from scenes.civ.input.marching import Marching
from scenes.civ.input.orders import Orders
from scenes.civ.input.questions import Finding, PickingSite, Recruiting
from scenes.civ.input.shelling import Shelling
from scenes.civ.input.shopping import Shopping
from scenes.civ.input.stage import Stage
from scenes.civ.panels.caption import dice_caption
from scenes.civ.panels.empires import seat_cards
from scenes.civ.panels.ledger import MONEY_PLACES, MoneyCard
from scenes.civ.panels.mapview import MapView
from scenes.civ.panels.marks import Marks
from scenes.civ.panels.viewpoints import Viewpoints
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, around
from scenes.kit.theme import INK, REFUSAL, TAG
from scenes.kit.widgets import Action, pill
from scenes.table.board import Board, BoardHost, Prompt
from scenes.table.seat_cards import SeatCard

STAGES: dict[str, type[Stage]] = {
    "site": PickingSite,
    "bombard": Shelling,
    "move": Marching,
    "return": Marching,
    "intercept": Meeting,
    "strike": Striking,
    "pick": Duelling,
    "reveal": Finding,
    "enlist": Recruiting,
    "purchase": Shopping,
}
ON_THE_MAP = (Shelling, Marching, Shopping)
"""The stages in which a person chooses where to look."""
TOPICS = {
    "setup": ("first", "site"),
    "move": ("move",),
    "guns": ("bombard", "salvo", "return"),
    "sea": ("intercept",),
    "battle": ("strike roll", "strike", "pick", "duel"),
    "explore": ("draw", "reveal", "parley", "enlist"),
    "money": ("money",),
    "purchase": ("purchase",),
    "end": ("over",),
}
"""The phases that each section of the rules pages is about."""
COUNTDOWN = 3
"""For this many rounds the map says that the end is near."""
LAST_ROUND = "Last round: the most points win"


def _countdown(world: World) -> str:
    now, limits = world.the(Turn).round, world.the(Limits)
    if not now:
        return ""
    if is_last_round(world):
        return LAST_ROUND
    if is_one_tech_from_the_end(world):
        return f"One more {ERAS[limits.last_era]} tech can end the game"
    left = limits.rounds - now + 1
    return f"{left} rounds left" if left <= COUNTDOWN else ""


class CivBoard(Board):
    phases: ClassVar[Mapping[str, Text]] = {
        "move": msg("Move"),
        "money": msg("Money"),
        "purchase": msg("Purchase"),
        "end": msg("End"),
    }

    def __init__(self, host: BoardHost) -> None:
        super().__init__(host)
        self.map_view = MapView(host)
        self.desk = Desk(host, self.map_view, Orders(host.view), MoneyCard(host, self.map_view, self._open_money))
        self.stage = Stage(self.desk)
        self._viewpoints = Viewpoints(host.stack, self.map_view)
        self._cards: list[SeatCard] = []
        self._caption, self._countdown = ("", ""), ""
        self._marks: tuple[object, Marks] = None, Marks()
        self._show_incomes(host.game_log.events[-1:])

    def sync(self) -> None:
        view, desk, before = self.view, self.desk, self.stage
        for reason in desk.orders.follow(view):
            self.host.stack.say(reason)
        phase, is_battle = view.match.decision.phase if view.match.decision else "", view.world.find(GAME, Battle)
        self.stage = stage = (STAGES[phase] if view.can_move else Battling if is_battle and phase else Stage)(desk)
        if (stage.phase, stage.seat) != (before.phase, before.seat):
            desk.selection, desk.last_purchase, desk.visited = None, None, (-1, "")
        elif isinstance(stage, Marching) and view.match.ply != before.view.match.ply:
            desk.selection = None
        if view.match.ply < before.view.match.ply or not is_battle:
            desk.tactics.clear()
        self._aim_camera(before)
        self._cards = seat_cards(view, stage.seat, self._open_money)
        self._countdown = _countdown(view.world) if view.to_move is not None else ""
        self._caption = dice_caption(view.world, stage.phase, self.host.game_log.events)

    def _aim_camera(self, before: Stage) -> None:
        stage = self.stage
        if isinstance(before, ON_THE_MAP):
            self._viewpoints.leave(before.seat)
        if isinstance(stage, ON_THE_MAP):
            self._viewpoints.give_back(stage.seat, settlements_of(stage.world, stage.seat)[0][0])
        elif isinstance(stage.decision, Revealing | Enlisting) and stage.view.can_move:
            self._viewpoints.follow(stage.decision.region)
        elif isinstance(stage, Meeting):
            self._viewpoints.follow(stage.battle.space)

    def react(self, events: Sequence[Event]) -> None:
        if any(isinstance(event, BattleEnded) for event in events):
            self.desk.tactics.clear()
        if any(isinstance(event, Founded) for event in events):
            self.desk.selection = None  # a new Village has nothing to sell
        self._show_incomes(events)
        Flourish(self.host, self.map_view, self._viewpoints).play(events)
        self.desk.orders.save(self.host)

    def _show_incomes(self, events: Sequence[Event]) -> None:
        if any(isinstance(event, Earned) for event in events):
            self.desk.money.unfold()

    def paint(self, ui: Canvas, area: Box) -> None:
        stage, map_view, desk = self.stage, self.map_view, self.desk
        desk.input_state = ui.input_state
        self._viewpoints.update()
        if self._marks[0] != (state := (stage, desk.selection)):
            self._marks = state, stage.marks()
        map_view.paint(ui, area, marks := self._marks[1])
        map_view.add_spaces(ui, self._press, self._tip)
        if (space := map_view.space_of(ui.input_state.target)) is not None:
            map_view.outline(ui, space, "#fff06a" if desk.selection else "#fffdf4")
        self._add_keys(marks, ui)
        self._paint_countdown(ui, area)
        if self.view.world.the(Turn).step == "purchase":
            wanted = [space for space, _ in (*marks.targets, *marks.signs)]
            desk.money.paint(ui, wanted)
        stage.paint(ui)
        map_view.paint_buttons(ui)

    def _add_keys(self, marks: Marks, ui: Canvas) -> None:
        for action in self.stage.references:  # their keys work also where the bar has no room for them
            ui.add(Control(f"key:{action.name}", Box(), action.press, (action.key,), focusable=False))
        everywhere, lit = range(len(self.map_view.land.anchors)), [space for space, _ in marks.targets]
        for key, spaces in ((".", lit or everywhere), (",", everywhere)):  # arrows alone can miss a crooked space
            ui.add(Control(f"key:{key}", Box(), partial(self._focus_next, spaces), (key,), focusable=False))

    def _paint_countdown(self, ui: Canvas, area: Box) -> None:
        if words := self._countdown:
            ui.cover(around((area.centerx, area.y + 9), ui.measure(words, TAG) + 18, 24))
            pill(ui, [words], (area.centerx, area.y + 9), REFUSAL if words == LAST_ROUND else INK)

    def _open_money(self, seat: int) -> None:
        self.stage.open_almanac("money", seat)

    def _press(self, space: int) -> None:
        self.stage.press(space)

    def _tip(self, space: int) -> Tip | None:
        return self.stage.tip(space)

    def _focus_next(self, spaces: Sequence[int]) -> None:
        here = self.map_view.space_of(self.desk.input_state.focused)
        self.stage.turn_to(spaces[(spaces.index(here) + 1) % len(spaces) if here in spaces else 0])
        self.desk.input_state.by_keyboard = True

    def phase(self) -> str | None:
        step = self.view.world.the(Turn).step
        return step if step in self.phases else None

    def prompt(self) -> Prompt:
        return self.stage.prompt()

    def actions(self) -> Sequence[Action]:
        return self.stage.actions()

    def cards(self) -> Sequence[SeatCard]:
        return self._cards

    def topic(self) -> str:
        return next(topic for topic, phases in TOPICS.items() if self.stage.phase in phases)

    def standing_order(self) -> Move | None:
        return self.stage.standing_order()

    def play_hint(self, move: Move, notes: Notes) -> None:
        if isinstance(self.stage, Shopping) and isinstance(move, Research):
            self.stage.buy(move)
        else:
            super().play_hint(move, notes)

    def is_one_of_many(self, move: Move) -> bool:
        return isinstance(move, Buy | Launch)

    def pace(self, move: Move) -> float:
        if isinstance(move, Go | Embark | Land | Buy | Launch | Upgrade):
            return 0.35
        return 0.2 if move == END or isinstance(move, Draw) else 0.4 if isinstance(move, Pick) else 0.7

    def show(self, places: Sequence[str]) -> None:
        spaces = [int(place.split(":")[1]) for place in places if place.startswith(("space:", "stack:"))]
        self.map_view.show(spaces)
        if isinstance(self.stage, Shopping) and self.desk.selection and self.desk.selection.space not in spaces:
            self.desk.selection = None  # its shop might cover them
        if any(place.startswith(MONEY_PLACES) for place in places):
            self.desk.money.unfold(math.inf)

    def first_focus(self) -> str | None:
        return self.stage.first_focus()

    def cancel(self) -> bool:
        had_selection, self.desk.selection = self.desk.selection is not None, None
        return had_selection

    def tray_caption(self) -> tuple[str, str]:
        return self._caption
