"""The end screen: who won and why, how the game went, and what to do next."""

from dataclasses import replace
from functools import partial

from game.core.match import Match
from game.core.options import HOUSE, house_rules
from game.core.series import rematch
from game.core.text import msg
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import Box, cut_bottom, cut_right, cut_top, inset, square
from scenes.kit.icons import emblem, icon
from scenes.kit.theme import BODY, CARD, EDGE, HAND, HEADING, LABEL
from scenes.kit.widgets import Action
from scenes.table.board import FollowUp
from scenes.table.board_scene import BoardScene
from scenes.table.graph import course, paint_graph
from scenes.table.replay import Replay
from scenes.table.review import ReviewProgress


def ending_actions(table: BoardScene, match: Match) -> list[Action]:
    navigator = table.navigator

    def begin(follow_up: FollowUp) -> None:
        following = follow_up.make(match)
        looks = {look.name: match.config.notes.get(look.name) for look in table.game_ui.looks}
        following.annotate(looks)
        navigator.start(following)

    again = FollowUp(msg("Rematch") if table.game_ui.rules.competitive else msg("Play again"), rematch)
    review = Action(
        "review", msg("Review"), lambda: navigator.stack.push(ReviewProgress(navigator, table.game_ui, match))
    )
    return [
        *table.board.ending_actions(),
        *([review] if table.game_ui.rules.competitive else []),
        Action("replay", msg("Replay"), lambda: navigator.stack.push(Replay(navigator, table.game_ui, match, None))),
        *(
            Action(f"sequel:{n}", follow_up.label, partial(begin, follow_up))
            for n, follow_up in enumerate(table.board.follow_ups())
        ),
        *_house_offer(table, match),
        Action("shelf", msg("Shelf"), navigator.go_home),
        Action("rematch", again.label, partial(begin, again), main=True),
    ]


def _house_offer(table: BoardScene, match: Match) -> list[Action]:
    config = match.config
    house = next((preset for preset in config.rules.presets if preset.id == HOUSE), None)
    if house is None or house_rules(config.rules.options, config.options):
        return []
    set_up = partial(table.navigator.set_up, table.game_ui, config.players, HOUSE)
    return [Action("house", msg("Try the house edition"), set_up, tip=Tip(house.name, [house.explanation]))]


class EndScreen(Modal):
    def __init__(self, table: BoardScene, match: Match) -> None:
        super().__init__(table.stack)
        self._table, self._match = table, match
        self._labels, self._series = course(match)

    def paint(self, ui: Canvas) -> None:
        rules = self._table.game_ui.rules
        headline, why = rules.describe_result(self._table.view.wording_context)
        body = self.frame(ui, headline, 1140, 510)
        reason, rest = cut_top(cut_bottom(body, BUTTON_HEIGHT, 16)[1].move(0, -8), 48, 4)
        ui.paragraph(why, reason, BODY.sized(19))
        rest.h += 8
        longest = max(ui.measure(player.name, HAND.sized(22)) for player in self._table.view.players)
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
        decided_it = match.config.rules.has_score and all(
            value < final[0] for seat, value in zip(seats, final, strict=True) if seat not in winners
        )
        for place, seat in enumerate(seats):
            row = Box(box.x, box.y + place * height, box.w, height - 2)
            if seat in winners:
                ui.rect(row, "#f7e3ad", 8, edge="#d9ab4a")
                ui.art(icon("trophy", "#8a6212"), square((row.right - 68, row.centery), min(22, row.h - 4)))
            ui.art(emblem(seat), square((row.x + 22, row.centery), min(32, row.h - 2)))
            name = HAND.sized(min(27, row.h))
            ui.text(match.config.players[seat].name, (row.x + 44, row.centery), name, width=row.w - 128)
            if decided_it:  # figures that did not decide the game would read as if they had
                ui.text(f"{final[place]:,.0f}", (row.right - 12, row.centery), LABEL, "right")

    def first_focus(self) -> str | None:
        return "done"
