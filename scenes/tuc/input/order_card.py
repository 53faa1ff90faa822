"""The card on which a voyage is drafted: its exact odds, how many go, and how long to fight."""

import math
from collections.abc import Callable
from functools import partial

from game.core.geometry import Point
from game.core.text import Text, cmsg, joined, msg, nmsg, percent
from game.tuc.components import Planet, Relics
from game.tuc.facts.chart import NAMES, TRAVEL_TECH
from game.tuc.facts.names import RELIC_NAMES, RELIC_POWERS, troop_count
from game.tuc.queries.attacks import AttackForecast, conquest_chance, forecast_attack, is_guarded
from game.tuc.queries.house import sure_envoy_base
from game.tuc.queries.stakes import is_exposed, leaves_empty, strands, wins_the_war
from scenes.kit.canvas import Align, Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, around, columns, cut_right, inset, square
from scenes.kit.icons import emblem, icon
from scenes.kit.keys import with_key
from scenes.kit.pad.wording import AMOUNT
from scenes.kit.theme import BODY, CARD, EDGE, HEADING, LABEL, MINT, MUTED, REFUSAL, SMALL, SUCCESS, TAG, TEAL, WHITE
from scenes.kit.widgets import Action, button, keycap, panel
from scenes.tuc.art.tokens import character
from scenes.tuc.input.draft import Draft
from scenes.tuc.input.order_input import OrderInput
from scenes.tuc.input.troop_slider import TroopSetting, paint_slider, paint_steps
from scenes.tuc.panels.star_chart import StarChart
from scenes.tuc.tooltips import describe_sides, describe_survivors, describe_toll
from scenes.tuc.tooltips.house import describe_score_change, envoy_advice

WIDTH, PADDING = 384, 14
GO = "order:go"
Row = tuple[float, Callable[[Canvas, Box], object]]
"""A height and its painter."""


class OrderCard:
    def __init__(self, orders: OrderInput, draft: Draft) -> None:
        self._orders, self._draft, self._world = orders, draft, orders.host.view.world

    def paint(self, ui: Canvas, chart: StarChart) -> None:
        draft = self._draft
        rows: list[Row] = [(32, self._title), *(self._attack_rows() if draft.is_attack else self._travel_rows())]
        box = _beside(chart, draft, sum(height for height, _ in rows) + 2 * PADDING - 6)
        ui.cover(box)
        ui.add(
            Control(
                "order",
                box,
                focusable=False,
                wheel=self._wheel,
                wheel_label=AMOUNT,
                label=self._heading(),
                role="area",
                value=self._origin(),
            )
        )
        panel(ui, box, CARD, 12)
        y = box.y + PADDING - 4
        for height, paint in rows:
            paint(ui, Box(box.x + PADDING, y, box.w - 2 * PADDING, height))
            y += height

    def _wheel(self, turn: float, _: Point) -> None:
        if not self._draft.is_declared:
            self._draft.send(self._draft.troops + (1 if turn > 0 else -1))

    def _heading(self) -> Text:
        planet = NAMES[self._draft.target]
        return (
            msg("Attack {planet}", planet=planet) if self._draft.is_attack else msg("Move to {planet}", planet=planet)
        )

    def _origin(self) -> Text:
        # Translators: a smaller label beside the order card's heading, which names the target.
        return msg("from {planet}", planet=NAMES[self._draft.source])

    def _title(self, ui: Canvas, box: Box) -> None:
        close, tip = square((box.right - 10, box.centery), 28), Tip(with_key(msg("Close"), "Esc"))
        if ui.add(Control("order:close", close, self._orders.cancel, tip=tip, group="order", label=msg("Close"))):
            ui.rect(close, MINT, 7)
        ui.art(icon("close", MUTED), inset(close, 5))
        title = ui.text(self._heading(), box.midleft, HEADING.sized(20))
        ui.text(self._origin(), (title.right + 8, box.centery), SMALL.sized(16))

    def _amount_row(self, label: Text) -> Row:
        draft = self._draft
        if draft.is_declared:
            return _note(_who_moves_in(min(draft.troops, draft.departure.troops), draft.character), MUTED, 38)
        if not draft.departure.troops:
            return _note(msg("No troops can go from here."), MUTED, 38)
        span = range(0 if draft.character else 1, draft.departure.troops + 1)
        spoken = msg("Send one troop fewer"), msg("Send one troop more")
        setting = TroopSetting("order:troops", draft.troops, draft.send, ("-", "+"), spoken)
        return 38, partial(paint_slider, setting, label, span)

    def _character_row(self) -> Row:
        if self._draft.departure.character:
            return 34, self._character_switch
        text = msg("Your character leads.") if self._draft.character else msg("Your character takes no part.")
        return _note(text, MUTED, 34)

    def _travel_rows(self) -> list[Row]:
        draft, rows = self._draft, [self._amount_row(msg("Troops"))]
        if draft.departure.character:
            rows.append(self._character_row())
        after = msg(
            "{source} keeps {kept}, and {target} will have {total}.",
            source=NAMES[draft.source],
            kept=self._world.get(draft.source, Planet).troops - draft.troops,
            target=NAMES[draft.target],
            total=self._world.get(draft.target, Planet).troops + draft.troops,
        )
        rows.append(_note(after, MUTED))
        if self._orders.step == "action":
            rows.append(_note(msg("Once you move, you cannot research or attack."), REFUSAL))
        return [*rows, *self._stakes(), (46, partial(self._go, cmsg("send troops", "Move")))]

    def _attack_rows(self) -> list[Row]:
        """No choice and no battle adds or removes a row, so the buttons stay under the pointer."""
        draft = self._draft
        party = [self._amount_row(msg("Move in")), self._character_row(), *self._stakes()]
        if not is_guarded(self._world, draft.source, draft.target):
            free = _note(msg("Nobody guards it, so it falls without a battle."), SUCCESS)
            return [free, *party, (46, partial(self._go, msg("Take it")))]
        forecast = forecast_attack(self._world, draft.source, draft.target, draft.character)
        rows: list[Row] = [(95, partial(self._battle, forecast)), _note(describe_toll(forecast.front), MUTED, 27)]
        return [*rows, (52, partial(self._campaign, forecast)), *party, (46, self._fight_buttons), (42, self._limited)]

    def _stakes(self) -> list[Row]:
        draft, seat, planet = self._draft, self._orders.mover, NAMES[self._draft.source]
        if wins_the_war(self._world, seat, draft.target):
            return [_note(msg("Taking it wins the game."), SUCCESS)]
        rows = self._house_rows() if draft.is_attack else []
        if strands(self._world, seat, draft.target):
            rows.append(_note(msg("Whoever goes is stuck until it has tech {tech}.", tech=TRAVEL_TECH), REFUSAL))
        if is_exposed(self._world, draft.source, draft.target):
            if leaves_empty(self._world, draft.source, draft.troops, draft.character):
                rows.append(_note(msg("{planet} is left empty, in a rival's reach.", planet=planet), REFUSAL))
            else:
                rows.append(_note(msg("{planet} is in a rival's reach.", planet=planet), MUTED))
        return rows

    def _house_rows(self) -> list[Row]:
        world, target, rows = self._world, self._draft.target, []
        if change := describe_score_change(world, target):
            rows.append(_note(change, SUCCESS))
        if (relic := world.the(Relics).on(target)) is not None:
            rows.append(_note(msg("{relic}: {power}.", relic=RELIC_NAMES[relic], power=RELIC_POWERS[relic]), SUCCESS))
        if sure_envoy_base(world, self._orders.mover, target) is not None:
            rows.append(_note(envoy_advice(world, target), REFUSAL))
        return rows

    def _battle(self, forecast: AttackForecast, ui: Canvas, box: Box) -> None:
        """One cell for each way in which two dice can fall."""
        for index, (planet, roll, bonuses) in enumerate(describe_sides(forecast.front)):
            y = box.y + 13 + 25 * index
            ui.art(emblem(self._world.get(planet, Planet).owner), square((box.x + 11, y), 22))
            words = ui.text(roll, (box.x + 29, y), LABEL)
            ui.text(bonuses, (box.right, y), SMALL.sized(16), "right", box.right - words.right - 8)
        odds, colours = forecast.battle, (SUCCESS, "#8a7c68", REFUSAL)
        cells = [colour for chance, colour in zip(odds, colours, strict=True) for _ in range(round(chance * 36))]
        for colour, cell in zip(cells, columns(Box(box.x, box.y + 55, box.w, 16), 36, 2), strict=True):
            ui.rect(cell, colour, 2)
        labels: tuple[tuple[Text, float, Align], ...] = (
            (msg("Win a battle {chance}", chance=percent(odds.win)), 0, "left"),
            (msg("Tie {chance}", chance=percent(odds.tie)), 0.6, "centre"),
            (msg("Lose {chance}", chance=percent(odds.loss)), 1, "right"),
        )
        for (label, share, align), colour in zip(labels, colours, strict=True):
            ui.text(label, (box.x + box.w * share, box.y + 85), TAG.sized(16).coloured(colour), align)

    def _campaign(self, forecast: AttackForecast, ui: Canvas, box: Box) -> None:
        plate = Box(box.x, box.y, box.w, 47)
        ui.rect(plate, "#ece0c2", 8, edge=EDGE)
        style = HEADING.sized(26).coloured(SUCCESS if forecast.conquest >= 0.5 else REFUSAL)
        ui.text(percent(forecast.conquest), (plate.x + 62, plate.centery), style, "centre", 112)
        # Translators: the caption beside a large percentage.
        ui.text(msg("to conquer, fighting to the end"), (plate.x + 126, plate.y + 14), TAG.sized(16))
        ui.text(describe_survivors(forecast), (plate.x + 126, plate.y + 33), SMALL.sized(16))

    def _character_switch(self, ui: Canvas, box: Box) -> None:
        draft, row, words = self._draft, inset(box, 0, 2), self._character_words()
        refusal = "" if draft.departure.troops else msg("With no troops here, only the character can go.")
        label = msg("Send your character")
        switch = Control("order:character", row, draft.switch_character, ("C",), refusal, group="order", label=label)
        switch.value = joined([msg("On") if draft.character else msg("Off"), words], ", ")
        if ui.add(switch):
            ui.rect(row, MINT, 7)
        track = Box(row.right - 46, row.centery - 11, 46, 22)
        ui.rect(track, TEAL if draft.character else "#b9ad95", 11)
        ui.rect(square((track.centerx + (12 if draft.character else -12), track.centery), 17), WHITE, 8.5)
        keycap(ui, "C", (track.x - 8, row.centery - 1))
        ui.art(character(self._orders.mover), square((row.x + 11, row.centery), 30), grey=not draft.character)
        ui.text(words, (row.x + 29, row.centery), BODY, width=row.w - 110)

    def _character_words(self) -> Text:
        draft = self._draft
        if draft.character:
            return msg("Your character fights and moves in") if draft.is_attack else msg("Your character goes too")
        if draft.is_attack and is_guarded(self._world, draft.source, draft.target):
            chance = conquest_chance(self._world, draft.source, draft.target, leads=True)
            return msg("Send your character: {chance}", chance=percent(chance))
        return msg("Your character stays behind")

    def _go(self, label: Text, ui: Canvas, box: Box) -> None:
        go = Action(GO, label, partial(self._orders.launch, 0), "Enter", main=True)
        button(ui, Box(box.x, box.y + 5, box.w, 39), go, "order")

    def _fight_buttons(self, ui: Canvas, box: Box) -> None:
        whole, single = columns(box, (1.5, 1), 6)
        self._go(msg("Fight to the end"), ui, whole)
        one = Action("order:one", msg("One battle"), partial(self._orders.launch, None), "B")
        button(ui, Box(single.x, box.y + 5, single.w, 39), one, "order")

    def _limited(self, ui: Canvas, box: Box) -> None:
        draft, troops = self._draft, troop_count(self._draft.keep)
        down = Action("order:down", msg("Stop early"), partial(self._orders.launch, draft.keep), "D")
        if draft.departure.troops <= draft.keep:
            down.refusal = msg("Stopping early needs at least {troops}.", troops=troop_count(draft.keep + 1))
        else:
            chance = percent(conquest_chance(self._world, draft.source, draft.target, draft.character, draft.keep))
            down.label = msg("Stop at {troops} ({chance})", troops=troops, chance=chance)
            about = msg(
                "Fights until you have {troops} or fewer. The chance to conquer by then is {chance}.",
                troops=troops,
                chance=chance,
            )
            down.tip = Tip(msg("A careful attack"), [about])
        steps, whole = cut_right(Box(box.x, box.y + 3, box.w, 37), 76, 6)
        button(ui, whole, down, "order")
        spoken = msg("Stop with fewer troops"), msg("Stop with more troops")
        paint_steps(ui, TroopSetting("order:keep", draft.keep, draft.stop_at, ("[", "]"), spoken), columns(steps, 2, 4))


def _who_moves_in(troops: int, with_character: bool) -> Text:
    if not with_character:
        return nmsg("Up to {n} troop will move in.", "Up to {n} troops will move in.", troops)
    if troops:
        return nmsg(
            "Up to {n} troop and the character will move in.",
            "Up to {n} troops and the character will move in.",
            troops,
        )
    return msg("Only the character will move in.")


def _note(text: Text, colour: str, height: float = 24) -> Row:
    return height, lambda ui, box: ui.text(text, box.midleft, SMALL.sized(16).coloured(colour), width=box.w)


def _beside(chart: StarChart, draft: Draft, height: float) -> Box:
    """As near to the target as it can lie without hiding either planet."""
    room, ends = inset(chart.area, 16), [chart.surroundings(planet) for planet in (draft.target, draft.source)]
    keep_clear = [*ends, around(ends[0].union(ends[1]).center, 40, 40)]
    xs = [x for end in ends for x in (end.x - WIDTH - 4, end.right + 4, end.centerx - WIDTH / 2)]
    ys = [y for end in ends for y in (end.centery - 170, end.y - height, end.bottom)]

    def cost(box: Box) -> float:
        hidden = sum((part := box.clip(spot)).w * part.h for spot in keep_clear)
        return hidden + math.dist(box.center, ends[0].center)

    return min((Box(x, y, WIDTH, height).clamp(room) for x in xs for y in ys), key=cost)
