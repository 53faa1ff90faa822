"""The book in which the rules and the credits are read."""

from collections.abc import Mapping
from functools import partial

from game.core.assets import ASSETS
from game.core.text import Text, msg
from scenes.catalog import GAME_UIS
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.dialog import BUTTON_HEIGHT, Modal
from scenes.kit.geometry import Box, columns, cut_bottom, cut_left, inset, square
from scenes.kit.icons import icon, sparkle
from scenes.kit.scroll import BAR, Scroll
from scenes.kit.stack import Stack
from scenes.kit.theme import BODY, CARD, EDGE, HEADING, LABEL, TAG, TEAL, TITLE
from scenes.kit.widgets import Action, button
from scenes.lobby.rules_markup import Block, Section, read_pages
from scenes.table.game_ui import GameUi, Painter

_TEXT, _CELL = BODY.sized(19), BODY
PICTURE_WIDTH, PICTURE_HEIGHT = 730, 170


def open_rules(stack: Stack, game_ui: GameUi, topic: str) -> None:
    sections = read_pages((ASSETS / game_ui.rules.name / "rules.md").read_text("utf-8"))
    stack.push(
        RulesReader(stack, msg("How to play {game}", game=game_ui.rules.title), sections, game_ui.pictures, topic)
    )


def open_credits(stack: Stack) -> None:
    designers = [block for e in GAME_UIS for block in (Block("heading", e.rules.title), Block("text", e.credit))]
    sections = read_pages((ASSETS / "credits.md").read_text("utf-8"))
    stack.push(RulesReader(stack, msg("Credits"), [Section(msg("The games"), "games", designers), *sections], {}, ""))


class RulesReader(Modal):
    def __init__(
        self, stack: Stack, title: Text, sections: list[Section], pictures: Mapping[str, Painter], topic: str
    ) -> None:
        super().__init__(stack)
        self._title, self._sections, self._pictures = title, sections, pictures
        self.section = next((section for section in sections if section.topic == topic), sections[0])
        self._scroll = Scroll("page", title)
        self._shows_contents = False

    def first_focus(self) -> str | None:
        topic = f"topic:{self.section.topic}"
        return topic if topic in self.controls else "page:bar" if "page:bar" in self.controls else "contents"

    def _turn_to(self, section: Section) -> None:
        self.section, self._scroll.offset, self._shows_contents = section, 0, False
        self.stack.sound("page")

    def _page_by(self, distance: float) -> None:
        self._scroll.offset += distance

    def _topics(self) -> list[Action]:
        return [
            Action(f"topic:{each.topic}", each.title, partial(self._turn_to, each), selected=each is self.section)
            for each in self._sections
        ]

    def paint(self, ui: Canvas) -> None:
        done = Action("done", msg("Close"), self.close, "Esc", main=True, other_keys=("F1",))
        if ui.is_compact:
            self._paint_folded(ui, done)
            return
        contents, page = cut_left(self.frame(ui, self._title, 1040, 720), 230, 20)
        close, contents = cut_bottom(contents, BUTTON_HEIGHT, 10)
        height = min(46, contents.h / len(self._sections))
        for index, action in enumerate(self._topics()):
            button(ui, Box(contents.x, contents.y + index * height, contents.w, height - 4), action, "topics")
        button(ui, close, done)
        self._paint_page(ui, page)

    def _paint_folded(self, ui: Canvas, done: Action) -> None:
        """With large text the contents take the page's place, when they are asked for."""
        body = self.frame(ui, self._title, self.narrowed(ui, 800), 720, 200)
        page = cut_bottom(body, BUTTON_HEIGHT)[1]
        if self._shows_contents:
            with self._scroll.region(ui, page, -(-len(self._sections) // 2) * 44) as content:
                for index, action in enumerate(self._topics()):
                    row = Box(content.x, content.y + index // 2 * 44, content.w, 40)
                    button(ui, columns(row, 2, 8)[index % 2], action, "topics")
        else:
            self._paint_page(ui, page)
        actions = [Action("contents", msg("Contents"), self._toggle_contents, "C", selected=self._shows_contents)]
        for way, name, label in ((-1, "left", msg("Earlier")), (1, "right", msg("Later"))):
            section = self._sections[(self._sections.index(self.section) + way) % len(self._sections)]
            actions.append(
                Action(name, label, partial(self._turn_to, section), icon=icon(name), tip=Tip(section.title))
            )
        self.footer(ui, body, [*actions, done])

    def _toggle_contents(self) -> None:
        self._shows_contents, self._scroll.offset = not self._shows_contents, 0

    def _paint_page(self, ui: Canvas, page: Box) -> None:
        ui.rect(page, CARD, 10, edge=EDGE)
        view = Box(page.x + 26, page.y + 6, page.w - 34, page.h - 12)
        for key, way, label in (("PageUp", -1, msg("Back a page")), ("PageDown", 1, msg("On a page"))):
            turn = partial(self._page_by, way * (view.h - 60))
            ui.add(Control(key, Box(), turn, (key,), focusable=False, label=label, role="shortcut"))
        width = view.w - BAR - 8
        heights = [_height(ui, block, width) for block in self.section.shown]
        with self._scroll.region(ui, view, sum(heights) + 12 * len(heights) + 70) as content:
            ui.text(self.section.title, (content.x, content.y + 32), TITLE.sized(25))
            y = content.y + 60
            for block, needed in zip(self.section.shown, heights, strict=True):
                if (box := Box(content.x, y, width, needed)).colliderect(view):
                    self._paint_block(ui, box, block)
                y += needed + 12

    def _paint_block(self, ui: Canvas, box: Box, block: Block) -> None:
        if block.kind == "picture":
            ui.layer((self._title, block.picture), box, partial(_paint_picture, self._pictures[block.picture]))
        elif block.kind == "heading":
            ui.text(block.text, (box.x, box.bottom - 10), HEADING.sized(20))
        elif block.kind == "item":
            ui.art(sparkle(), square((box.x + 9, box.y + 12), 18))
            ui.paragraph(block.text, cut_left(box, 26)[1], _TEXT)
        elif block.kind == "ruling":
            ui.rect(box, "#e2f1ec", 8, edge="#9ccbc2")
            ui.text(msg("Our ruling"), (box.x + 14, box.y + 17), TAG.coloured(TEAL))
            ui.paragraph(block.text, Box(box.x + 14, box.y + 28, box.w - 28, box.h - 36), _CELL)
        elif block.kind == "table":
            y = box.y
            for index, (cells, height) in enumerate(_table(ui, block, box.w)):
                ui.rect(Box(box.x, y + height - 1, box.w, 1), "#ddd1b6" if index else EDGE)
                for text, column in cells:
                    place = Box(box.x + column.x, y + 4, column.w, height - 8)
                    ui.paragraph(text, place, _CELL if index else LABEL.sized(_CELL.size))
                y += height
        else:
            ui.paragraph(block.text, box, _TEXT)


def _paint_picture(picture: Painter, ui: Canvas) -> None:
    """On a narrow page it is made smaller as a whole."""
    on = Canvas(ui.surface, ui.scale * min(1, ui.box.w / PICTURE_WIDTH))
    picture(on, on.box)


def _height(ui: Canvas, block: Block, width: float) -> float:
    if block.kind == "table":
        return sum(height for _, height in _table(ui, block, width))
    if block.kind == "ruling":
        return ui.text_height(block.text, _CELL, width - 28) + 36
    fixed = {"picture": PICTURE_HEIGHT, "heading": 30}
    return fixed.get(block.kind) or ui.text_height(block.text, _TEXT, width - 26 if block.kind == "item" else width)


def _table(ui: Canvas, block: Block, width: float) -> list[tuple[list[tuple[Text, Box]], float]]:
    """Each row's cells with their columns, and its height. Narrow columns keep their width, and wide ones wrap."""
    rows, bold = block.rows, LABEL.sized(_CELL.size)
    needs = [max(ui.measure(cell, bold) for cell in column) + 4 for column in zip(*rows, strict=True)]
    room, most = width - 14 * (len(needs) - 1), max(needs)
    while sum(min(need, most) for need in needs) > room:
        most -= 4
    boxes = columns(inset(Box(0, 0, width, 0), 0), [min(need, most) for need in needs], 14)
    laid = [list(zip(row, boxes, strict=True)) for row in rows]
    return [
        (cells, max(ui.text_height(t, _CELL if n else bold, b.w) for t, b in cells) + 8) for n, cells in enumerate(laid)
    ]
