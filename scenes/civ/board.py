"""The Civilization board: one map, and an input handler for each kind of decision."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from game.civ.components import Battle, Turn
from game.civ.events import BattleEnded, Earned, Founded
from game.civ.facts.wonders import WONDERS
from game.civ.moves import Buy, Draw, Embark, Go, Land, Launch, Pick, Research, Upgrade
from game.civ.queries.position import home_region, region_of_find, spaces_held
from game.civ.wording.phrases import space_in, spot
from game.core.events import ONLOOKER, Event
from game.core.moves import END, Move
from game.core.rules import Notes
from game.core.text import Text, cmsg, joined, msg
from game.core.world import GAME
from scenes.civ.animations import EventAnimator
from scenes.civ.input.battle_input import BattleInput, DuelInput, InterceptInput, StrikeInput
from scenes.civ.input.bombard_input import BombardInput
from scenes.civ.input.decision_input import DecisionInput
from scenes.civ.input.exploration_input import EnlistInput, RevealInput, SiteInput
from scenes.civ.input.map_tools import MapTools
from scenes.civ.input.movement_input import MovementInput
from scenes.civ.input.purchase_input import PurchaseInput
from scenes.civ.input.standing_orders import StandingOrders
from scenes.civ.input.state import BoardState
from scenes.civ.panels.camera_follower import CameraFollower
from scenes.civ.panels.dice_caption import Caption, dice_caption
from scenes.civ.panels.map_view import MapView
from scenes.civ.panels.marks import Marks
from scenes.civ.panels.money_card import MONEY_PLACES, MoneyCard
from scenes.civ.panels.notices import Notices
from scenes.civ.panels.seat_cards import seat_cards
from scenes.civ.tooltips import about_wonders, contents_of
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box
from scenes.kit.icons import icon
from scenes.kit.widgets import Action
from scenes.table.board import Board, BoardHost, Prompt
from scenes.table.seat_cards import SeatCard

INPUTS: dict[str, type[DecisionInput]] = {
    "site": SiteInput,
    "bombard": BombardInput,
    "move": MovementInput,
    "return": MovementInput,
    "intercept": InterceptInput,
    "strike": StrikeInput,
    "pick": DuelInput,
    "reveal": RevealInput,
    "enlist": EnlistInput,
    "purchase": PurchaseInput,
}
ON_THE_MAP = (BombardInput, MovementInput, PurchaseInput)
"""The inputs in which a person chooses where to look."""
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


class CivBoard(Board):
    phases: ClassVar[Mapping[str, Text]] = {
        "move": cmsg("step", "Move"),
        "money": msg("Money"),
        "purchase": cmsg("step", "Purchase"),
        "end": cmsg("step", "End"),
    }

    def __init__(self, host: BoardHost) -> None:
        super().__init__(host)
        self.map_view = MapView(host)
        self.state = BoardState(
            host, self.map_view, StandingOrders(host.view), MoneyCard(host, self.map_view, self._open_money)
        )
        self.handler = DecisionInput(self.state)
        self._follower = CameraFollower(host.stack, self.map_view)
        self.tools = MapTools(host, self.map_view)
        self._cards: list[SeatCard] = []
        self._caption: Caption = "", ""
        self._notices = Notices(host.view, 0)
        self._marks: tuple[object, Marks] = None, Marks()
        self._show_incomes(host.game_log.events[-1:])

    def sync(self) -> None:
        view, state, before = self.view, self.state, self.handler
        for reason in state.orders.follow(view):
            self.host.stack.say(reason)
        phase, is_battle = view.match.decision.phase if view.match.decision else "", view.world.find(GAME, Battle)
        self.handler = handler = (
            INPUTS[phase] if view.can_move else BattleInput if is_battle and phase else DecisionInput
        )(state)
        if (handler.phase, handler.seat) != (before.phase, before.seat):
            state.selection, state.last_purchase, state.visited = None, None, (-1, "")
        elif isinstance(handler, MovementInput) and view.match.ply != before.view.match.ply:
            state.selection = None
        if view.match.ply < before.view.match.ply or not is_battle:
            state.battle_plans.clear()
        self._aim_camera(before)
        self.tools.sync(self.host.digest.seat if self.host.digest else handler.reader, self.turn_digest)
        self._cards = seat_cards(view, handler.seat, self._open_money)
        self._notices = Notices(view, handler.seat if view.viewer in (None, ONLOOKER) else view.viewer)
        self._caption = dice_caption(view.world, handler.phase, self.host.game_log.events)

    def _aim_camera(self, before: DecisionInput) -> None:
        handler = self.handler
        if isinstance(before, ON_THE_MAP):
            self._follower.leave(before.seat)
        if isinstance(handler, ON_THE_MAP):
            self._follower.give_back(handler.seat, home_region(handler.world, handler.seat))
        elif handler.view.can_move and (region := region_of_find(handler.world)) is not None:
            self._follower.follow(region)
        elif isinstance(handler, InterceptInput):
            self._follower.follow(handler.battle.space)

    def react(self, events: Sequence[Event]) -> None:
        if any(isinstance(event, BattleEnded) for event in events):
            self.state.battle_plans.clear()
        if any(isinstance(event, Founded) for event in events):
            self.state.selection = None  # a new Village has nothing to sell
        self._show_incomes(events)
        EventAnimator(self.host, self.map_view, self._follower).play(events)
        self.state.orders.save(self.host)

    def _show_incomes(self, events: Sequence[Event]) -> None:
        if any(isinstance(event, Earned) for event in events):
            self.state.money.unfold()

    def paint(self, ui: Canvas, area: Box) -> None:
        handler, map_view, state = self.handler, self.map_view, self.state
        state.input_state = ui.input_state
        self._follower.update()
        if self._marks[0] != (key := (handler, state.selection, self.tools.mode)):
            self._marks = key, self.tools.added_to(handler.marks())
        map_view.paint(ui, area, marks := self._marks[1])
        map_view.add_spaces(ui, self._press, self._tip, self._contents)
        for lit, _ in marks.targets:
            ui.controls[spot(lit)].is_target = True
        if (space := map_view.space_of(ui.input_state.target)) is not None:
            map_view.outline(ui, space, "#fff06a" if state.selection else "#fffdf4")
            if state.selection is None:
                self.tools.dangers.paint_reach(ui, map_view, space)
        self._add_keys(marks, ui)
        self._notices.paint(ui, area)
        self.tools.paint(ui)
        if self.view.world.the(Turn).step == "purchase":
            wanted = [space for space, _ in (*marks.targets, *marks.signs)]
            state.money.paint(ui, wanted)
        elif handler.phase == "money":
            state.money.preload(ui)
        handler.paint(ui)
        map_view.paint_buttons(ui)

    def _add_keys(self, marks: Marks, ui: Canvas) -> None:
        everywhere, lit = range(len(self.map_view.land.anchors)), [space for space, _ in marks.targets]
        shortcuts: list[tuple[str, str, Text, Callable[[], object]]] = [
            # The pages' keys work also where the bar has no room for their buttons.
            *((action.name, action.key, action.label, action.press) for action in self.handler.references),
            # Arrows alone can miss a crooked space.
            (".", ".", msg("Next lit space"), partial(self._focus_next, lit or everywhere)),
            (",", ",", msg("Next space"), partial(self._focus_next, everywhere)),
        ]
        for name, key, label, press in shortcuts:
            ui.add(Control(f"key:{name}", Box(), press, (key,), focusable=False, label=label, role="shortcut"))

    def _open_money(self, seat: int) -> None:
        self.handler.open_page("money", seat)

    def _press(self, space: int) -> None:
        self.handler.press(space)

    def _tip(self, space: int) -> Tip | None:
        tip = self.handler.tip(space)
        if tip is None or self.state.selection:
            return tip
        wonders = about_wonders(self.view, self.tools.wonders_in(space))
        return tip._replace(rows=[*tip.rows, *wonders, *self.tools.dangers.rows(space)])

    def _contents(self, space: int) -> Text:
        wonders = (WONDERS[number].name for number in self.tools.wonders_in(space))
        return joined([contents_of(self.view, space), *wonders, self.tools.dangers.in_words(space)], ", ")

    def _focus_next(self, spaces: Sequence[int]) -> None:
        here = self.map_view.space_of(self.state.input_state.focused)
        self.handler.turn_to(spaces[(spaces.index(here) + 1) % len(spaces) if here in spaces else 0])
        self.state.input_state.by_keyboard = True

    def phase(self) -> str | None:
        step = self.view.world.the(Turn).step
        return step if step in self.phases else None

    def prompt(self) -> Prompt:
        return self.handler.prompt()

    def actions(self) -> Sequence[Action]:
        return self.handler.actions()

    def cards(self) -> Sequence[SeatCard]:
        return self._cards

    def own_pieces(self, seat: int) -> Sequence[Text]:
        name = self.map_view.land.atlas.name
        return [
            joined([name(space), contents_of(self.view, space)], ": ") for space in spaces_held(self.view.world, seat)
        ]

    def topic(self) -> str:
        return next(topic for topic, phases in TOPICS.items() if self.handler.phase in phases)

    def standing_order(self) -> Move | None:
        return self.handler.standing_order()

    def play_hint(self, move: Move, notes: Notes) -> None:
        if isinstance(self.handler, PurchaseInput) and isinstance(move, Research):
            self.handler.buy(move)
        else:
            super().play_hint(move, notes)

    def is_one_of_many(self, move: Move) -> bool:
        return isinstance(move, Buy | Launch)

    def pace(self, move: Move) -> float:
        if isinstance(move, Go | Embark | Land | Buy | Launch | Upgrade):
            return 0.35
        return 0.2 if move == END or isinstance(move, Draw) else 0.4 if isinstance(move, Pick) else 0.7

    def show(self, places: Sequence[str]) -> None:
        spaces = [space_in(place) for place in places if place.startswith(("space:", "stack:"))]
        self.map_view.show(spaces)
        if (
            isinstance(self.handler, PurchaseInput)
            and self.state.selection
            and self.state.selection.space not in spaces
        ):
            self.state.selection = None  # its shop might cover them
        if any(place.startswith(MONEY_PLACES) for place in places):
            self.state.money.unfold(math.inf)

    def first_focus(self) -> str | None:
        return self.handler.first_focus()

    def cancel(self) -> bool:
        had_selection, self.state.selection = self.state.selection is not None, None
        if not had_selection and self.tools.mode:
            self.tools.mode = None
            return True
        return had_selection

    def ending_actions(self) -> Sequence[Action]:
        return [Action("chronicle", msg("Chronicle"), self.tools.open_chronicle, "C", icon("book"))]

    def tray_caption(self) -> Caption:
        return self._caption
