"""The hint: the master AI's move, shown on the board with its reason."""

from game.ai.strategy import Choice
from game.core.events import Line
from game.core.text import msg
from game.session.ai_request import AiRequest
from game.session.session import Session
from game.session.worker import Worker
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Fact, Tip
from scenes.kit.geometry import Box, square
from scenes.kit.icons import icon
from scenes.kit.keys import with_key
from scenes.kit.reading.announcements import Order
from scenes.kit.reading.wording import tip_lines
from scenes.kit.theme import GOLD
from scenes.kit.tooltip import paint_tip
from scenes.kit.widgets import Action
from scenes.table.board import Board
from scenes.table.board_scene import paint_spotlight


class Hint:
    def __init__(self, board: Board, session: Session, worker: Worker) -> None:
        self._board, self._host, self._session, self._worker = board, board.host, session, worker
        self._request: AiRequest | None = None
        self._advice: tuple[Choice, Line] | None = None

    @property
    def is_showing(self) -> bool:
        return self._advice is not None and self._is_current()

    @property
    def places(self) -> tuple[str, ...]:
        return self._advice[1].places if self._advice else ()

    def _is_current(self) -> bool:
        return (
            self._request is not None and self._request.position == self._session.position and self._host.view.can_move
        )

    def action(self) -> Action:
        label = msg("Play it") if self.is_showing else msg("Thinking") if self._is_current() else msg("Hint")
        tip = (
            None
            if self.is_showing
            else Tip(with_key(msg("Hint"), "?"), [msg("See what the master AI would do, and why.")])
        )
        refusal = self._board.waiting()
        return Action("hint", label, self._press, "?", icon("hint", GOLD), refusal=refusal, tip=tip, other_keys=("/",))

    def _press(self) -> None:
        if self._advice and self.is_showing:
            self._board.play_hint(self._advice[0].move, self._advice[0].notes)
        elif not self._is_current():
            self._host.stack.end_gesture()  # or a double click would play it unseen
            self.drop()
            if self._session.mover_knows_more:  # the advice might give their secret away
                self._host.look()
            self._request = AiRequest(self._worker, self._session, "master")

    def drop(self) -> None:
        if self._request:
            self._request.drop()
        self._request = self._advice = None

    def update(self) -> None:
        if not self._is_current():
            self.drop()
        elif self._request and self._advice is None and (choice := self._request.choice()):
            if self._request.is_fallback:
                self.drop()
                self._host.stack.refuse(
                    msg("The AI gave no answer, so there is no hint. The log in the data folder says why.")
                )
                return
            self._advice = (
                choice,
                self._session.match.config.rules.describe_move(choice.move, self._host.view.wording_context),
            )
            self._board.show(self._advice[1].places)
            self._host.stack.invalidate()

    def paint(self, ui: Canvas) -> None:
        if self._advice and self.is_showing:
            choice, line = self._advice
            again = Fact(msg("Press again to play it"), GOLD, icon("hint", GOLD))
            paint_advice(ui, line, Tip(line.text, [choice.reason, again]), ui.places["hint"])


def paint_advice(ui: Canvas, line: Line, tip: Tip, otherwise: Box) -> None:
    """Lights up the line's places, with the card beside them all."""
    ui.announce(Order.ADVICE, *tip_lines(tip))
    places = [place for place in line.places if place in ui.places]
    for place in places:
        paint_spotlight(ui, place)
    boxes = [box for place in places if (box := ui.places[place].clip(ui.view_of(place)))]
    ui.kept_clear.append(ui.places["prompt"])
    near = [box for box in boxes if box.colliderect(square(boxes[0].center, 420))]
    ui.kept_clear.append(paint_tip(ui, tip, near[0].unionall(near) if near else otherwise))
