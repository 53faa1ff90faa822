"""Pieces gathered into the counters that stand for them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.civ.facts.units import FLEET, KINDS, Piece
from game.core.geometry import Point
from scenes.civ.art.troops import EDGES, Figure

MOST_FIGURES = 3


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

    @property
    def figures(self) -> dict[Figure, int]:
        """What its counter shows, and how many of each."""
        counted = tally(self.pieces, MOST_FIGURES)
        return {Figure(KINDS[piece.kind], piece.era, len(str(n)) if n > 1 else 0): n for piece, n in counted}

    @property
    def extent(self) -> Point:
        """Of its counter, at the usual size."""
        if self.pieces[0].kind == FLEET:
            return 51 + 15 * (len(tally(self.pieces)) - 1), 48
        return (EDGES + sum(figure.width for figure in self.figures)) * 0.75, 30


def tally(pieces: Sequence[Piece], most: int = 99) -> list[tuple[Piece, int]]:
    """Each model and how many there are, the newest first. With more than `most`, each kind's newest stands for it."""
    models = Counter(Piece(piece.seat, piece.kind, piece.era) for piece in sorted(pieces, key=lambda piece: -piece.era))
    if len(models) > most:
        newest = {model.kind: model for model in reversed(models)}
        models = Counter(newest[model.kind] for model in models.elements())
    return list(models.items())


def arm(piece: Piece) -> str:
    return "armies" if piece.is_army else KINDS[piece.kind]


def gather(space: int, pieces: Iterable[Piece], *, by_model: bool = False) -> list[PieceStack]:
    groups: dict[tuple[int, str], list[Piece]] = {}
    for piece in sorted(pieces, key=lambda piece: (piece.seat, not piece.is_army, -piece.era)):
        groups.setdefault((piece.seat, piece.model if by_model else arm(piece)), []).append(piece)
    return [PieceStack(space, name, tuple(members)) for (_, name), members in groups.items()]
