"""The numbers by which the AI judges. `build/tune.py uz` tunes those of the hard AI."""

from msgspec import Struct


class Weights(Struct, frozen=True, cache_hash=True):
    """The planner's are in actions. Drawing a water costs 1."""

    honey: float = 0.65
    """Of fetching one. It needs nothing, so it is best left for a turn that has no other use."""
    crop: float = 1.16
    """Of fetching a good that costs a water."""
    produce: float = 1.14
    """Of fetching a good that costs a crop."""
    dish: float = 1.05
    fire: float = 1.7
    """Of a fire that stands in the way."""
    spread: float = 0.035
    """For each token that one more farmer could be holding."""
    payment: float = 0.11
    """For each token in play that will pay for another."""
    centre: float = 0.22
    """For each farmer in the middle column, from where every tile is in reach."""
    crowd: float = 0.1
    """Of each two farmers on one tile. Apart, they pass goods over more of the land."""
    sameness: float = 0.2
    """The share of a beam that may have the same goods in play."""

    # The turns that a card still in God's hand is expected to cost.
    flood: float = 2.0
    lightning: float = 1.0
    drought: float = 1.2
    disease: float = 3.0
    tornado: float = 4.0
    tornado_threat: float = 1.0
    """What a tornado that is kept for the farmhouse costs meanwhile, since the farmers must stay out of its way."""

    def delay(self, card: str) -> float:
        return 0.0 if card in ("", "blessing") else float(getattr(self, card))


TUNED = Weights()
PLAIN = Weights(honey=0.8, crop=1.08, dish=1.3, fire=0.6, spread=0.04, payment=0, centre=0, crowd=0, sameness=1)
"""Easy and normal count the work, and do not see where it is good to stand."""

# Where God plays face down. All are in turns, and set by hand.
USUAL_DELAYS = {"disease": 2.3, "drought": 0.8, "flood": 0.6, "lightning": 1.0, "tornado": 3.5}
"""What a card costs careful farmers, while there is still work out of doors."""
CLOSURE_DELAYS = {"disease": 1.2, "drought": 0.8, "flood": 0.3, "lightning": 1.0, "tornado": 2.5}
"""The same, where it strikes no farmer."""
SICK_TURNS = 0.8
