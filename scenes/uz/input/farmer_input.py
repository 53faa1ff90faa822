"""A farmer's turn: click a tile to walk, an exchange to make it, and drag a good to trade."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.moves import END, Move
from game.core.words import count, listed, sentence
from game.uz.components import Day, Farmer, Kitchen
from game.uz.facts.goods import SOURCES, offered
from game.uz.facts.land import SHELTERS, TILES
from game.uz.moves import Walk
from game.uz.queries.chances import can_god_kill, quickest_dishes
from game.uz.queries.preview import (
    Gesture,
    cooking,
    deadly_cards,
    doing,
    fetching,
    is_last_life,
    trading,
    turn_of,
    walking,
)
from game.uz.queries.progress import DishPlan, turns_gone
from game.uz.systems.farm_turn import FarmTurn
from game.uz.systems.holdings import living_on
from game.uz.wording import DISHES, some, the
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.dialog import confirm
from scenes.kit.geometry import Point, inset, square
from scenes.kit.theme import AMBER, TEAL
from scenes.kit.widgets import Action, button
from scenes.table.board import BoardHost, Prompt
from scenes.table.targets import mark_corners
from scenes.uz import tooltips
from scenes.uz.art.tokens import token
from scenes.uz.input.farmer_buttons import farm_actions
from scenes.uz.input.phase_input import PhaseInput
from scenes.uz.panels import marks
from scenes.uz.panels.farm_geometry import FarmGeometry
from scenes.uz.panels.pieces import about_farmer, aim_of, paint_pawn
from scenes.uz.panels.recipes import cook_box


class FarmerInput(PhaseInput):
    def __init__(self, host: BoardHost) -> None:
        super().__init__(host)
        self.is_trading = False
        self._giving = ""
        """A good that waits for one of several takers."""
        self._accepted: object = None
        """The risk that the player has already said yes to."""
        self._idle_since: int | None = None
        """After End week, the latest turn that has been reached."""
        self._buttons: dict[bool, list[Action]] = {}
        self._walks: dict[str, Gesture] = {}
        self._dishes: dict[str, Gesture] = {}
        """These three are kept for the position, since each tries its moves on a fork."""

    @property
    def turn(self) -> FarmTurn:
        return turn_of(self.world)

    @property
    def me(self) -> Farmer:
        return self.world.get(self.turn.farmer, Farmer)

    @property
    def company(self) -> list[int]:
        present = living_on(self.world, self.me.at)
        return [number for number in present if number != self.turn.farmer and self.me.is_living]

    @property
    def dish_plan(self) -> DishPlan | None:
        return quickest_dishes(self.world)

    @property
    def choice(self) -> object:
        return self.is_trading, self._giving

    def sync(self) -> None:
        if self._idle_since is not None:
            is_undone = turns_gone(self.world) < self._idle_since
            self._idle_since = None if is_undone else turns_gone(self.world)
        super().sync()
        self._buttons, self._walks, self._dishes = {}, {}, {}

    def cancel(self) -> bool:
        had_choice = self.is_trading or bool(self._giving)
        self.is_trading, self._giving = False, ""
        return had_choice

    def first_focus(self) -> str:
        return f"tile:{self.me.at}"

    def prompt(self) -> Prompt:
        number, steps, action = self.turn.farmer, self.turn.steps, self.turn.action
        name, walk = self.name(number), f"walk {'up to two tiles' if steps == 2 else 'one tile'}"
        if not self.view.can_move:
            return Prompt(f"{name} is {aim_of(self.view, number) or 'at work'}.", "", number)
        if self._giving:
            return Prompt(f"{name}, pick the farmer who gets the {self._giving}.", "Esc goes back.", number)
        if self.is_trading:
            return Prompt(f"{name}, click or drag a good to pass it on.", "Take first, then give.", number)
        if (quickest := self.dish_plan) is None:
            if can_god_kill(self.world):
                return Prompt(f"{name}, only a third death can win now.", tooltips.why_no_dishes(self.world), number)
            return Prompt(f"{name}, the farmers can no longer win.", tooltips.why_no_dishes(self.world), number)
        if not self.me.is_living:
            return Prompt(f"{name}'s ghost may walk one tile.", "It cannot work, but helps to put out fires.", number)
        dish_plan = tooltips.quickest(self.world, quickest)
        if steps and action:
            return Prompt(f"{name}, {walk} and take one action, in any order.", dish_plan, number)
        if steps or action:
            return Prompt(f"{name}, {walk if steps else 'take an action here'}, or end the turn.", dish_plan, number)
        return Prompt(f"{name}, trade if you like, then end the turn.", dish_plan, number)

    def actions(self, waiting: str) -> Sequence[Action]:
        if self.is_trading not in self._buttons:
            self._buttons[self.is_trading] = farm_actions(self, waiting)
        return self._buttons[self.is_trading]

    def start_trading(self) -> None:
        self.is_trading = True
        controls = self.host.stack.top.controls.values()
        self.focus(next((control.name for control in controls if control.group == "goods" and control.focusable), ""))

    def do(self, gesture: Gesture) -> None:
        """It asks first if the farmer gives up the second dish, or is about to stay where one of God's cards kills."""
        if gesture.refusal:
            self.host.stack.refuse(sentence(gesture.refusal))
            return
        number, after = self.turn.farmer, gesture.world
        tile, following = after.get(number, Farmer).at, after.pending[0] if after.pending else None
        if isinstance(following, FarmTurn):
            ended = gesture.then(END).world if list(following.moves(after)) == [END] else None
            is_final = bool(self.turn.steps and not following.steps) or ended is not None
        else:
            ended = after if following else None
            is_final = ended is not None
        risk, cards = (after.the(Day).number, number, tile), deadly_cards(after, number, tile)

        def play() -> None:
            self._accepted = risk if is_final else self._accepted
            self.host.play(*gesture.moves)

        if ended is not None and quickest_dishes(ended) is None and self._has_saving_action():
            text = f"If {self.name(number)}'s turn ends like this, too few actions are left to cook two dishes."
            confirm(self.host.stack, "Give up the second dish?", text, "End the turn", play)
        elif is_final and cards and risk != self._accepted and self.dish_plan and not is_last_life(after):
            text = f"Tomorrow God's {listed(cards, 'or')} could kill {self.name(number)} at {the([tile])}."
            confirm(self.host.stack, "Spend the night in danger?", text, "Take the risk", play)
        else:
            play()

    def _has_saving_action(self) -> bool:
        """Whether this farmer can still do something that keeps two dishes within reach."""
        gestures = [*self.dishes().values(), *map(self.fetching, SOURCES)]
        return any(not gesture.refusal and quickest_dishes(gesture.world) for gesture in gestures)

    def end_week(self) -> None:
        def begin() -> None:
            self._idle_since = turns_gone(self.world)

        outcome = "God wins unless a third farmer dies." if can_god_kill(self.world) else "God wins."
        text = (
            f"{tooltips.why_no_dishes(self.world)} Your farmers stay where they are until the week ends, and {outcome}"
        )
        confirm(self.host.stack, "End the week?", text, "End the week", begin)

    def standing_order(self) -> Move | None:
        return END if self._idle_since is not None and self.dish_plan is None else None

    def _later(self, make: Callable[[], Gesture]) -> Callable[[], None]:
        return lambda: self.do(make())

    def _walk(self, tile: str) -> Gesture:
        if tile not in self._walks:
            self._walks[tile] = walking(self.world, tile)
        return self._walks[tile]

    def fetching(self, good: str) -> Gesture:
        return fetching(self.world, good)

    def offer(self, ui: Canvas, geometry: FarmGeometry) -> None:
        number, aimed, pointed = self.turn.farmer, None, self._tile_of(ui.input_state.target)
        for tile in TILES:
            control, gesture = ui.controls[f"tile:{tile}"], self._walk(tile)
            control.press = partial(self.do, gesture if tile != self.me.at else doing(self.world, Walk(tile)))
            control.tip = partial(tooltips.about_walk, self.view, tile, gesture)
            if gesture.moves and not gesture.refusal:
                mark_corners(ui, control.box)
                marks.tag(ui, geometry.picture(tile), tile in SHELTERS, count(len(gesture.moves), "step"))
                aimed = gesture if pointed == tile and not _is_carrying(ui) else aimed
            for good in offered(tile):
                exchange = ui.controls[f"offer:{good}"]
                exchange.press = self._later(partial(self.fetching, good))
                exchange.tip = partial(tooltips.about_fetching, self.view, good)
                if ui.input_state.target == exchange.name and not self.fetching(good).refusal:
                    ui.rect(inset(exchange.box, 2), radius=7, edge=TEAL, weight=2.5)
                    aimed = self.fetching(good) if aimed else None
        if aimed and (way := [move.tile for move in aimed.moves if isinstance(move, Walk)]):
            marks.outline(ui, geometry.tile(way[-1]))
            marks.paint_trail(ui, geometry, number, [self.me.at, *way])
            paint_pawn(ui, geometry.pawn(way[-1], number), self.world, number, 0.6)
        for other, farmer in self.world.all(Farmer).items():
            pawn, ground = ui.controls[f"farmer:{other}"], ui.controls[f"tile:{farmer.at}"]
            pawn.contains, pawn.drop = None, self._drop_pawn if other == number else None
            if farmer.at == self.me.at:
                pawn.tip = about_farmer(self.view, other)
            else:
                pawn.press, pawn.tip, pawn.tip_beside = ground.press, ground.tip, ground.box
        self._offer_trades(ui)

    def _tile_of(self, place: str | None) -> str:
        """The tile to which a control belongs, if any."""
        kind, _, name = (place or "").partition(":")
        if kind == "farmer":
            return self.world.get(int(name), Farmer).at
        return name if kind == "tile" else SOURCES[name].tile if kind == "offer" else ""

    def _drop_pawn(self, target: str | None, _: Point) -> None:
        if (tile := self._tile_of(target)) not in ("", self.me.at):
            self.do(self._walk(tile))

    def _offer_trades(self, ui: Canvas) -> None:
        me, company = self.turn.farmer, self.company
        for holder, farmer in self.world.all(Farmer).items():
            for good in dict.fromkeys(farmer.goods):
                control = ui.controls[f"good:{holder}:{good}"]
                self.make_tradable(control, holder, good)
                control.contains, control.focusable = None, bool(company) and holder in (me, *company)
                if control.focusable and (good == self._giving and holder == me if self._giving else self.is_trading):
                    ui.rect(inset(control.box, -2), radius=control.box.w, edge=TEAL, weight=3)
        for taker in company if self._giving or _is_carrying(ui) else ():
            control = ui.controls[f"farmer:{taker}"]
            ui.rect(control.box, radius=12, edge=TEAL, weight=3)
            if self._giving:
                control.press = self._later(partial(trading, self.world, self._giving, me, taker))
                control.focusable, control.tip = True, Tip(f"Give {some(self._giving)} to {self.name(taker)}")

    def make_tradable(self, control: Control, holder: int, good: str) -> None:
        company, me = self.company, self.turn.farmer
        control.press, control.drop = partial(self._click_good, holder, good), partial(self._drop_good, holder, good)
        if holder in company:
            control.tip = Tip(f"Take {some(good)} from {self.name(holder)}", ["Click it, or drag it across."])
        elif holder == me and company:
            whom = self.name(company[0]) if len(company) == 1 else "another farmer"
            control.tip = Tip(f"Give {some(good)} to {whom}", ["Click it, or drag it across."])
        else:
            control.tip = Tip(good.capitalize(), ["Farmers trade on their own turn, with those on their tile."])

    def _click_good(self, holder: int, good: str) -> None:
        me, company = self.turn.farmer, self.company
        if holder != me or len(company) == 1:
            self.do(trading(self.world, good, holder, me if holder != me else company[0]))
        elif company:
            self._giving = good
            if self.host.stack.top.input_state.by_keyboard:
                self.focus(f"farmer:{company[0]}")
        else:
            self.host.stack.refuse("No other farmer is here to trade with.")

    def _drop_good(self, holder: int, good: str, target: str | None, _: Point) -> None:
        kind, taker, *_rest = f"{target}:".split(":")
        if kind in ("farmer", "good", "card", "held") and int(taker) not in (holder, 0):
            self.do(trading(self.world, good, holder, int(taker)))
        elif target == f"good:{holder}:{good}" or (kind == "tile" and taker == self.world.get(holder, Farmer).at):
            self._click_good(holder, good)

    def paint_dragged(self, ui: Canvas) -> None:
        kind, number, good, *_ = f"{ui.input_state.dragged}::".split(":")
        if kind in ("good", "held"):
            ui.art(token(good), square(ui.input_state.pointer, 42))
        elif kind == "farmer":
            paint_pawn(
                ui, ui.places[f"farmer:{number}"].move_to(center=ui.input_state.pointer), self.world, int(number)
            )

    def dishes(self) -> dict[str, Gesture]:
        if not self._dishes:
            recipes, cooked = self.world.the(Kitchen).recipes, self.world.the(Kitchen).cooked
            self._dishes = {recipe: cooking(self.world, recipe) for recipe in recipes if recipe not in cooked}
        return self._dishes

    def offer_cooking(self, ui: Canvas) -> None:
        for recipe, gesture in self.dishes().items():
            if gesture.refusal or not (card := ui.places.get(f"recipe:{recipe}")):
                continue
            marks.outline(ui, card, AMBER)
            ui.cover(box := cook_box(card))
            tip = Tip(f"Cook the {DISHES[recipe]}", [tooltips.COOKING])
            button(ui, box, Action(f"cook:{recipe}", "Cook", partial(self.do, gesture), tip=tip, main=True), "recipes")


def _is_carrying(ui: Canvas) -> bool:
    """Whether a good is being dragged."""
    return (ui.input_state.dragged or "").startswith(("good:", "held:"))
