"""At a shared screen, the sign that another person is now to move."""

from game.core.players import Player
from game.core.text import msg
from game.session.player_view import PlayerView
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, around, inset, square
from scenes.kit.icons import emblem
from scenes.kit.stack import Stack
from scenes.kit.theme import SEAT_COLOURS, TITLE, WHITE, darker
from scenes.kit.tween import ease_out

SECONDS, SLIDE_SECONDS = 1.8, 0.2
HEIGHT = 68
_NAME = TITLE.sized(34).coloured(WHITE)


class TurnBanner:
    """A banner that comes and goes, and a rim in the mover's colour that stays. Neither holds up the game."""

    def __init__(self, stack: Stack, view: PlayerView) -> None:
        self._stack = stack
        self._person = view.to_move if view.can_move else None
        self._since: float | None = None

    def follow(self, view: PlayerView) -> bool:
        """Returns whether the screen has passed to another person."""
        if not view.can_move or view.to_move == self._person:
            return False
        is_change, self._person = self._person is not None and _is_shared(view.players), view.to_move
        self._since = self._stack.now if is_change else None
        return is_change

    def paint(self, ui: Canvas, view: PlayerView, board: Box, actions: Box) -> None:
        if not (view.can_move and view.to_move is not None and _is_shared(view.players)):
            return
        seat, colour = view.to_move, SEAT_COLOURS[view.to_move]
        ui.rect(inset(actions, -4), radius=14, edge="#fffaf0", weight=6)
        ui.rect(inset(actions, -3), radius=13, edge=colour, weight=6)
        if self._since is None or (age := ui.now - self._since) >= SECONDS:
            return
        slides = self._stack.motion and age < SLIDE_SECONDS
        self._stack.redraw(0 if slides else SECONDS - age)
        words = msg("Your turn, {name}", name=view.players[seat].called)
        width = min(board.w - 40, ui.measure(words, _NAME) + 130)
        rise = HEIGHT * (1 - ease_out(age / SLIDE_SECONDS)) if slides else 0
        banner = around((board.centerx, board.y + 10 + HEIGHT / 2 - rise), width, HEIGHT)
        ui.cover(banner)
        ui.shadow(banner, 14)
        ui.rect(banner, darker(colour, 0.1), 14, to=darker(colour, 0.35), edge="#fffaf0", weight=3)
        ui.art(emblem(seat), square((banner.x + 46, banner.centery), 50))
        ui.text(words, (banner.x + 86, banner.centery), _NAME, width=banner.w - 104)


def _is_shared(players: tuple[Player, ...]) -> bool:
    return sum(player.is_human for player in players) > 1
