"""The easy AI: it sees to whatever is short this year, as a newcomer does, and never looks further."""

from collections.abc import Iterator
from random import Random

from game.ai.strategy import Choice
from game.core.moves import END
from game.core.world import World
from game.urbes.components import Marks, Output, Race, Sheet, Stock
from game.urbes.facts.buildings import BASILICA, CHURCH, FACTORY, HOUSE, KINDS, OFFICE, SCHOOL, UNIVERSITY, USED_UP
from game.urbes.facts.grid import bits, names
from game.urbes.moves import Build, Raze
from game.urbes.systems.construction import lacking

GLANCED_SITES = 6
HOUSES, FACTORIES = 6, 2
"""It builds more houses only for their farms, and no more factories."""
PLENTY = 40
"""With so many materials it has nothing left to save for, and looks over the whole sheet."""


def beginner_choice(world: World, town: int, rng: Random) -> Choice:
    sheet, is_rich = world.get(town, Sheet), world.get(town, Stock).materials >= PLENTY
    sites = sheet.fields & ~world.the(Marks).rubble
    for kind, reason in _wishes(world, town, rng):
        # The last field stays free for a university or a basilica, which give back four.
        has_land = sheet.fields.bit_count() > 1 or kind in (UNIVERSITY, BASILICA)
        if has_land and not lacking(world, town, kind):
            return Choice(
                glance_for_site(sheet, kind, sites, rng, sites.bit_count() if is_rich else GLANCED_SITES), reason
            )
    tidying = _tidying(world, town, sites) if is_rich and _is_hungry(world, town) else None
    return tidying or Choice(END, "Nothing that the town needs can be paid for.")


def glance_for_site(sheet: Sheet, kind: int, sites: int, rng: Random, seen: int = GLANCED_SITES) -> Build:
    """The best of a handful of sites."""
    cells = rng.sample(list(bits(sites)), min(seen, sites.bit_count()))
    return Build(KINDS[kind], *names(max(cells, key=lambda cell: sheet.with_building(kind, cell).farms.bit_count())))


def _mouths(world: World, town: int) -> int:
    """Those that it expects in two years."""
    return min(world.get(town, Stock).people + 2 * world.get(town, Output).births, world.the(Race).target + 10)


def _is_hungry(world: World, town: int, farms_lost: int = 0) -> bool:
    """Only the food that is left after this year's meal is a reserve."""
    stock, output = world.get(town, Stock), world.get(town, Output)
    return output.food - farms_lost * output.each + max(0, stock.food - stock.people) // 4 < _mouths(world, town)


def _is_learning(sheet: Sheet) -> bool:
    """Whether its schools are on the way to a university that will give more food than its field does."""
    farms, universities = sheet.farms.bit_count() + sheet.count(SCHOOL), sheet.count(UNIVERSITY)
    return farms > universities + 1


def _wishes(world: World, town: int, rng: Random) -> Iterator[tuple[int, str]]:
    """The kinds that it would like, the most urgent first."""
    sheet, output = world.get(town, Sheet), world.get(town, Output)
    hungry, crowded, houses = _is_hungry(world, town), output.room < _mouths(world, town), sheet.count(HOUSE)
    open_land = (sheet.fields & ~sheet.farms).bit_count() > 6
    if not (hungry or crowded) and 4 * output.births > world.the(Race).target:
        return
    yield UNIVERSITY, "One university does more than four schools."
    yield BASILICA, "One basilica does more than four churches."
    if hungry and open_land and houses <= output.each + 1:
        yield HOUSE, "Food is short, and houses open farms."
    if hungry and sheet.count(SCHOOL) < USED_UP and _is_learning(sheet):
        yield SCHOOL, "Food is short, and a school helps."
    if crowded and houses > 3 and not hungry:
        yield OFFICE, "The houses are nearly full."
    if (crowded or open_land) and houses < HOUSES and rng.random() < 0.6:
        yield HOUSE, "More houses, more people."
    if sheet.count(FACTORY) < FACTORIES and world.get(town, Stock).materials < PLENTY / 2 and rng.random() < 0.5:
        yield FACTORY, "Materials are always short."
    if not (crowded or _is_hungry(world, town, farms_lost=1)) and sheet.count(CHURCH) < USED_UP:
        yield CHURCH, "There is food and room for more births."


def _tidying(world: World, town: int, sites: int) -> Choice | None:
    """The new house or the erasing that gives the most food. Nothing goes that is new, or that the people need."""
    sheet, now = world.get(town, Sheet), world.get(town, Output)
    room, kept = min(now.room, _mouths(world, town)), world.the(Marks).fresh | sheet.plots[UNIVERSITY]
    kept |= sheet.plots[SCHOOL] * _is_learning(sheet)
    gains: dict[Build | Raze, int] = {}
    for cell in bits(sheet.built & ~kept):
        if (then := Output.of(sheet.without(cell))).room >= room and then.births:
            gains[Raze(*names(cell))] = then.food - now.food - (now.births - then.births) // 2
    for cell in () if lacking(world, town, HOUSE) else bits(sites):
        gains[Build(KINDS[HOUSE], *names(cell))] = Output.of(sheet.with_building(HOUSE, cell)).food - now.food
    best = max(gains, key=gains.__getitem__, default=None)
    return Choice(best, "Food is short, and this makes more farms.") if best and gains[best] > 0 else None
