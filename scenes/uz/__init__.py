"""In the Land of Uz on the table: six painted tiles, four wooden farmers and the weather."""

from game.core.words import listed
from game.uz import GAME
from game.uz.components import FARMERS, GOD, Week
from scenes.table.game_ui import GameUi, Lineup
from scenes.uz.board import UzBoard
from scenes.uz.pictures import PICTURES, paint_cover


def _role(seat: int, seats: int) -> str:
    own = [str(farmer) for farmer in FARMERS if Week(seats, balanced=False).seat_of(farmer) == seat]
    return "Plays God" if seat == GOD else f"Plays farmer{'s' * (len(own) > 1)} {listed(own)}"


GAME_UI = GameUi(
    rules=GAME.rules,
    blurb="Four farmers have six days to cook two dishes. God has other plans.",
    playing_time="10–20 min",
    credit="Designed by Alex Laubenstein, Christian Young, Jordan Ristau, Reginald Paris, Rachel Rudy and Travis Wade.",
    colour="#3d3572",
    cover=paint_cover,
    board=UzBoard,
    pictures=PICTURES,
    lineups=(
        Lineup("Be the farmers", ("normal", "human")),
        Lineup("Be God", ("human", "normal")),
        Lineup("Be one farmer", ("normal", "human", "hard", "hard", "hard")),
        Lineup("Two people", ("human", "human")),
    ),
    role=_role,
)
