"""How the board behaves in one position. This base only watches, and each kind of decision has a subclass."""

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import pairwise

from game.civ.components import Empire, Forces, MapGraph, Marker, Turn
from game.civ.facts.units import NOWHERE
from game.civ.facts.wonders import wonders_of_era
from game.civ.systems.battle import assaults
from game.civ.systems.bombardment import Aiming
from game.civ.wording import spot
from game.core.moves import END, Move
from scenes.civ import tooltips
from scenes.civ.art.monuments import monument
from scenes.civ.art.tokens import GOLD_COIN, marker
from scenes.civ.input.reference_pages import ReferencePages
from scenes.civ.input.state import BoardState
from scenes.civ.panels.marks import HOSTILE, Arrow, Marks
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.icons import icon
from scenes.kit.theme import SEAT_COLOURS
from scenes.kit.widgets import Action
from scenes.table.board import Prompt

_WATCHED = {
    "first": ("Lots are drawn for the first turn.", "Whoever moves last picks a start site first."),
    "site": ("{} is picking a start site.", ""),
    "bombard": ("{} is aiming the guns.", ""),
    "salvo": ("{} fires.", "Each 6 shrinks the settlement by one size."),
    "move": ("{} is moving.", "Battles are fought when all the moves are made."),
    "intercept": ("{} may attack at sea.", ""),
    "strike roll": ("{} strikes first.", "Each 6 kills a unit before the battle."),
    "strike": ("{} is choosing a victim.", ""),
    "pick": ("{} is picking a unit for the duel.", "The picks are shown together."),
    "duel": ("The duel is fought.", "The lower total falls. On a tie, both do."),
    "return": ("{} is flying aircraft home.", ""),
    "draw": ("{} explores.", "A marker is drawn from the bag."),
    "reveal": ("{} has found a resource.", ""),
    "parley": ("{} meets a minor civilization.", "On 3 or more it joins. On 1 or 2 the Settler is lost."),
    "enlist": ("{} is choosing an army.", ""),
    "money": ("Two dice decide the critical resource.", "Holding it doubles the gold from settlements."),
    "purchase": ("{} is buying.", ""),
    "over": ("The game is over.", ""),
}


class DecisionInput:
    def __init__(self, state: BoardState) -> None:
        self.state, self.host, self.map_view = state, state.host, state.map_view
        self.view = view = state.host.view
        self.world, self.decision = view.world, view.match.decision
        self.phase = view.step
        self.names = view.world.the(MapGraph).atlas.names
        mover = view.to_move
        self.seat: int = mover if mover is not None and mover >= 0 else getattr(self.decision, "seat", self.turn.seat)
        self.player = view.players[self.seat].name

    @property
    def turn(self) -> Turn:
        return self.world.the(Turn)

    @property
    def reader(self) -> int:
        """The seat whose affairs the reference pages open on."""
        viewer = self.view.viewer
        return viewer if viewer is not None and viewer >= 0 else self.seat

    def prompt(self) -> Prompt:
        lead, aside = _WATCHED[self.phase]
        return Prompt(lead.format(self.player), aside, self.seat if "{}" in lead else None)

    def actions(self) -> Sequence[Action]:
        return self.references

    def marks(self) -> Marks:
        return self._standing_marks

    @cached_property
    def _standing_marks(self) -> Marks:
        """Shots, landings, attacks and journeys that have been declared."""
        world, turn = self.world, self.turn
        arrows = (
            [Arrow(s.space, s.target, HOSTILE) for s in self.decision.shots]
            if isinstance(self.decision, Aiming)
            else []
        )
        for zone, forces in sorted(world.all(Forces).items()):
            landings = (unit for fleet in forces.pieces for unit in fleet.cargo if unit.landing != NOWHERE)
            arrows += [Arrow(zone, unit.landing, SEAT_COLOURS[unit.seat]) for unit in landings]
        seat_orders = self.state.orders[self.reader]
        for journey in seat_orders.journeys:
            arrows += [Arrow(a, b, SEAT_COLOURS[self.reader], True) for a, b in pairwise(journey.path)]
        signs = tuple((battle.space, marker("battle", HOSTILE)) for battle in assaults(world, turn.seat))
        held = frozenset((space, self.reader) for space in seat_orders.holds)
        return Marks(held=held, arrows=tuple(dict.fromkeys(arrows)), signs=signs)

    def press(self, space: int) -> None:
        self.host.stack.say(self.prompt().lead)

    def tip(self, space: int) -> Tip | None:
        return tooltips.about_space(self.view, space)

    def paint(self, ui: Canvas) -> None:
        """Above the map."""

    def standing_order(self) -> Move | None:
        return None

    def first_focus(self) -> str | None:
        owned = (
            space for space, forces in sorted(self.world.all(Forces).items()) if forces.pieces[0].seat == self.seat
        )
        return spot(next(owned, 0))

    def turn_to(self, space: int) -> None:
        self.map_view.reveal(space)
        self.state.input_state.focused = spot(space)
        self.host.stack.sound("tap")

    def end(self) -> None:
        self.state.selection = None
        self.host.play(END)

    def open_page(self, page: str, seat: int | None = None) -> None:
        self.host.stack.push(ReferencePages(self.host, self.state.orders, page, self.reader if seat is None else seat))

    @cached_property
    def references(self) -> list[Action]:
        era, show = self.world.get(self.reader, Empire).era, self.open_page
        return [
            Action("money", "Money", partial(show, "money"), "M", GOLD_COIN, "Income and eras"),
            Action(
                "wonders",
                "Wonders",
                partial(show, "wonders"),
                "W",
                monument(wonders_of_era(era)[0].number),
                "3 points each",
            ),
            Action("prices", "Prices", partial(show, "prices"), "P", icon("book"), "Units and costs"),
        ]

    def look(self, *, always: bool = False) -> list[Action]:
        """At a shared screen, the button that shows the mover's face-down resources or covers them again."""
        has_secret = always or any(self.seat in marker.known_to for marker in self.world.all(Marker).values())
        if not has_secret or sum(player.is_human for player in self.view.players) < 2:
            return []
        if self.view.viewer == self.seat:
            return [
                Action("look", "Cover", partial(self.host.look, reveal=False), "V", icon("eye"), "Hide your secrets")
            ]
        return [Action("look", "Look", self.host.look, "V", icon("eye"), "In private")]
