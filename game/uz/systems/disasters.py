"""Z10 to Z14: what God's cards do. `foresee` works a card out, and `strike` makes it so."""

from functools import cache
from typing import NamedTuple

from game.core.world import World
from game.uz.components import Day, Farmer, Fires, GameSettings
from game.uz.events import Died, Ignited, Sickened, Spared, Struck
from game.uz.facts.goods import Goods
from game.uz.facts.land import FLAMMABLE, SHELTERS, TILES, Land, beside, flooded
from game.uz.facts.week import DEATHS_TO_WIN
from game.uz.moves import Disaster, Disease, Drought, Flood, Lightning, Tornado
from game.uz.systems.holdings import drop, pick_up


class Effect(NamedTuple):
    """A row of the table in Z10."""

    tiles: tuple[str, ...]
    """Where it is seen to strike."""
    closed: tuple[str, ...] = ()
    banned: Goods = ()
    burning: tuple[str, ...] = ()
    deadly: tuple[str, ...] = ()
    infected: tuple[str, ...] = ()

    def kills(self, farmer: Farmer) -> bool:
        is_struck_again = farmer.state == "cursed" and farmer.at in self.infected
        return is_struck_again or (farmer.is_living and farmer.at in self.deadly)


class Outcome(NamedTuple):
    effect: Effect
    sick: tuple[int, ...]
    killed: tuple[int, ...]
    spared: tuple[int, ...]
    is_fatal: bool
    """Z23: whether it brings the third death, and so loses God the game."""


@cache
def disasters_of(land: Land, card: str) -> tuple[Disaster, ...]:
    """Every way to play a card as a disaster."""
    match card:
        case "lightning":
            return tuple(map(Lightning, FLAMMABLE))
        case "tornado":
            return tuple(Tornado(a, b) for a in sorted(TILES) for b in beside(land, a) if a < b)
    return tuple(move for move in (Flood(), Drought(), Disease()) if move.verb == card)


@cache
def effect_of(land: Land, move: Disaster) -> Effect:
    match move:
        case Lightning(tile):
            return Effect((tile,), burning=(tile,))
        case Tornado(one, other):
            hit = one, other
            burning = tuple(tile for tile in hit if tile in FLAMMABLE)
            return Effect(hit, hit, burning=burning, deadly=tuple(tile for tile in hit if tile not in SHELTERS))
        case Flood():
            return Effect(flooded(land), flooded(land)[1:], ("honey",), deadly=flooded(land))
        case Drought():
            return Effect(("field", "lake"), ("field",), ("water",))
    plagued = "farmhouse", "pasture"
    return Effect(plagued, plagued, infected=plagued)


def deaths(world: World) -> int:
    return sum(not farmer.is_living for farmer in world.all(Farmer).values())


def foresee(world: World, move: Disaster, blessed: int = 0) -> Outcome:
    effect, farmers = effect_of(world.the(Land), move), world.all(Farmer)
    doomed = [number for number, farmer in farmers.items() if effect.kills(farmer)]
    killed = tuple(number for number in doomed if number != blessed)
    struck = (number for number, farmer in farmers.items() if farmer.is_living and farmer.at in effect.infected)
    sick = tuple(number for number in struck if number not in killed)
    spared = (blessed,) if blessed in doomed else ()
    return Outcome(effect, sick, killed, spared, deaths(world) + len(killed) >= DEATHS_TO_WIN)


def strike(world: World, move: Disaster, blessed: int) -> None:
    effect, sick, killed, spared, is_fatal = foresee(world, move, blessed)
    world.emit(Struck(move.verb, effect.tiles))
    world.set(Day(world.the(Day).number, move.verb, effect.closed, effect.banned, sick))
    for tile in effect.burning:
        if tile not in (burning := world.the(Fires).tiles):
            world.set(Fires(tuple(sorted((*burning, tile)))))
            world.emit(Ignited(tile))
    for number in spared:
        world.emit(Spared(number))
    for number in sick:
        world.put(number, Farmer("farmhouse", "cursed", world.get(number, Farmer).goods))
        world.emit(Sickened(number))
    for number in killed:
        farmer = world.get(number, Farmer)
        grave = "farmhouse" if effect.infected else farmer.at
        world.put(number, Farmer(grave, "dead"))
        drop(world, grave, farmer.goods)
        world.emit(Died(number, grave, farmer.goods))
    pick_up(world)
    if is_fatal:
        world.finish(world.the(GameSettings).team)
