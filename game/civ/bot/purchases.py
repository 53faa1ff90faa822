"""The Purchase step: whatever gives the most worth for its gold, again and again."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from game.civ.bot.evaluator import Evaluator
from game.civ.bot.horizon import cost_of_history, earnings
from game.civ.bot.land_moves import best_site, has_ferry, overseas_site
from game.civ.bot.plan_builder import PlanBuilder
from game.civ.bot.unit_values import UnitValues
from game.civ.bot.weights import Weights
from game.civ.components import Empire, GameSettings, Turn
from game.civ.facts.markers import RESOURCES
from game.civ.facts.names import ERAS
from game.civ.facts.numbers import TECH_POINTS, TECHS_AN_ERA, WONDER_POINTS
from game.civ.facts.units import FLEET, SETTLER
from game.civ.facts.wonders import wonders_of_era
from game.civ.moves import RESEARCH, Buy, Found, Grow, Launch, Wonder
from game.civ.queries.outlook import tech_effect
from game.civ.systems.forces import deployed
from game.civ.systems.income import least_income
from game.civ.systems.prices import price
from game.civ.systems.purchase import Buying
from game.civ.systems.rounds import turn_order
from game.civ.systems.techs import is_tech_known
from game.civ.systems.victory import is_last_round, leaders, rank
from game.civ.systems.wonders import owner, progress
from game.core.moves import END, Move
from game.core.text import Text, msg
from game.core.world import World

_FOUND_REASON = msg("A Village scores a point, and earns from next round on.")
_GROW_REASON = msg("Each size gives a point, income, defence and room for a unit.")
_WONDER_REASON = msg("A wonder scores {points} points, and only one seat can have it.", points=WONDER_POINTS)
_SETTLER_REASON = msg("There is good land left to settle.")
_FERRY_REASON = msg("A Settler is waiting to cross the sea.")
_FLEETS_REASON = msg("The first tech allows fleets, and adds 1 in every duel of its era's units.")
_OCEAN_REASON = msg("With a second tech, fleets cross oceans and no coastal fleet can stop them.")
_WORTH_ITS_GOLD = 0.3
_SUNK_COST = 2
"""How much more a site is worth once the settler for it is paid for."""
_RICH = 40
"""In gold a round."""


class Bid(NamedTuple):
    rate: float
    """Worth for each gold."""
    move: Move
    reason: Text


def plan_purchases(plan: PlanBuilder) -> None:
    evaluator, world = plan.evaluator, plan.world
    if evaluator.left and _would_win_by_ending(world, evaluator.seat, evaluator.weights):
        while not is_last_round(world):
            plan.play(RESEARCH, msg("The last tech ends the game, and this seat should then be ahead."))
    if is_last_round(world):
        for move in spend_on_points(world.fork(), evaluator.seat):
            plan.play(move, msg("This is the last round, so only points count."))
        plan.play(END, msg("Nothing more would score."))
        return
    values = _PurchaseValues(evaluator)
    while (bid := max(values.bids(plan.match.legal()), key=lambda bid: bid.rate)).move in plan.match.legal():
        if bid.move == END:
            break
        plan.play(bid.move, bid.reason)
        values.note(bid.move)
    plan.play(END, _reason_to_stop(plan, bid))


def _reason_to_stop(plan: PlanBuilder, best: Bid) -> Text:
    gold = plan.evaluator.empire.gold
    if not gold:
        return msg("There is no gold left to spend.")
    if len(plan.match.legal()) == 1:
        return msg("The gold that is left buys nothing.")
    if best.move == END:
        return best.reason
    cost = price(plan.world, plan.evaluator.seat, RESEARCH)
    return msg("The next tech costs {price} gold, and is worth saving these {gold} for.", price=cost, gold=gold)


def spend_on_points(world: World, seat: int) -> list[Move]:
    """Spends the seat's gold in that world, on the most points that it finds."""

    def spree(start: World, techs: int) -> tuple[tuple[int, int, int], list[Move]]:
        fork, buying, moves = start.fork(), Buying(seat), list[Move]()
        while scoring := [m for m in buying.moves(fork) if isinstance(m, Found | Grow | Wonder) or m == RESEARCH]:
            if RESEARCH in scoring and moves.count(RESEARCH) < techs:
                moves.append(RESEARCH)
            else:
                moves.append(min(scoring, key=lambda move: price(fork, seat, move) / _points(move)))
            buying.play(fork, moves[-1])
        return rank(fork, seat), moves

    # A second tech can open a wonder, so each number of techs is tried.
    best = max((spree(world, techs) for techs in range(TECHS_AN_ERA)), key=lambda tried: tried[0])[1]
    for move in best:
        Buying(seat).play(world, move)
    return best


def _points(move: Move) -> int:
    return WONDER_POINTS if isinstance(move, Wonder) else TECH_POINTS if move == RESEARCH else 1


def _would_win_by_ending(world: World, seat: int, weights: Weights) -> bool:
    empire, settings = world.get(seat, Empire), world.the(GameSettings)
    if settings.finale or empire.era < settings.last_era or empire.gold < cost_of_history(world, seat):
        return False
    fork, order = world.fork(), turn_order(world)
    while not is_last_round(fork):
        Buying(seat).play(fork, RESEARCH)
    for buyer in order[order.index(seat) :] if weights.counters else (seat,):
        spend_on_points(fork, buyer)
    return seat in leaders(fork)


class _PurchaseValues:
    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator, self.unit_values = evaluator, UnitValues(evaluator)
        self._outlets: dict[int, float] = {}
        self._claimed: set[int] = set()
        self._stranded: list[int] = []
        """Where there are settlers that have no site within a walk."""
        self._berths = 0
        for space, piece in deployed(evaluator.world, evaluator.seat):
            if piece.kind == SETTLER:
                self._claim(space)
            elif piece.kind == FLEET and not piece.cargo:
                self._berths += piece.room

    def _claim(self, region: int) -> None:
        """Reserves a site for the settler in that region."""
        worth, site = best_site(self.evaluator, region, self._claimed, 0)
        if worth:
            self._claimed.add(site)
        else:
            self._stranded.append(region)
        self._outlets.clear()

    def note(self, move: Move) -> None:
        self.unit_values.note(move)
        if isinstance(move, Buy) and move.unit == "settler":
            self._claim(move.region)
        if isinstance(move, Launch):
            self._berths += self.evaluator.empire.era
            self._outlets.clear()

    def bids(self, legal: Sequence[Move]) -> Iterator[Bid]:
        evaluator, world = self.evaluator, self.evaluator.world
        yield Bid(_WORTH_ITS_GOLD, END, msg("Nothing else on offer is worth its price."))
        if tech := self._tech():
            yield tech if RESEARCH in legal else tech._replace(rate=tech.rate * evaluator.weights.saving)
        for move in legal:
            worth, reason = self._appraise(move)
            if worth > 0:
                subject = (move.verb, move.unit) if isinstance(move, Buy | Launch) else move
                yield Bid(worth * evaluator.noise_factor(subject) / price(world, evaluator.seat, move), move, reason)

    def _appraise(self, move: Move) -> tuple[float, Text]:
        evaluator = self.evaluator
        match move:
            case Found(region):
                return self._village(region), _FOUND_REASON
            case Grow(region):
                safety = 1 - evaluator.risk(
                    region, evaluator.force(evaluator.garrison(region)), evaluator.towns[region].size
                )
                worth = evaluator.growth_worth() * evaluator.weights.growth * safety
                return worth, _GROW_REASON
            case Wonder():
                worth = (WONDER_POINTS + 1) * evaluator.weights.point
                return worth, _WONDER_REASON
            case Buy("settler", region):
                return self._settler(region), _SETTLER_REASON
            case Launch(_, _, zone) if ferry := self._ferry(zone):
                return max((ferry, _FERRY_REASON), self.unit_values.appraise(move), key=itemgetter(0))
        return self.unit_values.appraise(move)

    def _ferry(self, zone: int) -> float:
        """The worth of a fleet there to the settlers that wait on its shores."""
        evaluator = self.evaluator
        shore = [region for region in self._stranded if zone in evaluator.map_graph.sea[region]]
        if not shore or evaluator.left < 2 or zone in evaluator.access.stopping:
            return 0
        if len(self._stranded) <= self._berths and has_ferry(evaluator, shore[0]):
            return 0
        return overseas_site(evaluator, shore[0], self._claimed) * evaluator.weights.colonising * _SUNK_COST

    def _village(self, region: int) -> float:
        """The settler is paid for, and earns nothing while it waits."""
        evaluator = self.evaluator
        return evaluator.site(region) * max(evaluator.weights.founding, evaluator.weights.expansion)

    def _settler(self, region: int) -> float:
        evaluator = self.evaluator
        if region not in self._outlets:
            worth, _ = best_site(evaluator, region, self._claimed, 2)
            if not worth and evaluator.empire.tech_count and evaluator.left > 2:
                unshipped = max(0, len(self._stranded) + 1 - self._berths)
                worth = overseas_site(evaluator, region, self._claimed) * evaluator.weights.colonising * 0.7**unshipped
            self._outlets[region] = worth
        danger = evaluator.risk(region, evaluator.force(evaluator.garrison(region)), evaluator.towns[region].size)
        return self._outlets[region] / 2 * evaluator.weights.expansion * (1 - danger)  # the Village costs as much again

    def _cheap_land(self) -> float:
        """What the next era would cost in dearer settling. That matters little to the rich, or to a seat outgunned."""
        evaluator = self.evaluator
        free = sum(
            bool(evaluator.site(region))
            for region in {n for own in evaluator.own for n in evaluator.map_graph.land[own]}
        )
        if not evaluator.weights.foresight:
            return evaluator.weights.era_delay * free
        if any(evaluator.world.get(rival, Empire).era > evaluator.empire.era for rival in evaluator.points):
            return 0
        return evaluator.weights.era_delay * free * min(1, _RICH / max(1, earnings(evaluator.world, evaluator.seat)))

    def _higher_floor(self) -> float:
        """What the next era's minimum income would add."""
        evaluator, world = self.evaluator, self.evaluator.world
        gain = least_income(world, evaluator.empire.era + 1) - earnings(world, evaluator.seat)
        return max(0, gain) * evaluator.annuity

    def _tech(self) -> Bid | None:
        evaluator, world, empire = self.evaluator, self.evaluator.world, self.evaluator.empire
        effect = tech_effect(world, evaluator.seat)
        if effect is None or (effect.ends_game and evaluator.weights.counters):
            return None
        variety = sum(kind in RESOURCES for kind in evaluator.trade.held[evaluator.seat])
        worth = TECH_POINTS * evaluator.weights.point + (variety + 0.5) * evaluator.annuity + 6 * empire.era
        reason = msg(
            "A tech scores {points} points, adds to trade and strengthens the units of its era.", points=TECH_POINTS
        )
        if is_tech_known(world, evaluator.seat):
            reason = msg("A tech scores {points} points, and costs half while a rival has more.", points=TECH_POINTS)
        if not empire.is_oceanic:
            worth += evaluator.weights.early_tech
            reason = _OCEAN_REASON if empire.tech_count else _FLEETS_REASON
        for wonder in wonders_of_era(empire.era):
            if not (wonder.kinds or wonder.size) and owner(world, wonder.number) is None:
                missing = wonder.needed - progress(world, evaluator.seat, wonder)
                if missing > 0:
                    worth += (WONDER_POINTS * evaluator.weights.point - wonder.price / 2) / missing
                    if empire.is_oceanic or missing == 1:
                        reason = msg("It leads to {wonder}.", wonder=wonder.the)
        if evaluator.seat in effect.advances:
            worth += (advance := 8 * empire.era + self._higher_floor() - self._cheap_land())
            if advance > 0:
                reason = msg("It opens {era}.", era=ERAS[effect.advances[evaluator.seat]].the)
        # The leader hurries the end on, and everyone tires of a long game.
        haste = (1.3 if evaluator.seat in effect.leaders else 1) + max(0, world.the(Turn).round - 16) / 8
        rate = (
            worth
            * haste
            * evaluator.weights.tech
            * evaluator.noise_factor(RESEARCH)
            / price(world, evaluator.seat, RESEARCH)
        )
        return Bid(rate, RESEARCH, reason)
