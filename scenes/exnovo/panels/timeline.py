"""The timeline: drag along it to see the city after the founding or after any event."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.geometry import Point
from game.core.text import Text, msg
from game.exnovo.story.city import City
from scenes.exnovo.art.tokens import THEME_COLOURS
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, around, cut_left, cut_right, cut_top, inset, square
from scenes.kit.icons import icon
from scenes.kit.keys import with_key
from scenes.kit.theme import HEADING, SMALL, TEAL, WHITE
from scenes.kit.widgets import Action, button, panel

HEIGHT = 70


class TimelineData(NamedTuple):
    """All that the timeline shows."""

    events: tuple[tuple[str, str], ...]
    """The title and theme of each."""
    planned: int
    at: int | None
    when: Text
    population: int


def timeline_data(now: City, shown: City, at: int | None, planned: int) -> TimelineData:
    if shown.year:
        when = msg("Year {year:,}", year=shown.year)
    else:
        when = msg("Event {event}", event=shown.events) if shown.events else msg("Timeline")
    events = tuple([(entry.title, entry.theme) for entry in now.chronicle if entry.event])
    return TimelineData(events, planned, at, when, shown.population)


def paint_timeline(ui: Canvas, box: Box, data: TimelineData, go: Callable[[int | None], object]) -> None:
    """Stop 0 is the founding, and the one after the last event is the present, for which `at` is None."""
    panel(ui, box, radius=8)
    ui.places["timeline"] = box
    head, track = cut_top(inset(box, 7, 5), 34)
    back, rest = cut_left(head, 34, 2)
    forward, words = cut_right(rest, 34, 2)
    events, planned, at, when, population = data
    ui.text(when, (words.centerx, words.y + 8), HEADING.sized(17), "centre", words.w)
    ui.text(msg("{people:,} people", people=population), (words.centerx, words.y + 26), SMALL, "centre", words.w)
    track = inset(track, 11, 0)
    present = len(events) + 1 if events else 0
    here = present if at is None else at

    def visit(stop: int) -> None:
        go(None if stop >= present else max(0, stop))

    for name, label, place, way, key, refusal in (
        ("left", msg("Earlier"), back, -1, ",", msg("There is nothing earlier.") if here == 0 else ""),
        ("right", msg("Later"), forward, 1, ".", msg("This is the present.") if here == present else ""),
    ):
        step = Action(f"time:{name}", "", partial(visit, here + way), icon=icon(name), other_keys=(key,), spoken=label)
        step.tip, step.refusal = Tip(with_key(label, key)), refusal
        button(ui, place, step, "timeline")
    gap = track.w / (max(planned, present - 1) + 1)

    def scrub(point: Point, _: Point = (0, 0)) -> None:
        visit(round((point[0] - track.x) / gap))

    ui.rect(around(track.center, track.w, 3), "#cfc3a8")
    ui.rect(Box(track.x, track.centery - 1.5, gap * present, 3), "#7a6548")
    ui.add(
        Control(
            "time",
            inset(track, -10, 0),
            focusable=False,
            grab=scrub,
            drag=scrub,
            label=msg("Timeline"),
            role="slider",
            value=when,
        )
    )
    side = min(12, max(3, gap - 2))
    stops = [
        (msg("The founding"), ""),
        *((msg("Event {event}: {title}", event=n, title=title), theme) for n, (title, theme) in enumerate(events, 1)),
    ]
    for stop, (title, theme) in enumerate([*stops[:present], (msg("Now"), "")]):
        centre = track.x + gap * stop, track.centery
        place = around(centre, min(gap, 28), track.h)
        ui.add(
            Control(
                f"time:{stop}", place, tip=Tip(title), focusable=False, grab=scrub, drag=scrub, label=title, role="item"
            )
        )
        ui.rect(square(centre, side), THEME_COLOURS[theme], side / 2)
    ui.rect(square((track.x + gap * here, track.centery), 20), TEAL, 10, edge=WHITE, weight=3)
