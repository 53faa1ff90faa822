"""Civilization: Rob's Rules on the table: an old sea chart with counters."""

from game.civ import GAME
from game.core.text import msg
from scenes.civ.board import CivBoard
from scenes.civ.ending import ENDING
from scenes.civ.pictures import PICTURES, paint_cover
from scenes.table.game_ui import GameUi, Lineup

GAME_UI = GameUi(
    rules=GAME.rules,
    blurb=msg("Lead a people from two Settlers to Tanks, by trade or by the sword."),
    playing_time=msg("30–120 min"),
    credit=msg(
        "An unofficial house variant of Sid Meier's Civilization: The Boardgame (Glenn Drover, Eagle Games, 2002)."
    ),
    colour="#2f6670",
    cover=paint_cover,
    board=CivBoard,
    pictures=PICTURES,
    ending=ENDING,
    lineups=(
        Lineup(msg("Against three AIs"), ("human", "normal", "normal", "normal")),
        Lineup(msg("Against one AI"), ("human", "normal")),
        Lineup(msg("Two people"), ("human", "human", "normal", "normal")),
        Lineup(msg("A crowded world"), ("human", "easy", "normal", "normal", "normal", "hard")),
    ),
)
