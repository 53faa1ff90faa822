"""Inns, shops, people and a game master's own pins and labels: where each is on the map, and its mark."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product

from game.core.geometry import Bounds, Point, Points, box_about, polar
from game.core.plain_text import printable
from game.exnovo.atlas.city_map import CityMap
from game.exnovo.atlas.decorations import CREAM
from game.exnovo.atlas.geometry import in_km, in_units
from game.exnovo.atlas.labels import Label, LabelLayout, text_width
from game.exnovo.atlas.shapes import INK, Glyph, Layer, Mark, Paint, PieceBuilder, path_through
from game.exnovo.story.city import Pin

COLOURS = {"inn": "#9c2f2a", "shop": "#1d5058", "person": "#5b3578", "pin": "#b0641a"}
RADIUS = 10
"""Of a mark, in map units."""
_NAME, _LABEL = 15, 24
_GOLDEN_ANGLE = 2.4
_MOST_DOORS = 12


def _ring(centre: Point, radius: float) -> Points:
    return tuple(polar(centre, radius, math.tau * n / 20) for n in range(20))


_SIGNS: dict[str, tuple[Points, ...]] = {
    "inn": (  # a bed
        (
            (-6.5, -4.5),
            (-4.9, -4.5),
            (-4.9, 0.8),
            (6.5, 0.8),
            (6.5, 4.8),
            (4.9, 4.8),
            (4.9, 3),
            (-4.9, 3),
            (-4.9, 4.8),
            (-6.5, 4.8),
        ),
        ((-0.8, -2.8), (4.8, -2.8), (6.5, -1.2), (6.5, 0.1), (-0.8, 0.1)),
        _ring((-2.8, -1.6), 1.5),
    ),
    "shop": (  # a purse
        ((-3, -6.2), (3, -6.2), (1.5, -3.6), (-1.5, -3.6)),
        ((-1.6, -2.8), (1.6, -2.8), (4.8, 1), (5.2, 4), (3.6, 5.8), (-3.6, 5.8), (-5.2, 4), (-4.8, 1)),
    ),
    "person": (_ring((0, -3), 2.8), ((-5, 5.6), (-4.4, 2.2), (-2, 0.6), (2, 0.6), (4.4, 2.2), (5, 5.6))),
    "pin": (tuple(polar((0, 0.3), 2.8 if n % 2 else 6.8, math.tau * (n / 10 - 0.25)) for n in range(10)),),
}


@cache
def pin_glyph(kind: str) -> Glyph:
    """A label has no mark on the map, and takes a pin's elsewhere."""
    kind = kind if kind in COLOURS else "pin"
    marks = [
        Mark(Paint(CREAM, INK, 0.8), path_through(_ring((0, 0), RADIUS + 1.3)) + "Z"),
        Mark(Paint(COLOURS[kind]), path_through(_ring((0, 0), RADIUS - 0.4)) + "Z"),
        Mark(Paint("#fffaf0"), "".join(path_through(shape) + "Z" for shape in _SIGNS[kind])),
    ]
    return Glyph(tuple(marks), box_about((0, 0), 2 * RADIUS + 4, 2 * RADIUS + 4))


def is_indoors(pin: Pin) -> bool:
    """Whoever is at an inn shares its mark."""
    return pin.at[:1] == "i" and pin.spot is None


def pin_spots(city_map: CityMap, pins: Sequence[Pin]) -> dict[str, Point]:
    """On the sheet. A pin that belongs nowhere is left out."""
    spots: dict[str, Point] = {}
    counts, inner = Counter[str](), city_map.page.grown(-30)
    doors = _spaced_doors(city_map, sorted({pin.at for pin in pins if pin.at[:1] == "d"} & city_map.anchors.keys()))
    for pin in sorted(pins, key=is_indoors):
        n = counts[pin.at]
        counts[pin.at] += 1
        if pin.spot:
            at = in_units(pin.spot)
        elif pin.at in spots:
            at = in_units(spots[pin.at])
        elif pin.at in doors:
            rounds, door = divmod(n, len(doors[pin.at]))
            at = polar(doors[pin.at][door], 2.4 * RADIUS * math.sqrt(rounds), rounds * _GOLDEN_ANGLE)
        elif pin.at in city_map.anchors:
            at = _beside(city_map, pin.at, n)
        else:
            continue
        spots[pin.key] = in_km(inner.clamp(at))
    return spots


def _beside(city_map: CityMap, place: str, taken: int) -> Point:
    """On dry land if there is any near, and past those who have `taken` a place there."""
    box = city_map.pictures.get(place) or box_about(city_map.anchors[place], 0, 0)
    rings = (box.width / 2 + RADIUS * (0.3 + 2.3 * ring) for ring in range(taken, taken + 4))
    around = [polar(box.centre, radius, math.pi * (1 - eighth / 4)) for radius in rings for eighth in range(8)]
    return next((point for point in around if not city_map.land.obstacle(point)), around[0])


def _spaced_doors(city_map: CityMap, districts: Sequence[str]) -> dict[str, list[Point]]:
    """So far apart that no two marks touch, though each district has at least one."""
    spaced: dict[str, list[Point]] = {}
    taken: list[Point] = []
    for district in districts:
        doors, first = _doors(city_map, district), len(taken)
        for door in doors[:_MOST_DOORS]:
            if all(math.dist(door, other) > 2.5 * RADIUS for other in taken):
                taken.append(door)
        spaced[district] = taken[first:] or doors
    return spaced


def _doors(city_map: CityMap, district: str) -> list[Point]:
    """First those that are clear of the pictures and of the district's name, which lies across its middle."""
    name = box_about(city_map.anchors[district], 190, 75)
    covered = [name, *(box.grown(1.5 * RADIUS) for box in city_map.pictures.values())]
    doors = map(in_units, city_map.doorsteps(district))
    return sorted(doors, key=lambda door: any(box.holds(door) for box in covered))


def pin_boxes(city_map: CityMap) -> list[Bounds]:
    """What other names keep clear of."""
    spots = pin_spots(city_map, city_map.city.pins).values()
    return [box_about(in_units(spot), 2 * RADIUS, 2 * RADIUS) for spot in spots]


def free_label(pin: Pin, at: Point, size: float = _LABEL) -> Label:
    text = printable(pin.name)
    return Label(pin.key, text, at, size, text_width(text, size))


def _captions(pin: Pin, at: Point) -> Iterator[Label]:
    """Squarely beside its mark, then shifted along it, and then smaller."""
    for size in (_NAME, 0.8 * _NAME):
        name = free_label(pin, at, size)
        across, down = name.box.width / 2 + RADIUS + 1, name.box.height / 2 + RADIUS + 1
        offsets: list[Point] = [(0, down), (across, 0), (-across, 0), (0, -down)]
        offsets += product((across - 2 * RADIUS, 2 * RADIUS - across), (down, -down))
        offsets += product((across, -across), (down / 2, -down / 2))
        yield from (name._replace(at=(at[0] + dx, at[1] + dy)) for dx, dy in offsets)


def with_pins(city_map: CityMap, layout: LabelLayout, numbers: Mapping[str, int] | None = None) -> LabelLayout:
    """The words of a printed map, with its pins. Inns, shops and a game master's pins are named where there is room."""
    spots, drawing, labels = pin_spots(city_map, city_map.city.pins), PieceBuilder(), list(layout.labels)
    taken = [*(label.box for label in labels), *pin_boxes(city_map)]
    for pin in (pin for pin in city_map.city.pins if pin.key in spots and not is_indoors(pin)):
        at = in_units(spots[pin.key])
        if pin.kind == "label":
            labels.append(free_label(pin, at))
        elif numbers:
            drawing.shape(Layer.TRIM, Paint(COLOURS[pin.kind], CREAM, 1.6), _ring(at, RADIUS + 2.5))
            text = str(numbers[pin.key])
            labels.append(Label(pin.key, text, at, 17, min(20, 9 * len(text)), 0, CREAM, "", "bold"))
        else:
            drawing.stamp(pin_glyph(pin.kind), at, 1, Layer.TRIM)
            options = _captions(pin, at) if pin.kind != "person" or pin.added else ()
            if free := next((option for option in options if not any(map(option.box.meets, taken))), None):
                labels.append(free)
                taken.append(free.box)
    piece = drawing.piece()
    return LabelLayout(tuple(labels), (*layout.plaques, *([piece] if piece.marks or piece.stamps else [])))
