"""A line graph with a line for each seat, which ends in the seat's emblem."""

import math
from collections.abc import Callable, Mapping, Sequence

from game.core.match import Match
from game.core.rules import Rules
from game.core.stage import Stage
from game.core.summary import closing_standings
from game.core.text import Text
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, square
from scenes.kit.icons import emblem
from scenes.kit.theme import SEAT_COLOURS, SMALL

Series = Mapping[int, Sequence[float]]


def axis_label(rules: Rules, stage: Stage) -> Text:
    """`Round 3`, without the last round's number."""
    return rules.describe_stage(Stage(stage.kind, stage.number))


def course(match: Match) -> tuple[list[Text], Series]:
    """The name of each stage of the game, and each seat's standing at its close."""
    rules, closing = match.config.rules, closing_standings(match)
    seats = dict.fromkeys(seat for standing in closing.values() for seat in standing)
    return [axis_label(rules, stage) for stage in closing], {
        seat: [standing.get(seat, 0) for standing in closing.values()] for seat in seats
    }


def paint_graph(
    ui: Canvas,
    box: Box,
    labels: Sequence[Text],
    series: Series,
    *,
    percent: bool = False,
    beneath: Callable[[Box], None] | None = None,
) -> Box:
    """Returns the plotted area."""
    plot = Box(box.x + 50, box.y + 12, box.w - 50 - 44, box.h - 38)
    if beneath:
        beneath(plot)
    highest = 1 if percent else max([1, *(value for values in series.values() for value in values)])
    unit = 10 ** math.floor(math.log10(highest / 4))
    step = max(1, next(unit * n for n in (1, 2, 5, 10) if highest / (unit * n) <= 5))
    if percent:
        step = 0.25 if plot.h >= 120 else 0.5
    marks = math.ceil(highest / step)
    for mark in range(marks + 1):
        y = plot.bottom - plot.h * mark / marks
        ui.rect(Box(plot.x, y, plot.w, 1), "#d3c7ad" if mark else "#9b8a6f")
        ui.text(f"{mark * step:.0%}" if percent else f"{mark * step:,.0f}", (plot.x - 8, y), SMALL, "right")
    last, free = max(1, len(labels) - 1), -math.inf
    for index, label in enumerate(labels):
        x, half = plot.x + plot.w * index / last, ui.measure(label, SMALL) / 2
        if label and x - half > max(free, box.x) and x + half < box.right + 8:
            free = ui.text(label, (x, plot.bottom + 16), SMALL, "centre").right + 18
    ends: list[Box] = []
    for place, (seat, values) in enumerate(series.items()):
        weight = max(2, 4.5 - place)  # each is thinner than the last, so that equal lines both show
        points = [(plot.x + plot.w * n / last, plot.bottom - plot.h * v / (marks * step)) for n, v in enumerate(values)]
        ui.line(points * 2 if len(points) == 1 else points, SEAT_COLOURS[seat] if seat >= 0 else SMALL.colour, weight)
        end = square(points[-1], 22)
        while end.collidelist(ends) >= 0 and end.right < box.right - 10:
            end.x += 11
        ends.append(end)
    for seat, end in zip(series, ends, strict=True):
        ui.art(emblem(seat), end)
    return plot
