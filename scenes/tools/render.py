"""`paperworlds render`: a saved game's screen as a picture."""

from pathlib import Path

import pygame

from game.core.errors import UsageError, cause
from game.core.files import replacing
from game.core.match import Match
from game.session.session import Session
from scenes.tools.offscreen import lay_table, offscreen


class SeenFrom(Session):
    """Shows one seat's knowledge whoever sits there, and never a hand-over."""

    seat: int | None = None

    @property
    def viewer(self) -> int | None:
        return super().viewer if self.seat is None else self.seat

    @property
    def person_to_move(self) -> bool:
        is_private = self.match.decision is not None and self.match.decision.kept_from(self.match.world)
        return super().person_to_move and (self.viewer == self.match.to_move or (self.seat is None and not is_private))


def picture(match: Match, size: tuple[int, int], seat: int | None = None) -> pygame.Surface:
    program, session = offscreen(size), SeenFrom(match)
    session.seat = seat
    table = lay_table(program, session)
    if seat is not None:
        table.board.show([f"card:{seat}"])
    program.stack.paint()
    return program.stack.surface


def render_to_file(match: Match, out: Path, size: tuple[int, int], seat: int | None, move: int | None) -> None:
    if out.suffix.lower() != ".png":
        raise UsageError(f"--out must end in .png, which {out.name} does not")
    if seat is not None and seat not in range(match.config.seats):
        raise UsageError(f"--seat must be from 0 to {match.config.seats - 1} in this game, not {seat}")
    if move is not None and move not in range(match.ply + 1):
        raise UsageError(f"--move must be from 0 to {match.ply} in this game, not {move}")
    surface = picture(match if move is None else match.rewound(move), size, seat)
    try:
        with replacing(out) as temporary, temporary.open("wb") as file:
            pygame.image.save(surface, file, "png")
    except (OSError, pygame.error) as error:
        raise UsageError(f"cannot write {out}: {cause(error) if isinstance(error, OSError) else error}") from error
