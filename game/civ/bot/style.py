"""What sets the levels apart. Every worth in this package is in gold."""

from typing import NamedTuple


class Style(NamedTuple):
    """The defaults are the hard AI's, and were tuned by self-play."""

    noise: float = 0.0
    """How far its judgement of a purchase, a site or a target strays."""
    point: float = 14.0
    """The worth of one point of score."""
    caution: float = 1.6
    """What it thinks of a loss that threatens."""
    daring: float = 1.7
    """What it thinks of a conquest."""
    arming: float = 0.55
    """How much of a coming conquest it credits to the army that it buys for it."""
    guarding: float = 2.5
    """How much of a loss averted it credits to the army that it buys as a guard."""
    thrift: float = 0.7
    """How soon it feels that it has arms enough."""
    growth: float = 0.65
    """What it thinks of larger settlements."""
    learning: float = 1.05
    """What it thinks of techs."""
    expansion: float = 0.65
    """What it thinks of settlers."""
    founding: float = 0.9
    """What it thinks of a Village for which the settler is in place."""
    raiding: float = 1.1
    """What it thinks of attacks over the sea."""
    patience: float = 0.7
    """A purchase that must be saved for keeps this share of its worth."""
    foresight: bool = True
    """It allows for what rivals have yet to buy and move, plans monopolies, and plays the last round out."""
    counters: bool = True
    """It chooses types of army to beat the enemy's."""


_BUILDER = Style(noise=0.4, caution=1.1, daring=0.9, arming=0.4, guarding=1.2, thrift=1.2, growth=0.9, patience=0.8)

STYLES = {
    "easy": _BUILDER._replace(
        noise=0.75, caution=0.4, daring=0.5, arming=0.2, raiding=0.4, foresight=False, counters=False
    ),
    "normal": _BUILDER._replace(foresight=False),
    "hard": Style(),
}
