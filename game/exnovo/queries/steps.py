"""The step that is due and how far the game has come, as a board needs to know them."""

from typing import NamedTuple

from game.core.match import Match
from game.core.text import Text
from game.core.world import World
from game.exnovo.components import LETTER, Deeds, Land, Scale
from game.exnovo.events import Added
from game.exnovo.facts.scale import MOST_ADDITIONS, MOST_MOVES, MOST_TERRAIN
from game.exnovo.systems.choosing import Choosing, Task
from game.exnovo.systems.development import events_planned
from game.exnovo.systems.factions import Sharing
from game.exnovo.systems.land import lines_wanted
from game.exnovo.systems.pieces import cue_of
from game.exnovo.systems.power import Giving, Taking
from game.exnovo.systems.terrain_and_landmarks import Extending
from game.exnovo.systems.throws import Correcting, Picking, Swapping, Throw, entries, entry_of


class CurrentStep(NamedTuple):
    name: str
    """As `step` in the view, or `over`."""
    cue: str
    """The entry of the lore that is being played."""
    table: str = ""
    """The table whose entry is being rolled or picked."""
    key: str = ""
    """The element that is being extended, or the faction whose power is moving."""
    is_optional: bool = False
    repeats: bool = False


def current_step(match: Match) -> CurrentStep:
    decision = match.decision
    step = CurrentStep(decision.phase if decision else "over", cue_of(match.world))
    if isinstance(decision, Throw | Picking | Correcting | Swapping):
        return step._replace(table=decision.then.table)
    if isinstance(decision, Extending | Taking | Giving | Sharing):
        return step._replace(key=decision.key)
    if isinstance(decision, Task):
        return step._replace(is_optional=decision.optional, repeats=decision.repeats)
    return step


def current_task(match: Match) -> Text:
    """What the active seat is to do, as a clause in the infinitive. Empty if it has no choice now."""
    return match.decision.short_aim(match.world) if isinstance(match.decision, Choosing) else ""


def is_action_impossible(match: Match) -> bool:
    """X23."""
    return isinstance(match.decision, Task) and match.decision.is_impossible(match.world)


def table_entries(match: Match) -> range:
    """All those of the table that is being picked from, legal or not."""
    return entries(current_step(match).table)


def correctable_roll(match: Match) -> int | None:
    """X32: the entry that the dice show, while they may be kept or corrected."""
    return entry_of(match.decision.faces) if isinstance(match.decision, Correcting) else None


def roll_after_swap(match: Match, die: int) -> tuple[tuple[int, ...], int]:
    """The faces, and their entry, if the correction die replaces that one."""
    assert isinstance(match.decision, Swapping)
    faces = match.decision.swapped(die)
    return faces, entry_of(faces)


def lines_left(world: World) -> int:
    return lines_wanted(world) - len(world.the(Land).cuts)


def timeline_length(world: World) -> int:
    """How many events the age has. 0 until it is chosen, and in an open-ended game."""
    return events_planned(world) if world.the(Scale).age else 0


def is_layout_full(match: Match) -> bool:
    """Only a layout has no end of its own. A board stops it early enough for all later events to fit in a save."""
    step = current_step(match)
    if not (step.repeats and step.cue == "layout"):
        return False
    deeds = match.world.the(Deeds).deeds
    added = [deed.key[0] for deed in deeds if isinstance(deed, Added) and deed.role != "inherited"]
    terrain = added.count(LETTER["terrain"])
    return match.ply >= MOST_MOVES // 5 or len(added) >= MOST_ADDITIONS // 3 or terrain >= MOST_TERRAIN // 5
