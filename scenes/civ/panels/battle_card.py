"""The card that lies beside a battle: both sides, the duel being fought and its odds."""

from collections.abc import Mapping
from functools import cached_property
from itertools import chain

from game.civ.components import Battle, DuelPick, MapGraph, Settlement, Strength
from game.civ.facts.names import SIZES
from game.civ.facts.units import AIRCRAFT, MODERN, Piece
from game.civ.queries.battles import base_strength, battle_side, current_duel, duel_prospects
from game.civ.queries.odds import BattleOdds, Chances, battle_odds
from game.civ.queries.underdogs import edges
from game.core.text import Text, joined, msg, percent
from game.session.player_view import PlayerView
from scenes.civ.art.units import picture
from scenes.civ.panels.map_view import MapView
from scenes.civ.panels.phrases import chance_range, dice_and_bonus, duel_bar, named_bonuses, purpose, traits
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Share
from scenes.kit.geometry import Box, columns, cut_bottom, cut_left, cut_right, cut_top, inset, square
from scenes.kit.icons import emblem
from scenes.kit.theme import BODY, CREAM, FADED, GOLD, HEADING, LABEL, SEAT_COLOURS, SMALL, lighter
from scenes.kit.tooltip import odds_bar
from scenes.kit.widgets import Action, bar_button, button_face, keycap

WIDTH, ROW, LINE, LABEL_HEIGHT = 620, 48, 19, 40
TWO_LINES = 42
"""The least height of a row that also says what its model is."""
_NAME, _NOTE = LABEL.sized(16), SMALL.coloured(FADED)
Picks = Mapping[str, tuple[Action, Action]]
"""By model, in the order of the ranking: the button that fights with it, and the one that raises it."""


class BattleCard:
    def __init__(self, view: PlayerView, battle: Battle) -> None:
        self._view, self._battle, self._seats = view, battle, (battle.attacker, battle.defender)
        self._sides = [battle_side(view.world, battle, seat) for seat in self._seats]
        self._duel = current_duel(view.world)
        self._title = msg("Battle of {place}", place=view.world.the(MapGraph).atlas.name(battle.space))

    @cached_property
    def _reader(self) -> int | None:
        """The side that the odds call "you". Between two people, or two others, there is none."""
        view = self._view
        if view.can_move:
            return view.to_move
        people = [seat for seat in self._seats if view.players[seat].is_human]
        return people[0] if len(people) == 1 else None

    @cached_property
    def odds(self) -> BattleOdds:
        return battle_odds(self._view.world, self._battle)

    def paint(self, ui: Canvas, map_view: MapView, picks: Picks, *, air: bool = False) -> None:
        space, duel = self._battle.space, self._duel.odds if self._duel else None
        longest = max(map(len, self._sides))
        row = min(ROW, (map_view.window.h - 178) / max(1, longest))
        height = 56 + LINE * max(len(duel.attack.bonuses), len(duel.defence.bonuses)) + 18 if duel else row * longest
        box = map_view.clear_spot(WIDTH, 80 + LABEL_HEIGHT + height + (LINE if picks else 0), [space])
        ui.add(Control("battle", box, focusable=False, label=self._title, role="area", value=self._verdict))
        ui.cover(box)
        self._paint_card(ui, box, row, picks, air)

    def _paint_card(self, ui: Canvas, box: Box, row: float, picks: Picks, air: bool) -> None:
        duel, picker = self._duel, self._reader if picks else None
        ui.shadow(box, blur=8)
        ui.rect(box, "#332b23", 10, to="#211b16", edge="#b98f45", weight=1.3)
        heading, body = cut_top(inset(box, 14, 8), 30)
        self._paint_heading(ui, heading)
        footer, body = cut_bottom(body, 44 if duel else 30)
        if picks:
            note, body = cut_bottom(body, LINE)
            ui.text(
                msg("Each % is its chance to win a duel, on average over their units."), note.center, _NOTE, "centre"
            )
        shares = [1.22 if seat == picker else 1 for seat in self._seats]
        for index, (seat, column) in enumerate(zip(self._seats, columns(body, shares, 16), strict=True)):
            label, rest = cut_top(column, LABEL_HEIGHT)
            ui.art(emblem(seat), square((label.x + 12, label.centery), 24))
            name, is_attacker = self._view.players[seat].name, seat == self._battle.attacker
            words = msg("{player} attacks", player=name) if is_attacker else msg("{player} defends", player=name)
            if not duel and (bonus := edges(self._view.world, seat).get(self._seats[1 - index], 0)) > 0:
                words = joined([words, joined([msg("underdog"), f"+{bonus}"])], ", ")
            ui.paragraph(words, cut_left(label, 30)[1], LABEL.coloured(CREAM), middle=True)
            if duel:
                _paint_pick(ui, rest, (duel.own, duel.other)[index], (duel.odds.attack, duel.odds.defence)[index])
            else:
                self._paint_side(ui, rest, row, index, picks if seat == picker else {}, air)
        for action in chain(*picks.values()):
            ui.controls[action.name].tip_beside = box
        if duel:
            odds_bar(ui, self._duel_bar(duel.odds.chances), footer.move(0, 4))
        else:
            ui.text(self._verdict(), footer.center, BODY.coloured(GOLD), "centre", footer.w)

    def _duel_bar(self, chances: Chances) -> list[Share]:
        """Each side's win lies under its own unit."""
        win, tie, loss = chances
        if self._reader == self._battle.attacker:
            return duel_bar(chances)
        if self._reader == self._battle.defender:
            return duel_bar(Chances(loss, tie, win))[::-1]
        attack, defence = (lighter(SEAT_COLOURS[seat], 0.5) for seat in self._seats)
        return [
            Share(win, attack, msg("Attacker wins {chance}", chance=percent(win))),
            duel_bar(chances)[1],
            Share(loss, defence, msg("Defender wins {chance}", chance=percent(loss))),
        ]

    def _verdict(self) -> Text:
        if self._reader == self._battle.attacker:
            return msg("Your chance to win the battle: {chance}", chance=chance_range(self.odds))
        if self._reader == self._battle.defender:
            return msg("Your chance to beat off the attack: {chance}", chance=chance_range(self.odds.of_defence))
        return msg("Chance that the attack wins the battle: {chance}", chance=chance_range(self.odds))

    def _paint_heading(self, ui: Canvas, box: Box) -> None:
        world, space = self._view.world, self._battle.space
        town = world.find(space, Settlement)
        walls = (
            msg("{settlement}: defenders +{bonus}", settlement=SIZES[town.size].name, bonus=town.size) if town else ""
        )
        aside = ui.text(walls, box.midright, SMALL.coloured(FADED), "right")
        ui.text(self._title, box.midleft, HEADING.coloured(CREAM), width=aside.x - box.x - 8)

    def _paint_side(self, ui: Canvas, box: Box, height: float, index: int, picks: Picks, air: bool) -> None:
        side = self._sides[index]
        prospects = duel_prospects(self._view.world, self._battle, self._seats[index], air=air) if picks else {}
        ranks = {model: rank for rank, model in enumerate(picks)}
        for line, unit in enumerate(sorted(side, key=lambda unit: (ranks.get(unit.model, len(ranks)), -unit.era))):
            row, style, note = Box(box.x, box.y + line * height, box.w, height - 1), _NAME.coloured(CREAM), _NOTE
            if unit.model in picks:
                fight, rise = picks[unit.model]
                small, row = cut_right(row, 36, 3)
                bar_button(ui, inset(small, 0, 1), rise)
                row, style, note = button_face(ui, row, fight, "picks"), _NAME, SMALL
            y = row.centery - 9 if height >= TWO_LINES else row.centery
            if unit.model in picks:
                ui.text(
                    msg("{number}%", number=round(prospects[unit.model] * 100)), (row.right - 32, y), style, "right"
                )
                if fight.key:
                    keycap(ui, fight.key, (row.right - 4, y))
            ui.art(picture(unit), square((row.x + 19, row.centery), min(row.h - 2, 34)))
            ui.text(joined([str(side[unit]), unit.names.name], " × "), (row.x + 39, y), style)
            if height >= TWO_LINES:
                ui.text(self._traits(ui, unit, row.w - 42), (row.x + 39, y + 20), note, width=row.w - 42)

    def _traits(self, ui: Canvas, unit: Piece, room: float) -> Text:
        """A language that needs more room leaves out the type."""
        if unit.kind == AIRCRAFT:
            return purpose(unit)
        roll = dice_and_bonus(base_strength(self._view.world, self._battle, unit))
        return traits(unit, roll, has_kind=ui.measure(traits(unit, roll), SMALL) <= room)


def _paint_pick(ui: Canvas, box: Box, pick: DuelPick, roll: Strength) -> None:
    ui.art(picture(pick.piece), square((box.x + 25, box.y + 26), 50))
    if pick.air:
        ui.art(picture(Piece(pick.piece.seat, AIRCRAFT, MODERN)), square((box.right - 20, box.y + 26), 36))
    ui.text(pick.piece.names.name, (box.x + 58, box.y + 14), LABEL.coloured(CREAM))
    ui.text(dice_and_bonus(roll), (box.x + 58, box.y + 37), LABEL.coloured(GOLD))
    for index, bonus in enumerate(named_bonuses(roll)):
        ui.text(bonus, (box.x + 4, box.y + 65 + index * LINE), SMALL.coloured(FADED), width=box.w)
