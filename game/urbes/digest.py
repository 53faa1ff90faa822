"""What a town is told as its turn opens."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from game.core.events import Event, Line, Rolled
from game.core.reporter import Reporter, Trail
from game.core.rules import WordingContext
from game.core.text import listed, msg, nmsg
from game.core.world import World
from game.urbes.components import GameSettings, Turn
from game.urbes.events import Built, Consumed, FairHeld, Fed, Numbered, Plague, Produced, Razed, Roughened
from game.urbes.facts.nouns import BUILDINGS
from game.urbes.queries.outlook import is_counted, rival_counts
from game.urbes.systems.economy import feeding_outcome
from game.urbes.systems.year import Feeding
from game.urbes.wording import describe_event, place_name


def _victim(event: Event) -> int | None:
    """The town that loses people by it."""
    match event:
        case Fed(town, _, starved, homeless) if starved or homeless:
            return town
        case Plague(town, dead) if dead:
            return town
    return None


class UrbesReporter(Reporter):
    turn_breaks = (Produced,)
    routine = (Rolled, Roughened, Numbered, Produced, Built, Razed, Consumed)

    def losses(self, events: Sequence[Event], seat: int, context: WordingContext) -> list[Line]:
        return [line for event in events if _victim(event) == seat and (line := describe_event(event, context))]

    def threats(self, seat: int, context: WordingContext) -> list[Line]:
        world, lines = context.world, []
        if Feeding(seat) not in world.pending or not world.the(Turn).year:
            return []
        if starving := feeding_outcome(world, seat).starved:
            text = nmsg("{n} person has no food this year.", "{n} people have no food this year.", starving)
            lines.append(Line(text, seat, (place_name(seat, "food"),)))
        for rival, count in sorted(rival_counts(world, seat).items(), key=lambda item: -item[1])[:2]:
            if count >= world.the(GameSettings).target:
                town = context.names[rival]
                if is_counted(world, rival):
                    text = msg("{town} has reached the goal, with {count}.", town=town, count=count)
                else:
                    text = msg("{town} should reach the goal next turn, with {count}.", town=town, count=count)
                lines.append(Line(text, rival, (place_name(rival, "people"),)))
        return lines

    def is_news(self, event: Event, line: Line, seat: int) -> bool:
        if isinstance(event, Fed | Plague):
            return _victim(event) not in (None, seat)
        return line.seat != seat or isinstance(event, FairHeld)

    def summaries(self, events: Sequence[Event], seat: int, context: WordingContext) -> list[Line]:
        built: dict[int, list[Built]] = defaultdict(list)
        for event in events:
            if isinstance(event, Built) and event.town != seat:
                built[event.town].append(event)
        return [_built(town, works, context) for town, works in built.items()]

    def trails(self, events: Sequence[Event], seat: int, world: World) -> list[Trail]:
        works = ((e.town, place_name(e.town, e.cell)) for e in events if isinstance(e, Built) and e.town != seat)
        return [Trail(town, place, place) for town, place in works]


def _built(town: int, works: Sequence[Built], context: WordingContext) -> Line:
    kinds = Counter(work.kind for work in works).items()
    buildings = listed(BUILDINGS[kind].counted(n) if n > 1 else BUILDINGS[kind].indefinite for kind, n in kinds)
    text = msg("{town} builds {building}.", town=context.names[town], building=buildings)
    return Line(text, town, tuple(place_name(town, work.cell) for work in works))
