"""The last picture of a war: the galaxy, with every empire shining in its colour and one of them in the fore."""

from game.core.geometry import Point
from game.core.match import Match
from game.tuc.components import NATIVES, Characters, Planet, Relics
from game.tuc.facts.chart import LINES, NAMES, PLACES
from game.tuc.facts.house import Relic
from game.tuc.queries.house import cut_off
from game.tuc.queries.summary import summarize
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen, straight
from scenes.kit.geometry import around, inset, square
from scenes.kit.icons import emblem
from scenes.kit.theme import CREAM, HEADING, SMALL
from scenes.table.ending import Ending
from scenes.tuc.art.globes import paint_globe
from scenes.tuc.art.relics import BROKEN_LINK, PENNANT, RELIC_ART
from scenes.tuc.art.sky import LANE, paint_space
from scenes.tuc.art.tokens import BLAST, FLASK, WORLD, aura, character, rocket, seat_glow


def paint_galaxy(ui: Canvas, match: Match, seat: int) -> None:
    world, span, unit = match.world, inset(ui.box, 8, 4), ui.box.h / 400
    planets, centres = world.all(Planet), [(span.x + span.w * x, span.y + span.h * y) for x, y in PLACES]
    paint_space(ui, 8)
    for number, planet in sorted(planets.items(), key=lambda pair: pair[1].owner == seat):
        if planet.owner != NATIVES:
            reach = 210 if planet.owner == seat else 130
            ui.art(
                aura(seat_glow(planet.owner), strength=0.6 if planet.owner == seat else 0.35),
                square(centres[number], reach * unit),
            )
    ui.art(_lanes(ui, [planet.owner for planet in planets.values()], centres), ui.box)
    for number, planet in planets.items():
        (x, y), radius = centres[number], unit * (25 if planet.owner == seat else 12 if planet.owner == NATIVES else 18)
        paint_globe(ui, number, (x, y), radius)
        if planet.owner != NATIVES:
            ui.art(emblem(planet.owner), square((x + radius * 0.9, y - radius * 0.7), 22))
        if (relic := world.the(Relics).on(number)) is not None:
            ui.art(RELIC_ART[relic], square((x + radius + 14, y + radius * 0.4), 30))
        if cut_off(world) >> number & 1:
            ui.art(BROKEN_LINK, square((x + radius + 22, y - radius * 0.7), 24))
        if number in world.the(Characters).places:
            ui.art(character(planet.owner), around((x - radius - 8, y - 4), radius * 1.2, radius * 1.8))
        style = HEADING.sized(17).coloured(CREAM) if planet.owner == seat else SMALL.coloured(CREAM)
        ui.text(NAMES[number], (x, y + radius + 12), style, "centre", halo="#0b1230")


def _lanes(ui: Canvas, owners: list[int], centres: list[Point]) -> Drawing:
    pen = Pen()
    for one, other in LINES:
        path = straight([centres[one], centres[other]])
        if owners[one] == owners[other] != NATIVES:
            pen.path(path, ink=seat_glow(owners[one]), weight=9, opacity=0.4)
            pen.path(path, ink="#ffe9b0", weight=2)
        else:
            pen.path(path, ink=LANE, opacity=0.35)
    return pen.drawing(*ui.box.size)


def sign(subject: str, seat: int) -> Drawing:
    signs = {"home": character(seat), "joined": PENNANT, "taken": rocket(), "lost": BLAST, "tech": FLASK}
    return {**signs, "cut off": BROKEN_LINK, "throne": RELIC_ART[Relic.THRONE]}.get(subject, WORLD)


ENDING = Ending(summarize, paint_galaxy, sign)
