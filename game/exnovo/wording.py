"""Ex Novo in words: the log, the names of moves and the closing line."""

from functools import partial

from game.core.events import Event, Line
from game.core.moves import Move
from game.core.rules import WordingContext
from game.core.stage import Stage
from game.core.text import Text, capitalized, listed, msg, nmsg, sentence
from game.exnovo import events, moves
from game.exnovo.components import LOOSE, WHAT, Chronicle, Turn
from game.exnovo.facts.captions import AGE_NAMES, ONE_ELEMENT, ONE_OF_SIZE, SIZE_NAMES, TABLE_NAMES, THEME_NAMES
from game.exnovo.facts.scale import AGES, SIZES
from game.exnovo.story.city_builder import map_of
from game.exnovo.story.lore import lore, theme_of
from game.exnovo.story.name_index import NameIndex, name_index_of
from game.exnovo.story.phrasebook import in_style
from game.exnovo.systems.throws import Picking

_PLAIN = {
    moves.CORRECT: (msg("Roll a correction die"), "correct"),
    moves.KEEP: (msg("Keep the roll"), "keep"),
    moves.DONE: (msg("Leave it at that"), "done"),
    moves.SKIP: (msg("Decline this step"), "skip"),
    moves.FINISH: (msg("End the development"), "finish"),
}
_WIDEN = {
    "north": msg("Widen the map to the north"),
    "east": msg("Widen the map to the east"),
    "south": msg("Widen the map to the south"),
    "west": msg("Widen the map to the west"),
}
_WIDENED = {
    "north": msg("The map grew to the north"),
    "east": msg("The map grew to the east"),
    "south": msg("The map grew to the south"),
    "west": msg("The map grew to the west"),
}
_SWAPS = {1: msg("Replace the first die"), 2: msg("Replace the second die"), 3: msg("Replace the third die")}


def entry_name(table: str, entry: int, style: str) -> Text:
    if table in ("size", "age"):
        return SIZE_NAMES[entry] if table == "size" else AGE_NAMES[entry]
    return in_style(style, lore(str(entry) if table == "event" else f"{table} {entry}").title)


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
            return Line(msg("It will be {city}.", city=ONE_OF_SIZE[SIZES[entry].name]), seat)
        case events.Scaled(seat, _, entry):
            return Line(
                nmsg("Its history will have {n} event.", "Its history will have {n} events.", AGES[entry].events), seat
            )
        case events.Corrected(seat, faces):
            return Line(
                msg("{player} corrects the roll to {dice}.", player=context.names[seat], dice=listed(map(str, faces))),
                seat,
            )
        case events.Did(seat, deed) if text := _describe_deed(deed, name_index_of(context)):
            return Line(sentence(text), seat, tuple(filter(None, [getattr(deed, "key", "")])))
    return None


def _name(name_index: NameIndex, key: str) -> Text:
    return msg("the loose tokens") if key == LOOSE else name_index.called(key)


def _describe_cue(cue: str, style: str) -> Text:
    title = in_style(style, lore(cue).title)
    if not title or not cue[-1].isdecimal():
        return title
    topic = THEME_NAMES[theme_of(cue)] if cue.isdecimal() else TABLE_NAMES[cue.partition(" ")[0]]
    return msg("{topic}: {title}", topic=topic, title=title)


def _describe_addition(what: str, name: str) -> Text:
    match what:
        case "terrain":
            return msg("New terrain: {name}", name=name)
        case "landmark":
            return msg("New landmark: {name}", name=name)
        case "resource":
            return msg("New resource: {name}", name=name)
        case "district":
            return msg("New district: {name}", name=name)
    return msg("New faction: {name}", name=name)


def _describe_deed(deed: events.Deed, name_index: NameIndex) -> Text:
    name = name_index.called

    def names(keys: tuple[str, ...]) -> Text:
        return listed(_name(name_index, key) for key in dict.fromkeys(keys))

    match deed:
        case events.Cued(cue):
            return _describe_cue(name_index.as_told(cue), name_index.style)
        case events.Added(key, role) if role not in ("remnant", "inherited", "seat"):
            return _describe_addition(WHAT[key[0]], name(key, 0))
        case events.Transformed(key, version):
            return msg("{old} became {new}", old=name(key, version - 1), new=name(key, version))
        case events.Removed(key):
            return msg("Gone: {name}", name=name(key))
        case events.Grew(key):
            return msg("{district} grew denser", district=name(key))
        case events.Thinned(key):
            return msg("{district} lost people", district=name(key))
        case events.Gained(key, sources):
            return msg(
                "{faction} took {tokens} power from {others}",
                faction=name(key),
                tokens=len(sources),
                others=names(sources),
            )
        case events.Lost(key, heirs):
            return msg(
                "{faction} lost {tokens} power to {others}", faction=name(key), tokens=len(heirs), others=names(heirs)
            )
        case events.Merged(key, other):
            return msg("{name} took in {other}", name=name(key), other=name(other))
        case events.Expanded(side):
            return _WIDENED[side]
        case events.Voided():
            return msg("A region became void")
    return ""


def describe_move(move: Move, context: WordingContext) -> Line:
    seat, top = context.world.the(Turn).seat, context.world.pending[0]
    name = partial(_name, name_index_of(context))

    def line(text: Text, *places: str) -> Line:
        return Line(text, seat, places)

    match move:
        case moves.Pick(entry) if isinstance(top, Picking):
            return line(
                msg("Pick “{entry}”", entry=entry_name(top.then.table, entry, name_index_of(context).style)),
                f"pick:{entry}",
            )
        case moves.Cut(start, end):
            return line(msg("Draw a line between these points"), f"rim:{start}", f"rim:{end}")
        case moves.Add(_, place) if place[0] == "d":
            return line(msg("Add a district inside {district}", district=name(place)), place)
        case moves.Add(_, place, "above"):
            return line(msg("Add a district above the city here"), place)
        case moves.Add(_, place, "below"):
            return line(msg("Add a district below the city here"), place)
        case moves.Add(what, place):
            return line(msg("Add {thing} here", thing=ONE_ELEMENT[what]), place)
        case moves.Extend(region):
            return line(msg("Let it cover this region too"), region)
        case moves.Void(region):
            return line(msg("Turn this region into a void"), region)
        case moves.Expand(side):
            return line(_WIDEN[side], f"expand:{side}")
        case moves.Swap(die):
            return line(_SWAPS[die], f"swap:{die}")
        case moves.Merge(key, other):
            return line(msg("Let {name} take in {other}", name=name(key), other=name(other)), key, other)
    if isinstance(move, moves.Targeted):
        describe = _describe_clean if getattr(move, "clean", False) else _describe_targeted
        return line(describe(move, name(move.key)), move.key)
    return line(*_PLAIN.get(move, (msg("End the turn"), "end")))


def _describe_targeted(move: Move, name: Text) -> Text:
    return {
        moves.Link: msg("Link it to {name}", name=name),
        moves.Transform: msg("Transform {name}", name=name),
        moves.Remove: msg("Remove {name}", name=name),
        moves.Grow: msg("Make {name} denser", name=name),
        moves.Thin: msg("Thin out {name}", name=name),
        moves.Borrow: msg("Take the citizen from {name}", name=name),
        moves.Relocate: msg("Move people out of {name}", name=name),
        moves.Split: msg("Split {name}", name=name),
        moves.Gain: msg("Let {name} gain power", name=name),
        moves.Lose: msg("Let {name} lose power", name=name),
        moves.Take: msg("Take a token from {name}", name=name),
        moves.Give: msg("Give power to {name}", name=name),
    }[type(move)]


def _describe_clean(move: Move, name: Text) -> Text:
    return {
        moves.Remove: msg("Remove {name} without a trace", name=name),
        moves.Borrow: msg("Take the citizen from {name} without a trace", name=name),
        moves.Relocate: msg("Move people out of {name} without a trace", name=name),
        moves.Lose: msg("Let {name} lose power without a trace", name=name),
    }[type(move)]


def describe_result(context: WordingContext) -> tuple[Text, Text]:
    city, played = map_of(context), context.world.the(Chronicle).events
    span = nmsg("{n} event", "{n} events", played)
    if city.year:
        span = nmsg("{n} event in {years:,} years", "{n} events in {years:,} years", played, years=city.year)
    summary = msg(
        "{city} of about {people:,} people, with {districts} and {factions}, after {span}.",
        city=ONE_OF_SIZE[city.size],
        people=city.population,
        districts=nmsg("{n} district", "{n} districts", len(city.districts)),
        factions=nmsg("{n} faction", "{n} factions", len(city.factions)),
        span=span,
    )
    return msg("This is {name}", name=city.name), capitalized(summary)
