"""The dark bar along the top: the title, the phases of a turn and the buttons that are always there."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from game.core.text import Text
from scenes.kit import textures
from scenes.kit.button_rows import explained
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, around, square
from scenes.kit.icons import icon, sparkle
from scenes.kit.legibility import LEGIBILITY
from scenes.kit.reading.announcements import Order
from scenes.kit.theme import AMBER, BAR, BODY, CREAM, FADED, GAIN, GOLD, HONEY, LABEL, TITLE
from scenes.kit.widgets import Action, bar_button, button_width
from scenes.table.layout import BAR_HEIGHT

_STAGE = LABEL.coloured(GOLD).sized(20)


def paint_tabletop(ui: Canvas) -> None:
    """The wood, with an empty bar."""

    def paint(on: Canvas) -> None:
        if LEGIBILITY.high_contrast:
            on.rect(on.box, BAR)
            on.rect(Box(0, BAR_HEIGHT - 1, on.box.w, 1.5), CREAM)
            return
        on.surface.blit(textures.wood(on.surface.size))
        on.rect(Box(0, BAR_HEIGHT, on.box.w, 9), "#120a0690", to="#120a0600")
        on.rect(Box(0, 0, on.box.w, BAR_HEIGHT), "#2f211a", to=BAR, grain=True)
        on.rect(Box(0, BAR_HEIGHT - 1, on.box.w, 1.5), "#8a6535")
        for x in range(4, int(on.box.w), 9):
            on.rect(Box(x, BAR_HEIGHT - 5, 4, 1), "#4d3a26")

    ui.layer("tabletop", ui.box, paint, opaque=True)


def paint_topbar(
    ui: Canvas,
    title: Text,
    stage: Text,
    buttons: Sequence[Action],
    phases: Mapping[str, Text] | None = None,
    phase: str | None = None,
) -> None:
    middle = BAR_HEIGHT / 2 - 1
    ui.announce(Order.TITLE, title, stage)
    title_style = TITLE.coloured(CREAM).sized(27 if ui.box.w > 1450 else 23)
    if ui.is_compact:
        buttons = _shed(ui, buttons, ui.box.w - 40 - ui.measure(stage or title, _STAGE if stage else title_style))
    widths = [button_width(ui, action) for action in buttons]
    right = x = ui.box.right - 14 - sum(widths) - 7 * (len(widths) - 1)
    for action, width in zip(buttons, widths, strict=True):
        bar_button(ui, Box(x, middle - 16, width, 33), action)
        x += width + 7
    if ui.is_compact and stage and ui.measure(title, title_style) + ui.measure(stage, _STAGE) + 72 > right:
        left = ui.text(stage, (14, middle + 1), _STAGE, width=right - 20).right
    else:
        left = ui.text(title, (22, middle), title_style).right
        if stage:
            ui.art(sparkle(GOLD), square((left + 19, middle + 1), 19))
            left = ui.text(stage, (left + 37, middle + 1), _STAGE, width=right - left - 50).right
    with ui.unspoken():
        _paint_phases(ui, Box(left + 14, 0, right - left - 28, 2 * middle), phases or {}, phase)


def _shed(ui: Canvas, buttons: Sequence[Action], room: float) -> list[Action]:
    """Their keys go first, and then their labels: a long one, then from the right. The tooltips keep both."""
    shown = [replace(explained(action), shows_key=False) if action.label else action for action in buttons]
    for index in sorted(range(len(shown)), key=lambda index: (button_width(ui, shown[index]) < 160, -index)):
        if sum(button_width(ui, action) + 7 for action in shown) > room and shown[index].icon:
            shown[index] = replace(shown[index], label="")
    return shown


def _paint_phases(ui: Canvas, room: Box, phases: Mapping[str, Text], current: str | None) -> None:
    def width_of(ids: Iterable[str]) -> float:
        return sum(ui.measure(phases[phase], LABEL) + 46 for phase in ids) - 14

    shown = list(phases)
    if width_of(shown) > room.w:
        shown = [current] if current and width_of([current]) <= room.w else []
    x = around((ui.box.centerx, room.centery), width_of(shown), 30).clamp(room).x
    done = shown.index(current) if current in shown else 0
    for index, phase in enumerate(shown):
        name = phases[phase]
        box = ui.places[f"phase:{phase}"] = Box(x, room.centery - 15, ui.measure(name, LABEL) + 32, 30)
        if phase == current:
            ui.rect(box, HONEY, 15, to=AMBER)
            ui.text(name, box.center, LABEL, "centre")
        else:
            if index < done:
                ui.art(icon("check", GAIN), square((box.x + 10, box.centery), 15))
            middle = box.centerx + (6 if index < done else 0), box.centery
            ui.text(name, middle, BODY.coloured(FADED).sized(18), "centre")
        if index:
            ui.art(icon("right", "#8f7f69"), square((x - 7, box.centery), 13))
        x = box.right + 14
