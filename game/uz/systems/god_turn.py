"""Z8, Z9 and Z11: God's turn."""

from collections.abc import Sequence
from functools import lru_cache

from game.core.moves import Move
from game.core.pending import Decision
from game.core.text import Text, msg
from game.core.world import World
from game.uz.components import FARMERS, GOD, Day, Farmer, GameSettings, Powers
from game.uz.events import Blessed, LaidFaceDown, Passed
from game.uz.facts.land import TILES, Land, beside
from game.uz.facts.names import the_card
from game.uz.moves import PASS, Bless, Disaster, Lightning, Tornado, card_of
from game.uz.systems.disasters import disasters_of, strike
from game.uz.systems.hand import close_turn, spend
from game.uz.systems.prayer import Praying


def is_quiet(world: World) -> bool:
    """Z25: no card on the first day."""
    settings = world.the(GameSettings)
    return settings.balanced and world.the(Day).number == settings.first_day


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

    def kept_from(self, world: World) -> Sequence[int]:
        settings = world.the(GameSettings)
        return settings.team if settings.prayer and len(world.get(GOD, Powers).disasters) > 1 else ()

    def play(self, world: World, move: Move) -> None:
        if isinstance(move, Bless):
            spend(world, "blessing", keeps=world.get(GOD, Powers).spent)
            world.emit(Blessed(move.farmer))
            world.push(GodTurn(move.farmer))
        elif not isinstance(move, Disaster):
            close_turn(world, "", self.blessed)
            world.emit(Passed())
        elif world.the(GameSettings).prayer:
            world.emit(LaidFaceDown())
            world.push(Praying(move, self.blessed))
        else:
            close_turn(world, move.verb, self.blessed)
            strike(world, move, self.blessed)

    def why_not(self, world: World, move: Move) -> Text:
        card, powers = card_of(move), world.get(GOD, Powers)
        if not card:
            return msg("it is God's turn, to play a card or to pass")
        if card not in powers.held:
            return msg("God does not hold {card}", card=the_card(card))
        if card in powers.spent:
            if world.the(GameSettings).balanced or (self.blessed and card == "blessing"):
                return msg("{card} has been used", card=the_card(card))
            return msg("{card} was played yesterday, and rests today", card=the_card(card))
        match move:
            case Bless(farmer):
                if farmer in FARMERS:
                    return msg("only a living farmer can be blessed")
                return msg("the farmers are {first} to {last}", first=FARMERS[0], last=FARMERS[-1])
            case Lightning():
                return msg("lightning strikes only the barn or the windmill")
            case Tornado(one, other) if one in TILES and other in beside(world.the(Land), one):
                return msg("a tornado's two tiles are named in alphabetical order")
        return msg("a tornado hits two tiles that share a side")
