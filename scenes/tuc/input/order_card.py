"""The card on which a voyage is drafted: its exact odds, how many go, and how long to fight."""

import math
from collections.abc import Callable
from functools import partial

from game.core.words import count, percent
from game.tuc.components import Planet
from game.tuc.facts.chart import NAMES, TRAVEL_TECH
from game.tuc.facts.combat import Front
from game.tuc.queries.odds import battle_odds, campaign
from game.tuc.queries.stakes import is_exposed, strands, wins_the_war
from game.tuc.systems.battle import front
from game.tuc.wording import force
from scenes.kit.canvas import Align, Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, Point, around, columns, cut_left, cut_right, inset, square
from scenes.kit.icons import emblem, icon
from scenes.kit.theme import BODY, CARD, EDGE, HEADING, LABEL, MINT, MUTED, REFUSAL, SMALL, SUCCESS, TAG, TEAL, WHITE
from scenes.kit.widgets import Action, button, keycap, panel, progress_bar
from scenes.tuc.art.tokens import character
from scenes.tuc.input.order_input import Draft, OrderInput
from scenes.tuc.panels.star_chart import StarChart
from scenes.tuc.tooltips import price, sides, survivors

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
        ui.add(Control("order", box, focusable=False, wheel=lambda turn, _: self._nudge(1 if turn > 0 else -1)))
        panel(ui, box, CARD, 12)
        y = box.y + PADDING - 4
        for height, paint in rows:
            paint(ui, Box(box.x + PADDING, y, box.w - 2 * PADDING, height))
            y += height

    def _nudge(self, more: int) -> None:
        if not self._draft.is_declared:
            self._draft.send(self._draft.troops + more)

    def _title(self, ui: Canvas, box: Box) -> None:
        draft, close = self._draft, square((box.right - 10, box.centery), 28)
        if ui.add(Control("order:close", close, self._orders.cancel, tip=Tip("Close (Esc)"), group="order")):
            ui.rect(close, MINT, 7)
        ui.art(icon("close", MUTED), inset(close, 5))
        verb = "Attack" if draft.is_attack else "Move to"
        title = ui.text(f"{verb} {NAMES[draft.target]}", box.midleft, HEADING.sized(20))
        ui.text(f"from {NAMES[draft.route.source]}", (title.right + 8, box.centery), SMALL.sized(16))

    def _amount_row(self, label: str) -> Row:
        draft = self._draft
        if draft.is_declared:
            troops = min(draft.troops, draft.route.troops)
            return _note(f"{'Up to' if troops else 'Only'} {force(troops, draft.character)} will move in.", MUTED, 38)
        if not draft.route.troops:
            return _note("No troops can go from here.", MUTED, 38)
        span = range(0 if draft.character else 1, draft.route.troops + 1)
        return 38, partial(_slider, "order:troops", label, draft.troops, span, draft.send, ("-", "+"))

    def _character_row(self) -> Row:
        if self._draft.route.character:
            return 34, self._character_switch
        return _note("Your character leads." if self._draft.character else "Your character takes no part.", MUTED, 34)

    def _travel_rows(self) -> list[Row]:
        draft, rows = self._draft, [self._amount_row("Troops")]
        if draft.route.character:
            rows.append(self._character_row())
        here, there = self._world.get(draft.route.source, Planet), self._world.get(draft.target, Planet)
        after = f"{NAMES[draft.route.source]} keeps {here.troops - draft.troops}"
        rows.append(_note(f"{after}, and {NAMES[draft.target]} will have {there.troops + draft.troops}.", MUTED))
        if self._orders.step == "action":
            rows.append(_note("Once you move, you cannot research or attack.", REFUSAL))
        return [*rows, *self._stakes(), (46, partial(self._go, "Move"))]

    def _attack_rows(self) -> list[Row]:
        """No choice and no battle adds or removes a row, so the buttons stay under the pointer."""
        facing = self._orders.front_of(self._draft)
        party = [self._amount_row("Move in"), self._character_row(), *self._stakes()]
        if not facing.defenders:
            free = _note("Nobody guards it, so it falls without a battle.", SUCCESS)
            return [free, *party, (46, partial(self._go, "Take it"))]
        rows: list[Row] = [(95, partial(self._battle, facing)), _note(price(facing), MUTED, 27)]
        rows += [(52, partial(self._campaign, facing)), *party, (46, self._fight_buttons)]
        return [*rows, (42, partial(self._limited, facing))]

    def _stakes(self) -> list[Row]:
        draft, seat, source = self._draft, self._orders.mover, self._draft.route.source
        if wins_the_war(self._world, seat, draft.target):
            return [_note("Taking it wins the game.", SUCCESS)]
        rows = []
        if strands(self._world, seat, draft.target):
            rows.append(_note(f"Whoever goes is stuck until it has tech {TRAVEL_TECH}.", REFUSAL))
        if is_exposed(self._world, source, draft.target):
            if self._orders.empties_source(draft):
                rows.append(_note(f"{NAMES[source]} is left empty, in a rival's reach.", REFUSAL))
            else:
                rows.append(_note(f"{NAMES[source]} is in a rival's reach.", MUTED))
        return rows

    def _battle(self, facing: Front, ui: Canvas, box: Box) -> None:
        """One cell for each way in which two dice can fall."""
        for index, (planet, roll, bonuses) in enumerate(sides(facing)):
            y = box.y + 13 + 25 * index
            ui.art(emblem(self._world.get(planet, Planet).owner), square((box.x + 11, y), 22))
            words = ui.text(roll, (box.x + 29, y), LABEL)
            ui.text(bonuses, (box.right, y), SMALL.sized(16), "right", box.right - words.right - 8)
        chances, colours = battle_odds(facing), (SUCCESS, "#8a7c68", REFUSAL)
        cells = [colour for chance, colour in zip(chances, colours, strict=True) for _ in range(round(chance * 36))]
        for colour, cell in zip(cells, columns(Box(box.x, box.y + 55, box.w, 16), 36, 2), strict=True):
            ui.rect(cell, colour, 2)
        aligns: tuple[Align, ...] = ("left", "centre", "right")
        for index, word in enumerate(("Win a battle", "Tie", "Lose")):
            at = box.x + box.w * (0, 0.6, 1)[index], box.y + 85
            ui.text(f"{word} {percent(chances[index])}", at, TAG.sized(16).coloured(colours[index]), aligns[index])

    def _campaign(self, facing: Front, ui: Canvas, box: Box) -> None:
        odds, plate = campaign(facing.conditions, facing.attackers, facing.defenders), Box(box.x, box.y, box.w, 47)
        ui.rect(plate, "#ece0c2", 8, edge=EDGE)
        style = HEADING.sized(26).coloured(SUCCESS if odds.conquest >= 0.5 else REFUSAL)
        ui.text(percent(odds.conquest), (plate.x + 62, plate.centery), style, "centre", 112)
        ui.text("to conquer, fighting to the end", (plate.x + 126, plate.y + 14), TAG.sized(16))
        ui.text(survivors(odds, facing), (plate.x + 126, plate.y + 33), SMALL.sized(16))

    def _character_switch(self, ui: Canvas, box: Box) -> None:
        draft, row = self._draft, inset(box, 0, 2)
        refusal = "" if draft.route.troops else "With no troops here, only the character can go."
        if ui.add(Control("order:character", row, draft.switch_character, ("C",), refusal, group="order")):
            ui.rect(row, MINT, 7)
        track = Box(row.right - 46, row.centery - 11, 46, 22)
        ui.rect(track, TEAL if draft.character else "#b9ad95", 11)
        ui.rect(square((track.centerx + (12 if draft.character else -12), track.centery), 17), WHITE, 8.5)
        keycap(ui, "C", (track.x - 8, row.centery - 1))
        ui.art(character(self._orders.mover), square((row.x + 11, row.centery), 30), grey=not draft.character)
        ui.text(self._character_words(), (row.x + 29, row.centery), BODY, width=row.w - 110)

    def _character_words(self) -> str:
        draft = self._draft
        if draft.character:
            return "Your character fights and moves in" if draft.is_attack else "Your character goes too"
        if draft.is_attack and (led := front(self._world, draft.route.source, draft.target, leads=True)).defenders:
            return f"Send your character: {percent(campaign(led.conditions, led.attackers, led.defenders).conquest)}"
        return "Your character stays behind"

    def _go(self, label: str, ui: Canvas, box: Box) -> None:
        go = Action(GO, label, partial(self._orders.launch, 0), "Enter", main=True)
        button(ui, Box(box.x, box.y + 5, box.w, 39), go, "order")

    def _fight_buttons(self, ui: Canvas, box: Box) -> None:
        whole, single = columns(box, (1.5, 1), 6)
        self._go("Fight to the end", ui, whole)
        one = Action("order:one", "One battle", partial(self._orders.launch, None), "B")
        button(ui, Box(single.x, box.y + 5, single.w, 39), one, "order")

    def _limited(self, facing: Front, ui: Canvas, box: Box) -> None:
        draft, floor = self._draft, self._draft.keep + self._draft.character
        chance = campaign(facing.conditions, facing.attackers, facing.defenders, floor).conquest
        left = count(draft.keep, "troop")
        down = Action("order:down", f"Stop at {left} ({percent(chance)})", partial(self._orders.launch, floor), "D")
        about = f"Fights until you have {left} or fewer. The chance to conquer by then is {percent(chance)}."
        down.tip = Tip("A careful attack", [about])
        if draft.route.troops < 2:
            down.label, down.refusal, down.tip = "Stop early", "Stopping early needs at least 2 troops.", None
        steps, whole = cut_right(Box(box.x, box.y + 3, box.w, 37), 76, 6)
        button(ui, whole, down, "order")
        _steps(ui, "order:keep", columns(steps, 2, 4), draft.keep, draft.stop_at, ("[", "]"))


def _note(text: str, colour: str, height: float = 24) -> Row:
    return height, lambda ui, box: ui.text(text, box.midleft, SMALL.sized(16).coloured(colour), width=box.w)


def _slider(
    name: str,
    label: str,
    value: int,
    span: range,
    put: Callable[[int], object],
    keys: tuple[str, str],
    ui: Canvas,
    box: Box,
) -> None:
    words, rest = cut_left(inset(box, 0, 3), 138)
    less, rest = cut_left(rest, 36, 12)
    more, rail = cut_right(rest, 36, 12)
    number = ui.text(f"{value} of {span[-1]}", (words.right - 7, words.centery), LABEL, "right", 72)
    ui.text(label, words.midleft, BODY, width=number.x - words.x - 3)

    def slide(pointer: Point, *_: Point) -> None:
        put(round(span[0] + (len(span) - 1) * (pointer[0] - rail.x) / rail.w))

    ui.add(Control(name, inset(rail, -10, 0), focusable=False, grab=slide, drag=slide))
    share = (value - span[0]) / (len(span) - 1) if len(span) > 1 else 1
    progress_bar(ui, around(rail.center, rail.w, 8), share, TEAL)
    ui.rect(square((rail.x + rail.w * share, rail.centery), 19), WHITE, 9.5, edge=TEAL, weight=2.5)
    _steps(ui, name, [less, more], value, put, keys)
    for key, way in (("PageDown", -10), ("PageUp", 10), ("=", 1)):
        ui.add(Control(f"{name}:{key}", Box(), partial(put, value + way), (key,), focusable=False))


def _steps(
    ui: Canvas, name: str, boxes: list[Box], value: int, put: Callable[[int], object], keys: tuple[str, str]
) -> None:
    for box, sign, way, key in zip(boxes, ("minus", "plus"), (-1, 1), keys, strict=True):
        step = Action(f"{name}:{sign}", "", partial(put, value + way), icon=icon(sign), other_keys=(key,))
        button(ui, box, step, "order")
        ui.controls[step.name].wheel = lambda turn, _: put(value + (5 if turn > 0 else -5))


def _beside(chart: StarChart, draft: Draft, height: float) -> Box:
    """As near to the target as it can lie without hiding either planet."""
    room, ends = inset(chart.area, 16), [chart.surroundings(planet) for planet in (draft.target, draft.route.source)]
    keep_clear = [*ends, around(ends[0].union(ends[1]).center, 40, 40)]
    xs = [x for end in ends for x in (end.x - WIDTH - 4, end.right + 4, end.centerx - WIDTH / 2)]
    ys = [y for end in ends for y in (end.centery - 170, end.y - height, end.bottom)]

    def cost(box: Box) -> float:
        hidden = sum((part := box.clip(spot)).w * part.h for spot in keep_clear)
        return hidden + math.dist(box.center, ends[0].center)

    return min((Box(x, y, WIDTH, height).clamp(room) for x in xs for y in ys), key=cost)
