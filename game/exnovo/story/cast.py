"""Which inns, shops and people a city has, and where each is found.

Their keys are `i1` for an inn, `m1` for a shop, `p1` for a person and `b1` for the leader of faction `f1`. The keeper
of inn `i1` is `p101`. `x` is for a game master's own pins and labels.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from math import dist
from typing import NamedTuple

from game.core.geometry import Point
from game.core.rules import Notes
from game.exnovo.facts.kinds import LINES
from game.exnovo.story import naming
from game.exnovo.story.additions import marked
from game.exnovo.story.city import City, Element, Landmark
from game.exnovo.story.notes import point_of
from game.exnovo.story.stock import Records

PIN_KINDS = {"i": "inn", "m": "shop", "p": "person", "b": "person", "x": "pin"}
KEEPERS = 100
_MOST_LEADERS = 40


class Numbers(NamedTuple):
    inns: int
    shops: int
    people: int
    hooks: int
    rumours: int


_NUMBERS = {
    "village": Numbers(1, 2, 8, 4, 6),
    "town": Numbers(2, 3, 11, 5, 8),
    "small city": Numbers(2, 4, 12, 5, 8),
    "medium city": Numbers(3, 5, 14, 6, 10),
    "large city": Numbers(4, 6, 16, 6, 12),
    "metropolis": Numbers(5, 8, 20, 7, 12),
}
_BUSY = ("market", "harbour", "pleasure", "foreign", "workshops")
_OUTDOORS = ("bridge", "cemetery", "monument", "statue", "fountain", "park", "docks", "camp", "stones", "tree")


def numbers_for(city: City) -> Numbers:
    return _NUMBERS.get(city.size, _NUMBERS["village"])


def is_building(landmark: Landmark) -> bool:
    return not landmark.remnant and landmark.kind not in (*LINES, "ruins", "scars")


def has_rooms(landmark: Landmark) -> bool:
    return is_building(landmark) and landmark.kind not in _OUTDOORS


def position(city: City, element: Element) -> Point:
    if element.spot or element.shape:
        return element.spot or element.shape[len(element.shape) // 2]
    return city.region(element.regions[0]).centre


def nearest_district(city: City, point: Point) -> str:
    return min(((dist(point, position(city, d)), d.key) for d in city.districts), default=(0, ""))[1]


def cast_of(city: City, notes: Notes, kept: Records) -> dict[str, str]:
    """The key of the place where each is found, by its own key. Whoever has been shown stays put while they can."""
    cast = dict(_stock_cast(city)) if city.districts else {}
    cast |= {key: "" for key in kept if key[:1] in "imp" and key[1:].isdecimal() and len(key) < 5 and key not in cast}
    cast |= {key: "" for key in marked(notes, "added") if key[0] in "impx"}
    cast = {key: at for key, at in cast.items() if not notes.get(f"removed:{key}")}
    places = {element.key for element in city.elements if element.regions} | {key for key in cast if key[0] == "i"}
    for key, usual in cast.items():
        if spot := point_of(notes.get(f"spot:{key}")):
            cast[key] = nearest_district(city, spot)
        else:
            shown = kept.get(key, {}).get("at", "")
            choices = (shown, usual) if key[0] in "pb" else [at for at in (shown, usual) if at[:1] == "d"]
            cast[key] = next((at for at in choices if at in places), city.districts[0].key if city.districts else "")
    return cast


def _stock_cast(city: City) -> Iterator[tuple[str, str]]:
    wanted = numbers_for(city)

    def luck(purpose: str) -> Callable[[Element], int]:
        return lambda element: naming.bits_for(city.seed, purpose + element.key)

    ranked = sorted(city.districts, key=lambda d: (d.kind not in _BUSY, -d.density, luck("trade")(d)))
    districts = cycle([district.key for district in ranked])
    yield from ((f"i{n}", next(districts)) for n in range(1, wanted.inns + 1))
    yield from ((f"m{n}", next(districts)) for n in range(1, wanted.shops + 1))
    leaders = city.factions[:_MOST_LEADERS]
    for faction in city.factions:
        seat = next((mark.key for mark in city.landmarks if mark.owner == faction.key and not mark.remnant), "")
        yield f"b{faction.key[1:]}", seat
    yield from ((f"p{KEEPERS + n}", f"i{n}") for n in range(1, wanted.inns + 1))
    works = [*(mark for mark in city.landmarks if is_building(mark) and not mark.owner), *city.resources]
    posts = _alternating(sorted(works, key=luck("post")), sorted(city.districts, key=luck("post")))
    yield from ((f"p{n}", next(posts)) for n in range(1, max(4, wanted.people - wanted.inns - len(leaders)) + 1))


def _alternating(works: Sequence[Element], districts: Sequence[Element]) -> Iterator[str]:
    left = list(works)
    for district in cycle(districts):
        yield district.key
        if left:
            yield left.pop().key
