"""What a game gives the end screen."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.match import Match
from game.core.summary import Summary
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing


class Ending(NamedTuple):
    """The match may have been conceded, at any move."""

    summarize: Callable[[Match], Summary]
    paint: Callable[[Canvas, Match, int], object]
    """Fills the canvas, about 2 wide to 1 high, with what that seat has made."""
    sign: Callable[[str, int], Drawing]
    """For the subject of a part or a highlight, and a seat."""
