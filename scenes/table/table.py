"""The live table: people make moves here, and the dealer makes the rest."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.errors import IllegalMove
from game.core.moves import Die, Move
from game.core.rules import Notes
from game.core.text import Text, msg, sentence
from game.session.player_view import PlayerView
from game.session.results import count_result
from game.session.session import Session
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.geometry import Box
from scenes.kit.icons import icon
from scenes.kit.keys import with_key
from scenes.kit.pad.device import by_device
from scenes.kit.theme import GOLD, LOSS
from scenes.kit.widgets import Action
from scenes.table.action_bar import paint_actions, paint_prompt
from scenes.table.auto_play import AutoPlay
from scenes.table.board import Prompt
from scenes.table.board_scene import BoardScene
from scenes.table.end_screen import EndScreen, ending_actions
from scenes.table.game_ui import GameUi
from scenes.table.hand_over import paint_hand_over
from scenes.table.hint import Hint
from scenes.table.knockout import knockout_dialog, only_ai_is_left, people_out, skip_action
from scenes.table.menu import Menu
from scenes.table.navigator import Navigator
from scenes.table.real_dice import RealDice
from scenes.table.turn_banner import TurnBanner
from scenes.table.unsaved import save_elsewhere


class Table(BoardScene):
    is_live = True

    def __init__(self, navigator: Navigator, game_ui: GameUi, session: Session) -> None:
        self.session = session
        self.auto_play = AutoPlay(self)
        self.real_dice = RealDice(navigator.stack, self._enter_die, lambda: self.auto_play.roll())
        self.asked_to_look = False
        self._has_ended = session.match.to_move is None and not game_ui.rules.competitive
        self._out = people_out(session)
        """Those who know that they are."""
        super().__init__(navigator, game_ui, session.match, session.view())
        self.hint = Hint(self.board, session, navigator.worker)
        self.banner = TurnBanner(self.stack, self.view, self.digest)

    def reader(self) -> int | None:
        """A person who only answers in another's turn, as a defender does, leaves the digest to the other."""
        people, mover = self.session.people, self.view.to_move
        last = self.digest.seat if self.digest and self.digest.seat in people else None
        is_answer = self.view.can_move and isinstance(self.view.legal[0], self.game_ui.rules.reporter.answers)
        if mover in people and not (is_answer and last is not None):
            return mover
        return next(iter(people), None) if last is None else last

    def play(self, *moves: Move, notes: Notes | None = None) -> None:
        if not self.view.can_move:
            self.stack.refuse(self.board.waiting())
            return
        mover = self.view.to_move
        try:
            self.commit(moves, notes)
        except IllegalMove:
            self.stack.refuse(self._why_not(moves))
        else:
            self.auto_play.rest(0.35)
            if not (
                self.board.is_one_of_many(moves[-1]) and moves[-1] in self.view.legal and self.view.to_move == mover
            ):
                self.stack.end_gesture()

    def _why_not(self, moves: Sequence[Move]) -> Text:
        trial = self.session.match.clone()
        for move in moves:
            if move not in trial.legal():
                return sentence(trial.why_not(move))
            trial.play(move)
        return ""

    def commit(self, moves: Sequence[Move], notes: Notes | None = None) -> None:
        """Plays for whoever is to move. Raises IllegalMove."""
        before = self.session.match
        self.session.play(moves, notes)
        if self.session.match.to_move is None:
            self.stack.say(count_result(self.session.match))
        waited = not self.view.can_move
        if self.auto_play.is_skipping:
            self._show_progress()
            return
        self.refresh(before.ply)
        if not waited or self.view.can_move or self.view.to_move is None:  # it may no longer be true
            self.stack.notices.withdraw_refusal()

    def _show_progress(self) -> None:
        """While the game is skipped, the board is drawn only once a round."""
        match, stage = self.session.match, self.game_ui.rules.stage
        self.auto_play.is_skipping = only_ai_is_left(self.session)
        if not self.auto_play.is_skipping or stage(match.world) != stage(self.view.world):
            self.refresh()

    def _skip(self, *, on: bool = True) -> None:
        self.stack.end_gesture()
        self.auto_play.is_skipping = on
        self.auto_play.rest(0)
        self.tray.skip()
        self.refresh()

    def _enter_die(self, die: Die) -> None:
        self.commit([die])
        self.auto_play.rest(1)

    def refresh(self, played_from: int | None = None) -> None:
        self.asked_to_look = False
        view = self.session.view()
        if self.auto_play.delegated_until:
            view = PlayerView(self.session.match, view.viewer, can_move=False)
        self.display(self.session.match, view, played_from)
        if self.banner.follow(view, self.digest):
            self.stack.sound("turn")
            self.cancel_drag()

    def annotate(self, changes: Notes) -> None:
        self.session.annotate(changes)
        self.refresh(self.session.match.ply)

    def look(self, *, reveal: bool = True) -> None:
        self.stack.end_gesture()
        if reveal:
            self.asked_to_look = self.session.person_to_move and self.session.viewer != self.session.match.to_move
        else:
            self.hand_over(reveal=False)

    def hand_over(self, *, reveal: bool = True) -> None:
        self.stack.end_gesture()
        self.session.hand_over(reveal=reveal)
        if not reveal:
            self.hint.drop()
        self.refresh()

    def delegate(self, until: Callable[[PlayerView], bool]) -> None:
        self.stack.end_gesture()
        self.auto_play.delegated_until = until
        self.refresh()

    def _take_back_control(self) -> None:
        self.stack.end_gesture()
        self.auto_play.delegated_until = None
        self.refresh()

    def update(self) -> None:
        self.auto_play.update()
        self._tell_knockout()
        if not self.asked_to_look:
            self.hint.update()
        self.stack.say(self.session.news())

    def _tell_knockout(self) -> None:
        untold = [seat for seat in people_out(self.session) if seat not in self._out]
        if untold and self.is_on_top and self.coach() is None:
            self._out.append(untold[0])
            self.stack.push(knockout_dialog(self.stack, self.session, untold[0], self._skip))

    def finish(self) -> None:
        """Called for as long as the game is over."""
        if not self._has_ended:
            self._has_ended = True
            winners = self.session.match.winners or ()
            lost = (
                self.game_ui.rules.competitive and self.session.people and not set(winners) & set(self.session.people)
            )
            self.stack.sound("loss" if lost else "victory")
            if self.game_ui.rules.competitive:  # otherwise the board is the prize, and nothing should cover it
                self.stack.push(EndScreen(self, self.session.match))

    def leave(self) -> None:
        self.auto_play.stop()
        self.hint.drop()
        self.session.close()
        super().leave()

    def back(self) -> None:
        if self.asked_to_look:
            self.asked_to_look = False
            self.hint.drop()
        elif self.auto_play.delegated_until:
            self._take_back_control()
        elif self.hint.is_showing:
            self.hint.drop()
        elif self.auto_play.is_skipping:
            self._skip(on=False)
        elif self.log.opened:
            self.log.toggle(self.log.opened)
        elif not self.board.cancel():
            self.open_menu()

    def open_menu(self) -> None:
        self.stack.push(Menu(self, self.session, self.refresh))

    def _step(self, move: Callable[[], None]) -> None:
        move()
        self.stack.sound("page")
        self.refresh()

    def bar_buttons(self) -> list[Action]:
        session = self.session
        falling = msg("The dice are already falling.") if self.auto_play.is_falling else ""
        undo = Action(
            "undo", msg("Undo"), lambda: self._step(session.undo), "Z", icon("undo", GOLD), other_keys=("Ctrl+Z",)
        )
        undo.refusal, undo.tip = falling or session.why_no_undo(), Tip(with_key(msg("Undo"), "Z"))
        redo = Action(
            "redo", "", lambda: self._step(session.redo), icon=icon("redo", GOLD), tip=Tip(with_key(msg("Redo"), "Y"))
        )
        redo.refusal, redo.other_keys = falling or session.why_no_redo(), ("Y", "Ctrl+Y", "Ctrl+Shift+Z")
        menu = Action(
            "menu",
            msg("Menu"),
            self.open_menu,
            icon=icon("menu", GOLD),
            tip=Tip(by_device(with_key(msg("Menu"), "Esc"), pad=msg("Menu"))),
        )
        buttons = [undo, redo, self.hint.action(), *super().bar_buttons(), menu]
        return [self._unsaved_sign(), *buttons] if session.save_failure else buttons

    def _unsaved_sign(self) -> Action:
        tip = Tip(
            msg("Not saved"),
            [msg("Autosave fails: {reason}.", reason=self.session.save_failure), msg("Press this to save elsewhere.")],
        )
        save = partial(save_elsewhere, self.stack, self.session)
        return Action("unsaved", msg("Not saved"), save, icon=icon("warning", LOSS), tip=tip, warns=True)

    def paint(self, ui: Canvas) -> None:
        seat = self.session.match.to_move
        if seat is not None and (self.asked_to_look or self._awaits_hand_over()):
            leave = Action(
                "menu", msg("Back") if self.asked_to_look else msg("Menu"), self.back, "Esc", icon("menu", GOLD)
            )
            paint_hand_over(ui, self.game_ui.rules.title, seat, self.session.players[seat].name, self.hand_over, leave)
        else:
            super().paint(ui)

    def paint_above(self, ui: Canvas) -> None:
        self.banner.paint(ui, self.view, self.layout.view, self.layout.actions)
        self.hint.paint(ui)

    def _awaits_hand_over(self) -> bool:
        if not self.session.needs_hand_over or self.auto_play.delegated_until or self.effects.blocks(self.stack.now):
            return False
        return self.auto_play.standing_order() not in self.session.match.legal()

    def paint_below(self, ui: Canvas, box: Box) -> None:
        if self.view.to_move is None:
            headline, why = self.game_ui.rules.describe_result(self.view.wording_context)
            result = Action(
                "result",
                msg("Result"),
                lambda: self.stack.push(EndScreen(self, self.session.match)),
                icon=icon("trophy"),
            )
            paint_actions(
                ui,
                paint_prompt(ui, box, Prompt(sentence(headline), why)),
                [result, *ending_actions(self, self.session.match)],
            )
        elif self.auto_play.is_skipping:
            watch = Action("watch", msg("Watch the rest"), partial(self._skip, on=False), "Esc", icon("eye"))
            paint_actions(ui, paint_prompt(ui, box, Prompt(msg("The AI is playing the game to its end."))), [watch])
        elif only_ai_is_left(self.session) and self.coach() is None:
            now = self.board.prompt()
            out = Prompt(msg("You are out of the game."), now.lead, now.seat)
            paint_actions(ui, paint_prompt(ui, box, out), [skip_action(self._skip)])
        elif self.auto_play.wants_real_dice:
            self.real_dice.paint(ui, box, self.view)
        elif self.auto_play.delegated_until:
            stop = Action(
                "stop", msg("Stop"), self._take_back_control, "Esc", detail=msg("Play on yourself"), main=True
            )
            paint_actions(ui, paint_prompt(ui, box, Prompt(msg("The AI is playing for you."))), [stop])
        else:
            paint_actions(ui, paint_prompt(ui, box, self.board.prompt()), self.actions())

    def actions(self) -> Sequence[Action]:
        return self.board.actions()
