"""The elements as things to point at: targets to click, labels to move and power tokens to drag."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.core.geometry import Point
from game.core.text import msg
from game.exnovo.atlas.geometry import in_km
from game.exnovo.atlas.labels import COINS
from game.exnovo.components import LOOSE
from game.exnovo.facts.kinds import LINES
from game.exnovo.moves import Lose, Remove, Thin
from game.exnovo.queries.gestures import transfer
from game.exnovo.story.city import City, Element, Resource
from scenes.exnovo.art.tokens import COIN, COIN_SIDE, coins_width
from scenes.exnovo.input.move_input import MoveInput
from scenes.exnovo.panels.map_panel import MapPanel
from scenes.exnovo.tooltips import about_element, power_tokens, summary
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, around, box_around, inset, square
from scenes.kit.theme import REFUSAL, TEAL
from scenes.table.board import BoardHost

_POWER_VERBS = {"gain", "lose", "take", "give"}


class PieceInput:
    def __init__(
        self, host: BoardHost, map_panel: MapPanel, move_input: MoveInput, edit: Callable[[str], object]
    ) -> None:
        self._host, self._map_panel, self._move_input, self._edit = host, map_panel, move_input, edit
        self.mode = "play"
        """`play`, `name`, `open` for a finished city, or `look`, as the board last painted."""
        self._on_map: dict[str, Element] = {}
        self._carried = 0
        self._grabbed_at: Point = (0, 0)

    def is_target(self, key: str) -> bool:
        return self.mode == "play" and key in self._move_input.targets

    def colour(self, key: str) -> str:
        return REFUSAL if isinstance(self._move_input.targets.get(key), Remove | Lose | Thin) else TEAL

    def control(self, key: str, box: Box, city: City, group: str) -> Control:
        """A click plays the element if it is a target, and otherwise opens it for editing."""
        move_input, element = self._move_input, city.find(key)
        edit = partial(self._edit, key) if element and self.mode != "look" else None
        control = Control(
            key,
            box,
            edit,
            group=group,
            second=edit,
            role="piece",
            label=element.name if element else msg("Lying loose"),
            value=partial(summary, element, city) if element else power_tokens(city.loose_power),
        )
        if self.is_target(key):
            control.press = partial(move_input.click, key)
            is_half = move_input.tool == ("merge", "", "") and not move_input.keeper
            control.tip = (
                Tip(msg("This one takes in another"))
                if is_half
                else partial(move_input.preview, move_input.targets[key])
            )
        elif element:
            control.tip = partial(about_element, element, city)
        return control

    def paint(self, ui: Canvas, city: City) -> None:
        """Where regions are being picked, only the targets take the pointer."""
        map_panel, input_state = self._map_panel, ui.input_state
        for control in self._controls(city, only_targets="r1" in ui.controls):
            ui.add(control)
        for lit in dict.fromkeys(((input_state.target or "").rpartition(":")[2], self._move_input.keeper)):
            if lit in self._on_map:
                map_panel.highlight(ui, lit, self.colour(lit))
        self._paint_marks(city, ui)

    def _controls(self, city: City, *, only_targets: bool) -> Iterator[Control]:
        map_panel, drawn = self._map_panel, {element.key for element in self._map_panel.city.elements}
        self._on_map = {element.key: element for element in city.elements if element.regions and element.key in drawn}
        is_free = not only_targets and (self.mode in ("name", "open") or self._move_input.step.name == "end")
        areas = (key for key, element in self._on_map.items() if key[0] == "d" or element.has_shape)
        areas = (key for key in areas if (is_free and self.mode != "look") or self.is_target(key))
        # A river or a road crosses woods and districts, and so lies above them.
        for key in sorted(filter(map_panel.rings, areas), key=lambda key: self._on_map[key].kind in LINES):
            control = self.control(key, map_panel.area_box(key), city, "")
            yield replace(control, name=f"area:{key}", focusable=False, contains=partial(map_panel.covers, key))
        for key in sorted(self._on_map, key=self.is_target):
            if self.is_target(key) or not only_targets:
                box, label = map_panel.box_of(self._on_map[key]), map_panel.label_box(key)
                control = self.control(key, box, city, "map")
                control.reveal = partial(map_panel.camera.reveal, map_panel.anchor(key))
                control.focusable = self.is_target(key) or self.mode == "name"
                if label and label != box:
                    yield self._movable(replace(control, name=f"label:{key}", box=label, focusable=False), key)
                yield self._movable(control, key) if label == box else control

    def _movable(self, control: Control, key: str) -> Control:
        if self.mode == "name":
            control.grab, control.drop = self._grab, partial(self._move_label, key)
        return control

    def _grab(self, at: Point) -> None:
        self._grabbed_at = at

    def _move_label(self, key: str, _: str | None, at: Point) -> None:
        label, camera = self._map_panel.names.get(key), self._map_panel.camera
        if label and (box := self._map_panel.label_box(key)):
            page = box_around(
                self._map_panel.on_screen((self._map_panel.board.topleft, self._map_panel.board.bottomright))
            )
            moved = box.move(at[0] - self._grabbed_at[0], at[1] - self._grabbed_at[1]).clamp(page)
            (x, y), (home_x, home_y) = camera.to_board(moved.center), in_km(label.home)
            self._host.annotate({f"label:{key}": [round(x - home_x, 3), round(y - home_y, 3)]})

    def _paint_marks(self, city: City, ui: Canvas) -> None:
        for key, element in self._on_map.items():
            box = ui.places[key] = self._map_panel.box_of(element)
            if self.is_target(key):
                frame = inset(box, -3 if box == self._map_panel.label_box(key) else 0)
                ui.rect(frame, radius=14, edge="#fffdf4c0", weight=4)
                ui.dashed(frame, self.colour(key), 13, 2.4)
            if isinstance(element, Resource) and self._host.view.to_move is not None:
                coins = around((box.centerx, box.top - 3), coins_width(element.power, COINS[0]), COIN_SIDE)
                self.paint_coins(ui, key, element.power, coins, city)

    def paint_coins(self, ui: Canvas, key: str, count: int, box: Box, city: City) -> None:
        """Dragging a coin takes those to its right along."""
        step = (box.w - COIN_SIDE) / max(1, count - 1)
        if count and self.mode == "play" and any(tool.verb in _POWER_VERBS for tool in self._move_input.tools):

            def grab(at: Point) -> None:
                self._carried = count - min(count - 1, max(0, int((at[0] - box.x) / (step or 1))))

            control = self.control(key, inset(box, -2), city, "")
            control.name, control.focusable = f"coins:{key}", False
            control.grab, control.drop = grab, partial(self._drop_coins, key)
            ui.add(control)
        left = count - self._carried if ui.input_state.dragged == f"coins:{key}" else count
        for n in range(left):
            ui.art(COIN, square((box.x + COIN_SIDE / 2 + n * step, box.centery), COIN_SIDE))

    def paint_carried(self, ui: Canvas) -> None:
        """The coins or the label that the pointer is dragging."""
        (x, y), dragged = ui.input_state.pointer, ui.input_state.dragged or ""
        if self.mode == "name" and dragged in ui.places and dragged.removeprefix("label:") in self._on_map:
            moved = ui.places[dragged].move(x - self._grabbed_at[0], y - self._grabbed_at[1])
            ui.rect(moved, "#fffdf490", 8, edge=TEAL, weight=2)
        for n in range(self._carried if dragged.startswith("coins:") else 0):
            ui.art(COIN, square((x + n * 9, y - n * 2), 27))

    def _drop_coins(self, source: str, onto: str | None, _: Point) -> None:
        target = (onto or "").rpartition(":")[2]
        is_holder = target == LOOSE or (target[:1] in ("s", "f") and target[1:].isdecimal())
        if target == source or not is_holder:
            return
        if moves := transfer(self._move_input.match, source, target, self._carried):
            self._move_input.play(moves)
        else:
            self._host.stack.refuse(msg("Power cannot move that way in this step."))
