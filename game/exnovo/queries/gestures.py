"""Whole placements: a shape or a spot, as the moves and annotations that put it on the map."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import dist
from random import Random
from types import UnionType

from msgspec import Struct

from game.core.geometry import Point, Points
from game.core.match import Match
from game.core.moves import END, Move
from game.core.rules import Notes
from game.exnovo.components import LETTER, Land
from game.exnovo.events import Added, Did, Transformed
from game.exnovo.facts.kinds import LINES
from game.exnovo.moves import DONE, KEEP, SKIP, Add, Cut, Extend, Gain, Give, Link, Lose, Take
from game.exnovo.queries import suggested_shapes, suggested_spots
from game.exnovo.queries.ground import Ground, region_at, regions_under
from game.exnovo.story.city_builder import map_of
from game.exnovo.story.lore import lore
from game.exnovo.story.name_index import name_index_of
from game.exnovo.story.notes import forgetting, stored, subject
from game.exnovo.systems.factions import Sharing
from game.exnovo.systems.land import DrawingLines
from game.exnovo.systems.pieces import next_key, power_of
from game.exnovo.systems.power import Giving, Taking
from game.exnovo.systems.terrain_and_landmarks import Extending


class Site(Struct, frozen=True):
    """Where something might go: along or inside a shape, or on a spot."""

    kind: str
    shape: Points = ()
    spot: Point | None = None


class Gesture(Struct, frozen=True):
    moves: tuple[Move, ...]
    notes: Notes = {}

    def played(self, match: Match) -> Match:
        """On a clone. Raises IllegalMove."""
        after = match.clone()
        for move in self.moves:
            after.apply(move)
        after.annotate(self.notes)
        return after


def gesture(match: Match, moves: Sequence[Move], notes: Notes | None = None) -> Gesture:
    """Legal moves with their annotations, and with none left over from an undone move for what they make."""
    after, made = match.clone(), []
    for move in moves:
        after.apply(move)
        deeds = [event.deed for event in after.world.events if isinstance(event, Did)]
        made += [deed.key for deed in deeds if isinstance(deed, Added)]
        made += [subject(deed.key, deed.version) for deed in deeds if isinstance(deed, Transformed)]
    return Gesture(tuple(moves), {**forgetting(match.config.notes, made), **(notes or {})})


def remaining_lines(match: Match, rng: Random) -> Gesture:
    """All the lines that are still to be drawn, chosen for even regions."""
    after, moves = match.clone(), []
    while isinstance(after.decision, DrawingLines):
        moves.append(Cut(*suggested_shapes.even_cut(after.world.the(Land).cuts, rng)))
        after.play(moves[-1])
    return Gesture(tuple(moves))


def covering(match: Match) -> list[Move]:
    """While something new is being extended: the other regions under its drawn shape, and `done`."""
    decision, city = match.decision, map_of(match.wording_context())
    mark = city.find(decision.key) if isinstance(decision, Extending) else None
    under = regions_under(city, mark.kind, mark.shape) if mark and mark.shape else []
    return as_far_as_legal(match, [*map(Extend, under), DONE], Extending)


def as_far_as_legal(match: Match, wishes: Iterable[Move], step: type | UnionType) -> list[Move]:
    """Those of the moves that are legal in turn, for as long as that sort of step lasts. Lone moves play themselves."""
    after, moves = match.clone(), []
    for move in wishes:
        if isinstance(after.decision, step) and move in after.legal():
            moves.append(move)
            after.play(move)
    return moves


def declining(match: Match) -> list[Move]:
    """The moves that decline every optional step and then end the turn. Empty if a step must be taken first."""
    after, moves = match.clone(), list[Move]()
    while move := next((move for move in (END, KEEP, DONE, SKIP) if move in after.legal()), None):
        moves.append(move)
        if move == END:
            return moves
        after.play(move)
    return []


def transfer(match: Match, source: str, target: str, tokens: int) -> list[Move]:
    """The moves that carry so many power tokens, or as many as may go. Empty if none may."""
    for opening in ([], [Gain(target)], [Lose(source)]):
        if opening and (opening[0] not in match.legal() or not power_of(match.world, source)):
            continue
        after, moves = Gesture(tuple(opening)).played(match), list[Move](opening)
        step = after.decision
        if isinstance(step, Taking | Sharing) and step.key == target:
            moves += as_far_as_legal(after, [Take(source)] * (tokens - _moved(match, after, source)), type(step))
        elif isinstance(step, Giving) and step.key == source:
            moves += as_far_as_legal(after, [Give(target)] * (tokens - _moved(match, after, source)), Giving)
        if moves and power_of(Gesture(tuple(moves)).played(match).world, target) > power_of(match.world, target):
            return moves
    return []


def _moved(before: Match, after: Match, source: str) -> int:
    return power_of(before.world, source) - power_of(after.world, source)


class Placing:
    """One sort of addition that is legal now, such as a landmark. For a faction, it places the faction's landmark."""

    def __init__(self, match: Match, what: str, layer: str = "") -> None:
        self.match, self.what = match, what
        self.ground = Ground(map_of(match.wording_context()))
        adds = [m for m in match.legal() if isinstance(m, Add) and (m.what, m.layer) == (what, layer)]
        self._adds = {move.place: move for move in adds}
        self.places = list(self._adds)
        """Regions or, for a district within a district, those districts."""
        trial = gesture(match, adds[:1]).played(match)
        self.key = next_key(match.world, "l" if what == "faction" else LETTER[what])
        self._name_index = name_index_of(trial.wording_context())
        self.creation = self._name_index.creations[self.key]

    @cached_property
    def kind(self) -> str:
        """What the story calls for, as far as the land allows."""
        is_free = self.creation.cue == "touch" or not lore(self.creation.cue).motifs_for("l")
        lacking = (
            suggested_spots.lacking(self.ground)
            if is_free and self.what == "landmark" and not self.creation.role
            else ""
        )
        return lacking or suggested_spots.fitting_kind(self.ground, self._name_index.identity(self.key).kind)

    def is_drawn(self, kind: str) -> bool:
        """Whether that kind has a shape rather than a spot."""
        return self.what == "terrain" or kind in LINES

    def suggest(self, rng: Random, kind: str = "", *, near: Point | None = None, randomness: float = 0.25) -> Site:
        """`near` is a point that the player chose, and `randomness` is how far luck may outweigh good sense."""
        is_open = not kind and self.creation.role == "" and not lore(self.creation.cue).motifs_for("d")
        ground, kind = self.ground, kind or self.kind
        if self.is_drawn(kind):
            return Site(kind, self._shape(kind, rng, near))
        if near:
            return Site(kind, spot=near)
        source = ground.city.find(self.creation.other)
        beside = ground.spot(source) if source and source.regions else None
        if self.what == "resource":
            return Site(kind, spot=suggested_spots.resource_spot(ground, kind, self.places, rng, randomness))
        if self.what != "district":
            role = "external" if self._is_external else self.creation.role
            return Site(
                kind, spot=suggested_spots.landmark_spot(ground, kind, role, beside, self.places, rng, randomness)
            )
        if self.creation.role == "inside":
            return self.inside(rng.choice(self.places), rng, kind)
        spot = suggested_spots.district_spot(ground, kind, self.creation.role, beside, self.places, rng, randomness)
        has_port = any(district.kind == "harbour" for district in ground.city.districts)
        return Site("harbour" if is_open and not has_port and ground.to_harbour(spot) < 0.5 else kind, spot=spot)

    def inside(self, host: str, rng: Random, kind: str) -> Site:
        district = self.ground.city.find(host)
        assert district is not None
        beside = self.ground.spot(district)
        return Site(
            kind, spot=suggested_spots.district_spot(self.ground, kind, "inside", beside, district.regions, rng, 0.25)
        )

    @property
    def _is_external(self) -> bool:
        return self.what == "faction" and self._name_index.creations[self.creation.other].role == "external"

    def _shape(self, kind: str, rng: Random, near: Point | None) -> Points:
        ground = self.ground
        if kind in LINES:
            special = {
                "river": suggested_shapes.river,
                "trench": suggested_shapes.trench,
                "wall": suggested_shapes.wall,
            }.get(kind)
            return special(ground, rng, near) if special else suggested_shapes.way(ground, kind, rng, near)
        if self.creation.cue.startswith("geography") and not near:
            return suggested_shapes.geography(ground, ground.city.geography, rng)
        if kind == "sea" and not near:
            return suggested_shapes.geography(ground, "coast", rng)
        return suggested_shapes.terrain_area(ground, kind, rng, near)

    def places_of(self, site: Site) -> list[str]:
        """The legal places that the site covers. Empty if it has none."""
        city = self.ground.city
        if self.creation.role == "inside" and site.spot:
            hosts = [d for d in city.districts if d.regions[0] == region_at(city, site.spot)]
            return [d.key for d in sorted(hosts, key=lambda d: dist(self.ground.spot(d), site.spot or (0, 0)))][:1]
        under = [region_at(city, site.spot)] if site.spot else regions_under(city, site.kind, site.shape)
        return [region for region in under if region in self._adds]

    def gesture(self, site: Site, owner: str = "") -> Gesture:
        """A site that misses every legal place is put in the first."""
        first, *others = self.places_of(site) or self.places[:1]
        add = self._adds[first]
        rest = as_far_as_legal(Gesture((add,)).played(self.match), [*map(Extend, others), Link(owner), DONE], Extending)
        return gesture(self.match, [add, *rest], self.notes(site))

    def notes(self, site: Site) -> Notes:
        """The kind is written down too, so that no later change of a default can alter what stands here."""
        where = {f"spot:{self.key}": stored([site.spot])[0]} if site.spot else {f"shape:{self.key}": stored(site.shape)}
        return {**where, f"kind:{self.key}": site.kind}
