"""What an empire is told as its Move turn or its Purchase turn opens."""

from collections import defaultdict
from collections.abc import Sequence

from game.civ import events as ev
from game.civ.components import Empire, MapGraph
from game.civ.facts.names import SIZES, TECHS
from game.civ.moves import Pick, Strike
from game.civ.queries.losses import Loss, losses_of
from game.civ.queries.peoples import capital_of
from game.civ.queries.threats import attackers, is_unguarded, threats_to
from game.civ.wording.phrases import card, roster, space_names, spot
from game.core.events import Event, Line
from game.core.reporter import Reporter, Trail
from game.core.rules import WordingContext
from game.core.text import Text, capitalized, joined, listed, msg, nmsg
from game.core.world import World


class CivReporter(Reporter):
    answers = (Pick, Strike)
    turn_breaks = (ev.RoundBegan, ev.Earned)
    turns_a_round = 2
    routine = (
        *(ev.RoundBegan, ev.Moved, ev.Marched, ev.Landed, ev.BattleBegan, ev.Struck, ev.Duel, ev.BattleEnded),
        *(ev.Overrun, ev.Bombarded, ev.Ditched, ev.Explored, ev.Prospected, ev.Revealed, ev.Enriched, ev.Eaten),
        *(ev.Joined, ev.Taught, ev.Earned, ev.Bought, ev.Founded, ev.Grown, ev.Upgraded, ev.Researched),
    )

    def losses(self, events: Sequence[Event], seat: int, context: WordingContext) -> list[Line]:
        lines = [
            Line(_loss_text(loss, seat, context), loss.rival, tuple(map(spot, loss.spaces)))
            for loss in losses_of(events, seat)
        ]
        is_out = ev.Eliminated(seat) in events
        return [Line(msg("You have no settlement left, and are out."), seat), *lines] if is_out else lines

    def threats(self, seat: int, context: WordingContext) -> list[Line]:
        world, lines = context.world, []
        threats = threats_to(world, seat)
        attacked: dict[int, list[int]] = defaultdict(list)
        shelled: dict[int, list[int]] = defaultdict(list)
        for space, reaches in threats.items():
            fighting = attackers(reaches)
            for rival in sorted({reach.piece.seat for reach in reaches}):
                (attacked if rival in fighting else shelled)[rival].append(space)
        if bare := [space for space, reaches in threats.items() if is_unguarded(world, seat, space, reaches)]:
            text = msg("In reach, with no army: {places}.", places=space_names(world, bare))
            lines.append(Line(text, None, tuple(map(spot, bare))))
        for rival, spaces in attacked.items():
            text = msg("{rival} can attack {places}.", rival=context.names[rival], places=space_names(world, spaces))
            lines.append(Line(text, rival, tuple(map(spot, spaces))))
        for rival, spaces in shelled.items():
            text = msg("{rival} can bombard {places}.", rival=context.names[rival], places=space_names(world, spaces))
            lines.append(Line(text, rival, tuple(map(spot, spaces))))
        return lines

    def is_news(self, event: Event, line: Line, seat: int) -> bool:
        if isinstance(event, ev.Advanced | ev.FinaleBegan):
            return True
        return line.seat != seat and not (isinstance(event, ev.Captured | ev.Plague) and losses_of([event], seat))

    def summaries(self, events: Sequence[Event], seat: int, context: WordingContext) -> list[Line]:
        name_of, costly = context.world.the(MapGraph).atlas.name, {loss.spaces[0] for loss in losses_of(events, seat)}
        lines, deeds = [], defaultdict[int, list[Event]](list)
        for event in events:
            if isinstance(event, ev.BattleEnded) and event.defender == seat and event.space not in costly:
                rival, place = context.names[event.seat], name_of(event.space)
                text = msg("You beat off {rival} in {place}, with no loss.", rival=rival, place=place)
                lines.append(Line(text, seat, (spot(event.space),)))
            elif isinstance(event, ev.SeatEvent) and event.seat != seat:
                deeds[event.seat].append(event)
        return lines + [line for rival, own in deeds.items() if (line := _summary(rival, own, context))]

    def trails(self, events: Sequence[Event], seat: int, world: World) -> list[Trail]:
        trails = []
        for event in events:
            match event:
                case (
                    ev.Moved(mover, start, _, end) | ev.Boarded(mover, start, _, end) | ev.Landed(mover, start, _, end)
                ):
                    if mover != seat:
                        trails.append(Trail(mover, spot(start), spot(end)))
        return trails

    def is_out(self, world: World, seat: int) -> bool:
        return not world.get(seat, Empire).alive


def _loss_text(loss: Loss, seat: int, context: WordingContext) -> Text:
    world, units = context.world, roster(loss.units)
    place, rival = space_names(world, loss.spaces), "" if loss.rival is None else context.names[loss.rival]
    match loss.cause:
        case "capture":
            if loss.spaces[0] == capital_of(world, seat):
                taken = msg("{rival} took your capital, {place}.", rival=rival, place=place)
            else:
                town = SIZES[loss.size].name
                taken = msg("{rival} took your {settlement} in {place}.", rival=rival, settlement=town, place=place)
            return joined([taken, msg("You lost {units}.", units=units) if loss.units else ""])
        case "shots":
            town = SIZES[loss.size].a
            return msg("{rival}'s guns reduced {place} to {settlement}.", rival=rival, place=place, settlement=town)
        case "plague":
            return msg("Plague from {place} killed {units}.", place=place, units=units)
        case "shrinking":
            return capitalized(msg("{places} shrank with plague.", places=place))
        case "defence":
            return msg("You lost {units} to {rival} in {place}.", units=units, rival=rival, place=place)
        case "attack":
            return msg("Your attack in {place} cost {units}.", place=place, units=units)
        case "ditching":
            return msg("You lost {units} with nowhere to land in {place}.", units=units, place=place)
        case "parley":
            return msg("You lost a Settler to the people of {place}.", place=place)


def _summary(rival: int, events: Sequence[Event], context: WordingContext) -> Line | None:
    """`Ada: 4 pieces moved, 1 new Village, Sailing learned`."""

    def number(*kinds: type[Event]) -> int:
        return sum(isinstance(event, kinds) for event in events)

    moved = sum(len(event.pieces) for event in events if isinstance(event, ev.Marched | ev.Landed))
    found = sum(isinstance(event, ev.Taught) and event.era > 0 for event in events)
    techs = [TECHS[event.era][event.owned - 1] for event in events if isinstance(event, ev.Researched)]
    battles, founded, bought = number(ev.BattleBegan), number(ev.Founded, ev.Joined), number(ev.Bought)
    grown, upgraded, shelled = number(ev.Grown), number(ev.Upgraded), number(ev.Bombarded)
    counts = (
        (battles, nmsg("{n} battle", "{n} battles", battles)),
        (shelled, nmsg("{n} bombardment", "{n} bombardments", shelled)),
        (moved, nmsg("{n} piece moved", "{n} pieces moved", moved)),
        (founded, nmsg("{n} new Village", "{n} new Villages", founded)),
        (bought, nmsg("{n} new unit", "{n} new units", bought)),
        (upgraded, nmsg("{n} upgrade", "{n} upgrades", upgraded)),
        (grown, nmsg("{n} settlement grown", "{n} settlements grown", grown)),
        (found, nmsg("{n} tech found", "{n} techs found", found)),
        (len(techs), msg("{techs} learned", techs=listed(techs))),
    )
    if not (deeds := [words for count, words in counts if count]):
        return None
    spaces = [space for event in events if isinstance(event, ev.Marched) for space in event.spaces]
    shown = ev.BattleBegan | ev.Bombarded | ev.Founded | ev.Joined | ev.Bought | ev.Grown | ev.Upgraded
    spaces += [event.space for event in events if isinstance(event, shown)]
    spaces += [event.region for event in events if isinstance(event, ev.Landed)]
    text = msg("{player}: {deeds}.", player=context.names[rival], deeds=joined(deeds, ", "))
    return Line(text, rival, tuple(map(spot, dict.fromkeys(spaces))) or (card(rival),))
