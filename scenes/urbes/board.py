"""The Urbes board: pick a building below, then a field on the sheet."""

from collections.abc import Sequence
from functools import partial

from game.core.events import Event, Rolled
from game.core.moves import END, Move
from game.core.words import a, count, sentence
from game.urbes.components import Marks, Race, Sheet, Stock, TownNumber, Turn
from game.urbes.events import Newcomers, Numbered, Plague
from game.urbes.facts.buildings import KINDS, PLURALS, PRICES
from game.urbes.facts.grid import BIT, CELLS
from game.urbes.moves import Build, Consume, Raze, Rough
from game.urbes.queries.preview import avoidable_loss, preview
from game.urbes.systems.construction import lacking
from game.urbes.systems.economy import LUCKY_TOTAL, meal
from game.urbes.wording import people, spot
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, Tip
from scenes.kit.dialog import confirm
from scenes.kit.geometry import Box, cut_top
from scenes.kit.icons import icon
from scenes.kit.theme import REFUSAL, TEAL
from scenes.kit.widgets import Action, Spans
from scenes.table.board import Board, Host, Prompt
from scenes.table.cards import SeatCard
from scenes.urbes import tips
from scenes.urbes.art.architecture import building_icon
from scenes.urbes.art.tokens import FOOD, MATERIALS, PERSON
from scenes.urbes.flourishes import flourish
from scenes.urbes.hands.sites import mark_legal, paint_preview
from scenes.urbes.parts import outlook
from scenes.urbes.parts.sheet import cell_box, paint_sheet
from scenes.urbes.parts.whiteboard import paint_header

ERASE = "erase"
TOOLS = ("house", "school", "church", "office", "factory", "university", "basilica")


class UrbesBoard(Board):
    phases = ("Produce", "Build", "Feed", "Roll")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.tool: str | None = None
        self.shown = 0
        """The town whose sheet lies on the table."""
        self._turn: Turn | None = None
        self._is_visiting = False

    @property
    def _mover(self) -> int:
        return self.seen.world.the(Turn).town

    @property
    def _step(self) -> str:
        return self.seen.match.decision.phase if self.seen.match.decision else "over"

    @property
    def _home(self) -> int:
        """Whose sheet lies out when nobody is visiting: the mover's, and in the end the winner's."""
        return (self.seen.world.winners or (self._mover,))[0]

    def _usable_tools(self) -> set[str]:
        return {move.kind if isinstance(move, Build) else ERASE for move in self.seen.legal if move != END}

    def sync(self) -> None:
        seen, turn = self.seen, self.seen.world.the(Turn)
        if turn != self._turn:
            self._turn, self.tool = turn, None if self.tool == ERASE else self.tool
        if seen.can_move or not self._is_visiting:
            self.shown, self._is_visiting = self._home, False
        if seen.can_move and self._step != "consume":
            usable = self._usable_tools()
            self.tool = self.tool if self.tool in usable else next((kind for kind in TOOLS if kind in usable), None)

    def react(self, events: Sequence[Event]) -> None:
        flourish(self.host, events)

    def pace(self, move: Move) -> float:
        return 0.25 if isinstance(move, Rough) else 0.4 if move == END else 1.0 if isinstance(move, Build) else 0.8

    def show(self, places: Sequence[str]) -> None:
        for owner, _, part in (place.partition(":") for place in places):
            if owner == "tool" and (part in self._usable_tools() or not self.seen.can_move):
                self.tool = part
            elif owner == "card" or owner.isdecimal():
                self._visit(int(part if owner == "card" else owner))

    def _visit(self, town: int) -> None:
        self.shown, self._is_visiting = town, town != self._home

    def cancel(self) -> bool:
        was_visiting = self._is_visiting
        self._visit(self._home)
        return was_visiting

    def first_focus(self) -> str | None:
        return spot(self.shown, "d2")

    def topic(self) -> str:
        if self._step in ("build", "consume"):
            return "greater" if self._step == "consume" or self.tool in TOOLS[-2:] else "build"
        return {"roll": "roll", "over": "end"}.get(self._step, "founding")

    def phase(self) -> str | None:
        return {"build": "Build", "consume": "Build", "roll": "Roll"}.get(self._step)

    def paint(self, ui: Canvas, area: Box) -> None:
        seen, town = self.seen, self.shown
        header, paper = cut_top(area, 73 if area.h > 600 else 66, 11)
        sheet, look = seen.world.get(town, Sheet), seen.voice.flavour + town
        paint_sheet(ui, paper, sheet, seen.world.the(Marks).rubble if town == self._mover else 0, look)
        legal, aimed = set(seen.legal), None
        for cell in CELLS:
            box, move = cell_box(paper, cell), self._move_on(cell)
            control = Control(
                spot(town, cell), box, group="sheet", tip=partial(tips.about_cell, seen.world, town, cell)
            )
            control.press = partial(self._play, move) if move else self._explain_idle_click
            if move in legal:
                mark_legal(ui, box, TEAL if isinstance(move, Build) else REFUSAL)
            if ui.add(control) and move and move in legal:
                aimed = control, cell, move
        if aimed:
            control, cell, move = aimed
            effect, kind = preview(seen.match, move), sheet.kind_at(BIT[cell])
            control.tip_beside = paint_preview(ui, paper, move, cell, effect, look)
            standing = "" if kind is None else KINDS[kind]
            control.tip = tips.about_move(move, effect, standing, is_free=not seen.world.the(Turn).year)
        paint_header(ui, header, seen.world, town, seen.players[town].name)

    def _move_on(self, cell: str) -> Move | None:
        """What a click on that cell asks for. The rules may still refuse it."""
        if not self.seen.can_move or self._is_visiting:
            return None
        if self._step == "consume":
            return Consume(cell)
        return Raze(cell) if self.tool == ERASE else Build(self.tool, cell) if self.tool else None

    def _play(self, move: Move) -> None:
        """It is natural to aim a greater building at one of the four that it replaces."""
        if isinstance(move, Build):
            lesser = PRICES[KINDS.index(move.kind)].uses_up
            if lesser is not None and self.seen.world.get(self._mover, Sheet).kind_at(BIT[move.cell]) == lesser:
                advice = f"The {move.kind} needs a free field of its own. The {PLURALS[lesser]} go once it stands."
                self.host.stack.refuse(advice)
                return
        self.host.play(move)

    def _explain_idle_click(self) -> None:
        if self._is_visiting:
            self.host.stack.refuse(f"This is the sheet of {self.seen.players[self.shown].name}. Esc goes back.")
        else:
            self.host.stack.refuse(self.waiting() or "Nothing more can be paid for. Press Done to end the year.")

    def prompt(self) -> Prompt:
        seen, town, step = self.seen, self._mover, self._step
        name = seen.players[town].name
        if step == "land":
            return Prompt("The land takes shape.", "Lakes and crags fall on the same cells of every sheet.")
        if step == "number":
            return Prompt(f"{name} rolls for its number.", "Whenever that total comes up, it has a plague.", town)
        if step == "roll":
            return Prompt(f"{name} rolls.", "A 7 brings everyone a person. A town's number brings it a plague.", town)
        if not seen.can_move:
            return Prompt(f"{name} is building.", "Click a town's card to see its sheet.", town)
        if self._is_visiting:
            return Prompt(f"{name}, it is your turn.", f"You are looking at {seen.players[self.shown].name}.", town)
        if step == "consume":
            owed = seen.view["owed"]
            buildings = count(owed["count"], owed["kind"], PLURALS[KINDS.index(owed["kind"])])
            return Prompt(f"{name}, pick {buildings} to give up.", "One beside a house becomes a farm.", town)
        if step == "house":
            return Prompt(f"{name}, pick a field for your first house.", "Fields that touch a house grow food.", town)
        if step == "factory":
            return Prompt(f"{name}, pick a field for your factory.", "Away from the house, it costs you no farm.", town)
        if self.tool == ERASE:
            return Prompt(f"{name}, pick a building to erase.", "Its field can be used again next year.", town)
        alert = outlook.alert(seen.voice, town)
        if self.tool:
            lead = f"{name}, pick a field for {a(self.tool)}, or press Done."
            return Prompt(lead, alert or tips.PURPOSE[self.tool], town)
        lead = f"{name}, press Done to feed your people and roll."
        return Prompt(lead, alert or "Nothing more can be paid for.", town)

    def actions(self) -> Sequence[Action]:
        if self._is_visiting and self.seen.can_move:
            return [Action("return", "Back to your sheet", self.cancel, "Enter", icon("left"), main=True)]
        erase = Action("tool:erase", "Erase", partial(self._pick, ERASE), "E", refusal=self.refusal_of(END))
        erase.tip, erase.selected = (
            Tip("Erase", ["Turns a building back into a field. Nothing is paid back."]),
            self.tool == ERASE,
        )
        if not erase.refusal and not any(isinstance(move, Raze) for move in self.seen.legal):
            erase.refusal = "A town must keep its only house."
        erase.detail = "" if erase.refusal else "Free"
        return [*map(self._tool, TOOLS), erase, self._done()]

    def _tool(self, kind: str) -> Action:
        food, materials, _ = PRICES[KINDS.index(kind)]
        price: Spans = (str(food), FOOD, str(materials), MATERIALS)[0 if food else 2 :]
        action = Action(
            f"tool:{kind}", kind.capitalize(), partial(self._pick, kind), kind[0].upper(), building_icon(kind), price
        )
        action.tip, action.selected = tips.about_kind(kind), self.tool == kind and self._step != "consume"
        if self._step == kind and self.seen.can_move:
            action.detail = "Free"
        elif refusal := self.refusal_of(END):
            action.refusal = refusal
        elif lack := lacking(self.seen.world, self._mover, KINDS.index(kind)):
            action.detail, action.refusal = f"Needs {lack}", sentence(f"{a(kind)} needs {lack}")
            if "older" in lack:
                action.detail = "From next year"
                action.refusal = sentence(f"{a(kind)} needs {lack.replace('older ', '')} from earlier years")
        return action

    def _pick(self, tool: str) -> None:
        self.tool = tool
        self.host.stack.sound("tap")

    def _done(self) -> Action:
        action = Action("end", "Done", self._end_year, "Enter", refusal=self.refusal_of(END), main=True)
        if not action.refusal:
            outcome = meal(self.seen.world, self._mover)
            action.detail = f"{outcome.starved} will starve" if outcome.starved else f"Feed {people(outcome.fed)}"
            action.tip = partial(tips.about_ending, self.seen.world, self._mover)
        return action

    def _end_year(self) -> None:
        end = partial(self.host.play, END)
        if lost := avoidable_loss(self.seen.world, self.host.journal.events):
            text = f"{tips.losses(meal(self.seen.world, self._mover))} Undoing this year's work would save {lost}."
            confirm(self.host.stack, "End the year with a loss?", text, "End the year", end)
        else:
            end()

    def cards(self) -> Sequence[SeatCard]:
        world, race = self.seen.world, self.seen.world.the(Race)
        is_over, winners = self.seen.to_move is None, world.winners or ()
        cards = []
        for town, stock in world.all(Stock).items():
            own = world.find(town, TownNumber)
            stats: list[Spans] = [
                [PERSON, f"{stock.people} of {race.target}"],
                [FOOD, str(stock.food)],
                [MATERIALS, str(stock.materials)],
            ]
            card = SeatCard(town, f"town number {own.number}" if own else "", stats, stock.people / race.target)
            card.is_active = town == self._mover and not is_over and self._step != "land"
            card.status = "Winner" * (town in winners) if is_over else "Next" * (town == (self._mover + 1) % race.towns)
            card.is_selected, card.press = town == self.shown and race.towns > 1, partial(self._visit, town)
            cards.append(card)
        return cards

    def tray_caption(self) -> tuple[str, str]:
        outcome = "Nothing happens"
        for event in reversed(self.host.journal.events):
            if isinstance(event, Rolled):
                is_reroll = sum(event.faces) == LUCKY_TOTAL and not self.seen.world.the(Turn).year
                return f"Last roll: {sum(event.faces)}", "A 7 is rolled again" if is_reroll else outcome
            if isinstance(event, Numbered):
                outcome = "A town number"
            elif isinstance(event, Newcomers):
                outcome = "Everyone with room gains one"
            elif isinstance(event, Plague):
                name = self.seen.players[event.town].name
                outcome = f"Plague in {name}" if outcome.startswith("Nothing") and len(name) < 16 else "Plague strikes"
        return "Two dice", "They fall here after every turn"
