"""The easy AI: it sees to whatever is short this year, as a newcomer does, and never looks further."""

from random import Random

from game.ai.strategy import Choice
from game.core.match import Match
from game.core.moves import END
from game.urbes.buildings import BASILICA, CHURCH, FACTORY, HOUSE, KINDS, OFFICE, SCHOOL, UNIVERSITY
from game.urbes.components import Output, Sheet, Stock
from game.urbes.construction import lacking
from game.urbes.grid import names
from game.urbes.moves import Build
from game.urbes.preview import preview


def beginner_choice(match: Match, town: int, rng: Random) -> Choice:
    world = match.world
    sheet, stock, output = world.get(town, Sheet), world.get(town, Stock), world.get(town, Output)
    mouths = stock.people + 2 * output.births
    hungry, crowded = output.food < mouths, output.room < mouths
    open_land = len(names(sheet.fields & ~sheet.farms)) > 6
    wishes = [
        (UNIVERSITY, True, "One university does more than four schools."),
        (BASILICA, True, "One basilica does more than four churches."),
        (
            HOUSE,
            hungry and open_land and sheet.count(HOUSE) <= output.each + 1,
            "Food is short, and houses open farms.",
        ),
        (SCHOOL, hungry, "Food is short, and a school makes every farm yield more."),
        (OFFICE, crowded and sheet.count(HOUSE) > 3, "The houses are nearly full."),
        (HOUSE, crowded or (open_land and rng.random() < 0.4), "More houses mean more people."),
        (FACTORY, sheet.count(FACTORY) < 2 and rng.random() < 0.5, "Materials are always short."),
        (CHURCH, not hungry and not crowded, "There is food and room for more births."),
    ]
    for kind, wanted, reason in wishes:
        if wanted and not lacking(world, town, kind):
            return Choice(glance_for_site(match, kind, rng), reason)
    return Choice(END, "Nothing that the town needs can be paid for.")


def glance_for_site(match: Match, kind: int, rng: Random) -> Build:
    """The best of a handful of sites."""
    sites = [move for move in match.legal() if isinstance(move, Build) and move.kind == KINDS[kind]]
    return max(rng.sample(sites, min(6, len(sites))), key=lambda move: preview(match, move).after.food)
