"""Z8, Z9 and Z11: God's turn."""

from collections.abc import Sequence
from functools import lru_cache

from game.core.moves import Move
from game.core.pending import Decision
from game.core.world import World
from game.uz.components import DEATHS_TO_WIN, FARMERS, GOD, Day, Farmer, Powers, Week
from game.uz.events import Blessed, Passed
from game.uz.facts.land import TILES, Land, beside
from game.uz.moves import PASS, Bless, Disaster, Lightning, Tornado, card_of
from game.uz.systems.disasters import deaths, disasters_of, strike


def is_quiet(world: World) -> bool:
    """Z25: no card on the first day."""
    return world.the(Week).balanced and world.the(Day).number == 1


@lru_cache(maxsize=1 << 11)
def _moves(land: Land, ready: tuple[str, ...], living: tuple[int, ...]) -> tuple[Move, ...]:
    blessings = map(Bless, living if "blessing" in ready else ())
    return tuple(sorted((PASS, *blessings, *(move for card in ready for move in disasters_of(land, card))), key=str))


class GodTurn(Decision, frozen=True):
    phase = "god"
    blessed: int = 0

    def mover(self, world: World) -> int:
        return GOD

    def moves(self, world: World) -> Sequence[Move]:
        living = tuple(number for number, farmer in world.all(Farmer).items() if farmer.is_living)
        return _moves(world.the(Land), () if is_quiet(world) else world.get(GOD, Powers).ready, living)

    def is_automatic(self, world: World, move: Move) -> bool:
        return True

    def play(self, world: World, move: Move) -> None:
        powers, week = world.get(GOD, Powers), world.the(Week)
        played = [card] if (card := card_of(move)) else []
        stays_spent = week.balanced or isinstance(move, Bless)
        earlier = powers.spent if stays_spent else ("blessing",) * bool(self.blessed)
        world.put(GOD, Powers(powers.held, tuple(sorted((*earlier, *played)))))
        if isinstance(move, Bless):
            world.emit(Blessed(move.farmer))
            world.push(GodTurn(move.farmer))
        elif isinstance(move, Disaster):
            strike(world, move, self.blessed)
            if deaths(world) >= DEATHS_TO_WIN:
                world.finish(week.team)
        else:
            world.emit(Passed())

    def why_not(self, world: World, move: Move) -> str:
        card, powers = card_of(move), world.get(GOD, Powers)
        if not card:
            return "it is God's turn, to play a card or to pass"
        if card not in powers.held:
            return f"God does not hold the {card}"
        if card in powers.spent:
            if world.the(Week).balanced or (self.blessed and card == "blessing"):
                return f"the {card} has been used"
            return f"the {card} was played yesterday, and rests today"
        match move:
            case Bless(farmer):
                return "only a living farmer can be blessed" if farmer in FARMERS else "the farmers are 1 to 4"
            case Lightning():
                return "lightning strikes only the barn or the windmill"
            case Tornado(one, other) if one in TILES and other in beside(world.the(Land), one):
                return "a tornado's two tiles are named in alphabetical order"
        return "a tornado hits two tiles that share a side"
