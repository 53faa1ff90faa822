"""What a run of events cost a seat."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from game.civ import events as ev
from game.civ.components import DuelPick
from game.civ.facts.units import AIRCRAFT, MODERN, SETTLER, Piece, recruit
from game.civ.systems.forces import with_cargo
from game.core.events import Event

Cause = Literal["capture", "shots", "shrinking", "plague", "defence", "parley", "ditching", "attack"]
"""The worst first."""


@dataclass
class Loss:
    cause: Cause
    spaces: tuple[int, ...]
    """One, except for the settlements that a plague shrank."""
    rival: int | None = None
    units: list[Piece] = field(default_factory=list)
    size: int = 0
    """Of the settlement, when it was taken or after it was shelled."""


def losses_of(events: Sequence[Event], seat: int) -> list[Loss]:
    """One for each cause, place and rival, the worst first."""
    losses: dict[tuple[Cause, tuple[int, ...], int | None], Loss] = {}

    def loss(cause: Cause, rival: int | None, *spaces: int) -> Loss:
        return losses.setdefault((cause, spaces, rival), Loss(cause, spaces, rival))

    def kill(cause: Cause, rival: int | None, space: int, pieces: Iterable[Piece]) -> None:
        if own := [piece for piece in with_cargo(pieces) if piece.seat == seat]:
            loss(cause, rival, space).units += own

    attacker = None
    for event in events:
        match event:
            case ev.BattleBegan():
                attacker = event.seat
            case ev.Duel(space, attack, defence, attack_total, defence_total):
                if attack_total <= defence_total:
                    kill("attack", defence.piece.seat, space, _fallen(attack))
                if defence_total <= attack_total:
                    kill("defence", attack.piece.seat, space, _fallen(defence))
            case ev.Struck(rival, space, victim):
                kill("attack" if attacker == seat else "defence", rival, space, [victim])
            case ev.Overrun(rival, space, victims):
                kill("defence", rival, space, victims)
            case ev.Captured(rival, space, loser, size) if loser == seat:
                captured, defence_lost = loss("capture", rival, space), losses.pop(("defence", (space,), rival), None)
                captured.size = size
                captured.units += defence_lost.units if defence_lost else []
            case ev.Bombarded(rival, space, _, damage, size, owner) if owner == seat and damage:
                loss("shots", rival, space).size = size
            case ev.Plague(_, origin, _, dead, shrunk, owners):
                if own := [region for region, owner in zip(shrunk, owners, strict=True) if owner == seat]:
                    loss("shrinking", None, *own)
                kill("plague", None, origin, dead)
            case ev.Ditched(owner, space, aircraft):
                kill("ditching", None, space, [Piece(owner, AIRCRAFT, MODERN)] * aircraft)
            case ev.Eaten(owner, space):
                kill("parley", None, space, [recruit(owner, SETTLER, 0)])
    return sorted(losses.values(), key=lambda loss: (get_args(Cause).index(loss.cause), -loss.size, -len(loss.units)))


def _fallen(pick: DuelPick) -> list[Piece]:
    """C33: a unit dies with its air support."""
    return [pick.piece, Piece(pick.piece.seat, AIRCRAFT, MODERN)] if pick.air else [pick.piece]
