"""Why a purchase is not on offer, in words. Nothing here decides a rule."""

from game.civ.components import Empire, MapGraph, Marker, Settlement, Supply
from game.civ.facts.markers import largest_size
from game.civ.facts.names import ERAS, SIZES, UNITS
from game.civ.facts.numbers import GROWTH_PRICES
from game.civ.facts.units import AIRCRAFT, FLEET, MODELS, SETTLER
from game.civ.facts.wonders import WONDERS
from game.civ.moves import Buy, Found, Grow, Launch, Research, Upgrade, Wonder
from game.civ.systems.forces import labelled, own_pieces, pieces_at, space_name
from game.civ.systems.prices import price
from game.civ.systems.refusals import missing_piece, missing_space
from game.civ.systems.techs import is_open
from game.civ.systems.wonders import owner, progress
from game.core.errors import quoted
from game.core.moves import Move
from game.core.text import Text, msg
from game.core.world import World

_NO_TECH_LEFT = {
    1: msg("no Ancient tech is left"),
    2: msg("no Medieval tech is left"),
    3: msg("no Industrial tech is left"),
    4: msg("no Modern tech is left"),
}
_HAS_ALL_TECHS = {
    1: msg("you have all three of your Ancient techs"),
    2: msg("you have all three of your Medieval techs"),
    3: msg("you have all three of your Industrial techs"),
    4: msg("you have all three of your Modern techs"),
}
_TERRAIN = {"desert": msg("the desert"), "mountains": msg("the mountains"), "jungle": msg("the jungle")}


def why_not_in_purchase(world: World, seat: int, move: Move) -> Text:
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
            fault = msg("this is the Purchase step, and it must end first")
    return fault or msg(
        "it costs {price} gold and you have {gold}", price=price(world, seat, move), gold=world.get(seat, Empire).gold
    )


def _why_idle(world: World, seat: int, region: int) -> Text:
    town = world.find(region, Settlement)
    if town is None or town.seat != seat:
        return missing_space(world, region) or msg("you have no settlement in {place}", place=space_name(world, region))
    return msg("{place} is new, and does nothing until next round", place=space_name(world, region)) if town.new else ""


def _why_no_unit(world: World, seat: int, move: Buy | Launch) -> Text:
    empire = world.get(seat, Empire)
    if move.unit not in MODELS:
        return msg("there is no unit {unit}", unit=quoted(move.unit))
    kind, era = MODELS[move.unit]
    if kind != SETTLER and era != empire.era:
        return _units_of_another_era(UNITS[move.unit].plural, era, ERAS[empire.era].the)
    if (kind == FLEET) != isinstance(move, Launch):
        return msg("a fleet is launched into a zone, and every other unit is bought in a region")
    if fault := _why_idle(world, seat, move.region):
        return fault
    if isinstance(move, Launch) and not empire.tech_count:
        return msg("fleets need a first tech")
    if isinstance(move, Launch) and move.zone not in world.the(MapGraph).sea[move.region]:
        return msg("that is not a sea zone next to {place}", place=space_name(world, move.region))
    if not world.get(move.region, Settlement).slots:
        return msg(
            "{place} has placed all the units that its size allows this round", place=space_name(world, move.region)
        )
    return ""


def _why_no_village(world: World, seat: int, region: int) -> Text:
    if world.find(region, Settlement):
        return msg("{place} already has a settlement", place=space_name(world, region))
    if not any(piece.kind == SETTLER for piece in own_pieces(world, region, seat)):
        return msg("you have no Settler standing in {place}", place=space_name(world, region))
    marker = world.find(region, Marker)
    return msg("nobody can settle a desert") if marker and not largest_size(marker.kind) else ""


def _why_no_growth(world: World, region: int) -> Text:
    town, marker = world.get(region, Settlement), world.find(region, Marker)
    if town.size not in GROWTH_PRICES:
        return msg("a Metropolis is as large as a settlement gets")
    if marker and town.size >= largest_size(marker.kind):
        return msg(
            "nothing larger than {settlement} can stand in {terrain}",
            settlement=SIZES[largest_size(marker.kind)].a,
            terrain=_TERRAIN[marker.kind],
        )
    return msg("{place} has already grown this round", place=space_name(world, region)) if town.grown else ""


def _why_no_upgrade(world: World, seat: int, move: Upgrade) -> Text:
    piece = labelled(pieces_at(world, move.space), seat, move.piece)
    if piece.kind in (SETTLER, AIRCRAFT):
        return msg("only armies and fleets are upgraded")
    if piece.era >= world.get(seat, Empire).era:
        return msg("{unit} is already of your era", unit=piece.names.that)
    if piece.busy:
        return msg("{unit} has moved, fired, fought or been upgraded this round", unit=piece.names.that)
    bases = world.the(MapGraph).land[move.space] if piece.kind == FLEET else (move.space,)
    if all(_why_idle(world, seat, region) for region in bases):
        if piece.kind == FLEET:
            return msg("it must be next to a settlement of yours that is not new")
        return msg("it must be in a settlement of yours that is not new")
    return ""


def _why_no_tech(world: World, seat: int) -> Text:
    era = world.get(seat, Empire).era
    if not world.the(Supply).techs[era - 1]:
        return _NO_TECH_LEFT[era]
    return "" if is_open(world, seat, era) else _HAS_ALL_TECHS[era]


def _why_no_wonder(world: World, seat: int, number: int) -> Text:
    if number not in WONDERS:
        return msg("the wonders are numbered 1 to {last}", last=len(WONDERS))
    wonder, era = WONDERS[number], world.get(seat, Empire).era
    if owner(world, number) is not None:
        return msg("that wonder has already been built")
    if wonder.era != era:
        return _wonder_of_another_era(wonder.era, ERAS[era].the)
    have = progress(world, seat, wonder)
    if have < wonder.needed:
        return msg("it needs {requirement} and you have {have}", requirement=wonder.requirement, have=have)
    return ""


def _units_of_another_era(units: Text, era: int, own_era: Text) -> Text:
    return {
        1: msg("{units} are Ancient, and you are in {era}", units=units, era=own_era),
        2: msg("{units} are Medieval, and you are in {era}", units=units, era=own_era),
        3: msg("{units} are Industrial, and you are in {era}", units=units, era=own_era),
        4: msg("{units} are Modern, and you are in {era}", units=units, era=own_era),
    }[era]


def _wonder_of_another_era(era: int, own_era: Text) -> Text:
    return {
        1: msg("that wonder is Ancient, and you are in {era}", era=own_era),
        2: msg("that wonder is Medieval, and you are in {era}", era=own_era),
        3: msg("that wonder is Industrial, and you are in {era}", era=own_era),
        4: msg("that wonder is Modern, and you are in {era}", era=own_era),
    }[era]
