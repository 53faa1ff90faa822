"""A city with its present day: the stock records with their names filled in, or a game master's own words."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.core.plain_text import clean_name, printable
from game.core.rules import Notes, WordingContext
from game.exnovo.story import naming, stock
from game.exnovo.story.additions import GROUPS
from game.exnovo.story.cast import PIN_KINDS
from game.exnovo.story.city import City, Element, Entry, Faction, Hook, Pin
from game.exnovo.story.notes import clean_story, point_of, subject
from game.exnovo.story.present import CITY
from game.exnovo.story.stock import Record, Records

DISCUSSION_FIELDS = ("setting", "tone", "limits")
_LOST = "somebody"
"""For a reference in a damaged save."""


def with_present(city: City, context: WordingContext, records: Records) -> City:
    return _Reader(city, context.notes, records).city()


def stock_texts(city: City, record: Record) -> dict[str, str]:
    """A record's texts with the names of that city, which has its present day."""
    names = _names_of(city, {pin.key: pin.name for pin in city.pins})
    texts = {field: stock.filled(text, lambda name: names.get(name, _LOST)) for field, text in record.items()}
    return texts | {"about": "\n".join(filter(None, (texts.get("about"), texts.get("trace"))))}


def _names_of(city: City, pins: dict[str, str]) -> dict[str, str]:
    """What each reference stands for inside a sentence."""
    names = {element.key: element.name for element in city.elements} | pins
    names = {key: naming.in_sentence(name) for key, name in names.items()}
    return names | {entry.key: _when(entry) for entry in city.chronicle} | {CITY: city.name}


def _when(entry: Entry) -> str:
    """`year 41`, as it stands inside a sentence."""
    if entry.year:
        return f"year {entry.year:,}"
    return f"the year of “{entry.title}”"


def _unnamed(notes: Notes, key: str) -> str:
    return "A label" if notes.get(f"kind:{key}") == "label" else "A pin"


class _Reader:
    def __init__(self, city: City, notes: Notes, records: Records) -> None:
        self._city, self._notes, self._records = city, notes, records
        self._pin_names = {
            key: clean_name(notes.get(f"name:{key}", "")) or clean_name(record.get("name", "")) or _unnamed(notes, key)
            for key, record in records.items()
            if key[0] in PIN_KINDS
        }
        self._names = _names_of(city, self._pin_names)

    def city(self) -> City:
        city, records = self._city, self._records
        hooks = tuple(self._hook(key) for key in records if key[0] == "h")
        groups: dict[str, Any] = {group: tuple(map(self._element, getattr(city, group))) for group in GROUPS.values()}
        groups |= {field: self._text(field, CITY) for field in DISCUSSION_FIELDS}
        return replace(
            city,
            about=self._text("about", CITY),
            government=self._text("means", CITY),
            note=self._text("note", CITY),
            pins=tuple(map(self._pin, self._pin_names)),
            hooks=hooks,
            rumours=tuple(self._hook(key) for key in records if key[0] == "u"),
            threads=tuple(hook.about for hook in hooks),
            **groups,
        )

    def _own(self, field: str, about: str) -> str:
        return clean_story(self._notes.get(f"{field}:{about}", ""))

    def _stock(self, field: str, key: str) -> str:
        return stock.filled(self._records.get(key, {}).get(field, ""), lambda name: self._names.get(name, _LOST))

    def _text(self, field: str, key: str) -> str:
        return self._own(field, key) or self._stock(field, key)

    def _described(self, key: str, about: str) -> dict[str, Any]:
        if own := self._own("about", about):
            return {"about": own}
        trace = self._stock("trace", key)
        recalls = self._records[key].get("recalls", "") if trace else ""
        return {"about": "\n".join(filter(None, (self._stock("about", key), trace))), "recalls": recalls}

    def _texts(self, key: str, fields: Sequence[str]) -> dict[str, Any]:
        return {field: self._text(field, key) for field in fields}

    def _element(self, element: Element) -> Element:
        key = element.key
        element = replace(element, **self._described(key, subject(key, element.version)))
        if isinstance(element, Faction):
            leader = f"b{key[1:]}" if f"b{key[1:]}" in self._records else ""
            return replace(element, leader=leader, **self._texts(key, ("goal", "means", "truth")))
        return element

    def _pin(self, key: str) -> Pin:
        notes = self._notes
        return Pin(
            key=key,
            name=self._pin_names[key],
            kind=notes.get(f"kind:{key}", PIN_KINDS[key[0]]),
            spot=point_of(notes.get(f"spot:{key}")),
            at=self._records[key]["at"],
            faction=f"f{key[1:]}" if key[0] == "b" else "",
            secret=notes.get(f"secret:{key}", False),
            added=notes.get(f"added:{key}", False),
            role=printable(self._text("role", key)),
            **self._described(key, key),
            **self._texts(key, ("goal", "truth", "note")),
        )

    def _hook(self, key: str) -> Hook:
        recalls = self._records[key].get("recalls", "")
        return Hook(
            key=key,
            name=printable(self._text("name", key)),
            recalls=recalls if recalls in self._names and f"about:{key}" not in self._notes else "",
            **self._texts(key, ("about", "truth")),
        )
