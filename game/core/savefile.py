"""The save format: one JSON object from which a match is replayed."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.core.errors import quoted
from game.core.files import MOST_BYTES, read_json
from game.core.players import Player

FORMAT = 1
SUFFIX = ".paperworlds"


class SaveFile(Struct, frozen=True, omit_defaults=True, kw_only=True):
    format: int
    game: str
    revision: int
    seats: int
    options: dict[str, Any]
    seed: int
    players: tuple[Player, ...] = ()
    stage: str = ""
    """With `over`, lets a list of saves describe each without replaying it. Loading ignores both."""
    over: bool = False
    moves: list[Any]
    annotations: dict[str, Any] = {}
    setup: Any = None

    def encoded(self) -> bytes:
        """Raises OSError for a save that could not be loaded again."""
        data = msgspec.json.encode(self) + b"\n"
        if len(data) > MOST_BYTES:
            raise OSError(f"the game has outgrown the limit of {MOST_BYTES >> 20} MB for a save")
        return data


def read_save(path: Path) -> SaveFile:
    """Checks the file's shape, not its moves. Raises ValueError with the cause."""
    data = read_json(path)
    if not isinstance(data, dict) or not {"format", "game"} <= data.keys():
        raise ValueError("it is not a Paperworlds save")
    version = data["format"]
    if type(version) is not int or version < 1:
        raise ValueError(f"its format, {quoted(version)}, is not a format of Paperworlds")
    if version > FORMAT:
        raise ValueError(f"it has the newer format {version}; update Paperworlds to open it")
    try:
        return msgspec.convert(data, SaveFile)
    except msgspec.ValidationError as error:
        raise ValueError(f"it is damaged: {str(error).replace('$.', '').replace('`', '')}") from error
