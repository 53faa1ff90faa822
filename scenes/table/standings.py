"""The end screen's ranking, and how the score of the chosen seat adds up."""

from collections.abc import Callable, Mapping
from functools import partial

from game.core.match import Match
from game.core.series import contestants
from game.core.summary import Account
from game.core.text import Text, joined, msg
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, cut_bottom, cut_top, inset, square
from scenes.kit.icons import emblem, icon
from scenes.kit.scroll import BAR, Scroll
from scenes.kit.theme import BODY, CARD, EDGE, HAND, HEADING, INK, LABEL, MINT, REFUSAL, TEAL

LEAST_ROW, MOST_ROW = 29, 46
PART, TITLE, TOTAL = 23, 39, 34


class Standings:
    def __init__(
        self, match: Match, accounts: Mapping[int, Account], sign: Callable[[str, int], Drawing] | None
    ) -> None:
        self._match, self._accounts, self._sign = match, accounts, sign
        self._winners, self._standing = match.credited_winners or (), match.config.rules.standing(match.world)
        ranked = sorted(self._standing, key=lambda seat: (seat not in self._winners, -self._standing[seat]))
        self._seats = [seat for seat in ranked if seat >= 0]
        players = contestants(match)
        self.seat = next((seat for seat in self._seats if players[seat].is_human), ranked[0])
        """Whose score is shown, and whose picture. At first it is the best placed person's."""
        self._scroll = Scroll("ranking", msg("Ranking"))

    @property
    def _longest_account(self) -> float:
        return max((TITLE + PART * len(account.parts) + TOTAL for account in self._accounts.values()), default=0)

    @property
    def height(self) -> float:
        """With room for every seat."""
        return self._longest_account + MOST_ROW * len(self._seats) + 20

    def paint(self, ui: Canvas, box: Box) -> None:
        ui.rect(box, CARD, 10, edge=EDGE, grain=True)
        room = inset(box, 10, 8)
        most = self._longest_account
        row = min(max((room.h - most) / max(1, len(self._seats)), LEAST_ROW), MOST_ROW)
        height = row * len(self._seats)
        ranking, rest = cut_top(room, min(height, (room.h - most + 1) // row * row), 2)
        if self._seats:
            with self._scroll.region(ui, ranking, height) as whole:
                width = whole.w + (BAR if height <= ranking.h else 0)
                for place, seat in enumerate(self._seats):
                    self._paint_rank(ui, Box(whole.x, whole.y + place * row, width, row - 2), seat)
        if account := self._accounts.get(self.seat):
            self._paint_account(ui, inset(rest, 6, 0), account)

    def _figure(self, seat: int) -> Text:
        account = self._accounts.get(seat)
        return (account and account.figure) or f"{self._standing[seat]:,.0f}"

    def _paint_rank(self, ui: Canvas, row: Box, seat: int) -> None:
        name, figure, has_won = contestants(self._match)[seat].called, self._figure(seat), seat in self._winners
        value = joined([msg("Winner") if has_won else "", figure], ", ")
        choose = partial(setattr, self, "seat", seat)
        lit = ui.add(
            Control(
                f"rank:{seat}",
                row,
                choose,
                group="ranking",
                label=name,
                role="choice",
                value=value,
                is_selected=seat == self.seat,
            )
        )
        if has_won or lit or seat == self.seat:
            fill = "#f7e3ad" if has_won else MINT if seat == self.seat else "#efe6cf"
            ui.rect(row, fill, 8, edge=TEAL if seat == self.seat else "", weight=2)
        ui.art(emblem(seat), square((row.x + 22, row.centery), min(32, row.h - 4)))
        right = ui.text(figure, (row.right - 12, row.centery), LABEL.sized(20), "right").x - 8
        if has_won:
            ui.art(icon("trophy", "#8a6212"), square((right - 12, row.centery), 22))
            right -= 28
        ui.text(name, (row.x + 44, row.centery), HAND.sized(min(27, row.h - 3)), width=right - row.x - 44)

    def _paint_account(self, ui: Canvas, box: Box, account: Account) -> None:
        title, rest = cut_top(box, TITLE)
        ui.paragraph(account.title, title, HEADING, middle=True)
        height = min(36, (rest.h - TOTAL) / max(1, len(account.parts)))
        for place, part in enumerate(account.parts):
            y, style = rest.y + (place + 0.5) * height, BODY.sized(19 if height > 28 else 17)
            if self._sign:
                ui.art(self._sign(part.subject, max(0, self.seat)), square((rest.x + 16, y), height - 2))
            amount = f"{part.amount:+,}" if place else f"{part.amount:,}"
            figure = LABEL.coloured(REFUSAL if part.amount < 0 else INK)
            right = ui.text(amount.replace("-", "−"), (rest.right - 6, y), figure, "right").x
            ui.text(part.label, (rest.x + 40, y), style, width=right - rest.x - 48)
        total = cut_bottom(cut_top(rest, height * len(account.parts) + TOTAL)[0], TOTAL - 4)[0]
        ui.rect(Box(total.x, total.y, total.w, 1.5), INK)
        ui.text(account.total_label, (total.x + 40, total.centery + 2), LABEL)
        ui.text(f"{account.total:,}", (total.right - 6, total.centery + 2), LABEL.sized(23), "right")
