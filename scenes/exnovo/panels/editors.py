"""Cards for telling the story: of an element, a pin, a hook, a turn, the city itself and the opening discussion."""

from collections.abc import Callable
from functools import partial

from game.core.text import Text, cmsg, joined, msg
from game.exnovo.components import WHAT
from game.exnovo.facts.captions import ELEMENT_NAMES, PIN_NAMES, SIDE_NAMES, STYLE_NAMES
from game.exnovo.facts.kinds import FACTION_COLOURS, KINDS, LINES
from game.exnovo.queries.edits import year_limits
from game.exnovo.story.city import City, District, Element, Entry, Faction, Hook, Pin
from game.exnovo.story.notes import STORY_LENGTH, subject
from scenes.exnovo.art.icons import arms_icon, element_icon
from scenes.exnovo.panels.editor import HEADING_HEIGHT, Editor
from scenes.exnovo.panels.kind_picker import WIDTH, grid_height, paint_kinds
from scenes.exnovo.panels.swatches import swatches
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import BUTTON_HEIGHT
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, columns, cut_bottom, cut_right, cut_top, inset, rows
from scenes.kit.pad.device import by_device
from scenes.kit.theme import HAND, LABEL, PLACE, REFUSAL, SMALL
from scenes.kit.widgets import Action, button, choices, setting_row, switch
from scenes.table.board import BoardHost

NUDGE = 0.1
_LINE = HEADING_HEIGHT + 44
_NAME, _ABOUT, _NOTE, _SECRET = msg("Name"), msg("What a visitor finds"), msg("Your notes"), msg("Secret")
_COLOUR_NAMES = (
    msg("Purple"),
    msg("Dark teal"),
    msg("Brown"),
    msg("Red"),
    msg("Blue"),
    msg("Green"),
    msg("Orange"),
    msg("Black"),
    msg("Magenta"),
    msg("Teal"),
    msg("Olive"),
    msg("Slate"),
)
_COLOURS = dict(zip(FACTION_COLOURS, _COLOUR_NAMES, strict=True))


class ElementEditor(Editor):
    def __init__(self, host: BoardHost, element: Element, style: str, redraw: Callable[[], object]) -> None:
        super().__init__(host, element.key, subject(element.key, element.version))
        self._element, self._style, self._redraw, self._what = element, style, redraw, WHAT[element.key[0]]
        self.add_field("name", _NAME, element.name)
        self.add_field("about", _ABOUT, element.about)
        self.add_field("note", _NOTE, element.note)
        if isinstance(element, Faction):
            self.add_field("goal", msg("Goal"), element.goal)
            self.add_field("means", msg("Means"), element.means)
            self.add_field("truth", _SECRET, element.truth)
        self._kind, self._colour = element.kind, element.colour if isinstance(element, Faction) else ""
        self._label = element.label or (0.0, 0.0)
        self._kinds = [kind for kind in KINDS[self._what] if (kind in LINES) == (element.kind in LINES)]
        self.input_state.focused = "name"

    def paint(self, ui: Canvas) -> None:
        width = self.narrowed(ui, WIDTH + 100)
        kinds, is_narrow = grid_height(self._kinds, width), width < WIDTH + 100
        height = 600 - grid_height(self._kinds, WIDTH) if self._colour else 330
        height += kinds + (_LINE - HEADING_HEIGHT if is_narrow else 0)
        body = self.frame(ui, ELEMENT_NAMES[self._what], width, height, height)
        grid, rest = cut_bottom(cut_bottom(body, BUTTON_HEIGHT, 8)[1], kinds, 10)
        top, rest = cut_top(rest, _LINE, 4)
        name, extra = columns(top, 2, 14)
        if is_narrow:
            name, extra, rest = top, top.move(0, _LINE - HEADING_HEIGHT + 4), cut_top(rest, _LINE - HEADING_HEIGHT)[1]
        self.paint_field(ui, name, "name", HAND, msg("Its usual name"))
        extra = cut_top(extra, HEADING_HEIGHT)[1]
        if self._colour:
            swatches(ui, "colour", inset(extra, 0, 4), _COLOURS, self._colour, self._set_colour)
            rest, plans = rows(rest, 2, 4)
        else:
            self._paint_nudges(ui, extra)
        self.paint_fields(ui, rest, ("about", "note"))
        if self._colour:
            self.paint_fields(ui, plans, ("goal", "means", "truth"))
        paint_kinds(ui, grid, self._what, self._kinds, self._kind, self._picture, self._set_kind)
        moving = msg("Move or outline it") if isinstance(self._element, District) else msg("Move it")
        redraw = Action("redraw", msg("Redraw its shape") if self._element.has_shape else moving, self._save_and_redraw)
        marks = self.mark_actions(is_secret=self._element.secret)
        self.paint_footer(ui, body, *marks, *([redraw] if self._element.regions else []))

    def _paint_nudges(self, ui: Canvas, row: Box) -> None:
        words, *cells = columns(row, (1.4, 1, 1, 1, 1, 1), 4)
        ui.text(msg("Move label"), words.midleft, LABEL, width=words.w)
        ways = {"west": (-1, 0), "north": (0, -1), "south": (0, 1), "east": (1, 0), "reset": (0, 0)}
        for (way, step), cell in zip(ways.items(), cells, strict=True):
            button(
                ui,
                inset(cell, 0, 3),
                Action(f"nudge:{way}", SIDE_NAMES.get(way, msg("Reset")), partial(self._nudge, *step)),
                "nudges",
            )

    def _nudge(self, dx: int, dy: int) -> None:
        x, y = self._label = (self._label[0] + NUDGE * dx, self._label[1] + NUDGE * dy) if dx or dy else (0, 0)
        self._host.annotate({f"label:{self.key}": [round(x, 3), round(y, 3)] if dx or dy else None})
        self.stack.say(msg("The label has moved.") if dx or dy else msg("The label is back in its usual place."))

    def _picture(self, kind: str) -> Drawing:
        return arms_icon(kind, self._colour) if self._colour else element_icon(self._what, kind, self._style)

    def _set_kind(self, kind: str) -> None:
        self._kind = self.changes[self.note_key("kind")] = kind

    def _set_colour(self, colour: str) -> None:
        self._colour = self.changes[self.note_key("colour")] = colour

    def _save_and_redraw(self) -> None:
        self.close()
        self._redraw()


class PinEditor(Editor):
    def __init__(self, host: BoardHost, pin: Pin, move: Callable[[], object]) -> None:
        super().__init__(host, pin.key)
        self._pin, self._move = pin, move
        self.add_field("name", _NAME, pin.name)
        self.add_field("about", _ABOUT, pin.about)
        self.add_field("note", _NOTE, pin.note)
        self._plans = {"person": ("goal", "truth"), "inn": ("truth",), "shop": ("truth",)}.get(pin.kind, ())
        if self._plans:
            self.add_field("role", msg("Trade or title") if pin.kind == "person" else msg("Sort of house"), pin.role)
            self.add_field("goal", msg("Wants"), pin.goal)
            self.add_field("truth", _SECRET, pin.truth)
        self.input_state.focused = "name"

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, PIN_NAMES[self._pin.kind], self.narrowed(ui, WIDTH), 500 if self._plans else 340)
        top, rest = cut_top(cut_bottom(body, BUTTON_HEIGHT, 14)[1], _LINE, 6)
        name, role = columns(top, 2, 14)
        self.paint_field(ui, name, "name", HAND)
        if self._plans:
            self.paint_field(ui, role, "role")
            rest, plans = rows(rest, (3, 2), 6)
        self.paint_fields(ui, rest, ("about", "note"))
        if self._plans:
            self.paint_fields(ui, plans, self._plans)
        move = Action("redraw", msg("Move it"), self._save_and_move)
        self.paint_footer(ui, body, *self.mark_actions(is_secret=self._pin.secret), move)

    def _save_and_move(self) -> None:
        self.close()
        self._move()


class HookEditor(Editor):
    """Of a hook or a rumour."""

    def __init__(self, host: BoardHost, hook: Hook) -> None:
        super().__init__(host, hook.key)
        self._is_rumour = hook.key[0] == "u"
        if not self._is_rumour:
            self.add_field("name", _NAME, hook.name)
        self.add_field("about", msg("What is said") if self._is_rumour else msg("What is at stake"), hook.about)
        self.add_field("truth", msg("The truth") if self._is_rumour else msg("Twist"), hook.truth)
        self.input_state.focused = "about"

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, msg("Rumour") if self._is_rumour else msg("Adventure hook"), self.narrowed(ui, 760), 460)
        rest = cut_bottom(body, BUTTON_HEIGHT, 14)[1]
        if not self._is_rumour:
            top, rest = cut_top(rest, _LINE, 6)
            self.paint_field(ui, top, "name", HAND)
        for field, box in zip(("about", "truth"), rows(rest, (3, 2), 6), strict=True):
            self.paint_field(ui, box, field)
        self.paint_footer(ui, body, *self.mark_actions(is_secret=None))


class CityEditor(Editor):
    def __init__(self, host: BoardHost, city: City) -> None:
        super().__init__(host, "city")
        self._city = city
        self.add_field("name", _NAME, city.name)
        self.add_field("about", _ABOUT, city.about)
        self.add_field("means", msg("How it is governed"), city.government)
        self.add_field("note", _NOTE, city.note)
        self.input_state.focused = "name"

    def is_private(self, field: str) -> bool:
        return field == "note"

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, msg("The city"), self.narrowed(ui, WIDTH), 500)
        name, rest = cut_top(cut_bottom(body, BUTTON_HEIGHT, 4)[1], _LINE + 6, 6)
        self.paint_field(ui, name, "name", HAND.sized(32), msg("Its usual name"))
        signed, rest = cut_bottom(rest, 56, 2)
        style, rest = cut_bottom(rest, 56 if body.w >= WIDTH else 64, 12)
        self.paint_fields(ui, rest, ("about", "means", "note"))
        place = setting_row(ui, style, msg("Style"), msg("Roofs, colours, default names and stock words."), 420)
        chosen = self.changes.get("style", self._city.style)
        choices(ui, "style", place, STYLE_NAMES, chosen, partial(self._set, "style"), title=msg("Style"))
        place = setting_row(ui, signed, msg("Sign the map"), msg("Puts the players' names under its title."), 190)
        is_signed = bool(self.changes.get("signed", self._city.signed))
        switch(ui, "signed", place, is_signed, partial(self._set, "signed"), title=msg("Sign the map"))
        self.paint_footer(ui, body)

    def _set(self, key: str, value: object) -> None:
        self.changes[key] = value


class DiscussionEditor(Editor):
    """X5."""

    def __init__(self, host: BoardHost, city: City) -> None:
        super().__init__(host, "city")
        self._examples: dict[str, Text] = {
            "setting": msg("A salt port at the end of an empire, with a little magic that nobody trusts."),
            "tone": msg("Dry and hopeful. Bad things happen, but not for long."),
            "limits": msg("Nothing cruel to children or dogs."),
        }
        self.add_field("setting", msg("Where and when is this city?"), city.setting)
        self.add_field("tone", msg("How dark, and how serious, may its story get?"), city.tone)
        self.add_field("limits", msg("What would anybody rather leave out?"), city.limits)
        self.input_state.focused = "setting"

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, msg("What you have agreed"), self.narrowed(ui, 760), 450)
        boxes = rows(cut_bottom(body, BUTTON_HEIGHT, 14)[1], 3, 6)
        for (field, example), box in zip(self._examples.items(), boxes, strict=True):
            self.paint_field(ui, box, field, placeholder=example)
        self.paint_footer(ui, body)


class StoryEditor(Editor):
    def __init__(self, host: BoardHost, city: City, entry: Entry) -> None:
        super().__init__(host, entry.key)
        self._entry, self._years = entry, year_limits(city, entry)
        self.add_field("title", cmsg("of a story", "Title"), entry.title)
        self.add_field("year", msg("Year"), str(entry.year or ""))
        self.add_field("story", msg("Story"), entry.story, "text")
        self.input_state.focused = "text"

    def _is_year(self, typed: str) -> bool:
        return typed.strip().isdecimal() and self._years[0] <= int(typed) <= self._years[1]

    def value_of(self, field: str, typed: str) -> object:
        if field != "year":
            return super().value_of(field, typed)
        before = self._host.view.wording_context.notes.get(self.note_key(field))
        return int(typed) if self._is_year(typed) else before if typed.strip() else None

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, msg("The story of this turn"), self.narrowed(ui, 800), 500)
        top, rest = cut_top(cut_bottom(body, BUTTON_HEIGHT, 6)[1], _LINE, 10)
        year, title = cut_right(top, 150, 14)
        self.paint_field(ui, title, "title", HAND)
        self.paint_field(ui, year, "year")
        question, rest = cut_top(rest, 46)
        ui.paragraph(self._entry.question, question, PLACE.sized(18))
        foot, rest = cut_bottom(rest, 26, 2)
        self.paint_field(ui, rest, "story", placeholder=msg("Left empty, it gets its usual story back."))
        if (typed := self.fields["year"].text).strip() and not self._is_year(typed):
            news = msg(
                "The year must be from {least:,} to {most:,}, or it stays as it was.",
                least=self._years[0],
                most=self._years[1],
            )
            ui.text(news, foot.midleft, SMALL.coloured(REFUSAL), width=foot.w)
        else:
            used = len(self.fields["story"].text)
            length = msg("{used:,} of {most:,} characters.", used=used, most=STORY_LENGTH)
            news = joined([length, by_device(msg("Ctrl+Z takes back a slip."))])
            ui.text(news, foot.midleft, SMALL, width=foot.w)
        self.paint_footer(ui, body, *self.mark_actions(is_secret=self._entry.secret, can_remove=False))
