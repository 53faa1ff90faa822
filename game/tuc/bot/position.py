"""The positions that the AI imagines, and what it asks of whoever values them."""

from typing import NamedTuple, Protocol

from game.core.world import World
from game.tuc.components import Characters, Planet
from game.tuc.facts.chart import NUMBER
from game.tuc.moves import Travel


class Position(NamedTuple):
    """A position that is cheap to vary. Troops may be expected numbers."""

    owners: tuple[int, ...]
    techs: tuple[int, ...]
    troops: tuple[float, ...]
    characters: tuple[int | None, ...]

    @classmethod
    def of(cls, world: World) -> "Position":
        planets = world.all(Planet).values()
        owners, techs = tuple(planet.owner for planet in planets), tuple(planet.tech for planet in planets)
        return cls(owners, techs, tuple(planet.troops for planet in planets), world.the(Characters).places)

    def with_troops(self, planet: int, troops: float) -> "Position":
        more = (*self.troops[:planet], troops, *self.troops[planet + 1 :])
        return Position(self.owners, self.techs, more, self.characters)

    def with_more(self, planet: int, troops: float) -> "Position":
        return self.with_troops(planet, self.troops[planet] + troops)

    def with_character(self, seat: int, planet: int | None) -> "Position":
        moved = (*self.characters[:seat], planet, *self.characters[seat + 1 :])
        return Position(self.owners, self.techs, self.troops, moved)

    def with_owner(self, planet: int, seat: int) -> "Position":
        return self._replace(owners=(*self.owners[:planet], seat, *self.owners[planet + 1 :]))

    def with_tech(self, planet: int, tech: int) -> "Position":
        return self._replace(techs=(*self.techs[:planet], tech, *self.techs[planet + 1 :]))

    def after(self, move: Travel) -> "Position":
        source, target = NUMBER[move.source], NUMBER[move.target]
        moved = self.with_more(source, -move.troops).with_more(target, move.troops)
        return moved.with_character(self.owners[source], target) if move.character else moved


class Evaluator(Protocol):
    seat: int
    is_thorough: bool
    """Whether it also weighs a landing by half of the survivors."""

    def worth(self, position: Position) -> float:
        """For its seat, if the present turn ended there."""
