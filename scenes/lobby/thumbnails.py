"""A picture of each saved game's board. It is painted once, and then kept in the data folder."""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import pygame
from pygame import Surface

from game.core.files import replacing
from game.core.match import Match
from game.session.home import home
from game.session.player_view import PlayerView
from game.session.saved_games import SavedGame
from game.session.session import Session
from scenes.catalog import game_ui_of
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.table.board_scene import BoardScene
from scenes.table.navigator import Navigator

BOARD = Box(0, 0, 1070, 584)
"""As in the smallest window."""
SCALE = 0.4
_WOOD = "#4a2f1b"


def _path(entry: SavedGame) -> Path:
    key = sha256(ascii((entry.files[0].parts[-2:], entry.changed)).encode()).hexdigest()[:16]
    return home() / "thumbnails" / f"{key}.jpg"


def kept_thumbnail(entry: SavedGame) -> Surface | None:
    try:
        return pygame.image.load(_path(entry))
    except (OSError, pygame.error):
        return None


def make_thumbnail(navigator: Navigator, entry: SavedGame, match: Match) -> Surface:
    """It shows what an onlooker at that game's table would see, and so no secret."""
    view = PlayerView(match, Session(match).public_viewer, can_move=False)
    picture = Surface((BOARD.w * SCALE, BOARD.h * SCALE), depth=32)
    picture.fill(_WOOD)
    scene = BoardScene(navigator, game_ui_of(match.config.rules.name), match, view)
    scene.board.paint(Canvas(picture, SCALE, now=navigator.stack.now), BOARD)
    scene.leave()
    navigator.stack.use_seat_styles()
    with suppress(OSError, pygame.error):
        _path(entry).parent.mkdir(exist_ok=True)
        with replacing(_path(entry)) as temporary, temporary.open("wb") as file:
            pygame.image.save(picture, file, "jpg")
    return picture


def forget_other_thumbnails(entries: Iterable[SavedGame]) -> None:
    for path in {*(home() / "thumbnails").glob("*.jpg")} - {*map(_path, entries)}:
        with suppress(OSError):
            path.unlink()
