"""God's cards, and God's place at the side of the table."""

from collections.abc import Callable
from functools import partial

from game.session.player_view import PlayerView
from game.uz.components import GOD, Powers, Week
from game.uz.facts.deals import leaning
from game.uz.systems.laying import HAND as HAND_SIZE
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, columns, inset, square
from scenes.kit.icons import emblem
from scenes.kit.theme import CREAM, GOLD, HAND, LABEL, PLACE, SEAT_COLOURS, SMALL, TAG, TEAL
from scenes.kit.widgets import pill
from scenes.table.seat_cards import paint_card_face, who
from scenes.uz.art.card_icons import card_icon

EFFECTS = {
    "blessing": "Keeps one farmer alive through the card that God plays next, in the same turn.",
    "disease": "Closes the Farmhouse and the Pasture. Farmers there lose the day and are cursed, and the cursed die.",
    "drought": "Closes the Field, and the Lake gives no water today.",
    "flood": "Kills on the Lake. A Field or Pasture beside the Lake is closed and deadly too. No honey today.",
    "lightning": "Sets the Barn or the Windmill on fire. While the Windmill burns, nobody can cook.",
    "tornado": "Closes two tiles that share a side. It burns a Barn or Windmill, and kills in the open.",
}


def paint_power(ui: Canvas, box: Box, card: str, status: str = "", *, is_spent: bool = False) -> None:
    ui.layer(("power", card, status, is_spent), box, partial(_paint_face, card, status, is_spent), read=True)


def _paint_face(card: str, status: str, is_spent: bool, ui: Canvas) -> None:
    box = ui.box
    top, bottom, trim = ("#8f8b96", "#68646f", "#b9b5bd") if is_spent else ("#51468f", "#282052", GOLD)
    ui.rect(box, top, 7, to=bottom, edge="#1c1638", grain=True)
    ui.rect(inset(box, 3), radius=5, edge=trim + "b0")
    size, status = 17 if box.w > 90 else 15, status if box.h > 72 else ""
    words = size + 6 + 16 * bool(status)
    picture = Box(box.x + 8, box.y + 7, box.w - 16, box.h - words - 12)
    ui.art(card_icon(card), picture, 0.6 if is_spent else 1, grey=is_spent)
    ui.text(card.capitalize(), (box.centerx, picture.bottom + 11), LABEL.sized(size).coloured(CREAM), "centre")
    ui.text(status, (box.centerx, box.bottom - 15), PLACE.sized(15).coloured(CREAM if is_spent else GOLD), "centre")


def paint_god(ui: Canvas, box: Box, view: PlayerView, chosen: str, choose: Callable[[str], object] | None) -> None:
    powers, player, is_active = view.world.get(GOD, Powers), view.players[GOD], view.to_move == GOD
    balanced, about = view.world.the(Week).balanced, [who(player) or "A person"]
    subtitle = "Gets three of six cards"
    if len(powers.held) == HAND_SIZE:
        side, why = leaning(powers.held, balanced=balanced)
        subtitle = f"The deal favours {side}"
        about.append(f"{subtitle}. {why}")
    ui.add(Control("card:0", box, tip=Tip(player.name, about), group="cards"))
    paint_card_face(ui, box, SEAT_COLOURS[GOD], is_active=is_active)
    is_low = box.h < 135  # the subtitle is then left to the tooltip
    ui.art(emblem(GOD), square((box.x + 30, box.y + 19), 32) if is_low else square((box.x + 30, box.y + 27), 42))
    left, right = box.x + 58, box.right - 9
    status = ("Your turn" if view.can_move else "Playing") if is_active else who(player)
    status = "Winner" if view.world.winners == (GOD,) else status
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
        is_spent, word = card in powers.spent, "spent" if balanced else "resting"
        tip = Tip(card.capitalize(), [EFFECTS[card]])
        if is_spent:
            tip = tip._replace(warning="It has had its one use." if balanced else "It rests for a turn after its use.")
        ui.add(Control(f"power:{card}", slot, partial(choose, card) if choose else None, tip=tip, group="powers"))
        paint_power(ui, slot, card, word if is_spent else "ready", is_spent=is_spent)
        if card == chosen:
            ui.rect(inset(slot, -2), radius=9, edge="#19b5bd", weight=3)
