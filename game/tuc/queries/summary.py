"""A war summed up: how each empire came by its planets, and the rounds to remember."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.core.events import Event
from game.core.match import Match
from game.core.stage import Stage
from game.core.summary import Account, Highlight, Part, Summary, chosen, comeback, events_of
from game.core.text import msg, nmsg
from game.tuc.components import NATIVES, Planet, Round, realm
from game.tuc.events import Clashed, Conquered, Eliminated, Joined, Named, RelicTaken, Researched, Settled
from game.tuc.facts.chart import NAMES, TOP_TECH
from game.tuc.facts.house import Relic
from game.tuc.facts.names import troop_count
from game.tuc.queries.house import cut_off, has_score, score_of

Dated = list[tuple[Stage, Event]]
_LABELS = {
    "home": msg("Home planet"),
    "natives": msg("Conquered from natives"),
    "joined": msg("Won over by envoys"),
    "taken": msg("Taken from rivals"),
    "lost": msg("Lost to rivals"),
    "cut off": msg("Cut off from the heartland"),
    "throne": msg("Extra for the Throne"),
}


def summarize(match: Match) -> Summary:
    world, names, accounts = match.world, match.wording_context().names, {}
    changes = Counter[tuple[int, str]]()
    for event in events_of(match):
        changes.update(_changes(event))
    for seat, name in enumerate(names):
        own = realm(world, seat)
        changes[seat, "cut off"] = -(own & cut_off(world)).bit_count()
        changes[seat, "throne"] = score_of(world, seat) - (own & ~cut_off(world)).bit_count()
        parts = [Part(kind, label, changes[seat, kind]) for kind, label in _LABELS.items() if changes[seat, kind]]
        total = msg("Score") if has_score(world) else msg("Planets")
        accounts[seat] = Account(msg("{player}'s empire", player=name), parts, total)
    return Summary(accounts, chosen(_highlights(match, names)))


def _changes(event: Event) -> dict[tuple[int, str], int]:
    match event:
        case Settled(seat):
            return {(seat, "home"): 1}
        case Joined(seat):
            return {(seat, "joined"): event.planets.bit_count()}
        case Conquered(seat, loser):
            return {(seat, "natives"): 1} if loser == NATIVES else {(seat, "taken"): 1, (loser, "lost"): -1}
    return {}


def _highlights(match: Match, names: Sequence[str]) -> Iterator[Highlight | None]:
    number, dated = 0, Dated()
    for event in events_of(match):
        number = event.round if isinstance(event, Named) else number
        dated.append((Stage("round", number), event))
    conquests = [(stage, event) for stage, event in dated if isinstance(event, Conquered)]
    fallen = [(stage, event.seat) for stage, event in dated if isinstance(event, Eliminated)]
    for stage, seat in fallen[-1:]:
        blow = [event for _, event in conquests if event.loser == seat][-1]
        text = msg(
            "{player} takes {planet}, and the empire of {rival} is no more.",
            player=names[blow.seat],
            planet=NAMES[blow.target],
            rival=names[seat],
        )
        yield Highlight("taken", stage, text)
    yield comeback(match)
    yield next(_first_top_tech(dated, names), None)
    yield _bloodiest(dated, names)
    thrones = [(stage, e) for stage, e in dated if isinstance(e, RelicTaken) and e.relic == Relic.THRONE]
    for stage, taken in thrones[-1:]:
        yield Highlight("throne", stage, msg("{player} is the last to take the Throne.", player=names[taken.seat]))
    for stage, first in conquests[:1]:
        text = msg("{player} makes the first conquest, {planet}.", player=names[first.seat], planet=NAMES[first.target])
        yield Highlight("natives", stage, text, first.seat)
    yield from _at_the_end(match, names)
    for stage, home in [(stage, event) for stage, event in dated if isinstance(event, Settled)][:1]:
        text = msg("{player} sets out from {planet}.", player=names[home.seat], planet=NAMES[home.planet])
        yield Highlight("home", stage, text, home.seat)


def _first_top_tech(dated: Dated, names: Sequence[str]) -> Iterator[Highlight]:
    for stage, event in dated:
        if isinstance(event, Researched) and event.succeeded and event.tech == TOP_TECH:
            text = msg(
                "{player} is the first to research tech {tech}, on {planet}.",
                player=names[event.seat],
                tech=TOP_TECH,
                planet=NAMES[event.planet],
            )
            yield Highlight("tech", stage, text)


def _bloodiest(dated: Dated, names: Sequence[str]) -> Highlight | None:
    battles = Counter(
        (stage, event.seat, event.defender, event.target)
        for stage, event in dated
        if isinstance(event, Clashed) and event.defender != NATIVES
    )
    for (stage, seat, rival, planet), number in battles.most_common(1):
        text = nmsg(
            "{player} and {rival} fight {n} battle over {planet}.",
            "{player} and {rival} fight {n} battles over {planet}.",
            number,
            player=names[seat],
            rival=names[rival],
            planet=NAMES[planet],
        )
        return Highlight("lost", stage, text)
    return None


def _at_the_end(match: Match, names: Sequence[str]) -> Iterator[Highlight]:
    last = Stage("round", match.world.the(Round).number)
    held = [(number, planet) for number, planet in match.world.all(Planet).items() if planet.owner != NATIVES]
    if held:
        number, planet = max(held, key=lambda pair: pair[1].tech)
        text = msg("{planet} ends at tech {tech}, and no colony higher.", planet=NAMES[number], tech=planet.tech)
        yield Highlight("tech", last, text)
        number, planet = max(held, key=lambda pair: pair[1].troops)
        text = msg(
            "{player} ends with {troops} on {planet}.",
            player=names[planet.owner],
            troops=troop_count(planet.troops),
            planet=NAMES[number],
        )
        yield Highlight("home", last, text, planet.owner)
