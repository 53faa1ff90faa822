"""Z9 and Z25: which of God's cards are spent."""

from game.core.world import World
from game.uz.components import GOD, GameSettings, Powers


def spend(world: World, card: str, keeps: tuple[str, ...]) -> None:
    """Leaves that card spent, if any, and those that it keeps."""
    spent = (*keeps, card) if card else keeps
    world.put(GOD, Powers(world.get(GOD, Powers).held, tuple(sorted(spent))))


def close_turn(world: World, card: str, blessed: int) -> None:
    """God's turn ends with that card, or with none. As printed, the cards of earlier turns come back."""
    if world.the(GameSettings).balanced:
        spend(world, card, keeps=world.get(GOD, Powers).spent)
    else:
        spend(world, card, keeps=("blessing",) if blessed else ())
