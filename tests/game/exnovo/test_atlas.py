import math
import re
import weakref
from functools import lru_cache
from itertools import combinations, product

import pytest
from msgspec.structs import replace

from game.core.geometry import Bounds, area, contains, encloses, middle, signed_area
from game.exnovo.atlas import city_map
from game.exnovo.atlas.art.badges import arms_glyph, resource_glyph
from game.exnovo.atlas.art.monuments import landmark_glyph
from game.exnovo.atlas.city_map import MapCache
from game.exnovo.atlas.geometry import KM, in_km, in_units
from game.exnovo.atlas.label_placer import numbered_labels, place_labels, print_labels
from game.exnovo.atlas.land import FLOWING, STILL
from game.exnovo.atlas.mask import Mask, contours
from game.exnovo.atlas.palette import PALETTES
from game.exnovo.atlas.plots import Plots
from game.exnovo.atlas.shapes import Layer, Mark, in_order
from game.exnovo.atlas.steps import finished
from game.exnovo.facts.kinds import (
    DISTRICT_KINDS,
    LANDMARK_KINDS,
    LINES,
    RESOURCE_KINDS,
    STYLES,
    SYMBOLS,
    TERRAIN_KINDS,
)
from game.exnovo.facts.regions import lay_out
from game.exnovo.story.city import Stroke
from tests.game.exnovo.sample_city import AWKWARD, BLANK, TOWN, district, landmark, named, ring, terrain

lay_out_map = lru_cache(4)(city_map.lay_out_map)
PLAIN = replace(BLANK, geography="inland")


def roofs(city):
    """The middle of every roof, in kilometres."""
    marks = (mark for piece in lay_out_map(city).pieces for layer, mark in piece.marks if layer == Layer.ROOF_SHADE)
    paths = (path for mark in marks for path in mark.path.split("Z") if path)
    return [in_km(middle([(float(x), float(y)) for x, y in re.findall(r"(-?[\d.]+) (-?[\d.]+)", p)])) for p in paths]


def in_water(city, points):
    land = lay_out_map(city).land
    return [land.obstacle(in_units(point)) in (FLOWING, STILL) for point in points]


def added(before, after):
    return frozenset(lay_out_map(after).pieces) - frozenset(lay_out_map(before).pieces)


@pytest.mark.parametrize("style", STYLES)
def test_plots_tile_the_page_and_their_outlines_enclose_them(style):
    plots = Plots(9, 60, Bounds(0, 0, 600, 400), style)
    for point in product(range(1, 600, 37), range(1, 400, 41)):
        assert [key for key, p in plots.all.items() if contains(p.outline, point)] == [plots.holding(point).key]
    hole = plots.at((300, 200))
    hollow = {key for corner in hole.outline for key in plots.at_corner(corner)} - {hole.key}
    rings = plots.outlines(hollow)
    assert sorted(signed_area(ring) > 0 for ring in rings) == [False, True]
    assert sum(map(signed_area, rings)) == pytest.approx(sum(signed_area(plots.all[k].outline) for k in hollow))


def test_a_mask_keeps_holes_and_contours_follow_a_level():
    mask = Mask(Bounds(0, 0, 90, 90))
    mask.fill([Bounds(-9, 9, 81, 81).corners, Bounds(30, 30, 60, 60).corners[::-1]], 2)
    assert [mask.at(point) for point in ((15, 45), (45, 45), (45, 3), (-50, 45))] == [2, 0, 0, 2]
    (shore,) = contours([[5 - math.hypot(x - 5, y - 5) for x in range(11)] for y in range(11)], 1.5)
    assert all(math.dist(point, (5, 5)) == pytest.approx(3.5, abs=0.1) for point in shore)


def test_every_kind_has_a_picture_of_its_own():
    for style in STYLES:
        assert len({landmark_glyph(kind, PALETTES[style]).marks for kind in LANDMARK_KINDS}) == len(LANDMARK_KINDS)
    assert len({resource_glyph(kind).marks for kind in RESOURCE_KINDS}) == len(RESOURCE_KINDS)
    assert len({arms_glyph(symbol, "#5b3578").marks for symbol in SYMBOLS}) == len(SYMBOLS)


@pytest.mark.parametrize("drawn", [True, False])
def test_every_terrain_changes_the_map_in_its_own_way_whether_or_not_it_was_drawn(drawn):
    changes = set()
    for kind in TERRAIN_KINDS:
        shape = ((1, 1), (2, 2), (3, 2.2)) if kind in LINES else ring(2, 2, 0.7)
        city = replace(PLAIN, terrain=(terrain(1, kind, shape if drawn else ()),))
        changes.add(added(PLAIN, city))
        assert [label.text for label in print_labels(lay_out_map(city)).labels if label.key == "t1"] == [
            f"Great {kind}"
        ]
    assert len(changes - {frozenset()}) == len(TERRAIN_KINDS)


@pytest.mark.parametrize("kind", LINES[2:])
@pytest.mark.parametrize("shape", [(), ((2, 2),), ((2, 2), (2, 2)), ((2, 2), (2.01, 2)), (*ring(2, 2, 0.6), (2.6, 2))])
def test_lines_and_their_ruins_are_drawn_from_any_shape(kind, shape):
    whole = replace(PLAIN, landmarks=(landmark(1, kind, shape=shape),))
    ruined = replace(PLAIN, landmarks=(landmark(1, "ruins", shape=shape, remnant="landmark", was=kind),))
    assert added(PLAIN, whole) and added(whole, ruined)
    assert lay_out_map(whole).outlines("l1") and lay_out_map(ruined).spot("l1")


def test_every_kind_of_district_looks_different():
    cities = [replace(TOWN, districts=(district(1, (5.3, 3.3), 2, kind),)) for kind in DISTRICT_KINDS]
    assert len({frozenset(lay_out_map(city).pieces) for city in cities}) == len(DISTRICT_KINDS)


def test_roofs_thicken_with_density():
    cities = [replace(PLAIN, districts=(district(1, (3, 2), density),)) for density in (1, 2, 3)]
    counts = [len(roofs(city)) for city in cities]
    cores = [sum(math.dist(roof, (3, 2)) < 0.3 for roof in roofs(city)) for city in cities]
    assert counts[0] * 1.4 < counts[1] < counts[2] / 1.4
    assert cores[0] < cores[1] < cores[2]


def test_a_smaller_place_spreads_its_districts_wider():
    city = replace(PLAIN, size="village", districts=(district(1, (3, 2), 2),))
    near, far = (area(lay_out_map(replace(city, spread=spread)).outlines("d1")[0]) for spread in (1, 1.6))
    assert far > 1.6 * near


def test_no_wall_comes_unasked():
    assert not any(layer == Layer.WALL for piece in lay_out_map(TOWN).pieces for layer, _ in piece.marks)
    assert {gate.wall for gate in lay_out_map(TOWN).gates} == {""}


def test_houses_keep_off_the_water_unless_they_were_put_there():
    assert len(roofs(TOWN)) > 300
    assert not any(in_water(TOWN, roofs(TOWN)))
    stilted = replace(TOWN, districts=(*TOWN.districts, district(4, (6.3, 4.2))))
    assert sum(in_water(stilted, roofs(stilted))) > 30


def test_a_sea_drawn_inside_the_rim_is_an_island_s_shore_and_hills_at_sea_rise_from_it():
    sea = terrain(1, "sea", ring(3.5, 2.5, 1.5), geography=True)
    city = replace(PLAIN, terrain=(sea, terrain(2, "hills", ring(6.2, 1, 0.4))))
    assert in_water(city, ((3.5, 2.5), (0.2, 0.2), (6.2, 1))) == [False, True, False]


def test_the_sea_runs_on_over_a_strip_that_is_added():
    wider = lay_out(((1, 15),), ("east",))
    city = replace(
        PLAIN, bounds=wider.bounds, regions=wider.regions, terrain=(replace(TOWN.terrain[0], regions=("r1",)),)
    )
    assert in_water(city, [(7.9, 4.5)]) == [True]


@pytest.mark.parametrize(
    ("group", "element", "reach"),
    [
        ("landmarks", landmark(9, "mill", (1.5, 4.2)), 1.2),
        ("landmarks", landmark(9, "hall", (3.6, 2.2)), 1.2),
        ("districts", district(9, (3.4, 3.2)), 1.7),
        ("terrain", terrain(9, "lake", ring(0.8, 2.2, 0.3)), 0.9),
    ],
)
def test_an_addition_changes_only_its_own_part_of_the_map(group, element, reach):
    after = replace(TOWN, **{group: (*getattr(TOWN, group), element)})
    changed = added(TOWN, after) | added(after, TOWN)
    centre = element.spot or middle(element.shape)
    afar = [piece for piece in changed if math.dist(in_km(piece.bounds.centre), centre) > reach]
    assert len(changed) > 2 * len(afar)
    # Country roads bend to meet it or to pass it, but no street moves.
    assert not any(layer == Layer.PAVING for piece in afar for layer, _ in piece.marks)


def test_names_and_stories_change_no_shape():
    assert lay_out_map(named(TOWN, "Other")).pieces == lay_out_map(TOWN).pieces


def test_a_cache_gives_the_same_map_and_draws_only_what_is_new():
    maps, grown = MapCache(), replace(TOWN, landmarks=(*TOWN.landmarks, landmark(9, "mill", (1.5, 4.2))))
    before, after = (finished(maps.steps(city)).pieces for city in (TOWN, grown))
    assert after == lay_out_map(grown).pieces
    assert len(set(map(id, after)) - set(map(id, before))) < len(after) / 10


def test_what_was_worked_out_for_a_city_is_freed_with_its_cache():
    maps = MapCache()
    plots = weakref.ref(finished(maps.steps(TOWN)).plots)
    assert plots()
    del maps
    assert plots() is None


@pytest.mark.parametrize("text", ["Mere", *AWKWARD])
@pytest.mark.parametrize("smallest", [0, 34])
def test_labels_keep_apart_and_on_the_page(text, smallest):
    crowd = tuple(landmark(n, "inn", (3 + n % 4 * 0.3, 1.5 + n // 4 * 0.3)) for n in range(4, 20))
    drawn = lay_out_map(named(replace(TOWN, landmarks=TOWN.landmarks + crowd), text))
    labels = [label for label in finished(place_labels(drawn, smallest)).labels if label.key not in ("", "city")]
    assert len(labels) > (4 if smallest else 8)
    assert not any(one.box.meets(other.box) for one, other in combinations(labels, 2))
    assert all(drawn.page.holds(corner) for label in labels for corner in label.box.corners)
    assert all(label.size >= smallest for label in labels)


def test_a_moved_label_goes_where_it_was_put_and_others_make_way():
    usual = {label.key: label for label in print_labels(lay_out_map(TOWN)).labels}
    (x, y), (home_x, home_y) = usual["d1"].at, usual["l2"].home
    castle = replace(TOWN.landmarks[1], label=((x - home_x) / KM, (y - home_y) / KM))
    city = replace(TOWN, landmarks=(TOWN.landmarks[0], castle, TOWN.landmarks[2]))
    moved = {label.key: label for label in print_labels(lay_out_map(city)).labels}
    assert moved["l2"].at == pytest.approx((x, y))
    assert not moved["d1"].box.meets(moved["l2"].box)


@pytest.mark.parametrize(
    ("author", "signature"),
    [("Ada Li", "Ada Li"), ("Ada Lovelace of Ockham", "Ada"), ("Maximiliana Hohenzollern", "M.H.")],
)
def test_signatures_are_shortened_before_they_are_squeezed_past_reading(author, signature):
    labels = print_labels(lay_out_map(replace(TOWN, signed=True, authors=(author,) * 5))).labels
    assert f"Drawn by {', '.join([signature] * 5)}" in [label.text for label in labels]


def test_a_keyed_map_has_numbers_in_place_of_names():
    texts = {
        label.key: label.text for label in numbered_labels(lay_out_map(TOWN), {"d1": 1, "t2": 2}).labels if label.key
    }
    assert texts == {"city": "Sillmouth", "d1": "1", "t2": "2"}


def test_each_element_can_be_pointed_at_where_it_is_drawn():
    drawn = lay_out_map(TOWN)
    for element in TOWN.elements:
        assert encloses(drawn.outlines(element.key), drawn.spot(element.key)), element.key


def test_the_void_and_sketches_lie_over_the_land():
    regions = (replace(TOWN.regions[0], void=True), *TOWN.regions[1:])
    city = replace(TOWN, regions=regions, sketch=(Stroke(((1, 1), (2, 2)), "#123456"),))
    layers = {layer for piece in added(TOWN, city) for layer, _ in piece.marks}
    assert {Layer.VOID, Layer.SKETCH} <= layers
    assert min(layers) > Layer.LANDMARK


def test_ink_has_no_colour():
    shapes = in_order(lay_out_map(TOWN).pieces, ink=True)
    marks = [mark for shape in shapes for mark in ([shape] if isinstance(shape, Mark) else shape.glyph.marks)]
    colours = {colour for mark in marks for colour in mark.paint[:2] if colour}
    assert len(colours) > 5
    assert all(colour[1:3] == colour[3:5] == colour[5:] for colour in colours)
