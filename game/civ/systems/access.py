"""C19 to C25: where a seat's pieces may go. Nobody else moves during its stage b, so this is worked out once."""

from msgspec import Struct

from game.civ.components import Empire, Forces, MapGraph, Settlement
from game.civ.facts.units import AIRCRAFT, ARTILLERY, FLEET, SETTLER, Piece, movement_points
from game.civ.facts.wonders import SWIFT_CAVALRY
from game.core.world import World


class Access(Struct, frozen=True, cache_hash=True):
    seat: int
    map_graph: MapGraph
    swift: bool
    hostile: frozenset[int]
    """C20: regions that hold another seat's settlement or unit."""
    stopping: frozenset[int]
    """C22: zones where the seat's fleets lose their remaining points."""
    blockaded: frozenset[int]
    """C22: zones that its coastal fleets can neither enter nor land from."""
    too_deep: frozenset[int]
    """C21: the oceanic zones, while its fleets are coastal."""

    @classmethod
    def of(cls, world: World, seat: int) -> "Access":
        map_graph, empires = world.the(MapGraph), world.all(Empire)
        hostile = {region for region, town in world.all(Settlement).items() if town.seat != seat}
        patrolled, by_oceanic = set(), set()
        for space, forces in world.all(Forces).items():
            if space < map_graph.regions:
                if not forces.pieces[0].seat == seat == forces.pieces[-1].seat:
                    hostile.add(space)
                continue
            for piece in forces.pieces:
                if piece.seat != seat and piece.kind == FLEET:
                    patrolled.add(space)
                    if empires[piece.seat].is_oceanic:
                        by_oceanic.add(space)
        swift = SWIFT_CAVALRY in empires[seat].wonders
        if empires[seat].is_oceanic:
            return cls(seat, map_graph, swift, frozenset(hostile), frozenset(by_oceanic), frozenset(), frozenset())
        deep = map_graph.atlas.oceanic
        return cls(seat, map_graph, swift, frozenset(hostile), frozenset(patrolled), frozenset(by_oceanic), deep)

    def points_left(self, piece: Piece) -> int:
        """C17: artillery fires instead of moving. C25: a declared landing ends a fleet's movement."""
        if (piece.fired and piece.kind == ARTILLERY) or (piece.cargo and piece.is_unloading):
            return 0
        return movement_points(piece, swift=self.swift) - piece.spent

    def steps(self, space: int, piece: Piece) -> tuple[int, ...]:
        """The spaces next to this one that the piece may enter, if it has a point left."""
        kind, map_graph = piece.kind, self.map_graph
        if kind == SETTLER:
            return tuple([region for region in map_graph.land[space] if region not in self.hostile])
        if kind == FLEET:
            closed = self.blockaded | self.too_deep | self.stopping if piece.fired else self.blockaded | self.too_deep
            return tuple([zone for zone in map_graph.sea[space] if zone not in closed])
        return map_graph.land[space] + map_graph.sea[space] if kind == AIRCRAFT else map_graph.land[space]

    def stops(self, piece: Piece, space: int) -> bool:
        return space in self.stopping if piece.kind == FLEET else piece.is_army and space in self.hostile

    def beaches(self, zone: int, fleet: Piece, unit: Piece) -> tuple[int, ...]:
        """The regions where that cargo may be told to land, if it has a point left."""
        return () if fleet.fired or zone in self.blockaded else self.steps(zone, unit)
