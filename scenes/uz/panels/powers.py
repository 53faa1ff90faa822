"""God's cards, and God's place at the side of the table."""

from collections.abc import Callable
from functools import partial

from game.core.text import Text, cmsg, joined, msg, sentence
from game.core.world import World
from game.session.player_view import PlayerView
from game.uz.components import GOD, GameSettings, Powers
from game.uz.facts.deals import HAND_SIZE
from game.uz.facts.goods import BACKS
from game.uz.facts.names import CARD_NAMES
from game.uz.queries.prayer import todays_prayer
from game.uz.wording import describe_deal
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, around, columns, inset, rows, square
from scenes.kit.icons import emblem
from scenes.kit.language import translate
from scenes.kit.theme import CREAM, GOLD, HAND, LABEL, PLACE, SEAT_COLOURS, SMALL, TAG, TEAL
from scenes.kit.widgets import pill
from scenes.table.seat_cards import paint_card_face, who
from scenes.uz.art.card_icons import candle, card_back, card_icon

STRIP = 44
"""A card that is lower than this is drawn as a strip."""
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
SUMMARIES = {
    "blessing": msg("Spare one farmer"),
    "disease": msg("Shuts the Farmhouse"),
    "drought": msg("Dries Field and Lake"),
    "flood": msg("Kills at the Lake"),
    "lightning": msg("Starts a fire"),
    "tornado": msg("Shuts two tiles"),
}
KEYS = {"blessing": "B", "disease": "S", "drought": "D", "flood": "F", "lightning": "G", "tornado": "T"}
PRAYER = msg("If the farmers name the face-down card, it does nothing and goes back to God's hand, still ready.")


def rest_label(world: World) -> Text:
    """For the button of a card that is not ready."""
    return cmsg("state of a card", "Spent") if world.the(GameSettings).balanced else cmsg("state of a card", "Resting")


def paint_back(ui: Canvas, box: Box) -> None:
    ui.rect(box, "#3a3078", 7, to="#1c1638", edge="#1c1638", grain=True)
    ui.rect(inset(box, 3), radius=5, edge=GOLD)
    ui.art(card_back(), inset(box, 6))


def paint_power(ui: Canvas, box: Box, card: str, status: Text = "", *, is_spent: bool = False) -> None:
    ui.layer(("power", card, status, is_spent), box, partial(_paint_face, card, status, is_spent), read=True)


def _paint_face(card: str, status: Text, is_spent: bool, ui: Canvas) -> None:
    box = ui.box
    top, bottom, trim = ("#8f8b96", "#68646f", "#b9b5bd") if is_spent else ("#51468f", "#282052", GOLD)
    ui.rect(box, top, 7, to=bottom, edge="#1c1638", grain=True)
    ui.rect(inset(box, 3), radius=5, edge=trim + "b0")
    if box.h < STRIP:
        _paint_strip(ui, card, is_spent)
        return
    size, status = 17 if box.w > 90 else 15, status if box.h > 72 else ""
    words = size + (22 if status else 6)
    picture = Box(box.x + 8, box.y + 7, box.w - 16, box.h - words - 12)
    ui.art(card_icon(card), picture, 0.6 if is_spent else 1, grey=is_spent)
    ui.text(CARD_NAMES[card].label, (box.centerx, picture.bottom + 11), LABEL.sized(size).coloured(CREAM), "centre")
    ui.text(status, (box.centerx, box.bottom - 15), PLACE.sized(15).coloured(CREAM if is_spent else GOLD), "centre")


def _paint_strip(ui: Canvas, card: str, is_spent: bool) -> None:
    """A card of a hand of six: its name lies beside the picture, if there is room for it."""
    box, has_name = ui.box, ui.box.w > 85
    side = min(box.h - 3, box.w - 6, 32)
    picture = square((box.x + 5 + side / 2, box.centery) if has_name else box.center, side)
    ui.art(card_icon(card), picture, 0.6 if is_spent else 1, grey=is_spent)
    if has_name:
        left = picture.right + 2
        ui.text(CARD_NAMES[card].label, (left, box.centery), TAG.coloured(CREAM), width=box.right - left - 4)


def _slots(hand: Box, *, six_cards: bool) -> list[Box]:
    if not six_cards:
        return columns(hand, HAND_SIZE, 4)
    if hand.h < 75:
        return columns(around(hand.center, hand.w, min(hand.h, STRIP - 1)), len(BACKS), 2)
    return [slot for row in rows(hand, 3, 3) for slot in columns(row, 2, 3)]


def paint_god(ui: Canvas, box: Box, view: PlayerView, chosen: str, choose: Callable[[str], object] | None) -> None:
    powers, player, is_active = view.world.get(GOD, Powers), view.players[GOD], view.to_move == GOD
    settings, about = view.world.the(GameSettings), [who(player) or msg("A person")]
    subtitle = msg("Gets three of six cards")
    if len(powers.held) >= HAND_SIZE:
        subtitle, why = describe_deal(settings, powers.held)
        about.append(joined([sentence(subtitle), why]))
    tip = Tip(player.name, about)
    ui.add(Control("card:0", box, tip=tip, group="cards", label=player.name, role="item", value=subtitle))
    paint_card_face(ui, box, SEAT_COLOURS[GOD], is_active=is_active)
    is_low = box.h < 135 or settings.six_cards  # the subtitle is then left to the tooltip
    ui.art(emblem(GOD), square((box.x + 30, box.y + 19), 32) if is_low else square((box.x + 30, box.y + 27), 42))
    left, right = box.x + 58, box.right - 9
    role = cmsg("default name", "God")
    seated = who(player) or ("" if player.name in (str(role), translate(role)) else role)
    status = (msg("Your turn") if view.can_move else msg("Playing")) if is_active else seated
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
    ui.places["powers"], prayer = hand, todays_prayer(view.world)
    stopped = prayer.card if prayer and prayer.card == prayer.named else ""
    for index, slot in enumerate(_slots(hand, six_cards=settings.six_cards)):
        if index >= len(powers.held):
            ui.dashed(slot, "#a3947a", 7)
            continue
        card = powers.held[index]
        is_spent, name = card in powers.spent, CARD_NAMES[card].label
        state, warning = _card_state(is_spent=is_spent, balanced=settings.balanced)
        if card == stopped:
            warning = msg("A prayer stopped it today, and it is ready again.")
        press, tip = partial(choose, card) if choose else None, Tip(name, [EFFECTS[card]], warning)
        ui.add(Control(f"power:{card}", slot, press, tip=tip, group="powers", label=name, role="piece", value=state))
        paint_power(ui, slot, card, state, is_spent=is_spent)
        if card == stopped:
            ui.art(candle(), square((slot.right - 6, slot.y + 6), 22))
        if card == chosen:
            ui.rect(inset(slot, -2), radius=9, edge="#19b5bd", weight=3)


def _card_state(*, is_spent: bool, balanced: bool) -> tuple[Text, Text]:
    """A word for the card's face, and a warning for its tooltip."""
    if not is_spent:
        return cmsg("state of a card", "ready"), ""
    if balanced:
        return cmsg("state of a card", "spent"), msg("It has had its one use.")
    return cmsg("state of a card", "resting"), msg("It rests for a turn after its use.")
