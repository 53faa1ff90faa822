"""High contrast and plain lettering. The canvas and the fonts apply them, so no scene needs to know."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import Color

DARK_INK, LIGHT_INK = 0.03, 0.72
"""In high contrast, the most and the least luminance of text."""
DARK_GROUND, LIGHT_GROUND = 0.055, 0.6
"""And of what it is written on. Each pair has a contrast of over 7 to 1."""
_INK_DIVIDE, _GROUND_DIVIDE = 0.25, 0.4


@dataclass(slots=True)
class Legibility:
    high_contrast: bool = False
    plain_lettering: bool = False


LEGIBILITY = Legibility()
"""That of the window: the stack changes it, and empties the caches."""


def linear(channel: int) -> float:
    """The light that an sRGB value stands for, from 0 to 1."""
    share = channel / 255
    return share / 12.92 if share <= 0.04045 else float(((share + 0.055) / 1.055) ** 2.4)


def luminance(colour: Color) -> float:
    return 0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b)


@lru_cache(maxsize=1024)
def _pushed(colour: str, divide: float, darkest: float, lightest: float) -> str:
    """Towards black or white, whichever is on its side of the divide, and only as far as it must go."""
    start = Color(colour[:7])
    end = "#000000" if luminance(start) < divide else "#ffffff"
    mixes = (start.lerp(end, step / 50) for step in range(51))
    mixed = next(mix for mix in mixes if not darkest < luminance(mix) < lightest)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}{colour[7:]}"


@lru_cache(maxsize=1024)
def is_light(colour: str) -> bool:
    return luminance(Color(colour[:7])) >= _INK_DIVIDE


def strong_halo(ink: str) -> str:
    return "#000000" if is_light(ink) else "#ffffff"


def strong_ink(colour: str) -> str:
    return _pushed(colour, _INK_DIVIDE, DARK_INK, LIGHT_INK)


@lru_cache(maxsize=1024)
def strong_ground(colour: str) -> str:
    """Paper turns white, and dark wood black. A colour keeps its hue."""
    base = Color(colour[:7])
    light, spread = luminance(base), max(base[:3]) - min(base[:3])
    if len(colour) > 7:
        return colour
    if light > 0.7 and base.r >= base.g and spread < 40:
        return "#ffffff"
    if light < 0.03 and spread < 40:
        return "#000000"
    return _pushed(colour, _GROUND_DIVIDE, DARK_GROUND, LIGHT_GROUND)


@lru_cache(maxsize=1024)
def strong_edge(colour: str, ground: str) -> str:
    """Dark around a light ground, and light around a dark one."""
    if len(colour) > 7:
        return colour
    return _pushed(colour, 2, DARK_GROUND, 2) if is_light(ground) else _pushed(colour, 0, -1, LIGHT_GROUND)
