"""X5 to X8, X28 and X31: from an empty sheet to a city with a name."""

from msgspec.structs import replace

from game.core.errors import BadValue
from game.core.pending import Step
from game.core.text import nmsg
from game.core.world import World
from game.exnovo.components import FOUNDING, GameSettings, Pools, Scale, Turn
from game.exnovo.events import Scaled
from game.exnovo.facts.scale import LARGEST, SIZES
from game.exnovo.systems.choosing import Act, Branch, Task, task
from game.exnovo.systems.districts import NewDistrict, change_pool
from game.exnovo.systems.event_actions import ANYTHING
from game.exnovo.systems.factions import NewFaction
from game.exnovo.systems.power import FirstPower, GainPower, LosePower
from game.exnovo.systems.resources import NewResource
from game.exnovo.systems.terrain_and_landmarks import NewMark, SpecialLandmark, Transforming
from game.exnovo.systems.throws import Outcome, Picking, Throw
from game.exnovo.systems.turns import Cue, Ending, seat_for

TABLES = ("geography", *["feature"] * 4, "location", "decision", "hierarchy", "factions")
FACTIONS = {1: 1, 2: 2, 3: 2, 4: 2, 5: 2, 6: 3}
INLAND = 7

_ACTS: dict[str, Act] = {
    "geography": NewMark("terrain"),
    "feature": NewMark("terrain"),
    "location": NewResource(),
    "decision": NewDistrict(),
    "hierarchy": SpecialLandmark("route"),
}
_LAYING_OUT = Task(
    (
        *(branch for branch in ANYTHING if not isinstance(branch.act, Transforming)),
        Branch(GainPower()),
        Branch(LosePower()),
    ),
    optional=True,
    repeats=True,
)


class Scaling(Outcome, frozen=True):
    """X5. Until the size is known, the growth pool is that of the largest."""

    def run(self, world: World) -> None:
        world.set(replace(world.the(Scale), **{self.table: self.entry}))
        world.emit(Scaled(world.the(Turn).seat, self.table, self.entry))
        if self.table == "size":
            change_pool(world, SIZES[self.entry].citizens - LARGEST.citizens)


def scaling(world: World, table: str, option: int | str) -> Scaling | Picking | Throw:
    """A size must hold the people of an earlier city (X31)."""
    housed = LARGEST.citizens - world.the(Pools).growth
    least = min(entry for entry, size in SIZES.items() if size.citizens >= housed) if table == "size" else 1
    if option == "pick":
        return Picking(Scaling(table), least)
    if least > (1 if option == "roll" else int(option)):
        raise BadValue(
            nmsg(
                "the earlier city has {n} citizen, so its size must be picked from {least} up",
                "the earlier city has {n} citizens, so its size must be picked from {least} up",
                housed,
                least=least,
            )
        )
    return Throw(Scaling(table)) if option == "roll" else Scaling(table, int(option))


class FoundingTurn(Step, frozen=True):
    """X7: turn number `index`, from 0."""

    index: int = 0
    factions_due: int = 0

    def run(self, world: World) -> None:
        founding = world.the(GameSettings).founding
        world.set(Turn(seat_for(world, self.index), FOUNDING))
        if founding == "layout":
            world.push(Cue("layout"), _LAYING_OUT, Ending())
        elif self.index < len(TABLES):
            outcome = Founded(TABLES[self.index], index=self.index)
            world.push(Throw(outcome) if founding == "roll" else Picking(outcome))
        elif self.factions_due:
            _add_faction(world, "faction", self.index, self.factions_due)
        else:
            world.push(Cue("name"), Ending())


class Founded(Outcome, frozen=True):
    index: int = 0

    def run(self, world: World) -> None:
        cue = f"{self.table} {self.entry}"
        if self.table == "factions":
            _add_faction(world, cue, self.index, FACTIONS[self.entry])
            return
        work = [] if (self.table, self.entry) == ("geography", INLAND) else [task(_ACTS[self.table])]
        world.push(Cue(cue), *work, Ending(), FoundingTurn(self.index + 1))


def _add_faction(world: World, cue: str, index: int, due: int) -> None:
    token = [task(FirstPower())] if due == 1 else []
    world.push(Cue(cue), task(NewFaction()), *token, Ending(), FoundingTurn(index + 1, due - 1))
