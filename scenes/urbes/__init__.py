"""Urbes on the table: a folded sheet drawn in coloured pencil, and a whiteboard."""

from game.core.text import msg
from game.urbes import GAME
from game.urbes.facts.goal import PRINTED_TARGET
from scenes.table.game_ui import GameUi, Lineup
from scenes.urbes.board import UrbesBoard
from scenes.urbes.ending import ENDING
from scenes.urbes.pictures import PICTURES, paint_cover

GAME_UI = GameUi(
    rules=GAME.rules,
    blurb=msg("Draw a town on a folded sheet, and race to feed {target} people.", target=PRINTED_TARGET),
    playing_time=msg("10–20 min"),
    credit=msg("Designed by Robert Skipper in 2020 (glottoverse.com/wp)."),
    colour="#2f7a58",
    cover=paint_cover,
    board=UrbesBoard,
    pictures=PICTURES,
    ending=ENDING,
    lineups=(
        Lineup(msg("Against the AI"), ("human", "normal")),
        Lineup(msg("Alone"), ("human",)),
        Lineup(msg("Two people"), ("human", "human")),
        Lineup(msg("Four towns"), ("human", "easy", "normal", "hard")),
    ),
)
