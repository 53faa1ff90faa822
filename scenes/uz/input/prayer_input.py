"""The prayer: pick one of God's ready disasters, see what it would do, and name it."""

from collections.abc import Sequence
from functools import partial

from game.core.text import Text, cmsg, msg, nmsg, sentence
from game.uz.components import GOD, Powers
from game.uz.facts.names import CARD_NAMES, the_card
from game.uz.moves import Pray
from game.uz.queries.prayer import threat_of, who_prays
from scenes.kit.canvas import Canvas
from scenes.kit.widgets import Action
from scenes.table.board import BoardHost, Prompt
from scenes.uz import tooltips
from scenes.uz.art.card_icons import candle, card_icon
from scenes.uz.input.phase_input import PhaseInput
from scenes.uz.panels import marks
from scenes.uz.panels.farm_geometry import FarmGeometry
from scenes.uz.panels.powers import KEYS, SUMMARIES, rest_label


class PrayerInput(PhaseInput):
    """It takes two presses, because it follows hard on End turn and cannot be undone."""

    def __init__(self, host: BoardHost) -> None:
        super().__init__(host)
        self.card = ""

    def choose(self, card: str) -> None:
        if Pray(card) not in self.view.legal:
            self.host.stack.refuse(sentence(self.view.match.why_not(Pray(card))))
            return
        self.card = card
        self.host.stack.sound("tap")
        if self.host.stack.top.input_state.by_keyboard:
            self.focus("pray")

    def cancel(self) -> bool:
        had_choice, self.card = bool(self.card), ""
        return had_choice

    def first_focus(self) -> str:
        return f"pray:{self.world.get(GOD, Powers).disasters[0]}"

    def prompt(self) -> Prompt:
        number = who_prays(self.world)
        name = self.name(number)
        if not self.view.can_move:
            return Prompt(msg("{farmer} is choosing a card to pray against.", farmer=name), "", number)
        if self.card:
            lead = msg("{farmer}, pray against {card}, or pick another.", farmer=name, card=the_card(self.card))
            return Prompt(lead, msg("Any other card would still strike."), number)
        lead = msg("{farmer}, guess God's face-down card.", farmer=name)
        return Prompt(lead, msg("If you pray against the right one, it does nothing."), number)

    def actions(self, waiting: Text) -> Sequence[Action]:
        cards = [self._card_action(card, waiting) for card in self.world.get(GOD, Powers).held if card != "blessing"]
        play = partial(self.host.play, Pray(self.card))
        pray = Action("pray", cmsg("button", "Pray"), play, "Enter", candle(), refusal=waiting, main=True)
        if self.card:
            pray.detail = msg("Turn the card")
        elif not waiting:
            pray.detail, pray.refusal = msg("Pick a card"), msg("First pick the card to pray against.")
        return [*cards, pray]

    def _card_action(self, card: str, waiting: Text) -> Action:
        action = Action(f"pray:{card}", CARD_NAMES[card].label, partial(self.choose, card), KEYS[card], card_icon(card))
        action.selected, action.role = card == self.card, "choice"
        if waiting:
            action.refusal = waiting
        elif Pray(card) not in self.view.legal:
            action.refusal, action.detail = sentence(self.view.match.why_not(Pray(card))), rest_label(self.world)
        else:
            action.detail, action.tip = self._worst_of(card), partial(tooltips.about_prayer, self.view, card)
        return action

    def _worst_of(self, card: str) -> Text:
        threat = threat_of(self.world, card)
        if killed := threat.most_killed:
            if threat.is_aimed:
                return nmsg("Could kill {n}", "Could kill {n}", killed)
            return nmsg("Would kill {n}", "Would kill {n}", killed)
        if threat.sick:
            return nmsg("Would sicken {n}", "Would sicken {n}", len(threat.sick))
        return msg("Spoils the honey") if card == "flood" else SUMMARIES[card]

    def offer(self, ui: Canvas, geometry: FarmGeometry) -> None:
        kind, _, pointed = (ui.input_state.target or "").partition(":")
        if card := pointed if kind in ("pray", "power") and Pray(pointed) in self.view.legal else self.card:
            marks.paint_threat(ui, geometry, self.world, card)
