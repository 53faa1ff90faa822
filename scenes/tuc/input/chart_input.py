"""The pointer on the chart: what it lights up, previews and offers. `OrderInput` keeps what has been chosen."""

import math
from functools import partial

from game.core.geometry import Point
from game.core.text import Text, joined, msg
from game.session.player_view import PlayerView
from game.tuc.components import Turn
from game.tuc.facts.chart import IDS, NAMES, NEIGHBOURS, NUMBER, PLANETS, members
from game.tuc.moves import Home, Place, Research
from game.tuc.queries.attacks import forecast_attack
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.pad.wording import AMOUNT
from scenes.kit.theme import CREAM, TEAL
from scenes.tuc import tooltips
from scenes.tuc.art.tokens import ALARM, SIGNAL
from scenes.tuc.input.draft import Draft
from scenes.tuc.input.order_card import OrderCard
from scenes.tuc.input.order_input import MOVE, RESEARCH, OrderInput
from scenes.tuc.panels.star_chart import StarChart
from scenes.tuc.panels.threat_marks import ThreatMarks

_REST_DISTANCE = 14
"""How far a resting hand may move the pointer."""


class ChartInput:
    def __init__(self, orders: OrderInput) -> None:
        self.orders = orders
        self.threat_marks = ThreatMarks(self.view, None)
        self._pointer: Point = (0, 0)
        self._clicked: tuple[int, Point] | None = None
        """The planet on which the pointer has rested since a click, and where."""

    @property
    def view(self) -> PlayerView:
        return self.orders.host.view

    def paint(self, ui: Canvas, chart: StarChart, waiting: Text) -> None:
        """Marks the targets and the course, lays the pieces over them, and adds the planets and any order card."""
        orders, world = self.orders, self.view.world
        dragged, pointed = NUMBER.get(ui.input_state.dragged or ""), NUMBER.get(ui.input_state.target or "")
        busy = waiting or (msg("The campaign is still being fought.") if orders.is_fighting else "")
        self._follow(pointed, ui.input_state.pointer)
        source = orders.source if dragged is None else dragged
        aim = None if pointed is None else self._aim(pointed, dragged)
        shown = aim or (orders.draft if dragged is None else None)
        cancel = orders.cancel if self.view.can_move else None
        ui.add(Control("chart", chart.area, cancel, focusable=False, label=msg("Star chart"), role="area"))
        self.threat_marks.paint_below(ui, chart, pointed if dragged is None and not orders.draft else None)
        targets = self._mark_targets(ui, chart, source, pointed)
        contested = self._mark_course(ui, chart, shown)
        with ui.unspoken():
            chart.paint_pieces(ui, world, contested, self._mark_envoys(ui, chart, pointed))
        self.threat_marks.paint_above(ui, chart)
        if dragged is not None and not aim:
            chart.paint_course(ui, dragged, ui.input_state.pointer, TEAL)
        for planet in PLANETS:
            control = self._control(chart, planet, aim if planet == pointed else None, busy)
            control.is_target, control.is_selected = planet in targets, planet == source
            ui.add(control)
        if orders.draft and dragged is None:
            OrderCard(orders, orders.draft).paint(ui, chart)

    def _follow(self, pointed: int | None, pointer: Point) -> None:
        self._pointer = pointer
        if self._clicked and (self._clicked[0] != pointed or math.dist(self._clicked[1], pointer) > _REST_DISTANCE):
            self._clicked = None

    def _aim(self, planet: int, dragged: int | None) -> Draft | None:
        """The voyage that a click or a drop on that planet would draft."""
        orders = self.orders
        if orders.is_fighting or (dragged is None and (orders.draft or orders.pick_on(planet))):
            return None
        draft = orders.aimed(planet, dragged)
        return draft if draft and (draft.is_attack or dragged is not None or orders.tool == MOVE) else None

    def _mark_targets(self, ui: Canvas, chart: StarChart, source: int | None, pointed: int | None) -> set[int]:
        orders = self.orders
        targets = set() if orders.is_fighting or (orders.draft and source is None) else orders.targets(source)
        if orders.step == "home" and pointed in targets and pointed is not None:
            for neighbour in members(NEIGHBOURS[pointed]):
                chart.paint_course(ui, pointed, neighbour, TEAL)
        for planet in targets:
            chart.mark(ui, planet, dashed=planet != pointed)
        if source is not None:
            chart.mark(ui, source, CREAM)
        return set(targets)

    def _mark_course(self, ui: Canvas, chart: StarChart, draft: Draft | None) -> int | None:
        """That of the draft, or else of the attack under way. Returns its target."""
        attack = self.view.world.the(Turn).attack
        if draft:
            source, target, is_attack = draft.source, draft.target, draft.is_attack
        elif attack and self.orders.step not in ("move", "over"):
            source, target, is_attack = NUMBER[attack.source], NUMBER[attack.target], True
        else:
            return None
        chart.mark(ui, source, CREAM)
        chart.mark(ui, target, ALARM if is_attack else SIGNAL)
        chart.paint_course(ui, source, target, ALARM if is_attack else TEAL)
        return target

    def _mark_envoys(self, ui: Canvas, chart: StarChart, pointed: int | None) -> dict[int, bool]:
        """The natives whom research could win over, each with whether that is sure. Pointing narrows them down."""
        envoys = self.orders.envoys
        if pointed is not None and isinstance(pick := self.orders.pick_on(pointed), Research):
            envoys = {base: preview for base, preview in envoys.items() if IDS[base] == pick.planet}
            for base, preview in envoys.items():
                for planet in members(preview.joining | preview.wavering):
                    chart.paint_course(ui, base, planet, TEAL)
        wavering = {planet: False for preview in envoys.values() for planet in members(preview.wavering)}
        return wavering | {planet: True for preview in envoys.values() for planet in members(preview.joining)}

    def _control(self, chart: StarChart, planet: int, aim: Draft | None, busy: Text) -> Control:
        orders = self.orders
        click, summary = partial(self._click, planet, busy), partial(self._summary, planet)
        control = Control(
            IDS[planet], chart.box(planet), click, group="chart", label=NAMES[planet], role="place", value=summary
        )
        control.tip_beside = chart.surroundings(planet)
        if aim:
            control.tip_beside.union_ip(chart.surroundings(aim.source))
        elif orders.step == "home" or (orders.tool == RESEARCH and orders.envoys):
            control.tip_beside.unionall_ip([chart.box(neighbour) for neighbour in members(NEIGHBOURS[planet])])
        if not orders.draft and orders.step != "battle" and not orders.is_fighting:
            control.tip = lambda: self.threat_marks.added_to(self._tip(planet, aim), planet)
        if not orders.is_fighting and (planet in orders.attacks or planet in orders.travels):
            control.drop = partial(orders.drop, planet)
        if self.view.can_move and orders.to_place:
            control.second = partial(self.orders.host.play, Place(IDS[planet]))
            control.wheel = lambda turn, _: orders.set_batch(orders.batch_size + (1 if turn > 0 else -1))
            control.wheel_label = AMOUNT
        return control

    def _summary(self, planet: int) -> Text:
        return joined([tooltips.planet_summary(self.view, planet), self.threat_marks.in_words(planet)], ", ")

    def _click(self, planet: int, busy: Text) -> None:
        if busy:
            self.orders.host.stack.refuse(busy)
        else:
            self._clicked = planet, self._pointer
            self.orders.click(planet)

    def _tip(self, planet: int, aim: Draft | None) -> Tip | None:
        """A planet's plain facts are left out after a click on it, because they would hide what follows."""
        view, orders, pick = self.view, self.orders, self.orders.pick_on(planet)
        if aim and aim.is_attack:
            return tooltips.about_attack(view.world, forecast_attack(view.world, aim.source, planet, aim.character))
        if aim:
            return tooltips.about_planet(view, planet)._replace(title=msg("Move to {planet}", planet=NAMES[planet]))
        if pick in view.legal:
            if isinstance(pick, Home):
                return tooltips.about_home(view, planet)
            if isinstance(pick, Place):
                return tooltips.about_placing(view.world, planet, orders.batch_size, orders.to_place)
            if isinstance(pick, Research):
                return tooltips.about_research(view.world, NUMBER[pick.planet], can_attack=bool(orders.attacks))
        return None if self._clicked else tooltips.about_planet(view, planet)
