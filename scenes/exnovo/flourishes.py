"""The sounds and ripples that follow what a turn does to the city."""

from collections.abc import Sequence
from functools import partial

from game.core.events import Event
from game.exnovo import events
from game.exnovo.story.city import City
from scenes.kit.camera import Camera
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Point, square
from scenes.table.board import Host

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


def flourish(host: Host, happened: Sequence[Event], city: City, camera: Camera) -> None:
    deeds = [event.deed for event in happened if isinstance(event, events.Did)]
    if sound := next((_SOUNDS[type(deed)] for deed in deeds if type(deed) in _SOUNDS), ""):
        host.stack.sound(sound)
    changed = (deed.key for deed in deeds if isinstance(deed, events.Added | events.Grew | events.Transformed))
    for element in filter(None, map(city.find, changed)):
        if element.spot:
            host.animate(partial(_ripple, camera, element.spot), 0.6)


def _ripple(camera: Camera, spot: Point, ui: Canvas, progress: float) -> None:
    side = 4 * round(camera.scale * (0.4 + 0.9 * progress) / 4)
    with ui.clipped(camera.window):
        ui.rect(square(camera.to_screen(spot), side), radius=side / 2, edge="#ffd35c", weight=3 - 2 * progress)
