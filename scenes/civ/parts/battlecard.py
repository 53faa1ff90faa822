"""The card that lies beside a battle: both sides, the duel being fought and its odds."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain

from game.civ.components import Battle, Champion, Globe, Settlement
from game.civ.facts.units import AIRCRAFT, MODERN, SIZES, Piece
from game.civ.queries.odds import BattleOdds, battle_odds, duel_odds
from game.civ.systems.battle import DuelRoll
from game.civ.systems.duel import Strength, air_cover, fighters
from game.sitting.seen import Seen
from scenes.civ import tips
from scenes.civ.art.units import picture
from scenes.civ.parts.mapview import MapView
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control
from scenes.kit.geometry import Box, columns, cut_bottom, cut_left, cut_right, cut_top, inset, square
from scenes.kit.icons import emblem
from scenes.kit.theme import BODY, CREAM, FADED, GOLD, HEADING, LABEL, SMALL
from scenes.kit.tooltip import odds_bar
from scenes.kit.widgets import Action, bar_button, button_face, keycap

WIDTH, ROW, LINE, LABEL_HEIGHT = 500, 34, 19, 40
Picks = Sequence[tuple[Action, Action]]
"""For each model in the order of its ranking: the button that fights with it, and the one that raises it."""


class BattleCard:
    def __init__(self, seen: Seen, battle: Battle) -> None:
        self._seen, self._battle, self._seats = seen, battle, (battle.attacker, battle.defender)
        world, roll = seen.world, seen.match.decision
        self._sides = [
            Counter(
                Piece(seat, p.kind, p.era) for p in (*fighters(world, battle, seat), *air_cover(world, battle, seat))
            )
            for seat in self._seats
        ]
        self._picks = (roll.attack, roll.defence) if isinstance(roll, DuelRoll) else None
        self._duel = duel_odds(world, battle.space, *self._picks) if self._picks else None

    @cached_property
    def odds(self) -> BattleOdds:
        return battle_odds(self._seen.world, self._battle)

    def paint(self, ui: Canvas, view: MapView, picker: int | None = None, picks: Picks = ()) -> None:
        space, duel = self._battle.space, self._duel
        longest = max(map(len, self._sides))
        row = min(ROW, (view.window.h - 158) / max(1, longest))
        height = 56 + LINE * max(len(duel.attack.bonuses), len(duel.defence.bonuses)) + 18 if duel else row * longest
        box = view.clear_spot(WIDTH, 80 + LABEL_HEIGHT + height, [space])
        ui.add(Control("battle", box, focusable=False))
        ui.cover(box)
        key = self, box, [fight.name for fight, _ in picks]
        ui.still("battle", key, lambda on: self._paint_card(on, box, row, picker, picks))

    def _paint_card(self, ui: Canvas, box: Box, row: float, picker: int | None, picks: Picks) -> None:
        duel = self._duel
        ui.shadow(box, blur=8)
        ui.rect(box, "#332b23", 10, to="#211b16", edge="#b98f45", weight=1.3)
        heading, body = cut_top(inset(box, 14, 8), 30)
        self._paint_heading(ui, heading)
        footer, body = cut_bottom(body, 44 if duel else 30)
        for index, (seat, column) in enumerate(zip(self._seats, columns(body, 2, 16), strict=True)):
            label, rest = cut_top(column, LABEL_HEIGHT)
            ui.art(emblem(seat), square((label.x + 12, label.centery), 24))
            words = f"{self._seen.players[seat].name} {('attacks', 'defends')[index]}"
            ui.paragraph(words, cut_left(label, 30)[1], LABEL.coloured(CREAM), middle=True)
            if duel and self._picks:
                _paint_champion(ui, rest, self._picks[index], (duel.attack, duel.defence)[index])
            else:
                _paint_side(ui, rest, row, self._sides[index], picks if seat == picker else ())
        for action in chain(*picks):
            ui.controls[action.name].tip_beside = box
        if duel:
            odds_bar(ui, tips.duel_bar(duel.chances), footer.move(0, 4))
        else:
            verdict = f"Chance that the attack wins the battle: {tips.span(self.odds)}"
            ui.text(verdict, footer.center, BODY.coloured(GOLD), "centre", footer.w)

    def _paint_heading(self, ui: Canvas, box: Box) -> None:
        world, space = self._seen.world, self._battle.space
        town = world.find(space, Settlement)
        walls = f"{SIZES[town.size]}: defenders +{town.size}" if town else ""
        aside = ui.text(walls, box.midright, SMALL.coloured(FADED), "right")
        title = f"Battle of {world.the(Globe).atlas.names[space]}"
        ui.text(title, box.midleft, HEADING.coloured(CREAM), width=aside.x - box.x - 8)


def _paint_side(ui: Canvas, box: Box, height: float, side: Counter[Piece], picks: Picks) -> None:
    buttons = {fight.label: (fight, rise) for fight, rise in picks}
    order = sorted(side, key=lambda model: list(buttons).index(model.name) if model.name in buttons else len(buttons))
    for index, model in enumerate(order):
        row, style = Box(box.x, box.y + index * height, box.w, height - 1), LABEL.sized(16).coloured(CREAM)
        if model.name in buttons:
            fight, rise = buttons[model.name]
            small, row = cut_right(row, 36, 3)
            bar_button(ui, inset(small, 0, 1), rise)
            row, style = button_face(ui, row, fight, "picks"), LABEL.sized(16)
            if fight.key:
                keycap(ui, fight.key, (row.right - 4, row.centery - 1))
        ui.art(picture(model), square((row.x + 18, row.centery), row.h - 2))
        ui.text(f"{side[model]} × {model.name}", (row.x + 37, row.centery), style)


def _paint_champion(ui: Canvas, box: Box, pick: Champion, strength: Strength) -> None:
    ui.art(picture(pick.piece), square((box.x + 25, box.y + 26), 50))
    if pick.air:
        ui.art(picture(Piece(pick.piece.seat, AIRCRAFT, MODERN)), square((box.right - 20, box.y + 26), 36))
    ui.text(pick.piece.name, (box.x + 58, box.y + 14), LABEL.coloured(CREAM))
    ui.text(tips.dice_and_bonus(strength), (box.x + 58, box.y + 37), LABEL.coloured(GOLD))
    for index, bonus in enumerate(tips.named_bonuses(strength)):
        ui.text(bonus, (box.x + 4, box.y + 65 + index * LINE), SMALL.coloured(FADED), width=box.w)
