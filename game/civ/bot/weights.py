"""What sets the levels apart. Every worth in this package is in gold."""

from typing import NamedTuple


class Weights(NamedTuple):
    """The defaults are the hard AI's, and were tuned by self-play."""

    noise: float = 0.0
    """How far its judgement of a purchase, a site or a target strays."""
    point: float = 14.0
    """The worth of one point of score."""
    site_distance: float = 1.0
    """How much it wants a start site far from its rivals, if it has several."""

    unit_worth: float = 22.0
    """The worth of a unit, for each of its eras."""
    caution: float = 1.6
    """What it thinks of a loss that threatens."""
    landing_chance: float = 0.85
    """The chance that it gives to a landing that a rival could make."""
    delayed_threat: float = 0.4
    """How much it heeds a rival that will not move before the next Purchase step."""
    conquest: float = 1.9
    """What it thinks of a conquest."""
    win_exponent: float = 1.7
    """The chance of a conquest counts to this power, so above 1 it gathers a force before it attacks."""
    recapture: float = 0.6
    """How much of a conquest it writes off if rivals could take it back."""
    raiding: float = 1.9
    """What it thinks of attacks over the sea."""

    arming: float = 0.7
    """How much of a coming conquest it credits to the army that it buys for it."""
    guarding: float = 2.7
    """How much of a loss averted it credits to the army that it buys as a guard."""
    arms_saturation: float = 0.6
    """How soon it feels that it has arms enough."""
    growth: float = 0.85
    """What it thinks of larger settlements."""
    expansion: float = 0.7
    """What it thinks of settlers."""
    founding: float = 0.75
    """What it thinks of a Village for which the settler is in place."""
    monopoly: float = 7.0
    """The gold a round that it counts on for being one resource short of a monopoly."""
    exploration: float = 1.3
    """What it thinks of an unexplored region, whose marker may also be an event."""
    tech: float = 1.15
    """What it thinks of techs."""
    early_tech: float = 70.0
    """What each of the first two techs is worth besides, for the fleets and the edge in duels that it gives."""
    era_delay: float = 18.0
    """What it holds against the next era for each free site nearby, since settling will then cost more."""
    saving: float = 0.6
    """A purchase that must be saved for keeps this share of its worth."""

    crowd_conquest: float = 0.62
    """Among several rivals a war between two helps the others, so it thinks this much less of conquest."""
    crowd_building: float = 1.45
    """And this much more of founding and growing."""
    foresight: bool = True
    """It allows for what rivals have yet to buy and move, plans monopolies, and knows swift Horsemen."""
    counters: bool = True
    """It chooses types of army to beat the enemy's."""

    def in_a_crowd(self) -> "Weights":
        return self._replace(
            arming=self.arming * self.crowd_conquest,
            conquest=self.conquest * self.crowd_conquest,
            founding=self.founding * self.crowd_building,
            growth=self.growth * self.crowd_building,
        )


_NORMAL = Weights(
    noise=0.4,
    point=14,
    site_distance=0,
    unit_worth=5,
    caution=1.1,
    landing_chance=0.6,
    delayed_threat=0.5,
    conquest=0.9,
    win_exponent=1,
    recapture=0.75,
    raiding=1.1,
    arming=0.4,
    guarding=1.2,
    arms_saturation=1.2,
    growth=0.9,
    expansion=0.65,
    founding=0.9,
    tech=1.05,
    early_tech=0,
    era_delay=5,
    saving=0.8,
    crowd_conquest=1,
    crowd_building=1,
    foresight=False,
)
"""It names every weight that it uses, so tuning the hard AI leaves it as it is."""

LEVELS = {
    "easy": _NORMAL._replace(noise=0.75, caution=0.4, conquest=0.5, arming=0.2, raiding=0.4, counters=False),
    "normal": _NORMAL,
    "hard": Weights(),
}
