"""Why a piece cannot go somewhere, in words. Nothing here decides a rule."""

from game.civ.components import MapGraph, Marker
from game.civ.facts.units import AIRCRAFT, FLEET, NOWHERE, Piece, label
from game.civ.moves import Embark, Go, Land, Reveal
from game.civ.systems.access import Access
from game.civ.systems.forces import labelled, own_pieces, pieces_at, space_name
from game.core.errors import quoted
from game.core.moves import Move
from game.core.words import listed
from game.core.world import World

_NO_SETTLERS = "a Settler cannot enter a region that another seat holds"


def missing_space(world: World, space: int) -> str:
    spaces = world.the(MapGraph).spaces
    return "" if space in spaces else f"there is no space {quoted(space)}; the spaces are 0 to {spaces[-1]}"


def missing_piece(world: World, seat: int, space: int, text: str) -> str:
    if fault := missing_space(world, space):
        return fault
    present = dict.fromkeys(map(label, own_pieces(world, space, seat)))
    if text in present:
        return ""
    if not present:
        return f"you have no piece in {space_name(world, space)}"
    return f"you have no {quoted(text)} in {space_name(world, space)}, only {listed(present)}"


def why_not_in_movement(world: World, access: Access, move: Move) -> str:
    match move:
        case Go(space, text, to):
            fault = missing_piece(world, access.seat, space, text) or missing_space(world, to)
            return fault or _why_no_step(world, access, space, labelled(pieces_at(world, space), access.seat, text), to)
        case Embark(region, text, zone, fleet):
            fault = missing_piece(world, access.seat, region, text) or missing_piece(world, access.seat, zone, fleet)
            return fault or _why_no_boarding(world, access, move)
        case Land(zone, fleet, _, region):
            fault = missing_piece(world, access.seat, zone, fleet) or missing_space(world, region)
            return fault or _why_no_landing(world, access, move)
        case Reveal(region):
            marker = world.find(region, Marker)
            if marker and marker.known_to:
                return "only a seat that has explored a resource can reveal it"
            return missing_space(world, region) or f"no resource lies face down in {space_name(world, region)}"
    return "pieces are being moved, and that must end first"


def _why_still(access: Access, piece: Piece) -> str:
    """Empty if the piece has a point left."""
    if access.points_left(piece) > 0:
        return ""
    if piece.is_unloading or piece.landing != NOWHERE:
        return f"a declared landing has ended the movement of that {piece.name}"
    if piece.fired and piece.kind != FLEET:
        return f"that {piece.name} has fired instead of moving"
    return f"that {piece.name} has no movement left this round"


def _why_no_step(world: World, access: Access, space: int, piece: Piece, to: int) -> str:
    if fault := _why_still(access, piece):
        return fault
    if to not in access.map_graph.atlas.neighbours[space]:
        return f"{space_name(world, to)} is not next to {space_name(world, space)}"
    return why_closed(world, access, piece, to)


def why_closed(world: World, access: Access, piece: Piece, space: int) -> str:
    """Why the piece may not enter that space from any side. Empty if it may."""
    is_land = space < access.map_graph.regions
    if piece.kind == AIRCRAFT:
        return ""
    if piece.kind != FLEET:
        if not is_land:
            return f"a {piece.name} needs a fleet to go to sea"
        return _NO_SETTLERS if space in access.hostile and not piece.is_army else ""
    if is_land:
        return "a fleet cannot go on land"
    if space in access.too_deep:
        return f"{space_name(world, space)} is open ocean, and fleets need 2 techs to sail it"
    if space in access.blockaded:
        return "a coastal fleet cannot enter a zone that holds another seat's oceanic fleet"
    if piece.fired and space in access.stopping:
        return "a Battleship that has fired cannot enter a zone where it would be stopped"
    return ""


def _why_no_boarding(world: World, access: Access, move: Embark) -> str:
    unit = labelled(pieces_at(world, move.region), access.seat, move.piece)
    fleet = labelled(pieces_at(world, move.zone), access.seat, move.fleet)
    if not unit.is_land_unit or fleet.kind != FLEET:
        return "only an army or a Settler boards, and only a fleet carries"
    if move.zone not in access.map_graph.sea[move.region]:
        return f"{space_name(world, move.zone)} is not next to {space_name(world, move.region)}"
    return _why_still(access, unit) or f"that {fleet.name} is full"


def _why_no_landing(world: World, access: Access, move: Land) -> str:
    fleet = labelled(pieces_at(world, move.zone), access.seat, move.fleet)
    if move.piece not in map(label, fleet.cargo):
        return f"that {fleet.name} carries no {quoted(move.piece)}"
    if move.region not in access.map_graph.land[move.zone]:
        return f"{space_name(world, move.region)} is not a region next to {space_name(world, move.zone)}"
    unit = labelled(fleet.cargo, access.seat, move.piece)
    return _why_still(access, unit) or _why_no_unloading(access, move.zone, fleet) or _NO_SETTLERS


def _why_no_unloading(access: Access, zone: int, fleet: Piece) -> str:
    if fleet.fired:
        return "a Battleship that has fired cannot unload"
    if zone in access.blockaded:
        return "a coastal fleet cannot unload in a zone that holds another seat's oceanic fleet"
    return ""
