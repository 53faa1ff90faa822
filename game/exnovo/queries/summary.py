"""A city summed up: where its people live, and the events that changed it most."""

from game.core.match import Match
from game.core.stage import Stage
from game.core.summary import Account, Highlight, Part, Summary, chosen
from game.core.text import msg, nmsg
from game.exnovo.story.city import Entry
from game.exnovo.story.city_builder import city_of

MOST_ROWS = 9


def summarize(match: Match) -> Summary:
    city = city_of(match)
    districts = sorted(city.districts, key=lambda district: -district.people)
    named = districts if len(districts) <= MOST_ROWS else districts[: MOST_ROWS - 1]
    parts = [Part("district", district.name, district.people) for district in named]
    if others := districts[len(named) :]:
        label = nmsg("{n} more district", "{n} more districts", len(others))
        parts.append(Part("district", label, sum(district.people for district in others)))
    account = Account(msg("The people of {town}", town=city.name), parts, msg("In all"))
    weightiest = sorted(city.chronicle, key=lambda entry: (not entry.event, -len(entry.touched)))
    return Summary(dict.fromkeys(match.config.rules.standing(match.world), account), chosen(map(_told, weightiest)))


def _told(entry: Entry) -> Highlight:
    return Highlight(entry.theme, Stage("event", entry.event) if entry.event else Stage(entry.phase), entry.title)
