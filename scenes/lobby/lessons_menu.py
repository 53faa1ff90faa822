"""A game's lessons and challenges."""

from collections.abc import Sequence
from functools import partial

from game.core.options import house_rules
from game.core.text import Text, joined, msg, nmsg
from game.session.exercises import Challenge, Lesson, Result, challenges, lessons
from game.session.game_record import GameRecord
from game.session.puzzle_records import best_at_challenge
from game.session.records import Records
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import Box, columns, cut_bottom, cut_right, cut_top, inset, square
from scenes.kit.icons import icon
from scenes.kit.theme import HEADING, LABEL, MUTED, SMALL, SUCCESS
from scenes.kit.widgets import Action, button_face
from scenes.table.challenge import ChallengeTable, move_count
from scenes.table.game_ui import GameUi
from scenes.table.lesson import LessonTable
from scenes.table.navigator import Navigator
from scenes.table.stars import describe_stars, paint_stars

TILE = 104


def read_record(navigator: Navigator, game_ui: GameUi) -> GameRecord:
    records, notice = Records.load()
    navigator.stack.say(notice)
    return records.of(game_ui.rules.name)


def summary(game_ui: GameUi, kept: GameRecord) -> Text:
    """One line for the shelf."""
    total, name = kept.total, game_ui.rules.name
    done, exercises = len(kept.lessons) + len(kept.challenges), len(lessons(name)) + len(challenges(name))
    if game_ui.rules.competitive:
        games = msg("Won {won} of {played}", won=total.won, played=total.played)
    else:
        games = nmsg("{n} finished", "{n} finished", total.played)
    learned = msg("{done} of {all} learned", done=done, all=exercises)
    return joined([games if total.played else "", learned if done else ""], " · ") or msg("Not played yet")


def begin(navigator: Navigator, game_ui: GameUi, exercise: Lesson | Challenge) -> None:
    if isinstance(exercise, Lesson):
        navigator.stack.push(LessonTable(navigator, game_ui, exercise))
    else:
        navigator.stack.push(ChallengeTable(navigator, game_ui, exercise))


class LessonsMenu(Modal):
    def __init__(self, navigator: Navigator, game_ui: GameUi) -> None:
        super().__init__(navigator.stack)
        self._navigator, self._game_ui = navigator, game_ui
        self._record = read_record(navigator, game_ui)

    def resume(self) -> None:
        self._record = read_record(self._navigator, self._game_ui)

    def paint(self, ui: Canvas) -> None:
        name, kept = self._game_ui.rules.name, self._record
        every: list[Lesson | Challenge] = [*lessons(name), *challenges(name)]
        ours = [each for each in every if house_rules(self._game_ui.rules.options, each.options)]
        done = (*kept.lessons, *kept.challenges)
        rows: list[tuple[Text, Sequence[Lesson | Challenge]]] = [
            (msg("Lessons"), [each for each in lessons(name) if each not in ours]),
            (msg("Challenges"), [each for each in challenges(name) if each not in ours]),
            (msg("House edition"), ours),
        ]
        groups = [group for group in rows if group[1]]
        width = self.narrowed(ui, 1180)
        across = [int(width // 300) if ui.is_compact else max(3, len(exercises)) for _, exercises in groups]
        down = [-(-len(exercises) // count) for (_, exercises), count in zip(groups, across, strict=True)]
        height = sum(down) * (TILE + 8) + 40 * len(groups) + 54
        body = self.frame(ui, msg("Learn {game}", game=self._game_ui.rules.title), width, height, height)
        rest = cut_bottom(body, BUTTON_HEIGHT, 8)[1]
        for (title, exercises), count in zip(groups, across, strict=True):
            heading, rest = cut_top(rest, 30, 4)
            ui.text(title, heading.midleft, HEADING.sized(21))
            for first in range(0, len(exercises), count):
                row, rest = cut_top(rest, TILE, 8)
                self._paint_tiles(ui, columns(row, count, 10), exercises[first : first + count], done)
            rest = cut_top(rest, 6)[1]
        buttons = [Action("done", msg("Close"), self.close, "Esc")]
        if coming := next((e for _, exercises in groups for e in exercises if e.name not in done), None):
            start = partial(begin, self._navigator, self._game_ui, coming)
            buttons.append(Action("begin", msg("Begin: {title}", title=coming.title), start, "Enter", main=True))
        self.footer(ui, body, buttons)

    def _paint_tiles(
        self, ui: Canvas, boxes: Sequence[Box], exercises: Sequence[Lesson | Challenge], done: Sequence[str]
    ) -> None:
        for exercise, box in zip(exercises, boxes, strict=False):
            action = Action(f"exercise:{exercise.name}", "", partial(begin, self._navigator, self._game_ui, exercise))
            action.spoken, action.detail = exercise.title, msg("Done") if exercise.name in done else ""
            title, about = cut_top(inset(button_face(ui, box, action), 12, 7), 26)
            if isinstance(exercise, Lesson):
                sign = icon("check", SUCCESS) if exercise.name in done else icon("cap", MUTED)
                ui.art(sign, square((title.right - 10, title.centery), 22))
                steps, right = len(exercise.steps), title.right - 22
                words = nmsg("{n} short step on the real board.", "{n} short steps on the real board.", steps)
            else:
                words, right = exercise.goal, self._paint_best(ui, title, exercise, action.name)
            ui.text(exercise.title, title.midleft, LABEL, width=right - title.x - 6)
            ui.paragraph(words, about, SMALL.sized(16))

    def _paint_best(self, ui: Canvas, row: Box, challenge: Challenge, control: str) -> float:
        """At the right of the row. Returns where it begins."""
        best = best_at_challenge(self._record, challenge.name) or Result(0, None)
        moves = "" if best.score is None else msg("Best: {score}", score=move_count(best.score))
        ui.controls[control].value = joined([describe_stars(best.stars), moves], ", ")
        paint_stars(ui, cut_right(row, 66)[0], best.stars)
        return ui.text(moves, (row.right - 72, row.centery), SMALL, "right").x
