"""The sounds and ripples that follow what a turn does to the city."""

from collections.abc import Sequence
from functools import partial

from pygame import SRCALPHA, Surface
from pygame.draw import aacircle

from game.core.events import Event
from game.core.geometry import Point
from game.exnovo import events
from game.exnovo.story.city import City
from scenes.kit.camera import Camera
from scenes.kit.canvas import Canvas
from scenes.kit.theme import sheer
from scenes.table.board import BoardHost

_GLOW = "#ffd35c"
_SOUNDS: dict[type[events.Deed], str] = {
    events.Added: "place",
    events.Grew: "place",
    events.Removed: "erase",
    events.Voided: "thunder",
    events.Gained: "coin",
    events.Lost: "loss",
    events.Transformed: "chime",
    events.Cued: "page",
}


def animate_events(host: BoardHost, happened: Sequence[Event], city: City, camera: Camera) -> None:
    deeds = [event.deed for event in happened if isinstance(event, events.Did)]
    if sound := next((_SOUNDS[type(deed)] for deed in deeds if type(deed) in _SOUNDS), ""):
        host.stack.sound(sound)
    changed = (deed.key for deed in deeds if isinstance(deed, events.Added | events.Grew | events.Transformed))
    for element in filter(None, map(city.find, changed)):
        if element.spot:
            host.animate(partial(_ripple, camera, element.spot), 0.6)


def _ripple(camera: Camera, spot: Point, ui: Canvas, progress: float) -> None:
    radius = ui.px(camera.scale * (0.2 + 0.45 * progress))
    ring = Surface((2 * radius + 4,) * 2, SRCALPHA)
    ring.fill(sheer(_GLOW, 0))
    aacircle(ring, _GLOW, ring.get_rect().center, radius, ui.px(3 - 2 * progress))
    with ui.clipped(camera.window):
        ui.blit(ring, camera.to_screen(spot))
