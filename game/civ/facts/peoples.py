"""The six peoples. They are ours, and no rule reads them: a people gives a seat a name, and its AI a manner."""

from typing import Literal, NamedTuple

from game.core.text import Text, msg

Manner = Literal["pioneers", "seafarers", "builders", "guardians", "conquerors", "scholars"]


class People(NamedTuple):
    name: Text
    the: Text
    manner: Manner
    habit: Text
    """What the AI does when it leads them."""


PEOPLES = (
    People(msg("Iroquois"), msg("the Iroquois"), "pioneers", msg("Pioneers: they send out Settlers early and often.")),
    People(msg("Tupi"), msg("the Tupi"), "seafarers", msg("Seafarers: they build fleets, and settle or raid by sea.")),
    People(msg("Gauls"), msg("the Gauls"), "builders", msg("Builders: they grow their settlements first.")),
    People(msg("Kongo"), msg("the Kongo"), "guardians", msg("Guardians: they guard their land, and seldom attack.")),
    People(msg("Jurchen"), msg("the Jurchen"), "conquerors", msg("Conquerors: they keep a large army, and use it.")),
    People(msg("Mauryans"), msg("the Mauryans"), "scholars", msg("Scholars: they save their gold for techs.")),
)
"""In the order of the Earth's start sites."""
