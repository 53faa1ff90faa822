"""Stages b and f: pick up a stack or a part of one, and put it down on its goal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import pairwise

from game.civ.facts.units import AIRCRAFT, SETTLER, Piece
from game.civ.moves import Reveal
from game.civ.queries.movement import attacked_regions, movable_pieces, will_explore
from game.civ.queries.outlook import free_sites
from game.civ.queries.position import models_on_map, pieces_in
from game.civ.wording.phrases import roster, short_roster, spot
from game.core.geometry import Point
from game.core.moves import Move
from game.core.text import cmsg, msg, nmsg, sentence
from scenes.civ import tooltips
from scenes.civ.art.tokens import marker, sign
from scenes.civ.art.units import picture
from scenes.civ.input import confirmations
from scenes.civ.input.decision_input import DecisionInput
from scenes.civ.input.reach import Reach
from scenes.civ.input.stack_picker import paint_stack_picker
from scenes.civ.input.state import BoardState, Selection
from scenes.civ.panels.marks import HOSTILE, Arrow, Marks
from scenes.civ.panels.pieces import paint_rounds, paint_stack
from scenes.civ.panels.stacks import PieceStack, gather
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, around
from scenes.kit.icons import icon
from scenes.kit.pad.device import by_device
from scenes.kit.theme import SEAT_COLOURS
from scenes.kit.widgets import Action
from scenes.table.board import Prompt


class MovementInput(DecisionInput):
    def __init__(self, state: BoardState) -> None:
        super().__init__(state)
        self.seat_orders, self.reach = state.orders[self.seat], Reach(self.world, self.seat)
        self._is_return = self.phase == "return"
        self._tips: dict[tuple[Selection, int], Tip] = {}
        self._kept_clear: dict[int, Sequence[int]] = {}
        """By selected space. It is fixed once, so that the strip stays under the pointer while its chips are set."""

    @cached_property
    def _able(self) -> dict[int, list[Piece]]:
        return movable_pieces(self.world, self.seat, self.view.legal)

    @cached_property
    def _waiting(self) -> list[PieceStack]:
        """What "next unit" goes through: all that can act, but for holds, journeys and Settlers that have stopped."""
        stacks = []
        for space, able in self._able.items():
            bound = Counter(p for j in self.seat_orders.journeys if j.order.space == space for p in j.order.pieces)
            is_held = space in self.seat_orders.holds and not self._is_return
            free = (Counter(able) - bound).elements()
            stacks += gather(space, (p for p in free if not (p.spent if p.kind == SETTLER else is_held)))
        return stacks

    def marks(self) -> Marks:
        chosen, seat = self.state.selection, self.seat
        able = {(space, seat, piece.model) for space, pieces in self._able.items() for piece in pieces}
        spent = frozenset((space, seat, model) for space, model in models_on_map(self.world, seat)) - able
        marks = super().marks()._replace(spent=frozenset() if self._is_return else spent)
        if chosen is None:
            return marks._replace(ready=self._ready)
        models = frozenset((chosen.space, seat, piece.model) for piece in chosen.pieces)
        return marks._replace(targets=self.reach.targets(chosen), chosen=models)

    @cached_property
    def _ready(self) -> frozenset[tuple[int, int, str]]:
        return frozenset((stack.space, self.seat, piece.model) for stack in self._waiting for piece in stack.pieces)

    def _pick_up(self, stack: PieceStack) -> None:
        """Settlers go one at a time, since each founds a Village of its own."""
        able = [piece for piece in stack.pieces if piece in self._able.get(stack.space, ())] or list(stack.pieces)
        able.sort(key=lambda piece: piece.kind == SETTLER and piece.spent)
        self.state.selection = Selection(stack.space, tuple(able[:1] if able[0].kind == SETTLER else able))
        self.state.visited = stack.space, stack.name

    def _own(self, space: int) -> list[Piece]:
        return [p for p in pieces_in(self.world, space, self.seat) if p.kind == AIRCRAFT or not self._is_return]

    def _sends(self, space: int) -> bool:
        """A click sends the selection, unless it is on other pieces that can act and are out of this round's reach."""
        chosen = self.state.selection
        if chosen is None or not chosen.pieces or chosen.space == space:
            return False
        return space not in self._able or space in dict(self.reach.targets(chosen))

    def press(self, space: int) -> None:
        chosen, stacks = self.state.selection, gather(space, self._able.get(space) or self._own(space))
        if chosen and self._sends(space):
            self._send(chosen, space)
            return
        if chosen and chosen.space == space:  # each click takes the next stack, and the last lets go
            here = next((n for n, stack in enumerate(stacks) if set(stack.pieces) & set(chosen.pieces)), len(stacks))
            stacks = stacks[here + 1 :]
            self.state.selection = None
        elif not stacks and Reveal(space) in self.view.legal:
            self.state.selection = Selection(space)
        elif not stacks:
            self.host.stack.refuse(
                msg(
                    "You have nothing to move in {place}. Choose a glowing counter first.", place=self.atlas.name(space)
                )
            )
        if stacks:
            self._pick_up(stacks[0])
            self.host.stack.sound("tap")

    def _press_counter(self, stack: PieceStack) -> None:
        chosen = self.state.selection
        if self._sends(stack.space):
            self.press(stack.space)
        elif chosen and chosen.space == stack.space and set(stack.pieces) & set(chosen.pieces):
            self.state.selection = None
        else:
            self._pick_up(stack)
            self.host.stack.sound("tap")

    def _drop(self, control: str | None, at: Point) -> None:
        chosen, goal = self.state.selection, self.map_view.space_of(control)
        if chosen and goal is not None and goal != chosen.space:
            self._send(chosen, goal)

    def _send(self, chosen: Selection, goal: int) -> None:
        route = self.reach.route(chosen, goal)
        if route.refusal:
            self.host.stack.refuse(sentence(route.refusal))
            return
        replaced, ply = self._journeys(chosen), self.view.match.ply + len(route.moves)
        self.state.selection = None
        if route.moves:
            self.host.play(*route.moves)
        else:
            self.host.stack.say(msg("They set off for {place} next round.", place=self.atlas.name(goal)))
        if self.host.view.match.ply == ply:  # a lesson may have refused the moves
            self.state.orders.keep(self.seat, route, ply, is_attack=self.reach.is_hostile(goal))
            self._call_off(replaced)

    def _journeys(self, chosen: Selection) -> list[int]:
        """Those that would be short of pieces without the selection, by index."""
        spare = Counter(piece.model for piece in self._own(chosen.space)) - Counter(p.model for p in chosen.pieces)
        here = ((n, j.order) for n, j in enumerate(self.seat_orders.journeys) if j.order.space == chosen.space)
        return [n for n, order in here if Counter(piece.model for piece in order.pieces) - spare]

    def _call_off(self, journeys: list[int]) -> None:
        for index in reversed(journeys):
            del self.seat_orders.journeys[index]
        self.state.orders.save(self.host)

    def _hold(self, space: int) -> None:
        self.seat_orders.holds = sorted(set(self.seat_orders.holds) ^ {space})
        self.state.selection = None
        self.state.orders.save(self.host)

    def _next(self) -> None:
        stacks = sorted(self._waiting)
        stack = next((stack for stack in stacks if stack[:2] > self.state.visited), stacks[0])
        self._pick_up(stack)
        self.turn_to(stack.space)

    def tip(self, space: int) -> Tip | None:
        chosen = self.state.selection
        if chosen and chosen.space == space:
            return None  # it would cover the goals
        if chosen is None or not (self._sends(space) or self.state.input_state.dragged):
            return super().tip(space)
        if (chosen, space) not in self._tips:
            self._tips[chosen, space] = tooltips.about_route(
                self.view, chosen.pieces, space, self.reach.route(chosen, space)
            )
        return self._tips[chosen, space]

    def paint(self, ui: Canvas) -> None:
        for stack, box in self.map_view.counters():
            if stack.seat == self.seat and stack.pieces[0] in self._own(stack.space):
                self._offer(ui, stack, box)
        chosen, goal = self.state.selection, self.map_view.space_of(ui.input_state.target)
        if chosen is None:
            return
        if goal is not None and chosen.pieces and (self._sends(goal) or ui.input_state.dragged):
            self._paint_route(ui, chosen, goal)
        if not ui.input_state.dragged:
            near = chosen.space, *self.map_view.land.atlas.neighbours[chosen.space], *dict(self.reach.targets(chosen))
            keep_clear = self._kept_clear.setdefault(chosen.space, near)
            paint_stack_picker(ui, self.state, self.reach.mobility, self._own(chosen.space), keep_clear)
        elif stacks := gather(chosen.space, chosen.pieces):
            width, height = stacks[0].extent
            paint_stack(ui, around(ui.input_state.pointer, 1.2 * width, 1.2 * height), stacks[0])

    def _offer(self, ui: Canvas, stack: PieceStack, box: Box) -> None:
        chosen = self.state.selection
        is_chosen = chosen and chosen.space == stack.space and set(stack.pieces) & set(chosen.pieces)
        if ui.input_state.dragged == stack.place and not is_chosen:
            self._pick_up(stack)
        press, tip = partial(self._press_counter, stack), partial(self.tip, stack.space)
        self.map_view.add_counter(
            ui,
            stack,
            Control(
                stack.place,
                box,
                press,
                tip=tip,
                focusable=False,
                drop=self._drop,
                label=roster(stack.pieces),
                role="piece",
                value=self.atlas.name(stack.space),
            ),
        )

    def _paint_route(self, ui: Canvas, chosen: Selection, goal: int) -> None:
        route = self.reach.route(chosen, goal)
        for (start, end), later in zip(pairwise(route.path), route.rounds[1:], strict=True):
            colour = HOSTILE if self.reach.is_hostile(end) else SEAT_COLOURS[self.seat]
            self.map_view.paint_arrow(ui, Arrow(start, end, colour, bool(later)))
        stops = {later: space for space, later in zip(route.path[1:], route.rounds[1:], strict=True)}
        with ui.clipped(self.map_view.window):
            for later, space in stops.items():
                if later:
                    paint_rounds(ui, self.map_view.centre(space), later)
        if control := ui.controls.get(ui.input_state.target or ""):
            way = around(self.map_view.centre(goal), 90, 80).union(around(self.map_view.centre(chosen.space), 70, 60))
            ui.controls[control.name] = replace(control, tip_beside=way if way.w < 520 else control.tip_beside)

    def prompt(self) -> Prompt:
        chosen, player = self.state.selection, self.player
        if chosen and chosen.pieces:
            units, place = short_roster(chosen.pieces, 2), self.atlas.name(chosen.space)
            lead = msg("{player}, send {units} from {place}.", player=player, units=units, place=place)
            aside = tooltips.advice(chosen.pieces)
        elif self._is_return:
            lead = msg("{player}, fly your aircraft home.", player=player)
            aside = msg("They need own or empty land, or a Battleship.")
        elif self._ready:
            lead = msg("{player}, move your pieces.", player=player)
            aside = by_device(
                msg("Drag a glowing counter, or click it and then where it should go."),
                pad=msg("Choose a space with a glowing counter, and then where it should go."),
            )
        else:
            lead = msg("{player}, press Done.", player=player)
            aside = msg("Battles come next, and then your Settlers explore.")
        return Prompt(lead, aside, self.seat)

    def actions(self) -> Sequence[Action]:
        waiting, chosen = self._waiting, self.state.selection
        face = picture(waiting[0].pieces[0]) if waiting else icon("check")
        following = Action(
            "next",
            msg("Next unit"),
            self._next,
            "N",
            face,
            nmsg("{n} can move", "{n} can move", sum(len(stack.pieces) for stack in waiting)),
        )
        if not waiting:
            following.detail, following.refusal = (
                msg("All have orders"),
                msg("Every piece has moved, holds or is on a journey."),
            )
        hold = Action(
            "hold",
            cmsg("button", "Hold"),
            partial(self._hold, chosen.space if chosen else 0),
            "H",
            sign("hold"),
            msg("Stay on guard"),
        )
        if chosen is None or all(piece.kind == SETTLER for piece in self._own(chosen.space)):
            hold.detail, hold.refusal = (
                msg("Select an army"),
                msg("Select armies or fleets first. Next unit will then skip them."),
            )
        elif chosen.space in self.seat_orders.holds:
            hold.label, hold.detail = cmsg("button", "Wake"), msg("Stop holding")
        extras = self.look()
        if chosen and (journeys := self._journeys(chosen)):
            extras.append(
                Action(
                    "halt",
                    cmsg("button", "Halt"),
                    partial(self._call_off, journeys),
                    "X",
                    icon("close"),
                    msg("End its journey"),
                )
            )
        if chosen and (reveal := Reveal(chosen.space)) in self.view.legal:
            extras.append(
                Action("reveal", msg("Reveal"), partial(self.host.play, reveal), "R", marker("hidden"), msg("Face up"))
            )
        return [following, hold, *extras, *self.references[: 3 - len(extras)], self._done]

    @cached_property
    def _done(self) -> Action:
        if battles := attacked_regions(self.world, self.seat):
            detail = nmsg("Fight {n} battle", "Fight {n} battles", len(battles))
        else:
            detail = msg("Settlers then explore") if will_explore(self.world, self.seat) else msg("End your move")
        label = msg("Done flying") if self._is_return else msg("Done moving")
        return Action("end", label, self._finish, "Enter", None, detail, main=True)

    def _finish(self) -> None:
        questions = confirmations.about_aircraft(self.view, self.seat)
        if not self._is_return:
            questions += confirmations.about_conquest(self.view, self.seat)
            questions += confirmations.about_idle_settlers(self.view, self._idle_settlers())
        confirmations.ask_first(self.host.stack, questions, msg("End the move"), self.end)

    def _idle_settlers(self) -> list[int]:
        """The region of each that has no orders and is of no use where it stands, but has a way to a free site."""
        sites, idle = free_sites(self.world), []
        for stack in self._waiting:
            if stack.pieces[0].kind == SETTLER and stack.space not in sites:
                one = Selection(stack.space, stack.pieces[:1])
                if any(not self.reach.route(one, site).refusal for site in sites):
                    idle += [stack.space] * len(stack.pieces)
        return idle

    def standing_order(self) -> Move | None:
        return self.state.orders.due(self.view)

    def first_focus(self) -> str | None:
        chosen = self.state.selection
        return spot(chosen.space if chosen else next(iter(self._able))) if chosen or self._able else "end"
