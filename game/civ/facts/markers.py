"""C12: the markers that exploration draws."""

RESOURCES = {"wine": 5, "horses": 5, "iron": 5, "gems": 5, "spices": 5, "oil": 5, "coal": 4, "vibranium": 2}
EVENTS = {"technology": 3, "treasure": 4, "civilization": 4, "plague": 2}
TERRAIN = {"desert": 3, "mountains": 3, "jungle": 4, "fertile": 5, "plain": 8}
"""`plain` is the marker "no encounter"."""

COUNTS = RESOURCES | EVENTS | TERRAIN
MARKERS = tuple(COUNTS)

_LARGEST = {"desert": 0, "mountains": 1, "jungle": 2}


def largest_size(marker: str) -> int:
    """C42: the size that a settlement can reach on it."""
    return _LARGEST.get(marker, 4)
