"""X6: the lines that cut the map into regions, and the strips that widen it."""

from functools import lru_cache
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from game.core.geometry import Bounds, Point, Points, between, edges, middle

WIDTH, HEIGHT = 7, 5
SIDES = ("north", "east", "south", "west")
STRIP_DEPTH, STRIP_REGIONS = 1, 3

RIM: Points = (
    *((x + 0.5, 0) for x in range(WIDTH)),
    *((WIDTH, y + 0.5) for y in range(HEIGHT)),
    *((x + 0.5, HEIGHT) for x in reversed(range(WIDTH))),
    *((0, y + 0.5) for y in reversed(range(HEIGHT))),
)
"""Clockwise from the north-west corner. The notation counts them from 1."""

_SIDE_OF = [side for side, length in enumerate((WIDTH, HEIGHT) * 2) for _ in range(length)]

Cut = tuple[int, int]
CUTS: tuple[Cut, ...] = tuple((a + 1, b + 1) for a, b in combinations(range(len(RIM)), 2) if _SIDE_OF[a] != _SIDE_OF[b])

# Corners are fractions with small denominators, so a corner that misses a line misses it by far more than this.
_NOTHING = 1e-7


class Region(Struct, frozen=True):
    key: str
    """`r1`, `r2` and so on."""
    outline: Points
    """Convex, and clockwise on the screen."""
    neighbours: tuple[str, ...]
    rim: bool
    void: bool = False

    @property
    def centre(self) -> Point:
        return middle(self.outline)


class Layout(Struct, frozen=True):
    bounds: Bounds
    regions: tuple[Region, ...]


@lru_cache(maxsize=16)
def lay_out(cuts: tuple[Cut, ...], strips: tuple[str, ...] = ()) -> Layout:
    """The regions that those lines make, numbered from north to south, and then those of each strip."""
    if strips:
        return _widened(lay_out(cuts, strips[:-1]), strips[-1])
    cells = sorted(pieces(cuts).items(), key=lambda cell: [round(part, 6) for part in middle(cell[1])[::-1]])
    keys = {sides: f"r{number}" for number, (sides, _) in enumerate(cells, 1)}
    flips = [1 << n for n in range(len(cuts))]
    bounds = Bounds(0, 0, WIDTH, HEIGHT)
    # Two pieces share an edge exactly when one line alone parts them.
    regions = (
        Region(keys[sides], shape, tuple(keys[sides ^ n] for n in flips if sides ^ n in keys), _on_rim(shape, bounds))
        for sides, shape in cells
    )
    return Layout(bounds, tuple(regions))


@lru_cache(maxsize=32)
def pieces(cuts: tuple[Cut, ...]) -> dict[int, Points]:
    """Each piece, under a number whose bits say on which side of each line it lies. Not to be changed."""
    if not cuts:
        return {0: ((0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT))}
    bit = 1 << len(cuts) - 1
    parts = {}
    for sides, shape in pieces(cuts[:-1]).items():
        left, right = halves(shape, cuts[-1])
        if left:
            parts[sides] = left
        if right:
            parts[sides | bit] = right
    return parts


def halves(shape: Points, cut: Cut) -> tuple[Points, Points]:
    """The parts of a convex shape on either side of the line. One of them may be empty."""
    (ax, ay), (bx, by) = RIM[cut[0] - 1], RIM[cut[1] - 1]
    dx, dy = bx - ax, by - ay
    offsets = [dx * (y - ay) - dy * (x - ax) for x, y in shape]
    if max(offsets) < _NOTHING:
        return shape, ()
    if min(offsets) > -_NOTHING:
        return (), shape
    left, right = [], []
    last, was = shape[-1], offsets[-1]
    for corner, offset in zip(shape, offsets, strict=True):
        if was * offset < -_NOTHING:
            crossing = between(last, corner, was / (was - offset))
            left.append(crossing)
            right.append(crossing)
        if offset < _NOTHING:
            left.append(corner)
        if offset > -_NOTHING:
            right.append(corner)
        last, was = corner, offset
    return tuple(left), tuple(right)


def _widened(layout: Layout, side: str) -> Layout:
    west, north, east, south = layout.bounds
    strip = {
        "north": (west, north - STRIP_DEPTH, east, north),
        "east": (east, north, east + STRIP_DEPTH, south),
        "south": (west, south, east, south + STRIP_DEPTH),
        "west": (west - STRIP_DEPTH, north, west, south),
    }[side]
    bounds = Bounds(min(west, strip[0]), min(north, strip[1]), max(east, strip[2]), max(south, strip[3]))
    regions = list(layout.regions)
    for part in range(STRIP_REGIONS):
        start, end = (between(strip[:2], strip[2:], n / STRIP_REGIONS) for n in (part, part + 1))
        is_level = side in ("north", "south")
        x0, y0, x1, y1 = (start[0], strip[1], end[0], strip[3]) if is_level else (strip[0], start[1], strip[2], end[1])
        key, shape = f"r{len(regions) + 1}", ((x0, y0), (x1, y0), (x1, y1), (x0, y1))
        touched = [n for n, region in enumerate(regions) if region.rim and _share_edge(region.outline, shape)]
        for n in touched:
            regions[n] = replace(regions[n], neighbours=(*regions[n].neighbours, key))
        regions.append(Region(key, shape, tuple(regions[n].key for n in touched), rim=True))
    return Layout(bounds, tuple(replace(region, rim=_on_rim(region.outline, bounds)) for region in regions))


def _on_rim(shape: Points, bounds: Bounds) -> bool:
    west, north, east, south = bounds
    return any((ax == bx in (west, east)) or (ay == by in (north, south)) for (ax, ay), (bx, by) in edges(shape))


def _share_edge(shape: Points, box: Points) -> bool:
    """Whether an edge of the shape runs along a side of the upright box."""
    for axis, other in ((0, 1), (1, 0)):
        for a, b in edges(shape):
            if abs(a[axis] - b[axis]) < _NOTHING and min(abs(a[axis] - box[n][axis]) for n in (0, 2)) < _NOTHING:
                low, high = sorted((a[other], b[other]))
                if min(high, box[2][other]) - max(low, box[0][other]) > _NOTHING:
                    return True
    return False
