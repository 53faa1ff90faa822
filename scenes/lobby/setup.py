"""Setting up a game: who sits where, and which rules."""

from collections.abc import Sequence
from functools import partial
from secrets import randbits

from game.core.contest import new_game_id
from game.core.errors import cause
from game.core.match import Match
from game.core.options import Option, Preset, Value, find_preset, resolve
from game.core.players import Player
from game.core.text import Text, joined, listed, msg, nmsg, sentence
from game.lab.playout import play_out
from game.session.last_tables import LastTable, LastTables, remember_table
from scenes.kit import button_rows
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.geometry import Box, around, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from scenes.kit.icons import icon
from scenes.kit.pane import Pane
from scenes.kit.scene import Scene
from scenes.kit.scroll import BAR, Scroll
from scenes.kit.seat_styles import styles_for
from scenes.kit.text_field import TextField
from scenes.kit.theme import GOLD, HAND, HEADING, LABEL, SMALL
from scenes.kit.widgets import Action, button, button_face, button_width, choices, panel, setting_row, stepper, switch
from scenes.lobby.boxes import BOX_SHAPE, paint_box
from scenes.lobby.lesson_offer import start_or_teach
from scenes.lobby.lessons_menu import LessonsMenu
from scenes.lobby.seat_plan import SeatPlan
from scenes.table.game_ui import GameUi
from scenes.table.layout import BAR_HEIGHT
from scenes.table.navigator import Navigator
from scenes.table.seating import KINDS, SIGN, SeatList
from scenes.table.top_bar import paint_tabletop, paint_topbar

CONTROL_WIDTH = 190
_ABOUT = SMALL.sized(16)
_OURS, _OTHERS = msg("House rules, which are ours"), msg("Other options")
_HEADING_HEIGHT = 36


class Setup(Scene):
    def __init__(self, navigator: Navigator, game_ui: GameUi, players: Sequence[Player] = (), preset: str = "") -> None:
        super().__init__(navigator.stack)
        self._navigator, self.game_ui, self._rules = navigator, game_ui, game_ui.rules
        tables, notice = LastTables.load()
        self.stack.say(notice)
        last = tables.games.get(self._rules.name, LastTable())
        self._plan = SeatPlan(self.stack, self._rules, tables)
        self._seats = SeatList(self.stack, game_ui, self._plan, self._plan.complete)
        self._values: dict[str, Value] = {look.name: look.default for look in game_ui.looks}
        self._fields: dict[str, TextField] = {}
        self._scroll = Scroll("options", msg("Rules"))
        self._page, self._rules_height = Pane("page", msg("New game"), dark=True), 0.0
        if seated := players or last.seats(self._rules, self._plan.records):
            self._plan.fill(seated)
        elif self._plan.lacks_last_company:
            self._plan.seat_last_company()
        else:
            self._plan.arrange(game_ui.lineups[0].kinds)
        self._use(find_preset(self._rules.presets, preset) if preset else self._rules.presets[0])
        self._values |= last.values([*game_ui.looks, *(() if preset else self._rules.options)])
        self._used_text = self._typed_text()

    def resume(self) -> None:
        self._plan.reload()

    def _typed_text(self) -> set[str]:
        texts = {str(self._values[option.name]) for option in self._rules.options if option.is_text}
        return (self._plan.typed_names() | texts) - {""}

    @property
    def has_unsaved_text(self) -> bool:
        return bool(self._typed_text() - self._used_text)

    def first_focus(self) -> str | None:
        return "start"

    def _add_seat(self) -> None:
        self._plan.add_seat()
        self._seats.scroll.offset = 1e9
        self._page.reveal("add")

    def _use(self, preset: Preset) -> None:
        self._values |= resolve(self._rules.options, preset.options)
        self._fields.clear()

    def _options(self) -> dict[str, Value]:
        return {option.name: self._values[option.name] for option in self._rules.options}

    def _start(self) -> None:
        self._plan.name_seats()
        if clash := self._plan.clash():
            self.stack.refuse(clash)
            return
        try:
            match = Match.new(self._rules, len(self._plan.seats), randbits(48), self._options())
        except ValueError as error:
            self.stack.refuse(sentence(cause(error)))
            return
        self._plan.enrol()
        match.seat(self._plan.players())
        match.amend(id=new_game_id())
        self.stack.say(remember_table(self._rules.name, LastTable(match.config.players, self._values)))
        self._used_text = self._typed_text()
        match.annotate({look.name: self._values[look.name] for look in self.game_ui.looks})
        has_people = any(player.is_human for player in match.config.players)
        if not has_people and not self._rules.competitive:  # there is no contest to watch, only a thing to be made
            play_out(match, [player.kind for player in match.config.players])
        start_or_teach(self._navigator, self.game_ui, match)

    def paint(self, ui: Canvas) -> None:
        paint_tabletop(ui)
        if ui.is_compact:
            self._paint_stacked(ui, inset(cut_top(ui.box, BAR_HEIGHT)[1], 6))
        else:
            self._paint_spread(ui)
        read = Action("rules", msg("Rules"), lambda: self._navigator.open_rules(self.game_ui), "F1", icon("book", GOLD))
        back = Action("back", msg("Shelf"), self.close, "Esc", icon("left", GOLD))
        paint_topbar(ui, self._rules.title, msg("New game"), [read, back])

    def _main_actions(self) -> tuple[Action, Action]:
        lessons = Action(
            "learn", msg("Learn"), lambda: self.stack.push(LessonsMenu(self._navigator, self.game_ui)), "L", icon("cap")
        )
        lessons.tip = Tip(msg("Learn"), [msg("Lessons on the real board, and challenges.")])
        return lessons, Action("start", msg("Start the game"), self._start, "Enter", main=True)

    def _paint_stacked(self, ui: Canvas, room: Box) -> None:
        """For large text: one column that scrolls, above the buttons."""
        footer, room = cut_bottom(room, button_rows.HEIGHT, 6)
        width, about = room.w - BAR, joined([self.game_ui.blurb, self.game_ui.credit])
        heights = [
            self._seats.height(ui, width - 26) + 170,
            self._rules_height + 67,
            ui.text_height(about, _ABOUT, width - 28) + 20,
        ]
        with self._page.region(ui, room, (0, sum(heights) + 20)) as content:
            players, rules, note = rows(content, heights, 10)
            self._paint_players(ui, players)
            self._paint_rules(ui, rules)
            panel(ui, note)
            ui.paragraph(about, inset(note, 14, 8), _ABOUT, middle=True)
        button_rows.paint_button_rows(ui, footer, self._main_actions(), to_right=True)

    def _paint_spread(self, ui: Canvas) -> None:
        room = inset(cut_top(ui.box, BAR_HEIGHT)[1], 18, 14)
        is_wide = room.w > 1500
        footer, page = cut_bottom(around(room.center, min(room.w, 1640), min(room.h, self._height())), 72, 12)
        if is_wide:
            stand, page = cut_left(page, 250, 16)
            paint_box(ui, cut_top(stand, stand.w * BOX_SHAPE)[0], self.game_ui)
            note = cut_top(stand, stand.w * BOX_SHAPE, 16)[1]
            ui.sheet(note, "#efe7d2")
            ui.paragraph(self.game_ui.blurb, inset(note, 16), HAND, "centre", middle=True)
        players, rules = columns(page, [53, 47], 14)
        self._paint_players(ui, players)
        self._paint_rules(ui, rules)
        panel(ui, footer)
        start, rest = cut_right(inset(footer, 14, 11), 240, 12)
        learn, rest = cut_right(rest, 170, 12)
        lessons, begin = self._main_actions()
        button(ui, learn, lessons)
        about = self.game_ui.credit if is_wide else joined([self.game_ui.blurb, self.game_ui.credit])
        ui.paragraph(about, rest.move(6, 0), _ABOUT.sized(17), middle=True)
        button(ui, start, begin)

    def _height(self) -> float:
        """Enough for the options. It does not follow the seats, so that nothing moves while they are added."""
        count = len(self._rules.options) + len(self.game_ui.looks)
        headings = 2 * _HEADING_HEIGHT if any(option.is_house_rule for option in self._rules.options) else 0
        return max(620, 250 + 58 * count + headings + (100 if len(self._rules.presets) > 3 else 0))

    def _paint_players(self, ui: Canvas, box: Box) -> None:
        body = _titled_panel(ui, box, msg("Players"))
        quick, body = cut_top(body, 40, 12)
        lineups, kinds = self.game_ui.lineups, self._plan.kinds
        chosen = next((index for index, lineup in enumerate(lineups) if lineup.kinds == kinds), None)
        labels = {index: lineup.name for index, lineup in enumerate(lineups)}
        choices(
            ui,
            "lineup",
            cut_right(quick, BAR)[1],
            labels,
            chosen,
            lambda index: self._plan.arrange(lineups[index].kinds),
            title=msg("Players"),
        )
        count, allowed = len(kinds), self._rules.seats
        seats = Box(body.x, body.y, body.w, min(body.h - 50, self._seats.height(ui, body.w)))
        self._seats.paint(
            ui, seats, styles_for(self._plan.players()), self._plan.remove_seat if count > allowed[0] else None
        )
        full = nmsg("{game} takes at most {n} seat.", "{game} takes at most {n} seats.", count, game=self._rules.title)
        add = Action(
            "add", msg("Add a seat"), self._add_seat, icon=icon("plus"), refusal=full if count == allowed[-1] else ""
        )
        first, rest = cut_left(Box(body.x + SIGN + 6, seats.bottom + 6, body.w - SIGN - 6 - BAR, 42), 170, 10)
        button(ui, first, add)
        if self._plan.lacks_last_company:
            same = Action("same", msg("Same people as last time"), self._plan.seat_last_company, icon=icon("person"))
            same.tip = Tip(same.label, [listed(self._plan.last_company)])
            button(ui, cut_left(rest, min(rest.w, button_width(ui, same) + 16))[0], same)
        else:
            ui.paragraph(self._advice(), rest, _ABOUT, middle=True)

    def _advice(self) -> Text:
        """The level that suits a lone person, once they have a rating."""
        names, records = self._plan.people_names, self._plan.records
        key = records.id_of(names[0]) if len(names) == 1 else None
        if key is None or not (kept := records.of(self._rules.name, key)).games_against_ai:
            return ""
        return msg("Suggested opponent: {level}.", level=KINDS[kept.next_opponent])

    def _paint_rules(self, ui: Canvas, box: Box) -> None:
        body = _titled_panel(ui, box, msg("Rules"))
        presets, width = self._rules.presets, body.w - BAR
        across = 2 if len(presets) in (2, 4) else 3
        tile = 46 + max(ui.text_height(p.explanation, SMALL, (width - 8 * (across - 1)) / across - 24) for p in presets)
        tiles = -(-len(presets) // across) * (tile + 8) + 8
        ours = [option for option in self._rules.options if option.is_house_rule]
        others = [*self.game_ui.looks, *(option for option in self._rules.options if option not in ours)]
        options, headings = [*ours, *others], {ours[0].name: _OURS, others[0].name: _OTHERS} if ours else {}
        heights = [34 + max(19, ui.text_height(o.explanation, SMALL, width - _width(ui, o) - 12)) for o in options]
        total = tiles + sum(heights) + _HEADING_HEIGHT * len(headings)
        ui.needs_repainting |= ui.is_compact and total != self._rules_height
        self._rules_height = total
        with self._scroll.region(ui, body, total) as content:
            for index, preset in enumerate(presets):
                row = Box(content.x, content.y + index // across * (tile + 8), content.w, tile)
                self._paint_preset(ui, columns(row, across, 8)[index % across], index, preset)
            y = content.y + tiles
            for option, height in zip(options, heights, strict=True):
                if option.name in headings:
                    ui.text(headings[option.name], (content.x, y + 16), HEADING.sized(20), width=content.w)
                    y += _HEADING_HEIGHT
                row = Box(content.x, y, content.w, height)
                self._paint_option(
                    ui, setting_row(ui, row, option.label, option.explanation, _width(ui, option)), option
                )
                y += height
        spare = cut_top(Box(body.topleft, (width, body.h)), total, 10)[1]
        if spare.h > 115 and (picture := next(iter(self.game_ui.pictures.values()), None)):
            room = around(spare.center, spare.w, min(spare.h, 170))
            ui.layer(("primer", self._rules.name), room, lambda on: picture(on, on.box), read=True)

    def _paint_preset(self, ui: Canvas, box: Box, index: int, preset: Preset) -> None:
        in_use = resolve(self._rules.options, preset.options) == self._options()
        action = Action(
            f"preset:{index}",
            preset.name,
            partial(self._use, preset),
            detail=preset.explanation,
            selected=in_use,
            role="choice",
        )
        name, about = cut_top(inset(button_face(ui, box, action, "presets"), 11, 7), 24)
        ui.text(preset.name, name.midleft, LABEL, width=name.w)
        ui.paragraph(preset.explanation, about, SMALL)

    def _paint_option(self, ui: Canvas, box: Box, option: Option) -> None:
        name, value, put = (
            f"option:{option.name}",
            self._values[option.name],
            partial(self._values.__setitem__, option.name),
        )
        if option.is_switch:
            switch(ui, name, box, bool(value), put, title=option.label)
        elif option.is_text:
            if name not in self._fields:
                self._fields[name] = TextField(
                    self.stack, name, str(value), label=option.label, most=900, history=name, changed=put
                )
            self._fields[name].paint(ui, box, placeholder=msg("None"))
        elif not option.numbers:
            choices(ui, name, box, {word: option.shown(word) for word in option.words}, value, put, title=option.label)
        else:
            values: list[Value] = [*option.words, option.numbers[0]]
            values += [number for number in option.numbers[1:] if number % option.step == 0]
            if value not in values:
                values.append(value)
            values.sort(key=lambda v: (isinstance(v, int), v if isinstance(v, int) else 0))
            index, last = values.index(value), len(values) - 1

            def step(way: int) -> None:
                put(values[min(max(index + way, 0), last)])

            stepper(ui, name, box, option.shown(value), step, (index == 0, index == last), title=option.label)


def _width(ui: Canvas, option: Option) -> float:
    words = [option.shown(word) for word in option.words if not option.numbers]
    return max(CONTROL_WIDTH, sum(ui.measure(word, LABEL) + 25 for word in words))


def _titled_panel(ui: Canvas, box: Box, title: Text) -> Box:
    panel(ui, box)
    heading, body = cut_top(cut_left(inset(box, 6, 14), 14)[1], 30, 8)
    ui.text(title, heading.midleft, HEADING.sized(23))
    return body
