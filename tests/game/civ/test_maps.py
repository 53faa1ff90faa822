"""C6 to C8: the fixed world, generated worlds, and maps in saves."""

import copy
import json
import pickle
from itertools import combinations, pairwise
from math import hypot

import pytest

import game
from game.civ.maps import make_setup, read_atlas
from game.civ.maps.chart import HEIGHT, WIDTH, encloses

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
        (lambda setup: setup["sites"].__setitem__(0, setup["sites"][1]), "steps apart"),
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
