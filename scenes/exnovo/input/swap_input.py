"""X32: what the roll would become for each die that the correction die might replace, laid over the map."""

from functools import partial

from game.core.text import msg
from game.exnovo.moves import Swap
from game.exnovo.queries.event_text import action_of
from game.exnovo.queries.steps import roll_after_swap
from game.exnovo.story.lore import lore, theme_of
from game.exnovo.story.phrasebook import in_style
from game.exnovo.wording import entry_name
from scenes.exnovo.art.tokens import THEME_COLOURS
from scenes.exnovo.input.pick_input import about_entry
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, around, cut_left, cut_right, cut_top, inset, rows
from scenes.kit.theme import BODY, HEADING, PLACE
from scenes.kit.widgets import Action, button_face, keycap, panel
from scenes.table.board import BoardHost

_ROW = 118


def paint_swaps(ui: Canvas, window: Box, host: BoardHost, table: str, style: str) -> None:
    swaps = [move for move in host.view.legal if isinstance(move, Swap)]
    box = around(window.center, min(window.w - 24, 700), len(swaps) * _ROW + 20)
    panel(ui, box)
    for move, row in zip(swaps, rows(inset(box, 10), len(swaps), 6), strict=True):
        faces, entry = roll_after_swap(host.view.match, move.die)
        cue, dice = str(entry) if table == "event" else f"{table} {entry}", " · ".join(map(str, faces))
        title = entry_name(table, entry, style)
        effect = action_of(entry) if table == "event" else about_entry(table, entry)
        action = Action(f"swap:{move.die}", "", partial(host.play, move), str(move.die), detail=effect)
        action.spoken = msg("{dice}: {title}", dice=dice, title=title)
        left, words = cut_left(inset(button_face(ui, row, action, "swaps"), 10, 6), 96, 10)
        key, words = cut_right(words, 26, 6)
        ui.text(dice, left.center, HEADING.sized(22), "centre", left.w)
        keycap(ui, action.key, key.midright)
        heading, words = cut_top(words, 26)
        ui.text(title, heading.midleft, HEADING.coloured(THEME_COLOURS[theme_of(cue)]), width=heading.w)
        bottom = ui.paragraph(effect, cut_top(words, 44)[0], BODY.sized(17))
        ui.paragraph(in_style(style, lore(cue).question), cut_top(words, bottom - words.y + 2)[1], PLACE.sized(16))
