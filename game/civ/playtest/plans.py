"""Simple plans, which the hard AI should beat.

A plan has one idea of what to buy. It moves and fights as the hard AI does, and spends what is left as that would.
"""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random

from game.ai.strategy import Choice
from game.civ.bot.horizon import earnings, rounds_left
from game.civ.bot.strategy import CivStrategy
from game.civ.bot.weights import LEVELS
from game.civ.components import Empire, Forces, MapGraph, Marker, Settlement, Turn
from game.civ.facts.markers import largest_size
from game.civ.facts.paths import shortest, spread
from game.civ.facts.units import ARMIES, BEATS, FLEET, MODELS, SETTLER, label
from game.civ.facts.wonders import SWIFT_CAVALRY, WONDERS, wonders_of_era
from game.civ.moves import RESEARCH, Buy, Embark, Found, Go, Grow, Land, Launch, Site, Wonder
from game.civ.systems.access import Access
from game.civ.systems.forces import deployed, pieces_at, settlements_of, with_cargo
from game.civ.systems.movement import Moving
from game.civ.systems.purchase import Buying
from game.civ.systems.techs import is_tech_known
from game.civ.systems.wonders import owner, progress
from game.core.match import Match
from game.core.moves import END, Move
from game.core.world import World

HARD = LEVELS["hard"]


def strategy_with(**weights: float) -> CivStrategy:
    return CivStrategy({"hard": HARD._replace(**weights)})  # type: ignore[arg-type]


class SimplePlan(CivStrategy):
    def idea(self, world: World, seat: int, legal: Sequence[Move]) -> Sequence[Move]:
        """Purchases to make if they are legal, the favourite first."""
        raise NotImplementedError

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        if isinstance(buying := match.decision, Buying) and rounds_left(match.world) > 1:
            for move in self.idea(match.world, buying.seat, match.legal()):
                if move in match.legal():
                    return [Choice(move, "")]
        return super().plan(match, level, rng)


class Scholar(SimplePlan):
    """Buys every tech as soon as it can pay for it."""

    def idea(self, world: World, seat: int, legal: Sequence[Move]) -> Sequence[Move]:
        return RESEARCH, *map(Wonder, WONDERS)


class Hoarder(SimplePlan):
    """From round 3 it only founds, until it has three rounds' income to spend at one blow."""

    def idea(self, world: World, seat: int, legal: Sequence[Move]) -> Sequence[Move]:
        if world.the(Turn).round < 3 or world.get(seat, Empire).gold >= 3 * earnings(world, seat):
            return ()
        return *(move for move in legal if isinstance(move, Found | Wonder)), END


class WonderRacer(SimplePlan):
    """Buys what the nearest free wonder of its era still needs."""

    def idea(self, world: World, seat: int, legal: Sequence[Move]) -> Sequence[Move]:
        free = [wonder for wonder in wonders_of_era(world.get(seat, Empire).era) if owner(world, wonder.number) is None]
        if not free:
            return ()
        goal = min(free, key=lambda wonder: wonder.needed - progress(world, seat, wonder))
        units = [m for m in legal if isinstance(m, Buy | Launch) and MODELS[m.unit][0] in goal.kinds]
        villages = [move for move in legal if isinstance(move, Found)]
        return Wonder(goal.number), *(units if goal.kinds else villages if goal.size else [RESEARCH])


class Horde(SimplePlan):
    """After two techs it buys Horsemen until it has the Royal Road, which lets them strike two regions away."""

    def idea(self, world: World, seat: int, legal: Sequence[Move]) -> Sequence[Move]:
        if owner(world, SWIFT_CAVALRY) is not None or not world.get(seat, Empire).is_oceanic:
            return ()
        return Wonder(SWIFT_CAVALRY), *(move for move in legal if isinstance(move, Buy) and move.unit == "horseman")


class Sandbagger(CivStrategy):
    """Against Underdogs: it grows nothing until the last rounds, so as to fight with the bonus."""

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        growth = 0 if rounds_left(match.world) > 3 else 3
        return strategy_with(growth=growth).plan(match, level, rng)


class Follower(CivStrategy):
    """Against Knowledge spreads: after its second tech it buys only those at half price."""

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        world, seat = match.world, match.to_move
        assert seat is not None
        if not isinstance(match.decision, Buying) or not world.get(seat, Empire).is_oceanic:
            return CivStrategy().plan(match, level, rng)
        if is_tech_known(world, seat) and RESEARCH in match.legal():
            return [Choice(RESEARCH, "")]
        return strategy_with(tech=0).plan(match, level, rng)


class Builder(SimplePlan):
    """Starts far from its rival, and guards only what an army stands next to. It founds, settles and grows."""

    keeps_away = True

    def __init__(self) -> None:
        super().__init__({"hard": HARD._replace(landing_chance=0.3)})

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        world, legal = match.world, match.legal()
        if isinstance(match.decision, Buying) and (needed := guards(world, match.decision.seat, legal)):
            return [Choice(needed[0], "")]
        sites = [move for move in legal if isinstance(move, Site)]
        if sites and world.all(Settlement) and self.keeps_away:
            distance = spread(world.the(MapGraph).atlas.neighbours, world.all(Settlement))
            return [Choice(max(sites, key=lambda site: distance[site.region]), "")]
        return super().plan(match, level, rng)

    def idea(self, world: World, seat: int, legal: Sequence[Move]) -> Sequence[Move]:
        return building(world, seat, legal)


class Blockader(Builder):
    """Buys two techs at once, founds what it can, and keeps a Galley with an army aboard off the rival's coast."""

    keeps_away = False

    def idea(self, world: World, seat: int, legal: Sequence[Move]) -> Sequence[Move]:
        if not world.get(seat, Empire).is_oceanic:
            return (RESEARCH,)
        return *(move for move in legal if isinstance(move, Found | Wonder)), *launches(world, seat, legal, 1)

    def plan(self, match: Match, level: str, rng: Random) -> Sequence[Choice]:
        if not isinstance(moving := match.decision, Moving):
            return super().plan(match, level, rng)
        world, access = match.world, Access.of(match.world, moving.seat)
        coasts = Counter(zone for region in access.hostile for zone in access.map_graph.sea[region])
        station = {zone for zone, _ in coasts.most_common(1)}
        for move in match.legal():
            if isinstance(move, Embark) and move.piece != "settler" and "+" not in move.fleet:
                return [Choice(move, "")]
        for zone, fleet in deployed(world, moving.seat):
            way = shortest(partial(access.steps, piece=fleet), zone, station) if fleet.cargo else None
            if way and (step := Go(zone, label(fleet), way[0])) in match.legal():
                return [Choice(step, "")]
        # The hard AI moves the land units, and may land on a coast that the Galley already lies off.
        sea = access.map_graph.spaces[access.map_graph.regions :]
        plan = super().plan(match.clone(), level, rng)
        kept = [choice for choice in plan if not (isinstance(choice.move, Go) and choice.move.space in sea)]
        return [choice for choice in kept if not isinstance(choice.move, Embark | Land) or choice.move in match.legal()]


class Raider(Builder):
    """Founds what it can, and keeps three fleets and a spare army for each, to fall on unguarded coasts."""

    keeps_away = False

    def idea(self, world: World, seat: int, legal: Sequence[Move]) -> Sequence[Move]:
        villages = [move for move in legal if isinstance(move, Found)]
        if not world.get(seat, Empire).is_oceanic:
            return *villages, RESEARCH
        sea = world.the(MapGraph).sea
        crews = [move for move in armies(legal) if sea[move.region] and count(world, seat, *ARMIES) < 4]
        return *villages, *crews, *launches(world, seat, legal, 3), *building(world, seat, legal)


class Colonist(Builder):
    """Builds, and from its fourth settlement on keeps two fleets and three Settlers for the land over the sea."""

    def idea(self, world: World, seat: int, legal: Sequence[Move]) -> Sequence[Move]:
        if len(settlements_of(world, seat)) < 4 or world.get(seat, Empire).era > 2:
            return building(world, seat, legal)
        sea, is_short = world.the(MapGraph).sea, count(world, seat, SETTLER) < 3
        settlers = [m for m in legal if isinstance(m, Buy) and m.unit == "settler" and sea[m.region] and is_short]
        techs = () if world.get(seat, Empire).is_oceanic else (RESEARCH,)
        villages = [move for move in legal if isinstance(move, Found)]
        return *villages, *techs, *launches(world, seat, legal, 2), *settlers, *building(world, seat, legal)


class Sprinter(Builder):
    """Builds for eight rounds, and then buys nothing but Villages, wonders and techs, to end the game ahead."""

    def idea(self, world: World, seat: int, legal: Sequence[Move]) -> Sequence[Move]:
        if world.the(Turn).round <= 8:
            return building(world, seat, legal)
        return *(move for move in legal if isinstance(move, Found | Wonder)), RESEARCH, END


class Conqueror(Builder):
    """Builds for six rounds, hurries to the Medieval era, and then keeps two armies for each of its settlements."""

    def idea(self, world: World, seat: int, legal: Sequence[Move]) -> Sequence[Move]:
        if world.the(Turn).round <= 6:
            return building(world, seat, legal)
        first = [move for move in legal if isinstance(move, Found | Wonder)]
        if world.get(seat, Empire).tech_count < 5:
            return *first, RESEARCH, *building(world, seat, legal)
        if count(world, seat, *ARMIES) >= 2 * len(settlements_of(world, seat)):
            return first
        distance = spread(world.the(MapGraph).atlas.neighbours, sorted(Access.of(world, seat).hostile))
        return *first, *sorted(armies(legal), key=lambda move: distance[move.region])


def count(world: World, seat: int, *kinds: int) -> int:
    pieces = (piece for forces in world.all(Forces).values() for piece in forces.pieces)
    return sum(piece.seat == seat and piece.kind in kinds for piece in with_cargo(pieces))


def armies(legal: Sequence[Move]) -> list[Buy]:
    return [move for move in legal if isinstance(move, Buy) and MODELS[move.unit][0] in ARMIES]


def guards(world: World, seat: int, legal: Sequence[Move]) -> list[Buy]:
    """For a settlement with more rival armies beside it, on land or aboard, than it can hold off."""
    wanted = []
    for move in armies(legal):
        beside = (
            piece for near in world.the(MapGraph).atlas.neighbours[move.region] for piece in pieces_at(world, near)
        )
        foes = [piece.kind for piece in with_cargo(beside) if piece.is_army and piece.seat != seat]
        own = sum(piece.is_army for piece in pieces_at(world, move.region))
        if len(foes) > 1.5 * own and BEATS[MODELS[move.unit][0]] == Counter(foes).most_common(1)[0][0]:
            wanted.append(move)
    return wanted


def launches(world: World, seat: int, legal: Sequence[Move], fleets: int) -> list[Launch]:
    """Until the seat has so many fleets, and first from where a passenger waits."""
    wanted = [move for move in legal if isinstance(move, Launch)] if count(world, seat, FLEET) < fleets else []
    return sorted(wanted, key=lambda move: -len(pieces_at(world, move.region)))


def building(world: World, seat: int, legal: Sequence[Move]) -> list[Move]:
    """Villages and wonders, then Settlers while there is free land within two steps, then Towns."""
    towns, markers, land = world.all(Settlement), world.all(Marker), world.the(MapGraph).land
    barren = {region for region, marker in markers.items() if not largest_size(marker.kind)}

    def room(region: int) -> int:
        return len({far for near in land[region] for far in (near, *land[near])} - towns.keys() - barren)

    settlers = [move for move in legal if isinstance(move, Buy) and move.unit == "settler"]
    walking = count(world, seat, SETTLER)
    return [
        *(move for move in legal if isinstance(move, Found | Wonder)),
        *sorted((move for move in settlers if room(move.region) > walking), key=lambda move: -room(move.region)),
        *(move for move in legal if isinstance(move, Grow) and towns[move.region].size == 1),
    ]


PLANS = {
    "rush": strategy_with(
        site_distance=-1, arming=3, arms_saturation=0.1, raiding=2.5, expansion=0.3, crowd_conquest=1
    ),
    "growth": strategy_with(arming=0, founding=1.5, expansion=1, growth=1.5),
    "research": Scholar(),
    "hoard": Hoarder(),
    "wonders": WonderRacer(),
    "horde": Horde(),
    "blockade": Blockader(),
    "land-grab": Builder(),
    "raids": Raider(),
    "colonies": Colonist(),
    "sprint": Sprinter(),
    "conquest": Conqueror(),
}
HOUSE_PLANS: dict[str, dict[str, CivStrategy]] = {
    "underdogs": {"sandbag": Sandbagger()},
    "shared_knowledge": {"follow": Follower()},
}
"""By the option that each exploits."""
