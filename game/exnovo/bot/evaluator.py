"""How much a storyteller likes each way of going on: the event's own story first, and a city worth keeping."""

from math import dist

from msgspec.structs import replace

from game.core.match import Match
from game.core.moves import Move
from game.exnovo import moves
from game.exnovo.components import LETTER, WHAT, Deeds, Plan, Pools, Turn
from game.exnovo.events import Thinned
from game.exnovo.facts.kinds import LINES
from game.exnovo.facts.scale import MOST_DENSITY
from game.exnovo.queries.ground import Ground
from game.exnovo.story.city import District, Element, Faction, Landmark, Terrain
from game.exnovo.story.city_builder import map_of
from game.exnovo.story.lore import lore
from game.exnovo.story.name_index import name_index_of
from game.exnovo.story.threads import rivalries_of
from game.exnovo.systems.pieces import cue_of, pages_of, power_of

Rating = tuple[float, str]
"""An appeal and its reason."""

_ENOUGH_RUINS = 3
_EXPENDABLE = {"landmark": 1.0, "resource": 0.8, "district": 0.5, "terrain": -1.5, "faction": -1.5}


class Evaluator:
    def __init__(self, match: Match) -> None:
        world = self._world = match.world
        self.cue = cue_of(world)
        self._lore, self._name_index = lore(self.cue), name_index_of(match.wording_context())
        self.city = map_of(match.wording_context())
        self._elements = {element.key: element for element in self.city.elements}
        self._rivalries = rivalries_of(pages_of(world))
        self._ground = Ground(self.city)

    def of(self, move: Move, *, is_works: bool = False) -> Rating:
        match move:
            case moves.Add(what):
                return (
                    (0.6 + bool(self._lore.motifs_for("l")) / 2, "A building marks it.")
                    if is_works
                    else self._adding(what)
                )
            case moves.Skip():
                return 1 + bool(self._lore.victims), "The story is complete without it."
            case moves.Void(region):
                return self._ground.to_town(self.city.region(region).centre) * 3, "Little is lost out here."
        if not isinstance(move, moves.Targeted) or move.key not in self._elements:
            return 0, "Any choice here makes a story."
        element = self._elements[move.key]
        if getattr(move, "clean", False):
            is_cluttered = sum(bool(mark.origin) for mark in self.city.landmarks) >= _ENOUGH_RUINS
            appeal, reason = self.of(replace(move, clean=False))
            return appeal + (1 if is_cluttered else -9), reason
        match move:
            case moves.Remove() | moves.Thin():
                return self._removing(element)
            case moves.Transform():
                return 3 if self._lore.speaks_of("changed") else -3 + self._sparing(
                    element
                ), "Old places find new uses."
            case moves.Merge(_, other):
                return self._sparing(self._elements[other]) - int(move.key[1:]) / 9, "The older one takes in the other."
        if isinstance(element, District):
            return self._of_district(move, element)
        return self._of_faction(move, element) if isinstance(element, Faction) else (int(move.key[1:]), "It is recent.")

    def _sparing(self, element: Element) -> float:
        return -6 * self._name_index.is_named_by_hand(element.key)

    def _adding(self, what: str) -> Rating:
        appeal = 1.5 * self._lore.speaks_of(what) + bool(self._lore.motifs_for(LETTER[what]))
        if what == "faction" and len(self.city.factions) >= 3 + self._world.the(Plan).size // 2:
            return appeal - 2.5, "A new faction has to come of this."
        if what == "district":
            appeal += 1 if self._wants_districts() else -0.5
        return appeal + 0.3 * (what == "landmark"), f"This is a natural place for the {what} that the story calls for."

    def _wants_districts(self) -> bool:
        """A city looks best with about two citizens to a district."""
        housed = sum(district.density for district in self.city.districts)
        pool, built = self._world.the(Pools).growth, len(self.city.districts)
        return pool > 0 and built < (housed + pool) * 0.55 and (built < 2 or housed >= built * 1.2 or pool > 2 * built)

    def _removing(self, element: Element) -> Rating:
        what = WHAT[element.key[0]]
        appeal = _EXPENDABLE[what] + self._sparing(element) + 0.5 * self._lore.speaks_of("lost")
        appeal += 3.5 * self._lore.speaks_of("fallen") * (what == "faction")
        if isinstance(element, Terrain):
            appeal -= 5 * (element.geography or element.kind in LINES)
        elif isinstance(element, Landmark):
            appeal -= 4 * bool(element.origin) + 1.5 * (element.kind in LINES) + (element.owner[:1] == "f")
        elif isinstance(element, District):
            appeal -= (1 + 3 * (element is self.city.districts[0])) * (element.density == 1)
        elif isinstance(element, Faction):
            appeal -= 0.4 * element.power + 2 * (len(self.city.factions) <= 2)
        else:
            appeal -= 1.5 * (len(self.city.resources) == 1) + 0.4 * max(0, 2 - power_of(self._world, element.key))
        if {element.kind, what}.isdisjoint(self._lore.victims):
            return appeal, "The city can bear this loss."
        return appeal + 2.5, "This is the loss that the event points to."

    def _of_district(self, move: Move, district: District) -> Rating:
        if isinstance(move, moves.Grow):
            central = 1 - dist(self._ground.spot(district), self._ground.heart) / 2
            is_stricken = any(isinstance(d, Thinned) and d.key == district.key for d in self._world.the(Deeds).deeds)
            full = 6 * (district.density == MOST_DENSITY) + 3 * is_stricken
            return central - full - self._wants_districts(), "A town is thickest near its heart."
        last = district.density == 1
        return district.density + last * self._sparing(district) - (district is self.city.districts[0]) * last, (
            "It has people to spare."
        )

    def _of_faction(self, move: Move, faction: Faction) -> Rating:
        feuds = sum(rivalries for pair, rivalries in self._rivalries.items() if faction.key in pair)
        if isinstance(move, moves.Gain):
            is_new = faction.key == self._world.the(Turn).it
            appeal = 1 + self._lore.speaks_of("gainer") + 4 * is_new + 0.2 * min(feuds, 3) - 0.2 * faction.power
            return appeal - faction.external, "It has the most to prove."
        if isinstance(move, moves.Lose) and not faction.power:
            return -2 + self._sparing(faction), "It has nothing left, so this ends it."
        return 1 + self._lore.speaks_of("loser") + 0.5 * faction.power, "The mighty have the furthest to fall."

    def of_transfer(self, move: moves.Take | moves.Give, actor: str, so_far: int) -> Rating:
        """Power passes between old rivals first."""
        element, rivalries = self._elements.get(move.key), self._rivalries[frozenset((actor, move.key))]
        if not isinstance(element, Faction):
            return 1.8 - 0.35 * so_far if isinstance(move, moves.Take) else 0.7 - so_far, "Nobody is wronged by it."
        reason = "Their old rivalry carries on." if rivalries else "This starts a rivalry."
        drained = isinstance(move, moves.Take) and element.power == 1
        return 1 + 0.7 * bool(rivalries) - 0.7 * drained - 0.6 * so_far, reason

    def layout_wish(self) -> str:
        """X31: what a city that is being laid out still lacks, or nothing."""
        city, has_citizens = self.city, self._world.the(Pools).growth > 0
        lacks = {
            "terrain": len(city.terrain) < 3,
            "resource": not city.resources,
            "district": not city.districts and has_citizens,
            "faction": len(city.factions) < 2,
        }
        return next((what for what, is_lacking in lacks.items() if is_lacking), "")
