"""One day's guessing game (Z28), solved exactly: God hides a card, and the farmers name one."""

import math
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

Shares = dict[str, float]
"""How often to choose each card. They sum to 1."""
TILT_SCALE, MOST_TILT = 0.015, 2.5
"""A card that gains so much less is chosen e times less often, up to that power of e."""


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


def tilted(shares: Shares, gains: Mapping[str, float]) -> Shares:
    """Towards the cards that gain most against an expected rival. Against a perfect one, all of a mix gain alike."""
    best = max(gains.values())
    weights = {card: shares[card] * math.exp(max(-MOST_TILT, (gains[card] - best) / TILT_SCALE)) for card in shares}
    return {card: weight / sum(weights.values()) for card, weight in weights.items()}


def leaning_to(shares: Shares, card: str, weight: float) -> Shares:
    return {each: (1 - weight) * shares.get(each, 0) + weight * (each == card) for each in {**shares, card: 0}}


def draw(shares: Shares, rng: Random) -> str:
    return rng.choices(list(shares), list(shares.values()))[0]
