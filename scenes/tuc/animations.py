"""The sounds and small animations that follow the events of a war."""

import math
from collections.abc import Sequence
from functools import partial

from game.core.events import Event
from game.core.geometry import between
from game.core.text import Text, msg
from game.tuc import events as tuc_events
from game.tuc.components import NATIVES
from game.tuc.facts.chart import IDS, members
from game.tuc.facts.names import RELIC_NAMES
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import square
from scenes.kit.theme import MUTED, REFUSAL, SEAT_COLOURS, SUCCESS
from scenes.kit.tween import ease_in_out, ease_out
from scenes.table.animations import float_label
from scenes.table.board import BoardHost
from scenes.tuc.art.tokens import BLAST, SIGNAL, STARLIGHT, halo, rocket, seat_glow
from scenes.tuc.tooltips.house import CUT_OFF


def animate_events(host: BoardHost, events: Sequence[Event]) -> None:
    sounds: list[str] = []

    def announce(planet: int, words: Text, colour: str) -> None:
        host.animate(partial(float_label, IDS[planet], words, colour, anchor=(0.5, 0.43)), 1.1)

    def ripple(planet: int, colour: str, delay: float = 0) -> None:
        host.animate(partial(_ripple, planet, colour), 0.6, delay=delay)

    for event in events:
        match event:
            case tuc_events.Named(_, _, planets, risen):
                sounds.append("page")
                for planet in members(planets):
                    ripple(planet, STARLIGHT)
                    if risen >> planet & 1:
                        announce(planet, msg("+1 tech"), MUTED)
            case (
                tuc_events.Settled(seat, planet) | tuc_events.Placed(seat, planet) | tuc_events.Relocated(seat, planet)
            ):
                sounds.append("place")
                ripple(planet, seat_glow(seat))
            case tuc_events.Researched(_, planet, _, tech, succeeded):
                sounds.append("gain" if succeeded else "step")
                announce(
                    planet,
                    msg("Tech {tech}", tech=tech) if succeeded else msg("No luck"),
                    SUCCESS if succeeded else MUTED,
                )
                if succeeded:
                    ripple(planet, SIGNAL)
            case tuc_events.Travelled(seat, source, target):
                sounds.append("step")
                host.animate(partial(_flight, source, target, seat), 0.55)
            case tuc_events.Clashed(lost=0):
                announce(event.target, msg("A tie"), MUTED)
            case tuc_events.Clashed(_, defender, source, target, attack, defence, lost):
                sounds.append("clash")
                struck = target if attack > defence else source
                host.animate(partial(_blast, struck), 0.4)
                is_native_win = struck == target and defender == NATIVES
                announce(struck, msg("A win") if is_native_win else f"−{lost}", SUCCESS if is_native_win else REFUSAL)
            case tuc_events.TollPaid(_, planet, lost):
                announce(planet, f"−{lost}", REFUSAL)
            case tuc_events.Conquered(seat, _, source, target):
                sounds.append("chime")
                host.animate(partial(_flight, source, target, seat), 0.55)
                ripple(target, seat_glow(seat), 0.45)
            case tuc_events.SiteRolled(planet):
                ripple(planet, STARLIGHT)
            case tuc_events.RelicPlaced(relic, planet):
                sounds.append("chime")
                ripple(planet, STARLIGHT)
                announce(planet, RELIC_NAMES[relic], MUTED)
            case tuc_events.Joined(seat, source, planets):
                sounds.append("chime")
                for planet in members(planets):
                    host.animate(partial(_flight, source, planet, seat), 0.55)
                    ripple(planet, seat_glow(seat), 0.45)
                    announce(planet, msg("Joins"), SUCCESS)
            case tuc_events.CutOff(planets=planets):
                for planet in members(planets):
                    announce(planet, CUT_OFF, REFUSAL)
            case tuc_events.Defeated():
                sounds.append("loss")
            case tuc_events.Eliminated():
                sounds.append("boom")
    for sound in dict.fromkeys(sounds):
        host.stack.sound(sound)


def _ripple(planet: int, colour: str, ui: Canvas, progress: float) -> None:
    """It grows in a few steps, so that its sprites are few."""
    box, step = ui.places[IDS[planet]], round(8 * progress) / 8
    ui.art(halo(colour), square(box.center, box.w * (1 + 0.7 * ease_out(step))), 1 - step)


def _blast(planet: int, ui: Canvas, progress: float) -> None:
    box, step = ui.places[IDS[planet]], round(6 * progress) / 6
    ui.art(BLAST, square(box.center, box.w * (0.4 + 0.6 * ease_out(step))), min(1, 2 - 2 * step))


def _flight(source: int, target: int, seat: int, ui: Canvas, progress: float) -> None:
    start, end = ui.places[IDS[source]].center, ui.places[IDS[target]].center
    heading = math.degrees(math.atan2(start[1] - end[1], end[0] - start[0]))
    ui.art(rocket(SEAT_COLOURS[seat]), square(between(start, end, ease_in_out(progress)), 46), angle=heading - 45)
