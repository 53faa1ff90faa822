"""What the person at the screen is in the middle of: a tool, a chosen planet, a voyage being drafted, a campaign."""

from dataclasses import dataclass
from functools import partial

from game.core.moves import Move
from game.core.words import sentence
from game.tuc.components import Characters, Planet, Round, Turn, realm
from game.tuc.facts.chart import IDS, NAMES, NUMBER, members
from game.tuc.facts.combat import BattleConditions, Front
from game.tuc.moves import AGAIN, Attack, Home, Pick, Place, Relocate, Research, Travel, Voyage
from game.tuc.queries.odds import campaign, fights_on
from game.tuc.queries.stakes import is_exposed, strands
from game.tuc.systems.battle import Relocating, front
from game.tuc.systems.move_lists import MoveList, Route
from game.tuc.systems.refusals import why_no_departure
from game.tuc.systems.turn import Placing
from scenes.kit.dialog import confirm
from scenes.table.board import BoardHost

ATTACK, RESEARCH, MOVE = "attack", "research", "move"
_PICKS: dict[str, type[Pick]] = {"home": Home, "place": Place, "relocate": Relocate}


@dataclass(slots=True)
class Draft:
    """A voyage whose size is still being chosen."""

    route: Route
    target: int
    troops: int
    character: bool
    is_declared: bool = False
    """Whether it is the attack under way, which can only be repeated."""
    keep: int = 1
    """The troops at which a limited campaign stops."""

    @property
    def is_attack(self) -> bool:
        return self.route.kind is Attack

    @property
    def move(self) -> Move:
        voyage = self.route.kind(IDS[self.route.source], IDS[self.target], self.troops, self.character)
        return AGAIN if self.is_declared else voyage

    def send(self, troops: int) -> None:
        self.troops = min(self.route.troops, max(troops, 0 if self.character else 1))

    def stop_at(self, troops: int) -> None:
        self.keep = max(1, min(self.route.troops - 1, troops))

    def switch_character(self) -> None:
        self.character = not self.character
        self.send(self.troops)


class OrderInput:
    def __init__(self, host: BoardHost) -> None:
        self.host = host
        self.tool = ATTACK
        self.source: int | None = None
        self.draft: Draft | None = None
        self.floor: int | None = None
        """During a campaign that fights on by itself: the strength at which it stops."""
        self.batch: int | None = None
        """How many troops a click places, or None for all."""
        self.attacks: dict[int, Route] = {}
        self.travels: dict[int, Route] = {}
        self._turn = (0, 0)
        self._step = ""

    @property
    def step(self) -> str:
        return self.host.view.step

    @property
    def is_fighting(self) -> bool:
        """A campaign pauses while somebody finds a planet for a fallen character."""
        return self.floor is not None and self.step in ("battle", "action")

    @property
    def researches(self) -> list[Research]:
        orders = self.host.view.legal
        return [move for move in orders.plain if isinstance(move, Research)] if isinstance(orders, MoveList) else []

    @property
    def can_research(self) -> bool:
        return bool(self.researches)

    @property
    def to_place(self) -> int:
        decision = self.host.view.match.decision
        return decision.left if isinstance(decision, Placing) else 0

    @property
    def batch_size(self) -> int:
        return min(self.batch or self.to_place, self.to_place)

    def set_batch(self, troops: int) -> None:
        self.batch = None if troops >= self.to_place else max(1, troops)

    def sync(self) -> None:
        view, turn = self.host.view, self.host.view.world.the(Turn)
        orders, self.source, self.draft = view.legal, None, None
        if self._turn != (now := (view.world.the(Round).number, turn.seat)):
            self._turn, self.floor, self.batch = now, None, None
        self.attacks, self.travels = (
            (orders.of(Attack), orders.of(Travel)) if isinstance(orders, MoveList) else ({}, {})
        )
        if isinstance(orders, MoveList):
            if turn.attack and AGAIN in orders.plain:
                self._resume(turn.attack)
            else:
                self.floor = None
            if self._step != self.step or not self.offers(self.tool):
                self.tool = next((tool for tool in (ATTACK, RESEARCH) if self.offers(tool)), MOVE)
        self._step = self.step

    def _resume(self, attack: Attack) -> None:
        """The attack under way becomes one more route, with a single target."""
        source, target = NUMBER[attack.source], NUMBER[attack.target]
        facing = front(self.host.view.world, source, target, attack.character)
        self.attacks[source] = Route(Attack, source, 1 << target, facing.attackers - attack.character, False, 1)
        if self.floor is not None and not fights_on(facing.attackers, facing.defenders, self.floor):
            self.floor = None
        if self.floor is None:
            self.draft = self.drafted(source, target)

    def offers(self, tool: str) -> bool:
        return self.can_research if tool == RESEARCH else bool(self.attacks if tool == ATTACK else self.travels)

    def choose_tool(self, tool: str) -> None:
        self.tool, self.source, self.draft = tool, None, None

    def cancel(self) -> bool:
        was_busy = self.floor is not None or self.draft is not None or self.source is not None
        self.floor = self.draft = self.source = None
        return was_busy

    def drafted(self, source: int, target: int) -> Draft | None:
        """A voyage from that planet, if there is one to the target."""
        routes = (routes[source] for routes in (self.attacks, self.travels) if source in routes)
        way = next((way for way in routes if way.targets >> target & 1), None)
        if way is None:
            return None
        draft, latest = self._proposed(way, target), self.host.view.world.the(Turn).attack
        if latest and draft.is_attack and latest.source == IDS[source]:
            draft = Draft(way, target, latest.troops, latest.character, is_declared=True)
        draft.stop_at(way.troops // 2)
        return draft

    def _proposed(self, way: Route, target: int) -> Draft:
        """The whole force, unless it would be stuck there or a move would leave its planet to a rival."""
        world = self.host.view.world
        if way.troops and strands(world, self.mover, target):
            return Draft(way, target, 1, character=False)
        draft = Draft(way, target, way.troops, way.character)
        if not draft.is_attack and self.empties_source(draft) and is_exposed(world, way.source, target):
            draft.send(way.troops - 1)
        return draft

    def empties_source(self, draft: Draft) -> bool:
        world, source = self.host.view.world, draft.route.source
        character_stays = world.the(Characters).places[self.mover] == source and not draft.character
        return not character_stays and draft.troops >= world.get(source, Planet).troops

    def front_of(self, draft: Draft) -> Front:
        return front(self.host.view.world, draft.route.source, draft.target, draft.character)

    def aimed(self, target: int, source: int | None = None) -> Draft | None:
        """What a click on that planet would draft. With no source chosen, an attack comes from the best one."""
        source = self.source if source is None else source
        if source is not None:
            return self.drafted(source, target)

        def promise(draft: Draft) -> tuple[float, int]:
            facing = self.front_of(draft)
            return campaign(facing.conditions, facing.attackers, facing.defenders).conquest, facing.attackers

        drafts = (self.drafted(source, target) for source, way in self.attacks.items() if way.targets >> target & 1)
        strongest: dict[
            BattleConditions, Draft
        ] = {}  # large campaigns are slow to work out, and on equal terms numbers decide
        for draft in sorted(filter(None, drafts), key=lambda draft: -self.front_of(draft).attackers):
            strongest.setdefault(self.front_of(draft).conditions, draft)
        return max(strongest.values(), key=promise, default=None)

    def pick_on(self, planet: int) -> Pick | None:
        """The one-planet move that a click asks for. The rules may still refuse it."""
        is_own = realm(self.host.view.world, self.mover) >> planet & 1
        kind = Research if self.step == "action" and self.tool == RESEARCH and is_own else _PICKS.get(self.step)
        return kind(IDS[planet]) if kind and self.host.view.can_move else None

    @property
    def mover(self) -> int:
        decision = self.host.view.match.decision
        return decision.seat if isinstance(decision, Relocating) else self.host.view.world.the(Turn).seat

    def targets(self, source: int | None) -> set[int]:
        """The planets worth a click, or a drop from `source`."""
        if source is not None:
            kinds = (self.attacks,) if self.tool == ATTACK and source == self.source else (self.attacks, self.travels)
            return {planet for routes in kinds if source in routes for planet in members(routes[source].targets)}
        orders = self.host.view.legal
        if not isinstance(orders, MoveList) or self.tool == RESEARCH:
            plain = orders.plain if isinstance(orders, MoveList) else orders
            return {NUMBER[move.planet] for move in plain if isinstance(move, Pick)}
        if self.tool == MOVE:
            return set(self.travels)
        return {planet for way in self.attacks.values() for planet in members(way.targets)}

    def click(self, planet: int) -> None:
        draft = self.aimed(planet)
        if self.draft and planet == self.draft.target:
            self.launch(0)
        elif pick := self.pick_on(planet):
            self.host.play(*[pick] * (self.batch_size or 1))
        elif draft and (draft.is_attack or self.tool == MOVE):
            self._open(draft)
        elif planet == self.source:
            self.cancel()
        elif planet in self.attacks or planet in self.travels:
            self._select(planet)
        else:
            self.host.stack.refuse(self._why_idle(planet, self.source))

    def drop(self, source: int, onto: str | None, _: object) -> None:
        if onto not in NUMBER:
            self._select(source)
        elif draft := self.drafted(source, NUMBER[onto]):
            self._open(draft)
        else:
            self.host.stack.refuse(self._why_idle(NUMBER[onto], source))

    def _select(self, source: int) -> None:
        routes = self.travels if self.tool == MOVE else self.attacks
        if source not in routes or self.tool == RESEARCH:
            self.tool = ATTACK if source in self.attacks else MOVE
        self.source, self.draft = source, None
        self.host.stack.sound("tap")

    def _open(self, draft: Draft) -> None:
        self.draft, self.source, self.tool = draft, None, ATTACK if draft.is_attack else MOVE
        self.host.stack.sound("tap")

    def launch(self, floor: int | None) -> None:
        """Plays the draft. An attack goes on down to that strength, or for one battle if there is none."""
        if not (draft := self.draft):
            return
        self.floor = floor if draft.is_attack else None
        play = partial(self.host.play, draft.move)
        if not draft.is_attack and self.can_research:
            text = "A move gives up this turn's research or attack. If you research first, you can still move."
            confirm(self.host.stack, "Move without research?", text, "Move", play)
        else:
            play()

    def _why_idle(self, planet: int, source: int | None) -> str:
        view = self.host.view
        is_own = realm(view.world, self.mover) >> planet & 1
        if source is not None:
            kind: type[Voyage] = Travel if is_own else Attack
            return sentence(str(view.match.why_not(kind(IDS[source], IDS[planet], 1))))
        if is_own:
            return sentence(why_no_departure(view.world, planet) or f"nothing on {NAMES[planet]} can go anywhere now")
        if self.step == "move" or view.world.the(Turn).attack:
            return self.why_no_attack(planet)
        return f"None of your forces can reach {NAMES[planet]}."

    def why_no_attack(self, planet: int | None = None) -> str:
        view, latest = self.host.view, self.host.view.world.the(Turn).attack
        if self.step == "move":
            return sentence(str(view.match.why_not(AGAIN)))
        if latest and planet not in (None, NUMBER[latest.target]):
            return f"A turn has one target, and yours is {NAMES[NUMBER[latest.target]]}."
        if latest:
            return f"Nobody is left who can attack {NAMES[NUMBER[latest.target]]}."
        return "An attack needs troops or your character on a planet of tech 4 or more, with a target in reach."
