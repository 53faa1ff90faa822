"""The timeline: drag along it to see the city after the founding or after any event."""

from collections.abc import Callable, Sequence
from functools import partial

from game.exnovo.story.city import City, Entry
from scenes.exnovo.art.tokens import THEME_COLOURS
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, Point, around, cut_left, cut_right, cut_top, inset, square
from scenes.kit.icons import icon
from scenes.kit.theme import HEADING, SMALL, TEAL, WHITE
from scenes.kit.widgets import Action, button, panel

HEIGHT = 70


def paint_timeline(
    ui: Canvas, box: Box, now: City, shown: City, at: int | None, planned: int, go: Callable[[int | None], object]
) -> None:
    """Stop 0 is the founding, and the one after the last event is the present, for which `at` is None."""
    panel(ui, box, radius=8)
    ui.places["timeline"] = box
    head, track = cut_top(inset(box, 7, 5), 34)
    back, rest = cut_left(head, 34, 2)
    forward, words = cut_right(rest, 34, 2)
    when = f"Year {shown.year:,}" if shown.year else f"Event {shown.events}" if shown.events else "Timeline"
    ui.text(when, (words.centerx, words.y + 8), HEADING.sized(17), "centre", words.w)
    ui.text(f"{shown.population:,} people", (words.centerx, words.y + 26), SMALL, "centre", words.w)
    track = inset(track, 11, 0)
    stops: Sequence[Entry | None] = [None, *(entry for entry in now.chronicle if entry.event)]
    present = len(stops) if stops[1:] else 0
    here = present if at is None else at

    def visit(stop: int) -> None:
        go(None if stop >= present else max(0, stop))

    for name, place, way, key in (("left", back, -1, ","), ("right", forward, 1, ".")):
        step = Action(f"time:{name}", "", partial(visit, here + way), icon=icon(name), other_keys=(key,))
        step.tip = Tip(f"{'Earlier' if way < 0 else 'Later'} ({key})")
        step.refusal = ("There is nothing earlier." * (here == 0), "This is the present." * (here == present))[way > 0]
        button(ui, place, step, "timeline")
    gap = track.w / (max(planned, present - 1) + 1)

    def scrub(point: Point, _: Point = (0, 0)) -> None:
        visit(round((point[0] - track.x) / gap))

    ui.rect(around(track.center, track.w, 3), "#cfc3a8")
    ui.rect(Box(track.x, track.centery - 1.5, gap * present, 3), "#7a6548")
    ui.add(Control("time", inset(track, -10, 0), focusable=False, grab=scrub, drag=scrub))
    for stop in range(present + 1):
        entry, centre = stops[stop] if stop < len(stops) else None, (track.x + gap * stop, track.centery)
        tip = Tip(f"Event {stop}: {entry.title}") if entry else Tip("Now" if stop == present else "The founding")
        ui.add(
            Control(
                f"time:{stop}", around(centre, min(gap, 28), track.h), tip=tip, focusable=False, grab=scrub, drag=scrub
            )
        )
        side = min(12, max(3, gap - 2))
        ui.rect(square(centre, side), THEME_COLOURS[entry.theme if entry else ""], side / 2)
    ui.rect(square((track.x + gap * here, track.centery), 20), TEAL, 10, edge=WHITE, weight=3)
