"""In the Land of Uz on the table: six painted tiles, four wooden farmers and the weather."""

from game.core.text import Text, listed, msg, nmsg
from game.uz import GAME
from game.uz.components import FARMERS, GOD, seat_of
from scenes.table.game_ui import GameUi, Lineup
from scenes.uz.board import UzBoard
from scenes.uz.ending import ENDING
from scenes.uz.pictures import PICTURES, paint_cover

DESIGNERS = ("Alex Laubenstein", "Christian Young", "Jordan Ristau", "Reginald Paris", "Rachel Rudy", "Travis Wade")


def _role(seat: int, seats: int) -> Text:
    if seat == GOD:
        return msg("Plays God")
    own = [str(farmer) for farmer in FARMERS if seat_of(farmer, seats) == seat]
    return nmsg("Plays farmer {numbers}", "Plays farmers {numbers}", len(own), numbers=listed(own))


GAME_UI = GameUi(
    rules=GAME.rules,
    blurb=msg("Four farmers have six days to cook two dishes. God has other plans."),
    playing_time=msg("10–20 min"),
    credit=msg("Designed by {designers}.", designers=listed(DESIGNERS)),
    colour="#3d3572",
    cover=paint_cover,
    board=UzBoard,
    pictures=PICTURES,
    ending=ENDING,
    lineups=(
        Lineup(msg("Be the farmers"), ("normal", "human")),
        Lineup(msg("Be God"), ("human", "normal")),
        Lineup(msg("Be one farmer"), ("normal", "human", "hard", "hard", "hard")),
        Lineup(msg("Two people"), ("human", "human")),
    ),
    role=_role,
)
