"""The board of Uz: recipes and supply at the left, the farm in the middle, God and the farmers at the side."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from game.core.events import Event
from game.core.moves import END, Move
from game.core.text import Text, msg
from game.core.world import World
from game.uz.components import DAYS, FARMERS, GOD, Day, Farmer, Fires, Kitchen, Piles, Powers, Stock
from game.uz.facts.goods import DISHES_TO_WIN, Goods
from game.uz.facts.land import Land
from game.uz.moves import Cook, Deal, Get, Walk
from game.uz.queries.preview import carried
from game.uz.queries.rematch import swapped
from game.uz.systems.conditions import blocked_now
from game.uz.systems.farming import FarmTurn
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, columns, cut_bottom, cut_left, inset, square
from scenes.kit.widgets import Action
from scenes.table.board import Board, BoardHost, FollowUp, Prompt
from scenes.table.seat_cards import SeatCard
from scenes.uz.animations import Director
from scenes.uz.art.dishes import dish, plate
from scenes.uz.art.omens import omen
from scenes.uz.input.cells import add_cells
from scenes.uz.input.deity import Deity
from scenes.uz.input.farmhand import Farmhand
from scenes.uz.input.hand import Hand
from scenes.uz.input.surveyor import Surveyor
from scenes.uz.panels import cards, crew, tiles
from scenes.uz.panels.marks import paint_flood_marks
from scenes.uz.panels.plots import Plots
from scenes.uz.panels.powers import paint_god
from scenes.uz.panels.recipes import paint_recipes
from scenes.uz.panels.rehearsal import preload
from scenes.uz.panels.slots import Slots
from scenes.uz.panels.supply import paint_supply


class UzBoard(Board):
    phases: ClassVar[Mapping[str, Text]] = {"god": msg("God acts"), "farm": msg("Farmers work"), "night": msg("Night")}

    def __init__(self, host: BoardHost) -> None:
        super().__init__(host)
        self.surveyor, self.deity, self.farmhand = Surveyor(host), Deity(host), Farmhand(host)
        self.unfolded = ""
        self._director = Director(host)
        self._slots = Slots()
        self._cards: list[SeatCard] = []
        self._before = self._now = host.view.world

    @property
    def _hand(self) -> Hand:
        return {"god": self.deity, "farm": self.farmhand}.get(self.view.step, self.surveyor)

    def sync(self) -> None:
        self._before, self._now = self._now, self.view.world
        for hand in (self.surveyor, self.deity, self.farmhand):
            hand.sync()
        self._slots.follow(self.view.world)
        self._cards = [cards.farmer_card(self.view, number) for number in FARMERS]

    def react(self, events: Sequence[Event]) -> None:
        self._director.follow(events, self._before)

    def pace(self, move: Move) -> float:
        if move == END or isinstance(move, Deal):
            return 0.4
        return 0.6 if isinstance(move, Walk) else 2 if isinstance(move, Cook) else 1 if isinstance(move, Get) else 0.8

    def show(self, places: Sequence[str]) -> None:
        for kind, _, name in (place.partition(":") for place in places):
            if kind == "land":
                self.surveyor.pick(name)

    def standing_order(self) -> Move | None:
        return self.farmhand.standing_order() if self.view.step == "farm" else None

    def cancel(self) -> bool:
        was_unfolded, self.unfolded = bool(self.unfolded), ""
        return self._hand.cancel() or was_unfolded

    def first_focus(self) -> str | None:
        return self._hand.first_focus()

    def topic(self) -> str:
        if self.view.step == "farm":
            return "fire" if self.view.world.the(Fires).tiles else "work"
        return {"layout": "land", "over": "end"}.get(self.view.step, self.view.step)

    def phase(self) -> str | None:
        return self.view.step if self.view.step in self.phases else None

    def prompt(self) -> Prompt:
        return self._hand.prompt()

    def actions(self) -> Sequence[Action]:
        return self._hand.actions(self.waiting())

    def waiting(self) -> str:
        return "The cards are being dealt." if self.view.step == "deal" else str(super().waiting())

    def follow_ups(self) -> Sequence[FollowUp]:
        return [FollowUp("Same deal, swap sides", swapped)]

    def paint(self, ui: Canvas, area: Box) -> None:
        staged, walking = self._director.frame()
        world, gap = staged or self.view.world, 14 if area.h > 600 else 9
        column, farm = cut_left(area, min(max(area.w * 0.196, 204), 260), gap)
        plots = self._director.plots = Plots(farm, world.the(Land))
        ui.places["farm"] = plots.area
        if self.host.stack.motion:
            preload(ui, plots, self.view.world)
        self._paint_column(ui, column, gap, world)
        tiles.paint_cards(ui, plots, world)
        pieces = partial(self._paint_pieces, plots, staged, walking)
        if self.view.step == "layout":  # the card in hand follows the pointer, and covers text
            pieces(ui)
        else:
            pieces(ui)
        if self.view.step == "farm" and self.view.can_move and not staged:
            self.farmhand.offer_cooking(ui)
        self._paint_dragged(ui)

    def _paint_column(self, ui: Canvas, column: Box, gap: float, world: World) -> None:
        if self.view.step == "layout":
            self.surveyor.paint_stack(ui, column)
            return
        supply, recipes = cut_bottom(column, min(max(column.h * 0.26, 136), 190), gap)
        ui.places["recipes"] = recipes
        column, world.the(Kitchen), world.the(Stock), carried(world), self.unfolded
        paint_recipes(ui, recipes, world, self.unfolded, self._unfold)
        world.the(Stock), world.the(Piles), blocked_now(world)
        paint_supply(ui, supply, world)

    def _paint_pieces(self, plots: Plots, staged: World | None, walking: set[int], ui: Canvas) -> None:
        world, turn = staged or self.view.world, self.view.match.decision
        add_cells(ui, plots, self.view, partial(self.host.stack.refuse, self.waiting() or "A card already lies there."))
        crew.paint_farmers(ui, plots, world, turn.farmer if isinstance(turn, FarmTurn) else 0, walking, self._slots)
        if self.deity.blessed:
            box = ui.places[f"farmer:{self.deity.blessed}"]
            ui.art(omen("blessing"), square(box.topright, box.w * 0.7))
        if self.view.can_move and not staged:
            self._hand.offer(ui, plots)
        elif self.view.step == "layout":
            paint_flood_marks(ui, plots)

    def _unfold(self, recipe: str) -> None:
        self.unfolded = "" if recipe == self.unfolded else recipe
        self.host.stack.sound("page")

    def _paint_dragged(self, ui: Canvas) -> None:
        if self.view.step == "farm":
            self.farmhand.paint_dragged(ui)

    def cards(self) -> Sequence[SeatCard]:
        return self._cards

    def paint_side(self, ui: Canvas, area: Box) -> float:
        """Each card has a key of its own, since a move seldom changes more than two."""
        (god, farmers), view = cards.seats_in(area), self.view
        world, step = view.world, view.step if view.can_move else ""
        chosen, choose = self.deity.card, self.deity.choose if step == "god" else None
        god, view.players, step, world.get(GOD, Powers), view.to_move == GOD, world.winners, chosen
        paint_god(ui, god, view, chosen, choose)
        traders = step == "farm" and (self.farmhand.turn.farmer, self.farmhand.company)
        for number, card, box in zip(FARMERS, self._cards, farmers, strict=True):
            farmer = world.get(number, Farmer)
            kinds = self._slots.of(number, farmer.goods)
            paint = partial(self._paint_farmer_card, box, card, number, kinds, bool(traders))
            paint(ui)
        self._paint_dragged(ui)
        return farmers[-1].bottom

    def _paint_farmer_card(
        self, box: Box, card: SeatCard, number: int, kinds: Goods, can_trade: bool, ui: Canvas
    ) -> None:
        held = cards.paint_farmer_card(ui, box, card, self.view, number, kinds)
        for good, control in held.items() if can_trade else ():
            self.farmhand.make_tradable(control, number, good)

    def paint_tray(self, ui: Canvas, area: Box) -> None:
        cooked = self.view.world.the(Kitchen).cooked
        for index, box in enumerate(columns(inset(area, 6, 0), DISHES_TO_WIN)):
            ui.art(plate(), box)
            if index < len(cooked):
                ui.art(dish(cooked[index]), inset(box, 4).move(0, -4))

    def tray_caption(self) -> tuple[str, str]:
        world = self.view.world
        left, cooked = DAYS + 1 - max(1, world.the(Day).number), len(world.the(Kitchen).cooked)
        title = "Market day" if self.view.step == "over" else "Last day" if left == 1 else f"{left} days left"
        return title, f"{cooked} of {DISHES_TO_WIN} cooked"
