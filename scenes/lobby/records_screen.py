"""The people at this computer, and each one's records in each game."""

from functools import partial

from msgspec.structs import replace

from game.core.players import HUMAN, Player
from game.core.text import cmsg, msg
from game.session.records import Person
from scenes.catalog import GAME_UIS
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.geometry import Box, around, cut_bottom, cut_left, cut_right, cut_top, inset, square
from scenes.kit.icons import badge, icon
from scenes.kit.scene import Scene
from scenes.kit.scroll import BAR, Scroll
from scenes.kit.seat_styles import Style
from scenes.kit.theme import GOLD, HAND, HEADING, SMALL
from scenes.kit.widgets import Action, button, choices, panel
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
        people, records = cut_left(around(room.center, min(room.w, 1500), min(room.h, 800)), 290, 14)
        self._paint_people(ui, people)
        self._paint_records(ui, records)
        back = Action("back", msg("Shelf"), self.close, "Esc", icon("left", GOLD))
        paint_topbar(ui, "Paperworlds", msg("People and records"), [back])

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
        heading, body = cut_top(cut_left(inset(box, 6, 14), BAR)[1], 56, 10)
        self._paint_heading(ui, cut_right(heading, BAR)[1])
        tabs, body = cut_top(body, 42, 12)
        titles = {number: game_ui.rules.title for number, game_ui in enumerate(GAME_UIS)}
        show = partial(setattr, self, "_game")
        choices(ui, "game", cut_right(tabs, BAR)[1], titles, self._game, show, title=msg("Game"))
        rules = GAME_UIS[self._game].rules
        level = self._person.of(rules.name).next_opponent
        label = msg("Play the {level}", level=AI_NAMES[level]) if rules.competitive else msg("Play")
        play = Action("play", label, partial(self._play, level), "P", main=True)
        with self._cards.region(ui, body, record_height(rules, self._records, self._id)) as content:
            paint_record(ui, content, rules, self._records, self._id, play)

    def _paint_heading(self, ui: Canvas, row: Box) -> None:
        person = self._person
        ui.art(badge(Style(person.colour, person.emblem)), square((row.x + 28, row.centery), 56))
        edit, rest = cut_right(inset(row, 0, 6), 210, 10)
        current, name = cut_right(rest, 250, 10)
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
