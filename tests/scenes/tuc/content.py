"""What Total Universal Conquest never translates."""

from game.tuc.facts.chart import NAMES


def content(match):
    return "\n".join(NAMES)
