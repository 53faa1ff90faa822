"""The daily puzzle: the last rounds of a war, against rivals who only dig in."""

from collections.abc import Sequence

from game.ai.puzzles import PuzzleRules
from game.core.match import Match
from game.core.moves import END, Move
from game.core.text import Text, msg
from game.tuc.components import GameSettings, Planet
from game.tuc.facts.chart import NUMBER
from game.tuc.facts.names import planet_count
from game.tuc.moves import Pick


class TucPuzzles(PuzzleRules):
    title = msg("The last campaign")

    def goal(self, match: Match, needed: int, script: Sequence[str]) -> Text:
        return msg(
            "Hold at least {planets} after round {round}. Your rivals only reinforce their weakest planet.",
            planets=planet_count(needed),
            round=match.world.the(GameSettings).rounds,
        )

    def counted(self, score: int) -> Text:
        return planet_count(score)

    def reply(self, match: Match, script: Sequence[str]) -> Move:
        """A new troop or a defeated character goes where there are fewest, and first in board order."""
        if END in match.legal():
            return END
        moves = {NUMBER[move.planet]: move for move in match.legal() if isinstance(move, Pick)}
        return moves[min(moves, key=lambda planet: (match.world.get(planet, Planet).troops, planet))]
