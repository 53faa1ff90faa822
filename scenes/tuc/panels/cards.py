"""The column at the side: the players' cards, and the caption beside the dice."""

from collections.abc import Sequence
from functools import partial

from game.core.events import Event, Rolled
from game.core.words import count
from game.session.player_view import PlayerView
from game.tuc import events as tuc_events
from game.tuc.components import NATIVES, Characters, Planet, Realms, Round, Turn
from game.tuc.facts.chart import NAMES, PLANETS, members
from game.tuc.systems.research import BREAKTHROUGH
from game.tuc.wording import planet_names
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Fact, Tip
from scenes.kit.geometry import Box, columns, square
from scenes.kit.theme import SEAT_COLOURS
from scenes.table.seat_cards import SeatCard, who
from scenes.tuc.art.tokens import FLASK, WORLD, rocket


def seat_cards(view: PlayerView, mover: int) -> list[SeatCard]:
    world, is_over = view.world, view.to_move is None
    realms, has_begun = world.the(Realms).planets, world.the(Round).number > 0
    cards, following = [], _next_seat(view)
    for seat, (own, base) in enumerate(zip(realms, world.the(Characters).places, strict=True)):
        planets, troops = own.bit_count(), sum(world.get(planet, Planet).troops for planet in members(own))
        card = SeatCard(seat, "" if base is None else f"character on {NAMES[base]}", is_out=has_begun and not own)
        ship = rocket(SEAT_COLOURS[seat])
        best = max((world.get(planet, Planet).tech for planet in members(own)), default=0)
        card.stats = [[WORLD, count(planets, "planet")], [ship, str(troops)], [FLASK, f"tech {best}"]]
        card.tip = Tip(view.players[seat].name, [*filter(None, (who(view.players[seat]), card.subtitle))])
        if own:
            facts = [Fact(count(troops, "troop"), icon=ship), Fact(f"Highest tech: {best}", icon=FLASK)]
            card.tip = card.tip._replace(rows=[*card.tip.rows, *facts])
        else:
            card.stats = [["Out of the war" if has_begun else "No home yet"]]
        card.progress = partial(_paint_holdings, planets, SEAT_COLOURS[seat])
        card.is_active = seat == mover and view.step not in ("packet", "over")
        is_next = seat == following and view.step != "packet" and not is_over
        card.status = "Winner" if seat in (world.winners or ()) else "Next" * is_next
        cards.append(card)
    return cards


def _next_seat(view: PlayerView) -> int:
    realms, mover = view.world.the(Realms).planets, view.world.the(Turn).seat
    later: list[int] = [*range(mover + 1, len(realms)), *range(mover + 1)]
    return next(seat for seat in later if realms[seat] or not view.world.the(Round).number)


def _paint_holdings(planets: int, colour: str, ui: Canvas, box: Box) -> None:
    def paint(on: Canvas) -> None:
        for index, cell in enumerate(columns(on.box, len(PLANETS))):
            on.rect(square(cell.center, 8), colour if index < planets else "#cfc3a8", 4)

    ui.layer(("tuc:holdings", planets, colour), box, paint)


def tray_caption(events: Sequence[Event]) -> tuple[str, str]:
    """About the latest throw."""
    for event in reversed(events):
        match event:
            case tuc_events.Named(_, die, planets):
                return f"Rolled {die}", planet_names(planets, 2) + " named" * (planets.bit_count() > 2)
            case tuc_events.Researched(_, _, total, tech, succeeded):
                return f"Research: {total}", f"Up to tech {tech}" if succeeded else f"{BREAKTHROUGH} was needed"
            case tuc_events.TollPaid(_, _, lost):
                return "Loss die", f"The winner loses {lost}"
            case tuc_events.Clashed(_, defender, _, _, attack, defence, lost):
                result = f"The {'defender' if attack > defence else 'attacker'} loses {lost}" if lost else "A tie"
                is_mark = attack > defence and defender == NATIVES
                return f"{attack} to {defence}", "A win against the natives" if is_mark else result
            case tuc_events.Conquered(_, _, _, target):
                return "Conquest", f"{NAMES[target]} has fallen"
            case tuc_events.Settled(_, _, tech) if any(isinstance(other, Rolled) for other in events):
                return "A home", f"It starts at tech {tech}"
    return "The dice", "A d20 opens every round"
