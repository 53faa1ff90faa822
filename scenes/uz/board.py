"""The board of Uz: recipes and supply at the left, the farm in the middle, God and the farmers at the side."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from game.core.events import Event
from game.core.moves import END, Move
from game.core.text import Text, msg, nmsg
from game.core.world import World
from game.uz.components import FARMERS, Farmer, Fires, GameSettings, Kitchen
from game.uz.facts.goods import DISHES_TO_WIN
from game.uz.facts.land import Land
from game.uz.moves import Cook, Deal, Get, Walk
from game.uz.queries.powers import blessed_farmer
from game.uz.queries.progress import days_left
from game.uz.queries.rematch import swapped
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, columns, cut_bottom, cut_left, inset, square
from scenes.kit.widgets import Action
from scenes.table.board import Board, BoardHost, FollowUp, Prompt
from scenes.table.seat_cards import SeatCard
from scenes.table.trails import paint_trails
from scenes.uz.animations import Animator
from scenes.uz.art.card_icons import card_icon
from scenes.uz.art.dishes import dish, plate
from scenes.uz.input.cells import add_cells
from scenes.uz.input.farmer_input import FarmerInput
from scenes.uz.input.god_input import GodInput
from scenes.uz.input.layout_input import LayoutInput
from scenes.uz.input.phase_input import PhaseInput
from scenes.uz.input.prayer_input import PrayerInput
from scenes.uz.panels import pieces, side_cards, tiles
from scenes.uz.panels.face_down import paint_face_down
from scenes.uz.panels.farm_geometry import FarmGeometry
from scenes.uz.panels.goods_order import GoodsOrder
from scenes.uz.panels.marks import paint_flood_marks
from scenes.uz.panels.powers import paint_god
from scenes.uz.panels.preloading import preload
from scenes.uz.panels.recipes import paint_recipes
from scenes.uz.panels.supply import paint_supply


class UzBoard(Board):
    phases: ClassVar[Mapping[str, Text]] = {
        "god": msg("God acts"),
        "prayer": msg("Prayer"),
        "farm": msg("Farmers work"),
        "night": msg("Night"),
    }

    def __init__(self, host: BoardHost) -> None:
        super().__init__(host)
        self.layout_input, self.god_input, self.farmer_input = LayoutInput(host), GodInput(host), FarmerInput(host)
        self.prayer_input = PrayerInput(host)
        self.unfolded = ""
        self._animator = Animator(host)
        self._goods_order = GoodsOrder()
        self._before = self._now = host.view.world

    @property
    def _input(self) -> PhaseInput:
        inputs = {"god": self.god_input, "prayer": self.prayer_input, "farm": self.farmer_input}
        return inputs.get(self.view.step, self.layout_input)

    def sync(self) -> None:
        self._before, self._now = self._now, self.view.world
        for phase_input in (self.layout_input, self.god_input, self.prayer_input, self.farmer_input):
            phase_input.sync()
        self._goods_order.follow(self.view.world)

    def react(self, events: Sequence[Event]) -> None:
        self._animator.follow(events, self._before)

    def pace(self, move: Move) -> float:
        if move == END or isinstance(move, Deal):
            return 0.4
        return 0.6 if isinstance(move, Walk) else 2 if isinstance(move, Cook) else 1 if isinstance(move, Get) else 0.8

    def show(self, places: Sequence[str]) -> None:
        for kind, _, name in (place.partition(":") for place in places):
            if kind == "land":
                self.layout_input.pick(name)

    def standing_order(self) -> Move | None:
        return self.farmer_input.standing_order() if self.view.step == "farm" else None

    def cancel(self) -> bool:
        was_unfolded, self.unfolded = bool(self.unfolded), ""
        return self._input.cancel() or was_unfolded

    def first_focus(self) -> str | None:
        return self._input.first_focus()

    def topic(self) -> str:
        if self.view.step == "farm":
            return "fire" if self.view.world.the(Fires).tiles else "work"
        return {"layout": "land", "over": "end"}.get(self.view.step, self.view.step)

    def phases_in_play(self) -> Mapping[str, Text]:
        left_out = "night" if self.view.world.the(GameSettings).prayer else "prayer"  # the bar has room for three
        return {phase: name for phase, name in self.phases.items() if phase != left_out}

    def phase(self) -> str | None:
        return self.view.step if self.view.step in self.phases else None

    def prompt(self) -> Prompt:
        return self._input.prompt()

    def actions(self) -> Sequence[Action]:
        return self._input.actions(self.waiting())

    def waiting(self) -> Text:
        return msg("The cards are being dealt.") if self.view.step == "deal" else super().waiting()

    def follow_ups(self) -> Sequence[FollowUp]:
        return [FollowUp(msg("Same deal, swap sides"), swapped)]

    def paint(self, ui: Canvas, area: Box) -> None:
        shown_world, walking = self._animator.frame()
        world, gap = shown_world or self.view.world, 14 if area.h > 600 else 9
        column, farm = cut_left(area, min(max(area.w * 0.196, 204), 260), gap)
        geometry = self._animator.geometry = FarmGeometry(farm, world.the(Land))
        ui.places["farm"] = geometry.area
        if self.host.stack.motion:
            preload(ui, geometry, self.view.world)
        self._paint_column(ui, column, gap, world)
        tiles.paint_cards(ui, geometry, world)
        self._paint_pieces(ui, geometry, shown_world, walking)
        if self.view.step == "farm" and self.view.can_move and not shown_world:
            self.farmer_input.offer_cooking(ui)
        self._paint_dragged(ui)

    def _paint_column(self, ui: Canvas, column: Box, gap: float, world: World) -> None:
        if self.view.step == "layout":
            self.layout_input.paint_stack(ui, column)
            return
        supply, recipes = cut_bottom(column, min(max(column.h * 0.26, 136), 190), gap)
        ui.places["recipes"] = recipes
        paint_recipes(ui, recipes, world, self.unfolded, self._unfold)
        if self.view.step == "prayer":
            paint_face_down(ui, supply, self.view)
        else:
            paint_supply(ui, supply, world)

    def _paint_pieces(self, ui: Canvas, geometry: FarmGeometry, shown_world: World | None, walking: set[int]) -> None:
        world, refusal = shown_world or self.view.world, self.waiting() or msg("A card already lies there.")
        add_cells(ui, geometry, self.view, partial(self.host.stack.refuse, refusal))
        if digest := self.turn_digest:
            paint_trails(ui, digest.trails, 34, 20)
        pieces.paint_farmers(ui, geometry, self.view, world, walking, self._goods_order)
        if blessed := blessed_farmer(self.view.world):
            box = ui.places[f"farmer:{blessed}"]
            ui.art(card_icon("blessing"), square(box.topright, box.w * 0.7))
        if self.view.can_move and not shown_world:
            self._input.offer(ui, geometry)
        elif self.view.step == "layout":
            paint_flood_marks(ui, geometry)

    def _unfold(self, recipe: str) -> None:
        self.unfolded = "" if recipe == self.unfolded else recipe
        self.host.stack.sound("page")

    def _paint_dragged(self, ui: Canvas) -> None:
        if self.view.step == "farm":
            self.farmer_input.paint_dragged(ui)

    def own_pieces(self, seat: int) -> Sequence[Text]:
        farmers = [f"farmer:{n}" for n in FARMERS if self.view.world.the(GameSettings).seat_of(n) == seat]
        return self.read_controls(*farmers or ["power:"])

    def standings(self) -> Sequence[Text]:
        return [*self.tray_caption(), *self.read_controls("recipe:")]

    def cards(self) -> Sequence[SeatCard]:
        return [side_cards.farmer_card(self.view, number) for number in FARMERS]

    def side_height(self) -> float:
        return side_cards.HEIGHT

    def paint_side(self, ui: Canvas, area: Box) -> float:
        (god, farmers), view = side_cards.seats_in(area), self.view
        step = view.step if view.can_move else ""
        picker = self.prayer_input if step == "prayer" else self.god_input
        paint_god(ui, god, view, picker.card, picker.choose if step in ("god", "prayer") else None)
        for number, card, box in zip(FARMERS, self.cards(), farmers, strict=True):
            kinds = self._goods_order.of(number, view.world.get(number, Farmer).goods)
            held = side_cards.paint_farmer_card(ui, box, card, view, number, kinds)
            for good, control in held.items() if step == "farm" else ():
                self.farmer_input.make_tradable(control, number, good)
        self._paint_dragged(ui)
        return farmers[-1].bottom

    def paint_tray(self, ui: Canvas, area: Box) -> None:
        cooked = self.view.world.the(Kitchen).cooked
        for index, box in enumerate(columns(inset(area, 6, 0), DISHES_TO_WIN)):
            ui.art(plate(), box)
            if index < len(cooked):
                ui.art(dish(cooked[index]), inset(box, 4).move(0, -4))

    def tray_caption(self) -> tuple[Text, Text]:
        world = self.view.world
        left, cooked = days_left(world), len(world.the(Kitchen).cooked)
        if self.view.step == "over":
            title = msg("Market day")
        else:
            title = msg("Last day") if left == 1 else nmsg("{n} day left", "{n} days left", left)
        return title, msg("{cooked} of {needed} cooked", cooked=cooked, needed=DISHES_TO_WIN)
