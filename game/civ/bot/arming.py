"""What an army, a fleet, an aircraft or an upgrade is worth buying."""

from game.civ.bot.appraisal import Appraisal
from game.civ.bot.marches import lure
from game.civ.bot.navy import raid_worth
from game.civ.components import Settlement
from game.civ.facts.paths import spread
from game.civ.facts.units import AIRCRAFT, FLEET, INFANTRY, MODELS, Piece, recruit
from game.civ.facts.wonders import wonders_of_era
from game.civ.moves import Buy, Launch, Upgrade
from game.civ.systems.forces import deployed, own_pieces, space_name
from game.civ.systems.victory import WONDER_POINTS
from game.civ.systems.wonders import owner, progress
from game.core.moves import Move

_Verdict = tuple[float, str]
_A_DIE = 5
"""The worth of an upgrade far from the front."""


class Armoury:
    def __init__(self, view: Appraisal) -> None:
        self.view = view
        self._verdicts: dict[Move, _Verdict] = {}
        self._for_wonders: dict[int, _Verdict] = {}
        self._distance = spread(view.globe.atlas.neighbours, sorted(view.front.hostile))
        self._pieces = deployed(view.world, view.seat)
        self._appetite = self._hunger()

    def note(self, move: Move) -> None:
        """After a purchase, forgets the verdicts that it may have changed."""
        if isinstance(move, Buy | Launch):
            land = self.view.globe.land
            near = {move.region} | {far for step in land[move.region] for far in (step, *land[step])}
            kept = self._verdicts.items()
            self._verdicts = {
                m: v for m, v in kept if isinstance(move, Buy) and isinstance(m, Buy) and m.region not in near
            }
            self._pieces = deployed(self.view.world, self.view.seat)
            self._appetite = self._hunger()
            self._for_wonders.clear()

    def appraise(self, move: Move) -> _Verdict:
        if isinstance(move, Upgrade):
            is_near = self._distance.get(move.space, 9) <= 2
            return _A_DIE * min(1, self.view.left / 3) * (2 if is_near else 1), "An upgrade adds a die for only 5 gold."
        if not isinstance(move, Buy | Launch):
            return 0, ""
        kind = MODELS[move.unit][0]
        if move not in self._verdicts:
            piece = recruit(self.view.seat, kind, self.view.empire.era)
            judge = self._fleet if kind == FLEET else self._aircraft if kind == AIRCRAFT else self._army
            self._verdicts[move] = judge(move.zone if isinstance(move, Launch) else move.region, piece)
        if kind not in self._for_wonders:
            self._for_wonders[kind] = self._wonder(kind)
        own, bonus = self._verdicts[move], self._for_wonders[kind]
        return own[0] * self._appetite + bonus[0], max(own, bonus)[1]

    def _hunger(self) -> float:
        """Arms earn nothing, so a seat that has many for the size of its realm wants fewer."""
        view = self.view
        arms = sum(piece.era for _, piece in self._pieces) / view.empire.era
        return 1 / (1 + (view.style.thrift * arms / (len(view.own) + 2)) ** 2)

    def _wonder(self, kind: int) -> _Verdict:
        view = self.view
        for wonder in wonders_of_era(view.empire.era):
            if kind in wonder.kinds and owner(view.world, wonder.number) is None:
                missing = wonder.needed - progress(view.world, view.seat, wonder)
                if 0 < missing <= 3:
                    profit = WONDER_POINTS * view.style.point - wonder.price
                    return profit / missing, f"It leads to the {wonder.name}."
        return 0, ""

    def _army(self, region: int, army: Piece) -> _Verdict:
        """One army alone may change little, so it is credited with its share of the best batch."""
        view, world = self.view, self.view.world
        if not view.style.counters:
            army = Piece(army.seat, INFANTRY, army.era)
        guard = view.garrison(region)
        batches = [[army] * number for number in range(1, min(3, world.get(region, Settlement).slots) + 1)]
        exposed = view.exposure(region, guard)
        defence = max((exposed - view.exposure(region, guard + batch)) / len(batch) for batch in batches)
        offences = [(0.0, "")]
        for target in sorted(view.front.hostile.intersection(view.globe.land[region])):
            ready = [piece for near in view.globe.land[target] for piece in view.garrison(near)]
            now = max(0, view.assault(target, view.muster(ready))[0]) if ready else 0
            gain = max((view.assault(target, view.muster(ready + batch))[0] - now) / len(batch) for batch in batches)
            offences.append((gain * view.style.arming, f"It can attack {space_name(world, target)} next round."))
        for zone in view.globe.sea[region]:
            room = sum(fleet.room for fleet in own_pieces(world, zone, view.seat))
            spare = sum(len(view.garrison(coast)) > 1 for coast in view.globe.land[zone])
            if room > spare + (0 if exposed > 4 else len(guard)):
                offences.append((raid_worth(view, zone, [army])[0] * view.style.arming, "A fleet is waiting for it."))
        offences.append((self._reserve(region), "It strengthens the front."))
        offence, aim = max(offences)
        twins = sum(piece.kind == army.kind for piece in guard)
        reason = f"It guards {space_name(world, region)}." if defence > offence else aim
        return (defence * view.style.guarding + offence) * (1 - 0.03 * twins), reason

    def _reserve(self, region: int) -> float:
        """Some worth for an army that has a march before it."""
        view = self.view
        steps = view.walks(region)
        targets = [(to, far) for to, far in steps.items() if to in view.towns and to in view.front.hostile]
        pull = max((lure(view, to) * 0.6**far for to, far in targets if far < view.left), default=0)
        return pull * view.style.arming * 0.5 / (1 + len(view.garrison(region)))

    def _fleet(self, zone: int, fleet: Piece) -> _Verdict:
        view = self.view
        if view.left < 2 or zone in view.front.stopping:
            return 0, ""
        idle = sum(piece.kind == FLEET and not piece.cargo for _, piece in self._pieces)
        spare = sum(len(view.garrison(region)) for region in view.globe.land[zone] if region not in view.threats)
        crew = [Piece(view.seat, INFANTRY, fleet.era)] * min(2, fleet.era)
        worth = raid_worth(view, zone, crew)[0] * view.style.arming * (0.6 + 0.2 * min(2, spare)) * 0.4**idle
        return worth, "It can carry armies to a weak coast."

    def _aircraft(self, region: int, plane: Piece) -> _Verdict:
        view = self.view
        guard = view.garrison(region)
        flying = sum(piece.kind == AIRCRAFT for _, piece in self._pieces)
        if not guard:
            return 0, ""
        gains = [(view.exposure(region, guard) - view.exposure(region, guard, 1)) * view.style.guarding]
        for target, far in spread(view.globe.atlas.neighbours, [region]).items():
            if far <= 2 and target in view.front.hostile:
                ready = view.muster(p for near in view.globe.land[target] for p in view.garrison(near))
                if ready:
                    gains.append(view.assault(target, ready, 1)[0] - max(0, view.assault(target, ready)[0]))
        # Unlike an army it can reach several fronts, and serves in whichever battle comes.
        return (sum(gains) + 15 * len(gains)) / (1 + flying), "Air support adds a die to every duel of a battle."
