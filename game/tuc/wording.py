"""A war in words: the log, the names of moves and the verdict. A planet's place on the table is named by its id."""

from collections import Counter

from game.core.events import Event, Line
from game.core.moves import Move
from game.core.rules import WordingContext
from game.core.stage import Stage
from game.core.text import Text, listed, msg, nmsg
from game.tuc import events
from game.tuc.components import NATIVES, Realms, Round, Turn
from game.tuc.facts.chart import IDS, NAMES, NUMBER, TOP_TECH, TRAVEL_TECH, members
from game.tuc.facts.names import THE_RELIC, force, planet_count, planet_names, troop_count
from game.tuc.facts.research import BREAKTHROUGH
from game.tuc.moves import Again, Attack, Home, Place, Relocate, Research, Travel
from game.tuc.queries.house import has_score
from game.tuc.systems.empires import scores


def describe_stage(stage: Stage) -> Text:
    if stage.last:
        return msg("Round {round} of {last}", round=stage.number, last=stage.last)
    return msg("Round {round}", round=stage.number) if stage.number else msg("Homes")


def describe_event(event: Event, context: WordingContext) -> Line | None:
    match event:
        case events.Named(number, _, planets, _):
            text = msg("Round {round}: the packet names {planets}.", round=number, planets=planet_names(planets))
            return Line(text, None, tuple(IDS[planet] for planet in members(planets)))
        case events.SiteRolled(planet, again=True):
            text = msg("The d20 picks {planet}, which has a relic anyway, and is rolled again.", planet=NAMES[planet])
            return Line(text, None, (IDS[planet],))
        case events.RelicPlaced(relic, planet):
            text = msg("{planet} holds {relic}.", planet=NAMES[planet], relic=THE_RELIC[relic])
            return Line(text, None, (IDS[planet],))
        case events.TollPaid(_, _, lost, clash):
            return _battle(clash, lost, context)
        case events.Clashed(toll_due=False):
            return _battle(event, 0, context)
        case events.SeatEvent(seat) if described := _seat_event(event, context):
            text, places = described
            return Line(text, seat, tuple(IDS[planet] for planet in places))
    return None


def _seat_event(event: events.SeatEvent, context: WordingContext) -> tuple[Text, list[int]] | None:
    """The sentence, and the planets that it points at."""
    player = context.names[event.seat]
    match event:
        case events.Settled(_, planet, tech):
            text = msg("{player} starts on {planet} at tech {tech}.", player=player, planet=NAMES[planet], tech=tech)
            return text, [planet]
        case events.Reinforced(_, planets):
            troops_by_planet = Counter(planets)
            return _reinforcement(player, troops_by_planet), list(troops_by_planet)
        case events.Researched(_, planet):
            return _research(player, event), [planet]
        case events.Travelled(_, source, target, troops, character):
            party = force(troops, character)
            text = msg("{player} moves {force} to {planet}.", player=player, force=party, planet=NAMES[target])
            return text, [target, source]
        case events.Declared(_, source, target):
            text = msg(
                "{player} attacks {target} from {source}.", player=player, target=NAMES[target], source=NAMES[source]
            )
            return text, [target, source]
        case events.Defeated(_, planet):
            return msg("{player}'s character falls on {planet}.", player=player, planet=NAMES[planet]), [planet]
        case events.Relocated(_, planet):
            return msg("{player}'s character returns on {planet}.", player=player, planet=NAMES[planet]), [planet]
        case events.Conquered(_, loser, _, target) if loser == NATIVES:
            return msg("{player} takes {planet} from the natives.", player=player, planet=NAMES[target]), [target]
        case events.Conquered(_, loser, _, target):
            rival = context.names[loser]
            text = msg("{player} takes {planet} from {rival}.", player=player, planet=NAMES[target], rival=rival)
            return text, [target]
        case events.Joined(_, source, planets):
            names, number = planet_names(planets, len(IDS)), planets.bit_count()
            text = nmsg("{planets} joins {player}.", "{planets} join {player}.", number, planets=names, player=player)
            return text, [*members(planets), source]
        case events.RelicTaken(_, relic, planet):
            return msg("{player} now holds {relic}.", player=player, relic=THE_RELIC[relic]), [planet]
        case events.CutOff(_, loser, planets):
            text = nmsg(
                "{planets} is cut off from {rival}'s heartland.",
                "{planets} are cut off from {rival}'s heartland.",
                planets.bit_count(),
                planets=planet_names(planets),
                rival=context.names[loser],
            )
            return text, list(members(planets))
        case events.Eliminated():
            return msg("{player} has no planet left and is out.", player=player), []
    return None


def _reinforcement(player: str, troops_by_planet: Counter[int]) -> Text:
    match list(troops_by_planet.items()):
        case [(planet, troops)]:
            return msg(
                "{player} places {troops} on {planet}.", player=player, troops=troop_count(troops), planet=NAMES[planet]
            )
        case [(planet, troops), (other, number)]:
            return msg(
                "{player} places {troops} on {planet} and {number} on {other_planet}.",
                player=player,
                troops=troop_count(troops),
                planet=NAMES[planet],
                number=number,
                other_planet=NAMES[other],
            )
    total = troop_count(troops_by_planet.total())
    return nmsg(
        "{player} places {troops} on {n} planet.",
        "{player} places {troops} on {n} planets.",
        len(troops_by_planet),
        player=player,
        troops=total,
    )


def _research(player: str, event: events.Researched) -> Text:
    planet, tech = NAMES[event.planet], event.tech
    if not event.succeeded:
        return msg(
            "{player}'s research on {planet} fails: rolled {total}, needed {needed}.",
            player=player,
            planet=planet,
            total=event.total,
            needed=BREAKTHROUGH,
        )
    if tech == TRAVEL_TECH:
        return msg(
            "{player} raises {planet} to tech {tech}: ships can leave it now.", player=player, planet=planet, tech=tech
        )
    if tech == TOP_TECH:
        return msg(
            "{player} raises {planet} to tech {tech}: its ships can jump anywhere.",
            player=player,
            planet=planet,
            tech=tech,
        )
    return msg("{player} raises {planet} to tech {tech}.", player=player, planet=planet, tech=tech)


def _battle(clash: events.Clashed, toll: int, context: WordingContext) -> Line:
    """From the attacker's side, so that a campaign reads as one story."""
    player, attack, defence = context.names[clash.seat], clash.attack, clash.defence
    if attack == defence:
        text = msg("{player} ties {attack} to {defence}.", player=player, attack=attack, defence=defence)
    elif attack > defence:
        text = _battle_won(player, attack, defence, 0 if clash.defender == NATIVES else clash.lost, toll)
    else:
        text = _battle_lost(player, attack, defence, toll, clash.lost)
    return Line(text, clash.seat, (IDS[clash.target], IDS[clash.source]))


def _battle_won(player: str, attack: int, defence: int, destroyed: int, lost: int) -> Text:
    troops = troop_count(lost)
    if destroyed and lost:
        # Translators: {attack} and {defence} are the totals rolled, and {destroyed} is a number of enemy troops.
        return msg(
            "{player} wins {attack} to {defence} and destroys {destroyed} but loses {troops}.",
            player=player,
            attack=attack,
            defence=defence,
            destroyed=destroyed,
            troops=troops,
        )
    if destroyed:
        return msg(
            "{player} wins {attack} to {defence} and destroys {destroyed}.",
            player=player,
            attack=attack,
            defence=defence,
            destroyed=destroyed,
        )
    if lost:
        return msg(
            "{player} wins {attack} to {defence} but loses {troops}.",
            player=player,
            attack=attack,
            defence=defence,
            troops=troops,
        )
    return msg("{player} wins {attack} to {defence}.", player=player, attack=attack, defence=defence)


def _battle_lost(player: str, attack: int, defence: int, destroyed: int, lost: int) -> Text:
    troops = troop_count(lost)
    if destroyed:
        return msg(
            "{player} is beaten {attack} to {defence} and loses {troops} but destroys {destroyed}.",
            player=player,
            attack=attack,
            defence=defence,
            troops=troops,
            destroyed=destroyed,
        )
    return msg(
        "{player} is beaten {attack} to {defence} and loses {troops}.",
        player=player,
        attack=attack,
        defence=defence,
        troops=troops,
    )


def describe_move(move: Move, context: WordingContext) -> Line:
    turn = context.world.the(Turn)

    def name(planet: str) -> str:
        return NAMES[NUMBER[planet]]

    match move:
        case Home(planet):
            return Line(msg("Make {planet} your home", planet=name(planet)), turn.seat, (planet,))
        case Place(planet):
            return Line(msg("Place a troop on {planet}", planet=name(planet)), turn.seat, (planet,))
        case Research(planet):
            return Line(msg("Research on {planet}", planet=name(planet)), turn.seat, (planet, "tool:research"))
        case Relocate(planet):
            return Line(msg("Bring the character back on {planet}", planet=name(planet)), None, (planet,))
        case Attack(source, target, troops, character):
            party = force(troops, character)
            text = msg(
                "Attack {target} from {source}, sending in {force}",
                target=name(target),
                source=name(source),
                force=party,
            )
            return Line(text, turn.seat, (target, source, "tool:attack"))
        case Travel(source, target, troops, character):
            party = force(troops, character)
            text = msg("Move {force} from {source} to {target}", force=party, source=name(source), target=name(target))
            return Line(text, turn.seat, (target, source, "tool:move"))
        case Again() if attack := turn.attack:
            text = msg("Fight on for {planet}", planet=name(attack.target))
            return Line(text, turn.seat, (attack.target, attack.source))
    return Line(msg("End the turn"), turn.seat, ("end",))


def describe_result(context: WordingContext) -> tuple[Text, Text]:
    winners, realms = context.world.winners or (), context.world.the(Realms).planets
    names, last = listed(context.names[seat] for seat in winners), context.world.the(Round).number
    most, second, *_ = sorted((planets.bit_count() for planets in realms), reverse=True)
    best, next_best, *_ = sorted(scores(context.world), reverse=True)
    if len(winners) > 1:
        why = msg("Each holds {planets} after round {round}.", planets=planet_count(most), round=last)
        if has_score(context.world):
            why = msg("Each scores {score} after round {round}.", score=best, round=last)
        return msg("{players} share the win", players=names), why
    if second and has_score(context.world):
        why = msg(
            "The best score after round {round}: {best} against {second}.", round=last, best=best, second=next_best
        )
    elif second:
        why = msg(
            "The most planets after round {round}: {most} against {second}.", round=last, most=most, second=second
        )
    else:
        why = nmsg(
            "The last rival fell in round {round}, leaving one empire of {n} planet.",
            "The last rival fell in round {round}, leaving one empire of {n} planets.",
            most,
            round=last,
        )
    return msg("{player} wins", player=names), why
