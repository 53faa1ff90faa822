"""The question before somebody resigns, and the last word on a game that this has ended."""

from collections.abc import Callable
from functools import partial

from game.core.match import Match
from game.core.plain_text import clean_name
from game.core.players import Player
from game.core.text import joined, msg
from game.session.resigning import can_concede, successor_level
from game.session.results import count_result
from game.session.saved_games import OpenedGame
from game.session.session import Session
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import BUTTON_HEIGHT, GO_BACK, Modal
from scenes.kit.geometry import Box, columns, cut_bottom
from scenes.kit.icons import emblem
from scenes.kit.language import translate
from scenes.kit.scroll import Scroll
from scenes.kit.theme import BODY
from scenes.kit.widgets import Action, button
from scenes.table.board_scene import BoardScene
from scenes.table.end_screen import EndScreen
from scenes.table.game_ui import GameUi
from scenes.table.navigator import Navigator
from scenes.table.replay import Replay
from scenes.table.seat_cards import AI_NAMES

WIDTH, ROW = 760, 48
_TEXT = BODY.sized(19)


class ResignQuestion(Modal):
    def __init__(self, table: BoardScene, session: Session, reseated: Callable[[], object]) -> None:
        super().__init__(table.stack)
        self._navigator, self._session, self._reseated = table.navigator, session, reseated
        self._scroll = Scroll("who", msg("Players"))
        mover = session.match.to_move
        self._seat = mover if mover is not None and session.person_to_move else session.people[0]

    def first_focus(self) -> str | None:
        return "no"

    def paint(self, ui: Canvas) -> None:
        session, match = self._session, self._session.match
        people = session.people if len(session.people) > 1 else []
        loss = msg("It counts as a loss for {player}.", player=session.players[self._seat].called)
        level = AI_NAMES[successor_level(match)]
        if can_concede(match, self._seat):
            then = msg("End the game now, or let the {level} play on in that seat.", level=level)
            end = [Action("end", msg("Resign and end the game"), self._concede, main=True)]
        else:
            then, end = msg("The {level} takes the seat, so that the others can finish.", level=level), []
        is_practice = match.config.contest.is_practice
        text, height = (
            joined([msg("This game is practice.") if is_practice else loss, then]),
            -(-len(people) // 2) * ROW,
        )
        title = msg("Who resigns?") if people else msg("Resign?")
        body = self.frame(ui, title, self.narrowed(ui, WIDTH), height + 72 + BUTTON_HEIGHT + 16, 240)
        words, room = cut_bottom(cut_bottom(body, BUTTON_HEIGHT, 12)[1], 72, 4)
        with self._scroll.region(ui, room, height) as content:
            for index, seat in enumerate(people):
                row = Box(content.x, content.y + index // 2 * ROW, content.w, ROW - 6)
                choice = Action(f"seat:{seat}", session.players[seat].called, partial(setattr, self, "_seat", seat))
                choice.icon, choice.selected, choice.role = emblem(seat), seat == self._seat, "choice"
                button(ui, columns(row, 2, 8)[index % 2], choice, "seats")
        ui.paragraph(text, words, _TEXT, middle=True)
        hand_over = Action("ai", msg("Resign to the AI"), self._hand_to_ai, main=not end)
        self.footer(ui, body, [Action("no", GO_BACK, self.close, "Esc"), hand_over, *end])

    def _hand_to_ai(self) -> None:
        session = self._session
        old = session.players[self._seat]
        is_town = session.match.config.rules.team_size
        name = old.name if is_town else clean_name(translate(msg("{name} (AI)", name=old.name[:32])))
        session.resign(self._seat, Player(name, successor_level(session.match), colour=old.colour, emblem=old.emblem))
        self.stack.say(count_result(session.match))
        self._reseated()

    def _concede(self) -> None:
        self._session.resign(self._seat, None)
        self.stack.say(count_result(self._session.match))
        self._navigator.open(partial(OpenedGame, self._session.match))


def show_conceded(navigator: Navigator, game_ui: GameUi, match: Match) -> None:
    """Nobody may move any more, so it opens as a replay."""
    replay = Replay(navigator, game_ui, match, None)
    replay.go_to(match.ply)
    navigator.stack.push(replay)
    navigator.stack.push(EndScreen(replay, match))
