"""The sounds and small animations that follow the events of Urbes."""

from collections.abc import Sequence
from functools import cache, partial

from game.core.events import Event
from game.core.text import msg
from game.urbes.events import (
    Built,
    Chartered,
    Consumed,
    FairAnnounced,
    FairHeld,
    Fed,
    Newcomers,
    Plague,
    Produced,
    Razed,
    Roughened,
)
from game.urbes.facts.fairs import RIBBON
from game.urbes.wording import place_name
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing, Pen, ring
from scenes.kit.geometry import square
from scenes.kit.theme import REFUSAL, SUCCESS
from scenes.kit.tween import ease_out
from scenes.kit.widgets import Spans
from scenes.table.animations import float_label, fly
from scenes.table.board import BoardHost
from scenes.urbes.art.tokens import FOOD, MATERIALS, PERSON, ROSETTE

DUST_STEPS = 15
"""Each is a sprite in the cache."""


def animate_events(host: BoardHost, events: Sequence[Event]) -> None:
    def announce(place: str, words: Spans, colour: str) -> None:
        anchor = (0.78, 0.42) if place.startswith("card") else (0.88, 1.13)
        host.animate(partial(float_label, place, words, colour, anchor=anchor), 1.4)

    for event in events:
        match event:
            case Built(town, _, cell):
                host.stack.sound("place")
                host.animate(partial(_dust, place_name(town, cell), "#f3d284"), 0.5)
            case Roughened() | Chartered() | FairAnnounced():
                host.stack.sound("step")
            case FairHeld(_, _, int(winner)):
                host.stack.sound("gain")
                host.animate(partial(fly, ROSETTE, "fairs", f"card:{winner}", 64), 1.1, blocks=True)
                announce(f"card:{winner}", [msg("Ribbon +{worth}", worth=RIBBON), ROSETTE], SUCCESS)
            case Razed(town, _, cell):
                host.stack.sound("erase")
                host.animate(partial(_dust, place_name(town, cell), "#b3a79a"), 0.6)
            case Consumed(town, _, cells):
                host.stack.sound("erase")
                for cell in cells:
                    host.animate(partial(_dust, place_name(town, cell), "#b3a79a"), 0.6)
            case Produced(town, _, born, food, materials):
                gains = ("people", born, PERSON), ("food", food, FOOD), ("materials", materials, MATERIALS)
                for part, gain, sign in gains:
                    if gain:
                        announce(place_name(town, part), [f"+{gain}", sign], SUCCESS)
            case Fed(town, _, starved, homeless) if starved or homeless:
                host.stack.sound("loss")
                lost = starved + homeless
                words = msg("Famine −{lost}", lost=lost) if starved else msg("No room −{lost}", lost=lost)
                announce(f"card:{town}", [words, PERSON], REFUSAL)
            case Plague(town, dead):
                host.stack.sound("loss")
                announce(f"card:{town}", [msg("Plague −{lost}", lost=dead), PERSON], REFUSAL)
            case Newcomers(towns):
                host.stack.sound("gain")
                for town in towns:
                    announce(f"card:{town}", ["+1", PERSON], SUCCESS)


def _dust(place: str, colour: str, ui: Canvas, progress: float) -> None:
    if box := ui.places.get(place):
        ui.art(_dust_ring(colour, int(progress * DUST_STEPS)), square(box.center, box.w))


@cache
def _dust_ring(colour: str, step: int) -> Drawing:
    pen, progress = Pen(weight=0.7), step / DUST_STEPS
    reach = 21 + 26 * ease_out(progress)
    for centre in ring((50, 50), reach, reach * 0.85, 12):
        pen.dot(centre, 0.4 + 4.3 * (1 - progress), colour, "#8a6a3a")
    return pen.drawing()
