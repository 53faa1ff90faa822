"""A seat's settlements and armies as two lists. Choosing a row shows its place on the map."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.civ.components import Forces, MapGraph, Marker, Settlement
from game.civ.facts.names import MARKER_NAMES, SIZES
from game.civ.facts.units import Piece
from game.civ.facts.wonders import WONDERS
from game.civ.queries.peoples import capital_of, people_of
from game.civ.queries.position import pieces_in
from game.civ.wording.phrases import roster, spot
from game.core.text import Text, joined, msg, nmsg
from scenes.civ.art.monuments import monument
from scenes.civ.art.tokens import marker
from scenes.civ.art.units import picture
from scenes.civ.panels.dangers import Dangers
from scenes.civ.panels.pieces import town_picture
from scenes.civ.panels.stacks import tally
from scenes.kit import geometry
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, columns, cut_bottom, cut_top, square
from scenes.kit.scroll import Scroll
from scenes.kit.theme import BODY, CARD, HEADING, LABEL, MINT, MUTED, SMALL
from scenes.kit.widgets import Spans, spans, spans_width
from scenes.table.board import BoardHost

ROW = 50


class Row(NamedTuple):
    space: int
    picture: Drawing
    detail: Text
    signs: Spans
    in_words: Text


class EmpirePage(Modal):
    def __init__(self, host: BoardHost, dangers: Dangers, wonder_sites: Mapping[int, int]) -> None:
        super().__init__(host.stack)
        self._host, self._dangers, self._wonder_sites = host, dangers, wonder_sites
        self._world, self._seat = host.view.world, dangers.seat
        towns = [(region, town) for region, town in self._world.all(Settlement).items() if town.seat == self._seat]
        stacks = {space: pieces_in(self._world, space, self._seat) for space in self._world.all(Forces)}
        units = sum(1 + len(piece.cargo) for pieces in stacks.values() for piece in pieces)
        self._lists = {
            "towns": (
                nmsg("{n} settlement", "{n} settlements", len(towns)),
                [self._town(*pair) for pair in sorted(towns, key=lambda pair: self._order(pair[0], pair[1].size))],
            ),
            "forces": (
                nmsg("{n} unit", "{n} units", units),
                [
                    self._force(space, pieces)
                    for space, pieces in sorted(stacks.items(), key=lambda pair: self._order(pair[0], len(pair[1])))
                    if pieces
                ],
            ),
        }
        self._scrolls = {name: Scroll(name, title) for name, (title, _) in self._lists.items()}

    def _order(self, space: int, size: int) -> tuple[bool, int, int]:
        """Those in danger first, and then the largest."""
        return space not in self._dangers.signs, -size, space

    def _town(self, region: int, town: Settlement) -> Row:
        world, found = self._world, self._world.find(region, Marker)
        kind = found.seen_by(self._host.view.viewer) if found else "plain"
        guards = sum(piece.is_army for piece in pieces_in(world, region, self._seat))
        wonders = [number for number, site in self._wonder_sites.items() if site == region]
        detail = [
            SIZES[town.size].name,
            msg("capital") if region == capital_of(world, self._seat) else "",
            msg("new this round") if town.new else "",
            nmsg("{n} army", "{n} armies", guards) if guards else msg("no army"),
        ]
        ground: Spans = [] if kind == "plain" else [marker(kind), MARKER_NAMES[kind]]
        words = joined([*detail, MARKER_NAMES.get(kind, ""), *(WONDERS[number].name for number in wonders)], ", ")
        signs = [*map(monument, wonders), *ground]
        return Row(region, town_picture(world, self._seat, town.size), joined(detail, ", "), signs, words)

    def _force(self, space: int, pieces: Sequence[Piece]) -> Row:
        units = [unit for piece in pieces for unit in (piece, *piece.cargo)]
        signs = [part for unit, number in tally(units) for part in (picture(unit), str(number))]
        return Row(space, picture(pieces[0]), roster(units), signs, roster(units))

    def paint(self, ui: Canvas) -> None:
        people, player = people_of(self._world, self._seat), self._host.view.players[self._seat].name
        title, width = joined([people.name if people else "", player], ": "), self.narrowed(ui, 1080)
        heights = [34 + ROW * len(listed) for _, listed in self._lists.values()]
        is_stacked = width < 1080
        height = sum(heights) + BUTTON_HEIGHT + 20 if is_stacked else 560
        body = self.frame(ui, title, width, height, height)
        foot, sheet = cut_bottom(body, BUTTON_HEIGHT, 12)
        boxes = geometry.rows(sheet, heights, 8) if is_stacked else columns(sheet, 2, 24)
        for name, box in zip(self._lists, boxes, strict=True):
            self._paint_list(ui, box, name)
        ui.text(msg("Choose a row to see its place on the map."), foot.midleft, BODY.coloured(MUTED))
        self.footer(ui, body, [self.done_button()])

    def _paint_list(self, ui: Canvas, box: Box, name: str) -> None:
        (title, rows), (heading, rest) = self._lists[name], cut_top(box, 32)
        ui.text(title, heading.midleft, HEADING)
        with self._scrolls[name].region(ui, rest, ROW * len(rows)) as content:
            for index, row in enumerate(rows):
                self._paint_row(ui, Box(content.x, content.y + ROW * index, content.w, ROW - 4), name, row)

    def _paint_row(self, ui: Canvas, box: Box, group: str, row: Row) -> None:
        place, dangers = self._world.the(MapGraph).atlas.name(row.space), self._dangers
        control = Control(f"{group}:{row.space}", box, partial(self._show, row.space), group=group, label=place)
        control.role, control.value = "item", joined([row.in_words, dangers.in_words(row.space)], ", ")
        control.tip = Tip(place, [row.in_words, *dangers.rows(row.space)])
        ui.rect(box, MINT if ui.add(control) else CARD, 8)
        ui.art(row.picture, square((box.x + 27, box.centery), 40))
        name = ui.text(place, (box.x + 56, box.y + 14), LABEL)
        if sign := dangers.signs.get(row.space):
            ui.art(sign, square((name.right + 16, box.y + 13), 22))
        style = BODY.sized(19)
        if spans_width(ui, row.signs, style) < box.right - name.right - 44:
            spans(ui, row.signs, (box.right - 10, box.y + 15), style, "right")
        if ui.measure(row.detail, SMALL) < box.w - 64:  # otherwise the pictures and the tooltip tell it
            ui.text(row.detail, (box.x + 56, box.y + 35), SMALL)

    def _show(self, space: int) -> None:
        self.close()
        self._host.point_at([spot(space)])
