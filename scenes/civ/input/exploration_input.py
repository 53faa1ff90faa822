"""The short decisions: a start site, a resource just found, and the army of a minor civilization."""

from collections.abc import Sequence
from functools import partial

from game.civ.components import Marker
from game.civ.facts.units import BEATS, KINDS, MODELS, recruit
from game.civ.moves import KEEP, Enlist, Reveal, Site
from game.civ.systems.exploration import Enlisting, Revealing
from game.civ.wording import spot
from game.core.moves import Move
from scenes.civ import tooltips
from scenes.civ.art.tokens import marker
from scenes.civ.art.towns import settlement
from scenes.civ.art.units import picture
from scenes.civ.input.decision_input import DecisionInput
from scenes.civ.input.standing_orders import Policy
from scenes.civ.panels.marks import OPEN, Marks
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Fact, Tip
from scenes.kit.geometry import square
from scenes.kit.icons import icon
from scenes.kit.theme import GAIN
from scenes.kit.widgets import Action
from scenes.table.board import Prompt


class SiteInput(DecisionInput):
    @property
    def _sites(self) -> list[int]:
        return [move.region for move in self.view.legal if isinstance(move, Site)]

    def prompt(self) -> Prompt:
        aside = "You start there with a Town, 2 Settlers and 2 Swordsmen."
        return Prompt(f"{self.player}, pick one of the lit regions.", aside, self.seat)

    def marks(self) -> Marks:
        return Marks(tuple((site, OPEN) for site in self._sites))

    def paint(self, ui: Canvas) -> None:
        with ui.clipped(self.map_view.window):
            for site in self._sites:
                x, y = self.map_view.centre(site)
                is_lit = self.map_view.space_of(ui.input_state.target) == site
                ui.art(settlement(2, self.seat), square((x, y - 29), 44), 1 if is_lit else 0.6)

    def press(self, space: int) -> None:
        self.host.play(Site(space))

    def tip(self, space: int) -> Tip | None:
        about = tooltips.about_space(self.view, space)
        start = [Fact("Start here", GAIN, settlement(2, self.seat))] * (space in self._sites)
        return about._replace(rows=[*start, *about.rows])

    def first_focus(self) -> str | None:
        return spot(self._sites[0])


class RevealInput(DecisionInput):
    @property
    def _region(self) -> int:
        assert isinstance(self.decision, Revealing)
        return self.decision.region

    @property
    def _kind(self) -> str:
        return self.world.get(self._region, Marker).seen_by(self.view.viewer)

    def prompt(self) -> Prompt:
        found = "a resource" if self._kind == "hidden" else self._kind
        lead = f"{self.player}, you found {found} in {self.names[self._region]}. Show it to the others?"
        return Prompt(lead, "Hiding it is free, and keeps rivals guessing.", self.seat)

    def marks(self) -> Marks:
        return super().marks()._replace(targets=((self._region, OPEN),))

    def actions(self) -> Sequence[Action]:
        play, later = self.host.play, Tip("", ["You can change this on the Money page (M)."])
        return [
            *self.look(),
            Action("reveal", "Reveal", partial(play, Reveal(self._region)), "R", marker(self._kind), "Turn it face up"),
            Action(
                "always",
                "Always reveal",
                partial(self._decide, "always"),
                "A",
                icon("eye"),
                "And stop asking",
                tip=later,
            ),
            Action(
                "never", "Always hide", partial(self._decide, "never"), "X", icon("close"), "And stop asking", tip=later
            ),
            Action("keep", "Keep hidden", partial(play, KEEP), "Enter", marker("hidden"), "Just this one", main=True),
        ]

    def _decide(self, policy: Policy) -> None:
        self.state.orders[self.seat].reveal = policy
        self.host.play(KEEP if policy == "never" else Reveal(self._region))

    def standing_order(self) -> Move | None:
        return {"always": Reveal(self._region), "never": KEEP}.get(self.state.orders[self.seat].reveal)

    def first_focus(self) -> str | None:
        return "keep"


class EnlistInput(DecisionInput):
    def prompt(self) -> Prompt:
        assert isinstance(self.decision, Enlisting)
        aside = f"The people of {self.names[self.decision.region]} join you, and bring a Village."
        return Prompt(f"{self.player}, choose a free army.", aside, self.seat)

    def actions(self) -> Sequence[Action]:
        actions = []
        for key, move in enumerate(self.view.legal, 1):
            assert isinstance(move, Enlist)
            army = recruit(self.seat, *MODELS[move.unit])
            detail, press = f"Beats {KINDS[BEATS[army.kind]]}", partial(self.host.play, move)
            actions.append(Action(f"enlist:{move.unit}", army.name, press, str(key), picture(army), detail))
        return actions

    def first_focus(self) -> str | None:
        return self.actions()[0].name
