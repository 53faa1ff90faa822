from itertools import islice

import pygame
import pytest
from msgspec.structs import replace

from game.exnovo.atlas.city_map import MapCache, lay_out_map
from game.exnovo.atlas.label_placer import print_labels
from game.exnovo.atlas.print_options import PrintOptions
from game.exnovo.atlas.steps import finished
from game.exnovo.facts.kinds import KINDS
from game.exnovo.story.city import Stroke
from scenes.exnovo.art.icons import element_icon
from scenes.exnovo.art.raster import Rasteriser
from scenes.exnovo.panels.map_renderer import MapRenderer, RenderRequest, render_for_print
from scenes.kit.drawing import rasterise
from scenes.kit.geometry import Box
from tests.game.exnovo.sample_city import BLANK, TOWN, district, landmark

WHOLE, SIZE = Box(0, 0, 7, 5), (700, 500)


def draw_city(city, part=WHOLE, size=SIZE, renderer=None, tile=1000):
    return finished(
        (renderer or MapRenderer(MapCache(), Rasteriser())).steps(RenderRequest(city, part, size), tile)
    ).surface


def differing(one, other):
    """The share of pixels that differ visibly."""
    alike = pygame.transform.threshold(None, one, None, (24, 24, 24), None, 0, other)
    return 1 - alike / (one.width * one.height)


def test_a_map_that_is_repainted_in_part_is_the_map_painted_afresh():
    grown = replace(
        TOWN,
        districts=(*TOWN.districts, district(4, (3.4, 3.2))),
        landmarks=(*TOWN.landmarks, landmark(4, "mill", (1, 4))),
    )
    renderer = MapRenderer(MapCache(), Rasteriser())
    before, patched, undone = (draw_city(city, renderer=renderer) for city in (TOWN, grown, TOWN))
    assert differing(patched, before) > 0.01
    assert differing(patched, draw_city(grown, WHOLE, SIZE)) < 0.0005
    assert differing(undone, before) < 0.0005


def test_strokes_that_change_places_are_repainted():
    strokes = Stroke(((1, 1), (6, 4)), "#ff0000", 0.1), Stroke(((1, 1), (6, 4)), "#0000ff", 0.1)
    renderer = MapRenderer(MapCache(), Rasteriser())
    maps = (draw_city(replace(BLANK, sketch=sketch), renderer=renderer) for sketch in (strokes, strokes[::-1]))
    assert [picture.get_at((350, 250)).r > 128 for picture in maps] == [False, True]


@pytest.mark.parametrize("tile", [56, 1000])
def test_a_stroke_without_smooth_edges_covers_the_same_ground(tile, monkeypatch):
    city = replace(BLANK, sketch=(Stroke(((1, 1), (6, 4), (6, 1), (1, 3)), "#000000", 0.1), Stroke(((3, 4),))))
    smooth = draw_city(city)
    monkeypatch.setattr("game.exnovo.atlas.sketch._SMOOTH_LENGTH", 0)
    assert 0 < differing(draw_city(city, tile=tile), smooth) < differing(draw_city(BLANK), smooth) / 4


def test_a_map_painted_in_tiles_is_the_map_painted_at_once():
    assert differing(draw_city(TOWN, tile=56), draw_city(TOWN, WHOLE, SIZE)) < 0.0005


@pytest.mark.parametrize("share", [0.01, 0.5, 0.93])
def test_work_that_is_given_up_leaves_no_trace(share):
    steps = len(
        list(MapRenderer(MapCache(), Rasteriser()).steps(RenderRequest(replace(TOWN, name="Counted"), WHOLE, SIZE), 96))
    )
    renderer, city = MapRenderer(MapCache(), Rasteriser()), replace(TOWN, name=f"Left at {share}")
    draw_city(BLANK, renderer=renderer)
    assert len(list(islice(renderer.steps(RenderRequest(city, WHOLE, SIZE), 96), round(steps * share)))) < steps
    again = draw_city(city, renderer=renderer)
    assert differing(again, draw_city(replace(city, loose_power=9), WHOLE, SIZE)) < 0.0005


def test_a_part_of_the_map_shows_what_lies_there():
    sea, wood = (draw_city(TOWN, Box(x, y, 0.7, 0.5), (140, 100)) for x, y in ((6.2, 3.5), (0.4, 0.2)))
    red, green, blue, _ = pygame.transform.average_color(sea)
    assert blue > red + 30
    red, green, blue, _ = pygame.transform.average_color(wood)
    assert green > max(red, blue)


def test_names_are_written_where_they_are_said_to_be():
    lettered, bare = (
        finished(render_for_print(TOWN, PrintOptions(width=700, labels=labels))) for labels in (True, False)
    )
    names = {label.key: label.box for label in print_labels(lay_out_map(TOWN)).labels if label.key}
    assert {"city", "d1", "l2", "t1"} <= set(names)
    for box in names.values():
        area = pygame.Rect(box.left / 2, box.top / 2, box.width / 2, box.height / 2)
        assert differing(lettered.subsurface(area), bare.subsurface(area)) > 0.05


def test_ink_is_grey_and_mostly_paper():
    pixels = pygame.image.tobytes(finished(render_for_print(TOWN, PrintOptions(width=700, ink=True))), "RGB")
    assert pixels[0::3] == pixels[1::3] == pixels[2::3]
    assert sum(pixels) / len(pixels) > 200


@pytest.mark.parametrize("what", KINDS)
def test_every_kind_has_an_icon(what):
    icons = [rasterise(element_icon(what, kind), (32, 32)) for kind in KINDS[what]]
    assert all(pygame.mask.from_surface(icon).count() > 100 for icon in icons)
    assert len({pygame.image.tobytes(icon, "RGBA") for icon in icons}) == len(icons)
