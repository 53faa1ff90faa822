"""What it will take to win each coming fair, judged from the rivals' sheets (U19)."""

from collections.abc import Sequence
from itertools import islice

from game.core.world import World
from game.urbes.bot.any_town import next_build_phase, next_build_year, plain_goal, quick_orders
from game.urbes.bot.forecast import Forecast
from game.urbes.bot.goal import Goal, Hurdle
from game.urbes.bot.weights import FOOD_STRETCH, LATER_FAIR, MOST_EXTRA, OPEN_FAIR, STRETCH
from game.urbes.components import Fairs, GameSettings, TownMap
from game.urbes.facts.fairs import CONTESTS, RIBBON
from game.urbes.systems.fair import entry_of


def goal_against(world: World, town: int, rivals: Sequence[int], fairs: int = 2) -> Goal:
    """From the town's next build phase, with the first so many fairs. One that it can no longer build for is at -1."""
    year, hurdles = next_build_year(world, town), []
    for held, contest in islice(world.the(Fairs).coming.items(), fairs):
        if held < world.the(GameSettings).year_limit:
            ranges = [(0, 1), *(_rival_range(world, rival, held, contest) for rival in rivals)]
            too_few, enough = (max(ends) for ends in zip(*ranges, strict=True))
            is_settled = all(next_build_year(world, rival) > held for rival in rivals)
            best_chance = 1 if is_settled else OPEN_FAIR if held <= year else LATER_FAIR
            hurdles.append(Hurdle(held - year, contest, too_few, enough, best_chance))
    stake = RIBBON * (1 + 1 / len(rivals)) if rivals else RIBBON
    return plain_goal(world, town)._replace(hurdles=tuple(hurdles), stake=stake)


def rivals_of(world: World, town: int) -> list[int]:
    return [rival for rival in range(world.the(GameSettings).towns) if rival != town]


def _rival_range(world: World, rival: int, held: int, contest: str) -> tuple[float, float]:
    """An entry that will not beat this rival at the fair after that year, and one that should.

    A rival that has a turn left is taken to follow a good order, and to stretch a little beyond it for a ribbon.
    """
    years_off = held - next_build_year(world, rival)
    if years_off < 0:
        shown = entry_of(world, rival, contest)
        return shown, shown + 1
    start = next_build_phase(world, rival)
    forecast = Forecast(start)
    years = list(islice(forecast.years(quick_orders(start, plain_goal(world, rival))[0]), years_off + 1))
    planned, opening = years[-1].entry(contest), years[-2].after if years_off else forecast.start
    kinds, prices = CONTESTS[contest].kinds, world.get(rival, TownMap).chart.prices
    if len(kinds) == 1:
        affordable = opening.materials // prices[kinds[0]].materials
        extra = min(STRETCH * affordable, MOST_EXTRA, opening.counts[kinds[0]] + affordable - planned)
    elif contest == "farms":
        extra = min(opening.materials, MOST_EXTRA)
    else:
        extra = STRETCH if kinds else FOOD_STRETCH * planned
    return (planned - (extra + 0.5) / 2, planned + 1.5 + extra) if years_off else (planned, planned + 1 + extra)
