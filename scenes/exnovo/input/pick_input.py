"""X5 and X31: the entries of a table, laid over the map to pick from."""

from functools import partial

from game.core.moves import Move
from game.core.text import Text, msg
from game.exnovo.components import WHAT
from game.exnovo.facts.captions import SUBJECTS
from game.exnovo.facts.kinds import FACTION_COLOURS, SYMBOLS
from game.exnovo.facts.scale import AGES, SIZES
from game.exnovo.moves import Pick
from game.exnovo.story.lore import lore
from game.exnovo.story.phrasebook import in_style
from game.exnovo.wording import entry_name
from scenes.exnovo.art.icons import arms_icon, element_icon
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, around, columns, cut_left, cut_top, inset, rows
from scenes.kit.theme import HEADING, SMALL
from scenes.kit.widgets import Action, button_face, panel
from scenes.table.board import BoardHost

_SIGHTS = {
    "size": ("farm", "mill", "market", "hall", "temple", "palace"),
    "age": ("camp", "tower", "castle", "library", "monument", "ruins"),
    "hierarchy": ("camp", "fountain", "road", "hall", "tower", "palace"),
}


def _picture(table: str, entry: int, style: str) -> Drawing:
    if table in _SIGHTS:
        return element_icon("landmark", _SIGHTS[table][entry - 1], style)
    if table == "factions":
        return arms_icon(SYMBOLS[entry - 1], FACTION_COLOURS[entry - 1])
    letter, kind = next(((m.letter, m.kind) for m in lore(f"{table} {entry}").motifs), ("t", "fields"))
    return element_icon(WHAT[letter], kind, style)


def about_entry(table: str, entry: int) -> Text:
    if table == "size":
        size = SIZES[entry]
        return msg("{citizens} citizens, and {lines} lines across the map.", citizens=size.citizens, lines=size.lines)
    if table == "age":
        events, (fewest, most) = AGES[entry].events, AGES[entry].years
        return msg(
            "{events} events, over {fewest:,} to {most:,} years.",
            events=events,
            fewest=events * fewest,
            most=events * most,
        )
    return SUBJECTS[table][entry]


def paint_picks(ui: Canvas, window: Box, host: BoardHost, table: str, span: range, style: str) -> None:
    down = -(-len(span) // 2)
    box = around(window.center, min(window.w - 24, 700), min(window.h - 20, down * 78 + 20))
    panel(ui, box)
    lines = rows(inset(box, 10), down, 5)
    for index, entry in enumerate(span):
        move: Move = Pick(entry)
        question = in_style(style, lore(f"{table} {entry}").question)
        action = Action(f"pick:{entry}", "", partial(host.play, move), tip=Tip("", [question]) if question else None)
        action.spoken, action.detail = entry_name(table, entry, style), about_entry(table, entry)
        if move not in host.view.legal:
            action.refusal = msg("It is too small for the people who live here already.")
        cell = columns(lines[index // 2], 2, 6)[index % 2]
        picture, words = cut_left(inset(button_face(ui, cell, action, "picks"), 8, 5), 52, 8)
        ui.art(_picture(table, entry, style), inset(picture, 0, 4))
        title, rest = cut_top(words, 28)
        ui.text(entry_name(table, entry, style), title.midleft, HEADING.sized(18), width=title.w)
        ui.paragraph(about_entry(table, entry), rest, SMALL.sized(16))
