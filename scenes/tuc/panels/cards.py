"""The column at the side: the players' cards, and the caption beside the dice."""

from collections.abc import Sequence
from functools import partial

from game.core.events import Event, Rolled
from game.core.text import Text, cmsg, msg, nmsg
from game.session.player_view import PlayerView
from game.tuc import events as tuc_events
from game.tuc.components import NATIVES, Characters, Round, realm
from game.tuc.facts.chart import NAMES, PLANETS
from game.tuc.facts.house import Relic
from game.tuc.facts.names import RELIC_NAMES, planet_count, planet_names, tech_level, troop_count
from game.tuc.facts.research import BREAKTHROUGH
from game.tuc.queries.empires import holdings
from game.tuc.queries.house import cut_off, has_score, relics_of, score_of
from game.tuc.queries.turn import next_seat
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Fact, Tip
from scenes.kit.geometry import Box, columns, square
from scenes.kit.theme import SEAT_COLOURS
from scenes.table.seat_cards import SeatCard, who
from scenes.tuc.art.tokens import FLASK, WORLD, rocket
from scenes.tuc.tooltips.house import relic_fact


def seat_cards(view: PlayerView, mover: int) -> list[SeatCard]:
    world, has_begun = view.world, view.world.the(Round).number > 0
    is_in_turn = view.step not in ("site", "relics", "packet", "over")
    cards = []
    for seat, base in enumerate(world.the(Characters).places):
        planets, troops, top_tech, income = holdings(world, seat)
        subtitle = "" if base is None else msg("character on {planet}", planet=NAMES[base])
        card = SeatCard(seat, subtitle, is_out=has_begun and not planets)
        rows: list[Fact | Text] = [*filter(None, (who(view.players[seat]), subtitle))]
        if planets:
            ship = rocket(SEAT_COLOURS[seat])._replace(meaning=cmsg("icon", "troops"))
            card.stats = [[WORLD, planet_count(len(planets))], [ship, str(troops)], [FLASK, tech_level(top_tech)]]
            if has_score(world):
                score = msg("Score {score}", score=score_of(world, seat))
                card.stats = [[WORLD, score], *card.stats[1:]]
                rows.append(Fact(score, icon=WORLD, aside=planet_count(len(planets))))
            rows.append(Fact(troop_count(troops), icon=ship, aside=msg("+{income} a turn", income=income)))
            rows.append(Fact(msg("Highest tech: {tech}", tech=top_tech), icon=FLASK))
            rows += map(relic_fact, relics_of(world, seat))
        else:
            card.stats = [[msg("Out of the war") if has_begun else msg("No home yet")]]
        card.tip = Tip(view.players[seat].name, rows)
        parted = (realm(world, seat) & cut_off(world)).bit_count()
        card.progress = partial(_paint_holdings, len(planets), parted, SEAT_COLOURS[seat])
        card.is_active = is_in_turn and seat == mover
        if seat in (world.winners or ()):
            card.status = msg("Winner")
        elif is_in_turn and seat == next_seat(world):
            card.status = cmsg("seat", "Next")
        cards.append(card)
    return cards


def _paint_holdings(planets: int, parted: int, colour: str, ui: Canvas, box: Box) -> None:
    """A dot for each planet, and a ring for each of them that is cut off."""

    def paint(on: Canvas) -> None:
        for index, cell in enumerate(columns(on.box, len(PLANETS))):
            if planets - parted <= index < planets:
                on.rect(square(cell.center, 8), radius=4, edge=colour, weight=1.6)
            else:
                on.rect(square(cell.center, 8), colour if index < planets else "#cfc3a8", 4)

    ui.layer(("tuc:holdings", planets, parted, colour), box, paint)


def tray_caption(events: Sequence[Event]) -> tuple[Text, Text]:
    """About the latest throw."""
    for event in reversed(events):
        match event:
            case tuc_events.Named(_, die, planets):
                title, number = msg("Rolled {die}", die=die), planets.bit_count()
                return title, nmsg("{n} planet named", "{n} planets named", number) if number > 2 else planet_names(
                    planets
                )
            case tuc_events.SiteRolled(planet, again):
                return NAMES[planet], msg("Roll again") if again else msg("It holds a relic")
            case tuc_events.RelicPlaced():
                return msg("Relics"), msg("All three are placed")
            case tuc_events.Researched(total=0, tech=tech):
                return RELIC_NAMES[Relic.LIBRARY], msg("Up to tech {tech}", tech=tech)
            case tuc_events.Researched(_, _, total, tech, succeeded):
                title = msg("Research: {total}", total=total)
                if succeeded:
                    return title, msg("Up to tech {tech}", tech=tech)
                return title, msg("{needed} was needed", needed=BREAKTHROUGH)
            case tuc_events.TollPaid(_, _, lost):
                return msg("Loss die"), msg("The winner loses {number}", number=lost)
            case tuc_events.Clashed(attack=attack, defence=defence):
                return msg("{attack} to {defence}", attack=attack, defence=defence), _battle_result(event)
            case tuc_events.Conquered(_, _, _, target):
                return msg("Conquest"), msg("{planet} has fallen", planet=NAMES[target])
            case tuc_events.Settled(_, _, tech) if any(isinstance(other, Rolled) for other in events):
                return msg("A home"), msg("It starts at tech {tech}", tech=tech)
    return msg("The dice"), msg("A d20 opens every round")


def _battle_result(clash: tuc_events.Clashed) -> Text:
    if clash.attack == clash.defence:
        return msg("A tie")
    if clash.attack < clash.defence:
        return msg("The attacker loses {number}", number=clash.lost)
    if clash.defender == NATIVES:
        return msg("A win against the natives")
    return msg("The defender loses {number}", number=clash.lost)
