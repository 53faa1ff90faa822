"""The card that speaks in a lesson or a challenge. It lies over the side column, so it never hides the board."""

from collections.abc import Sequence

from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import Box, columns, cut_bottom, cut_top, inset
from scenes.kit.theme import BODY, CARD, LABEL, TEAL, WHITE, darker
from scenes.kit.widgets import Action, button

_TEXT = BODY.sized(19)
ROW = 40


def paint_coach(
    ui: Canvas, side: Box, title: str, text: str, rows: Sequence[Sequence[Action]], avoid: Sequence[Box] = ()
) -> Box:
    """At the foot of the column, or at its head if that would cover less of what is pointed at."""
    height = 38 + ui.text_height(text, _TEXT, side.w - 28) + 20 + (ROW + 6) * len(rows) + 4
    box = min(cut_bottom(side, height)[0], cut_top(side, height)[0], key=lambda place: len(place.collidelistall(avoid)))
    ui.cover(box)
    ui.kept_clear.append(box)
    ui.add(Control("coach", box, focusable=False))
    ui.shadow(box, 10, 8)
    ui.rect(box, TEAL, 10, to=darker(TEAL))
    head, body = cut_top(inset(box, 3), 33)
    ui.text(title, (head.x + 11, head.centery - 1), LABEL.coloured(WHITE), width=head.w - 22)
    ui.rect(body, CARD, 8, grain=True)
    y = ui.paragraph(text, inset(body, 11, 9), _TEXT) + 10
    for row in rows:
        for action, place in zip(row, columns(Box(body.x + 8, y, body.w - 16, ROW), len(row), 5), strict=True):
            button(ui, place, action)
        y += ROW + 6
    return box
