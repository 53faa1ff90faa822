"""The sentence that a hint gives for each of the AI's moves."""

from collections.abc import Sequence

from game.core.match import Match
from game.core.moves import Move
from game.core.text import Text, listed, msg
from game.core.world import World
from game.urbes.bot.forecast import PIN, RAZE, ForecastYear
from game.urbes.bot.goal import Goal
from game.urbes.components import GameSettings, Stock, TownMap, Turn
from game.urbes.facts import nouns
from game.urbes.facts.buildings import HOUSE
from game.urbes.facts.fairs import CONTESTS
from game.urbes.moves import Raze
from game.urbes.queries.preview import preview
from game.urbes.systems.construction import price_of

NO_USE = msg("More building would not help.")
_SAVING_FOR = (
    msg("Save up for the next house."),
    msg("Save up for the next factory."),
    msg("Save up for the next school."),
    msg("Save up for the next church."),
    msg("Save up for the next office."),
    msg("Save up for the next university."),
    msg("Save up for the next basilica."),
)
"""By kind."""


def why_found(town_map: TownMap, kind: int, cell: int) -> Text:
    if kind == HOUSE:
        return msg("Every field around a house grows food.")
    if town_map.with_building(kind, cell).farms != town_map.farms:
        return msg("The town needs materials, even at the cost of a farm.")
    return msg("Out here it takes no farm away.")


def why_stop(world: World, town: int, later: Sequence[ForecastYear]) -> Text:
    """Given what the plan does in the years after this one."""
    kind = next((item % PIN for year in later for item in year.done if item % PIN < RAZE), None)
    if kind is None:
        return NO_USE
    stock, price = world.get(town, Stock), price_of(world, town, kind)
    if stock.materials < price.materials or stock.food < price.food:
        return _SAVING_FOR[kind]
    return msg("The next building is planned for a later year.")


def aim(world: World, years: Sequence[ForecastYear], goal: Goal) -> Text:
    """Where the year is played out, rivals may reach the target too, so the count in that year is the real aim."""
    settings = world.the(GameSettings)
    target, is_compared = settings.target, settings.equal_turns and settings.towns > 1
    for passed, year in enumerate(years):
        number, count = world.the(Turn).year + passed, year.people + target - goal.target
        if count >= target and is_compared:
            return msg("The plan reaches a count of {count} in year {year}.", count=count, year=number)
        if count >= target:
            return msg("The plan reaches {target} in year {year}.", target=target, year=number)
        if count + goal.likely_bonus(years[:passed]) >= target:
            return msg("With the next ribbon, the plan reaches {target} in year {year}.", target=target, year=number)
    return ""


def fair_aim(match: Match, move: Move, years: Sequence[ForecastYear], goal: Goal) -> Text:
    """The first fair for which the move counts, if the plan contends for it."""
    added = preview(match, move).entries
    for hurdle, chance in zip(goal.hurdles, goal.ribbon_chances(years[:-1]), strict=False):
        if chance and added[hurdle.contest] > 0:
            year, aim = match.world.the(Turn).year + hurdle.years_off, CONTESTS[hurdle.contest].aim
            if chance == 1:
                return msg("The plan wins the fair for {aim}.", aim=aim)
            return msg("It counts at the fair for {aim} after year {year}.", aim=aim, year=year)
    return ""


def gain(match: Match, move: Move) -> Text:
    seen = preview(match, move)
    before, after = seen.before, seen.after
    gains = [
        (nouns.materials, after.materials - before.materials),
        (nouns.food, after.food - before.food),
        (nouns.births, after.births - before.births),
    ]
    if yearly := [noun(more) for noun, more in gains if more > 0]:
        return msg("It adds {gains} a year.", gains=listed(yearly))
    if after.room > before.room:
        return msg("It makes room for {room} more.", room=after.room - before.room)
    return msg("It clears land that is needed.") if isinstance(move, Raze) else msg("It prepares the next building.")
