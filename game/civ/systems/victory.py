"""C55 to C58 and C62: elimination, the end of the game and the score."""

from typing import NamedTuple

from msgspec.structs import replace

from game.civ.components import Empire, Finale, Forces, GameSettings, Settlement, Turn
from game.civ.events import Eliminated, FinaleBegan
from game.civ.facts.numbers import FINALE_ROUNDS, SIZE_POINTS, TECH_POINTS, WONDER_POINTS
from game.civ.systems.forces import remove_all, settlements_of
from game.civ.systems.techs import is_open
from game.core.world import World


class Score(NamedTuple):
    """The points from each source."""

    settlements: int
    techs: int
    wonders: int

    @property
    def total(self) -> int:
        return sum(self)


def score(world: World, seat: int) -> Score:
    empire = world.get(seat, Empire)
    if not empire.alive:
        return Score(0, 0, 0)
    sizes = sum([town.size for town in world.all(Settlement).values() if town.seat == seat])
    return Score(SIZE_POINTS * sizes, TECH_POINTS * empire.tech_count, WONDER_POINTS * len(empire.wonders))


def survivors(world: World) -> list[int]:
    return [seat for seat, empire in world.all(Empire).items() if empire.alive]


def rank(world: World, seat: int) -> tuple[int, int, int]:
    """C58: points, and then what breaks a tie."""
    empire = world.get(seat, Empire)
    return score(world, seat).total, empire.tech_count, empire.gold


def leaders(world: World) -> tuple[int, ...]:
    """Who would win if the game were scored now."""
    ranks = {seat: rank(world, seat) for seat in survivors(world)}
    return tuple(seat for seat in ranks if ranks[seat] == max(ranks.values()))


def is_history_over(world: World) -> bool:
    """C56: a seat has all its techs of the last era, or there are none left. C62 replaces that."""
    if world.the(GameSettings).finale:
        return world.the(Turn).round == world.the(Finale).last_round > 0
    return not all(is_open(world, seat, world.the(GameSettings).last_era) for seat in survivors(world))


def begin_finale(world: World) -> None:
    """C62: at the start of the first round that finds a seat in the last era."""
    settings = world.the(GameSettings)
    if settings.finale and not world.the(Finale).last_round:
        first = [seat for seat in survivors(world) if world.get(seat, Empire).era == settings.last_era]
        if first:
            world.set(Finale(finale_end(world, world.the(Turn).round)))
            world.emit(FinaleBegan(first[0], world.the(Finale).last_round))


def finale_end(world: World, first_round: int) -> int:
    return min(world.the(GameSettings).rounds, first_round + FINALE_ROUNDS - 1)


def latest_end(world: World) -> int:
    """C57 and C62: the round after which the game is scored, unless it ends sooner."""
    return world.the(Finale).last_round or world.the(GameSettings).rounds


def is_last_round(world: World) -> bool:
    """Whether the game will be scored at the End of this round, as things stand."""
    return world.the(Turn).round == world.the(GameSettings).rounds or is_history_over(world)


def eliminate_if_homeless(world: World, seat: int) -> None:
    if settlements_of(world, seat):
        return
    world.put(seat, replace(world.get(seat, Empire), gold=0, alive=False))
    for space in list(world.all(Forces)):
        remove_all(world, space, lambda piece: piece.seat == seat)
    world.emit(Eliminated(seat))
    if len(survivors(world)) == 1:
        world.finish(tuple(survivors(world)))
