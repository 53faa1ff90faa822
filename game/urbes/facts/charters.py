"""U18: the charters, a house rule. Each changes what one kind of building costs or does, in every town."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.core.text import Text, msg
from game.urbes.facts.buildings import CHURCH, FACTORY, HOUSE, OFFICE, PRINTED_CHART, UNIVERSITY, Chart

DRAWN = 2


class Charter(NamedTuple):
    title: Text
    rule: Text
    kind: int
    """The building that it is about."""
    price: Mapping[str, int] = {}
    effects: Mapping[str, Any] = {}


CHARTERS = {
    "abbeys": Charter(
        msg("Abbeys"), msg("Each church makes 2 materials a year."), CHURCH, effects={"church_materials": 2}
    ),
    "coal": Charter(
        msg("Coal"),
        msg("A factory makes 1 more, but nothing grows beside it."),
        FACTORY,
        effects={"factory_materials": 1, "has_smoke": True},
    ),
    "college": Charter(msg("Old college"), msg("A university uses up only 3 schools."), UNIVERSITY, {"used_up": 3}),
    "families": Charter(
        msg("Large families"), msg("Each house has 2 more births a year."), HOUSE, effects={"house_births": 3}
    ),
    "guilds": Charter(
        msg("Guilds"), msg("Each office makes 2 materials a year."), OFFICE, effects={"office_materials": 2}
    ),
    "parishes": Charter(
        msg("Parish schools"),
        msg("Each church also adds 1 to the yield, like a school."),
        CHURCH,
        effects={"church_yield": 1},
    ),
    "tenements": Charter(
        msg("Tenements"),
        msg("A house has room for only 10, but each office adds 20 to that."),
        OFFICE,
        effects={"house_room": 10, "office_room": 20},
    ),
    "timber": Charter(msg("Timber rights"), msg("A factory costs only 2 materials."), FACTORY, {"materials": 2}),
    "workshops": Charter(
        msg("Workshops"),
        msg("A house costs 2 materials, and makes 1 a year."),
        HOUSE,
        {"materials": 2},
        {"house_materials": 1},
    ),
}


@cache
def chart_under(charters: frozenset[str]) -> Chart:
    chart = replace(PRINTED_CHART, charters=tuple(sorted(charters)))
    for name in chart.charters:
        _, _, kind, price, effects = CHARTERS[name]
        prices = (*chart.prices[:kind], chart.prices[kind]._replace(**price), *chart.prices[kind + 1 :])
        chart = replace(chart, prices=prices, **effects)
    return chart
