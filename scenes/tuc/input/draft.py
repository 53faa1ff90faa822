"""A voyage whose size is still being chosen."""

from dataclasses import dataclass

from game.core.moves import Move
from game.core.world import World
from game.tuc.components import Turn
from game.tuc.facts.chart import IDS
from game.tuc.moves import AGAIN, Attack
from game.tuc.queries.choices import Departure
from game.tuc.queries.stakes import is_exposed, leaves_empty, strands


@dataclass(slots=True)
class Draft:
    departure: Departure
    target: int
    troops: int
    character: bool
    is_declared: bool = False
    """Whether it is the attack under way, which can only be repeated."""
    keep: int = 1
    """The troops at which a limited campaign stops."""

    @property
    def source(self) -> int:
        return self.departure.source

    @property
    def is_attack(self) -> bool:
        return self.departure.kind is Attack

    @property
    def move(self) -> Move:
        voyage = self.departure.kind(IDS[self.source], IDS[self.target], self.troops, self.character)
        return AGAIN if self.is_declared else voyage

    def send(self, troops: int) -> None:
        self.troops = min(self.departure.troops, max(troops, 0 if self.character else 1))

    def stop_at(self, troops: int) -> None:
        self.keep = max(1, min(self.departure.troops - 1, troops))

    def switch_character(self) -> None:
        self.character = not self.character
        self.send(self.troops)


def propose(world: World, departure: Departure, target: int) -> Draft:
    """The whole force, unless it would be stuck there or a move would leave its planet to a rival."""
    source, turn = departure.source, world.the(Turn)
    draft = Draft(departure, target, departure.troops, departure.character)
    if draft.is_attack and turn.attack and turn.attack.source == IDS[source]:
        draft = Draft(departure, target, turn.attack.troops, turn.attack.character, is_declared=True)
    elif departure.troops and strands(world, turn.seat, target):
        draft = Draft(departure, target, 1, character=False)
    elif (
        not draft.is_attack
        and leaves_empty(world, source, draft.troops, draft.character)
        and is_exposed(world, source, target)
    ):
        draft.send(departure.troops - 1)
    draft.stop_at(departure.troops // 2)
    return draft
