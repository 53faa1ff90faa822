"""Choosing the face-down card, and the prayer (Z28), with the reasons."""

from collections.abc import Iterable, Mapping
from random import Random

from game.ai.strategy import Choice
from game.core.match import Match
from game.core.text import Text, capitalized, joined, msg, nmsg
from game.uz.bot.duel import Duel
from game.uz.bot.god import TOO_LATE, explained
from game.uz.bot.guessing import Shares, draw, leaning_to, solve, tilted
from game.uz.bot.weights import USUAL_DELAYS
from game.uz.components import GOD, Powers, Prayer, Prayers
from game.uz.facts.names import the_card
from game.uz.moves import PASS, Pray
from game.uz.queries.chances import quickest_dishes

HABIT_PRIOR, HABIT_STRENGTH = 0.25, 0.9
"""The share of players who have a habit of choosing the obvious card, and how often they then do."""
MIXED_PLAYS, MIXED_NAMES = 0.35, 0.55
"""How often a God who mixes well plays the obvious card, and how often such farmers name it."""


def mixed_card(match: Match, duel: Duel, rng: Random, glance: Duel | None = None) -> list[Choice]:
    """`glance` is how the cards look to a rival who searches less."""
    harms = duel.stakes.threats
    if not harms or quickest_dishes(match.world) is None:
        return _passing(match)
    shares = _plays(match, harms, _names(match, glance.stakes.threats) if glance else {})
    card, ranked = draw(shares, rng), sorted(harms, key=harms.__getitem__, reverse=True)
    if len(ranked) == 1:
        advice = msg("No other card would hurt, so the farmers may well name it.")
    elif card == ranked[0]:
        advice = nmsg(
            "It hurts most, but the farmers know that. Lay it about {n} time in 10.",
            "It hurts most, but the farmers know that. Lay it about {n} times in 10.",
            _tenths(shares, card),
        )
    else:
        advice = nmsg(
            "The farmers have more to fear from {card}, so bluff with this about {n} time in 10.",
            "The farmers have more to fear from {card}, so bluff with this about {n} times in 10.",
            _tenths(shares, card),
            card=the_card(ranked[0]),
        )
    return _laying(match, duel, card, advice)


def mixed_prayer(match: Match, duel: Duel, rng: Random, glance: Duel | None = None) -> Choice:
    if not (harms := duel.stakes.threats):
        return Choice(rng.choice(match.legal()), msg("None of God's cards would change much today."))
    shares = _names(match, harms, _plays(match, glance.stakes.threats) if glance else {})
    card, worst = draw(shares, rng), max(harms, key=harms.__getitem__)
    if len(harms) == 1:
        reason = msg("No other card would hurt much today.")
    elif card == worst:
        reason = nmsg(
            "It would hurt most. God knows that, so name it about {n} time in 10.",
            "It would hurt most. God knows that, so name it about {n} times in 10.",
            _tenths(shares, card),
        )
    else:
        reason = nmsg(
            "{card} would hurt more, but God expects that prayer. Name this one about {n} time in 10.",
            "{card} would hurt more, but God expects that prayer. Name this one about {n} times in 10.",
            _tenths(shares, card),
            card=the_card(worst),
        )
    return Choice(Pray(card), capitalized(reason))


def _plays(match: Match, harms: Mapping[str, float], expected_names: Shares | None = None) -> Shares:
    """God's solved mix. It leans to the second-worst card against farmers who keep naming the worst."""
    shares, ranked = solve(harms).plays, sorted(harms, key=harms.__getitem__, reverse=True)
    if len(ranked) < 2:
        return shares
    if expected_names:
        shares = tilted(shares, {card: harms[card] * (1 - expected_names.get(card, 0)) for card in shares})
    habit = _habit((prayer.named == _obvious(prayer) for prayer in match.world.the(Prayers).past), MIXED_NAMES)
    return leaning_to(shares, ranked[1], habit)


def _names(match: Match, harms: Mapping[str, float], expected_plays: Shares | None = None) -> Shares:
    """The farmers' solved mix. It leans to the worst card against a God who keeps playing it."""
    if not (shares := solve(harms).names):
        return shares
    if expected_plays:
        shares = tilted(shares, {card: harms[card] * expected_plays.get(card, 0) for card in shares})
    habit = _habit((prayer.card == _obvious(prayer) for prayer in match.world.the(Prayers).past), MIXED_PLAYS)
    return leaning_to(shares, max(harms, key=harms.__getitem__), habit)


def rough_card(match: Match, duel: Duel, error: float, rng: Random) -> list[Choice]:
    """A God who does not think about the prayer plays what looks worst, and misjudges each card by up to `error`."""
    card = _looks_worst(duel, error, rng)
    return _laying(match, duel, card, "") if card and quickest_dishes(match.world) else _passing(match)


def rough_prayer(match: Match, duel: Duel, error: float, rng: Random) -> Choice:
    card = _looks_worst(duel, error, rng) or match.world.get(GOD, Powers).disasters[0]
    return Choice(Pray(card), msg("It looks the most dangerous."))


def _looks_worst(duel: Duel, error: float, rng: Random) -> str:
    harms = duel.stakes.harms
    return max(harms, key=lambda card: harms[card] + error * rng.random(), default="")


def _obvious(prayer: Prayer) -> str:
    return max(prayer.choices, key=USUAL_DELAYS.__getitem__)


def _habit(was_obvious: Iterable[bool], if_mixing: float) -> float:
    """How far this week's choices have raised the chance that the other side has the habit, from 0 to 1."""
    odds = HABIT_PRIOR / (1 - HABIT_PRIOR)
    for is_obvious in was_obvious:
        odds *= HABIT_STRENGTH / if_mixing if is_obvious else (1 - HABIT_STRENGTH) / (1 - if_mixing)
    return max(0, odds / (1 + odds) - HABIT_PRIOR) / (1 - HABIT_PRIOR)


def _tenths(shares: Shares, card: str) -> int:
    return min(9, max(1, round(10 * shares[card])))


def _laying(match: Match, duel: Duel, card: str, advice: Text) -> list[Choice]:
    *blessing, strike = explained(match, (*duel.blessing, duel.strikes[card]))
    return [*blessing, Choice(strike.move, joined([strike.reason, advice]))]


def _passing(match: Match) -> list[Choice]:
    is_too_late = quickest_dishes(match.world) is None
    return [Choice(PASS, TOO_LATE if is_too_late else msg("No card is worth playing today."))]
