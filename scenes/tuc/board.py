"""The board of Total Universal Conquest: click a planet, or drag from one to another."""

import math
from collections.abc import Sequence
from functools import partial

from game.core.events import Event
from game.core.moves import END, Die, Move
from game.core.words import count, percent, sentence
from game.tuc.components import Characters, Round, Turn, War, realm
from game.tuc.facts.chart import IDS, NAMES, NEIGHBOURS, NUMBER, PLANETS, members
from game.tuc.moves import AGAIN, Home, Place, Research
from game.tuc.systems.research import research_chance, research_dice
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.dialog import confirm
from scenes.kit.geometry import Box, Point, cut_bottom, inset
from scenes.kit.icons import icon
from scenes.kit.theme import CREAM, SEAT_COLOURS, TEAL, WHITE
from scenes.kit.widgets import Action
from scenes.table.board import Board, Host, Prompt
from scenes.table.cards import SeatCard, paint_cards
from scenes.table.polyhedra import die_drawing, showing
from scenes.table.tray import BLUE
from scenes.tuc import tips
from scenes.tuc.art.tokens import ALARM, BLAST, FLASK, SIGNAL, rocket
from scenes.tuc.flourishes import flourish
from scenes.tuc.hands.helm import ATTACK, MOVE, RESEARCH, Draft, Helm
from scenes.tuc.hands.ordercard import OrderCard
from scenes.tuc.parts import captions, papers
from scenes.tuc.parts.starchart import StarChart

_PHASES = {"packet": "Packet", "place": "Reinforce", "move": "Move"}
_TOPICS = {"home": "homes", "tech": "homes", "packet": "packet", "place": "turn", "research": "research"}
_TOPICS |= {"battle": "battles", "relocate": "characters", "move": "travel", "over": "end"}
_TWITCH = 14
"""How far a resting hand may move the pointer."""


class ConquestBoard(Board):
    phases = ("Packet", "Reinforce", "Act", "Move")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.helm = Helm(host)
        self._pointer: Point = (0, 0)
        self._clicked: tuple[int, Point] | None = None
        """The planet on which the pointer has rested since a click, and where."""

    def sync(self) -> None:
        self.helm.sync()

    def react(self, events: Sequence[Event]) -> None:
        flourish(self.host, events)

    def standing_order(self) -> Move | None:
        return AGAIN if self.helm.is_fighting else None

    def pace(self, move: Move) -> float:
        if isinstance(move, Die):
            return 0.5 if self.helm.step in ("battle", "action") and self.seen.world.the(Turn).attack else 1
        return 0.1 if move == AGAIN else 0.3 if isinstance(move, Place | Research) or move == END else 0.9

    def show(self, places: Sequence[str]) -> None:
        for tool in (ATTACK, RESEARCH, MOVE):
            if f"tool:{tool}" in places and self.helm.offers(tool):
                self.helm.choose_tool(tool)

    def cancel(self) -> bool:
        return self.helm.cancel()

    def first_focus(self) -> str | None:
        base = self.seen.world.the(Characters).places[self.helm.mover]
        return IDS[self.helm.draft.target if self.helm.draft else base or 0]

    def topic(self) -> str:
        return _TOPICS.get(self.helm.step) or {ATTACK: "attacks", RESEARCH: "research", MOVE: "travel"}[self.helm.tool]

    def phase(self) -> str | None:
        return None if self.helm.step in ("home", "tech", "over") else _PHASES.get(self.helm.step, "Act")

    def prompt(self) -> Prompt:
        return captions.prompt(self.seen, self.helm)

    def cards(self) -> Sequence[SeatCard]:
        return captions.seat_cards(self.seen, self.helm)

    def tray_caption(self) -> tuple[str, str]:
        return captions.tray_caption(self.host.journal.events)

    def paint_tray(self, ui: Canvas, area: Box) -> None:
        ui.art(die_drawing(20, showing(20, 20, 0.2), BLUE, WHITE), inset(area, 0, -12))

    def paint_side(self, ui: Canvas, area: Box) -> float:
        """The log keeps some of a tall column, because a battle takes several lines."""
        room = cut_bottom(area, papers.HEIGHT + min(110, max(0, area.h - 490)), 10)[1]
        top = paint_cards(ui, room, self.cards(), self.seen) + 10
        papers.paint_papers(ui, Box(area.x, top, area.w, papers.HEIGHT), self.host.stack, self.seen)
        return top + papers.HEIGHT

    def paint(self, ui: Canvas, area: Box) -> None:
        helm, world, chart = self.helm, self.seen.world, StarChart(area)
        dragged, pointed = NUMBER.get(ui.attention.dragged or ""), NUMBER.get(ui.attention.target or "")
        self._follow(pointed, ui.attention.pointer)
        source = helm.source if dragged is None else dragged
        aim = None if pointed is None else self._aim(pointed, dragged)
        shown = aim or (helm.draft if dragged is None else None)
        chart.paint_ground(ui, world)
        ui.add(Control("chart", area, helm.cancel if self.seen.can_move else None, focusable=False))
        self._mark_targets(ui, chart, source, pointed)
        turn = world.the(Turn)
        course = (NUMBER[turn.attack.source], NUMBER[turn.attack.target]) if turn.attack else None
        course = (shown.route.source, shown.target) if shown else None if helm.step in ("move", "over") else course
        colour = TEAL if shown and not shown.is_attack else ALARM
        if course:
            chart.mark(ui, course[0], CREAM)
            chart.mark(ui, course[1], SIGNAL if colour == TEAL else ALARM)
            chart.paint_course(ui, *course, colour)
        chart.paint_pieces(ui, world, course and course[1], turn.native_wins)
        if dragged is not None and not aim:
            chart.paint_course(ui, dragged, ui.attention.pointer, TEAL)
        for planet in PLANETS:
            ui.add(self._control(chart, planet, aim if planet == pointed else None))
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

    def _control(self, chart: StarChart, planet: int, aim: Draft | None) -> Control:
        helm = self.helm
        control = Control(IDS[planet], chart.box(planet), partial(self._click, planet), group="chart")
        control.tip_beside = chart.surroundings(planet)
        if aim:
            control.tip_beside.union_ip(chart.surroundings(aim.route.source))
        if not helm.draft and helm.step != "battle" and not helm.is_fighting:
            control.tip = partial(self._tip, planet, aim)
        if not helm.is_fighting and (planet in helm.attacks or planet in helm.travels):
            control.drop = partial(helm.drop, planet)
        if self.seen.can_move and helm.to_place:
            control.second = partial(self.host.play, Place(IDS[planet]))
            control.wheel = lambda turn, _: self._set_batch(helm.handful + (1 if turn > 0 else -1))
        return control

    def _click(self, planet: int) -> None:
        if refusal := self._busy():
            self.host.stack.refuse(refusal)
        else:
            self._clicked = planet, self._pointer
            self.helm.click(planet)

    def _busy(self) -> str:
        return self.waiting() or "The campaign is still being fought." * self.helm.is_fighting

    def _tip(self, planet: int, aim: Draft | None) -> Tip | None:
        """A planet's plain facts are left out after a click on it, because they would hide what follows."""
        seen, helm, pick = self.seen, self.helm, self.helm.pick_on(planet)
        if aim and aim.is_attack:
            return tips.about_attack(seen.world, helm.front_of(aim))
        if aim:
            return tips.about_planet(seen, planet)._replace(title=f"Move to {NAMES[planet]}")
        if pick in seen.legal:
            if isinstance(pick, Home):
                return tips.about_home(seen, planet)
            if isinstance(pick, Place):
                return tips.about_placing(seen.world, planet, helm.handful, helm.to_place)
            if isinstance(pick, Research):
                return tips.about_research(seen.world, planet, can_attack=bool(helm.attacks))
        return None if self._clicked else tips.about_planet(seen, planet)

    def actions(self) -> Sequence[Action]:
        helm = self.helm
        if helm.is_fighting:
            return [Action("stop", "Stop fighting", helm.cancel, "Esc", BLAST, "After this battle", main=True)]
        if helm.to_place > 1 and self.seen.can_move:
            return self._placing_actions()
        return [self._attack(), self._research(), self._move(), self._end()]

    def _set_batch(self, troops: int) -> None:
        self.helm.batch = None if troops >= self.helm.to_place else max(1, troops)

    def _placing_actions(self) -> list[Action]:
        left, handful, ship = self.helm.to_place, self.helm.handful, rocket(SEAT_COLOURS[self.helm.mover])
        whole = Action("batch:all", "All at once", partial(self._set_batch, left), "A", ship, count(left, "troop"))
        single = Action("batch:one", "One by one", partial(self._set_batch, 1), "1", ship, "Or right-click a planet")
        fewer = Action("batch:fewer", "Fewer", partial(self._set_batch, handful - 1), "-", icon("minus"))
        more = Action("batch:more", "More", partial(self._set_batch, handful + 1), "+", icon("plus"), other_keys=("=",))
        whole.selected, single.selected = handful == left, handful == 1 < left
        fewer.refusal = "A click already places one troop." * (handful == 1)
        more.refusal = "A click already places them all." * (handful == left)
        fewer.detail = "" if fewer.refusal else f"{handful - 1} a click"
        more.detail = "" if more.refusal else f"{handful + 1} a click"
        return [whole, single, fewer, more]

    def _tool(self, tool: str, label: str, key: str) -> Action:
        action = Action(f"tool:{tool}", label, partial(self.helm.choose_tool, tool), key, refusal=self.refusal_of(END))
        action.selected = self.helm.tool == tool
        return action

    def _attack(self) -> Action:
        action, helm = self._tool(ATTACK, "Attack", "A"), self.helm
        targets = {planet for way in helm.attacks.values() for planet in members(way.targets)}
        action.icon, action.tip = BLAST, Tip("Attack", ["One target a turn, from as many planets as can reach it."])
        if targets:
            action.detail = f"{count(len(targets), 'planet')} in reach"
        elif not action.refusal:
            is_past = helm.step == "move" or self.seen.world.the(Turn).attack
            action.refusal, action.detail = helm.why_no_attack(), "Over for this turn" if is_past else "None in reach"
        return action

    def _research(self) -> Action:
        action, seen = self._tool(RESEARCH, "Research", "R"), self.seen
        action.icon = FLASK
        if experiments := self.helm.experiments:
            only = NUMBER[experiments[0].planet] if len(experiments) == 1 else None
            if only is not None:
                action.label, action.press = f"Research on {NAMES[only]}", partial(self.host.play, *experiments)
            chance = percent(research_chance(research_dice(seen.world, self.helm.mover)))
            action.detail = f"{chance} chance of +1 tech"
            action.tip = tips.about_research(seen.world, only, can_attack=bool(self.helm.attacks))
        elif not action.refusal:
            is_past = self.helm.step == "move" or seen.world.the(Turn).attack
            own = members(realm(seen.world, self.helm.mover))[0]
            action.refusal = sentence(seen.match.why_not(Research(IDS[own])))
            action.detail = "Over for this turn" if is_past else "Nothing left to learn"
        return action

    def _move(self) -> Action:
        action = self._tool(MOVE, "Move troops", "M")
        action.icon = rocket(SEAT_COLOURS[self.helm.mover])
        action.tip = Tip("Move troops", ["Between your own planets, as the last part of a turn."])
        if self.helm.travels:
            action.detail = f"From {count(len(self.helm.travels), 'planet')}"
        elif not action.refusal:
            action.refusal = "A move needs troops or the character at tech 4 or more, and a planet of yours in reach."
            action.detail = "Nowhere to go"
        return action

    def _end_turn(self) -> None:
        end = partial(self.host.play, END)
        if self.helm.can_research:
            text = "You have neither researched nor attacked, and research risks nothing."
            confirm(self.host.stack, "End the turn unused?", text, "End the turn", end)
        else:
            end()

    def _end(self) -> Action:
        seen, helm = self.seen, self.helm
        action = Action("end", "End turn", self._end_turn, refusal=self.refusal_of(END))
        action.main = helm.draft is None and not helm.can_research
        action.key, action.other_keys = ("Enter", ("E",)) if action.main else ("E", ())
        if not action.refusal:
            is_last = seen.world.the(Round).number == seen.world.the(War).rounds
            action.detail = "Your last turn" if is_last else "Pass to the next seat"
            if helm.can_research:
                action.detail = "Without research or attack"
            elif helm.attacks and seen.world.the(Turn).native_wins:
                action.detail = "Your wins will lapse"
        return action
