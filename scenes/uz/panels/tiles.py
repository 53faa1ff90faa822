"""The location cards on the table: pictures, name ribbons, exchanges and what has befallen them."""

from functools import lru_cache, partial

from game.core.text import Text, capitalized, msg
from game.core.world import World
from game.uz.facts.goods import SOURCES, offered
from game.uz.facts.land import CARDS, SHELTERS
from game.uz.facts.names import GOOD_NAMES, TILE_NAMES, the_card
from game.uz.queries.farm import obstacle, tile_status, token_count
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen
from scenes.kit.geometry import Box, columns, cut_bottom, inset, square
from scenes.kit.icons import icon, sparkle
from scenes.kit.theme import CREAM, HEADING, INK, LABEL, MUTED, PLACE, REFUSAL, darker
from scenes.kit.widgets import panel
from scenes.uz.art.card_icons import roof
from scenes.uz.art.landscape import landscape, paint_landscape
from scenes.uz.art.tokens import badge, good
from scenes.uz.panels.farm_geometry import MARGIN, FarmGeometry, split
from scenes.uz.panels.marks import tag

BOARD, STRIP, FRAME, ALARM = "#f3ecdb", "#f0e3c3", "#6b5338", "#7f1f16"


def paint_cards(ui: Canvas, geometry: FarmGeometry, world: World) -> None:
    for card in CARDS:
        if card[0] in geometry.land.tiles:
            paint_card(ui, geometry, world, card)


def paint_card(ui: Canvas, geometry: FarmGeometry, world: World, card: tuple[str, str]) -> None:
    both = geometry.tile(card[0]).union(geometry.tile(card[1]))
    ui.underlay(both, 12)
    ui.rect(both, BOARD, 12, edge=darker(BOARD, 0.18), grain=True)
    ui.art(sparkle(), square(both.center, 20))
    for tile in card:
        paint_tile(ui, geometry.tile(tile), world, tile)
        _paint_offers(ui, geometry.tile(tile), world, tile)


def paint_tile(ui: Canvas, cell: Box, world: World, tile: str) -> None:
    """Baked on the colour of its card, because an opaque layer is far cheaper to show."""
    status, closure = tile_status(world, tile), closure_label(world, tile)
    weather, is_burning = status.weather, status.is_burning
    paint = partial(_bake_tile, tile, landscape(tile, weather, is_burning=is_burning), closure)
    ui.layer(("tile", tile, weather, is_burning, closure), inset(cell, MARGIN), paint, opaque=True, read=True)


def closure_label(world: World, tile: str) -> Text:
    """Why the tile is out of use, if it is."""
    status = tile_status(world, tile)
    if status.is_usable:
        return ""
    if status.is_closed and status.is_burning:
        return msg("Closed today, and on fire")
    if status.is_closed:
        return msg("Closed today by {card}", card=the_card(status.weather))
    return msg("Closed until the fire is out") if status.is_burning else msg("No cooking: the mill burns")


def _bake_tile(tile: str, landscape: Drawing, closure: Text, ui: Canvas) -> None:
    (strip, picture), is_open = split(inset(ui.box, -MARGIN)), not closure
    ui.rect(ui.box, BOARD, grain=True)
    ui.rect(Box(strip.x, strip.y - 12, strip.w, strip.h + 12), STRIP if is_open else ALARM, 7, grain=True)
    paint_landscape(ui, picture, landscape)
    ui.rect(Box(strip.x, strip.y - 4, strip.w, 5), STRIP if is_open else ALARM)
    ui.rect(Box(strip.x, strip.y - 4, strip.w, 1), FRAME)
    ui.rect(picture.union(strip), radius=7, edge=FRAME if is_open else ALARM, weight=1.3 if is_open else 2.5)
    _paint_ribbon(ui, picture, TILE_NAMES[tile].label)
    if tile in SHELTERS:
        tag(ui, picture, 0, [roof(), msg("Shelter")], "#fffaf0", INK)
    middle = strip.centerx, strip.centery - 2
    if closure:
        ui.text(closure, middle, LABEL.sized(17).coloured(CREAM), "centre", strip.w - 10)
    elif tile == "farmhouse":
        ui.text(msg("Cook a recipe here"), middle, PLACE.sized(18), "centre")
    elif len(offered(tile)) > 1:
        ui.rect(Box(strip.centerx, strip.y + 4, 1, strip.h - 12), "#b3a07c")


def _paint_offers(ui: Canvas, cell: Box, world: World, tile: str) -> None:
    is_open = tile_status(world, tile).is_usable
    for name, box in offer_boxes(cell, tile).items() if is_open else ():
        offer = name, bool(obstacle(world, name)), not token_count(world, name).in_supply
        ui.layer(("offer", offer), box, partial(_paint_offer, *offer), read=True)


def offer_boxes(cell: Box, tile: str) -> dict[str, Box]:
    names = offered(tile)
    return dict(zip(names, columns(split(cell)[0].move(0, -2), len(names)), strict=True))


def _paint_offer(name: str, is_banned: bool, is_out: bool, ui: Canvas) -> None:
    box, price, is_off = ui.box, SOURCES[name].price, is_banned or is_out
    side, arrow, size = (29, 19, 17) if box.w > 140 else (23, 11, 15)
    style = LABEL.sized(size).coloured(REFUSAL if is_banned else MUTED if is_out else INK)
    words = capitalized(GOOD_NAMES[name].negative) if is_banned else GOOD_NAMES[name].label
    x = box.centerx - ((side + arrow if price else 0) + side + 2 + ui.measure(words, style)) / 2
    if price:
        ui.art(good(price), square((x + side / 2, box.centery), side), 0.5 if is_off else 1, grey=is_off)
        ui.art(icon("arrow", MUTED), square((x + side + arrow / 2 - 1, box.centery), arrow))
        x += side + arrow
    ui.art(good(name), square((x + side / 2, box.centery), side), 0.5 if is_off else 1, grey=is_off)
    if is_banned:
        ui.art(badge("barred"), square((x + side / 2, box.centery + 3), 20))
    ui.text(words, (x + side + 2, box.centery), style)


def _paint_ribbon(ui: Canvas, picture: Box, name: Text) -> None:
    is_roomy = picture.w > 280
    style, tail = HEADING.sized(20 if is_roomy else 17), 16 if is_roomy else 9
    box = Box(picture.x + 5, picture.y + 9, round(ui.measure(name, style)) + 3 * tail + 6, 38 if is_roomy else 33)
    ui.art(_ribbon(box.w, box.h, tail), box)
    ui.text(name, (box.centerx, box.centery - 3), style, "centre")


@lru_cache(maxsize=16)
def _ribbon(width: float, height: float, tail: float) -> Drawing:
    pen, low = Pen(weight=1.1), height - 1
    for edge, way in ((1.0, 1), (width - 1, -1)):
        inner = edge + way * (tail + 8)
        pen.shape([(edge, 8), (inner, 8), (inner, low), (edge, low), (edge + way * 6, (low + 8) / 2)], "#d9c69c", FRAME)
    pen.box(tail, 1, width - 2 * tail, height - 8, pen.fade("#fffaec", "#efe2c0"), FRAME)
    return pen.drawing(width, height)


def paint_miniature(ui: Canvas, box: Box, card: tuple[str, str]) -> None:
    panel(ui, box, "#f1e9d6", 9)
    for tile, half in zip(card, columns(inset(box, 6), 2, 5), strict=True):
        label, picture = cut_bottom(half, 24)
        paint_landscape(ui, picture, landscape(tile), 5)
        ui.text(TILE_NAMES[tile].label, (label.centerx, label.centery + 2), HEADING.sized(16), "centre", label.w + 4)
