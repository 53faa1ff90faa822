"""Naming the seats and saying who sits in each: at set-up, and at any time in a game."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.core.players import HUMAN
from game.core.text import Text, cmsg, msg
from game.session.session import Session
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import Box, columns, cut_bottom, cut_left, cut_right, square
from scenes.kit.icons import badge, icon
from scenes.kit.scroll import BAR, Scroll
from scenes.kit.seat_styles import Style, styles_for
from scenes.kit.stack import Stack
from scenes.kit.theme import HAND, MUTED, SMALL, TAG, TEAL
from scenes.kit.widgets import Action, button, button_face, choices
from scenes.table.game_ui import GameUi
from scenes.table.person_picker import PersonPicker
from scenes.table.seat_form import Seat, SeatForm

KINDS = {
    HUMAN: msg("Person"),
    "easy": msg("Easy"),
    "normal": msg("Normal"),
    "hard": msg("Hard"),
    "master": msg("Master"),
}
_ABOUT = {
    HUMAN: Tip(msg("A person"), [msg("Somebody at this screen.")]),
    "easy": Tip(msg("Easy AI"), [msg("Plays like a beginner.")]),
    "normal": Tip(msg("Normal AI"), [msg("Plans ahead, but misses things.")]),
    "hard": Tip(msg("Hard AI"), [msg("Plays well, and at once.")]),
    "master": Tip(
        msg("Master AI"), [msg("Tries its plans out before it moves, with the same dice and knowledge as you.")]
    ),
}
_PARTNER = Tip(msg("An AI partner"), [msg("Nobody wins here. A higher level only chooses with more care.")])
_NEW, _GUEST = cmsg("person", "New"), msg("Guest")
_STANDINGS = {
    _NEW: msg("This name joins the people here, with records of their own."),
    _GUEST: msg("A guest leaves no records."),
}
ROW, TEAM_ROW, ROLE_ROW = 50, 40, 18
SIGN, KINDS_WIDTH, CLOSE = 62, 330, 36
_NAME, _LEAST_NAME = HAND.sized(25), HAND.sized(21)


class SeatList:
    """`changed` is called when a seat has passed to somebody else."""

    def __init__(self, stack: Stack, game_ui: GameUi, form: SeatForm, changed: Callable[[], object]) -> None:
        self._stack, self._game_ui, self._form, self._changed = stack, game_ui, form, changed
        self.scroll = Scroll("seats", msg("Players"))

    def height(self, ui: Canvas, width: float) -> float:
        return sum(self._height(ui, seat, width - BAR) for seat in self._form.seats)

    def _height(self, ui: Canvas, seat: Seat, width: float) -> float:
        role = ROLE_ROW if self._game_ui.role(seat.number, len(self._form.seats)) else 0
        team = TEAM_ROW * len(self._team_rows(ui, seat, width))
        return role + ROW + (ROW - 4 if self._has_long_name(ui, seat, width) else 0) + team

    def _has_long_name(self, ui: Canvas, seat: Seat, width: float) -> bool:
        """It then gets the row to itself, and the levels go beneath."""
        tag = "" if seat.has_title else self._tag(seat)
        needed = ui.measure((seat.title if seat.has_title else seat.members[0]).text, _LEAST_NAME) + 18
        return needed + _tag_width(ui, tag) > width - SIGN - KINDS_WIDTH - CLOSE - 20

    def _team_rows(self, ui: Canvas, seat: Seat, width: float) -> list[range]:
        """The fields in use and one more, in as many rows as the longest name needs."""
        if not (self._game_ui.rules.team_size and seat.kind == HUMAN):
            return []
        used = max((place + 1 for place, field in enumerate(seat.members) if field.text), default=0)
        shown, longest = min(used + 1, len(seat.members)), max(ui.measure(f.text, SMALL) for f in seat.members)
        across = next((n for n in (4, 2) if longest + 30 < (width - SIGN - 70) / n), 1)
        return [range(first, first + across) for first in range(0, shown, across)]

    def _tag(self, seat: Seat) -> Text:
        if not seat.names or self._form.records.id_of(seat.names[0]):
            return ""
        return _NEW if seat.names[0] in self._form.new_names else _GUEST

    def paint(
        self, ui: Canvas, box: Box, styles: Sequence[Style], remove: Callable[[int], object] | None = None
    ) -> None:
        with self.scroll.region(ui, box, self.height(ui, box.w)) as content:
            y = content.y + 4
            for seat, style in zip(self._form.seats, styles, strict=False):
                self._paint_seat(ui, Box(content.x, y, content.w, ROW - 9), seat, style, remove)
                y += self._height(ui, seat, content.w)

    def _paint_seat(
        self, ui: Canvas, row: Box, seat: Seat, style: Style, remove: Callable[[int], object] | None
    ) -> None:
        if role := self._game_ui.role(seat.number, len(self._form.seats)):
            ui.text(role, (row.x + SIGN + 8, row.y + 6), SMALL)
            row = row.move(0, ROLE_ROW)
        sign, rest = cut_left(row, SIGN, 6)
        self._paint_sign(ui, sign, seat, style)
        close, rest = cut_right(rest, CLOSE, 6) if remove else (row, rest)
        kinds, name = cut_right(rest, KINDS_WIDTH, 8)
        if self._has_long_name(ui, seat, row.w):
            kinds, name = kinds.move(0, ROW - 4), rest
        field = seat.title if seat.has_title else seat.members[0]
        field.paint(ui, name if seat.has_title else self._paint_tag(ui, name, seat), _NAME)
        choices(ui, f"kind:{seat.number}", kinds, KINDS, seat.kind, partial(self._set_kind, seat), title=field.text)
        for kind, tip in _ABOUT.items():
            is_rival = kind == HUMAN or self._game_ui.rules.competitive
            ui.controls[f"kind:{seat.number}:{kind}"].tip = tip if is_rival else _PARTNER
        if remove:
            action = Action(f"remove:{seat.number}", "", partial(remove, seat.number), icon=icon("close"))
            action.tip = Tip(msg("Remove this seat"))
            button(ui, close, action)
        self._paint_team(ui, Box(rest.x, kinds.bottom + 5, rest.w, TEAM_ROW - 8), seat, row.w)

    def _paint_sign(self, ui: Canvas, box: Box, seat: Seat, style: Style) -> None:
        about = _STANDINGS.get(self._tag(seat)) or msg("Choose a person or a guest, or change a colour.")
        action = Action(f"who:{seat.number}", "", partial(self._ask_who, seat), tip=Tip(msg("Who sits here?"), [about]))
        action.spoken = msg("Who sits in seat {number}?", number=seat.number + 1)
        face = button_face(ui, box, action)
        ui.art(badge(style), square((face.x + 22, face.centery), 33))
        ui.art(icon("down", MUTED), square((face.right - 12, face.centery), 14))

    def _paint_tag(self, ui: Canvas, box: Box, seat: Seat) -> Box:
        """Returns the room that is left."""
        tag = self._tag(seat)
        ui.text(tag, box.midright, TAG.coloured(TEAL if tag == _NEW else MUTED), "right")
        return cut_right(box, _tag_width(ui, tag))[1]

    def _paint_team(self, ui: Canvas, row: Box, seat: Seat, width: float) -> None:
        for number, places in enumerate(self._team_rows(ui, seat, width)):
            line = row.move(0, number * TEAM_ROW)
            line = line if number else self._paint_tag(ui, line, seat)
            for place, box in zip(places, columns(line, len(places), 6), strict=True):
                if not place or any(field.text for field in seat.members[place - 1 :]):
                    seat.members[place].paint(ui, box, placeholder=msg("Teammate") if place else msg("Your name"))

    def _set_kind(self, seat: Seat, kind: str) -> None:
        seat.kind = kind
        self._changed()

    def _ask_who(self, seat: Seat) -> None:
        def pick(name: str) -> None:
            self._form.seat_person(seat, name)
            self._changed()

        def guest() -> None:
            picker.close()
            self._form.seat_guest(seat)
            self._changed()

        others = [Action("guest", msg("A guest"), guest, "G", tip=Tip(_GUEST, [_STANDINGS[_GUEST]]))]
        picker = PersonPicker(self._stack, msg("Who sits here?"), "".join(seat.names[:1]), pick, others)
        self._stack.push(picker)


def _tag_width(ui: Canvas, tag: Text) -> float:
    return ui.measure(tag, TAG) + 6 if tag else 0


class ChangeSeats(Modal):
    """A seat keeps its colour and emblem, whoever takes it."""

    steps_aside = True

    def __init__(self, stack: Stack, game_ui: GameUi, session: Session, changed: Callable[[], object]) -> None:
        super().__init__(stack)
        self._session, self._changed = session, changed
        self._form = SeatForm(stack, game_ui.rules)
        self._form.fill(session.players)
        for seat, player in zip(self._form.seats, session.players, strict=True):
            if not game_ui.rules.team_size:  # the name stays with the seat until somebody changes it
                seat.name_seat(player.name)
                seat.name_people([player.name])
                self._form.guests.add(player.name)
        self._list = SeatList(stack, game_ui, self._form, lambda: None)
        self._stored = self._form.players()

    def resume(self) -> None:
        self._form.reload()

    def paint(self, ui: Canvas) -> None:
        width = self.narrowed(ui, 760)
        body = self.frame(ui, msg("Change players"), width, self._list.height(ui, width) + BUTTON_HEIGHT + 18, 200)
        self._list.paint(ui, cut_bottom(body, BUTTON_HEIGHT, 12)[1], styles_for(self._session.players))
        self.footer(ui, body, [self.done_button()])

    def leave(self) -> None:
        self.store_text()

    def store_text(self) -> None:
        self.stack.say(self._form.number_namesakes(self._stored))
        self._form.enrol()
        before, self._stored = self._stored, self._form.players()
        for seat, (old, new) in enumerate(zip(before, self._stored, strict=True)):
            seated = self._session.players[seat]
            if (old.kind, old.names, old.people) != (new.kind, new.names, new.people):
                self._session.reseat(seat, replace(new, colour=seated.colour, emblem=seated.emblem))
            elif old.name != new.name:
                self._session.reseat(seat, replace(seated, name=new.name))
        self._changed()
