"""What the buttons do, in a word for the legend and in full for the rules pages."""

from game.core.text import Text, cmsg, joined, msg
from scenes.kit.pad.device import Button, ButtonName

CHOOSE, TYPE, BACK = cmsg("legend", "Choose"), cmsg("legend", "Type"), cmsg("legend", "Back")
ACTIONS, GROUPS = cmsg("legend", "All actions"), cmsg("legend", "Next group")
ZOOM, PAN, SCROLL = cmsg("legend", "Zoom"), cmsg("legend", "Pan"), cmsg("legend", "Scroll")
AMOUNT, BUILDING = cmsg("legend", "Less or more"), cmsg("legend", "Building")
CARET = cmsg("legend", "Move in the text")
# Translators: keys of the on-screen keyboard.
CAPITALS, ACCENTS = cmsg("typing", "Capitals"), cmsg("typing", "Accents")
SPACE, ERASE, NEW_LINE = cmsg("typing", "Space"), cmsg("typing", "Erase"), cmsg("typing", "New line")
CONNECTED = msg("A gamepad is connected. {button} lists all actions.", button=ButtonName("Y"))
DISCONNECTED = msg("A gamepad has been disconnected.")

_MEANINGS: list[tuple[tuple[Button, ...], Text]] = [
    (("Cross",), msg("Point at something, to read about it")),
    (("A",), msg("Choose what you point at")),
    (("X",), msg("Press the gold button, such as Done")),
    (("B",), msg("Go back")),
    (("Y",), msg("List all actions, such as the hint, the news and the rules")),
    (("LB", "RB"), msg("Go between the board, its buttons, the cards and the top bar")),
    (("LT", "RT"), msg("Zoom, or change a number")),
    (("RS",), msg("Pan or scroll. Press it to zoom in and out")),
    (("View",), msg("Undo")),
    (("Start",), msg("Menu")),
]
TABLE: tuple[tuple[Text, ...], ...] = (
    (msg("Gamepad"), msg("Does")),
    *((joined(map(ButtonName, buttons), ", "), meaning) for buttons, meaning in _MEANINGS),
)
