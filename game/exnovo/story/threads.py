"""What a history leaves open: rivalries, and threads for a game master to pull."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.core.words import sentence
from game.exnovo.components import Holdings, Page
from game.exnovo.events import Added, Gained, Lost
from game.exnovo.story.folding import Fold
from game.exnovo.story.lore import lore
from game.exnovo.story.register import Register
from game.exnovo.story.stories import chapters

MOST_THREADS = 10
_AT_ODDS = ("factions 2", "factions 3", "factions 4", "factions 6")
_REMNANTS = (
    "Lights have been seen at {}, where nobody should be. The owner of the land will pay not to have it looked into.",
    "A stranger is buying up every old plan of {}, and asking who has a key.",
    "Something was left behind at {}. The last person who knows where has a week to live.",
)


Heat = Counter[frozenset[str]]
_closed = Fold[Heat]()


def grudges(pages: tuple[Page, ...]) -> Heat:
    """How much has passed between each two factions: tokens taken, a split, or a bad start."""
    return _heated(_closed.over(pages[:-1], Counter, lambda heat, done: _heated(heat, pages[done:-1])), pages[-1:])


def _heated(before: Heat, pages: Sequence[Page]) -> Heat:
    heat = before.copy()
    for cue, deeds in (chapter for page in pages for chapter in chapters(page.deeds)):
        if cue in _AT_ODDS:
            heat[frozenset(("f1", "f2"))] += 1
        for deed in deeds:
            match deed:
                case Gained(key, others) | Lost(key, others):
                    heat.update(frozenset((key, other)) for other in others if other[0] == "f")
                case Added(key, "split", other) if key[0] == "f":
                    heat[frozenset((key, other))] += 2
    return heat


def rivals_of(key: str, heat: Heat, city: Holdings) -> tuple[str, ...]:
    others = [faction.key for faction in city.factions if heat[frozenset((key, faction.key))]]
    return tuple(sorted(others, key=lambda other: -heat[frozenset((key, other))]))


def threads(pages: Sequence[Page], heat: Heat, register: Register) -> tuple[str, ...]:
    found = [sentence(thread) for thread in _of_the_present(pages[-1].after, heat, register)][: MOST_THREADS - 3]
    for page in reversed(pages):
        if len(found) >= MOST_THREADS:
            break
        for cue, _ in chapters(page.deeds):
            if cue.isdecimal() and not any(lore(cue).question in thread for thread in found):
                found.append(f"From event {page.turn.event}, “{lore(cue).title}”: {lore(cue).question}")
    return tuple(found[:MOST_THREADS])


def _of_the_present(city: Holdings, heat: Heat, register: Register) -> Iterator[str]:
    name = {
        piece.key: register.called(piece.key, piece.version)
        for piece in (*city.factions, *city.resources, *city.districts)
    }
    ranked = sorted(city.factions, key=lambda faction: -faction.power)
    if ranked and (rivals := rivals_of(ranked[0].key, heat, city)):
        yield (
            f"{name[ranked[0].key]} and {name[rivals[0]]} have an old score to settle. "
            "Each is quietly hiring outsiders, and both have approached the same ones."
        )
    for faction in [faction for faction in city.factions if faction.external][-1:]:
        yield f"An envoy from {name[faction.key]} entered {register.city} three days ago, and has not been seen since."
    for faction in [faction for faction in ranked[1:] if not faction.power and not faction.external][:1]:
        yield f"Nobody that matters listens to {name[faction.key]}, whose leaders are ready to try something desperate."
    richest = max(city.resources, key=lambda resource: resource.power, default=None)
    if richest and richest.power:
        yield f"No faction yet controls {name[richest.key]}. The deed exists, in two halves, and one is for sale."
    remnants = [landmark for landmark in city.landmarks if landmark.origin][-2:]
    for index, remnant in enumerate(remnants):
        yield _REMNANTS[(index + register.scenery_seed) % len(_REMNANTS)].format(register.called(remnant.origin))
    if city.land.void:
        yield "Somebody has walked out of the void, in the clothes of the day it opened, and is asking the way home."
    for district in [d for d in city.districts if register.births[d.key].role == "makeshift"][-1:]:
        yield f"The people of {name[district.key]} have been given a month to leave, and do not intend to."
