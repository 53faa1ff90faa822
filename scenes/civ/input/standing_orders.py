"""What people have told the table to do for them: far goals, garrisons that hold, and whether to reveal."""

from contextlib import suppress
from typing import Literal

import msgspec
from msgspec import Struct

from game.civ.components import MapGraph, Turn
from game.civ.queries.movement import resume_orders
from game.civ.queries.position import pieces_in
from game.civ.queries.routes import MoveOrder, Route
from game.core.moves import Move
from game.core.text import Text, msg
from game.session.player_view import PlayerView
from scenes.table.board import BoardHost

Policy = Literal["ask", "always", "never"]


class Journey(Struct, frozen=True):
    order: MoveOrder
    path: tuple[int, ...]
    """The way that was left when it last moved."""
    ply: int
    """An undo to before this move takes the order back."""
    is_attack: bool


class SeatOrders(Struct):
    """One seat's. They are saved as the annotation `orders:SEAT`."""

    journeys: list[Journey] = []
    holds: list[int] = []
    reveal: Policy = "ask"


class StandingOrders:
    def __init__(self, view: PlayerView) -> None:
        self._by_seat = [_read(view, seat) for seat in range(len(view.players))]
        self._ply = view.match.ply
        self._marched: tuple[int, int] | None = None
        self._due: dict[int, Move] = {}
        """The steps of this turn's journeys, by the ply at which each is to be played."""

    def __getitem__(self, seat: int) -> SeatOrders:
        return self._by_seat[seat]

    def save(self, host: BoardHost) -> None:
        """Writes what has changed into the game's annotations, unless journeys are under way."""
        view = host.view
        changed = {
            f"orders:{seat}": seat_orders
            for seat, seat_orders in enumerate(self._by_seat)
            if seat_orders != _read(view, seat)
        }
        if changed and host.is_live and self.due(view) is None:
            host.annotate(msgspec.json.decode(msgspec.json.encode(changed)))

    def due(self, view: PlayerView) -> Move | None:
        return self._due.get(view.match.ply)

    def follow(self, view: PlayerView) -> list[Text]:
        """Keeps up with the position, and sets off the journeys of a turn that begins. Returns why any was dropped."""
        ply, went_back, self._ply = view.match.ply, view.match.ply < self._ply, view.match.ply
        for seat, seat_orders in enumerate(self._by_seat):
            seat_orders.holds = [space for space in seat_orders.holds if pieces_in(view.world, space, seat)]
            if went_back:
                seat_orders.journeys = [journey for journey in seat_orders.journeys if journey.ply <= ply]
                self._due = {}
        decision, turn = view.match.decision, view.world.the(Turn)
        if not (view.can_move and decision and decision.phase == "move") or self._marched == (turn.round, turn.seat):
            return []
        self._marched = turn.round, turn.seat
        return self._set_off(view, turn.seat)

    def _set_off(self, view: PlayerView, seat: int) -> list[Text]:
        seat_orders, ply, dropped = self._by_seat[seat], view.match.ply, []
        journeys, seat_orders.journeys, self._due = seat_orders.journeys, [], {}
        routes = resume_orders(view.match, seat, [(journey.order, journey.is_attack) for journey in journeys])
        for journey, route in zip(journeys, routes, strict=True):
            if route.refusal:
                place = view.world.the(MapGraph).atlas.name(journey.order.goal)
                dropped.append(msg("The journey to {place} is off: {reason}.", place=place, reason=route.refusal))
                continue
            self._due.update(enumerate(route.moves, ply))
            ply += len(route.moves)
            self.keep(seat, route, ply, is_attack=journey.is_attack)
        return dropped

    def keep(self, seat: int, route: Route, ply: int, *, is_attack: bool) -> None:
        """Remembers what is left of the route, if anything."""
        if route.rest:
            path = route.path[route.rounds.count(0) - 1 :]
            self._by_seat[seat].journeys.append(Journey(route.rest, path, ply, is_attack))


def _read(view: PlayerView, seat: int) -> SeatOrders:
    """Orders that do not fit this game are forgotten: no rule depends on them."""
    with suppress(msgspec.ValidationError):
        seat_orders = msgspec.convert(view.wording_context.notes.get(f"orders:{seat}", {}), SeatOrders)
        spaces = set(view.world.the(MapGraph).spaces)
        named = [space for j in seat_orders.journeys for space in (j.order.space, j.order.goal, *j.path)]
        if spaces.issuperset(named) and all(
            j.order.pieces and j.order.pieces[0].seat == seat for j in seat_orders.journeys
        ):
            return seat_orders
    return SeatOrders()
