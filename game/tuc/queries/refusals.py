"""Why a click or a button can do nothing, as a whole sentence."""

from game.core.match import Match
from game.core.text import Text, msg, sentence
from game.tuc.components import Turn, realm
from game.tuc.facts.chart import IDS, NAMES, NUMBER, TRAVEL_TECH, members
from game.tuc.moves import AGAIN, Attack, Research, Travel, Voyage
from game.tuc.queries.turn import acting_seat, has_acted
from game.tuc.systems.refusals import why_no_departure
from game.tuc.systems.turn import Moving

WHY_NO_TRAVEL = msg(
    "A move needs troops or the character at tech {tech} or more, and a planet of yours in reach.", tech=TRAVEL_TECH
)


def why_no_voyage(match: Match, planet: int, source: int | None) -> Text:
    """To that planet from `source`. Without a source: from an own planet, or to any other."""
    world, name = match.world, NAMES[planet]
    is_own = realm(world, acting_seat(world)) >> planet & 1
    if source is not None:
        kind: type[Voyage] = Travel if is_own else Attack
        return sentence(match.why_not(kind(IDS[source], IDS[planet], 1)))
    if is_own:
        return sentence(why_no_departure(world, planet)) or msg("Nothing on {planet} can go anywhere now.", planet=name)
    if has_acted(world):
        return why_no_attack(match, planet)
    return msg("None of your forces can reach {planet}.", planet=name)


def why_no_attack(match: Match, planet: int | None = None) -> Text:
    """On that planet, or on any."""
    if isinstance(match.decision, Moving):
        return sentence(match.why_not(AGAIN))
    if latest := match.world.the(Turn).attack:
        target = NUMBER[latest.target]
        if planet not in (None, target):
            return msg("A turn has one target, and yours is {planet}.", planet=NAMES[target])
        return msg("Nobody is left who can attack {planet}.", planet=NAMES[target])
    return msg(
        "An attack needs troops or your character on a planet of tech {tech} or more, with a target in reach.",
        tech=TRAVEL_TECH,
    )


def why_no_research(match: Match) -> Text:
    first_planet = members(realm(match.world, acting_seat(match.world)))[0]
    return sentence(match.why_not(Research(IDS[first_planet])))
