"""The daily puzzle: a lone town on rough land, taken over for its last few years."""

from collections.abc import Sequence

from game.ai.puzzles import PuzzleRules
from game.core.match import Match
from game.core.text import Text, msg
from game.urbes.components import GameSettings
from game.urbes.facts.nouns import people


class UrbesPuzzles(PuzzleRules):
    title = msg("Mayor for a term")

    def goal(self, match: Match, needed: int, script: Sequence[str]) -> Text:
        return msg(
            "Take over this town, and have at least {people} alive at the close of year {year}.",
            people=people(needed),
            year=match.world.the(GameSettings).year_limit,
        )

    def counted(self, score: int) -> Text:
        return people(score)
