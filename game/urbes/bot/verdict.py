"""Why a finished game went as it did, where the race was close enough for the last count to say it."""

from game.core.rules import WordingContext
from game.core.text import Text, msg
from game.urbes.components import Census, GameSettings, Turn
from game.urbes.queries.outlook import next_year


def verdict(context: WordingContext) -> Text:
    """Nothing, unless a rival reached the target in the winner's year, or would have with its turn."""
    world, names = context.world, context.names
    if world.winners is None or len(world.winners) != 1:
        return ""
    winner, turn, target = world.winners[0], world.the(Turn), world.the(GameSettings).target
    counts = {town: census.people for town, census in world.all(Census).items()}
    if reached := [town for town, people in counts.items() if town != winner and people >= target]:
        rival = max(reached, key=counts.__getitem__)
        return msg(
            "{rival} and {winner} both reached {target} in year {year}, but {winner} was larger, {most} to {less}.",
            rival=names[rival],
            winner=names[winner],
            target=target,
            year=turn.year,
            most=counts[winner],
            less=counts[rival],
        )
    if unplayed := [town for town in counts if town > turn.town and next_year(world, town).fed >= target]:
        return msg(
            "{winner} won by moving first, since {rival} could also have fed {target} in year {year}.",
            winner=names[winner],
            rival=names[unplayed[0]],
            target=target,
            year=turn.year,
        )
    return ""
