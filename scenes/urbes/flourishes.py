"""The sounds and small animations that follow the events of Urbes."""

import math
from collections.abc import Sequence
from functools import partial

from game.core.events import Event
from game.urbes.events import Built, Consumed, Fed, Newcomers, Plague, Produced, Razed, Roughened
from game.urbes.wording import spot
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import inset, square
from scenes.kit.theme import REFUSAL, SUCCESS
from scenes.kit.tween import ease_out
from scenes.kit.widgets import Spans, pill
from scenes.table.board import Host
from scenes.urbes.art.tokens import FOOD, MATERIALS, PERSON


def flourish(host: Host, events: Sequence[Event]) -> None:
    def announce(place: str, words: Spans, colour: str, delay: float = 0) -> None:
        host.animate(partial(_float, place, words, colour), 1.4, delay=delay)

    for event in events:
        match event:
            case Built(town, _, cell):
                host.stack.sound("place")
                host.animate(partial(_dust, spot(town, cell), "#f3d284"), 0.5)
            case Roughened():
                host.stack.sound("step")
            case Razed(town, _, cell):
                host.stack.sound("erase")
                host.animate(partial(_dust, spot(town, cell), "#b3a79a"), 0.6)
            case Consumed(town, _, cells):
                host.stack.sound("erase")
                for cell in cells:
                    host.animate(partial(_dust, spot(town, cell), "#b3a79a"), 0.6)
            case Produced(town, _, born, food, materials):
                for part, gain, sign in (
                    ("people", born, PERSON),
                    ("food", food, FOOD),
                    ("materials", materials, MATERIALS),
                ):
                    if gain:
                        announce(spot(town, part), [f"+{gain}", sign], SUCCESS)
            case Fed(town, _, starved, homeless) if starved or homeless:
                host.stack.sound("loss")
                announce(
                    f"card:{town}", [f"{'Famine' if starved else 'No room'} −{starved + homeless}", PERSON], REFUSAL
                )
            case Plague(town, dead):
                host.stack.sound("loss")
                announce(f"card:{town}", [f"Plague −{dead}", PERSON], REFUSAL)
            case Newcomers(towns):
                host.stack.sound("gain")
                for town in towns:
                    announce(f"card:{town}", ["+1", PERSON], SUCCESS)


def _float(place: str, words: Spans, colour: str, ui: Canvas, progress: float) -> None:
    if box := ui.places.get(place):
        at = (box.right - 62, box.centery - 8) if place.startswith("card") else (box.right - 30, box.bottom + 8)
        pill(ui, words, (at[0], at[1] + 18 * (1 - ease_out(progress))), colour)


def _dust(place: str, colour: str, ui: Canvas, progress: float) -> None:
    if box := ui.places.get(place):
        reach, size = inset(box, 10).w * (0.25 + 0.3 * ease_out(progress)), round(13 * (1 - progress)) + 1
        for mote in range(12):
            angle = math.tau * mote / 12
            centre = box.centerx + reach * math.cos(angle), box.centery + reach * math.sin(angle) * 0.85
            ui.rect(square(centre, size), colour, size / 2, edge="#8a6a3a")
