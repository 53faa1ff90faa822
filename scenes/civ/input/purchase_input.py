"""The Purchase step: settlements and Settlers sell on the map, and the buttons buy what has no place."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from game.civ.components import Empire
from game.civ.facts.units import ARMIES, ERAS, Piece, name_in
from game.civ.moves import RESEARCH, Buy, Found, Grow, Launch, Research, Upgrade, Wonder
from game.civ.queries.gestures import Batch, Offer, menu, upgrade_all
from game.civ.queries.outlook import era_progress, tech_effect
from game.civ.systems.prices import price
from game.civ.systems.victory import is_last_round
from game.civ.wording import describe_move, spot
from game.core.moves import Move
from game.core.words import count, listed, sentence
from scenes.civ.art.tokens import FLASK, GOLD_COIN
from scenes.civ.art.towns import settlement
from scenes.civ.art.units import picture
from scenes.civ.input import confirmations
from scenes.civ.input.decision_input import DecisionInput
from scenes.civ.input.shop_menu import paint_shop
from scenes.civ.input.state import BoardState, Selection
from scenes.civ.panels.marks import OPEN, Marks
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Fact, Tip
from scenes.kit.icons import icon
from scenes.kit.theme import GAIN, GOLD
from scenes.kit.widgets import Action
from scenes.table.board import Prompt


class PurchaseInput(DecisionInput):
    def __init__(self, state: BoardState) -> None:
        super().__init__(state)
        self.empire = self.world.get(self.seat, Empire)
        self._menus: dict[int, list[Offer]] = {}

    def _menu(self, space: int) -> list[Offer]:
        if space not in self._menus:
            self._menus[space] = menu(self.world, self.seat, space)
        return self._menus[space]

    @cached_property
    def _markets(self) -> list[int]:
        """The spaces where something can be bought, Settlers' camps first."""
        spaces = []
        for move in sorted(self.view.legal, key=lambda move: not isinstance(move, Found)):
            match move:
                case Buy(_, space) | Launch(_, space) | Found(space) | Grow(space) | Upgrade(space):
                    spaces.append(space)
        return list(dict.fromkeys(spaces))

    def marks(self) -> Marks:
        camps = [move.region for move in self.view.legal if isinstance(move, Found)]
        ready = frozenset((region, self.seat, "Settler") for region in camps)
        signs = tuple((space, GOLD_COIN) for space in self._markets if space not in camps)
        lit = dict.fromkeys([*camps, self.state.selection.space] if self.state.selection else camps, OPEN)
        return super().marks()._replace(targets=tuple(lit.items()), ready=ready, signs=signs)

    def prompt(self) -> Prompt:
        if any(isinstance(move, Found) for move in self.view.legal):
            aside = "Click a lit Settler to found a Village, or a settlement with a coin."
        else:
            aside = "Click a settlement with a coin to grow it or buy units." if self._markets else self._leftover
        lead = f"spend your {self.empire.gold} gold" if len(self.view.legal) > 1 else "press Done"
        return Prompt(f"{self.player}, {lead}.", aside, self.seat)

    @property
    def _leftover(self) -> str:
        return (
            "Gold that is left only breaks a tie." if is_last_round(self.world) else "You keep what you do not spend."
        )

    def press(self, space: int) -> None:
        was_open = self.state.selection
        self.state.selection = Selection(space) if self._menu(space) and was_open != Selection(space) else None
        if self.state.selection or was_open:
            self.state.money.fold()
            self.host.stack.sound("tap")
        else:
            self.host.stack.refuse(f"You have no settlement, Settler or outdated unit in {self.names[space]}.")

    def tip(self, space: int) -> Tip | None:
        return None if self.state.selection == Selection(space) else super().tip(space)

    def paint(self, ui: Canvas) -> None:
        chosen = self.state.selection
        if chosen and self._menu(chosen.space):
            paint_shop(ui, self.state, self.seat, chosen.space, self._menu(chosen.space), self.buy)
        else:
            self.state.shop = None

    def buy(self, *moves: Move) -> None:
        effect = tech_effect(self.world, self.seat) if RESEARCH in moves else None
        questions = confirmations.about_last_tech(self.view, self.seat, effect)
        confirmations.ask_first(self.host.stack, questions, "Buy the tech", partial(self._pay, moves))

    def _pay(self, moves: Sequence[Move]) -> None:
        self.state.money.fold()
        self.state.last_purchase = moves[-1] if len(moves) == 1 else None
        self.host.play(*moves)

    def _finish(self) -> None:
        confirmations.ask_first(
            self.host.stack, confirmations.about_unspent_gold(self.view, self.seat), "End the turn", self.end
        )

    def _next(self) -> None:
        spaces, last = self._markets, self.state.selection.space if self.state.selection else -1
        space = spaces[(spaces.index(last) + 1) % len(spaces) if last in spaces else 0]
        self.state.selection = Selection(space)
        self.state.money.fold()
        self.turn_to(space)

    def actions(self) -> Sequence[Action]:
        return self._buttons

    @cached_property
    def _buttons(self) -> list[Action]:
        following = Action("next", "Shop", self._next, "N", GOLD_COIN, count(len(self._markets), "place"))
        following.tip = Tip("Shop at the next place", ["Opens each settlement or Settler where you can buy something."])
        following.refusal = "Nothing on the map can be bought now." * (not self._markets)
        wonders, on_offer = replace(self.references[1]), sum(isinstance(move, Wonder) for move in self.view.legal)
        wonders.detail, wonders.selected = f"{on_offer or 'None'} on offer", bool(on_offer)
        done = Action("end", "Done", self._finish, "Enter", detail=f"Keep {self.empire.gold} gold", main=True)
        if is_last_round(self.world):
            done.detail = "Your last turn"
        batches = [self._batch(Grow), *([self._batch(Upgrade)] if self.empire.era > 1 else ())]
        return [following, self._again(), *batches, self._tech(), wonders, *self.look(), done]

    def _again(self) -> Action:
        """The last purchase once more: in the same place, or in the next that offers it."""
        last = self.state.last_purchase
        alike = [
            m for m in self.view.legal if type(m) is type(last) and getattr(m, "unit", 0) == getattr(last, "unit", 0)
        ]
        move = last if last in alike else next(iter(alike), None)
        again = Action("again", "Buy again", partial(self.buy, move or RESEARCH), "R", icon("redo"))
        if move is None:
            again.detail = "Not on offer" if last else "Nothing yet"
            again.refusal = sentence(str(self.view.match.why_not(last))) if last else "This repeats your last purchase."
        else:
            again.detail = name_in(move.unit) if isinstance(move, Buy | Launch) else _WARES[type(move)]
            again.tip = Tip(
                describe_move(move, self.view.wording_context).text, [_cost(price(self.world, self.seat, move))]
            )
        return again

    def _batch(self, kind: type[Grow | Upgrade]) -> Action:
        is_offered = any(isinstance(move, kind) for move in self.view.legal)
        batch = upgrade_all(self.world, self.seat, kind) if is_offered else Batch((), 0)
        if kind is Grow:
            name, label, key, face = "grow all", "Grow all", "G", settlement(3, self.seat)
        else:
            name, label, key, face = (
                "upgrade all",
                "Upgrade all",
                "U",
                picture(Piece(self.seat, ARMIES[1], self.empire.era)),
            )
        action = Action(name, label, partial(self.buy, *batch.moves), key, face)
        action.detail = (f"{len(batch.moves)} for {batch.price}", GOLD_COIN) if batch.moves else "None can"
        action.tip = partial(self._about_batch, label, batch)
        if not batch.moves:
            action.refusal = _WHY_NONE[kind]
        return action

    def _about_batch(self, title: str, batch: Batch) -> Tip:
        lines = [f"{describe_move(move, self.view.wording_context).text}." for move in batch.moves]
        shown = lines if len(lines) <= 8 else [*lines[:7], f"And {len(lines) - 7} more."]
        return Tip(title, [*shown, _cost(batch.price)] if lines else ())

    def _tech(self) -> Action:
        cost, progress = price(self.world, self.seat, RESEARCH), era_progress(self.world, self.seat)
        action = Action("tech", "Tech", partial(self.buy, RESEARCH), "T", FLASK, (str(cost), GOLD_COIN))
        action.refusal = "" if RESEARCH in self.view.legal else sentence(str(self.view.match.why_not(RESEARCH)))
        era, effect, players = ERAS[progress.era], tech_effect(self.world, self.seat), self.view.players
        rows: list[Fact | str] = [
            Fact(
                f"You have {progress.techs} of {progress.needed}",
                icon=FLASK,
                aside=f"{progress.supply} left in the supply",
            ),
            f"Each gives 2 points, +1 to your {era} units, and 1 gold a round for each kind of resource you hold.",
        ]
        if effect and effect.fleets:
            rows.append(
                Fact("Lets you build fleets" if effect.fleets == "coastal" else "Opens the oceans to you", GAIN)
            )
        advances = effect.advances if effect else {}
        for reached in sorted(set(advances.values())):
            seats = [seat for seat in advances if advances[seat] == reached]
            who = listed("you" if seat == self.seat else players[seat].name for seat in seats)
            rows.append(f"It starts the {ERAS[reached]} era next round for {who}.")
            if self.seat in seats:
                action.detail = f"{cost} gold, new era"
        if effect and effect.ends_game:
            rows.append(Fact("It ends the game after this round", GOLD, icon("trophy", GOLD)))
            rows.append(confirmations.forecast(self.view, self.seat, effect))
            action.detail = f"{cost} gold, ends game"
        action.tip = Tip(f"{era} tech", rows)
        return action

    def first_focus(self) -> str | None:
        return spot(self._markets[0]) if self._markets else "end"


_WARES: dict[type[Move], str] = {Found: "Village", Grow: "Growth", Upgrade: "Upgrade", Research: "Tech"}
_WHY_NONE = {
    Grow: "No settlement can grow now. It needs gold, and grows once a round unless it is new.",
    Upgrade: "No unit can be upgraded now. It needs gold, and must have stood idle at one of your settlements.",
}


def _cost(price: int) -> Fact:
    return Fact(f"{price} gold", GOLD, GOLD_COIN)
