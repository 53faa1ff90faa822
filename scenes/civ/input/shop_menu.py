"""The menu that opens beside a settlement, a Settler or an outdated unit."""

from collections.abc import Callable, Sequence
from functools import partial

from game.civ.components import Empire, MapGraph, Marker, Settlement
from game.civ.facts.units import AIRCRAFT, MODELS, SETTLER, SIZES, Piece, name_in, recruit
from game.civ.moves import Buy, Found, Grow, Launch, Upgrade
from game.civ.queries.gestures import Offer
from game.civ.queries.outlook import expected_income
from game.civ.systems.purchase import deliver
from game.civ.wording import describe_move
from game.core.moves import Move
from game.core.words import count, sentence
from game.core.world import World
from game.session.player_view import PlayerView
from scenes.civ.art.tokens import GOLD_COIN, STAR
from scenes.civ.art.towns import settlement
from scenes.civ.art.units import picture
from scenes.civ.input.state import BoardState
from scenes.civ.panels.map_view import lay_card
from scenes.civ.tooltips import purpose, role, room_for_units
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Fact, Tip
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, Point, around, inset, square
from scenes.kit.theme import GAIN, HEADING, INK, LABEL, SMALL
from scenes.kit.widgets import Action, button_face, keycap, spans

WIDTH, HEIGHT, GAP = 232, 50, 4


def _wares(world: World, seat: int, move: Move) -> tuple[str, str, str, Drawing]:
    """The name of its control, its label, a few words more and its picture."""
    match move:
        case Grow(region):
            size = min(world.get(region, Settlement).size + 1, max(SIZES))
            return "buy:grow", f"Grow to {SIZES[size]}", "+1 point, more gold", settlement(size, seat)
        case Buy(unit):
            piece = recruit(seat, *MODELS[unit])
            return f"buy:{unit}", piece.name, purpose(piece), picture(piece)
        case Launch(unit, _, zone):
            piece = recruit(seat, *MODELS[unit])
            return f"buy:{unit}:{zone}", piece.name, world.the(MapGraph).atlas.names[zone], picture(piece)
        case Upgrade(_, text):
            kind, era = MODELS[name_in(text).lower()]
            piece = Piece(seat, kind, era + 1)
            return f"upgrade:{text}", piece.name, f"Upgraded {name_in(text)}", picture(piece)
    return "buy:village", "Found a Village", "+1 point. Uses the Settler", settlement(1, seat)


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
    lay_card(ui, "shop", box)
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
    slots = "" if town is None else "New this round" if town.new else room_for_units(town)
    purse = (
        f"{slots}  ·  " * (across > 1 and bool(slots)) + f"You have {view.world.get(seat, Empire).gold}",
        GOLD_COIN,
    )
    left = spans(ui, purse, (box.right - 10, box.y + 21), LABEL.sized(16), "right").x
    ui.text(view.world.the(MapGraph).atlas.names[space], (box.x + 12, box.y + 20), HEADING, width=left - box.x - 16)
    width = (box.w - 16) / across - GAP
    for index, offer in enumerate(offers):
        name, label, detail, drawing = _wares(view.world, seat, offer.move)
        action = Action(name, label, partial(buy, offer.move), str(index + 1) * (index < 9), drawing, detail)
        action.refusal, action.tip = (
            sentence(offer.refusal) if offer.refusal else "",
            partial(_about, view, seat, offer),
        )
        row, column = divmod(index, across)
        place = Box(box.x + 10 + column * (width + GAP), box.y + 40 + row * (HEIGHT + GAP), width, HEIGHT)
        _paint_offer(ui, place, action, offer.price)
        ui.controls[name].tip_beside = box


def _paint_offer(ui: Canvas, box: Box, action: Action, price: int) -> None:
    face, is_off = button_face(ui, box, action, "shop"), bool(action.refusal)
    style = LABEL.sized(16).coloured("#7d705d" if is_off else INK)
    assert action.icon and isinstance(action.detail, str)
    ui.art(action.icon, square((face.x + 23, face.centery), 38), 0.5 if is_off else 1, grey=is_off)
    ui.text(action.label, (face.x + 45, face.y + 14), style, width=face.w - 72)
    ui.text(action.detail, (face.x + 45, face.y + 34), SMALL, width=face.w - 84)
    if action.key:
        keycap(ui, action.key, (face.right - 4, face.y + 13), faint=is_off)
    if price:
        spans(ui, (str(price), GOLD_COIN), (face.right - 3, face.y + 36), style.sized(15), "right")


def _about(view: PlayerView, seat: int, offer: Offer) -> Tip:
    move, rows = offer.move, list[Fact | str]()
    if offer.refusal:
        return Tip()
    if isinstance(move, Found | Grow):
        rows.append(Fact("+1 point", GAIN, STAR))
        if view.world.get(move.region, Marker).seen_by(view.viewer) != "hidden":
            after = view.world.fork()
            deliver(after, seat, move)
            gain = expected_income(after, seat, next_round=True) - expected_income(view.world, seat, next_round=True)
            more = Fact(f"{gain:+.1f} gold next round", GAIN, GOLD_COIN, "on average")
            rows.append(more if gain > 0.001 else "No more gold yet: your income is still made up to the minimum.")
    elif isinstance(move, Buy | Launch):
        piece = recruit(seat, *MODELS[move.unit])
        fights = f" It rolls {count(piece.era, 'die', 'dice')}." * (piece.kind not in (SETTLER, AIRCRAFT))
        rows.append(f"{role(piece)}.{fights}")
    return Tip(describe_move(move, view.wording_context).text, rows)
