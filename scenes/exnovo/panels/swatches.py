"""A row of colours to choose from."""

from collections.abc import Callable, Mapping
from functools import partial

from game.core.text import Text
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import Box, columns, inset, square
from scenes.kit.theme import TEAL, WHITE


def swatches(
    ui: Canvas, name: str, row: Box, colours: Mapping[str, Text], chosen: str, pick: Callable[[str], object]
) -> None:
    for index, (colour, cell) in enumerate(zip(colours, columns(row, len(colours), 3), strict=True)):
        box = square(cell.center, min(cell.size))
        control = Control(
            f"{name}:{index}",
            box,
            partial(pick, colour),
            group=name,
            label=colours[colour],
            role="choice",
            is_selected=colour == chosen,
        )
        if ui.add(control) or colour == chosen:
            ui.rect(box, WHITE, box.w / 2, edge=TEAL, weight=3)
        ui.rect(inset(box, 5), colour, box.w / 2 - 5, edge="#635448")
