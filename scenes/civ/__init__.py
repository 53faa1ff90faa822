"""Civilization: Rob's Rules on the table: an old sea chart with counters."""

from game.civ import GAME
from scenes.civ.board import CivBoard
from scenes.civ.pictures import PICTURES, paint_cover
from scenes.table.game_ui import GameUi, Lineup

GAME_UI = GameUi(
    rules=GAME.rules,
    blurb="Lead a people from two Settlers to Tanks, by trade or by the sword.",
    playing_time="30–120 min",
    credit="An unofficial house variant of Sid Meier's Civilization: The Boardgame (Glenn Drover, Eagle Games, 2002).",
    colour="#2f6670",
    cover=paint_cover,
    board=CivBoard,
    pictures=PICTURES,
    lineups=(
        Lineup("Against three AIs", ("human", "normal", "normal", "normal")),
        Lineup("Against one AI", ("human", "normal")),
        Lineup("Two people", ("human", "human", "normal", "normal")),
        Lineup("A crowded world", ("human", "easy", "normal", "normal", "normal", "hard")),
    ),
)
