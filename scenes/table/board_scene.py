"""A board inside the shared frame. The live table and the replay are both frames."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import Event

from game.core.events import Line, Rolled
from game.core.match import Match
from game.core.moves import Move
from game.core.rules import Notes
from game.core.text import listed, msg
from game.session.digest import Digest
from game.session.game_log import GameLog
from game.session.player_view import PlayerView, witnessed
from game.session.worker import Worker
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import Box, cut_bottom, inset
from scenes.kit.icons import icon
from scenes.kit.pad.device import pad_in_use
from scenes.kit.pane import Pane
from scenes.kit.reading.announcements import Order
from scenes.kit.scene import Scene
from scenes.kit.seat_styles import styles_for, use_styles
from scenes.kit.theme import GOLD
from scenes.kit.tween import Effect, Effects
from scenes.kit.widgets import Action
from scenes.table.coach import CoachCard
from scenes.table.dice_tray import DiceTray
from scenes.table.game_ui import GameUi
from scenes.table.layout import BAR_HEIGHT, COMPACT_GAP, LEAST, Layout, wide_aside
from scenes.table.log_panel import DIGEST_HEIGHT, LEAST_HEIGHT, LogPanel
from scenes.table.narrator import narrate, offer_readings
from scenes.table.navigator import Navigator
from scenes.table.table_pane import TablePane
from scenes.table.top_bar import paint_tabletop, paint_topbar


class BoardScene(Scene):
    is_live = False
    has_side = True

    def __init__(self, navigator: Navigator, game_ui: GameUi, match: Match, view: PlayerView) -> None:
        super().__init__(navigator.stack)
        self.navigator, self.game_ui = navigator, game_ui
        self.view = view
        self.seat_styles = styles_for(view.players)
        use_styles(self.seat_styles)
        self.game_log = GameLog()
        self.game_log.follow(match, view)
        self.effects = Effects()
        self.tray = DiceTray(self.stack)
        self.log = LogPanel(self.game_log, self._choose_line, lambda: self.game_log.unfold(self.view))
        self.digest: Digest | None = None
        self._follow_digest(match)
        self.spotlight: Sequence[str] = ()
        self._lit: list[str] = []
        self._asked: object = None
        self.layout = Layout.of(self.stack.canvas.box)
        self.pane, self._coach_pane = TablePane(self.stack), Pane("advice", msg("The advice"))
        self._actions_height = 90
        self.board = game_ui.board(self)
        self._follow_question()
        self.board.sync()
        self._lay_dice()

    def display(self, match: Match, view: PlayerView, played_from: int | None = None) -> None:
        """Shows a new position. `played_from` is the index of the first move, if it was reached by playing on."""
        self.view, self.spotlight = view, ()
        self.game_log.follow(match, view)
        self._follow_digest(match)
        self._lay_dice(is_new=played_from is not None)
        self._follow_question()
        self.board.sync()
        if played_from is None:
            self.effects.skip()
        else:
            self.board.react(events := witnessed(match.records(played_from), view.viewer))
            if self.stack.has_reader:
                self.stack.speak(*narrate(match, view, events, self.digest))
        self.stack.invalidate()

    def _follow_question(self) -> None:
        """For a gamepad, each new kind of question starts at its own first focus."""
        view = self.view
        if pad_in_use() and view.can_move and self._asked != (asked := (type(view.match.decision), view.to_move)):
            self._asked, self.input_state.focused, self._lit = asked, None, []

    def reader(self) -> int | None:
        """The seat whose digest is at hand."""
        return None

    def _follow_digest(self, match: Match) -> None:
        seat = self.reader()
        self.digest = None if seat is None else Digest(match, self.view, seat, self.digest)
        self.log.follow(self.digest, match.ply)

    def _lay_dice(self, *, is_new: bool = False) -> None:
        rolled = next((e for e in reversed(self.game_log.events[-400:]) if isinstance(e, Rolled)), None)
        self.tray.lay(rolled, is_new=is_new)

    def play(self, *moves: Move, notes: Notes | None = None) -> None:
        self.stack.refuse(msg("This is a replay. Choose “Play on” to make moves of your own."))

    def annotate(self, changes: Notes) -> None:
        self.stack.refuse(msg("This is a replay, so nothing can be changed."))

    def look(self, *, reveal: bool = True) -> None:
        pass

    def delegate(self, until: Callable[[PlayerView], bool]) -> None:
        pass

    def animate(
        self, paint: Callable[[Canvas, float], object], seconds: float, *, delay: float = 0, blocks: bool = False
    ) -> None:
        if self.stack.motion:
            self.effects.add(Effect(paint, self.stack.now + delay, seconds, blocks and not self.is_hurried))
            self.stack.redraw()

    @property
    def is_hurried(self) -> bool:
        return self.stack.settings.ai_speed == "instant" and not self.view.can_move

    def spare_worker(self) -> Worker:
        return type(self.navigator.worker)()

    def leave(self) -> None:
        self.board.leave()

    def point_at(self, places: Sequence[str]) -> None:
        self.board.show(places)
        self.spotlight = places

    def _choose_line(self, line: Line) -> None:
        self.point_at(line.places or ([] if line.seat is None else [f"card:{line.seat}"]))

    def handle(self, event: Event) -> None:
        """A click, Space or Enter that skips dice or an animation does nothing else."""
        skips = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        skips |= event.type == pygame.KEYDOWN and event.key in (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER)
        on_bar = event.type == pygame.MOUSEBUTTONDOWN and event.pos[1] < self.layout.bar.bottom * self.stack.scale
        if skips and not on_bar and (self.tray.is_rolling or self.effects.blocks(self.stack.now)):
            self.tray.skip()
            self.effects.skip()
            self.stack.end_gesture()
        else:
            super().handle(event)

    def first_focus(self) -> str | None:
        return self.board.first_focus()

    def bar_buttons(self) -> list[Action]:
        def open_rules() -> None:
            self.navigator.open_rules(self.game_ui, self.board.topic())

        return [Action("rules", msg("Rules"), open_rules, "F1", icon("book", GOLD))]

    def paint_below(self, ui: Canvas, box: Box) -> None:
        """The panel under the board."""
        raise NotImplementedError

    def paint(self, ui: Canvas) -> None:
        board, pane, coach = self.board, self.pane, self.coach()
        paint_tabletop(ui)
        layout = self.layout = self._lay_out(ui, coach)
        with pane.inside(ui):
            board.paint(ui, layout.board)
        self.paint_below(ui, layout.actions)
        self._fit_actions(ui)
        with pane.inside(ui):
            self.paint_side(ui, layout.side, coach.height(ui, layout.side.w) + 6 if coach else 0)
        self._place_tray(ui)
        self.paint_bar(ui)
        self.paint_effects(ui)
        ui.has_tips = not self.effects.blocks(ui.now)  # none may cover the show
        if coach:
            for place in filter(ui.panes.get, coach.places):  # again at each step, and after the others' moves
                pane.keep_in_sight((coach.text, place, self.view.can_move), ui.places[place])
        self.paint_places(ui, (*self.spotlight, *(coach.places if coach else ())))
        if coach:
            coach.paint(ui, layout.aside, self._coach_pane)
        self.paint_above(ui)
        if ui.has_reader:
            offer_readings(ui, board)
        if pane.scrolls and not ui.needs_repainting:  # the view may yet change its size
            lines = self.game_log.lines
            pane.follow_play(ui, self.view, self.first_focus(), lines[-1].places if lines else ())
            pane.finish(ui)

    def _lay_out(self, ui: Canvas, coach: CoachCard | None) -> Layout:
        if not ui.is_compact:
            self.pane.rest()
            return Layout.of(ui.box)
        room = ui.box.h - BAR_HEIGHT - self._actions_height - 3 * COMPACT_GAP
        aside = 0 if coach is None else LEAST.side.w if coach.height(ui, LEAST.side.w) <= room else wide_aside(ui.box)
        return Layout.compact(ui, self.pane, self._actions_height, aside)

    def _fit_actions(self, ui: Canvas) -> None:
        """In a compact window their panel is as high as the prompt and the buttons have turned out to be."""
        if ui.is_compact:
            ui.kept_clear.append(panel := self.layout.actions)
            for control in ui.controls.values():
                if control.group == "actions":  # its tooltip must not hide the prompt
                    control.tip_beside = Box(control.box.x, panel.y - 4, control.box.w, 4)
            height = round(ui.places["buttons"].bottom + 4 - panel.y)
            ui.needs_repainting |= height != self._actions_height
            self._actions_height = height

    def _place_tray(self, ui: Canvas) -> None:
        """Dice that would fall out of sight fall in a corner of the view, until a click puts them away."""
        box, view = self.layout.tray, self.layout.view
        if self.pane.scrolls and not view.contains(box) and (left := self.tray.fresh_until - ui.now) > 0:
            box = box.move_to(bottomright=inset(view, 4).bottomright)
            ui.cover(box)
            put_away = partial(setattr, self.tray, "fresh_until", 0)
            ui.add(Control("tray", box, put_away, focusable=False, label=msg("The dice"), role="area"))
            self._paint_tray(ui, box)
            self.stack.redraw(left)
        else:
            with self.pane.inside(ui):
                self._paint_tray(ui, box)

    def _paint_tray(self, ui: Canvas, box: Box) -> None:
        floor = self.tray.paint(ui, box, self.board.tray_caption())
        if self.tray.rolled is None:
            self.board.paint_tray(ui, floor)

    def paint_effects(self, ui: Canvas) -> None:
        with self.pane.inside(ui):
            if self.effects.paint(ui):
                self.stack.redraw()

    def paint_places(self, ui: Canvas, places: Sequence[str]) -> None:
        for place in places:
            if place in ui.places:
                paint_spotlight(ui, place)
        if ui.has_reader or (pad_in_use() and self.is_on_top):
            self._lead_to([ui.controls[place] for place in places if place in ui.controls], ui)

    def _lead_to(self, lit: Sequence[Control], ui: Canvas) -> None:
        """A player who cannot see what is lit is told. The focus goes to the first that can be pressed."""
        if lit:
            ui.announce(Order.ADVICE, msg("Lit up: {places}.", places=listed(control.label for control in lit)))
        names = [control.name for control in lit]
        if names != self._lit and (first := next((c for c in lit if c.press and c.focusable), None)):
            self.focus(first)
            self.stack.redraw()
        self._lit = names

    def paint_bar(self, ui: Canvas) -> None:
        rules, board = self.game_ui.rules, self.board
        buttons = [replace(b, shows_key=ui.box.w >= 1500 or b.name == "rules") for b in self.bar_buttons()]
        buttons = [*self.pane.bar_buttons(ui, has_side=self.has_side), *buttons]
        phases = board.phases_in_play() if self.view.to_move is not None else {}
        stage = rules.describe_stage(rules.stage(self.view.world))
        paint_topbar(ui, rules.title, stage, buttons, phases, board.phase())

    def coach(self) -> CoachCard | None:
        return None

    def paint_above(self, ui: Canvas) -> None:
        """What lies on top of everything: a hint, a better move."""

    def paint_side(self, ui: Canvas, side: Box, reserved: float = 0) -> None:
        """It leaves `reserved` free at the foot. The log gives way altogether if that leaves it no room."""
        if log := self.layout.log:
            self.board.paint_side(ui, side)
            self.log.paint(ui, log, log)
            self.pane.follow_log(self.log.opened, log if self.log.opened == "digest" else cut_bottom(log, 120)[0])
            return
        top = side.y
        if not self.log.is_open:
            gap = self.layout.gap - 4
            least: float = LEAST_HEIGHT + 20 * (max(len(player.name) for player in self.view.players) // 20)
            if not reserved:
                least = max(least, min(DIGEST_HEIGHT, side.h - self.board.side_height()))
            top = self.board.paint_side(ui, Box(side.x, side.y, side.w, side.h - max(least, reserved) - gap)) + gap
            ui.kept_clear.append(Box(side.x, side.y, side.w, top - gap - side.y))
        room = ui.places["log"] = Box(side.x, top, side.w, side.bottom - top - reserved)
        if self.log.is_open or room.h > LEAST_HEIGHT - 1:
            self.log.paint(ui, room, room if reserved else side)


def paint_spotlight(ui: Canvas, place: str) -> None:
    box = ui.places[place]
    ui.kept_clear.append(box)
    if place in ui.panes:
        ui.panes[place].keep_in_sight(("lit", place), box)
    with ui.clipped(ui.view_of(place)):
        for reach, colour, weight in ((7, "#ffd35c50", 9), (5, "#6b430ed0", 5), (4, "#ffd35c", 3)):
            ui.rect(inset(box, -reach), radius=10 + reach, edge=colour, weight=weight)
