"""What sets the levels apart. Every worth in this package is in gold."""

from typing import NamedTuple


class Style(NamedTuple):
    noise: float = 0.0
    """How far its judgement of a purchase, a site or a target strays."""
    point: float = 15.0
    """The worth of one point of score."""
    caution: float = 1.8
    """What it thinks of a loss that threatens."""
    daring: float = 1.4
    """What it thinks of a conquest."""
    arming: float = 0.7
    """How much of a coming conquest it credits to the army that it buys for it."""
    guarding: float = 2.0
    """How much of a loss averted it credits to the army that it buys as a guard."""
    growth: float = 0.75
    """What it thinks of larger settlements."""
    learning: float = 1.3
    """What it thinks of techs."""
    expansion: float = 1.0
    """What it thinks of settlers."""
    founding: float = 1.3
    """What it thinks of a Village for which the settler is in place."""
    raiding: float = 1.2
    """What it thinks of attacks over the sea."""
    patience: float = 0.75
    """A purchase that must be saved for keeps this share of its worth."""
    foresight: bool = True
    """It allows for what rivals have yet to buy and move, plans monopolies, and plays the last round out."""
    counters: bool = True
    """It chooses types of army to beat the enemy's."""


STYLES = {
    "easy": Style(noise=0.6, caution=0.4, daring=0.5, arming=0.2, raiding=0.4, foresight=False, counters=False),
    "normal": Style(noise=0.3, caution=0.8, daring=0.8, arming=0.3, raiding=0.8, foresight=False),
    "hard": Style(),
}
