"""The menu that opens beside a settlement, a Settler or an outdated unit."""

from collections.abc import Callable, Sequence
from functools import partial

from game.civ.components import Empire, MapGraph, Marker, Settlement
from game.civ.facts.names import SIZES, UNITS
from game.civ.facts.numbers import SIZE_POINTS
from game.civ.facts.units import AIRCRAFT, MODELS, SETTLER, Piece, model_in, recruit
from game.civ.moves import Buy, Found, Grow, Launch, Upgrade
from game.civ.queries.gestures import Offer
from game.civ.queries.purchases import income_gain
from game.civ.wording.advice import describe_move
from game.core.geometry import Point
from game.core.moves import Move
from game.core.text import Text, capitalized, joined, msg, nmsg, sentence
from game.core.world import World
from game.session.player_view import PlayerView
from scenes.civ.art.tokens import GOLD_COIN, STAR
from scenes.civ.art.units import picture
from scenes.civ.input.keys import digit_key
from scenes.civ.input.state import BoardState
from scenes.civ.panels.map_view import lay_card
from scenes.civ.panels.phrases import edge_warning, gold, purpose, role
from scenes.civ.panels.pieces import town_picture
from scenes.civ.tooltips import room_for_units
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Fact, Tip
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, around, inset, square
from scenes.kit.theme import GAIN, HEADING, INK, LABEL, SMALL
from scenes.kit.widgets import Action, button_face, keycap, spans

WIDTH, HEIGHT, GAP = 232, 50, 4


def _wares(world: World, seat: int, move: Move) -> tuple[str, Text, Text, Drawing]:
    """The name of its control, its label, a few words more and its picture."""
    match move:
        case Grow(region):
            size = min(world.get(region, Settlement).size + 1, max(SIZES))
            detail = nmsg("+{n} point, more gold", "+{n} points, more gold", SIZE_POINTS)
            return (
                "buy:grow",
                msg("Grow to {settlement}", settlement=SIZES[size].name),
                detail,
                town_picture(world, seat, size),
            )
        case Buy(unit):
            piece = recruit(seat, *MODELS[unit])
            return f"buy:{unit}", piece.names.name, purpose(piece), picture(piece)
        case Launch(unit, _, zone):
            piece = recruit(seat, *MODELS[unit])
            return f"buy:{unit}:{zone}", piece.names.name, world.the(MapGraph).atlas.name(zone), picture(piece)
        case Upgrade(_, text):
            kind, era = MODELS[model_in(text)]
            piece = Piece(seat, kind, era + 1)
            return (
                f"upgrade:{text}",
                piece.names.name,
                msg("Upgraded {unit}", unit=UNITS[model_in(text)].name),
                picture(piece),
            )
    detail = nmsg("+{n} point. Uses the Settler", "+{n} points. Uses the Settler", SIZE_POINTS)
    return "buy:village", msg("Found a Village"), detail, town_picture(world, seat, 1)


def paint_shop(
    ui: Canvas, state: BoardState, seat: int, space: int, offers: Sequence[Offer], buy: Callable[[Move], object]
) -> None:
    view, window = state.host.view, inset(state.map_view.window, 6)
    if state.shop is None or state.shop[0] != (space, state.map_view.centre(space), window):
        across = 1 if len(offers) < 4 else 2 if len(offers) <= 16 else 3
        box = around(state.map_view.centre(space), *_extent(len(offers), across))
        reach = box.w / 2 + 56
        box = box.move(reach if box.right + reach <= window.right else -reach, 0).clamp(window)
        state.shop = (space, state.map_view.centre(space), window), across, box.topleft
    _, across, corner = state.shop
    box = Box(corner, _extent(len(offers), across)).clamp(window)
    lay_card(ui, "shop", box, msg("Shop"))
    _paint_menu(ui, box, across, view, seat, space, offers, buy)


def _extent(offers: int, across: int) -> Point:
    return max(290, across * (WIDTH + GAP) + 16), -(-offers // across) * (HEIGHT + GAP) + 46


def _paint_menu(
    ui: Canvas,
    box: Box,
    across: int,
    view: PlayerView,
    seat: int,
    space: int,
    offers: Sequence[Offer],
    buy: Callable[[Move], object],
) -> None:
    town = view.world.find(space, Settlement)
    slots = "" if town is None or across == 1 else msg("new this round") if town.new else room_for_units(town)
    purse = joined([capitalized(slots), msg("You have {gold}", gold=view.world.get(seat, Empire).gold)], "  ·  ")
    left = spans(ui, (purse, GOLD_COIN), (box.right - 10, box.y + 21), LABEL.sized(16), "right").x
    ui.text(view.world.the(MapGraph).atlas.name(space), (box.x + 12, box.y + 20), HEADING, width=left - box.x - 16)
    width = (box.w - 16) / across - GAP
    for index, offer in enumerate(offers):
        name, label, detail, drawing = _wares(view.world, seat, offer.move)
        action = Action(name, label, partial(buy, offer.move), digit_key(index), drawing, detail)
        action.refusal, action.tip = (
            sentence(offer.refusal),
            partial(_about, view, seat, offer),
        )
        row, column = divmod(index, across)
        place = Box(box.x + 10 + column * (width + GAP), box.y + 40 + row * (HEIGHT + GAP), width, HEIGHT)
        _paint_offer(ui, place, action, offer.price)
        control = ui.controls[name]
        control.tip_beside, control.value = box, joined([gold(offer.price) if offer.price else "", detail], ", ")


def _paint_offer(ui: Canvas, box: Box, action: Action, price: int) -> None:
    face, is_off = button_face(ui, box, action, "shop"), bool(action.refusal)
    style = LABEL.sized(16).coloured("#7d705d" if is_off else INK)
    assert action.icon and isinstance(action.detail, Text)
    ui.art(action.icon, square((face.x + 23, face.centery), 38), 0.5 if is_off else 1, grey=is_off)
    ui.text(action.label, (face.x + 45, face.y + 14), style, width=face.w - 72)
    ui.text(action.detail, (face.x + 45, face.y + 34), SMALL, width=face.w - 84)
    if action.key:
        keycap(ui, action.key, (face.right - 4, face.y + 13), faint=is_off)
    if price:
        spans(ui, (str(price), GOLD_COIN), (face.right - 3, face.y + 36), style.sized(15), "right")


def _about(view: PlayerView, seat: int, offer: Offer) -> Tip:
    move, rows = offer.move, list[Fact | Text]()
    if offer.refusal:
        return Tip()
    if isinstance(move, Found | Grow):
        rows.append(Fact(nmsg("+{n} point", "+{n} points", SIZE_POINTS), GAIN, STAR))
        if view.world.get(move.region, Marker).seen_by(view.viewer) != "hidden":
            gain = income_gain(view.world, seat, move)
            more = Fact(msg("{gold:+.1f} gold next round", gold=gain), GAIN, GOLD_COIN, msg("on average"))
            rows.append(more if gain > 0.001 else msg("No more gold yet: your income is still made up to the minimum."))
        rows += edge_warning(view, seat, move)
    elif isinstance(move, Buy | Launch):
        piece = recruit(seat, *MODELS[move.unit])
        fights = "" if piece.kind in (SETTLER, AIRCRAFT) else nmsg("It rolls {n} die.", "It rolls {n} dice.", piece.era)
        rows.append(joined([sentence(role(piece)), fights]))
    return Tip(describe_move(move, view.wording_context).text, rows)
