"""What God or a farmer is told as their turn opens."""

from collections.abc import Sequence

from game.core.events import Event, Line
from game.core.reporter import Reporter, Trail
from game.core.rules import WordingContext
from game.core.text import capitalized, msg, nmsg
from game.core.world import World
from game.uz import events as ev
from game.uz.components import FARMERS, GOD, Farmer, Fires, GameSettings, Kitchen
from game.uz.facts.goods import DISHES_TO_WIN
from game.uz.facts.names import listed_goods, the_tile, the_tiles
from game.uz.facts.week import DEATHS_TO_WIN
from game.uz.moves import Pray
from game.uz.systems.disasters import deaths
from game.uz.wording import describe_event, farmer_name, places_of

_FARMERS_LOSSES = (ev.Died, ev.Sickened, ev.Ignited, ev.Struck)
"""The worst first. The farmers win or lose as one, so each of their seats is told of them all."""


def _losses_of(seat: int) -> tuple[type[Event], ...]:
    return (ev.Cooked,) if seat == GOD else _FARMERS_LOSSES


class UzReporter(Reporter):
    answers = (Pray,)
    turn_breaks = (ev.Dawned,)
    routine = (ev.Dawned, ev.LaidFaceDown, ev.Dealt, ev.Provided, ev.Began, ev.Walked, ev.PickedUp, ev.Got)

    def losses(self, events: Sequence[Event], seat: int, context: WordingContext) -> list[Line]:
        worst_first = (event for kind in _losses_of(seat) for event in events if isinstance(event, kind))
        return [line for event in worst_first if (line := describe_event(event, context))]

    def threats(self, seat: int, context: WordingContext) -> list[Line]:
        world, lines = context.world, []
        if seat == GOD:
            if len(world.the(Kitchen).cooked) == DISHES_TO_WIN - 1:
                lines.append(Line(msg("One more dish wins the game for the farmers."), None, ("recipes",)))
            if deaths(world) == DEATHS_TO_WIN - 1:
                living = (f"farmer:{number}" for number in FARMERS if world.get(number, Farmer).is_living)
                lines.append(Line(msg("One more death loses you the game."), None, tuple(living)))
            return lines
        for number in FARMERS:
            if world.get(number, Farmer).state == "cursed":
                text = msg("{farmer} is cursed, so disease would now kill.", farmer=farmer_name(context, number))
                lines.append(Line(text, world.the(GameSettings).seat_of(number), (f"farmer:{number}",), number))
        if fires := world.the(Fires).tiles:
            text = nmsg("{tiles} is still burning.", "{tiles} are still burning.", len(fires), tiles=the_tiles(fires))
            lines.append(Line(capitalized(text), None, places_of(fires)))
        return lines

    def is_news(self, event: Event, line: Line, seat: int) -> bool:
        is_own_doing = line.seat == seat and not isinstance(event, ev.Spared | ev.Risen | ev.Blessed | ev.Prayed)
        return not is_own_doing and not isinstance(event, _losses_of(seat))

    def summaries(self, events: Sequence[Event], seat: int, context: WordingContext) -> list[Line]:
        others = (number for number in FARMERS if context.world.the(GameSettings).seat_of(number) != seat)
        return [line for number in others if (line := _day_of(number, events, context))]

    def trails(self, events: Sequence[Event], seat: int, world: World) -> list[Trail]:
        walks = (e for e in events if isinstance(e, ev.Walked) and world.the(GameSettings).seat_of(e.farmer) != seat)
        return [Trail(walk.farmer, *places_of([walk.start, walk.tile])) for walk in walks]


def _day_of(number: int, events: Sequence[Event], context: WordingContext) -> Line | None:
    own = [event for event in events if isinstance(event, ev.FarmerEvent) and event.farmer == number]
    tiles = [event.tile for event in own if isinstance(event, ev.Walked)]
    goods = [event.good for event in own if isinstance(event, ev.Got)]
    goods += [good for event in own if isinstance(event, ev.PickedUp) for good in event.goods]
    name, got = farmer_name(context, number), listed_goods(tuple(sorted(set(goods))))
    if tiles and goods:
        text = msg("{farmer} gets {goods}, and ends at {tile}.", farmer=name, goods=got, tile=the_tile(tiles[-1]))
    elif tiles:
        text = msg("{farmer} walks to {tile}.", farmer=name, tile=the_tile(tiles[-1]))
    elif goods:
        text = msg("{farmer} gets {good}.", farmer=name, good=got)
    else:
        return None
    return Line(text, context.world.the(GameSettings).seat_of(number), (f"farmer:{number}",), number)
