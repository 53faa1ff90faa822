"""Where each name is written, so that no two touch."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from game.core.geometry import Bounds, box_about, polar
from game.core.plain_text import printable
from game.exnovo.atlas.city_map import CityMap
from game.exnovo.atlas.decorations import CREAM, banner
from game.exnovo.atlas.gates import Gate
from game.exnovo.atlas.geometry import KM, heading, in_units, step
from game.exnovo.atlas.labels import COINS, Label, LabelLayout, frame_of, text_width
from game.exnovo.atlas.land import STILL
from game.exnovo.atlas.measures import COMPASS
from game.exnovo.atlas.pins import pin_boxes, with_pins
from game.exnovo.atlas.print_options import USUAL, PrintOptions
from game.exnovo.atlas.scale_bar import grid, scale_bar
from game.exnovo.atlas.shapes import INK, Layer, Paint, PieceBuilder, lit, shaded
from game.exnovo.atlas.steps import Steps, finished
from game.exnovo.atlas.streets import has_square
from game.exnovo.atlas.terrain import inner_points
from game.exnovo.facts.kinds import WATERS
from game.exnovo.story.city import District, Element, Landmark, Resource, Terrain

_MOST_COVER, _FEW = 0.135, 24
"""Lesser names wait for a closer look once so many names cover that share of the map."""
_MOST_MISSES = 200
"""After so many names have found no room the map is full, and lesser ones are no longer tried."""
_GATE_INK = "#7a2418"
_LARGEST = 24
"""In layout units: a closer look shows more names, and not larger ones."""


def _signature(authors: Sequence[str], ems: float) -> str:
    """In full if that can be squeezed into the room, and otherwise by first names or by initials."""
    words = [printable(author).split() for author in authors]
    forms = (authors, [" ".join(name[:1]) for name in words], ["".join(f"{w[0]}." for w in name[:3]) for name in words])
    lines = ["Drawn by " + ", ".join(names) for names in forms]
    return next((line for line in lines if text_width(line, 0.7) <= ems), lines[-1])


def print_labels(city_map: CityMap, options: PrintOptions = USUAL) -> LabelLayout:
    return finished(place_labels(city_map, 0, options=options))


def place_labels(
    city_map: CityMap, smallest: float, unit: float = 0, *, options: PrintOptions = USUAL
) -> Steps[LabelLayout]:
    """No name is set below the `smallest` size, and lesser ones are then left out before they bury the map.

    On the table, a layout unit takes `unit` of the map's, and names keep clear of what the table lays on the map.
    """
    placer = LabelPlacer(city_map, smallest, unit, options)
    if options.labels:
        placer.title()
        city = city_map.city
        lesser = [*sorted(city.landmarks, key=lambda landmark: bool(landmark.remnant)), *city.resources]
        for element in sorted([*city.districts, *city.terrain, *lesser], key=lambda element: element.label is None):
            if element.label or isinstance(element, District | Terrain) or placer.has_room:
                yield
                placer.name(element)
        for gate in city_map.gates:
            if (gate.wall or not unit) and not gate.landmark and placer.has_room:
                yield
                placer.gate(gate)
    return with_pins(city_map, placer.done()) if options.labels and not unit else placer.done()


def numbered_labels(city_map: CityMap, numbers: dict[str, int], options: PrintOptions = USUAL) -> LabelLayout:
    """Numbered discs in place of names."""
    placer = LabelPlacer(city_map, 0, options=options)
    placer.title()
    for key, number in numbers.items():
        if key in city_map.anchors:
            placer.number(key, number)
    for gate in city_map.gates:
        if not gate.landmark:
            placer.gate(gate, 1)
    return with_pins(city_map, placer.done(), numbers)


class LabelPlacer:
    def __init__(self, city_map: CityMap, smallest: float, unit: float = 0, options: PrintOptions = USUAL) -> None:
        self._map, self._smallest, self._unit = city_map, smallest, unit
        self._em = 9 + city_map.plots.span / 4.6
        self._page = city_map.page.grown(-15)
        self._taken = [city_map.decorations.compass, city_map.decorations.scale]
        self._pictures = [box.grown(-box.width / 9) for box in (*city_map.pictures.values(), *city_map.shields * 3)]
        squares = (key for key in city_map.sites.centre_plots if has_square(city_map.sites.owners[key].kind))
        self._pictures += [box_about(city_map.plots.all[key].centre, 40, 40) for key in sorted(squares)]
        self._pictures += [box_about(city_map.anchors[key], 44, 44) for key in city_map.sites.bridges]
        self._pictures += [box_about(gate.at, 30, 30) for gate in city_map.plan.gateways if gate.wall]
        pins = pin_boxes(city_map)
        self._pictures += pins * 4
        self._pins = [] if unit else pins
        """On the table a pin steps aside, but in print it would cover the name."""
        self._boxes = dict(city_map.pictures)
        """What a name must keep outside of."""
        self._tokens: list[Bounds] = []
        for resource in city_map.city.resources if unit else ():
            frame = frame_of(city_map.pictures[resource.key], unit)
            box = box_about(frame.centre, max(frame.width, COINS[0] * unit), frame.height + 2 * unit)
            self._boxes[resource.key] = box._replace(top=box.top - COINS[1] * 0.7 * unit, bottom=box.bottom + 3 * unit)
            self._tokens.append(box._replace(top=self._boxes[resource.key].top))
        if unit:  # the buttons that zoom
            self._tokens.append(box_about((city_map.page.right, city_map.page.centre[1]), 92 * unit, 120 * unit))
        self._captions = {
            key: box_about((box.centre[0], box.bottom + 6), 70, 12) for key, box in self._boxes.items() if key[0] != "f"
        }
        """The room under each picture that has yet to get its name."""
        self._misses = 0
        scales = [grid(city_map, imperial=options.imperial)] if options.grid else []
        scales.append(scale_bar(city_map, options, smallest))
        self._plaques = [plaque for scale in scales for plaque in scale.plaques]
        self._labels = [label for scale in scales for label in scale.labels]
        self._taken += [label.box for label in self._labels if label.halo]

    @property
    def has_room(self) -> bool:
        """For a lesser name, or for a number that is clear of the others."""
        return self._misses < _MOST_MISSES and not (self._smallest and self._is_crowded)

    @property
    def _is_crowded(self) -> bool:
        cover = sum(box.width * box.height for box in self._taken) / (self._page.width * self._page.height)
        return cover > _MOST_COVER * (1 if len(self._labels) > _FEW else 1.6)

    def done(self) -> LabelLayout:
        return LabelLayout(tuple(self._labels), tuple(self._plaques))

    def title(self) -> None:
        city, room = self._map.city, self._map.decorations.banner
        if not (name := printable(city.name).strip()):
            return
        size = max(24, self._smallest, min(56 if self._smallest <= 30 else 46, (room.width - 44) / text_width(name, 1)))
        width = min(room.width - 44, text_width(name, size))
        facts = [city.size.capitalize() if city.districts else "", "" if not city.year else f"year {city.year:,}"]
        below_size = max(20, self._smallest)
        ems = (room.width - 44) / below_size
        below = _signature(city.authors, ems) if city.signed else ", ".join(filter(None, facts))
        below = below if below_size <= 36 else ""
        below_width = min(room.width - 44, text_width(below, below_size))
        box = box_about(room.centre, max(width, below_width, 130) + 44, room.height)
        x, y = box.centre
        self._labels.append(Label("city", name, (x, y - 13 if below else y), size, width, halo="", home=(x, y)))
        if below:
            self._labels.append(Label("", printable(below), (x, y + 24), below_size, below_width, 0, "#6b5236", ""))
        self._plaques.append(banner(box))
        self._taken.append(Bounds(box.left - 32, box.top, box.right + 32, box.bottom + 10))

    def name(self, element: Element) -> None:
        text = printable(element.name).strip()
        if not text or element.key not in self._map.anchors:
            return
        is_minor = isinstance(element, Resource) or (isinstance(element, Landmark) and element.remnant)
        share = (
            1.05
            if isinstance(element, District)
            else 1.2
            if isinstance(element, Terrain)
            else 0.74
            if is_minor
            else 0.84
        )
        em = min(self._em, _LARGEST * self._unit) if self._unit else self._em
        usual = em * share * (1.2 if element.kind == "sea" else 0.88 if len(text) > 24 else 1)
        if isinstance(element, Landmark) and element.remnant and element.label is None and usual < self._smallest:
            return  # the long names of ruins would hide the living town, so they wait for a closer look
        for size in dict.fromkeys(max(self._smallest, usual * shrink) for shrink in (1, 0.8, 0.66)):
            pawns = element.density if self._unit and isinstance(element, District) else 0
            plain = Label(element.key, text, (0, 0), size, text_width(text, size), pawns=pawns)
            others = self._options(element, plain)
            home = next(others)
            if element.label is not None:
                moved = home.at[0] + element.label[0] * KM, home.at[1] + element.label[1] * KM
                label: Label | None = self._on_page(home._replace(at=moved))
            else:
                spares_pictures = bool(self._unit) and element.key[0] in "ls"
                label = self._best(chain([home], others), element.key, spares_pictures=spares_pictures)
            if label:
                self._set(label._replace(home=home.at))
                return
        self._misses += 1

    def gate(self, gate: Gate, share: float = 0.66) -> None:
        size = max(self._smallest, min(self._em, _LARGEST * self._unit or self._em) * share)
        label, (x, y) = Label("", gate.name, (0, 0), size, text_width(gate.name, size), 0, _GATE_INK), in_units(gate.at)
        first = COMPASS.index(gate.direction)
        turns = [(first + turn) * math.tau / 8 for turn in (0, 1, -1, 2, -2, 3, -3, 4)]
        ways = (polar((0, 0), reach, turn) for reach in (1, 1.5) for turn in turns)
        places = (
            (x + max(-1.1, min(1.1, 1.4 * dx)) * (label.width / 2 + 15), y + dy * (size / 2 + 15)) for dx, dy in ways
        )
        if best := self._best((self._on_page(label._replace(at=place)) for place in places), "", spares_pictures=True):
            self._set(best)

    def number(self, key: str, number: int) -> None:
        picture, (x, y) = self._map.pictures.get(key), self._map.anchors[key]
        at = (x, picture.bottom + 11) if picture else (x, y)
        places = [polar(at, reach, turn * math.tau / 8) for reach in (0, 20, 38, 58, 84) for turn in range(8)]
        options = [self._on_page(Label(key, str(number), place, 22, 22, 0, CREAM, "", "bold")) for place in places]
        label = self._best(options, key) if self.has_room else None
        if label is None:
            label, self._misses = options[0], self._misses + 1
        drawing = PieceBuilder()
        drawing.line(Layer.PLAQUE, Paint(ink=CREAM, weight=33), (label.at, step(label.at, (1, 0), 0.2)))
        drawing.line(Layer.TRIM, Paint(ink="#5c1f18", weight=29), (label.at, step(label.at, (1, 0), 0.2)))
        self._plaques.append(drawing.piece())
        self._labels.append(label)
        self._taken.append(box_about(label.at, 30, 30))

    def _set(self, label: Label) -> None:
        self._labels.append(label)
        self._taken.append(label.box)
        if not label.halo:
            drawing, reach = PieceBuilder(), label.span / 2 - label.size * 0.12
            ends = step(label.at, (1, 0), -reach), step(label.at, (1, 0), reach)
            drawing.line(Layer.PLAQUE, Paint(ink=INK, weight=round(label.size * 1.12, 1)), ends)
            drawing.line(Layer.TRIM, Paint(ink="#fcf6e4", weight=round(label.size * 1.12 - 2.2, 1)), ends)
            self._plaques.append(drawing.piece())

    def _best(self, options: Iterable[Label], key: str, *, spares_pictures: bool = False) -> Label | None:
        """The earliest that is free, unless a later one hides less of the pictures. A fussy one hides next to none."""
        best, least = None, math.inf
        self._captions.pop(key, None)
        near, taken, pictures, spared = Bounds(0, 0, 0, 0), list[Bounds](), list[Bounds](), list[Bounds]()
        for rank, option in enumerate(options):
            if rank * 30 >= least:
                break
            box = option.box
            if not (near.holds(box[:2]) and near.holds(box[2:])):
                near = box.grown(150)  # the next options are close by, and need not be tried against every box
                taken = list(filter(near.grown(2 * self._unit).meets, self._taken))
                pictures = list(filter(near.meets, self._pictures))
                spared = [*pictures, *filter(near.meets, self._captions.values())]
            if any(map(box.grown(2 * self._unit).meets, taken)) or any(map(box.meets, self._tokens)):
                continue
            if spares_pictures and sum(map(box.overlap, filter(box.meets, pictures))) > box.width * box.height / 5:
                continue
            hidden = sum(map(box.overlap, filter(box.meets, spared)))
            if (cost := rank * 30 + hidden + 36 * sum(map(box.overlap, filter(box.meets, self._pins)))) < least:
                best, least = option, cost
        return best

    def _on_page(self, label: Label) -> Label:
        box, page = label.box, self._page
        dx = max(0, page.left - box.left) - max(0, box.right - page.right)
        dy = max(0, page.top - box.top) - max(0, box.bottom - page.bottom)
        return label._replace(at=(label.at[0] + dx, label.at[1] + dy)) if dx or dy else label

    def _options(self, element: Element, label: Label) -> Iterator[Label]:
        city_map, key = self._map, element.key
        if element.kind in WATERS:
            label = label._replace(colour=shaded(city_map.palette.deep, 0.55), halo=lit(city_map.palette.water, 0.55))
        elif isinstance(element, District):
            label = label._replace(halo="")
        elif key in city_map.pictures and key.startswith("s"):
            label = label._replace(colour="#6b4310")
        if key in city_map.features:
            places = self._along(key, label) if city_map.features[key].line else self._within(key, label)
        else:
            places = self._around(key, label)
        return map(self._on_page, places)

    def _around(self, key: str, label: Label) -> Iterator[Label]:
        box = self._boxes.get(key)
        if box is None:
            x, y = self._map.anchors[key]
            lift = label.size * 0.9 if label.halo else 0
            for dy in (-lift, label.size, 0, -1.6 * label.size, 1.9 * label.size):
                yield from (label._replace(at=(x + dx * label.width, y + dy)) for dx in (0, -0.3, 0.3))
            own = (self._map.plots.all[plot] for plot, owner in self._map.sites.owners.items() if owner.key == key)
            yield from (label._replace(at=plot.centre) for plot in own)
            return
        (x, y), high, wide = box.centre, label.size * 0.42, label.width / 2 + 4
        for gap in (0, label.size * 0.7):
            below, above = box.bottom + high + gap - 3, box.top - high - gap
            places = [(x, below), (x - wide / 2, below), (x + wide / 2, below), (box.right + wide + gap, y)]
            places += [(box.left - wide - gap, y), (x, above), (x + wide, below), (x - wide, below)]
            places += [(x + wide / 2, above), (x - wide / 2, above)]
            yield from (label._replace(at=place) for place in places)

    def _within(self, key: str, label: Label) -> Iterator[Label]:
        city_map, feature = self._map, self._map.features[key]
        points = city_map.open_points(key)
        if feature.kind == "volcano":
            points = [(x, y + 78) for x, y in points]
        for point in points[:24]:
            yield label._replace(at=point, angle=-4)
        for turn in range(8):
            yield label._replace(at=polar(points[0], 1.6 * label.size, turn * math.tau / 8), angle=-4)

    def _along(self, key: str, label: Label) -> Iterator[Label]:
        """Beside a line and in step with it, where it runs most nearly level."""
        city_map, feature = self._map, self._map.features[key]
        reach, options = max(1, round(label.width / 18)), []
        for rank, point in enumerate(inner_points(city_map.sheet, feature)[:48]):
            n = feature.line.index(point) if point in feature.line else 0
            ends = sorted((feature.line[max(0, n - reach)], feature.line[min(len(feature.line) - 1, n + reach)]))
            way = heading(*ends)
            angle = round(math.degrees(math.atan2(way[1], way[0])))
            for side in (-1, 1):
                at = step(point, way, 0, side * (feature.width / 2 + label.size * 0.55))
                misplaced = sum(
                    city_map.plots.at(p).key in city_map.sites.owners
                    or city_map.land.obstacle(p) == STILL
                    or not self._page.holds(p)
                    for p in (at, step(at, way, -label.width / 2), step(at, way, label.width / 2))
                )
                options.append((misplaced * 40 + abs(angle) / 3 + rank, label._replace(at=at, angle=angle)))
        yield from (option for _, option in sorted(options)[:30])
