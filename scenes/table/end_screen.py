"""The end screen: who won and why, what was made, how the score adds up, the highlights, and what to try next."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from game.core.match import Match
from game.core.series import describe_series
from game.core.summary import HIGHLIGHTS, LEAD, Highlight, Summary
from game.core.text import Text, joined, msg, nmsg
from game.session.records import Records
from game.session.resigning import describe_concession
from game.session.results import personal_bests
from scenes.kit import textures
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import Box, around, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows, square
from scenes.kit.icons import emblem, icon
from scenes.kit.reading.announcements import Order
from scenes.kit.theme import AMBER, BODY, CARD, CREAM, EDGE, GOLD, HEADING, HONEY, LABEL, TEAL, TITLE, darker
from scenes.kit.widgets import Action, button
from scenes.table.board_scene import BoardScene
from scenes.table.graph import Series, axis_label, course, paint_graph
from scenes.table.next_games import house_offer, rematch_action, sequels, suggestions
from scenes.table.replay import Replay
from scenes.table.review import ReviewProgress
from scenes.table.standings import Standings

GAP, MOST_SUGGESTIONS = 12, 3


def ending_actions(table: BoardScene, match: Match) -> list[Action]:
    """For the bar under a finished board."""
    return [*_looking_back(table, match), *sequels(table, match), *house_offer(table, match), *_ways_on(table, match)]


def _looking_back(table: BoardScene, match: Match) -> list[Action]:
    navigator, game_ui = table.navigator, table.game_ui
    review = Action("review", msg("Review"), lambda: navigator.stack.push(ReviewProgress(navigator, game_ui, match)))
    replay = Action("replay", msg("Replay"), lambda: navigator.stack.push(Replay(navigator, game_ui, match, None)))
    return [*table.board.ending_actions(), *([review] if game_ui.rules.competitive else []), replay]


def _ways_on(table: BoardScene, match: Match) -> list[Action]:
    return [Action("shelf", msg("Shelf"), table.navigator.go_home), rematch_action(table, match)]


class EndScreen(Modal):
    def __init__(self, table: BoardScene, match: Match) -> None:
        super().__init__(table.stack)
        self._table, self._match, self._ending = table, match, table.game_ui.ending
        records, notice = Records.load()
        self.stack.say(notice)
        self._summary = self._ending.summarize(match) if self._ending else Summary({}, ())
        self._standings = Standings(match, self._summary.accounts, self._ending.sign if self._ending else None)
        self._bests, self._suggestions = personal_bests(records, match), suggestions(table, match, records)
        self._shows_graph = False
        self._picture_key = object()

    @cached_property
    def _course(self) -> tuple[list[Text], Series]:
        return course(self._match)

    def first_focus(self) -> str | None:
        return "done"

    def paint(self, ui: Canvas) -> None:
        if ui.is_compact:
            self._paint_stacked(ui)
        else:
            self._paint_spread(ui)

    def _paint_stacked(self, ui: Canvas) -> None:
        """For large text: one column that scrolls, above the buttons."""
        highlights, colour = self._summary.highlights, self._table.game_ui.colour
        width = self.narrowed(ui, 900)
        parts: list[tuple[float, Callable[[Canvas, Box], object]]] = [
            (170 if describe_series(self._match) else 100, self._paint_head),
            (self._standings.height, self._standings.paint),
            *([(46, self._paint_bests)] if self._bests else []),
            (width / 2 - 20, self._paint_picture if self._ending and not self._shows_graph else self._paint_graph),
            *((116, partial(self._paint_highlight, highlight=highlight)) for highlight in highlights),
            (146, self._paint_next),
        ]
        height = sum(high + GAP for high, _ in parts) + GAP + BUTTON_HEIGHT
        body = self.frame(ui, msg("Result"), width, height, height)
        page = cut_bottom(body, BUTTON_HEIGHT)[1]
        ui.rect(page, darker(colour, 0.4), 10)
        rest = inset(page, GAP)
        for high, paint in parts:
            box, rest = cut_top(rest, high, GAP)
            paint(ui, box)
        self._paint_buttons(ui, body)

    def _paint_spread(self, ui: Canvas) -> None:
        card, colour = (
            around(ui.box.center, min(ui.box.w - 24, 1480), min(ui.box.h - 20, 850)),
            self._table.game_ui.colour,
        )
        ui.underlay(card, 14)
        ui.rect(card, darker(colour, 0.15), 14, to=darker(colour, 0.55), edge=GOLD, weight=2, grain=True)
        head, rest = cut_top(inset(card, 20, 14), 76, 6)
        foot, rest = cut_bottom(rest, BUTTON_HEIGHT, GAP)
        below, middle = cut_bottom(rest, 146, GAP)
        side, picture = cut_right(middle, 420, GAP)
        self._paint_head(ui, head)
        if self._bests:
            ribbon, picture = cut_bottom(picture, 46, 8)
            self._paint_bests(ui, ribbon)
        if self._ending and not self._shows_graph:
            self._paint_picture(ui, picture)
        else:
            self._paint_graph(ui, picture)
        self._standings.paint(ui, side)
        self._paint_next(ui, cut_right(below, side.w)[0])
        for number, box in enumerate(columns(cut_left(below, picture.w)[0], HIGHLIGHTS, GAP)):
            if number < len(self._summary.highlights):
                self._paint_highlight(ui, box, self._summary.highlights[number])
        self._paint_buttons(ui, foot)

    def _paint_head(self, ui: Canvas, box: Box) -> None:
        config, context = self._match.config, self._table.view.wording_context
        is_conceded = config.contest.is_conceded
        headline, why = describe_concession(self._match) if is_conceded else config.rules.describe_result(context)
        if series := describe_series(self._match):
            place, box = cut_bottom(box, 64, 6) if ui.is_compact else cut_right(box, 420, GAP)
            ui.rect(place, "#00000040", 10)
            ui.paragraph(series, inset(place, 12, 5), LABEL.coloured(HONEY), "centre", middle=True)
        ui.announce(Order.TITLE, headline, why, series, *self._bests)
        title, reason = cut_top(box, 38)
        ui.text(headline, title.midleft, TITLE.sized(36).coloured(HONEY), width=title.w)
        ui.paragraph(why, reason, BODY.sized(20).coloured(CREAM), middle=True)

    def _paint_picture(self, ui: Canvas, box: Box) -> None:
        ending, seat = self._ending, self._standings.seat
        assert ending

        def paint(on: Canvas) -> None:
            ending.paint(on, self._match, seat)
            textures.round_corners(on.surface, on.px(10))

        ui.layer((self._picture_key, seat), box, paint, read=True)
        ui.rect(box, radius=10, edge=CREAM, weight=2)

    def _paint_graph(self, ui: Canvas, box: Box) -> None:
        if self._shows_graph:
            ui.sights["graph"] = box
        ui.rect(box, CARD, 10, edge=EDGE)
        ui.text(self._match.config.rules.measure, (box.x + 16, box.y + 22), HEADING)
        paint_graph(ui, inset(cut_top(box, 32)[1], 10), *self._course)

    def _paint_highlight(self, ui: Canvas, box: Box, highlight: Highlight) -> None:
        assert self._ending
        ui.rect(box, CARD, 10, edge=EDGE, grain=True)
        top, words = cut_top(inset(box, 12, 8), 48, 4)
        subject, seat = highlight.subject, highlight.seat
        ui.art(
            emblem(seat) if subject == LEAD else self._ending.sign(subject, seat), square((top.x + 24, top.centery), 46)
        )
        when = axis_label(self._match.config.rules, highlight.stage)
        ui.text(when, (top.x + 58, top.centery), HEADING.sized(21).coloured(TEAL), width=top.w - 58)
        ui.paragraph(highlight.text, words, BODY.sized(19))

    def _paint_next(self, ui: Canvas, box: Box) -> None:
        ui.rect(box, "#00000040", 10)
        title, rest = cut_top(inset(box, 10, 5), 26, 2)
        ui.text(msg("What to try next"), (title.x + 4, title.centery), HEADING.coloured(CREAM))
        offered = self._suggestions[:MOST_SUGGESTIONS]
        for action, place in zip(
            offered, rows(cut_top(rest, min(rest.h, 48 * len(offered)))[0], len(offered), 3), strict=True
        ):
            button(ui, place, action, "suggestions")

    def _paint_bests(self, ui: Canvas, box: Box) -> None:
        """Those of a whole table may be more than there is room for, so its tooltip has them all."""
        words, tip = joined(self._bests), Tip(msg("Personal bests"), self._bests)
        ui.add(Control("bests", box, tip=tip, label=tip.title, role="area", value=words))
        ui.rect(box, HONEY, 10, to=AMBER, edge="#8a6212")
        ui.art(icon("trophy"), square((box.x + 22, box.centery), 24))
        room = inset(cut_left(box, 38)[1], 6, 2)
        if ui.text_height(words, LABEL.sized(16), room.w) > room.h:
            words = nmsg("{n} personal best was set.", "{n} personal bests were set.", len(self._bests))
        ui.paragraph(words, room, LABEL.sized(19), middle=True)

    def _paint_buttons(self, ui: Canvas, row: Box) -> None:
        table, match = self._table, self._match
        graph = Action("graph", msg("Graph"), self._toggle_graph, "G", selected=self._shows_graph)
        actions = [Action("done", msg("See the board"), self.close, "Esc"), *([graph] if self._ending else [])]
        actions += [replace(action, icon=None) for action in (*_looking_back(table, match), *_ways_on(table, match))]
        self.footer(ui, row, actions)

    def _toggle_graph(self) -> None:
        self._shows_graph = not self._shows_graph
