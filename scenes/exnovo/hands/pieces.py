"""The elements as things to point at: targets to click, citizens, and power tokens to drag."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.exnovo.components import LOOSE
from game.exnovo.moves import Lose, Remove, Thin
from game.exnovo.queries.gestures import transfer
from game.exnovo.story.city import City, District, Element, Resource
from scenes.exnovo.art.tokens import CITIZEN, COIN, COIN_SIDE, coins_width
from scenes.exnovo.hands.hand import Hand
from scenes.exnovo.parts.sheet import Sheet
from scenes.exnovo.tips import about_element
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, Point, around, inset, square
from scenes.kit.theme import REFUSAL, TEAL
from scenes.table.board import Host

_POWER_VERBS = {"gain", "lose", "take", "give"}


class Pieces:
    def __init__(self, host: Host, sheet: Sheet, hand: Hand, edit: Callable[[str], object]) -> None:
        self._host, self._sheet, self._hand, self._edit = host, sheet, hand, edit
        self.mode = "play"
        """`play`, `name` or `look`, as the board last painted."""
        self._carried = 0
        self._grabbed_at: Point = (0, 0)

    def is_target(self, key: str) -> bool:
        return self.mode == "play" and key in self._hand.targets

    def colour(self, key: str) -> str:
        return REFUSAL if isinstance(self._hand.targets.get(key), Remove | Lose | Thin) else TEAL

    def control(self, key: str, box: Box, city: City, group: str) -> Control:
        """A click plays the element if it is a target, and otherwise opens it for editing."""
        hand, element = self._hand, city.find(key)
        edit = partial(self._edit, key) if element and self.mode != "look" else None
        control = Control(key, box, edit, group=group, second=edit)
        if self.is_target(key):
            control.press = partial(hand.click, key)
            is_half = hand.tool == ("merge", "", "") and not hand.keeper
            control.tip = Tip("This one takes in another") if is_half else partial(hand.preview, hand.targets[key])
        elif element:
            control.tip = partial(about_element, element, city)
        return control

    def paint(self, ui: Canvas, city: City) -> None:
        """Where regions are being picked, only the targets take the pointer."""
        sheet, is_picking_regions = self._sheet, "r1" in ui.controls
        on_map = [element for element in city.elements if element.regions and sheet.city.find(element.key)]
        for district in [d for d in city.districts if self.is_target(d.key) and sheet.rings(d.key)]:
            box = sheet.area_box(district.key)
            control = self.control(district.key, box, city, "")
            control.name, control.focusable = f"area:{district.key}", False
            control.contains = partial(sheet.covers, district.key)
            ui.add(control)
        for element in sorted(on_map, key=lambda element: self.is_target(element.key)):
            box = ui.places[element.key] = sheet.box_of(element)
            if self.is_target(element.key) or not is_picking_regions:
                self._offer(ui, element, box, city)
        for element in on_map:
            self._paint_marks(ui, element, city)

    def _offer(self, ui: Canvas, element: Element, box: Box, city: City) -> None:
        key, sheet = element.key, self._sheet
        control = self.control(key, box, city, "map")
        control.reveal = partial(sheet.camera.reveal, sheet.anchor(key))
        control.focusable = self.is_target(key) or self.mode == "name"
        label = sheet.label_box(key)
        if label and label != box:
            twin = replace(control, name=f"label:{key}", box=label, focusable=False)
            ui.add(self._movable(twin, key))
        ui.add(self._movable(control, key) if label == box else control)

    def _movable(self, control: Control, key: str) -> Control:
        if self.mode == "name":
            control.grab, control.drop = self._grab, partial(self._move_label, key)
        return control

    def _grab(self, at: Point) -> None:
        self._grabbed_at = at

    def _move_label(self, key: str, _: str | None, at: Point) -> None:
        name, scale, board = self._sheet.names[key], self._sheet.camera.scale, self._sheet.board
        moved = name.box.move((at[0] - self._grabbed_at[0]) / scale, (at[1] - self._grabbed_at[1]) / scale).clamp(board)
        offset = [round(moved.centerx - name.home[0], 3), round(moved.centery - name.home[1], 3)]
        self._host.annotate({f"label:{key}": offset})

    def _paint_marks(self, ui: Canvas, element: Element, city: City) -> None:
        key, box, attention = element.key, ui.places[element.key], ui.attention
        is_in_play = self._host.seen.to_move is not None
        if (attention.target or "").rpartition(":")[2] == key or key == self._hand.keeper:
            self._sheet.light(ui, key, self.colour(key))
        if self.is_target(key):
            ui.rect(inset(box, -3), radius=14, edge="#fffdf4c0", weight=4)
            ui.dashed(inset(box, -3), self.colour(key), 13, 2.4)
        if self.mode == "name" and attention.dragged and attention.dragged in (key, f"label:{key}"):
            moved = attention.pointer[0] - self._grabbed_at[0], attention.pointer[1] - self._grabbed_at[1]
            ui.rect(ui.places[attention.dragged].move(moved), "#fffdf490", 8, edge=TEAL, weight=2)
        if isinstance(element, District) and (self.is_target(key) or (is_in_play and element.density > 1)):
            for n in range(element.density):
                ui.art(CITIZEN, around((box.centerx + (n - (element.density - 1) / 2) * 11, box.bottom + 8), 13, 19))
        elif isinstance(element, Resource) and is_in_play:
            width = coins_width(element.power, 70)
            self.paint_coins(ui, key, element.power, around((box.centerx + 6, box.top + 5), width, COIN_SIDE), city)

    def paint_coins(self, ui: Canvas, key: str, count: int, box: Box, city: City) -> None:
        """Dragging a coin takes those to its right along."""
        step = (box.w - COIN_SIDE) / max(1, count - 1)
        if count and self.mode == "play" and any(tool.verb in _POWER_VERBS for tool in self._hand.tools):

            def grab(at: Point) -> None:
                self._carried = count - min(count - 1, max(0, int((at[0] - box.x) / (step or 1))))

            control = self.control(key, inset(box, -2), city, "")
            control.name, control.focusable = f"coins:{key}", False
            control.grab, control.drop = grab, partial(self._drop_coins, key)
            ui.add(control)
        left = count - self._carried * (ui.attention.dragged == f"coins:{key}")
        for n in range(left):
            ui.art(COIN, square((box.x + COIN_SIDE / 2 + n * step, box.centery), COIN_SIDE))

    def paint_carried(self, ui: Canvas) -> None:
        x, y = ui.attention.pointer
        for n in range(self._carried if (ui.attention.dragged or "").startswith("coins:") else 0):
            ui.art(COIN, square((x + n * 9, y - n * 2), 27))

    def _drop_coins(self, source: str, onto: str | None, _: Point) -> None:
        target = (onto or "").rpartition(":")[2]
        is_holder = target == LOOSE or (target[:1] in ("s", "f") and target[1:].isdecimal())
        if target == source or not is_holder:
            return
        if moves := transfer(self._hand.match, source, target, self._carried):
            self._hand.play(moves)
        else:
            self._host.stack.refuse("Power cannot move that way in this step.")
