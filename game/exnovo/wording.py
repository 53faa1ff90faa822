"""Ex Novo in words: the log, the names of moves and the closing line."""

from game.core.events import Event, Line
from game.core.moves import Move
from game.core.rules import WordingContext
from game.core.stage import Stage
from game.core.text import Text, msg
from game.core.words import a, count, listed, sentence
from game.exnovo import events, moves
from game.exnovo.components import WHAT, Chronicle, Turn
from game.exnovo.facts.scale import AGES, SIZES
from game.exnovo.story.city_builder import map_of
from game.exnovo.story.lore import lore, theme_of
from game.exnovo.story.name_index import NameIndex, name_index_of
from game.exnovo.systems.terrain_and_landmarks import one
from game.exnovo.systems.throws import Picking

_PLAIN = {
    moves.CORRECT: ("Roll a correction die", "correct"),
    moves.KEEP: ("Keep the roll", "keep"),
    moves.DONE: ("Leave it at that", "done"),
    moves.SKIP: ("Decline this step", "skip"),
    moves.FINISH: ("End the development", "finish"),
}
_TARGETED: dict[type[Move], str] = {
    moves.Link: "Link it to {}",
    moves.Transform: "Transform {}",
    moves.Remove: "Remove {}",
    moves.Grow: "Make {} denser",
    moves.Thin: "Thin out {}",
    moves.Borrow: "Take the citizen from {}",
    moves.Relocate: "Move people out of {}",
    moves.Split: "Split {}",
    moves.Gain: "Let {} gain power",
    moves.Lose: "Let {} lose power",
    moves.Take: "Take a token from {}",
    moves.Give: "Give power to {}",
}


def entry_name(table: str, entry: int) -> str:
    if table in ("size", "age"):
        return (SIZES[entry] if table == "size" else AGES[entry]).name.capitalize()
    return lore(str(entry) if table == "event" else f"{table} {entry}").title


def describe_stage(stage: Stage) -> Text:
    if stage.last:
        return msg("Event {event} of {last}", event=stage.number, last=stage.last)
    if stage.kind == "event":
        return msg("Event {event}", event=stage.number)
    names = {"discussion": msg("A blank sheet"), "founding": msg("Founding"), "topping": msg("Topping out")}
    return names.get(stage.kind, msg("Finished"))


def describe_event(event: Event, context: WordingContext) -> Line | None:
    match event:
        case events.Scaled(seat, "size", entry):
            return Line(f"It will be {a(SIZES[entry].name)}.", seat)
        case events.Scaled(seat, _, entry):
            return Line(f"Its history will have {AGES[entry].events} events.", seat)
        case events.Corrected(seat, faces):
            return Line(f"{context.names[seat]} corrects the roll to {listed(map(str, faces))}.", seat)
        case events.Did(seat, deed) if text := deed_in_words(deed, name_index_of(context)):
            return Line(sentence(text), seat, tuple(filter(None, [getattr(deed, "key", "")])))
    return None


def deed_in_words(deed: events.Deed, name_index: NameIndex) -> str:
    name = name_index.called
    match deed:
        case events.Cued(cue) if lore(cue).title:
            return f"{theme_of(cue) or cue.split()[0]}: {lore(cue).title}" if cue[-1].isdecimal() else lore(cue).title
        case events.Added(key, role) if role not in ("remnant", "inherited", "seat"):
            return f"New {WHAT[key[0]]}: {name(key, 0)}"
        case events.Transformed(key, version):
            return f"{name(key, version - 1)} became {name(key, version)}"
        case events.Removed(key):
            return f"Gone: {name(key)}"
        case events.Grew(key):
            return f"{name(key)} grew denser"
        case events.Thinned(key):
            return f"{name(key)} lost people"
        case events.Gained(key, sources):
            return f"{name(key)} took {len(sources)} power from {listed(map(name, dict.fromkeys(sources)))}"
        case events.Lost(key, heirs):
            return f"{name(key)} lost {len(heirs)} power to {listed(map(name, dict.fromkeys(heirs)))}"
        case events.Merged(key, other):
            return f"{name(key)} took in {name(other)}"
        case events.Expanded(side):
            return f"The map grew to the {side}"
        case events.Voided():
            return "A region became void"
    return ""


def describe_move(move: Move, context: WordingContext) -> Line:
    seat, name, top = context.world.the(Turn).seat, name_index_of(context).called, context.world.pending[0]

    def line(text: str, *places: str) -> Line:
        return Line(text, seat, places)

    match move:
        case moves.Pick(entry) if isinstance(top, Picking):
            return line(f"Pick “{entry_name(top.then.table, entry)}”", f"pick:{entry}")
        case moves.Cut(start, end):
            return line("Draw a line between these points", f"rim:{start}", f"rim:{end}")
        case moves.Add(what, place, layer):
            where = f"inside {name(place)}" if place[0] == "d" else f"{layer} the city here" if layer else "here"
            return line(f"Add {one(what)} {where}", place)
        case moves.Extend(region):
            return line("Let it cover this region too", region)
        case moves.Void(region):
            return line("Turn this region into a void", region)
        case moves.Expand(side):
            return line(f"Widen the map to the {side}", f"expand:{side}")
        case moves.Swap(die):
            return line(f"Replace the {('first', 'second', 'third')[die - 1]} die", f"swap:{die}")
        case moves.Merge(key, other):
            return line(f"Let {name(key)} take in {name(other)}", key, other)
    if isinstance(move, moves.Targeted):
        return line(
            _TARGETED[type(move)].format(name(move.key)) + " without a trace" * getattr(move, "clean", False), move.key
        )
    return line(*_PLAIN.get(move, ("End the turn", "end")))


def describe_result(context: WordingContext) -> tuple[str, str]:
    city, past = map_of(context), count(context.world.the(Chronicle).events, "event")
    span = f"{past} in {city.year:,} years" if city.year else past
    parts = f"{count(len(city.districts), 'district')} and {count(len(city.factions), 'faction')}"
    return (
        f"This is {city.name}",
        f"{sentence(a(city.size))[:-1]} of about {city.population:,} people, with {parts}, after {span}.",
    )
