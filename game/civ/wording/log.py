"""An event as a line of the log."""

from game.civ import events as ev
from game.civ.components import DuelPick, Income, MapGraph
from game.civ.facts.names import ERAS, MARKER_NAMES, SIZES, TECHS, UNITS
from game.civ.facts.wonders import WONDERS
from game.civ.systems.forces import space_name
from game.civ.wording.phrases import card, roster, short_roster, spot
from game.core.events import Event, Line
from game.core.rules import WordingContext
from game.core.text import Text, listed, msg, nmsg

_FINDS = {
    "desert": MARKER_NAMES["desert"],
    "mountains": MARKER_NAMES["mountains"],
    "jungle": MARKER_NAMES["jungle"],
    "fertile": msg("fertile land"),
    "plain": msg("open country"),
    "civilization": msg("a minor civilization"),
    "plague": MARKER_NAMES["plague"],
}


def _income_parts(income: Income) -> Text:
    """`22 from settlements (doubled by gems), 8 from trade and 20 from monopolies`."""
    settlements, trade, monopolies = income.parts
    if income.doubled:
        critical = MARKER_NAMES[income.critical]
        parts = [msg("{gold} from settlements (doubled by {resource})", gold=settlements, resource=critical)]
    else:
        parts = [msg("{gold} from settlements", gold=settlements)]
    if trade:
        parts.append(msg("{gold} from trade", gold=trade))
    if monopolies:
        parts.append(msg("{gold} from monopolies", gold=monopolies))
    return listed(parts)


def describe_event(event: Event, context: WordingContext) -> Line | None:
    name_of = context.world.the(MapGraph).atlas.name
    match event:
        case ev.RoundBegan(seat, number, last):
            player = context.names[seat]
            text = msg("Round {round} of {rounds} begins with {player}.", round=number, rounds=last, player=player)
            return Line(text, None, (card(seat),))
        case ev.Duel():
            return _describe_duel(event, context)
        case ev.BattleEnded(_, space, _, None):
            return Line(msg("No unit is left to fight in {place}.", place=name_of(space)), None, (spot(space),))
        case ev.BattleEnded(_, space, _, int(winner)):
            text = msg("{player} wins the battle of {place}.", player=context.names[winner], place=name_of(space))
            return Line(text, winner, (spot(space),))
        case ev.SpaceEvent(seat, space):
            who, here = context.names[seat], name_of(space)
            text = _war(event, context, who, here) or _discovery(event, who, here) or _purchase(event, who, here)
            return Line(text, seat, tuple(map(spot, _spaces(event)))) if text else None
        case ev.SeatEvent(seat) if text := _seat_event(event, context.names[seat]):
            places = tuple(map(spot, event.spaces)) if isinstance(event, ev.Marched) else (card(seat),)
            return Line(text, seat, places)
    return None


def _spaces(event: ev.SpaceEvent) -> tuple[int, ...]:
    if isinstance(event, ev.Plague):
        return event.regions
    return (event.region, event.space) if isinstance(event, ev.Landed) else (event.space,)


def _describe_duel(duel: ev.Duel, context: WordingContext) -> Line:
    def side(pick: DuelPick) -> Text:
        player, unit = context.names[pick.piece.seat], pick.piece.names.name
        if pick.air:
            return msg("{player}'s {unit} and Fighter", player=player, unit=unit)
        return msg("{player}'s {unit}", player=player, unit=unit)

    (low, high), places = sorted((duel.attack_total, duel.defence_total)), (spot(duel.space),)
    if low == high:
        one, other = side(duel.attack), side(duel.defence)
        return Line(
            msg("{one} and {other} fall together, tied at {total}.", one=one, other=other, total=low), None, places
        )
    won, lost = (duel.attack, duel.defence) if duel.attack_total == high else (duel.defence, duel.attack)
    winner, loser = side(won), side(lost)
    if won.air:
        text = msg("{winners} defeat {loser}, {high} to {low}.", winners=winner, loser=loser, high=high, low=low)
    else:
        text = msg("{winner} defeats {loser}, {high} to {low}.", winner=winner, loser=loser, high=high, low=low)
    return Line(text, won.piece.seat, places)


def _war(event: Event, context: WordingContext, who: str, here: Text) -> Text:
    match event:
        case ev.Bombarded(_, _, guns, 0):
            shots = nmsg("{n} shot", "{n} shots", len(guns))
            return msg("{player} fires {shots} at {place} and does no harm.", player=who, place=here, shots=shots)
        case ev.Bombarded(_, _, guns, _, size):
            shots = nmsg("{n} shot", "{n} shots", len(guns))
            return msg(
                "{player} fires {shots} at {place} and reduces it to {settlement}.",
                player=who,
                place=here,
                shots=shots,
                settlement=SIZES[size].a,
            )
        case ev.Landed(_, _, pieces, region, True):
            here = space_name(context.world, region)
            return msg(
                "{player} storms {place} from the sea with {units}.", player=who, place=here, units=roster(pieces)
            )
        case ev.Landed(_, _, pieces, region):
            here = space_name(context.world, region)
            return msg("{player} lands {units} in {place}.", player=who, place=here, units=roster(pieces))
        case ev.SeaBattle(_, _, defender):
            rival = context.names[defender]
            return msg("{player} attacks the fleets of {rival} in {place}.", player=who, place=here, rival=rival)
        case ev.LandBattle(_, _, defender):
            return msg("{player} attacks {rival} in {place}.", player=who, place=here, rival=context.names[defender])
        case ev.Struck(_, _, victim):
            return msg("{player} strikes first and kills {unit}.", player=who, unit=victim.names.a)
        case ev.Overrun(_, _, victims):
            return msg("{player} overruns {units} in {place}.", player=who, place=here, units=roster(victims))
        case ev.Captured(_, _, loser, size):
            return msg(
                "{player} captures {settlement} in {place} from {rival}.",
                player=who,
                place=here,
                settlement=SIZES[size].the,
                rival=context.names[loser],
            )
        case ev.Ditched(_, _, aircraft):
            lost = UNITS["fighter"].counted(aircraft)
            return msg("{player} loses {units} with nowhere to land in {place}.", player=who, place=here, units=lost)
    return ""


def _discovery(event: Event, who: str, here: Text) -> Text:
    match event:
        case ev.Settled():
            return msg("{player} starts in {place}.", player=who, place=here)
        case ev.Explored(_, _, marker, True):
            find = _FINDS[marker]
            return msg(
                "{player} draws {find} for {place}, which a start site ignores.", player=who, place=here, find=find
            )
        case ev.Explored(_, _, marker) if marker in _FINDS and marker != "plague":
            return msg("{player} finds {find} in {place}.", player=who, place=here, find=_FINDS[marker])
        case ev.Prospected(_, _, resource):
            return msg("{player} finds {find} in {place}.", player=who, place=here, find=MARKER_NAMES[resource])
        case ev.Revealed(_, _, resource):
            return msg(
                "{player} reveals {resource} in {place}.", player=who, place=here, resource=MARKER_NAMES[resource]
            )
        case ev.Taught(_, _, 0):
            return msg("{player} finds old learning in {place}, but nothing new.", player=who, place=here)
        case ev.Taught(_, _, era):
            return msg("{player} finds {find} in {place}.", player=who, place=here, find=ERAS[era].a_tech)
        case ev.Enriched(_, _, gold):
            return msg("{player} finds treasure worth {gold} gold in {place}.", player=who, place=here, gold=gold)
        case ev.Eaten():
            return msg("{player} loses a Settler to the people of {place}.", player=who, place=here)
        case ev.Joined(_, _, piece):
            unit = piece.names.a
            return msg(
                "{player} is welcomed in {place}, and gains a Village and {unit}.", player=who, place=here, unit=unit
            )
        case ev.Plague(_, _, _, dead, ()):
            return msg(
                "{player} meets plague in {place}. It kills {units}.", player=who, place=here, units=roster(dead)
            )
        case ev.Plague(_, _, _, dead, shrunk):
            return msg(
                "{player} meets plague in {place}. It kills {units}, and shrinks {settlements}.",
                player=who,
                place=here,
                units=roster(dead),
                settlements=nmsg("{n} settlement", "{n} settlements", len(shrunk)),
            )
    return ""


def _purchase(event: Event, who: str, here: Text) -> Text:
    match event:
        case ev.Bought(_, _, piece):
            return msg("{player} buys {unit} in {place}.", player=who, place=here, unit=piece.names.a)
        case ev.Founded():
            return msg("{player} founds a Village in {place}.", player=who, place=here)
        case ev.Grown(_, _, size):
            return msg("{player} makes {place} {settlement}.", player=who, place=here, settlement=SIZES[size].a)
        case ev.Upgraded(_, _, old, new):
            return msg(
                "{player} upgrades {old} in {place} to {new}.", player=who, place=here, old=old.names.a, new=new.names.a
            )
    return ""


def _seat_event(event: Event, who: str) -> Text:
    match event:
        case ev.DrawnFirst():
            return msg("{player} wins the draw to move first.", player=who)
        case ev.Marched(_, pieces):
            return msg("{player} moves {units}.", player=who, units=short_roster(pieces, 3))
        case ev.Eliminated():
            return msg("{player} has no settlement left, and is out of the game.", player=who)
        case ev.Earned(_, income) if income.is_minimum:
            return msg("{player} earns the minimum, {gold} gold.", player=who, gold=income.total)
        case ev.Earned(_, income):
            return msg(
                "{player} earns {gold} gold: {parts}.", player=who, gold=income.total, parts=_income_parts(income)
            )
        case ev.Researched(_, era, owned):
            name, tech = TECHS[era][owned - 1], ERAS[era].nth_tech[owned - 1]
            return msg("{player} buys {tech}, {name}.", player=who, tech=tech, name=name)
        case ev.WonderBuilt(_, number):
            return msg("{player} builds {wonder}.", player=who, wonder=WONDERS[number].the)
        case ev.Advanced(_, era):
            return msg("{player} enters {era}.", player=who, era=ERAS[era].the)
        case ev.FinaleBegan(_, last):
            return msg("{player} begins the finale. The game is scored after round {round}.", player=who, round=last)
    return ""
