"""A war in words: the log, the names of moves and the verdict. A planet's place on the table is named by its id."""

from collections import Counter

from game.core.events import Event, Line
from game.core.moves import Move
from game.core.rules import WordingContext
from game.core.stage import Stage
from game.core.text import Text, msg
from game.core.words import count, listed
from game.tuc import events
from game.tuc.components import NATIVES, Realms, Round, Turn
from game.tuc.facts.chart import IDS, NAMES, NUMBER, TOP_TECH, TRAVEL_TECH, members
from game.tuc.moves import Again, Attack, Home, Place, Relocate, Research, Travel
from game.tuc.systems.research import BREAKTHROUGH

_MILESTONES = {TRAVEL_TECH: ": ships can leave it now", TOP_TECH: ": its ships can jump anywhere"}


def force(troops: int, character: bool) -> str:
    """`3 troops and the character`."""
    return listed([count(troops, "troop")] * bool(troops or not character) + ["the character"] * character)


def planet_names(planets: int, most: int = 3) -> str:
    found = members(planets)
    return listed(NAMES[planet] for planet in found) if len(found) <= most else f"{len(found)} planets"


def describe_stage(stage: Stage) -> Text:
    if stage.last:
        return msg("Round {round} of {last}", round=stage.number, last=stage.last)
    return msg("Round {round}", round=stage.number) if stage.number else msg("Homes")


def describe_event(event: Event, context: WordingContext) -> Line | None:
    def about(seat: int, text: str, *planets: int) -> Line:
        return Line(f"{context.names[seat]}{text}.", seat, tuple(IDS[planet] for planet in planets))

    match event:
        case events.Named(number, _, planets, _):
            places = tuple(IDS[planet] for planet in members(planets))
            return Line(f"Round {number}: the packet names {planet_names(planets)}.", None, places)
        case events.Settled(seat, planet, tech):
            return about(seat, f" starts on {NAMES[planet]} at tech {tech}", planet)
        case events.Reinforced(seat, planets):
            (first, troops), *others = (heaps := Counter(planets)).items()
            parts = [f"{count(troops, 'troop')} on {NAMES[first]}", *(f"{n} on {NAMES[p]}" for p, n in others)]
            where = listed(parts) if len(parts) < 3 else f"{len(planets)} troops on {len(parts)} planets"
            return about(seat, f" places {where}", *heaps)
        case events.Researched(seat, planet, _, tech, True):
            return about(seat, f" raises {NAMES[planet]} to tech {tech}{_MILESTONES.get(tech, '')}", planet)
        case events.Researched(seat, planet, total):
            return about(seat, f"'s research on {NAMES[planet]} fails: rolled {total}, needed {BREAKTHROUGH}", planet)
        case events.Travelled(seat, source, target, troops, character):
            return about(seat, f" moves {force(troops, character)} to {NAMES[target]}", target, source)
        case events.Declared(seat, source, target):
            return about(seat, f" attacks {NAMES[target]} from {NAMES[source]}", target, source)
        case events.Clashed(toll_due=False):
            return _battle(event, 0, context)
        case events.TollPaid(_, _, lost, clash):
            return _battle(clash, lost, context)
        case events.Defeated(seat, planet):
            return about(seat, f"'s character falls on {NAMES[planet]}", planet)
        case events.Relocated(seat, planet):
            return about(seat, f"'s character returns on {NAMES[planet]}", planet)
        case events.Conquered(seat, loser, _, target):
            return about(seat, f" takes {NAMES[target]} from {_side(loser, context)}", target)
        case events.Eliminated(seat):
            return about(seat, " has no planet left and is out")
    return None


def _side(seat: int, context: WordingContext) -> str:
    return "the natives" if seat == NATIVES else context.names[seat]


def _battle(clash: events.Clashed, toll: int, context: WordingContext) -> Line:
    """From the attacker's side, so that a campaign reads as one story."""
    score, is_win = f"{clash.attack} to {clash.defence}", clash.attack > clash.defence
    fallen, slain = (toll, clash.lost) if is_win else (clash.lost, toll)
    kills = [f"destroys {slain}"] * bool(slain and clash.defender != NATIVES)
    losses = [f"loses {count(fallen, 'troop')}"] * bool(fallen)
    result = "ties" if clash.attack == clash.defence else "wins" if is_win else "is beaten"
    gains, setbacks = (kills, losses) if is_win else (losses, kills)
    text = f"{context.names[clash.seat]} {' but '.join([listed([f'{result} {score}', *gains]), *setbacks])}."
    return Line(text, clash.seat, (IDS[clash.target], IDS[clash.source]))


def describe_move(move: Move, context: WordingContext) -> Line:
    turn = context.world.the(Turn)

    def name(planet: str) -> str:
        return NAMES[NUMBER[planet]]

    match move:
        case Home(planet):
            return Line(f"Make {name(planet)} your home", turn.seat, (planet,))
        case Place(planet):
            return Line(f"Place a troop on {name(planet)}", turn.seat, (planet,))
        case Research(planet):
            return Line(f"Research on {name(planet)}", turn.seat, (planet, "tool:research"))
        case Relocate(planet):
            return Line(f"Bring the character back on {name(planet)}", None, (planet,))
        case Attack(source, target, troops, character):
            text = f"Attack {name(target)} from {name(source)}, sending in {force(troops, character)}"
            return Line(text, turn.seat, (target, source, "tool:attack"))
        case Travel(source, target, troops, character):
            text = f"Move {force(troops, character)} from {name(source)} to {name(target)}"
            return Line(text, turn.seat, (target, source, "tool:move"))
        case Again() if turn.attack:
            return Line(f"Fight on for {name(turn.attack.target)}", turn.seat, (turn.attack.target, turn.attack.source))
    return Line("End the turn", turn.seat, ("end",))


def describe_result(context: WordingContext) -> tuple[str, str]:
    winners, realms = context.world.winners or (), context.world.the(Realms).planets
    names, last = listed(context.names[seat] for seat in winners), context.world.the(Round).number
    most, *rest = sorted((planets.bit_count() for planets in realms), reverse=True)
    if len(winners) > 1:
        return f"{names} share the win", f"Each holds {count(most, 'planet')} after round {last}."
    if not rest[0]:
        return f"{names} wins", f"The last rival fell in round {last}, leaving one empire of {count(most, 'planet')}."
    return f"{names} wins", f"The most planets after round {last}: {most} against {rest[0]}."
