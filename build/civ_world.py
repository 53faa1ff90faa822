"""Cuts the Earth into the regions and zones of Civilization's fixed world, and writes assets/civ/world.json.

Run: npm pack world-atlas@2.0.2 && tar xzf world-atlas-2.0.2.tgz
     python -m uv run python build/civ_world.py package/land-50m.json

Saves name this map and do not hold it, so a change to its numbering or adjacency needs a new name for the map.
"""

import json
import sys
from itertools import accumulate, pairwise
from pathlib import Path
from random import Random

import pygame

from game.civ.maps.atlas import Atlas
from game.civ.maps.chart import EDGE, HEIGHT, ICE, LAKE, WIDTH, Chart
from game.civ.maps.fairness import flaw
from game.civ.maps.grid import Grid, Labels
from game.civ.maps.stored import WORLD_FILE, encode
from game.civ.maps.tracing import Line, relaxed, simplified, trace

# Each space grows from these longitudes and latitudes. Its pieces stand on the first.
REGIONS = {
    "Yukon": "-135,63 -155,65 -125,60",
    "Hudson": "-104,58 -110,64 -92,53 -115,55 -95,65",
    "Labrador": "-72,52 -80,49 -65,55 -72,68",
    "Sierra": "-117,42 -121,48 -114,35",
    "Prairie": "-99,42 -101,46 -99,34",
    "Atlantica": "-81,37 -86,33 -75,43 -86,41",
    "Mexico": "-101,22 -106,28 -88,15 -84,10",
    "Orinoco": "-69,6 -76,6 -58,5",
    "Amazon": "-60,-7 -66,-4 -52,-1 -59,-13",
    "Andes": "-73,-14 -78,-3 -68,-20",
    "Bahia": "-44,-13 -42,-6 -48,-20",
    "Pampas": "-60,-29 -68,-29 -55,-28",
    "Patagonia": "-69,-44 -70,-50",
    "Greenland": "-42,70 -19,65",
    "Britain": "-3,54.5 -8,53",
    "Norden": "14,63 8,61 26,65 27,62 20,68",
    "Gaul": "3,47.5 6,50 5,45",
    "Baltic": "19,53 12,52 25,55 9,56",
    "Rus": "40,57 34,58 44,64 36,50 44,50",
    "Iberia": "-5,40 -1,41",
    "Danube": "21,44.5 12,44 22,40 26,46 15,46.5",
    "Atlas": "-1,29 -10,27 8,33",
    "Guinea": "-6,12 -12,18 4,9",
    "Sahara": "13,19 15,28 5,20 16,13",
    "Nile": "29,23 31,29 30,14 34,23 36,18",
    "Congo": "19,-1 12,4 16,-8 25,3",
    "Horn": "40,6 46,7 36,0 40,12",
    "Zambezi": "33,-13 35,-7 26,-12 47,-19",
    "Cape": "22,-26 16,-19 29,-26",
    "Anatolia": "36,39 30,39 43,41 39,35.5",
    "Arabia": "46,22 39,29 54,21",
    "Persia": "59,32 51,34 66,32",
    "Steppe": "65,47 56,48 74,46 63,42",
    "Urals": "66,61 58,59 76,60",
    "Siberia": "98,62 90,58 102,69 105,57",
    "Lena": "126,63 120,58 130,68 138,59",
    "Kamchatka": "158,65 150,63 172,66 159,56",
    "Gobi": "98,46 88,46 108,44",
    "Amur": "128,48 122,44 127,38 136,50",
    "Tibet": "90,33 81,36 97,33",
    "Cathay": "113,30 114,36 107,28 115,24",
    "India": "78,20 74,27 85,24",
    "Siam": "102,16 96,21 102,4",
    "Japan": "139,36 143,43 131,32",
    "Borneo": "113,0 102,-1 110,-7 121,-2 122,16",
    "Pilbara": "122,-25 126,-18",
    "Coral": "143,-19 134,-17 142,-6 147,-23",
    "Murray": "143,-34 136,-29 150,-31 172,-42",
}
COASTAL = {
    "Sitka Sound": "-136,42 -150,57 -118,25 -170,60 -105,15",
    "Humboldt Sea": "-81,-28 -84,-3 -78,-48 -90,9",
    "Labrador Sea": "-55,58 -85,60 -60,70 -52,45 -35,61",
    "Caribbean": "-68,25 -90,25 -75,14 -68,37 -55,11",
    "Brazil Sea": "-44,-35 -32,-8 -61,-48 -43,2",
    "North Sea": "-2,63 -10,47 19,58 3,56 20,73 -13,40 -15,59",
    "Mediterranean": "18,35.3 5,39 -3,36 34,43 30,34",
    "Gulf of Guinea": "2,-2 -20,15 -15,31 9,-20 14,-35",
    "Arabian Sea": "62,13 48,-5 38,20 40,-30 53,-20 74,5",
    "China Sea": "116,12 88,13 96,-4 112,-5 124,22 128,5",
    "Sea of Japan": "153,43 135,40 124,34 165,54 140,30 178,60",
    "Coral Sea": "121,-42 159,-26 130,-36 110,-25 130,-12 150,-6 170,-36",
}
OCEANIC = {
    "Pacific Ocean": "-125,-14 -150,25 -110,-45 165,18 175,-5 150,18 185,40",
    "North Atlantic": "-40,33 -32,48 -38,17",
    "South Atlantic": "-15,-30 -18,-8 -30,-50 10,-50",
    "Indian Ocean": "78,-26 60,-45 100,-20 120,-50 75,-8",
}
PACK_ICE = "-150,73 -125,72 -100,72 -85,75 -10,78 60,73 80,76 120,76 150,74 175,72 -165,69 188,69"
SITES = ("Atlantica", "Bahia", "Gaul", "Congo", "India", "Amur")
STRAITS = (
    "-8,35.8 -3,36",
    "25.5,39 26.6,40.4 28.8,40.8 29.4,42",
    "36.5,44.5 36.7,46",
    "42,14.5 43.4,12.3 46,12",
    "0,50 2.5,51.5",
    "10,57.8 12,56.6 12.9,55.2",
    "55,26 56.5,26.7 58,25",
    "98,5 103.5,1.2 105,1",
)
"""Widened, so that they can be seen."""

# The projection gives room to crowded Europe and takes it from the empty oceans.
EASTINGS = (
    (-172, 25),
    (-128, 170),
    (-62, 635),
    (-34, 805),
    (-12, 905),
    (42, 1470),
    (100, 1895),
    (152, 2300),
    (192, 2460),
)
NORTHINGS = ((-58, 1345), (-35, 1160), (0, 890), (32, 615), (60, 215), (70, 85), (79, -10))
AUSTRALIA_SHIFT = (40, 95)
"""Makes room for the ocean that C7 wants round one land mass."""
SHELF, MOAT, SMALLEST_ISLAND, SMALLEST_LAKE, SMALLEST_OCEAN = 27, 12, 45, 60, 4000
"""In cells."""
ARCTIC = 200
LAND, WATER = 1000, LAKE


def along(knots: tuple[tuple[int, int], ...], value: float) -> float:
    (a, low), (b, high) = next((pair for pair in pairwise(knots) if value <= pair[1][0]), knots[-2:])
    return low + (high - low) * (value - a) / (b - a)


def eased(knots: tuple[tuple[int, int], ...], value: float) -> float:
    """Averaged over some degrees, so that the changes of scale leave no kinks."""
    return sum(along(knots, value + offset) for offset in (-6, -3, 0, 3, 6)) / 5


def project(lon: float, lat: float, *, australian: bool = False) -> tuple[float, float]:
    dx, dy = AUSTRALIA_SHIFT if australian else (0, 0)
    return eased(EASTINGS, lon) + dx * (1.0 if lon < 156 else 0.0), eased(NORTHINGS, lat) + dy


def places(text: str, name: str = "") -> Line:
    australian = name in ("Pilbara", "Coral", "Murray", "Coral Sea")
    return [project(*map(float, pair.split(",")), australian=australian) for pair in text.split()]


def rings(path: Path) -> list[tuple[bool, Line]]:
    """Each projected ring of the TopoJSON file, and whether it is land rather than a hole."""
    data = json.loads(path.read_text("utf-8"))
    (sx, sy), (tx, ty) = data["transform"]["scale"], data["transform"]["translate"]
    sums = [zip(accumulate(x for x, _ in arc), accumulate(y for _, y in arc), strict=True) for arc in data["arcs"]]
    arcs = [[(x * sx + tx, y * sy + ty) for x, y in arc] for arc in sums]
    found = []
    for polygon in data["objects"]["land"]["geometries"][0]["arcs"]:
        for index, ring in enumerate(polygon):
            points = [point for arc in ring for point in (arcs[arc] if arc >= 0 else arcs[~arc][::-1])]
            lons, lats = zip(*points, strict=True)
            if max(lons) > 170 or max(lons) < -168.5:
                points = [(lon + 360 if lon < -168.5 else lon, lat) for lon, lat in points]
            australian = (min(lons) > 112 and max(lats) < -10.5) or (min(lons) > 130 and max(lats) < 0)
            if max(lats) > -56 and (min(lats) < 70 or max(lats) > 83):
                found.append((index == 0, [project(lon, lat, australian=australian) for lon, lat in points]))
    return found


def coastlines(grid: Grid, path: Path) -> Labels:
    sheet = pygame.Surface((WIDTH + 1, HEIGHT + 1), depth=8)
    for is_land, ring in rings(path):
        pygame.draw.polygon(sheet, int(is_land), ring)
    for strait in STRAITS:
        pygame.draw.lines(sheet, 0, False, places(strait), 13)
    labels = grid.blank(WATER)
    for cell in grid.inner:
        x, y = grid.centre(cell)
        labels[cell] = LAND if sheet.get_at_mapped((round(x), round(y))) else WATER
    grid.smooth(labels, lambda old, new: True)
    for kind, other, least in ((LAND, WATER, SMALLEST_ISLAND), (WATER, LAND, SMALLEST_LAKE)):
        for patch in grid.patches(cell for cell in grid.inner if labels[cell] == kind):
            for cell in patch if len(patch) < least else ():
                labels[cell] = other
    return labels


def seeds(grid: Grid, spaces: dict[str, str], first: int, within: set[int]) -> dict[int, int]:
    cells = {grid.cell_at(*at): n for n, name in enumerate(spaces, first) for at in places(spaces[name], name)}
    return {cell: space for cell, space in cells.items() if cell in within}


def cut(grid: Grid, labels: Labels) -> None:
    even, rough = [1.0] * grid.size, [0.02 + value**3 for value in grid.noise(Random(4), [70, 28, 12])]
    land = {cell for cell in grid.inner if labels[cell] == LAND}
    sea = set(grid.patches(cell for cell in grid.inner if labels[cell] == WATER)[0])
    regions = grid.flood(seeds(grid, REGIONS, 0, land), land, rough)
    nearest = grid.flood(regions, grid.inner, even)
    for island in grid.patches(land - regions.keys()):
        regions |= dict.fromkeys(island, nearest[island[len(island) // 2]])
    remote = {cell for cell in land if regions[cell] >= list(REGIONS).index("Pilbara")}
    from_home, from_remote = grid.steps(land - remote, grid.inner), grid.steps(remote, grid.inner)
    deep = (c for c in sea if min(from_home[c], from_remote[c]) > SHELF or abs(from_home[c] - from_remote[c]) < MOAT)
    southern = (cell for cell in deep if grid.centre(cell)[1] > ARCTIC)
    oceanic = {cell for patch in grid.patches(southern) if len(patch) > SMALLEST_OCEAN for cell in patch}
    starts = seeds(grid, COASTAL, len(REGIONS), sea - oceanic)
    ice = {cell: ICE for at in places(PACK_ICE) if (cell := grid.cell_at(*at)) in sea}
    shallow = grid.flood(starts | ice, sea - oceanic, [0.25 + value for value in rough])
    oceans = grid.flood(seeds(grid, OCEANIC, len(REGIONS) + len(COASTAL), oceanic), oceanic, even)
    arctic = {cell: ICE for cell in grid.inner if labels[cell] == WATER and grid.centre(cell)[1] < ARCTIC}
    for cell, space in (arctic | regions | shallow | oceans).items():
        labels[cell] = space


def shape(inner: int, outer: int, line: Line) -> Line:
    at_sea = outer >= len(REGIONS)
    return simplified(relaxed(line, 0 if outer == EDGE else 90 if at_sea else 2), 0.6)


def main(path: Path) -> None:
    grid, spaces = Grid(900), REGIONS | COASTAL | OCEANIC
    labels = coastlines(grid, path)
    cut(grid, labels)
    anchors = tuple((round(x), round(y)) for name, text in spaces.items() for x, y in places(text, name)[:1])
    sites = tuple(sorted(list(REGIONS).index(name) for name in SITES))
    atlas = Atlas.charted(Chart(anchors, trace(grid, labels, shape)), len(REGIONS), tuple(spaces), sites)
    WORLD_FILE.write_bytes(encode(atlas) + b"\n")
    for name, near in zip(atlas.names, atlas.neighbours, strict=True):
        print(f"{name}: {', '.join(atlas.names[other] for other in near)}")
    if problem := flaw(atlas):
        sys.exit(f"The map breaks C7: {problem}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
