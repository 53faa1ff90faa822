"""The decisions of a battle: whether to attack at sea, the victim of a first strike, and the pick for a duel."""

from collections.abc import Sequence
from functools import cached_property, partial

from game.civ.components import Battle, Champion, Empire
from game.civ.facts.units import AIRCRAFT, MODELS, MODERN, Piece, name_in
from game.civ.moves import ATTACK, PASS, Strike
from game.civ.queries.gestures import ranked_pick, suggested_ranking
from game.civ.systems.duel import air_cover, fighters
from game.civ.systems.sea import Intercepting
from game.civ.wording import roster
from game.core.moves import Move
from scenes.civ import tips
from scenes.civ.art.tokens import chevron, sign
from scenes.civ.art.units import picture
from scenes.civ.input.desk import Tactics
from scenes.civ.input.stage import Stage
from scenes.civ.panels.battlecard import BattleCard
from scenes.civ.panels.marks import HOSTILE, Marks
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.icons import icon
from scenes.kit.widgets import Action
from scenes.table.board import Prompt

MOST_DUELS = 3
"""How many of the likeliest foes a tooltip gives the odds against."""


class Battling(Stage):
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
        tactics = self.desk.tactics.get(self.seat)
        if self.phase != "pick" or tactics is None or not tactics.to_the_end:
            return None
        return ranked_pick(self.world, self.battle, self.seat, tactics.ranking, air=tactics.air)

    def first_focus(self) -> str | None:
        return self.actions()[-1].name


class Meeting(Battling):
    def prompt(self) -> Prompt:
        foes = roster(fighters(self.world, self.battle, self.battle.defender))
        lead = f"{self.player}, attack {foes} in {self.names[self.battle.space]}?"
        return Prompt(lead, "Coastal fleets cannot stop yours.", self.seat)

    def actions(self) -> Sequence[Action]:
        odds = f"{tips.span(self.card.odds)} to win".capitalize()
        return [
            Action("attack", "Attack", partial(self.host.play, ATTACK), "A", sign("battle"), odds),
            Action("pass", "Sail by", partial(self.host.play, PASS), "Enter", icon("arrow"), "No battle", main=True),
        ]


class Striking(Battling):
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


class Duelling(Battling):
    @cached_property
    def _tactics(self) -> Tactics:
        tactics = self.desk.tactics.setdefault(self.seat, Tactics())
        self._rank(tactics)
        return tactics

    def _rank(self, tactics: Tactics) -> None:
        """The best fighter changes as foes fall, but a person's own order is kept."""
        suggested = suggested_ranking(self.world, self.battle, self.seat, air=tactics.air)
        is_kept = tactics.is_ranked_by_hand or tactics.to_the_end
        tactics.ranking = [name for name in tactics.ranking if name in suggested] if is_kept else suggested

    def prompt(self) -> Prompt:
        deed = "attack" if self.seat == self.battle.attacker else "defend"
        lead = f"{self.player}, pick a unit to {deed} {self.names[self.battle.space]}."
        return Prompt(lead, "Click one for a single duel, or rank them and fight to the end.", self.seat)

    def paint(self, ui: Canvas) -> None:
        ranking = self._tactics.ranking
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
        self.card.paint(ui, self.map_view, picks, air=self._tactics.air)

    def _raise(self, index: int) -> None:
        ranking = self._tactics.ranking
        ranking.insert(index - 1, ranking.pop(index))
        self._tactics.is_ranked_by_hand = True

    def _fight(self, name: str) -> None:
        self.host.play(ranked_pick(self.world, self.battle, self.seat, [name], air=self._tactics.air))

    def _about(self, name: str) -> Tip:
        world, battle, foe = self.world, self.battle, self.foe
        piece = next(piece for piece in fighters(world, battle, self.seat) if piece.name == name)
        own = Champion(piece, self._tactics.air and bool(air_cover(world, battle, self.seat)))
        foes = {other.name: other for other in fighters(world, battle, foe)}
        likeliest = suggested_ranking(world, battle, foe)[:MOST_DUELS]
        first, *others = (Champion(foes[other], bool(air_cover(world, battle, foe))) for other in likeliest)
        rows = tips.duel_rows(world, battle, own, first)
        rows += [row for other in others for row in tips.other_duel_rows(world, battle, own, other)]
        return Tip(f"Duel with the {name}", rows)

    def actions(self) -> Sequence[Action]:
        tactics, first = self._tactics, self._tactics.ranking[0]
        fighter = picture(Piece(self.seat, AIRCRAFT, MODERN))
        air = Action("air", "Air support", self._switch_air, "A", fighter, "On: one more die" if tactics.air else "Off")
        air.selected, air.tip = tactics.air, Tip("Air support", ["A Fighter adds a die, and falls with its unit."])
        if not air_cover(self.world, self.battle, self.seat):
            air.selected, air.detail, air.refusal = False, "No Fighter here", "You have no aircraft over this battle."
        has_aircraft = not air.refusal or self.world.get(self.seat, Empire).era == MODERN
        once = Action("duel", "One duel", partial(self._fight, first), "D", sign("battle"), f"With the {first}")
        once.tip = partial(self._about, first)
        whole = Action("fight", "Fight to the end", self._fight_on, "Enter", detail="In the order shown", main=True)
        is_watched = self.view.players[self.foe].is_human and self.view.viewer != self.seat
        is_secret = is_watched and len(tactics.ranking) > 1
        return [*(self.look(always=True) if is_secret else ()), *[air] * has_aircraft, once, whole]

    def _switch_air(self) -> None:
        self._tactics.air = not self._tactics.air
        self._rank(self._tactics)

    def _fight_on(self) -> None:
        self._tactics.to_the_end = True
        self._fight(self._tactics.ranking[0])
