"""What sets the levels apart. Every worth in this package is in gold."""

from typing import NamedTuple


class Weights(NamedTuple):
    """The defaults are the hard AI's. They are set by hand, and tried with build/tune.py and the simple plans."""

    noise: float = 0.0
    """How far its judgement of a purchase, a site or a target strays."""
    opening_variety: float = 0.15
    """And how far at least in the first rounds, so that no two games open alike."""
    site_variety: float = 0.7
    """It draws its start site from those that have this share of the best one's merit."""
    point: float = 19.0
    """The worth of one point of score."""
    site_distance: float = 1.0
    """How much it wants a start site far from its rivals, if it has several."""

    unit_worth: float = 22.0
    """The worth of a unit, for each of its eras."""
    caution: float = 1.6
    """What it thinks of a loss that threatens."""
    landing_chance: float = 0.85
    """The chance that it gives to a landing that a rival could make."""
    divided_landing: float = 1.0
    """A fleet threatens many coasts and lands on one. At 1 the coasts share its chance, and at 0 each has all of it."""
    divided_march: float = 0.0
    """The same for armies on land."""
    delayed_threat: float = 0.4
    """How much it heeds a rival that will not move before the next Purchase step."""
    conquest: float = 1.9
    """What it thinks of a conquest."""
    win_exponent: float = 1.7
    """The chance of a conquest counts to this power, so above 1 it gathers a force before it attacks."""
    recapture: float = 0.5
    """How much of a conquest it writes off if rivals could take it back."""
    raiding: float = 1.9
    """What it thinks of attacks over the sea."""
    least_odds: float = 0.45
    """It starts no battle with a lower chance than this."""
    fronts: int = 5
    """The most rivals that it attacks in one turn."""
    open_sea: float = 40.0
    """The worth of clearing a zone off its own coast."""

    navy: float = 1.5
    """How much of a coming sea battle it credits to the fleet that it buys for it."""
    upgrading: float = 10.0
    """The worth of a unit's upgrade far from the front."""
    colonising: float = 1.0
    """What it thinks of free land over the sea."""
    arming: float = 0.8
    """How much of a coming conquest it credits to the army that it buys for it."""
    guarding: float = 2.7
    """How much of a loss averted it credits to the army that it buys as a guard."""
    arms_saturation: float = 0.8
    """How soon it feels that it has arms enough."""
    growth: float = 0.65
    """What it thinks of larger settlements."""
    expansion: float = 0.7
    """What it thinks of settlers."""
    founding: float = 1.1
    """What it thinks of a Village for which the settler is in place."""
    monopoly: float = 5.5
    """The gold a round that it counts on for being one resource short of a monopoly."""
    exploration: float = 1.6
    """What it thinks of an unexplored region, whose marker may also be an event."""
    tech: float = 1.8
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
    crowd_guarding: float = 1.0
    """And this much of guards."""
    crowd_expansion: float = 1.5
    """And this much more of settlers."""
    foresight: bool = True
    """It allows for what rivals have yet to buy and move, plans monopolies, and knows swift Horsemen."""
    counters: bool = True
    """It chooses types of army to beat the enemy's."""

    def scaled(self, **factors: float) -> "Weights":
        return self._replace(**{name: getattr(self, name) * factor for name, factor in factors.items()})

    def in_a_crowd(self) -> "Weights":
        return self._replace(
            arming=self.arming * self.crowd_conquest,
            conquest=self.conquest * self.crowd_conquest,
            guarding=self.guarding * self.crowd_guarding,
            expansion=self.expansion * self.crowd_expansion,
            founding=self.founding * self.crowd_building,
            growth=self.growth * self.crowd_building,
        )

    def for_two_with_underdogs(self, rounds_left: float) -> "Weights":
        """Each point then arms the only rival, so it buys armies first and grows its settlements at the very end."""
        armed = self.scaled(arming=2.5, arms_saturation=0.375, raiding=1.25, expansion=0.7, founding=0.8, tech=0.7)
        return armed._replace(growth=0 if rounds_left > 1 else 3)


_NORMAL = Weights(
    noise=0.4,
    site_variety=0.5,
    point=14,
    divided_landing=0,
    divided_march=0,
    least_odds=0.6,
    fronts=2,
    open_sea=10,
    navy=0.3,
    upgrading=5,
    colonising=1,
    crowd_guarding=1,
    crowd_expansion=1,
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
