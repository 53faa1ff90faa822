"""Total Universal Conquest on the table: a star chart, a round packet and a ledger."""

from game.tuc import GAME
from scenes.table.game_ui import GameUi, Lineup
from scenes.tuc.board import TucBoard
from scenes.tuc.pictures import PICTURES, paint_cover

GAME_UI = GameUi(
    rules=GAME.rules,
    blurb="Research, raise an army and fight for 20 planets.",
    playing_time="20–45 min",
    credit="Designed by Mac L'Abbé. The star chart and the round packet are ours.",
    colour="#27407e",
    cover=paint_cover,
    board=TucBoard,
    pictures=PICTURES,
    lineups=(
        Lineup("Against the AI", ("human", "normal")),
        Lineup("Four empires", ("human", "easy", "normal", "hard")),
        Lineup("Two people", ("human", "human")),
        Lineup("Four people", ("human",) * 4),
    ),
)
