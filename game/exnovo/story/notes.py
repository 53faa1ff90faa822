"""X4: the annotations of a city, their keys and their limits.

A key is a field and a subject, as in `name:d2`. A name, kind or note of a transformed element has the version too:
`name:d2.1`. A few keys stand alone, such as `style` and `sketch`.
"""

import math
import re
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

import msgspec

from game.core.errors import BadValue, quoted
from game.core.geometry import Point, Points
from game.core.plain_text import NAME_LENGTH, printable
from game.core.rules import Notes
from game.core.text import Text, msg
from game.core.world import World
from game.exnovo.components import WHAT
from game.exnovo.facts.kinds import GEOGRAPHIES, KINDS, STYLES
from game.exnovo.story import stock
from game.exnovo.story.caches import ByIdentity, memoized
from game.exnovo.story.city import Entry, Stroke
from game.exnovo.story.lore import THEMES

STORY_LENGTH = 5_000
SHAPE_POINTS = 400
SKETCH_POINTS = 50_000
SKETCH_LENGTH = 50_000
"""Of all strokes together, in kilometres."""
BROADEST = 0.1
MOST_NOTES = 50_000
FARTHEST = 500
"""No coordinate is larger, in kilometres."""
CITY_NAME = "name:city"
TITLE_LENGTH = 80
LAST_YEAR = 999_999
MOST_ADDED = 300
FIRST_ADDED = 900_001
"""The keys of what a game master adds are counted from here, far beyond those of the rules."""
MOST_EARLIER = 2_000
WRITTEN = ("note", "about", "goal", "means", "truth", "story", "setting", "tone", "limits", "role", "title")
"""The fields that hold a player's prose."""

_ELEMENT = r"[tlsdf][1-9][0-9]{0,5}"
_VERSION = rf"{_ELEMENT}(\.[1-9][0-9]{{0,3}})?"
_PIN, _HOOK, _ENTRY = r"[impbx][1-9][0-9]{0,5}", r"[hu][1-9][0-9]{0,5}", r"[ce][1-9][0-9]{0,3}"


def subject(key: str, version: int) -> str:
    return f"{key}.{version}" if version else key


def clean_story(text: str) -> str:
    """As it is kept and shown: printable lines."""
    return "\n".join(printable(line).rstrip() for line in text.splitlines()).strip()[:STORY_LENGTH]


def stored(points: Iterable[Point]) -> list[list[float]]:
    return [[round(x, 3), round(y, 3)] for x, y in points]


def points_of(world: World, value: Any) -> Points:
    return memoized(world, _points, 128)(ByIdentity(value)) if value else ()


def _points(line: ByIdentity) -> Points:
    return tuple([(x, y) for x, y in line.value])


def point_of(value: Any) -> Point | None:
    return (value[0], value[1]) if value else None


def strokes_of(world: World, notes: Notes) -> tuple[Stroke, ...]:
    return memoized(world, _strokes, 2)(ByIdentity(notes.get("sketch", ())))


def _strokes(sketch: ByIdentity) -> tuple[Stroke, ...]:
    return tuple(Stroke(tuple([(x, y) for x, y in s["points"]]), s["colour"], s["width"]) for s in sketch.value)


def sketch_note(strokes: Iterable[Stroke]) -> Notes:
    """Raises BadValue if the sketch has outgrown its limit."""
    sketch = [{"points": stored(s.points), "colour": s.colour, "width": s.width} for s in strokes]
    if not _is_sketch(sketch):
        raise BadValue(msg("the sketch is full; erase some of it first"))
    return {"sketch": sketch or None}


def forgetting(notes: Notes, subjects: Iterable[str]) -> dict[str, None]:
    """Clears what an undone move left behind under keys that are now given out again."""
    wanted = set(subjects)
    return {key: None for key in notes if key.partition(":")[2] in wanted} if wanted else {}


def _is_number(value: Any, most: float) -> bool:
    return type(value) in (int, float) and abs(value) <= most and math.isfinite(value)


def _is_point(value: Any) -> bool:
    return isinstance(value, list | tuple) and len(value) == 2 and all(_is_number(part, FARTHEST) for part in value)


def _is_line(value: Any, fewest: int, most: int) -> bool:
    return isinstance(value, list | tuple) and fewest <= len(value) <= most and all(map(_is_point, value))


def _is_colour(value: Any) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"#[0-9a-fA-F]{6}", value))


def _is_stroke(value: Any) -> bool:
    if not isinstance(value, dict) or value.keys() != {"points", "colour", "width"}:
        return False
    is_pen = _is_colour(value["colour"]) and _is_number(value["width"], BROADEST) and value["width"] > 0
    return is_pen and _is_line(value["points"], 1, SKETCH_POINTS)


def _is_sketch(value: Any) -> bool:
    if not (isinstance(value, list) and all(map(_is_stroke, value))):
        return False
    lines = [stroke["points"] for stroke in value]
    length = sum(math.dist(start, end) for line in lines for start, end in pairwise(line))
    return sum(map(len, lines)) <= SKETCH_POINTS and length <= SKETCH_LENGTH


def _is_chronicle(value: Any) -> bool:
    try:
        entries = msgspec.convert(value, list[Entry])
    except msgspec.ValidationError:
        return False
    return len(entries) <= MOST_EARLIER and all(
        len(entry.story) <= STORY_LENGTH
        and len(entry.title) + len(entry.question) <= STORY_LENGTH
        and entry.theme in ("", *THEMES)
        and (entry.year is None or 1 <= entry.year <= 100 * LAST_YEAR)
        for entry in entries
    )


def _is_whole(least: int, most: int) -> Callable[[Any], bool]:
    return lambda value: type(value) is int and least <= value <= most


def _is_text(most: int) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, str) and len(value) <= most


_KINDS_ALLOWED = {
    "terrain": msg("a kind of terrain"),
    "landmark": msg("a kind of landmark"),
    "resource": msg("a kind of resource"),
    "district": msg("a kind of district"),
    "faction": msg("a kind of faction"),
}
_FIELDS: dict[str, tuple[Callable[[Any], bool], Text]] = {
    "style": (lambda value: value in STYLES, msg("one of {styles}", styles=", ".join(STYLES))),
    rf"signed|(secret|removed):({_ELEMENT}|{_PIN}|{_HOOK}|{_ENTRY})|added:[tldimpxhu]9[0-9]{{5}}": (
        lambda value: isinstance(value, bool),
        msg("true or false"),
    ),
    "sketch": (
        _is_sketch,
        msg(
            "strokes at most {width} km wide, with at most {points:,} points and {length:,} km in all",
            width=BROADEST,
            points=SKETCH_POINTS,
            length=SKETCH_LENGTH,
        ),
    ),
    rf"name:(city|{_VERSION}|{_PIN}|{_HOOK})": (
        _is_text(NAME_LENGTH),
        msg("text of at most {most:,} characters", most=NAME_LENGTH),
    ),
    rf"title:{_ENTRY}|role:{_PIN}": (
        _is_text(TITLE_LENGTH),
        msg("text of at most {most:,} characters", most=TITLE_LENGTH),
    ),
    rf"year:{_ENTRY}": (_is_whole(1, LAST_YEAR), msg("a whole number from 1 to {most:,}", most=LAST_YEAR)),
    rf"entry:{_ELEMENT}|naming|scenery": (_is_whole(0, 2**24), msg("a whole number from 0 to {most:,}", most=2**24)),
    "geography": (
        lambda value: value in GEOGRAPHIES.values(),
        msg("one of {styles}", styles=", ".join(GEOGRAPHIES.values())),
    ),
    "earlier": (_is_chronicle, msg("at most {most:,} entries of a chronicle", most=MOST_EARLIER)),
    f"{stock.NAMES}|{stock.CHRONICLE}|{stock.PRESENT}": (stock.is_stock, msg("records of text")),
    r"kind:x[1-9][0-9]{0,5}": (lambda value: value in ("pin", "label"), msg("one of {styles}", styles="pin, label")),
    rf"(note|about|goal|means|truth):(city|{_VERSION}|{_PIN}|{_HOOK})|story:{_ENTRY}|(setting|tone|limits):city": (
        _is_text(STORY_LENGTH),
        msg("text of at most {most:,} characters", most=STORY_LENGTH),
    ),
    rf"(spot|label):{_ELEMENT}|spot:{_PIN}": (_is_point, msg("a point")),
    rf"shape:{_ELEMENT}": (
        lambda value: _is_line(value, 2, SHAPE_POINTS),
        msg("2 to {most} points", most=SHAPE_POINTS),
    ),
    r"spread:d[1-9][0-9]{0,5}": (lambda value: _is_number(value, 2) and value >= 1, msg("a number from 1 to 2")),
    r"colour:f[1-9][0-9]{0,5}": (_is_colour, msg("a colour such as #5b3578")),
    **{
        rf"kind:(?={letter}){_VERSION}": (KINDS[what].__contains__, _KINDS_ALLOWED[what])
        for letter, what in WHAT.items()
    },
}


def check_notes(notes: Notes) -> None:
    """Raises BadValue."""
    if len(notes) > MOST_NOTES:
        raise BadValue(msg("it has more than the limit of {most:,} annotations", most=MOST_NOTES))
    if sum(key.startswith("added:") for key in notes) > MOST_ADDED:
        raise BadValue(msg("it has more than the limit of {most:,} added places, pins and hooks", most=MOST_ADDED))
    for key, value in notes.items():
        field = next((field for pattern, field in _FIELDS.items() if re.fullmatch(pattern, key)), None)
        if field is None:
            raise BadValue(msg("{key} is not an annotation of Ex Novo", key=quoted(key)))
        if not field[0](value):
            raise BadValue(msg("the annotation {key} must be {allowed}", key=key, allowed=field[1]))
