"""The scene stack. It owns the clock, the settings and the notices, and draws only when something has changed."""

import math
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import Event, Rect, Surface

from game.core.text import Text
from game.session.settings import Settings
from scenes.kit import tooltip
from scenes.kit.cache import SURFACES
from scenes.kit.canvas import Canvas
from scenes.kit.controls import ASKED
from scenes.kit.damage import DamageTracker
from scenes.kit.edits import EditHistory
from scenes.kit.geometry import LEAST_SIZE, inset
from scenes.kit.keys import key_name
from scenes.kit.language import choose_language
from scenes.kit.legibility import LEGIBILITY
from scenes.kit.notices import Notices
from scenes.kit.pad.device import pad_in_use
from scenes.kit.pad.legend import above_legend, paint_legend
from scenes.kit.reading import static_text
from scenes.kit.repeats import RepeatFilter
from scenes.kit.scene import Scene
from scenes.kit.seat_styles import DEFAULT_STYLES, use_styles
from scenes.kit.sound import Sounds
from scenes.kit.theme import INK, SMALLEST, TEAL, WHITE
from scenes.kit.typesetting import forget_measurements

USUAL_SIZE = (1600, 900)
TEXT_SIZES = {"normal": 1.0, "large": 1.25, "larger": 1.5, "largest": 2.0}
MOST_PAINTINGS = 5
"""Of one frame. A painting may show that the focus has moved, or that something must scroll or grow."""
_ACTING = (
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
    pygame.WINDOWFOCUSLOST,
    ASKED,
)
_RING = (4, WHITE, 5), (3, TEAL, 3)
_STRONG_RING = (5, "#ffe600", 8), (2.5, "#000000", 3)
_TYPING = (pygame.TEXTINPUT, pygame.TEXTEDITING)


def scale_for(size: tuple[int, int], text_size: str) -> float:
    """Pixels for each layout unit."""
    usual = min(size[0] / USUAL_SIZE[0], size[1] / USUAL_SIZE[1])
    largest = min(size[0] / LEAST_SIZE[0], size[1] / LEAST_SIZE[1])
    return min(largest, max(usual, 14.05 / SMALLEST)) * TEXT_SIZES[text_size]


class Stack:
    def __init__(self, surface: Surface, settings: Settings) -> None:
        self.scenes: list[Scene] = []
        self.settings = settings
        self.sounds = Sounds()
        self.notices = Notices()
        self.now = 0.0
        """Seconds, as last told by `advance`."""
        self.surface = surface
        self.scale = 1.0
        self.is_overview = False
        """Whether large text is set aside, until the scene changes, so that the whole table shows."""
        self.canvas = Canvas(surface, 1)
        """The last painting of the top scene."""
        self.is_fresh = False
        """Whether the surface holds a painting that the window has not shown."""
        self._redraw_at = 0.0
        self._is_stale = True
        self.caret: Rect | None = None
        """In pixels, while a text field has the focus."""
        self.edits: dict[str, EditHistory] = {}
        """Of text fields that may be opened again, so that undo reaches back past their closing."""
        self.repeats = RepeatFilter()
        self.has_reader = False
        self.speech: list[Text] = []
        """What the screen reader has yet to say."""
        self._is_handling = False
        self._backdrop: Surface | None = None
        self.resize(surface)

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def motion(self) -> bool:
        return not self.settings.reduced_motion

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.cancel_drag()
            scene.input_state.pointer = self.top.input_state.pointer
            scene.input_state.by_keyboard = self.top.input_state.by_keyboard
        self.scenes.append(scene)
        self._changed()

    def remove(self, scene: Scene) -> None:
        """Closes the scene and all above it. When the last has gone, the program ends."""
        input_state = self.top.input_state if self.scenes else scene.input_state
        while scene in self.scenes:
            self.scenes.pop().leave()
        if self.scenes:
            self.top.input_state.pointer, self.top.input_state.by_keyboard = (
                input_state.pointer,
                input_state.by_keyboard,
            )
            self.top.resume()
        self._changed()

    def replace(self, old: Scene, new: Scene) -> None:
        self.remove(old)
        self.push(new)

    def quit(self) -> None:
        if self.scenes:
            self.remove(self.scenes[0])

    def resize(self, surface: Surface) -> None:
        self.surface, self.is_overview = surface, False
        self._rescale()
        self._tracker = DamageTracker(surface)
        LEGIBILITY.high_contrast = self.settings.high_contrast
        if LEGIBILITY.plain_lettering != self.settings.plain_lettering:
            LEGIBILITY.plain_lettering = self.settings.plain_lettering
            forget_measurements()
        SURFACES.reset(surface.size)
        self._changed()

    def toggle_overview(self) -> None:
        self.is_overview = not self.is_overview
        self._rescale()
        self.end_gesture()

    def _rescale(self) -> None:
        self.scale = scale_for(self.surface.size, "normal" if self.is_overview else self.settings.text_size)
        self.invalidate()

    def configure(self, **changes: Any) -> None:
        """Changes settings and stores them."""
        self.settings = replace(self.settings, **changes)
        self.say(self.settings.store())
        if "language" in changes:
            choose_language(self.settings.language)
        if changes.keys() & {"language", "text_size", "high_contrast", "plain_lettering"}:
            self.resize(self.surface)

    def say(self, notice: Text) -> None:
        if notice:
            self.notices.add(notice, self.now)
            self.speak(notice)
            self.redraw()

    def refuse(self, reason: Text) -> None:
        if reason:
            self.notices.refuse(reason, self.now)
            self.speak(reason)
            self.redraw()
        self.sound("refuse")

    def speak(self, *texts: Text) -> None:
        if self.has_reader:
            self.speech += texts

    def sound(self, name: str) -> None:
        self.sounds.play(name, self.settings.sound)

    def redraw(self, after: float = 0) -> None:
        """Asks for a painting. An animation asks again each time it is painted."""
        self._redraw_at = min(self._redraw_at, self.now + after)

    @property
    def needs_painting(self) -> bool:
        return self._redraw_at <= self.now

    def catch_up(self) -> None:
        """Input must meet the controls of the present state."""
        if self.scenes and self._is_stale:
            self.paint()

    def handle(self, event: Event) -> None:
        self.catch_up()
        if not self.scenes:
            return
        if not self.repeats.admits(event, self.now, self.scale, is_typing=self.caret is not None):
            return
        if event.type == pygame.KEYDOWN and key_name(event) in ("F11", "Alt+Enter"):
            self.configure(full_screen=not self.settings.full_screen)
            return
        self._is_handling = True
        try:
            self.top.handle(event)
        finally:
            self._is_handling = False
        if event.type in _ACTING + _TYPING:
            self.invalidate()

    def end_gesture(self) -> None:
        """The click or key being handled has answered a decision, so no repeat of it and no drag answers the next."""
        if self._is_handling:
            self.repeats.spend(self.now)
            if self.scenes:
                self.top.cancel_drag()

    def invalidate(self) -> None:
        """The state has changed, so the scene must be painted before it handles more input."""
        self._is_stale = True
        self.redraw()

    def repaint_all(self) -> None:
        """Also the scenes that show through."""
        self._backdrop = None
        self.invalidate()

    def advance(self, now: float) -> None:
        self.now = now
        self.repeats.advance(now)
        if self.scenes:
            self.top.update()

    def paint(self) -> None:
        self._redraw_at, self._is_stale = math.inf, False
        scene = self.top
        if self._tracker.surface is not self.surface:
            self._tracker = DamageTracker(self.surface)
        for _ in range(MOST_PAINTINGS):
            self._tracker.begin()
            self.canvas = ui = above_legend(Canvas(self._tracker, self.scale, scene.input_state, self.now))
            if scene.is_overlay:
                ui.put(self._dimmed(), self.surface.get_rect())
            ui.has_reader = self.has_reader
            scene.paint_whole(ui)
            if self.has_reader:
                static_text.arrange(ui.controls, scene.focus)
            if not (scene.painted(ui.controls) or ui.needs_repainting):
                break
        if ui.is_moving:
            self.redraw()
        if self.has_reader:
            self.speak(*scene.announcer.news(ui.announcements))
        self.caret = ui.caret
        above = above_legend(Canvas(self._tracker, self.scale, scene.input_state, self.now))
        paint_legend(above, ui.controls, can_go_back=len(self.scenes) > 1)
        self._mark_attention(ui, above)
        if (lifetime := self.notices.paint(above)) is not None:
            self.redraw(lifetime)
        self._tracker.finish()
        self.is_fresh = True

    def _mark_attention(self, ui: Canvas, above: Canvas) -> None:
        """The focus ring and the tooltip."""
        input_state = ui.input_state
        control = ui.controls.get(input_state.target or "")
        if control and input_state.by_keyboard:
            with above.clipped(inset(control.clip or ui.box, -9)):
                if pad_in_use():  # it must show from a sofa
                    above.rect(inset(control.box, -9), radius=17, edge=INK, weight=4)
                    above.rect(inset(control.box, -7), radius=15, edge=WHITE, weight=5)
                for reach, colour, weight in _STRONG_RING if LEGIBILITY.high_contrast else _RING:
                    above.rect(inset(control.box, -reach), radius=8 + reach, edge=colour, weight=weight)
        is_hushed = not ui.has_tips or (
            not input_state.by_keyboard and input_state.target == input_state.tip_hidden_for
        )
        if control and not is_hushed:
            above.kept_clear += ui.kept_clear
            tooltip.paint_for(above, control)

    def _dimmed(self) -> Surface:
        if self._backdrop is None:
            self._backdrop = backdrop = Surface(self.surface.size, depth=32)
            lowest = max((index for index, scene in enumerate(self.scenes) if not scene.is_overlay), default=0)
            for scene in (scene for scene in self.scenes[lowest:-1] if not scene.steps_aside):
                scene.paint_whole(above_legend(Canvas(backdrop, self.scale, now=self.now)))
                backdrop.fill((120, 112, 108), special_flags=pygame.BLEND_RGB_MULT)
        return self._backdrop

    def use_seat_styles(self) -> None:
        use_styles(next((scene.seat_styles for scene in reversed(self.scenes) if scene.seat_styles), DEFAULT_STYLES))

    def _changed(self) -> None:
        if self.is_overview:
            self.toggle_overview()
        self.use_seat_styles()
        self._backdrop = None
        self.end_gesture()
        self.invalidate()
