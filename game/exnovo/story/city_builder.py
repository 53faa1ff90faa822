"""From a match to the plain description of its city, now or as it was after an event."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.core.errors import BadValue
from game.core.match import Match
from game.core.rules import WordingContext
from game.core.text import msg
from game.core.world import World
from game.exnovo.components import FOUNDING, WHAT, Chronicle, Land, Landmark, Page, Piece, Scale, Settings, Snapshot
from game.exnovo.facts.kinds import FACTION_COLOURS, GEOGRAPHIES
from game.exnovo.facts.regions import Layout, lay_out
from game.exnovo.facts.scale import population, size_for
from game.exnovo.story import city
from game.exnovo.story.caches import memoized
from game.exnovo.story.chronicle import chronicle_entries, events_in, year_of
from game.exnovo.story.city import City
from game.exnovo.story.name_index import NameIndex, name_index_of
from game.exnovo.story.notes import clean_story, point_of, points_of, strokes_of, subject
from game.exnovo.story.stories import chapters
from game.exnovo.story.threads import rivalries_of, rivals_of, threads
from game.exnovo.systems.pieces import open_page, pages_of


def city_of(match: Match, event: int | None = None) -> City:
    """As it stands, or after that event, where 0 is the founding. Raises BadValue if there is no such event."""
    context, events = match.wording_context(), match.world.the(Chronicle).events
    if event is None:
        return full_city(context)
    if events == 0 and event != 0:
        raise BadValue(msg("this city has no event {event}; it has only 0, its founding", event=event))
    if not 0 <= event <= events:
        raise BadValue(
            msg("this city has no event {event}; it has 0, its founding, to {last}", event=event, last=events)
        )
    return full_city(context, pages_until(context, event))


def pages_until(context: WordingContext, event: int) -> int:
    """How many pages the chronicle had after that event."""
    turns = [page.turn for page in pages_of(context.world)]
    earlier = (n for n, turn in enumerate(turns, 1) if 0 < turn.event <= event or turn.phase == FOUNDING)
    return max(earlier, default=0)


def full_city(context: WordingContext, count: int | None = None) -> City:
    """The city with its chronicle, after so many pages or else now."""
    pages, name_index = _pages(context, count), name_index_of(context)
    rivalries, held, mapped = rivalries_of(context.world, pages), pages[-1].after, map_of(context, count)
    return replace(
        mapped,
        factions=tuple(replace(faction, rivals=rivals_of(faction.key, rivalries, held)) for faction in mapped.factions),
        chronicle=chronicle_entries(context, pages, name_index),
        threads=threads(pages, rivalries, name_index),
    )


def _pages(context: WordingContext, count: int | None) -> tuple[Page, ...]:
    return pages_of(context.world)[:count] or (open_page(context.world),)


def map_of(context: WordingContext, count: int | None = None) -> City:
    """`full_city` without the chronicle, rivalries and threads, which is much cheaper."""
    pages, name_index, scale = _pages(context, count), name_index_of(context), context.world.the(Scale)
    held, events = pages[-1].after, events_in(pages)
    layout, densities = (
        memoized(context.world, _layout, 4)(held.land),
        [district.density for district in held.districts],
    )
    size, first = size_for(scale.size, densities), next((cue for cue, _ in chapters(pages[0].deeds)), "")
    return City(
        name=name_index.city,
        style=name_index.style,
        seed=context.scenery_seed,
        bounds=layout.bounds,
        regions=layout.regions,
        geography=GEOGRAPHIES[int(first.split()[1])] if first.startswith("geography") else "",
        size=size.name if scale.size or context.world.the(Settings).open_ended else "",
        spread=1 if context.world.the(Settings).open_ended else size.spread,
        population=population(scale.size, densities),
        year=year_of(context, events),
        events=events,
        loose_power=held.loose,
        sketch=strokes_of(context.world, context.notes),
        authors=tuple(context.names),
        signed=context.notes.get("signed", False),
        **_elements(context.world, held, name_index, size.people),
    )


def _layout(land: Land) -> Layout:
    layout = lay_out(land.cuts, land.strips)
    return Layout(layout.bounds, tuple(replace(region, void=region.key in land.void) for region in layout.regions))


def _elements(world: World, held: Snapshot, name_index: NameIndex, people: Sequence[int]) -> dict[str, Any]:
    def common(piece: Piece) -> dict[str, Any]:
        notes, key = name_index.notes, piece.key
        name, kind = name_index.identity(key, piece.version)
        origin = piece.origin if isinstance(piece, Landmark) else ""
        return {
            "key": key,
            "name": name,
            "kind": kind,
            "regions": piece.regions,
            "version": piece.version,
            "shape": points_of(world, notes.get(f"shape:{key}") or notes.get(f"shape:{origin}")),
            "spot": point_of(notes.get(f"spot:{key}") or notes.get(f"spot:{origin}")),
            "label": point_of(notes.get(f"label:{key}")),
            "entry": name_index.creations[key].page,
            "note": clean_story(notes.get(f"note:{subject(key, piece.version)}", "")),
        }

    def landmark(mark: Landmark) -> city.Landmark:
        if not mark.origin or mark.version:  # a transformed remnant is something new
            return city.Landmark(**common(mark), owner=mark.owner)
        was = name_index.identity(mark.origin).kind
        return city.Landmark(**common(mark), remnant=WHAT[mark.origin[0]], was=was, origin=mark.origin)

    def colour(key: str) -> str:
        return str(name_index.notes.get(f"colour:{key}", FACTION_COLOURS[(int(key[1:]) - 1) % len(FACTION_COLOURS)]))

    return {
        "terrain": tuple(
            city.Terrain(**common(t), geography=name_index.creations[t.key].cue.startswith("geography"))
            for t in held.terrain
        ),
        "landmarks": tuple(map(landmark, held.landmarks)),
        "resources": tuple(city.Resource(**common(s), power=s.power, related=s.related) for s in held.resources),
        "districts": tuple(
            city.District(**common(d), density=d.density, people=people[d.density - 1], inside=d.inside, layer=d.layer)
            for d in held.districts
        ),
        "factions": tuple(
            city.Faction(**common(f), colour=colour(f.key), power=f.power, external=f.external) for f in held.factions
        ),
    }
