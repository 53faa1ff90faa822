"""The live table: people make moves here, and the dealer makes the rest."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.errors import IllegalMove
from game.core.moves import Die, Move
from game.core.rules import Notes
from game.core.text import Text, msg, sentence
from game.session.player_view import Seen
from game.session.records import record
from game.session.session import Sitting
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.geometry import Box
from scenes.kit.icons import icon
from scenes.kit.keys import with_key
from scenes.kit.theme import GOLD, LOSS
from scenes.kit.widgets import Action
from scenes.table.action_bar import paint_actions, paint_prompt
from scenes.table.auto_play import Dealer
from scenes.table.board import Prompt
from scenes.table.board_scene import Frame
from scenes.table.end_screen import Ending, ending_actions
from scenes.table.game_ui import Edition
from scenes.table.hand_over import paint_hand_over
from scenes.table.hint import Hint
from scenes.table.menu import Menu
from scenes.table.navigator import House
from scenes.table.real_dice import RealDice
from scenes.table.turn_banner import TurnBanner
from scenes.table.unsaved import save_elsewhere


class Table(Frame):
    is_live = True

    def __init__(self, house: House, edition: Edition, sitting: Sitting) -> None:
        self.sitting = sitting
        self.dealer = Dealer(self)
        self.real_dice = RealDice(house.stack, self._enter_die, lambda: self.dealer.roll())
        self.asked_to_look = False
        self._has_ended = sitting.match.to_move is None and not edition.rules.competitive
        self._last_own_move: dict[int, int] = {r.seat: index for index, r in enumerate(sitting.match.records())}
        super().__init__(house, edition, sitting.match, sitting.seen())
        self.hint = Hint(self.board, sitting, house.worker)
        self.banner = TurnBanner(self.stack, self.seen)
        self._mark_recap()

    def play(self, *moves: Move, notes: Notes | None = None) -> None:
        if not self.seen.can_move:
            self.stack.refuse(self.board.waiting())
            return
        mover = self.seen.to_move
        try:
            self.commit(moves, notes)
        except IllegalMove:
            self.stack.refuse(self._why_not(moves))
        else:
            self.dealer.rest(0.35)
            if not (
                self.board.is_one_of_many(moves[-1]) and moves[-1] in self.seen.legal and self.seen.to_move == mover
            ):
                self.stack.end_gesture()

    def _why_not(self, moves: Sequence[Move]) -> Text:
        trial = self.sitting.match.clone()
        for move in moves:
            if move not in trial.legal():
                return sentence(trial.why_not(move))
            trial.play(move)
        return ""

    def commit(self, moves: Sequence[Move], notes: Notes | None = None) -> None:
        """Plays for whoever is to move. Raises IllegalMove."""
        before = self.sitting.match
        self.sitting.play(moves, notes)
        self._last_own_move |= {r.seat: n for n, r in enumerate(self.sitting.match.records(before.ply), before.ply)}
        if self.sitting.match.to_move is None and self.sitting.autosaver and self.sitting.people:
            self.stack.say(record(self.edition.rules.name, lambda old: old.with_result(self.sitting.match)))
        waited = not self.seen.can_move
        self.refresh(before.ply)
        if not waited or self.seen.can_move or self.seen.to_move is None:  # it may no longer be true
            self.stack.notices.withdraw_refusal()
        if waited and self.seen.can_move and self.log.recap_since is not None and len(self.sitting.people) == 1:
            self.stack.sound("turn")

    def _enter_die(self, die: Die) -> None:
        self.commit([die])
        self.dealer.rest(1)

    def refresh(self, played_from: int | None = None) -> None:
        self.asked_to_look = False
        seen = self.sitting.seen()
        if self.dealer.delegated_until:
            seen = Seen(self.sitting.match, seen.viewer, can_move=False)
        self.display(self.sitting.match, seen, played_from)
        if self.banner.follow(seen):
            self.stack.sound("turn")
            self.cancel_drag()
        self._mark_recap()

    def _mark_recap(self) -> None:
        mover, moved = self.sitting.match.to_move, self._last_own_move
        own = moved.get(mover) if mover is not None and self.seen.can_move else None
        others_moved = own is not None and any(seat >= 0 and index > own for seat, index in moved.items())
        self.log.recap_since = own + 1 if own is not None and others_moved else None

    def annotate(self, changes: Notes) -> None:
        self.sitting.annotate(changes)
        self.refresh(self.sitting.match.ply)

    def look(self, *, unveil: bool = True) -> None:
        self.stack.end_gesture()
        if unveil:
            self.asked_to_look = self.sitting.person_to_move and self.sitting.viewer != self.sitting.match.to_move
        else:
            self.hand_over(unveil=False)

    def hand_over(self, *, unveil: bool = True) -> None:
        self.stack.end_gesture()
        self.sitting.hand_over(unveil=unveil)
        if not unveil:
            self.hint.drop()
        self.refresh()

    def delegate(self, until: Callable[[Seen], bool]) -> None:
        self.stack.end_gesture()
        self.dealer.delegated_until = until
        self.refresh()

    def _take_back_control(self) -> None:
        self.stack.end_gesture()
        self.dealer.delegated_until = None
        self.refresh()

    def update(self) -> None:
        self.dealer.update()
        if not self.asked_to_look:
            self.hint.update()
        self.stack.say(self.sitting.news())

    def finish(self) -> None:
        """Called for as long as the game is over."""
        if not self._has_ended:
            self._has_ended = True
            winners = self.sitting.match.winners or ()
            lost = (
                self.edition.rules.competitive and self.sitting.people and not set(winners) & set(self.sitting.people)
            )
            self.stack.sound("loss" if lost else "victory")
            if self.edition.rules.competitive:  # otherwise the board is the prize, and nothing should cover it
                self.stack.push(Ending(self, self.sitting.match))

    def leave(self) -> None:
        self.dealer.stop()
        self.hint.drop()
        self.sitting.close()
        super().leave()

    def back(self) -> None:
        if self.asked_to_look:
            self.asked_to_look = False
            self.hint.drop()
        elif self.dealer.delegated_until:
            self._take_back_control()
        elif self.hint.is_showing:
            self.hint.drop()
        elif self.log.is_open:
            self.log.toggle()
        elif not self.board.cancel():
            self.open_menu()

    def open_menu(self) -> None:
        self.stack.push(Menu(self, self.sitting, self.refresh))

    def _step(self, move: Callable[[], None]) -> None:
        move()
        self.stack.sound("page")
        self.refresh()

    def bar_buttons(self) -> list[Action]:
        sitting = self.sitting
        falling = msg("The dice are already falling.") if self.dealer.is_falling else ""
        undo = Action(
            "undo", msg("Undo"), lambda: self._step(sitting.undo), "Z", icon("undo", GOLD), other_keys=("Ctrl+Z",)
        )
        undo.refusal, undo.tip = falling or sitting.why_no_undo(), Tip(with_key(msg("Undo"), "Z"))
        redo = Action(
            "redo", "", lambda: self._step(sitting.redo), icon=icon("redo", GOLD), tip=Tip(with_key(msg("Redo"), "Y"))
        )
        redo.refusal, redo.other_keys = falling or sitting.why_no_redo(), ("Y", "Ctrl+Y", "Ctrl+Shift+Z")
        menu = Action(
            "menu", msg("Menu"), self.open_menu, icon=icon("menu", GOLD), tip=Tip(with_key(msg("Menu"), "Esc"))
        )
        buttons = [undo, redo, self.hint.action(), *super().bar_buttons(), menu]
        return [self._unsaved_sign(), *buttons] if sitting.save_failure else buttons

    def _unsaved_sign(self) -> Action:
        tip = Tip(
            msg("Not saved"),
            [msg("Autosave fails: {reason}.", reason=self.sitting.save_failure), msg("Press this to save elsewhere.")],
        )
        save = partial(save_elsewhere, self.stack, self.sitting)
        return Action("unsaved", msg("Not saved"), save, icon=icon("warning", LOSS), tip=tip, warns=True)

    def paint(self, ui: Canvas) -> None:
        seat = self.sitting.match.to_move
        if seat is not None and (self.asked_to_look or self._awaits_hand_over()):
            leave = Action(
                "menu", msg("Back") if self.asked_to_look else msg("Menu"), self.back, "Esc", icon("menu", GOLD)
            )
            paint_hand_over(ui, self.edition.rules.title, seat, self.sitting.players[seat].name, self.hand_over, leave)
        else:
            super().paint(ui)

    def paint_above(self, ui: Canvas) -> None:
        self.banner.paint(ui, self.seen, self.layout.board, self.layout.actions)
        self.hint.paint(ui)

    def _awaits_hand_over(self) -> bool:
        if not self.sitting.needs_hand_over or self.dealer.delegated_until or self.effects.blocks(self.stack.now):
            return False
        return self.dealer.standing_order() not in self.sitting.match.legal()

    def paint_below(self, ui: Canvas, box: Box) -> None:
        if self.seen.to_move is None:
            headline, why = self.edition.rules.verdict(self.seen.voice)
            result = Action(
                "result", msg("Result"), lambda: self.stack.push(Ending(self, self.sitting.match)), icon=icon("trophy")
            )
            paint_actions(
                ui,
                paint_prompt(ui, box, Prompt(sentence(headline), why)),
                [result, *ending_actions(self, self.sitting.match)],
            )
        elif self.dealer.wants_real_dice:
            self.real_dice.paint(ui, box, self.seen)
        elif self.dealer.delegated_until:
            stop = Action(
                "stop", msg("Stop"), self._take_back_control, "Esc", detail=msg("Play on yourself"), main=True
            )
            paint_actions(ui, paint_prompt(ui, box, Prompt(msg("The AI is playing for you."))), [stop])
        else:
            paint_actions(ui, paint_prompt(ui, box, self.board.prompt()), self.actions())

    def actions(self) -> Sequence[Action]:
        return self.board.actions()
