"""X31: an earlier city as the set-up of a new game."""

import re
from typing import Any

import msgspec
from msgspec.structs import replace

from game.core.errors import BadValue
from game.core.text import Text, msg
from game.core.world import World
from game.exnovo.components import TABLES, District, Landmark, Piece, Pools, Resource, Serials, Snapshot
from game.exnovo.facts.regions import CUTS, SIDES, lay_out
from game.exnovo.facts.scale import LARGEST, MOST_DENSITY, POWER_TOKENS
from game.exnovo.systems.districts import LAYERS
from game.exnovo.systems.land import set_land
from game.exnovo.systems.pieces import create, snapshot

KEY = re.compile(r"[tlsdf][1-9][0-9]{0,5}")
MOST_STRIPS, MOST_PIECES, MOST_TERRAIN = 200, 1000, 150


def as_setup(world: World) -> Any:
    return msgspec.json.decode(msgspec.json.encode(snapshot(world)))


def is_within_limits(city: Snapshot) -> bool:
    return (
        len(city.pieces) <= MOST_PIECES and len(city.terrain) <= MOST_TERRAIN and len(city.land.strips) <= MOST_STRIPS
    )


def inherit(world: World, setup: Any) -> None:
    """Lays the city out. Raises BadValue if it is malformed or breaks X24."""
    try:
        city = msgspec.convert(setup, Snapshot)
    except msgspec.ValidationError as error:
        raise _damaged(str(error).replace("$.", "").replace("`", "")) from error
    if not is_within_limits(city):
        raise BadValue(
            msg(
                "an earlier city can have at most {elements:,} elements, {terrain} pieces of terrain "
                "and {strips} added strips",
                elements=MOST_PIECES,
                terrain=MOST_TERRAIN,
                strips=MOST_STRIPS,
            )
        )
    if fault := _map_fault(city) or _piece_fault(city) or _token_fault(city):
        raise _damaged(fault)
    set_land(world, city.land)
    for piece in sorted(city.pieces, key=lambda piece: int(piece.key[1:])):
        create(world, replace(piece, version=0), "inherited")
    # What is gone but still referred to keeps its key for ever.
    known = [key for piece in city.pieces for key in (piece.key, _reference(piece)) if key]
    world.set(Serials(tuple(max((int(key[1:]) for key in known if key[0] == sort), default=0) for sort in TABLES)))
    housed = sum(district.density for district in city.districts)
    world.set(Pools(LARGEST.citizens - housed, POWER_TOKENS - sum(_power(city)), city.loose))


def _damaged(fault: Text) -> BadValue:
    return BadValue(msg("the earlier city is damaged: {fault}", fault=fault))


def _power(city: Snapshot) -> list[int]:
    return [city.loose, *(resource.power for resource in city.resources), *(f.power for f in city.factions)]


def _map_fault(city: Snapshot) -> Text:
    cuts, strips = city.land.cuts, city.land.strips
    if not (0 < len(cuts) == len(set(cuts) & set(CUTS)) <= LARGEST.lines):
        return msg("its lines are not those of a map")
    if not set(strips) <= set(SIDES):
        return msg("its added strips are not those of a map")
    regions = {region.key for region in lay_out(cuts, strips).regions}
    if not set(city.land.void) < regions:
        return msg("its void regions are not on its map")
    for piece in city.pieces:
        fewest, most = {"f": (0, 0), "s": (1, 1), "d": (1, 1)}.get(piece.key[:1], (1, len(regions)))
        usable = regions.intersection(piece.regions).difference(city.land.void)
        if not fewest <= len(piece.regions) == len(usable) <= most:
            return msg("an element does not lie in usable regions")
    return ""


def _piece_fault(city: Snapshot) -> Text:
    keys = {piece.key for piece in city.pieces if KEY.fullmatch(piece.key) and type(piece) is TABLES[piece.key[0]]}
    if len(keys) != len(city.pieces):
        return msg("an element has a wrong or repeated key")
    owners = {"", *(key for key in keys if key[0] in "sf")}
    if any(mark.owner not in owners or mark.origin in keys for mark in city.landmarks):
        return msg("a landmark has a wrong owner or origin")
    references = map(_reference, city.pieces)
    if any(key and not KEY.fullmatch(key) for key in references) or any(
        d.layer not in ("", *LAYERS) for d in city.districts
    ):
        return msg("an element refers to something that cannot exist")
    return ""


def _reference(piece: Piece) -> str:
    if isinstance(piece, District):
        return piece.inside
    return piece.origin if isinstance(piece, Landmark) else piece.related if isinstance(piece, Resource) else ""


def _token_fault(city: Snapshot) -> Text:
    densities, power = [district.density for district in city.districts], _power(city)
    if not all(1 <= density <= MOST_DENSITY for density in densities) or sum(densities) > LARGEST.citizens:
        return msg("its citizens do not add up")
    if min(power) < 0 or not min(1, len(city.resources)) <= sum(power) <= min(
        POWER_TOKENS, 2 * len(city.resources) + 1
    ):
        return msg("its power does not add up")
    return ""
