"""God's turn: choose a card, see what it would do, and send it."""

from collections.abc import Sequence
from functools import partial

from game.core.moves import Move
from game.core.words import listed, sentence
from game.uz.components import DAYS, GOD, Day, Farmer, Powers, Week
from game.uz.facts.land import TILES, Land
from game.uz.moves import PASS, Bless, Disaster, Tornado
from game.uz.queries.chances import quickest_dishes, winning_cards
from game.uz.systems.disasters import deaths, disasters_of, effect_of, foresee
from game.uz.systems.god_turn import GodTurn
from game.uz.wording import describe_move, the
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.dialog import confirm
from scenes.kit.theme import REFUSAL
from scenes.kit.widgets import Action
from scenes.table.board import BoardHost, Prompt
from scenes.table.targets import mark_corners
from scenes.uz import tooltips
from scenes.uz.art.card_icons import card_icon
from scenes.uz.input.phase_input import PhaseInput
from scenes.uz.panels import marks
from scenes.uz.panels.farm_geometry import FarmGeometry
from scenes.uz.panels.powers import EFFECTS

_DEATH_WARNINGS = (
    "Hold the farmers up, but kill no more than two.",
    "One farmer has died. A third death would lose you the game.",
    "Two farmers have died. One more death, and you lose.",
)
_KEYS = {"blessing": "B", "disease": "S", "drought": "D", "flood": "F", "lightning": "G", "tornado": "T"}
_SUMMARIES = {
    "blessing": "Spare one farmer",
    "disease": "Shuts the Farmhouse",
    "drought": "Dries Field and Lake",
    "flood": "Kills at the Lake",
    "lightning": "Starts a fire",
    "tornado": "Shuts two tiles",
}


class GodInput(PhaseInput):
    def __init__(self, host: BoardHost) -> None:
        super().__init__(host)
        self.card = ""
        self._anchor = ""
        """The first tile of a tornado."""

    @property
    def blessed(self) -> int:
        turn = self.view.match.decision
        return turn.blessed if isinstance(turn, GodTurn) else 0

    @property
    def choice(self) -> object:
        return self.card, self._anchor

    def sync(self) -> None:
        self.card = self._anchor = ""

    def _aims(self, card: str) -> Sequence[Disaster]:
        return disasters_of(self.world.the(Land), card)

    def _sample(self, card: str) -> Move:
        """One way to play the card, which is legal if any is."""
        living = (number for number, farmer in self.world.all(Farmer).items() if farmer.is_living)
        return Bless(next(living)) if card == "blessing" else self._aims(card)[0]

    def choose(self, card: str) -> None:
        if (move := self._sample(card)) not in self.view.legal:
            self.host.stack.refuse(sentence(str(self.view.match.why_not(move))))
            return
        self.card, self._anchor = card, ""
        self.host.stack.sound("tap")
        if self.host.stack.top.input_state.by_keyboard:
            self.focus(self.first_focus())

    def cancel(self) -> bool:
        had_choice = bool(self.card)
        self.card, self._anchor = self.card if self._anchor else "", ""
        return had_choice

    def first_focus(self) -> str:
        if not self.card:
            return f"play:{(self.world.get(GOD, Powers).ready or ('',))[0]}"
        move = self._sample(self.card)
        if isinstance(move, Disaster):
            return f"tile:{effect_of(self.world.the(Land), move).tiles[0]}"
        return describe_move(move, self.view.wording_context).places[0]

    def prompt(self) -> Prompt:
        name = self.view.players[GOD].name
        if not self.view.can_move:
            return Prompt(f"{name} is choosing the day's disaster.", "", GOD)
        if self.card == "blessing":
            return Prompt(f"{name}, pick the farmer to bless.", "Then play a second card, or pass.", GOD)
        if self.card == "tornado":
            which = f"a tile beside {the([self._anchor])}" if self._anchor else "the first of the tornado's two tiles"
            return Prompt(f"{name}, pick {which}.", "Esc goes back.", GOD)
        if self.card:
            return Prompt(f"{name}, click a marked tile to send the {self.card}.", "Esc goes back.", GOD)
        if quickest_dishes(self.world) is None:
            return Prompt(f"{name}, it is too late to cook, so passing wins.", _DEATH_WARNINGS[deaths(self.world)], GOD)
        help_ = (
            f"{self.name(self.blessed)} cannot die this turn." if self.blessed else _DEATH_WARNINGS[deaths(self.world)]
        )
        return Prompt(f"{name}, choose a card or pass.", help_, GOD)

    def actions(self, waiting: str) -> Sequence[Action]:
        actions = []
        for card in self.world.get(GOD, Powers).held:
            action = Action(f"play:{card}", card.capitalize(), partial(self.choose, card), _KEYS[card], card_icon(card))
            action.selected, action.refusal = card == self.card, waiting
            action.tip = Tip(card.capitalize(), [EFFECTS[card]])
            if not waiting and (move := self._sample(card)) not in self.view.legal:
                action.refusal = sentence(str(self.view.match.why_not(move)))
                action.detail = "Spent" if self.world.the(Week).balanced else "Resting"
            elif not waiting:
                action.detail = _SUMMARIES[card]
                action.tip = partial(self._about, self._aims(card)[0]) if len(self._aims(card)) == 1 else action.tip
            actions.append(action)
        detail = "" if waiting else "Keep your cards" if self.world.the(Day).number < DAYS else "This is the last day"
        passing = Action("pass", "Pass", self._pass, "Enter", None, detail, waiting, main=True)
        if self.card and not waiting:
            passing.key, passing.main = "P", False
            if len(self._aims(self.card)) == 1:
                send = partial(self._send, self._aims(self.card)[0])
                return [*actions, passing, Action("send", f"Send the {self.card}", send, "Enter", main=True)]
        passing.other_keys = ("P",)
        return [*actions, passing]

    def _pass(self) -> None:
        play = partial(self.host.play, PASS)
        if self.world.the(Day).number == DAYS and (cards := winning_cards(self.view.match)):
            text = f"The farmers may still cook today, and the {listed(cards, 'or')} could stop them for certain."
            confirm(self.host.stack, "Pass on the last day?", text, "Pass", play)
        else:
            play()

    def _send(self, move: Disaster) -> None:
        send = partial(self.host.play, move)
        if foresee(self.world, move, self.blessed).is_fatal:
            text = "With three farmers dead, the farmers win at once."
            confirm(self.host.stack, "Kill a third farmer and lose?", text, "Send it anyway", send)
        else:
            send()

    def _move_on(self, tile: str) -> Disaster | None:
        if self.card == "tornado":
            move = Tornado(*sorted((self._anchor, tile)))
            return move if move in self._aims("tornado") else None
        return next((m for m in self._aims(self.card) if tile in effect_of(self.world.the(Land), m).tiles), None)

    def _press(self, tile: str) -> None:
        if move := self._move_on(tile):
            self._send(move)
        elif self.card == "tornado":
            self._anchor = "" if tile == self._anchor else tile
            self.host.stack.sound("tap")
        else:
            self.host.stack.refuse(self.prompt().lead)

    def offer(self, ui: Canvas, geometry: FarmGeometry) -> None:
        pointed = (ui.input_state.target or "").partition(":")
        is_card = pointed[0] in ("play", "power") and pointed[2] in self.world.get(GOD, Powers).ready
        options = self._aims(pointed[2] if is_card else self.card)
        shown = options[0] if len(options) == 1 else None
        for tile in TILES:
            control, move = ui.controls[f"tile:{tile}"], self._move_on(tile)
            control.press = partial(self._press, tile)
            if move or (self.card == "tornado" and not self._anchor):
                mark_corners(ui, control.box, REFUSAL)
            if move:
                hit = [geometry.tile(name) for name in effect_of(geometry.land, move).tiles]
                control.tip, control.tip_beside = partial(self._about, move), hit[0].unionall(hit)
                shown = move if ui.input_state.target == control.name else shown
        if self._anchor:
            marks.outline(ui, geometry.tile(self._anchor), REFUSAL)
        for move_ in self.view.legal if self.card == "blessing" else ():
            if isinstance(move_, Bless):
                self._offer_blessing(ui, move_)
        if shown:
            marks.paint_outcome(ui, geometry, shown.verb, foresee(self.world, shown, self.blessed))

    def _offer_blessing(self, ui: Canvas, move: Bless) -> None:
        control = ui.controls[f"farmer:{move.farmer}"]
        control.press, control.contains, control.focusable = partial(self.host.play, move), None, True
        control.tip = Tip(f"Bless {self.name(move.farmer)}", [EFFECTS["blessing"]])
        ui.rect(control.box, radius=12, edge="#ffd35c", weight=3)

    def _about(self, move: Disaster) -> Tip:
        return tooltips.about_disaster(self.view, move, self.blessed)
