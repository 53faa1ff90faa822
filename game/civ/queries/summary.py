"""Civilization summed up: each empire's points, and the rounds to remember."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.civ.components import Empire, MapGraph
from game.civ.events import Advanced, Captured, Duel, Earned, Eliminated, Founded, RoundBegan, Settled, WonderBuilt
from game.civ.facts.names import ERAS, SIZES
from game.civ.facts.numbers import SIZE_POINTS, TECH_POINTS, WONDER_POINTS
from game.civ.facts.wonders import WONDERS
from game.civ.systems.forces import settlements_of
from game.civ.systems.victory import score
from game.core.events import Event
from game.core.match import Match
from game.core.stage import Stage
from game.core.summary import Account, Highlight, Part, Summary, chosen, comeback, events_of
from game.core.text import Text, msg, nmsg
from game.core.world import World

Dated = list[tuple[Stage, Event]]


def summarize(match: Match) -> Summary:
    names = match.wording_context().names
    accounts = {
        seat: Account(msg("The empire of {player}", player=name), list(_parts(match.world, seat)), msg("Points"))
        for seat, name in enumerate(names)
    }
    return Summary(accounts, chosen(_highlights(match, names)))


def _parts(world: World, seat: int) -> Iterator[Part]:
    """C58."""
    empire, points = world.get(seat, Empire), score(world, seat)
    if not empire.alive:
        yield Part("fallen", msg("A fallen empire scores nothing"), 0)
    for size, number in sorted(Counter(town.size for _, town in settlements_of(world, seat)).items(), reverse=True):
        yield _each(f"size:{size}", _settlements(size, number), size * SIZE_POINTS, number * size * SIZE_POINTS)
    if points.techs:
        yield _each("tech", nmsg("{n} tech", "{n} techs", empire.tech_count), TECH_POINTS, points.techs)
    if points.wonders:
        wonders = nmsg("{n} wonder", "{n} wonders", len(empire.wonders))
        yield _each(f"wonder:{empire.wonders[0]}", wonders, WONDER_POINTS, points.wonders)


def _each(subject: str, things: Text, worth: int, amount: int) -> Part:
    return Part(
        subject, things if amount == worth else msg("{things}, {worth} each", things=things, worth=worth), amount
    )


def _settlements(size: int, number: int) -> Text:
    return (
        nmsg("{n} Village", "{n} Villages", number),
        nmsg("{n} Town", "{n} Towns", number),
        nmsg("{n} City", "{n} Cities", number),
        nmsg("{n} Metropolis", "{n} Metropolises", number),
    )[size - 1]


def _highlights(match: Match, names: Sequence[str]) -> Iterator[Highlight | None]:
    number, dated, place = 0, Dated(), match.world.the(MapGraph).atlas.name
    for event in events_of(match):
        number = event.round if isinstance(event, RoundBegan) else number
        dated.append((Stage("round", number), event))
    yield comeback(match)
    yield _greatest_conquest(match.world, dated, names)
    wonders = [(stage, event) for stage, event in dated if isinstance(event, WonderBuilt)]
    for stage, built in wonders[:1]:
        text = msg(
            "{player} builds the first wonder, {wonder}.", player=names[built.seat], wonder=WONDERS[built.number].the
        )
        yield Highlight(f"wonder:{built.number}", stage, text)
    if advances := [(stage, event) for stage, event in dated if isinstance(event, Advanced)]:
        stage, first = max(advances, key=lambda pair: pair[1].era)
        yield Highlight(
            "tech", stage, msg("{player} leads the way into {era}.", player=names[first.seat], era=ERAS[first.era].the)
        )
    duels = Counter((stage, event.space) for stage, event in dated if isinstance(event, Duel))
    for (stage, space), fought in duels.most_common(1):
        text = nmsg(
            "{place} sees the longest fight, of {n} duel.",
            "{place} sees the longest fight, of {n} duels.",
            fought,
            place=place(space),
        )
        yield Highlight("battle", stage, text)
    if incomes := [(stage, event) for stage, event in dated if isinstance(event, Earned)]:
        stage, best = max(incomes, key=lambda pair: pair[1].income.total)
        text = msg("{player} earns {gold} gold, and nobody ever more.", player=names[best.seat], gold=best.income.total)
        yield Highlight("gold", stage, text)
    for stage, founded in [(stage, event) for stage, event in dated if isinstance(event, Founded)][:1]:
        text = msg(
            "{player} founds the first Village, in {place}.", player=names[founded.seat], place=place(founded.space)
        )
        yield Highlight("size:1", stage, text, founded.seat)
    for stage, event in dated:
        if isinstance(event, Settled):
            text = msg("{player} sets out from {place}.", player=names[event.seat], place=place(event.space))
            yield Highlight("size:2", stage, text, event.seat)


def _greatest_conquest(world: World, dated: Dated, names: Sequence[str]) -> Highlight | None:
    """The one that ended an empire, or else that of the largest settlement."""
    captures = [(stage, event) for stage, event in dated if isinstance(event, Captured)]
    fallen = [event.seat for _, event in dated if isinstance(event, Eliminated)]
    if not captures:
        return None
    last_blows = [pair for pair in captures if fallen and pair[1].loser == fallen[-1]]
    stage, taken = last_blows[-1] if last_blows else max(captures, key=lambda pair: pair[1].size)
    player, rival, place = names[taken.seat], names[taken.loser], world.the(MapGraph).atlas.name(taken.space)
    if last_blows:
        text = msg(
            "{player} takes {place}, and the empire of {rival} is no more.", player=player, place=place, rival=rival
        )
    else:
        size = SIZES[taken.size].a
        text = msg("{player} takes {place}, {size}, from {rival}.", player=player, place=place, size=size, rival=rival)
    return Highlight(f"size:{taken.size}", stage, text, taken.seat)
