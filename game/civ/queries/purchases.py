"""What things cost a seat, what a purchase would earn, and the race for each wonder."""

from typing import NamedTuple

from game.civ.components import Empire
from game.civ.facts.units import AIRCRAFT, MODEL_IDS, Piece
from game.civ.facts.wonders import WonderSpec
from game.civ.moves import Buy
from game.civ.queries.outlook import expected_income
from game.civ.systems.prices import price, unit_price
from game.civ.systems.purchase import deliver
from game.civ.systems.techs import tech_price
from game.civ.systems.wonders import owner, progress
from game.core.moves import Move
from game.core.world import World


class Prices(NamedTuple):
    units: dict[Piece, int]
    """Those of the seat's era, and the aircraft to come."""
    village: int
    tech: int


class WonderRace(NamedTuple):
    builder: int | None
    progress: dict[int, int]
    """By seat, how many it has of what the wonder requires."""
    contenders: list[int]
    """The seats that could still build it in their present era."""


def price_list(world: World, seat: int) -> Prices:
    empire = world.get(seat, Empire)
    models = [Piece(seat, kind, era) for kind, era in MODEL_IDS if era in (0, empire.era) or kind == AIRCRAFT]
    units = {piece: price(world, seat, Buy(piece.model, 0)) for piece in models}
    return Prices(units, unit_price(empire), tech_price(world, seat))


def income_gain(world: World, seat: int, move: Move) -> float:
    """How much more the seat could expect to earn next round after that purchase."""
    after = world.fork()
    deliver(after, seat, move)
    return expected_income(after, seat, next_round=True) - expected_income(world, seat, next_round=True)


def wonder_race(world: World, wonder: WonderSpec) -> WonderRace:
    builder, empires = owner(world, wonder.number), world.all(Empire)
    in_its_era = [seat for seat, empire in empires.items() if empire.alive and empire.era == wonder.era]
    return WonderRace(
        builder, {seat: progress(world, seat, wonder) for seat in empires}, in_its_era if builder is None else []
    )
