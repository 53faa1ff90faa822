"""What the house rules mean for a position: who would join, what counts, and what a conquest would change."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.world import World
from game.tuc.components import NATIVES, GameSettings, Planet, Realms, Relics, realm
from game.tuc.facts.chart import TOP_TECH, members
from game.tuc.facts.house import Relic
from game.tuc.systems.empires import counted, score
from game.tuc.systems.research import research_dice, tech_on_success, would_join


class ResearchPreview(NamedTuple):
    tech: int
    """If it succeeds."""
    joining: int
    """The natives who join whatever the roll."""
    wavering: int
    """Those who join only if it succeeds."""


class ScoreChange(NamedTuple):
    gained: int
    lost: int
    """By the planet's owner, and 0 for natives."""


def preview_research(world: World, planet: int) -> ResearchPreview:
    held, tech = world.get(planet, Planet), tech_on_success(world, planet)
    most = would_join(world, planet, tech)
    least = would_join(world, planet, held.tech) if research_dice(world, held.owner) else most
    return ResearchPreview(tech, least, most ^ least)


def envoy_bases(world: World, seat: int) -> dict[int, ResearchPreview]:
    """The seat's planets on which research could win over any natives."""
    planets = (planet for planet in members(realm(world, seat)) if world.get(planet, Planet).tech < TOP_TECH)
    previews = {planet: preview_research(world, planet) for planet in planets}
    return {planet: preview for planet, preview in previews.items() if preview.joining or preview.wavering}


def best_envoy_base(bases: Mapping[int, ResearchPreview], target: int) -> int | None:
    """The one that is surest to win the target over, and among equals wins the most others too."""
    ranks = {
        base: (joining >> target & 1, joining.bit_count(), wavering.bit_count())
        for base, (_, joining, wavering) in bases.items()
        if (joining | wavering) >> target & 1
    }
    return max(ranks, key=ranks.__getitem__, default=None)


def sure_envoy_base(world: World, seat: int, target: int) -> int | None:
    """A planet of the seat on which research would win the target over, whatever the roll."""
    bases = envoy_bases(world, seat)
    base = best_envoy_base(bases, target)
    return base if base is not None and bases[base].joining >> target & 1 else None


def has_score(world: World) -> bool:
    """Whether the final count may differ from the number of planets."""
    settings = world.the(GameSettings)
    return settings.heartland or settings.relics


def score_of(world: World, seat: int) -> int:
    return score(world, realm(world, seat))


def cut_off(world: World) -> int:
    """H2: the planets of all seats that would not count now."""
    return sum(own ^ counted(world, own) for own in world.the(Realms).planets)


def score_at_stake(world: World, planet: int) -> int:
    """What its owner's score would fall by without it."""
    owner = world.get(planet, Planet).owner
    return 0 if owner == NATIVES else score_of(world, owner) - score(world, realm(world, owner) ^ 1 << planet)


def score_change(world: World, seat: int, target: int) -> ScoreChange:
    """If the seat conquered the target."""
    gained = score(world, realm(world, seat) | 1 << target) - score_of(world, seat)
    return ScoreChange(gained, score_at_stake(world, target))


def relics_of(world: World, seat: int) -> list[Relic]:
    return [relic for relic in Relic if world.the(Relics).holds(realm(world, seat), relic)]
