"""Uz summed up: where the farmers' turns went, and the days to remember."""

from collections import Counter
from collections.abc import Iterator

from game.core.events import Event
from game.core.match import Match
from game.core.stage import Stage
from game.core.summary import Account, Highlight, Part, Summary, chosen, events_of
from game.core.text import capitalized, msg, nmsg
from game.uz.components import FARMERS, GOD, Day, Kitchen
from game.uz.events import Began, Cooked, Dawned, Died, Gave, Got, Prayed, Quenched, Sickened, Struck, Took, Walked
from game.uz.facts.goods import DISHES_TO_WIN
from game.uz.facts.names import the_card, the_dish, the_tile, the_tiles
from game.uz.facts.week import DAYS
from game.uz.queries.progress import TURNS
from game.uz.wording import farmer_name

_LABELS = {
    "got": msg("Getting goods"),
    "cooked": msg("Cooking"),
    "idle": msg("Only walking, trading or waiting"),
    "lost": msg("Lost to sickness or death"),
    "left": msg("Still to come at the end"),
}


def summarize(match: Match) -> Summary:
    turns, events = _turns(match), list(events_of(match))
    parts = [Part(subject, label, turns[subject]) for subject, label in _LABELS.items()]
    dishes = msg("{cooked} of {needed} cooked", cooked=len(match.world.the(Kitchen).cooked), needed=DISHES_TO_WIN)
    disasters = nmsg("{n} disaster", "{n} disasters", sum(isinstance(event, Struck) for event in events))
    week = Account(msg("Where the farmers' turns went"), parts, msg("Turns in the week"), dishes)
    accounts = {seat: week._replace(figure=disasters) if seat == GOD else week for seat in range(match.config.seats)}
    return Summary(accounts, chosen(_highlights(match)))


def _turns(match: Match) -> Counter[str]:
    turns, dead, first_day, reached = Counter[str](), set[int](), 0, 0
    for event in events_of(match):
        match event:
            case Dawned(day):
                first_day, reached = first_day or day, (day - 1) * len(FARMERS)
            case Began(farmer, day):
                reached = (day - 1) * len(FARMERS) + farmer
                turns["idle"] += farmer not in dead
            case Got() | Cooked():
                turns.update({"got" if isinstance(event, Got) else "cooked": 1, "idle": -1})
            case Died(farmer):
                dead.add(farmer)
    turns["left"] = 0 if match.winners == (GOD,) else TURNS - reached
    turns["lost"] = TURNS - max(0, first_day - 1) * len(FARMERS) - turns.total()
    return turns


def _highlights(match: Match) -> Iterator[Highlight]:
    context, day, dated = match.wording_context(), 0, list[tuple[Stage, Event]]()
    for event in events_of(match):
        day = event.day if isinstance(event, Dawned) else day
        dated.append((Stage("day", day), event))
    for stage, event in dated:
        if isinstance(event, Cooked):
            cook = farmer_name(context, event.farmer)
            yield Highlight(
                event.recipe, stage, msg("{farmer} cooks {dish}.", farmer=cook, dish=the_dish(event.recipe))
            )
    answered = [(stage, event) for stage, event in dated if isinstance(event, Prayed) and event.named == event.card]
    for stage, prayed in answered[-1:]:
        text = msg(
            "{farmer} prays against {card}, and stops it.",
            farmer=farmer_name(context, prayed.farmer),
            card=the_card(prayed.card),
        )
        yield Highlight(prayed.card, stage, text)
    strikes = [_strike(stage, event, dated) for stage, event in dated if isinstance(event, Struck)]
    worst_first = sorted(strikes, key=lambda pair: (-pair[0], -pair[1].stage.number))
    yield from (strike for _, strike in worst_first[:2])
    for stage, event in dated:
        if isinstance(event, Quenched):
            text = msg(
                "{farmer} puts out the fire on {tile}.",
                farmer=farmer_name(context, event.farmer),
                tile=the_tile(event.tile),
            )
            yield Highlight("fire", stage, text)
    last = Stage("day", min(DAYS, match.world.the(Day).number))
    for farmer, goods in Counter(event.farmer for _, event in dated if isinstance(event, Got)).most_common(1):
        text = nmsg(
            "{farmer} has brought in {n} good, and nobody more.",
            "{farmer} has brought in {n} goods, and nobody more.",
            goods,
            farmer=farmer_name(context, farmer),
        )
        yield Highlight("farmer", last, text, farmer)
    steps, trades = (sum(isinstance(event, kinds) for _, event in dated) for kinds in (Walked, (Gave, Took)))
    if steps:
        yield Highlight(
            "idle", last, nmsg("The farmers have walked {n} step.", "The farmers have walked {n} steps.", steps)
        )
    if trades:
        yield Highlight("got", last, nmsg("Goods changed hands {n} time.", "Goods changed hands {n} times.", trades))


def _strike(stage: Stage, struck: Struck, dated: list[tuple[Stage, Event]]) -> tuple[int, Highlight]:
    """With the harm that it did."""
    killed, sick = (sum(when == stage and isinstance(e, kind) for when, e in dated) for kind in (Died, Sickened))
    card = the_card(struck.card)
    if killed:
        text = nmsg("{card} kills {n} farmer.", "{card} kills {n} farmers.", killed, card=card)
    elif sick:
        text = nmsg("{card} sends {n} farmer to bed.", "{card} sends {n} farmers to bed.", sick, card=card)
    else:
        text = msg("{card} strikes {tiles}.", card=card, tiles=the_tiles(struck.tiles))
    return killed * len(FARMERS) + sick, Highlight(struck.card, stage, capitalized(text))
