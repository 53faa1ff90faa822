"""What an army, a fleet, an aircraft or an upgrade is worth buying."""

from operator import itemgetter

from game.civ.bot.evaluator import Evaluator
from game.civ.bot.fleet_moves import raid_worth
from game.civ.bot.land_moves import LARGEST_STACK
from game.civ.bot.sea_control import approaches, empty_fleets_near, is_blockade, sea_attack
from game.civ.components import Settlement
from game.civ.facts.numbers import UPGRADE_PRICE, WONDER_POINTS
from game.civ.facts.paths import spread
from game.civ.facts.units import AIRCRAFT, FLEET, INFANTRY, MODELS, Piece, recruit
from game.civ.facts.wonders import wonders_of_era
from game.civ.moves import Buy, Launch, Upgrade
from game.civ.systems.forces import deployed, own_pieces, space_name
from game.civ.systems.wonders import owner, progress
from game.core.moves import Move
from game.core.text import Text, msg

_Valuation = tuple[float, Text]
_UPGRADE_REASON = msg("An upgrade adds a die for only {price} gold.", price=UPGRADE_PRICE)
_RAID_REASON = msg("A fleet is waiting for it.")
_RESERVE_REASON = msg("It strengthens the front.")
_FLEET_REASON = msg("It can carry armies to a weak coast.")
_AIRCRAFT_REASON = msg("Air support adds a die to every duel of a battle.")


class UnitValues:
    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self._valuations: dict[Move, _Valuation] = {}
        self._launches: dict[int, _Valuation] = {}
        self._for_wonders: dict[int, _Valuation] = {}
        self._pulls: dict[int, float] = {}
        self._around: dict[int, list[Piece]] = {}
        self._distance = spread(evaluator.map_graph.atlas.neighbours, sorted(evaluator.access.hostile))
        self._pieces = deployed(evaluator.world, evaluator.seat)
        self._demand = self._arms_demand()

    def note(self, move: Move) -> None:
        """After a purchase, forgets the valuations that it may have changed."""
        if isinstance(move, Buy | Launch):
            land = self.evaluator.map_graph.land
            near = {move.region} | {far for step in land[move.region] for far in (step, *land[step])}
            kept = self._valuations.items()
            self._valuations = {
                m: v for m, v in kept if isinstance(move, Buy) and isinstance(m, Buy) and m.region not in near
            }
            self._pieces = deployed(self.evaluator.world, self.evaluator.seat)
            self._demand = self._arms_demand()
            self._around.clear()
            self._for_wonders.clear()
            self._launches.clear()

    def appraise(self, move: Move) -> _Valuation:
        if isinstance(move, Upgrade):
            is_near = self._distance.get(move.space, 9) <= 2
            return self.evaluator.weights.upgrading * min(1, self.evaluator.left / 3) * (
                2 if is_near else 1
            ), _UPGRADE_REASON
        if not isinstance(move, Buy | Launch):
            return 0, ""
        kind = MODELS[move.unit][0]
        if move not in self._valuations:
            piece = recruit(self.evaluator.seat, kind, self.evaluator.empire.era)
            judge = self._fleet if kind == FLEET else self._aircraft if kind == AIRCRAFT else self._army
            self._valuations[move] = judge(move.zone if isinstance(move, Launch) else move.region, piece)
        if kind not in self._for_wonders:
            self._for_wonders[kind] = self._wonder(kind)
        own, bonus = self._valuations[move], self._for_wonders[kind]
        demand = 1 if kind == AIRCRAFT else self._demand  # the more armies, the more use for air support
        return own[0] * demand + bonus[0], own[1] if own[0] >= bonus[0] else bonus[1]

    def _arms_demand(self) -> float:
        """Arms earn nothing, so a seat that has many for the size of its realm wants fewer."""
        evaluator = self.evaluator
        arms = sum(piece.era for _, piece in self._pieces) / evaluator.empire.era
        return 1 / (1 + (evaluator.weights.arms_saturation * arms / (len(evaluator.own) + 2)) ** 2)

    def _wonder(self, kind: int) -> _Valuation:
        evaluator = self.evaluator
        for wonder in wonders_of_era(evaluator.empire.era):
            if kind in wonder.kinds and owner(evaluator.world, wonder.number) is None:
                missing = wonder.needed - progress(evaluator.world, evaluator.seat, wonder)
                if 0 < missing <= 3:
                    profit = WONDER_POINTS * evaluator.weights.point - wonder.price
                    return profit / missing, msg("It leads to {wonder}.", wonder=wonder.the)
        return 0, ""

    def _army(self, region: int, army: Piece) -> _Valuation:
        """One army alone may change little, so it is credited with its share of the best batch."""
        evaluator, world = self.evaluator, self.evaluator.world
        if not evaluator.weights.counters:
            army = Piece(army.seat, INFANTRY, army.era)
        guard = evaluator.garrison(region)
        if len(guard) >= LARGEST_STACK:
            return 0, ""
        batches = [[army] * number for number in range(1, min(3, world.get(region, Settlement).slots) + 1)]
        exposed = evaluator.exposure(region, guard)
        defence = max((exposed - evaluator.exposure(region, guard + batch)) / len(batch) for batch in batches)
        attacks, raids = [], []
        for target in sorted(evaluator.access.hostile.intersection(evaluator.map_graph.land[region])):
            ready = self._armies_around(target)
            now = max(0, evaluator.assault(target, evaluator.force(ready))[0]) if ready else 0
            gain = max(
                (evaluator.assault(target, evaluator.force(ready + batch))[0] - now) / len(batch) for batch in batches
            )
            attacks.append((gain * evaluator.weights.arming, evaluator.map_graph.atlas.names[target], target))
        for zone in evaluator.map_graph.sea[region]:
            if not (room := sum([fleet.room for fleet in own_pieces(world, zone, evaluator.seat)])):
                continue
            spare = sum(len(evaluator.garrison(coast)) > 1 for coast in evaluator.map_graph.land[zone])
            if room > spare + (0 if exposed > 4 else len(guard)):
                raids.append(raid_worth(evaluator, zone, [army])[0] * evaluator.weights.arming)
        reserve, (attack, _, target) = self._reserve(region), max(attacks, default=(0.0, "", region))
        offence = max(reserve, attack, *raids)
        twins = sum(piece.kind == army.kind for piece in guard)
        if defence > offence:
            reason = msg("It guards {place}.", place=space_name(world, region))
        elif offence == attack > reserve:
            reason = msg("It can attack {place} next round.", place=space_name(world, target))
        else:
            reason = _RESERVE_REASON if offence == reserve else _RAID_REASON
        return (defence * evaluator.weights.guarding + offence) * (1 - 0.03 * twins), reason

    def _armies_around(self, target: int) -> list[Piece]:
        if target not in self._around:
            land = self.evaluator.map_graph.land
            self._around[target] = [piece for near in land[target] for piece in self.evaluator.garrison(near)]
        return self._around[target]

    def _reserve(self, region: int) -> float:
        """Some worth for an army that has a march before it."""
        evaluator = self.evaluator
        if region not in self._pulls:
            steps, hostile = evaluator.walks(region), evaluator.access.hostile
            targets = [(to, far) for to, far in steps.items() if to in evaluator.towns and to in hostile]
            pulls = [evaluator.appeal(to) * 0.6**far for to, far in targets if far < evaluator.left]
            self._pulls[region] = max(pulls, default=0)
        return self._pulls[region] * evaluator.weights.arming * 0.5 / (1 + len(evaluator.garrison(region)))

    def _fleet(self, zone: int, fleet: Piece) -> _Valuation:
        if zone not in self._launches:
            self._launches[zone] = max(self._transport(zone, fleet), self._warship(zone, fleet), key=itemgetter(0))
        return self._launches[zone]

    def _warship(self, zone: int, fleet: Piece) -> _Valuation:
        """For the rival fleets off the seat's coasts. Like an army, it has its share of the best batch."""
        evaluator = self.evaluator
        best: _Valuation = 0, ""
        for target in evaluator.rival_fleets if evaluator.left else ():
            if is_blockade(evaluator, target) and approaches(evaluator, target).get(zone, 9) <= fleet.era:
                ready = [piece for _, piece in empty_fleets_near(evaluator, target)]
                batches = [sea_attack(evaluator, target, ready + [fleet] * number) for number in range(4)]
                gains = [gain if chance >= evaluator.weights.least_odds else 0 for gain, chance in batches]
                gain = max((gains[number] - max(0, gains[0])) / number for number in (1, 2, 3))
                if (worth := gain * evaluator.weights.navy) > best[0]:
                    place = space_name(evaluator.world, target)
                    best = worth, msg("It helps to break the blockade in {place}.", place=place)
        return best

    def _transport(self, zone: int, fleet: Piece) -> _Valuation:
        evaluator = self.evaluator
        if evaluator.left < 2 or zone in evaluator.access.stopping:
            return 0, ""
        idle = sum(piece.kind == FLEET and not piece.cargo for _, piece in self._pieces)
        spare = sum(
            len(evaluator.garrison(region))
            for region in evaluator.map_graph.land[zone]
            if region not in evaluator.threats
        )
        crew = [Piece(evaluator.seat, INFANTRY, fleet.era)] * min(2, fleet.era)
        worth = (
            raid_worth(evaluator, zone, crew)[0] * evaluator.weights.arming * (0.6 + 0.2 * min(2, spare)) * 0.4**idle
        )
        return worth, _FLEET_REASON

    def _aircraft(self, region: int, plane: Piece) -> _Valuation:
        evaluator = self.evaluator
        guard = evaluator.garrison(region)
        flying = sum(piece.kind == AIRCRAFT for _, piece in self._pieces)
        if not guard:
            return 0, ""
        gains = [
            (evaluator.exposure(region, guard) - evaluator.exposure(region, guard, 1)) * evaluator.weights.guarding
        ]
        for target, far in spread(evaluator.map_graph.atlas.neighbours, [region]).items():
            if far <= 2 and target in evaluator.access.hostile:
                ready = evaluator.force(
                    p for near in evaluator.map_graph.land[target] for p in evaluator.garrison(near)
                )
                if ready:
                    gains.append(evaluator.assault(target, ready, 1)[0] - max(0, evaluator.assault(target, ready)[0]))
        # Unlike an army it can reach several fronts, and serves in whichever battle comes.
        return (sum(gains) + 15 * len(gains)) / (1 + flying), _AIRCRAFT_REASON
