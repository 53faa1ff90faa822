"""The words beside the dice: what they are about to decide, or what they last decided."""

from collections.abc import Sequence

from game.civ.components import IncomeReport
from game.civ.events import Bombarded, Duel, Earned, Eaten, Joined, Struck
from game.civ.facts.names import MARKER_NAMES
from game.civ.facts.numbers import PARLEY_JOINS
from game.civ.facts.units import HIT
from game.core.events import Event, Rolled
from game.core.text import Text, cmsg, listed, msg
from game.core.world import World

Caption = tuple[Text, Text]

THROWS = {
    "duel": (msg("Duel"), msg("The higher total wins")),
    "salvo": (msg("Salvo"), msg("Each {hit} is a hit", hit=HIT)),
    "strike roll": (msg("First strike"), msg("A {hit} kills", hit=HIT)),
    "strike": (msg("First strike"), msg("A hit")),
    "parley": (msg("Parley"), msg("{least} or more and they join", least=PARLEY_JOINS)),
    "enlist": (msg("Parley"), msg("They join")),
    "money": (msg("Money"), msg("For the critical resource")),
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
            return next(filter(None, outcomes), (msg("First strike"), msg("No hit")))
    return msg("Dice"), msg("For money, duels and guns")


def _outcome(world: World, event: Event, rolled: Rolled) -> Caption | None:
    match event:
        case Earned():
            report = world.the(IncomeReport)
            critical = listed(dict.fromkeys(MARKER_NAMES[income.critical] for income in report.incomes))
            return msg("Rolled {roll}", roll=report.roll), msg("Double for {resources}", resources=critical)
        case Duel(_, attack, defence, mine, theirs):
            winner = attack if mine > theirs else defence
            sides = sorted(((mine, attack.piece.seat), (theirs, defence.piece.seat)), reverse=True)
            high, low = (_dice_and_bonus(rolled, seat, total) for total, seat in sides)
            sums = cmsg("totals", "{high} to {low}", high=high, low=low)
            return sums, msg("Both fall") if mine == theirs else msg("{unit} wins", unit=winner.piece.names.name)
        case Bombarded(_, _, _, damage):
            return msg("Salvo"), msg("A hit") if damage else msg("No harm done")
        case Struck(_, _, victim):
            return msg("First strike"), msg("{unit} falls", unit=victim.names.name)
        case Eaten() | Joined():
            return msg("Parley"), msg("The Settler is lost") if isinstance(event, Eaten) else msg("They join")
    return None


def _dice_and_bonus(rolled: Rolled, seat: int, total: int) -> str:
    """`4+2`, so that a total can be squared with the dice beside it."""
    thrown = sum(face for face, thrower in zip(rolled.faces, rolled.throwers, strict=True) if thrower == seat)
    return f"{thrown}+{total - thrown}" if total > thrown else str(total)
