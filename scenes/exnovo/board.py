"""The Ex Novo board: the map and, at its left, the card, the story tools and the timeline."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from game.core.events import Event
from game.core.moves import END, Move
from game.core.text import Text, cmsg, msg, nmsg
from game.exnovo.components import PHASES, Pools, SpareDice, Turn
from game.exnovo.moves import DONE, Add, Cut, Extend
from game.exnovo.queries.follow_ups import can_add_event, can_start_next_age, next_age, one_more_event
from game.exnovo.queries.steps import current_step, table_entries, timeline_length
from game.exnovo.story.city_builder import city_today, full_city, pages_until
from scenes.exnovo.animations import animate_events
from scenes.exnovo.art.tokens import SPIRIT, TAG
from scenes.exnovo.input import prompts
from scenes.exnovo.input.buttons import branches, step_actions
from scenes.exnovo.input.delegation_input import offer_delegation
from scenes.exnovo.input.line_input import LineInput
from scenes.exnovo.input.move_input import MoveInput, Tool, tool_of
from scenes.exnovo.input.pick_input import paint_picks
from scenes.exnovo.input.piece_input import PieceInput
from scenes.exnovo.input.region_input import RegionInput
from scenes.exnovo.input.story_input import StoryInput
from scenes.exnovo.input.swap_input import paint_swaps
from scenes.exnovo.panels import timeline
from scenes.exnovo.panels.factions import FactionPanel
from scenes.exnovo.panels.map_panel import MapPanel
from scenes.exnovo.panels.render_scheduler import BACKGROUND, FOREGROUND, RenderBudget
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.geometry import Box, cut_bottom, cut_left, cut_top, fitted, inset
from scenes.kit.icons import icon
from scenes.kit.widgets import Action
from scenes.table.board import Board, BoardHost, FollowUp, Prompt
from scenes.table.seat_cards import SeatCard, paint_cards

GAP, NARROWEST, WIDEST = 10, 250, 340


class ExNovoBoard(Board):
    phases: ClassVar[Mapping[str, Text]] = dict(
        zip(PHASES, (msg("Discuss"), cmsg("phase", "Found"), msg("Develop"), msg("Top out")), strict=True)
    )

    def __init__(self, host: BoardHost) -> None:
        super().__init__(host)
        self.now = self.city = (city_today if self.view.to_move is None else full_city)(self.view.wording_context)
        """`city` is the one shown, which the timeline may take into the past."""
        self.event: int | None = None
        self.map_panel, self.move_input = MapPanel(host.stack, self.city), MoveInput(host, self._hurry)
        self.story_input = StoryInput(host, self.map_panel, self.visit)
        self._piece_input = PieceInput(host, self.map_panel, self.move_input, self.story_input.edit)
        self._line_input, self._region_input = (
            LineInput(host, self.map_panel),
            RegionInput(host, self.map_panel, self.move_input),
        )
        self._faction_panel = FactionPanel(self._piece_input)
        self._timeline = timeline.timeline_data(self.now, self.city, None, 0)
        self._is_hurrying, self._ply = False, -1

    def sync(self) -> None:
        view = self.view
        self.move_input.sync()
        context = self.move_input.match.wording_context()
        self.now = city_today(context) if view.to_move is None else full_city(context, spared=self._named_by_moves())
        has_moved = view.match.ply != self._ply
        if has_moved:
            self._ply, self._line_input.start = view.match.ply, 0
            self.event = self.event if self.event is not None and self.event < self.now.events else None
        if view.can_move:
            self._is_hurrying = False
        self._show(self.event, BACKGROUND if has_moved and self.host.stack.motion else None)

    def _named_by_moves(self) -> set[str]:
        """What a game master has taken off the map is back while a move can act on it."""
        return {getattr(move, field, "") for move in self.move_input.legal for field in ("key", "other")}

    def _hurry(self) -> None:
        """The AI is about to play for the people, who need no time to read."""
        self._is_hurrying = True

    def visit(self, event: int | None) -> None:
        if event != self.event:
            self._show(event, FOREGROUND)

    def _show(self, event: int | None, pace: RenderBudget | None) -> None:
        context = self.move_input.match.wording_context()
        self.event, self.city = event, self.now if event is None else full_city(context, pages_until(context, event))
        self.story_input.show(self.city, event)
        self._timeline = timeline.timeline_data(self.now, self.city, event, timeline_length(self.view.world))
        # A drawn shape arrives a region at a time, and the map need not be painted for each.
        step = current_step(self.view.match)
        mark = self.map_panel.coming.find(step.key)
        is_arriving = step.name == "extend" and (not self.view.can_move or bool(mark and mark.shape))
        if event is not None or not is_arriving:
            self.map_panel.show(self.city, pace)
        self.host.stack.redraw()

    def leave(self) -> None:
        self.map_panel.release()

    def react(self, happened: Sequence[Event]) -> None:
        animate_events(self.host, happened, self.city, self.map_panel.camera)

    def pace(self, move: Move) -> float:
        if self._is_hurrying or isinstance(move, Extend):
            return 0
        is_closing = END in self.view.match.legal()  # time to read the story
        return 5 if is_closing else 0.3 if isinstance(move, Cut | Add) or move in (DONE, END) else 1.2

    def show(self, places: Sequence[str]) -> None:
        self.story_input.deselect()
        self.visit(None)
        for place in places:
            if (
                place not in self.move_input.targets
                and (tools := self._tools_for(place))
                and self.move_input.tool not in tools
            ):
                self.move_input.select(
                    next((tool for tool in tools if tool in self.move_input.tools), self.move_input.tool)
                )
            if (element := self.map_panel.city.find(place)) and element.regions:
                self.map_panel.camera.reveal(self.map_panel.anchor(place))

    def _tools_for(self, place: str) -> list[Tool]:
        moves = (
            move for move in self.move_input.legal if place in (getattr(move, "key", ""), getattr(move, "place", ""))
        )
        return list(filter(None, map(tool_of, moves)))

    def cancel(self) -> bool:
        was_away, had_start = self.event is not None, bool(self._line_input.start)
        self._line_input.start = 0
        self.visit(None)
        return self.story_input.deselect() or was_away or had_start or self.move_input.drop_keeper()

    def first_focus(self) -> str | None:
        if self.story_input.tool:
            return "city" if self.story_input.tool == "name" else "pad"
        if self.view.can_move and self.view.step in ("pick", "lines"):
            return "lines" if self.view.step == "lines" else f"pick:{self.view.legal[-1].words()[0]}"
        if self._is_swapping:
            return "swap:1"
        return "suggestion" if self.move_input.site else "choose" if END not in self.move_input.legal else "end"

    def topic(self) -> str:
        return prompts.topic(self.view, self.move_input)

    def phase(self) -> str | None:
        return None if self.view.to_move is None else self.view.world.the(Turn).phase

    @property
    def _is_playing(self) -> bool:
        return self.view.can_move and self.event is None and not self.story_input.tool

    @property
    def _picking(self) -> str:
        """The table whose entries lie over the map, if any."""
        step = self.move_input.step
        return step.table if step.name == "pick" and self._is_playing and self.move_input.legal else ""

    @property
    def _mode(self) -> str:
        if self._is_playing or self.story_input.tool == "name":
            return "play" if self._is_playing else "name"
        is_finished = self.view.to_move is None and self.event is None and self.host.is_live
        return "open" if is_finished and not self.story_input.tool else "look"

    @property
    def _is_swapping(self) -> bool:
        return self.move_input.step.name == "swap" and self._is_playing

    def paint(self, ui: Canvas, area: Box) -> None:
        page = self.map_panel.board
        column, room = cut_left(area, min(max(area.w - GAP - area.h * page.w / page.h, NARROWEST), WIDEST), GAP)
        strip, column = cut_bottom(column, timeline.HEIGHT, 7)
        window = fitted(page.w, page.h, room)
        self.map_panel.paint(ui, window)
        self._piece_input.mode = self._mode
        with ui.clipped(window):
            self._paint_on_map(ui)
        if self._picking:
            paint_picks(ui, window, self.host, self._picking, table_entries(self.move_input.match), self.city.style)
        elif self._is_swapping:
            paint_swaps(ui, window, self.host, self.move_input.step.table, self.city.style)
        elif self.move_input.step.name == "lines" and self.map_panel.camera.zoom == 1:
            self._line_input.paint(ui)
        else:
            self.map_panel.camera.paint_buttons(ui, (window.right - 8, window.centery + 55))
        tools, column = cut_bottom(column, 74, 8)
        self._paint_card(ui, column)
        if self.story_input.tool:
            ui.sights["tool", self.story_input.tool] = column
        self.story_input.paint_tools(ui, tools)
        timeline.paint_timeline(ui, strip, self._timeline, self.visit)

    def _paint_card(self, ui: Canvas, column: Box) -> None:
        step = self.move_input.step
        is_last_turns = not step.cue  # the card stays up while the next turn's dice roll
        is_told = self.event is not None or step.name == "over" or is_last_turns or END in self.move_input.match.legal()
        buttons = branches(self.move_input, self.city.style) if self._is_playing else []
        self.story_input.paint(ui, column, buttons, self.move_input.picture, is_told=is_told)

    def _mark_regions(self, ui: Canvas) -> None:
        for region in self.city.regions:
            ui.places[region.key] = self.map_panel.region_box(region).clip(self.map_panel.camera.window)

    def _paint_on_map(self, ui: Canvas) -> None:
        self._mark_regions(ui)
        if self._is_playing:
            self._region_input.paint(ui, self.city)
            self._region_input.paint_suggested_shape(ui)
        if self.view.step == "lines" and self.map_panel.camera.zoom > 1:
            self._line_input.paint(ui)
        if self.move_input.step.name == "extend" and self._is_playing:
            self.map_panel.highlight(ui, self.move_input.step.key)
        self._piece_input.paint(ui, self.city)
        if not (self._picking or self._is_swapping):
            self.map_panel.paint_names(ui, self._region_input.suggestion_box if self._is_playing else Box())
            self.story_input.paint_pins(ui, can_point="r1" not in ui.controls)
        if (title := self.map_panel.label_box("city")) and "r1" not in ui.controls and self.host.is_live:
            rename = Control(
                "city",
                inset(title, -8),
                self.story_input.edit_city,
                tip=Tip(msg("Rename the city")),
                group="map",
                label=msg("Rename the city"),
            )
            rename.label, rename.value = msg("Rename the city"), self.city.name
            rename.focusable = self.story_input.tool == "name"
            ui.add(rename)
        if self._is_playing:
            self._region_input.paint_suggestion(ui)
        self.story_input.paint_on_map(ui)

    def side_height(self) -> float:
        return math.inf

    def paint_side(self, ui: Canvas, area: Box) -> float:
        cards, world = self.cards(), self.view.world
        wanted = min(self._faction_panel.height(self.city), area.h - 37 * len(cards) - 6)
        spare = area.h - wanted - 120
        has_room_for_two_lines = spare >= 57 * len(cards)
        seats, _ = cut_top(area, min(71 * len(cards) - 9, spare) if has_room_for_two_lines else 37 * len(cards))
        bottom = paint_cards(ui, seats, cards, self.view)
        box = Box(area.x, bottom + 9, area.w, min(wanted, area.bottom - bottom - 9))
        has_pool = self.event is None and self.city.size and self.view.to_move is not None
        citizens = world.the(Pools).growth if has_pool else None
        self._faction_panel.paint(ui, box, self.city, citizens)
        self._piece_input.paint_carried(ui)
        return box.bottom

    def cards(self) -> Sequence[SeatCard]:
        view, active = self.view, self.view.world.the(Turn).seat
        cards = []
        for seat, left in enumerate(view.world.the(SpareDice).left):
            turns = sum(entry.seat == seat for entry in self.now.chronicle)
            card = SeatCard(
                seat,
                nmsg("{n} correction die", "{n} correction dice", left)
                if left
                else nmsg("{n} story told", "{n} stories told", turns),
            )
            card.is_active = seat == active and view.to_move is not None
            if view.to_move is not None and seat == (active + 1) % len(view.players):
                card.status = cmsg("seat", "Next")
            cards.append(card)
        return cards

    def prompt(self) -> Prompt:
        if self.story_input.tool:
            return self.story_input.prompt()
        if self.event == 0:
            return Prompt(msg("This is the city after its founding."))
        if self.event is not None:
            return Prompt(msg("This is the city after event {event}.", event=self.event))
        return prompts.prompt(self.view, self.move_input)

    def actions(self) -> Sequence[Action]:
        if self.story_input.tool or self.event is not None:
            return [Action("return", msg("Back to the game"), self.cancel, "Enter", icon("left"), main=True)]
        offer = partial(offer_delegation, self.host, self._hurry)
        delegate = Action("delegate", msg("Play for me"), offer, "P", SPIRIT, refusal=self.waiting())
        if not self.view.can_move:
            return [delegate]
        naming = {
            "name": (msg("Name the city"), self.story_input.edit_city),
            "touch": (msg("Name a feature"), self.story_input.write),
        }
        named = [naming[cue]] if (cue := current_step(self.view.match).cue) in naming else []
        names = [Action("christen", label, press, "M", TAG) for label, press in named]
        return [*names, *step_actions(self.host, self.move_input, self.city), delegate]

    def tray_caption(self) -> tuple[Text, Text]:
        return prompts.tray_caption(self.view, self.now.chronicle[-1] if self.now.chronicle else None)

    def ending_actions(self) -> Sequence[Action]:
        return [
            Action("ending:gazetteer", msg("Gazetteer"), self.story_input.read, icon=icon("book")),
            Action("ending:export", msg("Export"), self.story_input.export, icon=icon("folder")),
        ]

    def follow_ups(self) -> Sequence[FollowUp]:
        follow_ups = []
        if can_add_event(self.view.world):
            follow_ups.append(FollowUp(msg("One more event"), one_more_event))
        if can_start_next_age(self.view.world):
            follow_ups.append(FollowUp(msg("A new age"), next_age))
        return follow_ups
