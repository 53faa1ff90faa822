"""What Civilization never translates."""

from game.civ.components import MapGraph
from game.civ.facts.units import MODELS


def content(match):
    """A generated map's invented names, and the notation of pieces, which the refusal of a missing piece quotes."""
    atlas = match.world.the(MapGraph).atlas
    return "\n".join([*(() if atlas.is_fixed else atlas.names), *MODELS, "busy", "fired"])
