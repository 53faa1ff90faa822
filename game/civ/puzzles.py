"""The daily puzzle: the last two rounds of a young empire, whose rivals stand still."""

from collections.abc import Sequence

from game.ai.puzzles import PuzzleRules
from game.civ.components import GameSettings
from game.civ.facts.units import MODELS, model_in
from game.civ.moves import KEEP, PASS, Pick, Strike
from game.civ.wording.phrases import points
from game.core.match import Match
from game.core.moves import END, Move
from game.core.text import Text, msg


class CivPuzzles(PuzzleRules):
    title = msg("A golden age")

    def goal(self, match: Match, needed: int, script: Sequence[str]) -> Text:
        return msg(
            "Have at least {points} after round {round}. Your rivals defend themselves, but neither move nor buy.",
            points=points(needed),
            round=match.world.the(GameSettings).rounds,
        )

    def counted(self, score: int) -> Text:
        return points(score)

    def reply(self, match: Match, script: Sequence[str]) -> Move:
        """Nothing, where that is allowed. A duel gets the newest unit, and the notation breaks ties."""
        legal = match.legal()
        idle = next((move for move in (END, KEEP, PASS) if move in legal), None)
        return idle or min(legal, key=lambda move: (-_era(move), str(move)))


def _era(move: Move) -> int:
    return MODELS[model_in(move.piece)][1] if isinstance(move, Pick | Strike) else 0
