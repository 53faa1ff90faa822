"""A map as a save keeps it."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.civ.facts.paths import spread
from game.civ.maps.atlas import Atlas
from game.civ.maps.chart import EDGE, HEIGHT, WIDTH, Border, Chart, Spot
from game.civ.maps.generator import generate
from game.core.assets import ASSETS
from game.core.errors import BadValue
from game.core.geometry import length_of
from game.core.plain_text import clean_name
from game.core.text import msg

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
    """Raises BadValue for data that is not a map. C7 is not asked, so a stricter generator cannot break a save."""
    if setup == WORLD:
        return _world()
    try:
        return _decode(msgspec.json.encode(setup))
    except (ValueError, TypeError, OverflowError) as error:
        detail = error.text if isinstance(error, BadValue) else str(error).replace("$.", "").replace("`", "")
        raise BadValue(msg("the map is damaged: {detail}", detail=detail)) from error


@cache
def _world() -> Atlas:
    return replace(_decode(WORLD_FILE.read_bytes()), is_fixed=True)


@lru_cache(maxsize=4)
def _decode(data: bytes) -> Atlas:
    stored = msgspec.json.decode(data, type=Stored)
    _check_lists(stored)
    chart = Chart(stored.anchors, stored.borders)
    _check_chart(chart, len(stored.names))
    atlas = Atlas.charted(chart, stored.regions, stored.names, stored.sites)
    if atlas.neighbours != stored.neighbours:
        raise BadValue(msg("its neighbours are not the spaces that are drawn touching"))
    if len(spread(atlas.neighbours, [0])) < len(atlas.names):  # the AI takes every distance to exist
        raise BadValue(msg("some spaces cannot be reached from the others"))
    return atlas


def _check_lists(stored: Stored) -> None:
    if not stored.regions < len(stored.names) == len(stored.anchors):
        raise BadValue(msg("it needs land and sea, and a name and an anchor for each space"))
    if not all(name and name == clean_name(name) for name in stored.names):
        raise BadValue(msg("a name is empty, too long or not printable"))
    if not all(0 <= site < stored.regions for site in stored.sites):
        raise BadValue(msg("a start site is not a region"))
    if len(set(stored.sites)) < len(stored.sites):  # a seat would be left without one
        raise BadValue(msg("a start site is listed twice"))


def _check_chart(chart: Chart, spaces: int) -> None:
    if sum(len(border.steps) for border in chart.borders) > 2 * MOST_POINTS:
        raise BadValue(msg("it has more than {most} points", most=MOST_POINTS))
    if not all(EDGE <= border.outer < border.inner < spaces for border in chart.borders):
        raise BadValue(msg("a border does not part two spaces"))
    if any(len(border.steps) < 4 or len(border.steps) % 2 for border in chart.borders):
        raise BadValue(msg("a border is not a line"))
    points = [*chart.anchors, *(point for border in chart.borders for point in border.points)]
    if not all(0 <= x <= WIDTH and 0 <= y <= HEIGHT for x, y in points):
        raise BadValue(msg("a point lies off the sheet"))
    if sum(length_of(border.points) for border in chart.borders) > MOST_LENGTH:
        raise BadValue(msg("its borders are longer than the limit of {most:,} units", most=MOST_LENGTH))
    if not chart.outlines().keys() >= set(range(spaces)):
        raise BadValue(msg("a space has no outline"))
