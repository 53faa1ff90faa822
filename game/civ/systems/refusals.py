"""Why a piece cannot go somewhere, in words. Nothing here decides a rule."""

from game.civ.components import MapGraph, Marker
from game.civ.facts.numbers import OCEANIC_TECHS
from game.civ.facts.units import AIRCRAFT, FLEET, NOWHERE, Piece, label
from game.civ.moves import Embark, Go, Land, Reveal
from game.civ.systems.access import Access
from game.civ.systems.forces import labelled, own_pieces, pieces_at, space_name
from game.core.errors import quoted
from game.core.moves import Move
from game.core.text import Text, listed, msg
from game.core.world import World

_NO_SETTLERS = msg("a Settler cannot enter a region that another seat holds")


def missing_space(world: World, space: int) -> Text:
    spaces = world.the(MapGraph).spaces
    return (
        ""
        if space in spaces
        else msg("there is no space {space}; the spaces are 0 to {last}", space=quoted(space), last=spaces[-1])
    )


def missing_piece(world: World, seat: int, space: int, text: str) -> Text:
    if fault := missing_space(world, space):
        return fault
    present = dict.fromkeys(map(label, own_pieces(world, space, seat)))
    if text in present:
        return ""
    if not present:
        return msg("you have no piece in {place}", place=space_name(world, space))
    return msg(
        "you have no {piece} in {place}, only {pieces}",
        piece=quoted(text),
        place=space_name(world, space),
        pieces=listed(present),
    )


def why_not_in_movement(world: World, access: Access, move: Move) -> Text:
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
                return msg("only a seat that has explored a resource can reveal it")
            return missing_space(world, region) or msg(
                "no resource lies face down in {place}", place=space_name(world, region)
            )
    return msg("pieces are being moved, and that must end first")


def _why_still(access: Access, piece: Piece) -> Text:
    """Empty if the piece has a point left."""
    if access.points_left(piece) > 0:
        return ""
    if piece.is_unloading or piece.landing != NOWHERE:
        return msg("a declared landing has ended the movement of {unit}", unit=piece.names.that)
    if piece.fired and piece.kind != FLEET:
        return msg("{unit} has fired instead of moving", unit=piece.names.that)
    return msg("{unit} has no movement left this round", unit=piece.names.that)


def _why_no_step(world: World, access: Access, space: int, piece: Piece, to: int) -> Text:
    if fault := _why_still(access, piece):
        return fault
    if to not in access.map_graph.atlas.neighbours[space]:
        return msg(
            "{place} is not next to {other_place}", place=space_name(world, to), other_place=space_name(world, space)
        )
    return why_closed(world, access, piece, to)


def why_closed(world: World, access: Access, piece: Piece, space: int) -> Text:
    """Why the piece may not enter that space from any side. Empty if it may."""
    is_land = space < access.map_graph.regions
    if piece.kind == AIRCRAFT:
        return ""
    if piece.kind != FLEET:
        if not is_land:
            return msg("{unit} needs a fleet to go to sea", unit=piece.names.a)
        return _NO_SETTLERS if space in access.hostile and not piece.is_army else ""
    if is_land:
        return msg("a fleet cannot go on land")
    if space in access.too_deep:
        return msg(
            "{place} is open ocean, and fleets need {techs} techs to sail it",
            place=space_name(world, space),
            techs=OCEANIC_TECHS,
        )
    if space in access.blockaded:
        return msg("a coastal fleet cannot enter a zone that holds another seat's oceanic fleet")
    if piece.fired and space in access.stopping:
        return msg("a Battleship that has fired cannot enter a zone where it would be stopped")
    return ""


def _why_no_boarding(world: World, access: Access, move: Embark) -> Text:
    unit = labelled(pieces_at(world, move.region), access.seat, move.piece)
    fleet = labelled(pieces_at(world, move.zone), access.seat, move.fleet)
    if not unit.is_land_unit or fleet.kind != FLEET:
        return msg("only an army or a Settler boards, and only a fleet carries")
    if move.zone not in access.map_graph.sea[move.region]:
        return msg(
            "{place} is not next to {other_place}",
            place=space_name(world, move.zone),
            other_place=space_name(world, move.region),
        )
    return _why_still(access, unit) or msg("{unit} is full", unit=fleet.names.that)


def _why_no_landing(world: World, access: Access, move: Land) -> Text:
    fleet = labelled(pieces_at(world, move.zone), access.seat, move.fleet)
    if move.piece not in map(label, fleet.cargo):
        return msg("{unit} carries no {piece}", unit=fleet.names.that, piece=quoted(move.piece))
    if move.region not in access.map_graph.land[move.zone]:
        return msg(
            "{place} is not a region next to {other_place}",
            place=space_name(world, move.region),
            other_place=space_name(world, move.zone),
        )
    unit = labelled(fleet.cargo, access.seat, move.piece)
    return _why_still(access, unit) or _why_no_unloading(access, move.zone, fleet) or _NO_SETTLERS


def _why_no_unloading(access: Access, zone: int, fleet: Piece) -> Text:
    if fleet.fired:
        return msg("a Battleship that has fired cannot unload")
    if zone in access.blockaded:
        return msg("a coastal fleet cannot unload in a zone that holds another seat's oceanic fleet")
    return ""
