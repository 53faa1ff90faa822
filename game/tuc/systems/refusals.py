"""Why a move is not legal, in plain words. Nothing here decides that it is not."""

from game.core.errors import quoted
from game.core.moves import Die, Move
from game.core.text import Text, msg, nmsg
from game.core.world import World
from game.tuc.components import Characters, Planet, Relics, Turn, realm
from game.tuc.facts.chart import NAMES, NUMBER, TOP_TECH, TRAVEL_TECH, reach
from game.tuc.moves import Again, Attack, Home, Pick, Place, Relocate, Research, Travel, Voyage
from game.tuc.systems.move_lists import MoveList

_OUT_OF_PLACE: dict[type[Move], Text] = {
    Die: msg("no die is due"),
    Home: msg("the homes have all been picked"),
    Place: msg("this turn's new troops have all been placed"),
    Relocate: msg("no character is waiting for a new planet"),
}


def why_not_home(world: World, move: Move) -> Text:
    if not isinstance(move, Home):
        return msg("a home planet must be picked first")
    if reason := _unknown(move):
        return reason
    planet = NUMBER[move.planet]
    if planet in world.the(Relics).places:
        return msg("{planet} has a relic, so it must be conquered and cannot be a home", planet=NAMES[planet])
    return msg("{planet} is already a home", planet=NAMES[planet])


def why_not_place(left: int, move: Move) -> Text:
    if not isinstance(move, Place):
        return nmsg("{n} new troop must be placed first", "{n} new troops must be placed first", left)
    return _unknown(move) or msg(
        "new troops go on your own planets, and {planet} is not one", planet=NAMES[NUMBER[move.planet]]
    )


def why_not_relocate(world: World, seat: int, move: Move) -> Text:
    if not isinstance(move, Relocate):
        return msg("the defeated character must be given a planet first")
    reason = _unknown(move) or _foreign(world, seat, NUMBER[move.planet])
    return reason or msg(
        "the character fell on {planet} and must go to another planet", planet=NAMES[NUMBER[move.planet]]
    )


def why_not_act(world: World, legal: MoveList, move: Move) -> Text:
    turn = world.the(Turn)
    if reason := _OUT_OF_PLACE.get(type(move)) or _unknown(move):
        return reason
    if isinstance(move, Research):
        if turn.attack:
            return msg("a turn has research or an attack, and you have attacked")
        planet = NUMBER[move.planet]
        return _foreign(world, turn.seat, planet) or msg(
            "{planet} is already at tech {tech}", planet=NAMES[planet], tech=TOP_TECH
        )
    if isinstance(move, Again):
        if turn.attack is None:
            return msg("no attack has been declared this turn")
        return msg("nobody is left to fight from {planet}", planet=NAMES[NUMBER[turn.attack.source]])
    return _why_no_voyage(world, legal, move) if isinstance(move, Voyage) else msg("that cannot be done now")


def why_not_move(world: World, legal: MoveList, move: Move) -> Text:
    if isinstance(move, Research | Attack | Again):
        return msg("after research, a conquest or a move, you can only move or end the turn")
    return why_not_act(world, legal, move)


def why_no_departure(world: World, planet: int) -> Text:
    """Why nothing can leave that planet of the seat whose turn it is, if its tech or its emptiness is the cause."""
    held, turn = world.get(planet, Planet), world.the(Turn)
    if held.tech < TRAVEL_TECH:
        return msg(
            "{planet} has tech {tech}, and nothing can leave a planet below {needed}",
            planet=NAMES[planet],
            tech=held.tech,
            needed=TRAVEL_TECH,
        )
    if not held.troops and (turn.spent or world.the(Characters).places[turn.seat] != planet):
        return msg("{planet} has no troops", planet=NAMES[planet])
    return ""


def _why_no_voyage(world: World, legal: MoveList, move: Voyage) -> Text:
    source, target, turn = NUMBER[move.source], NUMBER[move.target], world.the(Turn)
    held, is_own = world.get(source, Planet), realm(world, turn.seat) >> target & 1
    if reason := _foreign(world, turn.seat, source):
        return reason
    if source == target:
        return msg("the two planets must be different")
    if isinstance(move, Travel) and not is_own:
        return msg("{planet} is not yours, so it must be conquered first", planet=NAMES[target])
    if isinstance(move, Attack) and is_own:
        return msg("{planet} is already yours", planet=NAMES[target])
    if held.tech < TRAVEL_TECH:
        return why_no_departure(world, source)
    if not reach(source, held.tech) >> target & 1:
        return msg(
            "no travel line joins {source} to {target}, and a jump needs tech {tech}",
            source=NAMES[source],
            target=NAMES[target],
            tech=TOP_TECH,
        )
    if isinstance(move, Attack) and turn.attack:
        if turn.attack.target != move.target:
            return msg("a turn has one target, and yours is {planet}", planet=NAMES[NUMBER[turn.attack.target]])
        if turn.sources >> source & 1:
            return msg("{planet} has already declared its attack this turn", planet=NAMES[source])
    if move.character and world.the(Characters).places[turn.seat] != source:
        return msg("your character is not on {planet}", planet=NAMES[source])
    if move.character and turn.spent:
        return msg("your character is spent until your next turn")
    if type(move.troops) is not int or move.troops < (0 if move.character else 1):
        return msg("at least one troop or the character must go, and the number cannot be negative")
    if move.troops > held.troops:
        if held.troops:
            return nmsg(
                "{planet} has only {n} troop", "{planet} has only {n} troops", held.troops, planet=NAMES[source]
            )
        return msg("{planet} has no troops", planet=NAMES[source])
    route = legal.of(type(move)).get(source)
    if route and route.troops:
        return nmsg(
            "troops that arrived this turn stay put, so only {n} can leave {planet}",
            "troops that arrived this turn stay put, so only {n} can leave {planet}",
            route.troops,
            planet=NAMES[source],
        )
    return msg("troops that arrived this turn stay put, so none can leave {planet}", planet=NAMES[source])


def _unknown(move: Move) -> Text:
    names = [move.source, move.target] if isinstance(move, Voyage) else [move.planet] if isinstance(move, Pick) else []
    return next((msg("there is no planet {name}", name=quoted(name)) for name in names if name not in NUMBER), "")


def _foreign(world: World, seat: int, planet: int) -> Text:
    return "" if realm(world, seat) >> planet & 1 else msg("{planet} is not yours", planet=NAMES[planet])
