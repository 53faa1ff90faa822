"""Lists of moves. A big army at tech 10 has thousands, so each is made only when it is asked for."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, overload

from msgspec import Struct

from game.core.moves import Move
from game.tuc.facts.chart import IDS, NUMBER, members
from game.tuc.moves import Pick, Voyage


@lru_cache(maxsize=1 << 12)
def picks(kind: type[Pick], planets: int) -> tuple[Move, ...]:
    return tuple(kind(IDS[planet]) for planet in members(planets))


class Route(Struct, frozen=True):
    """All the voyages of one kind from one planet: to each target, any number of troops, and the character or not."""

    kind: type[Voyage]
    source: int
    targets: int
    troops: int
    character: bool
    size: int

    def voyage(self, index: int) -> Voyage:
        troops = self.troops
        nth, form = divmod(index, 2 * troops + 1 if self.character else troops)
        source, target = IDS[self.source], IDS[members(self.targets)[nth]]
        return self.kind(source, target, form + 1) if form < troops else self.kind(source, target, form - troops, True)

    def index(self, move: Voyage) -> int:
        """Raises ValueError."""
        target, troops = NUMBER.get(move.target), self.troops
        fits = type(move.troops) is int and (0 if move.character else 1) <= move.troops <= troops
        if target is None or not (fits and self.targets >> target & 1) or (move.character and not self.character):
            raise ValueError(move)
        before = (self.targets & (1 << target) - 1).bit_count() * (2 * troops + 1 if self.character else troops)
        return before + (troops + move.troops if move.character else move.troops - 1)


def make_route(kind: type[Voyage], source: int, targets: int, troops: int, character: bool) -> Route:
    forms = 2 * troops + 1 if character else troops
    return Route(kind, source, targets, troops, character, targets.bit_count() * forms)


class MoveList(Sequence[Move]):
    """Some plain moves, and then the voyages of each route."""

    __slots__ = ("_size", "plain", "routes")

    def __init__(self, plain: tuple[Move, ...], routes: tuple[Route, ...]) -> None:
        self.plain, self.routes = plain, routes
        size = len(plain)
        for route in routes:
            size += route.size
        self._size = size

    def __len__(self) -> int:
        return self._size

    @overload
    def __getitem__(self, index: int) -> Move: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...

    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        if isinstance(index, slice):
            return tuple(self[each] for each in range(self._size)[index])
        if index < 0:
            index = range(self._size)[index]
        rest = index - len(self.plain)
        if rest < 0:
            return self.plain[index]
        for route in self.routes:
            if rest < route.size:
                return route.voyage(rest)
            rest -= route.size
        raise IndexError("move index out of range")

    def __iter__(self) -> Iterator[Move]:
        yield from self.plain
        for route in self.routes:
            yield from map(route.voyage, range(route.size))

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        if start or stop is not None:
            return tuple(self).index(value, start, self._size if stop is None else stop)
        if not isinstance(value, Voyage):
            return self.plain.index(value)
        before, kind, source = len(self.plain), type(value), NUMBER.get(value.source)
        for route in self.routes:
            if route.source == source and route.kind is kind:
                return before + route.index(value)
            before += route.size
        raise ValueError(value)

    def __contains__(self, value: object) -> bool:
        try:
            self.index(value)
        except ValueError:
            return False
        return True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MoveList | tuple) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        return repr(tuple(self))

    def of(self, kind: type[Voyage]) -> dict[int, Route]:
        """The routes of that kind, by source."""
        return {route.source: route for route in self.routes if route.kind is kind}
