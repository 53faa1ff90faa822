"""What an empire is told as its turn opens."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from game.core.events import Event, Line
from game.core.reporter import Reporter, Trail
from game.core.rules import WordingContext
from game.core.text import Text, msg, nmsg
from game.core.world import World
from game.tuc import events as ev
from game.tuc.components import NATIVES, Characters, Planet, Round, realm
from game.tuc.facts.chart import IDS, NAMES, members
from game.tuc.facts.names import force, planet_names, troop_count
from game.tuc.moves import Relocate
from game.tuc.queries.threats import Threat, threats_to

_MOST_THREATS = 2
"""So many planets get a line each, and the others share one."""


@dataclass
class _Loss:
    """In one seat's campaign for one planet."""

    attacker: int
    target: int
    lost: int = 0
    """With the character, which the rules count as a troop."""
    character: bool = False
    is_taken: bool = False


def _losses(events: Sequence[Event], seat: int) -> list[_Loss]:
    losses: dict[tuple[int, int], _Loss] = {}
    front = NATIVES, 0

    def loss() -> _Loss:
        return losses.setdefault(front, _Loss(*front))

    for event in events:
        match event:
            case ev.Clashed(attacker, defender, _, target, attack, defence, lost):
                front = attacker, target
                if lost and seat == (attacker if attack < defence else defender):
                    loss().lost += lost
            case ev.TollPaid(payer, _, lost, clash) if payer == seat and lost:
                front = clash.seat, clash.target
                loss().lost += lost
            case ev.Defeated(owner) if owner == seat:
                loss().character = True
            case ev.Conquered(attacker, loser, _, target) if loser == seat:
                front = attacker, target
                loss().is_taken = True
    return sorted(losses.values(), key=lambda loss: (not loss.is_taken, loss.attacker == seat, -loss.lost))


def _loss_text(loss: _Loss, seat: int, context: WordingContext) -> Text:
    rival, planet = context.names[loss.attacker], NAMES[loss.target]
    fallen = force(loss.lost - loss.character, loss.character)
    if loss.attacker == seat:
        return msg("Your attack on {planet} cost {force}.", planet=planet, force=fallen)
    if not loss.is_taken:
        return msg("You held {planet} against {rival}, but lost {force}.", planet=planet, rival=rival, force=fallen)
    if loss.lost:
        return msg("{rival} took {planet} from you, and you lost {force}.", rival=rival, planet=planet, force=fallen)
    return msg("{rival} took {planet} from you.", rival=rival, planet=planet)


def _threat_line(threat: Threat, context: WordingContext) -> Line:
    text = msg(
        "{rival} can attack {planet} with up to {troops}.",
        rival=context.names[threat.rival],
        planet=NAMES[threat.target],
        troops=troop_count(threat.troops),
    )
    return Line(text, threat.rival, (IDS[threat.target], IDS[threat.source]))


class TucReporter(Reporter):
    answers = (Relocate,)
    turn_breaks = (ev.Named,)
    routine = (
        *(ev.SiteRolled, ev.Placed, ev.Reinforced, ev.Travelled),
        *(ev.Declared, ev.Clashed, ev.TollPaid, ev.Defeated, ev.Relocated),
    )

    def losses(self, events: Sequence[Event], seat: int, context: WordingContext) -> list[Line]:
        lines = [
            Line(_loss_text(loss, seat, context), loss.attacker, (IDS[loss.target],)) for loss in _losses(events, seat)
        ]
        cut_off = (event for event in events if isinstance(event, ev.CutOff) and event.loser == seat)
        for event in cut_off:
            text = nmsg(
                "{planets} is cut off from your heartland.",
                "{planets} are cut off from your heartland.",
                event.planets.bit_count(),
                planets=planet_names(event.planets),
            )
            lines.append(Line(text, event.seat, tuple(IDS[planet] for planet in members(event.planets))))
        is_out = ev.Eliminated(seat) in events
        return [Line(msg("You have no planet left, and are out."), seat), *lines] if is_out else lines

    def threats(self, seat: int, context: WordingContext) -> list[Line]:
        world = context.world

        def margin(threat: Threat) -> int:
            guards = world.get(threat.target, Planet).troops + (threat.target in world.the(Characters).places)
            return guards - threat.troops

        worst = sorted((threats[0] for threats in threats_to(world, seat).values()), key=margin)
        lines = [_threat_line(threat, context) for threat in worst[:_MOST_THREATS]]
        if others := [threat.target for threat in worst[_MOST_THREATS:]]:
            text = msg("Also in reach: {planets}.", planets=planet_names(sum(1 << planet for planet in others)))
            lines.append(Line(text, None, tuple(IDS[planet] for planet in others)))
        return lines

    def is_news(self, event: Event, line: Line, seat: int) -> bool:
        return line.seat != seat and not (isinstance(event, ev.Conquered | ev.CutOff) and event.loser == seat)

    def summaries(self, events: Sequence[Event], seat: int, context: WordingContext) -> list[Line]:
        gains: dict[int, Counter[int]] = defaultdict(Counter)
        failed: dict[tuple[int, int], None] = {}
        for event in events:
            match event:
                case ev.Placed(rival, planet) if rival != seat:
                    gains[rival][planet] += 1
                case ev.Travelled(rival, source, target, troops) if rival != seat:
                    gains[rival].update({source: -troops, target: troops})
                case ev.Declared(rival, _, target) if rival != seat:
                    failed[rival, target] = None
                case ev.Conquered(rival, _, _, target):
                    failed.pop((rival, target), None)
        told = {(loss.attacker, loss.target) for loss in _losses(events, seat)}
        lines = []
        for rival, target in (front for front in failed if front not in told):
            text = msg("{player} attacks {planet} in vain.", player=context.names[rival], planet=NAMES[target])
            lines.append(Line(text, rival, (IDS[target],)))
        for rival, changes in gains.items():
            if grown := list(+changes):
                planets = planet_names(sum(1 << planet for planet in grown), 2)
                text = msg("{player} reinforces {planets}.", player=context.names[rival], planets=planets)
                lines.append(Line(text, rival, tuple(IDS[planet] for planet in grown)))
        return lines

    def trails(self, events: Sequence[Event], seat: int, world: World) -> list[Trail]:
        voyages = (event for event in events if isinstance(event, ev.Travelled | ev.Declared) and event.seat != seat)
        return [Trail(voyage.seat, IDS[voyage.source], IDS[voyage.target]) for voyage in voyages]

    def is_out(self, world: World, seat: int) -> bool:
        return bool(world.the(Round).number) and not realm(world, seat)
