"""The tokens that nobody holds, under the recipes."""

from functools import partial

from game.core.world import World
from game.uz.components import Farmer, Piles
from game.uz.facts.goods import SOURCES
from game.uz.systems.conditions import blocked_now
from game.uz.systems.holdings import in_supply
from game.uz.wording import some
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, columns, cut_top, inset, rows, square
from scenes.kit.theme import CARD, HEADING, INK, LABEL, PANEL, REFUSAL
from scenes.uz.art.tokens import badge, token


def paint_supply(ui: Canvas, box: Box, world: World) -> None:
    ui.underlay(box, 8)
    ui.rect(box, CARD, 8, to=PANEL, edge="#c9bc9c", grain=True)
    boxes, blocked = _good_boxes(box), blocked_now(world)
    ui.text("Left in the supply", (box.x + 13, 3 + (box.y + boxes["water"].y) / 2), HEADING.sized(18))
    ui.places["supply"] = box
    for name, part in boxes.items():
        ui.add(Control(f"supply:{name}", part, tip=partial(_about_supply, world, name), group="supply"))
        _paint_good(ui, part, name, in_supply(world, name), is_blocked=name in blocked)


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
    tile, price = SOURCES[name]
    source = f"From the {tile.capitalize()}, for {some(price) if price else 'free'}."
    held = sum(farmer.goods.count(name) for farmer in world.all(Farmer).values())
    dropped = sum(goods.count(name) for _, goods in world.the(Piles).on)
    tokens = f"Of its two tokens, the farmers carry {held}" + f" and have dropped {dropped}" * bool(dropped) + "."
    return Tip(name.capitalize(), [source, tokens], "It cannot be got just now." * (name in blocked_now(world)))
