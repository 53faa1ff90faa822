"""Total Universal Conquest on the table: a star chart, a round packet and a ledger."""

from game.core.text import msg
from game.tuc import GAME
from game.tuc.facts.chart import PLANETS
from game.tuc.facts.names import planet_count
from scenes.table.game_ui import GameUi, Lineup
from scenes.tuc.board import TucBoard
from scenes.tuc.ending import ENDING
from scenes.tuc.pictures import PICTURES, paint_cover

GAME_UI = GameUi(
    rules=GAME.rules,
    blurb=msg("Research, raise an army and fight for {planets}.", planets=planet_count(len(PLANETS))),
    playing_time=msg("20–45 min"),
    credit=msg("Designed by Mac L'Abbé. The star chart and the round packet are ours."),
    colour="#27407e",
    cover=paint_cover,
    board=TucBoard,
    pictures=PICTURES,
    ending=ENDING,
    lineups=(
        Lineup(msg("Against the AI"), ("human", "normal")),
        Lineup(msg("Four empires"), ("human", "easy", "normal", "hard")),
        Lineup(msg("Two people"), ("human", "human")),
        Lineup(msg("Four people"), ("human",) * 4),
    ),
)
