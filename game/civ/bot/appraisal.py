"""A position through one seat's eyes: what each region is worth, and what threatens it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from random import Random

from game.civ.bot.clash import Clash, Fighter, Host, clash, host
from game.civ.bot.horizon import rounds_left
from game.civ.bot.style import Style
from game.civ.components import Champion, Empire, Forces, Marker, Settlement, Turn
from game.civ.facts.markers import RESOURCES, largest_size
from game.civ.facts.paths import spread
from game.civ.facts.units import AIRCRAFT, FLEET, INFANTRY, NOWHERE, SETTLER, Piece, movement_points
from game.civ.facts.wonders import SWIFT_CAVALRY
from game.civ.systems.duel import strength
from game.civ.systems.forces import occupant, pieces_at
from game.civ.systems.front import Front
from game.civ.systems.income import MONOPOLY
from game.civ.systems.rounds import turn_order
from game.civ.systems.victory import score, survivors
from game.core.world import World

_DISCOUNT = 0.9
_GOLD_A_SIZE = 1.4
"""With the doubling by a critical resource."""
_SURVIVAL = 300


class Appraisal:
    def __init__(self, world: World, seat: int, style: Style, rng: Random) -> None:
        self.world, self.seat, self.style, self.rng = world, seat, style, rng
        self.front = Front.of(world, seat)
        self.globe = self.front.globe
        self.left = rounds_left(world)
        self.annuity: float = (1 - _DISCOUNT**self.left) / (1 - _DISCOUNT)
        """The worth of 1 gold a round."""
        self.blood = 5 * min(1, self.left / 3)
        """The worth of a unit, for each of its eras."""
        self.towns = dict(sorted(world.all(Settlement).items()))
        self.own = [region for region, town in self.towns.items() if town.seat == seat]
        self.points = {other: score(world, other).total for other in survivors(world)}
        self._sizes = Counter[int]()
        self._counts = Counter(town.seat for town in self.towns.values())
        self.held: dict[int, Counter[str]] = defaultdict(Counter)
        for region, town in self.towns.items():
            self._sizes[town.seat] += town.size
            self.held[town.seat][self.ground(region)] += 1
        self._fighters: dict[tuple[int, int, int], Fighter] = {}
        self._stakes: dict[int, float] = {}
        self._whims: dict[object, float] = {}
        self._voyages: dict[int, dict[int, int]] = {}
        self._defences: dict[int, tuple[Host, int, int]] = {}
        self.threats: dict[int, list[tuple[float, Host]]] = defaultdict(list)
        """By region, the hosts that could attack it, each with how likely that is."""
        for rival in self.points:
            if rival != seat:
                self._scout(rival)

    @property
    def empire(self) -> Empire:
        return self.world.get(self.seat, Empire)

    def whim(self, subject: object) -> float:
        """A factor around 1 that stays the same for a subject throughout a plan."""
        if subject not in self._whims:
            self._whims[subject] = self.rng.lognormvariate(0, self.style.noise) if self.style.noise else 1.0
        return self._whims[subject]

    def ground(self, region: int) -> str:
        """The marker as the seat knows it, or "" if the region is unexplored."""
        marker = self.world.find(region, Marker)
        return marker.seen_by(self.seat) if marker else ""

    def fighter(self, piece: Piece) -> Fighter:
        key = piece.seat, piece.kind, piece.era
        if key not in self._fighters:
            pick = Champion(piece)
            self._fighters[key] = Fighter(piece.era, strength(self.world, NOWHERE, pick, pick).bonus, piece.kind)
        return self._fighters[key]

    def muster(self, pieces: Iterable[Piece]) -> Host:
        return host(map(self.fighter, pieces))

    def garrison(self, region: int) -> list[Piece]:
        return [piece for piece in pieces_at(self.world, region) if piece.seat == self.seat and piece.is_army]

    def voyages(self, zone: int) -> dict[int, int]:
        """The steps from a zone to each that the seat's fleets can reach."""
        if zone not in self._voyages:
            closed = self.front.blockaded | self.front.too_deep
            steps = spread(self.globe.sea, [zone], closed)
            self._voyages[zone] = {to: far for to, far in steps.items() if to not in closed or not far}
        return self._voyages[zone]

    def _trade(self, seat: int, kind: str, copies: int) -> float:
        """The gold a round that a seat gains from a resource of which it has so many already."""
        if not copies:
            return self.world.get(seat, Empire).tech_count + 1.5 + 0.14 * max(10, self._sizes[seat])
        gain = MONOPOLY.get(copies + 1, 0) - MONOPOLY.get(copies, 0)
        return gain or (4 if self.style.foresight and RESOURCES[kind] > 2 else 1)

    def worth(self, region: int, size: int, seat: int) -> float:
        """What a settlement of that size there is worth to a seat, whether or not it has it."""
        kind, town = self.ground(region), self.towns.get(region)
        yearly = _GOLD_A_SIZE * (size + (kind == "fertile"))
        if kind in RESOURCES:
            yearly += self._trade(seat, kind, self.held[seat][kind] - bool(town and town.seat == seat))
        elif kind in ("", "hidden"):
            yearly += (6 + self.world.get(seat, Empire).tech_count / 2) * (1 if kind else 0.7)
        room = min(largest_size(kind) - size, self.left / 2)
        return size * self.style.point + yearly * self.annuity + 4 * room

    def growth_worth(self) -> float:
        return self.style.point + _GOLD_A_SIZE * self.annuity

    def site(self, region: int) -> float:
        """The worth of a Village there, if one could be founded."""
        if region in self.towns or region in self.front.hostile or not largest_size(self.ground(region)):
            return 0
        return self.worth(region, 1, self.seat) * self.whim(region) * (1 - 0.85 * self.risk(region, (), 1))

    def stake(self, region: int) -> float:
        """What changes hands with the region: its worth to this seat, and a share of its worth to the rival."""
        if region not in self._stakes:
            self._stakes[region] = self._stake(region)
        return self._stakes[region]

    def _stake(self, region: int) -> float:
        town, rivals = self.towns.get(region), len(self.points) - 1
        soft = [p for p in pieces_at(self.world, region) if p.kind in (SETTLER, AIRCRAFT)]
        loot = self.blood * sum(3 if piece.kind == SETTLER else 6 for piece in soft)
        if town is None:
            return loot
        mine, is_last = self.worth(region, town.size, self.seat), self._counts[town.seat] == 1
        if town.seat == self.seat:
            return mine * (1 + 1 / rivals) + loot + _SURVIVAL * is_last
        is_leader = self.points[town.seat] >= max(p for other, p in self.points.items() if other != self.seat)
        spite = (1 + is_leader * (rivals > 1)) / rivals
        return mine + spite * (self.worth(region, town.size, town.seat) + loot) + _SURVIVAL * is_last / rivals**2

    def defence(self, region: int) -> tuple[Host, int, int]:
        """A hostile region's armies, walls and aircraft."""
        if region not in self._defences:
            rival, town = occupant(self.world, region, self.seat), self.towns.get(region)
            pieces = [piece for piece in pieces_at(self.world, region) if piece.seat == rival]
            armies = self.muster(piece for piece in pieces if piece.is_army)
            self._defences[region] = armies, town.size if town else 0, sum(p.kind == AIRCRAFT for p in pieces)
        return self._defences[region]

    def assault(self, region: int, attack: Host, air: int = 0) -> tuple[float, Clash]:
        """What attacking the region with that host should gain."""
        armies, walls, flak = self.defence(region)
        fight = clash(attack, armies, walls, air, flak)
        left_over = attack[: max(1, len(attack) - round(fight.lost / attack[0].era))]
        kept = 1 - 0.75 * self.risk(region, left_over, walls) if self.left else 1
        prize = self.stake(region) * kept * self.style.daring * self.whim(region)
        return fight.win * prize + self.blood * (fight.killed / (len(self.points) - 1) ** 0.5 - fight.lost), fight

    def risk(self, region: int, guard: Host, walls: int, flak: int = 0) -> float:
        """The chance of losing the region before the seat can answer."""
        threats = self.threats.get(region)
        return max([odds * clash(foes, guard, walls, 0, flak).win for odds, foes in threats]) if threats else 0.0

    def exposure(self, region: int, guard: Iterable[Piece], flak: int = 0) -> float:
        """What the seat can expect to lose in one of its regions with that guard."""
        if region not in self.threats:
            return 0.0
        town = self.towns.get(region)
        risk = self.risk(region, self.muster(guard), town.size if town else 0, flak)
        return self.stake(region) * risk * self.style.caution

    def _scout(self, rival: int) -> None:
        world, globe, style = self.world, self.globe, self.style
        by_land: dict[int, list[Piece]] = defaultdict(list)
        by_sea: dict[int, list[Piece]] = defaultdict(list)
        empire = world.get(rival, Empire)
        for space, forces in sorted(world.all(Forces).items()):
            for piece in forces.pieces:
                if piece.seat == rival and piece.is_army:
                    is_swift = movement_points(piece, swift=SWIFT_CAVALRY in empire.wonders) > 1
                    open_ground = [region for region in globe.land[space] if is_swift and region not in self.own]
                    for near in {*globe.land[space], *(far for step in open_ground for far in globe.land[step])}:
                        by_land[near].append(piece)
                elif piece.seat == rival and piece.kind == FLEET and (armies := [u for u in piece.cargo if u.is_army]):
                    steps = spread(globe.sea, [space], () if empire.is_oceanic else globe.atlas.oceanic)
                    for near in {r for zone, far in steps.items() if far <= piece.era for r in globe.land[zone]}:
                        by_sea[near] += armies
        turn, order = world.the(Turn), turn_order(world)
        is_later = order.index(rival) > order.index(self.seat)
        belief = 1.0
        if turn.step == "move" and not is_later and (style.foresight or not self.left):
            belief = 0.5 * bool(self.left)  # there is a Purchase step before it moves again, if it ever does
        for region, armies in by_land.items():
            self.threats[region].append((0.9 * belief, self.muster(armies)))
        for region, armies in by_sea.items():
            self.threats[region].append((0.6 * belief, self.muster(armies + by_land[region])))
        if style.foresight and turn.step == "purchase" and is_later and empire.gold >= 5 * empire.era:
            levy = Piece(rival, INFANTRY, empire.era)
            for region in self.own:
                bases = [town for near in globe.land[region] if (town := self.towns.get(near)) and town.seat == rival]
                if slots := min(2, sum(town.slots for town in bases)):
                    self.threats[region].append((0.6 * belief, self.muster(by_land[region] + [levy] * slots)))
