"""The easy AI: it sees to whatever is short this year, as a newcomer does, and never looks further."""

from random import Random

from game.ai.strategy import Choice
from game.core.match import Match
from game.core.moves import END
from game.urbes.components import Output, Race, Sheet, Stock
from game.urbes.facts.buildings import BASILICA, CHURCH, FACTORY, HOUSE, KINDS, OFFICE, SCHOOL, UNIVERSITY, USED_UP
from game.urbes.moves import Build
from game.urbes.queries.preview import preview
from game.urbes.systems.construction import lacking


def beginner_choice(match: Match, town: int, rng: Random) -> Choice:
    world = match.world
    sheet, stock, output = world.get(town, Sheet), world.get(town, Stock), world.get(town, Output)
    mouths = min(stock.people + 2 * output.births, world.the(Race).target + 20)
    hungry, crowded = output.food + stock.food // 4 < mouths, output.room < mouths
    open_land = (sheet.fields & ~sheet.farms).bit_count() > 6
    has_farms = sheet.farms.bit_count() > 7 or sheet.count(UNIVERSITY) < 4
    few_houses = sheet.count(HOUSE) <= output.each + 1
    is_content = not (hungry or crowded) and 4 * output.births > world.the(Race).target
    wishes = (
        []
        if is_content
        else [
            (UNIVERSITY, True, "One university does more than four schools."),
            (BASILICA, True, "One basilica does more than four churches."),
            (HOUSE, hungry and open_land and few_houses, "Food is short, and houses open farms."),
            (SCHOOL, hungry and sheet.count(SCHOOL) < USED_UP and has_farms, "Food is short, and a school helps."),
            (OFFICE, crowded and sheet.count(HOUSE) > 3 and not hungry, "The houses are nearly full."),
            (
                HOUSE,
                (crowded or open_land) and sheet.count(HOUSE) < 6 and rng.random() < 0.6,
                "More houses, more people.",
            ),
            (FACTORY, sheet.count(FACTORY) < 2 and rng.random() < 0.5, "Materials are always short."),
            (
                CHURCH,
                not (hungry or crowded) and sheet.count(CHURCH) < USED_UP,
                "There is food and room for more births.",
            ),
        ]
    )
    for kind, wanted, reason in wishes:
        # The last field stays free for a university or a basilica, which give back four.
        has_land = sheet.fields.bit_count() > 1 or kind in (UNIVERSITY, BASILICA)
        if wanted and has_land and not lacking(world, town, kind):
            return Choice(glance_for_site(match, kind, rng), reason)
    return Choice(END, "Nothing that the town needs can be paid for.")


def glance_for_site(match: Match, kind: int, rng: Random) -> Build:
    """The best of a handful of sites."""
    sites = [move for move in match.legal() if isinstance(move, Build) and move.kind == KINDS[kind]]
    return max(rng.sample(sites, min(6, len(sites))), key=lambda move: preview(match, move).after.food)
