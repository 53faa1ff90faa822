"""The farmers' chance under Z28, from a small model of the rest of the week.

It knows only the day, God's disasters and the turn in which the farmers would finish if left alone. Each card puts
that turn off by its usual delay, and each day's guessing game is solved from the last day backwards.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.core.world import World
from game.uz.bot.evaluation import WEATHER, outdoor_share
from game.uz.bot.guessing import solve
from game.uz.bot.weights import USUAL_DELAYS
from game.uz.components import FARMERS, GOD, Day, GameSettings, Powers
from game.uz.facts.deals import CLOSERS
from game.uz.facts.week import DAYS
from game.uz.queries.progress import TURNS

DRIFT = ((-1, 0.15), (0, 0.5), (1, 0.35))
"""By how many turns a day's work changes the estimate of the finish, and how often."""
HASTE = 0.002
"""The worth of a turn in itself, so that both sides play on sensibly in a week that looks decided."""
LEAST_DELAY = 0.3
"""Of a card that the search finds a way round: the farmers may not."""
TRIFLE = 0.05
"""A card is left out of the mix if it does less than this share of the worst card's harm."""
LATEST = TURNS + 8


class Stakes(NamedTuple):
    """Of one day's guessing game, in the farmers' chance."""

    calm: float
    """If God passes, or the card is named."""
    harms: dict[str, float]
    """How much lower it is if each card strikes."""

    @property
    def threats(self) -> dict[str, float]:
        """The harms that are worth a thought."""
        return {card: harm for card, harm in self.harms.items() if harm > TRIFLE * max(0, *self.harms.values())}

    @property
    def chance(self) -> float:
        return self.calm - solve(self.harms).loss


class Outlook(NamedTuple):
    day: int
    cards: tuple[str, ...]
    """The disasters that are ready."""
    returning: tuple[str, ...]
    """Those that come back after a rest (Z9)."""

    def after(self, card: str) -> "Outlook":
        """Once that card has struck, or none."""
        return Outlook(self.day, tuple(c for c in self.returning or self.cards if c != card), self.returning)

    def tomorrow(self) -> "Outlook":
        return Outlook(self.day + 1, self.cards, self.returning)

    def chance(self, finish: float) -> float:
        """Once God's turn is over. It may lie a little outside 0 to 1."""
        turn, part = divmod(min(finish, LATEST), 1)
        chance = _working(self, int(turn))
        return chance + part * (_working(self, int(turn) + 1) - chance) if part else chance

    def delayed(self, finish: float, card: str, delay: float) -> float:
        """The finish if that card strikes today."""
        if card in CLOSERS:
            return max(finish + delay, self.day * len(FARMERS) + 2)
        return finish + delay * (outdoor_share(finish, self.day - 1) if card in WEATHER else 1)

    def stakes(self, calm: float, finishes: Mapping[str, float]) -> Stakes:
        """On God's turn, given the finish without a card and after each."""
        calm = min([calm, *finishes.values()])
        chance, least = self.after("").chance(calm), calm + (LEAST_DELAY if self.day < DAYS else 0)
        return Stakes(chance, {c: chance - self.after(c).chance(max(turn, least)) for c, turn in finishes.items()})


def outlook_of(world: World) -> Outlook:
    powers = world.get(GOD, Powers)
    returning = () if world.the(GameSettings).balanced else Powers(powers.held).disasters
    return Outlook(world.the(Day).number, powers.disasters, returning)


@cache
def _working(outlook: Outlook, finish: int) -> float:
    dusk = outlook.day * len(FARMERS)
    if finish <= dusk or outlook.day == DAYS:
        return (finish <= dusk) - HASTE * (finish - TURNS)
    return sum(share * _dawn(outlook.tomorrow(), max(dusk + 1, finish + turns)) for turns, share in DRIFT)


@cache
def _dawn(outlook: Outlook, finish: int) -> float:
    finishes = {card: outlook.delayed(finish, card, USUAL_DELAYS[card]) for card in outlook.cards}
    return outlook.stakes(finish, finishes).chance
