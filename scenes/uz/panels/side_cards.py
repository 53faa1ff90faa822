"""The column at the side: where God's card and the farmers' cards lie, and what a farmer's card says."""

from dataclasses import replace

from game.session.player_view import PlayerView
from game.uz.components import FARMERS, Farmer, Week
from game.uz.facts.goods import Goods
from game.uz.systems.farm_turn import FarmTurn
from game.uz.wording import farmer_name
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, cut_top, inset, rows
from scenes.kit.theme import SMALL
from scenes.table.seat_cards import SeatCard, paint_card, who
from scenes.uz.panels.pieces import about_farmer, condition, next_farmer, paint_tokens

TWO_LINES, ONE_LINE = 54, 40
"""The least height of a farmer's card that says where the farmer is, and the most of one that does not."""


def seats_in(area: Box) -> tuple[Box, list[Box]]:
    """God's card and the farmers'. They shrink to fit, as they must above a lesson's card."""
    gap, count = 8 if area.h > 500 else 5 if area.h > 260 else 3, len(FARMERS)
    god = 166.0 if area.h > 500 else 146.0
    row = min(66, (area.h - god) / count - gap)
    if row < TWO_LINES:
        row = min(ONE_LINE, area.h * 0.55 / count - gap)
        god = min(166, area.h - count * (row + gap))
    top, rest = cut_top(area, god, gap)
    return top, rows(cut_top(rest, count * (row + gap) - gap)[0], count, gap)


def paint_farmer_card(
    ui: Canvas, box: Box, card: SeatCard, view: PlayerView, number: int, kinds: Goods
) -> dict[str, Control]:
    """Returns the controls `held:N:GOOD` that it has added, by good. `kinds` gives their order."""
    farmer = view.world.get(number, Farmer)
    if box.h < TWO_LINES - 1:
        paint_card(ui, box, replace(card, stats=[[farmer.at.capitalize()]] * bool(farmer.at)), view)
        return {}
    paint_card(ui, box, card, view)
    return _paint_held(ui, box, view, number, kinds)


def farmer_card(view: PlayerView, number: int) -> SeatCard:
    world, turn = view.world, view.match.decision
    state, seat = condition(world, number), world.the(Week).seat_of(number)
    # One empty stat leaves the second line to `_paint_held`.
    card = SeatCard(
        seat, stats=[()], name=farmer_name(view.wording_context, number), place=f"card:{number}", emblem=number
    )
    card.tip, card.is_out = about_farmer(view, number), state == "dead"
    if isinstance(turn, FarmTurn):
        card.is_active = turn.farmer == number
        card.status = "Done" if number < turn.farmer else "Next" if number == next_farmer(world, turn.farmer) else ""
        card.status = "Misses today" if state in ("sick", "dead") else card.status
    else:
        card.is_active = view.to_move == number
        card.status = "Winner" * (seat in (world.winners or ()))
    return card


def _paint_held(ui: Canvas, card: Box, view: PlayerView, number: int, kinds: Goods) -> dict[str, Control]:
    """The second line of a farmer's card: its place, as fully as the goods leave room for."""
    farmer, state = view.world.get(number, Farmer), condition(view.world, number)
    goods, tile = farmer.goods, farmer.at.capitalize()
    side, style = min(28, card.h - 33), SMALL.sized(16)
    where = (
        f"Farmer {number}" if not tile else f"At the {tile}" if state == "well" else f"{state.capitalize()} · {tile}"
    )
    full = " · ".join(filter(None, (str(who(view.players[view.world.the(Week).seat_of(number)])), where)))
    room = card.w - 72 - len(kinds) * (side + 2)
    words = next(
        (text for text in (full, where) if ui.measure(text, style) <= room),
        tile if state == "well" else state.capitalize(),
    )
    taken = ui.text(words, (card.x + 58, card.y + min(45, card.h - 14)), style).right
    row = inset(Box(taken - 4, card.bottom - side - 3, card.right - taken + 4, side), 9, 0)
    step = min(side + 2, (row.w - side) / max(1, len(kinds) - 1))
    controls = {}
    for index, name in enumerate(kinds):
        if name not in goods:
            continue
        box = Box(row.right - side - step * (len(kinds) - 1 - index), row.y, side, side)
        controls[name] = Control(f"held:{number}:{name}", box, focusable=False, tip=Tip(name.capitalize()))
        ui.add(controls[name])
        paint_tokens(ui, box, name, goods.count(name), number)
    return controls
