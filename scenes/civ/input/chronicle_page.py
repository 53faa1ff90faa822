"""The chronicle, as a book with a chapter for each era."""

from functools import partial

from game.civ.facts.names import ERAS
from game.civ.wording.chronicle import Chapter, Entry, chronicle
from game.core.text import Text, msg
from scenes.civ.art.towns import settlement
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import Box, cut_bottom, inset, square
from scenes.kit.icons import emblem
from scenes.kit.scroll import BAR, Scroll
from scenes.kit.theme import BODY, EDGE, MINT, MUTED, PLACE, TITLE
from scenes.table.board import BoardHost

TITLE_HEIGHT, MARGIN, PADDING = 74, 136, 8
_TEXT = BODY.sized(19)


class ChroniclePage(Modal):
    def __init__(self, host: BoardHost, *, can_point: bool) -> None:
        """It cannot point at the map while the end screen hides that."""
        super().__init__(host.stack)
        self._host, self._chapters = host, chronicle(host.game_log.events, host.view.wording_context)
        self._scroll = Scroll("chronicle", msg("Chronicle"))
        self._can_point = can_point

    def paint(self, ui: Canvas) -> None:
        body = self.frame(ui, msg("The chronicle of the world"), self.narrowed(ui, 860), 640, 200)
        sheet = cut_bottom(body, BUTTON_HEIGHT, 12)[1]
        ui.rect(sheet, "#f9f1da", 8, edge=EDGE, grain=True)
        page = inset(sheet, 18, 8)
        if not self._chapters:
            ui.text(msg("History has yet to begin."), page.center, _TEXT.coloured(MUTED), "centre")
        heights = [[self._height(ui, entry, page.w - BAR) for entry in chapter.entries] for chapter in self._chapters]
        with self._scroll.region(ui, page, sum(TITLE_HEIGHT + sum(own) for own in heights)) as content:
            y = content.y
            for chapter, own in zip(self._chapters, heights, strict=True):
                _paint_title(ui, Box(content.x, y, content.w, TITLE_HEIGHT), chapter)
                y += TITLE_HEIGHT
                for index, height in enumerate(own):
                    self._paint_entry(ui, Box(content.x, y, content.w, height), chapter, index)
                    y += height
        self.footer(ui, body, [self.done_button()])

    def _height(self, ui: Canvas, entry: Entry, width: float) -> float:
        return ui.text_height(entry.line.text, _TEXT, width - MARGIN) + PADDING

    def _paint_entry(self, ui: Canvas, box: Box, chapter: Chapter, index: int) -> None:
        number, line = chapter.entries[index]
        press = partial(self._show, line.places) if line.places and self._can_point else None
        name, date = f"entry:{chapter.era}:{index}", _date(number)
        if ui.add(Control(name, box, press, group="entries", label=line.text, role="item", value=date)) and press:
            ui.rect(box, MINT, 6)
        if not index or chapter.entries[index - 1].round != number:
            ui.text(date, (box.x + MARGIN - 44, box.y + 16), PLACE.coloured(MUTED), "right", MARGIN - 46)
        ui.art(emblem(line.seat), square((box.x + MARGIN - 21, box.y + 16), 24))
        ui.paragraph(line.text, Box(box.x + MARGIN, box.y + PADDING / 2, box.w - MARGIN, box.h - PADDING), _TEXT)

    def _show(self, places: tuple[str, ...]) -> None:
        self.close()
        self._host.point_at(places)


def _date(number: int) -> Text:
    return msg("Round {round}", round=number) if number else msg("At first")


def _paint_title(ui: Canvas, box: Box, chapter: Chapter) -> None:
    leader = next((entry.line.seat for entry in chapter.entries if entry.line.seat is not None), 0)
    ui.art(settlement(4, leader, chapter.era), square((box.x + MARGIN - 50, box.y + 35), 60))
    ui.text(ERAS[chapter.era].title, (box.x + MARGIN, box.bottom - 28), TITLE)
    ui.rect(Box(box.x, box.bottom - 7, box.w, 1), EDGE)
