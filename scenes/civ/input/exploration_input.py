"""The short decisions: a start site, a resource just found, and the army of a minor civilization."""

from collections.abc import Sequence
from functools import cached_property, partial

from game.civ.components import Marker
from game.civ.facts.names import MARKER_NAMES, SIZES, UNITS
from game.civ.facts.numbers import START_SETTLERS, START_SWORDSMEN
from game.civ.facts.units import MODELS, recruit
from game.civ.moves import KEEP, Enlist, Reveal, Site
from game.civ.queries.position import region_of_find
from game.civ.queries.sites import site_offer
from game.civ.wording.phrases import spot
from game.core.moves import Move
from game.core.text import joined, listed, msg, nmsg
from scenes.civ import tooltips
from scenes.civ.art.tokens import marker
from scenes.civ.art.towns import settlement
from scenes.civ.art.units import picture
from scenes.civ.input.decision_input import DecisionInput
from scenes.civ.input.keys import digit_key
from scenes.civ.input.standing_orders import Policy
from scenes.civ.panels.marks import OPEN, Marks
from scenes.civ.panels.phrases import purpose
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.geometry import square
from scenes.kit.icons import icon
from scenes.kit.widgets import Action
from scenes.table.board import Prompt


class SiteInput(DecisionInput):
    @property
    def _sites(self) -> list[int]:
        return [move.region for move in self.view.legal if isinstance(move, Site)]

    def prompt(self) -> Prompt:
        settlers, swordsmen = UNITS["settler"].counted(START_SETTLERS), UNITS["swordsman"].counted(START_SWORDSMEN)
        aside = msg("You start there with {pieces}.", pieces=listed([SIZES[2].a, settlers, swordsmen]))
        return Prompt(msg("{player}, pick one of the lit regions.", player=self.player), aside, self.seat)

    def marks(self) -> Marks:
        return Marks(tuple((site, OPEN) for site in self._sites))

    def paint(self, ui: Canvas) -> None:
        with ui.clipped(self.map_view.window):
            for site in self._sites:
                x, y = self.map_view.centre(site)
                is_named = ui.input_state.target == f"site:{site}"
                is_lit = is_named or self.map_view.space_of(ui.input_state.target) == site
                ui.art(settlement(2, self.seat, 1), square((x, y - 29), 44), 1 if is_lit else 0.6)
                if is_named:
                    self.map_view.outline(ui, site, "#fff06a")

    def press(self, space: int) -> None:
        self.host.play(Site(space))

    def tip(self, space: int) -> Tip | None:
        return tooltips.about_site(self.view, space, self.seat) if space in self._sites else super().tip(space)

    def actions(self) -> Sequence[Action]:
        return self._buttons

    @cached_property
    def _buttons(self) -> list[Action]:
        buttons = []
        for index, site in enumerate(self._sites):
            offer = site_offer(self.world, site)
            if offer.neighbours and offer.neighbours[0].seat is None:
                rival = nmsg("next site {n} step off", "next site {n} steps off", offer.neighbours[0].steps)
            elif offer.neighbours:
                rival = nmsg("rival {n} step off", "rival {n} steps off", offer.neighbours[0].steps)
            else:
                rival = msg("no rival by land")
            detail = joined([nmsg("{n} region near", "{n} regions near", offer.near), rival], ", ")
            press, tip = partial(self.press, site), partial(self.tip, site)
            buttons.append(
                Action(f"site:{site}", self.atlas.name(site), press, digit_key(index), None, detail, tip=tip)
            )
        return buttons

    def first_focus(self) -> str | None:
        return spot(self._sites[0])


class RevealInput(DecisionInput):
    @property
    def _region(self) -> int:
        region = region_of_find(self.world)
        assert region is not None
        return region

    @property
    def _kind(self) -> str:
        return self.world.get(self._region, Marker).seen_by(self.view.viewer)

    def prompt(self) -> Prompt:
        find, place = MARKER_NAMES[self._kind], self.atlas.name(self._region)
        lead = msg(
            "{player}, you found {find} in {place}. Show it to the others?", player=self.player, find=find, place=place
        )
        return Prompt(lead, msg("Hiding it is free, and keeps rivals guessing."), self.seat)

    def marks(self) -> Marks:
        return super().marks()._replace(targets=((self._region, OPEN),))

    def actions(self) -> Sequence[Action]:
        play, later = self.host.play, Tip("", [msg("You can change this on the Money page.")])
        return [
            *self.look(),
            Action(
                "reveal",
                msg("Reveal"),
                partial(play, Reveal(self._region)),
                "R",
                marker(self._kind),
                msg("Turn it face up"),
            ),
            Action(
                "always",
                msg("Always reveal"),
                partial(self._decide, "always"),
                "A",
                icon("eye"),
                msg("And stop asking"),
                tip=later,
            ),
            Action(
                "never",
                msg("Always hide"),
                partial(self._decide, "never"),
                "X",
                icon("close"),
                msg("And stop asking"),
                tip=later,
            ),
            Action(
                "keep",
                msg("Keep hidden"),
                partial(play, KEEP),
                "Enter",
                marker("hidden"),
                msg("Just this one"),
                main=True,
            ),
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
        region = region_of_find(self.world)
        assert region is not None
        aside = msg("The people of {place} join you, and bring a Village.", place=self.atlas.name(region))
        return Prompt(msg("{player}, choose a free army.", player=self.player), aside, self.seat)

    def actions(self) -> Sequence[Action]:
        actions = []
        for key, move in enumerate(self.view.legal, 1):
            assert isinstance(move, Enlist)
            army = recruit(self.seat, *MODELS[move.unit])
            detail, press = purpose(army), partial(self.host.play, move)
            actions.append(Action(f"enlist:{move.unit}", army.names.name, press, str(key), picture(army), detail))
        return actions

    def first_focus(self) -> str | None:
        return self.actions()[0].name
