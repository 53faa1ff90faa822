"""The dice page: each seat's rolls against what fair dice would give."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from game.core.events import Event, Rolled
from game.core.text import Text, joined, msg, nmsg
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import Box, columns, cut_bottom, cut_left, cut_top, square
from scenes.kit.icons import emblem
from scenes.kit.scroll import Scroll
from scenes.kit.theme import BODY, HAND, INK, MUTED, SEAT_COLOURS, SMALL
from scenes.table.board_scene import BoardScene

ROW = 96


def tally(events: Iterable[Event]) -> dict[tuple[int, int], Counter[int]]:
    """How often each face fell, by seat and number of sides."""
    faces: dict[tuple[int, int], Counter[int]] = defaultdict(Counter)
    for event in events:
        if isinstance(event, Rolled):
            for seat, face in zip(event.throwers, event.faces, strict=True):
                faces[seat, event.sides][face] += 1
    return dict(sorted(faces.items(), key=lambda item: (item[0][0] < 0, item[0])))


def judge(faces: Counter[int], sides: int) -> Text:
    count, fair = faces.total(), (sides + 1) / 2
    mean = sum(faces.elements()) / count
    deviations = (mean - fair) / math.sqrt((sides * sides - 1) / 12 / count)
    if count < 10:
        verdict = msg("Too few to judge.")
    elif abs(deviations) < 2:
        verdict = msg("An ordinary run.")
    else:
        verdict = msg("A high run: under 1 in 20.") if mean > fair else msg("A low run: under 1 in 20.")
    rolled = nmsg(
        "{n} rolled, averaging {mean:.2f} against {fair:g}.",
        "{n} rolled, averaging {mean:.2f} against {fair:g}.",
        count,
        mean=mean,
        fair=fair,
    )
    return joined([rolled, verdict])


class DiceStats(Modal):
    def __init__(self, frame: BoardScene) -> None:
        super().__init__(frame.stack)
        self._players = frame.view.players
        self._tally = tally(frame.game_log.events)
        self._scroll = Scroll("luck", msg("Dice so far"))

    def paint(self, ui: Canvas) -> None:
        height = 52 + len(self._tally) * ROW + BUTTON_HEIGHT + 12
        body = self.frame(ui, msg("Dice so far"), self.narrowed(ui, 860), height, 240)
        note, rest = cut_top(cut_bottom(body, BUTTON_HEIGHT, 12)[1], 46, 6)
        about = msg(
            "People and AIs roll from one shuffled sequence, which no player can see. The dashes mark a fair share."
        )
        ui.paragraph(about, note, BODY)
        with self._scroll.region(ui, rest, len(self._tally) * ROW) as content:
            for index, ((seat, sides), faces) in enumerate(self._tally.items()):
                self._paint_row(ui, Box(content.x, content.y + index * ROW, content.w, ROW - 10), seat, sides, faces)
        self.footer(ui, body, [self.done_button()])

    def _paint_row(self, ui: Canvas, box: Box, seat: int, sides: int, faces: Counter[int]) -> None:
        words, chart = cut_left(box, min(330, box.w / 2), 16)
        ui.art(emblem(seat), square((words.x + 16, words.y + 18), 30))
        name = self._players[seat].name if seat >= 0 else msg("Nobody's d{sides}", sides=sides)
        ui.text(name, (words.x + 40, words.y + 18), HAND, width=words.w - 40)
        ui.paragraph(judge(faces, sides), cut_top(words, 38)[1], SMALL.sized(16))
        fair, floor = faces.total() / sides, chart.bottom - 20
        unit = (chart.h - 22) / max(*faces.values(), fair)
        for face, column in enumerate(columns(chart, sides, 5), 1):
            bar = Box(column.x, floor - faces[face] * unit, column.w, faces[face] * unit)
            ui.rect(bar, SEAT_COLOURS[seat] if seat >= 0 else MUTED, 3)
            if column.w > 16 or face % 2 == 0:
                ui.text(str(face), (column.centerx, floor + 11), SMALL, "centre")
        ui.line([(chart.x, floor - fair * unit), (chart.right, floor - fair * unit)], INK, 1.5, (5, 5))
