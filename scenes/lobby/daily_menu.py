"""A day's puzzles, with one person's stars and streak."""

from datetime import date
from functools import partial

from game.core.dates import day_in_words
from game.core.text import Text, joined, msg
from game.session import daily
from game.session.puzzle_records import best_of_day, describe_streak, streak_of
from game.session.records import Person, Records
from scenes.catalog import game_ui_of
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import Box, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from scenes.kit.icons import icon
from scenes.kit.reading.announcements import Order
from scenes.kit.theme import BODY, CARD, CREAM, EDGE, HEADING, LABEL, SMALL, TEAL, darker, lighter
from scenes.kit.widgets import Action, button, button_width
from scenes.lobby.boxes import BOX_SHAPE
from scenes.table.daily import DailyTable, copy_line, line_of
from scenes.table.game_ui import GameUi
from scenes.table.navigator import Navigator
from scenes.table.person_editor import read_records
from scenes.table.person_picker import current_person_action
from scenes.table.stars import describe_stars, paint_stars

CARD_HEIGHT = 474
_NOTE = SMALL.sized(16)


def daily_summary(records: Records) -> Text:
    """One line for the shelf."""
    person, now, games = records.people[records.current], daily.today(), daily.puzzle_games()
    solved = sum(bool((best := best_of_day(person.of(game), now)) and best.stars) for game in games)
    state = msg("{solved} of {all} solved", solved=solved, all=len(games)) if solved else msg("New today")
    return joined([state, describe_streak(streak_of(person, now))], " · ")


class DailyMenu(Modal):
    def __init__(self, navigator: Navigator, day: date) -> None:
        super().__init__(navigator.stack)
        self._navigator, self._day = navigator, day
        self._goals: dict[tuple[str, date], Text] = {}
        self._today = daily.today()
        self.resume()

    def resume(self) -> None:
        self._records = read_records(self.stack)

    def update(self) -> None:
        """A menu that stays open over midnight moves on to the new day."""
        if (now := daily.today()) != self._today:
            self._day, self._today = now if self._day == self._today else self._day, now
            self.stack.invalidate()

    @property
    def _person(self) -> Person:
        return self._records.people[self._records.current]

    def first_focus(self) -> str | None:
        return f"daily:{daily.puzzle_games()[0]}"

    def paint(self, ui: Canvas) -> None:
        games, width = daily.puzzle_games(), self.narrowed(ui, 1220)
        about = msg(
            "Everybody gets the same puzzles, with the same dice at every try. The AI set each par, and matching it "
            "earns three stars. A star in any of a day's puzzles, on that day, keeps your streak."
        )
        down = 2 if width < 1100 else 1
        note = ui.text_height(about, _NOTE, width) + BUTTON_HEIGHT if ui.is_compact else BUTTON_HEIGHT
        height = down * (42 + 14 + CARD_HEIGHT + 14) + note
        body = self.frame(ui, msg("Daily puzzles"), width, height, height)
        head, rest = cut_top(body, down * 56 - 14, 14)
        foot, cards = cut_bottom(rest, note, 14)
        self._paint_day(ui, cut_left(cut_top(head, 42)[0], 360)[0])
        self._paint_person(ui, cut_right(cut_bottom(head, 42)[0], min(800, head.w))[0])
        boxes = (box for row in rows(cards, down, 14) for box in columns(row, -(-len(games) // down), 14))
        for number, (game, box) in enumerate(zip(games, boxes, strict=False), 1):
            self._paint_card(ui, box, game_ui_of(game), number)
        words = cut_bottom(foot, BUTTON_HEIGHT)[1] if ui.is_compact else cut_right(foot, 170)[1]
        ui.paragraph(about, words, _NOTE, middle=True)
        self.footer(ui, body, [Action("done", msg("Close"), self.close, "Esc")])

    def _paint_day(self, ui: Canvas, box: Box) -> None:
        def turn(step: int) -> None:
            self._day = date.fromordinal(self._day.toordinal() + step)

        earlier = Action("day:earlier", "", partial(turn, -1), icon=icon("left"), tip=Tip(msg("The day before")))
        later = Action("day:later", "", partial(turn, 1), icon=icon("right"), tip=Tip(msg("The day after")))
        earlier.refusal = msg("The calendar begins here.") if self._day == date.min else ""
        later.refusal = msg("Come back tomorrow for new puzzles.") if self._day >= self._today else ""
        shown = day_in_words(self._day)
        words = msg("Today, {date}", date=shown) if self._day == self._today else shown
        left, rest = cut_left(box, box.h + 2, 6)
        right, middle = cut_right(rest, box.h + 2, 6)
        for place, action in ((left, earlier), (right, later)):
            button(ui, place, action)
        ui.announce(Order.PROMPT, words)
        ui.text(words, middle.center, HEADING.sized(21), "centre", middle.w)

    def _paint_person(self, ui: Canvas, box: Box) -> None:
        action = current_person_action(self.stack, self._records)
        place, box = cut_right(box, min(560, button_width(ui, action) + 16), 16)
        button(ui, place, action)
        streak = describe_streak(streak_of(self._person, self._today)) or msg("No streak yet")
        ui.text(streak, box.midright, LABEL.coloured(TEAL), "right", box.w)

    def _paint_card(self, ui: Canvas, box: Box, game_ui: GameUi, number: int) -> None:
        game, title = game_ui.rules.name, game_ui.rules.title
        puzzle, best = daily.puzzle_of(game, self._day), best_of_day(self._person.of(game), self._day)
        if (game, self._day) not in self._goals:
            self._goals[game, self._day] = puzzle.goal(puzzle.begin(game))
        goal, stars = self._goals[game, self._day], best.stars if best else 0
        ui.rect(box, CARD, 10, edge=EDGE, grain=True)
        band, rest = cut_top(inset(box, 6), 38)
        picture, rest = cut_top(rest, 186, 8)
        ui.rect(band, lighter(game_ui.colour, 0.1), to=darker(game_ui.colour, 0.2), grain=True)
        ui.text(title, band.center, HEADING.coloured(CREAM), "centre", band.w - 12)
        ui.layer(("daily cover", game), picture, partial(_paint_cover, game_ui))
        heading, rest = cut_top(inset(rest, 8, 2), 28, 2)
        ui.text(puzzle.rules.title, heading.midleft, HEADING.sized(21), width=heading.w)
        buttons, rest = cut_bottom(rest, 44, 8)
        marks, words = cut_bottom(rest, 44, 4)
        ui.paragraph(goal, words, BODY)
        signs, scores = cut_left(marks, 96, 8)
        paint_stars(ui, signs, stars)
        par = msg("Par: {score}", score=puzzle.rules.counted(puzzle.par))
        own = msg("Best: {score}", score=puzzle.rules.counted(best.score or 0)) if best else ""
        ui.paragraph(joined([par, own], "\n"), scores, SMALL.sized(16), middle=True)
        play = Action(f"daily:{game}", msg("Play"), partial(self._play, game_ui), str(number), main=not stars)
        play.spoken, play.detail = joined([title, puzzle.rules.title], ": "), joined([goal, describe_stars(stars)])
        if best:
            place, buttons = cut_right(buttons, 124, 6)
            copy = partial(copy_line, self.stack, line_of(game_ui, self._person, self._day), stars)
            button(ui, place, Action(f"copy:{game}", msg("Copy result"), copy))
        button(ui, buttons, play)

    def _play(self, game_ui: GameUi) -> None:
        self.stack.push(DailyTable(self._navigator, game_ui, self._day))


def _paint_cover(game_ui: GameUi, ui: Canvas) -> None:
    """The part of the box's picture that its title leaves free."""
    height = ui.box.w * BOX_SHAPE
    game_ui.cover(ui, Box(0, -0.24 * height, ui.box.w, height))
