"""All the state of a game: entities, their components and the stack of what is pending."""

from collections.abc import Hashable, Mapping
from typing import Any, ClassVar, TypeVar

from msgspec import Struct

from game.core.events import Event

Entity = int

GAME: Entity = -1
"""The entity that carries the components of which there is just one, such as the turn or a bag."""


class Component(Struct, frozen=True):
    """A fact about an entity. Its fields must be immutable too, because forks share it."""


class Pending(Struct, frozen=True):
    """An entry of the world's stack: a Step or a Decision."""

    # The engine asks these of every entry, and `isinstance` is slow on a Struct.
    is_step: ClassVar[bool] = False
    is_lazy: ClassVar[bool] = False


C = TypeVar("C", bound=Component)

_NO_TABLE: dict[Entity, Any] = {}


class World:
    """One table per component type. A fork shares every table until it first writes to it."""

    __slots__ = ("_next_entity", "_private", "_tables", "events", "pending", "winners")

    def __init__(self) -> None:
        self._tables: dict[type[Component], dict[Entity, Any]] = {}
        self._private: dict[type[Component], dict[Entity, Any]] = {}
        self._next_entity = 0
        self.pending: tuple[Pending, ...] = ()
        """The top is first."""
        self.events: tuple[Event, ...] = ()
        """What the move now being played has caused."""
        self.winners: tuple[int, ...] | None = None

    def fork(self) -> "World":
        twin = World.__new__(World)
        twin._tables = self._tables.copy()
        twin._private = {}
        self._private = {}
        twin._next_entity = self._next_entity
        twin.pending = self.pending
        twin.events = ()
        twin.winners = self.winners
        return twin

    def changes_since(self, earlier: "World") -> Hashable:
        """Of two worlds that were forked from `earlier`, this is equal only if they are."""
        changed = ((kind, table) for kind, table in self._tables.items() if table is not earlier._tables.get(kind))
        return frozenset((kind, tuple(table.items())) for kind, table in changed), self.pending, self.winners

    def spawn(self, *components: Component) -> Entity:
        """A new entity. They count from 0, so a game that spawns its seats first has seat n as entity n."""
        entity = self._next_entity
        self._next_entity += 1
        for component in components:
            self.put(entity, component)
        return entity

    def get(self, entity: Entity, kind: type[C]) -> C:
        component: C = self._tables[kind][entity]
        return component

    def find(self, entity: Entity, kind: type[C]) -> C | None:
        return self._tables.get(kind, _NO_TABLE).get(entity)

    def all(self, kind: type[C]) -> Mapping[Entity, C]:
        """Every entity with that component, in the order in which they got it. Stale after a write to the kind."""
        return self._tables.get(kind, _NO_TABLE)

    def put(self, entity: Entity, component: Component) -> None:
        kind = type(component)
        (self._private.get(kind) or self._own(kind))[entity] = component

    def drop(self, entity: Entity, kind: type[Component]) -> None:
        self._own(kind).pop(entity, None)

    def the(self, kind: type[C]) -> C:
        """The game's one component of that kind."""
        component: C = self._tables[kind][GAME]
        return component

    def set(self, component: Component) -> None:
        """Replaces the game's one component of that kind."""
        kind = type(component)
        (self._private.get(kind) or self._own(kind))[GAME] = component

    def push(self, *entries: Pending) -> None:
        """These come next, in the order given, before all that was pending."""
        self.pending = entries + self.pending

    def emit(self, event: Event) -> None:
        self.events += (event,)

    def finish(self, winners: tuple[int, ...]) -> None:
        """Ends the game, dropping all that was pending."""
        self.winners = tuple(sorted(winners))
        self.pending = ()

    def _own(self, kind: type[Component]) -> dict[Entity, Any]:
        table = self._private.get(kind)
        if table is None:
            table = self._private[kind] = self._tables[kind] = self._tables.get(kind, _NO_TABLE).copy()
        return table
