"""How the board behaves in one position. This base only watches, and each kind of decision has a subclass."""

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import pairwise

from game.civ.components import Empire, Forces, MapGraph, Marker, Turn
from game.civ.facts.numbers import PARLEY_JOINS, WONDER_POINTS
from game.civ.facts.units import HIT, NOWHERE
from game.civ.facts.wonders import wonders_of_era
from game.civ.queries.movement import attacked_regions, declared_shots
from game.civ.wording.phrases import spot
from game.core.moves import END, Move
from game.core.text import cmsg, either, msg
from scenes.civ import tooltips
from scenes.civ.art.monuments import monument
from scenes.civ.art.tokens import GOLD_COIN, marker
from scenes.civ.input.reference_pages import PAGE_KEYS, ReferencePages
from scenes.civ.input.state import BoardState
from scenes.civ.panels.marks import HOSTILE, Arrow, Marks
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Tip
from scenes.kit.icons import icon
from scenes.kit.theme import SEAT_COLOURS
from scenes.kit.widgets import Action
from scenes.table.board import Prompt


def _while_watching(phase: str, player: str, seat: int) -> Prompt:
    return {
        "first": Prompt(msg("Lots are drawn for the first turn."), msg("Whoever moves last picks a start site first.")),
        "site": Prompt(msg("{player} is picking a start site.", player=player), "", seat),
        "bombard": Prompt(msg("{player} is aiming the guns.", player=player), "", seat),
        "salvo": Prompt(
            msg("{player} fires.", player=player), msg("Each {hit} shrinks the settlement by one size.", hit=HIT), seat
        ),
        "move": Prompt(
            msg("{player} is moving.", player=player), msg("Battles are fought when all the moves are made."), seat
        ),
        "intercept": Prompt(msg("{player} may attack at sea.", player=player), "", seat),
        "strike roll": Prompt(
            msg("{player} strikes first.", player=player),
            msg("Each {hit} kills a unit before the battle.", hit=HIT),
            seat,
        ),
        "strike": Prompt(msg("{player} is choosing a victim.", player=player), "", seat),
        "pick": Prompt(
            msg("{player} is picking a unit for the duel.", player=player), msg("The picks are shown together."), seat
        ),
        "duel": Prompt(msg("The duel is fought."), msg("The lower total falls. On a tie, both do.")),
        "return": Prompt(msg("{player} is flying aircraft home.", player=player), "", seat),
        "draw": Prompt(msg("{player} explores.", player=player), msg("A marker is drawn from the bag."), seat),
        "reveal": Prompt(msg("{player} has found a resource.", player=player), "", seat),
        "parley": Prompt(
            msg("{player} meets a minor civilization.", player=player),
            msg(
                "On {least} or more it joins. On {faces} the Settler is lost.",
                least=PARLEY_JOINS,
                faces=either(map(str, range(1, PARLEY_JOINS))),
            ),
            seat,
        ),
        "enlist": Prompt(msg("{player} is choosing an army.", player=player), "", seat),
        "money": Prompt(
            msg("Two dice decide the critical resource."), msg("Holding it doubles the gold from settlements.")
        ),
        "purchase": Prompt(msg("{player} is buying.", player=player), "", seat),
        "over": Prompt(msg("The game is over.")),
    }[phase]


class DecisionInput:
    def __init__(self, state: BoardState) -> None:
        self.state, self.host, self.map_view = state, state.host, state.map_view
        self.view = view = state.host.view
        self.world, self.decision = view.world, view.match.decision
        self.phase = view.step
        self.atlas = view.world.the(MapGraph).atlas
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
        return _while_watching(self.phase, self.player, self.seat)

    def actions(self) -> Sequence[Action]:
        return self.references

    def marks(self) -> Marks:
        return self._standing_marks

    @cached_property
    def _standing_marks(self) -> Marks:
        """Shots, landings, attacks and journeys that have been declared."""
        world, turn = self.world, self.turn
        arrows = [Arrow(space, target, HOSTILE) for space, target in declared_shots(world)]
        for zone, forces in sorted(world.all(Forces).items()):
            landings = (unit for fleet in forces.pieces for unit in fleet.cargo if unit.landing != NOWHERE)
            arrows += [Arrow(zone, unit.landing, SEAT_COLOURS[unit.seat]) for unit in landings]
        seat_orders = self.state.orders[self.reader]
        for journey in seat_orders.journeys:
            arrows += [Arrow(a, b, SEAT_COLOURS[self.reader], True) for a, b in pairwise(journey.path)]
        signs = tuple((region, marker("battle", HOSTILE)) for region in attacked_regions(world, turn.seat))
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
            Action(
                "money", msg("Money"), partial(show, "money"), PAGE_KEYS["money"], GOLD_COIN, msg("Income and eras")
            ),
            Action(
                "wonders",
                msg("Wonders"),
                partial(show, "wonders"),
                PAGE_KEYS["wonders"],
                monument(wonders_of_era(era)[0].number),
                msg("{points} points each", points=WONDER_POINTS),
            ),
            Action(
                "prices",
                msg("Prices"),
                partial(show, "prices"),
                PAGE_KEYS["prices"],
                icon("book"),
                msg("Units and costs"),
            ),
        ]

    def look(self, *, always: bool = False) -> list[Action]:
        """At a shared screen, the button that shows the mover's face-down resources or covers them again."""
        has_secret = always or any(self.seat in marker.known_to for marker in self.world.all(Marker).values())
        if not has_secret or sum(player.is_human for player in self.view.players) < 2:
            return []
        if self.view.viewer == self.seat:
            return [
                Action(
                    "look",
                    cmsg("button", "Cover"),
                    partial(self.host.look, reveal=False),
                    "V",
                    icon("eye"),
                    msg("Hide your secrets"),
                )
            ]
        return [Action("look", cmsg("button", "Look"), self.host.look, "V", icon("eye"), msg("In private"))]
