"""From a match to the plain description of its city, now or as it was after an event."""

import re
from collections.abc import Container, Sequence
from typing import Any

from msgspec.structs import replace

from game.core.errors import BadValue
from game.core.match import Match
from game.core.rules import Notes, WordingContext
from game.core.text import msg
from game.core.world import World
from game.exnovo.components import (
    FOUNDING,
    WHAT,
    Caches,
    Chronicle,
    Deeds,
    GameSettings,
    Land,
    Landmark,
    Page,
    Piece,
    Scale,
    Snapshot,
)
from game.exnovo.facts.kinds import FACTION_COLOURS, GEOGRAPHIES
from game.exnovo.facts.regions import Layout, lay_out
from game.exnovo.facts.scale import population, size_for
from game.exnovo.story import city, stock
from game.exnovo.story.additions import marked, with_additions, without
from game.exnovo.story.caches import memoized
from game.exnovo.story.chronicle import chronicle_entries, earlier_entries, events_in, stock_entries
from game.exnovo.story.city import City
from game.exnovo.story.name_index import NameIndex, name_index_of
from game.exnovo.story.notes import clean_story, point_of, points_of, strokes_of, subject
from game.exnovo.story.present import PresentWriter
from game.exnovo.story.rivalries import rivalries_of, rivals_of
from game.exnovo.story.stock import Records
from game.exnovo.story.stories import chapters
from game.exnovo.story.today import with_present
from game.exnovo.story.years import years_of
from game.exnovo.systems.pieces import open_page, pages_of, snapshot

_KEPT = "kept"
_OF_TODAY = re.compile(rf"{stock.PRESENT}|[a-z]+:[impbxhu][0-9]")


def city_of(match: Match, event: int | None = None) -> City:
    """As it stands, or after that event, where 0 is the founding. Raises BadValue if there is no such event."""
    context, events = match.wording_context(), match.world.the(Chronicle).events
    if event is None:
        return city_today(context)
    if events == 0 and event != 0:
        raise BadValue(msg("this city has no event {event}; it has only 0, its founding", event=event))
    if not 0 <= event <= events:
        raise BadValue(
            msg("this city has no event {event}; it has 0, its founding, to {last}", event=event, last=events)
        )
    return city_then(context, pages_until(context, event))


def pages_until(context: WordingContext, event: int) -> int:
    """How many pages the chronicle had after that event."""
    turns = [page.turn for page in pages_of(context.world)]
    earlier = (n for n, turn in enumerate(turns, 1) if 0 < turn.event <= event or turn.phase == FOUNDING)
    return max(earlier, default=0)


def full_city(context: WordingContext, count: int | None = None, spared: Container[str] = ()) -> City:
    """The city with its chronicle and a game master's changes to the map, after so many pages or else now.

    What is `spared` is there even if it was taken off the map.
    """
    pages, name_index, notes = _pages(context, count), name_index_of(context), context.notes
    rivalries, held, mapped = rivalries_of(context.world, pages), pages[-1].after, map_of(context, count)
    told = replace(
        mapped,
        factions=tuple(replace(faction, rivals=rivals_of(faction.key, rivalries, held)) for faction in mapped.factions),
        chronicle=chronicle_entries(context, pages, name_index),
        earlier=earlier_entries(context.world, notes),
        secret_names=tuple((key, name) for key in marked(notes, "secret") for name in name_index.names(key)),
    )
    if count is None:
        densities = [district.density for district in held.districts]
        told = with_additions(told, context, size_for(context.world.the(Scale).size, densities).people[0])
    removed = {key for key in marked(notes, "removed") if key not in spared}
    told = without(told, removed) if removed else told
    return replace(told, population=sum(district.people for district in told.districts))


def city_today(context: WordingContext) -> City:
    """`full_city` with its present day: descriptions, inns, shops, people, hooks and rumours."""
    return _present(context)[0]


def city_then(context: WordingContext, count: int) -> City:
    """After so many pages, with the people and the talk of that time."""
    notes = {key: value for key, value in context.notes.items() if not _OF_TODAY.match(key)}
    city, then = full_city(context, count), replace(context, notes=notes)
    return with_present(city, then, present_writer(city, then, count, salt=count).records())


def present_writer(city: City, context: WordingContext, count: int | None = None, salt: int = 0) -> PresentWriter:
    name_index = name_index_of(context)
    told = list(filter(None, stock_entries(context, _pages(context, count), name_index)))
    notes = context.notes
    if _until(context) not in ("", str(len(told))):
        edited = {key.partition(":")[2] for key in notes if _OF_TODAY.match(key)}
        notes = {**notes, stock.PRESENT: {key: kept for key, kept in notes[stock.PRESENT].items() if key in edited}}
    return PresentWriter(city, notes, told, name_index, salt)


def _until(context: WordingContext) -> str:
    """A present day that was kept in mid-game holds while the chronicle has so many entries, and is then written anew.

    Empty for one that was kept of a finished city. That holds for good, through any further events.
    """
    until: str = context.notes.get(stock.PRESENT, {}).get(_KEPT, {}).get("until", "")
    return until


def _present(context: WordingContext) -> tuple[City, Records]:
    world = context.world
    sources = (
        world.the(Chronicle),
        world.the(Deeds),
        context.notes,
        snapshot(world),
        world.the(Scale),
        tuple(context.names),
    )
    last = world.the(Caches).by_key.get("present")
    if last is None or last[0] != sources:
        city = full_city(context)
        records = present_writer(city, context).records()
        last = world.the(Caches).by_key["present"] = sources, (with_present(city, context, records), records)
    result: tuple[City, Records] = last[1]
    return result


def stock_notes(context: WordingContext, *, with_today: bool) -> Notes:
    """The annotations that keep the stock text as it now reads."""
    name_index = name_index_of(context)
    told = filter(None, stock_entries(context, _pages(context, None), name_index))
    notes: dict[str, Records] = {
        stock.NAMES: name_index.records,
        stock.CHRONICLE: {page.entry.key: page.record for page in told},
    }
    if with_today:
        notes |= present_notes(context)
    return notes


def present_notes(context: WordingContext) -> dict[str, Records]:
    city, records = _present(context)
    is_settled = context.world.winners is not None or (stock.PRESENT in context.notes and not _until(context))
    return {stock.PRESENT: {**records, _KEPT: {"until": "" if is_settled else str(len(city.chronicle))}}}


def _pages(context: WordingContext, count: int | None) -> tuple[Page, ...]:
    return pages_of(context.world)[:count] or (open_page(context.world),)


def map_of(context: WordingContext, count: int | None = None) -> City:
    """What the rules have on the map, with its names and shapes, which is much cheaper than `full_city`."""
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
        seed=context.notes.get("scenery", context.scenery_seed),
        bounds=layout.bounds,
        regions=layout.regions,
        geography=GEOGRAPHIES[int(first.split()[1])]
        if first.startswith("geography")
        else context.notes.get("geography", ""),
        size=size.name if scale.size or context.world.the(GameSettings).open_ended else "",
        spread=1 if context.world.the(GameSettings).open_ended else size.spread,
        population=population(scale.size, densities),
        year=years_of(context, pages)[-1],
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
    earlier = len(name_index.notes.get("earlier", ()))

    def is_geography(key: str) -> bool:
        is_inherited = "geography" in name_index.notes and name_index.notes.get(f"entry:{key}") == 0
        return is_inherited or name_index.creations[key].cue.startswith("geography")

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
            "shape": points_of(
                world, notes.get(f"shape:{key}") or (origin[:1] != "d" and notes.get(f"shape:{origin}"))
            ),
            "spot": point_of(notes.get(f"spot:{key}") or notes.get(f"spot:{origin}")),
            "label": point_of(notes.get(f"label:{key}")),
            "entry": notes.get(f"entry:{key}", earlier + name_index.creations[key].page),
            "secret": notes.get(f"secret:{key}", False),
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
        "terrain": tuple(city.Terrain(**common(t), geography=is_geography(t.key)) for t in held.terrain),
        "landmarks": tuple(map(landmark, held.landmarks)),
        "resources": tuple(city.Resource(**common(s), power=s.power, related=s.related) for s in held.resources),
        "districts": tuple(
            city.District(
                **common(d),
                density=d.density,
                people=people[d.density - 1],
                inside=d.inside,
                layer=d.layer,
                spread=name_index.notes.get(f"spread:{d.key}", 0),
            )
            for d in held.districts
        ),
        "factions": tuple(
            city.Faction(**common(f), colour=colour(f.key), power=f.power, external=f.external) for f in held.factions
        ),
    }
