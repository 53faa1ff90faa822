"""Z28: what everybody knows about the face-down card. Nothing here looks at it."""

from typing import NamedTuple

from game.core.world import World
from game.uz.components import Day, GameSettings, Prayer, Prayers
from game.uz.queries.powers import preview_disaster, targets
from game.uz.systems.prayer import praying_farmer


class Threat(NamedTuple):
    """What a card could do today, wherever God has aimed it."""

    is_aimed: bool
    """Whether God has a choice of tiles."""
    endangered: tuple[int, ...]
    most_killed: int
    sick: tuple[int, ...]
    is_fatal: bool
    """Whether it is sure to bring the third death."""


def threat_of(world: World, card: str) -> Threat:
    outcomes = [preview_disaster(world, move) for move in targets(world, card)]
    return Threat(
        len(outcomes) > 1,
        tuple(sorted({number for outcome in outcomes for number in outcome.killed})),
        max(len(outcome.killed) for outcome in outcomes),
        outcomes[0].sick,
        all(outcome.is_fatal for outcome in outcomes),
    )


def who_prays(world: World) -> int:
    """Today's farmer, or 0 if the rule is not in play."""
    return praying_farmer(world) if world.the(GameSettings).prayer else 0


def todays_prayer(world: World) -> Prayer | None:
    return next((prayer for prayer in world.the(Prayers).past if prayer.day == world.the(Day).number), None)
