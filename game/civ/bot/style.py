"""What sets the levels apart. Every worth in this package is in gold."""

from typing import NamedTuple


class Style(NamedTuple):
    """The defaults are the hard AI's, and were tuned by self-play."""

    noise: float = 0.0
    """How far its judgement of a purchase, a site or a target strays."""
    point: float = 14.0
    """The worth of one point of score."""
    aloof: float = 1.0
    """How much it wants a start site far from its rivals, if it has several."""

    blood: float = 22.0
    """The worth of a unit, for each of its eras."""
    caution: float = 1.6
    """What it thinks of a loss that threatens."""
    alarm: float = 0.85
    """The chance that it gives to a landing that a rival could make."""
    lull: float = 0.4
    """How much it heeds a rival that will not move before the next Purchase step."""
    daring: float = 1.9
    """What it thinks of a conquest."""
    resolve: float = 1.7
    """The chance of a conquest counts to this power, so above 1 it gathers a host before it attacks."""
    keeping: float = 0.6
    """How much of a conquest it writes off if rivals could take it back."""
    raiding: float = 1.9
    """What it thinks of attacks over the sea."""

    arming: float = 0.7
    """How much of a coming conquest it credits to the army that it buys for it."""
    guarding: float = 2.7
    """How much of a loss averted it credits to the army that it buys as a guard."""
    thrift: float = 0.6
    """How soon it feels that it has arms enough."""
    growth: float = 0.85
    """What it thinks of larger settlements."""
    expansion: float = 0.7
    """What it thinks of settlers."""
    founding: float = 0.75
    """What it thinks of a Village for which the settler is in place."""
    monopoly: float = 7.0
    """The gold a round that it counts on for being one resource short of a monopoly."""
    curiosity: float = 1.3
    """What it thinks of an unexplored region, whose marker may also be an event."""
    learning: float = 1.15
    """What it thinks of techs."""
    tempo: float = 70.0
    """What each of the first two techs is worth besides, for the fleets and the edge in duels that it gives."""
    linger: float = 18.0
    """What it holds against the next era for each free site nearby, since settling will then cost more."""
    patience: float = 0.6
    """A purchase that must be saved for keeps this share of its worth."""

    truce: float = 0.62
    """Among several rivals a war between two helps the others, so it thinks this much less of conquest."""
    industry: float = 1.45
    """And this much more of founding and growing."""
    foresight: bool = True
    """It allows for what rivals have yet to buy and move, plans monopolies, and knows swift Horsemen."""
    counters: bool = True
    """It chooses types of army to beat the enemy's."""

    def in_a_crowd(self) -> "Style":
        return self._replace(
            arming=self.arming * self.truce,
            daring=self.daring * self.truce,
            founding=self.founding * self.industry,
            growth=self.growth * self.industry,
        )


_BUILDER = Style(
    noise=0.4,
    point=14,
    aloof=0,
    blood=5,
    caution=1.1,
    alarm=0.6,
    lull=0.5,
    daring=0.9,
    resolve=1,
    keeping=0.75,
    raiding=1.1,
    arming=0.4,
    guarding=1.2,
    thrift=1.2,
    growth=0.9,
    expansion=0.65,
    founding=0.9,
    learning=1.05,
    tempo=0,
    linger=5,
    patience=0.8,
    truce=1,
    industry=1,
    foresight=False,
)
"""It names every weight that it uses, so tuning the hard AI leaves it as it is."""

STYLES = {
    "easy": _BUILDER._replace(noise=0.75, caution=0.4, daring=0.5, arming=0.2, raiding=0.4, counters=False),
    "normal": _BUILDER,
    "hard": Style(),
}
