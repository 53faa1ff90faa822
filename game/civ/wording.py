"""Civilization in words: the log, the names of moves and the verdict."""

from collections import Counter
from collections.abc import Iterable

from game.civ import events as ev
from game.civ import moves as mv
from game.civ.components import Battle, DuelPick, Income, MapGraph, Settings, Settlement, Turn
from game.civ.facts.units import ERAS, MODELS, NAMES, SIZES, Piece, name_in, plural
from game.civ.facts.wonders import WONDERS
from game.civ.systems.victory import is_history_over, rank, survivors
from game.core.events import Event, Line
from game.core.moves import Move
from game.core.pending import Decision
from game.core.rules import WordingContext
from game.core.stage import Stage
from game.core.text import Text, msg
from game.core.words import a, count, listed
from game.core.world import GAME

_FINDS = {
    "desert": "desert",
    "mountains": "mountains",
    "jungle": "jungle",
    "fertile": "fertile land",
    "plain": "open country",
    "civilization": "a minor civilization",
    "plague": "plague",
}
_ENDINGS = {"bombard": "Declare no more shots", "move": "End the movement", "return": "Leave the aircraft as they are"}


def spot(space: int) -> str:
    return f"space:{space}"


def card(seat: int) -> str:
    return f"card:{seat}"


def roster(pieces: Iterable[Piece]) -> str:
    """`2 Knights and a Settler`."""
    names = Counter(piece.name for piece in pieces)
    return listed(a(name) if number == 1 else f"{number} {plural(name)}" for name, number in names.items())


def working(income: Income) -> str:
    """`22 from settlements (doubled by gems), 8 from trade and 20 from monopolies`."""
    settlements, trade, monopolies = income.parts
    parts = [f"{settlements} from settlements" + (f" (doubled by {income.critical})" if income.doubled else "")]
    parts += [f"{gold} from {source}" for gold, source in ((trade, "trade"), (monopolies, "monopolies")) if gold]
    return listed(parts)


def describe_stage(stage: Stage) -> Text:
    return msg("Round {round}", round=stage.number) if stage.number else msg("Set-up")


def describe_event(event: Event, context: WordingContext) -> Line | None:
    names = context.world.the(MapGraph).atlas.names
    match event:
        case ev.RoundBegan(seat, number):
            return Line(
                f"Round {number} of {context.world.the(Settings).rounds} begins with {context.names[seat]}.",
                None,
                (card(seat),),
            )
        case ev.Duel(space):
            return _tell_duel(event, context, spot(space))
        case ev.BattleEnded(_, space, _, None):
            return Line(f"No unit is left to fight in {names[space]}.", None, (spot(space),))
        case ev.BattleEnded(_, space, _, int(winner)):
            return Line(f"{context.names[winner]} wins the battle of {names[space]}.", winner, (spot(space),))
        case ev.SpaceEvent(seat, space):
            here = names[space]
            deed = _war_deed(event, context, here) or _discovery(event, here) or _purchase(event, here)
            return Line(f"{context.names[seat]} {deed}.", seat, tuple(map(spot, _spaces(event)))) if deed else None
        case ev.SeatEvent(seat) if deed := _seat_deed(event):
            places = tuple(map(spot, event.spaces)) if isinstance(event, ev.Marched) else (card(seat),)
            return Line(f"{context.names[seat]} {deed}.", seat, places)
    return None


def _spaces(event: ev.SpaceEvent) -> tuple[int, ...]:
    if isinstance(event, ev.Plague):
        return event.regions
    return (event.region, event.space) if isinstance(event, ev.Landed) else (event.space,)


def _tell_duel(duel: ev.Duel, context: WordingContext, place: str) -> Line:
    def side(pick: DuelPick) -> str:
        return f"{context.names[pick.piece.seat]}'s {pick.piece.name}" + (" and Fighter" if pick.air else "")

    if duel.attack_total == duel.defence_total:
        return Line(
            f"{side(duel.attack)} and {side(duel.defence)} fall together, tied at {duel.attack_total}.", None, (place,)
        )
    won, lost = (duel.attack, duel.defence) if duel.attack_total > duel.defence_total else (duel.defence, duel.attack)
    low, high = sorted((duel.attack_total, duel.defence_total))
    text = f"{side(won)} {'defeat' if won.air else 'defeats'} {side(lost)}, {high} to {low}."
    return Line(text, won.piece.seat, (place,))


def _war_deed(event: Event, context: WordingContext, here: str) -> str:
    match event:
        case ev.Bombarded(_, _, guns, damage, size):
            outcome = f"reduces it to a {SIZES[size]}" if damage else "does no harm"
            return f"fires {count(len(guns), 'shot')} at {here} and {outcome}"
        case ev.Landed(_, _, pieces, region, is_assault):
            beach = context.world.the(MapGraph).atlas.names[region]
            return (
                f"storms {beach} from the sea with {roster(pieces)}"
                if is_assault
                else f"lands {roster(pieces)} in {beach}"
            )
        case ev.SeaBattle(_, _, defender):
            return f"attacks the fleets of {context.names[defender]} in {here}"
        case ev.LandBattle(_, _, defender):
            return f"attacks {context.names[defender]} in {here}"
        case ev.Struck(_, _, victim):
            return f"strikes first and kills {a(victim.name)}"
        case ev.Overrun(_, _, victims):
            return f"overruns {roster(victims)} in {here}"
        case ev.Captured(_, _, loser, size):
            return f"captures the {SIZES[size]} in {here} from {context.names[loser]}"
        case ev.Ditched(_, _, aircraft):
            return f"loses {count(aircraft, 'Fighter')} with nowhere to land in {here}"
    return ""


def _discovery(event: Event, here: str) -> str:
    match event:
        case ev.Settled():
            return f"starts in {here}"
        case ev.Explored(_, _, marker, True):
            return f"draws {_FINDS[marker]} for {here}, which a start site ignores"
        case ev.Explored(_, _, marker) if marker in _FINDS and marker != "plague":
            return f"finds {_FINDS[marker]} in {here}"
        case ev.Prospected(_, _, resource):
            return f"finds {'a resource' if resource == 'hidden' else resource} in {here}"
        case ev.Revealed(_, _, resource):
            return f"reveals {resource} in {here}"
        case ev.Taught(_, _, era):
            return f"finds {a(ERAS[era])} tech in {here}" if era else f"finds old learning in {here}, but nothing new"
        case ev.Enriched(_, _, gold):
            return f"finds treasure worth {gold} gold in {here}"
        case ev.Eaten():
            return f"loses a Settler to the people of {here}"
        case ev.Joined(_, _, piece):
            return f"is welcomed in {here}, and gains a Village and {a(piece.name)}"
        case ev.Plague(_, _, _, dead, shrunk):
            shrinks = f", and shrinks {count(len(shrunk), 'settlement')}" if shrunk else ""
            return f"meets plague in {here}. It kills {roster(dead)}{shrinks}"
    return ""


def _purchase(event: Event, here: str) -> str:
    match event:
        case ev.Bought(_, _, piece):
            return f"buys {a(piece.name)} in {here}"
        case ev.Founded():
            return f"founds a Village in {here}"
        case ev.Grown(_, _, size):
            return f"makes {here} a {SIZES[size]}"
        case ev.Upgraded(_, _, old, new):
            return f"upgrades {a(old.name)} in {here} to {a(new.name)}"
    return ""


def _seat_deed(event: Event) -> str:
    match event:
        case ev.DrawnFirst():
            return "wins the draw to move first"
        case ev.Marched(_, pieces):
            return f"moves {roster(pieces) if len({p.name for p in pieces}) <= 3 else count(len(pieces), 'piece')}"
        case ev.Eliminated():
            return "has no settlement left, and is out of the game"
        case ev.Earned(_, income) if sum(income.parts) < income.least:
            return f"earns the minimum, {income.total} gold"
        case ev.Earned(_, income):
            return f"earns {income.total} gold: {working(income)}"
        case ev.Researched(_, era, owned):
            return f"buys a {('first', 'second', 'third')[owned - 1]} {ERAS[era]} tech"
        case ev.WonderBuilt(_, number):
            return f"builds the {WONDERS[number].name}"
        case ev.Advanced(_, era):
            return f"enters the {ERAS[era]} era"
    return ""


def describe_move(move: Move, context: WordingContext) -> Line:
    world = context.world
    top = world.pending[0] if world.pending else None
    seat = top.mover(world) if isinstance(top, Decision) else world.the(Turn).seat
    text, spaces = _order(move, context)
    if spaces:
        return Line(text, seat, tuple(map(spot, spaces)))
    if text:
        battle = world.find(GAME, Battle)
        return Line(text, seat, (spot(battle.space) if battle else card(seat),))
    return Line(_ENDINGS.get(top.phase if isinstance(top, Decision) else "", "Buy nothing more"), seat, ("end",))


def _order(move: Move, context: WordingContext) -> tuple[str, tuple[int, ...]]:
    names = context.world.the(MapGraph).atlas.names
    match move:
        case mv.Site(region):
            return f"Start in {names[region]}", (region,)
        case mv.Bombard(space, piece, target):
            return f"Bombard {names[target]} with the {name_in(piece)} in {names[space]}", (space, target)
        case mv.Go(space, piece, to):
            return f"Move {a(name_in(piece))} from {names[space]} to {names[to]}", (space, to)
        case mv.Embark(region, piece, zone, fleet):
            return f"Put {a(name_in(piece))} from {names[region]} aboard {a(name_in(fleet))}", (region, zone)
        case mv.Land(zone, _, piece, region):
            return f"Land {a(name_in(piece))} in {names[region]}", (zone, region)
        case mv.Reveal(region):
            return f"Reveal the resource in {names[region]}", (region,)
        case mv.Keep():
            return "Keep the resource face down", ()
        case mv.Attack():
            return "Attack the coastal fleets", ()
        case mv.Pass():
            return "Leave the coastal fleets alone", ()
        case mv.Strike(piece):
            return f"Strike down {a(name_in(piece))}", ()
        case mv.Pick(piece, air):
            return f"Fight with {a(name_in(piece))}" + (" and air support" if air else ""), ()
        case mv.Enlist(unit):
            return f"Enlist {a(name_in(unit))}", ()
        case mv.Buy(unit, region):
            return f"Buy {a(name_in(unit))} in {names[region]}", (region,)
        case mv.Launch(unit, region, zone):
            return f"Launch {a(name_in(unit))} from {names[region]} into {names[zone]}", (region, zone)
        case mv.Found(region):
            return f"Found a Village in {names[region]}", (region,)
        case mv.Grow(region):
            town = context.world.find(region, Settlement)
            return f"Make {names[region]} a {SIZES[min(4, town.size + 1) if town else 2]}", (region,)
        case mv.Upgrade(space, piece):
            kind, era = MODELS[name_in(piece).lower()]
            return f"Upgrade {a(name_in(piece))} in {names[space]} to {a(NAMES[kind, era + 1])}", (space,)
        case mv.Research():
            return "Buy a tech", ()
        case mv.Wonder(number):
            return f"Build the {WONDERS[number].name}", ()
    return "", ()


def describe_result(context: WordingContext) -> tuple[str, str]:
    world = context.world
    winners, rounds = world.winners or (), world.the(Turn).round
    names = listed(context.names[seat] for seat in winners)
    headline = f"{names} wins" if len(winners) == 1 else f"{names} share the win"
    if len(survivors(world)) == 1:
        return headline, f"The last rival settlement fell in round {rounds}."
    best, second = sorted((rank(world, seat) for seat in survivors(world)), reverse=True)[:2]
    era = ERAS[world.the(Settings).last_era]
    when = f"The {era} era closed in round {rounds}" if is_history_over(world) else f"Round {rounds} was the last"
    if best[0] > second[0]:
        return headline, f"{when}, with {count(best[0], 'point')} against {second[0]}."
    if best == second:
        return headline, f"{when}, with a tie on {count(best[0], 'point')}, on techs and on gold."
    return headline, f"{when}. A tie on {best[0]} points went to more {'techs' if best[1] > second[1] else 'gold'}."
