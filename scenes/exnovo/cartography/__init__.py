"""The atlas's shapes as pixels, and its pictures as icons."""

from scenes.exnovo.cartography.icons import arms_icon, element_icon
from scenes.exnovo.cartography.press import Name, draw_city, names_shown, print_city

__all__ = ["Name", "arms_icon", "draw_city", "element_icon", "names_shown", "print_city"]
