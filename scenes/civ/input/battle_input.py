"""The decisions of a battle: whether to attack at sea, the victim of a first strike, and the pick for a duel."""

from collections.abc import Sequence
from functools import cached_property, partial

from game.civ.components import Battle, Empire
from game.civ.facts.names import UNITS
from game.civ.facts.units import AIRCRAFT, MODELS, MODERN, Piece, model_in
from game.civ.moves import ATTACK, PASS, Strike
from game.civ.queries.battles import (
    battle_side,
    current_battle,
    has_air_cover,
    matchups,
    ranked_pick,
    suggested_ranking,
)
from game.civ.wording.phrases import roster
from game.core.moves import Move
from game.core.text import capitalized, cmsg, joined, msg
from scenes.civ.art.tokens import chevron, sign
from scenes.civ.art.units import picture
from scenes.civ.input.decision_input import DecisionInput
from scenes.civ.input.keys import digit_key
from scenes.civ.input.state import BattlePlan
from scenes.civ.panels.battle_card import BattleCard
from scenes.civ.panels.marks import HOSTILE, Marks
from scenes.civ.panels.phrases import chance_range
from scenes.civ.tooltips import about_duels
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
        battle = current_battle(self.world)
        assert battle
        return battle

    @property
    def foe(self) -> int:
        return self.battle.attacker + self.battle.defender - self.seat

    @cached_property
    def card(self) -> BattleCard:
        return BattleCard(self.view, self.battle)

    def marks(self) -> Marks:
        return super().marks()._replace(targets=((self.battle.space, HOSTILE),))

    def paint(self, ui: Canvas) -> None:
        self.card.paint(ui, self.map_view, {})

    def standing_order(self) -> Move | None:
        plan = self.state.battle_plans.get(self.seat)
        if self.phase != "pick" or plan is None or not plan.to_the_end:
            return None
        return ranked_pick(self.world, self.battle, self.seat, plan.ranking, air=plan.air)

    def first_focus(self) -> str | None:
        return self.actions()[-1].name


class InterceptInput(BattleInput):
    def prompt(self) -> Prompt:
        side = battle_side(self.world, self.battle, self.battle.defender)
        foes, place = roster(p for p in side.elements() if p.kind != AIRCRAFT), self.atlas.name(self.battle.space)
        lead = msg("{player}, attack {units} in {place}?", player=self.player, units=foes, place=place)
        return Prompt(lead, msg("Coastal fleets cannot stop yours."), self.seat)

    def actions(self) -> Sequence[Action]:
        odds = capitalized(msg("{chance} to win", chance=chance_range(self.card.odds)))
        return [
            Action("attack", cmsg("button", "Attack"), partial(self.host.play, ATTACK), "A", sign("battle"), odds),
            Action(
                "pass",
                msg("Sail by"),
                partial(self.host.play, PASS),
                "Enter",
                icon("arrow"),
                msg("No battle"),
                main=True,
            ),
        ]


class StrikeInput(BattleInput):
    def prompt(self) -> Prompt:
        return Prompt(
            msg("{player}, choose the victim of your first strike.", player=self.player),
            msg("It dies before any duel."),
            self.seat,
        )

    def actions(self) -> Sequence[Action]:
        actions = []
        for index, move in enumerate(self.view.legal):
            assert isinstance(move, Strike)
            victim = Piece(self.foe, *MODELS[model_in(move.piece)])
            press = partial(self.host.play, move)
            actions.append(Action(f"strike:{move.piece}", victim.names.name, press, digit_key(index), picture(victim)))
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
        plan.ranking = [model for model in plan.ranking if model in suggested] if is_kept else suggested

    def prompt(self) -> Prompt:
        place = self.atlas.name(self.battle.space)
        if self.seat == self.battle.attacker:
            lead = msg("{player}, pick a unit to attack {place}.", player=self.player, place=place)
        else:
            lead = msg("{player}, pick a unit to defend {place}.", player=self.player, place=place)
        return Prompt(lead, msg("Choose one for a single duel, or rank them and fight to the end."), self.seat)

    def paint(self, ui: Canvas) -> None:
        picks = {}
        for index, model in enumerate(self._plan.ranking):
            fight = Action(f"pick:{model}", UNITS[model].name, partial(self._fight, model), digit_key(index))
            fight.tip = partial(self._about, model)
            rise = Action(f"raise:{model}", "", partial(self._raise, index), icon=chevron())
            rise.tip = Tip(msg("Fight sooner"), [msg("Moves it up the ranking.")])
            rise.spoken = joined([UNITS[model].name, msg("Fight sooner")], ": ")
            rise.refusal = "" if index else msg("It is first already.")
            picks[model] = fight, rise
        self.card.paint(ui, self.map_view, picks, air=self._plan.air)

    def _raise(self, index: int) -> None:
        ranking = self._plan.ranking
        ranking.insert(index - 1, ranking.pop(index))
        self._plan.is_ranked_by_hand = True

    def _fight(self, model: str) -> None:
        self.host.play(ranked_pick(self.world, self.battle, self.seat, [model], air=self._plan.air))

    def _about(self, model: str) -> Tip:
        return about_duels(matchups(self.world, self.battle, self.seat, model, air=self._plan.air)[:MOST_DUELS])

    def actions(self) -> Sequence[Action]:
        plan, first = self._plan, self._plan.ranking[0]
        fighter = picture(Piece(self.seat, AIRCRAFT, MODERN))
        air = Action(
            "air",
            msg("Air support"),
            self._switch_air,
            "A",
            fighter,
            msg("On: one more die") if plan.air else msg("Off"),
        )
        air.selected, air.tip = (
            plan.air,
            Tip(msg("Air support"), [msg("A Fighter adds a die, and falls with its unit.")]),
        )
        if not has_air_cover(self.world, self.battle, self.seat):
            air.selected, air.detail, air.refusal = (
                False,
                msg("No Fighter here"),
                msg("You have no aircraft over this battle."),
            )
        has_aircraft = not air.refusal or self.world.get(self.seat, Empire).era == MODERN
        once = Action(
            "duel",
            msg("One duel"),
            partial(self._fight, first),
            "D",
            sign("battle"),
            msg("With {unit}", unit=UNITS[first].the),
        )
        once.tip = partial(self._about, first)
        whole = Action(
            "fight", msg("Fight to the end"), self._fight_on, "Enter", detail=msg("In the order shown"), main=True
        )
        is_watched = self.view.players[self.foe].is_human and self.view.viewer != self.seat
        is_secret = is_watched and len(plan.ranking) > 1
        return [*(self.look(always=True) if is_secret else ()), *([air] if has_aircraft else []), once, whole]

    def _switch_air(self) -> None:
        self._plan.air = not self._plan.air
        self._rank(self._plan)

    def _fight_on(self) -> None:
        self._plan.to_the_end = True
        self._fight(self._plan.ranking[0])
