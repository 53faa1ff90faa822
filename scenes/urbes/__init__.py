"""Urbes on the table: a folded sheet drawn in coloured pencil, and a whiteboard."""

from game.urbes import GAME
from scenes.table.game_ui import GameUi, Lineup
from scenes.urbes.board import UrbesBoard
from scenes.urbes.pictures import PICTURES, paint_cover

GAME_UI = GameUi(
    rules=GAME.rules,
    blurb="Draw a town on a folded sheet, and race to feed 200 people.",
    playing_time="10–20 min",
    credit="Designed by Robert Skipper in 2020 (glottoverse.com/wp).",
    colour="#2f7a58",
    cover=paint_cover,
    board=UrbesBoard,
    pictures=PICTURES,
    lineups=(
        Lineup("Against the AI", ("human", "normal")),
        Lineup("Alone", ("human",)),
        Lineup("Two people", ("human", "human")),
        Lineup("Four towns", ("human", "easy", "normal", "hard")),
    ),
    team_size=4,
)
