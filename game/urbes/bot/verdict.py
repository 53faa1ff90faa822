"""Why a finished game went as it did, where the race was close enough for the last count to say it."""

from game.core.rules import WordingContext
from game.core.text import Text, msg
from game.urbes.components import Census, GameSettings, Ribbons, Turn
from game.urbes.facts import nouns
from game.urbes.queries.outlook import has_played, next_year


def verdict(context: WordingContext) -> Text:
    """Nothing, unless ribbons decided it, or a rival reached the target in the winner's year, or would have."""
    world, names = context.world, context.names
    if world.winners is None or len(world.winners) != 1:
        return ""
    winner, turn, target = world.winners[0], world.the(Turn), world.the(GameSettings).target
    counts = {town: census.people for town, census in world.all(Census).items()}
    ribbons = world.all(Ribbons)
    people = {town: count - ribbons[town].worth for town, count in counts.items()}
    if people[largest := max(people, key=people.__getitem__)] > people[winner]:
        return msg(
            "{rival} had more people, {more} to {fewer}, but {winner} won with {ribbons} from the fairs.",
            rival=names[largest],
            more=people[largest],
            fewer=people[winner],
            winner=names[winner],
            ribbons=nouns.ribbons(ribbons[winner].count),
        )
    if reached := [town for town, count in counts.items() if town != winner and count >= target]:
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
    later = [town for town in counts if town != turn.town and not has_played(world, town)]
    if unplayed := [town for town in later if next_year(world, town).fed + ribbons[town].worth >= target]:
        return msg(
            "{winner} won by moving first, since {rival} could also have reached {target} in year {year}.",
            winner=names[winner],
            rival=names[unplayed[0]],
            target=target,
            year=turn.year,
        )
    return ""
