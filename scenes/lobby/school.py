"""A game's lessons, challenges and records, and the offer of a lesson at its first start."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.core.players import LEVELS
from game.core.words import count
from game.sitting.exercises import Challenge, Lesson, challenges, lessons
from game.sitting.records import NO_AI, GameRecord, Records, record
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import BUTTON_HEIGHT, Card, Dialog
from scenes.kit.geometry import Box, columns, cut_bottom, cut_top, inset, square
from scenes.kit.icons import icon
from scenes.kit.theme import BODY, HEADING, LABEL, MUTED, SMALL, SUCCESS
from scenes.kit.widgets import Action, button_face
from scenes.table.challenge import ChallengeTable
from scenes.table.edition import Edition
from scenes.table.house import House
from scenes.table.lesson import LessonTable

TILE = 104


def read_record(house: House, edition: Edition) -> GameRecord:
    records, notice = Records.load()
    house.stack.say(notice)
    return records.of(edition.rules.name)


def summary(edition: Edition, kept: GameRecord) -> str:
    """One line for the shelf."""
    total, name = kept.total, edition.rules.name
    done, exercises = len(kept.lessons) + len(kept.challenges), len(lessons(name)) + len(challenges(name))
    games = f"Won {total.won} of {total.played}" if edition.rules.competitive else f"{total.played} finished"
    parts = [games] * bool(total.played) + [f"{done} of {exercises} learned"] * bool(done)
    return " · ".join(parts) or "Not played yet"


def begin(house: House, edition: Edition, exercise: Lesson | Challenge) -> None:
    if isinstance(exercise, Lesson):
        house.stack.push(LessonTable(house, edition, exercise))
    else:
        house.stack.push(ChallengeTable(house, edition, exercise))


def offer_lesson(house: House, edition: Edition, then: Callable[[], object]) -> bool:
    """Once for each game. Returns whether it asked."""
    name, kept = edition.rules.name, read_record(house, edition)
    if kept.lesson_offered or kept.lessons or not lessons(name):
        return False
    house.stack.say(record(name, lambda old: replace(old, lesson_offered=True)))
    answers = [
        Action("no", "Just play", then, "P"),
        Action("yes", "Teach me", partial(begin, house, edition, lessons(name)[0]), "Enter", main=True),
    ]
    text = "A lesson on the real board takes about five minutes. You will also find it under Learn at set-up."
    house.stack.push(Dialog(house.stack, f"New to {edition.rules.title}?", text, answers))
    return True


class School(Card):
    def __init__(self, house: House, edition: Edition) -> None:
        super().__init__(house.stack)
        self._house, self._edition = house, edition
        self._record = read_record(house, edition)

    def resume(self) -> None:
        self._record = read_record(self._house, self._edition)

    def paint(self, ui: Canvas) -> None:
        name, kept = self._edition.rules.name, self._record
        groups: list[tuple[str, Sequence[Lesson | Challenge], Sequence[str]]]
        groups = [("Lessons", lessons(name), kept.lessons), ("Challenges", challenges(name), kept.challenges)]
        groups = [group for group in groups if group[1]]
        body = self.frame(ui, f"Learn {self._edition.rules.title}", 1000, len(groups) * (TILE + 48) + 160)
        rest = cut_bottom(body, BUTTON_HEIGHT, 8)[1]
        for title, exercises, done in groups:
            part, rest = cut_top(rest, TILE + 34, 14)
            heading, row = cut_top(part, 30, 4)
            ui.text(title, heading.midleft, HEADING.sized(21))
            self._paint_tiles(ui, row, exercises, done)
        heading, rest = cut_top(rest, 30, 2)
        ui.text("Records", heading.midleft, HEADING.sized(21))
        ui.paragraph(self._records_in_words(), rest, BODY.sized(18))
        buttons = [Action("done", "Close", self.close, "Esc")]
        if coming := next((e for _, exercises, done in groups for e in exercises if e.name not in done), None):
            start = partial(begin, self._house, self._edition, coming)
            buttons.append(Action("begin", f"Begin: {coming.title}", start, "Enter", main=True))
        self.footer(ui, body, buttons)

    def _paint_tiles(self, ui: Canvas, row: Box, exercises: Sequence[Lesson | Challenge], done: Sequence[str]) -> None:
        for exercise, box in zip(exercises, columns(row, max(3, len(exercises)), 10), strict=False):
            action = Action(f"exercise:{exercise.name}", "", partial(begin, self._house, self._edition, exercise))
            title, about = cut_top(inset(button_face(ui, box, action), 12, 7), 26)
            is_done = exercise.name in done
            sign = (
                icon("check", SUCCESS) if is_done else icon("cap" if isinstance(exercise, Lesson) else "trophy", MUTED)
            )
            ui.art(sign, square((title.right - 10, title.centery), 22))
            ui.text(exercise.title, title.midleft, LABEL, width=title.w - 28)
            words = (
                count(len(exercise.steps), "short step") + " on the real board."
                if isinstance(exercise, Lesson)
                else exercise.goal
            )
            ui.paragraph(words, about, SMALL.sized(16))

    def _records_in_words(self) -> str:
        rules, kept = self._edition.rules, self._record
        if not kept.total.played:
            return "No game has been finished yet."
        if not rules.competitive:
            return f"{count(kept.total.played, 'game')} finished. {rules.measure}: {kept.highest:,.0f} at most."
        names = {level: f"Against the {level} AI" for level in LEVELS} | {NO_AI: "Without an AI rival"}
        tallies = [f"{names[level]}: won {t.won} of {t.played}." for level in names if (t := kept.against.get(level))]
        best = [f"{rules.measure}: {kept.highest:,.0f} at best."] if rules.has_score else []
        if kept.quickest:
            best.append(f"Quickest win: {kept.quickest}.")
        return " ".join(tallies) + "\n" + " ".join(best)
