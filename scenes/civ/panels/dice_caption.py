"""The words beside the dice: what they are about to decide, or what they last decided."""

from collections.abc import Sequence

from game.civ.components import IncomeReport
from game.civ.events import Bombarded, Duel, Earned, Eaten, Joined, Struck
from game.core.events import Event, Rolled
from game.core.words import listed
from game.core.world import World

Caption = tuple[str, str]

THROWS = {
    "duel": ("Duel", "The higher total wins"),
    "salvo": ("Salvo", "Each 6 is a hit"),
    "strike roll": ("First strike", "A 6 kills"),
    "strike": ("First strike", "A hit"),
    "parley": ("Parley", "3 or more and they join"),
    "enlist": ("Parley", "They join"),
    "money": ("Money", "For the critical resource"),
}
MEMORY = 400
"""The tray looks this many events back for its dice."""


def dice_caption(world: World, phase: str, events: Sequence[Event]) -> Caption:
    if phase in THROWS:
        return THROWS[phase]
    events = events[-MEMORY:]
    for index in reversed(range(len(events))):
        if isinstance(rolled := events[index], Rolled):
            outcomes = (_outcome(world, event, rolled) for event in events[index + 1 :])
            return next(filter(None, outcomes), ("First strike", "No hit"))
    return "Dice", "For money, duels and guns"


def _outcome(world: World, event: Event, rolled: Rolled) -> Caption | None:
    match event:
        case Earned():
            report = world.the(IncomeReport)
            critical = list(dict.fromkeys(income.critical for income in report.incomes))
            return f"Rolled {report.roll}", f"Double for {listed(critical)}"
        case Duel(_, attack, defence, mine, theirs):
            winner = attack if mine > theirs else defence
            sides = sorted(((mine, attack.piece.seat), (theirs, defence.piece.seat)), reverse=True)
            sums = " to ".join(_dice_and_bonus(rolled, seat, total) for total, seat in sides)
            return sums, "Both fall" if mine == theirs else f"{winner.piece.name} wins"
        case Bombarded(_, _, _, damage):
            return "Salvo", "A hit" if damage else "No harm done"
        case Struck(_, _, victim):
            return "First strike", f"{victim.name} falls"
        case Eaten() | Joined():
            return "Parley", "The Settler is lost" if isinstance(event, Eaten) else "They join"
    return None


def _dice_and_bonus(rolled: Rolled, seat: int, total: int) -> str:
    """`4+2`, so that a total can be squared with the dice beside it."""
    thrown = sum(face for face, thrower in zip(rolled.faces, rolled.throwers, strict=True) if thrower == seat)
    return f"{thrown}+{total - thrown}" if total > thrown else str(total)
