"""A line while it is being drawn."""

from math import dist

from game.core.geometry import Point
from scenes.exnovo.panels.map_panel import MapPanel
from scenes.kit.geometry import box_around, inset

SHORTEST_STROKE = 14


class DrawnLine:
    """A line that the pointer is drawing, in the map's coordinates."""

    def __init__(self, map_panel: MapPanel) -> None:
        self._map_panel = map_panel
        self.points: list[Point] = []

    def begin(self, at: Point) -> None:
        self.points = [self._on_map(at)]

    def extend(self, at: Point, _: Point = (0, 0)) -> None:
        if self.points and dist(self._map_panel.camera.to_screen(self.points[-1]), at) >= 3:
            self.points.append(self._on_map(at))

    def _on_map(self, at: Point) -> Point:
        window = inset(self._map_panel.camera.window, 0.5)
        x, y = min(max(at[0], window.left), window.right), min(max(at[1], window.top), window.bottom)
        return self._map_panel.camera.to_board((x, y))

    @property
    def is_a_click(self) -> bool:
        return max(box_around(self._map_panel.on_screen(self.points)).size) < SHORTEST_STROKE

    def finish(self) -> list[Point]:
        points, self.points = self.points, []
        return points
