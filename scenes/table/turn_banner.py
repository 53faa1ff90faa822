"""The sign that a turn has opened: for another person at a shared screen, or on a loss."""

from game.core.players import Player
from game.core.text import Text, joined, msg, nmsg
from game.session.digest import Digest
from game.session.player_view import PlayerView
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, inset, square
from scenes.kit.icons import emblem
from scenes.kit.stack import Stack
from scenes.kit.theme import LABEL, SEAT_COLOURS, TITLE, WHITE, darker
from scenes.kit.tween import ease_out

SECONDS, LOSS_SECONDS, SLIDE_SECONDS = 1.8, 4, 0.2
HEIGHT = 68
_NAME, _LOSS = TITLE.sized(34).coloured(WHITE), LABEL.sized(20).coloured(WHITE)


class TurnBanner:
    """A banner that comes and goes and, at a shared screen, a rim in the mover's colour. Neither holds up the game."""

    def __init__(self, stack: Stack, view: PlayerView, digest: Digest | None) -> None:
        self._stack = stack
        self._person = view.to_move if view.can_move else None
        self._turn = (digest.seat, digest.until) if digest and digest.is_turn else None
        self._ply, self._is_waiting = view.match.ply, not view.can_move
        self._since: float | None = None
        self._loss: Text = ""

    def follow(self, view: PlayerView, digest: Digest | None) -> bool:
        """Returns whether the screen has passed to another person, or come back to one after the others' moves."""
        has_waited, self._is_waiting = self._is_waiting, not view.can_move
        if self._loss and view.match.ply != self._ply:
            self._since, self._loss = None, ""
        self._ply = view.match.ply
        if not view.can_move:
            return False
        is_change = self._person not in (None, view.to_move) and _is_shared(view.players)
        is_opening = digest is not None and digest.is_turn and self._turn != (digest.seat, digest.until)
        if is_change or is_opening:
            self._loss = _worst_loss(digest) if digest and is_opening else ""
            self._since = self._stack.now if is_change or self._loss else None
        self._person, self._turn = view.to_move, (digest.seat, digest.until) if digest and is_opening else self._turn
        return is_change or (is_opening and has_waited and len(view.players) > 1)

    def paint(self, ui: Canvas, view: PlayerView, board: Box, actions: Box) -> None:
        if not view.can_move or view.to_move is None:
            return
        seat, colour, seconds = view.to_move, SEAT_COLOURS[view.to_move], LOSS_SECONDS if self._loss else SECONDS
        if _is_shared(view.players):
            ui.rect(inset(actions, -4), radius=14, edge="#fffaf0", weight=6)
            ui.rect(inset(actions, -3), radius=13, edge=colour, weight=6)
        if self._since is None or (age := ui.now - self._since) >= seconds:
            return
        slides = self._stack.motion and age < SLIDE_SECONDS
        self._stack.redraw(0 if slides else seconds - age)
        words, left = msg("Your turn, {name}", name=view.players[seat].called), 86
        width = min(board.w - 40, max(ui.measure(words, _NAME), ui.measure(self._loss, _LOSS)) + 130)
        below = ui.text_height(self._loss, _LOSS, width - 104) if self._loss else 0
        rise = HEIGHT * (1 - ease_out(age / SLIDE_SECONDS)) if slides else 0
        top = board.y + 26  # below any notice on the board's upper edge
        banner = Box(board.centerx - width / 2, top - rise, width, HEIGHT + below)
        ui.cover(banner)
        ui.shadow(banner, 14)
        ui.rect(banner, darker(colour, 0.1), 14, to=darker(colour, 0.35), edge="#fffaf0", weight=3)
        ui.art(emblem(seat), square((banner.x + 46, banner.centery), 50))
        ui.text(words, (banner.x + left, banner.y + HEIGHT / 2), _NAME, width=banner.w - 104)
        if self._loss:
            ui.paragraph(self._loss, Box(banner.x + left, banner.y + HEIGHT - 12, width - 104, below), _LOSS)


def _worst_loss(digest: Digest) -> Text:
    if not digest.losses:
        return ""
    others = len(digest.losses) - 1
    more = nmsg("The news has {n} more loss.", "The news has {n} more losses.", others) if others else ""
    return joined([digest.losses[0].text, more])


def _is_shared(players: tuple[Player, ...]) -> bool:
    return sum(player.is_human for player in players) > 1
