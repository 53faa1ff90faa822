"""Stage a: one click on a settlement aims every gun in range at it."""

from collections.abc import Sequence
from functools import cached_property, partial

from game.civ.facts.units import model_in
from game.civ.moves import Bombard
from game.civ.queries.battles import salvo_preview
from game.civ.queries.gestures import all_shots_at
from game.civ.queries.movement import declared_shots
from game.civ.wording.phrases import spot
from game.core.text import cmsg, msg, nmsg, sentence
from scenes.civ.art.tokens import sign
from scenes.civ.input.decision_input import DecisionInput
from scenes.civ.input.state import Selection
from scenes.civ.panels.marks import HOSTILE, Arrow, Marks
from scenes.civ.tooltips import about_salvo
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.keys import key_label
from scenes.kit.widgets import Action
from scenes.table.board import Prompt


class BombardInput(DecisionInput):
    @cached_property
    def _shots(self) -> list[Bombard]:
        return [move for move in self.view.legal if isinstance(move, Bombard)]

    def _volley(self, target: int) -> list[Bombard]:
        """With a battery selected, one of its guns. Otherwise all that can reach."""
        shots = list(all_shots_at(self.world, self.seat, target))
        battery = self.state.selection
        return [shot for shot in shots if shot.space == battery.space][:1] if battery else shots

    def prompt(self) -> Prompt:
        if battery := self.state.selection:
            lead = msg(
                "{player}, pick a target for one gun in {place}.",
                player=self.player,
                place=self.atlas.name(battery.space),
            )
            return Prompt(lead, msg("{key} goes back to aiming all guns at once.", key=key_label("Esc")), self.seat)
        aside = msg("Artillery that fires cannot move this round.")
        return Prompt(
            msg("{player}, choose a marked enemy settlement to bombard it.", player=self.player), aside, self.seat
        )

    def marks(self) -> Marks:
        battery = self.state.selection
        shots = [shot for shot in self._shots if battery is None or shot.space == battery.space]
        guns = frozenset((shot.space, self.seat, model_in(shot.piece)) for shot in shots)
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
            self.host.stack.refuse(sentence(self.view.match.why_not(Bombard(shot.space, shot.piece, space))))

    def tip(self, space: int) -> Tip | None:
        if volley := self._volley(space):
            return about_salvo(self.view, space, salvo_preview(self.world, volley))
        return super().tip(space)

    def paint(self, ui: Canvas) -> None:
        target = self.map_view.space_of(ui.input_state.target)
        for space in {shot.space for shot in self._volley(target)} if target is not None else ():
            self.map_view.paint_arrow(ui, Arrow(space, target or 0, HOSTILE, True))

    def actions(self) -> Sequence[Action]:
        aimed, target = len(declared_shots(self.world)), self._shots[0].target
        fire = Action(
            "bombard", msg("Bombard"), partial(self.press, target), "B", sign("blast"), self.atlas.name(target)
        )
        fire.tip = partial(self.tip, target)
        if aimed:
            label, detail = cmsg("button", "Fire"), nmsg("{n} shot", "{n} shots", aimed)
        else:
            label, detail = msg("Hold fire"), msg("Go on to moving")
        return [fire, *self.references[:2], Action("end", label, self.end, "Enter", detail=detail, main=True)]

    def first_focus(self) -> str | None:
        return spot(self._shots[0].target)
