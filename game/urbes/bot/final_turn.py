"""A town's last year, when nothing that it builds can yield, and only the roll can still change its census."""

import math
from itertools import islice

from game.ai.strategy import Choice
from game.core.text import joined, msg
from game.core.world import World
from game.urbes.components import GameSettings, Marks, Stock, TownMap, Turn
from game.urbes.facts.buildings import HOUSE, KINDS, OFFICE
from game.urbes.facts.grid import bits, names
from game.urbes.moves import Build, Raze
from game.urbes.queries.outlook import count_if_fed, is_last_year
from game.urbes.systems.economy import feeding_outcome


def is_final_turn(world: World, town: int) -> bool:
    """Unless a plague takes this town back below the target."""
    return is_last_year(world) or count_if_fed(world, town) >= world.the(GameSettings).target


def plague_precautions(world: World, town: int) -> list[Choice]:
    """U13: a plague takes a person for each house, so offices let the town stand in fewer. Only where that matters."""
    town_map, settings, fed = world.get(town, TownMap), world.the(GameSettings), feeding_outcome(world, town).fed
    sites = list(bits(town_map.fields & ~world.the(Marks).rubble))
    most = min(len(sites), world.get(town, Stock).materials // town_map.chart.prices[OFFICE].materials)
    # One place stays free for the newcomer that a 7 brings.
    rooms = (town_map.chart.room_of_a_house(town_map.count(OFFICE) + more) for more in range(most + 1))
    needed = [math.ceil((fed + 1) / room) for room in rooms]
    houses, standing, spare = min(needed), town_map.count(HOUSE), count_if_fed(world, town) - settings.target
    is_compared = settings.towns > 1 and (settings.equal_turns or world.the(Turn).year == settings.year_limit)
    if not (is_compared and (is_last_year(world) or houses <= spare)):
        houses = spare if houses <= spare else standing
    if houses >= standing:
        return []
    offices = next(more for more, enough in enumerate(needed) if enough <= houses)
    surplus = islice(bits(town_map.plots[HOUSE]), standing - houses)
    reason = msg("The game ends this year, and a plague would take a person for each house.")
    office_reason = joined([msg("Fewer houses will do."), reason])
    return [
        *(Choice(Build(KINDS[OFFICE], *names(cell)), office_reason) for cell in sites[:offices]),
        *(Choice(Raze(*names(cell)), reason) for cell in surplus),
    ]
