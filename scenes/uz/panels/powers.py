"""God's cards, and God's place at the side of the table."""

from collections.abc import Callable
from functools import partial

from game.core.text import Text, cmsg, joined, msg, sentence
from game.session.player_view import PlayerView
from game.uz.components import GOD, GameSettings, Powers
from game.uz.facts.deals import HAND_SIZE, leaning
from game.uz.facts.names import CARD_NAMES
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, columns, inset, square
from scenes.kit.icons import emblem
from scenes.kit.theme import CREAM, GOLD, HAND, LABEL, PLACE, SEAT_COLOURS, SMALL, TAG, TEAL
from scenes.kit.widgets import pill
from scenes.table.seat_cards import paint_card_face, who
from scenes.uz.art.card_icons import card_icon

EFFECTS = {
    "blessing": msg("Keeps one farmer alive through the card that God plays next, in the same turn."),
    "disease": msg(
        "Closes the Farmhouse and the Pasture. Farmers there lose the day and are cursed, and the cursed die."
    ),
    "drought": msg("Closes the Field, and the Lake gives no water today."),
    "flood": msg("Kills on the Lake. A Field or Pasture beside the Lake is closed and deadly too. No honey today."),
    "lightning": msg("Sets the Barn or the Windmill on fire. While the Windmill burns, nobody can cook."),
    "tornado": msg("Closes two tiles that share a side. It burns a Barn or Windmill, and kills in the open."),
}


def paint_power(ui: Canvas, box: Box, card: str, status: Text = "", *, is_spent: bool = False) -> None:
    ui.layer(("power", card, status, is_spent), box, partial(_paint_face, card, status, is_spent), read=True)


def _paint_face(card: str, status: Text, is_spent: bool, ui: Canvas) -> None:
    box = ui.box
    top, bottom, trim = ("#8f8b96", "#68646f", "#b9b5bd") if is_spent else ("#51468f", "#282052", GOLD)
    ui.rect(box, top, 7, to=bottom, edge="#1c1638", grain=True)
    ui.rect(inset(box, 3), radius=5, edge=trim + "b0")
    size, status = 17 if box.w > 90 else 15, status if box.h > 72 else ""
    words = size + (22 if status else 6)
    picture = Box(box.x + 8, box.y + 7, box.w - 16, box.h - words - 12)
    ui.art(card_icon(card), picture, 0.6 if is_spent else 1, grey=is_spent)
    ui.text(CARD_NAMES[card].label, (box.centerx, picture.bottom + 11), LABEL.sized(size).coloured(CREAM), "centre")
    ui.text(status, (box.centerx, box.bottom - 15), PLACE.sized(15).coloured(CREAM if is_spent else GOLD), "centre")


def paint_god(ui: Canvas, box: Box, view: PlayerView, chosen: str, choose: Callable[[str], object] | None) -> None:
    powers, player, is_active = view.world.get(GOD, Powers), view.players[GOD], view.to_move == GOD
    balanced, about = view.world.the(GameSettings).balanced, [who(player) or msg("A person")]
    subtitle = msg("Gets three of six cards")
    if len(powers.held) == HAND_SIZE:
        subtitle, why = leaning(powers.held, balanced=balanced)
        about.append(joined([sentence(subtitle), why]))
    tip = Tip(player.name, about)
    ui.add(Control("card:0", box, tip=tip, group="cards", label=player.name, role="item", value=subtitle))
    paint_card_face(ui, box, SEAT_COLOURS[GOD], is_active=is_active)
    is_low = box.h < 135  # the subtitle is then left to the tooltip
    ui.art(emblem(GOD), square((box.x + 30, box.y + 19), 32) if is_low else square((box.x + 30, box.y + 27), 42))
    left, right = box.x + 58, box.right - 9
    status = (msg("Your turn") if view.can_move else msg("Playing")) if is_active else who(player)
    status = msg("Winner") if view.world.winners == (GOD,) else status
    if ui.measure(player.name, HAND.sized(20)) + ui.measure(status, TAG) + 24 < right - left:
        at = right, box.y + 19
        sign = pill(ui, status, at, TEAL, align="right") if is_active else ui.text(status, at, SMALL, "right")
        right = sign.x - 4
    ui.text(player.name, (left, box.y + 19), HAND, width=right - left)
    if not is_low:
        ui.text(subtitle, (left, box.y + 41), SMALL.sized(16), width=box.right - left - 6)
    top = 37 if is_low else 55
    hand = Box(box.x + 36, box.y + top, box.w - 42, box.h - top - 7)
    ui.places["powers"] = hand
    for index, slot in enumerate(columns(hand, HAND_SIZE, 4)):
        if index >= len(powers.held):
            ui.dashed(slot, "#a3947a", 7)
            continue
        card = powers.held[index]
        is_spent, name = card in powers.spent, CARD_NAMES[card].label
        state, warning = _card_state(is_spent=is_spent, balanced=balanced)
        press, tip = partial(choose, card) if choose else None, Tip(name, [EFFECTS[card]], warning)
        ui.add(Control(f"power:{card}", slot, press, tip=tip, group="powers", label=name, role="piece", value=state))
        paint_power(ui, slot, card, state, is_spent=is_spent)
        if card == chosen:
            ui.rect(inset(slot, -2), radius=9, edge="#19b5bd", weight=3)


def _card_state(*, is_spent: bool, balanced: bool) -> tuple[Text, Text]:
    """A word for the card's face, and a warning for its tooltip."""
    if not is_spent:
        return cmsg("state of a card", "ready"), ""
    if balanced:
        return cmsg("state of a card", "spent"), msg("It has had its one use.")
    return cmsg("state of a card", "resting"), msg("It rests for a turn after its use.")
