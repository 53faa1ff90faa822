"""The review in the window: the graph of prospects, the costliest decisions, and each of them on the board."""

from functools import partial
from itertools import pairwise

from game.core.match import Match
from game.core.moves import parse
from game.core.players import HUMAN, Player
from game.core.text import msg
from game.lab.review import Mistake, Review, cost, review
from game.session.home import log
from game.session.worker import Job
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Fact, Tip
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import Box, cut_bottom, cut_right, cut_top, inset, square
from scenes.kit.icons import emblem, icon
from scenes.kit.scroll import Scroll
from scenes.kit.theme import BODY, CARD, EDGE, HAND, HEADING, LABEL, LOSS, MUTED, REFUSAL, SMALL, SUCCESS, TAG, TEAL
from scenes.kit.widgets import Action, button, button_face, progress_bar
from scenes.table.action_bar import paint_actions, paint_prompt
from scenes.table.board import Prompt
from scenes.table.game_ui import GameUi
from scenes.table.graph import axis_label, paint_graph
from scenes.table.hint import paint_advice
from scenes.table.navigator import Navigator
from scenes.table.replay import Replay

MOST_SECONDS = 1800
COLUMN, SEAT_ROW = 440, 62
_PLAYED, _PLAYED_WIDTH = BODY.sized(16), COLUMN - 40


class ReviewScreen(Modal):
    """Of a finished game."""

    def __init__(self, navigator: Navigator, game_ui: GameUi, match: Match) -> None:
        super().__init__(navigator.stack)
        self._navigator, self._game_ui, self._match = navigator, game_ui, match
        self._job: Job[Review] = navigator.worker.submit(review, match, seconds=MOST_SECONDS)
        self._shown = -1.0
        self._scroll = Scroll("mistakes", msg("Mistakes"))

    def update(self) -> None:
        progress = 2.0 if self._job.done else round(self._job.progress, 2)
        if progress != self._shown:
            self._shown = progress
            self.stack.invalidate()
            if self._job.error:
                log.error("The review failed: %s", self._job.error)
                self.stack.refuse(msg("The review failed. The log in the data folder has the details."))
                self.close()

    def leave(self) -> None:
        if not self._job.done:
            self._navigator.worker.cancel(self._job, interrupt=True)

    def paint(self, ui: Canvas) -> None:
        done = self._job.result
        if done is None:
            body = self.frame(ui, msg("Reviewing the game"), 520, 116)
            ui.text(msg("The hard AI is going over the decisions."), (body.x, body.y + 10), BODY.sized(19))
            progress_bar(ui, Box(body.x, body.y + 36, body.w, 12), self._job.progress, TEAL)
            self.footer(ui, body, [Action("done", msg("Cancel"), self.close, "Esc")])
            return
        body = self.frame(ui, msg("Where the game turned"), 1280, 640)
        seats, chart = cut_right(body, COLUMN, 14)
        close, seats = cut_bottom(seats, BUTTON_HEIGHT, 10)
        self._paint_chart(ui, chart, done)
        heights = [
            SEAT_ROW + (sum(_row_height(ui, mistake) for mistake in _of(done, seat)) or 26)
            for seat in range(len(done.players))
        ]
        with self._scroll.region(ui, seats, sum(heights)) as content:
            for seat in range(len(heights)):
                self._paint_seat(
                    ui, Box(content.x, content.y + sum(heights[:seat]), content.w, heights[seat]), done, seat
                )
        button(ui, cut_right(close, 140)[0], self.done_button(msg("Close")))

    def _paint_chart(self, ui: Canvas, box: Box, done: Review) -> None:
        ui.rect(box, CARD, 10, edge=EDGE)
        ui.text(msg("Chance of winning"), (box.x + 16, box.y + 22), HEADING)
        ui.text(
            msg("Dots are mistakes. Any grey band is a stroke of luck."), (box.right - 14, box.y + 23), SMALL, "right"
        )
        moves, area = max(1, len(done.surprises)), inset(cut_top(box, 36)[1], 10)

        def shade(plot: Box) -> None:
            for index, swing in enumerate(done.surprises):
                if swing >= 0.01:
                    strip = Box(plot.x + plot.w * index / moves, plot.y, max(2, plot.w / moves), plot.h)
                    ui.rect(strip, "#cfcbc2" if swing >= 0.05 else "#e6e1d5")

        rules, changes = self._game_ui.rules, pairwise([None, *done.stages])
        labels = [axis_label(rules, stage) if stage and stage != before else "" for before, stage in changes]
        plot = paint_graph(ui, area, labels, dict(enumerate(done.prospects)), percent=True, beneath=shade)
        for mistake in done.mistakes:
            height = done.prospects[mistake.seat][mistake.index]
            mark = square((plot.x + plot.w * mistake.index / moves, plot.bottom - plot.h * height), 16)
            tip = Tip(
                mistake.stage, [msg("{move}, which cost {cost}.", move=mistake.played_in_words, cost=cost(mistake))]
            )
            ui.add(
                Control(
                    f"mark:{mistake.index}",
                    mark,
                    partial(self._open, done, mistake),
                    tip=tip,
                    focusable=False,
                    label=mistake.stage,
                    value=mistake.played_in_words,
                )
            )
            ui.rect(mark, REFUSAL, 8, edge="#ffffff", weight=2)

    def _paint_seat(self, ui: Canvas, box: Box, done: Review, seat: int) -> None:
        ui.art(emblem(seat), square((box.x + 16, box.y + 19), 30))
        ui.text(done.players[seat], (box.x + 38, box.y + 19), HAND, width=box.w - 40)
        x = box.x + 4
        for label, change in ((msg("Points of chance from luck"), done.luck), (msg("from all choices"), done.choices)):
            x = ui.text(label, (x, box.y + 46), SMALL.sized(16)).right + 5
            points = round(change[seat] * 100)
            colour = SUCCESS if points > 0 else REFUSAL if points < 0 else MUTED
            x = ui.text(f"{points:+}".replace("-", "−"), (x, box.y + 46), TAG.sized(16).coloured(colour)).right + 16
        if not _of(done, seat):
            ui.text(
                msg("No single move cost much."),
                (box.x + 4, box.y + SEAT_ROW + 6),
                BODY.coloured(SUCCESS),
            )
        rest = cut_top(box, SEAT_ROW)[1]
        for mistake in _of(done, seat):
            row, rest = cut_top(rest, _row_height(ui, mistake) - 4, 4)
            action = Action(f"mistake:{mistake.index}", "", partial(self._open, done, mistake), role="item")
            action.spoken, action.detail = mistake.stage, mistake.played_in_words
            face = inset(button_face(ui, row, action, "mistakes"), 10, 0)
            loss = ui.text(
                msg("cost {cost}", cost=cost(mistake)), (face.right, face.y + 15), TAG.coloured(REFUSAL), "right"
            )
            ui.text(mistake.stage, (face.x, face.y + 15), LABEL.sized(16), width=loss.x - face.x - 8)
            ui.paragraph(mistake.played_in_words, Box(face.x, face.y + 25, _PLAYED_WIDTH, row.h), _PLAYED)
            ui.controls[action.name].tip = Tip(msg("Better: {move}", move=mistake.better_in_words), [mistake.reason])

    def _open(self, done: Review, mistake: Mistake) -> None:
        self.stack.push(MistakeView(self._navigator, self._game_ui, self._match, done.mistakes, mistake))


def _row_height(ui: Canvas, mistake: Mistake) -> float:
    return 36 + ui.text_height(mistake.played_in_words, _PLAYED, _PLAYED_WIDTH)


def _of(done: Review, seat: int) -> list[Mistake]:
    return [mistake for mistake in done.mistakes if mistake.seat == seat]


class MistakeView(Replay):
    """The position before a mistake, as its player knew it, with the better move lit up."""

    def __init__(
        self, navigator: Navigator, game_ui: GameUi, match: Match, mistakes: list[Mistake], mistake: Mistake
    ) -> None:
        super().__init__(navigator, game_ui, match, mistake.seat)
        self._mistakes = mistakes
        self._turn_to(mistake)

    def _turn_to(self, mistake: Mistake) -> None:
        self.mistake, self.viewer, rules = mistake, mistake.seat, self.game_ui.rules
        self.go_to(mistake.index)
        self._better = rules.describe_move(parse(mistake.better, rules.moves), self.view.wording_context)
        self.board.show(self._better.places)

    def _try_again(self) -> None:
        match, seat = self.timeline.at(self.mistake.index), self.mistake.seat
        match.seat([Player(p.name, HUMAN, p.team) if n == seat else p for n, p in enumerate(match.config.players)])
        self.navigator.start(match)

    def paint_below(self, ui: Canvas, box: Box) -> None:
        mistake, place = self.mistake, self._mistakes.index(self.mistake)
        prompt = Prompt(
            msg("Played: {move}.", move=mistake.played_in_words),
            msg("It cost {cost} of the chance to win.", cost=cost(mistake)),
            mistake.seat,
        )
        actions = [
            Action(
                "retry", msg("Try it again"), self._try_again, "Enter", icon("undo"), msg("As a new game"), main=True
            )
        ]
        for way, label, key in ((-1, msg("Earlier mistake"), "Left"), (1, msg("Later mistake"), "Right")):
            other = self._mistakes[(place + way) % len(self._mistakes)]
            refusal = "" if 0 <= place + way < len(self._mistakes) else msg("There is none.")
            press = partial(self._turn_to, other)
            actions.append(
                Action(key.lower(), label, press, icon=icon(key.lower()), refusal=refusal, other_keys=(key,))
            )
        actions.append(Action("graph", msg("Back to the review"), self.close, icon=icon("graph")))
        paint_actions(ui, paint_prompt(ui, box, prompt), actions)

    def paint_above(self, ui: Canvas) -> None:
        instead = Fact(msg("Not: {move}", move=self.mistake.played_in_words), LOSS)
        paint_advice(
            ui,
            self._better,
            Tip(msg("Better: {move}", move=self._better.text), [self.mistake.reason, instead]),
            ui.places["prompt"],
        )
