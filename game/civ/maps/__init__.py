"""The maps of C6 to C8: the fixed world, and worlds made from a seed."""

from game.civ.maps.atlas import Atlas
from game.civ.maps.chart import Chart
from game.civ.maps.stored import make_setup, read_atlas

__all__ = ["Atlas", "Chart", "make_setup", "read_atlas"]
