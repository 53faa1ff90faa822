"""C9 to C11: the start player, the start sites and what stands on them."""

from collections.abc import Sequence
from typing import ClassVar

from game.civ.components import Capital, GameSettings, MapGraph, Settlement, Turn
from game.civ.events import DrawnFirst, Settled
from game.civ.facts.numbers import START_SETTLERS, START_SWORDSMEN
from game.civ.facts.units import INFANTRY, SETTLER, recruit
from game.civ.moves import First, Site
from game.civ.systems.exploration import MarkerDraw
from game.civ.systems.forces import add, space_name
from game.civ.systems.rounds import NewRound, turn_order
from game.core.moves import Move
from game.core.pending import Chance, Decision, Step
from game.core.text import Text, msg
from game.core.world import World


class FirstDraw(Chance, frozen=True):
    phase: ClassVar[str] = "first"

    def moves(self, world: World) -> Sequence[Move]:
        return [First(seat) for seat in range(world.the(GameSettings).seats)]

    def play(self, world: World, move: First) -> None:
        world.set(Turn(start=move.seat, seat=move.seat))
        world.emit(DrawnFirst(move.seat))
        order = turn_order(world)
        world.push(*map(Siting, reversed(order)), *map(ExploreSite, order), NewRound(1, move.seat))


class Siting(Decision, frozen=True):
    phase: ClassVar[str] = "site"
    seat: int

    def mover(self, world: World) -> int:
        return self.seat

    def moves(self, world: World) -> Sequence[Move]:
        return [Site(site) for site in sorted(world.the(MapGraph).atlas.sites) if not world.find(site, Settlement)]

    def play(self, world: World, move: Site) -> None:
        world.put(move.region, Settlement(self.seat, 2, new=False, slots=2))
        world.put(self.seat, Capital(move.region))
        kinds = [SETTLER] * START_SETTLERS + [INFANTRY] * START_SWORDSMEN
        add(world, move.region, *(recruit(self.seat, kind, 1) for kind in kinds))
        world.emit(Settled(self.seat, move.region))

    def why_not(self, world: World, move: Move) -> Text:
        if not isinstance(move, Site):
            return msg("a start site must be picked first")
        if move.region in world.the(MapGraph).atlas.sites:
            return msg("{place} is already taken", place=space_name(world, move.region))
        return msg("that is not a start site")

    def is_automatic(self, world: World, move: Move) -> bool:
        return True


class ExploreSite(Step, frozen=True):
    seat: int

    def run(self, world: World) -> None:
        site = next(region for region, town in world.all(Settlement).items() if town.seat == self.seat)
        world.push(MarkerDraw(self.seat, site, is_site=True))
