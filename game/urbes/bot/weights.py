"""The numbers that steer the AI. All are set by hand."""

from typing import NamedTuple


class Weights(NamedTuple):
    budget: int
    """The orders that one year's search may try."""
    heat: float = 1.5
    """The people that an early step of the annealing may lose."""
    plague_chance: float = 0.1
    """The chance of a plague in the last year, which takes a person for each house."""


NORMAL, HARD = Weights(150), Weights(3000)
RICH = 16
"""With fewer materials than this a town has few choices, and hard spends less thought on them."""
SEARCHES = 3
"""Master makes hard's search so many times."""

# The search for a build order
FARTHEST = 24
"""The years that a forecast looks ahead, at most."""
HOPEFUL = 0.95
"""A year sooner is worth a search if a quick one comes near this share of the target."""
LONGER = 3
"""The years by which the search stretches an order that falls short."""
NEAR = 30
"""Spare births, room or food up to this much tell the search that it is close to a better order."""
RESITING = 0.2
"""The share of variations that move a building rather than change the order."""

# The county fair
STRETCH, MOST_EXTRA = 0.3, 3
"""For a ribbon a rival may add this share of the buildings that it can pay for to its plan, up to so many."""
FOOD_STRETCH = 0.15
OPEN_FAIR, LATER_FAIR = 0.9, 0.6
"""The best chance at this year's fair while a rival has yet to play, and at a later one."""
LIKELY = 0.75
"""A plan may rely on a ribbon that it wins with this chance."""

# Where to build
HARVESTS = (10, 3, 12, 7)
"""About how much a farm yields in all while a town has one house, two, three and four. Later ones open few farms."""
SITE_PLANS_KEPT = 12

# Each town's chance of winning
QUICK, THOROUGH = Weights(150), Weights(600)
SHORTFALL = 6
"""The years that a stalled town is given to grow by a factor of e."""

# The easy AI
SAMPLED_SITES = 6
HOUSES, FACTORIES = 6, 2
"""It builds more houses only for their farms, and no more factories."""
PLENTY = 40
"""With so many materials it has nothing left to save for, and looks over the whole sheet."""
