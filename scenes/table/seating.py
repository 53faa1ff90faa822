"""Naming the seats and saying who sits in each: at set-up, and at any time in a game."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.core.plain_text import clean_name
from game.core.players import HUMAN, Player
from game.core.text import msg
from game.session.session import Session
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import Box, columns, cut_bottom, cut_left, cut_right, square
from scenes.kit.icons import emblem, icon
from scenes.kit.scroll import Scroll
from scenes.kit.stack import Stack
from scenes.kit.text_field import TextField
from scenes.kit.theme import HAND, SMALL
from scenes.kit.widgets import Action, button, choices
from scenes.table.game_ui import GameUi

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
ROW, TEAM_ROW, ROLE_ROW = 50, 40, 18


class Seat:
    def __init__(self, stack: Stack, number: int, player: Player, team_size: int) -> None:
        self.original, self.kind = player, player.kind
        self.name = TextField(
            stack, f"name:{number}", player.name, label=msg("Name of seat {number}", number=number + 1)
        )
        members = [*player.team, *[""] * team_size][:team_size]
        self.team = [
            TextField(stack, f"team:{number}:{place}", text, label=msg("Teammate") if place else msg("Your name"))
            for place, text in enumerate(members)
        ]

    def player(self) -> Player:
        team = tuple(filter(None, (clean_name(field.text) for field in self.team)))
        return replace(self.original, name=clean_name(self.name.text) or self.original.name, kind=self.kind, team=team)


class SeatList:
    def __init__(self, stack: Stack, game_ui: GameUi, players: Sequence[Player]) -> None:
        self._stack, self._game_ui = stack, game_ui
        self.scroll = Scroll("seats", msg("Players"))
        self.seats: list[Seat] = []
        self.fill(players)

    def fill(self, players: Sequence[Player]) -> None:
        self.seats = [Seat(self._stack, n, player, self._game_ui.rules.team_size) for n, player in enumerate(players)]

    def players(self) -> list[Player]:
        return [seat.player() for seat in self.seats]

    def height(self) -> float:
        return sum(map(self._height, range(len(self.seats))))

    def _height(self, number: int) -> float:
        seat, role = self.seats[number], self._game_ui.role(number, len(self.seats))
        return ROW + (TEAM_ROW if seat.team and seat.kind == HUMAN else 0) + (ROLE_ROW if role else 0)

    def paint(self, ui: Canvas, box: Box, remove: Callable[[int], object] | None = None) -> None:
        with self.scroll.region(ui, box, self.height()) as content:
            y = content.y + 4
            for number in range(len(self.seats)):
                self._paint_seat(ui, Box(content.x, y, content.w, ROW - 9), number, remove)
                y += self._height(number)

    def _paint_seat(self, ui: Canvas, row: Box, number: int, remove: Callable[[int], object] | None) -> None:
        seat = self.seats[number]
        if role := self._game_ui.role(number, len(self.seats)):
            ui.text(role, (row.x + 48, row.y + 6), SMALL)
            row = row.move(0, ROLE_ROW)
        sign, rest = cut_left(row, 40, 6)
        ui.art(emblem(number), square(sign.center, 38))
        close, rest = cut_right(rest, 36, 6) if remove else (row, rest)
        kinds, name = cut_right(rest, 340, 8)
        seat.name.paint(ui, name, HAND.sized(25))
        choices(ui, f"kind:{number}", kinds, KINDS, seat.kind, partial(setattr, seat, "kind"), title=seat.name.text)
        for kind, tip in _ABOUT.items():
            is_rival = kind == HUMAN or self._game_ui.rules.competitive
            ui.controls[f"kind:{number}:{kind}"].tip = tip if is_rival else _PARTNER
        if remove:
            tip = Tip(msg("Remove this seat"))
            button(ui, close, Action(f"remove:{number}", "", partial(remove, number), icon=icon("close"), tip=tip))
        if seat.team and seat.kind == HUMAN:
            boxes = columns(Box(rest.x, row.bottom + 5, rest.w, TEAM_ROW - 8), len(seat.team), 6)
            for place, (field, box) in enumerate(zip(seat.team, boxes, strict=True)):
                field.paint(ui, box, placeholder=msg("Teammate") if place else msg("Your name"))
                if not field.text:
                    break


class ChangeSeats(Modal):
    def __init__(self, stack: Stack, game_ui: GameUi, session: Session, changed: Callable[[], object]) -> None:
        super().__init__(stack)
        self._session, self._changed = session, changed
        self._list = SeatList(stack, game_ui, session.players)

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, msg("Change players"), 680, self._list.height() + BUTTON_HEIGHT + 18)
        self._list.paint(ui, cut_bottom(body, BUTTON_HEIGHT, 12)[1])
        self.footer(ui, body, [self.done_button()])

    def leave(self) -> None:
        self.store_text()

    def store_text(self) -> None:
        session = self._session
        for seat, player in enumerate(self._list.players()):
            if player != session.players[seat]:
                session.reseat(seat, player)
        self._changed()
