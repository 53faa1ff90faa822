"""X4: a game master's changes to a city, as annotations. They can be made at any time, and no rule reads them."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Any

from msgspec.structs import replace

from game.core.errors import BadValue
from game.core.rules import Notes, WordingContext
from game.core.text import msg
from game.exnovo.components import WHAT, Page
from game.exnovo.events import Cued
from game.exnovo.story import naming, phrases, stock
from game.exnovo.story.additions import marked
from game.exnovo.story.chronicle import name_in_story
from game.exnovo.story.city import City, Entry
from game.exnovo.story.city_builder import city_today, full_city, present_notes, present_writer
from game.exnovo.story.lore import library, lore, theme_of
from game.exnovo.story.mentions import NameFinder
from game.exnovo.story.name_index import name_index_of
from game.exnovo.story.notes import FIRST_ADDED, LAST_YEAR, MOST_ADDED, STORY_LENGTH, TITLE_LENGTH, WRITTEN
from game.exnovo.story.stories import StoryWriter
from game.exnovo.story.today import stock_texts
from game.exnovo.systems.pieces import pages_of

_TRIES = 12
_RENAMING = ("name", "kind", "style")


def revised(context: WordingContext, changes: Notes) -> Notes:
    """Those changes, and what keeps all else as it reads: the stock text is kept, and own writing follows a rename."""
    changes = {**present_notes(context), **changes}
    if not any(key.partition(":")[0] in _RENAMING for key in changes):
        return changes
    notes = {key: value for key, value in {**context.notes, **changes}.items() if value is not None}
    old, new = _names(city_today(context)), _names(city_today(replace(context, notes=notes)))
    renamed = {key: name for key, name in new.items() if old.get(key, name) != name}
    return {**changes, **dict(_following(NameFinder(old.items()), renamed, notes))} if renamed else changes


def _names(city: City) -> dict[str, str]:
    named = (subject for subject in (*city.elements, *city.pins) if subject.kind not in ("label", "pin"))
    return {"city": city.name} | {subject.key: subject.name for subject in named}


def _following(finder: NameFinder, renamed: dict[str, str], notes: Notes) -> Iterator[tuple[str, Any]]:
    def followed(text: str, most: int = STORY_LENGTH) -> str:
        return new if len(new := finder.renamed(text, renamed)) <= most else text

    for key, text in notes.items():
        field = key.partition(":")[0]
        if (
            field in WRITTEN
            and (new := followed(text, TITLE_LENGTH if field in ("title", "role") else STORY_LENGTH)) != text
        ):
            yield key, new
    if "earlier" in notes:
        yield "earlier", [{**entry, "story": followed(entry["story"])} for entry in notes["earlier"]]


def new_key(notes: Notes, letter: str) -> str:
    """For something to add. Raises BadValue at the limit."""
    if len(marked(notes, "added")) >= MOST_ADDED:
        raise BadValue(msg("a city can have at most {most} added places, pins and hooks", most=MOST_ADDED))
    return next(key for number in count(FIRST_ADDED) if f"added:{(key := f'{letter}{number}')}" not in notes)


def addition(context: WordingContext, key: str, kind: str = "", where: Notes | None = None) -> Notes:
    """It gets stock words at once, which the game master may then change."""
    notes: dict[str, Any] = {f"added:{key}": True, **(where or {})}
    if key[0] in WHAT:
        city = full_city(context)
        notes |= {f"kind:{key}": kind, f"name:{key}": _fresh_name(city, key, kind, Random(city.seed + int(key[1:])))}
    elif key[0] == "x":
        notes[f"kind:{key}"] = kind
    return revised(context, notes)


def removed_names(context: WordingContext) -> dict[str, str]:
    """What has been taken away, by key, as it would read if it were put back."""
    keys = marked(context.notes, "removed")
    notes = {key: value for key, value in context.notes.items() if not key.startswith("removed:")}
    city = city_today(replace(context, notes=notes))
    names = {subject.key: subject.name for subject in (*city.elements, *city.pins)}
    names |= {hook.key: hook.name or hook.about for hook in (*city.hooks, *city.rumours)}
    return {key: names[key] for key in keys if key in names}


def year_limits(city: City, entry: Entry) -> tuple[int, int]:
    """A year cannot lie before that of the entry before. Later entries make way, unless they are of an earlier age."""
    history = city.history
    index = history.index(entry)
    least = max((earlier.year or 1 for earlier in history[:index]), default=1)
    later = next((other.year for other in history[index + 1 :] if other.year), None) if entry.key[0] == "e" else None
    return least, max(least, later or LAST_YEAR)


def rerolled(context: WordingContext, key: str, field: str, shown: str, rng: Random) -> dict[str, str]:
    """Other stock words than those `shown`, by field. Some come with a second field, and for some there are none."""
    for _ in range(_TRIES):
        texts = (
            _entry_texts(context, key, field, rng)
            if key[0] in "ce" and key != "city"
            else _texts(context, key, field, rng)
        )
        if texts.get(field, shown) not in (shown, ""):
            return texts
    return {}


def _fresh_name(city: City, key: str, kind: str, rng: Random) -> str:
    used = {word for element in city.elements for word in (element.name, *element.name.split())}
    return naming.any_name(city.style, WHAT[key[0]], kind, rng.getrandbits(60), used)


def _texts(context: WordingContext, key: str, field: str, rng: Random) -> dict[str, str]:
    today = city_today(context)
    if field == "name" and key == "city":
        return {field: naming.place_name(today.style, rng.getrandbits(60))}
    if field == "name" and key[0] in WHAT and (element := today.find(key)):
        return {field: _fresh_name(today, key, element.kind, rng)}
    kept = replace(context, notes={**context.notes, **present_notes(context)})
    records = present_writer(full_city(kept), kept, salt=1 + rng.getrandbits(30)).records(afresh=key)
    texts = stock_texts(today, records.get(key, {}))
    fields = ("name", "about", "truth") if key[0] in "hu" and field == "about" else (field,)
    return {name: texts[name] for name in fields if name in texts}


def _entry_texts(context: WordingContext, key: str, field: str, rng: Random) -> dict[str, str]:
    city = full_city(context)
    index, entry = next((n, entry) for n, entry in enumerate(city.history) if entry.key == key)
    if field == "year":
        least = year_limits(city, entry)[0]
        most = (
            next((later.year for later in city.history[index + 1 :] if (later.year or 0) > least), None) or least + 50
        )
        return {field: str(min(LAST_YEAR, rng.randint(min(least + 1, most - 1), most - 1)))}
    if field == "title":
        names = [element.name for element in map(city.find, entry.touched) if element] or [city.name]
        return {field: rng.choice(phrases.TITLES).format(name=naming.in_sentence(rng.choice(names)))}
    return _retold(context, int(key[1:]) - 1, rng) if key[0] == "c" else {}


def _retold(context: WordingContext, index: int, rng: Random) -> dict[str, str]:
    """An event is told as another of its theme, with the same outcome on the map."""
    pages, name_index, used = pages_of(context.world), name_index_of(context), Counter[str]()
    page = pages[index]
    if page.turn.event:
        page, used = _as_another_event(page, rng)
    writer = StoryWriter(name_index, used, 1 + rng.getrandbits(30))
    record = writer.record(page, index, pages[index - 1] if index else None, is_closed=True)
    story = stock.filled(record["story"], lambda reference: name_in_story(name_index, context.names, reference))
    return {"story": story} | ({"title": record["title"]} if page.turn.event else {})


def _as_another_event(page: Page, rng: Random) -> tuple[Page, Counter[str]]:
    """With the lines to leave out: the other event's own account of what came of it."""
    cues = [deed.cue for deed in page.deeds if isinstance(deed, Cued) and deed.cue.isdecimal()]
    cue = rng.choice([other for other in library() if theme_of(other) == theme_of(cues[0]) and lore(other).hook])
    deeds = (deed for deed in page.deeds if not (isinstance(deed, Cued) and deed.cue.isdecimal()))
    return replace(page, deeds=(Cued(cue), *deeds)), Counter(lore(cue).lines[1:])
