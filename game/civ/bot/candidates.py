"""The priorities whose plans the look-ahead compares. The hard AI's come first, and then the most promising."""

from game.civ.bot.weights import Weights

SECOND_THOUGHT = 0.6
"""The noise that turns up plans close to the hard AI's own."""


def for_moving(usual: Weights) -> list[Weights]:
    return [
        usual,
        usual.scaled(caution=0.25, landing_chance=0.4),
        usual._replace(noise=SECOND_THOUGHT),
        usual.scaled(conquest=0.3, caution=1.8),
        usual.scaled(conquest=2.5, win_exponent=0.6, unit_worth=0.6, caution=0.6),
    ]


def for_buying(usual: Weights) -> list[Weights]:
    return [
        usual,
        usual.scaled(saving=0, arming=1.6, guarding=0.5),
        usual.scaled(expansion=1.8, founding=1.8, guarding=0.5),
        usual.scaled(arming=3, arms_saturation=0.4, conquest=1.4),
        usual.scaled(growth=1.8, tech=0.5),
        usual.scaled(tech=2.2, era_delay=0),
        usual.scaled(arming=0.2, guarding=0.2),
    ]
