"""Beside the sheet, under house rules: the charters in force and the fairs to come."""

from functools import partial

from game.core.rules import WordingContext
from game.core.text import Text, joined, msg
from game.core.world import World
from game.urbes.components import GameSettings, TownMap, Turn
from game.urbes.facts import nouns
from game.urbes.facts.buildings import KINDS
from game.urbes.facts.charters import CHARTERS, DRAWN
from game.urbes.facts.fairs import CONTESTS, FACE_UP, RIBBON
from game.urbes.queries.fair import Standings, coming_fairs
from game.urbes.queries.outlook import next_year
from game.urbes.wording import charter_place, fair_place
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Fact, Tip
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, columns, cut_bottom, cut_left, cut_top, inset, rows, square
from scenes.kit.icons import emblem
from scenes.kit.theme import CARD, CREAM, EDGE, GAIN, HAND, INK, MUTED, SMALL, TAG, WHITE
from scenes.kit.widgets import spans
from scenes.urbes.art import land
from scenes.urbes.art.buildings import building_icon
from scenes.urbes.art.tokens import FOOD, ROSETTE, SEAL

WIDTH = 214
_TOWNS_SHOWN = 4
_PARCHMENT, _NOW, _LATER = "#f0dfb4", "#2456a8", "#6f7f99"
RIBBON_RULE = msg("A ribbon counts as {worth} people, and needs no food or room.", worth=RIBBON)


def has_house_cards(settings: GameSettings) -> bool:
    return settings.has_charters or settings.has_fair


def paint_house_cards(ui: Canvas, area: Box, context: WordingContext, shown: int) -> None:
    """`shown` is the town whose sheet lies out."""
    world, settings = context.world, context.world.the(GameSettings)
    slots = rows(cut_top(area, min(area.h, 580))[0], FACE_UP + DRAWN, 8)
    if settings.has_fair:
        fairs, ui.places["fairs"] = coming_fairs(world), slots[0]
        for fair, box in zip(fairs, slots, strict=False):
            _add_fair(ui, box, fair, context, shown)
        if world.the(Turn).year and not fairs:
            _paint_no_more_fairs(ui, slots[0])
        slots = slots[FACE_UP:]
    for name, box in zip(world.get(shown, TownMap).chart.charters, slots, strict=False):
        charter = CHARTERS[name]
        tip = Tip(charter.title, [charter.rule, msg("A charter holds for every town, all game.")])
        ui.add(
            Control(
                charter_place(name), box, tip=tip, group="house", label=charter.title, role="item", value=charter.rule
            )
        )
        paint_charter(ui, box, name)


def paint_charter(ui: Canvas, box: Box, name: str) -> None:
    charter = CHARTERS[name]
    ui.sheet(box, _PARCHMENT, 3)
    head, body = cut_top(inset(box, 10, 6), 30)
    ui.art(SEAL, square((head.right - 10, head.centery), 28))
    ui.text(charter.title, head.midleft, HAND, width=head.w - 28)
    picture, words = cut_left(body, 52, 6)
    ui.art(building_icon(KINDS[charter.kind]), square(picture.center, min(picture.size)))
    ui.paragraph(charter.rule, words, SMALL.sized(16).coloured(INK), middle=True)


def paint_fair(
    ui: Canvas, box: Box, contest: str, heading: Text, entries: dict[int, int], leader: int | None, *, is_now: bool
) -> None:
    ui.rect(box, CARD, 7, edge=EDGE, grain=True)
    band, body = cut_top(box, 25)
    with ui.clipped(band):
        ui.rect(box, _NOW if is_now else _LATER, 7)
    ui.text(heading, (band.x + 9, band.centery), TAG.coloured(WHITE), width=band.w - 62)
    spans(ui, [ROSETTE, str(RIBBON)], (band.right - 8, band.centery), TAG.coloured(WHITE), "right")
    counts, subject = cut_bottom(inset(body, 6, 4), 29)
    picture, words = cut_left(subject, 50, 6)
    ui.art(_picture(contest), square(picture.center, min(picture.size)))
    ui.paragraph(CONTESTS[contest].title, words, HAND.sized(26), middle=True)
    is_crowded = len(entries) > 2
    for (town, entry), cell in zip(entries.items(), columns(counts, len(entries)), strict=True):
        if town == leader:
            ui.rect(cell, "#f7dc8a", 7, edge="#c99a2e")
        spans(ui, [emblem(town), str(entry)], cell.center, TAG.sized(15 if is_crowded else 19), "centre")


def _add_fair(ui: Canvas, box: Box, fair: Standings, context: WordingContext, shown: int) -> None:
    is_now = fair.year == context.world.the(Turn).year
    heading = msg("Fair after this year") if is_now else msg("Fair after year {year}", year=fair.year)
    control = Control(fair_place(fair.contest), box, group="house", label=heading, role="item")
    counts = (msg("{town} has {count}", town=context.names[t], count=entry) for t, entry in fair.entries.items())
    control.value, control.tip = (
        joined([CONTESTS[fair.contest].title, *counts], ", "),
        partial(_about, fair, context, shown),
    )
    ui.add(control)
    is_wide = max(fair.entries.values()) > 99
    entries = _foremost(fair, shown, _TOWNS_SHOWN - is_wide)
    ui.underlay(box, 7)
    paint_fair(ui, box, fair.contest, heading, entries, fair.leader, is_now=is_now)


def _foremost(fair: Standings, shown: int, most: int) -> dict[int, int]:
    """The town in view and its strongest rivals, in their order of play."""
    kept = sorted(fair.entries, key=lambda town: (town != shown, -fair.entries[town]))[:most]
    return {town: entry for town, entry in fair.entries.items() if town in kept}


def _about(fair: Standings, context: WordingContext, shown: int) -> Tip:
    aim = CONTESTS[fair.contest].aim
    if len(fair.entries) == 1:
        rule = msg("After year {year}, the town wins a ribbon if it has at least one to show.", year=fair.year)
    else:
        rule = msg("After year {year}, the town with {aim} wins a ribbon. A tie gives none.", year=fair.year, aim=aim)
    towns = [
        Fact(
            msg("{town} has {count}", town=context.names[town], count=entry),
            GAIN if town == fair.leader else CREAM,
            emblem(town),
            _still_to_come(fair, context.world, town),
        )
        for town, entry in _foremost(fair, shown, 2 * _TOWNS_SHOWN).items()
    ]
    last = msg("{town} plays last before it.", town=context.names[list(fair.entries)[-1]]) if len(towns) > 1 else ""
    return Tip(CONTESTS[fair.contest].title, [rule, *towns, joined([last, RIBBON_RULE])])


def _still_to_come(fair: Standings, world: World, town: int) -> Text:
    """What a town that plays later this year will have to bid with, which its own card does not show yet."""
    if town in fair.settled:
        return msg("has played")
    if fair.year != world.the(Turn).year or town == world.the(Turn).town:
        return ""
    coming = next_year(world, town)
    stock = nouns.food(coming.food - coming.fed) if fair.contest == "food" else nouns.materials(coming.materials)
    return msg("will have {stock}", stock=stock)


def _paint_no_more_fairs(ui: Canvas, box: Box) -> None:
    ui.underlay(box, 7)
    ui.rect(box, CARD, 7, grain=True)
    head, body = cut_top(inset(box, 10, 6), 30)
    ui.text(msg("No more fairs"), head.midleft, HAND.coloured(MUTED), width=head.w)
    picture, words = cut_left(body, 52, 6)
    ui.art(ROSETTE, square(picture.center, min(picture.size)))
    ui.paragraph(msg("Each ribbon counts as {worth} people.", worth=RIBBON), words, SMALL.sized(16), middle=True)


def _picture(contest: str) -> Drawing:
    if kinds := CONTESTS[contest].kinds:
        return building_icon(KINDS[kinds[0]])
    return land.crop(0) if contest == "farms" else FOOD
