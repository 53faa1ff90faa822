"""The selected branch of the event and the suggestion for it, and the moves that clicks on them make."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from game.core.chance import mix
from game.core.geometry import Point
from game.core.match import Match
from game.core.moves import Move
from game.core.rules import Notes
from game.core.text import Text, msg
from game.exnovo.components import LETTER
from game.exnovo.facts.captions import KIND_NAMES
from game.exnovo.moves import DONE, KEEP, SKIP, Add, Grow, Merge, Targeted
from game.exnovo.queries.gestures import Placing, Site, covering, declining, gesture
from game.exnovo.queries.steps import current_step, is_layout_full
from game.exnovo.story.lore import lore
from scenes.exnovo.art.icons import element_icon
from scenes.exnovo.tooltips import about_move
from scenes.kit.controls import Tip
from scenes.kit.drawing import Drawing
from scenes.table.board import BoardHost


class Tool(NamedTuple):
    """The verb of some legal moves and, for an addition, what it adds."""

    verb: str
    what: str = ""
    layer: str = ""

    @property
    def name(self) -> str:
        return ":".join(filter(None, ("tool", *self)))


DISTRICT = Tool("add", "district")


def tool_of(move: Move) -> Tool | None:
    if isinstance(move, Add):
        return Tool(move.verb, move.what, move.layer)
    return Tool(move.verb) if isinstance(move, Targeted) else None


class MoveInput:
    def __init__(self, host: BoardHost, hurry: Callable[[], object]) -> None:
        self._host, self._hurry = host, hurry
        self.match: Match = host.view.match
        """The position with the roll kept, since going on keeps it (X32)."""
        self.step = current_step(self.match)
        self.legal: Sequence[Move] = ()
        self.tools: list[Tool] = []
        self.tool: Tool | None = None
        self.targets: dict[str, Move] = {}
        """What a click on each element would play."""
        self.placing: Placing | None = None
        self.site: Site | None = None
        self.picture_spot: Point = (0, 0)
        """Where the suggestion's picture stands."""
        self.leaves_remnant = True
        self.keeper = ""
        """The first of two that are to merge."""
        self.owner = ""
        self._kind, self._attempt = "", 0
        self._first: tuple[Move, ...] = ()
        self._position: object = None
        self._previews: dict[Move, Tip] = {}
        self.to_end: list[Move] = []
        """The moves that end the turn from here, if that can be done."""

    def sync(self) -> None:
        view = self._host.view
        self.match, self._first, self.legal = view.match, (), view.legal
        if KEEP in view.legal:
            self.match, self._first = view.match.clone(), (KEEP,)
            self.match.play(KEEP)
            self.legal = self.match.legal() if self.match.to_move == view.to_move else ()
        self.step = current_step(self.match)
        self._previews, self.to_end = {}, declining(self.match) if self.legal else []
        self.tools = list(dict.fromkeys(filter(None, map(tool_of, self.legal))))
        if DISTRICT in self.tools and Tool("grow") in self.tools:
            self.tools.remove(Tool("grow"))
        if self._position != (position := (view.match.ply, view.can_move, self.match.decision)):
            self._position = position
            self.select(self._likeliest())
        else:
            self._refresh()

    def _likeliest(self) -> Tool | None:
        """The selected branch stays while a step repeats. Otherwise the addition that the event's story is about."""
        if self.step.repeats and self.tool in self.tools:
            return self.tool
        told = lore(self.step.cue)
        fitting = (tool for tool in self.tools if tool.what and told.motifs_for(LETTER[tool.what]))
        return next(fitting, self.tools[0] if self.tools else None)

    def select(self, tool: Tool | None) -> None:
        self.tool, self.keeper, self.owner, self._kind, self._attempt = tool, "", "", "", 0
        self._refresh()

    def _refresh(self) -> None:
        tool, self.placing, self.site = self.tool, None, None
        if tool and tool.what:
            self.placing = Placing(self.match, tool.what, tool.layer)
            self.site = self.placing.suggest(self._rng(), self._kind, randomness=0.25 + 0.5 * min(self._attempt, 4))
            self.picture_spot = self.site.spot or self.placing.ground.picture_spot(self.site.kind, self.site.shape)
        self.targets = {}
        for move in self.legal:
            if key := self._target_of(move):
                is_wanted = getattr(move, "clean", False) != self.leaves_remnant
                self.targets[key] = move if is_wanted else self.targets.get(key, move)

    @property
    def shown_as(self) -> str:
        """What the suggestion is a kind of. A faction is placed by its landmark."""
        return self.placing.what.replace("faction", "landmark") if self.placing else ""

    @property
    def kind_name(self) -> Text:
        return KIND_NAMES[self.shown_as][self.site.kind] if self.site else ""

    @property
    def picture(self) -> Drawing | None:
        if self.placing is None or self.site is None:
            return None
        return element_icon(self.shown_as, self.site.kind, self.placing.ground.city.style)

    def _target_of(self, move: Move) -> str:
        if tool_of(move) != self.tool and not (isinstance(move, Grow) and self.tool == DISTRICT):
            return ""
        if isinstance(move, Merge) and self.keeper:
            return move.other if move.key == self.keeper else ""
        if isinstance(move, Add):
            return move.place if move.place[0] == "d" else ""
        return move.key if isinstance(move, Targeted) else ""

    def _rng(self) -> Random:
        return Random(mix(self.match.config.scenery_seed + self.match.ply, self._attempt))

    def suggest_another(self) -> None:
        self._attempt += 1
        self._refresh()

    def set_kind(self, kind: str) -> None:
        self._kind = kind
        self._refresh()

    def toggle_remnant(self) -> None:
        self.leaves_remnant = not self.leaves_remnant
        self._refresh()

    def drop_keeper(self) -> bool:
        had_one, self.keeper = bool(self.keeper), ""
        self._refresh()
        return had_one

    def play(self, moves: Sequence[Move], notes: Notes | None = None) -> None:
        """The moves are legal in `match`."""
        if is_layout_full(self.match) and SKIP not in moves:
            self._host.stack.refuse(msg("A layout can hold no more, if the city is to have room to grow. Choose Skip."))
        else:
            self._host.play(*self._first, *moves, notes=gesture(self.match, moves, notes).notes)

    def click(self, key: str) -> None:
        move = self.targets[key]
        if isinstance(move, Merge) and not self.keeper:
            self.keeper = key
            self._refresh()
        elif isinstance(move, Add) and self.placing and self.site:
            self.play([move], self.placing.notes(self.placing.inside(key, self._rng(), self.site.kind)))
        else:
            self.play([move])

    def preview(self, move: Move) -> Tip:
        if move not in self._previews:
            self._previews[move] = about_move(self.match, move)
        return self._previews[move]

    def say_done(self) -> None:
        self.play(covering(self.match) if self.step.name == "extend" else [DONE])

    def delegate_step(self) -> None:
        """The AI makes this one move."""
        if self._first:
            self._host.play(*self._first)
        start = self._host.view.match.ply
        self._hurry()
        self._host.delegate(lambda view: view.match.ply != start)

    def accept(self) -> None:
        if self.site:
            self.place(self.site)

    def place_at(self, point: Point) -> None:
        if self.placing and self.site:
            self.place(self.placing.suggest(self._rng(), self.site.kind, near=point))

    def place(self, site: Site) -> None:
        assert self.placing is not None
        if self.placing.places_of(site):
            placed = self.placing.gesture(site, self.owner)
            self.play(placed.moves, placed.notes)
        else:
            self._host.stack.refuse(msg("That lies outside the regions where it may go."))
