"""What each level of the AI cares about."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    """The easy and the normal AI's, counted in planets. The defaults are the normal AI's."""

    troop: float = 0.14
    fade_rounds: float = 4.422
    """Over so many last rounds a troop's worth fades to nothing, because only planets are counted."""
    character: float = 2.009
    """In troops."""
    stranded: float = 0.52
    """The share of its worth that a troop keeps where it cannot reach a front."""
    distance_decay: float = 0.883
    """The share that it keeps for each move between it and a front."""
    tech: float = 0.022
    """For each level on each planet."""
    port: float = 0.168
    """For a planet that ships can leave."""
    jump: float = 2.5
    """For a planet at the top tech."""
    jump_decay: float = 0.7
    """The share of `jump` that is kept for each level still to research."""
    turns_per_level: float = 1.273
    """The turns that it allows for researching a level."""
    survival: float = 2
    """For having any planet at all."""
    opportunity: float = 0.404
    """How much of next turn's best attack is counted now."""
    threat: float = 0.4
    """How much of a rival's best attack is."""
    noise: float = 0.03
    """The spread of the error in each judgement."""


class HardWeights(Struct, frozen=True):
    """What the hard AI adds to the network's judgement, in chances to win."""

    planet_duel: float = 0.001
    """For each planet, between two empires. It keeps the play sensible when the war is all but decided."""
    planet_melee: float = 0.008
    """The same among three or four empires, which would otherwise wait for each other until the last round."""
    least_move_gain: float = 0.0002
    """What a move of troops must gain."""
    home_noise: float = 0.004
    """The spread of the error in its choice of a home."""


HARD_WEIGHTS = HardWeights()
LEVEL_WEIGHTS = {
    "easy": Weights(troop=0.1, jump=0, survival=1, opportunity=0.25, threat=0, noise=0.12),
    "normal": Weights(),
}
