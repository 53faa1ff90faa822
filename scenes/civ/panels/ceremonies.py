"""The moments at which the game pauses: a new era, a wonder, the fall of a capital, and the finale."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.civ import events as ev
from game.civ.components import Empire, MapGraph
from game.civ.facts.names import ERAS, UNITS
from game.civ.facts.units import ARMIES, FLEET, MODEL_IDS
from game.civ.facts.wonders import WONDERS
from game.civ.queries.outlook import raised_floor
from game.civ.queries.peoples import capital_of
from game.civ.wording.phrases import the_people
from game.core.events import Event
from game.core.text import Text, capitalized, joined, listed, msg
from game.session.player_view import PlayerView
from scenes.civ.art.monuments import monument
from scenes.civ.art.tokens import rays, sign
from scenes.civ.art.towns import settlement
from scenes.civ.panels.pieces import town_picture
from scenes.kit.canvas import Canvas
from scenes.kit.drawing import Drawing
from scenes.kit.geometry import Box, around, inset, square
from scenes.kit.icons import emblem, icon
from scenes.kit.theme import BODY, CREAM, GOLD, HAND, HONEY, SEAT_COLOURS, TITLE, darker
from scenes.kit.tween import ease_out

CEREMONY_SECONDS = 2.8
WIDTH, HEIGHT = 660, 176
DROP = 116
"""Far enough down to clear the banner that says whose turn it is."""


class Ceremony(NamedTuple):
    seats: tuple[int, ...]
    title: Text
    story: Text
    pictures: tuple[Drawing, ...]
    """One on top of another."""
    sound: str = "chime"


def ceremonies(events: Sequence[Event], view: PlayerView) -> Iterator[Ceremony]:
    context, world = view.wording_context, view.world
    for event in events:
        match event:
            case ev.WonderBuilt(seat, number):
                wonder, people = WONDERS[number], the_people(context, seat)
                story = msg("A wonder of {people}. {benefit}.", people=people, benefit=wonder.benefit)
                yield Ceremony((seat,), capitalized(wonder.the), story, (monument(number),))
            case ev.Captured(seat, region, loser, size) if region == capital_of(world, loser):
                title = msg("{place} has fallen", place=world.the(MapGraph).atlas.name(region))
                people, rival = the_people(context, seat), the_people(context, loser)
                story = capitalized(msg("{people} have taken the capital of {rival}.", people=people, rival=rival))
                yield Ceremony((seat,), title, story, (sign("blast"), town_picture(world, loser, size)), "loss")
    advances = [event for event in events if isinstance(event, ev.Advanced)]
    for era in sorted({advance.era for advance in advances}):
        seats = tuple(advance.seat for advance in advances if advance.era == era)
        is_first = all(seat in seats or empire.era < era for seat, empire in world.all(Empire).items())
        if is_first or any(view.players[seat].is_human for seat in seats):
            peoples = listed(the_people(context, seat) for seat in seats)
            units = listed(UNITS[MODEL_IDS[kind, era]].plural for kind in (*ARMIES, FLEET))
            story = capitalized(msg("{people} can now buy {units}.", people=peoples, units=units))
            if least := raised_floor(world, era):
                story = joined([story, msg("Their minimum income rises to {gold}.", gold=least)])
            title = capitalized(msg("{era} dawns", era=ERAS[era].the))
            yield Ceremony(seats, title, story, (settlement(4, seats[0], era),))
    for finale in (event for event in events if isinstance(event, ev.FinaleBegan)):
        story = msg("The game ends after round {round}, and the most points win.", round=finale.last_round)
        yield Ceremony((finale.seat,), msg("The finale begins"), story, (icon("trophy", GOLD),))


def paint_ceremony(ceremony: Ceremony, names: Text, window: Box, ui: Canvas, progress: float) -> None:
    """It comes down from the map's upper edge, stays, and goes back."""
    shown = ease_out(min(1, progress * 8, (1 - progress) * 10))
    card = around((window.centerx, window.y - HEIGHT / 2 + shown * (HEIGHT + DROP)), WIDTH, HEIGHT)
    ui.cover(card)
    ui.underlay(card, 16)
    ui.layer((ceremony, names), card, lambda on: _paint_card(on, ceremony, names), read=shown == 1)


def _paint_card(ui: Canvas, ceremony: Ceremony, names: Text) -> None:
    box, colour = ui.box, SEAT_COLOURS[ceremony.seats[0]]
    ui.rect(box, darker(colour, 0.3), 16, to=darker(colour, 0.65), edge=GOLD, weight=3)
    ui.rect(inset(box, 7), radius=11, edge="#e1b45d80")
    ui.art(rays(), square((box.x + 92, box.centery), HEIGHT - 16))
    for picture in ceremony.pictures:
        ui.art(picture, square((box.x + 92, box.centery - 4), 124))
    left, width = box.x + 186, box.w - 206
    ui.text(ceremony.title, (left, box.y + 42), TITLE.sized(36).coloured(HONEY), width=width)
    ui.paragraph(ceremony.story, Box(left, box.y + 66, width, 66), BODY.sized(21).coloured(CREAM), middle=True)
    for index, seat in enumerate(ceremony.seats):
        ui.art(emblem(seat), square((left + 13 + 31 * index, box.bottom - 28), 27))
    taken, style = 31 * len(ceremony.seats) + 4, HAND.sized(24).coloured(CREAM)
    if ui.measure(names, style) <= width - taken:
        ui.text(names, (left + taken, box.bottom - 28), style)
