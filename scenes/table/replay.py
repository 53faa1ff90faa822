"""Replay: any game, move by move, as one viewer may know it."""

from bisect import bisect_left, bisect_right

from game.core.events import Line
from game.core.match import Match
from game.core.text import msg
from game.session.player_view import PlayerView
from game.session.results import for_playing_on
from game.session.timeline import Timeline
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.geometry import Box, columns, cut_left, cut_right, inset
from scenes.kit.icons import icon
from scenes.kit.keys import with_key
from scenes.kit.theme import GOLD
from scenes.kit.widgets import Action, button
from scenes.table.action_bar import paint_prompt
from scenes.table.board import Prompt
from scenes.table.board_scene import BoardScene
from scenes.table.game_ui import GameUi
from scenes.table.navigator import Navigator
from scenes.table.slider import paint_slider

SPEEDS = (1, 2, 4, 8, 30, 0.5)
"""Moves a second."""


class Replay(BoardScene):
    def __init__(self, navigator: Navigator, game_ui: GameUi, match: Match, viewer: int | None) -> None:
        self.timeline = Timeline(for_playing_on(match))
        self.index = 0
        self.speed = 1
        self.viewer = viewer
        self._next_at: float | None = None
        start = self.timeline.at(0)
        super().__init__(navigator, game_ui, start, PlayerView(start, viewer, can_move=False))

    @property
    def is_hurried(self) -> bool:
        return True

    def go_to(self, index: int) -> None:
        index = min(max(index, 0), len(self.timeline))
        if (index, self.viewer) != (self.index, self.view.viewer):
            played_from = self.index if index == self.index + 1 and SPEEDS[self.speed] < 10 else None
            self.index, match = index, self.timeline.at(index)
            self.display(match, PlayerView(match, self.viewer, can_move=False), played_from)

    def update(self) -> None:
        if self._next_at is not None and self.stack.now >= self._next_at:
            self.go_to(self.index + 1)
            self._next_at = self.stack.now + 1 / SPEEDS[self.speed] if self.index < len(self.timeline) else None

    def _toggle(self) -> None:
        if self._next_at is None and self.index == len(self.timeline):
            self.go_to(0)
        self._next_at = self.stack.now if self._next_at is None else None

    def _jump(self, index: int) -> None:
        self._next_at = None
        self.go_to(index)

    def _change_speed(self) -> None:
        self.speed = (self.speed + 1) % len(SPEEDS)

    def bar_buttons(self) -> list[Action]:
        return [*super().bar_buttons(), Action("close", msg("Close"), self.close, "Esc", icon("close", GOLD))]

    def prompt(self) -> Prompt:
        latest = self.game_log.lines[-1] if self.game_log.lines else Line("")
        return Prompt(
            msg("Move {number} of {count}.", number=self.index, count=len(self.timeline)), latest.text, latest.seat
        )

    def paint_below(self, ui: Canvas, box: Box) -> None:
        row = paint_prompt(ui, box, self.prompt())
        row = ui.places["buttons"] = inset(row.move(0, 5), 2, -5) if ui.is_compact else inset(row, 2, 8)
        is_narrow = row.w < 900
        turns, index = self.timeline.turn_starts, self.index
        steps = [
            ("first", msg("To the start"), "Ctrl+Left", lambda: self._jump(0)),
            ("back", msg("Back a turn"), "[", lambda: self._jump(turns[max(0, bisect_left(turns, index) - 1)])),
            ("left", msg("Back a move"), "Left", lambda: self._jump(index - 1)),
            ("play" if self._next_at is None else "pause", msg("Play or pause"), "Space", self._toggle),
            ("right", msg("On a move"), "Right", lambda: self._jump(index + 1)),
            (
                "forward",
                msg("On a turn"),
                "]",
                lambda: self._jump(turns[min(len(turns) - 1, bisect_right(turns, index))]),
            ),
            ("last", msg("To the end"), "Ctrl+Right", lambda: self._jump(len(self.timeline))),
        ]
        controls, rest = cut_left(row, 266 if is_narrow else 350, 8)
        for place, ((sign, label, key, press), part) in enumerate(zip(steps, columns(controls, 7, 4), strict=True)):
            tip = Tip(with_key(label, key))
            button(
                ui, part, Action(f"step:{place}", "", press, icon=icon(sign), tip=tip, other_keys=(key,), spoken=label)
            )
        speed, rest = cut_left(rest, 86, 18)
        button(
            ui,
            speed,
            Action(
                "speed",
                f"{SPEEDS[self.speed]:g}×",
                self._change_speed,
                "S",
                detail=f"{SPEEDS[self.speed]:g}×",
                tip=Tip(msg("Speed")),
                spoken=msg("Speed"),
            ),
        )
        onward, track = cut_right(rest, 100 if is_narrow else 190, 20)
        paint_slider(ui, track, self.timeline, self.game_ui.rules, index, self._jump)
        over = msg("The game is over here.") if self.view.to_move is None else ""
        tip = Tip(msg("Play on from here"), [msg("This position becomes a new game. The old one stays as it is.")])
        label = msg("Play on") if is_narrow else tip.title
        play_on = Action("play-on", label, lambda: self.navigator.start(self.timeline.at(index)), main=True)
        play_on.refusal, play_on.tip = over, tip
        button(ui, onward, play_on)
