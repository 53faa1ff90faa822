"""The words on the map. They lie above every frame and tint, so that nothing crosses them."""

from game.core.geometry import Bounds
from game.exnovo.atlas.geometry import KM, in_km
from game.exnovo.atlas.labels import PAWN, Label
from scenes.exnovo.art.raster import label_image, piece_image
from scenes.exnovo.art.tokens import CITIZEN
from scenes.exnovo.panels.map_renderer import RenderedMap
from scenes.kit.camera import Camera
from scenes.kit.canvas import Canvas
from scenes.kit.damage import Written
from scenes.kit.geometry import Box, around
from scenes.kit.legibility import LEGIBILITY, strong_halo, strong_ink


def on_screen(bounds: Bounds, camera: Camera) -> Box:
    units = camera.scale / KM
    return around(camera.to_screen(in_km(bounds.centre)), bounds.width * units, bounds.height * units)


def paint_names(ui: Canvas, rendered: RenderedMap, camera: Camera, covered: Box) -> None:
    """During a zoom they keep their size, until the map is painted anew. One that is covered is left out."""
    scale, (labels, plaques) = rendered.request.transform.scale, rendered.words
    named = (label for label in labels if covered and label.key not in ("", "city"))
    hidden = [label for label in named if covered.colliderect(on_screen(label.box, camera))]
    for plaque in plaques:
        if not any(plaque.bounds.holds(label.at) and not label.halo for label in hidden):
            ui.blit(piece_image(plaque, scale), camera.to_screen(in_km(plaque.bounds.centre)))
    for label in labels:
        if label not in hidden:
            _paint_label(ui, label, scale, camera)


def _strong(label: Label) -> Label:
    return label._replace(colour=strong_ink(label.colour), halo=strong_halo(label.colour))


def _paint_label(ui: Canvas, label: Label, scale: float, camera: Camera) -> None:
    (x, y), units = camera.to_screen(in_km(label.at)), scale / ui.scale
    ui.blit(
        label_image(_strong(label) if LEGIBILITY.high_contrast else label, scale),
        (x - (label.span - label.width) * units / 2, y),
    )
    pawn = label.size * PAWN * units
    for n in range(label.pawns):
        left = x + label.span * units / 2 + pawn * (n + 0.7 - label.pawns)
        ui.art(CITIZEN, around((left, y), pawn * 1.3, pawn * 1.95))
    box = on_screen(label.box, camera) if label.angle else around((x, y), label.span * units, label.size * units * 0.7)
    if camera.window.contains(box):
        ui.written.append(Written(label.text, box, False))
