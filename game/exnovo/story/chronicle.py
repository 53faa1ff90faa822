"""The pages of the timeline as entries, each with its year, title and story."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from game.core.plain_text import printable
from game.core.rules import Notes, WordingContext
from game.core.world import World
from game.exnovo.components import DISCUSSION, FOUNDING, Chronicle, Page, Scale
from game.exnovo.events import Added, Cued, Merged
from game.exnovo.facts.scale import population
from game.exnovo.story import stock
from game.exnovo.story.caches import ByIdentity, PageCache, agrees, memoized, page_cache
from game.exnovo.story.city import Entry
from game.exnovo.story.lore import theme_of
from game.exnovo.story.name_index import NameIndex
from game.exnovo.story.notes import clean_story
from game.exnovo.story.stock import Record
from game.exnovo.story.stories import StoryWriter
from game.exnovo.story.years import years_of
from game.exnovo.systems.turns import seat_for


class Told(NamedTuple):
    """A turn in stock words."""

    entry: Entry
    record: Record


class _Closed(NamedTuple):
    basis: object
    read: dict[str, Any]
    """The annotations that the entries rest on."""
    told: tuple[Told | None, ...]
    """By page."""
    used: Counter[str]


def chronicle_entries(context: WordingContext, pages: Sequence[Page], name_index: NameIndex) -> tuple[Entry, ...]:
    """`pages` are the first so many, of which the last may be the open one."""
    told = zip(stock_entries(context, pages, name_index), years_of(context, pages), strict=True)
    return tuple([_as_written(page.entry, year, context.notes) for page, year in told if page])


def earlier_entries(world: World, notes: Notes) -> tuple[Entry, ...]:
    """X31: the chronicle of the ages before this one."""
    entries = memoized(world, _earlier, 2)(ByIdentity(notes.get("earlier", ())))
    return tuple([_as_written(entry, notes.get(f"year:{entry.key}", entry.year), notes) for entry in entries])


def _earlier(stored: ByIdentity) -> list[Entry]:
    return [
        replace(entry, key=f"e{n}", title=printable(entry.title), story=clean_story(entry.story), event=0)
        for n, entry in enumerate(msgspec.convert(stored.value, list[Entry]), 1)
    ]


def _as_written(entry: Entry, year: int | None, notes: Notes) -> Entry:
    key = entry.key
    return replace(
        entry,
        year=year,
        title=printable(notes.get(f"title:{key}", "")).strip() or entry.title,
        story=clean_story(notes.get(f"story:{key}", "")) or entry.story,
        secret=notes.get(f"secret:{key}", False),
    )


def stock_entries(context: WordingContext, pages: Sequence[Page], name_index: NameIndex) -> tuple[Told | None, ...]:
    """By page. A turn is told even if a player has written another story, so that writing one changes no other."""
    closed = context.world.the(Chronicle).pages
    basis = context.scenery_seed, tuple(context.names), context.world.the(Scale)
    read = {stock.CHRONICLE: context.notes.get(stock.CHRONICLE)}

    def go_on(state: _Closed, done: int) -> _Closed:
        writer = StoryWriter(name_index, state.used)
        told = (*state.told, *(_told(context, closed, index, writer) for index in range(done, len(closed))))
        return _Closed(basis, state.read | name_index.read | read, told, writer.used)

    cache: PageCache[_Closed] = page_cache(context.world, "entries")
    state = cache.over(
        closed,
        lambda: _Closed(basis, {}, (), Counter()),
        go_on,
        lambda state: state.basis == basis and agrees(state.read, context.notes),
    )
    if len(pages) > len(closed):
        return (*state.told, _told(context, pages, len(closed), StoryWriter(name_index, state.used)))
    return state.told[: len(pages)]


def _told(context: WordingContext, pages: Sequence[Page], index: int, writer: StoryWriter) -> Told | None:
    page, key, name_index = pages[index], f"c{index + 1}", writer.name_index
    cues = [deed.cue for deed in page.deeds if isinstance(deed, Cued) and deed.cue != "growth"]
    if not cues:
        return None
    is_closed = index < len(context.world.the(Chronicle).pages)
    is_last = cues[0] == "touch" and page.turn.seat == seat_for(context.world, len(context.names) - 1)
    record = writer.record(page, index, pages[index - 1] if index else None, is_closed=is_closed, is_last=is_last)
    record["basis"] = " ".join([name_index.style, *cues, *_deeds_in_brief(page), "" if record["story"] else "untold"])
    kept = context.notes.get(stock.CHRONICLE, {}).get(key, {})
    if kept.get("basis") == record["basis"]:
        record |= {field: stock.plain(text) for field, text in kept.items()}
    name_of = partial(name_in_story, name_index, context.names)
    entry = Entry(
        key=key,
        phase=FOUNDING if page.turn.phase == DISCUSSION else page.turn.phase,
        event=page.turn.event,
        seat=page.turn.seat,
        rolls=tuple(int(cue.split()[-1]) for cue in cues if cue[-1].isdecimal()),
        theme=theme_of(cues[0]),
        title=record["title"],
        question=record["question"],
        story=stock.filled(record["story"], name_of),
        touched=tuple(dict.fromkeys(_touched(page))),
        population=population(context.world.the(Scale).size, [district.density for district in page.after.districts]),
    )
    return Told(entry, record)


def name_in_story(name_index: NameIndex, authors: Sequence[str], reference: str) -> str:
    """`city`, a seat as `a0`, or an element in one of its versions, as `d2.1`."""
    key, _, version = reference.partition(".")
    if key[0] == "a" and key[1:].isdecimal():
        return authors[int(key[1:]) % len(authors)]
    return name_index.called(key, int(version or 0)) if key[0] in "tlsdf" else name_index.city


def _deeds_in_brief(page: Page) -> Iterator[str]:
    """Saves hold these words."""
    for deed in page.deeds:
        if key := getattr(deed, "key", ""):
            yield f"{type(deed).__name__.lower()}:{key}"


def _touched(page: Page) -> Iterator[str]:
    for deed in page.deeds:
        if key := getattr(deed, "key", ""):
            yield key
        if isinstance(deed, Added | Merged) and deed.other:
            yield deed.other


def events_in(pages: Sequence[Page]) -> int:
    return next((page.turn.event for page in reversed(pages) if page.turn.event), 0)
