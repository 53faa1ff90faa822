"""The boards, listed by hand."""

from scenes import civ, exnovo, tuc, urbes, uz
from scenes.table.game_ui import GameUi

GAME_UIS = (
    urbes.GAME_UI,
    uz.GAME_UI,
    tuc.GAME_UI,
    civ.GAME_UI,
    exnovo.GAME_UI,
)


def game_ui_of(name: str) -> GameUi:
    return next(game_ui for game_ui in GAME_UIS if game_ui.rules.name == name)
