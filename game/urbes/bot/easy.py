"""The easy AI: it sees to whatever is short this year, as a newcomer does, and never looks further."""

from collections.abc import Iterator
from random import Random

from game.ai.strategy import Choice
from game.core.moves import END
from game.core.text import Text, msg
from game.core.world import World
from game.urbes.bot.weights import FACTORIES, HOUSES, PLENTY, SAMPLED_SITES
from game.urbes.components import GameSettings, Marks, Output, Stock, TownMap, Turn
from game.urbes.facts.buildings import BASILICA, CHURCH, FACTORY, HOUSE, KINDS, OFFICE, SCHOOL, UNIVERSITY
from game.urbes.facts.fairs import CONTESTS
from game.urbes.facts.grid import bits, names
from game.urbes.moves import Build, Raze
from game.urbes.queries.fair import coming_fairs
from game.urbes.systems.construction import shortage


def easy_choice(world: World, town: int, rng: Random) -> Choice:
    town_map, is_rich = world.get(town, TownMap), world.get(town, Stock).materials >= PLENTY
    sites = town_map.fields & ~world.the(Marks).rubble
    for kind, reason in _wanted_kinds(world, town, rng):
        # The last field stays free for a university or a basilica, which give back four.
        has_land = town_map.fields.bit_count() > 1 or kind in (UNIVERSITY, BASILICA)
        if has_land and not shortage(world, town, kind):
            return Choice(
                sampled_site(town_map, kind, sites, rng, sites.bit_count() if is_rich else SAMPLED_SITES), reason
            )
    improvement = _land_improvement(world, town, sites) if is_rich and _is_hungry(world, town) else None
    return improvement or Choice(END, msg("Nothing that the town needs can be paid for."))


def sampled_site(town_map: TownMap, kind: int, sites: int, rng: Random, seen: int = SAMPLED_SITES) -> Build:
    """The best of a handful of sites."""
    cells = rng.sample(list(bits(sites)), min(seen, sites.bit_count()))
    return Build(KINDS[kind], *names(max(cells, key=lambda cell: town_map.with_building(kind, cell).farms.bit_count())))


def _expected_people(world: World, town: int) -> int:
    """Those that it expects in two years."""
    return min(world.get(town, Stock).people + 2 * world.get(town, Output).births, world.the(GameSettings).target + 10)


def _is_hungry(world: World, town: int, farms_lost: int = 0) -> bool:
    """Only the food that is left after this year's meal is a reserve."""
    stock, output = world.get(town, Stock), world.get(town, Output)
    return output.food - farms_lost * output.each + max(0, stock.food - stock.people) // 4 < _expected_people(
        world, town
    )


def _wants_university(town_map: TownMap) -> bool:
    """Whether its schools are on the way to a university that will give more food than its field does."""
    farms, universities = town_map.farms.bit_count() + town_map.count(SCHOOL), town_map.count(UNIVERSITY)
    return farms > universities + 1


def _wanted_kinds(world: World, town: int, rng: Random) -> Iterator[tuple[int, Text]]:
    """The kinds that it would like, the most urgent first."""
    town_map, output = world.get(town, TownMap), world.get(town, Output)
    hungry, crowded, houses = (
        _is_hungry(world, town),
        output.room < _expected_people(world, town),
        town_map.count(HOUSE),
    )
    prices = town_map.chart.prices
    open_land = (town_map.fields & ~town_map.farms).bit_count() > 6
    yield from _for_the_fair(world, town)
    if not (hungry or crowded) and 4 * output.births > world.the(GameSettings).target:
        return
    yield UNIVERSITY, msg("One university does more than four schools.")
    yield BASILICA, msg("One basilica does more than four churches.")
    if hungry and open_land and houses <= output.each + 1:
        yield HOUSE, msg("Food is short, and houses open farms.")
    if hungry and town_map.count(SCHOOL) < prices[UNIVERSITY].used_up and _wants_university(town_map):
        yield SCHOOL, msg("Food is short, and a school helps.")
    if crowded and houses > 3 and not hungry:
        yield OFFICE, msg("The houses are nearly full.")
    if (crowded or open_land) and houses < HOUSES and rng.random() < 0.6:
        yield HOUSE, msg("More houses, more people.")
    if town_map.count(FACTORY) < FACTORIES and world.get(town, Stock).materials < PLENTY / 2 and rng.random() < 0.5:
        yield FACTORY, msg("Materials are always short.")
    if not (crowded or _is_hungry(world, town, farms_lost=1)) and town_map.count(CHURCH) < prices[BASILICA].used_up:
        yield CHURCH, msg("There is food and room for more births.")


def _for_the_fair(world: World, town: int) -> Iterator[tuple[int, Text]]:
    """The kind that this year's fair is for, if just one more would put the town ahead."""
    for fair in coming_fairs(world)[:1]:
        rival, contest = fair.best_rival(town), CONTESTS[fair.contest]
        if fair.year == world.the(Turn).year and fair.entries[town] == (0 if rival is None else fair.entries[rival]):
            for kind in contest.kinds:
                yield kind, msg("It puts the town ahead at the fair for {aim}.", aim=contest.aim)


def _land_improvement(world: World, town: int, sites: int) -> Choice | None:
    """The new house or the erasing that gives the most food. Nothing goes that is new, or that the people need."""
    town_map, now = world.get(town, TownMap), world.get(town, Output)
    room, kept = min(now.room, _expected_people(world, town)), world.the(Marks).fresh | town_map.plots[UNIVERSITY]
    if _wants_university(town_map):
        kept |= town_map.plots[SCHOOL]
    gains: dict[Build | Raze, int] = {}
    for cell in bits(town_map.built & ~kept):
        if (then := Output.of(town_map.without(cell))).room >= room and then.births:
            gains[Raze(*names(cell))] = then.food - now.food - (now.births - then.births) // 2
    for cell in () if shortage(world, town, HOUSE) else bits(sites):
        gains[Build(KINDS[HOUSE], *names(cell))] = Output.of(town_map.with_building(HOUSE, cell)).food - now.food
    best = max(gains, key=gains.__getitem__, default=None)
    return Choice(best, msg("Food is short, and this makes more farms.")) if best and gains[best] > 0 else None
