"""The lines that the house rules add to tooltips and to the order card. A rule that is off adds none."""

from game.core.text import Text, msg, nmsg
from game.core.world import World
from game.tuc.components import NATIVES, Planet, Relics, Turn
from game.tuc.facts.chart import NAMES, PLANETS, distances
from game.tuc.facts.house import Relic
from game.tuc.facts.names import RELIC_NAMES, RELIC_POWERS, planet_names
from game.tuc.queries import house
from scenes.kit.controls import Fact
from scenes.kit.theme import GAIN, GOLD, LOSS
from scenes.tuc.art.relics import BROKEN_LINK, PENNANT, RELIC_ART

CUT_OFF = msg("Cut off")


def relic_fact(relic: Relic) -> Fact:
    return Fact(RELIC_NAMES[relic], GOLD, RELIC_ART[relic], RELIC_POWERS[relic])


def relic_facts(world: World, planet: int) -> list[Fact]:
    relic = world.the(Relics).on(planet)
    return [] if relic is None else [relic_fact(relic)]


def planet_facts(world: World, planet: int) -> list[Fact]:
    rows = relic_facts(world, planet)
    if house.cut_off(world) >> planet & 1:
        rows.append(Fact(CUT_OFF, LOSS, BROKEN_LINK, msg("only the largest linked group counts")))
    elif (stake := house.score_at_stake(world, planet)) > 1:
        rows.append(Fact(msg("Without it, its owner's score falls by {number}", number=stake), LOSS, BROKEN_LINK))
    return rows


def home_facts(world: World, planet: int) -> list[Fact]:
    """How far off each relic lies."""
    away = [distances(planet)[place] for place in world.the(Relics).places]
    return [
        Fact(RELIC_NAMES[relic], icon=RELIC_ART[relic], aside=nmsg("{n} line away", "{n} lines away", far))
        for relic, far in zip(Relic, away, strict=False)
    ]


def envoy_facts(world: World, planet: int) -> list[Fact]:
    preview, rows = house.preview_research(world, planet), []
    for planets, when in ((preview.joining, msg("sure to join")), (preview.wavering, msg("will join on a success"))):
        if planets:
            rows.append(Fact(planet_names(planets, len(PLANETS)), GAIN, PENNANT, when))
    return rows


def envoy_advice(world: World, target: int) -> Text:
    """For an attack that has not begun, and that research would make needless."""
    turn = world.the(Turn)
    base = None if turn.attack else house.sure_envoy_base(world, turn.seat, target)
    return "" if base is None else msg("Research on {planet} wins it without a fight.", planet=NAMES[base])


def describe_score_change(world: World, target: int) -> Text:
    if not house.has_score(world):
        return ""
    gained, lost = house.score_change(world, world.the(Turn).seat, target)
    if world.get(target, Planet).owner == NATIVES:
        return msg("If it falls, you score +{gained}.", gained=gained)
    return msg("If it falls, you score +{gained} and the defender −{lost}.", gained=gained, lost=lost)
