"""A map as a save keeps it."""

from functools import cache, lru_cache
from itertools import pairwise
from math import dist
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.civ.maps.atlas import Atlas
from game.civ.maps.chart import EDGE, HEIGHT, WIDTH, Border, Chart, Spot
from game.civ.maps.fairness import flaw
from game.civ.maps.generator import generate
from game.core.assets import ASSETS
from game.core.words import clean_name

WORLD = {"fixed": "world"}
"""The fixed world ships with the program and never changes, so a save only names it."""
WORLD_FILE = ASSETS / "civ" / "world.json"
MOST_SPACES, MOST_POINTS = 200, 40_000
MOST_LENGTH = 200_000
"""Of all borders together: four times that of the largest map. Drawing slows with every time that they cross."""


class Stored(Struct, frozen=True, forbid_unknown_fields=True):
    regions: Annotated[int, Meta(ge=1)]
    names: Annotated[tuple[str, ...], Meta(max_length=MOST_SPACES)]
    neighbours: tuple[tuple[int, ...], ...]
    sites: Annotated[tuple[int, ...], Meta(min_length=2, max_length=6)]
    anchors: tuple[Spot, ...]
    borders: tuple[Border, ...]


def make_setup(kind: str, seats: int, seed: int) -> Any:
    """JSON data for the "world", or for a map "generated" for so many seats."""
    return dict(WORLD) if kind == "world" else msgspec.json.decode(encode(generate(seats, seed)))


def encode(atlas: Atlas) -> bytes:
    chart = atlas.chart
    stored = Stored(atlas.regions, atlas.names, atlas.neighbours, atlas.sites, chart.anchors, chart.borders)
    return msgspec.json.encode(stored)


def read_atlas(setup: Any) -> Atlas:
    """Raises ValueError for data that is not a map, or whose map breaks C6 or C7."""
    if setup == WORLD:
        return _world()
    try:
        return _decode(msgspec.json.encode(setup))
    except (ValueError, TypeError, OverflowError) as error:
        raise ValueError(f"the map is damaged: {str(error).replace('$.', '').replace('`', '')}") from error


@cache
def _world() -> Atlas:
    return _decode(WORLD_FILE.read_bytes())


@lru_cache(maxsize=4)
def _decode(data: bytes) -> Atlas:
    stored = msgspec.json.decode(data, type=Stored)
    _check_lists(stored)
    chart = Chart(stored.anchors, stored.borders)
    _check_chart(chart, len(stored.names))
    atlas = Atlas.charted(chart, stored.regions, stored.names, stored.sites)
    if atlas.neighbours != stored.neighbours:
        raise ValueError("its neighbours are not the spaces that are drawn touching")
    if problem := flaw(atlas):
        raise ValueError(problem)
    return atlas


def _check_lists(stored: Stored) -> None:
    if not stored.regions < len(stored.names) == len(stored.anchors):
        raise ValueError("it needs land and sea, and a name and an anchor for each space")
    if not all(name and name == clean_name(name) for name in stored.names):
        raise ValueError("a name is empty, too long or not printable")
    if not all(0 <= site < stored.regions for site in stored.sites):
        raise ValueError("a start site is not a region")


def _check_chart(chart: Chart, spaces: int) -> None:
    if sum(len(border.steps) for border in chart.borders) > 2 * MOST_POINTS:
        raise ValueError(f"it has more than {MOST_POINTS} points")
    if not all(EDGE <= border.outer < border.inner < spaces for border in chart.borders):
        raise ValueError("a border does not part two spaces")
    if any(len(border.steps) < 4 or len(border.steps) % 2 for border in chart.borders):
        raise ValueError("a border is not a line")
    points = [*chart.anchors, *(point for border in chart.borders for point in border.points)]
    if not all(0 <= x <= WIDTH and 0 <= y <= HEIGHT for x, y in points):
        raise ValueError("a point lies off the sheet")
    if sum(dist(*side) for border in chart.borders for side in pairwise(border.points)) > MOST_LENGTH:
        raise ValueError(f"its borders are longer than the limit of {MOST_LENGTH:,} units")
    if not chart.outlines().keys() >= set(range(spaces)):
        raise ValueError("a space has no outline")
