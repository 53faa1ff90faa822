"""Gestures on the bare map: picking a region, and drawing or accepting a shape."""

from functools import lru_cache, partial

from game.exnovo.facts.kinds import LINES, WATERS
from game.exnovo.facts.plane import area, contains
from game.exnovo.facts.regions import Region
from game.exnovo.moves import Add, Extend, Void
from game.exnovo.queries.gestures import Site
from game.exnovo.queries.ground import RADII, is_island_shore
from game.exnovo.queries.landscape import tidied
from game.exnovo.queries.siting import spot_within
from game.exnovo.story.city import City
from game.exnovo.systems.development import Closing
from scenes.exnovo.hands.hand import Hand
from scenes.exnovo.hands.stroke import Stroke
from scenes.exnovo.parts.sheet import Sheet
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Point, inset, square
from scenes.kit.ink import ring
from scenes.kit.theme import REFUSAL, TEAL, WHITE
from scenes.table.board import Host

WATER = "#2f86a6"
SLIVER = 26
"""A region narrower than this gets a click target of this size."""

_area = lru_cache(maxsize=256)(area)


class Regions:
    def __init__(self, host: Host, sheet: Sheet, hand: Hand) -> None:
        self._host, self._sheet, self._hand = host, sheet, hand
        self._stroke = Stroke(sheet)

    def paint(self, ui: Canvas, city: City) -> None:
        hand, sheet = self._hand, self._sheet
        moves = {move.region: move for move in hand.legal if isinstance(move, Extend | Void)}
        adds = {
            move.place: move
            for move in hand.legal
            if isinstance(move, Add) and hand.tool == ("add", move.what, move.layer)
        }
        if not moves and not any(place[0] == "r" for place in adds):
            return
        is_limited = 0 < len(adds) < sum(not region.void for region in city.regions)
        for region in sorted(city.regions, key=lambda region: -_area(region.outline)):
            move = moves.get(region.key) or adds.get(region.key)
            control = self._control(region)
            if isinstance(move, Add):
                self._make_placing(control, region)
            elif move:
                control.press = partial(hand.play, [move])
            else:
                control.press, control.focusable = partial(self._refuse, region), False
            control.tip = partial(hand.preview, move) if move and not ui.attention.dragged else None
            is_pointed_at = ui.add(control) and not ui.attention.dragged
            if is_pointed_at and isinstance(move, Add) and not ui.attention.by_keyboard:
                self._follow_pointer(ui, control, region)
            elif is_pointed_at and move:
                sheet.wash(ui, region.outline, REFUSAL if isinstance(move, Void) else TEAL)
            elif move and is_limited:
                sheet.rule(ui, (*region.outline, region.outline[0]), TEAL, 1.5)

    def _follow_pointer(self, ui: Canvas, control: Control, region: Region) -> None:
        """What is added goes where the click is, so its picture travels with the pointer and the region is faint."""
        self._sheet.wash(ui, region.outline, TEAL, 0.07, 1.2)
        control.follows = True
        control.tip_beside = box = square(ui.attention.pointer, 64)
        if picture := self._hand.picture:
            ui.art(picture, box, 0.9)

    def _control(self, region: Region) -> Control:
        camera = self._sheet.camera
        box, middle = self._sheet.region_box(region), square(camera.to_screen(region.centre), SLIVER)
        is_sliver = _area(region.outline) * camera.scale**2 < SLIVER * max(box.size) / 2

        def holds(at: Point) -> bool:
            return contains(region.outline, camera.to_board(at)) or (is_sliver and middle.collidepoint(at))

        reveal = partial(camera.reveal, region.centre)
        return Control(region.key, box.union(middle), group="map", contains=holds, reveal=reveal)

    def _make_placing(self, control: Control, region: Region) -> None:
        hand = self._hand
        control.press, control.grab = partial(self._click, region), self._stroke.begin
        if hand.placing and hand.site and hand.placing.is_drawn(hand.site.kind):
            control.drag, control.drop = self._stroke.extend, partial(self._drop, region)

    def _refuse(self, region: Region) -> None:
        hand = self._hand
        self._host.play(
            Add(hand.tool.what, region.key, hand.tool.layer) if hand.tool and hand.tool.what else Extend(region.key)
        )

    def _click(self, region: Region) -> None:
        assert self._hand.placing is not None
        pointed = [point for point in self._stroke.lift()[:1] if contains(region.outline, point)]
        self._hand.place_at(pointed[0] if pointed else spot_within(self._hand.placing.ground, region.key))

    def _drop(self, region: Region, _: str | None, __: Point) -> None:
        placing, site = self._hand.placing, self._hand.site
        if self._stroke.is_a_click:
            self._click(region)
        elif placing and site:
            self._hand.place(Site(site.kind, tidied(placing.ground, site.kind, self._stroke.lift())))

    def paint_suggestion(self, ui: Canvas) -> None:
        sheet, placing, site = self._sheet, self._hand.placing, self._hand.site
        if ui.attention.dragged and len(self._stroke.points) > 1:
            sheet.trace(ui, self._stroke.points, TEAL, 4)
        elif placing and site and (picture := self._hand.picture):
            centre = sheet.camera.to_screen(self._hand.showplace)
            if site.spot:
                reach = RADII[0] if placing.what == "district" else 0.24
                sheet.wash(ui, tuple(ring(site.spot, reach, reach, 32)), TEAL, 0.25)
            elif site.kind in LINES:
                sheet.rule(ui, site.shape, WHITE, 9)
                sheet.rule(ui, site.shape, TEAL, 5)
            else:
                colour, opacity = (WATER, 0.6) if site.kind in WATERS else (TEAL, 0.25)
                sheet.wash(ui, site.shape, colour, opacity * (not is_island_shore(sheet.city, site.kind, site.shape)))
            box = square(centre, 58)
            key = "G" if isinstance(self._hand.match.decision, Closing) else "Enter"
            tip = Tip(f"Suggested: {site.kind}", [f"Click it, or press {key}, to put it here."])
            lit = ui.add(Control("suggestion", box, self._hand.accept, tip=tip, group="map"))
            ui.rect(box, "#fffdf4f0" if lit else "#fffdf4b8", 29, edge=TEAL, weight=2.5)
            ui.art(picture, inset(box, 10))
