"""T9 to T16: a seat places its new troops, then researches or attacks, and then moves."""

from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from game.core.moves import END, Move
from game.core.pending import Decision, Step
from game.core.text import Text
from game.core.world import World
from game.tuc.components import Characters, Planet, Turn, realm
from game.tuc.events import Declared, Placed, Reinforced, Travelled
from game.tuc.facts.chart import NUMBER, TOP_TECH, members, reach
from game.tuc.moves import AGAIN, Again, Attack, Place, Research, Travel
from game.tuc.systems.battle import begin_battle
from game.tuc.systems.empires import income
from game.tuc.systems.move_lists import MoveList, Route, make_route, picks
from game.tuc.systems.planets import add_troops, put_character
from game.tuc.systems.refusals import why_not_act, why_not_move, why_not_place
from game.tuc.systems.research import begin_research


def begin_turn(world: World, seat: int) -> None:
    world.set(Turn(seat))
    world.push(Placing(seat, income(world, realm(world, seat))), Acting(seat))


class OwnDecision(Decision, frozen=True):
    """One of the seat whose turn it is. With a single move, it takes itself."""

    seat: int

    def mover(self, world: World) -> int:
        return self.seat

    def is_automatic(self, world: World, move: Move) -> bool:
        return True


class Placing(OwnDecision, frozen=True):
    phase: ClassVar[str] = "place"
    left: int
    placed: tuple[int, ...] = ()

    def moves(self, world: World) -> Sequence[Move]:
        return picks(Place, realm(world, self.seat))

    def play(self, world: World, move: Place) -> None:
        planet = NUMBER[move.planet]
        add_troops(world, planet, 1)
        world.emit(Placed(self.seat, planet))
        if self.left > 1:
            world.push(Placing(self.seat, self.left - 1, (*self.placed, planet)))
        else:
            world.emit(Reinforced(self.seat, (*self.placed, planet)))

    def why_not(self, world: World, move: Move) -> Text:
        return why_not_place(self.left, move)


class Acting(OwnDecision, frozen=True):
    """T10: everything is still open, or an attack is under way and only it and moving are."""

    phase: ClassVar[str] = "action"

    def moves(self, world: World) -> MoveList:
        turn, own, planets = world.the(Turn), realm(world, self.seat), world.all(Planet)
        character = None if turn.spent else world.the(Characters).places[self.seat]
        targets = 1 << NUMBER[turn.attack.target] if turn.attack else ~own
        attacks, travels, researchable = [], [], own
        for source in members(own):
            held = planets[source]
            if held.tech == TOP_TECH:
                researchable ^= 1 << source
            if (held.troops or source == character) and (within := reach(source, held.tech)):
                if within & targets and not turn.sources >> source & 1:
                    attacks.append(make_route(Attack, source, within & targets, held.troops, source == character))
                if within & own:
                    travels.append(make_route(Travel, source, within & own, held.troops, source == character))
        if turn.attack is None:
            plain: tuple[Move, ...] = (END, *picks(Research, researchable))
        elif planets[NUMBER[turn.attack.source]].troops or (turn.attack.character and not turn.spent):
            plain = END, AGAIN
        else:
            plain = (END,)
        return MoveList(plain, (*attacks, *travels))

    def play(self, world: World, move: Any) -> None:
        kind, seat = type(move), self.seat
        if kind is Attack:
            turn, source = world.the(Turn), NUMBER[move.source]
            world.set(Turn(seat, move, turn.sources | 1 << source, turn.native_wins, turn.spent))
            world.emit(Declared(seat, source, NUMBER[move.target]))
        if kind is Attack or kind is Again:
            attack = world.the(Turn).attack
            assert attack is not None
            world.push(Regrouping(seat, NUMBER[attack.target]))
            begin_battle(world, attack)
        elif kind is Research:
            world.push(Regrouping(seat))
            begin_research(world, seat, NUMBER[move.planet])
        elif kind is Travel:
            Moving(seat, travel_routes(world, seat)).play(world, move)

    def why_not(self, world: World, move: Move) -> Text:
        return why_not_act(world, self.moves(world), move)


class Regrouping(Step, frozen=True):
    """T10: a battle that took nothing leaves the attack open. After a conquest or research, only moving remains."""

    seat: int
    target: int | None = None

    def run(self, world: World) -> None:
        if self.target is None or realm(world, self.seat) >> self.target & 1:
            world.push(Moving(self.seat, travel_routes(world, self.seat, self.target)))
        else:
            world.push(Acting(self.seat))


def travel_routes(world: World, seat: int, conquered: int | None = None) -> tuple[Route, ...]:
    """T13: everything on a planet just conquered has arrived this turn."""
    own, planets, routes = realm(world, seat), world.all(Planet), []
    character = None if world.the(Turn).spent else world.the(Characters).places[seat]
    for source in members(own):
        held = planets[source]
        if (held.troops or source == character) and source != conquered and (to := reach(source, held.tech) & own):
            routes.append(make_route(Travel, source, to, held.troops, source == character))
    return tuple(routes)


class Moving(OwnDecision, frozen=True):
    """T13: `routes` hold what has not moved yet. Whatever arrives is never added to them, so it stays put."""

    phase: ClassVar[str] = "move"
    routes: tuple[Route, ...]

    def moves(self, world: World) -> MoveList:
        return MoveList((END,), self.routes)

    def play(self, world: World, move: Any) -> None:
        if type(move) is not Travel:
            return
        source, target, routes = NUMBER[move.source], NUMBER[move.target], []
        add_troops(world, source, -move.troops)
        add_troops(world, target, move.troops)
        if move.character:
            put_character(world, self.seat, target)
            world.set(replace(world.the(Turn), spent=True))
        world.emit(Travelled(self.seat, source, target, move.troops, move.character))
        for route in self.routes:
            if route.source != source:
                routes.append(route)
            elif route.troops > move.troops or route.character > move.character:
                routes.append(
                    make_route(
                        Travel, source, route.targets, route.troops - move.troops, route.character > move.character
                    )
                )
        world.push(Moving(self.seat, tuple(routes)))

    def why_not(self, world: World, move: Move) -> Text:
        return why_not_move(world, self.moves(world), move)
