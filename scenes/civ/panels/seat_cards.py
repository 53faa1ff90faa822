"""The players' cards: score, gold, techs and the way through the eras."""

from collections.abc import Callable
from functools import partial

from game.civ.components import Empire, Settings, Turn
from game.civ.facts.units import ERAS
from game.civ.facts.wonders import WONDERS
from game.civ.systems.rounds import turn_order
from game.civ.systems.techs import TECHS_AN_ERA
from game.civ.systems.victory import score
from game.core.words import count
from game.session.player_view import PlayerView
from scenes.civ.art.monuments import monument
from scenes.civ.art.tokens import FLASK, GOLD_COIN, STAR
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Fact, Tip
from scenes.kit.geometry import Box, columns
from scenes.kit.theme import GOLD, SEAT_COLOURS
from scenes.kit.widgets import Spans
from scenes.table.seat_cards import SeatCard


def seat_cards(view: PlayerView, active: int, press: Callable[[int], object]) -> list[SeatCard]:
    world, cards = view.world, []
    order, turn, eras = turn_order(world), world.the(Turn), world.the(Settings).last_era
    following = order[order.index(turn.seat) + 1 :][:1] if turn.round and turn.seat in order else []
    for seat, empire in world.all(Empire).items():
        points, is_roomy = score(world, seat), len(view.players) < 5
        stats: list[Spans] = [
            [STAR, count(points.total, "point") if is_roomy else str(points.total)],
            [GOLD_COIN, str(empire.gold)],
            [FLASK, str(empire.tech_count)],
        ]
        stats += [[monument(1), str(len(empire.wonders))]] * bool(empire.wonders)
        card = SeatCard(seat, f"{ERAS[empire.era]} era", stats, partial(_paint_techs, seat, empire.techs[:eras]))
        card.is_active, card.is_out = seat == active and view.to_move is not None, not empire.alive
        card.status = "Winner" * (seat in (world.winners or ())) or "Out" * card.is_out
        card.status = card.status or "Next" * (seat in following and view.to_move is not None)
        card.status = card.status or ERAS[empire.era] * (not is_roomy)  # a small card has no line for it
        working = f"settlements {points.settlements} + techs {points.techs} + wonders {points.wonders}"
        fleets = "oceanic fleets" if empire.is_oceanic else "coastal fleets" if empire.tech_count else "no fleets yet"
        rows = [
            Fact(f"{points.total} points", GOLD, STAR, working),
            Fact(f"{empire.gold} gold", icon=GOLD_COIN),
            Fact(f"{card.subtitle}, {empire.techs[empire.era - 1]} of {TECHS_AN_ERA} techs", icon=FLASK, aside=fleets),
            *(Fact(WONDERS[n].name, icon=monument(n), aside=WONDERS[n].benefit) for n in empire.wonders),
        ]
        card.tip, card.press = (
            Tip(view.players[seat].name, [*rows, "Click for income and monopolies."]),
            partial(press, seat),
        )
        cards.append(card)
    return cards


def _paint_techs(seat: int, techs: tuple[int, ...], ui: Canvas, box: Box) -> None:
    def paint(on: Canvas) -> None:
        for owned, era in zip(techs, columns(on.box, len(techs), 7), strict=True):
            for index, pip in enumerate(columns(era, TECHS_AN_ERA, 1.5)):
                on.rect(pip, SEAT_COLOURS[seat] if index < owned else "#cfc3a8", 4)

    ui.layer(("techs", seat, techs), box, paint)
