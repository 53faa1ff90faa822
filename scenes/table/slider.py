"""The replay's slider, with a numbered tick for each round and a mark for each battle."""

import math
from collections.abc import Callable
from itertools import pairwise

from game.core.geometry import Point
from game.core.rules import Rules
from game.core.text import cmsg, msg
from game.session.timeline import Timeline
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Fact, Tip
from scenes.kit.geometry import Box, inset, square
from scenes.kit.theme import LOSS, MUTED, REFUSAL, SMALL, TEAL, WHITE
from scenes.kit.widgets import progress_bar
from scenes.table.graph import axis_label

REACH = 4
"""How near the pointer must come to a battle's mark."""


def paint_slider(
    ui: Canvas, box: Box, timeline: Timeline, rules: Rules, index: int, jump: Callable[[int], object]
) -> None:
    moves, middle = max(1, len(timeline)), box.centery - 3

    def x_of(number: int) -> float:
        return box.x + box.w * number / moves

    def number_at(point: Point) -> int:
        """Over a battle's mark, that battle."""
        battle = min(timeline.battles, key=lambda number: abs(x_of(number) - point[0]), default=None)
        if battle is not None and abs(x_of(battle) - point[0]) <= REACH and point[1] < middle - 5:
            return battle
        return min(max(round((point[0] - box.x) / box.w * moves), 0), len(timeline))

    def scrub(point: Point, _: Point = (0, 0)) -> None:
        jump(number_at(point))

    def tip() -> Tip:
        number = number_at(ui.input_state.pointer)
        battle = [Fact(msg("A battle begins"), LOSS)] if number in timeline.battles else []
        return Tip(axis_label(rules, timeline.stages[number]), battle)

    ui.add(
        Control(
            "track",
            inset(box, -10, 0),
            grab=scrub,
            drag=scrub,
            tip=tip,
            follows=True,
            tip_beside=Box(ui.input_state.pointer[0] - 70, box.y, 140, box.h),
            focusable=False,
            label=cmsg("of a game", "Move"),
            role="slider",
            value=str(index),
        )
    )
    progress_bar(ui, Box(box.x, middle - 5, box.w, 10), index / moves, TEAL)
    ticked = free = -math.inf
    for number, (before, stage) in enumerate(pairwise(timeline.stages), 1):
        x = x_of(number)
        if stage != before and stage.number and x >= ticked + 4:
            ticked = x
            ui.rect(Box(x - 0.5, middle + 5, 1.5, 7), MUTED)
            if x - ui.measure(str(stage.number), SMALL) / 2 > free:
                free = ui.text(str(stage.number), (x, middle + 21), SMALL, "centre").right + 7
    for x in sorted({round(x_of(number)) for number in timeline.battles}):
        ui.rect(Box(x - 1.5, middle - 21, 3, 9), REFUSAL)
    ui.rect(square((x_of(index), middle), 22), WHITE, 11, edge=TEAL, weight=4)
