"""X31: the annotations that carry a city into a new age."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any

import msgspec
from msgspec.structs import replace

from game.core.rules import Notes, WordingContext
from game.exnovo.story import stock
from game.exnovo.story.city import City, Entry
from game.exnovo.story.city_builder import city_today, map_of
from game.exnovo.story.mentions import NameFinder
from game.exnovo.story.name_index import NAMING
from game.exnovo.story.notes import CITY_NAME, FIRST_ADDED, MOST_ADDED, MOST_EARLIER, STORY_LENGTH, stored, subject

_AS_THEY_ARE = re.compile(r"style|sketch|signed|[a-z]+:(city|[tldimpxhu]9[0-9]{5}|[imp][0-9]+)")
_BY_KEY = ("secret", "removed", "goal", "means", "truth")


def inherited_notes(context: WordingContext) -> Notes:
    """Names, shapes and the chronicle are written down, as the moves that made them stay behind.

    The new age gets its own people and talk, but for those that a game master has touched.
    """
    city, ruled = city_today(context), map_of(context)
    notes: dict[str, Any] = {key: value for key, value in context.notes.items() if _AS_THEY_ARE.fullmatch(key)}
    notes |= {CITY_NAME: city.name, "naming": NAMING, "scenery": city.seed}
    notes |= {"geography": city.geography} if city.geography else {}
    notes |= {
        f"spread:{district.key}": district.spread or city.spread for district in (*ruled.districts, *city.districts)
    }
    dropped = max(0, len(city.history) - MOST_EARLIER)
    notes |= _elements(ruled, context.notes, dropped) | _chronicle(city, ruled, dropped)
    return notes | _touched(city, context.notes)


def _elements(city: City, old: Notes, dropped: int) -> dict[str, Any]:
    notes: dict[str, Any] = {f"kind:{mark.origin}": mark.was for mark in city.landmarks if mark.origin}
    for element in city.elements:
        key = element.key
        fields: dict[str, Any] = {"name": element.name, "kind": element.kind, "note": element.note}
        fields |= {"shape": stored(element.shape), "spot": list(element.spot or ()), "label": list(element.label or ())}
        fields |= {"colour": getattr(element, "colour", ""), "about": old.get(f"about:{subject(key, element.version)}")}
        fields |= {field: old.get(f"{field}:{key}") for field in _BY_KEY}
        fields["secret"] = fields["secret"] or old.get(f"secret:{getattr(element, 'origin', '')}")
        notes |= {f"{field}:{key}": value for field, value in fields.items() if value}
        notes[f"entry:{key}"] = max(0, element.entry - dropped)
        notes |= {name: value for name, value in old.items() if name.endswith(f":b{key[1:]}")} if key[0] == "f" else {}
    return notes


def _chronicle(city: City, ruled: City, dropped: int) -> dict[str, Any]:
    """An entry becomes secret if it has a secret name that nothing bears any longer."""
    standing = {element.key: element.name for element in ruled.elements}
    bygone = NameFinder((key, name) for key, name in city.secret_names if standing.get(key) != name)
    entries: list[Entry] = []
    notes: dict[str, Any] = {}
    for number, entry in enumerate(city.history[dropped:], 1):
        touched = tuple(key for key in entry.touched if key in standing)
        entries.append(
            replace(entry, key=f"e{number}", story=entry.story[:STORY_LENGTH], touched=touched, secret=False)
        )
        if entry.secret or bygone.keys_in(entry.story):
            notes[f"secret:e{number}"] = True
    return notes | {"earlier": msgspec.json.decode(msgspec.json.encode(entries))}


def _touched(city: City, old: Notes) -> dict[str, Any]:
    """Such pins, hooks and rumours go on word for word. A hook's key goes by its event, so it gets a new one."""
    touched = {key.partition(":")[2] for key in old}
    notes: dict[str, Any] = {}
    kept = {"kept": {"until": "0"}}
    for pin in (pin for pin in city.pins if pin.key in touched):
        notes |= dict(_written_down(pin, pin.key, ("name", "role", "about", "goal", "truth")))
        kept[pin.key] = {"at": pin.at}
    room = MOST_ADDED - sum(key.startswith("added:") for key in old)
    for hook in (hook for hook in (*city.hooks, *city.rumours) if hook.key in touched):
        key = hook.key
        if f"added:{key}" not in old and room > 0:
            keys = (f"{key[0]}{number}" for number in count(FIRST_ADDED))
            key, room = next(new for new in keys if f"added:{new}" not in old and f"added:{new}" not in notes), room - 1
            notes[f"added:{key}"] = True
        notes |= dict(_written_down(hook, key, ("name", "about", "truth")))
    return notes | {stock.PRESENT: kept}


def _written_down(thing: object, key: str, fields: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    return ((f"{field}:{key}", text[:STORY_LENGTH]) for field in fields if (text := getattr(thing, field)))
