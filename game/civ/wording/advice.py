"""A move as advice."""

from game.civ import moves as mv
from game.civ.components import Battle, MapGraph, Settlement, Turn
from game.civ.facts.names import SIZES, UNITS, UnitNames
from game.civ.facts.units import MODEL_IDS, MODELS, model_in
from game.civ.facts.wonders import WONDERS
from game.civ.wording.phrases import card, spot
from game.core.events import Line
from game.core.moves import Move
from game.core.pending import Decision
from game.core.rules import WordingContext
from game.core.text import Text, msg
from game.core.world import GAME

_ENDINGS = {
    "bombard": msg("Declare no more shots"),
    "move": msg("End the movement"),
    "return": msg("Leave the aircraft as they are"),
}


def describe_move(move: Move, context: WordingContext) -> Line:
    world = context.world
    top = world.pending[0] if world.pending else None
    seat = top.mover(world) if isinstance(top, Decision) else world.the(Turn).seat
    text, spaces = _advice(move, context)
    if spaces:
        return Line(text, seat, tuple(map(spot, spaces)))
    if text:
        battle = world.find(GAME, Battle)
        return Line(text, seat, (spot(battle.space) if battle else card(seat),))
    return Line(_ENDINGS.get(top.phase if isinstance(top, Decision) else "", msg("Buy nothing more")), seat, ("end",))


def _names(piece: str) -> UnitNames:
    return UNITS[model_in(piece)]


def _advice(move: Move, context: WordingContext) -> tuple[Text, tuple[int, ...]]:
    name_of = context.world.the(MapGraph).atlas.name
    match move:
        case mv.Site(region):
            return msg("Start in {place}", place=name_of(region)), (region,)
        case mv.Bombard(space, piece, target):
            unit, here = _names(piece).the, name_of(space)
            text = msg("Bombard {target} with {unit} in {place}", target=name_of(target), unit=unit, place=here)
            return text, (space, target)
        case mv.Go(space, piece, to):
            unit = _names(piece).a
            return msg("Move {unit} from {place} to {goal}", unit=unit, place=name_of(space), goal=name_of(to)), (
                space,
                to,
            )
        case mv.Embark(region, piece, zone, fleet):
            unit, here, ship = _names(piece).a, name_of(region), _names(fleet).a
            return msg("Put {unit} from {place} aboard {fleet}", place=here, unit=unit, fleet=ship), (region, zone)
        case mv.Land(zone, _, piece, region):
            return msg("Land {unit} in {place}", unit=_names(piece).a, place=name_of(region)), (zone, region)
        case mv.Reveal(region):
            return msg("Reveal the resource in {place}", place=name_of(region)), (region,)
        case mv.Keep():
            return msg("Keep the resource face down"), ()
        case mv.Attack():
            return msg("Attack the coastal fleets"), ()
        case mv.Pass():
            return msg("Leave the coastal fleets alone"), ()
        case mv.Strike(piece):
            return msg("Strike down {unit}", unit=_names(piece).a), ()
        case mv.Pick(piece, True):
            return msg("Fight with {unit} and air support", unit=_names(piece).a), ()
        case mv.Pick(piece):
            return msg("Fight with {unit}", unit=_names(piece).a), ()
        case mv.Enlist(model):
            return msg("Enlist {unit}", unit=UNITS[model].a), ()
        case mv.Buy(model, region):
            return msg("Buy {unit} in {place}", unit=UNITS[model].a, place=name_of(region)), (region,)
        case mv.Launch(model, region, zone):
            unit, here, sea = UNITS[model].a, name_of(region), name_of(zone)
            return msg("Launch {unit} from {place} into {zone}", place=here, unit=unit, zone=sea), (region, zone)
        case mv.Found(region):
            return msg("Found a Village in {place}", place=name_of(region)), (region,)
        case mv.Grow(region):
            town = context.world.find(region, Settlement)
            grown = SIZES[min(4, town.size + 1) if town else 2].a
            return msg("Make {place} {settlement}", place=name_of(region), settlement=grown), (region,)
        case mv.Upgrade(space, piece):
            kind, era = MODELS[model_in(piece)]
            old, new = _names(piece).a, UNITS[MODEL_IDS[kind, era + 1]].a
            return msg("Upgrade {old} in {place} to {new}", old=old, place=name_of(space), new=new), (space,)
        case mv.Research():
            return msg("Buy a tech"), ()
        case mv.Wonder(number):
            return msg("Build {wonder}", wonder=WONDERS[number].the), ()
    return "", ()
