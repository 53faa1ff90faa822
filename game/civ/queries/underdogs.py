"""C59: who adds what in a duel with whom, now and in the next round."""

from game.civ.components import GameSettings
from game.civ.systems.purchase import deliver
from game.civ.systems.underdogs import note_standings, underdog_bonus
from game.civ.systems.victory import survivors
from game.core.moves import Move
from game.core.world import World


def edges(world: World, seat: int) -> dict[int, int]:
    """By rival, the seat's bonus this round, or the rival's as a negative number. Level pairs are left out."""
    alive = survivors(world)
    pairs = {rival: underdog_bonus(world, seat, rival) - underdog_bonus(world, rival, seat) for rival in alive}
    return {rival: edge for rival, edge in pairs.items() if edge and seat in alive}


def coming_edges(world: World, seat: int) -> dict[int, int]:
    """The same for the next round, as the scores stand."""
    ahead = world.fork()
    note_standings(ahead)
    return edges(ahead, seat)


def edges_changed_by(world: World, seat: int, purchase: Move) -> dict[int, int]:
    """Those of the next round that the purchase would alter, as they would then be."""
    if not world.the(GameSettings).underdogs:
        return {}
    after = world.fork()
    deliver(after, seat, purchase)
    before, then = coming_edges(world, seat), coming_edges(after, seat)
    return {rival: then.get(rival, 0) for rival in survivors(world) if then.get(rival) != before.get(rival)}
