"""Why a purchase is not on offer, in words. Nothing here decides a rule."""

from game.civ.components import Empire, MapGraph, Marker, Settlement, Supply
from game.civ.facts.markers import largest_size
from game.civ.facts.units import AIRCRAFT, ERAS, FLEET, MODELS, NAMES, SETTLER, SIZES, plural
from game.civ.facts.wonders import WONDERS
from game.civ.moves import Buy, Found, Grow, Launch, Research, Upgrade, Wonder
from game.civ.systems.forces import labelled, own_pieces, pieces_at, space_name
from game.civ.systems.prices import GROWTH_PRICES, price
from game.civ.systems.refusals import missing_piece, missing_space
from game.civ.systems.techs import is_open
from game.civ.systems.wonders import owner, progress
from game.core.errors import quoted
from game.core.moves import Move
from game.core.world import World


def why_not_in_purchase(world: World, seat: int, move: Move) -> str:
    """For a move that is not on offer. Want of gold is named last, because saving would cure it."""
    match move:
        case Buy() | Launch():
            fault = _why_no_unit(world, seat, move)
        case Found(region):
            fault = missing_space(world, region) or _why_no_village(world, seat, region)
        case Grow(region):
            fault = _why_idle(world, seat, region) or _why_no_growth(world, region)
        case Upgrade(space, text):
            fault = missing_piece(world, seat, space, text) or _why_no_upgrade(world, seat, move)
        case Research():
            fault = _why_no_tech(world, seat)
        case Wonder(number):
            fault = _why_no_wonder(world, seat, number)
        case _:
            fault = "this is the Purchase step, and it must end first"
    return fault or f"it costs {price(world, seat, move)} gold and you have {world.get(seat, Empire).gold}"


def _why_idle(world: World, seat: int, region: int) -> str:
    town = world.find(region, Settlement)
    if town is None or town.seat != seat:
        return missing_space(world, region) or f"you have no settlement in {space_name(world, region)}"
    return f"{space_name(world, region)} is new, and does nothing until next round" if town.new else ""


def _why_no_unit(world: World, seat: int, move: Buy | Launch) -> str:
    empire = world.get(seat, Empire)
    if move.unit not in MODELS:
        return f"there is no unit {quoted(move.unit)}"
    kind, era = MODELS[move.unit]
    if kind != SETTLER and era != empire.era:
        return f"{plural(NAMES[kind, era])} are {ERAS[era]}, and you are in the {ERAS[empire.era]} era"
    if (kind == FLEET) != isinstance(move, Launch):
        return "a fleet is launched into a zone, and every other unit is bought in a region"
    if fault := _why_idle(world, seat, move.region):
        return fault
    if isinstance(move, Launch) and not empire.tech_count:
        return "fleets need a first tech"
    if isinstance(move, Launch) and move.zone not in world.the(MapGraph).sea[move.region]:
        return f"that is not a sea zone next to {space_name(world, move.region)}"
    if not world.get(move.region, Settlement).slots:
        return f"{space_name(world, move.region)} has placed all the units that its size allows this round"
    return ""


def _why_no_village(world: World, seat: int, region: int) -> str:
    if world.find(region, Settlement):
        return f"{space_name(world, region)} already has a settlement"
    if not any(piece.kind == SETTLER for piece in own_pieces(world, region, seat)):
        return f"you have no Settler standing in {space_name(world, region)}"
    marker = world.find(region, Marker)
    return "nobody can settle a desert" if marker and not largest_size(marker.kind) else ""


def _why_no_growth(world: World, region: int) -> str:
    town, marker = world.get(region, Settlement), world.find(region, Marker)
    if town.size not in GROWTH_PRICES:
        return "a Metropolis is as large as a settlement gets"
    if marker and town.size >= largest_size(marker.kind):
        return f"nothing larger than a {SIZES[largest_size(marker.kind)]} can stand in the {marker.kind}"
    return f"{space_name(world, region)} has already grown this round" if town.grown else ""


def _why_no_upgrade(world: World, seat: int, move: Upgrade) -> str:
    piece = labelled(pieces_at(world, move.space), seat, move.piece)
    if piece.kind in (SETTLER, AIRCRAFT):
        return "only armies and fleets are upgraded"
    if piece.era >= world.get(seat, Empire).era:
        return f"that {piece.name} is already of your era"
    if piece.busy:
        return f"that {piece.name} has moved, fired, fought or been upgraded this round"
    bases = world.the(MapGraph).land[move.space] if piece.kind == FLEET else (move.space,)
    if all(_why_idle(world, seat, region) for region in bases):
        return f"it must be {'next to' if piece.kind == FLEET else 'in'} a settlement of yours that is not new"
    return ""


def _why_no_tech(world: World, seat: int) -> str:
    era = world.get(seat, Empire).era
    if not world.the(Supply).techs[era - 1]:
        return f"no {ERAS[era]} tech is left"
    return "" if is_open(world, seat, era) else f"you have all three of your {ERAS[era]} techs"


def _why_no_wonder(world: World, seat: int, number: int) -> str:
    if number not in WONDERS:
        return f"the wonders are numbered 1 to {len(WONDERS)}"
    wonder, era = WONDERS[number], world.get(seat, Empire).era
    if owner(world, number) is not None:
        return "that wonder has already been built"
    if wonder.era != era:
        return f"that wonder is {ERAS[wonder.era]}, and you are in the {ERAS[era]} era"
    have = progress(world, seat, wonder)
    return f"it needs {wonder.needed} {wonder.counted} and you have {have}" if have < wonder.needed else ""
