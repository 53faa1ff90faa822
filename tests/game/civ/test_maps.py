"""C6 to C8: the fixed world, generated worlds, and maps in saves."""

import copy
import json
import pickle
from itertools import combinations, pairwise
from math import hypot

import pytest

import game
from game.civ.maps import make_setup, read_atlas
from game.civ.maps.atlas import Atlas
from game.civ.maps.chart import EDGE, HEIGHT, LAKE, WIDTH, Border, Chart
from game.civ.maps.fairness import flaw
from game.civ.maps.stored import encode
from game.core.geometry import encloses
from game.lab.playout import play_out

SIZES = {2: (24, 8, 2), 3: (34, 11, 3), 4: (44, 15, 4), 5: (54, 18, 5), 6: (64, 21, 5)}
MAPS = [("world", 6, 0), *(("generated", seats, seed) for seats in SIZES for seed in range(6))]


def reach(atlas, start, allowed):
    steps, edge = {start: 0}, [start]
    for space in edge:
        for other in atlas.neighbours[space]:
            if other in allowed and other not in steps:
                steps[other] = steps[space] + 1
                edge.append(other)
    return steps


def area(rings):
    return sum(x1 * y2 - x2 * y1 for ring in rings for (x1, y1), (x2, y2) in pairwise(ring)) / 2


@pytest.fixture(scope="module", params=MAPS, ids=lambda spec: "-".join(map(str, spec)))
def made(request):
    return request.param, read_atlas(make_setup(*request.param))


def test_c8_the_numbers_of_regions_zones_and_sites(made):
    (kind, seats, _), atlas = made
    assert (atlas.regions, atlas.zones, len(atlas.oceanic)) == ((48, 16, 4) if kind == "world" else SIZES[seats])
    assert len(set(atlas.sites)) == seats
    assert len(set(atlas.names)) == atlas.regions + atlas.zones


def test_c6_adjacency_is_symmetric_and_oceanic_zones_touch_no_land(made):
    _, atlas = made
    assert all(a != b and a in atlas.neighbours[b] for a, near in enumerate(atlas.neighbours) for b in near)
    sea = range(atlas.regions, atlas.regions + atlas.zones)
    assert atlas.oceanic == {zone for zone in sea if min(atlas.neighbours[zone]) >= atlas.regions}


def test_c7_the_sea_is_one_starts_are_fair_and_some_land_lies_beyond_the_ocean(made):
    _, atlas = made
    land, sea = set(range(atlas.regions)), set(range(atlas.regions, atlas.regions + atlas.zones))
    masses = {frozenset(reach(atlas, region, land)) for region in land}
    assert set(reach(atlas, atlas.regions, sea)) == sea
    assert all(any(sea & set(atlas.neighbours[region]) for region in mass) for mass in masses)
    assert max(len(land & set(atlas.neighbours[region])) for region in land) <= 6
    for site in atlas.sites:
        assert sea & set(atlas.neighbours[site])
        assert len(land & set(atlas.neighbours[site])) >= 2
    assert all(reach(atlas, a, land).get(b, 3) >= 3 for a, b in combinations(atlas.sites, 2))
    assert all(len(mass) >= 6 * len(mass & set(atlas.sites)) for mass in masses)
    known = {space for site in atlas.sites for space in reach(atlas, site, land | sea - atlas.oceanic)}
    assert any(len(mass) >= 3 and not mass & known for mass in masses)


def test_spaces_are_adjacent_exactly_when_their_outlines_share_a_visible_stretch(made):
    _, atlas = made
    outlines, spaces = atlas.chart.outlines(), range(len(atlas.names))
    sides = [{frozenset(side) for ring in outlines[space] for side in pairwise(ring)} for space in spaces]
    for a, b in combinations(spaces, 2):
        shared = sum(hypot(p[0] - q[0], p[1] - q[1]) for p, q in (s for s in sides[a] & sides[b] if len(s) == 2))
        assert (shared > 0) == (b in atlas.neighbours[a])


def test_the_outlines_tile_the_sheet_and_hold_their_anchors(made):
    _, atlas = made
    outlines = atlas.chart.outlines()
    assert all(area(rings) > 0 for space, rings in outlines.items() if space >= 0)
    assert sum(map(area, outlines.values())) == pytest.approx(WIDTH * HEIGHT, rel=0.002)
    for space, anchor in enumerate(atlas.chart.anchors):
        assert [other for other, rings in outlines.items() if encloses(rings, anchor)] == [space], atlas.names[space]


def test_a_seed_fixes_the_map_and_a_save_keeps_it(tmp_path):
    assert make_setup("generated", 2, 1) == make_setup("generated", 2, 1) != make_setup("generated", 2, 2)
    path = tmp_path / "new.paperworlds"
    game.new("civ", seats=2, seed=1, options={"map": "generated"}).save(path)
    path.write_text(json.dumps({**json.loads(path.read_text()), "seed": 2}))
    assert game.load(path).config.setup == make_setup("generated", 2, 1)


def test_an_atlas_survives_pickling_with_its_shapes():
    atlas = read_atlas(make_setup("world", 2, 0))
    twin = pickle.loads(pickle.dumps(atlas))
    assert (twin, hash(twin), twin.chart) == (atlas, hash(atlas), atlas.chart)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda setup: setup.clear(), "missing required field"),
        (lambda setup: setup.update(regions="24"), "Expected int"),
        (lambda setup: setup.update(regions=32), "land and sea"),
        (lambda setup: setup["anchors"].pop(), "an anchor for each space"),
        (lambda setup: setup["names"].__setitem__(0, "a\0b"), "not printable"),
        (lambda setup: setup["sites"].__setitem__(0, 30), "not a region"),
        (lambda setup: setup["sites"].__setitem__(0, setup["sites"][1]), "listed twice"),
        (lambda setup: setup["neighbours"][0].pop(), "drawn touching"),
        (lambda setup: setup["borders"][0].__setitem__(0, 99), "two spaces"),
        (lambda setup: setup["borders"][0][2].pop(), "not a line"),
        (lambda setup: setup["borders"][0][2].__setitem__(0, 10**9), "off the sheet"),
        (lambda setup: setup["borders"].pop(0), "does not close"),
        (lambda setup: setup["borders"][0][2].extend([0] * 90_000), "more than 40000 points"),
        (lambda setup: setup["borders"].append([0, -2, [0, 0, *[2000, 0, -2000, 0] * 50]]), "200,000 units"),
    ],
)
def test_a_damaged_map_is_refused_with_its_cause(spoil, cause):
    setup = copy.deepcopy(make_setup("generated", 2, 1))
    spoil(setup)
    with pytest.raises(ValueError, match=f"the map is damaged: .*{cause}"):
        read_atlas(setup)


@pytest.mark.parametrize("setup", [None, 7, "world", [], {"fixed": "mars"}])
def test_what_is_no_map_is_refused(setup):
    with pytest.raises(ValueError, match="the map is damaged"):
        read_atlas(setup)


def in_a_row(order, regions, sites):
    """Square spaces side by side, in that order. None stands for a lake."""
    ids = [LAKE if space is None else space for space in order]
    borders = []
    for column, space in enumerate(ids):
        left, right = 300 * column, 300 * column + 300
        before, after = ids[column - 1] if column else EDGE, ids[column + 1] if column + 1 < len(ids) else EDGE
        corners = [(left, 0), (right, 0), (right, 300), (left, 300), (left, 0)]
        for beyond, side in zip((EDGE, after, EDGE, before), pairwise(corners), strict=True):
            if space > beyond:
                borders.append(Border.through(space, beyond, side))
    anchors = tuple((300 * ids.index(space) + 150, 150) for space in range(max(ids) + 1))
    names = tuple(f"Space {space}" for space in range(len(anchors)))
    return json.loads(encode(Atlas.charted(Chart(anchors, tuple(borders)), regions, names, sites)))


def loaded_on(setup, path):
    game.new("civ", seats=2, seed=1, options={"map": "generated", "rounds": 12}).save(path)
    path.write_text(json.dumps({**json.loads(path.read_text()), "setup": setup}))
    return game.load(path)


@pytest.mark.parametrize("order", [(0, 1, 2, 3, 4, 5), (4, 0, 2, 5, 1, 3), (0, 4, 5, 1, 2, 3)])
def test_a_save_on_an_unfair_map_loads_and_can_be_played_out(order, tmp_path):
    setup = in_a_row(order, 4, (0, 1))
    assert flaw(read_atlas(setup))
    match = loaded_on(setup, tmp_path / "unfair.paperworlds")
    assert play_out(match, ["hard", "normal"]).winners


def test_a_save_on_a_map_in_two_parts_is_refused(tmp_path):
    with pytest.raises(game.BadSave, match="cannot be reached"):
        loaded_on(in_a_row((0, 1, 4, None, 2, 3, 5), 4, (0, 2)), tmp_path / "apart.paperworlds")
