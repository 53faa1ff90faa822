"""The last picture of Ex Novo: the city's map, as it is printed."""

from game.core.match import Match
from game.exnovo.atlas.print_options import PrintOptions
from game.exnovo.atlas.steps import finished
from game.exnovo.queries.summary import summarize
from game.exnovo.story.city_builder import city_of
from scenes.exnovo.art.icons import element_icon
from scenes.exnovo.art.tokens import CITIZEN, THEME_PICTURES
from scenes.exnovo.panels.map_renderer import render_for_print
from scenes.kit import textures
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import fitted
from scenes.table.ending import Ending


def paint_city(ui: Canvas, match: Match, seat: int) -> None:
    city = city_of(match)
    width = round(fitted(city.bounds.width, city.bounds.height, ui.box).w * ui.scale)
    ui.surface.blit(textures.wood(ui.surface.size))
    ui.blit(finished(render_for_print(city, PrintOptions(labels=False, width=width))), ui.box.center)


def sign(subject: str, seat: int) -> Drawing:
    return element_icon("landmark", THEME_PICTURES[subject]) if subject in THEME_PICTURES else CITIZEN


ENDING = Ending(summarize, paint_city, sign)
