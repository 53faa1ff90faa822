"""Why a move is not legal, in plain words. Nothing here decides that it is not."""

from game.core.errors import quoted
from game.core.moves import Die, Move
from game.core.words import count
from game.core.world import World
from game.tuc.components import Characters, Planet, Turn, realm
from game.tuc.facts.chart import NAMES, NUMBER, TOP_TECH, TRAVEL_TECH, reach
from game.tuc.moves import Again, Attack, Home, Pick, Place, Relocate, Research, Travel, Voyage
from game.tuc.systems.move_lists import MoveList

_OUT_OF_PLACE: dict[type[Move], str] = {
    Die: "no die is due",
    Home: "the homes have all been picked",
    Place: "this turn's new troops have all been placed",
    Relocate: "no character is waiting for a new planet",
}


def why_not_home(move: Move) -> str:
    if not isinstance(move, Home):
        return "a home planet must be picked first"
    return _unknown(move) or f"{NAMES[NUMBER[move.planet]]} is already a home"


def why_not_place(left: int, move: Move) -> str:
    if not isinstance(move, Place):
        return f"{count(left, 'new troop')} must be placed first"
    return _unknown(move) or f"new troops go on your own planets, and {NAMES[NUMBER[move.planet]]} is not one"


def why_not_relocate(world: World, seat: int, move: Move) -> str:
    if not isinstance(move, Relocate):
        return "the defeated character must be given a planet first"
    reason = _unknown(move) or _foreign(world, seat, NUMBER[move.planet])
    return reason or f"the character fell on {NAMES[NUMBER[move.planet]]} and must go to another planet"


def why_not_act(world: World, legal: MoveList, move: Move) -> str:
    turn = world.the(Turn)
    if reason := _OUT_OF_PLACE.get(type(move)) or _unknown(move):
        return reason
    if isinstance(move, Research):
        if turn.attack:
            return "a turn has research or an attack, and you have attacked"
        planet = NUMBER[move.planet]
        return _foreign(world, turn.seat, planet) or f"{NAMES[planet]} is already at tech {TOP_TECH}"
    if isinstance(move, Again):
        if turn.attack is None:
            return "no attack has been declared this turn"
        return f"nobody is left to fight from {NAMES[NUMBER[turn.attack.source]]}"
    return _why_no_voyage(world, legal, move) if isinstance(move, Voyage) else "that cannot be done now"


def why_not_move(world: World, legal: MoveList, move: Move) -> str:
    if isinstance(move, Research | Attack | Again):
        return "after research, a conquest or a move, you can only move or end the turn"
    return why_not_act(world, legal, move)


def why_no_departure(world: World, planet: int) -> str:
    """Why nothing can leave that planet of the seat whose turn it is, if its tech or its emptiness is the cause."""
    held, turn = world.get(planet, Planet), world.the(Turn)
    if held.tech < TRAVEL_TECH:
        return f"{NAMES[planet]} has tech {held.tech}, and nothing can leave a planet below {TRAVEL_TECH}"
    if not held.troops and (turn.spent or world.the(Characters).places[turn.seat] != planet):
        return f"{NAMES[planet]} has no troops"
    return ""


def _why_no_voyage(world: World, legal: MoveList, move: Voyage) -> str:
    source, target, turn = NUMBER[move.source], NUMBER[move.target], world.the(Turn)
    held, is_own = world.get(source, Planet), realm(world, turn.seat) >> target & 1
    if reason := _foreign(world, turn.seat, source):
        return reason
    if source == target:
        return "the two planets must be different"
    if isinstance(move, Travel) and not is_own:
        return f"{NAMES[target]} is not yours, so it must be conquered first"
    if isinstance(move, Attack) and is_own:
        return f"{NAMES[target]} is already yours"
    if held.tech < TRAVEL_TECH:
        return why_no_departure(world, source)
    if not reach(source, held.tech) >> target & 1:
        return f"no travel line joins {NAMES[source]} to {NAMES[target]}, and a jump needs tech {TOP_TECH}"
    if isinstance(move, Attack) and turn.attack:
        if turn.attack.target != move.target:
            return f"a turn has one target, and yours is {NAMES[NUMBER[turn.attack.target]]}"
        if turn.sources >> source & 1:
            return f"{NAMES[source]} has already declared its attack this turn"
    if move.character and world.the(Characters).places[turn.seat] != source:
        return f"your character is not on {NAMES[source]}"
    if move.character and turn.spent:
        return "your character is spent until your next turn"
    if type(move.troops) is not int or move.troops < (not move.character):
        return "at least one troop or the character must go, and the number cannot be negative"
    if move.troops > held.troops:
        return f"{NAMES[source]} has {'only ' + count(held.troops, 'troop') if held.troops else 'no troops'}"
    route = legal.of(type(move)).get(source)
    ready = f"only {route.troops}" if route and route.troops else "none"
    return f"troops that arrived this turn stay put, so {ready} can leave {NAMES[source]}"


def _unknown(move: Move) -> str:
    names = [move.source, move.target] if isinstance(move, Voyage) else [move.planet] if isinstance(move, Pick) else []
    return next((f"there is no planet {quoted(name)}" for name in names if name not in NUMBER), "")


def _foreign(world: World, seat: int, planet: int) -> str:
    return "" if realm(world, seat) >> planet & 1 else f"{NAMES[planet]} is not yours"
