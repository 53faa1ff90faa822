"""The review in the window: why the game went as it did, its moments, and the graph, all around the board."""

from bisect import bisect_left, bisect_right
from functools import partial
from itertools import pairwise

import pygame
from pygame import Event

from game.core.geometry import Point
from game.core.match import Match
from game.core.text import Text, joined, msg
from game.lab.review import review
from game.lab.review.findings import Kind, Moment, Review
from game.lab.review.narrator import advice, rough_percent
from game.session.home import log
from game.session.worker import Job
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.dialog import Modal
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, cut_bottom, cut_right, cut_top, inset, square
from scenes.kit.icons import emblem, icon, sparkle
from scenes.kit.keys import key_name
from scenes.kit.scroll import BAR, Scroll
from scenes.kit.theme import (
    BODY,
    CARD,
    HEADING,
    INK,
    LABEL,
    MUTED,
    REFUSAL,
    SMALL,
    SUCCESS,
    TEAL,
    WHITE,
    TextStyle,
    blend,
)
from scenes.kit.widgets import Action, button_face, panel, progress_bar
from scenes.table.game_ui import GameUi
from scenes.table.graph import axis_label, paint_graph
from scenes.table.layout import LEAST, Layout, wide_aside
from scenes.table.mistake_view import MistakeView
from scenes.table.navigator import Navigator
from scenes.table.replay import Replay
from scenes.table.top_bar import paint_tabletop

MOST_SECONDS = 1800
WIDEST_COLUMN, HIGHEST_GRAPH = 420, 240
MARK = 18
_LOOKS: dict[Kind, tuple[Drawing, str, Text]] = {
    "luck": (sparkle(WHITE), "#6b3f8f", msg("Luck")),
    "guess": (icon("eye", WHITE), "#6b3f8f", msg("Guess")),
    "mistake": (icon("close", WHITE), REFUSAL, msg("Mistake")),
    "good move": (icon("check", WHITE), SUCCESS, msg("Good move")),
    "setback": (icon("minus", WHITE), MUTED, msg("Setback")),
}
"""The icon, the colour and the name."""
_NO_MOMENTS = msg("No large swing, and no clear mistake.")
_SUMMARY, _TITLE, _TEXT = HEADING.sized(20), LABEL.sized(17), BODY.sized(16)


class ReviewProgress(Modal):
    """It gives way to the review of a finished game, once the worker has made that."""

    def __init__(self, navigator: Navigator, game_ui: GameUi, match: Match) -> None:
        super().__init__(navigator.stack)
        self._navigator, self._game_ui, self._match = navigator, game_ui, match
        self._job: Job[Review] = navigator.worker.submit(review, match, seconds=MOST_SECONDS)
        self._shown = -1.0

    def update(self) -> None:
        if self._job.result:
            self.stack.replace(self, ReviewScreen(self._navigator, self._game_ui, self._match, self._job.result))
        elif self._job.error:
            log.error("The review failed: %s", self._job.error)
            self.stack.refuse(msg("The review failed. The log in the data folder has the details."))
            self.close()
        elif (progress := round(self._job.progress, 2)) != self._shown:
            self._shown = progress
            self.stack.invalidate()

    def leave(self) -> None:
        if not self._job.done:
            self._navigator.worker.cancel(self._job, interrupt=True)

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, msg("Reviewing the game"), 520, 116)
        ui.text(msg("The AI is going over the decisions."), (body.x, body.y + 10), BODY.sized(19))
        progress_bar(ui, Box(body.x, body.y + 36, body.w, 12), self._job.progress, TEAL)
        self.footer(ui, body, [Action("done", msg("Cancel"), self.close, "Esc")])


class ReviewScreen(Replay):
    """The board shows whatever moment the pointer or the keyboard last rested on."""

    has_side = False

    def __init__(self, navigator: Navigator, game_ui: GameUi, match: Match, done: Review) -> None:
        super().__init__(navigator, game_ui, match, None)
        self._match, self._done = match, done
        self._scroll = Scroll("moments", msg("Where the game turned"))
        self._plot = Box()
        changes = pairwise([None, *done.stages])
        self._labels = [axis_label(game_ui.rules, stage) if stage and stage != last else "" for last, stage in changes]
        sides = {game_ui.rules.side(seat): seat for seat in reversed(range(len(done.players)))}
        self._series = {seat: done.prospects[seat] for seat in sorted(sides.values())}
        self._by_control = {_name(moment): moment for moment in done.moments}
        self._by_control |= {f"mark:{name}": moment for name, moment in self._by_control.items()}
        self.go_to(len(self.timeline))

    def first_focus(self) -> str | None:
        return "graph"

    def handle(self, event: Event) -> None:
        before = self.input_state.target
        super().handle(event)
        target = self.input_state.target
        if target == "graph" and event.type == pygame.MOUSEMOTION:
            self._point(self.input_state.pointer)
        elif target != before and target in self._by_control:
            self._show(self._by_control[target], reveal=target.startswith("mark:"))

    def _point(self, point: Point) -> None:
        self.go_to(round((point[0] - self._plot.x) / self._plot.w * len(self.timeline)))

    def _listen(self, event: Event) -> bool:
        turns, index = self.timeline.turn_starts, self.index
        stops = {
            "Left": turns[max(0, bisect_left(turns, index) - 1)],
            "Right": turns[min(len(turns) - 1, bisect_right(turns, index))],
            "Shift+Left": index - 1,
            "Shift+Right": index + 1,
            "Home": 0,
            "End": len(self.timeline),
        }
        stop = stops.get(key_name(event)) if event.type == pygame.KEYDOWN else None
        if stop is not None:
            self.go_to(stop)
        return stop is not None

    def _show(self, moment: Moment, *, reveal: bool = False) -> None:
        self.go_to(_position(moment))
        self.point_at(moment.places)
        if reveal and (show_row := self.controls[_name(moment)].reveal):
            show_row()
        self.stack.invalidate()

    def _open(self, moment: Moment) -> None:
        if moment.mistake:
            mistakes = [other.mistake for other in self._done.moments if other.mistake]
            self.stack.push(MistakeView(self.navigator, self.game_ui, self._match, mistakes, moment.mistake))
        else:
            self._replay_from(moment.first)

    def _replay_from(self, index: int) -> None:
        replay = Replay(self.navigator, self.game_ui, self._match, None)
        replay.go_to(index)
        self.stack.push(replay)

    def paint(self, ui: Canvas) -> None:
        paint_tabletop(ui)
        layout = self.layout = self._divide(ui)
        with self.pane.inside(ui):
            self.board.paint(ui, layout.board)
        self.paint_places(ui, self.spotlight)
        self._paint_graph(ui, layout.actions)
        self._paint_column(ui, layout.aside)
        self.paint_bar(ui)
        self.paint_effects(ui)
        self.pane.finish(ui)

    def _divide(self, ui: Canvas) -> Layout:
        if ui.is_compact:
            return Layout.compact(ui, self.pane, LEAST.actions.h, wide_aside(ui.box), columns=0)
        self.pane.rest()
        return _layout(ui.box)

    def _paint_graph(self, ui: Canvas, box: Box) -> None:
        done, moves = self._done, max(1, len(self.timeline))
        panel(ui, box, CARD)
        heading, area = cut_top(inset(box, 10, 4), 26, 4)
        self._paint_heading(ui, inset(heading, 4, 0))

        def x_of(plot: Box, index: float) -> float:
            return plot.x + plot.w * index / moves

        def shade(plot: Box) -> None:
            for moment in done.moments:
                if moment.is_swing:
                    left, right = x_of(plot, moment.first), x_of(plot, moment.last)
                    ui.rect(Box(left, plot.y, max(3, right - left), plot.h), blend(CARD, _LOOKS[moment.kind][1], 0.14))
                strip = Box(x_of(plot, moment.peak), plot.y, max(2, plot.w / moves), plot.h)
                ui.rect(strip, blend(CARD, _LOOKS[moment.kind][1], 0.34))

        plot = self._plot = paint_graph(ui, area, self._labels, self._series, percent=True, beneath=shade)
        ui.rect(Box(x_of(plot, self.index) - 1, plot.y - 4, 2, plot.h + 8), INK)
        ui.add(
            Control(
                "graph",
                inset(plot, -8),
                lambda: self._replay_from(self.index),
                listen=self._listen,
                label=msg("Chance of winning"),
                role="slider",
                value=lambda: joined(map(self._chance_of, self._series), ", "),
            )
        )
        for moment in done.moments:
            name, mark = f"mark:{_name(moment)}", square((x_of(plot, moment.peak + 0.5), plot.y - 7), MARK)
            ui.add(Control(name, mark, partial(self._open, moment), focusable=False, label=moment.title))
            _paint_mark(ui, moment.kind, mark)

    def _chance_of(self, seat: int) -> Text:
        chance = rough_percent(self._done.prospects[seat][self.index])
        return joined([self._done.players[seat], chance], ": ")

    def _paint_heading(self, ui: Canvas, row: Box) -> None:
        """As many of the best chances as there is room for."""
        left, right = ui.text(msg("Chance of winning"), row.midleft, HEADING).right + 14, row.right
        kinds = [kind for kind in _LOOKS if any(kind == moment.kind for moment in self._done.moments)]
        for kind in reversed(kinds) if row.w > 960 else ():  # the cards have the same signs
            right = ui.text(_LOOKS[kind][2], (right, row.centery), SMALL, "right").x - 5
            _paint_mark(ui, kind, square((right - 9, row.centery), MARK))
            right -= 30
        widths = {seat: ui.measure(self._done.players[seat], _TEXT) + 96 for seat in self._series}
        best = sorted(self._series, key=lambda seat: -self._series[seat][self.index])
        for seat in sorted(best[: max(1, int((right - left) // max(widths.values())))]):
            ui.art(emblem(seat), square((left + 10, row.centery), 20))
            ui.text(self._chance_of(seat), (left + 24, row.centery), _TEXT, width=right - left - 24)
            left += widths[seat]

    def _paint_column(self, ui: Canvas, box: Box) -> None:
        panel(ui, box)
        inner, done = inset(box, 12), self._done
        tip = msg("Point at the graph or a card to see the board at that moment. Choose one to look closer.")
        words = [
            (done.summary, _TITLE if ui.is_compact else _SUMMARY),
            *([] if done.moments else [(_NO_MOMENTS, _TEXT)]),
        ]
        rest = inner.copy()
        if not ui.is_compact:  # there, the words scroll with the cards
            foot, rest = cut_bottom(_paint_words(ui, inner, words), ui.text_height(tip, SMALL, inner.w), 6)
            ui.paragraph(tip, foot, SMALL)
            words = []
        rest.w += BAR - 8
        width = rest.w - BAR - 20
        heights = [
            38 + sum(ui.text_height(text, style, width) + 2 for text, style in _paragraphs(moment))
            for moment in done.moments
        ]
        above = sum(ui.text_height(text, style, rest.w - BAR) + 6 for text, style in words)
        with self._scroll.region(ui, rest, above + sum(heights) + 6 * len(heights)) as whole:
            content = _paint_words(ui, whole, words)
            for moment, height in zip(done.moments, heights, strict=True):
                row, content = cut_top(content, height, 6)
                self._paint_moment(ui, row, moment, width)

    def _paint_moment(self, ui: Canvas, box: Box, moment: Moment, width: float) -> None:
        action = Action(_name(moment), "", partial(self._open, moment), role="item")
        action.spoken, action.detail = moment.title, moment.happened
        face = inset(button_face(ui, box, action, "moments"), 10, 0)
        if moment.first < self.index <= moment.last or self.index == _position(moment):
            ui.rect(box, radius=8, edge=_LOOKS[moment.kind][1], weight=2)
        _paint_mark(ui, moment.kind, square((face.x + 10, face.y + 17), 20))
        ui.text(moment.stage, (face.x + 26, face.y + 17), _TITLE, width=width - 26)
        y = face.y + 30
        for text, style in _paragraphs(moment):
            y = ui.paragraph(text, Box(face.x, y, width, box.h), style) + 2


def _paint_words(ui: Canvas, room: Box, words: list[tuple[Text, TextStyle]]) -> Box:
    """Returns the room below."""
    for text, style in words:
        box, room = cut_top(room, ui.text_height(text, style, room.w), 6)
        ui.paragraph(text, box, style)
    return room


def _layout(window: Box) -> Layout:
    """The board keeps the size that it has in the least window, and the graph and the column share what is over."""
    usual, least = Layout.of(window), LEAST.board
    whole = usual.board.union(usual.tray)
    side, left = cut_right(whole, min(WIDEST_COLUMN, whole.w - least.w - usual.gap), usual.gap)
    graph, board = cut_bottom(left, min(HIGHEST_GRAPH, whole.h - least.h - usual.gap), usual.gap)
    return usual._replace(board=board, actions=graph, view=board, aside=side)


def _name(moment: Moment) -> str:
    return f"mistake:{moment.mistake.index}" if moment.mistake else f"moment:{moment.first}"


def _position(moment: Moment) -> int:
    """That before a mistake, or after anything else."""
    return moment.mistake.index if moment.mistake else moment.last


def _paragraphs(moment: Moment) -> list[tuple[Text, TextStyle]]:
    better = [(advice(moment.mistake), _TEXT)] if moment.mistake else []
    title = _TITLE.coloured(_LOOKS[moment.kind][1])
    return [(moment.title, title), (moment.happened, _TEXT), *better, (moment.change, SMALL)]


def _paint_mark(ui: Canvas, kind: Kind, box: Box) -> None:
    sign, colour, _ = _LOOKS[kind]
    ui.rect(box, colour, box.w / 2, edge=WHITE, weight=1.5)
    ui.art(sign, inset(box, box.w / 6))
