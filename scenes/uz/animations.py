"""The sounds and animations that follow the events of Uz."""

import math
from collections.abc import Sequence
from functools import cache, partial

from game.core.events import Event
from game.core.geometry import between
from game.core.text import Text, msg
from game.core.world import World
from game.uz import events
from game.uz.components import GameSettings
from game.uz.facts.goods import SOURCES
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing
from scenes.kit.tween import ease_in_out
from scenes.table.animations import float_label, fly
from scenes.table.board import BoardHost
from scenes.uz.art.card_icons import card_back
from scenes.uz.art.dishes import dish
from scenes.uz.art.tokens import token
from scenes.uz.art.weather import SHOWS, Show
from scenes.uz.panels import dealing, face_down
from scenes.uz.panels.farm_geometry import FarmGeometry
from scenes.uz.panels.pieces import paint_pawn
from scenes.uz.panels.preloading import preload_tiles

STEP_SECONDS, IMPACT = 0.3, 0.5
"""IMPACT is the share of a disaster's show at which its result appears."""


class Animator:
    """The board paints first, so a running animation says for each next frame what the board must hold back."""

    def __init__(self, host: BoardHost) -> None:
        self._host = host
        self.geometry: FarmGeometry | None = None
        self._walking: set[int] = set()
        self._shown_world: World | None = None

    def frame(self) -> tuple[World | None, set[int]]:
        """During a disaster's show, the world that the farm must show. And the farmers who are on their way."""
        shown_world, walking = self._shown_world, self._walking
        if shown_world or walking:
            self._host.stack.redraw()
        self._shown_world, self._walking = None, set()
        return shown_world, walking

    def follow(self, happened: Sequence[Event], before: World) -> None:
        walks = [event for event in happened if isinstance(event, events.Walked)]
        delay = STEP_SECONDS * len(walks)
        if walks:
            self._host.stack.sound("step")
            way = [walks[0].start, *(walk.tile for walk in walks)]
            self._host.animate(partial(self._walk, walks[0].farmer, way), delay)
            self._walking |= {walks[0].farmer} if self._host.stack.motion else set()
        for event in happened:
            delay += self._react(event, before, delay)

    def _react(self, event: Event, before: World, delay: float) -> float:
        """Returns how long whatever comes next should wait."""
        host, sound = self._host, self._host.stack.sound

        def send(drawing: Drawing, start: str, end: str, side: float = 40) -> None:
            host.animate(partial(fly, drawing, start, end, side), 0.5, delay=delay)

        def announce(words: Text, place: str, colour: str) -> None:
            anchor = 0.5, 0.3 if place.startswith("tile") else -0.1
            host.animate(partial(float_label, place, words, colour, anchor=anchor), 1.5, delay=delay)

        match event:
            case events.Laid():
                sound("place")
            case events.Dealt():
                sound("page")
            case events.RecipesShown(powers):
                host.animate(partial(self._deal, powers), dealing.SECONDS, blocks=True)
            case events.LaidFaceDown():
                sound("page")
                host.animate(partial(fly, card_back(), "powers", "face_down", 120), 0.7)
            case events.Prayed(_, named, card):
                self._sound_after("chime" if named == card else "knock", face_down.SECONDS * face_down.TURN_END)
                host.animate(partial(self._reveal, event, before), face_down.SECONDS, blocks=True)
                self._shown_world = before if host.stack.motion else None
                return face_down.SECONDS
            case events.Struck(card, tiles):
                return self._start_show(card, [f"tile:{tile}" for tile in tiles], before, delay)
            case events.Blessed(farmer):
                self._start_show("blessing", [f"farmer:{farmer}"], before)
            case events.Died(farmer) | events.Sickened(farmer):
                announce(
                    msg("Dies") if isinstance(event, events.Died) else msg("Falls sick"), f"farmer:{farmer}", "#7f1f16"
                )
            case events.Spared(farmer):
                announce(msg("Spared"), f"farmer:{farmer}", "#8a6212")
            case events.Got(farmer, good):
                sound("gain")
                send(token(good), f"offer:{good}", f"good:{farmer}:{good}")
                if price := SOURCES[good].price:
                    send(token(price), f"farmer:{farmer}", f"supply:{price}")
            case events.Gave(giver, good, taker) | events.Took(taker, good, giver):
                sound("tap")
                send(token(good), f"farmer:{giver}", f"farmer:{taker}")
            case events.PickedUp(farmer):
                sound("coin")
                announce(msg("Picked up"), f"farmer:{farmer}", "#2c6e2f")
            case events.Cooked(_, recipe):
                sound("chime")
                host.animate(partial(fly, dish(recipe), "tile:farmhouse", "tray", 150), 1.2, delay=delay)
            case events.Quenched(_, tile):
                sound("water")
                announce(msg("The fire is out"), f"tile:{tile}", "#1f63b0")
        return 0

    def _start_show(self, card: str, places: Sequence[str], before: World, delay: float = 0) -> float:
        show, sound, seconds = SHOWS[card]
        self._sound_after(sound, delay)
        self._host.animate(partial(self._strike, show, places, before), seconds, delay=delay, blocks=True)
        self._shown_world = before if self._host.stack.motion else None
        return seconds * IMPACT

    def _strike(self, show: Show, places: Sequence[str], before: World, ui: Canvas, progress: float) -> None:
        self._shown_world = before if progress < IMPACT else self._host.view.world
        if self.geometry:
            preload_tiles(ui, self.geometry, self._host.view.world, progress / IMPACT)
        show(
            ui,
            [ui.places[place].inflate(-16, -16) if "tile" in place else ui.places[place] for place in places],
            progress,
        )

    def _deal(self, powers: tuple[str, ...], ui: Canvas, progress: float) -> None:
        if self.geometry:
            dealing.paint_deal(ui, self.geometry.area, powers, progress, self._host.view.world.the(GameSettings))

    def _reveal(self, prayed: events.Prayed, before: World, ui: Canvas, progress: float) -> None:
        self._shown_world = before
        if self.geometry:
            face_down.paint_reveal(ui, self.geometry.area, prayed.named, prayed.card, progress)

    def _sound_after(self, name: str, delay: float) -> None:
        if delay and self._host.stack.motion:
            play_once = cache(partial(self._host.stack.sound, name))
            self._host.animate(lambda _ui, _progress: play_once(), 0.5, delay=delay)
        else:
            self._host.stack.sound(name)

    def _walk(self, farmer: int, way: Sequence[str], ui: Canvas, progress: float) -> None:
        if self.geometry:
            self._walking.add(farmer)
            leg, share = divmod(progress * (len(way) - 1), 1)
            start, end = (self.geometry.pawn(tile, farmer) for tile in way[int(leg) : int(leg) + 2])
            x, y = between(start.center, end.center, ease_in_out(share))
            hop = 22 * abs(math.sin(math.tau * share))
            paint_pawn(ui, start.move_to(center=(x, y - hop)), self._host.view.world, farmer)
