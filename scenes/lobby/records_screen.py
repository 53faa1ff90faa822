"""The people at this computer, and each one's records in each game."""

from functools import partial

from msgspec.structs import replace

from game.core.players import HUMAN, Player
from game.core.text import cmsg, msg
from game.session.records import Person
from scenes.catalog import GAME_UIS
from scenes.kit.button_rows import paint_button_rows
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.geometry import Box, around, cut_bottom, cut_left, cut_right, cut_top, inset, rows, square
from scenes.kit.icons import badge, icon
from scenes.kit.pane import Pane
from scenes.kit.scene import Scene
from scenes.kit.scroll import BAR, Scroll
from scenes.kit.seat_styles import Style
from scenes.kit.theme import GOLD, HAND, HEADING, SMALL
from scenes.kit.widgets import Action, button, choice_actions, choices, panel
from scenes.lobby.record_cards import paint_record, record_height
from scenes.table.layout import BAR_HEIGHT
from scenes.table.navigator import Navigator
from scenes.table.person_editor import PersonEditor, change_records, read_records
from scenes.table.person_picker import ROW, paint_person
from scenes.table.seat_cards import AI_NAMES
from scenes.table.top_bar import paint_tabletop, paint_topbar


class RecordsScreen(Scene):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.stack)
        self._navigator = navigator
        self._records = read_records(self.stack)
        self._id = self._records.current
        self._game = max(range(len(GAME_UIS)), key=lambda n: self._person.of(GAME_UIS[n].rules.name).total.played)
        self._people, self._cards = Scroll("people", cmsg("who play here", "People")), Scroll("cards", msg("Records"))
        self._page, self._height = Pane("page", msg("People and records"), dark=True), 600.0

    @property
    def _person(self) -> Person:
        return self._records.people[self._id]

    def resume(self) -> None:
        self._records = read_records(self.stack)
        self._id = self._id if self._id in self._records.people else self._records.current

    def first_focus(self) -> str | None:
        return f"person:{list(self._records.people).index(self._id)}"

    def paint(self, ui: Canvas) -> None:
        paint_tabletop(ui)
        room = inset(cut_top(ui.box, BAR_HEIGHT)[1], 18, 14)
        if ui.is_compact:  # one column that scrolls
            room, heights = inset(room, -12, -8), (118 + ROW * min(len(self._records.people), 2.5), self._height)
            with self._page.region(ui, room, (0, sum(heights) + 10)) as content:
                self._paint_panels(ui, *rows(content, heights, 10))
        else:
            self._paint_panels(ui, *cut_left(around(room.center, min(room.w, 1500), min(room.h, 800)), 290, 14))
        back = Action("back", msg("Shelf"), self.close, "Esc", icon("left", GOLD))
        paint_topbar(ui, "Paperworlds", msg("People and records"), [back])

    def _paint_panels(self, ui: Canvas, people: Box, records: Box) -> None:
        self._paint_people(ui, people)
        self._paint_records(ui, records)

    def _paint_people(self, ui: Canvas, box: Box) -> None:
        panel(ui, box)
        heading, body = cut_top(cut_left(inset(box, 4, 14), BAR)[1], 30, 8)
        ui.text(cmsg("who play here", "People"), heading.midleft, HEADING.sized(23))
        new, body = cut_bottom(body, 44, 8)
        with self._people.region(ui, body, ROW * len(self._records.people)) as content:
            for index, (key, person) in enumerate(self._records.people.items()):
                row, show = (
                    Box(content.x, content.y + index * ROW, content.w, ROW - 6),
                    partial(setattr, self, "_id", key),
                )
                paint_person(ui, row, person, show, f"person:{index}", chosen=key == self._id)
        button(ui, cut_right(new, BAR)[1], Action("new", msg("New person"), self._add, "N", icon("plus")))

    def _add(self) -> None:
        def show(name: str) -> None:
            self._id = self._records.id_of(name) or self._id

        self.stack.push(PersonEditor(self.stack, self._records, saved=show))

    def _paint_records(self, ui: Canvas, box: Box) -> None:
        panel(ui, box)
        heading, body = cut_top(cut_left(inset(box, 6, 14), BAR)[1], 112 if ui.is_compact else 56, 10)
        self._paint_heading(ui, cut_right(heading, BAR)[1])
        titles = {number: game_ui.rules.title for number, game_ui in enumerate(GAME_UIS)}
        show = partial(setattr, self, "_game")
        tabs = cut_right(cut_top(body, 42)[0], BAR)[1]
        if ui.is_compact:
            tabs = paint_button_rows(ui, tabs, choice_actions("game", titles, self._game, show, msg("Game")), "game")
        else:
            choices(ui, "game", tabs, titles, self._game, show, title=msg("Game"))
        body = cut_top(body, tabs.h, 12)[1]
        rules = GAME_UIS[self._game].rules
        level = self._person.of(rules.name).next_opponent
        label = msg("Play the {level}", level=AI_NAMES[level]) if rules.competitive else msg("Play")
        play = Action("play", label, partial(self._play, level), "P", main=True)
        needed = record_height(rules, self._records, self._id, body.w - BAR)
        if ui.is_compact and self._height != (height := round(box.h - body.h + needed) + 2):
            self._height, ui.needs_repainting = height, True
        with self._cards.region(ui, body, needed) as content:
            paint_record(ui, content, rules, self._records, self._id, play)

    def _paint_heading(self, ui: Canvas, row: Box) -> None:
        person, top = self._person, cut_top(row, 56)[0]
        ui.art(badge(Style(person.colour, person.emblem)), square((top.x + 28, top.centery), 56))
        edit, rest = cut_right(inset(cut_bottom(row, 56)[0], 0, 6), 210, 10)
        current, name = cut_right(rest, 250, 10)
        name = top if ui.is_compact else name
        ui.text(person.name, (name.x + 68, name.centery), HAND.sized(40), width=name.w - 68)
        button(ui, edit, Action("edit", msg("Change or remove"), self._edit, icon=icon("pencil")))
        if self._id == self._records.current:
            ui.paragraph(
                msg("Lessons, challenges and puzzles count for this person."), current, SMALL, "right", middle=True
            )
        else:
            tip = Tip(person.name, [msg("Lessons, challenges and puzzles will count for this person.")])
            button(ui, current, Action("current", msg("This is me"), self._make_current, icon=icon("person"), tip=tip))

    def _edit(self) -> None:
        self.stack.push(PersonEditor(self.stack, self._records, self._id))

    def _make_current(self) -> None:
        change_records(self.stack, lambda old: replace(old, current=self._id).repaired())
        self.resume()

    def _play(self, level: str) -> None:
        game_ui, name = GAME_UIS[self._game], self._person.name
        person = Player("", HUMAN, (name,)) if game_ui.rules.team_size else Player(name, HUMAN)
        players = [person if kind == HUMAN else Player("", level) for kind in game_ui.lineups[0].kinds]
        self._navigator.set_up(game_ui, players, "")
