"""The state of Uz. God is entity 0, and each farmer is the entity of its number. The land is in `land`."""

from msgspec import Struct

from game.core.world import Component
from game.uz.facts.goods import Goods

GOD = 0
FARMERS = (1, 2, 3, 4)
LIVING = ("well", "cursed")


def seat_of(farmer: int, seats: int) -> int:
    """Z1."""
    return 1 + (farmer - 1) % (seats - 1)


class GameSettings(Component, frozen=True):
    """The table and its rules, read once as the game starts."""

    seats: int
    balanced: bool
    revision: int
    six_cards: bool = False
    prayer: bool = False
    even_deal: bool = False
    short_week: bool = False

    @property
    def has_house_rules(self) -> bool:
        return self.six_cards or self.prayer or self.even_deal or self.short_week

    @property
    def first_day(self) -> int:
        """Z30."""
        return 2 if self.short_week else 1

    def seat_of(self, farmer: int) -> int:
        return seat_of(farmer, self.seats)

    @property
    def team(self) -> tuple[int, ...]:
        return tuple(range(1, self.seats))


class Day(Component, frozen=True):
    """Today, with all that ends at the next dawn (Z7)."""

    number: int = 0
    card: str = ""
    """The disaster that opened it."""
    closed: tuple[str, ...] = ()
    banned: Goods = ()
    sick: tuple[int, ...] = ()


class Powers(Component, frozen=True):
    held: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()

    @property
    def ready(self) -> tuple[str, ...]:
        return tuple(card for card in self.held if card not in self.spent)

    @property
    def disasters(self) -> tuple[str, ...]:
        """The ready cards but the blessing."""
        return tuple(card for card in self.ready if card != "blessing")


class Prayer(Struct, frozen=True):
    day: int
    choices: tuple[str, ...]
    """The disasters that were ready."""
    named: str
    card: str


class Prayers(Component, frozen=True):
    """Z28: what everybody has seen of this week's guesses. No rule reads it."""

    past: tuple[Prayer, ...] = ()


class Farmer(Component, frozen=True):
    at: str = ""
    state: str = "well"
    goods: Goods = ()

    @property
    def is_living(self) -> bool:
        return self.state in LIVING


class Kitchen(Component, frozen=True):
    recipes: tuple[str, ...] = ()
    cooked: tuple[str, ...] = ()


class Fires(Component, frozen=True):
    tiles: tuple[str, ...] = ()


class Piles(Component, frozen=True):
    """Z14: dropped goods, by tile."""

    on: tuple[tuple[str, Goods], ...] = ()


class Stock(Component, frozen=True):
    """Z19: the goods of all hands and piles together. Every other token is in the supply."""

    goods: Goods = ()
