"""What lasts from one position to the next: the map, the selection, and what people have asked for."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.civ.facts.units import Piece
from game.core.moves import Move
from scenes.civ.hands.orders import Orders
from scenes.civ.parts.ledger import MoneyCard
from scenes.civ.parts.mapview import MapView
from scenes.kit.controls import Attention
from scenes.table.board import Host


class Selection(NamedTuple):
    space: int
    pieces: tuple[Piece, ...] = ()
    staying: tuple[Piece, ...] = ()
    """Cargo that is to stay aboard at a landing."""


@dataclass
class Tactics:
    """A side's secret plan for one battle."""

    ranking: list[str]
    air: bool = True
    to_the_end: bool = False


@dataclass
class Desk:
    host: Host
    view: MapView
    orders: Orders
    money: MoneyCard
    attention: Attention = field(default_factory=Attention)
    selection: Selection | None = None
    visited: tuple[int, str] = (-1, "")
    """Where "next" stopped last."""
    last_purchase: Move | None = None
    tactics: dict[int, Tactics] = field(default_factory=dict)
