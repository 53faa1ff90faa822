"""C38, C51 and C52: techs, and the eras that they open."""

from msgspec.structs import replace

from game.civ.components import Empire, GameSettings, Supply
from game.civ.events import Advanced
from game.civ.facts.numbers import FIRST_TECH_PRICE, TECH_PRICE_STEP, TECHS_AN_ERA
from game.core.world import World


def tech_price(world: World, seat: int) -> int:
    """C47 and C60."""
    full = FIRST_TECH_PRICE + TECH_PRICE_STEP * world.get(seat, Empire).tech_count
    return full // 2 if is_tech_known(world, seat) else full


def is_tech_known(world: World, seat: int) -> bool:
    """C60: whether the seat's next tech is at half price, because a surviving rival has more."""
    if not world.the(GameSettings).shared_knowledge:
        return False
    count = world.get(seat, Empire).tech_count
    return any(rival.alive and rival.tech_count > count for rival in world.all(Empire).values())


def is_open(world: World, seat: int, era: int) -> bool:
    """Whether the seat can still gain a tech of that era."""
    if era > world.the(GameSettings).last_era:
        return False
    return world.get(seat, Empire).techs[era - 1] < TECHS_AN_ERA and world.the(Supply).techs[era - 1] > 0


def free_tech_era(world: World, seat: int) -> int:
    """C38: the era of a tech that is found, or 0 if there is none to gain."""
    era = world.get(seat, Empire).era
    return next((offered for offered in (era, era + 1) if is_open(world, seat, offered)), 0)


def grant_tech(world: World, seat: int, era: int) -> None:
    empire = world.get(seat, Empire)
    world.put(seat, replace(empire, techs=_adjusted(empire.techs, era, 1)))
    world.set(Supply(_adjusted(world.the(Supply).techs, era, -1)))


def coming_era(world: World, seat: int) -> int:
    """C51: the era that the seat will be in next round, as things stand."""
    era = world.get(seat, Empire).era
    while era < world.the(GameSettings).last_era and not is_open(world, seat, era):
        era += 1
    return era


def advance_eras(world: World) -> None:
    for seat, empire in list(world.all(Empire).items()):
        era = coming_era(world, seat)
        if empire.alive and era > empire.era:
            world.put(seat, replace(empire, era=era))
            world.emit(Advanced(seat, era))


def _adjusted(counts: tuple[int, ...], era: int, change: int) -> tuple[int, ...]:
    return (*counts[: era - 1], counts[era - 1] + change, *counts[era:])
