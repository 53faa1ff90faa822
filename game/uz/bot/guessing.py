"""One day's guessing game (Z28), solved exactly: God hides a card, and the farmers name one."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

Shares = dict[str, float]
"""How often to choose each card. They sum to 1."""


class Mix(NamedTuple):
    """The choices against which the other side would gain nothing by knowing them."""

    loss: float
    """What the day costs the farmers on average."""
    plays: Shares
    names: Shares


def solve(harms: Mapping[str, float]) -> Mix:
    """Given what each card costs the farmers unless they name it. With no harmful card, the shares are empty.

    The farmers name the worst cards just often enough to make them all alike to God. God plays each of those the more
    seldom the more harm it does, which makes those prayers all alike to the farmers.
    """
    used: list[str] = []
    loss = total = 0.0
    for card in sorted(harms, key=harms.__getitem__, reverse=True):
        if harms[card] <= loss:
            break
        total += 1 / harms[card]
        loss = len(used) / total
        used.append(card)
    return Mix(loss, {card: 1 / harms[card] / total for card in used}, {card: 1 - loss / harms[card] for card in used})


def leaning_to(shares: Shares, card: str, weight: float) -> Shares:
    return {each: (1 - weight) * shares.get(each, 0) + weight * (each == card) for each in {**shares, card: 0}}


def draw(shares: Shares, rng: Random) -> str:
    return rng.choices(list(shares), list(shares.values()))[0]
