"""Z28: a card lies face down, and the farmers name the one that they fear."""

from collections.abc import Sequence
from random import Random

from game.core.moves import Move
from game.core.pending import Decision
from game.core.text import Text, msg
from game.core.world import World
from game.uz.components import FARMERS, GOD, Day, GameSettings, Powers, Prayer, Prayers
from game.uz.events import Prayed
from game.uz.facts.goods import BACKS
from game.uz.facts.land import Land
from game.uz.facts.names import the_card
from game.uz.moves import Disaster, Pray
from game.uz.systems.disasters import disasters_of, strike
from game.uz.systems.hand import close_turn


def praying_farmer(world: World) -> int:
    """They take turns, alive or not, with farmer 1 on the first day of play."""
    return FARMERS[(world.the(Day).number - world.the(GameSettings).first_day) % len(FARMERS)]


class Praying(Decision, frozen=True):
    phase = "prayer"
    move: Disaster
    """The game's only secret. Its card counts as ready until it is turned."""
    blessed: int

    def mover(self, world: World) -> int:
        return world.the(GameSettings).seat_of(praying_farmer(world))

    def moves(self, world: World) -> Sequence[Move]:
        return tuple(map(Pray, world.get(GOD, Powers).disasters))

    def is_automatic(self, world: World, move: Move) -> bool:
        return True

    def play(self, world: World, move: Pray) -> None:
        prayer = Prayer(world.the(Day).number, world.get(GOD, Powers).disasters, move.card, self.move.verb)
        world.set(Prayers((*world.the(Prayers).past, prayer)))
        world.emit(Prayed(praying_farmer(world), move.card, self.move.verb))
        if move.card == self.move.verb:
            close_turn(world, "", self.blessed)  # as if God had passed, so the card stays ready
        else:
            close_turn(world, self.move.verb, self.blessed)
            strike(world, self.move, self.blessed)

    def why_not(self, world: World, move: Move) -> Text:
        if not isinstance(move, Pray):
            return msg("God's card lies face down, and the farmers must first pray against one")
        if move.card not in BACKS:
            return msg("there is no such card")
        if move.card == "blessing":
            return msg("a blessing is played face up, and does no harm")
        if move.card not in world.get(GOD, Powers).held:
            return msg("God does not hold {card}", card=the_card(move.card))
        return msg("{card} is not ready, so it cannot be the face-down card", card=the_card(move.card))


def suppose_face_down(world: World, move: Disaster) -> None:
    """For an imagined game."""
    praying = world.pending[0]
    assert isinstance(praying, Praying)
    world.pending = (Praying(move, praying.blessed), *world.pending[1:])


def redraw_face_down(world: World, rng: Random) -> None:
    if world.pending and isinstance(world.pending[0], Praying):
        card = rng.choice(world.get(GOD, Powers).disasters)
        suppose_face_down(world, rng.choice(disasters_of(world.the(Land), card)))
