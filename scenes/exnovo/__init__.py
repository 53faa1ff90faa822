"""Ex Novo on the table: a map that draws itself, an event card and a timeline."""

from game.core.options import Option
from game.exnovo import GAME
from game.exnovo.facts.kinds import STYLES
from scenes.exnovo.board import ExNovoBoard
from scenes.exnovo.pictures import PICTURES, paint_cover
from scenes.table.game_ui import GameUi, Lineup

GAME_UI = GameUi(
    rules=GAME.rules,
    blurb="Make a city and its history together, and take the map away.",
    playing_time="15–60 min",
    credit="Designed by Martin Nerurkar and Konstantinos Dimopoulos (exnovo.sharkbombs.com).",
    colour="#8a5a22",
    cover=paint_cover,
    board=ExNovoBoard,
    pictures=PICTURES,
    lineups=(
        Lineup("With a spirit", ("human", "normal")),
        Lineup("Alone", ("human",)),
        Lineup("Three people", ("human", "human", "human")),
        Lineup("Make me a city", ("hard", "hard")),
    ),
    looks=(Option("style", STYLES[0], "Style", "The names, roofs and colours.", words=STYLES),),
)
