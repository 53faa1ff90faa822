"""X22: factions gain and lose power, one token at a time."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.core.moves import Move
from game.core.text import Text, msg
from game.core.world import World
from game.exnovo.components import LOOSE, Faction, Pools, Resource, Turn
from game.exnovo.events import Gained, Lost
from game.exnovo.facts.scale import POWER_TOKENS
from game.exnovo.moves import DONE, Gain, Give, Lose, Take
from game.exnovo.systems.choosing import Act, Choosing
from game.exnovo.systems.factions import dissolve, gifts_from
from game.exnovo.systems.pieces import add_power, landmarks_of, power_of, record

WHO = {
    "any": msg("a faction"),
    "leading": msg("the strongest faction"),
    "weakest": msg("the weakest faction"),
    "it": msg("that faction"),
    "other": msg("another faction"),
}


def eligible(world: World, who: str) -> list[Faction]:
    factions = list(world.all(Faction).values())
    if who in ("leading", "weakest") and factions:
        extreme = (max if who == "leading" else min)(faction.power for faction in factions)
        return [faction for faction in factions if faction.power == extreme]
    if who in ("it", "other"):
        return [faction for faction in factions if (faction.key == world.the(Turn).it) == (who == "it")]
    return factions


def leads(world: World, key: str) -> bool:
    power = power_of(world, key)
    return all(faction.power < power for faction in world.all(Faction).values() if faction.key != key)


class GainPower(Act, frozen=True):
    who: str = "any"
    until_leading: bool = False

    @property
    def words(self) -> Text:
        return (
            msg("let {faction} gain power until it leads", faction=WHO[self.who])
            if self.until_leading
            else msg("let {faction} gain power", faction=WHO[self.who])
        )

    def moves(self, world: World) -> Sequence[Move]:
        in_city = POWER_TOKENS - world.the(Pools).power
        return [Gain(faction.key) for faction in eligible(world, self.who) if faction.power < in_city]

    def play(self, world: World, move: Gain) -> None:
        world.set(replace(world.the(Turn), it=move.key))
        world.push(Taking(move.key, self.until_leading))

    def objection(self, world: World, move: Move) -> Text:
        if not isinstance(move, Gain):
            return ""
        is_eligible = any(faction.key == move.key for faction in eligible(world, self.who))
        return (
            msg("there is no power left for it to take")
            if is_eligible
            else msg("only {faction} can gain now", faction=WHO[self.who])
        )


class FirstPower(Act, frozen=True):
    """X7: exactly one token goes from the first resource to a faction."""

    @property
    def words(self) -> Text:
        return msg("pick the faction that gets the first power token")

    def moves(self, world: World) -> Sequence[Move]:
        return [Gain(faction.key) for faction in world.all(Faction).values()]

    def play(self, world: World, move: Gain) -> None:
        source = next(iter(world.all(Resource).values())).key
        add_power(world, source, -1)
        add_power(world, move.key, 1)
        record(world, Gained(move.key, (source,)))


class Taking(Choosing, frozen=True):
    phase: ClassVar[str] = "take"
    key: str
    until_leading: bool
    taken: tuple[str, ...] = ()

    def moves(self, world: World) -> Sequence[Move]:
        moves: list[Move] = [Take(resource.key) for resource in world.all(Resource).values() if resource.power]
        if world.the(Pools).loose:
            moves.append(Take(LOOSE))
        moves += [Take(f.key) for f in world.all(Faction).values() if f.power and f.key != self.key]
        return [*moves, DONE] if self.taken and (not self.until_leading or leads(world, self.key)) else moves

    def play(self, world: World, move: Move) -> None:
        if isinstance(move, Take):
            add_power(world, move.key, -1)
            add_power(world, self.key, 1)
            world.push(Taking(self.key, self.until_leading, (*self.taken, move.key)))
        else:
            record(world, Gained(self.key, self.taken))

    def aim(self, world: World) -> Text:
        return msg("take power from resources or from other factions")

    def objection(self, world: World, move: Move) -> Text:
        if move == DONE:
            return (
                msg("it must hold more power than any other") if self.taken else msg("it must take at least one token")
            )
        return (
            msg("only a resource or another faction that holds a token can give one") if isinstance(move, Take) else ""
        )


class LosePower(Act, frozen=True):
    who: str = "any"

    @property
    def words(self) -> Text:
        return msg("let {faction} lose power", faction=WHO[self.who])

    def moves(self, world: World) -> Sequence[Move]:
        moves = []
        for faction in eligible(world, self.who):
            moves.append(Lose(faction.key))
            if not faction.power and landmarks_of(world, faction.key):
                moves.append(Lose(faction.key, clean=True))
        return moves

    def play(self, world: World, move: Lose) -> None:
        if power_of(world, move.key):
            world.push(Giving(move.key))
        else:
            dissolve(world, move.key, clean=move.clean)

    def objection(self, world: World, move: Move) -> Text:
        is_other = isinstance(move, Lose) and all(faction.key != move.key for faction in eligible(world, self.who))
        return msg("only {faction} can lose now", faction=WHO[self.who]) if is_other else ""


class Giving(Choosing, frozen=True):
    phase: ClassVar[str] = "give"
    key: str
    given: tuple[str, ...] = ()

    def moves(self, world: World) -> Sequence[Move]:
        gifts = gifts_from(world, self.key) if power_of(world, self.key) else []
        return [*gifts, DONE] if self.given else gifts

    def play(self, world: World, move: Move) -> None:
        if isinstance(move, Give):
            add_power(world, self.key, -1)
            add_power(world, move.key, 1)
            world.push(Giving(self.key, (*self.given, move.key)))
        else:
            record(world, Lost(self.key, self.given))

    def aim(self, world: World) -> Text:
        return msg("give its power to resources or to other factions")

    def objection(self, world: World, move: Move) -> Text:
        if move == DONE:
            return msg("it must give up at least one token")
        if isinstance(move, Give):
            return msg("power goes to a resource or another faction, and lies loose only for want of a resource")
        return ""
