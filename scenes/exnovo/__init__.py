"""Ex Novo on the table: a map that draws itself, an event card and a timeline."""

from game.core.options import Option
from game.core.text import joined, msg
from game.exnovo import GAME
from game.exnovo.facts.captions import STYLE_NAMES
from game.exnovo.facts.kinds import STYLES
from scenes.exnovo.board import ExNovoBoard
from scenes.exnovo.ending import ENDING
from scenes.exnovo.pictures import PICTURES, paint_cover
from scenes.table.game_ui import GameUi, Lineup

GAME_UI = GameUi(
    rules=GAME.rules,
    blurb=msg("Make a city and its history together, and take the map away."),
    playing_time=msg("15–60 min"),
    credit=joined(
        [
            msg("Designed by Martin Nerurkar and Konstantinos Dimopoulos (exnovo.sharkbombs.com)."),
            msg("The names and stories that it makes up are in English."),
        ]
    ),
    colour="#8a5a22",
    cover=paint_cover,
    board=ExNovoBoard,
    pictures=PICTURES,
    ending=ENDING,
    lineups=(
        Lineup(msg("With a spirit"), ("human", "normal")),
        Lineup(msg("Alone"), ("human",)),
        Lineup(msg("Three people"), ("human", "human", "human")),
        Lineup(msg("Make me a city"), ("hard", "hard")),
    ),
    looks=(
        Option(
            "style",
            STYLES[0],
            msg("Style"),
            msg("The names, roofs and colours."),
            words=STYLES,
            captions={style: STYLE_NAMES[style] for style in STYLES},
        ),
    ),
)
