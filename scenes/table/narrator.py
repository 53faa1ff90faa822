"""The table in words, for a screen reader. Like the board, it knows only what the viewer may."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.events import CHANCE, Event, Line, Rolled
from game.core.match import Match
from game.core.text import Text, listed, msg
from game.session.digest import Digest
from game.session.player_view import PlayerView
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import Box
from scenes.kit.pad.device import by_device
from scenes.kit.reading.announcements import Order
from scenes.table.board import Board

HELP = by_device(msg("F2 repeats what to do. F3 reads the standings, F4 your pieces, F5 the threats and F6 the news."))


def narrate(match: Match, view: PlayerView, events: Sequence[Event], digest: Digest | None) -> list[Text]:
    """The dice and results of a person's own move. What the AI does waits for the digest, if there is one."""
    mover = next((record.seat for _, record in match.records_backwards() if record.seat != CHANCE), CHANCE)
    is_own = digest is None or mover == CHANCE or view.players[mover].is_human
    said: list[Text] = []
    for event in events:
        if isinstance(event, Rolled):
            if is_own or any(seat == CHANCE or view.players[seat].is_human for seat in event.throwers):
                said += _dice(view, event)
        elif is_own and (line := match.config.rules.describe_event(event, view.wording_context)):
            said.append(line.text)
    return said


def _dice(view: PlayerView, rolled: Rolled) -> list[Text]:
    throws = list(zip(rolled.throwers, rolled.faces, strict=True))
    faces = {seat: listed(str(face) for thrower, face in throws if thrower == seat) for seat in rolled.throwers}
    return [
        msg("Rolled: {faces}.", faces=shown)
        if seat == CHANCE
        else msg("{player} rolls {faces}.", player=view.players[seat].name, faces=shown)
        for seat, shown in faces.items()
    ]


def offer_readings(ui: Canvas, board: Board) -> None:
    """Announces the digest when a turn opens, and adds the keys that read on request."""
    host, turn, digest = board.host, board.turn_digest, board.host.digest
    ui.announce(Order.HELP, HELP)
    told = [said.text for order in (Order.PROMPT, Order.ADVICE) for said in ui.announcements if said.order == order]
    if turn:  # a new turn may open with the words of the last
        occasion = turn.seat, turn.until
        ui.announcements = [
            said._replace(occasion=occasion) if said.order == Order.PROMPT else said for said in ui.announcements
        ]
        ui.announce(Order.DIGEST, *_texts(turn.lines), occasion=occasion)
    readings: list[tuple[str, Text, Callable[[], Sequence[Text]]]] = [
        ("F2", msg("Read what to do"), lambda: told),
        ("F3", msg("Read the standings"), board.standings),
        ("F4", msg("Read my pieces"), lambda: board.own_pieces(digest.seat) if digest else ()),
        ("F5", msg("Read the threats"), lambda: _texts(digest.threats) if digest else ()),
        ("F6", msg("Read the news"), lambda: _texts([*digest.losses, *digest.news]) if digest else ()),
    ]

    def read(words: Callable[[], Sequence[Text]]) -> None:
        host.stack.speak(*words() or [msg("There is nothing to tell.")])

    for key, label, words in readings:
        ui.add(
            Control(f"read:{key}", Box(), partial(read, words), (key,), focusable=False, label=label, role="shortcut")
        )


def _texts(lines: Sequence[Line]) -> list[Text]:
    return [line.text for line in lines]
