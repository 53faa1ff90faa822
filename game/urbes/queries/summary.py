"""Urbes summed up: where each town's people came from and went, and the years to remember."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.core.events import Event, Rolled
from game.core.match import Match
from game.core.stage import Stage
from game.core.summary import Account, Highlight, Part, Summary, chosen, comeback, events_of
from game.core.text import Text, msg, nmsg
from game.urbes.components import Ribbons, Stock, TownMap, Turn
from game.urbes.events import Built, FairHeld, Fed, Newcomers, Plague, Produced
from game.urbes.facts import nouns

_GREAT, _GREAT_FAMINE = ("university", "basilica"), 10
_LABELS = {
    "founders": msg("Founders"),
    "born": msg("Born"),
    "newcomers": msg("Newcomers"),
    "ribbons": msg("Counted for ribbons"),
    "starved": msg("Lost to famine"),
    "homeless": msg("Lost for want of room"),
    "plague": msg("Lost to plague"),
}


def summarize(match: Match) -> Summary:
    names, accounts = match.wording_context().names, {}
    for town, counted in _censuses(match).items():
        parts = [Part(subject, label, counted[subject]) for subject, label in _LABELS.items() if counted[subject]]
        accounts[town] = Account(msg("The people of {town}", town=names[town]), parts, msg("At its last census"))
    return Summary(accounts, chosen(_highlights(match, names)))


def _changes(event: Event) -> Iterator[tuple[int, str, int]]:
    match event:
        case Produced(town):
            yield town, "born", event.born
        case Fed(town):
            yield from ((town, "starved", -event.starved), (town, "homeless", -event.homeless))
        case Plague(town, dead):
            yield town, "plague", -dead
        case Newcomers(towns):
            yield from ((town, "newcomers", 1) for town in towns)
        case FairHeld(winner=int(town)):
            yield town, "ribbons", Ribbons(1).worth


def _censuses(match: Match) -> dict[int, Counter[str]]:
    """U14: whatever befell a town after its own last roll is left out."""
    running = {town: Counter(founders=Stock().people) for town in range(match.config.seats)}
    counted, roller = {town: tally.copy() for town, tally in running.items()}, None
    for event in events_of(match):
        if not isinstance(event, Plague | Newcomers):
            roller = event.throwers[0] if isinstance(event, Rolled) else None
        for town, subject, amount in _changes(event):
            running[town][subject] += amount
        if roller is not None:
            counted[roller] = running[roller].copy()
    return counted


def _highlights(match: Match, names: Sequence[str]) -> Iterator[Highlight | None]:
    year, dated = 0, list[tuple[Stage, Event]]()
    for event in events_of(match):
        year = event.year if isinstance(event, Produced) else year
        dated.append((Stage("year", year), event))
    yield comeback(match)
    for stage, great in [(stage, e) for stage, e in dated if isinstance(e, Built) and e.kind in _GREAT][:1]:
        yield Highlight(great.kind, stage, _first_great(great.kind, names[great.town]))
    famines = [(event.starved, stage, event.town) for stage, event in dated if isinstance(event, Fed)]
    starved, stage, town = max(famines, key=lambda famine: famine[0], default=(0, Stage("year"), 0))
    if starved >= _GREAT_FAMINE:
        text = msg("The worst famine takes {people} from {town}.", people=nouns.people(starved), town=names[town])
        yield Highlight("starved", stage, text)
    if births := [(stage, event) for stage, event in dated if isinstance(event, Produced) and event.born > 0]:
        stage, boom = max(births, key=lambda pair: pair[1].born)
        text = nmsg(
            "{n} child is born in {town}, the most in any year.",
            "{n} children are born in {town}, the most in any year.",
            boom.born,
            town=names[boom.town],
        )
        yield Highlight("born", stage, text)
    built = Counter((stage, event.town) for stage, event in dated if isinstance(event, Built))
    for (stage, town), number in built.most_common(1):
        text = nmsg("{town} puts up {n} building.", "{town} puts up {n} buildings in one go.", number, town=names[town])
        yield Highlight("house", stage, text)
    farms, town = max((land.farms.bit_count(), town) for town, land in match.world.all(TownMap).items())
    text = nmsg("{town} ends with {n} farm.", "{town} ends with {n} farms.", farms, town=names[town])
    yield Highlight("farms", Stage("year", match.world.the(Turn).year), text)


def _first_great(kind: str, town: str) -> Text:
    if kind == "university":
        return msg("{town} opens the county's first university.", town=town)
    return msg("{town} raises the county's first basilica.", town=town)
