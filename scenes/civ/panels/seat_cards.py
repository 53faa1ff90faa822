"""The players' cards: score, gold, techs and the way through the eras."""

from collections.abc import Callable
from functools import partial

from game.civ.components import Empire, GameSettings
from game.civ.facts.names import ERAS
from game.civ.facts.numbers import TECHS_AN_ERA
from game.civ.queries.peoples import people_of
from game.civ.queries.position import next_seat, scores
from game.civ.wording.phrases import points
from game.core.text import cmsg, joined, msg
from game.session.player_view import PlayerView
from scenes.civ.art.monuments import monument
from scenes.civ.art.tokens import FLASK, GOLD_COIN, STAR
from scenes.civ.tooltips import about_empire
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, columns
from scenes.kit.theme import SEAT_COLOURS
from scenes.kit.widgets import Spans
from scenes.table.seat_cards import SeatCard


def seat_cards(view: PlayerView, active: int, press: Callable[[int], object]) -> list[SeatCard]:
    world, cards, is_roomy, is_over = view.world, [], len(view.players) < 5, view.to_move is None
    following, eras = next_seat(world), world.the(GameSettings).last_era
    for seat, score in scores(world).items():
        empire = world.get(seat, Empire)
        stats: list[Spans] = [
            [STAR, points(score.total)] if is_roomy else [STAR._replace(meaning=msg("Score")), str(score.total)],
            [GOLD_COIN, str(empire.gold)],
            [FLASK, str(empire.tech_count)],
        ]
        if empire.wonders:
            stats.append([monument(1)._replace(meaning=cmsg("icon", "wonders")), str(len(empire.wonders))])
        people, era = people_of(world, seat), ERAS[empire.era]
        subtitle = joined([people.name, era.name], " · ") if people else era.title
        card = SeatCard(seat, subtitle, stats, partial(_paint_techs, seat, empire.techs[:eras]))
        card.is_active, card.is_out = seat == active and not is_over, not empire.alive
        if seat in (world.winners or ()):
            card.status = msg("Winner")
        elif card.is_out:
            card.status = cmsg("seat", "Out")
        elif seat == following and not is_over:
            card.status = cmsg("seat", "Next")
        elif not is_roomy:  # a small card has no line for the era
            card.status = era.name
        card.tip, card.press = about_empire(view, seat), partial(press, seat)
        cards.append(card)
    return cards


def _paint_techs(seat: int, techs: tuple[int, ...], ui: Canvas, box: Box) -> None:
    def paint(on: Canvas) -> None:
        for owned, era in zip(techs, columns(on.box, len(techs), 7), strict=True):
            for index, pip in enumerate(columns(era, TECHS_AN_ERA, 1.5)):
                on.rect(pip, SEAT_COLOURS[seat] if index < owned else "#cfc3a8", 4)

    ui.layer(("techs", seat, techs), box, paint)
