"""The panel of factions, their power, and the citizens who are still to come."""

from typing import Protocol

from game.core.text import msg, nmsg
from game.exnovo.components import LOOSE
from game.exnovo.story.city import City
from scenes.exnovo.art.tokens import CITIZEN, COIN_SIDE, coins_width, picture_of
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, around, cut_bottom, cut_top, inset
from scenes.kit.scroll import BAR, Scroll
from scenes.kit.theme import BODY, EDGE, HAND, HEADING, LABEL, MINT, SMALL
from scenes.kit.widgets import panel

ROW, HEAD, FOOT = 33, 36, 36
_NAME = HAND.sized(23)
_ABOUT_POOL = Tip(
    msg("The growth pool"), [msg("Each citizen founds a district or makes one denser. All are placed by the end.")]
)


class FactionControls(Protocol):
    """What can be done with a faction and its tokens just now."""

    def is_target(self, key: str) -> bool: ...

    def colour(self, key: str) -> str: ...

    def control(self, key: str, box: Box, city: City, group: str) -> Control: ...

    def paint_coins(self, ui: Canvas, key: str, count: int, box: Box, city: City) -> None: ...


class FactionPanel:
    def __init__(self, controls: FactionControls) -> None:
        self._controls = controls
        self.scroll = Scroll("factions", msg("Factions"))

    def _rows(self, city: City) -> dict[str, float]:
        """The height of each, by key. The longest names take three lines."""
        rows: dict[str, float] = {faction.key: ROW + 27 if len(faction.name) > 28 else ROW for faction in city.factions}
        return rows | {LOOSE: ROW} if city.loose_power or self._controls.is_target(LOOSE) else rows

    def height(self, city: City) -> float:
        return HEAD + FOOT + max(ROW, sum(self._rows(city).values())) + 8

    def paint(self, ui: Canvas, box: Box, city: City, citizens: int | None) -> None:
        panel(ui, box, radius=8)
        head, rest = cut_top(inset(box, 12, 2), HEAD)
        foot, body = cut_bottom(rest, FOOT, 2)
        ui.text(msg("Factions and their power"), (head.x + 2, head.centery + 1), HEADING.sized(18), width=head.w)
        for line in (head.bottom - 2, foot.top):
            ui.rect(Box(head.x, line, head.w, 1), EDGE)
        rows = self._rows(city)
        if not rows:
            ui.text(msg("None yet"), (body.x + 2, body.centery), SMALL.sized(16))
        room = Box(body.x - 6, body.y + 1, body.w + 16, body.h)
        with self.scroll.region(ui, room, sum(rows.values())) as content:
            width = content.w + BAR - 4 if content.h <= room.h else content.w
            for key, height in rows.items():
                row, content = cut_top(content, height - 1, 1)
                row.w = width
                is_lit = ui.add(self._controls.control(key, row, city, "factions"))
                if row.colliderect(room):
                    self._paint_row(ui, row, key, city, is_lit=is_lit)
        people = msg("About {people:,} people", people=city.population) if city.population else msg("Nobody lives here")
        value = (
            people if citizens is None else nmsg("{n} citizen left to place", "{n} citizens left to place", citizens)
        )
        ui.add(
            Control("pool", foot, tip=_ABOUT_POOL, focusable=False, label=_ABOUT_POOL.title, role="area", value=value)
        )
        if citizens is None:
            ui.text(people, (foot.x + 2, foot.centery), BODY)
        else:
            ui.text(msg("Citizens left to place"), (foot.x + 2, foot.centery), BODY)
            ui.art(CITIZEN, around((foot.right - 9, foot.centery), 16, 24))
            ui.text(str(citizens), (foot.right - 22, foot.centery), LABEL, "right")

    def _paint_row(self, ui: Canvas, row: Box, key: str, city: City, *, is_lit: bool) -> None:
        faction = next((faction for faction in city.factions if faction.key == key), None)
        if is_lit:
            ui.rect(row, MINT, 7)
        if self._controls.is_target(key):
            ui.dashed(row, self._controls.colour(key), 7, 2)
        if faction:
            ui.art(picture_of(faction, city.style), around((row.x + 18, row.centery), 24, 27))
        power = faction.power if faction else city.loose_power
        width = coins_width(power, 62)
        coins = Box(row.right - 5 - width, row.centery - COIN_SIDE / 2, width, COIN_SIDE)
        self._controls.paint_coins(ui, key, power, coins, city)
        right = ui.text(str(power), (coins.x - 3, row.centery), LABEL.sized(16), "right").x if power > 4 else coins.x
        name, room = (
            faction.name if faction else msg("Lying loose"),
            Box(row.x + 35, row.y - 3, right - row.x - 38, row.h + 6),
        )
        if ui.measure(name, _NAME.sized(18)) <= room.w:
            ui.text(name, room.midleft, _NAME, width=room.w)
        else:
            ui.paragraph(name, room, BODY.sized(15), middle=True)
