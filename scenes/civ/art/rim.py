"""The chequered border of an old chart."""

from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, inset

RIM = 12


def paint_rim(ui: Canvas, area: Box) -> None:
    def paint(on: Canvas) -> None:
        band = inset(on.box, RIM - 7)
        on.rect(on.box, "#eadfc2", 3, grain=True)
        on.rect(band, "#513f27")
        for x in range(int(band.x) + 8, int(band.right) - 30, 44):
            on.rect(Box(x, band.y + 1, 22, band.h - 2), "#f6ecd0")
        for y in range(int(band.y) + 8, int(band.bottom) - 30, 44):
            on.rect(Box(band.x + 1, y, band.w - 2, 22), "#f6ecd0")
        on.rect(inset(on.box, RIM - 1), "#513f27")

    for side in (Box(area.topleft, (area.w, RIM + 1)), Box(area.x, area.bottom - RIM - 1, area.w, RIM + 1),
                 Box(area.topleft, (RIM + 1, area.h)), Box(area.right - RIM - 1, area.y, RIM + 1, area.h)):  # fmt: skip
        with ui.clipped(side):
            ui.layer("map rim", area, paint, opaque=True)
