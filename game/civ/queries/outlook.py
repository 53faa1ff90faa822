"""What lies ahead for a seat: its income, monopolies and next era, free land, the end, and its aircraft's fate."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.civ.components import Empire, Finale, GameSettings, Income, MapGraph, Marker, Settlement, Supply, Turn
from game.civ.facts.markers import largest_size
from game.civ.facts.numbers import MONOPOLY, OCEANIC_TECHS, TECHS_AN_ERA
from game.civ.facts.paths import spread
from game.civ.facts.units import Piece, movement_points
from game.civ.systems.aircraft import Returning, aircraft_of, berths, stranded
from game.civ.systems.battle import assaults
from game.civ.systems.forces import deployed, own_pieces, pieces_at, with_cargo
from game.civ.systems.income import BANDS, CRITICAL, income, least_income
from game.civ.systems.rounds import turn_order
from game.civ.systems.techs import coming_era, grant_tech, is_open, is_tech_known
from game.civ.systems.victory import finale_end, is_last_round, leaders, score, survivors
from game.core.world import World

BAND_CHANCES = tuple(sum(6 - abs(7 - roll) for roll in band) / 36 for band in BANDS)


class IncomeBand(NamedTuple):
    rolls: range
    chance: float
    income: Income


class Holding(NamedTuple):
    resource: str
    held: int
    coming: int
    """With the settlements that are still new."""
    gold: int
    """The monopoly income that `coming` brings."""
    next_at: int | None
    """How many bring the next higher income, or None once the seat has five."""
    next_gold: int


class EraProgress(NamedTuple):
    era: int
    techs: int
    needed: int
    supply: int
    coming: int
    """The era next round, as things stand."""
    is_last: bool
    is_half_price: bool
    """C60."""


class TechEffect(NamedTuple):
    """What one more tech would bring about."""

    advances: dict[int, int]
    """The era that each seat would enter because of it."""
    fleets: str
    """The class that it gives the seat's fleets: "coastal", "oceanic" or, if that does not change, ""."""
    ends_game: bool
    leaders: tuple[int, ...]
    """Who would then be ahead."""
    points: dict[int, int]
    """Each surviving seat's score then."""
    yet_to_buy: tuple[int, ...]
    """The seats that buy later this round, and so may still overtake."""
    cheapens: tuple[int, ...]
    """C60: the rivals whose next tech would fall to half price."""
    finale_end: int
    """C62: the last round of the finale that it would bring on, or 0."""


class AircraftLoss(NamedTuple):
    space: int
    aircraft: int
    is_certain: bool
    """If not, they are safe if their seat takes the region."""


@cache
def critical_chance(resource: str, era: int) -> float:
    return sum(chance for chance, kind in zip(BAND_CHANCES, CRITICAL[era], strict=True) if kind == resource)


def prospects(world: World, seat: int, *, next_round: bool = False) -> list[IncomeBand]:
    """The seat's income for each band of the roll: in this round's Money step, or in the next round's."""
    era = coming_era(world, seat) if next_round else world.get(seat, Empire).era
    rows = zip(BANDS, BAND_CHANCES, CRITICAL[era], strict=True)
    return [IncomeBand(band, chance, income(world, seat, kind, with_new=next_round)) for band, chance, kind in rows]


def expected_income(world: World, seat: int, *, next_round: bool = False) -> float:
    return sum(row.chance * row.income.total for row in prospects(world, seat, next_round=next_round))


def holdings(world: World, seat: int) -> list[Holding]:
    """The seat's resources, the most plentiful first."""
    now, soon = (Counter(dict(income(world, seat, "", with_new=new).held)) for new in (False, True))
    rows = []
    for resource, coming in soon.most_common():
        goal = next((copies for copies in MONOPOLY if copies > coming), None)
        rows.append(Holding(resource, now[resource], coming, MONOPOLY.get(coming, 0), goal, MONOPOLY.get(goal or 0, 0)))
    return rows


def era_progress(world: World, seat: int) -> EraProgress:
    empire = world.get(seat, Empire)
    era, is_last = empire.era, empire.era == world.the(GameSettings).last_era
    left = world.the(Supply).techs[era - 1]
    coming, is_known = coming_era(world, seat), is_tech_known(world, seat)
    return EraProgress(era, empire.techs[era - 1], TECHS_AN_ERA, left, coming, is_last, is_known)


def tech_effect(world: World, seat: int) -> TechEffect | None:
    """None if the seat can buy no more techs of its era."""
    empire, after = world.get(seat, Empire), world.fork()
    if not is_open(world, seat, empire.era):
        return None
    grant_tech(after, seat, empire.era)
    eras = {other: coming_era(after, other) for other in survivors(world)}
    advances = {other: era for other, era in eras.items() if era > coming_era(world, other)}
    fleets = {0: "coastal", OCEANIC_TECHS - 1: "oceanic"}.get(empire.tech_count, "")
    ends_game, order = is_last_round(after) and not is_last_round(world), turn_order(world)
    points = {other: score(after, other).total for other in order}
    cheapens = tuple(other for other in order if is_tech_known(after, other) and not is_tech_known(world, other))
    later, finale = tuple(order[order.index(seat) + 1 :]), 0 if _coming_finale(world) else _coming_finale(after)
    return TechEffect(advances, fleets, ends_game, leaders(after), points, later, cheapens, finale)


def _coming_finale(world: World) -> int:
    """The last round of a finale that has begun, or will begin next round as things stand. Otherwise 0."""
    settings = world.the(GameSettings)
    if not settings.finale or is_last_round(world):
        return 0
    is_due = any(coming_era(world, seat) == settings.last_era for seat in survivors(world))
    return world.the(Finale).last_round or (finale_end(world, world.the(Turn).round + 1) if is_due else 0)


def is_one_tech_from_the_end(world: World) -> bool:
    """Whether some seat of the last era would end the game with its next tech."""
    eras = [] if world.the(GameSettings).finale else [era_progress(world, seat) for seat in survivors(world)]
    return any(era.is_last and min(era.needed - era.techs, era.supply) == 1 for era in eras)


def final_conquests(world: World, seat: int) -> list[int]:
    """The rivals' last settlements, if the seat is attacking every one of them: taking those ends the game."""
    attacked = {battle.space for battle in assaults(world, seat)}
    attacked |= {unit.landing for _, fleet in deployed(world, seat) for unit in fleet.cargo if unit.is_army}
    left = sorted(region for region, town in world.all(Settlement).items() if town.seat != seat)
    return left if attacked.issuperset(left) else []


def exposed_to(world: World, region: int, leaving: Sequence[Piece]) -> list[int]:
    """The neighbouring spaces with rival armies, if these pieces would leave their own settlement without any."""
    seat, town = leaving[0].seat, world.find(region, Settlement)
    guards = sum(piece.is_army for piece in own_pieces(world, region, seat))
    if town is None or town.seat != seat or not 0 < guards == sum(piece.is_army for piece in leaving):
        return []
    near = world.the(MapGraph).atlas.neighbours[region]
    return [space for space in near if any(p.is_army and p.seat != seat for p in with_cargo(pieces_at(world, space)))]


def free_sites(world: World) -> list[int]:
    """The regions where a Village could stand, as far as anyone knows."""
    markers, towns = world.all(Marker), world.all(Settlement)
    unsettled = (region for region in range(world.the(MapGraph).regions) if region not in towns)
    return [region for region in unsettled if region not in markers or largest_size(markers[region].kind)]


def aircraft_losses(world: World, seat: int) -> list[AircraftLoss]:
    """The aircraft that ending the seat's stage b or f now would lose, even if they then flew as well as they can."""
    graph, flights = world.the(MapGraph).atlas.neighbours, aircraft_of(world, seat)
    may_fly = not isinstance(world.pending[0], Returning)
    contested = {battle.space for battle in assaults(world, seat)}
    parked, lost = Counter(space for space, _ in flights), Counter[int]()
    for space in list(parked):
        for piece in stranded(world, seat, space):
            points = movement_points(piece, swift=False) - piece.spent if may_fly else 0
            limits = {to: berths(world, seat, to) for to, steps in spread(graph, [space]).items() if steps <= points}
            havens = [to for to, limit in limits.items() if limit is None or limit > parked[to]]
            if havens:
                parked[min(havens, key=lambda to: limits[to] is not None)] += 1
            else:
                lost[space] += 1
    return [AircraftLoss(space, aircraft, space not in contested) for space, aircraft in lost.items()]


def raised_floor(world: World, era: int) -> int | None:
    """The minimum income of that era, if it is more than that of the era before."""
    least = least_income(world, era)
    return least if least > least_income(world, era - 1) else None
