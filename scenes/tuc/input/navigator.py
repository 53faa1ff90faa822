"""The pointer on the chart: what it lights up, previews and offers. The helm keeps what has been chosen."""

import math
from functools import partial

from game.session.player_view import PlayerView
from game.tuc.components import Turn
from game.tuc.facts.chart import IDS, NAMES, NEIGHBOURS, NUMBER, PLANETS, members
from game.tuc.moves import Home, Place, Research
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Point
from scenes.kit.theme import CREAM, TEAL
from scenes.tuc import tips
from scenes.tuc.art.tokens import ALARM, SIGNAL
from scenes.tuc.input.helm import MOVE, Draft, Helm
from scenes.tuc.input.ordercard import OrderCard
from scenes.tuc.panels.starchart import StarChart

_TWITCH = 14
"""How far a resting hand may move the pointer."""


class Navigator:
    def __init__(self, helm: Helm) -> None:
        self.helm = helm
        self._pointer: Point = (0, 0)
        self._clicked: tuple[int, Point] | None = None
        """The planet on which the pointer has rested since a click, and where."""

    @property
    def view(self) -> PlayerView:
        return self.helm.host.view

    def offer(self, ui: Canvas, chart: StarChart, waiting: str) -> None:
        """Marks the targets and the course, lays the pieces over them, and adds the planets and any order card."""
        helm, world = self.helm, self.view.world
        dragged, pointed = NUMBER.get(ui.input_state.dragged or ""), NUMBER.get(ui.input_state.target or "")
        busy = waiting or "The campaign is still being fought." * helm.is_fighting
        self._follow(pointed, ui.input_state.pointer)
        source = helm.source if dragged is None else dragged
        aim = None if pointed is None else self._aim(pointed, dragged)
        shown = aim or (helm.draft if dragged is None else None)
        ui.add(Control("chart", chart.area, helm.cancel if self.view.can_move else None, focusable=False))
        self._mark_targets(ui, chart, source, pointed)
        contested = self._mark_course(ui, chart, shown)
        chart.paint_pieces(ui, world, contested)
        if dragged is not None and not aim:
            chart.paint_course(ui, dragged, ui.input_state.pointer, TEAL)
        for planet in PLANETS:
            ui.add(self._control(chart, planet, aim if planet == pointed else None, busy))
        if helm.draft and dragged is None:
            OrderCard(helm, helm.draft).paint(ui, chart)

    def _follow(self, pointed: int | None, pointer: Point) -> None:
        self._pointer = pointer
        if self._clicked and (self._clicked[0] != pointed or math.dist(self._clicked[1], pointer) > _TWITCH):
            self._clicked = None

    def _aim(self, planet: int, dragged: int | None) -> Draft | None:
        """The voyage that a click or a drop on that planet would draft."""
        helm = self.helm
        if helm.is_fighting or (helm.draft and dragged is None):
            return None
        draft = helm.aimed(planet, dragged)
        return draft if draft and (draft.is_attack or dragged is not None or helm.tool == MOVE) else None

    def _mark_targets(self, ui: Canvas, chart: StarChart, source: int | None, pointed: int | None) -> None:
        helm = self.helm
        targets = set() if helm.is_fighting or (helm.draft and source is None) else helm.targets(source)
        if helm.step == "home" and pointed in targets and pointed is not None:
            for neighbour in members(NEIGHBOURS[pointed]):
                chart.paint_course(ui, pointed, neighbour, TEAL)
        for planet in targets:
            chart.mark(ui, planet, dashed=planet != pointed)
        if source is not None:
            chart.mark(ui, source, CREAM)

    def _mark_course(self, ui: Canvas, chart: StarChart, draft: Draft | None) -> int | None:
        """That of the draft, or else of the attack under way. Returns its target."""
        attack = self.view.world.the(Turn).attack
        if draft:
            source, target, is_attack = draft.route.source, draft.target, draft.is_attack
        elif attack and self.helm.step not in ("move", "over"):
            source, target, is_attack = NUMBER[attack.source], NUMBER[attack.target], True
        else:
            return None
        chart.mark(ui, source, CREAM)
        chart.mark(ui, target, ALARM if is_attack else SIGNAL)
        chart.paint_course(ui, source, target, ALARM if is_attack else TEAL)
        return target

    def _control(self, chart: StarChart, planet: int, aim: Draft | None, busy: str) -> Control:
        helm = self.helm
        control = Control(IDS[planet], chart.box(planet), partial(self._click, planet, busy), group="chart")
        control.tip_beside = chart.surroundings(planet)
        if aim:
            control.tip_beside.union_ip(chart.surroundings(aim.route.source))
        elif helm.step == "home":
            control.tip_beside.unionall_ip([chart.box(neighbour) for neighbour in members(NEIGHBOURS[planet])])
        if not helm.draft and helm.step != "battle" and not helm.is_fighting:
            control.tip = partial(self._tip, planet, aim)
        if not helm.is_fighting and (planet in helm.attacks or planet in helm.travels):
            control.drop = partial(helm.drop, planet)
        if self.view.can_move and helm.to_place:
            control.second = partial(self.helm.host.play, Place(IDS[planet]))
            control.wheel = lambda turn, _: helm.set_batch(helm.handful + (1 if turn > 0 else -1))
        return control

    def _click(self, planet: int, busy: str) -> None:
        if busy:
            self.helm.host.stack.refuse(busy)
        else:
            self._clicked = planet, self._pointer
            self.helm.click(planet)

    def _tip(self, planet: int, aim: Draft | None) -> Tip | None:
        """A planet's plain facts are left out after a click on it, because they would hide what follows."""
        view, helm, pick = self.view, self.helm, self.helm.pick_on(planet)
        if aim and aim.is_attack:
            return tips.about_attack(view.world, helm.front_of(aim))
        if aim:
            return tips.about_planet(view, planet)._replace(title=f"Move to {NAMES[planet]}")
        if pick in view.legal:
            if isinstance(pick, Home):
                return tips.about_home(view, planet)
            if isinstance(pick, Place):
                return tips.about_placing(view.world, planet, helm.handful, helm.to_place)
            if isinstance(pick, Research):
                return tips.about_research(view.world, planet, can_attack=bool(helm.attacks))
        return None if self._clicked else tips.about_planet(view, planet)
