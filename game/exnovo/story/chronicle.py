"""The pages of the timeline as entries, each with its year, title and story."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.core.chance import mix
from game.core.rules import WordingContext
from game.exnovo.components import DISCUSSION, FOUNDING, Chronicle, Page, Scale
from game.exnovo.events import Added, Cued, Merged
from game.exnovo.facts.scale import AGES, population
from game.exnovo.story.caches import PageCache, agrees, page_cache
from game.exnovo.story.city import Entry
from game.exnovo.story.lore import lore, theme_of
from game.exnovo.story.name_index import NameIndex
from game.exnovo.story.notes import clean_story
from game.exnovo.story.stories import StoryWriter


class _Told(NamedTuple):
    basis: object
    read: dict[str, Any]
    """The annotations that the entries rest on."""
    entries: tuple[Entry | None, ...]
    """By page."""
    used: Counter[str]


def chronicle_entries(context: WordingContext, pages: Sequence[Page], name_index: NameIndex) -> tuple[Entry, ...]:
    """`pages` are the first so many, of which the last may be the open one."""
    closed, basis = (
        context.world.the(Chronicle).pages,
        (context.scenery_seed, tuple(context.names), context.world.the(Scale)),
    )

    def go_on(told: _Told, done: int) -> _Told:
        writer, indexes = StoryWriter(name_index, told.used), range(done, len(closed))
        entries = (*told.entries, *(_entry(context, closed, index, writer) for index in indexes))
        written = {key: context.notes.get(key) for key in (f"story:c{index + 1}" for index in indexes)}
        return _Told(basis, told.read | name_index.read | written, entries, writer.used)

    cache: PageCache[_Told] = page_cache(context.world, "entries")
    told = cache.over(
        closed,
        lambda: _Told(basis, {}, (), Counter()),
        go_on,
        lambda told: told.basis == basis and agrees(told.read, context.notes),
    )
    entries = told.entries[: len(pages)]
    if len(pages) > len(closed):
        entries += (_entry(context, pages, len(closed), StoryWriter(name_index, told.used)),)
    return tuple(filter(None, entries))


def _entry(context: WordingContext, pages: Sequence[Page], index: int, writer: StoryWriter) -> Entry | None:
    page, key = pages[index], f"c{index + 1}"
    cues = [deed.cue for deed in page.deeds if isinstance(deed, Cued) and deed.cue != "growth"]
    if not cues:
        return None
    # It is told even if a player has written another, so that writing one story changes no other.
    story = writer.story(page, index, pages[index - 1] if index else None)
    if not story and index < len(context.world.the(Chronicle).pages):
        story = writer.quiet(context.names[page.turn.seat])
    told = [lore(cue) for cue in cues[-2:]]
    return Entry(
        key=key,
        phase=FOUNDING if page.turn.phase == DISCUSSION else page.turn.phase,
        event=page.turn.event,
        year=year_of(context, events_in(pages[: index + 1])),
        seat=page.turn.seat,
        rolls=tuple(int(cue.split()[-1]) for cue in cues if cue[-1].isdecimal()),
        theme=theme_of(cues[0]),
        title=", and ".join(entry.title for entry in told),
        question=" ".join(entry.question for entry in told),
        story=clean_story(context.notes.get(f"story:{key}", "")) or story,
        touched=tuple(dict.fromkeys(_touched(page))),
        population=population(context.world.the(Scale).size, [district.density for district in page.after.districts]),
    )


def _touched(page: Page) -> Iterator[str]:
    for deed in page.deeds:
        if key := getattr(deed, "key", ""):
            yield key
        if isinstance(deed, Added | Merged) and deed.other:
            yield deed.other


def events_in(pages: Sequence[Page]) -> int:
    return next((page.turn.event for page in reversed(pages) if page.turn.event), 0)


def year_of(context: WordingContext, event: int) -> int | None:
    """X6: the founding is in year 1, and the seed fixes how long each event takes."""
    age = context.world.the(Scale).age
    if not age:
        return None
    fewest, most = AGES[age].years
    return 1 + sum(fewest + mix(context.scenery_seed, earlier) % (most - fewest + 1) for earlier in range(event))
