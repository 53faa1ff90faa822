"""What is written about a city, for the PDF and for Markdown alike. All of it is plain text."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from game.core.plain_text import printable
from game.exnovo.atlas.city_map import CityMap
from game.exnovo.atlas.geometry import KM
from game.exnovo.story.city import City, District, Element, Entry, Faction, Landmark, Resource
from game.exnovo.story.english import count, listed, sentence, with_article

CREDIT = "Made with Paperworlds, by the rules of Ex Novo, a game by Martin Nerurkar and Konstantinos Dimopoulos."

_SENTENCE_END = re.compile(r"(?<=[.?!]) ")
_DENSITIES = ("thinly settled", "closely built", "teeming")
_QUARTERS = {
    "homes": "a quarter of homes",
    "workshops": "a quarter of workshops",
    "mansions": "a quarter of great houses",
    "temples": "a temple quarter",
    "scholars": "a scholars’ quarter",
    "gardens": "a garden quarter",
    "foreign": "a foreigners’ quarter",
    "farms": "a farming quarter",
}
_NOUNS = {
    "sea": "open water",
    "strange": "strange country",
    "stones": "standing stones",
    "tree": "a great tree",
    **{kind: kind for kind in ("woods", "hills", "mountains", "caves", "barrens", "fields")},
    **{kind: kind for kind in ("barracks", "docks", "baths", "ruins", "scars")},
}
_SETTINGS = {
    "mountains": "in the mountains",
    "plateau": "on a plateau",
    "valley": "in a valley",
    "forest": "in a forest",
    "hills": "among hills",
    "inland": "in open country",
    "river": "on a great river",
    "coast": "on the coast",
    "peninsula": "on a peninsula",
    "island": "on an island",
    "strange": "in strange country",
}


class Article(NamedTuple):
    heading: str
    facts: str = ""
    text: tuple[str, ...] = ()
    """Paragraphs."""
    element: Element | None = None


class Section(NamedTuple):
    title: str
    articles: list[Article]


def one_line(text: str) -> str:
    """Also without the two code points that XML forbids beyond the control characters."""
    return " ".join(printable(text).replace("\ufffe", "").replace("\uffff", "").split())


def title_of(city: City) -> str:
    return one_line(city.name) or "An unnamed city"


def numbers_of(city: City) -> dict[str, int]:
    """The key to the map."""
    keyed = (*city.districts, *city.landmarks, *city.resources, *city.terrain)
    return {element.key: number for number, element in enumerate(keyed, 1)}


def summary_of(city: City) -> str:
    if not city.districts:
        return "Nobody lives here."
    size = with_article(city.size or "settlement")
    place = f"{size} of about {city.population:,} people {_SETTINGS.get(city.geography, '')}"
    age = f"in year {city.year:,} of its history" if city.year else f"after {count(city.events, 'event')}"
    parts = [(city.districts, "district"), (city.landmarks, "landmark"), (city.factions, "faction")]
    told = [f"{place.strip()}, {age}", f"it has {listed(count(len(some), noun) for some, noun in parts)}"]
    if most := max((faction.power for faction in city.factions), default=0):
        leaders = [one_line(faction.name) for faction in city.factions if faction.power == most]
        told.append(f"the most power lies with {listed(leaders)}")
    return " ".join(map(sentence, told))


def byline_of(city: City) -> str:
    return f"Told by {listed(map(one_line, city.authors))}." if city.signed and city.authors else ""


def sections_of(city_map: CityMap) -> list[Section]:
    city = city_map.city
    by_power = sorted(city.factions, key=lambda faction: -faction.power)
    sections = [
        Section("Districts", [_article(city, d, _district(city, d)) for d in city.districts]),
        Section("Landmarks", [_article(city, mark, _landmark(city_map, mark)) for mark in city.landmarks]),
        Section("Resources", [_article(city, r, _resource(city, r)) for r in city.resources]),
        Section("The land", [_article(city, t, [_noun(t.kind)]) for t in city.terrain]),
        Section("Factions", [_article(city, f, _faction(city, f)) for f in by_power]),
        Section("Chronicle", [_entry(entry) for entry in city.chronicle]),
        Section("Open threads", [Article("", text=_paragraphs(thread)) for thread in city.threads]),
    ]
    return [section for section in sections if section.articles]


def _article(city: City, element: Element, facts: Iterable[str]) -> Article:
    history = [entry for entry in city.chronicle if element.key in entry.touched]
    origin = _origin(history[0], element) if history else ""
    others = "; ".join(
        f"“{entry.title}” ({_date(entry).lower()})" for entry in (history[1:] if origin else history)[-4:]
    )
    text = tuple(filter(None, (*_paragraphs(element.note), origin, others and f"See {others}.")))
    return Article(one_line(element.name) or "Unnamed", " ".join(map(sentence, filter(None, facts))), text, element)


def _origin(entry: Entry, element: Element) -> str:
    """The opening of its first story, if that names it. A later sentence would make no sense alone."""
    name, sentences = one_line(element.name).removeprefix("The "), _SENTENCE_END.split(one_line(entry.story))
    openings = (" ".join(sentences[:length]) for length in (1, 2, 3))
    return next((f"{_date(entry)}: {text}" for text in openings if name in text and len(text) < 400), "")


def _district(city: City, district: District) -> list[str]:
    quarter = _QUARTERS.get(district.kind, with_article(f"{district.kind} quarter"))
    return [
        f"{quarter}, {_DENSITIES[district.density - 1]}, with about {district.people:,} people",
        _naming(city, "it lies within", [district.inside]),
        f"it lies {district.layer} the city" if district.layer else "",
    ]


def _landmark(city_map: CityMap, landmark: Landmark) -> list[str]:
    lost = f"a {landmark.remnant}" if landmark.remnant in ("district", "resource") else _noun(landmark.was or "place")
    city, anchors = city_map.city, city_map.anchors
    gaps = sorted((math.dist(anchors[landmark.key], anchors[d.key]), d.key) for d in city.districts)
    return [
        f"what is left of {lost}" if landmark.remnant else _noun(landmark.kind),
        _naming(city, "held by" if landmark.owner.startswith("f") else "it serves", [landmark.owner]),
        _naming(city, "near", [key for gap, key in gaps[:1] if gap < KM]),
    ]


def _resource(city: City, resource: Resource) -> list[str]:
    return [
        f"valued for {resource.kind}",
        f"it holds {resource.power} power that no faction has claimed" if resource.power else "",
        _naming(city, "bound up with", [resource.related]),
        _naming(city, "see", [landmark.key for landmark in city.landmarks if landmark.owner == resource.key]),
    ]


def _faction(city: City, faction: Faction) -> list[str]:
    return [
        f"power {faction.power}" if faction.power else "without power",
        f"its sign is the {faction.kind}",
        "it acts from far away" if faction.external else "",
        _naming(city, "it holds", [landmark.key for landmark in city.landmarks if landmark.owner == faction.key]),
        _naming(city, "at odds with", faction.rivals),
    ]


def _entry(entry: Entry) -> Article:
    return Article(f"{_date(entry)}: {one_line(entry.title)}", text=_paragraphs(entry.story))


def _date(entry: Entry) -> str:
    if entry.phase != "development":
        return "Founding" if entry.phase == "founding" else "Of late"
    return f"Year {entry.year:,}" if entry.year else f"Event {entry.event}"


def _naming(city: City, lead: str, keys: Iterable[str]) -> str:
    names = [one_line(element.name) for element in map(city.find, keys) if element]
    return f"{lead} {listed(names)}" if names else ""


def _noun(kind: str) -> str:
    return _NOUNS.get(kind) or with_article(kind)


def _paragraphs(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(one_line, text.splitlines())))
