"""The decisions of a battle: whether to attack at sea, the victim of a first strike, and the pick for a duel."""

from collections.abc import Sequence
from functools import cached_property, partial

from game.civ.components import Battle, DuelPick, Empire
from game.civ.facts.units import AIRCRAFT, MODELS, MODERN, Piece, name_in
from game.civ.moves import ATTACK, PASS, Strike
from game.civ.queries.gestures import ranked_pick, suggested_ranking
from game.civ.systems.duel import air_cover, fighters
from game.civ.systems.sea import Intercepting
from game.civ.wording import roster
from game.core.moves import Move
from scenes.civ import tooltips
from scenes.civ.art.tokens import chevron, sign
from scenes.civ.art.units import picture
from scenes.civ.input.decision_input import DecisionInput
from scenes.civ.input.state import BattlePlan
from scenes.civ.panels.battle_card import BattleCard
from scenes.civ.panels.marks import HOSTILE, Marks
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.icons import icon
from scenes.kit.widgets import Action
from scenes.table.board import Prompt

MOST_DUELS = 3
"""How many of the likeliest foes a tooltip gives the odds against."""


class BattleInput(DecisionInput):
    """Watches a battle. Each decision in one has a subclass."""

    @cached_property
    def battle(self) -> Battle:
        """Without the attacker's secret pick."""
        battle = self.decision.battle if isinstance(self.decision, Intercepting) else self.world.the(Battle)
        return Battle(battle.space, battle.attacker, battle.defender)

    @property
    def foe(self) -> int:
        return self.battle.attacker + self.battle.defender - self.seat

    @cached_property
    def card(self) -> BattleCard:
        return BattleCard(self.view, self.battle)

    def marks(self) -> Marks:
        return super().marks()._replace(targets=((self.battle.space, HOSTILE),))

    def paint(self, ui: Canvas) -> None:
        self.card.paint(ui, self.map_view)

    def standing_order(self) -> Move | None:
        plan = self.state.battle_plans.get(self.seat)
        if self.phase != "pick" or plan is None or not plan.to_the_end:
            return None
        return ranked_pick(self.world, self.battle, self.seat, plan.ranking, air=plan.air)

    def first_focus(self) -> str | None:
        return self.actions()[-1].name


class InterceptInput(BattleInput):
    def prompt(self) -> Prompt:
        foes = roster(fighters(self.world, self.battle, self.battle.defender))
        lead = f"{self.player}, attack {foes} in {self.names[self.battle.space]}?"
        return Prompt(lead, "Coastal fleets cannot stop yours.", self.seat)

    def actions(self) -> Sequence[Action]:
        odds = f"{tooltips.span(self.card.odds)} to win".capitalize()
        return [
            Action("attack", "Attack", partial(self.host.play, ATTACK), "A", sign("battle"), odds),
            Action("pass", "Sail by", partial(self.host.play, PASS), "Enter", icon("arrow"), "No battle", main=True),
        ]


class StrikeInput(BattleInput):
    def prompt(self) -> Prompt:
        return Prompt(f"{self.player}, choose the victim of your first strike.", "It dies before any duel.", self.seat)

    def actions(self) -> Sequence[Action]:
        actions = []
        for key, move in enumerate(self.view.legal, 1):
            assert isinstance(move, Strike)
            victim = Piece(self.foe, *MODELS[name_in(move.piece).lower()])
            press = partial(self.host.play, move)
            actions.append(Action(f"strike:{move.piece}", victim.name, press, str(key) * (key < 10), picture(victim)))
        return actions


class DuelInput(BattleInput):
    @cached_property
    def _plan(self) -> BattlePlan:
        plan = self.state.battle_plans.setdefault(self.seat, BattlePlan())
        self._rank(plan)
        return plan

    def _rank(self, plan: BattlePlan) -> None:
        """The best fighter changes as foes fall, but a person's own order is kept."""
        suggested = suggested_ranking(self.world, self.battle, self.seat, air=plan.air)
        is_kept = plan.is_ranked_by_hand or plan.to_the_end
        plan.ranking = [name for name in plan.ranking if name in suggested] if is_kept else suggested

    def prompt(self) -> Prompt:
        deed = "attack" if self.seat == self.battle.attacker else "defend"
        lead = f"{self.player}, pick a unit to {deed} {self.names[self.battle.space]}."
        return Prompt(lead, "Click one for a single duel, or rank them and fight to the end.", self.seat)

    def paint(self, ui: Canvas) -> None:
        ranking = self._plan.ranking
        picks = []
        for index, name in enumerate(ranking):
            fight = Action(f"pick:{name.lower()}", name, partial(self._fight, name), str(index + 1) * (index < 9))
            fight.tip = partial(self._about, name)
            rise = Action(f"raise:{name.lower()}", "", partial(self._raise, index), icon=chevron())
            rise.tip, rise.refusal = (
                Tip("Fight sooner", ["Moves it up the ranking."]),
                "It is first already." * (not index),
            )
            picks.append((fight, rise))
        self.card.paint(ui, self.map_view, picks, air=self._plan.air)

    def _raise(self, index: int) -> None:
        ranking = self._plan.ranking
        ranking.insert(index - 1, ranking.pop(index))
        self._plan.is_ranked_by_hand = True

    def _fight(self, name: str) -> None:
        self.host.play(ranked_pick(self.world, self.battle, self.seat, [name], air=self._plan.air))

    def _about(self, name: str) -> Tip:
        world, battle, foe = self.world, self.battle, self.foe
        piece = next(piece for piece in fighters(world, battle, self.seat) if piece.name == name)
        own = DuelPick(piece, self._plan.air and bool(air_cover(world, battle, self.seat)))
        foes = {other.name: other for other in fighters(world, battle, foe)}
        likeliest = suggested_ranking(world, battle, foe)[:MOST_DUELS]
        first, *others = (DuelPick(foes[other], bool(air_cover(world, battle, foe))) for other in likeliest)
        rows = tooltips.duel_rows(world, battle, own, first)
        rows += [row for other in others for row in tooltips.other_duel_rows(world, battle, own, other)]
        return Tip(f"Duel with the {name}", rows)

    def actions(self) -> Sequence[Action]:
        plan, first = self._plan, self._plan.ranking[0]
        fighter = picture(Piece(self.seat, AIRCRAFT, MODERN))
        air = Action("air", "Air support", self._switch_air, "A", fighter, "On: one more die" if plan.air else "Off")
        air.selected, air.tip = plan.air, Tip("Air support", ["A Fighter adds a die, and falls with its unit."])
        if not air_cover(self.world, self.battle, self.seat):
            air.selected, air.detail, air.refusal = False, "No Fighter here", "You have no aircraft over this battle."
        has_aircraft = not air.refusal or self.world.get(self.seat, Empire).era == MODERN
        once = Action("duel", "One duel", partial(self._fight, first), "D", sign("battle"), f"With the {first}")
        once.tip = partial(self._about, first)
        whole = Action("fight", "Fight to the end", self._fight_on, "Enter", detail="In the order shown", main=True)
        is_watched = self.view.players[self.foe].is_human and self.view.viewer != self.seat
        is_secret = is_watched and len(plan.ranking) > 1
        return [*(self.look(always=True) if is_secret else ()), *[air] * has_aircraft, once, whole]

    def _switch_air(self) -> None:
        self._plan.air = not self._plan.air
        self._rank(self._plan)

    def _fight_on(self) -> None:
        self._plan.to_the_end = True
        self._fight(self._plan.ranking[0])
