"""X6 and X25: drawing the lines, widening the map, and losing a region to the void."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.core.moves import Move
from game.core.text import Text, msg
from game.core.world import World
from game.exnovo.components import District, GameSettings, Land, Resource, Scale, Turn, Usable
from game.exnovo.events import Drew, Expanded, Voided
from game.exnovo.facts.regions import CUTS, RIM, SIDES, lay_out
from game.exnovo.facts.scale import LARGEST, SIZES
from game.exnovo.moves import Cut, Expand, Void
from game.exnovo.systems.choosing import Act, Choosing
from game.exnovo.systems.districts import change_pool
from game.exnovo.systems.pieces import destroy, put, record, snapshot
from game.exnovo.systems.resources import Exhaust

_ALL_CUTS = tuple(Cut(*cut) for cut in CUTS)
_INDEX = {cut: index for index, cut in enumerate(CUTS)}


def lines_wanted(world: World) -> int:
    return SIZES.get(world.the(Scale).size, LARGEST).lines


def set_land(world: World, land: Land) -> None:
    usable = [region for region in lay_out(land.cuts, land.strips).regions if region.key not in land.void]
    world.set(land)
    world.set(Usable(tuple([region.key for region in usable]), tuple([region.key for region in usable if region.rim])))


class DrawingLines(Choosing, frozen=True):
    phase: ClassVar[str] = "lines"

    def moves(self, world: World) -> Sequence[Move]:
        moves = list(_ALL_CUTS)
        for cut in sorted(world.the(Land).cuts, reverse=True):
            del moves[_INDEX[cut]]
        return moves

    def play(self, world: World, move: Cut) -> None:
        land, seat = Land((*world.the(Land).cuts, (move.start, move.end))), world.the(Turn).seat
        world.emit(Drew(seat, len(land.cuts)))
        if len(land.cuts) == lines_wanted(world):
            set_land(world, land)
            return
        world.set(land)
        world.set(replace(world.the(Turn), seat=(seat + 1) % world.the(GameSettings).seats))
        world.push(self)

    def aim(self, world: World) -> Text:
        return msg("draw a line from one side of the map to another")

    def objection(self, world: World, move: Move) -> Text:
        if not isinstance(move, Cut):
            return ""
        if not 1 <= move.start < move.end <= len(RIM):
            return msg("a line names two rim points from 1 to {last}, the lower first", last=len(RIM))
        is_drawn = (move.start, move.end) in world.the(Land).cuts
        return msg("that line is drawn already") if is_drawn else msg("the ends of a line must lie on different sides")


class ExpandMap(Act, frozen=True):
    @property
    def words(self) -> Text:
        return msg("widen the map along one side")

    def moves(self, world: World) -> Sequence[Move]:
        return [Expand(side) for side in SIDES]

    def play(self, world: World, move: Expand) -> None:
        land = world.the(Land)
        set_land(world, replace(land, strips=(*land.strips, move.side)))
        record(world, Expanded(move.side))

    def objection(self, world: World, move: Move) -> Text:
        return msg("the sides are north, east, south and west") if isinstance(move, Expand) else ""


class VoidRegion(Act, frozen=True):
    @property
    def words(self) -> Text:
        return msg("turn a region into a void")

    def moves(self, world: World) -> Sequence[Move]:
        regions = world.the(Usable).regions
        return [Void(region) for region in regions] if len(regions) > 1 else ()

    def play(self, world: World, move: Void) -> None:
        land = world.the(Land)
        set_land(world, replace(land, void=(*land.void, move.region)))
        record(world, Voided(move.region))
        struck = [piece for piece in snapshot(world).pieces if move.region in piece.regions]
        world.push(*(Exhaust(piece.key, clean=True) for piece in struck if isinstance(piece, Resource)))
        for piece in struck:
            if len(piece.regions) > 1:
                put(world, replace(piece, regions=tuple(key for key in piece.regions if key != move.region)))
            elif not isinstance(piece, Resource):
                destroy(world, piece.key, clean=True)
                change_pool(world, piece.density if isinstance(piece, District) else 0)
