"""What the house rules add to the AI's valuation. It is all 0 for a rule that is off."""

from collections.abc import Sequence

from game.core.world import World
from game.tuc.bot.position import Position
from game.tuc.bot.weights import Weights
from game.tuc.components import NATIVES, GameSettings, Relics, Round
from game.tuc.facts.chart import PLANETS, members
from game.tuc.facts.house import FORGE_TROOPS, THRONE_PLANETS, count, heartland, persuaded, tech_on_joining
from game.tuc.systems.planets import unclaimed


class HouseValue:
    def __init__(self, world: World, weights: Weights, troop: float, future: float) -> None:
        """`troop` is the worth of one, and `future` falls from 1 to 0 over the last rounds."""
        settings, relics = world.the(GameSettings), world.the(Relics)
        self._natives = unclaimed(world) if settings.envoys else 0
        self._cut = 1 - future * (1 - weights.early_cut) if settings.heartland else 0
        self._throne, self._places = relics.throne, relics.places
        self.relics = [0.0] * len(PLANETS)
        """By planet: the worth of its relic."""
        worths = (
            (THRONE_PLANETS - 1) * (1 - future * (1 - weights.early_throne)),
            FORGE_TROOPS * troop * weights.forge * (settings.rounds - world.the(Round).number),
            weights.library * future,
        )
        for planet, worth in zip(relics.places, worths, strict=False):
            self.relics[planet] = worth
        self._empires: dict[int, float] = {}

    def of_empire(self, own: int) -> float:
        """Its relics, less what lies outside its heartland."""
        if (worth := self._empires.get(own)) is None:
            relics = sum(self.relics[planet] for planet in self._places if own >> planet & 1)
            worth = self._empires[own] = relics - self._cut * count(own ^ heartland(own, self._throne), self._throne)
        return worth

    def stake(self, realms: Sequence[int], rivalry: Sequence[float], taker: int, owner: int, target: int) -> float:
        """What a conquest gains by a relic, by linking the taker's planets and by parting the owner's."""
        if not (self._cut or self._places):
            return 0
        worth, own = self.of_empire, realms[taker]
        gained = rivalry[taker] * (worth(own | 1 << target) - worth(own))
        if owner == NATIVES:
            return gained
        return gained + rivalry[owner] * (worth(realms[owner]) - worth(realms[owner] ^ 1 << target))

    def joining(self, position: Position, planet: int, tech: int) -> int:
        """The natives who would join after research that leaves the planet at that tech."""
        return self._natives and persuaded(planet, tech, self._natives, position.techs)

    def researched(self, position: Position, planet: int, tech: int) -> Position:
        """After such research."""
        position, seat = position.with_tech(planet, tech), position.owners[planet]
        for other in members(self.joining(position, planet, tech)):
            position = position.with_owner(other, seat).with_tech(other, tech_on_joining(position.techs[other]))
        return position

    def most_joining(self, own: int, natives: int, techs: Sequence[int]) -> int:
        """How many the best research of an empire would win over, even if it failed."""
        if not (own and (willing := self._natives & natives)):
            return 0
        return max([persuaded(planet, techs[planet], willing, techs).bit_count() for planet in members(own)])
