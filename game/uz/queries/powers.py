"""God's cards: where each can strike, what it would do, and how many more may die."""

from game.core.moves import Move
from game.core.world import World
from game.uz.components import GOD, Day, Farmer, Powers
from game.uz.facts.land import Land
from game.uz.facts.week import DAYS, DEATHS_TO_WIN
from game.uz.moves import Bless, Disaster
from game.uz.systems.disasters import Outcome, deaths, disasters_of, effect_of, foresee
from game.uz.systems.god_turn import GodTurn
from game.uz.systems.prayer import Praying


def blessed_farmer(world: World) -> int:
    """The farmer whom a blessing protects from God's next move, or 0."""
    turn = world.pending[0] if world.pending else None
    return turn.blessed if isinstance(turn, GodTurn | Praying) else 0


def targets(world: World, card: str) -> dict[Disaster, tuple[str, ...]]:
    """Each way to play the card as a disaster, with the tiles that it strikes."""
    land = world.the(Land)
    return {move: effect_of(land, move).tiles for move in disasters_of(land, card)}


def sample_move(world: World, card: str) -> Move:
    """One way to play the card, which is legal if any is."""
    if card == "blessing":
        return Bless(next(number for number, farmer in world.all(Farmer).items() if farmer.is_living))
    return disasters_of(world.the(Land), card)[0]


def preview_disaster(world: World, move: Disaster) -> Outcome:
    """On God's turn, with any blessing allowed for."""
    return foresee(world, move, blessed_farmer(world))


def deadly_cards(world: World, number: int, tile: str) -> list[str]:
    """God's cards that could kill that farmer on that tile tomorrow."""
    land, farmer = world.the(Land), Farmer(tile, world.get(number, Farmer).state)
    ready = world.get(GOD, Powers).ready if world.the(Day).number < DAYS else ()
    return [card for card in ready if any(effect_of(land, move).kills(farmer) for move in disasters_of(land, card))]


def deaths_to_spare(world: World) -> int:
    """How many more farmers God can kill without losing."""
    return DEATHS_TO_WIN - 1 - deaths(world)
