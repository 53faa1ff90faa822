"""Gestures on the bare map: picking a region, and drawing or accepting a shape."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.core.geometry import Point, area, contains
from game.core.moves import Move
from game.core.text import Text, cmsg, listed, msg
from game.exnovo.facts.kinds import LINES, WATERS
from game.exnovo.facts.regions import Region
from game.exnovo.moves import Add, Extend, Void
from game.exnovo.queries.gestures import Site
from game.exnovo.queries.ground import is_island_shore
from game.exnovo.queries.suggested_shapes import tidied
from game.exnovo.queries.suggested_spots import spot_within
from game.exnovo.story.city import City
from scenes.exnovo.input.drawn_line import DrawnLine
from scenes.exnovo.input.move_input import MoveInput
from scenes.exnovo.panels.map_panel import MapPanel
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.drawing import ring
from scenes.kit.geometry import Box, inset, square
from scenes.kit.keys import with_key
from scenes.kit.theme import REFUSAL, TEAL, WHITE
from scenes.table.board import BoardHost

WATER = "#2f86a6"
SLIVER = 26
"""A region narrower than this gets a click target of this size."""


def _contents(region: Region, city: City) -> Text:
    if region.void:
        return cmsg("region", "Void")
    return listed(element.name for element in city.elements if region.key in element.regions) or cmsg("region", "Empty")


class RegionInput:
    def __init__(self, host: BoardHost, map_panel: MapPanel, move_input: MoveInput) -> None:
        self._host, self._map_panel, self._move_input = host, map_panel, move_input
        self._stroke = DrawnLine(map_panel)
        self._moves: dict[str, Move] = {}
        """By region."""

    def paint(self, ui: Canvas, city: City) -> None:
        map_panel, input_state = self._map_panel, ui.input_state
        for control in self._controls(city, has_tips=not input_state.dragged):
            ui.add(control)
        self._outline_choices(city, ui)
        if (move := self._moves.get(input_state.target or "")) and not input_state.dragged:
            region = city.region(input_state.target or "")
            if isinstance(move, Add) and not input_state.by_keyboard:
                self._follow_pointer(ui, region)
            else:
                map_panel.tint(ui, region.outline, REFUSAL if isinstance(move, Void) else TEAL)

    def _controls(self, city: City, *, has_tips: bool) -> Iterator[Control]:
        move_input = self._move_input
        self._moves = {move.region: move for move in move_input.legal if isinstance(move, Extend | Void)}
        adds = (move for move in move_input.legal if isinstance(move, Add) and move.place[0] == "r")
        self._moves |= {move.place: move for move in adds if move_input.tool == ("add", move.what, move.layer)}
        # The largest first, so that a sliver lies on top.
        for region in sorted(city.regions, key=lambda region: -area(region.outline)) if self._moves else ():
            move, control = self._moves.get(region.key), self._control(region, city)
            if isinstance(move, Add):
                self._make_placing(control, region)
            elif move:
                control.press = partial(move_input.play, [move])
            else:
                control.press, control.focusable = partial(self._refuse, region), False
            control.tip = partial(move_input.preview, move) if move and has_tips else None
            yield control

    def _outline_choices(self, city: City, ui: Canvas) -> None:
        """Only where an addition may not go everywhere."""
        open_to_it = [city.region(key) for key, move in self._moves.items() if isinstance(move, Add)]
        for region in open_to_it if len(open_to_it) < sum(not region.void for region in city.regions) else ():
            self._map_panel.line(ui, (*region.outline, region.outline[0]), TEAL, 1.5)

    def _follow_pointer(self, ui: Canvas, region: Region) -> None:
        """What is added goes where the click is, so its picture travels with the pointer and the region is faint."""
        self._map_panel.tint(ui, region.outline, TEAL, 0.07, 1.2)
        box = square(ui.input_state.pointer, 64)
        ui.add(replace(ui.controls[region.key], follows=True, tip_beside=box))
        if picture := self._move_input.picture:
            ui.art(picture, box, 0.9)

    def _control(self, region: Region, city: City) -> Control:
        camera = self._map_panel.camera
        box, middle = self._map_panel.region_box(region), square(camera.to_screen(region.centre), SLIVER)
        is_sliver = area(region.outline) * camera.scale**2 < SLIVER * max(box.size) / 2

        def holds(at: Point) -> bool:
            return contains(region.outline, camera.to_board(at)) or (is_sliver and middle.collidepoint(at))

        label = msg("Region {number}", number=region.key[1:])
        control = Control(region.key, box.union(middle), group="map", contains=holds, label=label, role="place")
        control.reveal, control.value = partial(camera.reveal, region.centre), partial(_contents, region, city)
        return control

    def _make_placing(self, control: Control, region: Region) -> None:
        move_input = self._move_input
        control.press, control.grab = partial(self._click, region), self._stroke.begin
        if move_input.placing and move_input.site and move_input.placing.is_drawn(move_input.site.kind):
            control.drag, control.drop = self._stroke.extend, partial(self._drop, region)

    def _refuse(self, region: Region) -> None:
        move_input = self._move_input
        self._host.play(
            Add(move_input.tool.what, region.key, move_input.tool.layer)
            if move_input.tool and move_input.tool.what
            else Extend(region.key)
        )

    def _click(self, region: Region) -> None:
        assert self._move_input.placing is not None
        pointed = [point for point in self._stroke.finish()[:1] if contains(region.outline, point)]
        self._move_input.place_at(pointed[0] if pointed else spot_within(self._move_input.placing.ground, region.key))

    def _drop(self, region: Region, _: str | None, __: Point) -> None:
        placing, site = self._move_input.placing, self._move_input.site
        if self._stroke.is_a_click:
            self._click(region)
        elif placing and site:
            self._move_input.place(Site(site.kind, tidied(placing.ground, site.kind, self._stroke.finish())))

    def paint_suggested_shape(self, ui: Canvas) -> None:
        map_panel, placing, site = self._map_panel, self._move_input.placing, self._move_input.site
        if ui.input_state.dragged and len(self._stroke.points) > 1:
            map_panel.trace(ui, self._stroke.points, TEAL, 4)
        elif placing and site:
            if site.spot:
                reach = map_panel.city.reach(1) if placing.what == "district" else 0.24
                map_panel.tint(ui, tuple(ring(site.spot, reach, reach, 32)), TEAL, 0.25)
            elif site.kind in LINES:
                map_panel.line(ui, site.shape, WHITE, 9)
                map_panel.line(ui, site.shape, TEAL, 5)
            else:
                colour, opacity = (WATER, 0.6) if site.kind in WATERS else (TEAL, 0.25)
                map_panel.tint(
                    ui, site.shape, colour, 0 if is_island_shore(map_panel.city, site.kind, site.shape) else opacity
                )

    @property
    def suggestion_box(self) -> Box:
        return (
            square(self._map_panel.camera.to_screen(self._move_input.picture_spot), 52)
            if self._move_input.site
            else Box()
        )

    def paint_suggestion(self, ui: Canvas) -> None:
        site, picture = self._move_input.site, self._move_input.picture
        if site and picture and not (ui.input_state.dragged and len(self._stroke.points) > 1):
            box = self.suggestion_box
            key = "G" if self._move_input.step.name == "growth" else "Enter"
            title = msg("Suggested: {kind}", kind=self._move_input.kind_name)
            tip = Tip(
                with_key(title, key),
                [msg("Choose it to put it here.")],
            )
            lit = ui.add(Control("suggestion", box, self._move_input.accept, tip=tip, group="map", label=title))
            ui.rect(box, WHITE if lit else "#fffdf4e0", box.w / 2, edge=TEAL, weight=2.5)
            ui.art(picture, inset(box, 8))
