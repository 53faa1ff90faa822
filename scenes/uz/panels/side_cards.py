"""The column at the side: where God's card and the farmers' cards lie, and what a farmer's card says."""

from dataclasses import replace

from game.core.text import Text, cmsg, joined, msg
from game.session.player_view import PlayerView
from game.uz.components import FARMERS, Farmer, GameSettings
from game.uz.facts.goods import Goods
from game.uz.facts.names import GOOD_NAMES, TILE_NAMES, the_tile
from game.uz.queries.farmers import active_farmer, condition, misses_today, next_farmer
from game.uz.queries.prayer import who_prays
from game.uz.wording import farmer_name
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, cut_top, inset, rows
from scenes.kit.theme import SMALL
from scenes.table.seat_cards import SeatCard, paint_card, who
from scenes.uz.panels.pieces import about_farmer, paint_tokens

TWO_LINES, ONE_LINE = 54, 40
"""The least height of a farmer's card that says where the farmer is, and the most of one that does not."""
HEIGHT = 146 + len(FARMERS) * (TWO_LINES + 8)
"""Of all the cards, if the farmers' goods are to show."""
_CONDITIONS = {
    "sick": cmsg("state of a farmer", "Sick"),
    "cursed": cmsg("state of a farmer", "Cursed"),
    "dead": cmsg("state of a farmer", "Dead"),
    "ghost": cmsg("state of a farmer", "Ghost"),
}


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
        paint_card(ui, box, replace(card, stats=[[TILE_NAMES[farmer.at].label]] if farmer.at else []), view)
        return {}
    paint_card(ui, box, card, view)
    ui.controls[card.place].value = joined([card.status, _whereabouts(view, number)[1]], ", ")
    return _paint_held(ui, box, view, number, kinds)


def farmer_card(view: PlayerView, number: int) -> SeatCard:
    world, active = view.world, active_farmer(view.world)
    state, seat = condition(world, number), world.the(GameSettings).seat_of(number)
    # One empty stat leaves the second line to `_paint_held`.
    card = SeatCard(
        seat, stats=[()], name=farmer_name(view.wording_context, number), place=f"card:{number}", emblem=number
    )
    card.tip, card.is_out = about_farmer(view, number), state == "dead"
    card.is_active = number == (active or (who_prays(world) if view.step == "prayer" else view.to_move))
    if not active:
        card.status = msg("Winner") if seat in (world.winners or ()) else ""
    elif misses_today(world, number):
        card.status = msg("Misses today")
    elif number < active:
        card.status = cmsg("a player's turn", "Done")
    elif number == next_farmer(world, active):
        card.status = cmsg("a player's turn", "Next")
    return card


def _whereabouts(view: PlayerView, number: int) -> tuple[Text, Text, Text]:
    """Three wordings, from the longest to the shortest."""
    tile, state = view.world.get(number, Farmer).at, condition(view.world, number)
    where: Text
    brief: Text
    if not tile:
        where, brief = msg("Farmer {number}", number=number), ""
    elif state == "well":
        where, brief = msg("At {tile}", tile=the_tile(tile)), TILE_NAMES[tile].label
    else:
        where, brief = joined([_CONDITIONS[state], TILE_NAMES[tile].label], " · "), _CONDITIONS[state]
    return joined([who(view.players[view.world.the(GameSettings).seat_of(number)]), where], " · "), where, brief


def _paint_held(ui: Canvas, card: Box, view: PlayerView, number: int, kinds: Goods) -> dict[str, Control]:
    """The second line of a farmer's card: its place, as fully as the goods leave room for."""
    goods, (full, where, brief) = view.world.get(number, Farmer).goods, _whereabouts(view, number)
    side, style = min(28, card.h - 33), SMALL.sized(16)
    room = card.w - 72 - len(kinds) * (side + 2)
    words = next((text for text in (full, where) if ui.measure(text, style) <= room), brief)
    taken = ui.text(words, (card.x + 58, card.y + min(45, card.h - 14)), style).right
    row = inset(Box(taken - 4, card.bottom - side - 3, card.right - taken + 4, side), 9, 0)
    step = min(side + 2, (row.w - side) / max(1, len(kinds) - 1))
    controls = {}
    for index, name in enumerate(kinds):
        if name not in goods:
            continue
        box = Box(row.right - side - step * (len(kinds) - 1 - index), row.y, side, side)
        label, count = GOOD_NAMES[name].label, goods.count(name)
        controls[name] = Control(
            f"held:{number}:{name}", box, focusable=False, tip=Tip(label), label=label, role="piece", value=str(count)
        )
        ui.add(controls[name])
        paint_tokens(ui, box, name, count, number)
    return controls
