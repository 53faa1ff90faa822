"""God's turn: choose a card, see what it would do, and send it."""

from collections.abc import Sequence
from functools import partial

from game.core.text import Text, cmsg, either, msg, sentence
from game.uz.components import GOD, GameSettings, Powers
from game.uz.facts.deals import HAND_SIZE
from game.uz.facts.land import TILES
from game.uz.facts.names import CARD_NAMES, the_card, the_tile
from game.uz.moves import PASS, Bless, Disaster, Tornado
from game.uz.queries.chances import quickest_dishes, winning_cards
from game.uz.queries.powers import blessed_farmer, deaths_to_spare, preview_disaster, sample_move, targets
from game.uz.queries.progress import days_left
from game.uz.wording import describe_move
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.dialog import confirm
from scenes.kit.keys import key_label
from scenes.kit.theme import REFUSAL
from scenes.kit.widgets import Action
from scenes.table.board import BoardHost, Prompt
from scenes.table.targets import mark_corners
from scenes.uz import tooltips
from scenes.uz.art.card_icons import card_icon
from scenes.uz.input.phase_input import PhaseInput
from scenes.uz.panels import marks
from scenes.uz.panels.farm_geometry import FarmGeometry
from scenes.uz.panels.powers import EFFECTS, KEYS, SUMMARIES, rest_label

_DEATH_WARNINGS = {
    2: msg("Hold the farmers up, but kill no more than two."),
    1: msg("One farmer has died. A third death would lose you the game."),
    0: msg("Two farmers have died. One more death, and you lose."),
}
"""By the deaths that God can still afford."""
_PASS_LABEL = cmsg("play no card", "Pass")


class GodInput(PhaseInput):
    def __init__(self, host: BoardHost) -> None:
        super().__init__(host)
        self.card = ""
        self._anchor = ""
        """The first tile of a tornado."""
        self._aimed: Disaster | None = None
        """A move that waits for its button."""

    @property
    def _is_secret(self) -> bool:
        """Every card is then laid by the same button, so that the pointer and the focus give nothing away."""
        return self.world.the(GameSettings).prayer

    def sync(self) -> None:
        self.card, self._anchor, self._aimed = "", "", None

    def choose(self, card: str) -> None:
        if (move := sample_move(self.world, card)) not in self.view.legal:
            self.host.stack.refuse(sentence(self.view.match.why_not(move)))
            return
        self.card, self._anchor, self._aimed = card, "", self._only_move(card)
        self.host.stack.sound("tap")
        if self.host.stack.top.input_state.by_keyboard:
            self.focus(self.first_focus())

    def cancel(self) -> bool:
        had_choice = bool(self.card)
        self.card, self._anchor, self._aimed = self.card if self._anchor else "", "", None
        return had_choice

    def first_focus(self) -> str:
        if not self.card:
            return f"play:{(self.world.get(GOD, Powers).ready or ('',))[0]}"
        if self._is_secret and self._aimed:
            return "send"
        move = sample_move(self.world, self.card)
        if isinstance(move, Disaster):
            return f"tile:{targets(self.world, self.card)[move][0]}"
        return describe_move(move, self.view.wording_context).places[0]

    def prompt(self) -> Prompt:
        return Prompt(*self._instructions(self.view.players[GOD].name), GOD)

    def _instructions(self, name: str) -> tuple[Text, Text]:
        if not self.view.can_move:
            return msg("{player} is choosing the day's disaster.", player=name), ""
        if self.card == "blessing":
            return msg("{player}, pick the farmer to bless.", player=name), msg("Then play a second card, or pass.")
        back, warning = msg("{key} goes back.", key=key_label("Esc")), _DEATH_WARNINGS[deaths_to_spare(self.world)]
        if self._is_secret and self._aimed:
            lead = msg("{player}, lay {card} face down, or pick another.", player=name, card=the_card(self.card))
            return lead, msg("It does nothing if the farmers guess it.")
        if self._anchor:
            return msg("{player}, pick a tile beside {tile}.", player=name, tile=the_tile(self._anchor)), back
        if self.card == "tornado":
            return msg("{player}, pick the first of the tornado's two tiles.", player=name), back
        if self.card and self._is_secret:
            return msg("{player}, choose a marked tile to aim {card}.", player=name, card=the_card(self.card)), back
        if self.card:
            return msg("{player}, choose a marked tile to send {card}.", player=name, card=the_card(self.card)), back
        if quickest_dishes(self.world) is None:
            return msg("{player}, it is too late to cook, so passing wins.", player=name), warning
        if blessed := blessed_farmer(self.world):
            warning = msg("{farmer} cannot die this turn.", farmer=self.name(blessed))
        if self._is_secret:
            return msg("{player}, choose a card to lay face down, or pass.", player=name), warning
        return msg("{player}, choose a card or pass.", player=name), warning

    def actions(self, waiting: Text) -> Sequence[Action]:
        actions = [self._card_action(card, waiting) for card in self.world.get(GOD, Powers).held]
        passing = Action("pass", _PASS_LABEL, self._pass, "Enter", refusal=waiting, main=True)
        if not waiting:
            passing.detail = msg("Keep your cards") if days_left(self.world) > 1 else msg("This is the last day")
        if self.card and not waiting:
            passing.key, passing.main = "P", False
            if self._aimed:
                label = msg("Lay it") if self._is_secret else msg("Send {card}", card=the_card(self.card))
                send = Action("send", label, partial(self._send, self._aimed), "Enter", main=True)
                send.detail = msg("Face down") if self._is_secret else ""
                return [*actions, *([passing] if len(actions) == HAND_SIZE else []), send]
        passing.other_keys = ("P",)
        return [*actions, passing]

    def _card_action(self, card: str, waiting: Text) -> Action:
        action = Action(f"play:{card}", CARD_NAMES[card].label, partial(self.choose, card), KEYS[card], card_icon(card))
        action.selected, action.refusal, action.tip = card == self.card, waiting, Tip(action.label, [EFFECTS[card]])
        if waiting:
            return action
        if (move := sample_move(self.world, card)) not in self.view.legal:
            action.refusal = sentence(self.view.match.why_not(move))
            action.detail = rest_label(self.world)
        else:
            action.detail = SUMMARIES[card]
            if only := self._only_move(card):
                action.tip = partial(tooltips.about_disaster, self.view, only)
        return action

    def _only_move(self, card: str) -> Disaster | None:
        """For a card that needs no choice of tiles."""
        moves = list(targets(self.world, card))
        return moves[0] if len(moves) == 1 else None

    def _pass(self) -> None:
        play = partial(self.host.play, PASS)
        if days_left(self.world) == 1 and (cards := winning_cards(self.view.match)):
            names = either(map(the_card, cards))
            if self._is_secret:
                text = msg("The farmers may still cook today, and {cards} would stop them unless named.", cards=names)
            else:
                text = msg("The farmers may still cook today, and {cards} could stop them for certain.", cards=names)
            confirm(self.host.stack, msg("Pass on the last day?"), text, _PASS_LABEL, play)
        else:
            play()

    def _send(self, move: Disaster) -> None:
        send = partial(self.host.play, move)
        if preview_disaster(self.world, move).is_fatal:
            text = msg("With three farmers dead, the farmers win at once.")
            confirm(self.host.stack, msg("Kill a third farmer and lose?"), text, msg("Send it anyway"), send)
        else:
            send()

    def _move_on(self, tile: str) -> Disaster | None:
        if self.card == "tornado":
            move = Tornado(*sorted((self._anchor, tile)))
            return move if move in targets(self.world, "tornado") else None
        return next((way for way, struck in targets(self.world, self.card).items() if tile in struck), None)

    def _press(self, tile: str) -> None:
        if (move := self._move_on(tile)) and self._is_secret:
            self._anchor, self._aimed = "", move
            self.host.stack.sound("tap")
            if self.host.stack.top.input_state.by_keyboard:
                self.focus("send")
        elif move:
            self._send(move)
        elif self.card == "tornado":
            self._anchor, self._aimed = "" if tile == self._anchor else tile, None
            self.host.stack.sound("tap")
        else:
            self.host.stack.refuse(self.prompt().lead)

    def offer(self, ui: Canvas, geometry: FarmGeometry) -> None:
        pointed = (ui.input_state.target or "").partition(":")
        is_card = pointed[0] in ("play", "power") and pointed[2] in self.world.get(GOD, Powers).ready
        shown = self._only_move(pointed[2]) if is_card and pointed[2] != self.card else self._aimed
        for tile in TILES:
            control, move = ui.controls[f"tile:{tile}"], self._move_on(tile)
            control.press = partial(self._press, tile)
            if move or (self.card == "tornado" and not (self._anchor or self._aimed)):
                control.is_target = True
                mark_corners(ui, control.box, REFUSAL)
            if move:
                hit = [geometry.tile(name) for name in targets(self.world, self.card)[move]]
                control.tip, control.tip_beside = (
                    partial(tooltips.about_disaster, self.view, move),
                    hit[0].unionall(hit),
                )
                shown = move if ui.input_state.target == control.name else shown
        if self._anchor:
            marks.outline(ui, geometry.tile(self._anchor), REFUSAL)
        for move_ in self.view.legal if self.card == "blessing" else ():
            if isinstance(move_, Bless):
                self._offer_blessing(ui, move_)
        if shown:
            marks.paint_outcome(ui, geometry, self.world, shown)

    def _offer_blessing(self, ui: Canvas, move: Bless) -> None:
        control = ui.controls[f"farmer:{move.farmer}"]
        control.press, control.contains, control.focusable = partial(self.host.play, move), None, True
        control.tip = Tip(describe_move(move, self.view.wording_context).text, [EFFECTS["blessing"]])
        control.is_target = True
        ui.rect(control.box, radius=12, edge="#ffd35c", weight=3)
