"""What each level of the AI cares about. Every worth is counted in planets."""

from msgspec import Struct


class Temper(Struct, frozen=True):
    troop: float = 0.11
    dusk: float = 4.0
    """Over so many last rounds a troop's worth fades to nothing, because only planets are counted."""
    character: float = 2.0
    """In troops."""
    stranded: float = 0.45
    """The share of its worth that a troop keeps where it cannot reach a front."""
    march: float = 0.88
    """The share that it keeps for each move between it and a front."""
    tech: float = 0.03
    """For each level on each planet."""
    port: float = 0.16
    """For a planet that ships can leave."""
    jump: float = 4.0
    """For a planet at the top tech."""
    climb: float = 0.72
    """The share of `jump` that is kept for each level still to research."""
    patience: float = 1.5
    """The turns that it allows for researching a level."""
    survival: float = 4.0
    """For having any planet at all."""
    promise: float = 0.6
    """How much of next turn's best attack is counted now."""
    fear: float = 0.6
    """How much of a rival's best attack is."""
    whim: float = 0.0
    """The spread of the error in each judgement."""
    is_thorough: bool = True
    """Whether it weighs attacks from two planets, split placements and every size of landing party."""


TEMPERS = {
    "easy": Temper(troop=0.08, jump=0, survival=1, promise=0.25, fear=0, whim=0.12, is_thorough=False),
    "normal": Temper(jump=1, survival=2, promise=0.4, fear=0.3, whim=0.03, is_thorough=False),
    "hard": Temper(
        troop=0.465,
        dusk=6,
        character=2.446,
        stranded=0.513,
        march=0.874,
        tech=0.03,
        port=0.171,
        jump=9.04,
        climb=0.656,
        survival=3.463,
        promise=0.515,
        fear=0.738,
    ),
}
