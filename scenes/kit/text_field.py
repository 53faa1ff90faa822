"""Typing: one line or several, with a selection, undo, the clipboard and input methods."""

from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import Event

from game.core.geometry import Point
from game.core.plain_text import NAME_LENGTH, printable
from game.core.text import Text, Verbatim, msg
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.edits import EditHistory, Snapshot
from scenes.kit.geometry import Box, inset
from scenes.kit.keys import key_name
from scenes.kit.stack import Stack
from scenes.kit.theme import BODY, EDGE, INK, MINT, TEAL, TextStyle


def last_typed(stack: Stack, history: str, default: str) -> str:
    """What a field with that history held when it was closed, if anything was typed into it."""
    latest = stack.edits[history].latest if history in stack.edits else None
    return latest.text if latest else default


def _tail(ui: Canvas, path: str, style: TextStyle, width: float) -> str:
    """As much of its end as fits, since that is the part which names the folder."""
    if ui.measure(path, style) <= width:
        return path
    start = bisect_left(range(len(path)), True, key=lambda n: ui.measure(f"…{path[n:]}", style) <= width)
    return f"…{path[start:]}"


class TextField:
    """Its text starts out selected, so that typing replaces a default. With `appends`, the caret is at its end.

    Fields with the same `history` share their undo steps, also when one has been closed.
    """

    def __init__(
        self,
        stack: Stack,
        name: str,
        text: str = "",
        *,
        label: Text,
        most: int = NAME_LENGTH,
        multiline: bool = False,
        is_path: bool = False,
        appends: bool = False,
        history: str = "",
        changed: Callable[[str], object] = lambda _: None,
        entered: Callable[[], object] | None = None,
    ) -> None:
        self.name, self.text, self._label, self._is_path = name, text, label, is_path
        self._stack, self._most, self.is_multiline, self._changed, self._entered = (
            stack,
            most,
            multiline,
            changed,
            entered,
        )
        self._appends = appends
        self.is_active = False
        """Whether it keeps its caret without the focus, which is on the screen's keyboard."""
        self._reset_selection()
        self._history = stack.edits.setdefault(history, EditHistory()) if history else EditHistory()
        if self._history.latest and self._history.latest.text != text:
            self._history.record(self._history.latest, self._snapshot())
        self._composing = ""
        self._was_focused = self._just_focused = False
        self._shift: Point = (0, 0)
        self._index_at: Callable[[Point], int] = lambda _: 0
        self._caret_at: Point = (0, 0)
        self._leading = 0.0

    def replace_text(self, text: str) -> None:
        """As one step that can be undone."""
        self._anchor, self._caret = 0, len(self.text)
        self._insert(text)

    def type(self, text: str) -> None:
        self._insert(text, "" if text.isspace() else "typing")

    @property
    def before_selection(self) -> str:
        return self.text[: min(self._anchor, self._caret)]

    def _reset_selection(self) -> None:
        self._anchor, self._caret = len(self.text) if self._appends else 0, len(self.text)

    def _snapshot(self) -> Snapshot:
        return Snapshot(self.text, self._anchor, self._caret)

    def paint(
        self, ui: Canvas, box: Box, style: TextStyle = BODY, placeholder: Text = "", *, framed: bool = True
    ) -> None:
        focused = self.is_active or ui.input_state.focused == self.name
        if not focused:
            self._reset_selection()
            self._composing, self._shift = "", (0, 0)
        self._was_focused = focused
        control = Control(self.name, box, takes_text=True, label=self._label, role="text field", value=self.text)
        control.selection, control.text_field = (self._anchor, self._caret), self
        control.grab, control.drag, control.listen = self._grab, self._drag, self._listen
        ui.add(control)
        if framed:
            ui.rect(box, "#fffdf7", 7, edge=TEAL if focused else EDGE, weight=2 if focused else 1)
        inner = inset(box, 9, 6 if self.is_multiline else 0)
        if not self.text and not self._composing:
            y = inner.y + style.leading / 2 if self.is_multiline else inner.centery
            ui.text(placeholder, (inner.x, y), style.coloured("#8f8270"), width=inner.w)
        if focused or self.is_multiline:
            with ui.clipped(inset(inner, -3, 0)):
                self._paint_lines(ui, inner, style, focused)
        else:
            shown = _tail(ui, self.text, style, inner.w) if self._is_path else self.text
            ui.text(shown, inner.midleft, style, width=inner.w)

    def _paint_lines(self, ui: Canvas, box: Box, style: TextStyle, focused: bool) -> None:
        shown = self.text[: self._caret] + self._composing + self.text[self._caret :]
        lines, start = [], 0
        for line in ui.wrap(Verbatim(shown), style, box.w) if self.is_multiline else [shown]:
            start = max(start, shown.find(line, start))
            lines.append((start, line))
            start += len(line)
            start += shown[start : start + 1] in (" ", "\n")
        caret = self._caret + len(self._composing)
        row = max(index for index, (first, _) in enumerate(lines) if first <= caret or not index)
        along = ui.measure(Verbatim(shown[lines[row][0] : caret]), style)
        if focused:
            shift_x = 0 if self.is_multiline else min(max(self._shift[0], along - box.w), along)
            shift_y = min(max(self._shift[1], (row + 1) * style.leading - box.h), row * style.leading)
            self._shift = shift_x, shift_y if self.is_multiline else 0
        left = box.x - self._shift[0]
        top = box.y - self._shift[1] if self.is_multiline else box.centery - style.leading / 2
        low, high = (self._caret, caret) if self._composing else sorted((self._anchor, self._caret))
        for index, (first, line) in enumerate(lines):
            y = top + index * style.leading
            if not box.top - style.leading < y < box.bottom:
                continue
            if focused and low < first + len(line) and high > first and low != high:
                x1, x2 = (ui.measure(Verbatim(line[: max(0, end - first)]), style) for end in (low, high))
                ui.rect(Box(left + x1, y, x2 - x1, style.leading), MINT)
            ui.text(Verbatim(line), (left, y + style.leading / 2), style)
        self._caret_at, self._leading = (left + along, top + (row + 0.5) * style.leading), style.leading
        if focused:
            mark = Box(left + along, top + row * style.leading + 1, 1.5, style.leading - 2)
            ui.rect(mark, INK)
            ui.caret = ui.pixels(mark)

        def index_at(point: Point) -> int:
            first, line = lines[min(max(int((point[1] - top) // style.leading), 0), len(lines) - 1)]

            def middle_of_letter(n: int) -> float:
                return left + sum(ui.measure(Verbatim(line[:end]), style) for end in (n, n + 1)) / 2

            return min(len(self.text), first + bisect_left(range(len(line)), point[0], key=middle_of_letter))

        self._index_at = index_at

    def _grab(self, point: Point) -> None:
        self._just_focused = not (self._was_focused or self.is_multiline)
        if not self._just_focused:
            self._anchor = self._caret = self._index_at(point)

    def _drag(self, point: Point, _: Point) -> None:
        if not self._just_focused:
            self._caret = self._index_at(point)

    def _listen(self, event: Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._composing = ""
            self.type(event.text)
        elif event.type == pygame.TEXTEDITING:
            self._composing = printable(event.text)
        elif not self._composing:
            return self.press(key_name(event))
        return True

    def press(self, key: str) -> bool:
        """Returns whether the field has a use for that key."""
        bare = key.replace("Shift+", "")
        if (target := self._destination(bare)) is not None:
            if key == bare in ("Left", "Right") and self._anchor != self._caret:
                target = (min if bare == "Left" else max)(self._anchor, self._caret)
            self._caret, self._anchor = target, target if key == bare else self._anchor
        elif bare.endswith(("Backspace", "Delete")):
            self._erase(bare)
        elif key in ("Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z"):
            self._step_through_history(self._history.undo if key == "Ctrl+Z" else self._history.redo)
        elif key == "Ctrl+A":
            self._anchor, self._caret = 0, len(self.text)
        elif key in ("Ctrl+C", "Ctrl+X", "Ctrl+V"):
            self._use_clipboard(key)
        elif key == "Enter" and self.is_multiline:
            self._insert("\n")
        elif bare in ("Enter", "Ctrl+Enter") and self._entered:
            self._entered()
        else:
            return len(bare) == 1 or bare == "Space"  # it arrives as text, and must not be a shortcut too
        return True

    def _erase(self, key: str) -> None:
        if self._anchor != self._caret:
            self._insert("")
        else:
            reach = self._destination(key.replace("Backspace", "Left").replace("Delete", "Right"))
            self._insert("", "erasing", reach)

    def _step_through_history(self, step: Callable[[Snapshot], Snapshot]) -> None:
        before = self._snapshot()
        self.text, self._anchor, self._caret = step(before)
        if self.text != before.text:
            self._changed(self.text)

    def _destination(self, key: str) -> int | None:
        text, caret = self.text, self._caret
        if key in ("Up", "Down") and self.is_multiline:
            return self._index_at((self._caret_at[0], self._caret_at[1] + self._leading * (1 if key == "Down" else -1)))
        return {
            "Left": max(0, caret - 1),
            "Right": min(len(text), caret + 1),
            "Ctrl+Left": text.rfind(" ", 0, max(0, caret - 1)) + 1,
            "Ctrl+Right": (text + " ").find(" ", min(len(text), caret + 1)),
            "Ctrl+Home": 0,
            "Ctrl+End": len(text),
            "Home": text.rfind("\n", 0, caret) + 1,
            "End": (text + "\n").find("\n", caret),
        }.get(key)

    def _use_clipboard(self, key: str) -> None:
        low, high = sorted((self._anchor, self._caret))
        with suppress(pygame.error):
            if key == "Ctrl+V":
                self._insert(pygame.scrap.get_text())
            elif low < high:
                pygame.scrap.put_text(self.text[low:high])
                if key == "Ctrl+X":
                    self._insert("")

    def _insert(self, typed: str, run: str = "", reach: int | None = None) -> None:
        """Replaces the selection, or all from the caret to `reach`. `run` is as for EditHistory."""
        before = self._snapshot()
        lines = typed[: 2 * self._most + 1].replace("\r\n", "\n").split("\n")
        typed = ("\n" if self.is_multiline else " ").join(map(printable, lines))
        low, high = sorted((self._anchor if reach is None else reach, self._caret))
        room = max(0, self._most - len(self.text) + high - low)
        if len(typed) > room:
            self._stack.refuse(msg("This can be at most {most:,} characters long.", most=self._most))
        self.text = self.text[:low] + typed[:room] + self.text[high:]
        self._anchor = self._caret = low + len(typed[:room])
        if self.text != before.text:
            self._history.record(before, self._snapshot(), run)
            self._changed(self.text)
