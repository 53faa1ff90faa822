"""The last picture of Urbes: the town as it was drawn, seen from a hill, with its people turned out in front."""

from itertools import pairwise
from random import Random

from game.core.match import Match
from game.urbes.components import Census, TownMap
from game.urbes.facts.buildings import KINDS
from game.urbes.facts.grid import BIT, COLUMNS, ROWS
from game.urbes.queries.summary import summarize
from scenes.kit import textures
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen, ring
from scenes.kit.geometry import around, square
from scenes.kit.icons import icon
from scenes.kit.theme import HAND, PAPER, REFUSAL, SEAT_COLOURS, lighter
from scenes.table.ending import Ending
from scenes.urbes.art import land
from scenes.urbes.art.buildings import building
from scenes.urbes.art.fields import building_on, crop_on, doodle_on, rough_kind
from scenes.urbes.art.tokens import FOOD, PERSON, ROSETTE

HORIZON = 0.22
PEOPLE_A_FIGURE, MOST_FIGURES = 5, 70
_SKINS = ("#f6d2b0", "#e0ac7e", "#b57a4e", "#80502f")


def paint_town(ui: Canvas, match: Match, town: int) -> None:
    box, seed = ui.box, match.config.scenery_seed
    ui.surface.blit(textures.paper(ui.surface.size, PAPER))
    ui.art(_countryside(box.w, box.h, is_festive=town in (match.credited_winners or ())), box)
    town_map = match.world.get(town, TownMap)
    for depth, number in enumerate(ROWS):
        side = min(box.w / len(COLUMNS), box.h / 3.6) * (0.8 + 0.058 * depth)
        foot = box.h * (HORIZON + 0.175 + 0.14 * depth + 0.008 * depth**2)
        spots = {
            letter + number: (box.centerx + (column - (len(COLUMNS) - 1) / 2) * side, foot)
            for column, letter in enumerate(COLUMNS)
        }
        for cell, (x, y) in spots.items():
            if town_map.kind_at(BIT[cell]) is None:
                ui.art(_ground(town_map, cell, seed), square((x, y - side * 0.33), side * 0.8))
        for cell, (x, y) in spots.items():
            if (kind := town_map.kind_at(BIT[cell])) is not None:
                ui.art(building_on(seed, cell, KINDS[kind]), square((x, y - side * 0.36), side * 1.22))
    ui.art(_crowd(box.w, box.h, match.world.get(town, Census).people), box)
    name, style = match.config.players[town].name, HAND.sized(38)
    banner = around((box.centerx, 38), min(box.w - 60, ui.measure(name, style) + 70), 48)
    ui.rect(banner, "#fffaf0", 6, edge="#7a4a25", grain=True)
    ui.text(name, banner.center, style, "centre", banner.w - 30)


def _ground(town_map: TownMap, cell: str, seed: int) -> Drawing:
    if BIT[cell] & town_map.rough:
        return land.rough(rough_kind(cell))
    return crop_on(seed, cell) if BIT[cell] & town_map.farms else doodle_on(seed, cell)


def _countryside(width: float, height: float, *, is_festive: bool) -> Drawing:
    pen, level = Pen(2, 2.5), height * HORIZON
    pen.hatch([(0, 0), (width, 0), (width, level + 10), (0, level + 10)], "#b9dcf0", 11, -20)
    pen.hatch(ring((width * 0.9, level * 0.62), 26, 26), "#f6c02a", 4)
    quarter = width / 4
    pen.path(
        f"M0 {level}q{quarter / 2} -34 {quarter} -6t{quarter} 0t{quarter} 0t{quarter} 4V{height}H0Z",
        "#e2edc8",
        "#6f9450",
        0.5,
    )
    pen.path(f"M-10 {height - 20}Q{width / 2} {height - 48} {width + 10} {height - 20}", ink="#e6cfa0", weight=19)
    for start in (0, width / 2) if is_festive else ():
        string = [(start + width / 2 * step / 12, 4 + step * (12 - step) * 0.8) for step in range(13)]
        pen.line(string, weight=0.5)
        for number, ((x, y), (next_x, next_y)) in enumerate(pairwise(string)):
            tip = (x + next_x) / 2, (y + next_y) / 2 + 26
            pen.shape([(x + 3, y), (next_x - 3, next_y), tip], lighter(SEAT_COLOURS[number % 5], 0.3), weight=0.4)
    return pen.drawing(width, height, pencil=True)


def _crowd(width: float, height: float, people: int) -> Drawing:
    pen, rng, figures = Pen(3, 1.1, 0.3), Random(1), min(MOST_FIGURES, -(-people // PEOPLE_A_FIGURE))
    step = min(26, (width - 40) / max(1, figures))
    spots = [
        (width / 2 + (n - (figures - 1) / 2) * step, height - 8 - n % 2 * 11 - rng.uniform(0, 4))
        for n in range(figures)
    ]
    for x, y in sorted(spots, key=lambda spot: spot[1]):
        with pen.moved(x, y, rng.uniform(0.85, 1.1)):
            pen.path("M-8 0Q-9 -20 0 -20Q9 -20 8 0Z", lighter(rng.choice(SEAT_COLOURS[:10]), 0.25))
            pen.dot((0, -25), 6, rng.choice(_SKINS), "#4a3228")
    return pen.drawing(width, height)


def sign(subject: str, town: int) -> Drawing:
    if subject in KINDS:
        return building(subject, grounded=False)
    signs = {"ribbons": ROSETTE, "starved": FOOD, "farms": FOOD, "homeless": building("house", grounded=False)}
    return {**signs, "newcomers": icon("die"), "plague": icon("die", REFUSAL)}.get(subject, PERSON)


ENDING = Ending(summarize, paint_town, sign)
