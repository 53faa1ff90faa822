"""A farmer's turn: click a tile to walk, an exchange to make it, and drag a good to trade."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.geometry import Point
from game.core.moves import END, Move
from game.core.text import Text, cmsg, either, joined, msg, nmsg, sentence
from game.uz.components import Day, Farmer, GameSettings
from game.uz.facts.goods import SOURCES, offered
from game.uz.facts.land import SHELTERS, TILES
from game.uz.facts.names import CARD_NAMES, GOOD_NAMES, some_good, the_good, the_tile
from game.uz.moves import Walk
from game.uz.queries.chances import can_god_kill, quickest_dishes
from game.uz.queries.farmers import TurnLeft, trading_partners, turn_left
from game.uz.queries.powers import deadly_cards, deaths_to_spare
from game.uz.queries.preview import Gesture, consequences, dish_gestures, doing, fetching, trading, walking
from game.uz.queries.progress import DishPlan, turns_gone
from game.uz.wording import FARMER_NAMES
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.dialog import confirm
from scenes.kit.geometry import inset, square
from scenes.kit.keys import key_label
from scenes.kit.pad.device import by_device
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
        self._walks: dict[str, Gesture] = {}
        self._dishes: dict[str, Gesture] = {}
        """These two are kept for the position, since each tries its moves on a fork."""

    @property
    def turn(self) -> TurnLeft:
        turn = turn_left(self.world)
        assert turn
        return turn

    @property
    def me(self) -> Farmer:
        return self.world.get(self.turn.farmer, Farmer)

    @property
    def company(self) -> list[int]:
        return trading_partners(self.world, self.me.at) if self.me.is_living else []

    @property
    def dish_plan(self) -> DishPlan | None:
        return quickest_dishes(self.world)

    def sync(self) -> None:
        if self._idle_since is not None:
            is_undone = turns_gone(self.world) < self._idle_since
            self._idle_since = None if is_undone else turns_gone(self.world)
        super().sync()
        self._walks, self._dishes = {}, {}

    def cancel(self) -> bool:
        had_choice = self.is_trading or bool(self._giving)
        self.is_trading, self._giving = False, ""
        return had_choice

    def first_focus(self) -> str:
        return f"tile:{self.me.at}"

    def prompt(self) -> Prompt:
        number = self.turn.farmer
        return Prompt(*self._instructions(self.name(number)), number)

    def _addressed(self, farmer: str) -> Text:
        """A person with a name of their own hears it at each of their farmers' turns."""
        player = self.view.players[self.world.the(GameSettings).seat_of(self.turn.farmer)]
        if player.name == farmer or (player.name in FARMER_NAMES and not player.people):
            return farmer
        return msg("{player} (as {farmer})", player=player.name, farmer=farmer)

    def _instructions(self, farmer: str) -> tuple[Text, Text]:
        if not self.view.can_move:
            aim = aim_of(self.view, self.turn.farmer)
            return aim.statement if aim else msg("{farmer} is at work.", farmer=farmer), ""
        name = self._addressed(farmer)
        if self._giving:
            lead = msg("{farmer}, pick the farmer who gets {good}.", farmer=name, good=the_good(self._giving))
            return lead, msg("{key} goes back.", key=key_label("Esc"))
        if self.is_trading:
            return msg("{farmer}, choose a good to pass it on.", farmer=name), msg("Take first, then give.")
        if (quickest := self.dish_plan) is None:
            if can_god_kill(self.world):
                return msg("{farmer}, only a third death can win now.", farmer=name), tooltips.why_no_dishes(self.world)
            return msg("{farmer}, the farmers can no longer win.", farmer=name), tooltips.why_no_dishes(self.world)
        if not self.me.is_living:
            lead = msg("{farmer}'s ghost may walk one tile.", farmer=farmer)
            return lead, msg("It cannot work, but helps to put out fires.")
        return _what_is_left(self.turn, name), tooltips.quickest(self.world, quickest)

    def actions(self, waiting: Text) -> Sequence[Action]:
        return farm_actions(self, waiting)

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
        tile, (is_last_stop, gives_up_dishes) = after.get(number, Farmer).at, consequences(self.world, gesture)
        risk, cards, name = (after.the(Day).number, number, tile), deadly_cards(after, number, tile), self.name(number)

        def play() -> None:
            self._accepted = risk if is_last_stop else self._accepted
            self.host.play(*gesture.moves)

        if gives_up_dishes:
            text = msg("If {farmer}'s turn ends like this, too few actions are left to cook two dishes.", farmer=name)
            confirm(self.host.stack, msg("Give up the second dish?"), text, msg("End the turn"), play)
        elif is_last_stop and cards and risk != self._accepted and self.dish_plan and deaths_to_spare(after):
            text = msg(
                "Tomorrow God's {cards} could kill {farmer} at {tile}.",
                cards=either(CARD_NAMES[card].bare for card in cards),
                farmer=name,
                tile=the_tile(tile),
            )
            if after.the(GameSettings).prayer:
                text = joined([text, msg("A prayer can stop only one of God's cards.")])
            confirm(self.host.stack, msg("Spend the night in danger?"), text, msg("Take the risk"), play)
        else:
            play()

    def end_week(self) -> None:
        def begin() -> None:
            self._idle_since = turns_gone(self.world)

        if can_god_kill(self.world):
            end = msg("Your farmers stay where they are until the week ends, and God wins unless a third farmer dies.")
        else:
            end = msg("Your farmers stay where they are until the week ends, and God wins.")
        text = joined([tooltips.why_no_dishes(self.world), end])
        confirm(self.host.stack, msg("End the week?"), text, msg("End the week"), begin)

    def standing_order(self) -> Move | None:
        return END if self._idle_since is not None and self.dish_plan is None else None

    def _later(self, make: Callable[[], Gesture]) -> Callable[[], None]:
        return lambda: self.do(make())

    def _walk(self, tile: str) -> Gesture:
        if tile not in self._walks:
            self._walks[tile] = walking(self.world, tile)
        return self._walks[tile]

    def offer(self, ui: Canvas, geometry: FarmGeometry) -> None:
        number, aimed, pointed = self.turn.farmer, None, self._tile_of(ui.input_state.target)
        for tile in TILES:
            control, gesture = ui.controls[f"tile:{tile}"], self._walk(tile)
            control.press = partial(self.do, gesture if tile != self.me.at else doing(self.world, Walk(tile)))
            control.tip = partial(tooltips.about_walk, self.view, tile, gesture)
            if gesture.moves and not gesture.refusal:
                control.is_target = True
                mark_corners(ui, control.box)
                steps = nmsg("{n} step", "{n} steps", len(gesture.moves))
                marks.tag(ui, geometry.picture(tile), 1 if tile in SHELTERS else 0, steps)
                aimed = gesture if pointed == tile and not _is_carrying(ui) else aimed
            for good in offered(tile):
                exchange = ui.controls[f"offer:{good}"]
                exchange.press = self._later(partial(fetching, self.world, good))
                exchange.tip = partial(tooltips.about_fetching, self.view, good)
                if ui.input_state.target == exchange.name and not fetching(self.world, good).refusal:
                    ui.rect(inset(exchange.box, 2), radius=7, edge=TEAL, weight=2.5)
                    aimed = fetching(self.world, good) if aimed else None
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
                title = msg("Give {good} to {farmer}", good=some_good(self._giving), farmer=self.name(taker))
                control.focusable, control.is_target, control.tip = True, True, Tip(title)

    def make_tradable(self, control: Control, holder: int, good: str) -> None:
        company, me = self.company, self.turn.farmer
        control.press, control.drop = partial(self._click_good, holder, good), partial(self._drop_good, holder, good)
        name, how = some_good(good), [by_device(msg("Click it, or drag it across."), pad=msg("It costs no action."))]
        if holder in company:
            control.tip = Tip(msg("Take {good} from {farmer}", good=name, farmer=self.name(holder)), how)
        elif holder == me and len(company) == 1:
            control.tip = Tip(msg("Give {good} to {farmer}", good=name, farmer=self.name(company[0])), how)
        elif holder == me and company:
            control.tip = Tip(msg("Give {good} to another farmer", good=name), how)
        else:
            rule = msg("Farmers trade on their own turn, with those on their tile.")
            control.tip = Tip(GOOD_NAMES[good].label, [rule])

    def _click_good(self, holder: int, good: str) -> None:
        me, company = self.turn.farmer, self.company
        if holder != me or len(company) == 1:
            self.do(trading(self.world, good, holder, me if holder != me else company[0]))
        elif company:
            self._giving = good
            if self.host.stack.top.input_state.by_keyboard:
                self.focus(f"farmer:{company[0]}")
        else:
            self.host.stack.refuse(msg("No other farmer is here to trade with."))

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
            self._dishes = dish_gestures(self.world)
        return self._dishes

    def offer_cooking(self, ui: Canvas) -> None:
        for recipe, gesture in self.dishes().items():
            if gesture.refusal or not (card := ui.places.get(f"recipe:{recipe}")):
                continue
            marks.outline(ui, card, AMBER)
            ui.cover(box := cook_box(card))
            tip, cook = tooltips.about_cooking(recipe), partial(self.do, gesture)
            action = Action(f"cook:{recipe}", cmsg("button", "Cook"), cook, tip=tip, main=True, spoken=tip.title)
            button(ui, box, action, "recipes")


def _what_is_left(turn: TurnLeft, name: Text) -> Text:
    if turn.steps > 1:
        if turn.action:
            return msg("{farmer}, walk up to two tiles and take one action, in any order.", farmer=name)
        return msg("{farmer}, walk up to two tiles, or end the turn.", farmer=name)
    if turn.steps:
        if turn.action:
            return msg("{farmer}, walk one tile and take one action, in any order.", farmer=name)
        return msg("{farmer}, walk one tile, or end the turn.", farmer=name)
    if turn.action:
        return msg("{farmer}, take an action here, or end the turn.", farmer=name)
    return msg("{farmer}, trade if you like, then end the turn.", farmer=name)


def _is_carrying(ui: Canvas) -> bool:
    """Whether a good is being dragged."""
    return (ui.input_state.dragged or "").startswith(("good:", "held:"))
