"""Drives the real program with real pygame events, on a plain surface and a clock of its own."""

from itertools import combinations

import pygame
from msgspec.structs import replace
from pygame import Event

import game
from game.core.players import Player
from game.core.text import Text
from game.session.autosave import finish_writing
from game.session.settings import Settings
from scenes.kit.repeats import RepeatFilter
from scenes.tools.offscreen import offscreen

QUICK = Settings(sound="off", ai_speed="instant", reduced_motion=True)
LEAST_ROOM = {"size": (1600, 900), "text_size": "large"}
"""Exactly 1280 by 720 units, the least in which nothing scrolls."""
_KEYS = {"Enter": "return", "Esc": "escape", "PageUp": "page up", "PageDown": "page down"}
_MODIFIERS = {"Shift": pygame.KMOD_LSHIFT, "Ctrl": pygame.KMOD_LCTRL, "Alt": pygame.KMOD_LALT}


def new_match(name, kinds, seed=1, options=None, moves=(), names=None):
    """`kinds` is as for --seats. A move given as None is rolled."""
    kinds = kinds.split(",")
    match = game.new(name, len(kinds), seed, options)
    names = names or [player.name for player in match.config.players]
    match.seat([Player(name, kind) for name, kind in zip(names, kinds, strict=True)])
    for move in moves:
        match.roll() if move is None else match.apply(move)
    return match


def mouse_click(at, button=1):
    kinds = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return [Event(kind, pos=at, button=button) for kind in kinds]


def key_event(kind, key):
    *held, name = [key] if key == "+" else key.split("+")
    modifiers = sum(_MODIFIERS[word] for word in held)
    code = ord(name.lower()) if len(name) == 1 else pygame.key.key_code(_KEYS.get(name, name.lower()))
    typed = name.lower() if len(name) == 1 and "Ctrl" not in held else ""
    return Event(kind, key=code, scancode=-code, mod=modifiers, unicode=typed)  # a scancode that names no real key


class Driver:
    def __init__(self, size=(1280, 720), **settings):
        self.program = offscreen(size, replace(QUICK, **settings))
        self.stack, self.lobby = self.program.stack, self.program.lobby
        self.now = self.stack.now = 100.0

    @property
    def table(self):
        return self.lobby.table

    @property
    def match(self):
        return self.table.session.match

    @property
    def top(self):
        return type(self.stack.top).__name__

    @property
    def canvas(self):
        """The shelf is first painted when it is looked at, since most tests go straight to a table."""
        if not self.stack.canvas.controls:
            self.send()
        return self.stack.canvas

    @property
    def controls(self):
        assert self.canvas
        return self.stack.top.controls

    @property
    def text(self):
        """All that the top scene has written."""
        return " ".join(dict.fromkeys(line.text for line in self.canvas.written))

    @property
    def notices(self):
        return " ".join(map(str, self.stack.notices.showing))

    @property
    def tip(self):
        """The words of the tooltip now showing."""
        control = self.controls[self.stack.top.input_state.target]
        tip = control.tip() if callable(control.tip) else control.tip
        rows = [*tip.rows, tip.title, tip.warning] if tip else []
        parts = [p for row in rows for p in ([row] if isinstance(row, Text) else row)]
        words = [p if isinstance(p, Text) else getattr(p, "label", "") for p in parts]
        return " ".join(map(str, [*words, control.refusal]))

    def start(self, match):
        self.lobby.start(match)
        return self.settle()

    def lesson(self, game_name, name):
        """Opens a lesson or a challenge from the shelf."""
        return self.click(f"game:{game_name}", "learn", f"exercise:{name}").settle()

    def send(self, *events, seconds=0.02):
        self.now += seconds
        self.program.step(events, self.now)
        finish_writing()
        return self

    def settle(self, most=5000):
        """Lets time pass until nothing more happens by itself."""
        quiet = 0
        for _ in range(most):
            before = self._state()
            self.send(seconds=0.9)
            quiet = quiet + 1 if self._state() == before else 0
            if quiet == (1 if self.stack.settings.ai_speed == "instant" and not self.stack.motion else 4):
                return self
        raise AssertionError("the table never came to rest")

    def _state(self):
        return list(self.stack.scenes), self.table and self.table.session.position

    def pixel(self, target):
        """A control's name or a point in layout units, as a pixel that hits it."""
        if isinstance(target, str):
            control = self.controls[target]
            if control.reveal and control.clip and not control.clip.contains(control.box):
                control.reveal()
                self.stack.paint()
                control = self.controls[target]
            box, steps = control.box, (0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9)
            points = [(box.x + box.w * x, box.y + box.h * y) for x in steps for y in steps]
            above = list(self.controls.values())[list(self.controls).index(target) + 1 :]
            target = next(p for p in points if control.is_under(p) and not any(c.is_under(p) for c in above))
        return target[0] * self.stack.scale, target[1] * self.stack.scale

    def hover(self, target):
        return self.send(Event(pygame.MOUSEMOTION, pos=self.pixel(target)))

    def click(self, *targets, button=1):
        for target in targets:
            self.send(*mouse_click(self._aim(target), button))
        return self

    def double_click(self, target, times=2):
        at = self._aim(target)
        for _ in range(times):
            self.send(*mouse_click(at), seconds=0.15)
        return self

    def _aim(self, target):
        self._pause()
        return self.pixel(target)

    def _pause(self):
        """What follows is a new gesture. No time passes for the table, which stays as the test last saw it."""
        self.stack.repeats = RepeatFilter()

    def grab(self, target):
        return self.send(Event(pygame.MOUSEBUTTONDOWN, pos=self._aim(target), button=1))

    def release(self, target):
        return self.send(Event(pygame.MOUSEBUTTONUP, pos=self.pixel(target), button=1))

    def drag(self, start, *way):
        self.grab(start)
        for target in way:
            self.hover(target)
        return self.release(way[-1])

    def wheel(self, target, turn):
        return self.hover(target).send(Event(pygame.MOUSEWHEEL, x=0, y=turn))

    def press(self, *keys):
        """Keys as buttons print them: `Z`, `?`, `Enter`, `Shift+Tab`, `Ctrl+A`."""
        for key in keys:
            self._pause()
            self.send(key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key))
        return self

    def hold(self, key, repeats=12):
        """As a keyboard does it: the text of a letter repeats too."""
        self._pause()
        down = key_event(pygame.KEYDOWN, key)
        typed = [Event(pygame.TEXTINPUT, text=down.unicode)] if down.unicode else []
        for seconds in [0.02, 0.4, *[0.1] * (repeats - 1)]:
            self.send(down, *typed, seconds=seconds)
        return self.send(key_event(pygame.KEYUP, key))

    def type(self, text):
        return self.send(Event(pygame.TEXTINPUT, text=text))

    def walk_to(self, name):
        """Moves the focus to a control with Tab and the arrow keys alone, by the shortest way."""
        from scenes.kit.focus import neighbour, next_stop
        from scenes.kit.keys import DIRECTIONS

        input_state = self.stack.top.input_state
        if not input_state.by_keyboard or input_state.focused is None:
            self.press("Tab")
        for _ in range(80):
            if input_state.focused == name:
                return self
            controls = list(self.controls.values())
            taken = {key for control in controls for key in control.keys}
            ways, queue = {input_state.focused: []}, [self.controls[input_state.focused]]
            for here in queue:
                arrows = {} if here.listen else {k: neighbour(controls, here, d) for k, d in DIRECTIONS.items()}
                for key, there in {**arrows, "Tab": next_stop(controls, here, 1)}.items():
                    if there and there.name not in ways and key not in taken:
                        ways[there.name] = [*ways[here.name], key]
                        queue.append(there)
            assert name in ways, f"the keyboard cannot reach {name}"
            self.press(ways[name][0])
        raise AssertionError(f"the keyboard never arrived at {name}")

    def choose(self, *names):
        """`click`, by keyboard."""
        for name in names:
            self.walk_to(name).press("Space")
        return self

    def text_faults(self):
        """Lines that are cut short, leave the window or overlap another."""
        ui = self.canvas
        faults = [f"cut: {line.text}" for line in ui.written if line.cut]
        faults += [f"outside: {line.text}" for line in ui.written if not ui.box.contains(line.box)]
        pairs = combinations(ui.written, 2)
        return faults + [f"{a.text} | {b.text}" for a, b in pairs if a.box.inflate(-1, -1).colliderect(b.box)]

    def all_text_faults(self):
        """Those in sight, and those that come into sight when whatever scrolls is scrolled through."""
        faults = self.text_faults()
        for pane in set(self.stack.canvas.panes.values()):
            start, (across, down), view = pane.offset.copy(), map(int, pane.most), pane.view
            for x in (*range(0, across, int(view.w) - 40), across):
                for y in (*range(0, down, int(view.h) - 40), down):
                    pane.offset.update(x, y)
                    self.stack.paint()
                    faults += self.text_faults()
            pane.offset = start
            self.stack.paint()
        return faults

    def picture(self, path=None):
        self.stack.paint()
        if path:
            pygame.image.save(self.stack.surface, path)
        return pygame.image.tobytes(self.stack.surface, "RGB")
