"""What each level of the AI cares about."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    """Counted in planets. The defaults are the normal AI's."""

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
    income_turns: float = 1
    """For how many turns an empire's income is counted."""
    leader_spread: float = 3
    """A rival who leads another by so much counts e times as much."""
    crowd_troop: float = 1
    crowd_jump: float = 1
    crowd_rivalry: float = 1
    """Among three or four empires, these three multiply `troop`, `jump` and what a rival's loss is worth."""
    envoys: float = 0.8
    """The share of the natives who would join now that it expects to be willing next turn."""
    early_cut: float = 0.4
    """The share of a planet that it counts as lost outside the heartland, while the end is far off."""
    early_throne: float = 0.5
    """The share of the Throne's worth that it counts while the end is far off."""
    forge: float = 0.6
    """The share of the Forge's troops to come that it counts on."""
    library: float = 1
    noise: float = 0.03
    """The spread of the error in each judgement."""


HARD = Weights(
    troop=0.4727,
    fade_rounds=9.007,
    character=3.386,
    tech=0.02865,
    port=0.1904,
    jump=10.17,
    turns_per_level=1.447,
    survival=2.038,
    opportunity=0.2945,
    threat=0.7899,
    income_turns=1.118,
    leader_spread=1.787,
    crowd_troop=0.8906,
    crowd_jump=0.9393,
    crowd_rivalry=0.6528,
    stranded=0.5492,
    distance_decay=0.8822,
    jump_decay=0.6643,
    noise=0,
)
"""As `python build/tune.py tuc --pairs N` printed them."""
HOUSE_HARD = Weights(
    troop=0.2376,
    fade_rounds=6.208,
    character=3.249,
    tech=0.2584,
    jump=3.252,
    opportunity=0.2502,
    threat=0.5674,
    income_turns=1.548,
    envoys=0.4905,
    early_cut=0.5399,
    early_throne=0.1547,
    forge=0.4875,
    library=0.5603,
    distance_decay=0.9301,
    noise=0,
)
"""Tuned as `tuc-house`. With envoys or a levy, planets come too quickly for a race to the top tech."""
LEVEL_WEIGHTS = {
    "easy": Weights(troop=0.1, jump=0, survival=1, opportunity=0.25, threat=0, noise=0.12),
    "normal": Weights(),
    "hard": HARD,
}

# The look-ahead
CANDIDATES = 4
PLAUSIBLE = 1.5
"""It tries no action that hard rates this much below its best."""
ENDGAME_ROUNDS = 3
"""Without house rules, so many last rounds are played out to the end."""
LAND_RUSH_ROUNDS = 2
"""With envoys, so many rounds are played out from each home that it tries."""
