"""Urbes in words: the log, the names of moves and the verdict."""

from game.core.events import Event, Line, Rolled
from game.core.moves import Move
from game.core.rules import HEADLINE_LENGTH, WordingContext
from game.core.stage import Stage
from game.core.text import Text, joined, listed, msg, nmsg
from game.urbes.components import Census, GameSettings, Ribbons, Stock, TownMap, Turn
from game.urbes.events import (
    Built,
    Chartered,
    Consumed,
    FairAnnounced,
    FairHeld,
    Fed,
    Newcomers,
    Numbered,
    Plague,
    Produced,
    Razed,
    Roughened,
    TownEvent,
)
from game.urbes.facts import nouns
from game.urbes.facts.buildings import KINDS
from game.urbes.facts.charters import CHARTERS
from game.urbes.facts.dice import LUCKY_TOTAL
from game.urbes.facts.fairs import CONTESTS, RIBBON
from game.urbes.facts.grid import BIT
from game.urbes.facts.nouns import BUILDINGS, people
from game.urbes.moves import Build, Consume, Raze


def place_name(town: int, part: str) -> str:
    """The name of a place on the table: a town's cell, or its `people`, `food`, `materials` or `number`."""
    return f"{town}:{part}"


def charter_place(charter: str) -> str:
    return f"charter:{charter}"


def fair_place(contest: str) -> str:
    return f"fair:{contest}"


def describe_stage(stage: Stage) -> Text:
    return msg("Year {year}", year=stage.number) if stage.number else msg("Founding")


def describe_event(event: Event, context: WordingContext) -> Line | None:
    match event:
        case Roughened(cell):
            return Line(msg("Rough land covers {cell}.", cell=cell), None, (place_name(0, cell),))
        case Chartered(name):
            text = msg("Charter: {title}. {rule}", title=CHARTERS[name].title, rule=CHARTERS[name].rule)
            return Line(text, None, (charter_place(name),))
        case FairAnnounced(year, contest):
            text = msg("The fair after year {year} is for {aim}.", year=year, aim=CONTESTS[contest].aim)
            return Line(text, None, (fair_place(contest),))
        case FairHeld():
            return _fair_line(event, context)
        case Rolled(throwers, faces):
            return Line(msg("{town} rolls {total}.", town=context.names[throwers[0]], total=sum(faces)), throwers[0])
        case Newcomers(towns) if towns:
            return Line(msg("A {total}: every town with room gains a person.", total=LUCKY_TOTAL))
        case Newcomers():
            return Line(msg("A {total}, but no town has room.", total=LUCKY_TOTAL))
        case TownEvent(town):
            return _town_line(event, context.names[town])
    return None


def _fair_line(event: FairHeld, context: WordingContext) -> Line:
    aim, (most, *others) = CONTESTS[event.contest].aim, sorted(event.entries, reverse=True)
    if event.winner is None and most:
        return Line(msg("No ribbon for {aim}: it is a tie at {most}.", aim=aim, most=most))
    if event.winner is None:
        return Line(msg("No ribbon for {aim}: no town has any.", aim=aim))
    name = context.names[event.winner]
    if others:
        text = msg("{town} wins a ribbon for {aim}, {most} to {less}.", town=name, aim=aim, most=most, less=others[0])
    else:
        text = msg("{town} wins a ribbon for {aim}.", town=name, aim=aim)
    return Line(text, event.winner, (f"card:{event.winner}",))


def _town_line(event: TownEvent, name: str) -> Line | None:
    def line(text: Text, *parts: str) -> Line:
        return Line(text, event.town, tuple(place_name(event.town, part) for part in parts))

    match event:
        case Numbered(_, number):
            return line(msg("{town} is town number {number}.", town=name, number=number), "number")
        case Produced():
            return line(_production(event, name), "people", "food", "materials")
        case Built(_, kind, cell):
            return line(msg("{town} builds {building}.", town=name, building=BUILDINGS[kind].indefinite), cell)
        case Razed(_, kind, cell):
            return line(msg("{town} erases {building}.", town=name, building=BUILDINGS[kind].indefinite), cell)
        case Consumed(_, kind, cells):
            buildings = BUILDINGS[kind].counted(len(cells))
            return line(msg("{town} gives up {buildings}.", town=name, buildings=buildings), *cells)
        case Fed(_, _, starved, homeless) if starved or homeless:
            return line(_loss(event, name), "people")
        case Fed(_, fed):
            return line(msg("{town} feeds {people}.", town=name, people=people(fed)), "food")
        case Plague(_, dead):
            return line(msg("{town} loses {people} to plague.", town=name, people=people(dead)), "people")
    return None


def _production(event: Produced, name: str) -> Text:
    amounts = (people, event.born), (nouns.food, event.food), (nouns.materials, event.materials)
    if gains := [noun(amount) for noun, amount in amounts if amount > 0]:
        return msg("{town} gains {gains}.", town=name, gains=listed(gains))
    return msg("{town} gains nothing.", town=name)


def _loss(event: Fed, name: str) -> Text:
    starved, homeless = people(event.starved), people(event.homeless)
    if not event.homeless:
        return msg("{town} loses {people} to famine.", town=name, people=starved)
    if not event.starved:
        return msg("{town} loses {people} for want of room.", town=name, people=homeless)
    return msg(
        "{town} loses {starved} to famine and {homeless} for want of room.",
        town=name,
        starved=starved,
        homeless=homeless,
    )


def describe_move(move: Move, context: WordingContext) -> Line:
    town = context.world.the(Turn).town
    match move:
        case Build(kind, cell):
            text = msg("Build {building} on {cell}", building=BUILDINGS[kind].indefinite, cell=cell)
            return Line(text, town, (place_name(town, cell), f"tool:{kind}"))
        case Raze(cell) | Consume(cell):
            standing = context.world.get(town, TownMap).kind_at(BIT[cell])
            building = msg("the building") if standing is None else BUILDINGS[KINDS[standing]].definite
            place = place_name(town, cell)
            if isinstance(move, Raze):
                return Line(
                    msg("Erase {building} on {cell}", building=building, cell=cell), town, (place, "tool:erase")
                )
            return Line(msg("Give up {building} on {cell}", building=building, cell=cell), town, (place,))
    return Line(msg("End the year"), town, ("end",))


def _people_who_won(context: WordingContext, towns: tuple[int, ...]) -> Text:
    """Nothing if no person won, or if their names are too long for a headline."""
    teams = [context.people[town] for town in towns]
    names = [name for town, team in zip(towns, teams, strict=True) for name in team or [context.names[town]]]
    if not any(teams) or len("".join(names)) > HEADLINE_LENGTH:
        return ""
    if len(towns) > 1:
        return msg("{players} share the win", players=listed(names))
    town = context.names[towns[0]]
    return nmsg("{players} wins with {town}", "{players} win with {town}", len(names), players=listed(names), town=town)


def describe_result(context: WordingContext) -> tuple[Text, Text]:
    world = context.world
    target, year, winners = world.the(GameSettings).target, world.the(Turn).year, world.winners or ()
    counts = {town: census.people for town, census in world.all(Census).items()}
    highest, ribbons = max(counts.values()), {town: won.count for town, won in world.all(Ribbons).items()}
    if not winners:
        return msg("Time ran out"), nmsg(
            "After {n} year the town has {people} of {target}.",
            "After {n} years the town has {people} of {target}.",
            year,
            people=people(highest),
            target=target,
        )
    names = listed(context.names[town] for town in winners)
    headline = msg("{town} wins", town=names) if len(winners) == 1 else msg("{towns} share the win", towns=names)
    headline = _people_who_won(context, winners) or headline
    if highest < target:
        why = [
            nmsg(
                "No town reached {target} in {n} year, and {highest} was the most.",
                "No town reached {target} in {n} years, and {highest} was the most.",
                year,
                target=target,
                highest=highest,
            )
        ]
    elif len(winners) == 1 and ribbons[winners[0]]:
        why = [
            msg(
                "{people} and {ribbons} make {count} in year {year}, with {target} needed.",
                people=people(highest - RIBBON * ribbons[winners[0]]),
                ribbons=nouns.ribbons(ribbons[winners[0]]),
                count=highest,
                year=year,
                target=target,
            )
        ]
    elif any(ribbons[town] for town in winners):
        why = [msg("Each counts {count} with its ribbons, with {target} needed.", count=highest, target=target)]
    else:
        why = [
            nmsg(
                "{n} person alive at the close of year {year}, with {target} needed.",
                "{n} people alive at the close of year {year}, with {target} needed.",
                highest,
                year=year,
                target=target,
            )
        ]
    if any(target <= counted < highest for counted in counts.values()):
        why.append(msg("The largest town wins."))
    if any(counted != world.get(town, Stock).people + RIBBON * ribbons[town] for town, counted in counts.items()):
        why.append(msg("Each town was counted after its own roll, and later rolls do not count."))
    return headline, joined(why)
