"""The drawing that stands for a piece."""

from game.civ.facts.units import FLEET, KINDS, Piece
from scenes.civ.art.ships import ship
from scenes.civ.art.troops import counter
from scenes.kit.drawing import Drawing


def picture(piece: Piece) -> Drawing:
    return ship(piece.era, piece.seat) if piece.kind == FLEET else counter(KINDS[piece.kind], piece.era, piece.seat)
