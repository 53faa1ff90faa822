"""The atlas's shapes as pixels, and its pictures as icons."""

from scenes.exnovo.cartography.icons import arms_icon, element_icon
from scenes.exnovo.cartography.press import Impression, Name, Press, print_city

__all__ = ["Impression", "Name", "Press", "arms_icon", "element_icon", "print_city"]
