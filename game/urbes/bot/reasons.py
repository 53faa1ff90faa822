"""The sentence that a hint gives for each of the AI's moves."""

from collections.abc import Sequence

from game.core.match import Match
from game.core.moves import Move
from game.core.text import Text, listed, msg
from game.core.world import World
from game.urbes.bot.forecast import RAZE, ForecastYear
from game.urbes.components import GameSettings, Stock, TownMap, Turn
from game.urbes.facts import nouns
from game.urbes.facts.buildings import HOUSE, PRICES
from game.urbes.moves import Raze
from game.urbes.queries.preview import preview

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
    if town_map.farms & cell:
        return msg("The town needs materials, even at the cost of a farm.")
    return msg("Out here it takes no farm away.")


def why_stop(world: World, town: int, later: Sequence[ForecastYear]) -> Text:
    """Given what the plan does in the years after this one."""
    kind = next((item for year in later for item, _ in year.done if item < RAZE), None)
    if kind is None:
        return NO_USE
    stock, price = world.get(town, Stock), PRICES[kind]
    if stock.materials < price.materials or stock.food < price.food:
        return _SAVING_FOR[kind]
    return msg("The next building is planned for a later year.")


def aim(world: World, forecast: Sequence[ForecastYear]) -> Text:
    target = world.the(GameSettings).target
    for number, year in enumerate(forecast, world.the(Turn).year):
        if year.people >= target:
            return msg("The plan reaches {target} in year {year}.", target=target, year=number)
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
