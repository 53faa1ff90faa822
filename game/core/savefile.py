"""The save format: one JSON object from which a match is replayed."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.core.contest import Contest
from game.core.errors import BadValue, FileError, quoted
from game.core.files import MOST_BYTES, read_json
from game.core.players import Player
from game.core.stage import Stage
from game.core.text import msg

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
    """`progress` in English, which is all that the first release wrote."""
    progress: Stage | None = None
    """With the next three, lets a list of saves describe each without replaying it. Loading ignores them."""
    over: bool = False
    winners: tuple[int, ...] | None = None
    barely_begun: bool = False
    contest: Contest | None = None
    moves: list[Any]
    annotations: dict[str, Any] = {}
    setup: Any = None

    def encoded(self) -> bytes:
        """Raises OSError for a save that could not be loaded again."""
        data = msgspec.json.encode(self) + b"\n"
        if len(data) > MOST_BYTES:
            raise FileError(msg("the game has outgrown the limit of {size} MB for a save", size=MOST_BYTES >> 20))
        return data


def read_save(path: Path) -> SaveFile:
    """Checks the file's shape, not its moves. Raises ValueError with the cause."""
    data = read_json(path)
    if not isinstance(data, dict) or not {"format", "game"} <= data.keys():
        raise BadValue(msg("it is not a Paperworlds save"))
    version = data["format"]
    if type(version) is not int or version < 1:
        raise BadValue(msg("its format, {version}, is not a format of Paperworlds", version=quoted(version)))
    if version > FORMAT:
        raise BadValue(msg("it has the newer format {version}; update Paperworlds to open it", version=version))
    try:
        return msgspec.convert(data, SaveFile)
    except msgspec.ValidationError as error:
        raise BadValue(msg("it is damaged: {detail}", detail=str(error).replace("$.", "").replace("`", ""))) from error
