"""What the easy and the normal AI care about. Every worth is counted in planets."""

from msgspec import Struct


class Temper(Struct, frozen=True):
    """The defaults are the normal AI's."""

    troop: float = 0.14
    dusk: float = 4.422
    """Over so many last rounds a troop's worth fades to nothing, because only planets are counted."""
    character: float = 2.009
    """In troops."""
    stranded: float = 0.52
    """The share of its worth that a troop keeps where it cannot reach a front."""
    march: float = 0.883
    """The share that it keeps for each move between it and a front."""
    tech: float = 0.022
    """For each level on each planet."""
    port: float = 0.168
    """For a planet that ships can leave."""
    jump: float = 2.5
    """For a planet at the top tech."""
    climb: float = 0.7
    """The share of `jump` that is kept for each level still to research."""
    patience: float = 1.273
    """The turns that it allows for researching a level."""
    survival: float = 2
    """For having any planet at all."""
    promise: float = 0.404
    """How much of next turn's best attack is counted now."""
    fear: float = 0.4
    """How much of a rival's best attack is."""
    whim: float = 0.03
    """The spread of the error in each judgement."""


TEMPERS = {"easy": Temper(troop=0.1, jump=0, survival=1, promise=0.25, fear=0, whim=0.12), "normal": Temper()}
