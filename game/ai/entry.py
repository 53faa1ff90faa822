"""A line of the catalog."""

from msgspec import Struct

from game.ai.playtest import Playtest
from game.ai.puzzles import PuzzleRules
from game.ai.strategy import Strategy
from game.core.options import Options
from game.core.rules import Rules


class Game(Struct, frozen=True):
    rules: Rules
    strategy: Strategy
    playtest: Playtest = Playtest()
    busiest: Options = {}
    """For the benchmark: the options that make the busiest board."""
    longest: Options | None = None
    """And those under which random play lasts ten times as long as a usual game, if the rules allow that."""
    turn_seconds: float = 2
    """The bound on a whole turn of the strongest AI."""
    puzzles: PuzzleRules | None = None
