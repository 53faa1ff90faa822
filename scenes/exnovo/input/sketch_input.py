"""Drawing by hand: the free sketch with pen and eraser, and a new shape or place for an element."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise

from game.core.errors import BadValue
from game.core.geometry import Point, along, distance_to
from game.core.rules import Notes
from game.core.text import cmsg, msg, sentence
from game.exnovo.queries.ground import Ground
from game.exnovo.queries.suggested_shapes import district_notes, tidied
from game.exnovo.story import city
from game.exnovo.story.notes import sketch_note, stored
from scenes.exnovo.input.drawing_input import DrawingInput
from scenes.exnovo.input.drawn_line import DrawnLine
from scenes.exnovo.panels.map_panel import MapPanel
from scenes.exnovo.panels.swatches import swatches
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, box_around, cut_top, inset
from scenes.kit.theme import TEAL
from scenes.kit.widgets import Action, button, choices
from scenes.table.board import BoardHost

INKS = {
    "#2a211e": msg("Black"),
    "#a5301b": msg("Red"),
    "#1f3f86": msg("Blue"),
    "#2c6e2f": msg("Green"),
    "#b9801a": msg("Ochre"),
    "#fffaf0": msg("White"),
}
NIBS = {0.01: cmsg("line width", "Fine"), 0.022: cmsg("line width", "Bold"), 0.05: cmsg("line width", "Broad")}
ERASER = 11
"""Its radius on the screen."""


class SketchInput:
    def __init__(self, host: BoardHost, map_panel: MapPanel, drawing_input: DrawingInput) -> None:
        self._host, self._map_panel, self._drawing_input = host, map_panel, drawing_input
        self._ink, self._nib, self._erases = next(iter(INKS)), 0.022, False
        self._before: list[tuple[city.Stroke, ...]] = []

    def paint_tools(self, ui: Canvas, box: Box) -> None:
        tools, box = cut_top(box, 38, 8)
        choices(
            ui,
            "pen",
            tools,
            {False: msg("Pen"), True: msg("Eraser")},
            self._erases,
            partial(setattr, self, "_erases"),
            title=msg("Tool"),
        )
        nibs, box = cut_top(box, 38, 8)
        choices(ui, "nib", nibs, NIBS, self._nib, partial(setattr, self, "_nib"), title=msg("Line width"))
        inks, box = cut_top(box, 36, 10)
        swatches(ui, "ink", inks, INKS, self._ink, partial(setattr, self, "_ink"))
        back = Action(
            "unsketch",
            msg("Take back"),
            self._take_back,
            "U",
            refusal="" if self._before else msg("There is no new stroke."),
        )
        button(ui, cut_top(box, 38)[0], back)

    def paint_pad(self, ui: Canvas) -> None:
        ink = ("#f2ead6", 2 * ERASER) if self._erases else (self._ink, self._nib * self._map_panel.camera.scale)
        self._drawing_input.paint(ui, self._finish, *ink)

    def _finish(self, drawn: DrawnLine) -> None:
        points, old = drawn.finish(), self._map_panel.coming.sketch
        if self._erases:
            new = tuple(
                part for stroke in old for part in _erased(stroke, points, ERASER / self._map_panel.camera.scale)
            )
        else:
            new = (*old, city.Stroke(tuple(points * 2 if len(points) == 1 else points), self._ink, self._nib))
        try:
            self._host.annotate(sketch_note(new))
        except BadValue as error:
            self._host.stack.refuse(sentence(error.text))
        else:
            self._before.append(old)

    def _take_back(self) -> None:
        self._host.annotate(sketch_note(self._before.pop()))

    def paint_redrawing(self, ui: Canvas, element: city.Element, done: Callable[[Notes], object]) -> None:
        """`done` gets the new place or shape."""
        is_district = element.key[0] == "d"

        def finish(drawn: DrawnLine) -> None:
            is_click, points = drawn.is_a_click, drawn.finish()
            if is_district:
                done(district_notes(element.key, points))
            elif not element.has_shape:
                done({f"spot:{element.key}": stored(points)[-1]})
            elif is_click:
                self._host.stack.refuse(msg("Its shape needs a line, and that was only a dot."))
            else:
                done({f"shape:{element.key}": stored(tidied(Ground(self._map_panel.city), element.kind, points))})

        self._map_panel.highlight(ui, element.key)
        self._drawing_input.paint(ui, finish, TEAL, 4, is_one_point=not (element.has_shape or is_district))


def _erased(stroke: city.Stroke, path: Sequence[Point], reach: float) -> Iterator[city.Stroke]:
    """What is left of a stroke. It gains points only where it is cut, so erasing makes room in a full sketch."""
    near = inset(box_around(path), -reach)
    fine = [stroke.points[0]]
    for side in pairwise(stroke.points):
        fine += along(side, reach)[1:-1] if near.colliderect(inset(box_around(side), -reach)) else ()
        fine.append(side[1])
    hits = [near.collidepoint(point) and distance_to(path, point) < reach for point in fine]
    if not any(hits):
        yield stroke
        return
    corners = set(stroke.points)
    for is_hit, run in groupby(zip(hits, fine, strict=True), key=lambda pair: pair[0]):
        if not is_hit and len(points := [point for _, point in run]) > 1:
            kept = (points[0], *filter(corners.__contains__, points[1:-1]), points[-1])
            yield city.Stroke(kept, stroke.colour, stroke.width)
