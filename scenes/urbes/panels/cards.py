"""The column at the side: a card for each town, and the caption beside the dice."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.events import Event, Rolled
from game.core.text import Text, cmsg, msg, nmsg
from game.core.world import World
from game.session.player_view import PlayerView
from game.urbes.components import Census, GameSettings, Ribbons, Stock, TownNumber, Turn
from game.urbes.events import Newcomers, Numbered, Plague
from game.urbes.facts.dice import LUCKY_TOTAL
from game.urbes.queries.outlook import has_next_turn, is_counted, next_town, next_year
from scenes.kit.controls import Tip
from scenes.kit.widgets import Spans
from scenes.table.seat_cards import SeatCard, who
from scenes.urbes import tooltips
from scenes.urbes.art.tokens import FOOD, MATERIALS, PERSON, ROSETTE


def town_cards(view: PlayerView, shown: int, visit: Callable[[int], object]) -> list[SeatCard]:
    world, settings = view.world, view.world.the(GameSettings)
    mover, cards = world.the(Turn).town, []
    for town, stock in world.all(Stock).items():
        own = world.find(town, TownNumber)
        heads, words = _head_count(world, town)
        stats: list[Spans] = [words, [FOOD, str(stock.food)], [MATERIALS, str(stock.materials)]]
        if own:
            subtitle = msg("town number {number}", number=own.number)
        else:
            subtitle = "" if who(view.players[town]) else msg("being founded")
        card = SeatCard(town, subtitle, stats, heads / settings.target, brief=str(heads))
        if own:
            player = view.players[town]
            rows = [who(player), msg("Town number {number}", number=own.number), *tooltips.about_prospects(world, town)]
            card.tip = Tip(player.name, rows)
        if view.step != "over":
            card.is_active = town == mover and view.step != "land"
            card.status = cmsg("seat", "Next") if town == next_town(world) and not is_counted(world, town) else ""
        else:
            card.status = msg("Winner") if town in (world.winners or ()) else ""
        card.is_selected, card.press = town == shown and settings.towns > 1, partial(visit, town)
        cards.append(card)
    return cards


def _head_count(world: World, town: int) -> tuple[int, Spans]:
    """The count that stands, or else the people now, the births to come and the ribbons, which decide a close race."""
    if is_counted(world, town):
        counted = world.get(town, Census).people
        return counted, [PERSON, nmsg("{n} counted", "{n} counted", counted)]
    now, target = world.get(town, Stock).people, world.the(GameSettings).target
    born = next_year(world, town).born if world.the(Turn).year and has_next_turn(world, town) else 0
    if bonus := world.get(town, Ribbons).worth:
        people = msg("{people} (+{births})", people=now, births=born) if born else str(now)
        return now + bonus, [PERSON, people, ROSETTE, str(bonus)]
    if born:
        return now, [PERSON, msg("{people} of {target} (+{births})", people=now, target=target, births=born)]
    return now, [PERSON, msg("{people} of {target}", people=now, target=target)]


def tray_caption(view: PlayerView, events: Sequence[Event]) -> tuple[Text, Text]:
    outcome, struck = msg("Nothing happens"), 0
    for event in reversed(events):
        if isinstance(event, Rolled):
            again = msg("A {total} is rolled again", total=LUCKY_TOTAL)
            is_reroll = sum(event.faces) == LUCKY_TOTAL and not view.world.the(Turn).year
            return msg("Last roll: {total}", total=sum(event.faces)), again if is_reroll else outcome
        if isinstance(event, Numbered):
            outcome = msg("A town number")
        elif isinstance(event, Newcomers):
            outcome = msg("Newcomers arrive")
        elif isinstance(event, Plague):
            name, struck = view.players[event.town].name, struck + 1
            outcome = msg("Plague in {town}", town=name) if struck == 1 and len(name) < 12 else msg("Plague strikes")
    return msg("Two dice"), msg("They end every turn")
