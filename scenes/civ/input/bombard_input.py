"""Stage a: one click on a settlement aims every gun in range at it."""

from collections.abc import Sequence
from functools import cached_property, partial

from game.civ.components import Settlement
from game.civ.facts.units import SIZES, Piece, name_in
from game.civ.moves import Bombard
from game.civ.queries.gestures import all_shots_at
from game.civ.queries.odds import sixes
from game.civ.systems.bombardment import Aiming, shot_dice
from game.civ.systems.forces import labelled, pieces_at
from game.civ.wording import roster, spot
from game.core.words import count, percent, sentence
from scenes.civ.art.tokens import sign
from scenes.civ.input.decision_input import DecisionInput
from scenes.civ.input.state import Selection
from scenes.civ.panels.marks import HOSTILE, Arrow, Marks
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Fact, Share, Tip
from scenes.kit.theme import FADED, GAIN
from scenes.kit.widgets import Action
from scenes.table.board import Prompt


class BombardInput(DecisionInput):
    @cached_property
    def _shots(self) -> list[Bombard]:
        return [move for move in self.view.legal if isinstance(move, Bombard)]

    def _volley(self, target: int) -> list[Bombard]:
        """With a battery selected, one of its guns. Otherwise all that can reach."""
        shots = [move for move in all_shots_at(self.world, self.seat, target) if isinstance(move, Bombard)]
        battery = self.state.selection
        return [shot for shot in shots if shot.space == battery.space][:1] if battery else shots

    def _gun(self, shot: Bombard) -> Piece:
        return labelled(pieces_at(self.world, shot.space), self.seat, shot.piece)

    def prompt(self) -> Prompt:
        if battery := self.state.selection:
            lead = f"{self.player}, pick a target for one gun in {self.names[battery.space]}."
            return Prompt(lead, "Esc goes back to aiming all guns at once.", self.seat)
        aside = "Artillery that fires cannot move this round."
        return Prompt(f"{self.player}, click a marked enemy settlement to bombard it.", aside, self.seat)

    def marks(self) -> Marks:
        battery = self.state.selection
        shots = [shot for shot in self._shots if battery is None or shot.space == battery.space]
        guns = frozenset((shot.space, self.seat, name_in(shot.piece)) for shot in shots)
        targets = tuple({shot.target: HOSTILE for shot in shots}.items())
        return super().marks()._replace(targets=targets, ready=guns, chosen=guns if battery else frozenset())

    def press(self, space: int) -> None:
        if volley := self._volley(space):
            self.host.play(*volley)
        elif any(shot.space == space for shot in self._shots):
            self.state.selection = None if self.state.selection == Selection(space) else Selection(space)
        else:
            source = self.state.selection.space if self.state.selection else self._shots[0].space
            shot = next((shot for shot in self._shots if shot.space == source), self._shots[0])
            self.host.stack.refuse(sentence(str(self.view.match.why_not(Bombard(shot.space, shot.piece, space)))))

    def tip(self, space: int) -> Tip | None:
        guns = list(map(self._gun, self._volley(space)))
        if not guns:
            return super().tip(space)
        assert isinstance(self.decision, Aiming)
        dice = sum(shot_dice(self.world, gun) for gun in guns)
        dice += sum(shot.dice for shot in self.decision.shots if shot.target == space)
        miss, size = sixes(dice)[0], self.world.get(space, Settlement).size
        bar = [
            Share(1 - miss, GAIN, f"Shrinks {percent(1 - miss)}"),
            Share(miss, FADED, f"No harm {percent(miss)}"),
        ]
        rows = Fact(sentence(roster(guns))[:-1], icon=sign("blast"), aside=count(dice, "die", "dice")), bar
        note = "Each 6 shrinks it by one size." + " Click your guns first to aim just one." * (len(guns) > 1)
        return Tip(f"Bombard the {SIZES[size]} in {self.names[space]}", [*rows, note])

    def paint(self, ui: Canvas) -> None:
        target = self.map_view.space_of(ui.input_state.target)
        for space in {shot.space for shot in self._volley(target)} if target is not None else ():
            self.map_view.paint_arrow(ui, Arrow(space, target or 0, HOSTILE, True))

    def actions(self) -> Sequence[Action]:
        assert isinstance(self.decision, Aiming)
        aimed, target = len(self.decision.shots), self._shots[0].target
        fire = Action("bombard", "Bombard", partial(self.press, target), "B", sign("blast"), self.names[target])
        fire.tip = partial(self.tip, target)
        label, detail = ("Fire", count(aimed, "shot")) if aimed else ("Hold fire", "Go on to moving")
        return [fire, *self.references[:2], Action("end", label, self.end, "Enter", detail=detail, main=True)]

    def first_focus(self) -> str | None:
        return spot(self._shots[0].target)
