"""What is written about a city, for the window and for every export alike. All of it is plain text."""

import re
from collections.abc import Iterable, Iterator
from math import dist
from typing import NamedTuple

from game.core.plain_text import printable
from game.exnovo.atlas.city_map import CityMap
from game.exnovo.atlas.gates import Gate
from game.exnovo.atlas.pins import is_indoors
from game.exnovo.export.nouns import DENSITIES, SETTINGS, lost_noun, noun, quarter_noun, trade_noun
from game.exnovo.export.whereabouts import Whereabouts
from game.exnovo.story.city import City, District, Element, Entry, Faction, Hook, Landmark, Pin, Resource
from game.exnovo.story.english import count, listed, sentence, with_article
from game.exnovo.story.mentions import NameFinder
from game.exnovo.story.naming import in_sentence

CREDIT = "Made with Paperworlds, by the rules of Ex Novo, a game by Martin Nerurkar and Konstantinos Dimopoulos."

_SENTENCE_END = re.compile(r"(?<=[.?!]) ")
_LONGEST_QUOTE, _MOST_LISTED = 400, 12
_DICE = (4, 6, 8, 10, 12, 20)


class Detail(NamedTuple):
    label: str
    text: str
    is_private: bool = False
    """Whether it is for the game master alone."""


class Article(NamedTuple):
    heading: str
    facts: str = ""
    text: tuple[str, ...] = ()
    """Paragraphs."""
    element: Element | None = None
    details: tuple[Detail, ...] = ()
    key: str = ""
    """Of what it is about: an element, a pin, a hook, a rumour, an entry or `city`."""


class Section(NamedTuple):
    title: str
    articles: list[Article]


def one_line(text: str) -> str:
    """Also without the two code points that XML forbids beyond the control characters."""
    text = text if text.isprintable() else printable(text).replace("\ufffe", "").replace("\uffff", "")
    return " ".join(text.split())


def title_of(city: City) -> str:
    return one_line(city.name) or "An unnamed city"


def numbers_of(city: City) -> dict[str, int]:
    """The key to the map. It counts in the order of the gazetteer, so that a number can be looked up."""
    pins = [pin for pin in city.pins if (pin.at or pin.spot) and pin.kind != "label" and not is_indoors(pin)]
    pins.sort(key=lambda pin: (pin.kind == "person", pin.kind == "pin"))
    keyed = (*city.districts, *city.landmarks, *city.resources, *city.terrain, *pins)
    return {element.key: number for number, element in enumerate(keyed, 1)}


def name_finder(city: City) -> NameFinder:
    return NameFinder([*((s.key, one_line(s.name)) for s in (*city.elements, *city.pins)), ("city", title_of(city))])


def summary_of(city: City) -> str:
    if not city.districts:
        return "Nobody lives here."
    size = with_article(city.size or "settlement")
    place = f"{size} of about {city.population:,} people {SETTINGS.get(city.geography, '')}"
    age = f"in year {city.year:,} of its history" if city.year else f"after {count(city.events, 'event')}"
    parts = [(city.districts, "district"), (city.landmarks, "landmark"), (city.factions, "faction")]
    told = [f"{place.strip()}, {age}", f"it has {listed(count(len(some), noun) for some, noun in parts)}"]
    if strongest := _strongest(city):
        told.append(f"the most power lies with {listed(map(_called, strongest))}")
    return " ".join(map(sentence, told))


def byline_of(city: City) -> str:
    return f"Told by {listed(map(one_line, city.authors))}." if city.signed and city.authors else ""


def date_of(entry: Entry) -> str:
    if entry.phase == "founding" and entry.year in (None, 1):
        return "Founding"
    if entry.phase == "topping" and entry.key[0] == "c":
        return "Today"
    return f"Year {entry.year:,}" if entry.year else f"Event {entry.event}" if entry.event else "An earlier age"


def sections_of(city_map: CityMap, city: City | None = None, *, imperial: bool = False) -> list[Section]:
    """The `city` is that of the map, unless the map was drawn without its words."""
    return [section for section in _Gazetteer(city or city_map.city, city_map, imperial).sections() if section.articles]


class _Gazetteer:
    def __init__(self, city: City, city_map: CityMap, imperial: bool) -> None:
        self._city, self._gates, self._places = city, city_map.gates, Whereabouts(city, city_map, imperial)
        self._subjects = {subject.key: subject for subject in (*city.elements, *city.pins)}
        self._within = {key: self._places.districts_at(key) for key in self._subjects}
        self._near = {key: (within or [self._places.district_near(key)])[0] for key, within in self._within.items()}
        self._entries: dict[str, list[Entry]] = {}
        for entry in city.history:
            for key in entry.touched:
                self._entries.setdefault(key, []).append(entry)

    def sections(self) -> list[Section]:
        city = self._city

        def pins(*kinds: str) -> list[Pin]:
            return [pin for pin in city.pins if pin.kind in kinds]

        return [
            Section("At a glance", list(self._glance())),
            Section("Districts", list(map(self._district, city.districts))),
            Section("Landmarks", list(map(self._landmark, city.landmarks))),
            Section("Resources", list(map(self._resource, city.resources))),
            Section("The land", [self._article(t, [_placed(noun(t.kind), self._where(t.key))]) for t in city.terrain]),
            Section("Inns and shops", list(map(self._business, pins("inn", "shop")))),
            Section("Pins", [self._article(pin, [self._where(pin.key)]) for pin in pins("pin", "label")]),
            Section("Factions", list(map(self._faction, sorted(city.factions, key=lambda faction: -faction.power)))),
            Section("People", list(map(self._person, pins("person")))),
            Section("Rumours", [self._rumour(number, rumour) for number, rumour in enumerate(city.rumours, 1)]),
            Section("Adventure hooks", list(map(self._hook, city.hooks))),
            Section("Chronicle", list(map(_entry, city.history))),
        ]

    def _glance(self) -> Iterator[Article]:
        city = self._city
        news = next((entry.story for entry in city.chronicle if entry.event and entry.event == city.events), "")
        notes = _details(Detail("The latest news", news), Detail("Notes", city.note, True))
        beds = [*(pin for pin in city.pins if pin.kind == "inn"), *(m for m in city.landmarks if m.kind == "inn")]
        agreed = _details(Detail("Setting", city.setting), Detail("Tone", city.tone), Detail("Left out", city.limits))
        gates = [Detail(one_line(gate.name), self._gate(gate)) for gate in self._gates]
        articles = [
            Article("Arriving", self._places.extent(), _paragraphs(city.about), details=notes, key="city"),
            Article("Ways in", details=tuple(gates)),
            Article("Where to sleep", details=tuple(Detail(one_line(inn.name), self._bed(inn)) for inn in beds)),
            Article("Who runs it", text=_paragraphs(city.government), details=tuple(self._powers()), key="city"),
            Article("Agreed at the table", details=agreed, key="discussion"),
        ]
        return (article for article in articles if article.text or article.details)

    def _gate(self, gate: Gate) -> str:
        parts = [
            self._places.from_middle(gate.at),
            self._naming("in", [gate.wall]),
            self._naming("on", [gate.road]),
            self._naming("leading into", [gate.district]),
        ]
        return sentence(", ".join(filter(None, parts)))

    def _bed(self, inn: Element) -> str:
        keeper = self._naming(", kept by", self._found_at(inn.key)[:1])
        role = inn.role if isinstance(inn, Pin) and inn.role else "an inn"
        told = sentence(one_line(f"{role} {self._where(inn.key)}") + keeper)
        if (spot := self._places.spots.get(inn.key)) and self._gates:
            gate = min(self._gates, key=lambda gate: dist(spot, gate.at))
            told += f" {one_line(gate.name)} is {self._places.walk(spot, gate.at)}."
        return told

    def _powers(self) -> Iterator[Detail]:
        strongest, is_open = _strongest(self._city), not self._city.is_for_players
        for faction in sorted(self._city.factions, key=lambda faction: -faction.power)[:4]:
            rank = "the strongest" if strongest == [faction] else "sharing the lead" if faction in strongest else ""
            rank = rank or ("with some power" if faction.power else "without power") if is_open else ""
            parts = ["outsiders" if faction.external else "", rank, self._naming("led by", [faction.leader])]
            told = [", ".join(filter(None, parts)), faction.goal and f"Goal: {one_line(faction.goal)}"]
            yield Detail(one_line(faction.name), " ".join(map(sentence, filter(None, told))) or "A faction.")

    def _where(self, key: str) -> str:
        if within := self._within[key]:
            return self._naming("passing" if self._subjects[key].has_shape else "in", within)
        if near := self._near[key]:
            return self._naming("near", [near])
        return self._places.from_middle(self._places.spots[key]) if key in self._places.spots else ""

    def _found_at(self, key: str) -> list[str]:
        """Whoever a game master has moved is found where the map has them."""
        return [pin.key for pin in self._city.pins if (self._near[pin.key] if pin.spot else pin.at) == key]

    def _naming(self, lead: str, keys: Iterable[str]) -> str:
        names = [_called(self._subjects[key]) for key in keys if key in self._subjects]
        if len(names) > _MOST_LISTED:
            names[_MOST_LISTED - 1 :] = [f"{len(names) - _MOST_LISTED + 1} more"]
        return f"{lead} {listed(names)}".strip() if names else ""

    def _list(self, label: str, keys: Iterable[str]) -> Detail:
        names = self._naming("", keys)
        return Detail(label, names and sentence(names))

    def _since(self, verb: str, key: str) -> str:
        first = self._entries.get(key, [None])[0]
        if first is None or (
            first.phase == "founding" and (not self._city.history[0].rolls or first.year not in (None, 1))
        ):
            return ""
        date = date_of(first)
        when = {"Founding": "at the founding", "Today": "lately"}.get(date, f"in {date.lower()}")
        return f"{verb} {when}"

    def _article(self, element: Element, facts: Iterable[str], *details: Detail) -> Article:
        told = " ".join(sentence(one_line(fact)) for fact in facts if fact.strip())
        hidden = Detail("Secret", "Players are not shown this." if element.secret else "", True)
        all_details = _details(*details, *self._history(element), Detail("Notes", element.note, True), hidden)
        return Article(
            one_line(element.name) or "Unnamed", told, _paragraphs(element.about), element, all_details, element.key
        )

    def _history(self, element: Element) -> list[Detail]:
        """The first and the latest of the stories that name it, or name what it is the remnant of."""
        name = one_line(element.name)
        name = name.partition(" of ")[2] or name if isinstance(element, Landmark) and element.remnant else name
        name = name.removeprefix("The ").removeprefix("the ")
        told = enumerate(self._entries.get(element.key, ()))
        entries = [entry for n, entry in told if name in entry.story and not (n and entry.phase == "topping")]
        return [Detail(date_of(entry), _quoted(entry.story, name)) for entry in entries[:1] + entries[1:][-1:]]

    def _district(self, district: District) -> Article:
        key = district.key
        facts = [
            f"{quarter_noun(district.kind)}, {DENSITIES[district.density - 1]}, with about {district.people:,} people",
            self._where(key) if len(self._city.districts) > 1 else "",
            self._naming("it lies within", [district.inside]),
            f"it lies {district.layer} the city" if district.layer else "",
            self._since("settled", key),
        ]
        near = [other for other, at in self._near.items() if at == key or key in self._within[other]]
        return self._article(
            district,
            facts,
            self._list("Inns and shops", (other for other in near if other[0] in "im")),
            self._list("Sights", (other for other in near if other[0] in "ls")),
            self._list("People", (other for other in self._found_at(key) if other[0] in "pb")),
        )

    def _business(self, pin: Pin) -> Article:
        facts = [f"{pin.role or pin.kind} {self._where(pin.key)}", self._naming("kept by", self._found_at(pin.key))]
        return self._article(pin, facts, Detail("Secret", pin.truth, True))

    def _landmark(self, mark: Landmark) -> Article:
        what = f"what is left of {lost_noun(mark.remnant, mark.was)}" if mark.remnant else noun(mark.kind)
        facts = [
            _placed(what, self._where(mark.key)),
            self._naming("held by" if mark.owner.startswith("f") else "it serves", [mark.owner]),
            self._since("lost" if mark.remnant else "first recorded", mark.key),
        ]
        return self._article(mark, facts, self._list("People", self._found_at(mark.key)))

    def _resource(self, resource: Resource) -> Article:
        facts = [
            _placed(trade_noun(resource.kind), self._where(resource.key)),
            f"it holds {resource.power} power that no faction has claimed" if resource.power else "",
            self._naming("bound up with", [resource.related]),
            self._naming("served by", [mark.key for mark in self._city.landmarks if mark.owner == resource.key]),
        ]
        return self._article(resource, facts, self._list("People", self._found_at(resource.key)))

    def _faction(self, faction: Faction) -> Article:
        facts = [
            "" if self._city.is_for_players else f"power {faction.power}" if faction.power else "without power",
            f"its sign is the {faction.kind}",
            "it acts from far away" if faction.external else "",
            self._naming("it holds", [mark.key for mark in self._city.landmarks if mark.owner == faction.key]),
            self._naming("at odds with", faction.rivals),
        ]
        leader = self._subjects.get(faction.leader)
        return self._article(
            faction,
            facts,
            Detail(
                "Leader",
                sentence(", ".join(filter(None, (leader.name, leader.role)))) if isinstance(leader, Pin) else "",
            ),
            Detail("Goal", faction.goal, True),
            Detail("Means", faction.means, True),
            Detail("Secret", faction.truth, True),
        )

    def _person(self, pin: Pin) -> Article:
        is_at_a_place = pin.at[:1] != "d" and not pin.spot
        where = self._naming("at", [pin.at]) if is_at_a_place else self._where(pin.key)
        found = where and f"found {where}"
        facts = [f"{pin.role} {self._naming('of' if pin.role else 'leader of', [pin.faction])}", found]
        return self._article(pin, facts, Detail("Wants", pin.goal, True), Detail("Secret", pin.truth, True))

    def _rumour(self, number: int, rumour: Hook) -> Article:
        sides = len(self._city.rumours)
        heading = f"{number} on a d{sides}" if sides in _DICE else f"Rumour {number}"
        truth = _details(Detail("The truth", rumour.truth, True))
        return Article(heading, "", _paragraphs(rumour.about), None, truth, rumour.key)

    def _hook(self, hook: Hook) -> Article:
        entry = next((entry for entry in self._city.chronicle if entry.key == hook.recalls), None)
        source = f"It comes of “{one_line(entry.title)}” ({date_of(entry).lower()})." if entry else ""
        twist = _details(Detail("Twist", hook.truth, True))
        return Article(one_line(hook.name) or "A hook", source, _paragraphs(hook.about), None, twist, hook.key)


def _strongest(city: City) -> list[Faction]:
    most = max((faction.power for faction in city.factions), default=0)
    return [faction for faction in city.factions if most and faction.power == most]


def _placed(what: str, where: str) -> str:
    return f"{what}, {where}" if where else what


def _called(element: Element) -> str:
    return in_sentence(one_line(element.name))


def _details(*details: Detail) -> tuple[Detail, ...]:
    """A detail of several paragraphs has its label on the first."""
    return tuple(
        Detail("" if n else label, paragraph, is_private)
        for label, text, is_private in details
        for n, paragraph in enumerate(_paragraphs(text))
    )


def _quoted(story: str, name: str) -> str:
    """As far as the sentence with the name, since that may make no sense alone, or else just that sentence."""
    sentences = _SENTENCE_END.split(one_line(story))
    last = next((n for n, told in enumerate(sentences) if name in told), len(sentences) - 1)
    part = " ".join(sentences[: last + 1])
    part = part if len(part) <= _LONGEST_QUOTE else sentences[last]
    return part if len(part) <= _LONGEST_QUOTE else f"{part[:_LONGEST_QUOTE]}…"


def _entry(entry: Entry) -> Article:
    hidden = _details(Detail("Secret", "Players are not shown this." if entry.secret else "", True))
    return Article(f"{date_of(entry)}: {one_line(entry.title)}", "", _paragraphs(entry.story), None, hidden, entry.key)


def _paragraphs(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(one_line, text.splitlines())))
