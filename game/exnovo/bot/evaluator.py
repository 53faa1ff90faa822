"""The appeal of each move: the event's own story first, and a city worth keeping."""

from math import dist

from msgspec.structs import replace

from game.core.match import Match
from game.core.moves import Move
from game.core.text import Text, msg
from game.exnovo import moves
from game.exnovo.bot.weights import Weights
from game.exnovo.components import LETTER, WHAT, Deeds, Pools, Scale, Turn
from game.exnovo.events import Thinned
from game.exnovo.facts.kinds import LINES
from game.exnovo.facts.scale import MOST_DENSITY
from game.exnovo.queries.ground import Ground
from game.exnovo.story.city import District, Element, Faction, Landmark, Terrain
from game.exnovo.story.city_builder import map_of
from game.exnovo.story.lore import lore
from game.exnovo.story.name_index import name_index_of
from game.exnovo.story.rivalries import rivalries_of
from game.exnovo.systems.pieces import cue_of, pages_of, power_of

Rating = tuple[float, Text]
"""An appeal and its reason."""

_FITTING = {
    "terrain": msg("This is a natural place for the terrain that the story calls for."),
    "landmark": msg("This is a natural place for the landmark that the story calls for."),
    "resource": msg("This is a natural place for the resource that the story calls for."),
    "district": msg("This is a natural place for the district that the story calls for."),
    "faction": msg("This is a natural place for the faction that the story calls for."),
}


class Evaluator:
    def __init__(self, match: Match, weights: Weights) -> None:
        world = self._world = match.world
        self._weights = weights
        self.cue = cue_of(world)
        self._lore, self._name_index = lore(self.cue), name_index_of(match.wording_context())
        self.city = map_of(match.wording_context())
        self._elements = {element.key: element for element in self.city.elements}
        self._rivalries = rivalries_of(world, pages_of(world))
        self._ground = Ground(self.city)

    def of(self, move: Move, *, is_works: bool = False) -> Rating:
        weights = self._weights
        match move:
            case moves.Add() if is_works:
                appeal = weights.works_with_motif if self._lore.motifs_for("l") else weights.works
                return appeal, msg("A building marks it.")
            case moves.Add(what):
                return self._adding(what)
            case moves.Skip():
                appeal = weights.skip_a_loss if self._lore.victims else weights.skip
                return appeal, msg("The story is complete without it.")
            case moves.Void(region):
                away = self._ground.to_town(self.city.region(region).centre)
                return away * weights.void_per_km, msg("Little is lost out here.")
        if not isinstance(move, moves.Targeted) or move.key not in self._elements:
            return 0, msg("Any choice here makes a story.")
        element = self._elements[move.key]
        if getattr(move, "clean", False):
            is_cluttered = len([mark for mark in self.city.landmarks if mark.origin]) >= weights.enough_remnants
            appeal, reason = self.of(replace(move, clean=False))
            return appeal + (weights.tidy_removal if is_cluttered else weights.needless_clean_removal), reason
        match move:
            case moves.Remove() | moves.Thin():
                return self._removing(element)
            case moves.Transform():
                told = weights.told_transformation
                appeal = told if self._lore.speaks_of("changed") else self._sparing(element) - told
                return appeal, msg("Old places find new uses.")
            case moves.Merge(_, other):
                appeal = self._sparing(self._elements[other]) - int(move.key[1:]) / 9
                return appeal, msg("The older one takes in the other.")
        if isinstance(element, District):
            return self._of_growth(element) if isinstance(move, moves.Grow) else self._of_donor(element)
        if isinstance(element, Faction):
            return self._of_faction(move, element)
        return int(move.key[1:]), msg("It is recent.")

    def _sparing(self, element: Element) -> float:
        return self._weights.named_by_hand if self._name_index.is_named_by_hand(element.key) else 0

    def _if_told(self, slot: str, weight: float) -> float:
        return weight if self._lore.speaks_of(slot) else 0

    def _adding(self, what: str) -> Rating:
        weights = self._weights
        appeal = self._if_told(what, weights.told_addition)
        if self._lore.motifs_for(LETTER[what]):
            appeal += weights.motif
        if what == "faction" and len(self.city.factions) >= 3 + self._world.the(Scale).size // 2:
            return appeal - weights.faction_too_many, msg("A new faction has to come of this.")
        if what == "district":
            appeal += weights.wanted_district if self._wants_districts() else weights.unwanted_district
        elif what == "landmark":
            appeal += weights.landmark
        return appeal, _FITTING[what]

    def _wants_districts(self) -> bool:
        """A city looks best with about two citizens to a district."""
        housed = sum(district.density for district in self.city.districts)
        pool, built = self._world.the(Pools).growth, len(self.city.districts)
        has_room = pool > 0 and built < (housed + pool) * self._weights.districts_per_citizen
        return has_room and (built < 2 or housed >= built * 1.2 or pool > 2 * built)

    def _removing(self, element: Element) -> Rating:
        weights, what = self._weights, WHAT[element.key[0]]
        expendable = {
            "terrain": weights.remove_terrain,
            "landmark": weights.remove_landmark,
            "resource": weights.remove_resource,
            "district": weights.remove_district,
            "faction": weights.remove_faction,
        }
        appeal = expendable[what] + self._sparing(element) + self._if_told("lost", weights.told_loss)
        if what == "faction":
            appeal += self._if_told("fallen", weights.told_fall)
        appeal -= self._worth(element)
        if {element.kind, what}.isdisjoint(self._lore.victims):
            return appeal, msg("The city can bear this loss.")
        return appeal + weights.told_victim, msg("This is the loss that the event points to.")

    def _worth(self, element: Element) -> float:
        """What speaks for keeping it."""
        weights, city = self._weights, self.city
        if isinstance(element, Terrain):
            return weights.lie_of_the_land if element.geography or element.kind in LINES else 0
        if isinstance(element, Landmark):
            return (
                (weights.remnant if element.origin else 0)
                + (weights.line_landmark if element.kind in LINES else 0)
                + (weights.faction_landmark if element.owner[:1] == "f" else 0)
            )
        if isinstance(element, District):
            if element.density > 1:
                return 0
            return weights.whole_first_district if element is city.districts[0] else weights.whole_district
        if isinstance(element, Faction):
            return weights.faction_token * element.power + (weights.last_factions if len(city.factions) <= 2 else 0)
        spent = max(0, 2 - power_of(self._world, element.key))
        return (weights.last_resource if len(city.resources) == 1 else 0) + weights.spent_token * spent

    def _of_growth(self, district: District) -> Rating:
        weights = self._weights
        appeal = 1 - dist(self._ground.spot(district), self._ground.heart) / 2
        if district.density == MOST_DENSITY:
            appeal -= weights.spillover
        if any(isinstance(deed, Thinned) and deed.key == district.key for deed in self._world.the(Deeds).deeds):
            appeal -= weights.just_thinned
        if self._wants_districts():
            appeal -= weights.wanted_district
        return appeal, msg("A town is thickest near its heart.")

    def _of_donor(self, district: District) -> Rating:
        appeal: float = district.density
        if district.density == 1:
            appeal += self._sparing(district) - (1 if district is self.city.districts[0] else 0)
        return appeal, msg("It has people to spare.")

    def _of_faction(self, move: Move, faction: Faction) -> Rating:
        weights = self._weights
        if isinstance(move, moves.Gain):
            feuds = sum(strength for pair, strength in self._rivalries.items() if faction.key in pair)
            appeal = 1 + self._if_told("gainer", weights.told_role)
            if faction.key == self._world.the(Turn).it:
                appeal += weights.new_faction_gains
            appeal += weights.gain_per_feud * min(feuds, 3) - weights.gain_per_token_held * faction.power
            if faction.external:
                appeal -= weights.outsider_gains
            return appeal, msg("It has the most to prove.")
        if isinstance(move, moves.Lose) and not faction.power:
            return weights.ending_a_faction + self._sparing(faction), msg("It has nothing left, so this ends it.")
        appeal = 1 + self._if_told("loser", weights.told_role) + weights.loss_per_token_held * faction.power
        return appeal, msg("The mighty have the furthest to fall.")

    def of_transfer(self, move: moves.Take | moves.Give, actor: str, so_far: int) -> Rating:
        """Power passes between old rivals first."""
        weights, element, is_taking = self._weights, self._elements.get(move.key), isinstance(move, moves.Take)
        if not isinstance(element, Faction):
            taking = weights.take_from_map - weights.each_token_from_map * so_far
            return taking if is_taking else weights.give_to_map - so_far, msg("Nobody is wronged by it.")
        appeal = 1 - weights.each_token_between_factions * so_far
        if is_taking and element.power == 1:
            appeal -= weights.last_token
        if self._rivalries[frozenset((actor, move.key))]:
            return appeal + weights.old_rival, msg("Their old rivalry carries on.")
        return appeal, msg("This starts a rivalry.")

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
