"""The priorities whose plans the look-ahead compares. The hard AI's come first, and then the most promising."""

from game.civ.bot.weights import Weights

SECOND_THOUGHT = 0.6
"""The noise that turns up plans close to the hard AI's own."""


def for_moving(usual: Weights) -> list[Weights]:
    return [
        usual,
        _scaled(usual, caution=0.25, landing_chance=0.4),
        usual._replace(noise=SECOND_THOUGHT),
        _scaled(usual, conquest=0.3, caution=1.8),
        _scaled(usual, conquest=2.5, win_exponent=0.6, unit_worth=0.6, caution=0.6),
    ]


def for_buying(usual: Weights) -> list[Weights]:
    return [
        usual,
        _scaled(usual, saving=0, arming=1.6, guarding=0.5),
        _scaled(usual, expansion=1.8, founding=1.8, guarding=0.5),
        _scaled(usual, arming=3, arms_saturation=0.4, conquest=1.4),
        _scaled(usual, growth=1.8, tech=0.5),
        _scaled(usual, tech=2.2, era_delay=0),
        _scaled(usual, arming=0.2, guarding=0.2),
    ]


def _scaled(weights: Weights, **factors: float) -> Weights:
    return weights._replace(**{name: getattr(weights, name) * factor for name, factor in factors.items()})
