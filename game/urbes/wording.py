"""Urbes in words: the log, the names of moves and the verdict."""

from game.core.events import Event, Line, Rolled
from game.core.moves import Move
from game.core.rules import WordingContext
from game.core.stage import Stage
from game.core.text import Text, msg
from game.core.words import a, count, listed
from game.urbes.components import Census, Settings, Stock, TownMap, Turn
from game.urbes.events import Built, Consumed, Fed, Newcomers, Numbered, Plague, Produced, Razed, Roughened
from game.urbes.facts.buildings import KINDS, PLURALS
from game.urbes.facts.grid import BIT
from game.urbes.moves import Build, Consume, Raze


def place_name(town: int, part: str) -> str:
    """The name of a place on the table: a town's cell, or its `people`, `food`, `materials` or `number`."""
    return f"{town}:{part}"


def people(number: int) -> str:
    return count(number, "person", "people")


def describe_stage(stage: Stage) -> Text:
    return msg("Year {year}", year=stage.number) if stage.number else msg("Founding")


def describe_event(event: Event, context: WordingContext) -> Line | None:
    def about(town: int, text: str, *parts: str) -> Line:
        return Line(f"{context.names[town]} {text}.", town, tuple(place_name(town, part) for part in parts))

    match event:
        case Roughened(cell):
            return Line(f"Rough land covers {cell}.", None, (place_name(0, cell),))
        case Rolled(throwers, faces):
            return about(throwers[0], f"rolls {sum(faces)}")
        case Numbered(town, number):
            return about(town, f"is town number {number}", "number")
        case Produced(town, _, born, food, materials):
            gains = [(born, people(born)), (food, f"{food} food"), (materials, count(materials, "material"))]
            told = listed(words for amount, words in gains if amount > 0) or "nothing"
            return about(town, f"gains {told}", "people", "food", "materials")
        case Built(town, kind, cell):
            return about(town, f"builds {a(kind)}", cell)
        case Razed(town, kind, cell):
            return about(town, f"erases {a(kind)}", cell)
        case Consumed(town, kind, cells):
            return about(town, f"gives up {count(len(cells), kind, PLURALS[KINDS.index(kind)])}", *cells)
        case Fed(town, _, starved, homeless) if starved or homeless:
            losses = [(starved, "to famine"), (homeless, "for want of room")]
            return about(town, "loses " + listed(f"{people(lost)} {why}" for lost, why in losses if lost), "people")
        case Fed(town, fed):
            return about(town, f"feeds {people(fed)}", "food")
        case Newcomers(towns):
            return Line("A 7: every town with room gains a person." if towns else "A 7, but no town has room.")
        case Plague(town, dead):
            return about(town, f"loses {people(dead)} to plague", "people")
    return None


def describe_move(move: Move, context: WordingContext) -> Line:
    town = context.world.the(Turn).town
    match move:
        case Build(kind, cell):
            return Line(f"Build {a(kind)} on {cell}", town, (place_name(town, cell), f"tool:{kind}"))
        case Raze(cell) | Consume(cell):
            standing = context.world.get(town, TownMap).kind_at(BIT[cell])
            noun = "building" if standing is None else KINDS[standing]
            if isinstance(move, Raze):
                return Line(f"Erase the {noun} on {cell}", town, (place_name(town, cell), "tool:erase"))
            return Line(f"Give up the {noun} on {cell}", town, (place_name(town, cell),))
    return Line("End the year", town, ("end",))


def describe_result(context: WordingContext) -> tuple[str, str]:
    world = context.world
    settings, year, winners = world.the(Settings), world.the(Turn).year, world.winners or ()
    highest = max(census.people for census in world.all(Census).values())
    if not winners:
        return "Time ran out", f"After {count(year, 'year')} the town has {people(highest)} of {settings.target}."
    names = listed(context.names[town] for town in winners)
    headline = f"{names} wins" if len(winners) == 1 else f"{names} share the win"
    counts = {town: census.people for town, census in world.all(Census).items()}
    if highest < settings.target:
        why = [f"No town reached {settings.target} in {count(year, 'year')}, and {highest} was the most."]
    else:
        why = [f"{people(highest)} alive at the close of year {year}, with {settings.target} needed."]
    if any(settings.target <= counted < highest for counted in counts.values()):
        why.append("The largest town wins.")
    if any(counted != world.get(town, Stock).people for town, counted in counts.items()):
        why.append("Each town was counted after its own roll, and later rolls do not count.")
    return headline, " ".join(why)
