"""Z16 to Z22: a farmer's turn."""

from collections.abc import Sequence
from functools import cache, lru_cache

from game.core.moves import END, Move
from game.core.pending import Decision
from game.core.text import Text
from game.core.world import World
from game.uz.components import LIVING, Day, Farmer, Fires, GameSettings, Kitchen, Piles, Stock
from game.uz.events import Cooked, Gave, Got, Quenched, Took, Walked
from game.uz.facts.goods import DISHES_TO_WIN, RECIPES, SOURCES, TOKENS, Goods, offered
from game.uz.facts.land import Land, beside
from game.uz.facts.week import STEPS
from game.uz.moves import DOUSE, Cook, Get, Give, Take, Walk
from game.uz.systems import refusals
from game.uz.systems.conditions import blocked, fire_helper
from game.uz.systems.holdings import carry, exchange, pick_up

Moves = tuple[Move, ...]


class FarmTurn(Decision, frozen=True):
    phase = "farm"
    seat: int
    farmer: int
    steps: int = STEPS
    action: bool = True
    may_take: bool = True
    """Z21: false after a `give`."""

    def mover(self, world: World) -> int:
        return self.seat

    def moves(self, world: World) -> Sequence[Move]:
        """The parts are joined in the alphabetical order of their verbs."""
        farmers, fires = world.all(Farmer), world.the(Fires).tiles
        me = farmers[self.farmer]
        at = me.at
        walks = _walks(world.the(Land), at) if self.steps else ()
        if me.state not in LIVING:
            return (END, *walks)
        cooks: Moves = ()
        gets: tuple[Get, ...] = ()
        if self.action:
            day = world.the(Day)
            barred = blocked(day.closed, day.banned, fires)
            if at != "farmhouse":
                gets, stock = _gets(at, me.goods, barred), world.the(Stock).goods
                if len(stock) >= TOKENS:
                    gets = tuple([get for get in gets if stock.count(get.good) < TOKENS])
            elif len(me.goods) >= 4 and "cook" not in barred:
                cooks = _cooks(world.the(Kitchen), me.goods)
        company: tuple[tuple[int, Goods], ...] = ()
        for number, other in farmers.items():
            if other.at == at and number != self.farmer and other.state in LIVING:
                company += ((number, other.goods),)
        gives, takes = _trades(me.goods, company) if company else ((), ())
        can_douse = at in fires and "water" in me.goods and not fire_helper(world, self.farmer)
        return cooks + ((DOUSE, END) if can_douse else (END,)) + gets + gives + walks + (takes if self.may_take else ())

    def is_automatic(self, world: World, move: Move) -> bool:
        return True

    def play(self, world: World, move: Move) -> None:
        seat, number = self.seat, self.farmer
        if type(move) is Walk:
            _walk(world, number, move.tile)
            world.push(FarmTurn(seat, number, self.steps - 1, self.action))
        elif type(move) is Give:
            _hand_over(world, number, move.farmer, move.good)
            world.emit(Gave(number, move.good, move.farmer))
            world.push(FarmTurn(seat, number, self.steps, self.action, may_take=False))
        elif type(move) is Take:
            _hand_over(world, move.farmer, number, move.good)
            world.emit(Took(number, move.good, move.farmer))
            world.push(self)
        elif type(move) is Get:
            price = SOURCES[move.good].price
            exchange(world, number, (move.good,), (price,) if price else ())
            world.emit(Got(number, move.good))
            world.push(FarmTurn(seat, number, self.steps, action=False))
        elif type(move) is Cook:
            world.push(FarmTurn(seat, number, self.steps, action=False))
            _cook(world, number, move.recipe)
        elif world.the(Fires).tiles:
            _fight_fire(world, number, with_water=move == DOUSE)

    def why_not(self, world: World, move: Move) -> Text:
        return refusals.farm_refusal(world, move, self.farmer, self.steps, self.action)


@cache
def _walks(land: Land, tile: str) -> Moves:
    return tuple(map(Walk, beside(land, tile)))


@lru_cache(maxsize=1 << 13)
def _gets(tile: str, goods: Goods, barred: tuple[str, ...]) -> tuple[Get, ...]:
    """Z18 and Z19, but for what the supply has left."""
    open_goods = (good for good in sorted(offered(tile)) if good not in barred)
    return tuple(Get(good) for good in open_goods if SOURCES[good].price in ("", *goods))


def _cooks(kitchen: Kitchen, goods: Goods) -> Moves:
    """Z20."""
    return tuple(Cook(r) for r in kitchen.recipes if r not in kitchen.cooked and set(RECIPES[r]) <= set(goods))


@lru_cache(maxsize=1 << 13)
def _trades(goods: Goods, company: tuple[tuple[int, Goods], ...]) -> tuple[Moves, Moves]:
    """Z21."""
    gives = tuple(Give(good, other) for good in dict.fromkeys(goods) for other, _ in company)
    return gives, tuple(Take(*pair) for pair in sorted({(good, other) for other, held in company for good in held}))


def _walk(world: World, number: int, tile: str) -> None:
    farmer = world.get(number, Farmer)
    world.put(number, Farmer(tile, farmer.state, farmer.goods))
    world.emit(Walked(number, farmer.at, tile))
    if world.the(Piles).on:
        pick_up(world)


def _hand_over(world: World, giver: int, taker: int, good: str) -> None:
    carry(world, giver, lost=(good,))
    carry(world, taker, gained=(good,))


def _cook(world: World, number: int, recipe: str) -> None:
    """Z20, and the win of Z23."""
    kitchen = world.the(Kitchen)
    exchange(world, number, paid=RECIPES[recipe])
    world.set(Kitchen(kitchen.recipes, tuple(sorted((*kitchen.cooked, recipe)))))
    world.emit(Cooked(number, recipe))
    if len(kitchen.cooked) + 1 == DISHES_TO_WIN:
        world.finish(world.the(GameSettings).team)


def _fight_fire(world: World, number: int, *, with_water: bool) -> None:
    """Z22, as the turn ends."""
    tile, fires, helper = world.get(number, Farmer).at, world.the(Fires).tiles, fire_helper(world, number)
    if tile in fires and (with_water or helper):
        exchange(world, number, paid=("water",) if with_water else ())
        world.set(Fires(tuple(other for other in fires if other != tile)))
        world.emit(Quenched(number, tile, helper))
