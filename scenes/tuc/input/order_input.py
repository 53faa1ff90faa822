"""What a click or a drop on a planet does, and the order in progress: a tool, a source, a draft or a campaign."""

from collections.abc import Mapping
from functools import partial

from game.core.text import cmsg, msg
from game.tuc.components import Round, Turn, realm
from game.tuc.facts.chart import IDS, NUMBER
from game.tuc.moves import Attack, Home, Pick, Place, Relocate, Research
from game.tuc.queries.attacks import best_source, should_fight_on
from game.tuc.queries.choices import Choices, Departure, group_moves
from game.tuc.queries.house import ResearchPreview, best_envoy_base, envoy_bases
from game.tuc.queries.refusals import why_no_voyage
from game.tuc.queries.turn import acting_seat, troops_to_place
from scenes.kit.dialog import confirm
from scenes.table.board import BoardHost
from scenes.tuc.input.draft import Draft, propose

ATTACK, RESEARCH, MOVE = "attack", "research", "move"
_PICKS: dict[str, type[Pick]] = {"home": Home, "place": Place, "relocate": Relocate}


class OrderInput:
    def __init__(self, host: BoardHost) -> None:
        self.host = host
        self.tool = ATTACK
        self.source: int | None = None
        self.draft: Draft | None = None
        self.choices = Choices()
        self.envoys: Mapping[int, ResearchPreview] = {}
        """The planets on which research may be done now, and could win over natives."""
        self._keep: int | None = None
        """During a campaign that fights on by itself: the troops at which it stops, or 0 to fight to the end."""
        self._batch: int | None = None
        """How many troops a click places, or None for all."""
        self._turn = (0, 0)
        self._step = ""

    @property
    def step(self) -> str:
        return self.host.view.step

    @property
    def mover(self) -> int:
        return acting_seat(self.host.view.world)

    @property
    def attacks(self) -> Mapping[int, Departure]:
        return self.choices.attacks

    @property
    def travels(self) -> Mapping[int, Departure]:
        return self.choices.travels

    @property
    def is_fighting(self) -> bool:
        """A campaign pauses while somebody finds a planet for a fallen character."""
        return self._keep is not None and self.step in ("battle", "action")

    @property
    def can_research(self) -> bool:
        return bool(self.choices.researches)

    @property
    def to_place(self) -> int:
        return troops_to_place(self.host.view.world)

    @property
    def batch_size(self) -> int:
        return min(self._batch or self.to_place, self.to_place)

    def set_batch(self, troops: int) -> None:
        self._batch = None if troops >= self.to_place else max(1, troops)

    def sync(self) -> None:
        world = self.host.view.world
        self.choices, self.source, self.draft = group_moves(world, self.host.view.legal), None, None
        self.envoys = envoy_bases(world, self.mover) if self.can_research else {}
        if self._turn != (now := (world.the(Round).number, world.the(Turn).seat)):
            self._turn, self._keep, self._batch = now, None, None
        if self.choices.can_end:
            if self.choices.ongoing:
                self._resume(self.choices.ongoing)
            else:
                self._keep = None
            if self._step != self.step or not self.offers(self.tool):
                self.tool = next((tool for tool in (ATTACK, RESEARCH) if self.offers(tool)), MOVE)
        self._step = self.step

    def _resume(self, attack: Attack) -> None:
        """The campaign goes on by itself, or else its card opens again."""
        if self._keep is None or not should_fight_on(self.host.view.world, attack, self._keep):
            self._keep, self.draft = None, self._drafted(NUMBER[attack.source], NUMBER[attack.target])

    def offers(self, tool: str) -> bool:
        return self.can_research if tool == RESEARCH else bool(self.attacks if tool == ATTACK else self.travels)

    def choose_tool(self, tool: str) -> None:
        self.tool, self.source, self.draft = tool, None, None

    def cancel(self) -> bool:
        was_busy = self._keep is not None or self.draft is not None or self.source is not None
        self._keep = self.draft = self.source = None
        return was_busy

    def _drafted(self, source: int, target: int) -> Draft | None:
        """A voyage from that planet, if there is one to the target."""
        for departures in (self.attacks, self.travels):
            if source in departures and target in departures[source].targets:
                return propose(self.host.view.world, departures[source], target)
        return None

    def aimed(self, target: int, source: int | None = None) -> Draft | None:
        """What a click on that planet would draft. With no source chosen, an attack comes from the best one."""
        source, world = self.source if source is None else source, self.host.view.world
        if source is not None:
            return self._drafted(source, target)
        departures = (departure for departure in self.attacks.values() if target in departure.targets)
        drafts = {departure.source: propose(world, departure, target) for departure in departures}
        if not drafts:
            return None
        return drafts[best_source(world, target, {planet: draft.character for planet, draft in drafts.items()})]

    def pick_on(self, planet: int) -> Pick | None:
        """The one-planet move that a click asks for. The rules may still refuse it."""
        if not self.host.view.can_move:
            return None
        if self.step == "action" and self.tool == RESEARCH:
            is_own = realm(self.host.view.world, self.mover) >> planet & 1
            base = planet if is_own else best_envoy_base(self.envoys, planet)
            return None if base is None else Research(IDS[base])
        return _PICKS[self.step](IDS[planet]) if self.step in _PICKS else None

    def targets(self, source: int | None) -> set[int]:
        """The planets worth a click, or a drop from `source`."""
        if source is not None:
            kinds = (self.attacks,) if self.tool == ATTACK and source == self.source else (self.attacks, self.travels)
            return {planet for departures in kinds if source in departures for planet in departures[source].targets}
        if not self.choices.can_end or self.tool == RESEARCH:
            return {NUMBER[move.planet] for move in self.choices.picks}
        return set(self.travels) if self.tool == MOVE else self.choices.attack_targets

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
            self.host.stack.refuse(why_no_voyage(self.host.view.match, planet, self.source))

    def drop(self, source: int, onto: str | None, _: object) -> None:
        if onto not in NUMBER:
            self._select(source)
        elif draft := self._drafted(source, NUMBER[onto]):
            self._open(draft)
        else:
            self.host.stack.refuse(why_no_voyage(self.host.view.match, NUMBER[onto], source))

    def _select(self, source: int) -> None:
        departures = self.travels if self.tool == MOVE else self.attacks
        if source not in departures or self.tool == RESEARCH:
            self.tool = ATTACK if source in self.attacks else MOVE
        self.source, self.draft = source, None
        self.host.stack.sound("tap")

    def _open(self, draft: Draft) -> None:
        self.draft, self.source, self.tool = draft, None, ATTACK if draft.is_attack else MOVE
        self.host.stack.sound("tap")

    def launch(self, keep: int | None) -> None:
        """Plays the draft. An attack goes on down to `keep` troops: with 0 to the end, and with None for one battle."""
        if not (draft := self.draft):
            return
        self._keep = keep if draft.is_attack else None
        play = partial(self.host.play, draft.move)
        if not draft.is_attack and self.can_research:
            text = msg("A move gives up this turn's research or attack. If you research first, you can still move.")
            confirm(self.host.stack, msg("Move without research?"), text, cmsg("send troops", "Move"), play)
        else:
            play()
