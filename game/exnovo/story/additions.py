"""X4: the places that a game master has added to the map or taken off it. No rule knows of either."""

from collections.abc import Container
from typing import Any

from msgspec.structs import replace

from game.core.geometry import Point, contains
from game.core.plain_text import clean_name
from game.core.rules import Notes, WordingContext
from game.exnovo.components import WHAT
from game.exnovo.facts.kinds import KINDS, LINES
from game.exnovo.story import naming
from game.exnovo.story.city import City, District, Element, Landmark, Terrain
from game.exnovo.story.notes import clean_story, point_of, points_of

GROUPS = {"t": "terrain", "d": "districts", "l": "landmarks", "s": "resources", "f": "factions"}
"""The fields of a city, by the first letter of a key."""
_SORTS: dict[str, type[Element]] = {"t": Terrain, "d": District, "l": Landmark}


def marked(notes: Notes, mark: str) -> list[str]:
    """The keys that are `added`, `removed` or `secret`, in the order of their numbers."""
    prefix = f"{mark}:"
    keys = (key[len(prefix) :] for key, value in notes.items() if key.startswith(prefix) and value)
    return sorted(keys, key=lambda key: (len(key), key[1:]))


def with_additions(city: City, context: WordingContext, people: int) -> City:
    """A new district has so many `people`."""
    keys = [key for key in marked(context.notes, "added") if key[0] in _SORTS and not city.find(key)]
    last = max((element.entry for element in city.elements), default=0) if keys else 0
    for element in filter(None, (_added(city, context, key, last, people) for key in keys)):
        group = GROUPS[element.key[0]]
        city = replace(city, **{group: (*getattr(city, group), element)})
    return city


def _added(city: City, context: WordingContext, key: str, entry: int, people: int) -> Element | None:
    notes, what = context.notes, WHAT[key[0]]
    kind, spot = notes.get(f"kind:{key}", KINDS[what][0]), point_of(notes.get(f"spot:{key}"))
    shape = points_of(context.world, notes.get(f"shape:{key}"))
    is_drawn = key[0] == "t" or kind in LINES
    if not (shape if is_drawn else spot):
        return None
    points = shape[:: 1 + len(shape) // 8] if is_drawn or not spot else (spot,)
    name = clean_name(notes.get(f"name:{key}", ""))
    more: dict[str, Any] = {"people": people, "spread": notes.get(f"spread:{key}", 0)} if key[0] == "d" else {}
    return _SORTS[key[0]](
        key=key,
        name=name or naming.any_name(city.style, what, kind, naming.bits_for(city.seed, key)),
        kind=kind,
        regions=tuple(dict.fromkeys(_region_at(city, point) for point in points)),
        shape=shape if is_drawn or key[0] == "d" else (),
        spot=None if is_drawn else spot,
        label=point_of(notes.get(f"label:{key}")),
        entry=entry,
        note=clean_story(notes.get(f"note:{key}", "")),
        secret=notes.get(f"secret:{key}", False),
        added=True,
        **more,
    )


def _region_at(city: City, point: Point) -> str:
    return next((region for region in city.regions if contains(region.outline, point)), city.regions[0]).key


def without(city: City, keys: Container[str]) -> City:
    """Without those elements, and without any field that points at one."""

    def kept(element: Any) -> Any:
        loose = {field: "" for field in ("owner", "related", "inside") if getattr(element, field, "") in keys}
        if rivals := getattr(element, "rivals", ()):
            return replace(element, rivals=tuple(rival for rival in rivals if rival not in keys))
        return replace(element, **loose) if loose else element

    groups = {group: tuple(kept(e) for e in getattr(city, group) if e.key not in keys) for group in GROUPS.values()}
    return replace(city, **groups)
