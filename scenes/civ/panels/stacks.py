"""Pieces gathered into the counters that stand for them."""

from collections.abc import Iterable
from typing import NamedTuple

from game.civ.facts.units import KINDS, Piece


class PieceStack(NamedTuple):
    space: int
    name: str
    """What it gathers: `armies`, `settler`, `fleet` or `aircraft`, or one model, as `knight`."""
    pieces: tuple[Piece, ...]
    """The newest model first."""

    @property
    def seat(self) -> int:
        return self.pieces[0].seat

    @property
    def place(self) -> str:
        return f"stack:{self.space}:{self.seat}:{self.name}"

    @property
    def cargo(self) -> list[Piece]:
        return sorted((unit for piece in self.pieces for unit in piece.cargo), key=lambda unit: -unit.era)


def arm(piece: Piece) -> str:
    return "armies" if piece.is_army else KINDS[piece.kind]


def gather(space: int, pieces: Iterable[Piece], *, by_model: bool = False) -> list[PieceStack]:
    groups: dict[tuple[int, str], list[Piece]] = {}
    for piece in sorted(pieces, key=lambda piece: (piece.seat, not piece.is_army, -piece.era)):
        groups.setdefault((piece.seat, piece.model if by_model else arm(piece)), []).append(piece)
    return [PieceStack(space, name, tuple(members)) for (_, name), members in groups.items()]
