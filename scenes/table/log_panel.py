"""The log. After the others have moved it is the recap, and choosing a line lights up its place."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.events import Line
from game.core.text import cmsg, msg
from game.session.game_log import GameLog
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, cut_top, inset, square
from scenes.kit.icons import emblem
from scenes.kit.language import translate
from scenes.kit.scroll import BAR, Scroll
from scenes.kit.theme import BODY, EDGE, HEADING, MINT, MUTED, SMALL
from scenes.kit.widgets import keycap

_TEXT = BODY.sized(16)
INDENT, PADDING = 27, 4
LEAST_HEIGHT = 96


class LogPanel:
    def __init__(self, game_log: GameLog, choose: Callable[[Line], object], unfold: Callable[[], object]) -> None:
        self.is_open = False
        """Whether it fills the whole column and scrolls."""
        self.recap_since: int | None = None
        """The index of the move after the viewer's own last one, if others have moved since."""
        self.chosen: int | None = None
        self._game_log, self._choose, self._unfold = game_log, choose, unfold
        self._scroll = Scroll("log", msg("What happened"))

    def toggle(self) -> None:
        self.is_open = not self.is_open
        self._scroll.offset, self.chosen = 1e9, None
        self._unfold()

    @property
    def recap_from(self) -> int | None:
        return None if self.recap_since is None else self._game_log.lines_before(self.recap_since)

    def paint(self, ui: Canvas, box: Box) -> None:
        lines = self._game_log.lines
        ui.sheet(box, "#efe7d2", 4)
        ui.places["log"] = box
        head, body = cut_top(inset(box, 12, 4), 32, 3)
        is_recap = self.recap_from is not None and self.recap_from < len(lines)
        switch = Box(head.right - 74, head.y + 3, 78, 27)
        if ui.add(
            Control(
                "log:all",
                switch,
                self.toggle,
                ("L",),
                label=msg("The whole log"),
                value=cmsg("state", "Open") if self.is_open else "",
            )
        ):
            ui.rect(switch, MINT, 6)
        cap = keycap(ui, "L", (head.right, head.centery))
        word = ui.text(msg("Less") if self.is_open else msg("All"), (cap.x - 6, head.centery), SMALL.sized(16), "right")
        title = msg("Since your move") if is_recap and not self.is_open else msg("What happened")
        ui.text(title, (head.x + 3, head.centery), HEADING.sized(18), width=word.x - head.x - 8)
        ui.rect(Box(head.x + 2, head.bottom, head.w - 2, 1), EDGE)
        if not lines:
            ui.text(msg("Nothing yet"), (body.x + 3, body.y + 14), _TEXT.coloured(MUTED))
        elif self.is_open:
            self._paint_all(ui, Box(body.x, body.y, body.w + 8, body.h - 2), lines)
        else:
            self._paint_latest(ui, body, lines, (self.recap_from or 0) if is_recap else 0)

    def _paint_latest(self, ui: Canvas, body: Box, lines: Sequence[Line], first: int) -> None:
        heights: dict[int, float] = {}
        for index in range(len(lines) - 1, first - 1, -1):
            height = min(_height(ui, lines[index], body.w), body.h)
            if sum(heights.values()) + height > body.h:
                break
            heights[index] = height
        y = body.y
        for index, height in reversed(heights.items()):
            self._paint_line(ui, Box(body.x, y, body.w, height), index, lines[index], faded=False)
            y += height

    def _paint_all(self, ui: Canvas, body: Box, lines: Sequence[Line]) -> None:
        # Lines out of sight count as two rows each, so a log of any length costs the same to paint.
        row = 2 * _TEXT.leading + PADDING
        tail, count = 0.0, len(lines)
        while count and tail + (height := _height(ui, lines[count - 1], body.w - BAR)) <= body.h:
            tail, count = tail + height, count - 1
        with self._scroll.region(ui, body, count * row + body.h) as content:
            index, part = divmod(self._scroll.offset / row + 1e-6, 1)
            y = body.y - part * _height(ui, lines[int(index)], content.w)
            for shown in range(int(index), len(lines)):
                if y > body.bottom:
                    break
                box = Box(content.x, y, content.w, _height(ui, lines[shown], content.w))
                self._paint_line(ui, box, shown, lines[shown], faded=shown < (self.recap_from or 0))
                y = box.bottom

    def _paint_line(self, ui: Canvas, box: Box, index: int, line: Line, *, faded: bool) -> None:
        words = Box(box.x + INDENT, box.y + PADDING / 2, box.w - INDENT, box.h - PADDING)
        text = _opening(ui, translate(line.text), words)
        tip = None if text == translate(line.text) else Tip(rows=[line.text])
        lit = ui.add(
            Control(
                f"log:{index}",
                box,
                partial(self._pick, index, line),
                tip=tip,
                group="log",
                label=line.text,
                role="item",
            )
        )
        if (lit and line.places) or self.chosen == index:
            ui.rect(box, MINT, 5)
        ui.art(emblem(line.seat if line.emblem is None else line.emblem), square((box.x + 11, box.y + 12), 20))
        ui.paragraph(text, words, _TEXT.coloured(MUTED) if faded else _TEXT)

    def _pick(self, index: int, line: Line) -> None:
        self._choose(line)
        self.chosen = index


def _opening(ui: Canvas, text: str, box: Box) -> str:
    """An entry that is too long for the whole panel ends after a word, and its tooltip has the rest."""
    words = text.split(" ")
    while len(words) > 1 and ui.text_height(text, SMALL, box.w) > box.h + 2:
        words.pop()
        text = " ".join(words) + " …"
    return text


def _height(ui: Canvas, line: Line, width: float) -> float:
    return ui.text_height(line.text, _TEXT, width - INDENT) + PADDING
