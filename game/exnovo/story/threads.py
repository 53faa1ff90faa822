"""What a history leaves open: rivalries, and threads for a game master to pull."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.core.world import World
from game.exnovo.components import Page, Snapshot
from game.exnovo.events import Added, Gained, Lost
from game.exnovo.story.caches import PageCache, page_cache
from game.exnovo.story.english import sentence
from game.exnovo.story.lore import lore
from game.exnovo.story.name_index import NameIndex
from game.exnovo.story.stories import chapters

MOST_THREADS = 10
_AT_ODDS = ("factions 2", "factions 3", "factions 4", "factions 6")
_REMNANTS = (
    "Lights have been seen at {}, where nobody should be. The owner of the land will pay not to have it looked into.",
    "A stranger is buying up every old plan of {}, and asking who has a key.",
    "Something was left behind at {}. The last person who knows where has a week to live.",
)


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


def threads(pages: Sequence[Page], rivalries: Rivalries, name_index: NameIndex) -> tuple[str, ...]:
    found = [sentence(thread) for thread in _of_the_present(pages[-1].after, rivalries, name_index)][: MOST_THREADS - 3]
    for page in reversed(pages):
        if len(found) >= MOST_THREADS:
            break
        for cue, _ in chapters(page.deeds):
            if cue.isdecimal() and not any(lore(cue).question in thread for thread in found):
                found.append(f"From event {page.turn.event}, “{lore(cue).title}”: {lore(cue).question}")
    return tuple(found[:MOST_THREADS])


def _of_the_present(city: Snapshot, rivalries: Rivalries, name_index: NameIndex) -> Iterator[str]:
    name = {
        piece.key: name_index.called(piece.key, piece.version)
        for piece in (*city.factions, *city.resources, *city.districts)
    }
    ranked = sorted(city.factions, key=lambda faction: -faction.power)
    if ranked and (rivals := rivals_of(ranked[0].key, rivalries, city)):
        yield (
            f"{name[ranked[0].key]} and {name[rivals[0]]} have an old score to settle. "
            "Each is quietly hiring outsiders, and both have approached the same ones."
        )
    for faction in [faction for faction in city.factions if faction.external][-1:]:
        yield (
            f"An envoy from {name[faction.key]} entered {name_index.city} three days ago, and has not been seen since."
        )
    for faction in [faction for faction in ranked[1:] if not faction.power and not faction.external][:1]:
        yield f"Nobody that matters listens to {name[faction.key]}, whose leaders are ready to try something desperate."
    richest = max(city.resources, key=lambda resource: resource.power, default=None)
    if richest and richest.power:
        yield f"No faction yet controls {name[richest.key]}. The deed exists, in two halves, and one is for sale."
    remnants = [landmark for landmark in city.landmarks if landmark.origin][-2:]
    for index, remnant in enumerate(remnants):
        yield _REMNANTS[(index + name_index.scenery_seed) % len(_REMNANTS)].format(name_index.called(remnant.origin))
    if city.land.void:
        yield "Somebody has walked out of the void, in the clothes of the day it opened, and is asking the way home."
    for district in [d for d in city.districts if name_index.creations[d.key].role == "makeshift"][-1:]:
        yield f"The people of {name[district.key]} have been given a month to leave, and do not intend to."
