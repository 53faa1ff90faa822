"""Whatever a save holds is either bounded work to draw, or refused in one line."""

import json
import math
from random import Random

import pytest
from msgspec.structs import replace

import game
from game.core.geometry import length_of
from game.exnovo.atlas.city_map import lay_out_map
from game.exnovo.atlas.features import FeatureSpecs
from game.exnovo.atlas.geometry import KM
from game.exnovo.atlas.label_placer import place_labels
from game.exnovo.atlas.point_index import PointIndex
from game.exnovo.atlas.shapes import Layer
from game.exnovo.queries.ground import Ground
from game.exnovo.story.city import Stroke, Terrain
from game.exnovo.story.city_builder import city_of
from game.exnovo.story.notes import sketch_note
from game.exnovo.systems.earlier_city import as_setup
from tests.game.exnovo.cities import laid_out
from tests.game.exnovo.sample_city import BLANK, TOWN, landmark, terrain


def scribble(points, seed=1):
    rng = Random(seed)
    return tuple((rng.uniform(0, 7), rng.uniform(0, 5)) for _ in range(points))


def sketch(points, width=0.05):
    return {"sketch": [{"points": points, "colour": "#000000", "width": width}]}


def loaded(folder, **changes):
    path = folder / "city.paperworlds"
    laid_out().save(path)
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))
    return game.load(path)


def earlier_city(strips):
    setup = as_setup(laid_out("add district r6").world)
    setup["land"]["strips"] = strips
    return {"setup": setup, "moves": []}


@pytest.mark.parametrize(
    ("changes", "limit"),
    [
        (lambda: {"annotations": sketch(scribble(50_000))}, "50,000 km"),
        (lambda: {"annotations": sketch([[1, 1], [2, 2]], 1)}, "0.1 km wide"),
        (lambda: {"annotations": {f"name:l{n}": "Mill" for n in range(1, 50_002)}}, "50,000 annotations"),
        (lambda: {"moves": ["end"] * 10_001}, "10,000 moves"),
        (lambda: {"moves": [" Add  landmark r1"] * 1_001}, "1,000 elements"),
        (lambda: {"moves": ["add terrain r1"] * 261}, "260 pieces of terrain"),
        (lambda: {"game": "tuc", "seats": 2, "moves": ["again"] * 300_001}, "300,000 moves"),
        (lambda: earlier_city(["east"] * 201), "200 added strips"),
    ],
)
def test_a_save_beyond_a_limit_is_refused_with_that_limit(changes, limit, tmp_path):
    with pytest.raises(game.BadSave, match=limit):
        loaded(tmp_path, **changes())


def test_a_full_sketch_of_hasty_strokes_opens_whole(tmp_path):
    shading = [[1 + n % 2 * 0.9, 1 + n / 20_000] for n in range(50_000)]
    assert len(city_of(loaded(tmp_path, annotations=sketch(shading))).sketch[0].points) == 50_000


def test_the_pen_refuses_what_loading_would():
    with pytest.raises(ValueError, match="the sketch is full"):
        sketch_note([Stroke(scribble(20_000))])


def test_a_long_stroke_is_drawn_in_short_stretches_that_join():
    pieces = lay_out_map(replace(BLANK, sketch=(Stroke(scribble(1000)),))).pieces
    lines = [mark.path[1:].split("L") for piece in pieces for layer, mark in piece.marks if layer == Layer.SKETCH]
    assert max(map(len, lines)) < 50
    assert sum(len(line) - 1 for line in lines) == 999


def test_only_the_scribbled_shapes_of_a_city_are_simplified():
    scribbled = [
        Terrain(key=f"t{n}", name="", kind="lake", regions=("r1",), shape=scribble(400, n)) for n in range(20, 60)
    ]
    city = replace(TOWN, terrain=(*TOWN.terrain, *scribbled))
    specs, usual = (FeatureSpecs(each, lay_out_map(TOWN).sheet) for each in (city, TOWN))
    assert sum(length_of(specs.of(lake).shape) for lake in scribbled) <= 1000 * KM
    assert all(specs.of(old) == usual.of(old) for old in TOWN.terrain)
    assert sum(len(Ground(city).course(lake)) for lake in scribbled) <= 5000


@pytest.mark.parametrize("kind", ["lake", "plateau", "river", "road", "wall", "canal", "aqueduct"])
def test_shapes_that_are_too_long_in_all_are_drawn_plainly_but_none_is_lost(kind, monkeypatch):
    monkeypatch.setattr("game.exnovo.atlas.features._ALL_SHAPES", 30 * KM)
    shapes = [scribble(4, n) for n in range(30)]
    if kind in ("lake", "plateau", "river"):
        city = replace(BLANK, terrain=tuple(terrain(n, kind, shape) for n, shape in enumerate(shapes, 1)))
    else:
        city = replace(BLANK, landmarks=tuple(landmark(n, kind, shape=shape) for n, shape in enumerate(shapes, 1)))
    plain = lay_out_map(city)
    assert all(plain.outlines(element.key) and plain.spot(element.key) for element in city.elements)
    monkeypatch.undo()
    assert path_data(plain) < path_data(lay_out_map(city)) * 0.7


def path_data(city_map):
    """The characters of all but the ground and the fields."""
    return sum(len(mark.path) for piece in city_map.pieces for layer, mark in piece.marks if layer > Layer.FURROW)


def test_only_the_oldest_strokes_of_a_heavy_sketch_lose_their_smooth_edges():
    strokes = tuple(Stroke(scribble(40, n)) for n in range(50))
    pieces = lay_out_map(replace(BLANK, sketch=strokes)).pieces
    smooth = [mark.paint.antialiased for piece in pieces for layer, mark in piece.marks if layer == Layer.SKETCH]
    assert smooth == sorted(smooth)
    assert 15 < smooth.count(True) < 35


def test_a_full_map_stops_trying_lesser_names():
    crowd = tuple(landmark(n, "inn", (3, 2)) for n in range(1, 401))
    assert len(list(place_labels(lay_out_map(replace(BLANK, landmarks=crowd)), 0))) < 300


@pytest.mark.parametrize("strips", [["north", "east", "south", "west"] * 50, ["east"] * 200], ids=["square", "long"])
def test_the_widest_map_is_drawn_with_few_plots(strips, tmp_path):
    assert len(lay_out_map(city_of(loaded(tmp_path, **earlier_city(strips)))).plots.all) < 4000


def test_a_scatter_finds_what_looking_at_every_point_finds():
    points = scribble(60)
    index = PointIndex(0.3, points)
    for probe in scribble(500, 2):
        assert index.is_near(probe) == any(math.dist(probe, point) <= 0.3 for point in points)
