"""The Purchase step: settlements and Settlers sell on the map, and the buttons buy what has no place."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from game.civ.components import Empire
from game.civ.facts.names import ERAS, TECHS, UNITS
from game.civ.facts.numbers import TECH_POINTS
from game.civ.facts.units import ARMIES, Piece
from game.civ.moves import RESEARCH, Buy, Found, Grow, Launch, Research, Upgrade, Wonder
from game.civ.queries.gestures import Batch, Offer, menu, offers, upgrade_all
from game.civ.queries.outlook import era_progress, tech_effect
from game.civ.queries.position import rounds_remaining
from game.civ.queries.purchases import price_list
from game.civ.wording.advice import describe_move
from game.civ.wording.phrases import spot
from game.core.moves import Move
from game.core.text import Text, cmsg, joined, listed, msg, nmsg, sentence
from scenes.civ.art.tokens import FLASK, GOLD_COIN
from scenes.civ.art.towns import settlement
from scenes.civ.art.units import picture
from scenes.civ.input import confirmations
from scenes.civ.input.decision_input import DecisionInput
from scenes.civ.input.shop_menu import paint_shop
from scenes.civ.input.state import BoardState, Selection
from scenes.civ.panels.marks import OPEN, Marks
from scenes.civ.panels.phrases import edge_warning, gold
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Fact, Tip
from scenes.kit.icons import icon
from scenes.kit.pad.device import pad_in_use
from scenes.kit.theme import GAIN, GOLD, LOSS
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
        ready = frozenset((region, self.seat, "settler") for region in camps)
        signs = tuple((space, GOLD_COIN) for space in self._markets if space not in camps)
        lit = dict.fromkeys([*camps, self.state.selection.space] if self.state.selection else camps, OPEN)
        return super().marks()._replace(targets=tuple(lit.items()), ready=ready, signs=signs)

    def prompt(self) -> Prompt:
        if any(isinstance(move, Found) for move in self.view.legal):
            aside = msg("Choose a lit Settler to found a Village, or a settlement with a coin.")
        else:
            aside = msg("Choose a settlement with a coin to grow it or buy units.") if self._markets else self._leftover
        if len(self.view.legal) > 1:
            lead = msg("{player}, spend your {gold} gold.", player=self.player, gold=self.empire.gold)
        else:
            lead = msg("{player}, press Done.", player=self.player)
        return Prompt(lead, aside, self.seat)

    @property
    def _leftover(self) -> Text:
        return (
            msg("Gold that is left only breaks a tie.")
            if rounds_remaining(self.world) == 1
            else msg("You keep what you do not spend.")
        )

    def press(self, space: int) -> None:
        was_open = self.state.selection
        self.state.selection = Selection(space) if self._menu(space) and was_open != Selection(space) else None
        if self.state.selection or was_open:
            self.state.money.fold()
            self.host.stack.sound("tap")
        else:
            self.host.stack.refuse(
                msg("You have no settlement, Settler or outdated unit in {place}.", place=self.atlas.name(space))
            )

    def tip(self, space: int) -> Tip | None:
        return None if self.state.selection == Selection(space) else super().tip(space)

    def paint(self, ui: Canvas) -> None:
        chosen, was_at = self.state.selection, self.state.shop[0][0] if self.state.shop else None
        if chosen and self._menu(chosen.space):
            paint_shop(ui, self.state, self.seat, chosen.space, self._menu(chosen.space), self.buy)
            if pad_in_use() and chosen.space != was_at:
                wares = (control for control in ui.controls.values() if control.group == "shop")
                self._lead_to(min(wares, key=lambda control: bool(control.refusal)).name)
        else:
            self.state.shop = None
            if pad_in_use() and was_at is not None and was_at in self._markets:
                self._lead_to(spot(was_at))

    def _lead_to(self, name: str) -> None:
        """A gamepad has no digits, so its focus goes into the shop and back out."""
        self.state.input_state.focused = name
        self.host.stack.redraw()

    def buy(self, *moves: Move) -> None:
        effect = tech_effect(self.world, self.seat) if RESEARCH in moves else None
        questions = confirmations.about_last_tech(self.view, self.seat, effect)
        confirmations.ask_first(self.host.stack, questions, msg("Buy the tech"), partial(self._pay, moves))

    def _pay(self, moves: Sequence[Move]) -> None:
        self.state.money.fold()
        self.state.last_purchase = moves[-1] if len(moves) == 1 else None
        self.host.play(*moves)

    def _finish(self) -> None:
        confirmations.ask_first(
            self.host.stack, confirmations.about_unspent_gold(self.view, self.seat), msg("End the turn"), self.end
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
        following = Action(
            "next",
            cmsg("button", "Shop"),
            self._next,
            "N",
            GOLD_COIN,
            nmsg("{n} place", "{n} places", len(self._markets)),
        )
        following.tip = Tip(
            msg("Shop at the next place"), [msg("Opens each settlement or Settler where you can buy something.")]
        )
        following.refusal = "" if self._markets else msg("Nothing on the map can be bought now.")
        wonders, on_offer = replace(self.references[1]), sum(isinstance(move, Wonder) for move in self.view.legal)
        wonders.detail = nmsg("{n} on offer", "{n} on offer", on_offer) if on_offer else msg("None on offer")
        wonders.selected = bool(on_offer)
        done = Action(
            "end", msg("Done"), self._finish, "Enter", detail=msg("Keep {gold} gold", gold=self.empire.gold), main=True
        )
        if rounds_remaining(self.world) == 1:
            done.detail = msg("Your last turn")
        batches = [self._batch(Grow), *([self._batch(Upgrade)] if self.empire.era > 1 else ())]
        return [following, self._again(), *batches, self._tech(), wonders, *self.look(), done]

    def _again(self) -> Action:
        """The last purchase once more: in the same place, or in the next that offers it."""
        last = self.state.last_purchase
        alike = [
            m for m in self.view.legal if type(m) is type(last) and getattr(m, "unit", 0) == getattr(last, "unit", 0)
        ]
        move = last if last in alike else next(iter(alike), None)
        again = Action("again", msg("Buy again"), partial(self.buy, move or RESEARCH), "R", icon("redo"))
        if move is None:
            again.detail = msg("Not on offer") if last else msg("Nothing yet")
            again.refusal = sentence(self.view.match.why_not(last)) if last else msg("This repeats your last purchase.")
        else:
            again.detail = UNITS[move.unit].name if isinstance(move, Buy | Launch) else _WARES[type(move)]
            again.tip = Tip(
                describe_move(move, self.view.wording_context).text,
                [_cost(offers(self.world, self.seat, [move])[0].price)],
            )
        return again

    def _batch(self, kind: type[Grow | Upgrade]) -> Action:
        is_offered = any(isinstance(move, kind) for move in self.view.legal)
        batch = upgrade_all(self.world, self.seat, kind) if is_offered else Batch((), 0)
        if kind is Grow:
            name, label, key, face = "grow all", msg("Grow all"), "G", settlement(3, self.seat, self.empire.era)
        else:
            name, label, key, face = (
                "upgrade all",
                msg("Upgrade all"),
                "U",
                picture(Piece(self.seat, ARMIES[1], self.empire.era)),
            )
        action = Action(name, label, partial(self.buy, *batch.moves), key, face)
        action.detail = (
            (msg("{items} for {price}", items=len(batch.moves), price=batch.price), GOLD_COIN)
            if batch.moves
            else msg("None can")
        )
        action.tip = partial(self._about_batch, label, batch)
        if not batch.moves:
            action.refusal = _WHY_NONE[kind]
        return action

    def _about_batch(self, title: Text, batch: Batch) -> Tip:
        lines = [sentence(describe_move(move, self.view.wording_context).text) for move in batch.moves]
        shown = lines if len(lines) <= 8 else [*lines[:7], nmsg("And {n} more.", "And {n} more.", len(lines) - 7)]
        return Tip(title, [*shown, _cost(batch.price)] if lines else ())

    def _tech(self) -> Action:
        cost, progress = price_list(self.world, self.seat).tech, era_progress(self.world, self.seat)
        action = Action("tech", msg("Tech"), partial(self.buy, RESEARCH), "T", FLASK, (str(cost), GOLD_COIN))
        action.refusal = "" if RESEARCH in self.view.legal else sentence(self.view.match.why_not(RESEARCH))
        era, effect, players = ERAS[progress.era], tech_effect(self.world, self.seat), self.view.players
        rows: list[Fact | Text] = [
            Fact(
                msg("You have {techs} of {needed}", techs=progress.techs, needed=progress.needed),
                icon=FLASK,
                aside=nmsg("{n} left in the supply", "{n} left in the supply", progress.supply),
            ),
            msg(
                "Each gives {points} points, +1 to your {units}, "
                "and 1 gold a round for each kind of resource you hold.",
                points=TECH_POINTS,
                units=era.units,
            ),
        ]
        if progress.is_half_price:
            rows.append(Fact(msg("Half price, because a rival has more techs"), GAIN, GOLD_COIN))
            action.detail = msg("{gold} gold, half price", gold=cost)
        if effect and effect.cheapens:
            rivals = listed(players[seat].name for seat in effect.cheapens)
            rows.append(Fact(msg("It halves the price of a tech for {players}", players=rivals), LOSS, GOLD_COIN))
        if effect and effect.fleets:
            rows.append(
                Fact(
                    msg("Lets you build fleets") if effect.fleets == "coastal" else msg("Opens the oceans to you"), GAIN
                )
            )
        advances = effect.advances if effect else {}
        for reached in sorted(set(advances.values())):
            seats = [seat for seat in advances if advances[seat] == reached]
            others = [players[seat].name for seat in seats if seat != self.seat]
            rows.append(_era_starts(ERAS[reached].the, others, is_own=self.seat in seats))
            if self.seat in seats:
                action.detail = msg("{gold} gold, new era", gold=cost)
        if effect and effect.finale_end:
            finale = msg("The finale then runs to round {round}", round=effect.finale_end)
            rows.append(Fact(finale, GOLD, icon("trophy", GOLD)))
            action.detail = msg("{gold} gold, finale", gold=cost)
        if effect:
            rows += edge_warning(self.view, self.seat, RESEARCH)
        if effect and effect.ends_game:
            rows.append(Fact(msg("It ends the game after this round"), GOLD, icon("trophy", GOLD)))
            rows.append(confirmations.forecast(self.view, self.seat, effect))
            action.detail = msg("{gold} gold, ends game", gold=cost)
        name = TECHS[progress.era][progress.techs] if effect else ""
        action.tip = Tip(joined([era.tech, name], ": "), rows)
        return action

    def first_focus(self) -> str | None:
        return spot(self._markets[0]) if self._markets else "end"


_WARES: dict[type[Move], Text] = {
    Found: msg("Village"),
    Grow: msg("Growth"),
    Upgrade: cmsg("purchase", "Upgrade"),
    Research: msg("Tech"),
}
_WHY_NONE = {
    Grow: msg("No settlement can grow now. It needs gold, and grows once a round unless it is new."),
    Upgrade: msg("No unit can be upgraded now. It needs gold, and must have stood idle at one of your settlements."),
}


def _cost(price: int) -> Fact:
    return Fact(gold(price), GOLD, GOLD_COIN)


def _era_starts(era: Text, others: Sequence[str], *, is_own: bool) -> Text:
    if not is_own:
        return msg("It starts {era} next round for {players}.", era=era, players=listed(others))
    if not others:
        return msg("It starts {era} next round for you.", era=era)
    if len(others) == 1:
        return msg("It starts {era} next round for you and {player}.", era=era, player=others[0])
    return msg("It starts {era} next round for you, {players}.", era=era, players=listed(others))
