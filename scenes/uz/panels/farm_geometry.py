"""Where things lie on the farm."""

from game.core.geometry import Point
from game.uz.facts.land import CELLS, Land
from game.uz.facts.names import TILE_NAMES
from scenes.kit.geometry import Box, columns, cut_bottom, fitted, inset, rows, square
from scenes.kit.language import translate

GAP, MARGIN = 10, 8


class FarmGeometry:
    def __init__(self, area: Box, land: Land) -> None:
        self.area = fitted(min(area.w, area.h * 2.1), min(area.h, area.w * 0.85), area)
        self.land = land
        boxes = (cell for row in rows(self.area, 2, GAP) for cell in columns(row, 3, GAP))
        self.cells = dict(zip(CELLS, boxes, strict=True))

    def tile(self, tile: str) -> Box:
        return self.cells[self.land.cell_of(tile)]

    def picture(self, tile: str) -> Box:
        return split(self.tile(tile))[1]

    def words(self, tile: str) -> tuple[Box, Box]:
        """About where its name and its exchanges are written."""
        strip, picture = split(self.tile(tile))
        letters = len(translate(TILE_NAMES[tile].label))
        return Box(picture.x + 18, picture.y + 18, 12 * letters + 8, 14), inset(strip, 12, strip.h / 2 - 6)

    def pawn(self, tile: str, farmer: int) -> Box:
        """Each farmer has its own place on every tile, so nobody shuffles when another arrives."""
        picture = self.picture(tile)
        width = min(picture.w / 4.2, picture.h * 0.26)
        centre = picture.centerx + (farmer - 2.5) * min(picture.w / 4.1, width * 1.25)
        return Box(centre - width / 2, picture.bottom - 3 - width * 7 / 6, width, width * 7 / 6)

    def tokens(self, tile: str, farmer: int, count: int) -> list[Box]:
        """In pairs above the farmer's head."""
        pawn = self.pawn(tile, farmer)
        side = max(27, pawn.w * 0.52)
        rise = min(side - 1, (pawn.y - self.picture(tile).y - 44) / ((count + 1) // 2 or 1))

        def centre(index: int) -> Point:
            is_alone = index == count - 1 and not index % 2
            return pawn.centerx + (0 if is_alone else index % 2 - 0.5) * side, pawn.y - side / 2 - index // 2 * rise

        return [square(centre(index), side) for index in range(count)]


def split(cell: Box) -> tuple[Box, Box]:
    """A tile's strip of exchanges, and its picture."""
    return cut_bottom(inset(cell, MARGIN), 42 if cell.h > 290 else 34)
