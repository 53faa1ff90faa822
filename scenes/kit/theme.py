"""The colours and the type."""

from functools import lru_cache
from typing import Literal, NamedTuple

from pygame import Color

INK, MUTED, REFUSAL, SUCCESS = "#2a211e", "#635448", "#a5301b", "#2c6e2f"
CREAM, GOLD, GAIN, LOSS, FADED = "#f6e7c3", "#e1b45d", "#b4e48a", "#fc9981", "#c4b394"
PAPER, PANEL, CARD, EDGE = "#edeae1", "#eae1cf", "#f9f3e4", "#b3a07c"
BAR, NIGHT, FELT, RIM = "#271b15", "#2a241e", "#1e5a42", "#ab7842"
TEAL, MINT, WHITE = "#097e84", "#c6e8e1", "#ffffff"
HONEY, AMBER = "#f3d284", "#e1a845"

PALETTE = (
    *("#ad3921", "#1d467e", "#be861f", "#177768", "#774fa2", "#544c55", "#b8467c", "#4b6800"),
    *("#c75c22", "#1d7f9c", "#733f19", "#3e47a7", "#8e2044", "#4c871f", "#8a804a", "#27323f"),
)
"""Any two differ under each kind of colour blindness, and the first six most. A test measures that."""
BRIGHT_PALETTE = (
    *("#d35546", "#3085f2", "#e49b00", "#2ec385", "#a461c6", "#6e798d", "#e66aa9", "#8db74a"),
    *("#f2730e", "#0ba9c9", "#c1814d", "#6266e0", "#c32b5f", "#60d278", "#cebe52", "#495f77"),
)
"""The same colours, for washes and for pieces on a landscape."""
SEAT_COLOURS, SEAT_TINTS = list(PALETTE), list(BRIGHT_PALETTE)
"""At the table now showing: `seat_styles` changes them."""

Family = Literal["sans", "bold", "serif", "italic", "hand"]


class TextStyle(NamedTuple):
    """Sizes are in layout units. SMALLEST is 14 px in the smallest window, so no text goes below it."""

    family: Family
    size: float
    colour: str = INK

    def coloured(self, colour: str) -> "TextStyle":
        return TextStyle(self.family, self.size, colour)

    def sized(self, size: float) -> "TextStyle":
        return TextStyle(self.family, size, self.colour)

    @property
    def leading(self) -> float:
        return self.size * (1.05 if self.family == "hand" else 1.25)


SMALLEST = 15
TITLE = TextStyle("serif", 27)
HEADING = TextStyle("serif", 19)
PLACE = TextStyle("italic", 17)
PROMPT = TextStyle("bold", 21)
LABEL = TextStyle("bold", 18)
BODY = TextStyle("sans", 17)
SMALL = TextStyle("sans", SMALLEST, MUTED)
TAG = TextStyle("bold", SMALLEST)
HAND = TextStyle("hand", 27)


@lru_cache(maxsize=2048)
def blend(colour: str, towards: str, share: float) -> str:
    mixed = Color(colour).lerp(towards, share)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"


def lighter(colour: str, share: float = 0.2) -> str:
    return blend(colour, "#fffdf4", share)


def darker(colour: str, share: float = 0.2) -> str:
    return blend(colour, "#24120c", share)


def sheer(colour: str, opacity: float) -> str:
    """For pygame's own drawing. In SVG, give an opacity instead."""
    return f"{colour[:7]}{round(opacity * 255):02x}"
