"""The map holds together. `tests/maps.py` has the checks, and runs them on many more cities."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace
from shapely import Point, Polygon, affinity

import game
from game.core.geometry import Bounds
from game.exnovo.atlas.city_map import lay_out_map
from game.exnovo.atlas.geometry import in_units
from game.exnovo.atlas.label_placer import numbered_labels, print_labels
from game.exnovo.atlas.measures import direction
from game.exnovo.atlas.pins import pin_boxes
from game.exnovo.atlas.plots import Plots
from game.exnovo.atlas.shapes import Layer
from game.exnovo.export.whereabouts import Whereabouts
from game.exnovo.queries.follow_ups import next_age
from game.exnovo.queries.suggested_shapes import district_notes
from game.exnovo.story.city_builder import city_of
from tests.game.exnovo.cities import laid_out, play
from tests.game.exnovo.sample_city import TOWN, district, landmark, ring, terrain
from tests.game.exnovo.stories import finished
from tests.maps import Oracle, city_for

WALLED = replace(TOWN, landmarks=(*TOWN.landmarks, landmark(4, "wall", shape=(*ring(3.8, 2.2, 1.2), (5, 2.2)))))


@cache
def oracle_for(seed):
    return Oracle(city_for(seed))


@pytest.mark.parametrize("seed", [0, 25, 14, 3, 28, 35])
def test_a_city_of_each_size_holds_together(seed):
    assert oracle_for(seed).faults() == []


def test_a_metropolis_covers_far_more_ground_than_a_village():
    village, metropolis = oracle_for(0), oracle_for(35)
    assert (village.city.size, metropolis.city.size) == ("village", "metropolis")
    assert metropolis.hectares > 15 * village.hectares


def test_the_checks_notice_lost_bridges_and_shifted_walls():
    oracle = Oracle(WALLED)
    assert oracle.faults() == []
    oracle.marks[Layer.DECK], oracle.walls = [], affinity.translate(oracle.walls, 25, 25)
    found = {fault.partition(":")[0] for fault in oracle.faults()}
    assert {"a road through water", "a road meets solid wall", "a wall cuts a house"} <= found


def test_a_released_city_holds_together_with_all_where_it_was_put():
    city = city_of(game.load(Path(__file__).with_name("kept") / "released.paperworlds"))
    assert all(element.spot for element in city.districts)
    assert Oracle(city).faults() == []


def test_gates_have_names_of_their_own_and_the_road_that_passes_them():
    gates = lay_out_map(WALLED).gates
    assert len({gate.name for gate in gates}) == len(gates) > 1
    assert [(gate.name, gate.wall) for gate in gates if gate.road == "l1"] == [("West Gate", "l4")]


def test_a_new_landmark_moves_no_district():
    before, after = map(
        lay_out_map, (TOWN, replace(TOWN, landmarks=(*TOWN.landmarks, landmark(9, "hall", (3.4, 2.4)))))
    )
    assert all(before.outlines(each.key) == after.outlines(each.key) for each in TOWN.districts)


def test_a_district_fills_its_outline_and_has_its_spot_within_it():
    bend = ((1, 1), (4, 1), (4, 1.8), (1.8, 1.8), (1.8, 4), (1, 4))
    match = laid_out("add district r1")
    match.annotate(district_notes("d1", bend))
    drawn, wanted = lay_out_map(city := city_of(match)), Polygon(bend)
    (outline,) = map(Polygon, drawn.outlines("d1"))
    assert outline.intersection(wanted).area > 0.7 * outline.union(wanted).area
    assert wanted.contains(Point(city.districts[0].spot))


def test_districts_keep_their_ground_in_a_new_and_greater_age():
    match = finished(0)
    before, after = map(lay_out_map, (city_of(match), city_of(play(next_age(match), "pick 6, pick 1"))))
    assert (before.city.size, after.city.size) == ("village", "metropolis")
    assert all(before.outlines(each.key) == after.outlines(each.key) for each in before.city.districts)


def test_hills_that_the_town_has_grown_over_are_numbered_outside_it():
    city = replace(TOWN, terrain=(terrain(1, "hills", ring(3.4, 2.4, 1.3)),), districts=(district(1, (3.4, 2.4), 3),))
    drawn = lay_out_map(city)
    (number,) = (label for label in numbered_labels(drawn, {"t1": 1}).labels if label.key == "t1")
    hills, town = (Polygon(map(in_units, drawn.outlines(key)[0])) for key in ("t1", "d1"))
    assert hills.difference(town).contains(Point(number.at))


@pytest.mark.parametrize(("style", "sides"), [("southern", 4), ("future", 6)])
def test_planned_styles_have_regular_blocks_and_the_others_none(style, sides):
    def share(style):
        counts = Counter(
            len(plot.outline) for plot in Plots(3, 60, Bounds(0, 0, 600, 400), style).around((300, 200), 200)
        )
        return counts[sides] / counts.total()

    assert share(style) > 0.9 > 0.7 > max(share("northern"), share("desert"))


def test_a_road_that_is_smoothed_on_its_way_to_a_gate_cuts_no_wall():
    assert list(oracle_for(31055).defences()) == []


def test_one_bridge_takes_a_river_and_the_canal_beside_it():
    assert list(oracle_for(31158).crossings()) == []


@pytest.mark.parametrize("seed", [25, 31055])
def test_a_gate_lies_the_way_that_it_is_called_and_leads_into_the_walled_town(seed):
    drawn = oracle_for(seed).map
    places, rings = Whereabouts(drawn.city, drawn, False), {wall.key: wall.inside for wall in drawn.plan.walls}
    for gate in (gate for gate in drawn.gates if rings.get(gate.wall)):
        assert gate.direction == direction(places.middle, gate.at)
        assert not rings[gate.wall].isdisjoint(drawn.sites.plots_of(gate.district))


def test_print_names_the_ways_into_a_town_without_walls():
    drawn = lay_out_map(TOWN)
    for layout in (print_labels(drawn), numbered_labels(drawn, {})):
        assert {label.text for label in layout.labels} >= {gate.name for gate in drawn.gates} != set()


def test_in_print_no_pin_covers_a_district_and_every_inn_has_its_name():
    drawn = lay_out_map(city_for(31211))
    names = {label.key: label.box for label in print_labels(drawn).labels}
    assert max(names[d.key].overlap(pin) for d in drawn.city.districts for pin in pin_boxes(drawn)) < 30
    assert {pin.key for pin in drawn.city.pins if pin.kind == "inn"} <= names.keys()
