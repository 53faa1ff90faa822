"""Set positions for the tests of Total Universal Conquest."""

import game
from game.tuc.components import NATIVES, Relics, Round, Turn
from game.tuc.facts.chart import NUMBER
from game.tuc.systems.planets import add_troops, hand_over, put_character, set_tech
from game.tuc.systems.rounds import NextTurn
from game.tuc.systems.turn import Acting

QUICK = {"rounds": 25, "start_tech": 5, "start_troops": 3}
HOUSE, RULES = game.presets("tuc")["house"], ("envoys", "heartland", "levy", "relics")


def play(match, moves):
    """Moves with commas between them. A bare number is a die."""
    for move in moves.split(","):
        match.apply(f"die {move}" if move.strip().isdecimal() else move)
    return match


def opened(moves, seats=2, **options):
    return play(game.new("tuc", seats, 1, options), moves)


def war(characters=("earth", "rigel"), *, named=(), number=10, options=None, seed=1, relics=None, **planets):
    """Seat 0 is to act. A planet is (owner, tech, troops), or a tech for natives.

    Seat n owns the planet of character n, at tech 5 with no troops unless told otherwise. `relics` gives the
    planets of the Throne, the Forge and the Library.
    """
    match = game.new("tuc", len(characters), seed, (options or {}) | {"relics": bool(relics)})
    world = match.world
    world.set(Relics(tuple(NUMBER[name] for name in (relics or {}).values())))
    for name, held in ({name: (seat, 5, 0) for seat, name in enumerate(characters)} | planets).items():
        owner, tech, troops = (NATIVES, held, 0) if isinstance(held, int) else held
        set_tech(world, NUMBER[name], tech)
        if owner != NATIVES:
            hand_over(world, NUMBER[name], owner, 0)
            add_troops(world, NUMBER[name], troops)
    for seat, name in enumerate(characters):
        put_character(world, seat, NUMBER[name])
    world.set(Round(number, 1, sum(1 << NUMBER[name] for name in named)))
    world.set(Turn(0))
    world.pending = (Acting(0), NextTurn(1))
    match._settle()
    return match


def legal(match, verb=""):
    return [str(move) for move in match.legal() if str(move).startswith(verb)]


def planet(match, name):
    """(owner, tech, troops)"""
    return tuple(match.view(None)["planets"][name].values())


def seen(match, *keys):
    values = [match.view(None)[key] for key in keys]
    return values[0] if len(keys) == 1 else values
