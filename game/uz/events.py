"""What can happen in Uz. Every event is public: none holds a face-down card until it is turned (Z28)."""

from typing import ClassVar

from game.core.events import Event
from game.uz.facts.goods import Goods


class Laid(Event, frozen=True):
    seat: int
    tiles: tuple[str, str]


class Dealt(Event, frozen=True):
    card: str


class RecipesShown(Event, frozen=True):
    powers: tuple[str, ...]
    recipes: tuple[str, ...]


class Dawned(Event, frozen=True):
    day: int


class Passed(Event, frozen=True):
    pass


class LaidFaceDown(Event, frozen=True):
    pass


class Struck(Event, frozen=True):
    card: str
    tiles: tuple[str, ...]


class Ignited(Event, frozen=True):
    tile: str


class FarmerEvent(Event, frozen=True):
    farmer: int


class Provided(FarmerEvent, frozen=True):
    goods: Goods


class Blessed(FarmerEvent, frozen=True):
    pass


class Prayed(FarmerEvent, frozen=True):
    reveals: ClassVar[bool] = True
    named: str
    card: str
    """The one that lay face down."""


class Spared(FarmerEvent, frozen=True):
    pass


class Sickened(FarmerEvent, frozen=True):
    pass


class Died(FarmerEvent, frozen=True):
    tile: str
    dropped: Goods


class Risen(FarmerEvent, frozen=True):
    pass


class Began(FarmerEvent, frozen=True):
    day: int


class Walked(FarmerEvent, frozen=True):
    start: str
    tile: str


class PickedUp(FarmerEvent, frozen=True):
    tile: str
    goods: Goods


class Got(FarmerEvent, frozen=True):
    good: str


class Gave(FarmerEvent, frozen=True):
    good: str
    other: int


class Took(FarmerEvent, frozen=True):
    good: str
    other: int


class Cooked(FarmerEvent, frozen=True):
    recipe: str


class Quenched(FarmerEvent, frozen=True):
    tile: str
    helper: int
    """The other farmer, or 0 if it took a water."""
