"""A position through one seat's eyes: what each region is worth, and what threatens it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from random import Random

from game.civ.bot.battle_estimate import BattleEstimate, Fighter, Force, estimate_battle, force_of
from game.civ.bot.horizon import rounds_left
from game.civ.bot.threats import threats_from
from game.civ.bot.trade import Trade
from game.civ.bot.weights import Weights
from game.civ.components import DuelPick, Empire, Forces, Marker, Settlement, Turn
from game.civ.facts.markers import RESOURCES, largest_size
from game.civ.facts.paths import spread
from game.civ.facts.units import AIRCRAFT, ARTILLERY, FLEET, NOWHERE, SETTLER, Piece
from game.civ.systems.access import Access
from game.civ.systems.duel import strength
from game.civ.systems.forces import occupant, pieces_at
from game.civ.systems.underdogs import underdog_bonus
from game.civ.systems.victory import score, survivors
from game.core.world import World

_DISCOUNT = 0.9
_GOLD_A_SIZE = 1.4
"""With the doubling by a critical resource."""
_SURVIVAL = 300
_OPENING_ROUNDS = 2


class Evaluator:
    def __init__(self, world: World, seat: int, weights: Weights, rng: Random) -> None:
        self.world, self.seat, self.weights, self.rng = world, seat, weights, rng
        self.access = Access.of(world, seat)
        self.map_graph = self.access.map_graph
        self.left = rounds_left(world)
        self.annuity: float = (1 - _DISCOUNT**self.left) / (1 - _DISCOUNT)
        """The worth of 1 gold a round."""
        self.unit_worth = weights.unit_worth * min(1, self.left / 3)
        """The worth of a unit, for each of its eras."""
        self.towns = dict(sorted(world.all(Settlement).items()))
        self.own = [region for region, town in self.towns.items() if town.seat == seat]
        self.points = {other: score(world, other).total for other in survivors(world)}
        self._counts = Counter(town.seat for town in self.towns.values())
        self.trade = Trade(world, seat, weights)
        self._fighters: dict[tuple[int, int, int], Fighter] = {}
        self._stakes: dict[int, float] = {}
        self._forces: dict[tuple[Piece, ...], Force] = {}
        self._risks: dict[tuple[int, Force, int, int], float] = {}
        self._sites: dict[int, float] = {}
        self._walks: dict[int, dict[int, int]] = {}
        self._noise_factors: dict[object, float] = {}
        self._voyages: dict[int, dict[int, int]] = {}
        self._defences: dict[int, tuple[Force, int, int]] = {}
        self._assaults: dict[tuple[int, Force, int], tuple[float, BattleEstimate]] = {}
        self._appeals: dict[int, float] = {}
        self.raids: dict[tuple[int, Force], tuple[float, int]] = {}
        self.sites_in_reach: dict[tuple[int, int], list[tuple[float, int]]] = {}
        self.threats: dict[int, list[tuple[float, Force]]] = defaultdict(list)
        """By region, the forces that could attack it, each with how likely that is."""
        self._urgency: dict[int, float] = {}
        for rival in self.points:
            if rival != seat:
                for threat in threats_from(world, rival, seat, weights, is_last_round=not self.left):
                    self.threats[threat.region].append((threat.odds, self.force(threat.armies)))
                    self._urgency[threat.region] = max(threat.urgency, self._urgency.get(threat.region, 0))
        is_opening = world.the(Turn).round <= _OPENING_ROUNDS
        self._noise = max(weights.noise, weights.opening_variety) if is_opening else weights.noise

    @cached_property
    def rival_fleets(self) -> dict[int, list[Piece]]:
        """By zone, for the zones where the seat's own fleets could fight them."""
        closed, found = self.access.blockaded | self.access.too_deep, defaultdict(list)
        for zone, forces in sorted(self.world.all(Forces).items()):
            for piece in forces.pieces if zone >= self.map_graph.regions and zone not in closed else ():
                if piece.kind == FLEET and piece.seat != self.seat:
                    found[zone].append(piece)
        return dict(found)

    @property
    def empire(self) -> Empire:
        return self.world.get(self.seat, Empire)

    def noise_factor(self, subject: object) -> float:
        """A factor around 1 that stays the same for a subject throughout a plan."""
        if subject not in self._noise_factors:
            self._noise_factors[subject] = self.rng.lognormvariate(0, self._noise) if self._noise else 1.0
        return self._noise_factors[subject]

    def ground(self, region: int) -> str:
        """The marker as the seat knows it, or "" if the region is unexplored."""
        marker = self.world.find(region, Marker)
        return marker.seen_by(self.seat) if marker else ""

    def fighter(self, piece: Piece) -> Fighter:
        key = piece.seat, piece.kind, piece.era
        if key not in self._fighters:
            pick = DuelPick(piece)
            # Every fight that it weighs is the seat's own, so both sides' underdog bonuses can go with the rival.
            lead = underdog_bonus(self.world, piece.seat, self.seat) - underdog_bonus(self.world, self.seat, piece.seat)
            self._fighters[key] = Fighter(piece.era, strength(self.world, NOWHERE, pick, pick).bonus + lead, piece.kind)
        return self._fighters[key]

    def force(self, pieces: Iterable[Piece]) -> Force:
        key = tuple(pieces)
        if (found := self._forces.get(key)) is None:
            found = self._forces[key] = force_of(map(self.fighter, key))
        return found

    def garrison(self, region: int) -> list[Piece]:
        seat = self.seat
        return [piece for piece in pieces_at(self.world, region) if piece.seat == seat and piece.kind <= ARTILLERY]

    def voyages(self, zone: int) -> dict[int, int]:
        """The steps from a zone to each that the seat's fleets can reach."""
        if zone not in self._voyages:
            closed = self.access.blockaded | self.access.too_deep
            steps = spread(self.map_graph.sea, [zone], closed)
            self._voyages[zone] = {to: far for to, far in steps.items() if to not in closed or not far}
        return self._voyages[zone]

    def walks(self, region: int) -> dict[int, int]:
        """The steps over land to each region in reach. A hostile one is reached but not passed."""
        if region not in self._walks:
            self._walks[region] = spread(self.map_graph.land, [region], self.access.hostile)
        return self._walks[region]

    def worth(self, region: int, size: int, seat: int) -> float:
        """What a settlement of that size there is worth to a seat, whether or not it has it."""
        kind, town = self.ground(region), self.towns.get(region)
        yearly = _GOLD_A_SIZE * (size + 1 if kind == "fertile" else size)
        if kind in RESOURCES:
            yearly += self.trade.known(seat, kind, self.trade.held[seat][kind] - bool(town and town.seat == seat))
        elif kind in ("", "hidden"):
            yearly += self.trade.unknown(seat, is_resource=bool(kind))
        room = min(largest_size(kind) - size, self.left / 2)
        return size * self.weights.point + yearly * self.annuity + 4 * room

    def growth_worth(self) -> float:
        return self.weights.point + _GOLD_A_SIZE * self.annuity

    def site(self, region: int) -> float:
        """The worth of a Village there, if one could be founded."""
        if region not in self._sites:
            self._sites[region] = self._site(region)
        return self._sites[region]

    def _site(self, region: int) -> float:
        if region in self.towns or region in self.access.hostile or not largest_size(self.ground(region)):
            return 0
        return self.worth(region, 1, self.seat) * self.noise_factor(region) * (1 - 0.85 * self.risk(region, (), 1))

    def has_free_coast(self, zone: int) -> bool:
        """Whether a fleet from that zone could reach a site."""
        ports = (port for port in self.voyages(zone) if port not in self.access.stopping)
        return any(self.site(region) for port in ports for region in self.map_graph.land[port])

    def stake(self, region: int) -> float:
        """What changes hands with the region: its worth to this seat, and a share of its worth to the rival."""
        if region not in self._stakes:
            self._stakes[region] = self._stake(region)
        return self._stakes[region]

    def _stake(self, region: int) -> float:
        town, rivals = self.towns.get(region), len(self.points) - 1
        soft = [p for p in pieces_at(self.world, region) if p.kind in (SETTLER, AIRCRAFT)]
        loot = self.unit_worth * sum(3 if piece.kind == SETTLER else 6 for piece in soft)
        if town is None:
            return loot
        mine = self.worth(region, town.size, self.seat)
        survival = _SURVIVAL if self._counts[town.seat] == 1 else 0
        if town.seat == self.seat:
            return mine * (1 + 1 / rivals) + loot + survival
        is_leader = self.points[town.seat] >= max(p for other, p in self.points.items() if other != self.seat)
        spite = (2 if is_leader and rivals > 1 else 1) / rivals
        return mine + spite * (self.worth(region, town.size, town.seat) + loot) + survival / rivals**2

    def defence(self, region: int) -> tuple[Force, int, int]:
        """A hostile region's armies, walls and aircraft."""
        if region not in self._defences:
            rival, town = occupant(self.world, region, self.seat), self.towns.get(region)
            pieces = [piece for piece in pieces_at(self.world, region) if piece.seat == rival]
            armies = self.force(piece for piece in pieces if piece.is_army)
            self._defences[region] = armies, town.size if town else 0, sum(p.kind == AIRCRAFT for p in pieces)
        return self._defences[region]

    def assault(self, region: int, attack: Force, air: int = 0) -> tuple[float, BattleEstimate]:
        """What attacking the region with that force should gain."""
        if (found := self._assaults.get((region, attack, air))) is None:
            found = self._assaults[region, attack, air] = self._assault(region, attack, air)
        return found

    def appeal(self, target: int) -> float:
        """How much a rival's settlement draws one more army."""
        if (found := self._appeals.get(target)) is None:
            armies, walls, _ = self.defence(target)
            guard = sum(army.era + walls / 3 for army in armies) / self.empire.era
            found = self._appeals[target] = self.stake(target) * self.weights.conquest / (1 + guard)
        return found

    def _assault(self, region: int, attack: Force, air: int) -> tuple[float, BattleEstimate]:
        armies, walls, defending_air = self.defence(region)
        fight = estimate_battle(attack, armies, walls, air, defending_air)
        left_over = attack[: max(1, len(attack) - round(fight.lost / attack[0].era))]
        kept = 1 - self.weights.recapture * self.risk(region, left_over, walls) if self.left else 1
        prize = self.stake(region) * kept * self.weights.conquest * self.noise_factor(region)
        toll = self.unit_worth * (fight.lost - fight.killed / (len(self.points) - 1) ** 0.5)
        return fight.win**self.weights.win_exponent * prize - toll, fight

    def risk(self, region: int, guard: Force, walls: int, defending_air: int = 0) -> float:
        """The chance of losing the region before the seat can answer."""
        if region not in self.threats:
            return 0.0
        key = region, guard, walls, defending_air
        if (found := self._risks.get(key)) is None:
            threats = self.threats[region]
            found = self._risks[key] = max(
                [odds * estimate_battle(foes, guard, walls, 0, defending_air).win for odds, foes in threats]
            )
        return found

    def exposure(self, region: int, guard: Iterable[Piece], defending_air: int = 0) -> float:
        """What the seat can expect to lose in one of its regions with that guard."""
        if region not in self.threats:
            return 0.0
        town = self.towns.get(region)
        risk = self.risk(region, self.force(guard), town.size if town else 0, defending_air)
        return self.stake(region) * risk * self.weights.caution

    def is_in_danger(self, region: int) -> bool:
        """Whether a settlement of the seat's would probably fall to the armies in reach, if they came."""
        guard, walls = self.force(self.garrison(region)), self.towns[region].size
        return any(estimate_battle(foes, guard, walls).win > 0.5 for _, foes in self.threats.get(region, ()))

    def lasting_exposure(self, region: int, guard: Iterable[Piece]) -> float:
        """The exposure whoever moves first. That changes every round, and guards that followed it would never rest."""
        return self.exposure(region, guard) / (self._urgency.get(region) or 1)
