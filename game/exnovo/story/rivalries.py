"""Which factions a history has set against each other."""

from collections import Counter
from collections.abc import Sequence

from game.core.world import World
from game.exnovo.components import Page, Snapshot
from game.exnovo.events import Added, Gained, Lost
from game.exnovo.story.caches import PageCache, page_cache
from game.exnovo.story.stories import chapters

_AT_ODDS = ("factions 2", "factions 3", "factions 4", "factions 6")

Rivalries = Counter[frozenset[str]]


def rivalries_of(world: World, pages: tuple[Page, ...]) -> Rivalries:
    """How much has passed between each two factions: tokens taken, a split, or a bad start."""
    cache: PageCache[Rivalries] = page_cache(world, "rivalries")
    earlier = cache.over(pages[:-1], Counter, lambda known, done: _with_pages(known, pages[done:-1]))
    return _with_pages(earlier, pages[-1:])


def _with_pages(before: Rivalries, pages: Sequence[Page]) -> Rivalries:
    rivalries = before.copy()
    for cue, deeds in (chapter for page in pages for chapter in chapters(page.deeds)):
        if cue in _AT_ODDS:
            rivalries[frozenset(("f1", "f2"))] += 1
        for deed in deeds:
            match deed:
                case Gained(key, others) | Lost(key, others):
                    rivalries.update(frozenset((key, other)) for other in others if other[0] == "f")
                case Added(key, "split", other) if key[0] == "f":
                    rivalries[frozenset((key, other))] += 2
    return rivalries


def rivals_of(key: str, rivalries: Rivalries, city: Snapshot) -> tuple[str, ...]:
    others = [faction.key for faction in city.factions if rivalries[frozenset((key, faction.key))]]
    return tuple(sorted(others, key=lambda other: -rivalries[frozenset((key, other))]))
