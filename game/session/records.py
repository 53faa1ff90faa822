"""The file of the people at this computer, each with their records."""

from collections.abc import Callable
from itertools import count
from typing import Any, ClassVar, Self

from msgspec import Struct, field, to_builtins
from msgspec.structs import replace

from game.core.plain_text import NAME_LENGTH, clean_name, name_key
from game.core.players import StyleNumber
from game.core.stage import released_stage
from game.core.text import Text, cmsg
from game.session.game_record import GameRecord, ShortText
from game.session.stored import StoredFile

FIRST_ID, UNNAMED = "first", str(cmsg("default name", "Player 1"))


class Person(Struct, frozen=True):
    name: ShortText = UNNAMED
    colour: StyleNumber = 0
    emblem: StyleNumber = 0
    games: dict[str, GameRecord] = {}

    def of(self, game: str) -> GameRecord:
        return self.games.get(game, GameRecord())


class Records(StoredFile, frozen=True, kw_only=True):
    file_name: ClassVar[str] = "records.json"
    newest_format: ClassVar[int] = 3
    most_bytes: ClassVar[int] = 8 << 20

    current: ShortText = FIRST_ID
    """The id of the person whose lessons, challenges and puzzles count."""
    people: dict[str, Person] = field(default_factory=lambda: {FIRST_ID: Person()})
    """By an id that never changes. There is always somebody."""

    @classmethod
    def migrated(cls, data: Any) -> Any:
        """Formats 1 and 2 knew no people, and format 1 kept the quickest win in English."""
        keys = {key.strip().lower(): key for key in data} if isinstance(data, dict) else {}
        if "games" not in keys or "people" in keys:
            return data
        games = data.pop(keys["games"])
        for kept in games.values() if isinstance(games, dict) else ():
            if isinstance(kept, dict) and isinstance(words := kept.get("quickest"), str):
                if stage := released_stage(words):
                    kept["quickest"] = to_builtins(stage)
                elif not words:
                    del kept["quickest"]
        return data | {"people": {FIRST_ID: {"games": games}}}

    def repaired(self) -> Self:
        """Everybody has a name of their own, whatever an editor did to the file."""
        people, taken, numbers = {}, set[str](), count(2)
        for key, person in (self.people or {FIRST_ID: Person()}).items():
            name = stem = clean_name(person.name) or UNNAMED
            while name_key(name) in taken:
                name = f"{stem[: NAME_LENGTH - 8]} ({next(numbers)})"
            taken.add(name_key(name))
            people[key] = replace(person, name=name)
        return replace(self, people=people, current=self.current if self.current in people else next(iter(people)))

    def id_of(self, name: str) -> str | None:
        wanted = name_key(name)
        return next((key for key, person in self.people.items() if name_key(person.name) == wanted), None)

    def of(self, game: str, person: str = "") -> GameRecord:
        """Of the person with that id, or else of the current one."""
        return self.people.get(person or self.current, Person()).of(game)

    def with_person(self, key: str, person: Person) -> Self:
        return replace(self, people=self.people | {key: person})

    def with_record(self, game: str, person: str, kept: GameRecord) -> Self:
        """Nothing is kept for somebody who has been removed."""
        if person not in self.people:
            return self
        return self.with_person(person, replace(self.people[person], games=self.people[person].games | {game: kept}))


def record(game: str, change: Callable[[GameRecord], GameRecord], person: str = "") -> Text:
    """Changes the record of the person with that id, or else of the current one. Returns a notice, if any."""
    return Records.update(lambda old: old.with_record(game, person or old.current, change(old.of(game, person))))[1]
