"""Z4 and Z5: laying the land, and the deal."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations

from game.core.moves import Move
from game.core.pending import Chance, Decision
from game.core.text import Text, either, msg
from game.core.world import World
from game.uz.components import FARMERS, GOD, Farmer, GameSettings, Kitchen, Powers
from game.uz.events import Dealt, Laid, Provided, RecipesShown
from game.uz.facts.deals import HAND_SIZE, PAIRS
from game.uz.facts.goods import BACKS, Goods
from game.uz.facts.land import CARDS, CELLS, Land, cells_apart
from game.uz.facts.names import TILE_NAMES, the_card
from game.uz.moves import Deal, Place
from game.uz.systems.holdings import exchange

LAYERS = (1, GOD, 1)
"""The seats that lay the three cards."""
HEAD_START = ("water", "wheat")
FIRST_DAYS_WORK: dict[int, Goods] = {1: ("water",), 2: ("wheat",), 3: ("wheat",), 4: ("honey",)}


@cache
def placements(land: Land) -> tuple[Place, ...]:
    def leaves_room(*taken: str) -> bool:
        rest = [cell for cell in land.free if cell not in taken]
        return len(rest) != 2 or cells_apart(*rest) == 1

    pairs = [pair for pair in permutations(land.free, 2) if cells_apart(*pair) == 1 and leaves_room(*pair)]
    return tuple(sorted((Place(a, cell, b, other) for a, b in land.unused for cell, other in pairs), key=str))


class Laying(Decision, frozen=True):
    phase = "layout"
    seat: int

    def mover(self, world: World) -> int:
        return self.seat

    def moves(self, world: World) -> Sequence[Move]:
        return placements(world.the(Land))

    def play(self, world: World, move: Place) -> None:
        land = world.the(Land).covered(move.tiles_by_cell)
        world.set(land)
        world.emit(Laid(self.seat, (move.tile, move.other_tile)))
        if not land.free:
            _move_in(world)

    def why_not(self, world: World, move: Move) -> Text:
        land = world.the(Land)
        if not isinstance(move, Place):
            return msg("the three location cards must be laid first")
        if (move.tile, move.other_tile) not in CARDS:
            return msg(
                "the cards are farmhouse with windmill, barn with lake and field with pasture, named in that order"
            )
        if move.tile in land.tiles:
            return msg("the card with {tile} is already laid", tile=TILE_NAMES[move.tile].common)
        if move.cell not in CELLS or move.other_cell not in CELLS:
            return msg("the cells are a1, b1 and c1 above a2, b2 and c2")
        if cells_apart(move.cell, move.other_cell) != 1:
            return msg("a card covers two cells that share a side")
        if move.cell not in land.free or move.other_cell not in land.free:
            return msg("another card already lies there")
        return msg("that would leave no room for the last card")


def _move_in(world: World) -> None:
    """Z5, and the head start of Z25 and Z30."""
    for farmer in FARMERS:
        world.put(farmer, Farmer("farmhouse"))
    settings = world.the(GameSettings)
    provisions = FIRST_DAYS_WORK if settings.short_week else {1: HEAD_START} if settings.balanced else {}
    for farmer, goods in provisions.items():
        exchange(world, farmer, gained=goods)
        world.emit(Provided(farmer, goods))


class Dealing(Chance, frozen=True):
    phase = "deal"
    drawn: tuple[str, ...] = ()

    def moves(self, world: World) -> Sequence[Move]:
        cards = PAIRS[len(self.drawn)] if world.the(GameSettings).even_deal else BACKS
        return [Deal(card) for card in cards if card not in self.drawn]

    def play(self, world: World, move: Deal) -> None:
        drawn = tuple(sorted((*self.drawn, move.card)))
        if not world.the(GameSettings).six_cards:  # Z27
            world.put(GOD, Powers(drawn))
        world.emit(Dealt(move.card))
        if len(drawn) < HAND_SIZE:
            world.push(Dealing(drawn))
            return
        recipes = tuple(sorted(recipe for card, recipe in BACKS.items() if card not in drawn))
        world.set(Kitchen(recipes))
        world.emit(RecipesShown(drawn, recipes))

    def why_not(self, world: World, move: Move) -> Text:
        if not isinstance(move, Deal):
            return msg("God's cards must be dealt first")
        if move.card not in BACKS:
            return msg("there is no such card")
        if move.card not in self.drawn:
            return msg("this draw is {cards}", cards=either(map(the_card, PAIRS[len(self.drawn)])))
        return msg("{card} has already been dealt", card=the_card(move.card))
