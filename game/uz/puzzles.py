"""The daily puzzle: the farmers finish a week whose disasters are announced. The script holds God's move by day."""

from collections.abc import Sequence

from game.ai.puzzles import PuzzleRules
from game.core.match import Match
from game.core.moves import Move, parse
from game.core.text import Text, joined, msg, nmsg
from game.uz.components import Day, Kitchen
from game.uz.facts.goods import DISHES_TO_WIN
from game.uz.facts.names import CARD_NAMES, the_tile, the_tiles
from game.uz.moves import KINDS, Disaster, Lightning, Tornado
from game.uz.queries.chances import quickest_dishes
from game.uz.queries.progress import TURNS, turn_of_last_dish


class UzPuzzles(PuzzleRules):
    title = msg("Fair warning")

    def goal(self, match: Match, needed: int, script: Sequence[str]) -> Text:
        today = match.world.the(Day).number
        coming = enumerate((parse(text, KINDS) for text in script[today:]), today + 1)
        warnings = [_warning(day, move) for day, move in coming if isinstance(move, Disaster)]
        return joined([msg("Finish two dishes soon."), *(warnings or [msg("God will send nothing more.")])])

    def counted(self, score: int) -> Text:
        return nmsg("{n} turn to spare", "{n} turns to spare", score)

    def is_over(self, match: Match) -> bool:
        return match.to_move is None or quickest_dishes(match.world) is None

    def score(self, match: Match, seat: int) -> int | None:
        """Walking into an announced disaster wins the game by Z23, but not the puzzle."""
        is_served = len(match.world.the(Kitchen).cooked) == DISHES_TO_WIN
        return TURNS - turn_of_last_dish(match) if is_served else None

    def reply(self, match: Match, script: Sequence[str]) -> Move:
        return parse(script[match.world.the(Day).number - 1], KINDS)


def _warning(day: int, move: Disaster) -> Text:
    match move:
        case Lightning(tile):
            return msg("On day {day} lightning strikes {tile}.", day=day, tile=the_tile(tile))
        case Tornado(one, other):
            return msg("On day {day} a tornado hits {tiles}.", day=day, tiles=the_tiles((one, other)))
    return msg("Day {day} brings {disaster}.", day=day, disaster=CARD_NAMES[move.verb].bare)
