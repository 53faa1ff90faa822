"""The three recipe cards beside the farm, which unfold into their chains."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from game.core.text import Text, capitalized, msg, nmsg
from game.core.world import World
from game.uz.components import Kitchen
from game.uz.facts.goods import RECIPES, SOURCES, chain
from game.uz.facts.names import DISH_NAMES, GOOD_NAMES, TILE_NAMES
from game.uz.queries.preview import carried
from game.uz.queries.progress import actions_for_dish
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Fact, Tip
from scenes.kit.drawing import Drawing, Pen
from scenes.kit.geometry import Box, columns, cut_top, inset, rows, square
from scenes.kit.icons import icon
from scenes.kit.theme import AMBER, BODY, CARD, HAND, MUTED, SMALL, SUCCESS, TEAL
from scenes.uz.art.dishes import dish
from scenes.uz.art.tokens import badge, good, token

FOLDED = 46


class RecipeFace(NamedTuple):
    recipe: str
    have: frozenset[str] = frozenset()
    """The goods to tick off."""
    is_cooked: bool = False
    is_unfolded: bool = False


def paint_recipes(ui: Canvas, area: Box, world: World, unfolded: str, unfold: Callable[[str], object]) -> None:
    kitchen, gap = world.the(Kitchen), 12 if area.h > 450 else 8
    if not kitchen.recipes:
        for box in rows(area, 3, gap):
            ui.dashed(box, "#c4b394", 8)
            ui.text(msg("A recipe"), box.center, HAND.coloured("#c4b394"), "centre")
        return
    spare = area.h - 2 * (gap + FOLDED)
    heights = [spare if recipe == unfolded or not unfolded else FOLDED for recipe in kitchen.recipes]
    for recipe, box in zip(kitchen.recipes, rows(area, heights, gap), strict=True):
        tip = partial(_about_recipe, world, recipe, is_unfolded=recipe == unfolded)
        have = set(RECIPES[recipe]) if recipe in kitchen.cooked else carried(world)
        shown = have & {link for name in RECIPES[recipe] for link in (chain(name) if recipe == unfolded else [name])}
        face = RecipeFace(recipe, frozenset(shown), recipe in kitchen.cooked, recipe == unfolded)
        lit = ui.add(
            Control(
                f"recipe:{recipe}",
                box,
                partial(unfold, recipe),
                tip=tip,
                group="recipes",
                label=DISH_NAMES[recipe].label,
                role="item",
                value=_progress(face),
            )
        )
        ui.underlay(box, 6)
        paint_recipe(ui, box, face)
        if lit:
            ui.rect(box, radius=6, edge=AMBER, weight=2)


def paint_recipe(ui: Canvas, box: Box, face: RecipeFace) -> None:
    recipe, have, is_cooked, is_unfolded = face
    ui.rect(box, "#e6f2d4" if is_cooked else CARD, 6, to="#efe6cf", edge="#c9bc9c", grain=True)
    ui.art(_gingham(round(box.w)), Box(box.x, box.y, box.w, 12))
    is_small, is_roomy = box.h < 2 * FOLDED, box.h > 145
    side = 38 if is_small else min(box.w * 0.29, 70 if is_roomy else 56)
    picture = Box(box.right - side - 7, box.y + (12 if is_small else 16), side, side * 5 / 6)
    ui.art(dish(recipe), picture)
    title = box.x + 12, box.y + (35 if is_roomy else 28)
    ui.text(DISH_NAMES[recipe].label, title, HAND.sized(29 if is_roomy else 25), width=picture.x - title[0])
    if is_cooked and is_small:
        ui.art(badge("done"), square(picture.move(-7, -8).bottomright, 24))
    if is_small:
        return
    words, colour = _progress(face), SUCCESS if is_cooked else MUTED
    line = ui.text(words, (title[0], title[1] + (26 if is_roomy else 22)), SMALL.coloured(colour))
    ui.art(icon("right", MUTED), square((line.right + 12, line.centery), 14), angle=90 if is_unfolded else -90)
    body = inset(cut_top(box, line.bottom - box.y + 2)[1], 6, 4)
    if is_unfolded:
        for name, row in zip(RECIPES[recipe], rows(body, 4), strict=True):
            _paint_chain(ui, row, name, have)
    else:
        for name, part in zip(RECIPES[recipe], columns(body, 4), strict=True):
            _paint_ingredient(ui, part, name, GOOD_NAMES[name].label, is_held=name in have)


def cook_box(card: Box) -> Box:
    """Where a button to cook it lies on a recipe card."""
    if card.h < 2 * FOLDED:
        return Box(card.right - 60, card.y + 14, 56, 29)
    return Box(card.x + 9, card.y + (50 if card.h > 145 else 40), 118, 27)


def _paint_ingredient(ui: Canvas, box: Box, name: str, label: Text, *, is_held: bool) -> None:
    side = min(box.w - 7, box.h - 17, 48)
    disc = square((box.centerx, box.centery - 9), side)
    if is_held:
        ui.art(token(name, "#eef8dc", "#5f9a44"), disc)
        ui.art(badge("done"), square((disc.right - 4, disc.y + 6), max(17, side * 0.45)))
    else:
        ui.dashed(disc, "#a3947a", side / 2)
        ui.art(good(name), inset(disc, side * 0.14))
    ui.text(label, (box.centerx, disc.bottom + 10), BODY.sized(16 if box.w > 54 else 15), "centre")


def _paint_chain(ui: Canvas, row: Box, name: str, have: frozenset[str]) -> None:
    """It ends at the right, and names the tile of each link."""
    links = chain(name)
    ui.rect(Box(row.x + 4, row.y, row.w - 8, 1), "#d9cdb0")
    for link, part in zip(links, columns(inset(row, 0, 2), 3)[-len(links) :], strict=True):
        _paint_ingredient(ui, part, link, TILE_NAMES[SOURCES[link].tile].label, is_held=link in have)
        if link != name:
            ui.art(icon("arrow", TEAL), square((part.right, part.centery - 9), 17))


def _progress(face: RecipeFace) -> Text:
    if face.is_cooked:
        return msg("Cooked for market")
    goods = RECIPES[face.recipe]
    return msg("{held} of {needed} in hand", held=len(face.have.intersection(goods)), needed=len(goods))


def _about_recipe(world: World, recipe: str, *, is_unfolded: bool) -> Tip:
    title, actions = DISH_NAMES[recipe].label, actions_for_dish(world, recipe)
    if recipe in world.the(Kitchen).cooked:
        return Tip(title, [msg("It is cooked. The second dish must be a different one.")])
    work = nmsg("It takes {n} more action, with the cooking.", "It takes {n} more actions, with the cooking.", actions)
    if is_unfolded:
        return Tip(title, [work, msg("Choose it to fold it.")])
    chains = [Fact(capitalized(_chain_in_words(name)), icon=token(name)) for name in RECIPES[recipe]]
    return Tip(title, [*chains, work, msg("Choose it to see their tiles.")])


def _chain_in_words(name: str) -> Text:
    if price := SOURCES[name].price:
        return msg("{earlier_goods}, then {good}", earlier_goods=_chain_in_words(price), good=GOOD_NAMES[name].bare)
    return GOOD_NAMES[name].bare


@lru_cache(maxsize=4)
def _gingham(width: int) -> Drawing:
    pen = Pen()
    pen.path(f"M0 12V6Q0 0 6 0H{width - 6}Q{width} 0 {width} 6V12Z", "#f6d9cc", "")
    pen.path("".join(f"M{x} 0h6v12h-6Z" for x in range(6, width - 9, 12)), "#d6503c", "", opacity=0.5)
    pen.path(f"M0 6H{width}v6H0Z", "#d6503c", "", opacity=0.35)
    return pen.drawing(width, 12)
