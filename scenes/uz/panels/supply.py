"""The tokens that nobody holds, under the recipes."""

from functools import partial

from game.core.text import msg, nmsg
from game.core.world import World
from game.uz.facts.goods import SOURCES
from game.uz.facts.names import GOOD_NAMES, some_good, the_tile
from game.uz.queries.farm import obstacle, token_count
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, columns, cut_top, inset, rows, square
from scenes.kit.theme import CARD, HEADING, INK, LABEL, PANEL, REFUSAL
from scenes.uz.art.tokens import badge, token


def paint_supply(ui: Canvas, box: Box, world: World) -> None:
    ui.underlay(box, 8)
    ui.rect(box, CARD, 8, to=PANEL, edge="#c9bc9c", grain=True)
    boxes = _good_boxes(box)
    ui.text(msg("Left in the supply"), (box.x + 13, 3 + (box.y + boxes["water"].y) / 2), HEADING.sized(18))
    ui.places["supply"] = box
    for name, part in boxes.items():
        left, tip = token_count(world, name).in_supply, partial(_about_supply, world, name)
        label, value = GOOD_NAMES[name].label, nmsg("{n} token left", "{n} tokens left", left)
        ui.add(Control(f"supply:{name}", part, tip=tip, group="supply", label=label, role="item", value=value))
        _paint_good(ui, part, name, left, is_blocked=bool(obstacle(world, name)))


def _good_boxes(box: Box) -> dict[str, Box]:
    body = cut_top(inset(box, 8, 6), 30 if box.h > 150 else 24)[1]
    return dict(zip(SOURCES, (part for row in rows(body, 3) for part in columns(row, 3)), strict=True))


def _paint_good(ui: Canvas, box: Box, name: str, left: int, *, is_blocked: bool) -> None:
    side = min(box.h - 3, box.w * 0.56)
    disc = square((box.x + 2 + side / 2, box.centery), side)
    ui.art(token(name), disc, 1 if left else 0.4)
    if is_blocked:
        ui.art(badge("barred"), square((disc.right - 5, disc.bottom - 7), 16))
    ui.text(f"×{left}", (disc.right + 3, box.centery), LABEL.coloured(INK if left else REFUSAL))


def _about_supply(world: World, name: str) -> Tip:
    (tile, price), (_, held, dropped) = SOURCES[name], token_count(world, name)
    if price:
        source = msg("From {tile}, for {price}.", tile=the_tile(tile), price=some_good(price))
    else:
        source = msg("From {tile}, for free.", tile=the_tile(tile))
    if dropped:
        tokens = msg(
            "Of its two tokens, the farmers carry {held} and have dropped {dropped}.", held=held, dropped=dropped
        )
    else:
        tokens = msg("Of its two tokens, the farmers carry {held}.", held=held)
    warning = msg("It cannot be got just now.") if obstacle(world, name) else ""
    return Tip(GOOD_NAMES[name].label, [source, tokens], warning)
