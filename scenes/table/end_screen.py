"""The end screen: who won and why, how the game went, and what to do next."""

from dataclasses import replace
from functools import partial
from secrets import randbits

from game.core.match import Match
from game.core.text import msg
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import BUTTON_HEIGHT, Card
from scenes.kit.geometry import Box, cut_bottom, cut_right, cut_top, inset, square
from scenes.kit.icons import emblem, icon
from scenes.kit.theme import BODY, CARD, EDGE, HAND, HEADING, LABEL
from scenes.kit.widgets import Action
from scenes.table.board import Sequel
from scenes.table.board_scene import Frame
from scenes.table.graph import course, paint_graph
from scenes.table.replay import Replay
from scenes.table.review import ReviewCard


def rematch(match: Match) -> Match:
    """The same players and options, with new dice."""
    terms = match.terms
    again = Match.new(terms.rules, terms.seats, randbits(48), terms.options)
    again.seat(terms.players)
    return again


def ending_actions(table: Frame, match: Match) -> list[Action]:
    house = table.house

    def begin(sequel: Sequel) -> None:
        following = sequel.make(match)
        looks = {look.name: match.terms.notes.get(look.name) for look in table.edition.looks}
        following.annotate(looks)
        house.start(following)

    again = Sequel(msg("Rematch") if table.edition.rules.competitive else msg("Play again"), rematch)
    review = Action("review", msg("Review"), lambda: house.stack.push(ReviewCard(house, table.edition, match)))
    return [
        *table.board.ending_actions(),
        *([review] if table.edition.rules.competitive else []),
        Action("replay", msg("Replay"), lambda: house.stack.push(Replay(house, table.edition, match, None))),
        *(
            Action(f"sequel:{n}", sequel.label, partial(begin, sequel))
            for n, sequel in enumerate(table.board.sequels())
        ),
        Action("shelf", msg("Shelf"), house.go_home),
        Action("rematch", again.label, partial(begin, again), main=True),
    ]


class Ending(Card):
    def __init__(self, table: Frame, match: Match) -> None:
        super().__init__(table.stack)
        self._table, self._match = table, match
        self._labels, self._series = course(match)

    def paint(self, ui: Canvas) -> None:
        rules = self._table.edition.rules
        headline, why = rules.verdict(self._table.seen.voice)
        body = self.frame(ui, headline, 1140, 510)
        reason, rest = cut_top(cut_bottom(body, BUTTON_HEIGHT, 16)[1].move(0, -8), 48, 4)
        ui.paragraph(why, reason, BODY.sized(19))
        rest.h += 8
        longest = max(ui.measure(player.name, HAND.sized(22)) for player in self._table.seen.players)
        width = min(max(300, longest + 130), 500)
        ranks, chart = cut_right(rest, width, 16) if any(seat >= 0 for seat in self._series) else (None, rest)
        ui.rect(chart, CARD, 10, edge=EDGE)
        ui.text(rules.measure, (chart.x + 16, chart.y + 22), HEADING)
        paint_graph(ui, inset(cut_top(chart, 32)[1], 10), self._labels, self._series)
        if ranks:
            self._paint_ranks(ui, ranks)
        board = Action("done", msg("See the board"), self.close, "Esc")
        self.footer(
            ui, body, [board, *(replace(action, icon=None) for action in ending_actions(self._table, self._match))]
        )

    def _paint_ranks(self, ui: Canvas, box: Box) -> None:
        match = self._match
        winners = match.winners or ()
        seats = sorted((s for s in self._series if s >= 0), key=lambda s: (s not in winners, -self._series[s][-1]))
        height, final = min(48, box.h / len(seats)), [self._series[seat][-1] for seat in seats]
        decided_it = match.terms.rules.has_score and all(
            value < final[0] for seat, value in zip(seats, final, strict=True) if seat not in winners
        )
        for place, seat in enumerate(seats):
            row = Box(box.x, box.y + place * height, box.w, height - 2)
            if seat in winners:
                ui.rect(row, "#f7e3ad", 8, edge="#d9ab4a")
                ui.art(icon("trophy", "#8a6212"), square((row.right - 68, row.centery), min(22, row.h - 4)))
            ui.art(emblem(seat), square((row.x + 22, row.centery), min(32, row.h - 2)))
            name = HAND.sized(min(27, row.h))
            ui.text(match.terms.players[seat].name, (row.x + 44, row.centery), name, width=row.w - 128)
            if decided_it:  # figures that did not decide the game would read as if they had
                ui.text(f"{final[place]:,.0f}", (row.right - 12, row.centery), LABEL, "right")

    def first_focus(self) -> str | None:
        return "done"
