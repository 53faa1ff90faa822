"""What Uz never translates: the names of farmers who have no seat, and of the designers."""

from game.uz.components import FARMERS
from game.uz.wording import farmer_name
from scenes.uz import DESIGNERS


def content(match):
    return "\n".join([*DESIGNERS, *(farmer_name(match.wording_context(), number) for number in FARMERS)])
