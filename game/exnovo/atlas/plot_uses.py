"""What each plot is used for, and what it must make room for."""

import math
from collections import defaultdict
from itertools import pairwise

from game.core.geometry import Point, Points, between, edges, signed_area
from game.exnovo.atlas.cache import cached_in_first_argument
from game.exnovo.atlas.countryside import RoutePoint, Surroundings, country_plot
from game.exnovo.atlas.defences import thickness
from game.exnovo.atlas.districts import is_outlined
from game.exnovo.atlas.geometry import noise, paced
from game.exnovo.atlas.land import Land
from game.exnovo.atlas.network import PATH
from game.exnovo.atlas.plot_builder import Look
from game.exnovo.atlas.plots import Key, Plot, Plots
from game.exnovo.atlas.shapes import Piece
from game.exnovo.atlas.steps import Steps
from game.exnovo.atlas.streets import TONES, DistrictTraits, Frontage, border, green_plot, ruined_plot, town_plot
from game.exnovo.atlas.town_plan import TownPlan
from game.exnovo.story.city import City, District


def plot_pieces(city: City, land: Land, look: Look, plan: TownPlan) -> Steps[list[Piece]]:
    plots, sites, pieces = land.plots, plan.sites, []
    route_points: dict[Key, tuple[RoutePoint, ...]] = defaultdict(tuple)
    lines = [(stretch.line, stretch.rank > PATH) for stretch in plan.roads.stretches]
    for line, is_road in (*lines, *((s, False) for wall in plan.circuits.values() for s in wall.stretches)):
        yield
        for key, near in _route_points(plots, line, is_road).items():
            route_points[key] += near
    built, sight, traits = (
        {*sites.owners, *sites.grounds},
        plots.page.grown(plots.span * 0.6),
        _traits(city, land, look, plan),
    )
    reaches = ((400 if n == 0 else 230) * math.sqrt(city.spread) for n in range(len(plan.towns)))
    farmland = {key for at, far in zip(plan.towns, reaches, strict=True) for key in _farmland_around(plots, at, far)}
    walled = {
        side for wall in plan.circuits.values() for s in wall.stretches for side in (*pairwise(s), *pairwise(s[::-1]))
    }
    for key, plot in plots.all.items():
        yield
        if key in plan.built:
            frontage, district = _frontage(plot, look, plan, walled, thickness(plots.span)), sites.owners.get(key)
            if district and key not in sites.grounds:
                own = _thinning(traits[district.key], plot, district, plan)
                pieces.append(town_plot(land, look, key, own, key in sites.centre_plots, frontage))
            else:
                pieces.append(green_plot(land, look, key, frontage, key not in sites.grounds))
        elif key in sites.ruins:
            pieces.append(ruined_plot(land, look, key))
        elif key not in sites.grounds and sight.holds(plot.centre):
            beside = tuple(other for other in plot.neighbours if other in built)
            surroundings = Surroundings(key in farmland, not plan.built.isdisjoint(beside), beside, route_points[key])
            pieces.append(country_plot(land, look, key, surroundings))
    for key, district in sites.owners.items():
        for side, other in zip(edges((plot := plots.all[key]).outline), plot.neighbours, strict=True):
            if sites.owners.get(other, district).key > district.key and side not in walled:
                pieces.append(land.cache.call(border, side, round(1.3 + look.gauge.street / 5, 1)))
    return pieces


def _traits(city: City, land: Land, look: Look, plan: TownPlan) -> dict[str, DistrictTraits]:
    sites, traits = plan.sites, dict[str, DistrictTraits]()
    for district in city.districts:
        radius = sites.districts.radius(district)
        if is_outlined(district):
            radius = (
                math.sqrt(sum(signed_area(land.plots.all[k].outline) for k in sites.plots_of(district.key)) / math.pi)
                or 1
            )
        # An older neighbour never changes its tone for a newer one.
        older = sorted(traits, key=lambda key: math.dist(sites.targets[key], sites.targets[district.key]))
        tone = min(set(range(TONES)) - {traits[key].tone for key in older[: TONES - 1]})
        cover = look.gauge.cover(district.people, district.density, radius)
        is_stilted = district.key in sites.districts.stilted
        traits[district.key] = DistrictTraits(district.kind, cover, district.version, district.layer, is_stilted, tone)
    return traits


def _thinning(traits: DistrictTraits, plot: Plot, district: District, plan: TownPlan) -> DistrictTraits:
    """Houses crowd at a district's middle, and thin out towards its edge."""
    radii = math.dist(plot.centre, plan.sites.targets[district.key]) / plan.sites.districts.radius(district)
    weight = 1.6 if radii < 0.5 else 1.1 if radii < 0.85 else 0.75
    return traits._replace(
        cover=round(min(0.62, traits.cover * weight if traits.cover < 0.4 else traits.cover * weight**0.3), 2)
    )


def _frontage(plot: Plot, look: Look, plan: TownPlan, walled: set[tuple[Point, Point]], wall: float) -> Frontage:
    gauge, owners, setbacks, fronts = look.gauge, plan.sites.owners, [], list[Point]()
    for side, other in zip(edges(plot.outline), plot.neighbours, strict=True):
        width = gauge.street if other in plan.built else 1.0
        if other in owners and owners[other] is not owners.get(plot.key, owners[other]):
            width += 2.2
        if (rank := plan.network.ranks.get(side, 0)) > PATH:
            width = max(width, gauge.road(rank) + 0.6)
            fronts += (between(*side, 0.25), between(*side, 0.75))
        setbacks.append((wall + 5 if side in walled else width) / 2)
    return Frontage(tuple(setbacks), tuple(fronts), plan.through.get(plot.key, ()))


@cached_in_first_argument
def _route_points(plots: Plots, line: Points, is_road: bool) -> dict[Key, tuple[RoutePoint, ...]]:
    near: dict[Key, list[RoutePoint]] = defaultdict(list)
    for at, way in paced(line, 11):
        plot, point = plots.at(at), RoutePoint(at, way, is_road)
        for key in (plot.key, *plot.neighbours):
            if key in plots.all and math.dist(plots.all[key].centre, at) < plots.span * 1.15:
                near[key].append(point)
    return {key: tuple(route_points) for key, route_points in near.items()}


@cached_in_first_argument
def _farmland_around(plots: Plots, town: Point, reach: float) -> list[Key]:
    return [key for key, (centre, lure) in _soil(plots).items() if math.dist(centre, town) < reach + lure]


@cached_in_first_argument
def _soil(plots: Plots) -> dict[Key, tuple[Point, float]]:
    """Each plot's centre, and how much further than usual a farmer would go for it."""
    return {key: (plot.centre, 110 * noise(plot.centre, 330, 1)) for key, plot in plots.all.items()}
