"""What lasts from one position to the next: the map, the selection, and what people have asked for."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.civ.facts.units import Piece
from game.core.geometry import Point
from game.core.moves import Move
from scenes.civ.input.standing_orders import StandingOrders
from scenes.civ.panels.map_view import MapView
from scenes.civ.panels.money_card import MoneyCard
from scenes.kit.controls import InputState
from scenes.kit.geometry import Box
from scenes.table.board import BoardHost


class Selection(NamedTuple):
    space: int
    pieces: tuple[Piece, ...] = ()
    staying: tuple[Piece, ...] = ()
    """Cargo that is to stay aboard at a landing."""


@dataclass
class BattlePlan:
    """A side's secret plan for one battle."""

    ranking: list[str] = field(default_factory=list)
    """Of models."""
    is_ranked_by_hand: bool = False
    air: bool = True
    to_the_end: bool = False


@dataclass
class BoardState:
    host: BoardHost
    map_view: MapView
    orders: StandingOrders
    money: MoneyCard
    input_state: InputState = field(default_factory=InputState)
    selection: Selection | None = None
    visited: tuple[int, str] = (-1, "")
    """Where "next" stopped last."""
    shop: tuple[tuple[int, Point, Box], int, Point] | None = None
    """What the open shop was laid out for, its columns and its corner, which stay as its wares change."""
    last_purchase: Move | None = None
    battle_plans: dict[int, BattlePlan] = field(default_factory=dict)
