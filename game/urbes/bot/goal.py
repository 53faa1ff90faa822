"""What a build order is judged by: the target, the time left, and the fairs on the way."""

from collections.abc import Sequence
from typing import NamedTuple

from game.urbes.bot.forecast import ForecastYear
from game.urbes.bot.weights import LIKELY
from game.urbes.facts.fairs import RIBBON


class Hurdle(NamedTuple):
    """What it takes to win one fair. The chance rises evenly from an entry of `too_few` to one of `enough`."""

    years_off: int
    """0 for the fair after this year."""
    contest: str
    too_few: float
    enough: float
    best_chance: float

    def chance(self, entry: int) -> float:
        if entry <= self.too_few:
            return 0
        return self.best_chance * min(1, (entry - self.too_few) / (self.enough - self.too_few))


class Goal(NamedTuple):
    target: int
    """Less what the town's ribbons are worth."""
    years_left: int
    """Counting this one."""
    hurdles: tuple[Hurdle, ...] = ()
    stake: float = RIBBON
    """What a ribbon is worth in people, with what it denies the rivals."""

    def ribbon_chances(self, years: Sequence[ForecastYear]) -> list[float]:
        """At the fairs that follow those years."""
        return [h.chance(years[h.years_off].entry(h.contest)) for h in self.hurdles if h.years_off < len(years)]

    def likely_bonus(self, years: Sequence[ForecastYear]) -> int:
        """The worth of the ribbons that the town can plan on."""
        return RIBBON * sum([chance >= LIKELY for chance in self.ribbon_chances(years)]) if self.hurdles else 0
